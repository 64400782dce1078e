import { clamp } from '../core/sheet/numbers';
import type { Privacy } from '../core/sheet/privacy';
import { attributeCap, attributePoints, pointsIn } from './moves/creation';
import { healthOf, LIMITS, maxHealth, resolveOf, type Sheet } from './sheet';
import { ATTRIBUTES } from './tables';

const BEST_HUMAN_ATTRIBUTE = 5;

/** Teammates' cards show Health and Resolve, so a sheet with other attributes has to come to the same. */
function withRatings(sheet: Sheet, ratings: Sheet['ratings']): Sheet {
  const plain = { ...sheet, ratings, healthBonus: 0, resolveBonus: 0 };
  const bonus = (read: (sheet: Sheet) => number): number =>
    clamp(read(sheet) - read(plain), LIMITS.bonus.min, LIMITS.bonus.max);
  const rated = { ...plain, healthBonus: bonus(maxHealth), resolveBonus: bonus(resolveOf) };
  return { ...rated, damage: Math.max(0, maxHealth(rated) - healthOf(sheet)) };
}

/** An android's attributes would give it away, so they come down to what a human can have. */
function asHuman(sheet: Sheet): Sheet {
  const human = { ...sheet, android: false, ratings: { ...sheet.ratings } };
  const { ratings } = human;
  const isTooGood = (): boolean =>
    pointsIn(human, ATTRIBUTES) > attributePoints(human) ||
    ATTRIBUTES.some((attribute) => ratings[attribute] > BEST_HUMAN_ATTRIBUTE);
  if (!sheet.android || !isTooGood()) return human;

  const excess = (attribute: (typeof ATTRIBUTES)[number]): number =>
    ratings[attribute] - attributeCap(human, attribute);
  while (isTooGood() || ATTRIBUTES.some((attribute) => excess(attribute) > 0))
    ratings[ATTRIBUTES.reduce((most, each) => (excess(each) > excess(most) ? each : most))] -= 1;
  return withRatings({ ...sheet, android: false }, ratings);
}

/** Gives a sheet that passes as human the points that `android` gave up to do so. */
function asAndroid(human: Sheet, android: Sheet): Sheet {
  const lowered = asHuman(android).ratings;
  const ratings = { ...human.ratings };
  for (const attribute of ATTRIBUTES) {
    const points = android.ratings[attribute] - lowered[attribute];
    ratings[attribute] = Math.min(LIMITS.attribute.max, ratings[attribute] + points);
  }
  return withRatings({ ...human, android: true }, ratings);
}

export const privacy: Privacy<Sheet> = {
  names: ['agenda', 'whether human or android'],
  replace(sheet, from) {
    const human = { ...asHuman(sheet), profile: { ...sheet.profile, Agenda: from.profile.Agenda } };
    return from.android ? asAndroid(human, from) : human;
  },
};
