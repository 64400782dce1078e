import { commonMoves } from '../core/engine/common-moves';
import { defineGame, type CommandOf } from '../core/engine/define-game';
import type { Summary } from '../core/engine/game';
import { profileMoves } from '../core/engine/profile-moves';
import { updateFromFile } from '../core/engine/update-sheet';
import { NAME_LENGTH } from '../core/sheet/fields';
import { counters } from './counters';
import { migrations } from './migrations';
import { handMoves } from './moves/by-hand';
import { blankSheet, creationMoves } from './moves/creation';
import { owedMoves } from './moves/owed';
import { skillMoves } from './moves/plain-roll';
import { stressMoves } from './moves/stress';
import { supplyMoves } from './moves/supplies';
import { attackMoves } from './moves/attack';
import { experienceMoves } from './moves/experience';
import { harmMoves } from './moves/harm/harm';
import { hazardMoves } from './moves/harm/hazards';
import { stealthMoves } from './moves/stealth';
import { timeMoves } from './moves/time';
import { normalize } from './normalize';
import { privacy } from './privacy';
import { conditionsOf, readings, vitalsOf } from './readings';
import { sheetSchema, type Sheet } from './sheet';

function summarize(sheet: Sheet): Summary {
  return {
    name: sheet.name || 'Unnamed',
    status: sheet.creating ? 'Being created' : `Session ${sheet.session}`,
    detail: sheet.profile.Career.slice(0, NAME_LENGTH),
    vitals: vitalsOf(sheet),
    conditions: conditionsOf(sheet),
    claims: [],
    memorial: sheet.dead,
    creating: sheet.creating,
    chapter: sheet.creating ? null : sheet.session,
  };
}

export const alien = defineGame({
  id: 'alien',
  schema: sheetSchema,
  migrations,
  blank: blankSheet,
  quickStart: () => ({ type: 'finishCreation', rollTheRest: true }),
  counters,
  readings,
  normalize,
  summarize,
  milestones: ['raiseSkill', 'buyTalent', 'endSession'],
  privacy,
  importer: () => import('./importer'),
  table: () => import('./table'),
  moves: {
    ...commonMoves,
    ...profileMoves<keyof Sheet['profile']>(),
    ...handMoves,
    ...creationMoves,
    ...owedMoves,
    ...skillMoves,
    ...stressMoves,
    ...supplyMoves,
    ...attackMoves,
    ...experienceMoves,
    ...harmMoves,
    ...hazardMoves,
    ...stealthMoves,
    ...timeMoves,
    updateFromFile,
  },
});

export type Command<Type extends string = string> = CommandOf<typeof alien, Type>;
