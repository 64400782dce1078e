import { unzipSync } from 'fflate';
import readWorkbookFile from 'read-excel-file/universal';
import type { BookKind } from '../../rules/core/book/kind';
import { ImportRefusal, requireSmallEnough } from '../refusal';
import { findHeadings } from './headings';
import { splitTables } from './split-tables';
import { rowsOf, type Table } from './table';

/** Reads only the archive's list of its files. Unpacking never gives more than the sizes in that list. */
function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}

/** A date stays one, so that a fraction which the spreadsheet took for a date is named as that. */
function textOf(cell: unknown): string {
  // A formula's result is stored with more digits than the 15 that a spreadsheet shows.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
}

/** The tables of every sheet of an Excel workbook. */
export async function readWorkbook(file: Blob, kinds: readonly BookKind[]): Promise<Table[]> {
  const bytes = await file.arrayBuffer();
  try {
    requireSmallEnough(unpackedSize(new Uint8Array(bytes)), 'This workbook unpacks to');
    const sheets = await readWorkbookFile(bytes);
    return sheets.flatMap(({ sheet, data }) => {
      const rows = rowsOf(data.map((cells) => cells.map(textOf)));
      return splitTables(rows, findHeadings([rows], kinds)?.row, kinds, sheet);
    });
  } catch (error) {
    if (error instanceof ImportRefusal) throw error;
    throw new ImportRefusal(
      'This is a damaged workbook, or an archive of another kind. Save a spreadsheet as .xlsx or “CSV UTF-8”, or paste its rows.',
    );
  }
}
