import { Maximize, Package, Square, SquareCheck } from 'lucide';
import type { ReactNode } from 'react';
import type { RequestTransition } from '../../../rules/core/engine/game';
import { DESCRIPTION_LENGTH, NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { Button } from '../../../ui/controls/Button';
import { Check } from '../../../ui/controls/Checks';
import { Field } from '../../../ui/controls/Field';
import { flipped, useForm } from '../../../ui/controls/form';
import { Icon } from '../../../ui/display/Icon';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { useOpenCharacter } from '../../common/open-character';
import { PictureField } from '../../common/pictures/PictureField';
import { useCodeIfNeeded } from '../../common/table/requests/use-code-if-needed';
import { atTable, type AtTable } from '../../common/table/session';
import { useFinish, usePart } from '../bound';
import { PickItemTray } from './PickItemTray';
import { PictureTrouble, usePictureTrouble } from './PictureTrouble';
import styles from './Send.module.css';
import { SentList } from './SentList';
import { ShowTray } from './ShowTray';
import { recipientOf, usePeople, type Person } from './use-people';

/** What the tray starts from. */
export interface Draft {
  title?: string;
  text?: string;
  picture?: string;
  /** The ids of the seats that are ticked. */
  to?: string[];
  source?: string;
  /** The handout cannot be sent to everyone, so the GM has to pick its readers. */
  isPrivate?: boolean;
  /** Ties it to the question that it answers. */
  transition?: RequestTransition;
}

interface PeopleProps {
  people: Person[];
  isPrivate?: boolean;
  value: string[];
  onChange: (keys: string[]) => void;
}

function People({ people, isPrivate, value, onChange }: PeopleProps): ReactNode {
  const unticked = isPrivate ? 'Tick whom it is for' : 'To everyone, unless you tick someone';
  return (
    <fieldset className={styles.people}>
      <legend>{value.length > 0 ? 'In private, to' : unticked}</legend>
      {people.map(({ key, name }) => (
        <label key={key}>
          <input
            type="checkbox"
            checked={value.includes(key)}
            onChange={() => onChange(flipped(value, key))}
          />
          <Icon of={value.includes(key) ? SquareCheck : Square} size={18} />
          <bdi>{name}</bdi>
        </label>
      ))}
      {people.length === 0 && (
        <Hint>Nobody is at the table yet. Whoever joins gets what went to everyone.</Hint>
      )}
    </fieldset>
  );
}

export const SendTray = atTable(function SendTray({
  session,
  draft = {},
}: AtTable & { draft?: Draft }): ReactNode {
  const { source, isPrivate, transition } = draft;
  const { store } = useOpenCharacter();
  const { open, replace } = useTrays();
  const finish = useFinish();
  const showCode = useCodeIfNeeded(session, 'replace');
  const people = usePeople(session);
  const hasAgendas = usePart(({ game }) => game === 'alien');
  const [form, , bind] = useForm({
    title: draft.title ?? '',
    text: draft.text ?? '',
    picture: draft.picture,
    to: draft.to ?? [],
    isAgenda: hasAgendas && Boolean(isPrivate) && /agenda/i.test(draft.title ?? ''),
  });
  const trouble = usePictureTrouble(session, Boolean(form.picture));
  const ticked = people.filter(({ key }) => form.to.includes(key));
  const isForCards = ticked.length > 0 && ticked.every(({ id }) => !id);
  const staysHere = Boolean(form.picture) && trouble === 'no store' && !isForCards;
  const show = (): void => open(<ShowTray handout={form} />);
  const refuse = (text: string): void => store.setState({ notice: { text } });

  function send(): void {
    // With the ticked gone from the list, it would go to everyone.
    if (ticked.length < form.to.length) {
      bind('to').onChange(ticked.map(({ key }) => key));
      return refuse('Someone whom you ticked has left the table. Check whom it is for.');
    }
    if (isPrivate && ticked.length === 0) return refuse('This one is private. Tick whom it is for.');
    if (staysHere && !form.text.trim()) return show();
    const picture = staysHere ? undefined : form.picture;
    if (!finish({ type: 'sendHandout', ...form, picture, to: ticked.map(recipientOf), source, transition }))
      return;
    const [only, another] = ticked.length > 0 ? ticked : people;
    if (isForCards) replace(<ShowTray handout={form} />);
    else if (only?.id && !another) showCode({ id: only.id, name: only.name });
  }

  const footer = (
    <Button look="primary" onClick={send}>
      {staysHere && !form.text.trim() ? 'Show it' : 'Send'}
    </Button>
  );
  const showing = (
    <Button look="chip" icon={Maximize} onClick={show}>
      Show it full screen
    </Button>
  );
  return (
    <SheetTray title="Send" size="full" footer={footer}>
      <Field label="Message" lines={3} maxLength={DESCRIPTION_LENGTH} {...bind('text')} />
      <People people={people} isPrivate={isPrivate} {...bind('to')} />
      <Field label="Title, if it needs one" maxLength={NAME_LENGTH} {...bind('title')} />
      <PictureField {...bind('picture')}>
        {hasAgendas && <Check {...bind('isAgenda')}>It is their agenda</Check>}
        {!source && !transition && (
          <Button look="chip" icon={Package} onClick={() => open(<PickItemTray />)}>
            Give an item
          </Button>
        )}
      </PictureField>
      {form.picture && trouble && <PictureTrouble session={session} trouble={trouble} actions={showing} />}
      {form.picture && !trouble && <Wrap>{showing}</Wrap>}
      {staysHere && form.text.trim() && <Hint>Only the words will go.</Hint>}
      <Hint>Undo stops it reaching anyone who does not have it yet. Whoever has it keeps it.</Hint>
      {!source && !transition && <SentList session={session} />}
    </SheetTray>
  );
});
