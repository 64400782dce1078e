import { section, type ReferenceArticle, type ReferenceRow } from '../../core/text/reference';
import type { Ability } from '../moves/abilities/ability';
import { ABILITY_GROUPS } from '../moves/abilities/catalogue';
import { INITIATIVE } from '../moves/abilities/rolls';
import { EFFECTS } from '../moves/effects';
import { STATUS_TEXT } from '../moves/statuses';
import { BOONS } from '../moves/use/boons';
import { EDGE_TEXT, STATUSES } from '../tables';

const ROLLS: ReferenceRow[] = [
  [
    'About this sheet',
    'This unofficial sheet covers Tactical Mode, and is no substitute for the rules. It was made without the chapter on the core roll, so what Edge does, who wins a tie and when a Bane comes are your table’s settings, not the game’s rules.\nAlso unknown here: how Vitality and Stamina are worked out, what Luck and Fortune do, most healing, and all classes, ancestries and gear. Enter your own.',
    'The app gave these their names: Analyze, Feint, Intimidate, Pacify, Taunt, Aid or Hinder, Ready, Threaten, Aim, Regrip, Follow-up, Speak, Drop Prone, Drop Item and Confused. Yours may differ.',
  ],
  [
    'Skill roll',
    'A skill is a die: d4 untrained, and one size more for each boost, up to d12. It is rolled with the Event Die, against a Difficulty Die, another creature’s roll or a number.',
    'The higher result wins, and Success +3 is winning by 3 or more. Both are inferred, so every verdict can be changed on its result.',
    'The opposing die starts at d8 only so that there is one. Set it to what the GM says.',
  ],
  [
    'Edge',
    `Edge from every source adds up. What it then does to the dice is your table’s setting. Until you pick one, it is shown and not applied, and you give the verdict of any roll that has some.\n${Object.values(
      EDGE_TEXT,
    )
      .map(([name, text]) => `${name}: ${text}`)
      .join('\n')}`,
    'A verdict can be given until the sheet next changes. After that, Undo back to the roll, or skip it and apply the outcome by hand.',
    'Any source can be switched off for a roll. Blinded counts once on a Dodge, and surprise once on initiative.',
  ],
  [
    'Boons and Banes',
    'A high Event Die earns a Boon, whether or not the roll succeeds. Take a listed one, or make one up with the GM. A Bane’s cost is the GM’s to say.',
    'The Event Die is taken to be a d20. The app sets no limit to the Boons taken, and announces a Bane only in the range that your table enters.',
  ],
  [
    'Your own entries',
    'Write in your skills, abilities and items. An ability can have a cost, traits and a skill, and is then used like a basic one. Abilities and items can give Edge, and a Boon of their own.',
    'A weapon or armor gives its Edge while wielded or worn, and a weapon none to an Attack with another.',
  ],
];

const FIGHTS: ReferenceRow[] = [
  [
    'Initiative',
    `${INITIATIVE.text}\nPrepared is +1 Edge and surprised −1. Every 3 members past the first 3 are −1. Units act from the highest result down; a tie goes to the higher Event Die, then to a coin. The GM places hazards.`,
    'At 9 and 15 members the rules’ examples disagree with their formula. The app follows the formula.',
  ],
  [
    'The turn',
    'A round is five seconds. On your unit’s turn you have one action and one maneuver, in any order, and the action can be traded for a second maneuver. Exert buys a third.\nInstants can be used on any turn, each once a round. Reactions have no limit.',
    'Our copy of the rules lost its headings, so whether some abilities are actions or maneuvers is inferred from their order. Overrule any that your table plays otherwise.',
    'Starting your turn also starts the round, unless you tapped Next round earlier. Outside an encounter nothing is counted.',
    'No cost is known for drawing or stowing an item. Spend your action or maneuver by hand on the Abilities tab.',
  ],
  [
    'Vitality and Stamina',
    'Damage and Blight share Vitality, and you are dying when they fill it. Stress and Fatigue share Stamina, and you are vulnerable when they fill it. On a full track, Blight pushes Damage out and Fatigue pushes Stress out.',
    'The rules print Vitality as the limit for Stress and Fatigue. The app reads that as a slip, and a table setting restores it.',
    'Of one hit that is larger than the room left, the rest is reported and not applied. Spare Damage is offered as Fatigue.',
  ],
  [
    'Healing',
    'Rally, Motivate, Inspire and Vain Hope each remove Stress. Waking from stable heals 1 Damage, and downtime can heal more.',
    'The rules that we have give no other amounts, and nothing for Blight or Fatigue. Take off by hand what the GM allows.',
  ],
  [
    'Blocking',
    'Armor, shields and Guard block Stress or Damage from Attacks. Unblockable harm gets past them, and unpreventable harm gets past everything.',
    'An item blocks its figure from every Attack while it is worn or wielded.',
  ],
  [
    'Dead',
    'You die when Blight alone fills Vitality, or when Vitality is full and Fatigue alone fills Stamina. An enemy is beaten as soon as its Vitality is full, and whoever did it says how.',
    'The app asks before it marks a death.',
  ],
  [
    'Spaces and Speed',
    'A Space is a square or hex of 1 to 2 metres, as tall as it is wide. Speed starts at 4, and halves round down. Every second diagonal counts as 2. For distance with height, add half the smaller figure to the larger.\nDifficult terrain costs 1 more for each Space entered. You may pass through allies; an enemy takes a Tumble. Two or three Medium allies can squeeze into a Space.',
    'Speed is halved for Burden first, and then held to 2 for being prone.',
  ],
  [
    'Areas',
    'A Radius takes in everything that many Spaces from its centre. An Arc spreads from its origin: Narrow is 45 to 60 degrees, Medium 90 to 120 and Wide 180. With height they are a sphere and a cone.\nA Line runs from the centre of one Space to that of another. Where it follows a hex border, pick one side for its whole length.',
    'Past a reach of 1, the diagrams under Measures are the app’s own drawing.',
  ],
  ...(['Squeezing', 'Cover', 'Attack penalty', 'Defend penalty'] as const).map((name): ReferenceRow => [
    name,
    `${EFFECTS[name].text} It lasts ${EFFECTS[name].lasts}.`,
  ]),
];

