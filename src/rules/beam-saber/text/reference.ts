import { section, type ReferenceArticle, type ReferenceRow } from '../../core/text/reference';
import { ENTANGLEMENT_RULES } from '../moves/mission/entanglement-options';
import { ENTANGLEMENTS } from '../tables/missions';
import { GOAL_BENEFITS, GOALS } from '../tables/squad';
import { UPGRADE_NAMES, UPGRADES } from '../tables/upgrades';

const ROLLS: ReferenceRow[] = [
  [
    'About this sheet',
    'This explains what the app does, and does not stand in for the book. It has no ability text and no setting: write in your own.\nRolls, upgrades and all that follows a mission come from a rules summary. Track sizes, playbooks, harm and teamwork are second-hand, and may differ in your edition, so they can be set by hand.',
  ],
  [
    'Dice',
    'The highest die counts: 1–3, 4/5 or 6. Two 6s are a critical. With no dice, the lower of two counts, and there is no critical.',
  ],
  [
    'Action rolls',
    'Roll a die for each dot. A 6 succeeds, and a critical adds a level of effect. On 4/5 you succeed at a price, and on 1–3 you fail at one. From a controlled position you may back off. A desperate roll marks 1 XP.\nEffect is worth 1, 2 or 3 ticks on a clock.',
    'Extreme effect is 5 ticks. This is unverified.',
  ],
  [
    'Actions',
    'Insight: Hunt tracks and snipes, Study examines, Survey reads a scene, Engineer builds.\nProwess: Finesse is deft hands, Prowl is stealth, Struggle is a fight, Wreck is brute force.\nResolve: Command orders, Consort mingles, Interface works electronics, Sway persuades.\nExpertise: Battle fights up close, Destroy demolishes, Maneuver moves.\nAcuity: Bombard fires from afar, Manipulate handles, Scan senses.',
  ],
  [
    'Consequences',
    'The chips under a result are the menu for its position. Tap only what the GM picks. A risky one can be two controlled ones; a desperate one can be three, or a risky and a controlled.',
    'A new threat clock has 4 segments.',
  ],
  [
    'Pushing',
    'For 2 stress, or a fitting quirk on a vehicle action, take +1d, better effect, or act despite level 3 harm or damage. Some abilities push with Spark, or more cheaply.',
    'One push a roll, and it goes with a collateral die.',
    'You may spend the stress that fills your track. What does not fit is lost.',
  ],
  [
    'Collateral die',
    '+1d for a side effect that happens whatever you roll. Neither resistance nor armor stops it.',
  ],
  [
    'Teamwork',
    'To assist, take stress equal to your connection, and give that many different benefits. A setup roll improves the position or effect of those who follow. To protect someone, take their consequence.\nA group action uses its best roll. The leader takes 1 stress for each 1–3; in vehicles, 1 quirk for their own and 1 for all the others’.',
  ],
  [
    'Resistance',
    'An attribute is the number of its actions that have a dot. A pilot rolls it and takes 6 stress less the die; a critical clears 1. A vehicle rolls nothing, and exhausts 4 quirks less the attribute, at least 1.',
    'Resisting from a result cuts the consequence by a level. If the GM says so, tap again to avoid it altogether.',
  ],
  ['Fortune', 'A roll of any rating, to see how something falls out, with no consequences of its own.'],
  [
    'Gather information',
    'Roll a fitting action for limited, standard or great detail. Each Personnel spent adds a die.',
  ],
  [
    'Flashbacks',
    'Pay 0, 1 or 2 stress for something that you prepared. If it uses allies or cohorts, or gathers information, Personnel can pay instead. A downtime activity costs 1 Personnel or 1 Rep.',
  ],
  [
    'Your own entries',
    'An ability or item can carry dice for one kind of roll, and an ability can carry result levels for an activity. Tracks that abilities lengthen are under Edit on the Dossier tab.',
  ],
];

