import { section, type ReferenceArticle, type ReferenceRow } from '../../core/text/reference';
import { MOMENTUM_COSTS, MOMENTUM_EARNED, type HouseRules } from '../house-rules';
import { DRIVES } from '../tables/drives';
import { EFFECT_RULES, PANIC, TRANSCENDENT } from '../tables/effects';
import { CATALOGUE } from '../tables/equipment';
import { SKILLS } from '../tables/skills';
import { TALENTS } from '../tables/talents';
import { driveText } from './drives';
import { ITEM_TEXT } from './equipment';
import { combat, STRESS, WOUNDS } from './reference-combat';
import { SKILL_TEXT } from './skills';
import { TALENT_RULINGS, TALENT_TEXT } from './talents';

function rolls({ skillGives }: HouseRules): ReferenceRow[] {
  return [
    [
      'Action rolls',
      'When something is at stake, roll 2D6 and add an attribute. Up to 6 fails, with a consequence. 7 to 9 works, perhaps with a complication. 10 to 12 works. 13 or more works with a bonus.\nWith enough time, the right skill and the right tools you need no roll. Lacking one, you roll; lacking two, find another way.',
      'Plain actions, attacks, defences, talents, initiative, retreating, disengaging and the stress check are action rolls. Only they earn momentum, use a banked advantage, and suffer Fearful or Selfish.',
      'The wound roll, staying conscious, determination and emergency insertion are not.',
      'A successful roll is 7 or more.',
      'For a D3, halve a D6 and round up.',
    ],
    [
      'Attributes',
      'Strength is force: breaking, menacing, heavy arms. Reflexes is speed: dodging, light and precise arms. Tactics is training and reason: disguises, hacking, machinery. Willpower is presence: persuading, bluffing, psionics.\nHow you go about a thing decides which you roll, and the GM has the last word.',
    ],
    [
      'Advantage and disadvantage',
      'Roll three dice. With advantage keep the best two, with disadvantage the worst two.',
      'They never stack, and any advantage with any disadvantage gives a plain 2D6.',
      'Advantage on an attribute covers every 2D6 roll that adds it.',
      'The lower, the higher and both dice always mean the two that are kept.',
    ],
    [
      'Banked advantage',
      'A 13 or more on a defence, a determination roll or an insertion gives advantage on your next action roll.',
      'You hold one at most, and the next action roll uses it even if a disadvantage cancels it.',
    ],
    skillGives === '+1'
      ? ['Skills', 'By your house rules, a skill that fits an action roll adds +1. Mark it before rolling.']
      : [
          'Skills',
          'When a skill fits an action roll, you may roll one die again and must keep what it shows.',
          'Once a roll, any one die, the dropped one too. The kept dice are then chosen afresh, and the new result replaces the first.',
        ],
    [
      'Adding tension',
      'Ask the GM what more could go wrong. Accept that as an extra cost of failure, and you roll with advantage. You may always decline or haggle, and sometimes the GM has nothing to offer.',
    ],
    [
      'Clocks',
      'A long task is a clock of 4, 6 or 8 segments. A partial success fills one, a success two and a critical three; full means done. A danger clock fills as you fail or half succeed, and when it is full the threat arrives.',
      'A failure or partial success offers one segment of a danger clock. The GM may add more by hand.',
    ],
    [
      'Reaction roll',
      'For a stranger whose attitude is open, the GM rolls 2D6: 2 hostile, 3 to 5 wary, 6 to 8 curious, 9 to 11 friendly, 12 helpful.',
    ],
  ];
}

