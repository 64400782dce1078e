import { signed } from '../../core/sheet/numbers';
import { section, type ReferenceArticle, type ReferenceRow } from '../../core/text/reference';
import { TASK_RULES, TASKS } from '../travel/tasks';
import {
  ACTIONS,
  CLOSE_SITUATIONS,
  CONDITION_RULES,
  CONDITIONS,
  RANGED_SITUATIONS,
  SIGHT_BLOCKERS,
  type AttackSituation,
} from '../tables';

const listed = (situations: readonly AttackSituation[]): string =>
  situations.map(({ id, label = id, amount }) => `${label} ${signed(amount)}`).join('; ');

const ROLLS: ReferenceRow[] = [
  [
    'About this sheet',
    'This is a reminder of what the app does, and no substitute for the book. It has no weapons, specialties, scrap or injury tables: write in your own.\nRolling, pushing, shift tasks and spending XP come from a summary of the rules. The rest is second-hand, and a few points are unverified, so every number can be set by hand.',
  ],
  [
    'Skill rolls',
    'A rating is a die: A is D12, B is D10, C is D8 and D is D6. Roll the attribute’s and the skill’s, or the first alone if you are untrained. A 6 to 9 is a success, and 10 or more is two.\nWhen you are opposed, each of their successes cancels one of yours.',
  ],
  [
    'Modifiers',
    `Add them up. Each +1 adds a D6 or steps up the smaller die, to two D12. Each −1 steps down the larger or takes a D6 away, to one D6.\nRanged: ${listed(RANGED_SITUATIONS)}.\nClose: ${listed(CLOSE_SITUATIONS)}.`,
  ],
  ['Help', 'Each of up to three helpers gives +1, if they say so before the roll.'],
  [
    'Pushing',
    'Once a roll, you may roll again, but 1s stay. Each 1 then costs 1 damage on Strength or Agility, or 1 stress otherwise. A tool used with Strength or Agility loses reliability in your place. If that incapacitates you, the action happens first.',
    'Successes are kept unless you release them.',
    'The chance shown is for pushing a failure.',
  ],
  [
    'Your own entries',
    'A specialty, weapon, piece of gear or injury can carry modifiers on attributes, skills, any roll or the load limit. The tray offers each, or applies it unless you switch it off.',
    'What is packed or broken does nothing, and a weapon does nothing for an attack with another.',
  ],
];

const COMBAT: ReferenceRow[] = [
  [
    'Initiative',
    'Each fighter draws a card, and the lowest goes first. Allies who can talk to each other may swap.',
  ],
  [
    'Actions',
    `A turn has a slow and a fast action, or two fast. Attacking and clearing a jam are slow. Reloading is fast if you pass a Ranged Combat roll.\nSlow: ${ACTIONS.slow.join(', ')}.\nFast: ${ACTIONS.fast.join(', ')}.\nFree: ${ACTIONS.free.join(', ')}.`,
    'Actions are counted only while combat is on.',
    'Dropping the backpack is free.',
    'Aim lasts until your next action. A shot with one action left and no aim is a snap shot.',
  ],
  [
    'Line of sight',
    `Sight runs from the centre of your hex to the centre of theirs. It is blocked by any of these:\n${SIGHT_BLOCKERS.join('\n')}`,
  ],
  [
    'Ranged attacks',
    'Each band past short is −1. A snap shot, or an active target in your hex, is −1 with a handy weapon and −2 otherwise. A scope gives +1, or +2 from a stable position. A shotgun loses 1 damage a band in place of that −1. Full cover is −3, and a prone target’s −1 does not count in your own hex. A machine gun takes Heavy Weapons, with Strength, or with Agility when mounted.',
    'The bands reach 1, 2, 4 and 8 times the weapon’s range. This is unverified, so you choose the band.',
  ],
  [
    'Ammo dice',
    'Add D6s up to the rate of fire. On a hit, each 6 is 1 more damage or a further hit in that hex. On a miss, a 6 still suppresses. A push keeps their 1s and 6s.',
    'You spend their sum in rounds, or 1 with no ammo dice.',
    'You cannot roll more of them than you have rounds loaded.',
    'After a push, every 1 costs the weapon reliability, and two or more jam it.',
  ],
  [
    'Explosions',
    'A grenade is thrown with Mobility, no further than short range. A launcher has to be aimed. Either is aimed at a hex, or at −2 for a direct hit, which adds the weapon’s own damage. A miss lands a D6 of hexes away in a D6’s direction, and no further than half the distance.\nBlast A, B, C and D roll two D12, D10, D8 and D6 for each person. A success deals 4, 3, 2 or 1 damage, and each further one adds 1. Crit is 3, or 2 for D, and armor counts 1 more. The blast is a step less for each hex, and for the prone. Cover counts outside its hex. Whoever it reaches falls prone and rolls coolness, unless it fails to get through their full cover.\nA hand grenade in your hex allows a Mobility roll to drop prone first.',
    'Directions run clockwise from north, and half the distance is rounded up.',
    'Mines, airbursts, indirect fire and blasts indoors are the Referee’s: pick the blast that they give.',
  ],
  [
    'Close combat',
    'A defenceless target is +3 in place of a prone one’s +2. From the ground you are at −2, and hit a standing target’s legs. A diving blow is an unarmed attack after a run: you fall prone, and so does whom you hit.\nA block is a fast action and a Close Combat roll, and each success cancels one of the attacker’s.\nA shove needs one success, or two against someone stronger, and leaves them prone. Disarming needs one, or two for what is held in both hands. A grapple takes you both to the ground. They can only break free, by an opposed roll, and you can only hit them, with a fast action that cannot be blocked.',
    'A block is declared before the attacker rolls. The sheet takes your word for that.',
  ],
  [
    'Running and crawling',
    'A run is 2 hexes, and 1 more for each Mobility success. A crawl is 1 hex, or 2 with a success. A failed retreat gives the enemy a free close attack.',
  ],
  [
    'Reloading and jams',
    'Reloading is a fast action if you pass a Ranged Combat roll. A gun jams when a pushed attack shows two or more 1s, and clearing it is a slow action.',
  ],
  [
    'Damage and armor',
    'Damage is the weapon’s, plus 1 for each success after the first. A D6 finds the place: 1 legs, 2 to 4 torso, 5 an arm, 6 head. Cover and then armor there come off, each changed by the weapon’s armor modifier. A layer 2 above the weapon’s own damage stops it. Pierced armor loses 1 on a D6 roll of 1.\nDamage that reaches the crit value rolls a D10 for an injury, and one more for every 2 beyond. The highest counts, and a 10 to the head or torso kills.',
  ],
  [
    'Coolness under fire',
    'When shot, or missed by a burst with a 6, roll your coolness die and the unit’s morale die. With no success you go prone, take 1 stress and lose your next turn.',
    'It cannot be pushed.',
    'If you have not acted yet, the lost turn is this round’s, and before combat it is the first. No turn is lost twice.',
    'That morale needs a comrade in sight is unverified, so it is a switch. Morale itself is set by hand.',
  ],
  [
    'Reliability',
    'At 0 an item is useless. Repair takes a shift, tools and a Tech roll, and gives back 1 a success. A week without upkeep costs a gun or vehicle 1.',
  ],
];

