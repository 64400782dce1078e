import type { ReactNode } from 'react';
import { psiops, type Command } from '../../../rules/psiops/game';
import { isUnfinished, progressOf } from '../../../rules/psiops/moves/career/creation';
import { isStateOf } from '../../../store/open/sheet-store';
import { today } from '../../../store/today';
import { CreationSteps, type CreationStep } from '../../common/creation/CreationSteps';
import { WantsMoreContext } from '../../common/frame/use-trays';
import { useOpenCharacter } from '../../common/open-character';
import { useSheet } from '../bound';
import { STEPS } from './steps';
import { useNameForTheFallen } from './use-name-for-the-fallen';

export function Creation(): ReactNode {
  const { sheet } = useSheet();
  const { store } = useOpenCharacter();
  useNameForTheFallen();
  const steps = STEPS.map(({ title, hint, part, Body }): CreationStep => {
    const { has, needs } = progressOf(sheet)[part];
    const wanted = isUnfinished(sheet, part);
    // It is asked just after a pick, before anything has been drawn again.
    function wantsMore(): boolean {
      const state = store.getState();
      return isStateOf(psiops, state) && isUnfinished(state.sheet, part);
    }
    return {
      title,
      hint,
      body: (
        <WantsMoreContext value={wantsMore}>
          <Body wanted={wanted} />
        </WantsMoreContext>
      ),
      done: !wanted,
      progress: needs > 1 ? `${has} of ${needs}` : undefined,
    };
  });
  return <CreationSteps<Command> steps={steps} finish={{ type: 'finishCreation', today: today() }} />;
}
