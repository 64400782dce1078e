import type { ReactNode } from 'react';
import { beamSaber } from '../../../rules/beam-saber/game';
import { MODIFIABLE } from '../../../rules/beam-saber/moves/rolls/modifiers';
import { CONNECTION_CLOCK, type Connection, type Quirk, type Sheet } from '../../../rules/beam-saber/sheet';
import { abilityFigures, connectionFigures, quirkFigures } from '../../../rules/beam-saber/text/figures';
import { Button } from '../../../ui/controls/Button';
import { Check } from '../../../ui/controls/Checks';
import { Stepper } from '../../../ui/controls/Stepper';
import { ClockFace } from '../../../ui/display/ClockFace';
import { Wrap } from '../../../ui/layout/Layout';
import { entryKind, type FormProps } from '../../common/entries/kind';
import { CommandField } from '../bound-trays';

function AbilityForm({ bind }: FormProps<Sheet['abilities'][number]>): ReactNode {
  return (
    <Wrap>
      <Check {...bind('raises')}>Adds result levels, not dice</Check>
    </Wrap>
  );
}

export const ABILITY = {
  ratings: MODIFIABLE,
  figures: abilityFigures,
  Form: AbilityForm,
  noteLabel: 'What it does',
};

export const ABILITIES = entryKind(beamSaber, {
  ...ABILITY,
  list: 'abilities',
  title: 'Abilities',
  one: 'an ability',
  entriesIn: (sheet) => sheet.abilities,
});

function ConnectionForm({ entry: { id, ticks, beliefs }, bind }: FormProps<Connection>): ReactNode {
  const rewritten = (index: number, text: string): string[] =>
    Array.from({ length: Math.max(ticks, beliefs.length) }, (_, each) =>
      each === index ? text : (beliefs[each] ?? ''),
    );
  return (
    <>
      <Stepper label="Ticks" min={0} max={CONNECTION_CLOCK} {...bind('ticks')} />
      {Array.from({ length: ticks }, (_, index) => (
        <CommandField
          key={index}
          label={`Belief ${index + 1}`}
          lines={1}
          value={beliefs[index] ?? ''}
          command={(text) => ({
            type: 'entry',
            list: 'connections',
            id,
            edit: { beliefs: rewritten(index, text) },
          })}
        />
      ))}
      <Wrap>
        <Check {...bind('rival')}>My rival</Check>
      </Wrap>
    </>
  );
}

export const CONNECTIONS = entryKind(beamSaber, {
  list: 'connections',
  title: 'Connections',
  one: 'a connection',
  entriesIn: (sheet) => sheet.connections,
  figures: connectionFigures,
  Form: ConnectionForm,
  Actions: ({ entry }) => (
    <ClockFace segments={CONNECTION_CLOCK} filled={entry.ticks} tone={entry.rival ? 'bad' : 'accent'} />
  ),
});

function QuirkActions({ entry: { name, exhausted }, edit }: FormProps<Quirk>): ReactNode {
  const verb = exhausted ? 'Refresh' : 'Exhaust';
  return (
    <Button
      look="chip"
      tone={exhausted ? 'bad' : undefined}
      aria-label={`${verb} ${name}`}
      onClick={() => edit({ exhausted: !exhausted })}
    >
      {verb}
    </Button>
  );
}

export const QUIRKS = entryKind(beamSaber, {
  list: 'quirks',
  title: 'Quirks',
  one: 'a quirk',
  entriesIn: (sheet) => sheet.vehicle.quirks,
  figures: quirkFigures,
  Actions: QuirkActions,
});