function momentum(rules: HouseRules): ReferenceRow[] {
  const { partial, success, critical } = MOMENTUM_EARNED[rules.momentumEarned];
  const cost = MOMENTUM_COSTS[rules.momentumCosts];
  return [
    [
      'Momentum',
      `An action roll earns ${partial} on 7 to 9, ${success} on 10 to 12 and ${critical} on 13 or more, unless you spent momentum on it. You start a mission with 2, and return to 2 when you heal or rest at a rendezvous.`,
      'It has no ceiling, and a cost that you cannot pay is refused.',
      'An ally’s assist does not stop you earning.',
      'A new game session leaves it alone.',
    ],
    [
      'Assist',
      `For ${cost.assist} momentum, an ally’s action roll has advantage. Whatever threatens them now threatens you.`,
    ],
    [
      'Pushing yourself',
      `Each push costs ${cost.push} momentum and buys one of three things: advantage, a greater effect, or another action.`,
      'Any action roll can be pushed. A push for effect also forfeits the roll’s momentum; the roll of a bought action earns as usual.',
    ],
    [
      'Determination',
      `For ${cost.determination} momentum, resist what a failed roll brought on you or someone else. Roll 2D6 and an attribute: up to 6 it happens, on 7 to 9 it is lessened, on 10 or more it is avoided, and 13 or more also banks an advantage.`,
    ],
    [
      'Flashback',
      `For ${cost.flashback} momentum, play a scene from the past that bears on something the story has left open.`,
    ],
  ];
}

const EFFECT_RULINGS: Record<string, string[]> = {
  Fearful: ['Attacks, defences and initiative are always in combat. Other rolls are while a battle is on.'],
  Insulting: ['Your result cards remind you to tell your allies.'],
  Courageous: ['Your result cards remind you to tell your allies.'],
  Hopeless: ['No banked advantage is used.'],
  Selfish: ['It applies when you mark a roll as being for an ally.'],
};

