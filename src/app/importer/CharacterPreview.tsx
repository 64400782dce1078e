import { useMemo, useRef, type ReactNode } from 'react';
import { EntrySummary } from '../../panels/common/book/EntrySummary';
import type { PlannedEntry } from '../../rules/core/importer/book-plan';
import type { BuiltCharacter, CharacterDraft } from '../../rules/core/importer/character';
import type { GameWithImporter } from '../../rules/core/importer/game-importer';
import { unreadIn } from '../../rules/core/importer/imported';
import type { ShownFigure } from '../../rules/core/importer/review';
import { Banner, Hint, Section } from '../../ui/layout/Layout';
import { Row } from '../../ui/layout/Row';
import { Lines } from './Lines';
import type { EntriesProps } from './PreviewEntries';
import { PreviewFrame } from './PreviewFrame';
import { reviewAll, type Correcting } from './use-corrections';

export interface Built extends BuiltCharacter {
  entries: PlannedEntry[];
}

/** The sheet that a draft makes, with the player's corrections. */
export function useBuilt(draft: CharacterDraft, corrections: Correcting['corrections']): Built {
  return useMemo(() => {
    const entries = reviewAll(draft.entries, corrections, true);
    return { ...draft.build(entries.map(({ reviewed }) => reviewed)), entries };
  }, [draft, corrections]);
}

/** The first problem, and how many more there are. */
export function problemText(problems: ReadonlyMap<string, string>): string | undefined {
  const [label, cause] = [...problems][0] ?? [];
  const more =
    problems.size > 1 ? ` There ${problems.size > 2 ? 'are' : 'is'} ${problems.size - 1} more.` : '';
  return cause && `${label ? `${label}: ` : ''}${cause}${more}`;
}

function CharacterSummary({
  game,
  importer,
  built: { sheet, facts },
}: GameWithImporter & { built: Built }): ReactNode {
  const { name, detail, vitals, conditions } = game.summarize(sheet);
  const state = vitals.map(({ label, value, max }) => `${label} ${value}${max === null ? '' : ` of ${max}`}`);
  const ratings = importer.paper.sections
    .flatMap(({ fields }) => fields)
    .flatMap((field) => {
      if (field.kind === 'list' || !('counter' in field) || field.label in facts) return [];
      const { value, label } = game.counter(sheet, field.counter);
      if (value === 0 || vitals.some((vital) => vital.label === label)) return [];
      return `${field.label} ${field.kind === 'rating' ? field.steps[value - field.lowest] : value}`;
    });
  const assumed = Object.entries(facts).flatMap(([id, fact]): ShownFigure[] =>
    fact.source === 'assumed' ? [{ id, text: String(fact.value), source: 'assumed', why: fact.why }] : [],
  );
  const given = ratings.map((text): ShownFigure => ({ id: text, text, source: 'given' }));
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard scrolls the tray from here
    <div tabIndex={0}>
      <Row
        title={name}
        detail={
          <>
            {[detail, ...state, ...conditions].filter(Boolean).join(' · ')}{' '}
            <EntrySummary figures={[...given, ...assumed]} />
          </>
        }
      />
    </div>
  );
}

interface CharacterPreviewProps extends GameWithImporter, Correcting, Pick<EntriesProps, 'storedOf'> {
  title: string;
  built: Built;
  action?: string;
  notices?: ReactNode;
  children?: ReactNode;
  /** Called at most once. */
  onAccept: () => unknown;
  onClose: () => void;
}

/** The preview of a whole character, from the paper page or from Foundry. */
export function CharacterPreview({
  game,
  importer,
  built,
  children,
  onAccept,
  ...rest
}: CharacterPreviewProps): ReactNode {
  const isAccepted = useRef(false);
  const notRead = unreadIn(built.facts);
  function accept(): void {
    if (!isAccepted.current) onAccept();
    isAccepted.current = true;
  }
  const below = notRead.length > 0 && (
    <Section title="With no place here">
      <Hint>These are kept in the character’s notes.</Hint>
      <Lines lines={notRead.map(({ cause }) => cause)} />
    </Section>
  );
  return (
    <PreviewFrame
      {...rest}
      game={game.id}
      entries={built.entries}
      below={below}
      objection={problemText(built.problems)}
      onAccept={accept}
    >
      <CharacterSummary game={game} importer={importer} built={built} />
      {built.remarks.map((remark) => (
        <Banner key={remark}>{remark}</Banner>
      ))}
      {children}
    </PreviewFrame>
  );
}
