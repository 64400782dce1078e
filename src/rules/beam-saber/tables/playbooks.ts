import type { Action } from './actions';

// prettier-ignore
export const PLAYBOOKS = [
  'Ace', 'Bureaucrat', 'Empath', 'Envoy', 'Hacker', 'Infiltrator', 'Officer', 'Scout', 'Soldier', 'Technician',
] as const;
export type Playbook = (typeof PLAYBOOKS)[number];

/** The action that starts with two dots, the one that starts with one, and the methods that earn XP. */
export const PLAYBOOK_RULES: Record<Playbook, { two: Action; one: Action; methods: string }> = {
  Ace: { two: 'Maneuver', one: 'Engineer', methods: 'piloting or violence' },
  Bureaucrat: { two: 'Consort', one: 'Study', methods: 'procedure or management' },
  Empath: { two: 'Study', one: 'Survey', methods: 'understanding or poise' },
  Envoy: { two: 'Sway', one: 'Consort', methods: 'deception or influence' },
  Hacker: { two: 'Interface', one: 'Study', methods: 'knowledge or digital power' },
  Infiltrator: { two: 'Prowl', one: 'Finesse', methods: 'stealth or evasion' },
  Officer: { two: 'Command', one: 'Survey', methods: 'coordination or a ruse' },
  Scout: { two: 'Hunt', one: 'Survey', methods: 'exploration or violence' },
  Soldier: { two: 'Struggle', one: 'Command', methods: 'violence or coercion' },
  Technician: { two: 'Engineer', one: 'Wreck', methods: 'technical skill or mayhem' },
};

// prettier-ignore
export const SQUAD_PLAYBOOKS = [
  'Consulate', 'Frontline', 'Logistics', 'Mechanized Cavalry', 'Profiteers', 'Recon', 'R&D', 'Redacted',
] as const;
export type SquadPlaybook = (typeof SQUAD_PLAYBOOKS)[number];

/** The kind of success that earns the squad XP. */
export const SQUAD_WORK: Record<SquadPlaybook, string> = {
  Consulate: 'negotiation, spying, sabotage or propaganda',
  Frontline: 'battle, defence, sabotage or a raid',
  Logistics: 'a delivery, or finding clients or contraband',
  'Mechanized Cavalry': 'battle, a delivery or a rescue',
  Profiteers: 'getting product, selling it quietly or finding buyers',
  Recon: 'scouting, spying, sabotage or theft',
  'R&D': 'new war technology, or living by the faction’s precepts',
  Redacted: 'a staged accident, disappearance, murder or ransom',
};
