import { useState, type ReactNode } from 'react';
import { beamSaber, type Command } from '../../../rules/beam-saber/game';
import { MODIFIABLE } from '../../../rules/beam-saber/moves/rolls/modifiers';
import { GEAR_LIMITS, type Gear as Item } from '../../../rules/beam-saber/sheet';
import type { Side } from '../../../rules/beam-saber/tables/actions';
import { CATEGORIES, gearOnOffer, LOAD_SLOTS, LOADS } from '../../../rules/beam-saber/tables/gear';
import { gearFigures, loadText } from '../../../rules/beam-saber/text/figures';
import { Button } from '../../../ui/controls/Button';
import { Check } from '../../../ui/controls/Checks';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint, Pairs, Wrap } from '../../../ui/layout/Layout';
import { PickerTray } from '../../common/creation/PickerTray';
import { Entries } from '../../common/entries/Entries';
import { Figure, Quantity } from '../../common/entries/Figure';
import { entryKind, type EntryKind, type FormProps } from '../../common/entries/kind';
import { useSheet } from '../bound';
import { SIDE_OPTIONS } from '../options';

export function DeclareTray({ side: first = 'pilot' }: { side?: Side }): ReactNode {
  const { sheet } = useSheet();
  const [side, setSide] = useState(first);
  const kept = sheet[side].gear.filter(({ declared }) => !declared);
  const loads = new Map(
    [...kept, ...gearOnOffer(sheet.playbook, side), ...kept].map(({ name, load }) => [name, load]),
  );
  const declare = (item: string): Command => ({ type: 'declare', side, item });
  return (
    <PickerTray
      title="Declare gear"
      rows={[...loads].map(([name, load]) => ({ name, badge: `load ${load}` }))}
      pick={declare}
      own={declare}
      book={{ kind: `${side} gear` }}
    >
      <Segmented label="Whose" options={SIDE_OPTIONS} value={side} onChange={setSide} />
      <Hint>
        The {side} has declared {loadText(sheet, side)}.
      </Hint>
    </PickerTray>
  );
}

function GearForm({ entry, bind }: FormProps<Item>): ReactNode {
  return (
    <>
      {entry.uses > 0 && <Stepper label="Uses spent" min={0} max={entry.uses} {...bind('spent')} />}
      <Pairs>
        <Quantity {...bind('quantity')} />
        <Figure label="Load" limits={GEAR_LIMITS} {...bind('load')} />
        <Figure label="Uses" limits={GEAR_LIMITS} {...bind('uses')} />
      </Pairs>
      <Select label="Kind, for the Quality upgrade" options={optionsOf(CATEGORIES)} {...bind('category')} />
      <Wrap>
        <Check {...bind('fine')}>Fine</Check>
        <Check {...bind('armor')}>Counts as armor</Check>
        <Check {...bind('junk')}>Junk</Check>
      </Wrap>
    </>
  );
}

function gearOf(side: Side): EntryKind<Item> {
  function Actions({ entry: { id, name } }: FormProps<Item>): ReactNode {
    const { dispatch } = useSheet();
    return (
      <Button
        look="chip"
        aria-label={`Undeclare ${name}`}
        onClick={() => dispatch({ type: 'undeclare', side, id })}
      >
        Undeclare
      </Button>
    );
  }
  return entryKind(beamSaber, {
    list: `${side} gear`,
    title: side === 'pilot' ? 'Gear' : 'Vehicle gear',
    one: `${side} gear`,
    ratings: MODIFIABLE,
    entriesIn: (sheet) => sheet[side].gear.filter(({ declared }) => declared),
    figures: gearFigures,
    Form: GearForm,
    Actions,
    adder: <DeclareTray side={side} />,
  });
}
export const GEAR = { pilot: gearOf('pilot'), vehicle: gearOf('vehicle') };

export const LOAD_OPTIONS = optionsOf(LOADS, (load) => `${load} ${LOAD_SLOTS[load]}`);

export function LoadChoice({ side }: { side: Side }): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <Segmented
      label={side === 'pilot' ? 'Pilot load' : 'Vehicle load'}
      captioned
      options={LOAD_OPTIONS}
      value={sheet[side].load}
      onChange={(load) => dispatch({ type: 'setLoad', side, load })}
    />
  );
}

export function Gear({ side }: { side: Side }): ReactNode {
  return (
    <Entries kind={GEAR[side]} aside={loadText(useSheet().sheet, side)}>
      <LoadChoice side={side} />
    </Entries>
  );
}
