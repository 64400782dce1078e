import { signed } from '../../core/sheet/numbers';
import { section, type ReferenceArticle, type ReferenceRow } from '../../core/text/reference';
import { PANIC_RULES, PANICS, RESPONSE_RULES, RESPONSES, SITUATIONS } from '../tables';

const ROLLS: ReferenceRow[] = [
  [
    'About this sheet',
    'This is a reminder of what the app does, and no substitute for the book. It has no talents, gear or injury tables: write in your own.\nRolling, pushing and the stress response come from a summary of the rules. The rest is second-hand, and a few points are unverified, so every number can be set by hand.',
  ],
  [
    'Skill rolls',
    'Take base dice equal to the attribute plus the skill, and stress dice equal to your stress. Any 6 is a success, and further ones buy extras. With no skill, use the attribute alone.\nWhen you are opposed, each of their successes cancels one of yours. A passive roll cannot be pushed and causes no stress response.',
  ],
  [
    'Modifiers',
    `They add or remove base dice, down to one, and never touch stress dice.\n${SITUATIONS.map(({ id, label = id, amount }) => `${label} ${signed(amount)}`).join('; ')}.`,
  ],
  ['Help', 'Each of up to three helpers adds a die. In a fight it takes their full action.'],
  [
    'Pushing',
    'Once a roll, take 1 stress and one more stress die, keep the 6s, and roll the rest again. A 1 on a stress die bars it, as does being Deflated. Androids never push, unless they are passing as human.',
    'Jumpy makes it cost 2 stress, and still adds only one die.',
    'The chance shown is for pushing a failure once, whenever that is allowed. It leaves out Mess Up.',
  ],
  [
    'Story points',
    'In cinematic play you hold up to 3. One buys a 6, before or after a push.',
    'It turns a base die that is not a 6 into one.',
  ],
  [
    'Your own entries',
    'A talent, weapon, piece of gear or injury can carry modifiers on attributes, skills, any roll, Health, Resolve or the load limit. The tray offers each one on a roll, or applies it unless you switch it off. A talent can also allow a second push, spare two supply dice or double your load. What is not carried weighs nothing and does nothing.',
    'Armor that is not worn does nothing, and a weapon does nothing for an attack with another.',
  ],
];

const STRESS: ReferenceRow[] = [
  [
    'Stress response',
    'A 1 on any stress die calls for D6 plus stress, less Resolve. At 0 or less you keep cool. From 1 to 6 you take a lasting response, or 1 stress if you have it already. At 7 or more you Mess Up: the action fails and stress rises by 1.',
    'After a push, the raised stress counts.',
    'Deflated ends Jumpy, and Jumpy is ignored meanwhile.',
  ],
  ...RESPONSES.map((name): ReferenceRow => [name, RESPONSE_RULES[name].text]),
  [
    'Gaining and shedding stress',
    'Stress also comes from each further full-auto attack, becoming Fatigued, a crewmate’s attack, moving overloaded, and whatever the GM finds unnerving. A stretch of safe rest sheds 1, and one response with it.',
    'A shift of safe rest sheds it all.',
    'No cap on stress is known. The sheet stops at 30.',
  ],
  [
    'Panic',
    'Seeing a friend broken, or a horror close by, calls for D6 plus stress, less Resolve. From 1 up you panic, until a friend’s Command roll calms you, you are broken, or a stretch passes. A 9 or more means an Empathy roll after the session, or lasting trauma. A week of leave and an Empathy roll removes one trauma.',
    'A result that you already have moves up a row.',
  ],
  ...PANICS.map((name): ReferenceRow => [name, PANIC_RULES[name].text]),
];

const COMBAT: ReferenceRow[] = [
  [
    'Time',
    'A round, for fights, is 5 to 10 seconds. A stretch, for sneaking, is as many minutes. A shift, for repairs, is as many hours.',
    'When time passes, the sheet asks for the death rolls and air rolls that came up.',
  ],
  [
    'Initiative',
    'Draw a card from 1 to 10 each round, and the lowest goes first. On your turn you may swap with anyone who comes later.',
  ],
  [
    'Actions',
    'You get a full and a quick action, or two quick ones. Attacking, first aid and giving orders are full. Moving a zone, aiming, reloading, rallying, defending and dodging are quick. Each success on a defence or dodge cancels one of the attacker’s. Each success on an order gives +1 die to a roll that obeys it.',
  ],
  [
    'Command',
    'One roll does one thing for a teammate. A rally gives the broken 1 Health a success. Any success ends a panic, if they can hear you. Orders give +1 die a success to one roll that carries them out this round.',
  ],
  [
    'Attacks',
    'Damage is the weapon’s, plus 1 for each success after the first. Fists do 1. Each band inside a weapon’s minimum range costs 2 dice, unless the target is unaware or restrained. A gun at Adjacent range is rolled with Close Combat, and cannot be aimed. On full auto, a hit that was not pushed allows another attack, up to three, and aiming helps only the first.',
  ],
  [
    'Armor',
    'It comes off the damage, and one suit counts at a time. Armor piercing and a weak spot each lower it by 1. A barrier applies first, and stops any weapon whose own damage is lower than it.',
  ],
  [
    'Supplies',
    'Roll stress dice equal to the rating, six at most, and lose 1 for each 1. Roll air every stretch and after exertion, power at each use, and ammo after each attack. A single-shot weapon is just empty.',
    'The ammo roll is made with the attack, once, however it is pushed. To spend a spare success on skipping it, say so first.',
  ],
  [
    'Overloaded',
    'You carry twice your Strength freely, and four times at most. Each round or stretch in which you move with more gives 1 stress.',
  ],
];

