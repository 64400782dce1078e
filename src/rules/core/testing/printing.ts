import { expect, test } from 'vitest';
import { problemIn } from '../sheet/fields';
import { filled, leavesOf, withValue } from './schema-walk';

/** All the words that a sheet puts on paper, the page's heading included. */
function paperOf(game, printout, sheet) {
  const { name, status } = game.summarize(sheet);
  const { figures, sections } = printout(sheet);
  return [
    name,
    status,
    ...figures.map(({ label, value }) => `${label} ${value}`),
    ...sections
      .filter(({ lines }) => lines.length > 0)
      .flatMap(({ title, lines }) => [title, ...lines.map(({ label, text = '' }) => `${label} ${text}`)]),
  ].join('\n');
}

const fieldAt = (path) => path.filter((key) => typeof key === 'string').join('.');
const isNamed = (field, name) => field === name || field.endsWith(`.${name}`) || field.startsWith(`${name}.`);

/**
 * Tests that a game prints every field of its schema. `arrange` edits the filled sheet so that it is valid and every
 * field counts: only a gun has ammo, say. `exempt` gives the reason for each field that is left off the paper, with all that is in it.
 */
export function testPrintout(game, printout, { arrange = () => {}, exempt: own }) {
  const exempt = { ...own, 'clocks.secret': 'Only the GM’s screen has secret clocks.' };
  const paper = (sheet) => paperOf(game, printout, sheet);
  const isExempt = (field) => Object.keys(exempt).some((name) => isNamed(field, name));

  function fullSheet(options) {
    const sheet = filled(game.schema, options);
    arrange(sheet);
    expect(problemIn(game.schema, sheet)).toBeNull();
    return sheet;
  }

  function missingTexts(sheet) {
    const printed = paper(sheet);
    return [...leavesOf(game.schema, sheet)]
      .filter(({ text }) => text !== undefined && !printed.includes(text))
      .map(({ path }) => fieldAt(path))
      .filter((field) => !isExempt(field));
  }

  /** For each leaf of the full sheet, the valid sheets that differ from it only there. */
  function changesTo(sheet) {
    return [...leavesOf(game.schema, sheet)].map(({ path, others }) => ({
      field: fieldAt(path),
      sheets: others
        .map((other) => withValue(sheet, path, other))
        .filter((each) => !problemIn(game.schema, each)),
    }));
  }

  test('every text is printed whole at its greatest length, with its line breaks', () => {
    const sheet = fullSheet({ longest: true });
    expect(missingTexts(sheet)).toEqual([]);
    expect(paper(sheet)).not.toMatch(/undefined|\bnull\b|\bfalse\b|NaN|\[object/);
  });

  test('each value of each field prints differently, unless the field is exempt', () => {
    const sheet = fullSheet();
    const changes = changesTo(sheet);
    const tried = new Set(changes.filter(({ sheets }) => sheets.length > 0).map(({ field }) => field));
    const unprinted = changes
      .filter(
        ({ field, sheets }) =>
          !tried.has(field) || new Set([sheet, ...sheets].map(paper)).size <= sheets.length,
      )
      .map(({ field }) => field);
    expect([...new Set(unprinted)].filter((field) => !isExempt(field))).toEqual([]);
    expect(Object.keys(exempt).filter((name) => !unprinted.some((field) => isNamed(field, name)))).toEqual(
      [],
    );
  });

  test('no change to one field hides a text', () => {
    const hidden = changesTo(fullSheet()).flatMap(({ field, sheets }) =>
      sheets.flatMap((sheet) => missingTexts(sheet)).map((text) => `${field} hides ${text}`),
    );
    expect([...new Set(hidden)]).toEqual([]);
  });
}
