import { Play } from 'lucide';
import type { ReactNode } from 'react';
import { ANY_ROLL } from '../../rules/core/sheet/entries';
import { sojourner } from '../../rules/sojourner/game';
import { isMelee, isMissile } from '../../rules/sojourner/moves/items';
import { LIMITS, skillNames, type Item, type OwnAbility, type Sheet } from '../../rules/sojourner/sheet';
import { COSTS, PLACES, SKILLS, TRAITS, WEAPONS, MODIFIABLE } from '../../rules/sojourner/tables';
import { FIGURES, rankText } from '../../rules/sojourner/text/figures';
import { Button, IconButton } from '../../ui/controls/Button';
import { Check, Checks } from '../../ui/controls/Checks';
import { bindTo } from '../../ui/controls/form';
import { optionsOf, orNone, Segmented } from '../../ui/controls/Segmented';
import { Select } from '../../ui/controls/Select';
import { Stepper } from '../../ui/controls/Stepper';
import { Pairs, Wrap } from '../../ui/layout/Layout';
import { Figure, Quantity } from '../common/entries/Figure';
import { entryKinds, type FormProps } from '../common/entries/kind';
import { OnSheet } from '../common/entries/OnSheet';
import { useTrays } from '../common/frame/use-trays';
import { useSheet } from './bound';
import { UseTray } from './use/UseTray';

function SkillForm({ entry, bind }: FormProps<Sheet['skills'][number]>): ReactNode {
  return (
    <>
      <Stepper label="Rank" {...LIMITS.boosts} {...bind('boosts')} text={rankText(entry.boosts)} />
      <Wrap>
        <Check {...bind('physical')}>Physical</Check>
      </Wrap>
    </>
  );
}

interface BoonFormProps {
  entry: OwnAbility | Item;
  edit: (change: Partial<Pick<Item, 'boonFrom' | 'boonOn'>>) => void;
  textField: (key: 'boon', label: string) => ReactNode;
}

function BoonForm({ entry, edit, textField }: BoonFormProps): ReactNode {
  const bind = bindTo<Pick<Item, 'boonFrom' | 'boonOn'>>(entry, edit);
  return (
    <>
      {textField('boon', 'Its own Boon')}
      {entry.boon && <Stepper label="Boon from" {...LIMITS.boonFrom} {...bind('boonFrom')} />}
      {entry.boon && (
        <Select
          label="Boon on"
          options={orNone('Its own rolls', optionsOf([ANY_ROLL, ...MODIFIABLE]))}
          {...bind('boonOn')}
        />
      )}
    </>
  );
}

interface SkillChoiceProps {
  value: string | null;
  onChange: (skill: string | null) => void;
}

function SkillChoice({ skills, ...bound }: SkillChoiceProps & { skills: readonly string[] }): ReactNode {
  const names = new Set([...skills, ...(bound.value === null ? [] : [bound.value])]);
  return <Select label="Roll" options={orNone('No roll', optionsOf([...names]))} {...bound} />;
}

function OwnSkillChoice(bound: SkillChoiceProps): ReactNode {
  return <SkillChoice skills={skillNames(useSheet().sheet)} {...bound} />;
}

function AbilityForm({ entry, edit, bind, textField }: FormProps<OwnAbility>): ReactNode {
  return (
    <>
      <Select label="Cost" options={orNone('Always on', optionsOf(COSTS))} {...bind('cost')} />
      {entry.cost && (
        <OnSheet otherwise={<SkillChoice skills={SKILLS} {...bind('skill')} />}>
          <OwnSkillChoice {...bind('skill')} />
        </OnSheet>
      )}
      {entry.cost && <Checks caption="Traits" options={optionsOf(TRAITS)} {...bind('traits')} />}
      {entry.cost && <Stepper label="Stress to use" {...LIMITS.figure} {...bind('stress')} />}
      <BoonForm entry={entry} edit={edit} textField={textField} />
    </>
  );
}

function UseButton({ entry: { id, name, cost } }: FormProps<OwnAbility>): ReactNode {
  const { open } = useTrays();
  const { creating } = useSheet().sheet;
  return (
    cost &&
    !creating && (
      <IconButton label={`Use ${name}`} icon={Play} onClick={() => open(<UseTray ability={id} />)} />
    )
  );
}

function Pay({ entry }: { entry: Item }): ReactNode {
  const { dispatch } = useSheet();
  return (
    <Button onClick={() => dispatch({ type: 'buy', id: entry.id })}>
      {entry.paid ? 'Paid' : `Pay ${entry.price} Money`}
    </Button>
  );
}

function ItemForm({ entry, edit, bind, textField }: FormProps<Item>): ReactNode {
  return (
    <>
      <Select label="Where it is" options={optionsOf(PLACES)} {...bind('place')} />
      <Pairs>
        <Quantity {...bind('quantity')} />
        <Figure label="Burden" limits={LIMITS.figure} {...bind('burden')} />
      </Pairs>
      <Segmented captioned label="Weapon" options={orNone('No', optionsOf(WEAPONS))} {...bind('weapon')} />
      <Wrap>
        <Check {...bind('thrown')}>Thrown</Check>
        <Check {...bind('twoHanded')}>Two-Handed</Check>
      </Wrap>
      {isMelee(entry) && <Stepper label="Reach" {...LIMITS.spaces} {...bind('reach')} />}
      {isMissile(entry) && (
        <Stepper label="Range increment" {...LIMITS.spaces} leap={5} {...bind('increment')} />
      )}
      {isMissile(entry) && (
        <Stepper label="Maximum range" {...LIMITS.spaces} leap={10} {...bind('maxRange')} />
      )}
      <Stepper label="Blocks Stress" {...LIMITS.figure} {...bind('blocksStress')} />
      <Stepper label="Blocks Damage" {...LIMITS.figure} {...bind('blocksDamage')} />
      <Stepper label="Cost" {...LIMITS.tally} leap={5} {...bind('price')} />
      {entry.price > 0 && (
        <OnSheet>
          <Pay entry={entry} />
        </OnSheet>
      )}
      <BoonForm entry={entry} edit={edit} textField={textField} />
    </>
  );
}

const kind = entryKinds(sojourner, FIGURES, MODIFIABLE);

export const OWN_SKILLS = {
  ...kind('skills', 'Trade and culture skills', 'a skill', SkillForm),
  ratings: undefined,
};
export const ABILITIES = {
  ...kind('abilities', 'Your abilities', 'an ability', AbilityForm),
  Actions: UseButton,
};
export const ITEMS = kind('items', 'Items', 'an item', ItemForm);
