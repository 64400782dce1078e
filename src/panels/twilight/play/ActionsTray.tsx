import type { ReactNode } from 'react';
import { actionsLeft, hexesMoved } from '../../../rules/twilight/combat/actions';
import { plural } from '../../../rules/core/sheet/numbers';
import type { Command } from '../../../rules/twilight/game';
import { ACTIONS } from '../../../rules/twilight/tables';
import { Button } from '../../../ui/controls/Button';
import { Hint, Section, Wrap } from '../../../ui/layout/Layout';
import { SheetTray } from '../../common/frame/trays';
import { useTrays } from '../../common/frame/use-trays';
import { useFinish, useSheet } from '../bound';
import { AttackTray } from './AttackTray';
import { StruggleTray } from './close-trays';
import { ACTIONS_LEFT } from './Combat';
import { PoolTray } from './rolls';

function MoveTray({ name }: { name: 'Run' | 'Crawl' }): ReactNode {
  const finish = useFinish();
  return (
    <PoolTray title={name} rating="Mobility" command={{ type: 'hurry', name }}>
      <Hint>
        {name === 'Run' ? 'Each success is one more hex.' : 'A success is one more hex.'} Rough ground is a
        modifier.
      </Hint>
      <Wrap>
        <Button look="chip" tone="accent" onClick={() => finish({ type: 'act', speed: 'fast', name })}>
          {plural(hexesMoved(name, 0), 'hex', 'hexes')}, with no roll
        </Button>
      </Wrap>
    </PoolTray>
  );
}

/** The actions that take a roll. */
const TRAYS: Partial<Record<Command<'act'>['name'], ReactNode>> = {
  Run: <MoveTray name="Run" />,
  Crawl: <MoveTray name="Crawl" />,
  Retreat: <PoolTray title="Retreat" rating="Mobility" command={{ type: 'retreat' }} />,
  Shove: <StruggleTray name="Shove" />,
  Disarm: <StruggleTray name="Disarm" />,
  Grapple: <StruggleTray name="Grapple" />,
  'Hit a grappled foe': <AttackTray id={null} />,
  'Break free': <PoolTray title="Break free" rating="Close Combat" command={{ type: 'breakFree' }} />,
  Block: <PoolTray title="Block" rating="Close Combat" command={{ type: 'block' }} />,
};

export function ActionsTray(): ReactNode {
  const { conditions, combat } = useSheet().sheet;
  const { replace } = useTrays();
  const finish = useFinish();
  const [isHeld, isHolding] = [conditions.includes('Grappled'), conditions.includes('Grappling')];
  const inGrapple = isHeld ? 'Break free' : 'Hit a grappled foe';
  return (
    <SheetTray
      title="Take an action"
      subtitle={combat ? `${ACTIONS_LEFT[actionsLeft(combat)]} left` : undefined}
      size="tall"
    >
      {(isHeld || isHolding) && (
        <Section title="In the grapple">
          <Wrap>
            <Button look="chip" tone="accent" onClick={() => replace(TRAYS[inGrapple])}>
              {inGrapple}
            </Button>
            <Button look="chip" onClick={() => finish({ type: 'endGrapple' })}>
              End the grapple
            </Button>
          </Wrap>
        </Section>
      )}
      <Hint>
        Attacks, reloads and jams count their own actions. If one of these opens no roll and needs one, make
        it from the skills.
      </Hint>
      {(['fast', 'slow', 'free'] as const).map((speed) => (
        <Section key={speed} title={speed}>
          <Wrap>
            {ACTIONS[speed]
              .filter((name) => name !== 'Break free' && name !== 'Hit a grappled foe')
              .map((name) => (
                <Button
                  key={name}
                  look="chip"
                  onClick={() => (TRAYS[name] ? replace(TRAYS[name]) : finish({ type: 'act', speed, name }))}
                >
                  {name}
                </Button>
              ))}
          </Wrap>
        </Section>
      ))}
    </SheetTray>
  );
}
