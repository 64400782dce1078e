import type { ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { isUnfinished, progressOf } from '../../../rules/psiops/moves/career/creation';
import { today } from '../../../store/today';
import { CreationSteps, type CreationStep } from '../../common/creation/CreationSteps';
import { useSheet } from '../bound';
import { STEPS } from './steps';
import { useNameForTheFallen } from './use-name-for-the-fallen';

export function Creation(): ReactNode {
  const { sheet } = useSheet();
  useNameForTheFallen();
  const steps = STEPS.map(({ title, hint, part, Body }): CreationStep => {
    const { has, needs } = progressOf(sheet)[part];
    const wanted = isUnfinished(sheet, part);
    return {
      title,
      hint,
      body: <Body wanted={wanted} />,
      done: !wanted,
      progress: needs > 1 ? `${has} of ${needs}` : undefined,
    };
  });
  return <CreationSteps<Command> steps={steps} finish={{ type: 'finishCreation', today: today() }} />;
}