const PILOT: ReferenceRow[] = [
  [
    'Stress and scars',
    'With a full track, withdraw or take a dire action. Withdrawing clears your stress and gives a scar. The fourth scar retires you. A downtime with no Cut Loose costs stress equal to your scars, unless one is fresh.',
  ],
  [
    'Quirks and breakdown',
    'With every quirk exhausted, withdraw or take a dire action. Withdrawing refreshes them, marks a breakdown and worsens the last one used. The fourth breakdown scraps the vehicle.',
  ],
  [
    'Dire actions',
    'Act on, ignoring damage, and harm too if it is the pilot who is spent. A critical brings back 1 stress or quirk in place of extra effect. On a 6 you may go again. On less, or on stopping, take level 3 harm or damage and withdraw.',
    'The mission’s end stops it, and so does any rest that lifts the limit.',
  ],
  [
    'Harm and damage',
    'Level 1 lessens effect, level 2 costs a die, level 3 needs help or a push, and level 4 is the end. There are two slots, two and one, and a full row sends the next one up. A row counts once, and only when it matters: switch it off in the tray.\nA new wound empties the healing or mend clock. A full clock drops every wound a level.',
    'Overflow for damage is unverified. Levels can be edited.',
  ],
  [
    'Healing and repair',
    'Both are downtime activities. Recover ticks the pilot’s healing clock, and Fix the vehicle’s mend clock. A full clock drops every wound a level. Cut Loose clears stress, and Upkeep refreshes quirks.',
  ],
  [
    'Death',
    'Level 4 harm kills a pilot, and level 4 damage destroys a vehicle. Resistance or armor can cut either by a level first.',
  ],
  [
    'Load and armor',
    'Light is 3 slots, normal 5 and heavy 6. Declare gear as you need it. A pilot’s is cleared for each mission; a vehicle’s stays, and costs 1 Materiel a slot to free in downtime. Each armor cuts one wound by a level, once a mission.\nQuality is your tier, +1 if fine, +1 with the upgrade.',
  ],
  [
    'New vehicles',
    'One costs Materiel equal to its load plus your tier. One that is stolen or built is free, and has level 2 damage until you know it.\nFor a temporary vehicle, add a clock of 4 or 6: a push is 2 ticks, and resisting 3.',
    'A new vehicle keeps your action dots and four quirks, to be reworded.',
  ],
  [
    'Drive',
    'Two clocks of 4. Tick one when a mission or a project furthers it, or for giving up 1 status with your patron or 3 with an allied squad. Squadmates can pool full clocks.',
  ],
  [
    'Connections',
    'Each has a belief for every tick. At 4, you learn a truth, drop to 1, and both gain 1 XP. A rival’s challenge clock is an ordinary clock of 8.',
  ],
  [
    'Experience',
    '6 XP buy a dot under an attribute, and 8 a playbook ability. 6 marks of Enhance buy a vehicle dot or a quirk. The squad’s track buys an ability or two upgrades.',
    'XP past the end of a track carries over.',
    'The squad’s track is 8. Some editions have 10.',
  ],
];

const SQUAD: ReferenceRow[] = [
  [
    'Tier, hold and rep',
    'The rep track is 12 less your heart. When it fills, weak hold turns strong. With strong hold, pay 4 times the new tier in both Materiel and Personnel to rise, with weak hold.',
  ],
  [
    'Supply',
    'Supply points become Materiel or Personnel before they can be spent. You keep 4 of each, and lose the rest when downtime ends. They trade two for one, or one for one straight after Collect. If you are cut off, only supply reserves give access.\n1 point is about a worker’s week, 2 a fine weapon, 4 an old vehicle and 10 a small property.',
    'A new squad starts with none. This is unverified.',
  ],
  [
    'Trust and status',
    'At 9, trust rolls over to 1 and status rises. At 0 it rolls over to 8 and status falls. Status runs from −3 to +3.',
    'Trust starts at 1.',
    'Cover Business and Propaganda Radio offset losses, and never give trust.',
  ],
  [
    'Vendetta',
    'While any squad is at −3, you have a step less hold and one downtime activity fewer, and lose trust with its faction.',
  ],
  ['Patron’s goal', GOALS.map((goal) => `${goal}: ${GOAL_BENEFITS[goal]}`).join('\n')],
  [
    'Cohorts',
    'A fire team has your tier as quality and scale. A specialist has tier + 1 and no scale. Alone, it rolls quality, or no dice outside its expertise. To direct it roll Command, and beside it make your own action roll.\nHarm makes it weakened, impaired, broken and then dead. It heals a level each downtime. Rovers and fitting specialists have vehicles of load equal to your tier.',
  ],
];

