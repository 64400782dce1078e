import { signed } from '../../core/sheet/numbers';
import type { ReferenceRow } from '../../core/text/reference';
import type { HouseRules } from '../house-rules';
import { RANGE_NAMES, RANGES, WEAPON_CLASS_RULES, WEAPON_CLASSES } from '../tables/ranges';

function rangeTable(): string[] {
  return WEAPON_CLASSES.map((type) => {
    const { ranges } = WEAPON_CLASS_RULES[type];
    const bands = RANGES.flatMap((range) =>
      ranges[range] === undefined ? [] : `${RANGE_NAMES[range].toLowerCase()} ${signed(ranges[range])}`,
    );
    return `${type}: ${bands.join(', ')}.`;
  });
}

export function combat({ fullAmmo, ammoSpentOn }: HouseRules): ReferenceRow[] {
  return [
    [
      'Battle',
      'A round is 6 seconds, with two actions each: an attack, a 10 m move, a talent or the like. Players act, then enemies, and each side declares everything before its results fall together.\nYou can hold an action for a trigger that you name, and interrupt with it. Dropping prone is free; getting up is an action.',
      'You start and end the battle on the sheet, and a rendezvous ends it. Its end clears what lasts a battle or is counted in rounds.',
      'The app reminds you of actions and lost turns, and does not count them.',
    ],
    [
      'Initiative',
      'As a fight opens, roll Tactics. Succeed and you act before the enemy; fail and you sit out the first round. Circumstances can make the roll needless.',
    ],
    [
      'Attacking',
      'Make an action roll. On 7 to 9 you deal the lower die, on 10 to 12 the higher, on 13 or more both, plus the weapon’s damage and less the target’s armor.\nAn action spent aiming gives +1. Lying prone gives +1, a prone target −1. A second attack in a round has disadvantage.',
      'Your own cover comes off the damage too, which never goes below 0.',
    ],
    [
      'Ranges',
      `Close is within 2 m: a free step, or a whisper. Nearby is a pistol shot, one move, or speech. Far is a rifle shot, 2 to 4 moves, or a shout. Remote is past all that.\nEach class of weapon has its own modifiers, and cannot reach a band that is not listed.`,
      ...rangeTable(),
      'The sniper rifle is of the Rifle class, the missile and grenade launcher are Heavy, grenades are Thrown, and fists, knife and machete are Melee.',
      'A claymore is placed, so range does not modify it.',
    ],
    [
      'Weapon damage',
      'Bare hands −1, something concealable +0, a pistol or knife +1, a rifle, shotgun or sword +2, a heavy weapon +3, something uncanny +4.',
      'An item’s own figure wins over this list.',
      'A launched grenade keeps its own damage. Smoke, stun and riot grenades deal none.',
    ],
    [
      'Ammo',
      `A gun starts a mission with ${fullAmmo} ammo, and loses 1 on an attack roll of ${ammoSpentOn} or less. At 0 it cannot fire. Ammo that you find gives 1 back, and a resupply refills one gun.`,
      'A supply spent on ammunition gives 1.',
      'A single-use weapon is used up whatever the result.',
    ],
    [
      'Defending',
      'Make an action roll. Up to 6 you take the higher die, on 7 to 9 the lower, plus the enemy’s damage and less your armor. From 10 you take nothing, and 13 or more banks an advantage.',
      'Lying prone gives +1, since the book takes 1 off an attack on the prone.',
    ],
    [
      'Armor',
      'Armor comes off each hit, and is 3 at most. Only your best suit counts, but bonuses such as a helmet or shield add to it. You can destroy a bonus item to stop one attack entirely.',
      'A suit and one helmet count on the body, and a shield in the hands as well. Kinetic shield, Stalwart and Frail apply before the limit of 0 to 3.',
      'You choose to block after seeing the damage.',
    ],
    [
      'Cover',
      'Low cover (foliage, bars, a person) gives 1 armor, medium (a car, a barrel) 2, high (a wall, a big tree) 3. It counts even against attacks that ignore armor. Anyone attacking from cover deals that much less.',
      'Cover is added after armor’s limit of 3.',
    ],
    [
      'Suppressing fire',
      'Against someone in cover, you can pin them down in place of dealing damage. If they break cover or take a risk, they suffer that damage without the cover. Only fanatics and the mindless ignore it.',
      'It is declared first or chosen after a hit, and costs exactly 1 ammo whatever the result. A foe’s suppressing fire is defended against, and a hit pins you until the end of the next round. Each attack or other risk that you take meanwhile costs its damage.',
    ],
    [
      'Multiple attackers',
      'When several attack one target in a round, only the worst damage counts.',
      'Mark a hit as in the same round as the last, and you lose only what it adds. One round causes one wound at most: a worse hit deepens a wound that is not yet rolled, and can be blocked like any other. Several players on one enemy compare their damage at the table.',
    ],
    [
      'Blast',
      'A blast hits everyone in its area. If the number is in doubt, it is 1D6 plus the damage modifier.',
    ],
    [
      'Morale',
      'Enemies check at their first casualty, at half strength, and to act while suppressed. A lone foe checks when first hurt and at half HP. Morale runs from 1 for a rabble to 6 for professionals, and a group may use its leader’s. Players, fanatics and the mindless never check.',
      'They break when 1D6 equals or beats their score.',
    ],
    [
      'Retreat and disengage',
      'Fleeing takes a successful Reflexes roll and somewhere safe to go. Leaving close range gives a foe with a ready melee weapon a free attack, unless you spend an action to disengage and succeed at a Reflexes roll.',
    ],
    [
      'Swarms',
      'A crowd of weak foes fights as one, with an HP for each member. Up to 4 have armor 0, damage −1 and one attack. Every further 4 add 1 to all three, so it weakens as it shrinks.',
      'A swarm above 20 stays at armor 4, damage +3 and five attacks.',
    ],
  ];
}

