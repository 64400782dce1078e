import type { ReactNode } from 'react';
import { loadText } from '../../../rules/alien/text/figures';
import { Entries } from '../../common/entries/Entries';
import { useSheet } from '../bound';
import { GEAR, SUPPLIES, WEAPONS } from '../entries';

export function GearPanel(): ReactNode {
  return (
    <>
      <Entries kind={WEAPONS} />
      <Entries kind={GEAR} aside={loadText(useSheet().sheet)} />
      <Entries kind={SUPPLIES} />
    </>
  );
}
