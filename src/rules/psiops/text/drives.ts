import { isOneOf } from '../../core/dice/tables';
import type { Sheet } from '../sheet';
import { DRIVES, type DriveName } from '../tables/drives';

export interface DriveText {
  /** Asked when the drive is taken. */
  prompt: string;
  /** Asked at a mission's end: a yes earns an advance. */
  question: string;
}

const ROWS: Record<DriveName, [prompt: string, question: string]> = {
  Abandoned: [
    'Which country at war did you grow up in, with nothing, fighting to stay alive?',
    'Did you pull your weight with help from nobody?',
  ],
  Amnesiac: [
    'What is the last thing that you can remember?',
    'Did this mission overturn what you believed about yourself or the world?',
  ],
  Avenger: [
    'Who did you wrong, and how?',
    'Did you move nearer to revenge, or put a firm stop to a like injustice?',
  ],
  Chessmaster: [
    'Once you hold all the power, what will you do with it?',
    'Did you further your long game of ruling over many?',
  ],
  Cleanup: [
    'What vast, tangled disaster is your fault?',
    'Did you truly mend part of your disaster’s damage, or that of one like it?',
  ],
  Crusader: ['Which hard principle do you live by?', 'Did you hold to it when that cost you?'],
  Cultist: [
    'What is your secret sect, and what dreadful thing does it foretell?',
    'Did you convert someone who matters, or bring the foretold day nearer?',
  ],
  Dealmaker: [
    'What is your never-fail way of getting to yes?',
    'Did you come out markedly richer in money, pull or assets?',
  ],
  Diplomat: [
    'What kind of bonds do you seek with people?',
    'Did a bond that you made, or saved, turn the mission?',
  ],
  Firebrand: [
    'What future are you burning for?',
    'Did you do some real growing up, or show a veteran teammate that you are good enough?',
  ],
  Flux: [
    'Why do your aims and beliefs never hold still?',
    'Did you meet the condition of the drive that you rolled for this mission?',
  ],
  Fugitive: [
    'What grave crime are you wanted for? Did you do it, or who set you up?',
    'Did you get well on the way to clearing your name, or beat back the law?',
  ],
  Gladiator: [
    'Which noble fighter of legend do you model yourself on?',
    'Did you defeat a mighty foe by fighting as your model would?',
  ],
  Guardian: [
    'Whom or what do you protect, and against what?',
    'Did you head off serious harm to those you protect, or do much to make them safer from now on?',
  ],
  Healer: [
    'What do you believe about medicine, and which famous eccentric taught you?',
    'Did every teammate in your care come through alive?',
  ],
  Icon: [
    'How should history remember you?',
    'Did your legend grow, or will some group now always know your name?',
  ],
  Maverick: [
    'When did you stop believing in anyone but yourself?',
    'Did you do what no one else did, unforgettably?',
  ],
  Mercenary: [
    'How did you land among this crew of soft-hearted oddballs?',
    'Did you do the job exactly as briefed, and get paid?',
  ],
  Muddler: [
    'Which plain fact that everyone knows is false, and what is the far knottier truth?',
    'Did you badly complicate matters, or bury an important truth in confusion?',
  ],
  Nihilist: [
    'What convinced you that it is all meaningless?',
    'Did you go the whole mission without fearing death or trying to save your skin?',
  ],
  Partisan: [
    'What have you seen of psionic people being made, abused or disposed of?',
    'Did you free a psionic person, or show that such people can and should stand on their own?',
  ],
  Peacemaker: [
    'What would a world at peace look like, and where do you stand on force?',
    'Did you avert, end or calm a violent clash?',
  ],
  Punk: [
    'Which old, oppressive institution left its mark on you?',
    'Did you damage the institution that marked you, or give real help to others under its heel?',
  ],
  Provider: [
    'Who or what would perish without you and your work?',
    'Did you find something to delight those who depend on you, and carry it to the end?',
  ],
  Repentant: [
    'Which terrible choice are you ashamed of?',
    'Did you make full amends, or come to see your past in a truly new light?',
  ],
  Representative: [
    'How would the world look if psionics were out in the open, and ordinary?',
    'Did you bring psionic people and everyone else to understand each other better?',
  ],
  Return: [
    'From what distant place or age do you come, and what freak event marooned you?',
    'Did you get closer to home, or reach someone from there?',
  ],
  Retired: [
    'What did you do in your prime, how did you quit, what pulled you back, and what keeps you here?',
    'Did you get much nearer to going home, or prove that you can still learn?',
  ],
  Rookie: [
    'How does your perfect first mission go?',
    'Did the mission go just as you dreamed (then take a new drive), or else did the team snatch you from certain death (then keep this one)?',
  ],
  Scholar: [
    'Which arcane, little-known field fascinates you?',
    'Did you learn something that leads toward your field’s deepest secrets, or bring a fine specimen out?',
  ],
  Skeptic: [
    'What is your sober, well-tested picture of the world?',
    'Did you offer a sincere, sensible account of some new paranormal thing, and turn out right?',
  ],
  Slacker: [
    'Why is it so hard to find anything worth the effort?',
    'Did you beat a challenge, or win a prize, far above what anyone expected of you?',
  ],
  Undercover: [
    'Which vice do you fake, and what for?',
    'Did you drop the act to protect someone, and still keep your enemies fooled?',
  ],
  Wanderer: [
    'What set you adrift?',
    'Did you leave without a trace, or leave someone who will never stop missing you?',
  ],
  Wildcard: [
    'What is your great vice or pleasure?',
    'Did you indulge your vice in a way that surprised everyone, you included?',
  ],
  Wretch: [
    'What ill luck has ruined you?',
    'Did your misery deepen with poetic aptness, or did you find it a companion?',
  ],
};

/** Works for a drive of the player's own too, whose condition is on the sheet. */
export function driveText(name: string, drive?: Sheet['drive']): DriveText {
  if (!isOneOf(DRIVES, name)) {
    return {
      prompt: 'What is the story behind it?',
      question: drive?.condition || 'Did you act on your drive?',
    };
  }
  const [prompt, question] = ROWS[name];
  return { prompt, question };
}
