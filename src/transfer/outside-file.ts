import { hasQuantity } from '../rules/core/importer/read-line';
import { isFoundry, readFoundry, type FromFoundry, type GameWithImporter } from './foundry/read-foundry';
import { ImportRefusal } from './refusal';
import { readGrid, type Grid } from './rows/grid';

export type OutsideFile = { grid: Grid } | { foundry: FromFoundry };

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!/"(?:_stats|systemId|exportSource|system|prototypeToken)"/.test(text)) return null;
    throw new ImportRefusal('This Foundry file is cut short or damaged. Export it again.');
  }
}

/**
 * Reads what is no backup: a Foundry export, or a spreadsheet's rows. Null if it is neither. Any lines make a list, so
 * they count as one only if `isRows` or if one of them has a quantity.
 */
export function readOutsideFile(
  pasted: string,
  games: readonly GameWithImporter[],
  isRows: boolean,
): OutsideFile | null {
  // A chat app's code fence.
  const text = pasted.replaceAll(/^```\w*$/gm, '');
  if (/^\s*(?:\{|\[\s*\{)/.test(text)) {
    const data = jsonIn(text.trim());
    if (Array.isArray(data) && data.some(isFoundry))
      throw new ImportRefusal(
        'This holds several Foundry documents. Use Export Data on one actor or item at a time.',
      );
    return isFoundry(data) ? { foundry: readFoundry(data, games) } : null;
  }
  if (text.startsWith('PK\u0003\u0004'))
    throw new ImportRefusal(
      'This is a workbook or an archive. Save a spreadsheet as “CSV UTF-8”, or paste its rows.',
    );
  // A picture is not rows in an older encoding.
  if (!isRows && (text.trim() === '' || text.includes('\0') || text.slice(0, 4).includes('\uFFFD')))
    return null;
  const grid = readGrid(
    text,
    games.flatMap(({ importer }) => importer.kinds),
  );
  const isPlain =
    grid.headings !== null ||
    grid.rows.some(({ cells: [line = ''] }) => grid.isList && line.length < 300 && hasQuantity(line));
  return isRows || isPlain ? { grid } : null;
}
