import type { ReactNode } from 'react';
import credits from '../../CREDITS.md?raw';
import { Card, Section } from '../ui/Layout';
import { Page } from './Page';

/** CREDITS.md is plain enough to show as it is: sections of paragraphs and list items. */
const SECTIONS = credits
  .split(/^## /m)
  .slice(1)
  .map((section) => section.split(/\n+- |\n\n/).map((paragraph) => paragraph.trim()));

export function Credits(): ReactNode {
  return (
    <Page title="Credits" back>
      {SECTIONS.map(([title = '', ...paragraphs]) => (
        <Section key={title} title={title}>
          <Card>{paragraphs.map((paragraph) => paragraph && <p key={paragraph}>{paragraph}</p>)}</Card>
        </Section>
      ))}
    </Page>
  );
}
