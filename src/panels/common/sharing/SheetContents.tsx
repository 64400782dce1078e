import { Check } from 'lucide';
import type { ReactNode } from 'react';
import { listed } from '../../../rules/core/sheet/numbers';
import type { Included, Shares } from '../../../store/backups/shares';
import { Toggle } from '../../../ui/controls/Button';
import { Icon } from '../../../ui/display/Icon';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { useOpenCharacter } from '../open-character';

interface SheetContentsProps extends Pick<Shares, 'notes'> {
  included: Required<Included>;
  onChange: (included: Required<Included>) => void;
}

/** Says what goes with a shared sheet and what stays behind, and has the switches for that. */
export function SheetContents({ notes, included, onChange }: SheetContentsProps): ReactNode {
  const { names } = useOpenCharacter().game.privacy;
  const those = (areIncluded: boolean): string[] => [
    ...(included.notes === areIncluded ? ['notes'] : []),
    ...(included.privateThings === areIncluded ? names : []),
  ];
  const toggle = (key: keyof Included, label: string): ReactNode => (
    <Toggle on={included[key]} onChange={(on) => onChange({ ...included, [key]: on })}>
      {included[key] && <Icon of={Check} size={16} />}
      {label}
    </Toggle>
  );
  return (
    <>
      <Hint>
        Stays behind: {listed(['journal', 'portrait', ...those(false)])}.{' '}
        {those(true).length > 0 && <b>Included: {listed(those(true))}. </b>}
        {notes === 'unread' && 'Your notes have not loaded, so they cannot be included.'}
      </Hint>
      <Wrap>
        {notes === 'some' && toggle('notes', 'Include notes')}
        {toggle('privateThings', 'Include private things')}
      </Wrap>
    </>
  );
}
