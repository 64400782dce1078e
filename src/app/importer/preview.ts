import { kindOf } from '../../rules/core/book/kind';
import type { GameWithImporter } from '../../rules/core/importer/game-importer';
import { given, type ImportedEntry } from '../../rules/core/importer/imported';
import type { ImportPlan } from '../../store/backups/plan-import';
import type { Characters } from '../../store/characters';
import { preferences } from '../../store/preferences';
import type { Book } from '../../store/types';
import type { FoundryActor } from '../../transfer/foundry/actor';
import { readOutsideFile, type Tables } from '../../transfer/outside-file';
import { closest, likeliestGames } from '../../transfer/rows/fit';
import { usePageMessage } from '../page-message';
import { GAMES } from '../games';

/** Where the player was when they imported it: the page of a game's book, and the kind that it was showing. */
export interface BookPageShown {
  game: string;
  kind?: string;
}

export interface GameChoice {
  games: GameWithImporter[];
  /** The first is assumed. With more than one, the player is asked. */
  likeliest: GameWithImporter[];
}

export interface RowsSource extends Tables, GameChoice {
  place?: BookPageShown;
}

/** An import that has been read, and waits for the player to look it over. */
export type Preview =
  | ({ type: 'rows' } & RowsSource)
  /** With `replaces`, each takes the place of the book's entry of its name. Otherwise it updates that entry. */
  | ({ type: 'entries'; entries: ImportedEntry[]; replaces: boolean } & GameWithImporter)
  | ({ type: 'roll table'; entry: ImportedEntry } & GameChoice)
  /** With `asFoe`, the preview starts with the actor as a foe for the book. */
  | ({ type: 'actor'; actor: FoundryActor; asFoe: boolean } & GameWithImporter)
  | { type: 'mission'; plan: ImportPlan };

export const closePreview = (): void => usePageMessage.setState({ preview: null });

function loadGames(): Promise<GameWithImporter[]> {
  return Promise.all(
    GAMES.map(async (listing) => {
      const { game } = await listing.load();
      return { game, importer: await game.importer() };
    }),
  );
}

function friendsBook({ entries }: Book, owner: GameWithImporter): Preview {
  const imported = entries.flatMap(({ shelf, fields: { name, ...fields } }) => {
    const kind = kindOf(owner.importer, shelf);
    return kind ? { kind, name, fields: given(fields) } : [];
  });
  return { type: 'entries', ...owner, entries: imported, replaces: true };
}

/** Null for a file that is neither rows nor a Foundry export. */
export async function previewOf(
  characters: Characters,
  source: Blob | Book,
  place?: BookPageShown,
): Promise<Preview | null> {
  const games = await loadGames();
  if (!(source instanceof Blob)) {
    const owner = games.find(({ game }) => game.id === source.game);
    return owner ? friendsBook(source, owner) : null;
  }
  const read = await readOutsideFile(source, games, place !== undefined);
  if (!read) return null;
  if ('foundry' in read) {
    const { foundry } = read;
    return 'actor' in foundry
      ? { type: 'actor', ...foundry, asFoe: foundry.actor.isNpc && place !== undefined }
      : { type: 'entries', ...foundry, entries: [foundry.entry], replaces: false };
  }
  const nearest = place?.game ?? preferences.get('last game') ?? undefined;
  if ('rollTable' in read) {
    const own = games.filter(({ game, importer }) =>
      place ? game.id === place.game : read.system && importer.foundry?.id === read.system,
    );
    const likeliest = own.length > 0 ? own : closest(games, ({ game }) => (game.id === nearest ? 0.1 : 0));
    return { type: 'roll table', entry: read.rollTable, games, likeliest };
  }
  const { found: books } = await characters.books();
  const bookOf = (id: string): Book['entries'] => books.find(({ game }) => game === id)?.entries ?? [];
  const best = likeliestGames(read.tables, games, bookOf, nearest);
  // Rows that are taken to a book's own page are for that book, unless they plainly suit another game better.
  const here = games.filter(({ game }) => game.id === place?.game);
  const likeliest =
    here.length === 0 ? best : [...here, ...(best.some((each) => here.includes(each)) ? [] : best)];
  return { type: 'rows', ...read, games, likeliest, place };
}
