import { commonMoves } from '../core/engine/common-moves';
import { defineGame, type CommandOf } from '../core/engine/define-game';
import type { Summary } from '../core/engine/game';
import { NAME_LENGTH } from '../core/sheet/fields';
import { counters } from './counters';
import { blankSheet, creationMoves } from './moves/career/creation';
import { dossierMoves } from './moves/career/dossier';
import { owedMoves } from './moves/condition/owed';
import { stressMoves } from './moves/condition/stress';
import { woundMoves } from './moves/condition/wounds';
import { inventoryMoves } from './moves/gear/inventory';
import { supplyMoves } from './moves/gear/supplies';
import { talentMoves } from './moves/condition/talents';
import { recoveryMoves } from './moves/condition/recovery';
import { suppressedMoves } from './moves/condition/suppressed';
import { battleMoves } from './moves/rolls/battle';
import { advanceMoves } from './moves/career/advances';
import { handMoves } from './moves/career/by-hand';
import { missionMoves } from './moves/career/mission';
import { actionMoves } from './moves/rolls/action-roll';
import { attackMoves } from './moves/rolls/attack';
import { defenceMoves } from './moves/rolls/defence';
import { spendingMoves } from './moves/rolls/spending';
import { toolMoves } from './moves/rolls/table-tools';
import { normalize } from './normalize';
import { privacy } from './privacy';
import { heldConditions, readings } from './readings';
import { MAX_STRESS, maxHp, sheetSchema, type Sheet } from './sheet';

function statusOf({ creation, mission, state, record }: Sheet): string {
  if (creation) return 'Being created';
  const last = mission ?? record.find(({ died }) => died);
  if (state === 'dead') return last ? `Fell on ${last.name}` : 'Fell between missions';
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
      { id: 'hp', label: 'HP', value: sheet.hp, max: maxHp(sheet) },
      { id: 'momentum', label: 'Momentum', value: sheet.momentum, max: null },
      { id: 'stress', label: 'Stress', value: sheet.stress, max: MAX_STRESS, isHarm: true },
    ],
    conditions: heldConditions(sheet).map(({ label }) => label),
    claims: sheet.drive ? [sheet.drive.name] : [],
    memorial: sheet.state === 'dead',
    creating: sheet.creation !== null,
    chapter: sheet.mission?.number ?? null,
  };
}

export const psiops = defineGame({
  id: 'psiops',
  schema: sheetSchema,
  migrations: [],
  blank: () => blankSheet(),
  quickStart: (today) => ({ type: 'finishCreation', today, rollTheRest: true }),
  counters,
  readings,
  normalize,
  summarize,
  milestones: [
    'startMission',
    'endMission',
    'correctAdvance',
    'learnTalent',
    'improveTalent',
    'learnSkill',
    'setDrive',
    'replace',
  ],
  privacy,
  importer: () => import('./importer'),
  table: () => import('./table'),
  moves: {
    ...commonMoves,
    ...creationMoves,
    ...dossierMoves,
    ...inventoryMoves,
    ...owedMoves,
    ...stressMoves,
    ...supplyMoves,
    ...woundMoves,
    ...talentMoves,
    ...recoveryMoves,
    ...suppressedMoves,
    ...battleMoves,
    ...handMoves,
    ...missionMoves,
    ...advanceMoves,
    ...actionMoves,
    ...attackMoves,
    ...defenceMoves,
    ...spendingMoves,
    ...toolMoves,
  },
});

export type Command<Type extends string = string> = CommandOf<typeof psiops, Type>;
