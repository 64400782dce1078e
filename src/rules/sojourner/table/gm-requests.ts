import * as v from 'valibot';
import { count, shortText, whole } from '../../core/sheet/fields';
import type { Brief } from '../../core/table/board';
import { trayRule } from '../../core/table/gm-requests';
import { amountUpTo, type RequestRule, type Rounds } from '../../core/table/rules';
import { fightMoves, finishRound, startFight } from '../moves/fight';
import { blockOf } from '../moves/items';
import { owed } from '../moves/owed';
import type { Sheet } from '../sheet';
import { DICE, FOE_ATTACKS, HARMS, SKILLS } from '../tables';

// How a character's sheet answers the GM's requests, and what it tells the GM of itself.

const DIE = v.picklist(DICE);

type Attack = (typeof FOE_ATTACKS)[number];
const REACTIONS: Partial<Record<Attack, string>> = { Control: 'Focus', Toxin: 'Resist' };

/** The Defend options that each kind of attack settles, by id, so that the tray need not ask the player. */
const KNOWN: Partial<Record<Attack, string[]>> = {
  Harm: ['It was Harm or Shoot'],
  Shoot: ['It was Harm or Shoot'],
  Vex: ['It was Vex', 'It was Vex: 1 Stress'],
  Jab: ['It was Jab'],
};

export const gmRequests: Record<string, RequestRule<Sheet>> = {
  roll: trayRule({ skill: v.picklist(SKILLS), die: DIE }, ({ skill, die }) => ({
    type: 'use',
    ability: 'Skill roll',
    skill,
    against: { die },
  })),
  initiative: trayRule({ size: whole({ min: 1, max: 60 }) }, ({ size }) => ({
    type: 'use',
    ability: 'Initiative',
    amount: size,
    isCalled: true,
  })),
  attack: trayRule(
    {
      how: v.picklist(FOE_ATTACKS),
      die: v.optional(DIE),
      edge: v.optional(whole({ min: -20, max: 20 })),
      attacker: v.optional(v.object({ id: count, name: v.optional(shortText) })),
    },
    ({ how, die, edge, attacker }) => ({
      type: 'use',
      ability: REACTIONS[how] ?? 'Dodge',
      against: die ? { die, ...(edge && { edge }) } : null,
      choices: KNOWN[how],
      ...(how === 'Shoot' ? { isRanged: true } : attacker && { attacker }),
    }),
  ),
  harm: trayRule({ harm: v.picklist(HARMS), ...amountUpTo(20) }, ({ harm, amount }) => ({
    type: 'harm',
    harm,
    amount,
    source: 'other',
  })),
};

export const rounds: Rounds<Sheet> = {
  current: ({ fight }) => fight?.round ?? null,
  set({ sheet }, round) {
    if (sheet.dead) return;
    if (!sheet.fight) startFight(sheet);
    if (sheet.fight) sheet.fight.round = round;
  },
  pass(turn) {
    const { fight, dead } = turn.sheet;
    if (fight && !dead) finishRound(turn, fight);
  },
  end(turn) {
    if (turn.sheet.dead) turn.sheet.fight = null;
    else if (turn.sheet.fight) fightMoves.endFight(turn);
  },
};

export function brief(sheet: Sheet): Brief {
  const blocks = (['Damage', 'Stress'] as const).flatMap((harm) =>
    blockOf(sheet, harm) ? `${blockOf(sheet, harm)} ${harm}` : [],
  );
  return {
    armor: blocks.length > 0 ? `Blocks ${blocks.join(' and ')}` : 'Blocks nothing',
    toRoll: owed.pending(sheet).map(owed.nameOf),
    ...(sheet.fight && sheet.fight.phase !== 'before' && { actedIn: sheet.fight.round }),
  };
}
