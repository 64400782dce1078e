import type { ReactNode } from 'react';
import { Hint } from '../../../ui/layout/Layout';
import { useNotes } from '../open-character';
import { NotesField } from './NotesField';

export function Notes(): ReactNode {
  return (
    <>
      <NotesField label="Notes" lines={6} />
      {useNotes().unread && (
        <Hint>Your earlier notes cannot be read just now. What you type here will be added to them.</Hint>
      )}
    </>
  );
}
