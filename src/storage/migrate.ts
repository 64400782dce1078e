import type { Game } from '../rules/core/engine/game';
import type { Offer } from '../rules/core/engine/offers';
import { problemIn } from '../rules/core/sheet/fields';
import type { Step, Timeline } from './records';
import { withParsedSheet } from './steps';
import { upgradeRequestState, upgradeTableState } from './table-state';

export function versionOf(game: Game): number {
  return game.migrations.length + 1;
}

export type Unreadable = { problem: 'too new' } | { problem: 'damaged'; detail: string };

/** Brings a sheet up to today's format in memory, whether it came from the database, localStorage or a file. */
export function upgrade(
  game: Game,
  stored: { version: number; sheet: unknown },
): { sheet: unknown } | Unreadable {
  if (stored.version > versionOf(game)) return { problem: 'too new' };
  if (stored.version < 1) return { problem: 'damaged', detail: 'version: formats are counted from 1' };
  try {
    const pending = game.migrations.slice(stored.version - 1);
    const sheet = pending.reduce((old, migrate) => migrate(structuredClone(old)), stored.sheet);
    const detail = problemIn(game.schema, sheet);
    return detail ? { problem: 'damaged', detail } : { sheet };
  } catch (error) {
    return { problem: 'damaged', detail: String(error) };
  }
}

/** Format 1 told offers apart by the fields that they had. */
const KIND_BY_FIELD = { choices: 'menu', detail: 'row', main: 'main', owed: 'owed' };

function withKind(offer: Offer): Offer {
  const [, kind = 'chip'] = Object.entries(KIND_BY_FIELD).find(([field]) => field in offer) ?? [];
  return Object.assign({ kind }, offer);
}

const REQUEST_FIELDS: Record<string, string> = { asks: 'requests', ask: 'terms', deal: 'transition' };

/** Format 2 had other names for a request's fields and states, in a step and in the commands that it offers. */
function withRequestNames({ sheet, ...step }: Step): Step {
  const text = JSON.stringify(step).replaceAll(
    /"(asks|ask|deal)":|"(done|undone)":"(\w+)"/g,
    (_, field?: string, key?: string, state: string = '') =>
      field
        ? `"${REQUEST_FIELDS[field]}":`
        : `"${key}":${state === 'never' ? null : `"${upgradeRequestState(state)}"`}`,
  );
  return { ...JSON.parse(text), sheet };
}

function upgradeStep(step: Step): Step {
  const named = 'asks' in step || 'deal' in step ? withRequestNames(step) : step;
  return withParsedSheet({ ...named, offers: named.offers.map(withKind) });
}

/** The same, for a character's current sheet. Its steps' sheets are upgraded as they are used. */
export function upgradeTimeline(game: Game, { record, steps }: Timeline): Timeline | Unreadable {
  const result = upgrade(game, record);
  if ('problem' in result) return result;
  return {
    record: {
      ...record,
      sheet: result.sheet,
      version: versionOf(game),
      ...(record.table !== undefined && { table: upgradeTableState(record) }),
    },
    steps: steps.map(upgradeStep),
  };
}
