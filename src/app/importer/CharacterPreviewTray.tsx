import { useRef, type ReactNode } from 'react';
import { BookList } from '../../panels/common/book/BookList';
import { useCharacters } from '../../panels/common/characters';
import { goToSheet } from '../../panels/common/routes';
import { Button } from '../../ui/controls/Button';
import { Section } from '../../ui/layout/Layout';
import { Row } from '../../ui/layout/Row';
import { Tray } from '../../ui/layout/Tray';
import { listingOf } from '../games';
import { attempt } from '../page-message';
import { closePreview } from './AddToBook';
import { Leftovers } from './Leftovers';
import type { CharacterPreview } from './preview';

export function CharacterPreviewTray({ game, importer, character, leftovers }: CharacterPreview): ReactNode {
  const characters = useCharacters();
  const adding = useRef(false);
  const { name, detail, vitals, conditions } = game.summarize(character.sheet);

  async function add(): Promise<void> {
    if (adding.current) return;
    adding.current = true;
    const id = characters.create(game, character.sheet);
    await attempt('keep the notes', async () => {
      const opened = await characters.open(id);
      if ('notes' in opened && character.notes) opened.notes.getState().write(character.notes);
    });
    characters.close(id);
    closePreview();
    goToSheet(id);
  }
  const footer = (
    <Button look="primary" onClick={add}>
      Add
    </Button>
  );
  const state = vitals.map(({ label, value, max }) => `${label} ${value}${max === null ? '' : ` of ${max}`}`);
  const ratings = importer.paper.sections
    .flatMap(({ fields }) => fields)
    .flatMap((field) => {
      if (field.kind !== 'rating') return [];
      const { value } = game.counter(character.sheet, field.counter);
      return value > 0 ? `${field.label} ${field.steps[value - field.lowest]}` : [];
    });
  return (
    <Tray
      title="From Foundry"
      subtitle={listingOf(game.id)?.title}
      size="full"
      footer={footer}
      onClose={closePreview}
    >
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard scrolls the tray from here */}
      <div tabIndex={0}>
        <Row title={name} detail={[detail, ...state, ...conditions].filter(Boolean).join(' · ')} />
      </div>
      <Row title="Ratings" detail={ratings.join(' · ')} />
      <Leftovers lines={leftovers} keptIn="the character’s notes" />
      {importer.kinds.map(({ id, title }) => {
        const entries = character.entries.filter(({ shelf }) => shelf === id);
        return (
          entries.length > 0 && (
            <Section key={id} title={title}>
              <BookList importer={importer} entries={entries} />
            </Section>
          )
        );
      })}
    </Tray>
  );
}
