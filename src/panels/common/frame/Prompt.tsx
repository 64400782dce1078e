import type { ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { Button } from '../../../ui/controls/Button';
import type { Tone } from '../../../ui/display/tone';
import { Banner } from '../../../ui/layout/Layout';
import { useOpenCharacter } from '../open-character';
import { useFinish, useTrays } from './use-trays';

export interface PromptProps<C> {
  text: string;
  action: string;
  tray: ReactNode;
  /** The command that lets the player off. */
  waive?: C;
  /** Its button's name, where being let off has a consequence. */
  waiveLabel?: string;
  tone?: Tone;
  /** It only asks for words, so a result that it lies under is still there afterwards. */
  returns?: boolean;
}

/** Something that the sheet is waiting for, and the way to settle it. */
export function Prompt<C extends Command = never>({
  text,
  action,
  tray,
  waive,
  waiveLabel = 'Skip',
  tone = 'bad',
  returns,
}: PromptProps<NoInfer<C>>): ReactNode {
  const finish = useFinish<C>();
  const { dispatch } = useOpenCharacter().store.getState();
  const { open, replace } = useTrays();
  const actions = (
    <>
      {waive && (
        <Button look="chip" onClick={() => (returns ? dispatch : finish)(waive)}>
          {waiveLabel}
        </Button>
      )}
      <Button look="solid" tone={tone} onClick={() => (returns ? open : replace)(tray)}>
        {action}
      </Button>
    </>
  );
  return (
    <Banner prompt tone={tone} actions={actions}>
      {text}
    </Banner>
  );
}
