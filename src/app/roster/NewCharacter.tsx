import { useRef, type ComponentProps, type ReactNode } from 'react';
import { useCharacters } from '../../panels/common/characters';
import { goToSheet } from '../../panels/common/routes';
import type { Game } from '../../rules/core/engine/game';
import { Button } from '../../ui/controls/Button';
import { Hint } from '../../ui/layout/Layout';
import { GAMES, type GameListing } from '../games';
import { attempt } from '../page-message';
import styles from './NewCharacter.module.css';

export function NewCharacter(): ReactNode {
  const characters = useCharacters();
  // A game takes a moment to load, and a second tap in that moment must not make a second character.
  const starting = useRef(false);

  async function start(listing: GameListing, create: (game: Game) => string): Promise<void> {
    if (starting.current) return;
    starting.current = true;
    await attempt(`load ${listing.title}`, async () => goToSheet(create((await listing.load()).game)));
    starting.current = false;
  }

  const stepByStep = (listing: GameListing): ReactNode => (
    <Button
      aria-label={`Step by step ${listing.title}`}
      onClick={() => start(listing, (game) => characters.create(game, game.blank()))}
    >
      Step by step
    </Button>
  );
  const quickStart = (listing: GameListing): ComponentProps<'button'> => ({
    'aria-label': `Quick start ${listing.title}`,
    onClick: () => start(listing, (game) => characters.quickStart(game)),
  });

  return (
    <div className={styles.games}>
      {GAMES.map((listing, index) =>
        index === 0 ? (
          <section key={listing.id} className={styles.flagship}>
            <h2>{listing.title}</h2>
            <Hint>{listing.blurb}</Hint>
            <div className={styles.ways}>
              {stepByStep(listing)}
              <Button look="primary" {...quickStart(listing)}>
                Quick start
              </Button>
            </div>
          </section>
        ) : (
          <div key={listing.id} className={styles.game} data-game={listing.id}>
            <button type="button" {...quickStart(listing)}>
              <b>{listing.title}</b> <small>{listing.blurb}</small>
            </button>
            {stepByStep(listing)}
          </div>
        ),
      )}
    </div>
  );
}
