import type { Played } from '../../src/rules/core/engine/game';
import { problemIn } from '../../src/rules/core/sheet/fields';
import type { Command } from '../../src/rules/psiops/game';
import { blankSheet } from '../../src/rules/psiops/moves/career/creation';
import { newMission } from '../../src/rules/psiops/moves/career/service-record';
import { owedRoll } from '../../src/rules/psiops/moves/condition/owed';
import { armorOf } from '../../src/rules/psiops/moves/gear/armor';
import { newItem, stow } from '../../src/rules/psiops/moves/gear/inventory';
import { armamentOf, usualRange, type Means } from '../../src/rules/psiops/moves/gear/weapons';
import { maxHp, sheetSchema, type Sheet } from '../../src/rules/psiops/sheet';
import { ATTRIBUTES } from '../../src/rules/psiops/tables/attributes';
import { EFFECTS } from '../../src/rules/psiops/tables/effects';
import { CATALOGUE } from '../../src/rules/psiops/tables/equipment';
import { TALENTS } from '../../src/rules/psiops/tables/talents';
import type { Fact, Given, Step } from './format';

// Words into commands, and results back into words. No rule lives here.

const TODAY = '2000-01-01';
const SKILL = 'Athletics';

function named<Name extends string>(table: readonly Name[], word: string): Name {
  const name = table.find((row) => row.toLowerCase() === word.toLowerCase());
  if (!name) throw new Error(`"${word}" is not a name in PSIOPS`);
  return name;
}

function arm(sheet: Sheet, { weapon = 'handgun', ammo }: Given): Means {
  if (weapon === 'unarmed') return weapon;
  const kind = named(CATALOGUE, weapon);
  const item = sheet.items.find((held) => held.kind === kind) ?? newItem(sheet, kind);
  if (item.place === 'dropped') stow(sheet, item);
  if (item.weapon && ammo !== undefined) item.weapon.ammo = ammo;
  return item.id;
}

export function operativeFrom(given: Given): { sheet: Sheet; means: Means } {
  const sheet = blankSheet();
  sheet.creation = null;
  sheet.mission = newMission(sheet, '', TODAY);
  for (const attribute of ATTRIBUTES) sheet.attributes[attribute] = given[attribute] ?? 0;
  for (const key of ['baseHp', 'injuries', 'momentum', 'stress'] as const)
    sheet[key] = given[key] ?? sheet[key];
  sheet.hp = given.hp ?? maxHp(sheet);
  sheet.deprived = given.deprived ?? false;
  sheet.effects = (given.effects ?? []).map((word) => named(EFFECTS, word));
  sheet.talents = (given.talents ?? []).map((word) => ({
    name: named(TALENTS, word),
    note: '',
    improved: 0,
    locked: false,
  }));
  sheet.skills = [{ name: SKILL, field: '' }];
  const means = arm(sheet, given);

  const problem = problemIn(sheetSchema, sheet);
  if (problem) throw new Error(`given is not a possible operative: ${problem}`);
  return { sheet, means };
}

const OWED_COMMANDS = { wound: 'woundRoll', conscious: 'stayConscious', stress: 'stressCheck' } as const;

export function commandsFor(step: Step, sheet: Sheet, means: Means): Command[] {
  const skilled = (reroll?: [number, number]): { skill: string | undefined; reroll: number | undefined } => ({
    skill: reroll && SKILL,
    reroll: reroll?.[0],
  });
  switch (step.do) {
    case 'action':
      return [{ ...step, ...skilled(step.reroll), type: 'action' }];
    case 'attack':
      return [
        {
          ...step,
          ...skilled(step.reroll),
          type: 'attack',
          means,
          range: step.range ?? usualRange(armamentOf(sheet, means)),
        },
      ];
    case 'defend':
      return [{ ...step, ...skilled(step.reroll), type: 'defend' }];
    case 'talent':
      return [{ ...step, type: 'manifest', talent: named(TALENTS, step.talent) }];
    case 'initiative':
      return [{ type: 'initiative' }];
    case 'determination':
      return [{ type: 'determination', attribute: step.attribute }];
    case 'stress':
      return [{ type: 'gainStress', amount: step.amount }];
    case 'calm':
      return [{ type: 'spend', on: 'calm' }];
    case 'resolve': {
      // With nothing owed, any of these is refused.
      const owed = owedRoll(sheet);
      return [{ type: OWED_COMMANDS[owed && owed !== 'insertion' ? owed : 'wound'] }];
    }
    case 'rendezvous':
      return [{ type: 'rendezvous', choice: step.choice }];
    case 'endMission':
      return [
        { type: 'endMission', today: TODAY },
        { type: 'startMission', name: '', today: TODAY },
      ];
  }
}

/** `played` is null for a step that was refused. */
export function factsAfter(sheet: Sheet, means: Means, played: Played<Sheet> | null): Record<Fact, unknown> {
  const events = played?.events ?? [];
  const roll = events.find((event) => event.type === 'roll');
  const dealt = events.filter((event) => event.type === 'figure').find(({ id }) => id === 'dealt');
  const weapon = sheet.items.find(({ id }) => id === means)?.weapon;
  const words = (names: string[]): string[] =>
    [...new Set(names.map((name) => name.toLowerCase()))].toSorted();
  return {
    total: roll?.total ?? null,
    tier: roll?.grade ?? null,
    dealt: Number(dealt?.value ?? 0),
    hp: sheet.hp,
    maxHp: maxHp(sheet),
    injuries: sheet.injuries,
    armor: armorOf(sheet),
    momentum: sheet.momentum,
    stress: sheet.stress,
    ammo: weapon?.feed === 'ammo' ? weapon.ammo : null,
    effects: words(sheet.effects),
    locked: words(sheet.talents.filter(({ locked }) => locked).map(({ name }) => name)),
    banked: sheet.bankedAdvantage,
    state: sheet.state,
    owes: owedRoll(sheet),
    refused: played === null,
  };
}
