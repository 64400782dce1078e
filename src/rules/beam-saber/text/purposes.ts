import type { Action } from '../tables/actions';

/** What each action is for, in a word or two for the sheet, and a line for its tray. */
export const PURPOSES: Record<Action, [brief: string, line: string]> = {
  Hunt: ['track, snipe', 'Follow a trail, or shoot from far off.'],
  Study: ['examine', 'Look closely at a person, thing or text.'],
  Survey: ['read a scene', 'Take in a place, and see what is coming.'],
  Engineer: ['build, fix', 'Make, alter or repair a machine.'],
  Finesse: ['deft hands', 'Do something that needs a light touch.'],
  Prowl: ['sneak', 'Get somewhere quickly and unseen.'],
  Struggle: ['fight', 'Fight on foot, at close quarters.'],
  Wreck: ['smash', 'Break something with force or explosives.'],
  Command: ['give orders', 'Make people obey, or lead a cohort.'],
  Consort: ['mingle', 'Work your friends and contacts.'],
  Interface: ['hack', 'Work computers and other electronics.'],
  Sway: ['persuade', 'Talk someone round.'],
  Battle: ['fight up close', 'Fight in your vehicle, at close range.'],
  Destroy: ['demolish', 'Use your vehicle to bring something down.'],
  Maneuver: ['move', 'Drive or fly fast, or with precision.'],
  Bombard: ['fire from afar', 'Fire on something a long way off.'],
  Manipulate: ['handle', 'Do delicate work with your vehicle.'],
  Scan: ['use sensors', 'Search with your vehicle’s sensors.'],
};
