import { isOneOf } from '../../core/dice/tables';
import { GRADES } from '../../core/engine/events';
import { plural, signed } from '../../core/sheet/numbers';
import {
  clockSection,
  factLines,
  flagLines,
  line,
  owedSection,
  printedFigures,
  type Fact,
  type PrintedLine,
  type Printout,
} from '../../core/text/printout';
import { DEFAULT_HOUSE_RULES, HOUSE_RULE_NAMES, HOUSE_RULES } from '../house-rules';
import { skillLabel } from '../moves/career/dossier';
import { OWED_NAMES, OWED_ROLLS, owedRolls } from '../moves/condition/owed';
import { powerTerms } from '../moves/condition/powers';
import { STATE_NAMES } from '../moves/condition/wounds';
import { armorOf } from '../moves/gear/armor';
import { GRADE_NAMES } from '../moves/rolls/two-dice';
import { MAX_STRESS, maxHp, type Mission, type PastMission, type Sheet, type Talent } from '../sheet';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '../tables/attributes';
import { EFFECT_RULES } from '../tables/effects';
import { SKILLS } from '../tables/skills';
import { driveText } from './drives';
import { itemSections } from './printout-items';
import { standingRecord } from '../moves/career/advances';
import { missionDates, missionOutcome, rollCount, type Tally } from './record';
import { SKILL_TEXT } from './skills';
import { talentDetail } from './talents';

function talentLine(talent: Talent): PrintedLine {
  return line(
    talent.name + (talent.locked ? ' (locked)' : ''),
    talentDetail(talent),
    talent.improved > 1 && `improved ${talent.improved} times`,
  );
}

function driveLines({ drive, mission }: Sheet): PrintedLine[] {
  return [drive, mission?.standIn].flatMap((each) => {
    if (!each) return [];
    const label = each === drive ? each.name : `${each.name} (this mission)`;
    return line(label, driveText(each.name, drive).question, each.answer);
  });
}

function conditionLines(sheet: Sheet): PrintedLine[] {
  const { armorAdjustment, battle, creation, worstHit } = sheet;
  const adjusted = armorAdjustment.amount !== 0 || armorAdjustment.label !== '';
  return [
    ...flagLines(
      sheet.state !== 'active' && STATE_NAMES[sheet.state],
      sheet.deprived && 'Deprived',
      sheet.bankedAdvantage && 'Banked advantage',
    ),
    ...sheet.effects.map((effect) => line(effect, EFFECT_RULES[effect].text)),
    ...sheet.powers.map((power) => line(power.name, powerTerms(power))),
    ...factLines({
      Fatigue: sheet.fatigue > 0 && String(sheet.fatigue),
      Armor: adjusted && [`includes ${signed(armorAdjustment.amount)}`, armorAdjustment.label],
      Precognition: sheet.precognitionUsed && 'used this session',
      'Psychic healing': sheet.psychicallyHealed && 'has worked since you were last hurt',
      'In battle': battle && `round ${battle.round}`,
      Suppressed: sheet.suppressed && [
        `${sheet.suppressed.damage} damage for a risk`,
        plural(sheet.suppressed.rounds, 'round'),
      ],
      'Worst hit of the round': worstHit && [
        `${worstHit.damage} damage`,
        worstHit.causedWound && 'caused a wound',
      ],
      Swarm: sheet.swarm > 0 && `${sheet.swarm} strong`,
      'Being created': creation && [
        `scores set: ${creation.chosen.map((each) => ATTRIBUTE_NAMES[each]).join(', ') || 'none'}`,
        creation.swapped && 'two swapped',
      ],
    }),
  ];
}

function owedLines(sheet: Sheet): PrintedLine[] {
  const { wound, strike, duplicateTalent } = sheet.owed;
  const woundFacts = wound ? [`${wound.pastZero} past zero`, wound.lethal ? 'lethal' : 'not lethal'] : [];
  return [
    ...OWED_ROLLS.filter((roll) => sheet.owed[roll]).map((roll) =>
      line(
        OWED_NAMES[roll],
        ...(roll === 'wound' ? woundFacts : []),
        !owedRolls(sheet).includes(roll) && 'once Second wind ends',
      ),
    ),
    ...factLines({ [OWED_NAMES.strike]: strike, [OWED_NAMES.duplicateTalent]: duplicateTalent }),
  ];
}

function tallyText(tally: Tally): Fact {
  const results = GRADES.map(
    (grade) =>
      `${tally.rolled[grade]} ${GRADE_NAMES[grade].toLowerCase()} (${tally.expected[grade].toFixed(1)} expected)`,
  );
  return rollCount(tally) > 0 && `${plural(rollCount(tally), 'action roll')}: ${results.join(', ')}`;
}

function missionLine(mission: Mission | PastMission, ...facts: Fact[]): PrintedLine {
  return line(`${mission.number}. ${mission.name}`, ...facts, tallyText(mission), mission.notes);
}

function missionLines(sheet: Sheet): PrintedLine[] {
  const { mission, state, replaces, replacedBy, diedOn } = sheet;
  const links = factLines({
    'Took the place of': replaces && [replaces.name || 'an operative', `from mission ${replaces.after + 1}`],
    'Died on': diedOn,
    'Replaced by': replacedBy && (replacedBy.name || 'a new operative'),
  });
  const past = standingRecord(sheet).map((each) =>
    missionLine(each, missionDates(each), each.drive && `Drive: ${each.drive}`, missionOutcome(each)),
  );
  if (!mission) return [...past, ...links];
  const current = missionLine(
    mission,
    `${state === 'dead' ? 'began' : 'under way since'} ${mission.startedOn}`,
    state === 'dead' && 'Killed in action',
    `rendezvous ${mission.rendezvousUsed ? 'used' : 'available'}`,
    mission.injuries > 0 && plural(mission.injuries, 'injury', 'injuries'),
  );
  return [...past, current, ...links];
}

export function printout(sheet: Sheet): Printout {
  const changedRules = HOUSE_RULES.filter((rule) => sheet.houseRules[rule] !== DEFAULT_HOUSE_RULES[rule]);
  return {
    figures: printedFigures({
      ...Object.fromEntries(
        ATTRIBUTES.map((each) => [ATTRIBUTE_NAMES[each], signed(sheet.attributes[each])]),
      ),
      HP: `${sheet.hp}/${maxHp(sheet)}`,
      Injuries: sheet.injuries,
      Armor: armorOf(sheet),
      Momentum: sheet.momentum,
      Stress: `${sheet.stress}/${MAX_STRESS}`,
    }),
    sections: [
      { title: 'Talents', lines: sheet.talents.map(talentLine) },
      {
        title: 'Skills',
        lines: sheet.skills.map((skill) =>
          line(skillLabel(skill), isOneOf(SKILLS, skill.name) && SKILL_TEXT[skill.name]),
        ),
      },
      { title: 'Drive', lines: driveLines(sheet) },
      { title: 'Languages', lines: [line('', sheet.languages.join(', '))] },
      { title: 'Conditions', lines: conditionLines(sheet) },
      owedSection(owedLines(sheet)),
      ...itemSections(sheet),
      clockSection(sheet),
      { title: 'Missions', lines: missionLines(sheet) },
      {
        title: 'House rules',
        lines: changedRules.map((rule) => line(HOUSE_RULE_NAMES[rule], String(sheet.houseRules[rule]))),
      },
    ],
  };
}
