import { useEffect, useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { formatTime } from '../panels/common/format-time';
import { ROUTES } from '../panels/common/routes';
import { canShareFiles } from '../panels/common/transfer/deliver';
import { preferences } from '../storage/local';
import { Button } from '../ui/Button';
import { Hint, Pairs, Section } from '../ui/Layout';
import { Row } from '../ui/Row';
import { optionsOf, Segmented } from '../ui/Segmented';
import { askToPersist } from './install';
import { InstallOffer } from './InstallOffer';
import { Page } from './Page';
import { Message } from './roster/Message';
import { useRosterMessage } from './roster/roster-message';
import { useOffline } from './service-worker';
import { chooseTheme, chosenTheme, THEMES, type Theme } from './theme';
import { backUpAll } from './transfer/backups';
import { setStaysAwake, staysAwake } from './wake-lock';

function OfflineRow(): ReactNode {
  const ready = useOffline((offline) => offline.ready);
  if (ready) return <Row title="Ready offline" detail="Every game opens with no connection." tone="good" />;
  const why = isSecureContext
    ? 'Stay connected while it downloads.'
    : 'Installing and working offline need HTTPS.';
  return <Row title="Not ready offline" detail={why} tone="warn" />;
}

function PersistenceRow(): ReactNode {
  const [persistent, setPersistent] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setPersistent), []);
  if (persistent)
    return (
      <Row title="Storage is persistent" detail="The browser will not clear it to make room." tone="good" />
    );
  const ask = (
    <Button look="chip" onClick={() => askToPersist().then(setPersistent)}>
      Ask again
    </Button>
  );
  return (
    <Row
      title="Storage is not persistent"
      detail="The browser may clear it when space runs short. Installing helps."
      tone="warn"
      actions={ask}
    />
  );
}

const SCREEN = [
  { value: true, label: 'Stays awake' },
  { value: false, label: 'May sleep' },
];

function AwakeSetting(): ReactNode {
  const [on, setOn] = useState(staysAwake);
  function choose(next: boolean): void {
    setStaysAwake(next);
    setOn(next);
  }
  return (
    <>
      <Segmented
        captioned
        label="While a sheet is open, the screen"
        options={SCREEN}
        value={on}
        onChange={choose}
      />
      {!('wakeLock' in navigator) && (
        <Hint>{isSecureContext ? 'This browser cannot do that.' : 'That needs HTTPS.'}</Hint>
      )}
    </>
  );
}

function Backups(): ReactNode {
  // A backup leaves a message, and that is the cue to read its date again.
  useRosterMessage();
  const last = Date.parse(preferences.get('last backup') ?? '');
  return (
    <>
      <Row
        title={last ? `Last backup: ${formatTime(last)}` : 'No backup yet'}
        tone={last ? undefined : 'warn'}
      />
      <Pairs>
        <Button onClick={() => backUpAll()}>Back up all</Button>
        {canShareFiles() && <Button onClick={() => backUpAll('share')}>Send a backup</Button>}
      </Pairs>
    </>
  );
}

export function Settings(): ReactNode {
  const [theme, setTheme] = useState(chosenTheme);

  function choose(next: Theme): void {
    chooseTheme(next);
    setTheme(next);
  }

  return (
    <Page title="Settings" back footer={<Message />}>
      <Section title="Theme">
        <Segmented label="Theme" options={optionsOf(THEMES)} value={theme} onChange={choose} />
      </Section>
      <Section title="At the table">
        <AwakeSetting />
      </Section>
      <Section title="This device">
        <InstallOffer always />
        <OfflineRow />
        <PersistenceRow />
        <Backups />
      </Section>
      <Section title="About">
        <Row title="Credits and licences" onClick={() => navigate(ROUTES.credits)} />
      </Section>
    </Page>
  );
}
