import { isOneOf } from '../../core/dice/tables';
import { signed } from '../../core/sheet/numbers';
import type { PrintedLine, Printout } from '../../core/text/printout';
import { DEFAULT_HOUSE_RULES, HOUSE_RULE_NAMES, HOUSE_RULES } from '../house-rules';
import { skillLabel } from '../moves/career/dossier';
import { OWED_NAMES, owedRolls } from '../moves/condition/owed';
import { powerTerms } from '../moves/condition/powers';
import { STATE_NAMES } from '../moves/condition/wounds';
import { armorOf } from '../moves/gear/armor';
import { PLACE_NAMES, SLOTS, ZONES, type Item, type Zone } from '../moves/gear/item';
import { itemFigures } from '../moves/gear/item-figures';
import { itemsIn, loadOf } from '../moves/gear/slots';
import { MAX_STRESS, maxHp, type Sheet } from '../sheet';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../tables/attributes';
import { EFFECT_RULES } from '../tables/effects';
import { SKILLS } from '../tables/skills';
import { driveText } from './drives';
import { missionDates, missionOutcome } from './record';
import { SKILL_TEXT } from './skills';
import { talentDetail } from './talents';

const MISSIONS_PRINTED = 8;

function itemLine(sheet: Sheet, item: Item): PrintedLine {
  const ammo = item.weapon?.feed === 'ammo' && `ammo ${item.weapon.ammo}/${sheet.houseRules.fullAmmo}`;
  const contents = itemsIn(sheet, item.id).map(({ name }) => name);
  return {
    label: item.name,
    text: [...itemFigures(item), ammo, ...contents, item.size === 0 && 'no slot'].filter(Boolean).join(', '),
  };
}

function zoneLines(sheet: Sheet, zone: Zone): PrintedLine[] {
  const { fatigue, free } = loadOf(sheet)[zone];
  const repeat = (length: number, label: string): PrintedLine[] => Array.from({ length }, () => ({ label }));
  return [
    ...itemsIn(sheet, zone).map((item) => itemLine(sheet, item)),
    ...repeat(fatigue, 'Fatigue'),
    ...repeat(free, ''),
  ];
}

function conditionLines(sheet: Sheet): PrintedLine[] {
  const flags = [
    sheet.state !== 'active' && STATE_NAMES[sheet.state],
    sheet.deprived && 'Deprived',
    sheet.bankedAdvantage && 'Banked advantage',
  ];
  return [
    ...flags.flatMap((label) => (label ? { label } : [])),
    ...owedRolls(sheet).map((roll) => ({ label: OWED_NAMES[roll], text: 'owed' })),
    ...sheet.effects.map((effect) => ({ label: effect, text: EFFECT_RULES[effect].text })),
    ...sheet.powers.map((power) => ({ label: power.name, text: powerTerms(power) })),
    ...sheet.clocks.map(({ name, filled, segments }) => ({
      label: name,
      text: `clock, ${filled} of ${segments}`,
    })),
  ];
}

function driveLines({ drive, mission }: Sheet): PrintedLine[] {
  return [drive, mission?.standIn].flatMap((each) =>
    each ? { label: each.name, text: `${driveText(each.name, drive).question} ${each.answer}` } : [],
  );
}

export function printout(sheet: Sheet): Printout {
  const changedRules = HOUSE_RULES.filter((rule) => sheet.houseRules[rule] !== DEFAULT_HOUSE_RULES[rule]);
  return {
    figures: [
      ...ATTRIBUTES.map((attribute) => ({
        label: ATTRIBUTE_NAMES[attribute],
        value: signed(sheet.attributes[attribute]),
      })),
      { label: 'HP', value: `${sheet.hp}/${maxHp(sheet)}` },
      { label: 'Injuries', value: String(sheet.injuries) },
      { label: 'Armor', value: String(armorOf(sheet)) },
      { label: 'Momentum', value: String(sheet.momentum) },
      { label: 'Stress', value: `${sheet.stress}/${MAX_STRESS}` },
    ],
    sections: [
      {
        title: 'Talents',
        lines: sheet.talents.map((talent) => ({
          label: talent.name + (talent.locked ? ' (locked)' : ''),
          text: talentDetail(talent),
        })),
      },
      {
        title: 'Skills',
        lines: sheet.skills.map((skill) => ({
          label: skillLabel(skill),
          text: isOneOf(SKILLS, skill.name) ? SKILL_TEXT[skill.name] : '',
        })),
      },
      { title: 'Drive', lines: driveLines(sheet) },
      { title: 'Languages', lines: [{ label: '', text: sheet.languages.join(', ') }] },
      { title: 'Conditions', lines: conditionLines(sheet) },
      ...ZONES.map((zone) => ({
        title: `${PLACE_NAMES[zone]} · ${SLOTS[zone]} slots`,
        lines: zoneLines(sheet, zone),
      })),
      {
        title: 'Latest missions',
        lines: sheet.record
          .slice(-MISSIONS_PRINTED)
          .map((past) => ({ label: past.name, text: `${missionDates(past)} · ${missionOutcome(past)}` })),
      },
      {
        title: 'House rules',
        lines: changedRules.map((rule) => ({
          label: HOUSE_RULE_NAMES[rule],
          text: String(sheet.houseRules[rule]),
        })),
      },
    ],
  };
}
