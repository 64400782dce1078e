import { ScanLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Tray } from '../../ui/Tray';
import { importText } from './imports';
import { Scanner } from './Scanner';

/** Takes a character from another phone's screen, or from pasted text. */
export function BringOverTray({ onClose }: { onClose: () => void }): ReactNode {
  const [scanning, setScanning] = useState(false);
  const [text, setText] = useState('');

  function take(found: string): void {
    onClose();
    void importText(found);
  }

  return (
    <Tray
      title="Scan or paste"
      onClose={onClose}
      footer={
        <Button look="primary" onClick={() => take(text)}>
          Read it
        </Button>
      }
    >
      {scanning ? (
        <Scanner onLink={take} />
      ) : (
        <Button icon={ScanLine} onClick={() => setScanning(true)}>
          Scan a code
        </Button>
      )}
      <Field label="A link, or a backup’s text" lines={3} fixed value={text} onChange={setText} />
    </Tray>
  );
}
