import { ScanLine } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useCharacters } from '../../panels/common/characters';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { MessageBanner, type Message } from '../../ui/display/Message';
import { Tray } from '../../ui/layout/Tray';
import { importFile } from './imports';
import { Scanner } from './Scanner';

interface BringOverProps {
  /** The player came to join a table. It takes the same things either way. */
  joining?: boolean;
  onClose: () => void;
}

/** Takes a character or an invite from another phone's screen, or from pasted text. It stays open to say what was wrong. */
export function BringOverTray({ joining, onClose }: BringOverProps): ReactNode {
  const characters = useCharacters();
  const [scanning, setScanning] = useState(false);
  const [reading, setReading] = useState(false);
  const [text, setText] = useState('');
  const [message, setMessage] = useState<Message | null>(null);

  async function take(found: string): Promise<void> {
    if (reading) return;
    setReading(true);
    setScanning(false);
    setMessage(null);
    await importFile(characters, new Blob([found]), { onRefused: setMessage, onAccepted: onClose });
    setReading(false);
  }

  function scan(): void {
    setMessage(null);
    setScanning(true);
  }

  function onNoCamera(): void {
    const advice = isSecureContext ? 'Allow it for this site and scan again' : 'It needs HTTPS';
    setScanning(false);
    setMessage({ text: `The camera is not available. ${advice}, or paste the link.`, tone: 'warn' });
  }

  const footer = (
    <>
      <MessageBanner message={message} onDismiss={() => setMessage(null)} />
      <Button look="primary" onClick={() => take(text)}>
        {reading ? 'Reading…' : 'Read it'}
      </Button>
    </>
  );
  return (
    <Tray title={joining ? 'Join a table' : 'Scan or paste'} onClose={onClose} footer={footer}>
      {scanning ? (
        <Scanner onLink={take} onNoCamera={onNoCamera} />
      ) : (
        <Button icon={ScanLine} onClick={scan}>
          Scan a code
        </Button>
      )}
      <Field
        label={joining ? 'Or paste the invite' : 'A link, or a backup’s text'}
        lines={3}
        fixed
        value={text}
        onChange={setText}
      />
    </Tray>
  );
}
