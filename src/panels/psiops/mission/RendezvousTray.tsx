import type { ReactNode } from 'react';
import type { Command } from '../../../rules/psiops/game';
import { RENDEZVOUS_CHOICES } from '../../../rules/psiops/moves/condition/recovery';
import { restockable } from '../../../rules/psiops/moves/gear/supplies';
import { maxHp, STARTING_MOMENTUM } from '../../../rules/psiops/sheet';
import { useForm } from '../../../ui/controls/form';
import { optionsOf, Segmented } from '../../../ui/controls/Segmented';
import { Select } from '../../../ui/controls/Select';
import { Banner, Hint } from '../../../ui/layout/Layout';
import { useSheet } from '../bound';
import { RollTray } from '../bound-trays';

const CHOICES = {
  heal: { name: 'Heal', hint: 'Regain 1D6 HP. Panic and transcendence end.' },
  rest: { name: 'Rest', hint: 'Shed 1D6 stress and 1 fatigue. Talents unlock; panic and transcendence end.' },
  intel: { name: 'Intel', hint: 'The GM gives you one useful fact.' },
  resupply: { name: 'Resupply', hint: 'Refill one gun, or one item with limited uses.' },
} as const;
const OPTIONS = optionsOf(RENDEZVOUS_CHOICES, (choice) => CHOICES[choice].name);

export function RendezvousTray(): ReactNode {
  const { sheet } = useSheet();
  const short = restockable(sheet).map(({ id, name }) => ({ value: id, label: name }));
  const [command, set] = useForm<Command<'rendezvous'>>({
    type: 'rendezvous',
    choice: sheet.hp < maxHp(sheet) && !sheet.deprived ? 'heal' : 'rest',
    item: short[0]?.value,
  });
  const { choice, item } = command;
  const losesMomentum = (choice === 'heal' || choice === 'rest') && sheet.momentum > STARTING_MOMENTUM;
  return (
    <RollTray
      title="Rendezvous"
      subtitle="once a mission"
      command={command}
      size="tall"
      action={CHOICES[choice].name}
      preview
    >
      <Segmented
        label="Choice"
        options={OPTIONS}
        value={choice}
        onChange={(value) => set({ choice: value })}
      />
      <Hint>{CHOICES[choice].hint}</Hint>
      {choice === 'resupply' && item !== undefined && (
        <Select label="Item" options={short} value={item} onChange={(value) => set({ item: value })} />
      )}
      {losesMomentum && (
        <Banner>
          Your momentum falls from {sheet.momentum} to {STARTING_MOMENTUM}. Spend it first if you can.
        </Banner>
      )}
    </RollTray>
  );
}
