import { useDeferredValue, useMemo, useRef, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { useBook } from '../../panels/common/book/use-book';
import { useCharacters } from '../../panels/common/characters';
import { copyPath, sheetPath } from '../../panels/common/routes';
import type { BookEntry } from '../../rules/core/book/entries';
import { copyIn, type Written } from '../../rules/core/importer/paper';
import { preferences } from '../../store/preferences';
import { today } from '../../store/today';
import { goTo } from '../../ui/browser/history';
import { Button } from '../../ui/controls/Button';
import { Banner, Hint, Section } from '../../ui/layout/Layout';
import { Page } from '../Page';
import styles from './PaperPage.module.css';
import { PaperBox } from './PaperBox';
import { WithGame, type GamePageProps } from './WithGame';

const draftSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.string())), {});

const NO_BOOK: BookEntry[] = [];

function Copy({ game, importer: { paper }, title }: GamePageProps): ReactNode {
  const characters = useCharacters();
  const book = useBook(game.id) ?? NO_BOOK;
  const draft = `copying ${game.id}`;
  const [written, setWritten] = useState<Written>(() => v.parse(draftSchema, preferences.get(draft)));
  const [problems, setProblems] = useState(new Map<string, string>());
  const [blank] = useState(game.blank);
  const isDone = useRef(false);
  const [asked, setAsked] = useState<string>();
  const settled = useDeferredValue(written);
  const { conditions } = useMemo(
    () =>
      game.summarize(
        copyIn(game, paper, { written: settled, book, today: today(), dice: characters.dice }).sheet,
      ),
    [game, paper, settled, book, characters],
  );

  function write(label: string, text: string): void {
    const next = { ...written, [label]: text };
    setWritten(next);
    setAsked(undefined);
    preferences.put(draft, JSON.stringify(next));
    setProblems(new Map([...problems].filter(([about]) => about !== label && about !== '')));
  }

  function finish(): void {
    if (isDone.current) return;
    const made = copyIn(game, paper, { written, book, today: today(), dice: characters.dice });
    setProblems(made.problems);
    setAsked([...made.problems.keys()][0]);
    if (made.problems.size > 0) return;
    isDone.current = true;
    goTo(sheetPath(characters.create(game, made.sheet)), { replace: true });
    preferences.remove(draft);
  }

  const [label, cause] = [...problems][0] ?? [];
  const footer = (
    <>
      {cause && (
        <Banner role="alert">{`${label ? `${label}: ` : ''}${cause}${problems.size > 1 ? ` There ${problems.size > 2 ? 'are' : 'is'} ${problems.size - 1} more.` : ''}`}</Banner>
      )}
      {!cause && conditions.length > 0 && <Hint>As written, they start: {conditions.join(', ')}.</Hint>}
      <Button look="primary" onClick={finish}>
        Play this character
      </Button>
    </>
  );
  return (
    <Page title={`Copy in: ${title}`} back footer={footer}>
      <Hint>
        Copy what your sheet says, and skip the rest. It can all be changed later. A list takes one thing a
        line.
      </Hint>
      {paper.sections.map((section) => (
        <Section key={section.title} title={section.title}>
          <div className={styles.boxes}>
            {section.fields.map((field) => (
              <PaperBox
                key={field.label}
                field={field}
                text={written[field.label] ?? ''}
                usual={'counter' in field ? game.counter(blank, field.counter).value : 0}
                book={book}
                isFirstProblem={field.label === asked}
                problem={problems.get(field.label)}
                onChange={(text) => write(field.label, text)}
              />
            ))}
          </div>
        </Section>
      ))}
    </Page>
  );
}

export function PaperPage({ game }: { game: string }): ReactNode {
  return (
    <WithGame
      id={game}
      title="I have a character"
      hint="Choose the game, then copy your sheet onto one page. For a Foundry export, go back and tap Import."
      pathOf={copyPath}
      Then={Copy}
    />
  );
}
