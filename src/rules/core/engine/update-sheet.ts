import type { Turn } from './turn';

/** Takes a sheet that an importer has made from this one, as one step that can be undone. The game's schema checks it. */
export function updateFromFile(turn: Turn<object>, { sheet }: { sheet: object }): void {
  turn.title = 'Updated from a file';
  Object.assign(turn.sheet, structuredClone(sheet));
}
