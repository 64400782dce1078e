import type { BookEntry } from '../../rules/core/book/entries';
import type { BookKind } from '../../rules/core/book/kind';
import { preferences } from '../../store/preferences';
import type { Book } from '../../store/types';
import { readOutsideFile } from '../../transfer/outside-file';
import type { BroughtCharacter, GameWithImporter } from '../../transfer/foundry/read-foundry';
import { textOf } from '../../transfer/interpret';
import { LIMITS } from '../../transfer/refusal';
import type { Grid } from '../../transfer/rows/grid';
import { fitOf } from '../../transfer/rows/read-rows';
import { GAMES } from '../games';

export interface Destination extends GameWithImporter {
  shelf: BookKind;
}

export type RowsPreview = { grid: Grid; games: GameWithImporter[]; likeliest: Destination };
export type EntriesPreview = GameWithImporter & { entries: BookEntry[]; leftovers: string[] };
export type CharacterPreview = GameWithImporter & { character: BroughtCharacter; leftovers: string[] };
export type Preview = RowsPreview | EntriesPreview | CharacterPreview;

/** Where the player was when they brought it. */
export interface Place {
  game: string;
  shelf?: string;
}

export async function loadGames(): Promise<GameWithImporter[]> {
  return Promise.all(
    GAMES.map(async (listing) => {
      const { game } = await listing.load();
      return { game, importer: await game.importer() };
    }),
  );
}

/** Of kinds that suit as well as each other, it is the one that the player was looking at, or the first. */
export function likeliestFor(
  grid: Grid,
  games: readonly GameWithImporter[],
  place?: Place,
): Destination | undefined {
  const fits = games.flatMap((each) =>
    each.importer.kinds.map((shelf) => {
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
  const brought = readOutsideFile(await textOf(source), games, isRows);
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
