import { isOneOf } from '../../core/dice/tables';
import type { Talent } from '../sheet';
import { TALENTS, type TalentName } from '../tables/talents';

export const TALENT_TEXT: Record<TalentName, string> = {
  'Attribute boost': 'A surge through every faculty: +1 on your next action roll.',
  'Augmented speed': 'You cover twice the ground for as long as you concentrate.',
  'Augmented strength':
    'For this battle, a D3 is added to your Strength rolls and to the damage of your fists and blades.',
  Blink: 'One jump through space, up to 1 km, to a spot that you can see or have visited.',
  Choke: 'An unseen hand closes on a humanoid’s throat: 1D6 damage, and armor is no help.',
  Clairvoyance:
    'Name a direction and a distance up to 1 km. While you concentrate, you see and hear that spot, walls or no walls.',
  Cryokinesis: 'Turn as much as 5 cubic metres to ice, or attack a nearby target at +3 damage.',
  Electrokinesis:
    'While you concentrate, current around you obeys: charge it, short it, make it shine. Or attack a nearby target at +3 damage, with advantage against machines.',
  Emotion:
    'Flood someone within 10 m with a feeling, plainly enough that all notice. It can force a morale check, and lasts the battle or 1D6 × 10 minutes.',
  Empathy: 'Sense what someone feels, and nudge it: their reaction moves one category either way.',
  'False perception':
    'While you concentrate, one target within 10 m perceives what you invent, from a stray noise to a full delirium.',
  Hibernation:
    'A trance of up to 7 days without air, water or food. You notice what goes on around you, and wake when you like.',
  Intuition: 'A hunch worth a D3, added to whatever you roll next.',
  Invisibility:
    'While you concentrate, living eyes miss you, as do cameras and sensors within 10 m. It ends the moment you attack.',
  'Kinetic blast': 'An unseen hammer of force: attack a target as distant as far range at +2 damage.',
  'Kinetic shield': 'A skin of force gives +1 armor for this battle.',
  Levitation: 'For 6 rounds you fly where you please, one move a round.',
  'Life detection': 'You feel everything alive out to far range: roughly where, never exactly.',
  'Memory block':
    'Hit a target within 10 m with an attack roll to seal off 15 minutes of their memory, or to unseal it. Each use reaches another stretch.',
  Microkinesis:
    'You move things too small to handle, for advantage on rolls that hang on tiny parts. Or attack a close target at +2 damage.',
  'Mind blast': 'A mental shout leaves one target within 10 m stunned for 1D6 rounds.',
  'Mind control':
    'For 1D6 rounds, a target within 10 m is on your side. They do what a friend would, and nothing to hurt themselves.',
  'Mind lock': 'A target within 10 m can talk, but not move, for 1D6 rounds.',
  'Mind shield':
    'For this battle, you and allies at close range are screened from psionics. Roll Willpower to block an attack; a failure brings the screen down.',
  Precognition: 'Once a game session, get an honest yes or no from the GM about your next 24 hours.',
  'Psychic healing':
    'Restore 1D3 HP to someone hurt. They must be hurt afresh before it works on them again.',
  Pyrokinesis:
    'Set alight something flammable within 10 m. Or attack a nearby target at +2 damage; a hit sets them alight for 1D3 rounds, at 1 damage each unless doused.',
  Recover: 'Lift one affliction from someone: poison, flames, a fatigue, or 1D6 stress.',
  'Second wind': 'For an hour, neither stress nor fatigue troubles you.',
  Suggestion:
    'Leave one simple order in a mind. It holds until carried out, for 10 minutes at most, and fails if it would bring them harm.',
  Telekinesis:
    'Shift up to 100 kg by thought. Or throw something at a nearby target, at +0 to +3 damage as the GM rates its size.',
  Telepathy: 'For one minute, you hear whatever is uppermost in someone’s mind.',
  'Thousand faces':
    'For 10 minutes, someone wears the looks and biometrics of another of a like species. Matching a particular person’s biometrics takes their DNA.',
  Truth: 'Anyone able to communicate with you must answer your questions honestly and in full.',
  Vampire: 'Make an unarmed attack with +1 to its damage, and heal half of what you deal.',
  Zombie:
    'While you concentrate, for up to 1D6 rounds, a body within 10 m and dead less than a day moves, talks and fights for you, as far as its wounds allow.',
};

export const TALENT_RULINGS: Partial<Record<TalentName, string>> = {
  'Attribute boost': 'It adds 1 to the next action roll, whichever that is.',
  'Augmented strength': 'The D3 is rolled once, on manifesting.',
  Choke: 'There is no attack roll: the damage is a flat 1D6.',
  Intuition: 'The D3 is rolled on manifesting, and adds to the next 2D6 roll of any kind.',
  Microkinesis:
    'Its fine control lasts as a battle’s effect does. Mark a roll as involving tiny parts to use it.',
  'Mind shield': 'The block is an action roll on Willpower.',
  Precognition:
    'Only a use that manifests counts. “New game session” on the Talents tab makes it ready again.',
  'Psychic healing': 'On yourself too, it needs fresh damage before it works again.',
  Recover: 'A panic effect counts as an affliction.',
  'Second wind':
    'No stress check is asked for meanwhile; one that came up is made when it ends, unless all stress is gone. Fatigue frees its slots, and takes them back after.',
  Vampire: 'It makes one unarmed attack at +0 in all, and the healing rounds down.',
};

export function talentDetail({ name, note, improved }: Talent): string {
  const remark = improved ? `Improved${note ? `: ${note}` : '.'}` : note;
  return [isOneOf(TALENTS, name) ? TALENT_TEXT[name] : '', remark].join(' ').trim();
}
