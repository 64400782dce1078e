import type { ReactNode } from 'react';
import { plural } from '../../rules/core/sheet/numbers';
import { Button } from '../../ui/controls/Button';
import { Banner, Hint } from '../../ui/layout/Layout';
import { Tray } from '../../ui/layout/Tray';
import { listingOf } from '../games';
import { openQuestions, PreviewEntries, type EntriesProps } from './PreviewEntries';

interface PreviewFrameProps extends EntriesProps {
  title: string;
  /** What comes above the entries, and below them. */
  children?: ReactNode;
  below?: ReactNode;
  /** Pinned above the button. */
  notices?: ReactNode;
  /** What the button will do, in a few words. */
  outlook?: string;
  /** Why the button cannot be used. */
  objection?: string | false;
  action?: string;
  onAccept: () => unknown;
  onClose: () => void;
}

/** The one preview that every import ends in. Nothing is stored until its button is tapped. */
export function PreviewFrame({
  title,
  children,
  below,
  notices,
  outlook,
  objection,
  action = 'Add',
  onAccept,
  onClose,
  ...list
}: PreviewFrameProps): ReactNode {
  const unanswered = openQuestions(list);
  const status = [
    outlook,
    unanswered > 0 && `${plural(unanswered, 'question')} to answer, or to leave as assumed.`,
  ].filter(Boolean);
  const footer = (
    <>
      {notices}
      {objection ? (
        <Banner role="alert">{objection}</Banner>
      ) : (
        status.length > 0 && <Hint>{status.join(' ')}</Hint>
      )}
      <Button look="primary" disabled={Boolean(objection)} onClick={onAccept}>
        {action}
      </Button>
    </>
  );
  return (
    <Tray title={title} subtitle={listingOf(list.game)?.title} size="full" footer={footer} onClose={onClose}>
      {children}
      <PreviewEntries {...list} />
      {below}
    </Tray>
  );
}
