import { X } from 'lucide';
import { Fragment, type ReactNode } from 'react';
import { isOneOf } from '../../../rules/core/dice/tables';
import type { Command } from '../../../rules/psiops/game';
import { canLearnSkill, skillLabel } from '../../../rules/psiops/moves/career/dossier';
import { SKILLS } from '../../../rules/psiops/tables/skills';
import { SKILL_TEXT } from '../../../rules/psiops/text/skills';
import { IconButton } from '../../../ui/controls/Button';
import { Row } from '../../../ui/layout/Row';
import { d66Rows, TableChoice } from '../../common/creation/TableChoice';
import { useSheet } from '../bound';
import { CommandField } from '../bound-trays';

const ROWS = d66Rows(SKILLS, (name) => SKILL_TEXT[name]);

export function Skills(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return sheet.skills.map((skill, index) => (
    <Fragment key={index}>
      <Row
        title={skillLabel(skill)}
        detail={isOneOf(SKILLS, skill.name) && SKILL_TEXT[skill.name]}
        actions={
          <IconButton
            label={`Remove ${skillLabel(skill)}`}
            icon={X}
            onClick={() => dispatch({ type: 'forgetSkill', index })}
          />
        }
      />
      {skill.name === 'Science' && (
        <CommandField
          label="Field of science"
          value={skill.field}
          command={(field): Command => ({ type: 'setSkillField', index, field })}
        />
      )}
    </Fragment>
  ));
}

function useUnlearned(): typeof ROWS {
  const { sheet } = useSheet();
  return ROWS.filter(({ name }) => canLearnSkill(sheet, name));
}

export function LearnSkill(): ReactNode {
  const { sheet } = useSheet();
  return (
    <TableChoice<Command>
      what="a skill"
      useRows={useUnlearned}
      command={(name): Command => ({ type: 'learnSkill', name })}
      inline={Boolean(sheet.creation)}
    />
  );
}
