import * as v from 'valibot';
import { count, shortText, whole } from '../../core/sheet/fields';
import { labelledRule, trayRule } from '../../core/table/gm-requests';
import { requestRule, type RequestRule } from '../../core/table/rules';
import { refuse } from '../../core/engine/turn';
import { SUCCESSES } from '../../year-zero/requests';
import { MOST_DEVIATION, POWERS } from '../combat/blast';
import { HOLDS_AND_SHOVES } from '../combat/close';
import { beginGrapple, endGrapple } from '../combat/grappling';
import { setCondition } from '../moves/state';
import { LIMITS, type Sheet, type Turn } from '../sheet';
import { LETTERS, LOCATIONS } from '../tables';

// How a character's sheet answers what foes, and teammates' explosives, do to it.

const figure = whole(LIMITS.figure);
const power = whole(POWERS);
const flag = v.optional(v.boolean());
const by = v.object({ id: count, name: v.optional(shortText) });

export const combatRequests: Record<string, RequestRule<Sheet>> = {
  hit: trayRule(
    {
      base: figure,
      extra: figure,
      crit: figure,
      armorModifier: whole({ min: -9, max: 9 }),
      gunfire: v.boolean(),
      location: v.optional(v.picklist(LOCATIONS)),
      fells: flag,
      unblockable: flag,
    },
    ({ base, extra, crit, armorModifier, gunfire, location, fells, unblockable }) => ({
      type: 'hit',
      base,
      extra,
      crit,
      armorModifier,
      gunfire,
      ...(location && { location }),
      ...(fells && { fells }),
      ...(unblockable && { unblockable }),
    }),
  ),
  'under fire': trayRule({}, () => ({ type: 'coolness' })),
  blast: trayRule({ power, hexes: whole({ min: 0, max: MOST_DEVIATION }) }, (terms) => ({
    type: 'blast',
    power: terms.power,
    hexes: terms.hexes,
  })),
  'caught in a blast': requestRule(
    // A push that moves the blast changes `where`, which withdraws the request or tells whoever has taken it.
    { power, where: shortText },
    {
      reach: 'several',
      offer: (terms) => `Blast ${LETTERS[terms.power]} for teammates in its reach`,
      says: (terms) => `sets off blast ${LETTERS[terms.power]}, ${terms.where}`,
      opens: (terms) => ({ type: 'blast', power: terms.power }),
      apply: () => refuse('That is answered in its tray.'),
    },
  ),
  struggle: trayRule(
    {
      ...SUCCESSES,
      name: v.picklist(HOLDS_AND_SHOVES),
      strength: v.optional(whole(LIMITS.attribute)),
      wasProne: flag,
      by,
    },
    ({ name, successes, strength, wasProne, by: foe }) => ({
      type: 'withstand',
      name,
      successes,
      strength,
      wasProne,
      foe,
    }),
  ),
  'keep hold': trayRule({ ...SUCCESSES, by }, ({ successes, by: foe }) => ({
    type: 'keepHold',
    successes,
    foe,
  })),
  'grapple holds': labelledRule(
    { by },
    { apply: ({ sheet }: Turn, terms) => beginGrapple(sheet, 'Grappling', terms.by) },
  ),
  'grapple ends': labelledRule(
    { stands: flag, opponent: v.optional(count) },
    {
      apply({ sheet }: Turn, { stands, opponent }) {
        if (opponent && sheet.grappleWith && sheet.grappleWith.id !== opponent)
          refuse('You are in another grapple now.');
        endGrapple(sheet);
        if (stands) setCondition(sheet, 'Prone', false);
      },
    },
  ),
};
