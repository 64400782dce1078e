import type { Command } from '../../../core/engine/game';
import { folded } from '../../../core/engine/offers';
import { flag } from '../../../core/gm/figures';
import {
  foeAction,
  keyOf,
  knownAs,
  requireStanding,
  rowAt,
  sendRequest,
  whileThere,
  type Member,
  type TableLine,
} from '../../../core/gm/gm-rules';
import { stateOf, type Foe, type Turn } from '../../../core/gm/sheet';
import type { RollableTable } from '../../../core/rollable/kind';
import { tableNamed } from '../../../core/rollable/names';
import { covers, faultsOf, rangeText, rowsOf, type RollableRow } from '../../../core/rollable/rows';
import { resultsOf, rollTableDice } from '../../../core/rollable/table-dice';
import { listed, plural } from '../../../core/sheet/numbers';
import { AMBUSHING } from '../../tables';
import { effectWords, type Effects } from '../attack-effects';
import { readAttackRow } from './attack-row';
import { figuresOf, isCreature, MODIFIER, outAs, rollNamedPool, rollPool } from './foe-figures';

const AMBUSH_DICE = 2;

interface Attack {
  /** `automatic` is one success with no roll, and `none` is for an attack that only frightens, or only moves. */
  dice: number | 'automatic' | 'none';
  damage: number;
  piercing: boolean;
  effects: Effects;
  mayStrikeSeveral?: boolean;
}

function ownAttack(foe: Foe): Attack {
  const { attack, damage, piercing } = figuresOf(foe);
  return { dice: attack, damage, piercing: piercing > 0, effects: {} };
}

function damageWords({ damage, piercing, effects }: Attack): string[] {
  return [
    effects.harmless ? 'no damage' : `damage ${damage}`,
    ...(piercing ? ['piercing'] : []),
    ...effectWords(effects),
  ];
}

/** A row's attack, and how it was read. Where a row gives only dice or only damage, the other is the foe's own. */
function attackOf(foe: Foe, { text }: RollableRow): Attack & { reading: string } {
  const { dice, damage, piercing, isAutomatic, mayStrikeSeveral, effects, unread } = readAttackRow(text);
  const own = figuresOf(foe);
  const rolls = dice !== undefined || (damage ?? 0) > 0;
  const pool = dice ?? own.attack;
  const attack: Attack = {
    dice: isAutomatic ? 'automatic' : pool,
    damage: damage ?? own.damage,
    piercing,
    effects,
    mayStrikeSeveral,
  };
  const [harm, ...rest] = damageWords(attack);
  const words = rolls
    ? [
        isAutomatic
          ? 'hits with no roll'
          : `${dice === undefined ? 'its own ' : ''}${plural(pool, 'die', 'dice')}`,
        `${damage === undefined ? 'its own ' : ''}${harm}`,
        ...rest,
      ]
    : ['no attack roll', ...effectWords(effects)];
  const doubt = unread.length > 0 ? ` Not read, and yours to apply: ${listed(unread, 12)}.` : '';
  return { ...attack, ...(!rolls && { dice: 'none' }), reading: `Read as: ${words.join(', ')}.${doubt}` };
}

function linesOf(foe: Foe, table: RollableTable | undefined): TableLine[] {
  if (!table) {
    const lack = foe.table ? `${foe.table} is not in your book` : 'It has no table of attacks';
    return [{ text: `${lack}, so it uses its own dice and damage.` }];
  }
  const rows = rowsOf(table).map((row, index) => ({
    text: `${rangeText(row.from, row.to)}. ${row.text}`,
    detail: attackOf(foe, row).reading,
    choice: index + 1,
  }));
  return [{ text: [`It rolls ${table.dice} on ${table.name}.`, ...faultsOf(table)].join(' ') }, ...rows];
}

/** Gives the number of a row, from 1, or 0 for a gap. The same attack twice running is rolled again, if the table has another. */
function rollRow(turn: Turn, foe: Foe, table: RollableTable): number {
  const rows = rowsOf(table);
  const numberAt = (result: number): number => rows.findIndex((row) => covers(table.dice, row, result)) + 1;
  const last = stateOf(foe, 'lastAttack');
  const hasOther = resultsOf(table.dice).some((result) => ![0, last].includes(numberAt(result)));
  for (let again = false; ; again = true) {
    const { result, dice } = rollTableDice(turn, table.dice, {
      id: 'table',
      label: again ? 'Which attack, again' : 'Which attack',
      again,
    });
    const isRepeat = hasOther && last > 0 && numberAt(result) === last;
    const why = isRepeat && { why: 'the same as last time, so rolled again' };
    turn.events.push({ type: 'figure', label: table.dice, value: String(result), dice, ...why });
    if (!isRepeat) return numberAt(result);
  }
}

