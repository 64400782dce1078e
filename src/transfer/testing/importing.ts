import { noDice } from '../../rules/core/dice/dice';
import { overBook, planBook } from '../../rules/core/importer/book-plan';
import { readPaper } from '../../rules/core/importer/read-paper';
import { reviewEntry } from '../../rules/core/importer/review';
import { readOutsideFile } from '../outside-file';
import { likeliestGames, namesIn } from '../rows/fit';
import { readTable } from '../rows/read-table';
import { gameNamed, games, kind } from './games';

// Takes an import as far as its preview does, with no screen.

const review = (entries, corrections, forSheet) =>
  entries.map((entry) => ({
    ...entry,
    reviewed: reviewEntry(entry.imported, {
      base: entry.base,
      corrections: corrections[entry.key],
      forSheet,
    }),
  }));

/** An entry's review, with the whole of it as a sheet would get it, and its assumed figures in words. */
export function shown({ key, base, reviewed }) {
  const copy = reviewed.kind.copyOf(reviewed.fields);
  return {
    ...reviewed,
    key,
    base,
    whole: copy?.command().edit ?? copy?.entry,
    assumed: reviewed.figures.filter(({ source }) => source === 'assumed').map(({ text }) => text),
  };
}

export const fileOf = (content, name = 'rows.csv') => new File([content], name);
export const readFile = (content, name) => readOutsideFile(fileOf(content, name), games);

/** `to` is a game's id, or that and a kind's, as "alien weapons". Whatever it leaves out is worked out. */
export async function importRows(content, to = '', { book = [], corrections = {}, name } = {}) {
  const { tables, leftOut } = await readFile(content, name);
  const [, gameId, kindId] = /^(\S*) ?(.*)$/.exec(to);
  const likeliest = gameId ? [gameNamed(gameId)] : likeliestGames(tables, games, () => book);
  const destination = { kinds: likeliest[0].importer.kinds, names: namesIn(book) };
  const read = tables.map((table) =>
    readTable(table, destination, kindId ? { kind: kind(gameId, kindId) } : {}),
  );
  const drafts = read.flatMap(({ entries }) =>
    entries.map(({ row, imported }) => ({ key: String(row), imported })),
  );
  const plan = planBook(review(overBook(drafts, book, corrections), corrections, false));
  return {
    games: likeliest.map(({ game }) => game.id),
    inDoubt: read.flatMap(({ inDoubt }) => inDoubt.map(({ id }) => id)),
    tables,
    leftOut,
    plan,
    entries: plan.entries.map(shown),
    fields: plan.put.map(({ fields }) => fields),
    problems: read.flatMap(({ problems }) => problems.map(({ row, cause }) => `${row}: ${cause}`)),
  };
}

/** `answers` holds, by an entry's name, the label of the answer to its question. */
export function buildDraft(draft, answers = {}) {
  const corrections = Object.fromEntries(
    review(draft.entries, {}, true).map(({ key, reviewed: { fields, questions } }) => [
      key,
      questions.flatMap(({ choices }) => choices).find(({ label }) => label === answers[fields.name])?.values,
    ]),
  );
  const entries = review(draft.entries, corrections, true).map(shown);
  const { sheet, facts, remarks, problems } = draft.build(entries);
  return {
    sheet,
    facts,
    remarks,
    problems: Object.fromEntries(problems),
    notes: draft.notes,
    entries,
    entry: (name) => entries.find(({ fields }) => fields.name === name),
  };
}

export function copyPaper(id, written, { book = [], answers } = {}) {
  const { game, importer } = gameNamed(id);
  return buildDraft(
    readPaper(game, importer.paper, { written, book, today: '2026-03-01', dice: noDice }),
    answers,
  );
}

export const readJson = async (data) => (await readFile(JSON.stringify(data), 'export.json'))?.foundry;

export async function importActor(data, { update, answers } = {}) {
  return buildDraft((await readJson(data)).actor.draft(update), answers);
}

export async function importItem(data) {
  return shown({ reviewed: reviewEntry((await readJson(data)).entry) });
}
