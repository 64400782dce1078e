import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { ROUTES } from '../panels/common/routes';
import { Section } from '../ui/Layout';
import { Row } from '../ui/Row';
import { optionsOf, Segmented } from '../ui/Segmented';
import { Page } from './Page';
import { useOffline } from './service-worker';
import { chooseTheme, chosenTheme, THEMES, type Theme } from './theme';

export function Settings(): ReactNode {
  const [theme, setTheme] = useState(chosenTheme);
  const ready = useOffline((offline) => offline.ready);

  function choose(next: Theme): void {
    chooseTheme(next);
    setTheme(next);
  }

  return (
    <Page title="Settings" back>
      <Section title="Theme">
        <Segmented label="Theme" options={optionsOf(THEMES)} value={theme} onChange={choose} />
      </Section>
      <Section title="This device">
        <Row title={ready ? 'Ready offline' : 'Not ready offline'} tone={ready ? 'good' : 'warn'} />
      </Section>
      <Section title="About">
        <Row title="Credits and licences" onClick={() => navigate(ROUTES.credits)} />
      </Section>
    </Page>
  );
}
