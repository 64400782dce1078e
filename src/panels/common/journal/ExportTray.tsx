import { BookOpen, FileText } from 'lucide';
import { useState, type ReactNode } from 'react';
import { whileBusy } from '../../../ui/browser/busy';
import { Toggle } from '../../../ui/controls/Button';
import { MessageBanner, type Message } from '../../../ui/display/Message';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../frame/trays';
import { useOpenCharacter } from '../open-character';
import { deliver } from '../sharing/deliver';
import { useLogArrival } from './use-log-arrival';
import type { Chapter } from './view';

const MARKDOWN = { extension: 'md', type: 'text/markdown' };

interface ExportTrayProps {
  /** The chapter that can be exported by itself. */
  chapter: number;
  chapters: readonly Chapter[];
  nameOf(chapter: number): string;
}

export function ExportTray({ chapter, chapters, nameOf }: ExportTrayProps): ReactNode {
  const character = useOpenCharacter();
  const { isComing } = useLogArrival();
  const [message, setMessage] = useState<Message | null>(null);
  const [busy, setBusy] = useState(false);
  const [withPrivate, setWithPrivate] = useState(false);

  async function write(only: number | null): Promise<void> {
    const { journalText, readJournal } = await import('./log/markdown');
    const { name } = character.store.getState().timeline.record.summary;
    const items = await readJournal(character, only, chapters);
    const file = new Blob([
      await journalText(
        name,
        items,
        nameOf,
        withPrivate ? null : character.game.privacy,
        chapters.filter(({ number }) => number === (only ?? number)),
      ),
    ]);
    const part = only === null ? 'journal' : nameOf(only);
    await deliver(
      { file, name: `${name} ${part}`, what: 'The journal', kind: MARKDOWN },
      'download',
      setMessage,
    );
  }

  async function start(only: number | null): Promise<void> {
    if (busy) return;
    setBusy(true);
    setMessage(null);
    await whileBusy(write(only)).catch(() =>
      setMessage({ text: 'The journal cannot be read just now, so no file was made.', tone: 'warn' }),
    );
    setBusy(false);
  }

  return (
    <SheetTray
      title="Export the journal"
      footer={<MessageBanner message={message} onDismiss={() => setMessage(null)} />}
    >
      <Hint>{busy ? 'Writing the file…' : 'A Markdown file, to read or post. It is not a backup.'}</Hint>
      {isComing && (
        <Hint>Older entries have not come from your safe copy yet, so the file will lack them.</Hint>
      )}
      <Wrap>
        <Toggle on={withPrivate} onChange={setWithPrivate}>
          Include what was private
        </Toggle>
      </Wrap>
      <Row icon={FileText} verb="Export" title={nameOf(chapter)} onClick={() => start(chapter)} />
      <Row icon={BookOpen} verb="Export" title="The whole journal" onClick={() => start(null)} />
    </SheetTray>
  );
}