const HARM: ReferenceRow[] = [
  [
    'Incapacitated',
    'When damage or stress reaches its capacity, you make no skill rolls but death saves. A comrade’s first aid or rally gives back 1 a success.',
  ],
  [
    'Healing',
    'Rest and sleep heal damage and stress, unless a condition such as Starving stops it. If you are incapacitated, a comrade’s first aid or rally gives back 1 a success. An injury takes its own number of days.',
    'Natural healing, said to be 1 damage and 1 stress a shift of rest, is unverified. Take it off by hand.',
  ],
  [
    'Injuries and death',
    'A lethal injury calls for Stamina each time its limit passes, and when you move. Failure kills. Medical Aid lengthens the limit from round to stretch to shift to stable, and is −2 on yourself.',
    'When a longer span passes, the sheet asks for one save for each injury. The Referee may want more.',
  ],
  ...CONDITIONS.map((name): ReferenceRow => [name, CONDITION_RULES[name].text]),
  ['Radiation', 'Resist sickness with Stamina, modified by 4 less your total rads.'],
  [
    'Encumbrance',
    'Combat gear may weigh as much as your Strength die has sides, and a backpack the same again. Wearing the backpack is −2 on Mobility. Spare rounds weigh by the magazine, a quarter each unless you change that.',
    'Too much only warns.',
  ],
];

const TRAVEL: ReferenceRow[] = [
  [
    'Shift tasks',
    `A day has four shifts, and you take one task in each.\n${TASKS.map((task) => `${task}: ${TASK_RULES[task].text}`).join('\n')}\nA third march in a day needs Stamina, and a fourth needs it at −2 and leaves you sleep deprived.`,
    'Driving is +3 on a road, and +2 in the open or by boat. The Referee sets the modifier and the pace for other ground. Alcohol doubles the fuel, and so does leaving the road.',
    'Heavy rain or snow is −2 to drive, and a march in it needs Stamina or covers a hex less. After a shift it clears to cloud.',
    'A gun that was fired or a vehicle that was driven needs a Tech roll in that week, which takes a shift for a vehicle. If that is missed or fails, it loses 1 reliability.',
    'Your table sets what rest heals, and what gathering and a kill bring.',
    'At a day’s end you eat and drink a ration each. Without one, or without a shift of sleep, its condition begins, and takes its toll from the next day.',
    'A terrain with no listed modifier counts as 0. On a road, forage or hunt as in the land around it.',
  ],
  [
    'Experience',
    'XP is spent in a shift of rest or sleep. A new skill costs 5, and each step after it 10, 15 and 20. It needs a mark for a meaningful success, or a shift with a better teacher.\nA specialty costs 10, and a shift with a teacher who has it and passes Persuasion. If they fail, you keep the XP.',
    'The questions that award XP, and the roll that hardens coolness after a session, are unverified. Skip them as you like.',
  ],
];

export const TWILIGHT_REFERENCE: ReferenceArticle[] = [
  ...section('Rolls', ROLLS),
  ...section('Combat', COMBAT),
  ...section('Harm', HARM),
  ...section('Travel and growth', TRAVEL),
];
