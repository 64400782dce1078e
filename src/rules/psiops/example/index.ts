import type { BookEntry } from '../../core/book/entries';
import type { Example } from '../../core/gm/example';
import { FOES } from '../../core/gm/foe-kind';
import type { Mission, Scene } from '../../core/gm/mission';
import { ROLLABLE_TABLES } from '../../core/rollable/kind';
import { psiops } from '../game';
import { EXAMPLE_FOES } from './foes';
import drawing from './map.svg?raw';
import { readyOperatives } from './operatives';
import { MAP, MUD_TABLE, SCENES } from './scenes';

// Low Water, the example mission. Like all of Dogtag's PSIOPS material, it is under CC BY-SA 4.0.

const NAME = 'Low Water';

const BRIEFING = `August 1976. The drought has emptied the Marein reservoir, four miles inside the Czech border, and the village that it drowned is standing in the sun. Section Nine has been pumping out the church for a week.

Our source on the dig is Dr. Ilse Varga. Last night she broke every rule to send one line: “They have found the choir. Come before the rain.”

Bring Varga out. Learn what Section Nine has found, and see that they do not keep it. Storms are due by dawn, and the valley will fill in an hour.`;

const SECRET = `In 1951 the state came for thirteen psychic children at the village school. Their teacher, Sister Benedikta, hid twelve in the crypt, put them to sleep, and sent the oldest for help. Then a young officer closed the dam.

She has held back the lake ever since, and has not noticed her own death. The girl who went for help is Varga, whose memory was blocked. The officer is Colonel Radek, who now runs the dig.

Both sides want the children as weapons. The evening turns on what the squad does about that. Every fight can be avoided, and a squad that takes them all will probably lose someone.`;

const MUD_ROWS = `2: A Section Nine soldier, upright and asleep, packed in clay to the eyes. Take 1 stress.
3-4: A table laid for supper. The soup is warm.
5-6: An order to evacuate by 9 May 1951. The calendar beside it stops at the 3rd.
7: Small, fresh footprints that lead toward the church.
8-9: A dropped ammunition pouch. One weapon gains 1 ammo.
10-11: A class photograph. The tallest girl has Varga’s face.
12: A dry cellar with a tunnel to the vestry. The squad can start the next scene with two ticks of Unseen.`;

const ENTRIES: BookEntry[] = [
  ...EXAMPLE_FOES.map((fields) => ({ shelf: FOES, fields })),
  { shelf: ROLLABLE_TABLES.id, fields: { name: MUD_TABLE, dice: '2D6', rows: MUD_ROWS } },
];

function mission(key: string, today: string, map?: string): Mission {
  let nextId = 1;
  const numbered = <Part>(parts: Part[]): (Part & { id: number })[] =>
    parts.map((part) => ({ ...part, id: nextId++ }));
  const scenes = numbered(SCENES).map(({ foes, people, clocks, handouts, loot, ...scene }): Scene => ({
    ...scene,
    foes: numbered(foes),
    people: numbered(people),
    clocks: numbered(clocks),
    handouts: numbered(handouts.map((each) => (each.name === MAP && map ? { ...each, picture: map } : each))),
    loot: numbered(loot),
  }));
  const ready = numbered(readyOperatives(today, NAME));
  return { key, name: NAME, game: psiops.id, briefing: BRIEFING, secret: SECRET, scenes, ready };
}

export const example: Example = { entries: ENTRIES, drawing, mission };
