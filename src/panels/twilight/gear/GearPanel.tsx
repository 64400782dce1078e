import type { ReactNode } from 'react';
import { loadText } from '../../../rules/twilight/text/figures';
import { Toggle } from '../../../ui/controls/Button';
import { Section, Wrap } from '../../../ui/layout/Layout';
import { Entries } from '../../common/entries/Entries';
import { SheetCounter, useSheet } from '../bound';
import { GEAR, VEHICLES, WEAPONS } from '../entries';

export function GearPanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <>
      <Entries kind={WEAPONS} />
      <Entries kind={GEAR} />
      <Section title="Load" aside={loadText(sheet)}>
        <Wrap>
          <Toggle on={sheet.backpackOn} onChange={(on) => dispatch({ type: 'flag', flag: 'backpackOn', on })}>
            Wearing the backpack
          </Toggle>
        </Wrap>
      </Section>
      <Entries kind={VEHICLES} />
      <Section title="Rations">
        <SheetCounter counter="Food" />
        <SheetCounter counter="Water" />
        <SheetCounter counter="Raw meat" />
        <SheetCounter counter="Wood and grain" />
      </Section>
    </>
  );
}
