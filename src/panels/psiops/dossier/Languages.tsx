import { X } from 'lucide';
import type { ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { LANGUAGES } from '../../../rules/psiops/tables/suggestions';
import { IconButton } from '../../../ui/controls/Button';
import { Pairs } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { d66Rows, TableChoice } from '../../common/creation/TableChoice';
import { useSheet } from '../bound';

const ROWS = d66Rows(LANGUAGES);

export function Languages(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <Pairs>
      {sheet.languages.map((name, index) => (
        <Row
          key={name}
          title={name}
          detail={index === 0 && 'Native'}
          actions={
            <IconButton
              label={`Remove ${name}`}
              icon={X}
              onClick={() => dispatch({ type: 'forgetLanguage', name })}
            />
          }
        />
      ))}
    </Pairs>
  );
}

function useUnlearned(): typeof ROWS {
  const { languages } = useSheet().sheet;
  return ROWS.filter(({ name }) => !languages.includes(name));
}

export function LearnLanguage(): ReactNode {
  const { creation } = useSheet().sheet;
  return (
    <TableChoice<Command>
      what="a language"
      useRows={useUnlearned}
      command={(name): Command => ({ type: 'learnLanguage', name })}
      inline={Boolean(creation)}
    />
  );
}
