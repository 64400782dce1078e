import { dequal } from 'dequal/lite';
import type { GameEvent } from '../../core/engine/events';
import type { Moves } from '../../core/engine/moves';
import { refuse } from '../../core/engine/turn';
import { valuesOf, type Values } from '../../core/gm/figures';
import { SENT_TO, type GmAction, type Member } from '../../core/gm/gm-rules';
import { foeKey, foeWithId, groupName, type Sheet, type Turn } from '../../core/gm/sheet';
import type { RollableTable } from '../../core/rollable/kind';
import { gmRulesOf } from '../games';
import { markActed } from './fight';

export interface ActionOptions {
  /** The action's key in the `foeActions`, `squadRequests` or `tools` of the game's `GmRules`. */
  act: string;
  foe?: number;
  values?: Partial<Values>;
  to?: Member[];
  squad?: Member[];
  passedOver?: string[];
  text?: string;
  choice?: number;
  table?: RollableTable;
}

function perform<Subject>(
  turn: Turn,
  actions: Record<string, GmAction<Subject>>,
  options: ActionOptions,
  subject: Subject,
): void {
  const { act: id, values, to = [], squad, passedOver = [], text = '', choice, table } = options;
  const action = (Object.hasOwn(actions, id) && actions[id]) || refuse('This game has no such move.');
  turn.otherwise = { label: action.label.replace('…', ''), to: 'noted' };
  action.play(
    turn,
    { values: valuesOf(action.inputs ?? {}, values), to, squad, passedOver, text, choice, table },
    subject,
  );
}

/** The key of the foe's action that uses its turn, and that a group can make together. */
export const ATTACK = 'attack';

export interface Strike {
  foe: number;
  /** With nobody in the squad there is no target to name. */
  at?: Member;
  /** The figures that are this foe's own, such as its ambush. They take the place of the group's. */
  values?: Partial<Values>;
  table?: RollableTable;
}

/** One attack among several, with its dice on a line that says whose they are. */
function accountOf(label: string, events: readonly GameEvent[]): GameEvent[] {
  const lines = events.flatMap((event): GameEvent | [] => {
    if (event.type === 'roll') return { type: 'figure', label, value: event.verdict, dice: event.dice };
    return event.type === 'figure' && event.id === SENT_TO ? [] : event;
  });
  return events.some(({ type }) => type === 'roll')
    ? lines
    : [{ type: 'figure', label, value: 'attacks' }, ...lines];
}

export const actionMoves = {
  act(turn, options: ActionOptions) {
    const { foeActions, squadRequests, tools } = gmRulesOf(turn.sheet);
    if (options.foe === undefined) return perform(turn, { ...squadRequests, ...tools }, options, undefined);
    perform(turn, foeActions, options, foeWithId(turn.sheet, options.foe));
    if (options.act === ATTACK || foeActions[options.act]?.usesTurn)
      markActed(turn.sheet, foeKey(options.foe));
  },
  /** Several foes attack in one step, each by its game's rule for one. */
  groupAttack(
    turn,
    {
      strikes,
      values,
      choice,
      squad,
    }: Pick<ActionOptions, 'values' | 'choice' | 'squad'> & { strikes: Strike[] },
  ) {
    const { sheet, events, requests, offers } = turn;
    const first = foeWithId(sheet, strikes[0]?.foe ?? refuse('Nobody in the group is attacking.'));
    for (const { foe: id, at, table, values: own } of strikes) {
      const foe = foeWithId(sheet, id);
      const [sent, told] = [requests.length, events.length];
      turn.rollingFor = foe.name;
      perform(
        turn,
        gmRulesOf(sheet).foeActions,
        { act: ATTACK, values: { ...values, ...own }, choice, table, squad, to: at && [at] },
        foe,
      );
      markActed(sheet, foeKey(id));
      // Of one step's requests to one player, the table keeps only the last unless their ids differ.
      for (const terms of requests.slice(sent))
        terms.id = typeof terms.id === 'string' ? `${id} ${terms.id}` : id;
      events.push(...accountOf(`${foe.name}${at ? ` at ${at.name}` : ''}`, events.splice(told)));
    }
    // Each foe that fails a check makes the same offers, and taking one serves them all.
    offers.push(
      ...offers
        .splice(0)
        .filter((offer, index, all) => all.findIndex((other) => dequal(offer, other)) === index),
    );
    turn.title = `${groupName(sheet.foes.filter(({ band }) => band === first.band))} attacks`;
  },
} satisfies Moves<Sheet>;
