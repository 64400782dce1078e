import { Plus, Settings, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { ROUTES } from '../../panels/common/routes';
import { onOtherTabs } from '../../storage/other-tabs';
import { refreshRoster, useRoster, type RosterEntry } from '../../store/roster-store';
import { Button, IconButton, IconLink } from '../../ui/Button';
import { Banner, Hint, Section } from '../../ui/Layout';
import { onDemand } from '../../ui/on-demand';
import { Tray } from '../../ui/Tray';
import { Page } from '../Page';
import { CharacterCard } from './CharacterCard';
import { NewCharacter } from './NewCharacter';
import { tell, useRosterMessage } from './roster-message';

const later = onDemand(() => import('../later-chunk'));
const CharacterTray = later.component((chunk) => chunk.CharacterTray);
const Bin = later.component((chunk) => chunk.Bin);

/** Leads back to the roster with a word of explanation. */
export function ToRoster({ message }: { message: string }): ReactNode {
  useEffect(() => {
    tell(message);
    navigate(ROUTES.roster, { replace: true });
  }, [message]);
  return null;
}

function Message(): ReactNode {
  const { message } = useRosterMessage();
  if (!message) return null;
  const { text, tone, action } = message;
  const actions = (
    <>
      {action && (
        <Button look="chip" onClick={action.run}>
          {action.label}
        </Button>
      )}
      <IconButton label="Dismiss" icon={X} onClick={() => tell(null)} />
    </>
  );
  return (
    <Banner role={tone === 'warn' ? 'alert' : 'status'} tone={tone} actions={actions}>
      {text}
    </Banner>
  );
}

export function Roster(): ReactNode {
  const { entries } = useRoster();
  const [creating, setCreating] = useState(false);
  const [managed, setManaged] = useState<RosterEntry | null>(null);

  useEffect(() => {
    void refreshRoster();
    return onOtherTabs(() => void refreshRoster());
  }, []);

  const kept = entries?.filter(({ binned }) => !binned) ?? [];
  const binned = entries?.filter((entry) => entry.binned) ?? [];
  const cards = (memorial: boolean): ReactNode[] =>
    kept
      .filter(({ record }) => (record?.summary.memorial ?? false) === memorial)
      .map((entry) => <CharacterCard key={entry.id} entry={entry} onManage={() => setManaged(entry)} />);
  const fallen = cards(true);

  const footer = (
    <>
      <Message />
      {kept.length > 0 && (
        <Button look="primary" icon={Plus} onClick={() => setCreating(true)}>
          New character
        </Button>
      )}
    </>
  );

  return (
    <Page
      title="Dogtag"
      actions={<IconLink label="Settings" icon={Settings} href={`#${ROUTES.settings}`} />}
      footer={footer}
    >
      {entries && kept.length === 0 && (
        <>
          <Hint>
            A character sheet that rolls the dice, applies the rules and works with no signal. Your characters
            stay on this device.
          </Hint>
          <NewCharacter />
        </>
      )}
      {cards(false)}
      {fallen.length > 0 && <Section title="Memorial">{fallen}</Section>}
      {binned.length > 0 && <Bin entries={binned} />}
      {creating && (
        <Tray title="New character" onClose={() => setCreating(false)}>
          <NewCharacter />
        </Tray>
      )}
      {managed && <CharacterTray entry={managed} onClose={() => setManaged(null)} />}
    </Page>
  );
}
