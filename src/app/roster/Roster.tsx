import { Plus, Settings, Users } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { ROUTES } from '../../panels/common/routes';
import { onOtherTabs } from '../../storage/other-tabs';
import { refreshRoster, useRoster, type RosterEntry } from '../../store/roster-store';
import { Button, IconLink } from '../../ui/Button';
import { Hint, Section } from '../../ui/Layout';
import { Tray } from '../../ui/Tray';
import { isIosTab, needsInstallAdvice, useInstallPrompt } from '../install';
import { Bin, CharacterTray, InstallOffer } from '../later';
import { Page } from '../Page';
import { CharacterCard } from './CharacterCard';
import { Message } from './Message';
import { NewCharacter } from './NewCharacter';
import { tell, type RosterMessage } from './roster-message';
import { Transfers } from './Transfers';

/** Leads back to the roster with a word of explanation. */
export function ToRoster({
  message,
  action,
}: {
  message: string;
  action?: RosterMessage['action'];
}): ReactNode {
  useEffect(() => {
    tell({ text: message, tone: 'warn', action });
    navigate(ROUTES.roster, { replace: true });
  }, [message, action]);
  return null;
}

export function Roster(): ReactNode {
  const { entries } = useRoster();
  const installable = useInstallPrompt(({ prompt }) => prompt !== null) || needsInstallAdvice();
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
  const bin = binned.length > 0 && <Bin entries={binned} />;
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
      actions={
        <>
          <IconLink label="Squad" icon={Users} href={`#${ROUTES.squad}`} />
          <IconLink label="Settings" icon={Settings} href={`#${ROUTES.settings}`} />
        </>
      }
      footer={footer}
    >
      {entries && installable && <InstallOffer always={kept.length === 0 && isIosTab()} />}
      {kept.length === 0 && bin}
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
      {entries && <Transfers empty={kept.length === 0} />}
      {kept.length > 0 && bin}
      {creating && (
        <Tray title="New character" onClose={() => setCreating(false)}>
          <NewCharacter />
        </Tray>
      )}
      {managed && <CharacterTray entry={managed} onClose={() => setManaged(null)} />}
    </Page>
  );
}
