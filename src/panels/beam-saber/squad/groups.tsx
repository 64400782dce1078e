import { Minus, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { beamSaber } from '../../../rules/beam-saber/game';
import {
  SQUAD_LIMITS,
  type Faction,
  type OtherSquad,
  type Squad,
} from '../../../rules/beam-saber/squad-sheet';
import { FACTION_TYPES } from '../../../rules/beam-saber/tables/squad';
import {
  assetFigures,
  factionFigures,
  regionFigures,
  squadFigures,
} from '../../../rules/beam-saber/text/figures';
import { signed } from '../../../rules/core/sheet/numbers';
import { IconButton } from '../../../ui/controls/Button';
import { orNone, optionsOf } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Stepper } from '../../../ui/controls/Stepper';
import { entryKind, type FormProps } from '../../common/entries/kind';
import { useSheet } from '../bound';
import { byId } from '../options';
import { ABILITY } from '../pilot/entries';

// The squad's lists of others: factions, squads and regions, and its assets and abilities.

function Status({ value, onChange }: { value: number; onChange: (status: number) => void }): ReactNode {
  return (
    <Stepper label="Status" {...SQUAD_LIMITS.status} value={value} text={signed(value)} onChange={onChange} />
  );
}

function FactionSelect(props: { value: number | null; onChange: (id: number | null) => void }): ReactNode {
  return (
    <Select label="Faction" options={orNone('None', byId(useSheet().sheet.squad.factions))} {...props} />
  );
}

function FactionForm({ bind }: FormProps<Faction>): ReactNode {
  return (
    <>
      <Select label="Type" options={optionsOf(FACTION_TYPES)} {...bind('type')} />
      <Status {...bind('status')} />
      <Stepper label="Trust, with no rollover" {...SQUAD_LIMITS.trust} {...bind('trust')} />
    </>
  );
}

function TrustButtons({ entry: { id, name } }: FormProps<Faction>): ReactNode {
  const { dispatch } = useSheet();
  return (
    <>
      <IconButton
        label={`Decrease trust with ${name}`}
        data-repeats
        icon={Minus}
        onClick={() => dispatch({ type: 'adjustTrust', id, by: -1 })}
      />
      <IconButton
        label={`Increase trust with ${name}`}
        data-repeats
        icon={Plus}
        onClick={() => dispatch({ type: 'adjustTrust', id, by: 1 })}
      />
    </>
  );
}

export const FACTIONS = entryKind(beamSaber, {
  list: 'factions',
  title: 'Factions',
  one: 'a faction',
  entriesIn: ({ squad }) => squad.factions,
  figures: factionFigures,
  Form: FactionForm,
  Actions: TrustButtons,
});

function SquadForm({ bind }: FormProps<OtherSquad>): ReactNode {
  return (
    <>
      <Status {...bind('status')} />
      <Stepper label="Their tier" {...SQUAD_LIMITS.tier} {...bind('tier')} />
      <FactionSelect {...bind('faction')} />
    </>
  );
}

export const SQUADS = entryKind(beamSaber, {
  list: 'squads',
  title: 'Other squads',
  one: 'a squad',
  entriesIn: ({ squad }) => squad.squads,
  figures: squadFigures,
  Form: SquadForm,
  noteLabel: 'How they see you: a descriptor for each point of status',
});

function RegionForm({ entry, bind }: FormProps<Squad['regions'][number]>): ReactNode {
  const { squads } = useSheet().sheet.squad;
  return (
    <>
      <Stepper label="Wealth" {...SQUAD_LIMITS.rating} {...bind('wealth')} />
      <Stepper label="Times collected" {...SQUAD_LIMITS.stock} {...bind('collected')} />
      <FactionSelect {...bind('faction')} />
      {entry.faction === null && (
        <Select label="Strongest squad there" options={orNone('None', byId(squads))} {...bind('squad')} />
      )}
    </>
  );
}

export const REGIONS = entryKind(beamSaber, {
  list: 'regions',
  title: 'Regions',
  one: 'a region',
  entriesIn: ({ squad }) => squad.regions,
  figures: regionFigures,
  Form: RegionForm,
});

export const ASSETS = entryKind(beamSaber, {
  list: 'assets',
  title: 'Assets',
  one: 'an asset',
  entriesIn: ({ squad }) => squad.assets,
  figures: assetFigures,
  Form: ({ bind }) => <Stepper label="Quality" {...SQUAD_LIMITS.stock} {...bind('quality')} />,
});

export const SQUAD_ABILITIES = entryKind(beamSaber, {
  ...ABILITY,
  list: 'squad abilities',
  title: 'Squad abilities',
  one: 'a squad ability',
  entriesIn: ({ squad }) => squad.abilities,
});
