import { NAME_LENGTH } from '../core/fields';
import type { Game, Summary } from '../core/game';
import { plural } from '../core/numbers';
import { blankSheet } from './creation';
import { play, type Command } from './play';
import { MAX_STRESS, maxHp, sheetSchema, type Sheet } from './sheet';
import { STATE_NAMES } from './wounds';

function statusOf({ creation, mission, state }: Sheet): string {
  if (creation) return 'Being created';
  if (state === 'dead') return mission ? `Fell on ${mission.name}` : 'Fell between missions';
  return mission?.name ?? 'Between missions';
}

function summarize(sheet: Sheet): Summary {
  return {
    name: sheet.name || 'Unnamed',
    status: statusOf(sheet),
    detail: [sheet.drive, ...sheet.talents]
      .flatMap((each) => each?.name ?? [])
      .join(' · ')
      .slice(0, NAME_LENGTH),
    vitals: [
      { label: 'HP', value: sheet.hp, max: maxHp(sheet) },
      { label: 'Momentum', value: sheet.momentum, max: null },
      { label: 'Stress', value: sheet.stress, max: MAX_STRESS },
    ],
    conditions: [
      ...(sheet.state === 'active' ? [] : [STATE_NAMES[sheet.state]]),
      ...(sheet.injuries ? [plural(sheet.injuries, 'injury', 'injuries')] : []),
      ...new Set(sheet.effects),
    ],
    claims: sheet.drive ? [sheet.drive.name] : [],
    memorial: sheet.state === 'dead',
    chapter: sheet.mission?.number ?? null,
  };
}

export const psiops: Game<Sheet, Command> = {
  id: 'psiops',
  schema: sheetSchema,
  migrations: [],
  blank: () => blankSheet(),
  quickStart: (today) => ({ type: 'finishCreation', today, rollTheRest: true }),
  rename: (name) => ({ type: 'rename', name }),
  play,
  summarize,
};
