import type { ReactNode } from 'react';
import credits from '../../../CREDITS.md?raw';
import { Card, Section } from '../../ui/layout/Layout';
import { Page } from '../Page';

/** CREDITS.md is plain enough to show as it is: sections of paragraphs and list items. */
const SECTIONS = credits
  .split(/^## /m)
  .slice(1)
  .map((section) => section.split(/\n+- |\n\n/).map((paragraph) => paragraph.trim()));

/** Splitting on a group leaves the addresses at the odd places. */
function linked(text: string): ReactNode[] {
  return text.split(/(https?:\/\/[^\s)]*[^\s).,])/).map((part, index) =>
    index % 2 ? (
      <a key={index} href={part} target="_blank" rel="noreferrer">
        {part.replace(/^https?:\/\/(www\.)?|\/$/g, '')}
      </a>
    ) : (
      part
    ),
  );
}

export function Credits(): ReactNode {
  return (
    <Page title="Credits" back>
      {SECTIONS.map(([title = '', ...paragraphs]) => (
        <Section key={title} title={title}>
          <Card>
            {paragraphs.map((paragraph) => paragraph && <p key={paragraph}>{linked(paragraph)}</p>)}
          </Card>
        </Section>
      ))}
    </Page>
  );
}
