import * as v from 'valibot';
import { RATIONS, type Share } from '../../core/party/day';
import { dayOf } from '../../core/party/time';
import { count } from '../../core/sheet/fields';
import { labelledRule } from '../../core/table/gm-requests';
import type { RequestRule } from '../../core/table/rules';
import { setCondition } from '../moves/state';
import type { Sheet, Turn } from '../sheet';
import { WANT_OF } from '../travel/day';
import { MOST_UNSHARED } from '../travel/schema';

// The GM's screen shares rations out by what it last heard of each sheet. The giver's own sheet has the last word.

/** Gives up a ration that was shared as `day` ended. If the sheet has none to give, its receiver is told. */
export function giveShare(turn: Turn, { ration, to }: Pick<Share, 'ration' | 'to'>, day: number): void {
  const { sheet } = turn;
  if (sheet[ration] > 0 && !sheet.travel.keepsRations) {
    sheet[ration] -= 1;
    return turn.because(ration, `one shared with ${to.name}`);
  }
  turn.note(`You had no ${ration} to share with ${to.name}.`);
  const label = `No ${ration} to share on day ${day + 1} after all`;
  turn.requests.push({ kind: 'nothing to share', id: `${ration} ${day}`, to: [to], label, ration, day });
}

export const rationRequests: Record<string, RequestRule<Sheet>> = {
  'nothing to share': labelledRule(
    { ration: v.picklist(RATIONS), day: count },
    {
      apply(turn: Turn, { ration, day }) {
        const { sheet } = turn;
        const daysSince = dayOf(sheet.travel.shifts) - day;
        if (daysSince < 1) turn.forbid('Your sheet has yet to reach the end of that day.');
        const { unshared = [] } = sheet.travel;
        if (unshared.some((each) => each.day === day && each.ration === ration))
          return turn.note(`Your sheet has already settled the ${ration} of day ${day + 1}.`);
        sheet.travel.unshared = [...unshared, { day, ration }].slice(-MOST_UNSHARED);
        if (sheet[ration] > 0) {
          sheet[ration] -= 1;
          return turn.because(ration, `one of your own, for day ${day + 1}`);
        }
        turn.note(`You went without ${ration} on day ${day + 1}.`);
        // A ration that has been had since ends the want, and so the end of any later day has settled it.
        if (daysSince <= 1 && !sheet.travel.takenToday.includes(ration))
          setCondition(sheet, WANT_OF[ration], true);
      },
    },
  ),
};
