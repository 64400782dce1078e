import type { ReactNode } from 'react';
import { useCharacters } from '../../../panels/common/characters';
import { formatTime } from '../../../panels/common/journal/format-time';
import { closeSafeCopy } from '../../../panels/common/safe-copy';
import type { Conflict, Side } from '../../../store/safe-copy/conflict';
import { Button } from '../../../ui/controls/Button';
import { Hint, Pairs, Stack } from '../../../ui/layout/Layout';
import { Tray } from '../../../ui/layout/Tray';
import styles from './Trays.module.css';
import { useAttempt } from './use-attempt';

const SIDES: Side[] = ['mine', 'theirs'];

function SideBySide({ label, of }: { label: string; of: (side: Side) => ReactNode }): ReactNode {
  return (
    <tr>
      <th scope="row">{label}</th>
      {SIDES.map((side) => (
        <td key={side}>{of(side)}</td>
      ))}
    </tr>
  );
}

function Moves({ latest, moves }: Conflict['sides'][Side]): ReactNode {
  if (moves === 0) return 'None';
  return (
    <ul className={styles.moves}>
      {latest.map((title, index) => (
        <li key={index} dir="auto">
          {title}
        </li>
      ))}
      {moves > latest.length && (
        <li>
          <small>and {moves - latest.length} more</small>
        </li>
      )}
    </ul>
  );
}

function Comparison({ conflict: { sides, differences } }: { conflict: Conflict }): ReactNode {
  function portrait(side: Side): ReactNode {
    const image = sides[side].portrait;
    return image ? <img src={image} alt="Portrait" /> : 'None';
  }
  return (
    <table className={styles.sides}>
      <thead>
        <tr>
          <td>
            <span className="visually-hidden">What differs</span>
          </td>
          <th scope="col">This device</th>
          <th scope="col">The other</th>
        </tr>
      </thead>
      <tbody>
        {differences.map((row) => (
          <SideBySide key={row.label} label={row.label} of={(side) => <b dir="auto">{row[side]}</b>} />
        ))}
        {sides.mine.portrait !== sides.theirs.portrait && <SideBySide label="Portrait" of={portrait} />}
        <SideBySide label="Latest moves" of={(side) => <Moves {...sides[side]} />} />
        <SideBySide label="Played" of={(side) => <small>{formatTime(sides[side].playedAt)}</small>} />
      </tbody>
    </table>
  );
}

/** Shows how a character's two sheets differ, and takes the player's pick. */
export function ChooseTray({ conflict }: { conflict: Conflict }): ReactNode {
  const { safeCopy } = useCharacters();
  const { run, isBusy, problem } = useAttempt();
  const pick = (side: Side): Promise<void> =>
    run(async (controls) => {
      await controls.choose(conflict, side);
      const { conflicts, standing } = safeCopy.state.getState();
      const left = conflicts.find(({ id }) => id === conflict.id);
      if (!left) return;
      throw new Error(
        left.against === conflict.against && standing.kind === 'trouble'
          ? `Your pick has not gone through yet. ${standing.text}`
          : 'The other device has played on meanwhile. Look again, and pick.',
      );
    });
  const footer = (
    <Stack>
      {problem}
      {isBusy && <Hint>Asking the host…</Hint>}
      <Pairs>
        <Button look="solid" onClick={() => pick('mine')}>
          Play this device’s
        </Button>
        <Button look="solid" onClick={() => pick('theirs')}>
          Play the other’s
        </Button>
      </Pairs>
    </Stack>
  );
  return (
    <Tray title={`Which ${conflict.name}?`} roomy footer={footer} onClose={closeSafeCopy}>
      <p>Both devices were played while apart. Pick the sheet to play on with.</p>
      <Comparison conflict={conflict} />
      <Hint>
        Nothing is lost. The other sheet is kept on the roster as a copy, with its journal, and the notes from
        both are merged.
      </Hint>
    </Tray>
  );
}
