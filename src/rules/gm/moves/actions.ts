import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { valuesOf, type Values } from '../../core/gm/figures';
import type { GmAction, Member } from '../../core/gm/gm-rules';
import { foeWithId, type Sheet, type Turn } from '../../core/gm/sheet';
import { gmRulesOf } from '../games';

export interface ActionOptions {
  /** The action's key in the `foeActions`, `squadRequests` or `tools` of the game's `GmRules`. */
  act: string;
  foe?: number;
  values?: Partial<Values>;
  to?: Member[];
  text?: string;
  choice?: number;
}

function perform<Subject>(
  turn: Turn,
  acts: Record<string, GmAction<Subject>>,
  options: ActionOptions,
  subject: Subject,
): void {
  const { act: id, values, to = [], text = '', choice } = options;
  const act = (Object.hasOwn(acts, id) && acts[id]) || refuse('This game has no such move.');
  turn.otherwise = { label: act.label.replace('…', ''), to: 'noted' };
  act.play(turn, { values: valuesOf(act.inputs ?? {}, values), to, text, choice }, subject);
}

export const actionMoves = {
  act(turn, options: ActionOptions) {
    const { foeActions, squadRequests, tools } = gmRulesOf(turn.sheet);
    if (options.foe === undefined) perform(turn, { ...squadRequests, ...tools }, options, undefined);
    else perform(turn, foeActions, options, foeWithId(turn.sheet, options.foe));
  },
} satisfies Moves<Sheet>;