const RULINGS: Record<string, string[]> = {
  Dying: ['Healing ends it only if Damage and Blight are then below Vitality. You stay prone.'],
  Stable: ['Healing that makes room in Vitality ends it at once, and there is no relapse.'],
  Encumbered: [
    'It starts when Burden is over your Might die’s size. Twice that size is the most you can carry.',
  ],
  Breathless: [
    'The die stops at d12, and being vulnerable counts on that roll. Fatigue can still push Stress out.',
  ],
  Harm: ['Light weapons roll Finesse, Heavy ones Might, and Flex ones either. The same goes for Vex.'],
  Shoot: [
    'Each range increment past the first is −1 Edge. So is moving over half your Speed this turn or throwing what is not made for it, once for both.',
  ],
  Motivate: ['Its difficulty is a fixed number, since it is not always a die size.'],
  Inspire: ['It works on a failure too.'],
  Counterattack: ['It is offered on a Dodge as well as a Guard, and must be your next move.'],
  Vex: ['A dodged Vex still deals its 1 Stress.'],
  Guard: ['Its own Stress is never blocked. The vulnerable can Guard, and take none.'],
  Escape: ['It is Taxing, but costs no Stress.'],
  Threaten: ['Its attack is not a Reaction, so it comes once a round.'],
  'Long jump': ['The rules also give a second way, of half the result in Spaces. It is a table setting.'],
  'Absorb Impact': [
    'Small is +2 Edge and Large −2, as are Very Small and Very Large. The unconscious roll too.',
  ],
};

function abilityRow({
  name,
  cost,
  traits,
  text,
  roll,
  success,
  failure,
  choices = [],
}: Ability): ReferenceRow {
  const skills = Array.isArray(roll?.skills) ? roll.skills.join(' or ') : 'the fitting skill';
  const lines = [
    cost !== 'free' && [`A${cost === 'maneuver' ? '' : 'n'} ${cost}`, ...traits].join(' · '),
    text,
    roll && `Roll ${skills}${roll.against ? ` against ${roll.against}` : ''}.`,
    success && `Success: ${success}`,
    ...choices,
    traits.includes('Control') && 'Success +3: they also take 1 Stress.',
    failure && `Failure: ${failure}`,
  ];
  return [name, lines.filter(Boolean).join('\n'), ...(RULINGS[name] ?? [])];
}

export const SOJOURNER_REFERENCE: ReferenceArticle[] = [
  ...section('Rolls', ROLLS),
  ...section('Tactical Mode', FIGHTS),
  ...section(
    'Statuses',
    STATUSES.map((name) => [name, STATUS_TEXT[name], ...(RULINGS[name] ?? [])]),
  ),
  ...Object.entries(ABILITY_GROUPS).flatMap(([name, abilities]) => section(name, abilities.map(abilityRow))),
  ...section(
    'Boons',
    BOONS.map(({ name, from, on, text }) => [
      name === 'Rally' ? 'Rally (Boon)' : name,
      `Event Die ${from} or more, on ${on ?? 'any roll'}. ${text}`,
      ...(RULINGS[name] ?? []),
    ]),
  ),
];
