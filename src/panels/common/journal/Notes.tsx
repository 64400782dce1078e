import type { ReactNode } from 'react';
import { useUnread } from '../open-character';
import { Unread } from '../Unread';
import { NotesField } from './NotesField';

export function Notes(): ReactNode {
  return (
    <>
      <NotesField label="Notes" lines={3} />
      {useUnread().notes && <Unread what="your earlier notes">What you type will be added to them.</Unread>}
    </>
  );
}
