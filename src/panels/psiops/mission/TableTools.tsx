import { Bomb, Dices, Handshake, Users } from 'lucide';
import { useState, type ReactNode } from 'react';
import { plural, signed } from '../../../rules/core/sheet/numbers';
import { swarmStats } from '../../../rules/psiops/moves/rolls/table-tools';
import { Button } from '../../../ui/controls/Button';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Stepper } from '../../../ui/controls/Stepper';
import { Hint, Pairs, Section } from '../../../ui/layout/Layout';
import { useTrays } from '../../common/frame/use-trays';
import { DiceRollerTray } from '../../common/rolling/DiceRollerTray';
import { SheetCounter, useSheet } from '../bound';
import { RollTray } from '../bound-trays';

const MORALE_SCORES = optionsOf([1, 2, 3, 4, 5, 6]);

function MoraleTray(): ReactNode {
  const [score, setScore] = useState(4);
  return (
    <RollTray title="Morale check" command={{ type: 'morale', score }}>
      <Segmented
        captioned
        label="Their morale, from rabble to professionals"
        options={MORALE_SCORES}
        value={score}
        onChange={setScore}
      />
    </RollTray>
  );
}

function BlastTray(): ReactNode {
  const [damage, setDamage] = useState(1);
  return (
    <RollTray title="Blast targets" command={{ type: 'blastTargets', damage }}>
      <Stepper
        label="The blast’s damage modifier"
        min={0}
        max={9}
        value={damage}
        text={signed(damage)}
        onChange={setDamage}
      />
    </RollTray>
  );
}

const REACTION = (
  <RollTray title="Reaction roll" command={{ type: 'reaction' }}>
    <Hint>How does a stranger take to the team?</Hint>
  </RollTray>
);

export function TableTools(): ReactNode {
  const { swarm } = useSheet().sheet;
  const { open } = useTrays();
  const { armor, damage, attacks } = swarmStats(swarm);
  return (
    <Section title="Table tools">
      <Pairs>
        <Button look="tile" icon={Handshake} onClick={() => open(REACTION)}>
          Reaction roll
        </Button>
        <Button look="tile" icon={Users} onClick={() => open(<MoraleTray />)}>
          Morale check
        </Button>
        <Button look="tile" icon={Bomb} onClick={() => open(<BlastTray />)}>
          Blast targets
        </Button>
        <Button look="tile" icon={Dices} onClick={() => open(<DiceRollerTray />)}>
          Dice roller
        </Button>
      </Pairs>
      <SheetCounter counter="swarm" />
      <Hint>
        {swarm > 0
          ? `Armor ${armor}, damage ${signed(damage)}, ${plural(attacks, 'attack')}. Mark an attack “At the swarm” to thin it.`
          : 'Count a crowd of weak foes here to fight them as one.'}
      </Hint>
    </Section>
  );
}
