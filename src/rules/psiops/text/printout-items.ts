import { line, type Fact, type PrintedLine, type PrintedSection } from '../../core/text/printout';
import { isHelmet } from '../moves/gear/armor';
import {
  PLACE_NAMES,
  SLOTS,
  ZONES,
  type Item,
  type ItemPlace,
  type Weapon,
  type Zone,
} from '../moves/gear/item';
import { itemFigures } from '../moves/gear/item-figures';
import { itemsIn, loadOf } from '../moves/gear/slots';
import type { Sheet } from '../sheet';

function feedText({ houseRules }: Sheet, { feed, ammo, damage }: Weapon): Fact {
  if (feed === 'ammo') return `ammo ${ammo}/${houseRules.fullAmmo}`;
  // For a launcher with no damage of its own, the item's figures say so already.
  if (feed === 'grenades') return damage !== null && 'fires grenades';
  return feed === 'single use' && feed;
}

function itemFacts(sheet: Sheet, item: Item): Fact[] {
  const { kind, name, weapon, uses } = item;
  return [
    kind !== name && kind,
    weapon && weapon.class !== name && weapon.class,
    ...itemFigures({ ...item, uses: null }),
    kind !== 'Helmet' && isHelmet(item) && 'helmet',
    weapon && feedText(sheet, weapon),
    uses && `${uses.left} of ${uses.full} left`,
    item.size === 0 && 'no slot',
    item.note,
  ];
}

/** A bundle names all that it holds, and anything in it with more to say follows on a line of its own. */
function itemLines(sheet: Sheet, item: Item): PrintedLine[] {
  const contents = itemsIn(sheet, item.id);
  const names = contents.map(({ name }) => name).join(', ') || 'nothing';
  return [
    line(item.name, item.bundle && `holds ${names}`, ...itemFacts(sheet, item)),
    ...contents.map((each) => line(`– ${each.name}`, ...itemFacts(sheet, each))).filter(({ text }) => text),
  ];
}

function linesAt(sheet: Sheet, place: ItemPlace): PrintedLine[] {
  return itemsIn(sheet, place).flatMap((item) => itemLines(sheet, item));
}

/** A free slot is an empty line, to be filled in with a pencil. */
function zoneSection(sheet: Sheet, zone: Zone): PrintedSection {
  const { fatigue, free } = loadOf(sheet)[zone];
  const repeat = (length: number, label: string): PrintedLine[] => Array.from({ length }, () => ({ label }));
  return {
    title: `${PLACE_NAMES[zone]} · ${SLOTS[zone]} slots`,
    lines: [...linesAt(sheet, zone), ...repeat(fatigue, 'Fatigue'), ...repeat(free, '')],
  };
}

export function itemSections(sheet: Sheet): PrintedSection[] {
  return [
    ...ZONES.map((zone) => zoneSection(sheet, zone)),
    { title: PLACE_NAMES.dropped, lines: linesAt(sheet, 'dropped') },
    { title: PLACE_NAMES.spent, lines: linesAt(sheet, 'spent') },
  ];
}
