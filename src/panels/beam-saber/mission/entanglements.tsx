import type { ReactNode } from 'react';
import type { Command } from '../../../rules/beam-saber/game';
import { ENTANGLEMENT_RULES } from '../../../rules/beam-saber/moves/mission/entanglement-options';
import { upgradeName } from '../../../rules/beam-saber/moves/squad/upgrades';
import type { Squad } from '../../../rules/beam-saber/squad-sheet';
import type { Entanglement } from '../../../rules/beam-saber/tables/missions';
import { Check, Checks } from '../../../ui/controls/Checks';
import { useForm } from '../../../ui/controls/form';
import type { Option } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { Fold } from '../../../ui/layout/Fold';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { AddEntry } from '../../common/entries/Entries';
import { ModifierStepper } from '../../common/entries/ModifierControls';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { byId } from '../options';
import { DiceControls } from '../rolls/DiceControls';
import { SQUADS } from '../squad/groups';

export function EntanglementTray(): ReactNode {
  const [command, , bind] = useForm<Command<'entangle'>>({ type: 'entangle', modifier: 0 });
  return (
    <RollTray title="Entanglement" command={command}>
      <ModifierStepper {...bind('modifier')} />
    </RollTray>
  );
}

type Property = Pick<Command<'choose'>, 'cohort' | 'asset' | 'upgrades'>;

function propertyOf(squad: Squad): Option<Property>[] {
  return [
    ...squad.assets.map(({ id, name }) => ({ value: { asset: id }, label: name })),
    ...squad.upgrades.map((upgrade, index) => ({
      value: { upgrades: [index] },
      label: upgradeName(squad, upgrade),
    })),
    ...squad.cohorts.map(({ id, name }) => ({ value: { cohort: id }, label: name })),
  ];
}

export function EntanglementChoiceTray({ name }: { name: Entanglement }): ReactNode {
  const { squad, connections } = useSheet().sheet;
  const { text, options, involves = () => true } = ENTANGLEMENT_RULES[name];
  const [{ property, ...form }, set, bind] = useForm<Command<'choose'> & { property: number }>({
    type: 'choose',
    option: 0,
    property: 0,
    faction: squad.patron ?? squad.factions[0]?.id,
    pilots: 1 + connections.filter(({ rival }) => !rival).length,
  });
  const asks = options[form.option]?.asks ?? [];
  const candidates = squad.squads.filter(involves);
  const owned = propertyOf(squad);
  const squads = form.squads ?? (asks.includes('squad') ? candidates.slice(0, 1).map(({ id }) => id) : []);
  const command = { ...form, squads, ...(asks.includes('property') && owned[property]?.value) };
  const rolls = asks.includes('dice');

  return (
    <RollTray
      title={name}
      command={command}
      action={rolls || name === 'Brass-holes' ? 'Roll' : 'Apply'}
      size={rolls ? 'snug' : 'tall'}
      preview={!rolls}
    >
      <Hint>{text}</Hint>
      {options.map(({ label }, option) => (
        <Row
          key={label}
          title={label}
          selected={option === form.option}
          onClick={() =>
            set({ option, squads: undefined, upgrades: undefined, cohort: undefined, personnel: undefined })
          }
        />
      ))}
      {asks.includes('squad') && candidates.length > 0 && (
        <Select
          label="Which squad"
          options={byId(candidates)}
          value={squads[0]}
          onChange={(id) => set({ squads: id === undefined ? [] : [id] })}
        />
      )}
      {asks.includes('two squads') && <Checks options={byId(candidates)} {...bind('squads')} />}
      {asks.some((ask) => ask.includes('squad')) && <AddEntry kind={SQUADS} />}
      {asks.includes('faction') && (
        <Select label="Their faction" options={byId(squad.factions)} {...bind('faction')} />
      )}
      {asks.includes('upgrades') && (
        <Checks
          options={squad.upgrades.map((upgrade, value) => ({ value, label: upgradeName(squad, upgrade) }))}
          {...bind('upgrades')}
        />
      )}
      {asks.includes('property') && owned.length > 0 && (
        <Select
          label="What they take"
          options={owned.map(({ label }, value) => ({ label, value }))}
          {...bind('property')}
        />
      )}
      {asks.includes('cohort') && (
        <Select
          label="Who is taken"
          options={[{ value: undefined, label: 'My pilot' }, ...byId(squad.cohorts)]}
          {...bind('cohort')}
        />
      )}
      {asks.includes('pilots') && <Stepper label="Pilots" min={1} max={9} {...bind('pilots')} />}
      {asks.includes('split') && (
        <Fold label="Split it another way…">
          <Stepper label="Paid in Materiel" min={0} max={squad.Materiel} {...bind('materiel')} />
        </Fold>
      )}
      {asks.includes('personnel') && (
        <Wrap>
          <Check value={form.personnel === 1} onChange={(on) => set({ personnel: Number(on) })}>
            1 Personnel for +1d
          </Check>
        </Wrap>
      )}
      {rolls && <DiceControls names={['Fortune']} options={form} set={set} />}
    </RollTray>
  );
}
