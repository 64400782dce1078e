import { useState, type ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { hasTalent } from '../../../rules/psiops/moves/career/dossier';
import { TALENTS } from '../../../rules/psiops/tables/talents';
import { TALENT_TEXT } from '../../../rules/psiops/text/talents';
import { Button } from '../../../ui/controls/Button';
import { Hint } from '../../../ui/layout/Layout';
import { d66Rows, TableChoice } from '../../common/creation/TableChoice';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { TalentTray } from './TalentTray';

const ROWS = d66Rows(TALENTS, (name) => TALENT_TEXT[name]);
const learn = (name?: string): Command => ({ type: 'learnTalent', name });

function useUnlearned(): typeof ROWS {
  const { sheet } = useSheet();
  return ROWS.filter(({ name }) => !hasTalent(sheet, name));
}

export function LearnTalent(): ReactNode {
  const { sheet } = useSheet();
  return (
    <TableChoice<Command>
      what="a talent"
      useRows={useUnlearned}
      command={learn}
      kind="talents"
      inline={Boolean(sheet.creation)}
    />
  );
}

export function DuplicateTalentTray(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { replace } = useTrays();
  const [name] = useState(sheet.owed.duplicateTalent ?? '');

  function improve(): void {
    dispatch({ type: 'improveTalent', name });
    replace(<TalentTray name={name} />);
  }

  return (
    <RollTray title={name} subtitle="rolled twice" command={learn()} action="Roll again">
      <Hint>Roll for another talent, or agree with the GM how this one gets better.</Hint>
      <Button onClick={improve}>Keep it as improved</Button>
    </RollTray>
  );
}