/** A row's words are notes, which stay on the GM's screen, since they may name the creature. */
function tableAttack(turn: Turn, foe: Foe, table: RollableTable, choice: number | undefined): Attack {
  const number = choice ?? rollRow(turn, foe, table);
  foe.state.lastAttack = number;
  if (number === 0) {
    turn.note('The table has no row for that, so it uses its own dice and damage.');
    return ownAttack(foe);
  }
  const row = rowAt(rowsOf(table), number - 1);
  const attack = attackOf(foe, row);
  turn.note(row.text || 'The row is empty.');
  turn.note(attack.reading);
  return attack;
}

/** Sends the stress and panic of an attack that has hit nobody. With no roll to hit, nothing hangs on one. */
function frighten(turn: Turn, foe: Foe, to: readonly Member[], { dice, effects }: Attack): void {
  const isMiss = dice !== 'none';
  const stress = isMiss && effects.stressIfHit ? undefined : effects.stress;
  const panic = isMiss && effects.panicIfHit ? undefined : effects.panic;
  if (!stress && !panic) return;
  const label = `${knownAs(foe)} ${isMiss ? 'misses' : 'menaces you'}: ${effectWords({ stress, panic }).join(', ')}`;
  sendRequest(turn, to, {
    kind: 'terror',
    label,
    ...(stress && { stress }),
    ...(panic && { panic }),
    ...whileThere(turn.sheet, foe),
  });
}

/** Those whom the GM has added to an attack that strikes several, once its row is known. It offers the rest of the squad. */
function furtherTargets(turn: Turn, foe: Foe, to: readonly Member[], squad: readonly Member[]): Member[] {
  const { further = [] }: Command & { further?: { foe: number; at: Member }[] } = turn.command;
  const taken = further.flatMap((each) => (each.foe === foe.id ? each.at : []));
  const struck = [...to, ...taken].map(keyOf);
  const rest = squad.filter((member) => !struck.includes(keyOf(member)));
  const choices = [...(rest.length > 1 ? [rest] : []), ...rest.map((member) => [member])].map((members) => ({
    label: `${foe.name}: also at ${members.length > 1 ? 'all the rest' : members[0]?.name}`,
    command: turn.amended({ further: [...further, ...members.map((at) => ({ foe: foe.id, at }))] }),
  }));
  turn.offers.push(...folded(`${foe.name}: also at…`, choices));
  return taken;
}

/** Rolls an attack against one target, and sends it. */
function strike(
  turn: Turn,
  foe: Foe,
  to: readonly Member[],
  attack: Attack,
  roll: (dice: number) => number,
): void {
  const { dice, damage, piercing, effects } = attack;
  const successes = typeof dice === 'number' ? roll(dice) : Number(dice === 'automatic');
  if (successes === 0) return frighten(turn, foe, to, attack);
  const words = [plural(successes, 'success', 'successes'), ...damageWords(attack)];
  sendRequest(turn, to, {
    kind: 'attack',
    label: `${knownAs(foe)} hits with ${words.join(', ')}`,
    successes,
    base: damage,
    piercing,
    ...effects,
    ...whileThere(turn.sheet, foe),
  });
}

export const foeAttack = foeAction({
  label: 'Attack…',
  targets: 'one',
  inputs: { modifier: MODIFIER, ambush: flag('Ambush or helpless target +2') },
  usual: (foe) => ({ ambush: stateOf(foe, AMBUSHING) }),
  rollsOn: (foe) =>
    isCreature(foe)
      ? {
          find: (tables) => (foe.table ? tableNamed(tables, foe.table) : undefined),
          lines: (table) => linesOf(foe, table),
        }
      : undefined,
  play(turn, { to, squad = [], values, table, choice }, foe) {
    requireStanding({ outAs }, foe);
    turn.title = `${foe.name} attacks`;
    delete foe.state[AMBUSHING];
    const attack = table && isCreature(foe) ? tableAttack(turn, foe, table, choice) : ownAttack(foe);
    const bonus = values.modifier + values.ambush * AMBUSH_DICE;
    if (values.ambush > 0) attack.effects = { ...attack.effects, noDefence: true, noDodge: true };
    strike(turn, foe, to, attack, (dice) => rollPool(turn, 'Attack', dice + bonus));
    if (!attack.mayStrikeSeveral) return;
    for (const at of furtherTargets(turn, foe, to, squad))
      strike(turn, foe, [at], attack, (dice) => rollNamedPool(turn, `Attack at ${at.name}`, dice + bonus));
  },
});
