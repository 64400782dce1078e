import { noDice } from '../../../rules/core/dice/dice';
import type { Command } from '../../../rules/core/engine/game';
import { playOn } from '../../../store/open/history';
import { useTrays } from '../../common/frame/use-trays';
import { useMemory } from '../../common/memory';
import { useOpenCharacter } from '../../common/open-character';
import { ResultTray, RollTray } from '../../common/rolling/RollTray';

/** Plays a command with one tap. A tray opens only if there are dice to see or to enter, or offers to take. */
export function usePlay(): (title: string, command: Command) => void {
  const { store } = useOpenCharacter();
  const { open } = useTrays();
  const [myDice] = useMemory('myDice');
  return (title, command) => {
    const { game, timeline, dispatch } = store.getState();
    const outcome = playOn(game, timeline, command, noDice);
    // A roll on the side leaves an earlier result's offers open, and `ResultTray` would show that result in its place.
    if (outcome.kind === 'needs-dice' && (myDice || outcome.aside))
      return open(<RollTray<Command> title={title} command={command} atOnce />);
    const played = dispatch(command);
    const step = played.kind === 'change' && played.change.step;
    if (!step) return;
    const isWorthSeeing = step.events.some((event) => event.type === 'roll' || 'dice' in event);
    if (isWorthSeeing || step.offers.some(({ kind }) => kind === 'menu')) open(<ResultTray />);
  };
}
