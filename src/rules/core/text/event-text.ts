import type { GameEvent, ShownDie } from '../engine/events';
import { signed } from '../sheet/numbers';

export function dieText({ face, dropped, was, special }: ShownDie): string {
  const rerolled = was === undefined ? '' : ` (re-rolled from ${was})`;
  return `${special ? `${special} ` : ''}${face}${rerolled}${dropped ? ' (dropped)' : ''}`;
}

/** One event as a line of plain text. */
export function eventText(event: GameEvent): string {
  const because = 'why' in event && event.why ? ` (${event.why})` : '';
  switch (event.type) {
    case 'roll': {
      if (event.dice.length === 0) return event.verdict;
      const bonus = event.bonus ? ` ${signed(event.bonus)}` : '';
      const sources = event.modifiers.map(({ source, effect }) => `${source} ${effect}`).join(', ');
      const sum = `[${event.dice.map(dieText).join(', ')}]${event.total === null ? '' : `${bonus} = ${event.total}`}`;
      return `${sum}${event.verdict && `: ${event.verdict}`}${sources && ` (${sources})`}`;
    }
    case 'figure': {
      const dice = event.dice ? ` [${event.dice.map(dieText).join(', ')}]` : '';
      return `${event.label}${dice}: ${event.value}${because}`;
    }
    case 'change':
      return `${event.label}: ${event.from === null ? '' : `${event.from} → `}${event.to}${because}`;
    case 'note':
      return event.text;
  }
}
