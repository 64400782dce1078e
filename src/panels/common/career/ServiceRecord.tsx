import { useState, type ReactNode } from 'react';
import { chaptersOf, debriefOf } from './debrief';
import { Button } from '../../../ui/controls/Button';
import { Hint, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../frame/trays';
import { useTrays } from '../frame/use-trays';
import { SearchTray } from '../journal/SearchTray';
import { useSheetState } from '../open-character';
import type { CareerParts } from './career-parts';
import styles from './Career.module.css';
import { DebriefView } from './DebriefView';
import { useTallies } from './use-tallies';

const AT_FIRST = 5;
const MORE = 50;

function PastTray({ parts, number, name }: { parts: CareerParts; number: number; name: string }): ReactNode {
  return (
    <SheetTray title={name} size="full">
      <DebriefView parts={parts} number={number} />
      {parts.Past && <parts.Past number={number} />}
    </SheetTray>
  );
}

/** The finished missions or sessions, the latest first. `children` follow them. */
export function ServiceRecord({ parts, children }: { parts: CareerParts; children?: ReactNode }): ReactNode {
  const { career, Journal } = parts;
  const { sheet } = useSheetState();
  const { open } = useTrays();
  const tallies = useTallies(career);
  const [shown, setShown] = useState(AT_FIRST);
  const chapters = chaptersOf(career, sheet, tallies).toReversed();
  const search = (
    <Button look="chip" onClick={() => open(<SearchTray Journal={Journal} />)}>
      Search
    </Button>
  );
  return (
    <Section title="Service record" aside={search}>
      {chapters.slice(0, shown).map((chapter) => {
        const { number, name, dates, company, reward, isFatal } = debriefOf(career, chapter, tallies);
        const otherwise = chapter.reward === null && !isFatal ? 'No advance' : undefined;
        return (
          <Row
            key={number}
            title={name}
            number={career.noun === 'Mission' ? number : undefined}
            tone={isFatal ? 'bad' : undefined}
            detail={[dates, company && `with ${company}`, isFatal && 'did not come back']
              .filter(Boolean)
              .join(' · ')}
            badge={
              <span className={styles.reward} data-tone={reward ? 'accent' : undefined}>
                {reward?.short ?? otherwise}
              </span>
            }
            onClick={() => open(<PastTray parts={parts} number={number} name={name} />)}
          />
        );
      })}
      {chapters.length > shown && (
        <Button onClick={() => setShown(shown + MORE)}>
          Show {Math.min(MORE, chapters.length - shown)} earlier
        </Button>
      )}
      {chapters.length === 0 && <Hint>Each {career.noun.toLowerCase()} that you end is listed here.</Hint>}
      {children}
    </Section>
  );
}
