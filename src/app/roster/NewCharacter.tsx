import { useRef, type ReactNode } from 'react';
import { useCharacters } from '../../panels/common/characters';
import { goToSheet } from '../../panels/common/routes';
import type { Game } from '../../rules/core/engine/game';
import { Button } from '../../ui/controls/Button';
import { Hint } from '../../ui/layout/Layout';
import { GameAccent } from '../GameAccent';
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

  return GAMES.map((listing) => (
    <GameAccent key={listing.id} listing={listing}>
      <section className={styles.game}>
        <h2>{listing.title}</h2>
        <Hint>{listing.blurb}</Hint>
        <div className={styles.ways}>
          <Button
            aria-label={`Step by step ${listing.title}`}
            onClick={() => start(listing, (game) => characters.create(game, game.blank()))}
          >
            Step by step
          </Button>
          <Button
            look="primary"
            aria-label={`Quick start ${listing.title}`}
            onClick={() => start(listing, (game) => characters.quickStart(game))}
          >
            Quick start
          </Button>
        </div>
      </section>
    </GameAccent>
  ));
}
