import type { Game, Summary } from '../core/game';
import { blankSheet } from './creation';
import { play, type Command } from './play';
import { MAX_STRESS, maxHp, sheetSchema, type Sheet } from './sheet';

function statusOf({ creation, mission, state }: Sheet): string {
  if (creation) return 'Being created';
  if (state === 'dead') return mission ? `Fell on ${mission.name}` : 'Fell between missions';
  return mission?.name ?? 'Between missions';
}

function summarize(sheet: Sheet): Summary {
  return {
    name: sheet.name || 'Unnamed',
    status: statusOf(sheet),
    detail: [sheet.drive, ...sheet.talents].flatMap((each) => each?.name ?? []).join(' · '),
    vitals: [
      { label: 'HP', value: sheet.hp, max: maxHp(sheet) },
      { label: 'Momentum', value: sheet.momentum, max: null },
      { label: 'Stress', value: sheet.stress, max: MAX_STRESS },
    ],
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
