import { useMemo, useState, type ReactNode } from 'react';
import type { BookEntry } from '../../../rules/core/book/entries';
import { valuesOf } from '../../../rules/core/gm/figures';
import { figuresIn, FOES, foeKind } from '../../../rules/core/gm/foe-kind';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { AT_FIRST, MOST_AT_ONCE } from '../../../rules/gm/moves/foes';
import { Amount } from '../../../ui/controls/Amount';
import { Button } from '../../../ui/controls/Button';
import { Field } from '../../../ui/controls/Field';
import { useForm } from '../../../ui/controls/form';
import { Section } from '../../../ui/layout/Layout';
import { BookList, useFound } from '../../common/book/BookList';
import { useBook } from '../../common/book/use-book';
import { Unread } from '../../common/Unread';
import { SheetTray } from '../../common/frame/trays';
import { FigureControls } from '../actions/FigureControls';
import { useFinish, usePart, useGmRules } from '../bound';
import { Showing, Sight } from './Showing';

/** So that the figures under them stay in reach. */
const MOST_SUGGESTED = 4;

export function AddFoeTray(): ReactNode {
  const gmRules = useGmRules();
  const finish = useFinish();
  const book = useBook(usePart(({ game }) => game));
  const [foe, set, bind] = useForm({
    ...AT_FIRST,
    name: '',
    note: '',
    count: 1,
    figures: valuesOf(gmRules.figures),
  });
  const [picked, setPicked] = useState<string>();
  const found = useFound(
    useMemo(() => book?.filter(({ shelf }) => shelf === FOES) ?? [], [book]),
    foe.name,
  );

  function pick({ fields }: BookEntry): void {
    const { name, note } = fields;
    setPicked(name);
    set({
      name,
      note: typeof note === 'string' ? note : '',
      figures: valuesOf(gmRules.figures, figuresIn(gmRules, fields)),
    });
  }
  const add = (): boolean => finish({ type: 'addFoes', ...foe });
  const footer = (
    <>
      <Sight value={foe} onChange={set} />
      <Button look="primary" onClick={add}>
        Add
      </Button>
    </>
  );
  return (
    <SheetTray title="Add a foe" size="full" footer={footer}>
      <Field label="Name" maxLength={NAME_LENGTH} {...bind('name')} />
      {found.length > 0 && picked !== foe.name && (
        <Section title="From your book" aside={found.length > MOST_SUGGESTED && 'type to find more'}>
          <BookList
            importer={{ kinds: [foeKind(gmRules)] }}
            entries={found.slice(0, MOST_SUGGESTED)}
            verb="Use"
            onPick={pick}
          />
        </Section>
      )}
      <Amount label="How many" min={1} max={MOST_AT_ONCE} {...bind('count')} />
      <FigureControls
        figures={gmRules.figures}
        values={foe.figures}
        onChange={(change) => set({ figures: { ...foe.figures, ...change } })}
      />
      <Showing value={foe} onChange={set} />
      {!book && <Unread what="your book" />}
    </SheetTray>
  );
}
