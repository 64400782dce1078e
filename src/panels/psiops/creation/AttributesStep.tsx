import { useState, type ReactNode } from 'react';
import { signed } from '../../../rules/core/sheet/numbers';
import type { Command } from '../../../rules/psiops/game';
import { startingScores } from '../../../rules/psiops/moves/career/creation';
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute } from '../../../rules/psiops/tables/attributes';
import { Toggle } from '../../../ui/controls/Button';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Hint, Section, Wrap } from '../../../ui/layout/Layout';
import { TableButtons } from '../../common/creation/TableChoice';
import { useSheet } from '../bound';

const ROLL: Command = { type: 'rollAttributes' };

function Swap(): ReactNode {
  const { dispatch } = useSheet();
  const [first, setFirst] = useState<Attribute | null>(null);

  function choose(attribute: Attribute): void {
    if (first && first !== attribute) dispatch({ type: 'swapAttributes', first, second: attribute });
    setFirst(first ? null : attribute);
  }

  return (
    <Section title="Swap two" aside="once, if you like">
      <Wrap>
        {ATTRIBUTES.map((attribute) => (
          <Toggle key={attribute} on={first === attribute} onChange={() => choose(attribute)}>
            {ATTRIBUTE_NAMES[attribute]}
          </Toggle>
        ))}
      </Wrap>
    </Section>
  );
}

export function AttributesStep({ wanted }: { wanted: boolean }): ReactNode {
  const { sheet, dispatch } = useSheet();
  const options = optionsOf(startingScores(sheet), signed);
  return (
    <>
      <TableButtons what="attributes" roll={ROLL} />
      {ATTRIBUTES.map((attribute) => (
        <Segmented
          key={attribute}
          captioned
          label={ATTRIBUTE_NAMES[attribute]}
          options={options}
          value={sheet.creation?.chosen.includes(attribute) ? sheet.attributes[attribute] : undefined}
          onChange={(score) => dispatch({ type: 'pickAttribute', attribute, score })}
        />
      ))}
      {!wanted && !sheet.creation?.swapped && sheet.houseRules.startingAttributes === 'rolled' && <Swap />}
      <Hint>
        You start with {sheet.hp} HP, and {sheet.momentum} momentum to spend on pushing, assisting and
        resisting.
      </Hint>
    </>
  );
}
