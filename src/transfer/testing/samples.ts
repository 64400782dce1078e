// Made up to the shapes that players bring. None is a real export.

export const WEAPON_ROWS = [
  ['Weapon', 'Rel', 'ROF', 'Damage', 'Crit', 'Blast', 'Range', 'Mag', 'Armor', 'Weight'],
  ['Patrol carbine', '5', '4', '2', '3', '–', '5', '25', '0', '1'],
  ['Pistol; "old", rusty', '3', '2', '1', '2', '–', '2', '7', '+1', '0,5'],
  ['Hunting rifle', '5', '1', '3', '4', '–', '9', '4', '−1', '1½'],
  ['Frag grenade', '–', '–', '2', '3', 'C', '3', '–', '0', '¼'],
];

export const GEAR_ROWS = [
  ['ITEM ', 'Qty', 'Wt', 'Bonus', 'Cost'],
  ['Glow stick', '6', '1/4', '', '$2'],
  ['Arc welder', '1', '2', 'Heavy Machinery +2', '$1,200'],
  ['Cold suit', '1', '1', 'Agility -1, Survival +3', ''],
];

export function saved(rows, { separator = ',', lineEnd = '\n', gap = '' } = {}) {
  const cell = (text) =>
    text.includes(separator) || text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
  return rows.map((row) => row.map(cell).join(separator + gap)).join(lineEnd);
}

const valued = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value }]));
const scored = (scores) => Object.fromEntries(Object.entries(scores).map(([key, score]) => [key, { score }]));

function alienItem(name, type, header, attributes, modifiers = {}) {
  return {
    name,
    type,
    system: { header, attributes: valued(attributes), modifiers, notes: '[object Object]' },
  };
}

export const alienActor = () => ({
  name: 'Okonkwo',
  type: 'character',
  img: 'https://example.com/portrait.webp',
  system: {
    header: { health: { value: 2, max: 4 }, stress: { value: '3', max: 10 } },
    attributes: valued({ str: 4, agl: '4', wit: 3, emp: 3 }),
    skills: { rangedCbt: { value: 3, mod: 7 }, medicalAid: { value: '1', mod: 4 } },
    general: {
      ...valued({
        career: '1',
        agenda: '<p>Bring them <b>all</b> back &amp; retire.</p>',
        relOne: 'Vance',
        cash: '$90',
        xp: 4,
        sp: 2,
        starving: true,
      }),
      tunnelvision: true,
      jumpy: 'false',
    },
    notes:
      '<p>One.</p><script>fetch("/x")</script><img src="https://example.com/a.png"><ul><li>Two</li></ul>',
  },
  items: [
    alienItem(
      'Ward rifle',
      'weapon',
      { type: { value: '1' }, active: 'true', fullauto: 'true' },
      { bonus: 2, damage: '2', minrange: 2, range: 4, rounds: 3, weight: 1, cost: '$800' },
    ),
    alienItem(
      'Wrench',
      'weapon',
      { type: { value: 2 }, active: 'false' },
      { bonus: 1, damage: 1, range: 1, weight: '0.5' },
    ),
    alienItem(
      'Vac suit',
      'armor',
      { active: 'true' },
      { armorrating: 1, airsupply: 4, weight: 2 },
      { attributes: valued({ agl: -1, str: 0 }), skills: valued({ survival: 2 }) },
    ),
    alienItem('Ration', 'item', { active: 'true' }, { weight: 0.25, quantity: 3 }),
    alienItem('Guitar', 'item', { active: 'fLocker' }, { weight: 2 }),
    { name: 'Calm', type: 'talent', system: { general: { comment: { value: '<p>Stays level.</p>' } } } },
    {
      name: 'Torn side',
      type: 'critical-injury',
      system: {
        attributes: {
          fatal: true,
          ...valued({ timelimit: '3', healingtime: '5 days' }),
          effects: 'It bleeds.',
        },
      },
    },
    { name: 'Act two', type: 'agenda', system: { general: { comment: { value: 'Hide the sample.' } } } },
  ],
  _stats: { systemId: 'alienrpg', systemVersion: '4.0.1' },
});

const thing = (_id, name, type, system) => ({
  _id,
  name,
  type,
  system: { qty: 1, weight: 1, equipped: true, backpack: false, ...system },
});
const magazine = (id, qty, value) =>
  thing(id, 'Rifle magazine', 'ammunition', {
    qty,
    weight: 0.25,
    itemType: '7.62',
    ammo: { value, max: 20 },
    props: { magazine: true },
  });

export const twilightActor = () => ({
  name: 'Halonen',
  type: 'character',
  system: {
    attributes: scored({ str: 'A', agl: 'C', int: 'B', emp: 'D' }),
    skills: scored({ rangedCombat: 'B', medicalAid: 'D', tech: '–', recon: 'F' }),
    health: { value: 2, modifier: 0 },
    sanity: { value: '3', modifier: 0 },
    cuf: { score: 'B' },
    unitMorale: { score: 'C' },
    bio: { militaryRank: 'Sergeant', age: 40, groupMeeting: 'At the bridge.' },
    xp: { value: 3 },
    rads: { temporary: 1, permanent: 4 },
    conditions: { starving: true, sleepless: false },
    description: '<p>Quiet.</p>',
  },
  items: [
    thing('w', 'Battle rifle', 'weapon', {
      skill: 'rangedCombat',
      rof: 3,
      damage: 3,
      crit: 4,
      blast: '–',
      range: 6,
      armorModifier: -1,
      reliability: { value: 3, max: 5 },
      mag: { target: 'in', max: 20 },
      ammo: '7.62',
    }),
    magazine('in', 1, 12),
    magazine('spare', 3, 20),
    thing('s', 'Shells', 'ammunition', { qty: 8, weight: 0, itemType: '12ga', ammo: { value: 1 } }),
    thing('g', 'Frag', 'grenade', { qty: 2, weight: 0.25, damage: 2, crit: 3, blast: 'C', range: 3 }),
    thing('a', 'Vest', 'armor', {
      rating: { value: 2, max: 2 },
      location: { torso: true, arms: 'true', head: false },
    }),
    thing('b', 'Frame pack', 'gear', {
      rollModifiers: {
        0: { name: 'constant.encumbrance', value: '+2' },
        1: { name: 'travel.march', value: '+1' },
      },
    }),
    {
      name: 'Rifleman',
      type: 'specialty',
      system: { rollModifiers: { 0: { name: 'skill.rangedCombat', value: '+1' } } },
    },
    { name: 'Split knee', type: 'injury', system: { location: 'legs', lethal: false, healTime: '2D6' } },
  ],
  _stats: { systemId: 't2k4e', systemVersion: '14.0.0' },
});
