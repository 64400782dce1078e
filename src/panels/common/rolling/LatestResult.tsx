import type { ReactNode } from 'react';
import { noDice } from '../../../rules/core/dice/dice';
import type { Command } from '../../../rules/core/engine/game';
import { isUnfinished } from '../../../rules/core/engine/offers';
import { eventsAsNamed, originOf } from '../../../store/open/history';
import { Button } from '../../../ui/controls/Button';
import { Die } from '../../../ui/display/Die';
import { useTrays } from '../frame/use-trays';
import { useGameParts } from '../game-parts';
import { Shared } from '../later';
import { useSheetState } from '../open-character';
import { gistOf, tellingDice } from './gist';
import styles from './LatestResult.module.css';

function without(names: readonly string[], command: Command): Command {
  const kept = Object.entries(command)
    .filter(([name]) => !names.includes(name))
    .map(([name, value]: [string, unknown]) => [
      name,
      Array.isArray(value) ? value.filter((each) => !names.includes(each)) : value,
    ]);
  return { ...Object.fromEntries(kept), type: command.type, anyway: false };
}

/** Offered only while the rules would let the roll be made as it was: a wound roll, say, is made once. */
function Again({ title, command }: { title: string; command: Command }): ReactNode {
  const { game, sheet } = useSheetState();
  const { open } = useTrays();
  if (game.play(sheet, command, noDice).kind !== 'needs-dice') return null;
  return (
    <Button
      look="chip"
      tone="accent"
      onClick={() => open(<Shared.AgainTray title={title} command={command} />)}
    >
      Again
    </Button>
  );
}

/**
 * The last roll: the way back to it for as long as it is the latest result, and the way to make it again. Off the first
 * tab, only an unfinished one shows.
 */
export function LatestResult({ offTab }: { offTab?: boolean }): ReactNode {
  const { game, result, timeline } = useSheetState();
  const { open } = useTrays();
  const { oneOff } = useGameParts();
  // A tap on a counter can offer something too, but a bar that rose with each tap would be a nuisance.
  const isMoreThanATap =
    result?.events.some(({ type }) => type !== 'change') ||
    result?.offers.some(({ kind }) => kind === 'menu');
  const reopens = result?.offers[0] && isMoreThanATap ? result : null;
  const step =
    reopens ??
    timeline.steps.findLast(({ undone, events }) => !undone && events.some(({ type }) => type === 'roll'));
  const unfinished = reopens !== null && isUnfinished(reopens);
  if (!step || (offTab && !unfinished)) return null;

  const roll = step.events.find((event) => event.type === 'roll');
  const origin = originOf(timeline.steps, step);
  const again: Command | false | undefined =
    roll && origin?.command && !origin.transition && without(oneOff, origin.command);
  const summary = (
    <>
      <span className={styles.dice}>
        {roll && tellingDice(step.events).map((die, index) => <Die key={index} {...die} size="small" />)}
      </span>
      <span className={styles.words}>
        <small dir="auto">
          {!roll && 'Last: '}
          {step.title}
        </small>{' '}
        {roll ? (
          <b data-tone={roll.shownAs ?? roll.grade}>
            {roll.total} {roll.verdict}
          </b>
        ) : (
          <span dir="auto">{gistOf(eventsAsNamed(game, timeline, step))}</span>
        )}
      </span>
      {unfinished && <b data-tone="warn">Choose</b>}
    </>
  );
  return (
    <div className={styles.bar} data-open={reopens !== null}>
      {step === result ? (
        <button type="button" className={styles.summary} onClick={() => open(<Shared.ResultTray />)}>
          <span className="visually-hidden">Reopen </span>
          {summary}
        </button>
      ) : (
        <p className={styles.summary}>{summary}</p>
      )}
      {again && !unfinished && <Again title={origin?.title ?? step.title} command={again} />}
    </div>
  );
}
