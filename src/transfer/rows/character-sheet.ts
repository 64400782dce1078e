import type { BookKind } from '../../rules/core/book/kind';
import { headingKey, NOTE } from '../../rules/core/importer/columns';
import type { GameWithImporter } from '../../rules/core/importer/game-importer';
import { columnsFor, headingsKnown } from './headings';
import type { Table } from './table';

// Tells a character that is kept in a spreadsheet from a table of things, by the ratings that it names.

const FEWEST_RATINGS = 3;
const ABBREVIATIONS = new Map(
  Object.entries({
    str: 'strength',
    agl: 'agility',
    agi: 'agility',
    wit: 'wits',
    int: 'intelligence',
    emp: 'empathy',
  }),
);
/** A rating's value, after its name in the same cell: "4", "+1", "B" or "d8". */
const VALUE = /[\s:]+(?:[+\p{Pd}−]?\d|[A-D]|d\d+)$/u;

/** A table of gear may name skills in its rows, so under real headings only the headings that no kind knows count. */
function labelsIn({ headings, rows }: Table, kinds: readonly BookKind[]): string[] {
  if (!headings || headingsKnown(headings, kinds) < 2)
    return [...(headings ?? []), ...rows.flatMap(({ cells }) => cells)];
  const mappings = kinds.map((kind) => columnsFor(kind, headings));
  // Several rows of ratings are a list of foes.
  return rows.length > 1
    ? []
    : headings.filter((_, index) => mappings.every((columns) => columns[index] === NOTE));
}

/** The id of the game whose character these cells hold, or null if they hold none. */
export function characterGameOf(table: Table, games: readonly GameWithImporter[]): string | null {
  const kinds = games.flatMap(({ importer }) => importer.kinds);
  const cells = [...labelsIn(table, kinds), ...(table.above ?? [])];
  const keys = cells.filter(({ length }) => length < 40).map((cell) => headingKey(cell.replace(VALUE, '')));
  const named = new Set(keys.map((key) => ABBREVIATIONS.get(key) ?? key));
  const counts = games.map(({ game, importer }) => {
    const ratings = importer.paper.sections
      .flatMap(({ fields }) => fields)
      .filter((field) => field.kind === 'rating');
    return {
      id: game.id,
      count: ratings.filter(({ label, counter }) =>
        [label, counter].some((name) => named.has(headingKey(name))),
      ).length,
    };
  });
  const [best] = counts.toSorted((a, b) => b.count - a.count);
  return best && best.count >= FEWEST_RATINGS ? best.id : null;
}
