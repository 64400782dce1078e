import { ScanLine, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Teammate } from '../../storage/records';
import { dropTeammate, keepTeammate, useTeammates } from '../../store/squad-store';
import { Button, IconButton } from '../../ui/Button';
import { Hint } from '../../ui/Layout';
import { Page } from '../Page';
import { Message } from '../roster/Message';
import { attempt, tell } from '../roster/roster-message';
import { BringOverTray } from './BringOverTray';
import { SnapshotCard } from './SnapshotCard';

function remove(teammate: Teammate): Promise<void> {
  const putBack = (): Promise<void> =>
    attempt('put them back', () => keepTeammate(teammate).then(() => tell(null)));
  return attempt('remove them', async () => {
    await dropTeammate(teammate.id);
    tell({
      text: `${teammate.summary.name} is off the squad.`,
      tone: 'good',
      action: { label: 'Undo', run: putBack },
    });
  });
}

export function Squad(): ReactNode {
  const teammates = useTeammates();
  const [adding, setAdding] = useState(false);
  const footer = (
    <>
      <Message />
      <Button look="primary" icon={ScanLine} onClick={() => setAdding(true)}>
        Scan or paste
      </Button>
    </>
  );
  return (
    <Page title="Squad" back footer={footer}>
      {teammates?.map((teammate) => (
        <SnapshotCard
          key={teammate.id}
          teammate={teammate}
          action={
            <IconButton label={`Remove ${teammate.summary.name}`} icon={X} onClick={() => remove(teammate)} />
          }
        />
      ))}
      <Hint>
        To see a teammate’s vitals here, have them open Share in their sheet’s menu, and scan the code. Scan
        it again to bring their card up to date.
      </Hint>
      {adding && <BringOverTray onClose={() => setAdding(false)} />}
    </Page>
  );
}
