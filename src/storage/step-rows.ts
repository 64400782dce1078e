import type { Step } from './records';

/**
 * An undo step as the database holds it. Its sheet is JSON text, since a start reads 100 of them, and IndexedDB gives
 * text back several times as fast as an object. Formats 1 and 2 stored the object.
 */
export type StepRow = { characterId: string } & (Step | (Omit<Step, 'sheet'> & { sheetJson: string }));

export function toStepRow({ sheet, ...step }: Step, characterId: string): StepRow {
  return { ...step, characterId, sheetJson: JSON.stringify(sheet ?? null) };
}

export function fromStepRow(row: StepRow): Step {
  if (!('sheetJson' in row)) return row;
  const { sheetJson, ...step } = row;
  return { ...step, sheet: JSON.parse(sheetJson) };
}
