import type { ReactNode } from 'react';
import { signed } from '../../../rules/core/sheet/numbers';
import type { Command } from '../../../rules/psiops/game';
import { STATE_NAMES } from '../../../rules/psiops/moves/condition/wounds';
import { armorOf, armorSources, MAX_ARMOR } from '../../../rules/psiops/moves/gear/armor';
import { maxHp, STATES } from '../../../rules/psiops/sheet';
import { optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Hint, Section } from '../../../ui/layout/Layout';
import { SheetTray } from '../../common/frame/trays';
import { SheetCounter, useSheet } from '../bound';
import { CommandField } from '../bound-trays';

const STATE_OPTIONS = optionsOf(STATES, (state) => STATE_NAMES[state]);

export function ArmorSum(): ReactNode {
  const sources = armorSources(useSheet().sheet).map(({ source, value }) => `${source} ${signed(value)}`);
  return (
    <Hint>
      {sources.join(', ') || 'You wear none'}. A suit and a helmet count on the body, and a shield in the
      hands too, up to {MAX_ARMOR} in all.
    </Hint>
  );
}

export function HealthTray(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <SheetTray title="Health" subtitle={`${sheet.hp} of ${maxHp(sheet)} HP`} size="tall">
      <SheetCounter counter="injuries" />
      <SheetCounter counter="baseHp" />
      <Hint>Each injury takes 1 off your maximum HP until it is treated at base.</Hint>
      <Select
        label="State"
        options={STATE_OPTIONS}
        value={sheet.state}
        onChange={(state) => dispatch({ type: 'setState', state })}
      />
      <Section title={`Armor ${armorOf(sheet)}`}>
        <ArmorSum />
        <SheetCounter counter="armorAdjustment" />
        <CommandField
          label="Reason for the adjustment"
          value={sheet.armorAdjustment.label}
          command={(label): Command => ({ type: 'labelArmorAdjustment', label })}
        />
      </Section>
    </SheetTray>
  );
}
