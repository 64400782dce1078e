import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import type { DayRules } from '../../core/gm/gm-rules';
import type { Sheet, Turn } from '../../core/gm/sheet';
import {
  ADOPTED,
  MOST_CAUGHT_UP,
  MOST_GIVEN,
  RATIONS,
  type PartyDay,
  type Setting,
  type Traveller,
} from '../../core/party/day';
import { sleepless } from '../../core/party/overview';
import { shareOut, sharesAmong, shareText } from '../../core/party/rations';
import { dayOf, timeOfDay } from '../../core/party/time';
import { listed } from '../../core/sheet/numbers';
import { gmRulesOf } from '../games';

/** The party's day, in a game that keeps one. */
export function partyDayOf(sheet: Sheet): PartyDay | undefined {
  const rules = gmRulesOf(sheet).day;
  return (
    rules &&
    (sheet.day ?? { calendar: 'first', shift: 0, setting: rules.usual, isProvisional: true, past: [] })
  );
}

const dayRulesOf = (sheet: Sheet): DayRules => gmRulesOf(sheet).day ?? refuse('This game counts no shifts.');

function dayToEdit({ sheet }: Turn): PartyDay {
  return (sheet.day = structuredClone(partyDayOf(sheet)) ?? refuse('This game counts no shifts.'));
}

function withSetting(sheet: Sheet, before: Setting, given: Setting): Setting {
  const known = dayRulesOf(sheet).settings.flatMap(({ id, options }) => {
    const picked = options.find((option) => option === given[id]);
    return picked ? [[id, picked]] : [];
  });
  return { ...before, ...Object.fromEntries(known) };
}

function setTime(sheet: Sheet, day: PartyDay, shift: number, origin: string): void {
  if (shift < 0) refuse('The first day is day 1.');
  // An undo frees the id for the next time that is set, so the time itself is part of the name.
  Object.assign(day, { calendar: `${origin} ${sheet.nextId++} ${shift}`, shift, past: [] });
}

function reportDay(turn: Turn, party: readonly Traveller[], day: PartyDay): void {
  const report = (who: readonly Traveller[], what: string): void => {
    if (who.length > 0) turn.note(`${what}: ${listed(who.map(({ name }) => name))}.`);
  };
  for (const share of sharesAmong(party, day)) turn.note(`${shareText(share)}.`);
  for (const ration of RATIONS) report(shareOut(party, day, ration).without, `Without ${ration}`);
  report(sleepless(party, day), 'Without sleep');
}

export const dayMoves = {
  nextShift(turn, { party = [] }: { party?: Traveller[] }) {
    const { sheet } = turn;
    const day = dayToEdit(turn);
    const { shift, setting } = day;
    const endsDay = dayOf(shift + 1) > dayOf(shift);
    turn.title = timeOfDay(shift + 1);
    sheet.fight = null;
    const shares = endsDay ? sharesAmong(party, day) : [];
    if (endsDay) reportDay(turn, party, day);
    if (shares.length > 0)
      day.given = [
        ...(day.given ?? []),
        ...shares.map((share) => ({ ...share, calendar: day.calendar, shift, from: share.from.id })),
      ].slice(-MOST_GIVEN);
    day.past = [...day.past, { shift, setting, shares }].slice(-MOST_CAUGHT_UP);
    day.setting = dayRulesOf(sheet).after(setting);
    day.shift += 1;
    delete day.isProvisional;
  },
  /** A time that is set costs nobody anything. */
  setDay(turn, { shift, setting = {} }: { shift?: number; setting?: Setting }) {
    const day = dayToEdit(turn);
    turn.title = 'Set the day';
    turn.otherwise = { label: 'The day', to: 'set' };
    day.setting = withSetting(turn.sheet, day.setting, setting);
    if (shift === undefined) return;
    delete day.isProvisional;
    if (shift !== day.shift) setTime(turn.sheet, day, shift, 'set');
  },
  /** The table plays this, so that a new screen does not send a party in mid-campaign back to day 1. */
  adoptDay(turn, { shift, setting }: { shift: number; setting: Setting }) {
    const day = dayToEdit(turn);
    turn.title = 'Take up the party’s day';
    const { usual } = dayRulesOf(turn.sheet);
    // Whatever the GM has picked already stays.
    const open = Object.entries(setting).filter(([id]) => day.setting[id] === usual[id]);
    day.setting = withSetting(turn.sheet, day.setting, Object.fromEntries(open));
    setTime(turn.sheet, day, shift, ADOPTED);
  },
} satisfies Moves<Sheet>;
