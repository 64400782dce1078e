import type { ReactNode } from 'react';
import { replacementFor } from '../../../rules/psiops/moves/career/replacement';
import { Button } from '../../../ui/controls/Button';
import { Hint } from '../../../ui/layout/Layout';
import { useCharacters } from '../../common/characters';
import { SheetTray } from '../../common/frame/trays';
import { goToSheet } from '../../common/routes';
import { useSheet } from '../bound';

export function ReplacementTray(): ReactNode {
  const { sheet, game } = useSheet();
  const { create, quickStart } = useCharacters();
  return (
    <SheetTray title="Replacement">
      <Hint>
        <bdi>{sheet.name}</bdi> stays on the roster as a memorial.{' '}
        {sheet.mission && `A new operative joins ${sheet.mission.name} by emergency insertion.`}
      </Hint>
      <Button onClick={() => goToSheet(create(game, replacementFor(sheet)))}>Build one step by step</Button>
      <Button look="primary" onClick={() => goToSheet(quickStart(game, replacementFor(sheet)))}>
        Roll one now
      </Button>
    </SheetTray>
  );
}
