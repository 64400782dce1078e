import * as v from 'valibot';
import { whole } from '../../core/sheet/fields';

export const MOST_STRESS = 9;

const flag = v.optional(v.boolean());

/** What a foe's attack does besides its damage, as it travels from the GM's screen to a sheet. */
export const effectFields = {
  /** The attack holds or drags, and does no damage however many successes it has. */
  harmless: flag,
  ignoresArmor: flag,
  noDefence: flag,
  noDodge: flag,
  /** What any damage from the attack does. */
  outright: v.optional(v.picklist(['breaks', 'kills'])),
  stress: v.optional(whole({ min: 1, max: MOST_STRESS })),
  stressIfHit: flag,
  panic: flag,
  panicIfHit: flag,
};

export type Effects = v.InferOutput<v.ObjectSchema<typeof effectFields, undefined>>;

const onHit = (isOnHit: boolean | undefined): string => (isOnHit ? ' on a hit' : '');

export function effectWords(effects: Effects): string[] {
  const { ignoresArmor, noDefence, noDodge, outright, stress, stressIfHit, panic, panicIfHit } = effects;
  return [
    ignoresArmor && 'ignores armor',
    noDefence && 'no defending',
    noDodge && 'no dodging',
    outright && `any damage ${outright}`,
    stress && `stress +${stress}${onHit(stressIfHit)}`,
    panic && `panic${onHit(panicIfHit)}`,
  ].flatMap((words) => words || []);
}
