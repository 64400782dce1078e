import { changesBetween } from '../core/engine/readings';
import { isTyped, type PlaceInOrder, type Sheet, type Turn } from '../core/gm/sheet';
import { MOST_FOES } from '../core/table/board';
import { hiddenFoesIn, mentions } from './mentions';
import { readings } from './readings';

/** Has each typed place wait for the hidden foes that it names, so that removing or renaming one does not show it. */
export function holdPlaces({ sheet }: Turn, before: Sheet): void {
  const isRevealed = (id: number): boolean => sheet.foes.some((foe) => foe.id === id && !foe.hidden);
  const awaited = ({ name, awaits = [] }: PlaceInOrder): number[] => {
    const named = [before, sheet].flatMap(({ foes }) => hiddenFoesIn(name, foes)).map(({ id }) => id);
    return [...new Set([...awaits, ...named])].filter((id) => !isRevealed(id)).slice(-MOST_FOES);
  };
  for (const place of sheet.fight?.order.filter(isTyped) ?? []) {
    const awaits = awaited(place);
    if (awaits.length > 0) place.awaits = awaits;
    else delete place.awaits;
  }
}

/** The names of secret clocks, and of places that are kept off the board. */
function otherSecrets({ clocks, fight }: Sheet): string[] {
  return [
    ...clocks.filter(({ secret }) => secret),
    ...(fight?.order.filter(({ awaits }) => awaits) ?? []),
  ].map(({ name }) => name);
}

/** The fields of an event that are never shown as words. */
const UNSHOWN = new Set(['type', 'id', 'grade', 'tone', 'dice']);

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => (UNSHOWN.has(key) ? [] : wordsIn(each)));
}

/** Marks a move whose account names anything that was hidden from the players before it, or is after it. */
export function conceal(turn: Turn, before: Sheet): void {
  const sheets = [before, turn.sheet];
  const others = sheets.flatMap(otherSecrets);
  if (others.length === 0 && !sheets.some(({ foes }) => foes.some(({ hidden }) => hidden))) return;
  // The engine adds the changes to the events only after this has run.
  const changes = changesBetween(readings(before), readings(turn.sheet), turn.reasons);
  const text = wordsIn([turn.title, turn.events, turn.rolled, turn.otherwise, changes]).join('\n');
  turn.concealed ||=
    sheets.some(({ foes }) => hiddenFoesIn(text, foes).length > 0) ||
    others.some((name) => mentions(text, name));
}
