import { UNTOLD } from '../../../rules/core/dice/dice';
import type { GameEvent, ShownDie } from '../../../rules/core/engine/events';
import { changeText } from '../journal/log/change-text';

/** The two dice of a result that say the most: those that count, ahead of those that were dropped. */
export function tellingDice(events: readonly GameEvent[]): ShownDie[] {
  const dice =
    events.find((event) => event.type === 'roll')?.dice ??
    events.flatMap((event) => ('dice' in event && event.dice) || []);
  const counting = dice.filter(({ counts }) => counts);
  const told = dice.filter(({ face, dropped }) => face !== UNTOLD && !dropped);
  return [...new Set([...counting, ...told, ...dice])].slice(0, 2);
}

/** A result in one line, which may be cut short. So what came of it is first, and what other dice showed comes later. */
export function gistOf(events: readonly GameEvent[]): string {
  const figures = (rolled: boolean): string[] =>
    events.flatMap((event) =>
      event.type === 'figure' && Boolean(event.dice) === rolled ? `${event.label}: ${event.value}` : [],
    );
  const changes = events.flatMap((event) => (event.type === 'change' ? changeText(event) : []));
  const notes = events.flatMap((event) => (event.type === 'note' ? event.text : []));
  return [...figures(false), ...changes, ...figures(true), ...notes].join(' · ');
}
