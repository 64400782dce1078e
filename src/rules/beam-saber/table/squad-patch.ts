import { dequal } from 'dequal/lite';
import * as v from 'valibot';
import { count, finite, list, shortText } from '../../core/sheet/fields';
import { clamp } from '../../core/sheet/numbers';
import { SQUAD_LIMITS, SQUAD_LISTS, squadSchema, type Squad } from '../squad-sheet';
import { COHORT_HARM, GOAL_CLOCK } from '../tables/squad';
import { rolledOver } from '../moves/squad/standing';

// One pilot's change to the squad, in a form that can be laid over a squad that others have changed meanwhile.

const { stock, heart, status, rating } = SQUAD_LIMITS;
const UNBOUNDED = { min: -99, max: stock.max };

/**
 * The numbers that two changes add up in. Any other value is as the later change left it. What is spent has no floor
 * here, so that the schema refuses a patch that spends what a squadmate already has.
 */
const COUNTERS = new Map<string, { min: number; max: number }>([
  ...['rep', 'xp', 'picks', 'Materiel', 'Personnel', 'unassigned', 'trust'].map(
    (key) => [key, UNBOUNDED] as const,
  ),
  ['collected', stock],
  ['heart', heart],
  ['goalTicks', { min: 0, max: GOAL_CLOCK }],
  ['status', status],
  ['wealth', rating],
  ['harm', { min: 0, max: COHORT_HARM.length - 1 }],
]);

const editSchema = v.object({
  /** Where the change is: the squad itself, its mission, or an entry of one of its lists. */
  in: v.union([v.picklist(['squad', 'mission']), v.tuple([v.picklist(SQUAD_LISTS), count])]),
  key: shortText,
  by: v.optional(finite),
  added: v.optional(v.array(v.unknown())),
  removed: v.optional(v.array(v.unknown())),
  /** The new value, or for a list the new order of its items. */
  to: v.optional(v.unknown()),
});
type Edit = v.InferOutput<typeof editSchema>;

const patchSchema = v.object({
  /** The stage that the mission was at, if the patch moves it on. Only the first patch from a stage applies, so two pilots cannot both take a reward. */
  from: v.optional(v.string()),
  edits: list(editSchema, 2000),
});
export type SquadPatch = v.InferOutput<typeof patchSchema>;

type Fields = Record<string, unknown>;

const stageOf = ({ mission: { number, stage, entangled } }: Squad): string =>
  JSON.stringify([number, stage, entangled ?? null]);

const withId = v.object({ id: count });
/** An entry is known by its id, and anything else by its value. */
const markOf = (item: unknown): unknown => (v.is(withId, item) ? item.id : item);
const indexIn = (items: readonly unknown[], item: unknown): number =>
  items.findIndex((each) => dequal(markOf(each), markOf(item)));

/** `items` less one match for each of `taken`, since a list may hold repeats. */
function without(items: readonly unknown[], taken: readonly unknown[]): unknown[] {
  const left = [...items];
  for (const item of taken) if (indexIn(left, item) >= 0) left.splice(indexIn(left, item), 1);
  return left;
}

function editsIn(place: Edit['in'], from: Fields, to: Fields): Edit[] {
  return Object.keys({ ...from, ...to }).flatMap((key): Edit[] => {
    const [before, after] = [from[key], to[key]];
    if (key === 'mission' || dequal(before, after)) return [];
    if (COUNTERS.has(key)) return [{ in: place, key, by: Number(after) - Number(before) }];
    if (!Array.isArray(before) || !Array.isArray(after)) return [{ in: place, key, to: after }];
    const [added, removed] = [without(after, before), without(before, after).map(markOf)];
    const isMoved = !dequal(after.map(markOf), [...without(before, removed), ...added].map(markOf));
    return [
      ...(added.length + removed.length > 0 ? [{ in: place, key, added, removed }] : []),
      ...(isMoved ? [{ in: place, key, to: after.map(markOf) }] : []),
    ];
  });
}

export function diff(from: Squad, to: Squad): SquadPatch | null {
  const edits = [
    ...editsIn('squad', from, to),
    ...editsIn('mission', from.mission, to.mission),
    ...SQUAD_LISTS.flatMap((name) =>
      to[name].flatMap((entry) => {
        const before = from[name].find(({ id }) => id === entry.id);
        return before ? editsIn([name, entry.id], before, entry) : [];
      }),
    ),
  ];
  if (edits.length === 0) return null;
  return { ...(stageOf(from) !== stageOf(to) && { from: stageOf(from) }), edits };
}

/** An upgrade is listed once for each level, and two modifiers can be alike. Anything else is there or not. */
const REPEATING = ['upgrades', 'modifiers'];

function edited(now: unknown, { key, by, added, removed = [], to }: Edit): unknown {
  const limits = COUNTERS.get(key);
  if (by !== undefined && limits && typeof now === 'number') return clamp(now + by, limits.min, limits.max);
  if (!Array.isArray(now)) return to;
  if (added) {
    const kept = without(now, removed);
    return [...kept, ...(REPEATING.includes(key) ? added : without(added, kept))];
  }
  const rank = (item: unknown): number => indexIn(Array.isArray(to) ? to : [], item) + 1 || now.length + 1;
  return now.toSorted((a, b) => rank(a) - rank(b));
}

export function patched(squad: Squad, patch: unknown): Squad {
  if (!v.is(patchSchema, patch) || (patch.from ?? stageOf(squad)) !== stageOf(squad)) return squad;
  const draft = structuredClone(squad);
  for (const edit of patch.edits) {
    const place = edit.in;
    const target: Fields | undefined =
      typeof place === 'string'
        ? { squad: draft, mission: draft.mission }[place]
        : draft[place[0]].find((entry) => markOf(entry) === place[1]);
    if (!target || edit.key in Object.prototype || edit.key === 'mission') continue;
    target[edit.key] = edited(target[edit.key], edit);
    if (target[edit.key] === undefined) delete target[edit.key];
  }
  for (const faction of draft.factions) {
    const isTrusted = patch.edits.some((edit) => edit.key === 'trust' && edit.in[1] === markOf(faction));
    if (isTrusted && Number.isInteger(faction.trust))
      Object.assign(faction, rolledOver(faction.status, faction.trust));
  }
  const read = v.safeParse(squadSchema, draft);
  return read.success ? read.output : squad;
}
