import type { ReactNode } from 'react';
import { beamSaber, type Command } from '../../../rules/beam-saber/game';
import { cohortCost } from '../../../rules/beam-saber/moves/squad/cohorts';
import type { Cohort } from '../../../rules/beam-saber/squad-sheet';
import { COHORT_HARM, COHORT_KINDS, EDGES, FLAWS, TEAM_TYPES } from '../../../rules/beam-saber/tables/squad';
import { cohortFigures } from '../../../rules/beam-saber/text/figures';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { plural } from '../../../rules/core/sheet/numbers';
import { Button } from '../../../ui/controls/Button';
import { Check, Checks } from '../../../ui/controls/Checks';
import { Field, NameForm } from '../../../ui/controls/Field';
import { useForm } from '../../../ui/controls/form';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Hint, Wrap } from '../../../ui/layout/Layout';
import { entryKind, type FormProps } from '../../common/entries/kind';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';
import { DiceControls } from '../rolls/DiceControls';

function RecruitTray(): ReactNode {
  const { squad } = useSheet().sheet;
  const [command, set, bind] = useForm<Command<'recruit'>>({
    type: 'recruit',
    name: '',
    kind: 'Fire team',
    expertise: 'Toughs',
    edges: [],
    flaws: [],
  });
  return (
    <RollTray
      title="New cohort"
      subtitle={plural(cohortCost(squad), 'pick')}
      command={command}
      action="Recruit"
    >
      <Segmented
        label="Kind"
        options={optionsOf(COHORT_KINDS)}
        value={command.kind}
        onChange={(kind) => set({ kind, expertise: kind === 'Specialist' ? '' : 'Toughs' })}
      />
      {command.kind === 'Specialist' ? (
        <Field label="Expertise" maxLength={NAME_LENGTH} {...bind('expertise')} />
      ) : (
        <Segmented label="Expertise" options={optionsOf<string>(TEAM_TYPES)} {...bind('expertise')} />
      )}
      <Checks caption="One edge or two" options={optionsOf(EDGES)} {...bind('edges')} />
      <Checks caption="As many flaws" options={optionsOf(FLAWS)} {...bind('flaws')} />
      <Field label="Name" maxLength={NAME_LENGTH} {...bind('name')} />
      <Wrap>
        <Check {...bind('free')}>Takes no picks</Check>
      </Wrap>
    </RollTray>
  );
}

export function CohortRollTray({ id, name }: Cohort): ReactNode {
  const [command, set, bind] = useForm<Command<'cohortRoll'>>({ type: 'cohortRoll', id });
  return (
    <RollTray title={name} subtitle="cohort" command={command}>
      <Hint>This is for when they act alone. To direct them, roll Command.</Hint>
      <DiceControls names={['Cohort']} options={command} set={set}>
        <Check {...bind('outsideExpertise')}>Outside their expertise</Check>
      </DiceControls>
    </RollTray>
  );
}

function CohortForm({ entry: { id, expertise }, bind }: FormProps<Cohort>): ReactNode {
  const { dispatch } = useSheet();
  return (
    <>
      <Select
        label="Harm"
        options={COHORT_HARM.map((label, value) => ({ label, value }))}
        {...bind('harm')}
      />
      <Checks caption="Edges" options={optionsOf(EDGES)} {...bind('edges')} />
      <Checks caption="Flaws" options={optionsOf(FLAWS)} {...bind('flaws')} />
      <Checks caption="Expertise: tap one to drop it" options={optionsOf(expertise)} {...bind('expertise')} />
      {expertise.length < 2 && (
        <NameForm
          label={expertise.length > 0 ? 'A second expertise, for 2 picks' : 'Expertise'}
          action="Add"
          maxLength={NAME_LENGTH}
          onSubmit={(text) => dispatch({ type: 'expertise', id, expertise: text }).kind === 'change'}
        />
      )}
    </>
  );
}

function RollButton({ entry }: FormProps<Cohort>): ReactNode {
  const { open } = useTrays();
  return (
    <Button look="chip" aria-label={`Roll ${entry.name}`} onClick={() => open(<CohortRollTray {...entry} />)}>
      Roll
    </Button>
  );
}

export const COHORTS = entryKind(beamSaber, {
  list: 'cohorts',
  title: 'Cohorts',
  one: 'a cohort',
  entriesIn: ({ squad }) => squad.cohorts,
  figures: cohortFigures,
  Form: CohortForm,
  Actions: RollButton,
  adder: <RecruitTray />,
});
