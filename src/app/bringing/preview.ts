import type { Shelved } from '../../rules/core/book/entries';
import type { Shelf } from '../../rules/core/book/shelf';
import { preferences } from '../../store/preferences';
import type { Book } from '../../store/types';
import { readBrought } from '../../transfer/brought';
import type { BroughtCharacter, GameAndBook } from '../../transfer/foundry/read-foundry';
import { textOf } from '../../transfer/interpret';
import { LIMITS } from '../../transfer/refusal';
import type { Grid } from '../../transfer/rows/grid';
import { fitOf } from '../../transfer/rows/read-rows';
import { GAMES } from '../games';

export interface Destination extends GameAndBook {
  shelf: Shelf;
}

export type RowsPreview = { grid: Grid; games: GameAndBook[]; likeliest: Destination };
export type EntriesPreview = GameAndBook & { entries: Shelved[]; leftovers: string[] };
export type CharacterPreview = GameAndBook & { character: BroughtCharacter; leftovers: string[] };
export type Preview = RowsPreview | EntriesPreview | CharacterPreview;

/** Where the player was when they brought it. */
export interface Place {
  game: string;
  shelf?: string;
}

export async function loadGames(): Promise<GameAndBook[]> {
  return Promise.all(
    GAMES.map(async (listing) => {
      const { game } = await listing.load();
      return { game, bringing: await game.bringing() };
    }),
  );
}

/** Of shelves that suit as well as each other, it is the one that the player was looking at, or the first. */
export function likeliestFor(
  grid: Grid,
  games: readonly GameAndBook[],
  place?: Place,
): Destination | undefined {
  const fits = games.flatMap((each) =>
    each.bringing.shelves.map((shelf) => {
      const nearness = each.game.id === place?.game ? 0.1 + 0.3 * Number(shelf.id === place.shelf) : 0;
      return { destination: { ...each, shelf }, fit: fitOf(grid, shelf) + nearness };
    }),
  );
  return fits.toSorted((a, b) => b.fit - a.fit)[0]?.destination;
}

/** Null for what is neither rows nor a Foundry export. `book` is the one whose page it was brought to. */
export async function previewOf(source: Blob | Book, book?: Place): Promise<Preview | null> {
  const games = await loadGames();
  if (!(source instanceof Blob)) {
    const owner = games.find(({ game }) => game.id === source.game);
    return owner
      ? { ...owner, entries: source.entries.map(({ shelf, fields }) => ({ shelf, fields })), leftovers: [] }
      : null;
  }
  if (source.size > LIMITS.broughtBytes) return null;
  const isRows = book !== undefined || (source instanceof File && /\.[ct]sv$/i.test(source.name));
  const brought = readBrought(await textOf(source), games, isRows);
  if (!brought) return null;
  if ('foundry' in brought) {
    const { foundry } = brought;
    return 'entry' in foundry ? { ...foundry, entries: [foundry.entry] } : foundry;
  }
  const candidates = games.filter(({ game }) => game.id === (book?.game ?? game.id));
  const likeliest = likeliestFor(
    brought.grid,
    candidates,
    book ?? { game: preferences.get('last game') ?? '' },
  );
  return likeliest ? { ...brought, games, likeliest } : null;
}
