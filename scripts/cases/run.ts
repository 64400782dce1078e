import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { diceNotation, type Dice } from '../../src/rules/core/dice/dice';
import type { Outcome, Played } from '../../src/rules/core/engine/game';
import { problemIn } from '../../src/rules/core/sheet/fields';
import { psiops } from '../../src/rules/psiops/game';
import type { Means } from '../../src/rules/psiops/moves/gear/weapons';
import type { Sheet } from '../../src/rules/psiops/sheet';
import { caseSchema, FACTS, type Step } from './format';
import { commandsFor, factsAfter, operativeFrom } from './translate';

function playStep(before: Sheet, means: Means, step: Step): { sheet: Sheet; mismatches: string[] } {
  const unused = [...step.dice];
  const rerolled = 'reroll' in step ? step.reroll?.[1] : undefined;
  const dice: Dice = ({ id, count }) => {
    if (id === 'reroll' && rerolled !== undefined) return [rerolled];
    return unused.length >= count ? unused.splice(0, count) : null;
  };

  let played: Played<Sheet> | null = null;
  let refusal = '';
  for (const command of commandsFor(step, before, means)) {
    const outcome: Outcome<Sheet> = psiops.play(played?.sheet ?? before, command, dice);
    if (outcome.kind === 'needs-dice')
      throw new Error(`too few dice: ${outcome.request.label} needs ${diceNotation(outcome.request)}`);
    played = outcome.kind === 'played' ? outcome : null;
    if (outcome.kind === 'played') continue;
    refusal = ` (refused: ${outcome.reason})`;
    break;
  }

  const sheet = played?.sheet ?? before;
  const facts = factsAfter(sheet, means, played);
  const mismatches = FACTS.filter(
    (fact) => fact in step.then && !isDeepStrictEqual(facts[fact], step.then[fact]),
  ).map((fact) => `${fact} is ${JSON.stringify(facts[fact])}, expected ${JSON.stringify(step.then[fact])}`);
  if (played && unused.length > 0) mismatches.push(`dice left over: ${unused.join(', ')}`);
  if (!played && step.dice.length > 0 && step.then.refused !== true)
    mismatches.push('its dice were not played');
  return { sheet, mismatches: mismatches.map((mismatch) => mismatch + refusal) };
}

/** Plays one case through the rules, and gives its mismatches: none if it passes. */
export function runCase(data: unknown): string[] {
  const parsed = v.safeParse(caseSchema, data);
  if (!parsed.success) return [`not a case: ${problemIn(caseSchema, data)}`];

  const mismatches: string[] = [];
  let where = 'given';
  try {
    const operative = operativeFrom(parsed.output.given);
    let { sheet } = operative;
    for (const [index, step] of parsed.output.steps.entries()) {
      where = `step ${index + 1} (${step.do})`;
      const result = playStep(sheet, operative.means, step);
      sheet = result.sheet;
      mismatches.push(...result.mismatches.map((mismatch) => `${where}: ${mismatch}`));
    }
  } catch (error) {
    mismatches.push(`${where}: ${error instanceof Error ? error.message : String(error)}`);
  }
  return mismatches;
}
