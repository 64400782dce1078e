import { SlidersHorizontal } from 'lucide';
import type { ReactNode } from 'react';
import { houseRulesSchema, type HouseRules } from '../../rules/psiops/house-rules';
import { optionsOf, Segmented } from '../../ui/controls/Segmented';
import { Hint } from '../../ui/layout/Layout';
import { Row } from '../../ui/layout/Row';
import { SheetTray } from '../common/frame/trays';
import { useTrays } from '../common/frame/use-trays';
import { useSheet } from './bound';

interface SettingProps<Rule extends keyof HouseRules> {
  rule: Rule;
  label: string;
  values: readonly HouseRules[Rule][];
  word?: (value: HouseRules[Rule]) => string;
}

function Setting<Rule extends keyof HouseRules>({
  rule,
  label,
  values,
  word,
}: SettingProps<Rule>): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <Segmented
      captioned
      label={label}
      options={optionsOf(values, word)}
      value={sheet.houseRules[rule]}
      onChange={(value) => dispatch({ type: 'setHouseRules', rules: { [rule]: value } })}
    />
  );
}

const { entries } = houseRulesSchema;
const spaced = (numbers: string): string => numbers.replaceAll('/', ' / ');

function HouseRulesTray(): ReactNode {
  return (
    <SheetTray title="House rules">
      <Hint>On the left is PSIOPS 0.5. On the right is what its later drafts tried.</Hint>
      <Setting
        rule="momentumEarned"
        label="Momentum earned on 7–9, 10–12, 13+"
        values={entries.momentumEarned.options}
        word={spaced}
      />
      <Setting
        rule="momentumCosts"
        label="Cost of assist, push, determination, flashback"
        values={entries.momentumCosts.options}
        word={spaced}
      />
      <Setting
        rule="skillGives"
        label="A skill gives"
        values={entries.skillGives.options}
        word={(gift) => (gift === '+1' ? gift : 'A re-roll')}
      />
      <Setting rule="fullAmmo" label="Full ammo" values={entries.fullAmmo.options} />
      <Setting
        rule="ammoSpentOn"
        label="Ammo is spent on"
        values={entries.ammoSpentOn.options}
        word={(total) => `${total} or less`}
      />
      <Setting rule="supplies" label="Starting supplies" values={entries.supplies.options} />
      <Setting
        rule="hpAdvanceDie"
        label="HP advance"
        values={entries.hpAdvanceDie.options}
        word={(sides) => `1D${sides}`}
      />
      <Setting
        rule="startingAttributes"
        label="Starting attributes"
        values={entries.startingAttributes.options}
        word={(way) => (way === 'rolled' ? 'Rolled' : 'Assign 2, 1, 0, −1')}
      />
    </SheetTray>
  );
}

export function Menu(): ReactNode {
  const { open } = useTrays();
  return <Row icon={SlidersHorizontal} title="House rules" onClick={() => open(<HouseRulesTray />)} />;
}
