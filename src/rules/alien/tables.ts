import type { Situation } from '../year-zero/pool';

export const ATTRIBUTES = ['Strength', 'Agility', 'Wits', 'Empathy'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

// prettier-ignore
export const SKILLS = [
  'Close Combat', 'Heavy Machinery', 'Stamina', 'Mobility', 'Piloting', 'Ranged Combat',
  'Comtech', 'Observation', 'Survival', 'Command', 'Manipulation', 'Medical Aid',
] as const;
export type Skill = (typeof SKILLS)[number];
export type Rating = Attribute | Skill;

export const SKILLS_OF: Record<Attribute, readonly Skill[]> = {
  Strength: SKILLS.slice(0, 3),
  Agility: SKILLS.slice(3, 6),
  Wits: SKILLS.slice(6, 9),
  Empathy: SKILLS.slice(9),
};

export function attributeOf(rating: Rating): Attribute {
  return (
    ATTRIBUTES.find(
      (attribute) => attribute === rating || SKILLS_OF[attribute].some((skill) => skill === rating),
    ) ?? 'Strength'
  );
}

export const CAREERS: readonly { name: string; key: Attribute; skills: readonly Skill[] }[] = [
  { name: 'Colonial Marine', key: 'Strength', skills: ['Close Combat', 'Stamina', 'Ranged Combat'] },
  { name: 'Colonial Marshal', key: 'Wits', skills: ['Observation', 'Ranged Combat', 'Command'] },
  { name: 'Company Agent', key: 'Wits', skills: ['Comtech', 'Observation', 'Manipulation'] },
  { name: 'Kid', key: 'Agility', skills: ['Mobility', 'Survival', 'Observation'] },
  { name: 'Medic', key: 'Empathy', skills: ['Mobility', 'Observation', 'Medical Aid'] },
  { name: 'Officer', key: 'Empathy', skills: ['Ranged Combat', 'Command', 'Manipulation'] },
  { name: 'Pilot', key: 'Agility', skills: ['Piloting', 'Ranged Combat', 'Comtech'] },
  { name: 'Roughneck', key: 'Strength', skills: ['Heavy Machinery', 'Stamina', 'Close Combat'] },
  { name: 'Scientist', key: 'Wits', skills: ['Observation', 'Survival', 'Comtech'] },
];

/** The stress responses that last, for totals of 1 to 6. */
export const RESPONSES = ['Jumpy', 'Tunnel Vision', 'Aggravated', 'Shakes', 'Frantic', 'Deflated'] as const;
export type Response = (typeof RESPONSES)[number];

export const RESPONSE_RULES: Record<Response, { text: string; hampers?: Attribute }> = {
  Jumpy: { text: 'A push costs 2 stress.' },
  'Tunnel Vision': { text: 'Wits rolls lose 2 dice.', hampers: 'Wits' },
  Aggravated: { text: 'Empathy rolls lose 2 dice.', hampers: 'Empathy' },
  Shakes: { text: 'Agility rolls lose 2 dice.', hampers: 'Agility' },
  Frantic: { text: 'Strength rolls lose 2 dice.', hampers: 'Strength' },
  Deflated: { text: 'No roll can be pushed.' },
};

/** For totals of 1 to 12. */
// prettier-ignore
export const PANICS = [
  'Spooked', 'Noisy', 'Twitchy', 'Lose Item', 'Paranoid', 'Hesitant',
  'Freeze', 'Seek Cover', 'Scream', 'Flee', 'Frenzy', 'Catatonic',
] as const;
export type Panic = (typeof PANICS)[number];

interface PanicRule {
  text: string;
  stress?: number;
  /** Where it cannot be carried out, another result takes its place. */
  otherwise?: { when: string; becomes: Panic };
}

export const PANIC_RULES: Record<Panic, PanicRule> = {
  Spooked: { text: 'Your stress rises by 1.', stress: 1 },
  Noisy: { text: 'Enemies nearby now know that you are there.' },
  Twitchy: { text: 'Make a supply roll at once, for air, ammo or power as the GM picks.' },
  'Lose Item': {
    text: 'You drop what the GM picks. Getting it back is a quick action in a fight, or else a stretch and an Observation roll.',
  },
  Paranoid: { text: 'While the panic lasts you neither help nor are helped.' },
  Hesitant: { text: 'While the panic lasts your initiative is 10.' },
  Freeze: { text: 'You lose your turn, and cannot interrupt until it has passed.' },
  'Seek Cover': {
    text: 'You dive into full cover and lose your turn. Stress falls by 1.',
    stress: -1,
    otherwise: { when: 'No cover here', becomes: 'Scream' },
  },
  Scream: {
    text: 'You lose your turn, and allies in your zone roll for panic. Stress falls by 1.',
    stress: -1,
  },
  Flee: {
    text: 'You bolt one zone now, and run until safe. Allies left behind take 1 stress, and yours falls by 1.',
    stress: -1,
    otherwise: { when: 'No way out', becomes: 'Catatonic' },
  },
  Frenzy: {
    text: 'You attack whoever is closest, with no interrupts, until one of you breaks or the panic ends. Allies in your zone roll for panic.',
  },
  Catatonic: { text: 'You collapse, and cannot move while the panic lasts.' },
};

export const RANGES = ['Adjacent', 'Short', 'Medium', 'Long', 'Extreme'] as const;
export const SPANS = ['round', 'stretch', 'shift'] as const;
export type Span = (typeof SPANS)[number];

/** What can break a character and go on threatening them. `hardship` is any but lack of sleep. */
export const HAZARDS = ['fire', 'radiation', 'hardship', 'lack of sleep'] as const;
export type Hazard = (typeof HAZARDS)[number];

/** The id of the situation in which the target is unaware or restrained. */
export const UNAWARE = 'Ambush or helpless target';

/** The ids of the conditions of stealth, which the GM's screen reads off a card. */
export const [HIDING, AMBUSHING] = ['Hiding', 'Ambushing'];

interface SkillSituation extends Situation {
  skills: readonly Skill[];
}

const ATTACKS = ['Close Combat', 'Ranged Combat'] as const;

export const SITUATIONS: readonly SkillSituation[] = [
  { id: 'Aimed', amount: 2, once: true, skills: ['Ranged Combat'] },
  { id: 'Partial cover', amount: -2, skills: ['Ranged Combat'] },
  { id: 'Large target', amount: 2, skills: ATTACKS },
  { id: UNAWARE, amount: 2, once: true, skills: ATTACKS },
  { id: 'Full cover', amount: -3, skills: ['Ranged Combat'] },
  { id: 'Small target', amount: -2, skills: ATTACKS },
  { id: 'Weak spot', amount: -2, once: true, skills: ATTACKS },
  { id: 'Darkness', amount: -2, skills: ['Observation'] },
  { id: 'Keeping guard', amount: 2, skills: ['Observation'] },
  { id: 'Zero-G', amount: -2, skills: [...ATTACKS, 'Heavy Machinery', 'Mobility'] },
];

/** A session gives 1 XP for each yes. */
// prettier-ignore
export const XP_QUESTIONS = [
  'Took part', 'Risked something for my agenda', 'Risked my life for my buddy', 'Stood up to my rival', 'Rolled for panic',
  'Got through danger', 'Made a big discovery', 'Did something exceptional', 'Earned money',
] as const;
