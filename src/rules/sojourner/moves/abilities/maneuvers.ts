import { addEffect, effectOn } from '../effects';
import { relieve } from '../harm';
import { has, setStatus } from '../statuses';
import { half, paidWithAction, won, type Ability } from './ability';

const MOVE = { cost: 'maneuver', traits: ['Move'] } satisfies Partial<Ability>;

export const MANEUVERS: Ability[] = [
  {
    ...MOVE,
    name: 'Reposition',
    text: 'Move up to your Speed. Each Space of difficult terrain counts as two.',
    moves: (speed) => speed,
    travels: true,
  },
  {
    ...MOVE,
    name: 'Rally',
    upgrades: true,
    traits: ['Move', 'Bolster'],
    text: 'Lose 1 Stress, or 3 if you pay with your action. You may step 1 Space, which sets off no instant unless you let it.',
    moves: () => 1,
    does: (turn, use) => relieve(turn, paidWithAction(use) ? 3 : 1, 'Rally'),
  },
  {
    ...MOVE,
    name: 'Stand Up',
    text: 'You are no longer prone, and may step 1 Space.',
    moves: () => 1,
    needs: ({ sheet }) => !has(sheet, 'Prone') && 'You are not prone.',
    does: ({ sheet }) => setStatus(sheet, 'Prone', false),
  },
  {
    ...MOVE,
    name: 'Take Cover',
    upgrades: true,
    text: 'Move up to half Speed, to cover that the GM accepts. Until your next turn: +2 Edge to Hide, and to Dodge what comes from beyond it. For your action as well, such Attacks cannot target you.',
    moves: half,
    takesBoth: true,
    does({ sheet }, { way }) {
      const earlier = effectOn(sheet, 'Cover')?.about;
      const twice = earlier !== undefined && (earlier === 'action') !== (way === 'action');
      addEffect(sheet, 'Cover', way ?? '');
      if (way === 'both' || twice) addEffect(sheet, 'Full cover');
    },
  },
  {
    ...MOVE,
    name: 'Tumble',
    text: 'Move up to your Speed less 1, and try to pass through a creature or hazard beside you.',
    moves: (speed) => speed - 1,
    travels: true,
    roll: { skills: ['Finesse'], against: 'their Endurance or Reflex, as they pick' },
    success: 'For this move, their Spaces are only difficult terrain.',
    failure: 'You cannot pass through them.',
  },
  {
    ...MOVE,
    name: 'Threaten',
    text: 'Move up to half Speed. Through your next turn, when a Move ability would take a creature out of a Space in your Melee reach, you may first Brawl or Strike it as an instant.',
    moves: half,
    needs: ({ sheet }) => has(sheet, 'Prone') && 'You cannot Threaten while prone.',
    does: ({ sheet }) => addEffect(sheet, 'Threaten'),
  },
  {
    ...MOVE,
    name: 'Hide',
    traits: ['Move', 'Veiled'],
    text: 'Move up to half Speed and slip from sight. It cannot be done while someone has a clear view of you.',
    moves: half,
    roll: { skills: ['Stealth'], against: 'the best Awareness among them' },
    success: 'You are hidden from all who missed you. Any who did not know of you still do not.',
    resolve: ({ sheet }, _use, roll) => won(roll) && setStatus(sheet, 'Hidden', true),
  },
  {
    name: 'Seek',
    upgrades: true,
    cost: 'maneuver',
    traits: ['Veiled'],
    text: 'Search for all that is hidden within 5 Spaces, or 10 if you pay with your action.',
    does: (turn, use) => turn.figure('Searched', `${paidWithAction(use) ? 10 : 5} Spaces`),
    roll: { skills: ['Awareness'], against: 'their Stealth' },
    success: 'You learn which Space it is in. If you knew that already, it is no longer hidden from you.',
  },
  {
    name: 'Escape',
    cost: 'maneuver',
    traits: ['Attack', 'Taxing'],
    text: 'Break out of one grapple.',
    needs: ({ sheet }) => !has(sheet, 'Grappled') && 'You are not grappled.',
    roll: { skills: ['Finesse', 'Might'], against: 'their Guard (Endurance or Might), or the effect’s die' },
    resolve: ({ sheet }, _use, roll) => won(roll) && setStatus(sheet, 'Grappled', false),
  },
  {
    name: 'Aim',
    cost: 'maneuver',
    traits: [],
    text: 'If you Shoot before your next turn, the target counts as one range increment nearer. Aiming twice adds nothing.',
    does: ({ sheet }) => addEffect(sheet, 'Aim'),
  },
];