export const WOUNDS: ReferenceRow[] = [
  [
    'Wounds',
    'At 0 HP, roll 2D6 and Strength, less the damage past zero. Up to 6 kills you if the attack was lethal, and otherwise leaves you injured and incapacitated. On 7 to 12 you are injured, at 1 HP, and must succeed at a Strength roll or pass out. On 13 or more you are injured, and get up with HP equal to the lower die.',
    'An attack is lethal unless you say otherwise.',
    'The injury comes first, so the new maximum caps a rally.',
    'The roll to stay conscious has no penalty.',
    'A hit at 0 HP allows no defence, and calls for a new wound roll.',
  ],
  [
    'Injuries',
    'Each injury lowers your maximum HP by 1 until it is treated at base. If the maximum reaches 0, you die.',
  ],
  [
    'Healing',
    'At a rendezvous you can choose to heal 1D6 HP, unless you are deprived. Some talents heal too, such as Psychic healing. Back at base, injuries are treated and HP fills.',
  ],
  [
    'Death',
    'You die on a wound roll of 6 or less from a lethal attack, after 10 minutes incapacitated with no care, or when injuries bring your maximum HP to 0. A new operative can then join by emergency insertion.',
  ],
  [
    'Unconscious and incapacitated',
    'An ally can wake someone who is unconscious. Someone incapacitated dies after 10 minutes without care.',
    'Neither makes action rolls, and their stress check waits.',
    'The sheet offers Revived to the unconscious, and Stabilised or Died unattended to the incapacitated.',
    'Any healing above 0 HP ends incapacitation, and so does a new wound roll that leaves you with HP.',
  ],
  [
    'Rolls that the sheet asks for',
    'A wound roll, a roll to stay conscious or a stress check stays on the sheet until you make it or skip it.',
    'They come in that order, and meanwhile other rolls and buying off stress are refused.',
    'Tapping HP to 0 or stress to 6 calls for the roll too. Tapping back cancels it.',
  ],
  [
    'Emergency insertion',
    'When your operative dies, make another while play goes on, and drop in with 2D6 and an attribute. Up to 6 brings a complication. From 7 you arrive well, from 10 with an extra tactical supply, and from 13 with a banked advantage too.',
    'The dead operative’s sheet stays on the roster as a memorial. A death can be undone like anything else.',
    'The replacement joins the same mission. Their missions are numbered on from there. The service record shows the death, and each sheet names the other.',
  ],
];

export const STRESS: ReferenceRow[] = [
  [
    'Stress',
    'The GM may give 1 stress for being hurt or knocked out, a death in sight, a heavy hit on your vehicle, an empty gun, a failed roll, a teammate’s panic, 24 hours of going sleepless or unfed, pitch darkness in enemy ground, or a brush with horror.\nShed 1 for a point of momentum or for beating a notable foe or obstacle, and 1D6 by resting at a rendezvous.',
    'The app offers stress, and never adds it unasked.',
  ],
  [
    'Stress check',
    'At 6 stress, make an action roll on Willpower. Up to 6 you panic. On 7 to 9 you shed 1 stress, on 10 to 12 you shed 2. On 13 or more you shed it all and become transcendent.\nPanic and transcendent effects pile up, and only a rendezvous spent healing or resting, or the mission’s end, clears them.',
    'Stress stops at 6, a panic removes none, and each further gain calls for another check.',
    'A check that waits while you are down lapses if your stress falls.',
    'The check earns its momentum before any effect applies.',
    'Repeats of Frail and Stalwart add up. Other repeats do nothing more.',
  ],
];