const MISSIONS: ReferenceRow[] = [
  [
    'Engagement',
    'Start from one die, and add or take one for each answer. It sets the position in which you open.',
    'In defence of the base, Hidden FOB and each level of Secure FOB add a die.',
  ],
  [
    'Reward',
    'Roll the target’s tier plus your status with the employer, for that many supply points, or 9 on a critical. The employer’s type adds a bonus. Rep is 2, plus the target’s tier, less yours, and 0 if nobody knows.',
    'Bonus Rep stands even for a hidden mission.',
  ],
  [
    'Entanglements',
    'Your status with the target picks the column. Roll 3 dice less your status with your patron.',
    'A fortune roll that names no dice uses your tier, and its 6 is harmless.',
    'Civil Unrest counts every level of every upgrade.',
  ],
  [
    'Downtime',
    'You have three activities. Another costs 1 Materiel or Personnel, by its kind, and so does an extra die or result level. Help from a pilot or cohort is a free die. Most results are 1, 2, 3 or 5 ticks.',
  ],
  [
    'Cut Loose',
    'Roll your connection, clear that much stress, and tick it. To roll more than your stress is to overindulge. Nobody can help.',
    'Impropriety looks at the connection as it was before this tick.',
  ],
  [
    'Recover',
    'A doctor rolls their Engineer or quality for the healing clock. Treating yourself takes the Doctor ability and 2 stress. Untreated, it is no dice and 1 stress.',
  ],
  ['Fix', 'Roll Engineer for the mend clock. Without a Workshop it costs 2 stress.'],
  [
    'Upkeep',
    'Roll a die for each Materiel, and refresh that many quirks. The first after a mission takes no activity.',
  ],
  ['Train', 'Mark 1 XP, once a downtime for each track.'],
  ['Enhance', 'Mark 1 on the vehicle’s track.'],
  ['Long-Term Project', 'Roll a fitting action for ticks on a progress clock.'],
  ['Schmooze', 'Roll a fitting action for trust with a faction.'],
  [
    'Collect',
    'Roll a region’s wealth for supply points, with a die less for each time before. Any 1 brings an entanglement.',
    'The count is kept by region, until you reset it.',
  ],
  [
    'Acquire Asset',
    'Roll tier to borrow something, of quality from tier − 1 to tier + 2. A level past a critical costs 2 Materiel.',
  ],
  [
    'Manufacture',
    'Roll Engineer or Interface for quality from tier − 1 to tier + 2, against what the design needs.',
  ],
  ['Salvage', 'Take a vehicle apart, and roll Engineer for supply points.'],
];

export const BEAM_SABER_REFERENCE: ReferenceArticle[] = [
  ...section('Rolls', ROLLS),
  ...section('Pilot and vehicle', PILOT),
  ...section('Squad', SQUAD),
  ...section('Missions and downtime', MISSIONS),
  ...section(
    'The entanglements',
    ENTANGLEMENTS.map((name): ReferenceRow => {
      const { text, options } = ENTANGLEMENT_RULES[name];
      return [name, `${text}\n${options.map(({ label }) => label).join('; or ')}.`];
    }),
  ),
  ...section(
    'Upgrades',
    UPGRADE_NAMES.map((name): ReferenceRow => [name, UPGRADES[name].text]),
  ),
];
