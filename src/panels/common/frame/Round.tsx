import { Flag, Swords } from 'lucide';
import type { ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { Button } from '../../../ui/controls/Button';
import { useSheetState } from '../open-character';
import styles from './Round.module.css';
import { useFinish } from './use-trays';

/** Under a result, moving the fight on closes the tray. Under a roll that it had ruled out, the tray stays. */
export function useMoveOn<C extends Command = never>(
  underResult?: boolean,
): (command: NoInfer<C>) => boolean {
  const finish = useFinish<C>();
  const { dispatch } = useSheetState();
  return underResult ? finish : (command) => dispatch(command).kind === 'change';
}

/** `now` says where the round stands. It lies where prompts do, so that it is in reach under results. */
export function NextRound({
  now,
  label = 'Next round',
  onClick,
}: {
  now: string;
  label?: string;
  onClick: () => void;
}): ReactNode {
  return (
    <button type="button" className={styles.next} data-round onClick={onClick}>
      <small>{now}</small> {label}
    </button>
  );
}

/** The last of Play's quick moves, in every game that counts rounds. */
export function FightSwitch({ on, onClick }: { on: boolean; onClick: () => void }): ReactNode {
  return (
    <Button look="quick" data-round icon={on ? Flag : Swords} onClick={onClick}>
      {on ? 'End fight' : 'Start a fight'}
    </Button>
  );
}
