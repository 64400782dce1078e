import type { Side } from './actions';
import type { Playbook } from './playbooks';

export const LOADS = ['Light', 'Normal', 'Heavy'] as const;
export type Load = (typeof LOADS)[number];
export const LOAD_SLOTS: Record<Load, number> = { Light: 3, Normal: 5, Heavy: 6 };

/** What the Quality upgrade can be bought for. */
export const CATEGORIES = [
  'Documents',
  'Gear',
  'Programs',
  'Supplies',
  'Tools',
  'Pilot Weapons',
  'Vehicle Weapons',
] as const;
export type Category = (typeof CATEGORIES)[number];

type GearRow = [name: string, load: number, category: Category, more?: Partial<ListedGear>];

// The book names the categories and not their members, so these are guesses that a player can change.
const [D, G, P, S, T, W, V] = CATEGORIES;
const FINE = { fine: true };
const ARMOR = { armor: true, uses: 1 };

// prettier-ignore
const STANDARD: Record<Side, GearRow[]> = {
  pilot: [
    ['Blade or two', 1, W], ['Heavy weapon', 2, W], ['Pistol', 1, W], ['Rifle or shotgun', 2, W],
    ['Unusual weapon', 1, W], ['Throwing knives', 1, W, { uses: 6 }], ['Armor', 2, G, ARMOR], ['Heavy armor', 3, G, ARMOR],
    ['Burglary gear', 1, G], ['Bribe of 1 supply point', 1, S], ['Climbing gear', 2, G], ['Demolition tools', 2, T],
    ['Documents', 1, D], ['Environmental suit, worn', 0, G], ['Environmental suit, carried', 2, G],
    ['Light source', 1, G], ['Intel', 0, D], ['Intrusion countermeasures program', 0, P],
    ['Long-range transmitter', 1, G], ['Palm computer', 1, P], ['Parachute', 2, G], ['Placed explosives', 1, S],
    ['Remote vehicle control', 1, G], ['Smartphone', 0, G], ['Subterfuge supplies', 1, S], ['Throat mic', 0, G],
  ],
  vehicle: [
    ['Directed energy weapon', 1, V], ['Flamethrower', 1, V], ['Heavy cannon', 2, V], ['Machine gun', 1, V],
    ['Melee weapon or two', 1, V], ['Missile or rocket rack', 1, V], ['Anti-infantry defences', 1, V],
    ['Armor', 2, G, ARMOR], ['Shield or forcefield', 1, G], ['Holo-projector', 1, G], ['Spotlight or flare mortar', 1, G],
    ['Cargo space', 1, G], ['Passenger space', 1, G], ['Coding program', 0, P], ['Retrieval program', 0, P],
    ['Intrusion countermeasures program', 1, P], ['Destruction tools', 2, T], ['Grapnel anchor', 1, T],
    ['Modding tools', 1, T], ['Mobility suite', 2, G], ['Supply reserves', 2, S],
  ],
};

