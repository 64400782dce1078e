import { useState, type ReactNode } from 'react';
import { MessageBanner, type Message } from '../../../ui/display/Message';
import { useCharacters } from '../characters';
import { backUp } from './back-up';
import type { Delivery } from './deliver';

/** A way to back up one character, or everyone, and the report to show beside its button. */
export function useBackup(id?: string): [start: (by?: Delivery) => void, report: ReactNode] {
  const characters = useCharacters();
  const [message, setMessage] = useState<Message | null>(null);
  return [
    (by) => void backUp(characters, setMessage, { id, by }),
    message && <MessageBanner message={message} onDismiss={() => setMessage(null)} />,
  ];
}
