import { createContext, use, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { useBook } from '../../panels/common/book/use-book';
import { useCharacters } from '../../panels/common/characters';
import { copyPath, sheetPath } from '../../panels/common/routes';
import { UnreadIfOutOfReach } from '../../panels/common/Unread';
import type { BookEntry } from '../../rules/core/book/entries';
import { readPaper } from '../../rules/core/importer/read-paper';
import { today } from '../../store/today';
import { goTo } from '../../ui/browser/history';
import { Button } from '../../ui/controls/Button';
import { MessageBanner, type Message } from '../../ui/display/Message';
import { Banner, Hint, Section, Wrap } from '../../ui/layout/Layout';
import { Page } from '../Page';
import { CharacterPreview, problemText, useBuilt } from './CharacterPreview';
import { EMPTY_DRAFT, usePaperDraft } from './paper-draft';
import { PaperBox } from './PaperBox';
import styles from './PaperPage.module.css';
import { corrected } from './use-corrections';
import { WithGame, type GamePageProps } from './WithGame';

const NO_BOOK: BookEntry[] = [];

/** Given by a page that shows the paper page in its own place, as an invite does. */
interface WayBack {
  label: string;
  onCancel: () => void;
  onMade: (id: string) => unknown;
}
const WayBackContext = createContext<WayBack | undefined>(undefined);

function PaperForm({ game, importer, title }: GamePageProps): ReactNode {
  const wayBack = use(WayBackContext);
  const { paper } = importer;
  const characters = useCharacters();
  const book = useBook(game.id) ?? NO_BOOK;
  const [draft, setDraft] = usePaperDraft(game.id);
  const { written, corrections } = draft;
  /** After `checked`, the page shows its problems until the next change, or else the preview. */
  const [stage, setStage] = useState<'writing' | 'checked'>('writing');
  const [message, setMessage] = useState<Message | null>(null);
  const [blank] = useState(() => paper.start?.() ?? game.blank());
  // Building the sheet must not hold up a keystroke, but what is checked and added has to have the last one.
  const settled = useDeferredValue(written);
  const source = stage === 'checked' ? written : settled;
  const character = useMemo(
    () => readPaper(game, paper, { written: source, book, today: today(), dice: characters.dice }),
    [game, paper, source, book, characters],
  );
  const built = useBuilt(character, corrections);
  const labels = paper.sections.flatMap(({ fields }) => fields.map(({ label }) => label));
  // An entry's own problem is shown in the preview, where the entry can be corrected.
  const problems = new Map(
    [...built.problems].filter(([about]) => stage === 'checked' && (about === '' || labels.includes(about))),
  );
  const [firstProblem] = problems.keys();
  const { conditions } = game.summarize(built.sheet);

  function write(label: string, text: string): void {
    setStage('writing');
    setMessage(null);
    setDraft({ ...draft, written: { ...written, [label]: text } });
  }

  function clear(): void {
    const run = (): void => {
      setDraft(draft);
      setMessage(null);
    };
    setDraft(EMPTY_DRAFT);
    setStage('writing');
    setMessage({ text: 'The page is cleared.', tone: 'good', action: { label: 'Take back', run } });
  }

  function add(): void {
    const id = characters.create(game, built.sheet);
    if (wayBack) wayBack.onMade(id);
    else goTo(sheetPath(id), { replace: true });
    setDraft(EMPTY_DRAFT);
    setStage('writing');
  }

  const outlook = [
    ...built.remarks,
    ...(conditions.length > 0 ? [`As written, they start: ${conditions.join(', ')}.`] : []),
  ];
  const footer = (
    <>
      <MessageBanner message={message} onDismiss={() => setMessage(null)} />
      {problems.size > 0 && <Banner role="alert">{problemText(problems)}</Banner>}
      {problems.size === 0 && outlook.length > 0 && <Hint>{outlook.join(' ')}</Hint>}
      <Button look="primary" onClick={() => setStage('checked')}>
        Check this character
      </Button>
    </>
  );
  return (
    <Page title={`Copy in: ${title}`} back footer={footer}>
      <Hint>
        Copy what your sheet says, and skip the rest. It can all be changed later. A list takes one thing a
        line.
      </Hint>
      <UnreadIfOutOfReach what="your book" />
      <Wrap>
        {wayBack && (
          <Button look="chip" onClick={wayBack.onCancel}>
            {wayBack.label}
          </Button>
        )}
        <Button look="chip" onClick={clear}>
          Clear the page
        </Button>
      </Wrap>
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
                corrections={corrections}
                isFirstProblem={field.label === firstProblem}
                problem={problems.get(field.label)}
                onChange={(text) => write(field.label, text)}
              />
            ))}
          </div>
        </Section>
      ))}
      {stage === 'checked' && problems.size === 0 && (
        <CharacterPreview
          title="Your character"
          game={game}
          importer={importer}
          built={built}
          corrections={corrections}
          correct={(key, change) => setDraft({ written, corrections: corrected(corrections, key, change) })}
          onAccept={add}
          onClose={() => setStage('writing')}
        />
      )}
    </Page>
  );
}

export function PaperPage({ game, wayBack }: { game: string; wayBack?: WayBack }): ReactNode {
  return (
    <WayBackContext value={wayBack}>
      <WithGame
        id={game}
        title="I have a character"
        hint="Choose the game, then copy your sheet onto one page. For a Foundry export, go back and tap Import."
        pathOf={copyPath}
        Then={PaperForm}
      />
    </WayBackContext>
  );
}
