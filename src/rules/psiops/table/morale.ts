import { foeAction, requireStanding, type Reminder } from '../../core/gm/gm-rules';
import { groupName, stateOf, type Foe, type Sheet, type Turn } from '../../core/gm/sheet';
import { rollMorale } from '../moves/rolls/table-tools';
import { outAs, statsOf } from './foes';

/** A group checks as one. A swarm is a group by itself. */
function groupOf({ foes }: Sheet, foe: Foe): Foe[] {
  return foe.of > 1 && !statsOf(foe).swarm ? foes.filter(({ band }) => band === foe.band) : [foe];
}

/** Why a foe's group has had to check, in order. */
function causesFor(sheet: Sheet, foe: Foe): string[] {
  const { hp, left, swarm } = statsOf(foe);
  const isLone = foe.of < 2 && !swarm;
  const [all, standing] =
    isLone || swarm ? [hp, left] : [foe.of, groupOf(sheet, foe).filter((each) => !outAs(each)).length];
  const causes = isLone ? ['first hurt', 'half its HP lost'] : ['first casualty', 'half their number lost'];
  return causes.slice(0, Number(standing < all) + Number(standing <= all / 2));
}

const causeDue = (sheet: Sheet, foe: Foe): string | undefined =>
  causesFor(sheet, foe)[stateOf(foe, 'checks')];

/** Drops the morale checks that are due, for a fight that has ended. */
export function skipChecks(sheet: Sheet): void {
  for (const foe of sheet.foes) foe.state.checks = causesFor(sheet, foe).length;
}

/** Regrouping neither calls for a check nor drops one that is due. Later ones follow from each group's new numbers. */
export function recountChecks(sheet: Sheet, before: Sheet): void {
  // A lone foe's checks are for its own wounds, so they are not due from a group that it joins.
  const dueBefore = ({ id, of }: Foe): number => {
    const was = before.foes.find((each) => each.id === id);
    if (!was || was.of > 1 !== of > 1) return 0;
    return Math.max(0, causesFor(before, was).length - stateOf(was, 'checks'));
  };
  for (const foe of sheet.foes.filter((each) => !statsOf(each).swarm)) {
    const members = groupOf(sheet, foe).filter((each) => !statsOf(each).swarm);
    foe.state.checks = Math.max(0, causesFor(sheet, foe).length - Math.max(...members.map(dueBefore)));
  }
}

/** A mixed group checks on the morale of its bravest who still stands. */
export function moraleReminders(sheet: Sheet): Reminder[] {
  const able = sheet.foes.filter((foe) => !statsOf(foe).mindless && !outAs(foe));
  return able.flatMap((foe) => {
    const group = groupOf(sheet, foe);
    const [leader] = able
      .filter((each) => group.includes(each) && statsOf(each).swarm === statsOf(foe).swarm)
      .toSorted((a, b) => statsOf(b).morale - statsOf(a).morale);
    const speaksForGroup = leader === foe;
    const cause = speaksForGroup && causeDue(sheet, foe);
    const names = foe.of > 1 && !statsOf(foe).swarm ? groupName(group) : foe.name;
    return cause ? { text: `${names}: ${cause}.`, act: 'morale', foe: foe.id } : [];
  });
}

/** Returns whether the foe's morale holds. `leader` is the id of the foe whose morale they use. */
export function checkMorale(
  turn: Turn,
  foe: Foe,
  verdicts: [broke: string, held: string],
  leader?: number,
): boolean {
  const own = statsOf(foe).morale;
  const leaders = turn.sheet.foes.filter(
    (each) => !outAs(each) && !statsOf(each).mindless && statsOf(each).morale > own,
  );
  const led = leaders.find(({ id }) => id === leader);
  const holds = rollMorale(turn, led ? statsOf(led).morale : own, verdicts);
  if (led) turn.note(`They use the morale of ${led.name}.`);
  if (holds || led) return holds;
  const distinct = new Map(leaders.toReversed().map((one) => [`${one.band} ${statsOf(one).morale}`, one]));
  for (const each of distinct.values())
    turn.offer(`Led by ${each.name} · morale ${statsOf(each).morale}`, { choice: each.id });
  return holds;
}

export const MORALE = foeAction({
  label: 'Morale',
  when: (_, foe) => !statsOf(foe).mindless,
  play(turn, { choice }, foe) {
    const group = groupOf(turn.sheet, foe);
    const checks = stateOf(foe, 'checks') + Number(causeDue(turn.sheet, foe) !== undefined);
    requireStanding({ outAs }, foe);
    turn.title = `${choice === 0 ? 'Skipped morale' : 'Morale'}: ${foe.name}`;
    const checking = group.filter((each) => statsOf(each).swarm === statsOf(foe).swarm);
    for (const each of checking) each.state.checks = checks;
    if (choice === 0) return;
    if (statsOf(foe).mindless) turn.forbid('The fanatical and the mindless check no morale.');
    if (checkMorale(turn, foe, ['They rout', 'They hold'], choice)) return;
    for (const each of checking) if (!outAs(each) && !statsOf(each).mindless) each.state.routed = 1;
  },
});
