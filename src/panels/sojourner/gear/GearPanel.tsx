import type { ReactNode } from 'react';
import { burdenText } from '../../../rules/sojourner/text/figures';
import { Entries } from '../../common/entries/Entries';
import { SheetCounter, useSheet } from '../bound';
import { ITEMS } from '../entries';

export function GearPanel(): ReactNode {
  return (
    <>
      <Entries kind={ITEMS} aside={burdenText(useSheet().sheet)} />
      <SheetCounter counter="Money" />
    </>
  );
}
