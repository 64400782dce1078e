import { useState, type ReactNode } from 'react';
import type { Command } from '../../rules/beam-saber/game';
import { INDULGENCES } from '../../rules/beam-saber/moves/mission/downtime';
import type { LimitOptions } from '../../rules/beam-saber/moves/pilot/limits';
import { owedName } from '../../rules/beam-saber/moves/pilot/owed';
import type { Paying, Payment } from '../../rules/beam-saber/moves/pilot/payments';
import { freshQuirks, type OwedItem } from '../../rules/beam-saber/sheet';
import { SCARS, type Side } from '../../rules/beam-saber/tables/actions';
import { noDice } from '../../rules/core/dice/dice';
import { offerOfKind } from '../../rules/core/engine/offers';
import { NAME_LENGTH } from '../../rules/core/sheet/fields';
import { Checks } from '../../ui/controls/Checks';
import { Field } from '../../ui/controls/Field';
import { useForm } from '../../ui/controls/form';
import { optionsOf, Segmented } from '../../ui/controls/Segmented';
import { ChoiceTray } from '../common/rolling/ChoiceTray';
import { RollTray } from '../common/rolling/RollTray';
import { useSheet } from './bound';
import { EntanglementChoiceTray, EntanglementTray } from './mission/entanglements';
import { byId } from './options';

const PRICES = {
  pilot: {
    withdraw: 'Leave the scene, clear your stress and take a scar.',
    stop: 'Take level 3 harm and a scar, and leave the scene.',
  },
  vehicle: {
    withdraw: 'It leaves the mission, refreshes its quirks and marks a breakdown.',
    stop: 'It takes level 3 damage and a breakdown, and leaves the mission.',
  },
};

/** While the result that called for it is open, a payment amends that, and leaves its other offers standing. */
function usePaying(): { amends: string | undefined; paying: (payment: Payment) => Paying } {
  const [step] = useState(useSheet().result);
  const open: Paying | undefined = offerOfKind(step?.offers, 'owed')?.command;
  return {
    amends: open && step?.id,
    paying: (payment) => (open ? { ...open, payments: [...(open.payments ?? []), payment] } : payment),
  };
}

export function LimitTray({ side }: { side: Side }): ReactNode {
  const { sheet } = useSheet();
  const [dire] = useState(sheet[side].dire);
  const { amends, paying } = usePaying();
  const command = (choice: LimitOptions['choice']): Paying => paying({ type: 'limit', side, choice });
  const choices = dire
    ? [{ label: 'Stop', detail: PRICES[side].stop, command: command('stop') }]
    : [
        { label: 'Withdraw', detail: PRICES[side].withdraw, command: command('withdraw') },
        {
          label: 'Dire action',
          detail: `Roll on, ignoring penalties. On less than a 6: ${PRICES[side].stop.toLowerCase()}`,
          command: command('dire'),
        },
      ];
  return <ChoiceTray<Paying> title="At the limit" choices={choices} amends={amends} />;
}

function PaymentTray({
  payment,
  ...tray
}: {
  payment: Payment;
  title: string;
  action: string;
  children: ReactNode;
}): ReactNode {
  const { game, sheet } = useSheet();
  const { amends, paying } = usePaying();
  // As an amendment, a payment that does not fit would only be passed over.
  const fits = game.play(sheet, payment, noDice).kind === 'played';
  return (
    <RollTray<Paying>
      {...tray}
      command={fits ? paying(payment) : payment}
      amends={fits ? amends : undefined}
      settles
    />
  );
}

function ScarTray(): ReactNode {
  const { scars } = useSheet().sheet;
  const [command, , bind] = useForm<Command<'scar'>>({ type: 'scar', name: '' });
  return (
    <PaymentTray title="Scar" payment={command} action="Take it">
      <Segmented
        label="Scars"
        options={optionsOf<string>(SCARS.filter((scar) => !scars.includes(scar)))}
        {...bind('name')}
      />
      <Field label="Or your own" maxLength={NAME_LENGTH} {...bind('name')} />
    </PaymentTray>
  );
}

function QuirksTray({ title }: { title: string }): ReactNode {
  const [command, , bind] = useForm<{ type: 'exhaust'; quirks: number[] }>({ type: 'exhaust', quirks: [] });
  return (
    <PaymentTray title={title} payment={command} action="Exhaust">
      <Checks options={byId(freshQuirks(useSheet().sheet))} {...bind('quirks')} />
    </PaymentTray>
  );
}

const INDULGENCE_TEXT = {
  'Attract Trouble': 'Roll another entanglement.',
  Brag: 'Lose 2 trust with your patron.',
  AWOL: 'Vanish for weeks, and come back healed.',
  Impropriety: 'That connection drops to 0. If it was 0, take level 1 harm.',
};

function trayFor(item: OwedItem): ReactNode {
  switch (item.what) {
    case 'scar':
      return <ScarTray />;
    case 'quirks':
      return <QuirksTray title={owedName(item)} />;
    case 'trouble':
      return <EntanglementTray />;
    case 'entanglement':
      return <EntanglementChoiceTray name={item.name} />;
    case 'overindulgence':
      return (
        <ChoiceTray<Command>
          title="Overindulgence"
          choices={INDULGENCES.map((how) => ({
            label: how,
            detail: INDULGENCE_TEXT[how],
            command: { type: 'overindulge', how },
          }))}
        />
      );
  }
}

/** It stays on the item that it was opened for, to show how that was settled. */
export function OwedTray(): ReactNode {
  const [item] = useState(useSheet().sheet.owed[0]);
  return item && trayFor(item);
}
