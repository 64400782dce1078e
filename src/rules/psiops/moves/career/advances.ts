import type { Moves } from '../../../core/engine/moves';
import { refuse } from '../../../core/engine/turn';
import { signed } from '../../../core/sheet/numbers';
import { LIMITS, maxHp, type PastMission, type Sheet, type Turn } from '../../sheet';
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute } from '../../tables/attributes';
import { forgetTalent, hasTalent, learnSkill, learnTalent, UNSETTLED_TALENT } from './dossier';

export const ATTRIBUTE_CAP = 3;

/** A talent or an amount of HP that is left out is rolled. */
export type Advance =
  | { reward: 'attribute'; attribute: Attribute }
  | { reward: 'hp'; amount?: number }
  | { reward: 'talent'; name?: string }
  | { reward: 'skill'; name: string };

/** An advance as it turned out. `improved` is a talent that was rolled a second time. */
export type Gained =
  | { reward: 'attribute'; attribute: Attribute }
  | { reward: 'hp'; amount: number }
  | { reward: 'talent' | 'improved' | 'skill'; name: string };

// The service record stores an advance in these words, from format 1 on, so they never change.
const NAMED = { talent: 'Talent: ', improved: 'Improved: ', skill: 'Skill: ' } as const;
const HP = 'Maximum HP +';
const attributeText = (attribute: Attribute, score: number): string =>
  `${ATTRIBUTE_NAMES[attribute]} to ${signed(score)}`;

export function gainedIn(advance: string | null): Gained | null {
  if (advance === null) return null;
  if (advance.startsWith(HP)) return { reward: 'hp', amount: Number(advance.slice(HP.length)) || 0 };
  for (const reward of ['talent', 'improved', 'skill'] as const)
    if (advance.startsWith(NAMED[reward])) return { reward, name: advance.slice(NAMED[reward].length) };
  const attribute = ATTRIBUTES.find((each) => advance.startsWith(`${ATTRIBUTE_NAMES[each]} to `));
  return attribute ? { reward: 'attribute', attribute } : null;
}

/** How many advances of this kind the sheet could still owe to. */
function timesHeld({ talents, skills }: Sheet, gained: Gained): number {
  if (gained.reward === 'skill') return skills.filter(({ name }) => name === gained.name).length;
  if (gained.reward === 'hp' || gained.reward === 'attribute') return Infinity;
  const talent = talents.find(({ name }) => name === gained.name);
  return gained.reward === 'talent' ? Number(talent !== undefined) : (talent?.improved ?? 0);
}

/** The record without the talents and skills that have since been removed. One that was won again belongs to the later mission. */
export function standingRecord(sheet: Sheet): PastMission[] {
  const later = new Map<string | null, number>();
  return sheet.record
    .toReversed()
    .map((mission) => {
      const [gained, times] = [gainedIn(mission.advance), later.get(mission.advance) ?? 0];
      later.set(mission.advance, times + 1);
      return gained && times >= timesHeld(sheet, gained) ? { ...mission, advance: null } : mission;
    })
    .toReversed();
}

export function requireRoomToAdvance(turn: Turn, choice: Advance | undefined): void {
  if (choice?.reward === 'attribute' && turn.sheet.attributes[choice.attribute] >= ATTRIBUTE_CAP)
    turn.forbid(
      `An advance cannot raise ${ATTRIBUTE_NAMES[choice.attribute]} past ${signed(ATTRIBUTE_CAP)}.`,
    );
}

/** Applies the reward, and words it for the service record. */
export function advance(turn: Turn, choice: Advance, duplicates: 'ask' | 'roll again' = 'ask'): string {
  const { sheet } = turn;
  switch (choice.reward) {
    case 'attribute':
      return attributeText(choice.attribute, (sheet.attributes[choice.attribute] += 1));
    case 'hp': {
      const gained = choice.amount ?? turn.rollDie('hp', 'HP advance', sheet.houseRules.hpAdvanceDie, signed);
      if (gained < 1) refuse('An advance gives at least 1 HP.');
      sheet.baseHp = Math.min(LIMITS.baseHp.max, sheet.baseHp + gained);
      return HP + gained;
    }
    case 'talent': {
      const name = learnTalent(turn, choice.name, duplicates);
      return sheet.owed.duplicateTalent ? UNSETTLED_TALENT : NAMED.talent + name;
    }
    case 'skill':
      return NAMED.skill + learnSkill(turn, choice.name).name;
  }
}