// prettier-ignore
const OF_PLAYBOOK: Record<Playbook, Record<Side, GearRow[]>> = {
  Ace: {
    pilot: [['Fine environmental suit, worn', 0, G, FINE], ['Fine environmental suit, carried', 2, G, FINE], ['Fine remote control', 1, G, FINE], ['Grav chute', 1, G], ['Self-destruct remote', 0, G]],
    vehicle: [['Boosted reactor', 1, G, { uses: 1 }], ['Fine machine gun', 1, V, FINE], ['Fine mobility suite', 2, G, FINE], ['Fine shield', 1, G, FINE], ['R.A.G.E.', 0, P]],
  },
  Bureaucrat: {
    pilot: [['Barricade tape projector', 1, G], ['Blueprints', 1, D], ['Body scanner', 1, T], ['Fine official documents', 1, D, FINE], ['Travel reports', 0, D]],
    vehicle: [['Fine cargo container', 1, G, FINE], ['Inconspicuous style', 0, G], ['Inhibitor clamp', 1, T], ['Hand tool sets', 1, T]],
  },
  Empath: {
    pilot: [['Symbol of hope', 1, G], ['Fine artistic tools', 1, T, FINE], ['Fine stun gun', 1, W, FINE], ['Personal emblem', 1, G], ['Prognostication tools', 1, T]],
    vehicle: [['Fine broadcast system', 1, G, FINE], ['Fine social retrieval program', 1, P, FINE], ['Inspiring appearance', 1, G], ['Psionic amplifier', 1, G]],
  },
  Envoy: {
    pilot: [['Cane sword', 1, W], ['Fine clothes, worn', 0, G, FINE], ['Fine clothes, carried', 2, G, FINE], ['Fine espionage gear', 1, G, FINE], ['Fine subterfuge tools', 1, T, FINE], ['Fine gambling kit', 0, G, FINE], ['Trance powder', 0, S]],
    vehicle: [['Chaff', 1, S], ['Concealed melee weapon', 1, V], ['Fine holo-projector', 1, G, FINE], ['Luxury passenger space', 1, G], ['Stylish appearance', 0, G]],
  },
  Hacker: {
    pilot: [['Fine AR tool', 1, T, FINE], ['Hackrig', 1, T], ['Portable exclusion zone', 1, G], ['Quantum drive', 1, G], ['Recursive data projector', 1, G]],
    vehicle: [['Data bomb', 1, P], ['Electronic filter', 1, G], ['Fine coding program', 1, P, FINE], ['Fine intrusion countermeasures', 1, P, FINE], ['Fine retrieval program', 1, P, FINE], ['Stealth program', 1, P]],
  },
  Infiltrator: {
    pilot: [['Fine optical camo', 1, G, FINE], ['Fine security cracker', 0, T, FINE], ['Silencer', 0, W], ['Light climbing gear', 1, G], ['Night-vision goggles', 1, G]],
    vehicle: [['Electronic countermeasures', 1, G], ['Fine optical camo', 1, G, FINE], ['Light mobility suite', 1, G], ['Night and infrared sensors', 1, G]],
  },
  Officer: {
    pilot: [['Palm pistol', 0, W], ['Fine cover identity', 0, D, FINE], ['Fine gift', 1, S, FINE], ['Comm decoder', 1, T], ['Uniform, worn', 0, G], ['Uniform, carried', 2, G]],
    vehicle: [['Concealed gun', 0, V], ['Fine battle standard', 1, G, FINE], ['Fine friend-or-foe tags', 0, G, FINE], ['Small armory', 1, S]],
  },
  Scout: {
    pilot: [['Fine machine pistol', 1, W, FINE], ['Fine sniper rifle', 2, W, FINE], ['Rangefinder', 1, T], ['Special ammo', 1, S], ['Hunter robot', 1, G]],
    vehicle: [['Drone carrier', 1, G], ['Fine heavy cannon', 2, V, FINE], ['Magnification suite', 1, G], ['Special ammunition', 1, S]],
  },
  Soldier: {
    pilot: [['Anti-armor weapon', 2, W], ['Fine assault rifle', 2, W, FINE], ['Fine melee weapon', 1, W, FINE], ['Flash grenades', 1, W], ['Frag grenades', 1, W], ['Smoke grenades', 1, W], ['Handcuffs', 0, G], ['Zip ties', 0, G], ['Stimpack', 0, S]],
    vehicle: [['Fine heavy melee weapon', 2, V, FINE], ['Fine melee weapon', 1, V, FINE], ['Scary weapon or tool', 1, V], ['Tangle gun', 1, V]],
  },
  Technician: {
    pilot: [['Airgun', 1, W], ['Bandolier', 1, S, { uses: 3 }], ['Gadget', 1, G], ['Fine demolition tools', 2, T, FINE], ['Fine engineering tools', 1, T, FINE]],
    vehicle: [['Analytics suite', 1, P], ['Assisted repair system', 1, T], ['Fine destruction tools', 2, T, FINE], ['Fine modding tools', 1, T, FINE], ['Payload bay', 1, S, { uses: 3 }]],
  },
};

export interface ListedGear {
  name: string;
  load: number;
  category: Category;
  uses: number;
  fine: boolean;
  armor: boolean;
}

export function gearOnOffer(playbook: Playbook | null, side: Side): ListedGear[] {
  return [...(playbook ? OF_PLAYBOOK[playbook][side] : []), ...STANDARD[side]].map(
    ([name, load, category, more]) => ({
      name,
      load,
      category,
      uses: 0,
      fine: false,
      armor: false,
      ...more,
    }),
  );
}
