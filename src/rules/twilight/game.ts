import { commonMoves } from '../core/engine/common-moves';
import { defineGame, type CommandOf } from '../core/engine/define-game';
import type { Summary } from '../core/engine/game';
import { profileMoves } from '../core/engine/profile-moves';
import { updateFromFile } from '../core/engine/update-sheet';
import { NAME_LENGTH } from '../core/sheet/fields';
import { privateProfile } from '../core/sheet/privacy';
import { counters } from './counters';
import { migrations } from './migrations';
import { actionMoves } from './combat/actions';
import { handMoves } from './moves/by-hand';
import { blankSheet, creationMoves } from './moves/creation';
import { owedMoves } from './moves/owed';
import { skillMoves } from './moves/skill-roll';
import { attackMoves } from './combat/attack';
import { explosionMoves } from './combat/explosion';
import { grapplingMoves } from './combat/grappling';
import { movementMoves } from './combat/movement';
import { experienceMoves } from './moves/experience';
import { harmMoves } from './moves/harm';
import { taskMoves } from './travel/shift-tasks';
import { dayMoves } from './travel/day';
import { normalize } from './normalize';
import { conditionsOf, readings } from './readings';
import { hitCapacity, sheetSchema, stressCapacity, type Sheet } from './sheet';

function summarize(sheet: Sheet): Summary {
  const { Rank, Branch, Nationality } = sheet.profile;
  return {
    name: sheet.name || 'Unnamed',
    status: sheet.creating ? 'Being created' : `Session ${sheet.session}`,
    detail: [Rank, Branch, Nationality].filter(Boolean).join(' · ').slice(0, NAME_LENGTH),
    vitals: [
      { id: 'damage', label: 'Damage', value: sheet.damage, max: hitCapacity(sheet), isHarm: true },
      { id: 'stress', label: 'Stress', value: sheet.stress, max: stressCapacity(sheet), isHarm: true },
      { id: 'xp', label: 'XP', value: sheet.xp, max: null },
    ],
    conditions: conditionsOf(sheet),
    claims: [],
    memorial: sheet.dead,
    creating: sheet.creating,
    chapter: sheet.creating ? null : sheet.session,
  };
}

export const twilight = defineGame({
  id: 'twilight',
  schema: sheetSchema,
  migrations,
  blank: blankSheet,
  quickStart: () => ({ type: 'finishCreation', rollTheRest: true }),
  counters,
  readings,
  normalize,
  summarize,
  milestones: ['raiseSkill', 'endSession'],
  privacy: privateProfile<keyof Sheet['profile'], Sheet>(['Moral code', 'Big dream']),
  importer: () => import('./importer'),
  table: () => import('./table'),
  moves: {
    ...commonMoves,
    ...profileMoves<keyof Sheet['profile']>(),
    ...actionMoves,
    ...handMoves,
    ...creationMoves,
    ...owedMoves,
    ...skillMoves,
    ...attackMoves,
    ...explosionMoves,
    ...grapplingMoves,
    ...movementMoves,
    ...experienceMoves,
    ...harmMoves,
    ...taskMoves,
    ...dayMoves,
    updateFromFile,
  },
});

export type Command<Type extends string = string> = CommandOf<typeof twilight, Type>;
