// A step's sheet is stored as JSON text. A start reads a hundred steps, and needs the sheet of none until Undo is tapped.
import type { Step } from './records';

export function stepRow(characterId: string, step: Step): Step & { characterId: string } {
  return { ...step, characterId, sheet: JSON.stringify(step.sheet) };
}

/** Null for damaged text, which Undo then refuses as it does any sheet that it cannot read. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A stored step, whose sheet is parsed when it is first read. Formats 1 and 2 stored the sheet itself. */
export function withParsedSheet(step: Step): Step {
  const { sheet: text } = step;
  if (typeof text !== 'string') return step;
  let sheet: unknown;
  return {
    ...step,
    get sheet() {
      return (sheet ??= parsed(text));
    },
  };
}
