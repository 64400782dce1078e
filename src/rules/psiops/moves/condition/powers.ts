import { plural, signed } from '../../../core/sheet/numbers';
import type { Power, Sheet } from '../../sheet';
import { talentRule, type TalentName, type TalentRule } from '../../tables/talents';

export function powerOf(sheet: Sheet, name: TalentName): Power | undefined {
  return sheet.powers.find((power) => power.name === name);
}

export function endPowers(sheet: Sheet, ends: (power: Power, rule: TalentRule) => boolean): void {
  sheet.powers = sheet.powers.filter((power) => !ends(power, talentRule(power.name)));
}

export function endPower(sheet: Sheet, name: TalentName): void {
  endPowers(sheet, (power) => power.name === name);
}

/** No talent stacks with itself: manifesting again replaces it. */
export function startPower(sheet: Sheet, name: TalentName, terms: Partial<Power>): void {
  endPower(sheet, name);
  sheet.powers.push({ name, bonus: 0, rounds: null, time: null, ...terms });
}

export function breakConcentration(sheet: Sheet): void {
  endPowers(sheet, (_, rule) => rule.concentration === true);
}

export function concentratingOn(sheet: Sheet): TalentName[] {
  return sheet.powers.map(({ name }) => name).filter((name) => talentRule(name).concentration);
}

/** Its bonus and how long it has left, in a few words. */
export function powerTerms({ name, bonus, rounds, time }: Power): string {
  const { lasts, concentration } = talentRule(name);
  const terms = [
    bonus > 0 && signed(bonus),
    name === 'Pyrokinesis' && 'target burning',
    rounds !== null && plural(rounds, 'round'),
    time ?? (lasts === 'battle' && 'this battle'),
    (lasts === 'next roll' || lasts === 'next action roll') && lasts,
    concentration && 'concentrating',
  ];
  return terms.filter(Boolean).join(', ');
}
