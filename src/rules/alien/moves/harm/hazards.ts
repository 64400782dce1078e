import type { ShownDie } from '../../../core/engine/events';
import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { addEntry } from '../../../core/sheet/entries';
import { plural } from '../../../core/sheet/numbers';
import { requireAlive } from '../../../year-zero/life';
import { countFaces, rollInto } from '../../../year-zero/pool';
import { armorOf, gearInUse, isBrokenBy, LIMITS, playsAsAndroid, type Sheet, type Turn } from '../../sheet';
import type { Hazard } from '../../tables';
import { deathRoll, loseHealth, suffer } from './harm';
import { requireNothingOwed, settle } from '../owed';
import { requireAbleToAct, skillRoll, type RollOptions } from '../skill-roll';
import { gainStress } from '../stress';

/** What an owed acid roll is about, when so much time has passed that the acid burns itself out. */
export const TO_THE_END = 'until it is spent';

function breakBy(sheet: Sheet, hazard: Hazard): void {
  if (!isBrokenBy(sheet, hazard)) (sheet.brokenBy ??= []).push({ hazard, survived: 0 });
}

/** Want of air, water, food or sleep, or heat and cold. */
function hardship(turn: Turn, command: RollOptions & { sleep?: boolean }): void {
  const { sheet } = turn;
  turn.title = 'Hardship';
  requireNothingOwed(sheet);
  if (playsAsAndroid(sheet)) turn.forbid('Hardship does not touch an android.');
  if (isBrokenBy(sheet, 'hardship') && !command.sleep) {
    sheet.owed.push({ what: 'death', about: 'hardship' });
    return deathRoll(turn, command);
  }
  if (skillRoll(turn, { rating: 'Survival' }, command) > 0) return turn.note('You bear it for now.');
  gainStress(turn, 1, 'hardship');
  if (!sheet.fatigued) return void (sheet.fatigued = true);
  if (!loseHealth(turn, 1)) return;
  breakBy(sheet, command.sleep ? 'lack of sleep' : 'hardship');
  if (command.sleep) return turn.note('You pass out for a shift.');
  turn.note(
    'You stay down until the cause is removed. Until then, Hardship is a death roll at each interval.',
  );
  sheet.owed.push({ what: 'death', about: 'hardship' });
}

function sixesAmong(turn: Turn, label: string, length: number, most: number = LIMITS.radiation.max): number {
  if (length < 1 || length > most) refuse(`${label} takes 1 to ${most} dice.`);
  const dice = Array.from({ length }, (): ShownDie => ({ sides: 6, face: 0 }));
  rollInto(turn, dice, { id: 'damage', label, readAs: 'sixes' });
  const sixes = countFaces(dice, 6);
  const shown = dice.map((each): ShownDie => (each.face === 6 ? { ...each, counts: 'bad' } : each));
  turn.events.push({
    type: 'roll',
    dice: shown,
    modifiers: [],
    bonus: 0,
    total: null,
    verdict: `${sixes} damage`,
    grade: sixes ? 'failure' : 'success',
  });
  return sixes;
}

/** Gives the damage that is left after armor. */
function pastArmor(turn: Turn, damage: number): number {
  const stopped = Math.min(damage, armorOf(turn.sheet));
  if (stopped) turn.figure('Stopped by armor', stopped);
  return damage - stopped;
}

/** Lowers the armor of the suit that counts. Spare suits of its stack are left whole. */
function corrode({ sheet }: Turn, points: number): void {
  const suit = gearInUse(sheet).find(({ armor, quantity }) => armor > 0 && quantity > 0);
  if (!suit) return;
  if (suit.quantity > 1) addEntry(sheet.gear, { ...suit, quantity: suit.quantity - 1, worn: false });
  suit.quantity = 1;
  suit.armor = Math.max(0, suit.armor - points);
}

/** Applies a roll of acid. One that does any damage, even to armor alone, is rolled again next round with half the dice. */
export function burnWithAcid(turn: Turn, dice: number, sixes: number): void {
  if (sixes === 0) return turn.note('The acid does no harm.');
  const { sheet } = turn;
  const damage = pastArmor(turn, sixes);
  corrode(turn, sixes);
  sheet.acid = Math.max(sheet.acid ?? 0, Math.ceil(dice / 2));
  suffer(turn, damage);
  if (!sheet.dead) turn.note(`The acid burns on, with ${plural(sheet.acid, 'die', 'dice')} next round.`);
}

export const hazardMoves = {
  hardship,
  fall(turn, command: RollOptions & { metres: number; jump?: boolean }) {
    requireAlive(turn.sheet);
    turn.title = command.jump ? 'Jump down' : 'Fall';
    if (command.metres < 1) refuse('A fall is 1 metre or more.');
    if (command.jump) requireAbleToAct(turn);
    const saved = command.jump ? skillRoll(turn, { rating: 'Mobility' }, command) : 0;
    const amount = Math.max(0, Math.floor(command.metres / 2) - saved);
    turn.figure('Damage taken', amount, `half of ${command.metres} m${saved ? `, Mobility −${saved}` : ''}`);
    suffer(turn, amount);
  },
  fire(turn, { intensity }: { intensity: number }) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'Fire';
    const damage = pastArmor(turn, sixesAmong(turn, turn.title, intensity));
    if (suffer(turn, damage) && !playsAsAndroid(sheet)) {
      breakBy(sheet, 'fire');
      turn.note('Broken by fire, you make a death roll every round.');
    }
    if (damage > 0 && !sheet.dead)
      turn.note(
        'You are on fire. Roll again each round until it does no damage, or put it out with Mobility.',
      );
  },
  irradiate(turn) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'Radiation';
    sheet.radiation += 1;
    if (suffer(turn, sixesAmong(turn, turn.title, sheet.radiation)) && !playsAsAndroid(sheet))
      breakBy(sheet, 'radiation');
    if (sheet.dead || !isBrokenBy(sheet, 'radiation')) return;
    turn.note('Broken by radiation, you make a death roll now and with each further rad.');
    sheet.owed.push({ what: 'death', about: 'radiation' });
  },
  /** With `dice`, a new splash. Without, the roll of acid that is still burning. */
  acid(turn, { dice }: { dice?: number }) {
    const { sheet } = turn;
    requireAlive(sheet);
    turn.title = 'Acid';
    const due = dice === undefined ? settle(sheet, 'acid') : null;
    const rolled = dice ?? sheet.acid ?? 0;
    if (due) delete sheet.acid;
    burnWithAcid(turn, rolled, sixesAmong(turn, turn.title, rolled, LIMITS.acid.max));
    if (due?.about === TO_THE_END) sheet.owed.push(due);
  },
  /** The table says that a hazard acts on the character no longer. */
  endHazard(turn, { hazard }: { hazard: Hazard | 'acid' }) {
    const { sheet } = turn;
    turn.title = `No more ${hazard}`;
    if (hazard === 'acid' ? !sheet.acid : !isBrokenBy(sheet, hazard)) refuse('That is over already.');
    if (hazard === 'acid') delete sheet.acid;
    sheet.brokenBy &&= sheet.brokenBy.filter((each) => each.hazard !== hazard);
  },
} satisfies Moves<Sheet>;
