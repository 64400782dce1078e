import type { ReactNode } from 'react';
import { InjuryChips } from '../../common/year-zero/Injuries';
import { INJURIES } from '../entries';

export const Injuries = (): ReactNode => (
  <InjuryChips kind={INJURIES} lethal={({ limit }) => limit !== null} />
);
