import { commonMoves } from '../core/engine/common-moves';
import { defineGame, type CommandOf } from '../core/engine/define-game';
import type { Summary } from '../core/engine/game';
import { profileMoves } from '../core/engine/profile-moves';
import { NAME_LENGTH } from '../core/sheet/fields';
import { withCountedEntries } from '../core/sheet/format-2';
import { privateProfile } from '../core/sheet/privacy';
import { counters } from './counters';
import { handMoves } from './moves/by-hand';
import { blankSheet, creationMoves } from './moves/creation';
import { fightMoves } from './moves/fight';
import { harmMoves } from './moves/harm';
import { owedMoves } from './moves/owed';
import { useMoves } from './moves/use/use';
import { sessionMoves } from './moves/session';
import { normalize } from './normalize';
import { conditionsOf, readings } from './readings';
import { sheetSchema, type Sheet } from './sheet';
import { HARMS } from './tables';

function statusOf({ creating, fight, encounters }: Sheet): string {
  if (creating) return 'Being created';
  return fight ? `Round ${fight.round}, encounter ${encounters}` : 'Between encounters';
}

function summarize(sheet: Sheet): Summary {
  const { Ancestry, Class } = sheet.profile;
  const shown = HARMS.filter((harm) => harm === 'Damage' || harm === 'Stress' || sheet[harm] > 0);
  return {
    name: sheet.name || 'Unnamed',
    status: statusOf(sheet),
    detail: [Ancestry, Class].filter(Boolean).join(' · ').slice(0, NAME_LENGTH),
    vitals: shown.map((label) => ({
      id: label,
      label,
      value: sheet[label],
      max: counters[label](sheet).max,
      isHarm: true,
    })),
    conditions: conditionsOf(sheet),
    claims: [],
    memorial: sheet.dead,
    creating: sheet.creating,
    chapter: sheet.encounters || null,
  };
}

export const sojourner = defineGame({
  id: 'sojourner',
  schema: sheetSchema,
  migrations: [withCountedEntries],
  blank: blankSheet,
  quickStart: () => ({ type: 'finishCreation', rollTheRest: true }),
  counters,
  readings,
  normalize,
  summarize,
  milestones: ['endSession'],
  privacy: privateProfile<keyof Sheet['profile'], Sheet>(['Motivation', 'Objectives']),
  importer: () => import('./importer'),
  table: () => import('./table'),
  moves: {
    ...commonMoves,
    ...profileMoves<keyof Sheet['profile']>(),
    ...handMoves,
    ...creationMoves,
    ...fightMoves,
    ...harmMoves,
    ...owedMoves,
    ...useMoves,
    ...sessionMoves,
  },
});

export type Command<Type extends string = string> = CommandOf<typeof sojourner, Type>;
