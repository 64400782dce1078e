import type { RequestTerms } from '../../core/engine/game';
import type { Moves } from '../../core/engine/moves';
import { withdrawBlow } from '../../core/gm/blows';
import type { Foe, Sheet } from '../../core/gm/sheet';
import { AREA, areaStep } from '../../core/table/to-gm';

/** What a player's step has done to the screen. With a `clock`, that is its ticks on that one, and otherwise its blows. */
export interface Applied {
  step: string;
  clock?: number;
  /** Retracts only the step's blow on this foe, since a step can strike several. */
  foe?: number;
}

/** What a request has done. A step's first hit stands for all its blows, since the GM may have spread that one to other foes. */
export function appliedBy({ step, terms }: { step: string; terms: RequestTerms }): Applied {
  if (terms.kind === AREA) return { step: areaStep(step) };
  if (terms.kind === 'hit' && terms.id !== undefined) return { step, foe: Number(terms.foe) };
  return { step, clock: terms.kind === 'tick' && !terms.isFoe ? Number(terms.id) : undefined };
}

const struck = ({ foes }: Sheet, only: number | undefined): Foe[] =>
  foes.filter(({ id }) => only === undefined || id === only);

export function stillHolds(sheet: Sheet, { step, clock, foe }: Applied): boolean {
  if (clock !== undefined) return sheet.ticks.some((each) => each.step === step && each.clock === clock);
  return struck(sheet, foe).some(({ blows }) => blows.some((blow) => blow.step === step));
}

export const retractMoves = {
  /** For a roll that its player took back after it was applied. With `stands`, its effect stays and is no longer tied to that step. */
  retract(turn, { step, clock: id, foe: only, stands }: Applied & { stands?: boolean }) {
    const { sheet } = turn;
    turn.title = stands ? 'A result stands' : 'Take a result off';
    if (id === undefined) {
      for (const foe of struck(sheet, only)) {
        if (!stands) withdrawBlow(foe, step);
        for (const blow of foe.blows) if (blow.step === step) blow.step = null;
      }
      return;
    }
    const ticked = sheet.ticks.find((each) => each.step === step && each.clock === id);
    const clock = sheet.clocks.find((each) => each.id === id);
    if (clock && ticked && !stands) clock.filled = Math.max(0, clock.filled - ticked.amount);
    sheet.ticks = sheet.ticks.filter((each) => each !== ticked);
  },
} satisfies Moves<Sheet>;
