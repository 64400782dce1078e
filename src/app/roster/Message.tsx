import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../ui/Button';
import { Banner } from '../../ui/Layout';
import { tell, useRosterMessage } from './roster-message';

export function Message(): ReactNode {
  const { message } = useRosterMessage();
  if (!message) return null;
  const { text, tone, action } = message;
  const actions = (
    <>
      {action && (
        <Button look="chip" onClick={action.run}>
          {action.label}
        </Button>
      )}
      <IconButton label="Dismiss" icon={X} onClick={() => tell(null)} />
    </>
  );
  return (
    <Banner key={tone} role={tone === 'warn' ? 'alert' : 'status'} tone={tone} actions={actions}>
      {text}
    </Banner>
  );
}
