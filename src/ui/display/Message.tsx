import { X } from 'lucide';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../controls/Button';
import { Banner } from '../layout/Layout';

/** How something that the player asked for turned out. */
export interface Message {
  text: string;
  tone: 'warn' | 'good';
  action?: { label: string; run: () => unknown };
}

export function MessageBanner({
  message,
  onDismiss,
}: {
  message: Message | null;
  onDismiss: () => void;
}): ReactNode {
  if (!message) return null;
  const { text, tone, action } = message;
  const actions = (
    <>
      {action && (
        <Button look="chip" onClick={() => action.run()}>
          {action.label}
        </Button>
      )}
      <IconButton label="Dismiss" icon={X} onClick={onDismiss} />
    </>
  );
  return (
    <Banner key={tone} role={tone === 'warn' ? 'alert' : 'status'} tone={tone} actions={actions}>
      {text}
    </Banner>
  );
}