const STEALTH: ReferenceRow[] = [
  [
    'Stealth',
    'Sneaking is played in stretches, and you move one zone in each. When the two sides come in sight, each rolls Observation passively, and a group counts its best roll. Standing guard for a whole stretch gives +2. Darkness is −2, but not for a creature.\nThe winner shows themselves, ambushes, hides or backs out. On a tie, draw initiative.',
  ],
  [
    'Hiding',
    'It takes a stretch and a cluttered zone, or is free if you saw them first. They then have to search for a stretch, and each Observation success finds one of you. If you act in their sight, roll for who sees whom.',
  ],
  [
    'Motion tracker',
    'Once a stretch, make a power roll, and the GM says what has moved within its range. A ping is no sighting.',
    'The reading still comes if that roll uses the last of the power.',
  ],
  [
    'Ambushing',
    'Those who attack by surprise take the lowest cards in the first round, and a creature only for its first turn. Against the unaware, the first attack also has +2 dice, and cannot be defended against or dodged.',
  ],
  [
    'Creatures',
    'A creature has a card and a turn for each point of Speed. On each it moves, or rolls on its own table of attacks, again if that repeats its last. It never defends or dodges. At 0 Health it rolls on a table of its own, and a stretch of lying still heals it fully.',
  ],
  [
    'Acid',
    'Any damage but fire splashes everyone Adjacent. Roll the creature’s acid plus the damage that it took, up to its Health. Each 6 is 1 damage. Armor counts, and then drops by as much for good. While it does any damage, it is rolled again each round with half the dice, rounded up.',
    'Of two splashes that are still burning, the larger counts.',
  ],
];

const FALLING =
  'A fall does half its metres, past armor, and a controlled jump takes 1 off for each Mobility success.';

const HARM: ReferenceRow[] = [
  [
    'Broken',
    'At 0 Health you take a critical injury, and another with each further hit. You can only move, gain no stress and do not panic. Twice your maximum in one blow kills.\nFirst aid or a rally gives 1 Health a success. Alone, you get 1 after a stretch. Safe rest gives 1 a stretch. An android needs a shift of repairs and a Comtech roll.',
  ],
  [
    'Healing',
    'Each stretch of safe rest gives back 1 Health, unless you are Fatigued. If you are broken, first aid with Medical Aid or a rally with Command gives 1 a success.\nAn injury takes its own number of days to heal, whatever your Health, and some need surgery: a shift and a Medical Aid roll.',
  ],
  [
    'Injuries and death',
    'A lethal injury calls for Stamina each time its limit passes, with no stress dice and no push. Failure kills. First aid stabilises it, or on a failure shortens the limit, and is 2 dice harder on yourself.',
    'The app rolls only how bad an injury is. Its name and effect are in the book. One of 14 or more that you have already is rolled again.',
    'Three successful death rolls end them. This is unverified, so the count can be edited.',
  ],
  [
    'Fatigued',
    'Short of air, water, food or sleep, or too hot or cold, roll Survival at intervals. The first failure makes you Fatigued, and later ones cost 1 Health. Each gives 1 stress. Fatigued, you regain no Health by rest, and if it breaks you, you stay down and make a death roll at each interval until the cause is removed. Lack of sleep only puts you out for a shift.',
  ],
  [
    'Hazards',
    `${FALLING} Fire rolls its intensity in dice, and each new rad your total: every 6 is 1 damage. You lose a rad each shift in the clear. Broken by either, you also make death rolls.`,
    'Fire calls for one every round, and radiation for one with each rad, until you survive three or get up.',
  ],
  ['Falling', FALLING],
  [
    'Experience',
    'Each session gives 1 XP for each question answered yes. Between sessions, a skill’s next level costs five times that level, and a talent 5. A first level needs an untrained success, or a shift of teaching.',
  ],
];

export const ALIEN_REFERENCE: ReferenceArticle[] = [
  ...section('Rolls', ROLLS),
  ...section('Stress and panic', STRESS),
  ...section('Time and combat', COMBAT),
  ...section('Stealth and creatures', STEALTH),
  ...section('Harm and growth', HARM),
];
