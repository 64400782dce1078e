import type { ReactNode } from 'react';
import { beamSaber, type Command } from '../../../rules/beam-saber/game';
import { WOUND_WORD, type Wound } from '../../../rules/beam-saber/sheet';
import { SIDES, type Side } from '../../../rules/beam-saber/tables/actions';
import { woundFigures } from '../../../rules/beam-saber/text/figures';
import { NAME_LENGTH } from '../../../rules/core/sheet/fields';
import { Field, NameForm } from '../../../ui/controls/Field';
import { useForm } from '../../../ui/controls/form';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Entries, EntryTray } from '../../common/entries/Entries';
import { entryKind, type EntryKind, type FormProps } from '../../common/entries/kind';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { ResultTray } from '../../common/rolling/RollTray';
import { SheetCounter, useSheet } from '../bound';
import { RollTray } from '../bound-trays';

const LEVELS = optionsOf<number>([1, 2, 3, 4]);
const TITLES = { pilot: 'Harm', vehicle: 'Damage' };

export function WoundTray({ side = 'pilot', level = 1 }: { side?: Side; level?: number }): ReactNode {
  const [command, , bind] = useForm<Command<'wound'> & { name: string }>({
    type: 'wound',
    side,
    level,
    name: '',
  });
  return (
    <RollTray title="Take damage" command={command} action="Take it" size="medium" preview>
      <Segmented
        label="Kind"
        options={optionsOf(SIDES, (each) => `${TITLES[each]} to the ${each}`)}
        {...bind('side')}
      />
      <Segmented label="Level" captioned options={LEVELS} {...bind('level')} />
      <Field label="What it is" maxLength={NAME_LENGTH} {...bind('name')} />
    </RollTray>
  );
}

export function NameWoundTray({ side, id }: { side: Side; id: number }): ReactNode {
  const { dispatch, result } = useSheet();
  const { replace, close } = useTrays();
  return (
    <SheetTray title={`Name the ${WOUND_WORD[side]}`}>
      <NameForm
        focused
        label="What it is"
        action="Done"
        maxLength={NAME_LENGTH}
        onSubmit={(name) => {
          if (dispatch({ type: 'entry', list: `${side} wounds`, id, edit: { name } }).kind !== 'change')
            return false;
          if (result?.offers.length) replace(<ResultTray />);
          else close();
          return false;
        }}
      />
    </SheetTray>
  );
}

function WoundForm({ bind }: FormProps<Wound>): ReactNode {
  return <Segmented label="Level" captioned options={LEVELS} {...bind('level')} />;
}

function woundsOf(side: Side): EntryKind<Wound> {
  return entryKind(beamSaber, {
    list: `${side} wounds`,
    title: TITLES[side],
    one: WOUND_WORD[side],
    entriesIn: (sheet) => sheet[side].wounds,
    figures: woundFigures,
    Form: WoundForm,
    adder: <WoundTray side={side} />,
  });
}
export const WOUNDS = { pilot: woundsOf('pilot'), vehicle: woundsOf('vehicle') };

export function WoundEntryTray({ side, id }: { side: Side; id: number }): ReactNode {
  return <EntryTray kind={WOUNDS[side]} id={id} />;
}

export function Wounds({ side }: { side: Side }): ReactNode {
  return (
    <Entries kind={WOUNDS[side]}>
      <SheetCounter counter={side === 'pilot' ? 'Healing clock' : 'Mend clock'} gauge />
    </Entries>
  );
}
