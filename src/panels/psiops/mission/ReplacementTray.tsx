import type { ReactNode } from 'react';
import { replacementFor } from '../../../rules/psiops/moves/career/replacement';
import { Button } from '../../../ui/controls/Button';
import { Hint } from '../../../ui/layout/Layout';
import { useCharacters } from '../../common/characters';
import { SheetTray } from '../../common/frame/trays';
import { goToSheet } from '../../common/routes';
import { useSheet } from '../bound';

export function ReplacementTray(): ReactNode {
  const { id, sheet, game, dispatch } = useSheet();
  const characters = useCharacters();

  function send(made: string, name: string = ''): void {
    dispatch({ type: 'replace', by: { id: made, name }, anyway: true });
    goToSheet(made);
  }

  async function rollOne(): Promise<void> {
    const made = characters.quickStart(game, replacementFor(sheet, id));
    send(made, (await characters.whole(made, {}))?.record.summary.name);
  }

  return (
    <SheetTray title="Replacement">
      <Hint>
        <bdi>{sheet.name}</bdi> stays on the roster as a memorial.{' '}
        {sheet.mission && `A new operative joins ${sheet.mission.name} by emergency insertion.`}
      </Hint>
      <Button onClick={() => send(characters.create(game, replacementFor(sheet, id)))}>
        Build one step by step
      </Button>
      <Button look="primary" onClick={rollOne}>
        Roll one now
      </Button>
    </SheetTray>
  );
}
