import type { ListItem, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { isOfTable, isSecret } from '../../../../rules/core/engine/secret-rolls';
import type { Privacy } from '../../../../rules/core/sheet/privacy';
import { eventText } from '../../../../rules/core/text/event-text';
import type { OpenCharacter } from '../../../../store/open/open-character';
import type { LogEntry } from '../../../../store/types';
import { mapBatches } from '../../../../transfer/slices';
import { filed, isHandoutNote, titleOf, wordsOf, type HandoutNote } from '../../handouts/handout-notes';
import { formatDay } from '../format-time';
import type { Chapter } from '../view';
import { byDay, interleave, isNote, type Item } from './lines';

// The document is built as a tree, and the library escapes its text. So nothing that a player typed becomes markup.

/** The game's privacy, or null for a file that has everything. */
type Withheld = Pick<Privacy<unknown>, 'isToldBy'> | null;

const LEFT_OUT = 'Something private is left out.';
const OPTIONS = { bullet: '-' as const, extensions: [gfmToMarkdown()] };
const write = (...children: RootContent[]): string => `${toMarkdown({ type: 'root', children }, OPTIONS)}\n`;

function text(value: string): PhrasingContent[] {
  return value
    .trim()
    .split(/\r\n?|\n/)
    .flatMap((line, index): PhrasingContent[] => [
      ...(index > 0 ? [{ type: 'break' as const }] : []),
      { type: 'text', value: line },
    ]);
}

const paragraph = (children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });
const heading = (depth: 1 | 2 | 3, title: string): RootContent => ({
  type: 'heading',
  depth,
  children: text(title.replaceAll(/\s+/g, ' ')),
});

function entryNode({ title, events, realDice, secret }: LogEntry, withheld: Withheld): ListItem {
  if (withheld && (secret || events.some((event) => withheld.isToldBy(event))))
    return { type: 'listItem', children: [paragraph(text(LEFT_OUT))] };
  const facts = [...(realDice ? ['real dice'] : []), ...events.map(eventText)].join(' · ');
  const after: PhrasingContent[] = facts ? [{ type: 'text', value: ' · ' }, ...text(facts)] : [];
  return { type: 'listItem', children: [paragraph([{ type: 'strong', children: text(title) }, ...after])] };
}

const paragraphsOf = (words: string): Paragraph[] =>
  words.split(/\n\s*\n/).flatMap((part) => (part.trim() ? paragraph(text(part)) : []));

function handoutNodes(note: HandoutNote, withheld: Withheld): Paragraph[] {
  const { from, isPrivate, picture } = note.handout;
  if (isPrivate && withheld) return paragraphsOf(LEFT_OUT);
  const facts = [from, isPrivate && 'private', picture && 'its picture is not in this file'].filter(Boolean);
  const title: PhrasingContent = { type: 'strong', children: text(titleOf(note)) };
  return [
    paragraph([title, { type: 'text', value: ` · ${facts.join(' · ')}` }]),
    ...paragraphsOf(wordsOf(note)),
  ];
}

function itemText(item: Item, withheld: Withheld): string {
  if (!isNote(item)) return write({ type: 'list', children: [entryNode(item, withheld)] }).slice(0, -1);
  const children = isHandoutNote(item) ? handoutNodes(item, withheld) : paragraphsOf(item.text);
  return `\n${write({ type: 'blockquote', children })}`;
}

/** The journal as Markdown, oldest first. What was undone is left out, and so is what was private, unless it is asked for. */
export async function journalText(
  title: string,
  items: readonly Item[],
  nameOf: (chapter: number) => string,
  withheld: Withheld,
  chapters: readonly Chapter[] = [],
): Promise<string> {
  const parts = [write(heading(1, title))];
  const unwritten = new Map(chapters.map(({ number, words }) => [number, words]));
  function startChapter(number: number): void {
    const words = unwritten.get(number)?.trim();
    unwritten.delete(number);
    parts.push(write(heading(2, nameOf(number))));
    if (words) parts.push(write(heading(3, 'For the record'), ...paragraphsOf(words)));
  }
  let chapter: number | undefined;
  for (const day of byDay(items).toReversed()) {
    if (day.chapter !== chapter) startChapter(day.chapter);
    ({ chapter } = day);
    const told = day.contents.filter((item) => isNote(item) || !item.struck).toReversed();
    const body = await mapBatches(told, (batch) => batch.map((item) => itemText(item, withheld)).join(''));
    parts.push(
      write(heading(3, formatDay(day.at))),
      `${body
        .join('')
        .trim()
        .replaceAll(/\n{3,}/g, '\n\n')}\n\n`,
    );
  }
  // A sheet that came by a link has its write-ups, and no entries for them.
  for (const [number, words] of [...unwritten].toReversed()) if (words?.trim()) startChapter(number);
  return `${parts.join('').trim()}\n`;
}

const BATCH = 500;

/** One chapter's entries and notes, or all, newest first. It rejects if any cannot be read. */
export async function readJournal(
  { store, notes, entries }: OpenCharacter,
  chapter: number | null,
  chapters: readonly Chapter[] = [],
): Promise<Item[]> {
  const isWanted = (item: Item): boolean => item.chapter === (chapter ?? item.chapter);
  const read: LogEntry[] = [];
  for (let to = store.getState().timeline.record.revision; to > 0; to -= BATCH)
    read.push(...(await entries(to - BATCH + 1, to)).toReversed());
  const seatedAt =
    read.findLast((entry, index) => isOfTable(entry, read.length - index))?.revision ?? Infinity;
  const wanted = read
    .filter(isWanted)
    .map((entry) => ({ ...entry, secret: isSecret(entry, entry.revision >= seatedAt) }));
  const { datedNotes, unread } = notes.getState();
  if (unread) throw new Error('The notes have not been read.');
  return interleave(wanted, filed(datedNotes, chapters).filter(isWanted).toReversed());
}
