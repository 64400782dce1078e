import type { ReactNode } from 'react';
import { MessageBanner } from '../ui/display/Message';
import { showMessage, usePageMessage } from './page-message';

export function PageMessage(): ReactNode {
  return (
    <MessageBanner message={usePageMessage(({ message }) => message)} onDismiss={() => showMessage(null)} />
  );
}
