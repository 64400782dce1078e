import { Ruler, Shapes } from 'lucide';
import type { ReactNode } from 'react';
import { ABILITY_GROUPS } from '../../../rules/sojourner/moves/abilities/catalogue';
import type { Fight } from '../../../rules/sojourner/sheet';
import { SLOTS } from '../../../rules/sojourner/tables';
import { Button, Toggle } from '../../../ui/controls/Button';
import { Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { Entries } from '../../common/entries/Entries';
import { Move } from '../../common/frame/Shortcuts';
import { useTrays } from '../../common/frame/use-trays';
import { useSheet } from '../bound';
import { ABILITIES } from '../entries';
import { UseTray } from '../use/UseTray';
import { AreasTray } from './AreasTray';
import { MeasuresTray } from './MeasuresTray';

function ThisTurn({ fight }: { fight: Fight }): ReactNode {
  const { dispatch } = useSheet();
  return (
    <Section title="This turn" aside="tap to spend one by hand">
      <Wrap>
        {SLOTS.map((slot) => (
          <Toggle
            key={slot}
            on={fight.slots.includes(slot)}
            onChange={(left) => dispatch({ type: 'setSlot', slot, left })}
          >
            Your {slot}
          </Toggle>
        ))}
      </Wrap>
    </Section>
  );
}

export function AbilitiesPanel(): ReactNode {
  const { fight } = useSheet().sheet;
  const { open } = useTrays();
  return (
    <>
      {fight?.phase === 'own' && <ThisTurn fight={fight} />}
      <Entries kind={ABILITIES} />
      {Object.entries(ABILITY_GROUPS).map(([title, abilities]) => (
        <Section key={title} title={title}>
          <Wrap>
            {abilities.map(({ name, family }) => (
              <Button
                key={name}
                look="chip"
                aria-label={`Use ${name}`}
                onClick={() => open(<UseTray ability={name} />)}
              >
                {family && family !== name ? `${family}: ${name}` : name}
              </Button>
            ))}
          </Wrap>
        </Section>
      ))}
      <Section title="Measures">
        <Pairs>
          <Move name="Distances" icon={Ruler}>
            <MeasuresTray />
          </Move>
          <Move name="Areas" icon={Shapes}>
            <AreasTray />
          </Move>
        </Pairs>
      </Section>
    </>
  );
}
