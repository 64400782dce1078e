import { rollOn } from '../../../core/dice/tables';
import { refuse } from '../../../core/engine/turn';
import { entryWithId } from '../../../core/sheet/entries';
import { factionOf } from '../../squad-sheet';
import { TACTICS, type Entanglement } from '../../tables/missions';
import { suffer } from '../pilot/harm';
import { takeStress } from '../pilot/stress';
import { contest } from '../rolls/resistance';
import { addCohort, COHORT_DEAD } from '../squad/cohorts';
import { changeStatus, changeTrust, tierOf, weakened } from '../squad/standing';
import { pay, paySupplyPoints } from '../squad/supply';
import {
  befallAll,
  giveUpgrades,
  handOver,
  loseSupplyPoints,
  patronOf,
  perTier,
  rollOnColumn,
  snub,
  story,
  theSquad,
  tierRoll,
  type EntanglementRule,
} from './entanglement-effects';
import { planNextMission } from './stages';

export const ENTANGLEMENT_RULES: Record<Entanglement, EntanglementRule> = {
  Flipped: {
    text: 'A rival squad wins over one of your contacts, sponsors or clients.',
    options: [story('Lose them', 'Say who it was. They now answer to another faction.'), rollOnColumn(-1)],
  },
  'Missing Supplies': {
    text: 'A delivery comes up short.',
    options: [
      {
        label: 'Lose 3 supply points',
        asks: ['split'],
        apply: (turn, { materiel }) => paySupplyPoints(turn, 3, materiel, 'missing'),
      },
      {
        label: 'Lean on logistics',
        asks: ['dice'],
        apply(turn, about) {
          const { squad } = turn.sheet;
          const band = tierRoll(turn, about, ['−2 trust', '−1 trust', 'No harm', 'Critical']);
          changeTrust(turn, factionOf(squad, squad.supplier), Math.min(0, band - 2), 'logistics complained');
        },
      },
    ],
  },
  'Toxic Gear': {
    text: 'Word is that some of your kit makes people ill.',
    options: [
      {
        label: 'Find out',
        asks: ['personnel', 'dice'],
        apply(turn, about) {
          if ((about.personnel ?? 0) > 1) refuse('Only 1 Personnel helps here.');
          pay(turn, 'Personnel', about.personnel ?? 0, 'testing it');
          const band = tierRoll(turn, about, ['Harm', 'Suspect', 'Safe', 'Critical']);
          if (band < 2) befallAll(turn, band ? 'Suspect gear' : 'Poisoned');
        },
      },
    ],
  },
  'Suspect gear': {
    text: 'Each pilot swaps theirs, or lives with the worry.',
    options: [
      { label: 'Swap it for 1 Materiel', apply: (turn) => pay(turn, 'Materiel', 1, 'swapped') },
      { label: 'Take 2 stress', apply: (turn) => takeStress(turn, 2, 'suspect gear') },
    ],
  },
  'Desperate Refugees': {
    text: 'A crowd of civilians presses you for supplies.',
    options: [
      {
        label: 'Give 4 supply points',
        asks: ['split'],
        apply: (turn, { materiel }) => paySupplyPoints(turn, 4, materiel, 'given away'),
      },
      {
        label: 'Turn them away',
        asks: ['dice'],
        apply(turn, about) {
          const band = tierRoll(turn, about, ['Harm', 'Looted', 'No harm', 'Critical']);
          if (band === 1) loseSupplyPoints(turn.sheet.squad, 2);
          if (band > 0) return;
          befallAll(turn, 'Mobbed');
        },
      },
    ],
  },
  'SCRAMBLE!': {
    text: 'A squad that dislikes you attacks your base.',
    involves: ({ status }) => status < 0,
    options: [
      {
        label: 'Fight, and lose this downtime',
        asks: ['squad'],
        apply(turn, { squads = [] }) {
          const { squad } = turn.sheet;
          const attacker = squad.squads.find(({ id }) => id === squads[0]);
          planNextMission(turn);
          Object.assign(
            squad.mission,
            { defending: true, objective: 'Defend the base' },
            attacker && { targetSquad: attacker.id, target: attacker.faction, targetTier: attacker.tier },
          );
        },
      },
      {
        label: 'Scatter, and lose 2 upgrades',
        asks: ['upgrades'],
        apply: (turn, about) => giveUpgrades(turn, 2, about),
      },
    ],
  },
  'Show of Force': {
    text: 'A faction that dislikes you means to make a point.',
    involves: ({ status }) => status > -3,
    options: [
      {
        label: 'Give up an upgrade, or hold if you have none',
        asks: ['upgrades'],
        apply(turn, about) {
          const { squad } = turn.sheet;
          if (squad.upgrades.length > 0) giveUpgrades(turn, 1, about);
          else Object.assign(squad, weakened(squad));
        },
      },
      {
        label: 'Vendetta with two of its squads',
        asks: ['two squads'],
        apply(turn, { squads = [] }) {
          const foes = turn.sheet.squad.squads.filter(({ id, status }) => squads.includes(id) && status > -3);
          if (foes.length !== 2) refuse('Choose two squads that have no vendetta with you yet.');
          const status = factionOf(turn.sheet.squad, foes[0]?.faction)?.status ?? 0;
          if (foes[0]?.faction !== foes[1]?.faction || status >= 0)
            turn.forbid('Both must be of one faction, with which your status is negative.');
          for (const foe of foes) changeStatus(turn, foe, -6, 'a show of force');
        },
      },
    ],
  },
  'AI Attention': {
    text: 'An AI has noticed you, and has an ugly bargain to offer.',
    options: [
      story('Take the deal', 'Agree its terms with the GM.'),
      { label: 'Lie low for 3 Rep', apply: (turn) => pay(turn, 'rep', 3, 'lying low') },
      story('Find another way', 'Play it out.'),
      rollOnColumn(0),
    ],
  },
  'Fire Team Trouble': {
    text: 'A cohort’s flaw gets the better of it.',
    options: [
      {
        label: 'Lose tier + 1 Rep',
        apply: (turn) => pay(turn, 'rep', tierOf(turn.sheet.squad) + 1, 'lost face'),
      },
      story('Make an example of one', 'Say who is punished, and how.'),
      story('Face the reprisal', 'Whoever was wronged will strike back.'),
    ],
  },
  'Lowest Bidder': {
    text: 'Your equipment was built on the cheap.',
    options: [
      {
        label: 'Take the damage',
        apply(turn) {
          befallAll(turn, 'Busted');
        },
      },
      {
        label: 'Pay 1 Materiel a pilot',
        asks: ['pilots'],
        apply: (turn, { pilots = 1 }) => pay(turn, 'Materiel', Math.max(1, pilots), 'replacements'),
      },
    ],
  },
  Rivals: {
    text: 'A neutral squad pushes you, or a friend of yours, around.',
    involves: ({ status }) => status === 0,
    options: [perTier('rep'), perTier('Personnel'), snub('Stand up to them, for 1 status')],
  },
  Debriefing: {
    text: 'Your superiors haul in a pilot or a cohort for questioning.',
    options: [
      { label: 'Bribe with 1 Personnel', apply: (turn) => pay(turn, 'Personnel', 1, 'a bribe') },
      {
        label: 'Face the questions',
        asks: ['cohort', 'dice'],
        apply(turn, about) {
          const cohort =
            about.cohort === undefined ? null : entryWithId(turn.sheet.squad.cohorts, about.cohort);
          const band = tierRoll(turn, about, ['Harm', '−2 trust', 'No harm', 'Critical']);
          if (band === 1) changeTrust(turn, patronOf(turn), -2, 'the debriefing');
          if (band > 0) return;
          if (cohort)
            cohort.harm = Math.min(
              COHORT_DEAD,
              cohort.harm + contest(turn, { id: 'cohort', label: `${cohort.name}’s harm` }, 2),
            );
          else suffer(turn, 'pilot', 2, 'Grilled');
        },
      },
    ],
  },
  Requisition: {
    text: 'Another squad has papers for a cohort, upgrade or asset of yours.',
    options: [
      { label: 'Hand it over, for 2 trust', asks: ['squad', 'property'], apply: handOver },
      {
        label: 'Bribe with tier + 3 Personnel',
        apply: (turn) => pay(turn, 'Personnel', tierOf(turn.sheet.squad) + 3, 'a bribe'),
      },
      {
        label: 'Hide it or fight, for 1 status',
        asks: ['squad'],
        apply(turn, about) {
          const taker = theSquad(turn, about);
          for (const group of [taker, factionOf(turn.sheet.squad, taker.faction)])
            if (group) changeStatus(turn, group, -1, 'refused');
        },
      },
    ],
  },
  'New Recruit': {
    text: 'Someone that you wanted kept out of the war is posted to you.',
    options: [
      {
        label: 'Take them on',
        apply: ({ sheet }) =>
          addCohort(sheet.squad, { name: 'New recruit', edges: ['Loyal'], flaws: ['Eager'], green: true }),
      },
    ],
  },
  'Civil Unrest': {
    text: 'The locals have had enough.',
    options: [
      {
        label: 'Pay 1 supply point an upgrade',
        asks: ['split'],
        apply: (turn, { materiel }) =>
          paySupplyPoints(turn, turn.sheet.squad.upgrades.length, materiel, 'calming it'),
      },
      {
        label: 'Put it down, at the risk of harm',
        asks: ['dice'],
        apply(turn, about) {
          const band = tierRoll(turn, about, ['Harm', 'Tied up', 'No harm', 'Critical']);
          if (band === 0) befallAll(turn, 'Roughed Up');
          if (band !== 1) return;
          turn.sheet.squad.unrest = true;
          turn.note('No cohorts or Personnel until the next mission is over.');
        },
      },
      {
        label: 'Let it run, and the patron’s regions lose wealth',
        apply(turn) {
          const { regions, patron } = turn.sheet.squad;
          for (const region of regions)
            if (patron !== null && region.faction === patron) region.wealth = Math.max(0, region.wealth - 1);
          turn.note('Each of your patron’s regions loses 1 wealth.');
        },
      },
    ],
  },
  Cooperation: {
    text: 'An allied squad asks a favour, due by the end of the next mission.',
    involves: ({ status }) => status === 3,
    options: [
      {
        label: 'Agree to it',
        asks: ['squad'],
        apply: (turn, about) => void (turn.sheet.squad.favour = theSquad(turn, about).id),
      },
      perTier('rep'),
      snub('Refuse, for 1 status'),
    ],
  },
  'Embedded Favorite': {
    text: 'A superior’s pet is to go on your next mission, and come back whole.',
    options: [
      {
        label: 'Take them along',
        asks: ['faction'],
        apply: ({ sheet: { squad } }, { faction }) =>
          addCohort(squad, {
            name: 'Embedded favorite',
            green: true,
            guest: { faction: faction ?? squad.patron },
          }),
      },
      {
        label: 'Refuse, for 2 trust',
        asks: ['faction'],
        apply: (turn, { faction }) =>
          changeTrust(turn, factionOf(turn.sheet.squad, faction) ?? patronOf(turn), -2, 'refused'),
      },
    ],
  },
  'Letter From Home': {
    text: 'One pilot gets bad news.',
    options: [
      { label: 'I will Cut Loose this downtime', apply: ({ sheet }) => void (sheet.tour.letter = true) },
      { label: 'I take 3 stress', apply: (turn) => takeStress(turn, 3, 'bad news') },
      {
        label: 'It is for another pilot',
        apply(turn) {
          turn.note('They Cut Loose, or take 3 stress.');
          turn.requests.push({ kind: 'letter', cost: 1 });
        },
      },
    ],
  },
  'Brass-holes': {
    text: 'Senseless orders: −1d on the next engagement, and the dice pick its tactic.',
    options: [
      {
        label: 'Read the orders',
        apply: (turn) => void (turn.sheet.squad.orders = rollOn(turn, 'Tactic', TACTICS)),
      },
    ],
  },
};
