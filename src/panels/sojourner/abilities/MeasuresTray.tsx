import type { ReactNode } from 'react';
import { plural, signed } from '../../../rules/core/sheet/numbers';
import { carried, isMissile } from '../../../rules/sojourner/moves/items';
import { speedOf } from '../../../rules/sojourner/moves/statuses';
import { distance, fallen, movementCost, rangeEdge } from '../../../rules/sojourner/moves/use/measures';
import { LIMITS } from '../../../rules/sojourner/sheet';
import { useForm } from '../../../ui/controls/form';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint, Section } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { SheetTray } from '../../common/frame/trays';
import { useSheet } from '../bound';

export function MeasuresTray(): ReactNode {
  const { sheet } = useSheet();
  const [{ across, up, spaces, difficult, rounds }, , bind] = useForm({
    across: 5,
    up: 0,
    spaces: 4,
    difficult: 0,
    rounds: 1,
  });
  const away = distance(across, up);
  const cost = movementCost(spaces, difficult);
  return (
    <SheetTray title="Distances" size="tall">
      <Section title={`${plural(away, 'Space')} away`}>
        <Stepper label="Across" min={0} max={LIMITS.spaces.max} leap={5} {...bind('across')} />
        <Stepper label="Up or down" min={0} max={LIMITS.spaces.max} {...bind('up')} />
        {carried(sheet)
          .filter(isMissile)
          .map(({ id, name, increment, maxRange }) => (
            <Row
              key={id}
              title={name}
              detail={
                away > maxRange ? 'Out of range' : `${signed(rangeEdge(away, increment))} Edge for range`
              }
            />
          ))}
      </Section>
      <Section title={`A move of ${cost}`} aside={`your Speed is ${speedOf(sheet).speed}`}>
        <Stepper label="Spaces crossed" {...LIMITS.figure} {...bind('spaces')} />
        <Stepper label="Of those: difficult, climbed or swum" min={0} max={spaces} {...bind('difficult')} />
        <Hint>A jump of up to 2 across and 1 up needs no roll, and uses movement as walking does.</Hint>
      </Section>
      <Section title="A very long fall" aside={`${fallen(rounds)} Spaces`}>
        <Stepper label="Rounds of falling" min={1} max={LIMITS.figure.max} {...bind('rounds')} />
        <Hint>A shorter fall is over at once. Absorb Impact works out the Damage.</Hint>
      </Section>
    </SheetTray>
  );
}
