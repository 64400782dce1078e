import { X } from 'lucide';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../ui/controls/Button';
import { Banner } from '../../../ui/layout/Layout';
import { useSheetState } from '../open-character';
import { useTrays } from './use-trays';

/** Why the last move was refused, or what it or Undo did. Only the topmost layer shows it. */
export function NoticeBar(): ReactNode {
  const { notice, dispatch, dismiss } = useSheetState();
  const { onTop, askedForDice } = useTrays();
  if (!notice || !onTop) return null;

  const { text, quiet, overrule } = notice;
  const actions = (
    <>
      {overrule && (
        <Button look="chip" tone="warn" onClick={() => askedForDice(overrule) || dispatch(overrule)}>
          Do it anyway
        </Button>
      )}
      <IconButton label="Dismiss" icon={X} onClick={dismiss} />
    </>
  );
  return (
    <Banner role={quiet ? 'status' : 'alert'} tone={quiet ? 'accent' : 'warn'} actions={actions}>
      {text}
    </Banner>
  );
}
