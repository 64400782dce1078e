import type { ReactNode } from 'react';
import { isDeadly } from '../../../rules/alien/moves/harm/harm';
import { InjuryChips } from '../../common/year-zero/Injuries';
import { INJURIES } from '../entries';

export const Injuries = (): ReactNode => <InjuryChips kind={INJURIES} lethal={isDeadly} />;
