import { useRef, useState, type ReactNode } from 'react';
import { replacementFor } from '../../../rules/psiops/moves/career/replacement';
import { Button } from '../../../ui/controls/Button';
import { Banner, Hint } from '../../../ui/layout/Layout';
import { useCharacters } from '../../common/characters';
import { SheetTray } from '../../common/frame/trays';
import { useOpenCharacter } from '../../common/open-character';
import { goToSheet } from '../../common/routes';
import { useAtTable } from '../../common/table/later';
import { useSheet } from '../bound';
import { handOverSeat } from './hand-over-seat';

export function ReplacementTray(): ReactNode {
  const { id, sheet, game, dispatch } = useSheet();
  const characters = useCharacters();
  const fallen = useOpenCharacter();
  const isAtTable = useAtTable();
  /** The id of a replacement who has been made, and could not be seated. */
  const [unseated, setUnseated] = useState<string>();
  // Seating takes a moment, and a second tap in that moment must not make a second operative.
  const isBusy = useRef(false);

  async function seat(made: string): Promise<void> {
    try {
      if (isAtTable) await handOverSeat(characters, fallen, made);
      goToSheet(made);
    } catch {
      setUnseated(made);
    }
  }

  async function send(create: () => string): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const made = create();
    const summary = (await characters.whole(made, {}))?.record.summary;
    const name = summary && !summary.creating ? summary.name : '';
    dispatch({ type: 'replace', by: { id: made, name }, anyway: true });
    await seat(made);
  }

  if (unseated)
    return (
      <SheetTray title="Replacement">
        <Banner role="alert">The new operative is on the roster, but could not join the table.</Banner>
        <Button onClick={() => goToSheet(unseated)}>Go on without the table</Button>
        <Button look="primary" onClick={() => seat(unseated)}>
          Try again
        </Button>
      </SheetTray>
    );
  return (
    <SheetTray title="Replacement">
      <Hint>
        <bdi>{sheet.name}</bdi> stays on the roster as a memorial.{' '}
        {sheet.mission && `A new operative joins ${sheet.mission.name} by emergency insertion.`}
        {isAtTable && ' The replacement takes their seat at the table.'}
      </Hint>
      <Button onClick={() => send(() => characters.create(game, replacementFor(sheet, id)))}>
        Build one step by step
      </Button>
      <Button
        look="primary"
        onClick={() => send(() => characters.quickStart(game, replacementFor(sheet, id)))}
      >
        Roll one now
      </Button>
    </SheetTray>
  );
}
