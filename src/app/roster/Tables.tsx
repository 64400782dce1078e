import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/Button';
import { Pairs, Section } from '../../ui/layout/Layout';
import { Later } from '../startup/later';

/** The roster's ways to a live table. */
export function Tables(): ReactNode {
  const [tray, setTray] = useState<'run' | 'join'>();
  const close = (): void => setTray(undefined);
  return (
    <Section title="Play together">
      <Pairs>
        <Button onClick={() => setTray('run')}>Run a table</Button>
        <Button onClick={() => setTray('join')}>Join a table</Button>
      </Pairs>
      {tray === 'run' && <Later.RunTableTray onClose={close} />}
      {tray === 'join' && <Later.BringOverTray joining onClose={close} />}
    </Section>
  );
}
