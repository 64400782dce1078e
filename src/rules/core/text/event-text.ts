import { UNTOLD } from '../dice/dice';
import type { GameEvent, ShownDie } from '../engine/events';
import { plural, signed } from '../sheet/numbers';

export function dieText({ face, dropped, was, special }: ShownDie): string {
  const rerolled = was === undefined ? '' : ` (re-rolled from ${was})`;
  return `${special ? `${special} ` : ''}${face || 'blank'}${rerolled}${dropped ? ' (dropped)' : ''}`;
}

/** Dice whose faces were not given are only counted. */
function diceText(dice: readonly ShownDie[]): string {
  const told = dice.filter(({ face }) => face !== UNTOLD).map(dieText);
  const others = dice.length - told.length;
  return [...told, ...(others > 0 ? [plural(others, told.length > 0 ? 'other' : 'blank')] : [])].join(', ');
}

/** One event as a line of plain text. */
export function eventText(event: GameEvent): string {
  const because = 'why' in event && event.why ? ` (${event.why})` : '';
  switch (event.type) {
    case 'roll': {
      if (event.dice.length === 0) return event.verdict;
      const bonus = event.bonus ? ` ${signed(event.bonus)}` : '';
      const sources = event.modifiers.map(({ source, effect }) => `${source} ${effect}`).join(', ');
      const sum = `[${diceText(event.dice)}]${event.total === null ? '' : `${bonus} = ${event.total}`}`;
      return `${sum}${event.verdict && `: ${event.verdict}`}${sources && ` (${sources})`}`;
    }
    case 'figure': {
      const dice = event.dice ? ` [${diceText(event.dice)}]` : '';
      return `${event.label}${dice}: ${event.value}${because}`;
    }
    case 'change':
      return `${event.label}: ${event.from === null ? '' : `${event.from} → `}${event.to}${because}`;
    case 'note':
      return event.text;
  }
}