function campaign({ supplies, hpAdvanceDie, startingAttributes }: HouseRules): ReferenceRow[] {
  const scores =
    startingAttributes === 'rolled'
      ? 'Each attribute is a D3 plus 1, less another D3, and you may swap two.'
      : 'By your house rules, share +2, +1, 0 and −1 among the attributes.';
  return [
    [
      'Playing PSIOPS',
      'You are special forces with psionic gifts, fighting the Cold War’s secret and supernatural battles. The GM presents the world and makes the calls; you say what you do, take risks and share the spotlight.\nAgree beforehand what stays out of the story. Anyone may pause or rewind a scene.',
    ],
    [
      'Creating an operative',
      `${scores} Take two talents, 6 HP, 2 momentum, the basic kit and two more items, a drive that no teammate has, two skills, your languages and a codename.`,
      'Attributes start between −1 and +3. A drive can be rolled again if a teammate has it.',
      'You speak two languages, and as many more as the higher of Willpower and Tactics.',
      'A talent rolled twice is re-rolled, or kept as improved. A skill rolled twice is re-rolled, except Science, which takes another field.',
    ],
    [
      'Talents',
      'To use a talent, make an action roll on Willpower. From 7 it works. Below that it locks, and only resting, at a rendezvous or at base, frees it.',
      'An offensive use is two rolls: one to manifest, then an attack with no ammo and no range modifier.',
      'No talent stacks with itself.',
      'What lasts a battle works at once, also outside one, until a battle, a rendezvous or the mission ends.',
    ],
    [
      'Concentration',
      'Some talents last only while you give them one action each round. Damage ends them.',
      'It takes 1 or more damage after armor. Going down ends it too.',
    ],
    [
      'Inventory',
      'You have 2 slots in your hands, 4 on your body and 6 in your backpack, and can carry no more. Fetching from the backpack takes an action. Most things fill one slot, bulky things two, and small things can share. What one person cannot lift needs transport.',
      'The basic kit puts armor, helmet, handgun and knife on your body, and the grenades, a field kit and your supplies in one backpack slot each. Backpack, boots and fatigues take none.',
      'Long guns, the missile, diving gear, the ladder, the stretcher and the parachute are bulky.',
      'A bulky item’s two slots lie in one zone, and any item’s size can be edited.',
      'A weapon in the backpack can be used, with a reminder.',
      'Dropped items go to a list from which you can pick them up.',
    ],
    [
      'Tactical supplies',
      `You start a mission with ${supplies}. Spend one, with the GM’s consent, to have packed some small standard item: ammunition, bandages, food, a light, night goggles, rope, a sleeping bag, a walkie-talkie, cutters, ties.\nThey never stretch to drones, explosives, guns, parachutes, satellite or diving gear, or vehicles.`,
    ],
    [
      'Rendezvous',
      'Once a mission the team can signal for a safe meeting point, which the GM places behind some obstacle. There each player takes one thing: heal 1D6 HP, get a useful fact, rest to shed 1D6 stress and 1 fatigue, or resupply one gun or limited-use item.',
      'Healing and resting set momentum to 2, down as well as up, and end panic and transcendent effects. Only resting unlocks talents.',
    ],
    [
      'Deprivation and fatigue',
      'Without food, water, warmth or another need, you cannot heal at a rendezvous, and each day that passes adds a fatigue. The GM may hand out fatigue for other reasons. Each fills a slot until you rest.',
      'Fatigue takes a free slot, backpack first, and cannot be dropped. With none free, you must drop an item.',
    ],
    [
      'Advancement',
      `If you lived up to your drive, take one reward at base: +1 to an attribute (up to +3), 1D${hpAdvanceDie} more maximum HP, a random talent, or a skill. If the drive has run its course, you may then take another.`,
      'Flux rolls a stand-in at each mission’s start, again if it comes up Flux, and the stand-in’s condition is the one that advances.',
      'Where Rookie speaks of a role, it means a drive.',
      'An HP advance comes before the refill.',
    ],
    [
      'A mission’s end',
      'Back at base, injuries are treated, supplies and ammo are restocked, locked talents return, fatigue lifts and momentum is 2 again.',
      'HP fills, stress clears, and anyone alive is back on their feet. Missing basic kit is reissued. Deprivation, a banked advantage and every effect end.',
      'What you declared from supplies is handed back, unless you have edited it. Of like things left behind, one stays listed. Used grenades and missiles are replaced up to four of a kind.',
      'You can decline treatment if there is no medical care.',
      'Starting the next mission restocks again, unlocks talents and sets momentum to 2.',
    ],
    [
      'House rules',
      'PSIOPS is a playtest, and its later drafts changed some numbers: momentum earned and spent, what a skill gives, ammo, supplies, the HP advance and starting attributes.',
      'Each is a setting of the operative, in the sheet’s menu, and starts as in version 0.5. This reference follows them.',
    ],
  ];
}

/** The whole reference, worded for these house rules. Where titles repeat, a topic opens the first. */
export function psiopsReference(rules: HouseRules): ReferenceArticle[] {
  const effects = (names: typeof PANIC | typeof TRANSCENDENT): ReferenceRow[] =>
    names.map((name) => [name, EFFECT_RULES[name].text, ...(EFFECT_RULINGS[name] ?? [])]);
  return [
    ...section('Rolls', rolls(rules)),
    ...section('Momentum', momentum(rules)),
    ...section('Combat', combat(rules)),
    ...section('Wounds', WOUNDS),
    ...section('Stress', STRESS),
    ...section('Panic effects', effects(PANIC)),
    ...section('Transcendent effects', effects(TRANSCENDENT)),
    ...section('Operatives and missions', campaign(rules)),
    ...section(
      'Talents',
      TALENTS.map((name): ReferenceRow => [name, TALENT_TEXT[name], ...[TALENT_RULINGS[name] ?? []].flat()]),
    ),
    ...section(
      'Drives',
      DRIVES.map((name): ReferenceRow => [
        name,
        `${driveText(name).prompt}\nTo advance: ${driveText(name).question}`,
      ]),
    ),
    ...section(
      'Skills',
      SKILLS.map((name): ReferenceRow => [name, SKILL_TEXT[name]]),
    ),
    ...section(
      'Equipment',
      CATALOGUE.map((name): ReferenceRow => [name, ITEM_TEXT[name]]),
    ),
  ];
}
