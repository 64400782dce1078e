import type { Career, ReadingChange, Chapter, Reward } from '../../core/career/career';
import { lineOf } from '../../core/career/changes';
import { isOneOf } from '../../core/dice/tables';
import { plural } from '../../core/sheet/numbers';
import { isChangeOf } from '../../core/sheet/privacy';
import { gainedIn } from '../moves/career/advances';
import { skillLabel } from '../moves/career/dossier';
import { STATE_NAMES } from '../moves/condition/wounds';
import type { PastMission, Sheet } from '../sheet';
import { PANIC } from '../tables/effects';
import { SKILLS } from '../tables/skills';
import { TALENTS } from '../tables/talents';
import { combinedTally, rollCount, serviceRecord, type Tally } from './record';
import { SKILL_TEXT } from './skills';
import { TALENT_TEXT } from './talents';

function rewardOf(advance: string | null): Reward | null {
  const gained = gainedIn(advance);
  const lead = (rest: string): string => `You met your drive. ${rest}`;
  if (advance === null) return null;
  if (!gained) return { short: advance, kind: 'other', lead: lead('Something stirs.'), title: advance };
  if (gained.reward === 'hp')
    return {
      short: `+${gained.amount} HP`,
      kind: 'health',
      lead: lead('You are harder to kill.'),
      title: `+${gained.amount} HP`,
    };
  if (gained.reward === 'attribute')
    return { short: advance, kind: 'other', lead: lead('You have grown.'), title: advance };
  const { name: title } = gained;
  if (gained.reward === 'skill')
    return {
      short: `+ ${title}`,
      kind: 'other',
      lead: lead('The training has paid off.'),
      title,
      text: isOneOf(SKILLS, title) ? SKILL_TEXT[title] : undefined,
    };
  const text = isOneOf(TALENTS, title) ? TALENT_TEXT[title] : undefined;
  return gained.reward === 'talent'
    ? { short: `+ ${title}`, kind: 'talent', lead: lead('A new talent wakes.'), title, text }
    : {
        short: `${title} improved`,
        kind: 'talent',
        lead: lead('A talent deepens.'),
        title: `${title}, improved`,
        text,
      };
}

const countedIn = (tally: Tally): NonNullable<Chapter['counted']> => ({
  rolls: rollCount(tally),
  criticals: tally.rolled.critical,
});

function chapterOf(mission: PastMission): Chapter {
  const { number, name, startedOn, endedOn, notes, advance, injuries, died } = mission;
  const days = { from: startedOn, to: endedOn };
  return {
    number,
    name,
    days,
    words: notes,
    reward: rewardOf(advance),
    counted: countedIn(mission),
    injuries,
    isFatal: died,
  };
}

/** An injury leaves no description, only a count on each mission. Those that are still on the sheet are the latest. */
function injuriesOf({ record, mission, injuries }: Sheet): string[] {
  const past = [...record, ...(mission ? [mission] : [])].filter((each) => each.injuries > 0);
  const lines = past
    .slice(-3)
    .map((each) => `${plural(each.injuries, 'injury', 'injuries')} on ${each.name}.`);
  const earlier = past.length > 3 ? [`Hurt on ${plural(past.length - 3, 'earlier mission')}.`] : [];
  if (injuries > 0) return [...earlier, ...lines, `${injuries} untreated, and off maximum HP.`];
  return past.length > 0 ? [...earlier, ...lines, 'All treated.'] : [];
}

function epitaphOf(sheet: Sheet): string | undefined {
  if (sheet.state !== 'dead') return undefined;
  const last = serviceRecord(sheet).find(({ died }) => died);
  return `Fell ${last ? `on ${last.name}` : 'between missions'}${sheet.diedOn ? `, ${sheet.diedOn}` : ''}.`;
}

const isDown = (change: ReadingChange): boolean => isChangeOf(change, ['hp', 'HP']) && change.to === '0';
const becomes =
  (state: Sheet['state']) =>
  (change: ReadingChange): boolean =>
    isChangeOf(change, ['state', 'State']) && change.to === STATE_NAMES[state];

export const career: Career<Sheet> = {
  noun: 'Mission',
  fileName: 'Operative file',
  labels: { criticals: 'Criticals', downs: 'Times down', harm: 'damage' },
  harm: { readings: ['hp', 'HP'], isLeft: true, maximum: ['maximumHp', 'Maximum HP'] },
  isDown,
  lows: [
    { text: 'killed in action', is: becomes('dead') },
    { text: 'incapacitated', is: becomes('incapacitated') },
    { text: 'brought down to 0 HP', is: isDown },
    ...PANIC.map((effect) => ({
      text: `panicked, and turned ${effect.toLowerCase()}`,
      is: (change: ReadingChange) => isChangeOf(change, [effect]) && change.tone === 'bad',
    })),
  ],
  file: (sheet) => ({
    status: sheet.state === 'dead' ? 'Killed' : STATE_NAMES[sheet.state],
    tone: sheet.state === 'active' ? 'good' : 'bad',
    lines: [
      ...lineOf('Drive', [sheet.drive?.name]),
      ...lineOf(
        'Talents',
        sheet.talents.map(({ name }) => name),
      ),
      ...lineOf('Skills', sheet.skills.map(skillLabel)),
      ...lineOf('Speaks', sheet.languages),
    ],
    injuries: injuriesOf(sheet),
    epitaph: epitaphOf(sheet),
  }),
  finished: (sheet) => serviceRecord(sheet).map(chapterOf),
  counted: ({ record, mission }) => countedIn(combinedTally(mission ? [...record, mission] : record)),
};
