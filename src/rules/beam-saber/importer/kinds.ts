import * as v from 'valibot';
import {
  choiceColumn,
  flagColumn,
  NAME,
  NOTE,
  numberColumn,
  QUANTITY_COLUMN,
} from '../../core/importer/columns';
import { listKind } from '../../core/book/list-kind';
import { modifiersColumn } from '../../core/importer/modifier-text';
import { defineKind, type BookKind } from '../../core/book/kind';
import { entryDetail, entryFields } from '../../core/sheet/entries';
import { MODIFIABLE } from '../moves/rolls/modifiers';
import { GEAR_LIMITS, gearSchema } from '../sheet';
import { abilitySchema } from '../squad-sheet';
import type { Side } from '../tables/actions';
import { CATEGORIES } from '../tables/gear';
import { foeKind } from '../../core/gm/foe-kind';
import { referee } from '../table/referee';

const MODIFIERS = modifiersColumn(MODIFIABLE);

/** Gear is declared as it is added. Figures that are not given are those of the listed gear of that name. */
function gearOf(side: Side, title: string, nouns: string[]): BookKind {
  return defineKind({
    id: `${side} gear`,
    title,
    nouns,
    columns: [
      NAME,
      QUANTITY_COLUMN,
      numberColumn('load', ['Load', 'Slots', 'Weight', 'Wt'], GEAR_LIMITS),
      numberColumn('uses', ['Uses'], GEAR_LIMITS),
      choiceColumn('category', ['Kind', 'Category'], CATEGORIES, 'Gear'),
      flagColumn('fine', ['Fine']),
      flagColumn('armor', ['Armor', 'Armour']),
      MODIFIERS,
      NOTE,
    ],
    wear: ['quantity', 'declared', 'junk', 'spent'],
    given: v.partial(v.omit(gearSchema, ['declared'])),
    complete: (given) => given,
    figures: ({ load, uses, fine, armor, modifiers = [], note = '' }) => [
      entryDetail({ modifiers, note }, [
        load !== undefined && `load ${load}`,
        Boolean(uses) && `uses ${uses}`,
        fine && 'fine',
        armor && 'armor',
      ]),
    ],
    command: (figures) => ({ type: 'declare', side, item: figures.name, figures }),
  });
}

function abilitiesOf(id: string, title: string, nouns: string[]): BookKind {
  return listKind({
    id,
    title,
    nouns,
    columns: [MODIFIERS],
    given: v.partial(abilitySchema),
    usual: () => ({ raises: false }),
  });
}

export const PILOT_GEAR = gearOf('pilot', 'Pilot gear', ['Item', 'Items', 'Gear', 'Pilot gear']);
export const VEHICLE_GEAR = gearOf('vehicle', 'Vehicle gear', ['Vehicle gear']);
export const ABILITIES = abilitiesOf('abilities', 'Abilities', ['Ability', 'Abilities', 'Special ability']);
export const SQUAD_ABILITIES = abilitiesOf('squad abilities', 'Squad abilities', ['Squad ability']);
export const QUIRKS = listKind({
  id: 'quirks',
  title: 'Quirks',
  nouns: ['Quirk', 'Quirks'],
  columns: [],
  wear: ['exhausted'],
  given: v.partial(v.object(entryFields)),
  usual: () => ({ exhausted: false }),
});

export const KINDS = [PILOT_GEAR, VEHICLE_GEAR, ABILITIES, SQUAD_ABILITIES, QUIRKS, foeKind(referee)];
