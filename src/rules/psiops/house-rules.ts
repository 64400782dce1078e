import * as v from 'valibot';

/** Each setting's first choice is PSIOPS 0.5; the second is from the author's later drafts. */
export const houseRulesSchema = v.object({
  momentumEarned: v.picklist(['1/2/3', '0/1/2']),
  momentumCosts: v.picklist(['1/2/3/4', '1/2/4/6']),
  skillGives: v.picklist(['re-roll', '+1']),
  fullAmmo: v.picklist([6, 5]),
  ammoSpentOn: v.picklist([9, 6]),
  supplies: v.picklist([2, 3]),
  hpAdvanceDie: v.picklist([6, 3]),
  startingAttributes: v.picklist(['rolled', 'assigned']),
});
export type HouseRules = v.InferOutput<typeof houseRulesSchema>;

export const HOUSE_RULES = v.keyof(houseRulesSchema).options;

export const DEFAULT_HOUSE_RULES: HouseRules = {
  momentumEarned: '1/2/3',
  momentumCosts: '1/2/3/4',
  skillGives: 're-roll',
  fullAmmo: 6,
  ammoSpentOn: 9,
  supplies: 2,
  hpAdvanceDie: 6,
  startingAttributes: 'rolled',
};

export const HOUSE_RULE_NAMES: Record<keyof HouseRules, string> = {
  momentumEarned: 'Momentum earned',
  momentumCosts: 'Momentum costs',
  skillGives: 'A skill gives',
  fullAmmo: 'Full ammo',
  ammoSpentOn: 'Ammo is spent up to',
  supplies: 'Starting supplies',
  hpAdvanceDie: 'HP advance die',
  startingAttributes: 'Starting attributes',
};

export const MOMENTUM_EARNED = {
  '1/2/3': { failure: 0, partial: 1, success: 2, critical: 3 },
  '0/1/2': { failure: 0, partial: 0, success: 1, critical: 2 },
} as const;

export const MOMENTUM_COSTS = {
  '1/2/3/4': { assist: 1, push: 2, determination: 3, flashback: 4, calm: 1 },
  '1/2/4/6': { assist: 1, push: 2, determination: 4, flashback: 6, calm: 1 },
} as const;
