import { plural, sum } from '../../../rules/core/sheet/numbers';
import type { Career, Chapter, Reward } from '../../../rules/core/career/career';
import { emptyTally, type Tallies, type Tally } from '../../../rules/core/career/tally';
import { noonOf } from '../journal/format-time';

/** A finished mission or session, as it is shown and shared. It is made only of what teammates could have seen, and the write-up. */
export interface Debrief {
  number: number;
  /** "Mission 4". */
  heading: string;
  name: string;
  dates: string;
  company: string;
  stamp: string;
  isFatal: boolean;
  lines: string[];
  /** Left out by a game that keeps write-ups in the journal's notes. */
  words?: string;
  reward: Reward | null;
  /** The journal's chapter that it ended in. */
  chapter: number;
}

const DAYS = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', year: 'numeric' });

function datesOf({ days }: Chapter, { first, last }: Tally): string {
  const given = days && [days.from, days.to || days.from].map(noonOf);
  const [from = NaN, to = NaN] = given ?? [first, last];
  return Number.isNaN(from + to) ? '' : DAYS.formatRange(Math.min(from, to), Math.max(from, to));
}

function linesOf(chapter: Chapter, tally: Tally, { labels }: Career): string[] {
  const { sittings, dealt, taken, best, worst, company } = tally;
  const evenings = sittings > 1 && `${sittings} evenings`;
  const together = evenings
    ? `${evenings}${company ? `, with ${company}` : ''}.`
    : company && `With ${company}.`;
  const figures = [
    plural((chapter.counted ?? tally).rolls, 'roll'),
    dealt > 0 && `${dealt} damage dealt`,
    taken > 0 && `${taken} ${labels.harm} taken`,
    chapter.injuries && plural(chapter.injuries, 'injury', 'injuries'),
  ];
  return [
    together,
    figures.filter(Boolean).join(' · '),
    best && `Best: ${best.text}`,
    worst && `Worst: ${worst.text}`,
  ].flatMap((line) => line || []);
}

function experienceOf({ experience }: Tally): Reward | null {
  const title = `+${experience} XP`;
  return experience > 0 ? { short: title, kind: 'other', lead: 'You come away wiser.', title } : null;
}

/** The finished missions or sessions, the earliest first. */
export function chaptersOf<S>(career: Career<S>, sheet: S, tallies: Tallies | null): Chapter[] {
  if (career.finished) return career.finished(sheet);
  const ended = tallies?.sessionsEnded ?? 0;
  const { epitaph, isRetired } = career.file(sheet);
  const isGone = tallies !== null && epitaph !== undefined;
  const { rolls, worst } = tallies?.of[ended + 1] ?? emptyTally();
  const length = ended + Number(isGone && (ended === 0 || rolls > 0 || worst !== undefined));
  return Array.from({ length }, (_, index) => ({
    number: index + 1,
    name: `Session ${index + 1}`,
    isFatal: isGone && !isRetired && index === length - 1,
  }));
}

export function debriefOf(career: Career, chapter: Chapter, tallies: Tallies | null): Debrief {
  const { number, name, words, isFatal = false } = chapter;
  const tally = tallies?.of[number] ?? emptyTally();
  // A sheet that came by a link has no log, and must not claim that nothing was rolled.
  const isKnown = tallies?.of[number] !== undefined || chapter.counted !== undefined;
  return {
    number,
    heading: `${career.noun} ${number}`,
    name,
    dates: datesOf(chapter, tally),
    company: tally.company ?? '',
    stamp: isFatal ? 'Lost' : 'Closed',
    isFatal,
    lines: isKnown ? linesOf(chapter, tally, career) : [],
    words,
    reward: chapter.reward === undefined ? experienceOf(tally) : chapter.reward,
    chapter: career.finished ? number : tally.chapter,
  };
}

/** The career in four figures. One that is still being counted is null, and one that is not known is a dash. */
export function careerFigures<S>(
  career: Career<S>,
  sheet: S,
  tallies: Tallies | null,
): [string, number | string | null][] {
  const chapters = chaptersOf(career, sheet, tallies);
  // A sheet that came by a link has no log of its earlier play.
  const isWhole = career.finished
    ? chapters.every(({ number }) => tallies?.of[number])
    : tallies?.hasCreation;
  function asKnown(logged: number): number | string {
    if (isWhole) return logged;
    return logged > 0 ? `${logged}+` : '–';
  }
  function total(figure: 'rolls' | 'criticals' | 'downs'): number | string | null {
    if (!tallies) return null;
    return asKnown(sum(Object.values(tallies.of).map((tally) => tally?.[figure] ?? 0)));
  }
  const counted = career.counted?.(sheet);
  return [
    [`${career.noun}s`, career.finished ? chapters.length : tallies && asKnown(chapters.length)],
    ['Rolls', counted?.rolls ?? total('rolls')],
    [career.labels.criticals, counted?.criticals ?? total('criticals')],
    [career.labels.downs, total('downs')],
  ];
}

/** A debrief as text for a chat. */
export function debriefText(
  character: string,
  { name, dates, lines, reward, isFatal }: Debrief,
  words: string,
): string {
  return [
    `${character}: ${name}${dates && ` (${dates})`}`,
    ...lines,
    isFatal && 'Did not come back.',
    reward && `Gained: ${reward.title}`,
    words.trim() && `\n${words.trim()}`,
  ]
    .filter(Boolean)
    .join('\n');
}
