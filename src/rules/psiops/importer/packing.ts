import type { FinalEntry } from '../../core/importer/character';
import { guessed } from '../../core/importer/imported';
import type { Paper, Written } from '../../core/importer/paper';
import { listed } from '../../core/sheet/numbers';
import { isHelmet, isWorn } from '../moves/gear/armor';
import { newItem, setStock } from '../moves/gear/inventory';
import type { Item } from '../moves/gear/item';
import { isCarried } from '../moves/gear/slots';
import { repack } from '../moves/gear/supplies';
import type { Sheet } from '../sheet';
import { arrivalOf, catalogueKindOf, ITEMS, unflatten } from './item-kind';

// Packs a copied operative's equipment together with the basic kit, which gives way to what the player has listed.

export const KIT_LABEL = 'Basic kit';
export const KIT_OPTIONS = ['Add what I do not list', 'Only what I list'] as const;

/** Makes the listed items. One that is a piece of the kit is that piece, and is not doubled. */
function listedItems(sheet: Sheet, entries: readonly FinalEntry[]): Item[] {
  const unclaimed = [...sheet.items];
  return entries.flatMap(({ fields }) => {
    const flat = ITEMS.copyOf(fields)?.entry;
    if (!flat) return [];
    const kind = catalogueKindOf(flat);
    return Array.from({ length: flat.quantity }, () => {
      const at = unclaimed.findIndex((piece) => kind !== null && piece.kind === kind);
      const [item = newItem(sheet, kind, unflatten(flat))] = at < 0 ? [] : unclaimed.splice(at, 1);
      setStock(sheet, item, arrivalOf(flat));
      return item;
    });
  });
}

function pack(sheet: Sheet, order: readonly Item[]): void {
  for (const item of order) item.place = 'dropped';
  for (const item of order) repack(sheet, item);
}

const isSuit = ({ armor }: Item): boolean => armor?.bonus === false;
const namesOf = (items: readonly Item[]): string =>
  listed(
    items.map(({ name }) => name),
    12,
  );

export function place(
  sheet: Sheet,
  entries: readonly FinalEntry[],
  written: Written,
): ReturnType<NonNullable<Paper['place']>> {
  const items = listedItems(
    sheet,
    entries.filter(({ kind }) => kind.id === ITEMS.id),
  );
  const own = items.filter(({ piece }) => piece === null);
  // A bundle and its contents count as listed if either is.
  const isListed = (item: Item): boolean =>
    items.some((each) => each === item || each.place === item.id || item.place === each.id);
  const isReplaced = (piece: Item): boolean =>
    own.some((item) => (isSuit(piece) && isSuit(item)) || (isHelmet(piece) && isHelmet(item)));
  const takesKit = written[KIT_LABEL] !== KIT_OPTIONS[1];
  const unlisted = sheet.items.filter((item) => !isListed(item));
  const replaced = unlisted.filter(isReplaced);
  const added = takesKit ? unlisted.filter((piece) => !replaced.includes(piece)) : [];
  sheet.items = sheet.items.filter((item) => !unlisted.includes(item) || added.includes(item));

  const outer = sheet.items.filter((item) => typeof item.place === 'string');
  const [armor, gear] = [own.filter((item) => item.armor), own.filter((item) => !item.armor)];
  const kit = outer.filter(({ piece }) => piece !== null);
  const [extra, listedKit] = [
    kit.filter((piece) => added.includes(piece)),
    kit.filter((piece) => !added.includes(piece)),
  ];
  const [extraArmor, extraGear] = [
    extra.filter((piece) => piece.armor),
    extra.filter((piece) => !piece.armor),
  ];
  // Each order puts more of the unlisted kit last. The first in which all that is listed fits is kept.
  for (const order of [
    [...armor, ...kit, ...gear],
    [...armor, ...listedKit, ...extraArmor, ...gear, ...extraGear],
    [...armor, ...listedKit, ...gear, ...extra],
  ]) {
    pack(sheet, order);
    if (items.every((item) => isCarried(sheet, item))) break;
  }

  const dropped = outer.filter((item) => !isCarried(sheet, item));
  const unworn = outer.filter((item) => item.armor && isCarried(sheet, item) && !isWorn(item));
  const addedOuter = outer.filter((item) => added.includes(item));
  return {
    others: entries.filter(({ kind }) => kind.id !== ITEMS.id),
    facts: guessed({
      [KIT_LABEL]: addedOuter.length > 0 ? `From the basic kit: ${namesOf(addedOuter)}` : undefined,
    }),
    remarks: [
      takesKit && replaced.length > 0 && `Your own takes the place of the basic kit’s ${namesOf(replaced)}.`,
      dropped.length > 0 && `Will not fit, and is set down beside you: ${namesOf(dropped)}.`,
      unworn.length > 0 && `Carried, with no room to wear it: ${namesOf(unworn)}.`,
    ].filter((remark) => remark !== false),
  };
}