/** A talent that a later mission improved was won by that mission too, which now becomes the one that gave it. */
function takeBackTalent(sheet: Sheet, name: string): void {
  const index = standingRecord(sheet).findIndex((mission) => mission.advance === NAMED.improved + name);
  const heir = sheet.record[index];
  if (!heir) return forgetTalent(sheet, name);
  heir.advance = NAMED.talent + name;
  takeBack(sheet, { reward: 'improved', name });
}

function takeBack(sheet: Sheet, gained: Gained): void {
  if (gained.reward === 'attribute')
    sheet.attributes[gained.attribute] = Math.max(
      LIMITS.attribute.min,
      sheet.attributes[gained.attribute] - 1,
    );
  else if (gained.reward === 'hp') sheet.baseHp = Math.max(sheet.injuries + 1, sheet.baseHp - gained.amount);
  else if (gained.reward === 'talent') takeBackTalent(sheet, gained.name);
  else if (gained.reward === 'skill')
    sheet.skills.splice(
      sheet.skills.findLastIndex(({ name }) => name === gained.name),
      1,
    );
  else for (const talent of sheet.talents) if (talent.name === gained.name) talent.improved -= 1;
}

/** The record's words for a talent or a skill that the player has already added by hand, and that no other mission accounts for. */
function alreadyAdded(sheet: Sheet, choice: Advance): string | undefined {
  if ((choice.reward !== 'talent' && choice.reward !== 'skill') || choice.name === undefined)
    return undefined;
  const { reward, name } = choice;
  const isHeld =
    reward === 'talent'
      ? hasTalent(sheet, name)
      : name !== 'Science' && timesHeld(sheet, { reward, name }) > 0;
  const words = NAMED[reward] + name;
  const other = isHeld && standingRecord(sheet).find((mission) => mission.advance === words);
  if (other) refuse(`${name} is the advance of ${other.name}.`);
  return isHeld ? words : undefined;
}

/** Counts an attribute's advances back from its present score. */
function renumber(sheet: Sheet, attribute: Attribute): void {
  let score = sheet.attributes[attribute];
  for (const mission of sheet.record.toReversed()) {
    const gained = gainedIn(mission.advance);
    if (gained?.reward === 'attribute' && gained.attribute === attribute)
      mission.advance = attributeText(attribute, score--);
  }
}

export const advanceMoves = {
  /** Takes a past mission's advance off the sheet, and puts another, or none, in its place. */
  correctAdvance(turn, { number, advance: choice }: { number: number; advance?: Advance }) {
    const { sheet } = turn;
    const index = sheet.record.findIndex((each) => each.number === number);
    const mission = sheet.record[index] ?? refuse('That mission is not on the record.');
    const [gained, wasUnhurt] = [
      gainedIn(standingRecord(sheet)[index]?.advance ?? null),
      sheet.hp === maxHp(sheet),
    ];
    turn.title = `Correct the advance of ${mission.name}`;
    if (sheet.owed.duplicateTalent) refuse(`Settle the second ${sheet.owed.duplicateTalent} first.`);
    if (gained) takeBack(sheet, gained);
    mission.advance = null;
    requireRoomToAdvance(turn, choice);
    if (choice) mission.advance = alreadyAdded(sheet, choice) ?? advance(turn, choice, 'roll again');
    for (const each of [gained, choice]) if (each?.reward === 'attribute') renumber(sheet, each.attribute);
    sheet.hp = wasUnhurt ? maxHp(sheet) : Math.min(sheet.hp, maxHp(sheet));
    turn.otherwise = { label: 'Advance', to: mission.advance ?? 'none' };
  },
} satisfies Moves<Sheet>;
