import { Sunrise, X } from 'lucide';
import type { ReactNode } from 'react';
import type { Command } from '../../../rules/sojourner/game';
import { checkFor } from '../../../rules/sojourner/moves/abilities/checks';
import { EFFECTS, IMPOSED, shownEffects } from '../../../rules/sojourner/moves/effects';
import { has, STATUS_TEXT, statusesOf } from '../../../rules/sojourner/moves/statuses';
import { HELD_STATUSES, type Status } from '../../../rules/sojourner/tables';
import { Button, IconButton, Toggle } from '../../../ui/controls/Button';
import { Check } from '../../../ui/controls/Checks';
import { useForm } from '../../../ui/controls/form';
import { Card, Hint, Pairs, Section, Wrap } from '../../../ui/layout/Layout';
import { Row } from '../../../ui/layout/Row';
import { Clocks } from '../../common/dossier/Clocks';
import { Move } from '../../common/frame/Shortcuts';
import { useTrays } from '../../common/frame/use-trays';
import { SheetCounter, useSheet } from '../bound';
import { CommandField, RollTray } from '../bound-trays';
import { ReadiedTray } from '../use/attacks';
import { UseTray } from '../use/UseTray';

export function EffectRows(): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { replace } = useTrays();
  const effects = shownEffects(sheet);
  if (effects.length === 0) return <Hint>Nothing is in effect.</Hint>;
  return effects.map(({ name, about, note }, index) => (
    <Row
      key={index}
      title={name === 'Ready' ? [`Ready: ${about}`, note].filter(Boolean).join(', ') : name}
      detail={`${EFFECTS[name].text} Lasts ${EFFECTS[name].lasts}.${name === 'Ready' ? ' Tap to use it.' : ''}`}
      onClick={name === 'Ready' ? () => replace(<ReadiedTray name={about} />) : undefined}
      actions={
        <IconButton
          label={`End ${name}`}
          icon={X}
          onClick={() => dispatch({ type: 'setEffect', effect: name, on: false })}
        />
      }
    />
  ));
}

function StatusCard({ status }: { status: Status }): ReactNode {
  const { sheet, dispatch } = useSheet();
  const { open } = useTrays();
  const check = checkFor(sheet, status);
  const chip = (label: string, onClick: () => unknown): ReactNode => (
    <Button look="chip" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <Card>
      <Hint>
        <b>{status}.</b> {STATUS_TEXT[status]}
      </Hint>
      {status === 'Hidden' && (
        <CommandField
          label="Hidden from"
          value={sheet.hiddenFrom}
          command={(hiddenFrom): Command => ({ type: 'set', change: { hiddenFrom } })}
        />
      )}
      <Wrap>
        {check &&
          (!sheet.fight || status === 'Sleeping') &&
          chip(`Check: ${check}`, () => open(<UseTray ability={check} />))}
        {status === 'Dying' && chip('Set as stable', () => dispatch({ type: 'setDown', down: 'Stable' }))}
        {status === 'Stable' && chip('Wake', () => dispatch({ type: 'wake' }))}
      </Wrap>
    </Card>
  );
}

function DayTray(): ReactNode {
  const [command, , bind] = useForm<Command<'day'>>({ type: 'day', rested: true });
  return (
    <RollTray title="A day of Downtime" command={command} action="Let it pass" size="medium" preview>
      <Wrap>
        <Check {...bind('rested')}>Took a Rest</Check>
        <Check {...bind('travelled')}>Crossed over 2 Zones</Check>
      </Wrap>
    </RollTray>
  );
}

export function StatePanel(): ReactNode {
  const { sheet, dispatch } = useSheet();
  return (
    <>
      <SheetCounter counter="Blight" gauge />
      <SheetCounter counter="Fatigue" gauge />
      <SheetCounter counter="Luck" />
      <Section title="Statuses" aside="others follow from the numbers">
        <Wrap>
          {HELD_STATUSES.map((status) => (
            <Toggle
              key={status}
              on={has(sheet, status)}
              onChange={(on) => dispatch({ type: 'setStatus', status, on })}
            >
              {status}
            </Toggle>
          ))}
          <Toggle on={sheet.dead} onChange={(dead) => dispatch({ type: 'setDead', dead })}>
            Dead
          </Toggle>
        </Wrap>
        {statusesOf(sheet).map((status) => (
          <StatusCard key={status} status={status} />
        ))}
      </Section>
      <Section title="In effect">
        <EffectRows />
        <Wrap>
          {IMPOSED.map((effect) => (
            <Button
              key={effect}
              look="chip"
              onClick={() => dispatch({ type: 'setEffect', effect, on: true })}
            >
              Add: {effect}
            </Button>
          ))}
        </Wrap>
      </Section>
      <Pairs>
        <Move name="A day of Downtime" icon={Sunrise}>
          <DayTray />
        </Move>
      </Pairs>
      <Clocks clocks={sheet.clocks} />
    </>
  );
}
