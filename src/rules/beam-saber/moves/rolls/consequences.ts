import { chips, folded, type Choice, type Offer } from '../../../core/engine/offers';
import { clockMoves, hasRoomForClock, tickClock } from '../../../core/sheet/clocks';
import { fateOf, WOUND_WORD, type Sheet, type Turn } from '../../sheet';
import { factionOf } from '../../squad-sheet';
import type { Side } from '../../tables/actions';
import { SUPPLIES, type Supply } from '../../tables/squad';
import { suffer, UNNAMED } from '../pilot/harm';
import { changeTrust } from '../squad/standing';
import { contest, type Threat } from './resistance';

/** One line of a position's menu. `level` is 1 for a controlled one, up to 4. */
export type Consequence = { level: number } & (
  | { kind: 'wound'; side: Side }
  | { kind: 'supply'; supply: Supply }
  | { kind: 'clock' | 'trust' | 'junk'; id: number }
  | { kind: 'effect' | 'threat' | 'position' | 'chance' }
);

function nameOf(sheet: Sheet, consequence: Consequence): string {
  const { level } = consequence;
  const named = (list: readonly { id: number; name: string }[], id: number): string =>
    list.find((each) => each.id === id)?.name ?? '';
  // prettier-ignore
  switch (consequence.kind) {
    case 'wound': return `Level ${level} ${WOUND_WORD[consequence.side]}`;
    case 'supply': return `−${level} ${consequence.supply}`;
    case 'clock': return `${named(sheet.clocks, consequence.id)} +${level}`;
    case 'trust': return `−${level} trust: ${named(sheet.squad.factions, consequence.id)}`;
    case 'junk': return `Junk ${named(sheet.vehicle.gear, consequence.id)}`;
    case 'effect': return `−${level} effect`;
    case 'threat': return 'New threat clock';
    case 'position': return 'Worse position';
    case 'chance': return 'Chance lost';
  }
}

function apply(turn: Turn, consequence: Consequence, threat: Threat): void {
  const { sheet } = turn;
  if (consequence.kind === 'wound')
    return suffer(turn, consequence.side, consequence.level, UNNAMED[consequence.side], threat);
  const level = contest(turn, threat, consequence.kind === 'junk' ? 1 : consequence.level);
  if (level === 0) return;
  switch (consequence.kind) {
    case 'supply':
      sheet.squad[consequence.supply] = Math.max(0, sheet.squad[consequence.supply] - level);
      return;
    case 'clock':
      return sheet.clocks
        .filter(({ id }) => id === consequence.id)
        .forEach((clock) => tickClock(turn, clock, level));
    case 'trust':
      return changeTrust(turn, factionOf(sheet.squad, consequence.id), -level, 'a consequence');
    case 'junk':
      return sheet.vehicle.gear
        .filter(({ id }) => id === consequence.id)
        .forEach((item) => (item.junk = true));
    case 'threat':
      clockMoves.addClock(turn, { clock: { name: 'Threat', segments: 4, danger: true } });
      return sheet.clocks.slice(-1).forEach((clock) => {
        clock.id = Math.max(clock.id, threat.entryId ?? 0);
        tickClock(turn, clock, 1);
      });
    case 'position':
      return turn.note('Your position is now one step worse.');
    default:
      return turn.note('That chance has passed. Try another action, or the same from a worse position.');
  }
}

/** Applies what the GM has chosen, and gives the levels of effect that it costs. */
export function applyConsequences(turn: Turn, consequences: readonly Consequence[]): number {
  const names: string[] = [];
  let lostEffect = 0;
  // Each has an id of its own, so that a name typed for one harm never passes to the next when the first is avoided.
  const { pilot, vehicle, clocks } = turn.sheet;
  const lastId = Math.max(0, ...[...pilot.wounds, ...vehicle.wounds, ...clocks].map(({ id }) => id));
  for (const [index, consequence] of consequences.entries()) {
    const plain = nameOf(turn.sheet, consequence);
    const repeats = names.filter((name) => name === plain).length;
    const label = repeats ? `${plain} (${repeats + 1})` : plain;
    const threat = { id: `consequence ${index}`, label, entryId: lastId + index + 1 };
    names.push(plain);
    if (consequence.kind === 'effect') lostEffect += contest(turn, threat, consequence.level);
    else apply(turn, consequence, threat);
  }
  return lostEffect;
}

function menu(sheet: Sheet, level: number, failed: boolean): Consequence[] {
  const { clocks, squad, vehicle } = sheet;
  const sides: Side[] = fateOf(sheet, 'vehicle') ? ['pilot'] : ['pilot', 'vehicle'];
  const wounds = sides.map((side): Consequence => ({ kind: 'wound', side, level }));
  if (level > 3) return wounds;
  const each = (kind: 'clock' | 'trust' | 'junk', list: readonly { id: number }[]): Consequence[] =>
    list.map(({ id }) => ({ kind, id, level }));
  const only = (fits: boolean, kind: 'effect' | 'threat' | 'position' | 'chance'): Consequence[] =>
    fits ? [{ kind, level }] : [];
  return [
    ...wounds,
    ...only(!failed && level < 3, 'effect'),
    ...only(level === 1, 'position'),
    ...only(level === 1 && failed, 'chance'),
    ...only(level === 1 && hasRoomForClock(sheet), 'threat'),
    ...SUPPLIES.filter((supply) => squad[supply] >= level).map((supply): Consequence => ({
      kind: 'supply',
      supply,
      level,
    })),
    ...each(
      'clock',
      clocks.filter(({ danger, filled, segments }) => danger && filled < segments),
    ),
    ...each('trust', squad.factions),
    ...each('junk', level === 2 ? vehicle.gear.filter(({ declared, junk }) => declared && !junk) : []),
  ];
}

/** The position's own consequences as chips, with those of other levels folded away. */
export function offerConsequences(
  turn: Turn,
  taken: readonly Consequence[],
  level: number,
  failed: boolean,
): void {
  const choice = (consequence: Consequence): Choice => ({
    label: nameOf(turn.sheet, consequence),
    command: turn.amended({ consequences: [...taken, consequence] }),
  });
  const menuOf = (label: string, list: readonly Consequence[]): Offer[] => folded(label, list.map(choice));
  const at = (each: number): Consequence[] => menu(turn.sheet, each, failed);
  const own = at(level);
  const ofKind = (kind: Consequence['kind']): Consequence[] => own.filter((each) => each.kind === kind);
  // Once one is taken the rest fold away, so that a stray tap cannot pile on another.
  if (taken.length > 0) {
    const all = [level, 1, 2, 4]
      .filter((each, index) => index === 0 || each < level || (each === 4 && level > 2))
      .flatMap(at);
    const choices = [...new Map(all.map((each) => [JSON.stringify(each), choice(each)])).values()];
    return void turn.offers.push({ kind: 'menu', label: 'Another consequence…', choices });
  }
  turn.offers.push(
    ...chips(own.filter((each) => !('id' in each)).map(choice)),
    ...menuOf(`Clock +${level}…`, ofKind('clock')),
    ...menuOf(`−${level} trust…`, ofKind('trust')),
    ...menuOf('Junk gear…', ofKind('junk')),
    ...menuOf('Risky consequences…', level > 2 ? at(2) : []),
    ...menuOf(level > 2 ? 'Controlled consequences…' : 'Lesser consequences…', level > 1 ? at(1) : []),
    ...menuOf('Level 4…', level > 2 ? at(4) : []),
  );
}
