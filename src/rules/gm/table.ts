import * as v from 'valibot';
import { refuse } from '../core/engine/turn';
import { landBlow, unreadableBlow, withdrawBlow } from '../core/gm/blows';
import { requireStanding } from '../core/gm/gm-rules';
import { NOTHING_SENT } from '../core/gm/sent';
import { foeWithId, type Foe, type Sheet, type Turn } from '../core/gm/sheet';
import { tickClock } from '../core/sheet/clocks';
import { count, shortText, whole } from '../core/sheet/fields';
import { labelledRule } from '../core/table/gm-requests';
import { defineTable, sourceOf, type TableRules } from '../core/table/rules';
import { AREA, QUESTION } from '../core/table/to-gm';
import { areaRule } from './area';
import { boardOf } from './board';
import { gmRulesOf } from './games';
import { applyHit, responseTo } from './hit';
import type { Command as GmCommand } from './game';
import { catchUpTerms } from './moves/missions';
import { memberChanges } from './moves/order';
import { holdsLoot, lootGifts, partWithLoot } from './loot';

const TICKS_KEPT = 16;

/** After an undo, the next foe or clock reuses the freed id. So a changed name may mean another target, and the GM has to confirm it. */
function requireNamed(turn: Turn, found: { name: string }, name: string): void {
  if (found.name !== name) turn.forbid(`${name} is gone, unless that is now ${found.name}.`);
}

function targetOf(turn: Turn, id: number, name?: string): Foe {
  const foe = foeWithId(turn.sheet, id, name);
  if (name !== undefined) requireNamed(turn, foe, name);
  // A roll that was pushed or re-rolled after the GM had applied it comes again.
  if (withdrawBlow(foe, sourceOf(turn)?.step)) turn.note('It takes the place of that roll’s earlier result.');
  requireStanding(gmRulesOf(turn.sheet), foe);
  return foe;
}

function putTicks(turn: Turn, id: number, name: string, ticks: number): void {
  const { sheet } = turn;
  const step = sourceOf(turn)?.step ?? '';
  const clock = sheet.clocks.find((each) => each.id === id) ?? refuse(`${name} is gone.`);
  requireNamed(turn, clock, name);
  const earlier = sheet.ticks.find((each) => each.step === step && each.clock === id);
  clock.filled = Math.max(0, clock.filled - (earlier?.amount ?? 0));
  if (clock.filled === clock.segments) refuse(`${name} is already full.`);
  const amount = Math.min(ticks, clock.segments - clock.filled);
  tickClock(turn, clock, amount);
  sheet.ticks = [...sheet.ticks.filter((each) => each !== earlier), { step, clock: id, amount }].slice(
    -TICKS_KEPT,
  );
}

const result = whole({ min: -99, max: 99 });

export const rules: TableRules<Sheet> = {
  ...defineTable<Sheet>({
    gifts: lootGifts,
    moves: { part: partWithLoot },
    holds: holdsLoot,
    sent: ({ sent }) => sent ?? NOTHING_SENT,
    conditions: () => [],
    favours: () => [],
    requests: {
      [QUESTION]: labelledRule({}, { apply: (turn: Turn) => turn.note('You answer that aloud.') }),
      hit: labelledRule(
        { foe: count, name: v.optional(shortText), blow: v.unknown() },
        {
          secret: true,
          apply(turn: Turn, { foe, name, blow }) {
            const earlier = responseTo(foeWithId(turn.sheet, foe, name), sourceOf(turn));
            applyHit(turn, targetOf(turn, foe, name), blow, sourceOf(turn), earlier);
          },
        },
      ),
      [AREA]: areaRule,
      tick: labelledRule(
        { id: count, name: shortText, isFoe: v.boolean(), ticks: whole({ min: 1, max: 12 }) },
        {
          apply(turn: Turn, { id, name, isFoe, ticks }) {
            if (isFoe) landBlow(targetOf(turn, id, name), { ticks }, sourceOf(turn));
            else putTicks(turn, id, name, ticks);
          },
        },
      ),
      place: labelledRule(
        { rank: result, tie: result },
        {
          secret: true,
          apply(turn: Turn, { rank, tie }) {
            const { place = unreadableBlow } = gmRulesOf(turn.sheet);
            place(turn, rank, tie);
          },
        },
      ),
    },
  }),
  board: boardOf,
  reseating(sheet, seated, gone) {
    const { arriving, leaving } = memberChanges(sheet, { seated, gone });
    const command: GmCommand = { type: 'reseat', seated, gone };
    const text = [
      ...arriving.map(({ name }) => `${name} draws a card.`),
      ...leaving.map(({ name }) => `${name} drops out of the order.`),
    ].join(' ');
    return text ? { command, text } : undefined;
  },
  welcome(sheet, to) {
    const command: GmCommand = { type: 'welcome', to };
    return to.some((member) => catchUpTerms(sheet, member).length > 0) ? command : undefined;
  },
  // The players' sheets cannot tell that a foe which they never saw has gone.
  isMoot: ({ foes }, { unseen }) => unseen !== undefined && foes.every(({ id }) => id !== unseen),
};
