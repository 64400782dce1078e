import { Dices } from 'lucide';
import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { useCharacters } from '../../panels/common/characters';
import type { GameModule } from '../../panels/common/game-module';
import { copyPath, goToSheet } from '../../panels/common/routes';
import type { Game } from '../../rules/core/engine/game';
import { goTo } from '../../ui/browser/history';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/display/Icon';
import { Hint, Section } from '../../ui/layout/Layout';
import { GAMES, type GameListing } from '../games';
import { attempt } from '../page-message';
import { nameOf } from './CharacterCard';
import styles from './NewCharacter.module.css';

function Demonstration({ listing }: { listing: GameListing }): ReactNode {
  const [loaded, setLoaded] = useState<GameModule>();
  const load = (): Promise<void> =>
    attempt(`load ${listing.title}`, async () => setLoaded(await listing.load()));
  return (
    <div className={styles.demonstration}>
      {loaded?.TryRoll ? (
        <loaded.TryRoll />
      ) : (
        <button type="button" onClick={load}>
          <Icon of={Dices} size={40} />
          <span>
            <b>Try a roll</b> <small>Fire a gun. The sheet counts the damage, ammo and momentum.</small>
          </span>
        </button>
      )}
    </div>
  );
}

interface NewCharacterProps {
  /** Given on the first screen, for those who have a character already. */
  waysIn?: ReactNode;
  /** The one game to offer, at a table. `waysIn` then has the ways in for that table. */
  only?: GameListing;
  onMade?: (id: string) => unknown;
}

export function NewCharacter({ waysIn, only, onMade = goToSheet }: NewCharacterProps): ReactNode {
  const characters = useCharacters();
  // A game takes a moment to load, and a second tap in that moment must not make a second character.
  const starting = useRef(false);

  async function start(
    listing: GameListing,
    create: (game: Game) => Promise<string> | string,
  ): Promise<void> {
    if (starting.current) return;
    starting.current = true;
    await attempt(`load ${listing.title}`, async () => onMade(await create((await listing.load()).game)));
    starting.current = false;
  }

  async function rollOne(game: Game): Promise<string> {
    const [books, roster] = await Promise.all([characters.books(game.id), characters.roster.list()]);
    const [book] = books.found;
    return characters.quickStart(
      game,
      book && (await (await characters.bookKeeper()).startingSheet(game, book)),
      roster.found.map(nameOf),
    );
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
    onClick: () => start(listing, rollOne),
  });

  const [flagship, ...others] = only ? [only] : GAMES;
  return (
    <>
      {flagship && (
        <section className={styles.flagship} data-game={only?.id}>
          <h2>{flagship.title}</h2>
          <Hint>{flagship.blurb}</Hint>
          {waysIn && !only && <Demonstration listing={flagship} />}
          <div className={styles.ways}>
            {stepByStep(flagship)}
            <Button look="primary" {...quickStart(flagship)}>
              Quick start
            </Button>
          </div>
        </section>
      )}
      {waysIn ?? <Button onClick={() => goTo(copyPath())}>I have a character</Button>}
      {others.length > 0 && (
        <Section title="Also plays" aside="Unofficial; bring the book">
          <div className={styles.games}>
            {others.map((listing) => (
              <div key={listing.id} className={styles.game} data-game={listing.id}>
                <button type="button" {...quickStart(listing)}>
                  <b>{listing.title}</b> <small>{listing.blurb}</small> <span>Quick start ›</span>
                </button>
                {stepByStep(listing)}
              </div>
            ))}
          </div>
        </Section>
      )}
    </>
  );
}
