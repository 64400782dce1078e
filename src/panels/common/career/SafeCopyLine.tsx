import { Shield, ShieldAlert, ShieldCheck } from 'lucide';
import type { ReactNode } from 'react';
import { Row } from '../../../ui/layout/Row';
import { useSafety } from '../open-character';
import { useIsCovered, useSafeCopy } from '../safe-copy';

/** Says whether the safe copy has what has just been played. With none on, the sheet suggests a backup instead. */
export function SafeCopyLine(): ReactNode {
  const { settings, standing } = useSafeCopy((state) => state);
  const isCovered = useIsCovered();
  const isTyping = useSafety(({ typing }) => typing);
  const isStored = !useSafety(({ unsaved }) => unsaved) && !isTyping;
  if (!settings) return null;
  if (standing.kind === 'up to date' && isStored)
    return (
      <Row
        icon={ShieldCheck}
        tone="good"
        title="Safe if you lose this phone"
        detail="Your safe copy has all of this."
      />
    );
  const when = isTyping ? 'It goes when you finish typing.' : 'It is on its way.';
  if (isCovered) return <Row icon={Shield} title="Not in your safe copy yet" detail={when} />;
  const detail = standing.kind === 'trouble' ? standing.text : 'Go to Characters to see what it needs.';
  return <Row icon={ShieldAlert} tone="warn" title="Not in your safe copy yet" detail={detail} />;
}
