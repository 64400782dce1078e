import { refuse } from '../../../core/engine/turn';
import type { Turn } from '../../sheet';
import { explainPastZero, loseHp } from '../condition/wounds';
import { armorOf, blockers } from '../gear/armor';
import { totalDamage, type Term } from './damage';

export interface HitOptions {
  cover?: number;
  ignoresArmor?: boolean;
  nonLethal?: boolean;
  /** Another attacker has already hit this round, so only the worse of the two counts. */
  sameRound?: boolean;
  /** The attacker, if it is one of the GM's foes. Its own hits in a round add up. */
  from?: { round: string; foe: number };
  /** Amends the hit: the id of the helmet or shield destroyed to block it. */
  block?: number;
}

export function takeHit(turn: Turn, base: [string, number], enemy: number, command: HitOptions): void {
  const { sheet } = turn;
  const earlier = command.sameRound ? sheet.worstHit : null;
  const { from } = command;
  const terms: Term[] = [
    ['enemy', enemy],
    ['armor', command.ignoresArmor ? 0 : -armorOf(sheet)],
    ['cover', -(command.cover ?? 0)],
  ];
  const own = (from && earlier?.table?.dealt[from.foe]) ?? 0;
  const { amount, why } = totalDamage(base, [
    ...terms,
    ['already taken this round', own - (earlier?.damage ?? 0)],
  ]);
  const table = from && {
    round: from.round,
    dealt: { ...earlier?.table?.dealt, [from.foe]: own + totalDamage(base, terms).amount },
  };
  if (earlier && table && command.block === undefined) earlier.table = table;
  if (earlier) turn.otherwise = { label: 'Worst hit this round', to: String(earlier.damage + amount) };
  if (amount === 0) return turn.figure('Damage taken', 0, why);

  // One round is one wound, however many hit: a worse hit only deepens a roll that is still owed.
  const { wound } = sheet.owed;
  if (earlier?.causedWound && !wound) {
    earlier.damage += amount;
    return turn.figure('Damage taken', 0, 'this round’s wound is already rolled');
  }
  if (command.block !== undefined) {
    const item =
      blockers(sheet).find(({ id }) => id === command.block) ?? refuse('That item cannot block an attack.');
    item.place = 'spent';
    return turn.figure('Damage taken', 0, `${item.name} destroyed to block ${amount}`);
  }

  for (const { id, name } of blockers(sheet)) {
    turn.offers.unshift({
      kind: 'chip',
      label: `Destroy ${name} to block`,
      command: turn.amended({ block: id }),
    });
  }
  if (earlier?.causedWound && wound) {
    earlier.damage += amount;
    wound.pastZero += amount;
    wound.lethal ||= !command.nonLethal;
    explainPastZero(turn);
    return turn.figure('Further past zero', amount, why);
  }

  turn.figure('Damage taken', amount, why);
  if (sheet.worstHit && !command.sameRound && !from) {
    turn.offer('Same round as the last hit', { sameRound: true });
  }
  sheet.worstHit = {
    damage: (earlier?.damage ?? 0) + amount,
    causedWound: amount >= sheet.hp,
    ...(table && { table }),
  };
  loseHp(turn, amount, !command.nonLethal);
}
