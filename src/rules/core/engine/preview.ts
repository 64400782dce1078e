import type { Dice } from '../dice/dice';
import type { EventOf } from './events';
import type { Command, Game } from './game';

type ReportedChange = EventOf<'change'>;

/** Dice that all fall lowest or highest. A table rolled again moves on by a face, or it would never end. */
function extremeDice(end: 'lowest' | 'highest'): Dice {
  let repeats = 0;
  return ({ again, sides, count }) => {
    if (again) repeats += 1;
    const step = repeats % sides;
    return Array.from({ length: count }, () => (end === 'lowest' ? 1 + step : sides - step));
  };
}

function span(low: ReportedChange | undefined, high: ReportedChange | undefined): ReportedChange | null {
  const change = low ?? high;
  if (!change) return null;
  const ends = [low?.to ?? change.from, high?.to ?? change.from];
  if (ends[0] === ends[1]) return change;
  if (ends.includes(null)) return null;
  const numbers = ends.map(Number);
  const to = numbers.some(Number.isNaN) ? 'as rolled' : `${Math.min(...numbers)} to ${Math.max(...numbers)}`;
  return { ...change, to };
}

/** What a command would change, with a range wherever that hangs on the dice. */
export function previewChanges<S, C extends Command>(
  game: Game<S, C>,
  sheet: S,
  command: C,
): ReportedChange[] {
  const changesAt = (end: 'lowest' | 'highest'): Map<string | undefined, ReportedChange> => {
    const outcome = game.play(sheet, command, extremeDice(end));
    const events = outcome.kind === 'played' ? outcome.events : [];
    const changes = events.filter((event) => event.type === 'change');
    return new Map(changes.map((change) => [change.id, change]));
  };
  const [low, high] = [changesAt('lowest'), changesAt('highest')];
  return [...new Set([...low.keys(), ...high.keys()])].flatMap(
    (key) => span(low.get(key), high.get(key)) ?? [],
  );
}
