import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
/** Excel counts days from the end of 1899. */
const serialOf = (date) => date.getTime() / 86_400_000 + 25_569;

function cellOf(value, address) {
  if (value instanceof Date) return `<c r="${address}" s="1"><v>${serialOf(value)}</v></c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return value ? `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>` : '';
}

function sheetOf(rows) {
  const cells = (row, number) =>
    row.map((value, column) => cellOf(value, `${String.fromCodePoint(65 + column)}${number}`));
  const body = rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1).join('')}</row>`);
  return `<worksheet ${MAIN}><sheetData>${body.join('')}</sheetData></worksheet>`;
}

/** The bytes of an .xlsx file with these sheets, by name. `more` holds any other files for its archive. */
export function workbook(sheets, more = {}) {
  const names = Object.keys(sheets);
  const listed = names.map(
    (name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`,
  );
  const related = names.map(
    (_, index) =>
      `<Relationship Id="r${index}" Type="${RELATIONS}/worksheet" Target="worksheets/${index}.xml"/>`,
  );
  const files = {
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${related.join('')}<Relationship Id="s" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, index) => [`xl/worksheets/${index}.xml`, sheetOf(sheets[name])])),
    ...more,
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
}
