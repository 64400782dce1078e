import type { Effect, Sheet } from '../sheet';
import type { EffectName } from '../tables';

/** `turns` counts the starts of your own turns, and `at` is the moment of the last at which it lapses. */
const SPANS = {
  'this turn': { turns: 0, at: 'end' },
  'until your next turn': { turns: 1, at: 'start' },
  'through your next turn': { turns: 1, at: 'end' },
  // Their next turn falls between your next two.
  'through their next turn': { turns: 2, at: 'start' },
  'for a minute': { turns: 12, at: 'end' },
  'this scene': { turns: null, at: null },
  'for a day': { turns: null, at: null },
  'until you end it': { turns: null, at: null },
} as const;
export type Span = keyof typeof SPANS;

/** Those with no text are the sheet's memory of the fight, which sets the defaults of Edge toggles. */
export const EFFECTS: Record<EffectName, { lasts: Span; text?: string }> = {
  Aim: { lasts: 'until your next turn', text: 'Your next Shoot is one increment nearer.' },
  Banter: {
    lasts: 'through your next turn',
    text: 'Motivate or one basic Control ability costs a maneuver.',
  },
  Center: { lasts: 'for a minute', text: '+1 Edge on Focus.' },
  Counterattack: {
    lasts: 'until your next turn',
    text: 'Brawl, Shoot or Strike your attacker now, for free.',
  },
  Cover: { lasts: 'until your next turn', text: '+2 Edge to Hide, and to Dodge what comes from beyond it.' },
  'Full cover': { lasts: 'until your next turn', text: 'Attacks from beyond it cannot target you.' },
  Discern: { lasts: 'this scene', text: 'That Boon is used up.' },
  Exerted: { lasts: 'this turn', text: 'One more maneuver, which cannot be a Bolster.' },
  'Follow-up': {
    lasts: 'this turn',
    text: 'One more attack at −1 Edge, with another weapon or a free hand.',
  },
  Immunize: { lasts: 'for a day', text: '+1 Edge to Resist the same Toxin.' },
  Ready: { lasts: 'until your next turn', text: 'Use it as an instant when the trigger comes.' },
  Threaten: {
    lasts: 'through your next turn',
    text: 'Once a round, Brawl or Strike a creature that moves out of a Space in reach.',
  },
  'Attack penalty': { lasts: 'through their next turn', text: '−1 Edge on your next Attack.' },
  'Defend penalty': { lasts: 'through their next turn', text: '−1 Edge on your next Defend.' },
  'Lowered guard': { lasts: 'through your next turn', text: '−1 Edge on your next Defend, for Pacify.' },
  'Borrowed Luck': { lasts: 'through your next turn', text: '1 Luck from an ally’s Assist.' },
  Squeezing: { lasts: 'until you end it', text: '−1 Edge on Physical skills, for sharing a Space.' },
  'just attacked': { lasts: 'this turn' },
  attacked: { lasts: 'through your next turn' },
  defended: { lasts: 'through your next turn' },
  succeeded: { lasts: 'through your next turn' },
  hit: { lasts: 'through your next turn' },
};

/** The effects that others put on the character. */
export const IMPOSED = ['Attack penalty', 'Defend penalty', 'Borrowed Luck', 'Squeezing'] as const;

const PILING: readonly EffectName[] = ['Attack penalty', 'Defend penalty', 'Borrowed Luck'];

export function effectOn(sheet: Sheet, name: EffectName): Effect | undefined {
  return sheet.effects.find((effect) => effect.name === name);
}

export function shownEffects(sheet: Sheet): Effect[] {
  return sheet.effects.filter(({ name }) => EFFECTS[name].text);
}

/** Ends the oldest of that name. */
export function endEffect(sheet: Sheet, name: EffectName): void {
  const effect = effectOn(sheet, name);
  sheet.effects = sheet.effects.filter((each) => each !== effect);
}

export function endAll(sheet: Sheet, ...names: EffectName[]): void {
  sheet.effects = sheet.effects.filter(({ name }) => !names.includes(name));
}

/** Luck and penalties pile up. Any other starts afresh. */
export function addEffect(sheet: Sheet, name: EffectName, about: string = '', note: string = ''): void {
  const { lasts, text } = EFFECTS[name];
  if (!text && !sheet.fight) return;
  if (!PILING.includes(name)) endEffect(sheet, name);
  sheet.effects.push({ name, turns: SPANS[lasts].turns, about, note });
}

export function lapseAt(sheet: Sheet, moment: 'start' | 'end'): void {
  sheet.effects = sheet.effects.flatMap((effect) => {
    if (effect.turns === null) return effect;
    const turns = effect.turns - (moment === 'start' ? 1 : 0);
    const over = turns < 0 || (turns === 0 && SPANS[EFFECTS[effect.name].lasts].at === moment);
    return over ? [] : { ...effect, turns };
  });
}

export function keepOnly(sheet: Sheet, spans: readonly Span[]): void {
  sheet.effects = sheet.effects.filter(({ name }) => spans.includes(EFFECTS[name].lasts));
}
