// A step's sheet is stored as JSON text. A start reads a hundred steps, and needs the sheet of none until Undo is tapped.
import type { Step } from './records';

type Far = Pick<Step, 'sheet' | 'version'>;

export function stepRow(characterId: string, step: Step): Step & { characterId: string } {
  const { sheet } = step;
  return { ...step, characterId, sheet: typeof sheet === 'string' ? sheet : JSON.stringify(sheet) };
}

/** The sheet on a step's far side, in the format that it was stored in. It is null if its text is damaged. */
export function farSideOf({ sheet, version }: Far): Far {
  try {
    return { version, sheet: typeof sheet === 'string' ? JSON.parse(sheet) : sheet };
  } catch {
    return { version, sheet: null };
  }
}
