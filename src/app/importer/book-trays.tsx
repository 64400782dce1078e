import { useState, type ReactNode } from 'react';
import { useCharacters } from '../../panels/common/characters';
import type { BookKind } from '../../rules/core/book/kind';
import { templateOf } from '../../transfer/rows/read-rows';
import { copyText } from '../../ui/browser/clipboard';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { MessageBanner, type Message } from '../../ui/display/Message';
import { Hint } from '../../ui/layout/Layout';
import { Row } from '../../ui/layout/Row';
import { Tray } from '../../ui/layout/Tray';
import { importFile } from '../transfer/imports';
import type { BookPageShown } from './preview';

interface PasteTrayProps {
  place: BookPageShown;
  /** The page keeps it, so that a row can be mended after the preview has named it. */
  text: string;
  onChange: (text: string) => void;
  onClose: () => void;
}

/** Takes pasted rows. If they are refused, the tray stays open and says why. */
export function PasteTray({ place, text, onChange, onClose }: PasteTrayProps): ReactNode {
  const characters = useCharacters();
  const [message, setMessage] = useState<Message | null>(null);
  const read = (): Promise<void> =>
    importFile(characters, new Blob([text]), { book: place, onRefused: setMessage, onAccepted: onClose });
  const footer = (
    <>
      <MessageBanner message={message} onDismiss={() => setMessage(null)} />
      <Button look="primary" onClick={read}>
        Read it
      </Button>
    </>
  );
  return (
    <Tray title="Paste rows" footer={footer} onClose={onClose}>
      <Hint>Copy the rows of a spreadsheet with their headings, or type a list with one thing a line.</Hint>
      <Field label="Rows" lines={6} fixed value={text} onChange={onChange} />
    </Tray>
  );
}

export function TemplateTray({
  kinds,
  onClose,
}: {
  kinds: readonly BookKind[];
  onClose: () => void;
}): ReactNode {
  const [picked, setPicked] = useState<{ kind: BookKind; isCopied: boolean } | null>(null);
  async function copy(kind: BookKind): Promise<void> {
    setPicked({ kind, isCopied: await copyText(templateOf(kind)) });
  }
  const footer = picked?.isCopied === false && (
    <Field
      label="Select this and copy it"
      lines={3}
      fixed
      value={templateOf(picked.kind)}
      onChange={() => undefined}
    />
  );
  return (
    <Tray title="Templates" footer={footer} onClose={onClose}>
      <Hint>
        Tap one to copy its headings, and paste them into a spreadsheet. Only the first column is needed.
      </Hint>
      {kinds.map((kind) => (
        <Row
          key={kind.id}
          verb="Copy"
          title={kind.title}
          detail={templateOf(kind).replaceAll('\t', ', ')}
          badge={picked?.isCopied && picked.kind === kind ? 'Copied' : undefined}
          onClick={() => copy(kind)}
        />
      ))}
    </Tray>
  );
}
