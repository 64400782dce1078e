import { useState, type ReactNode } from 'react';
import { noDice } from '../../../rules/core/dice/dice';
import type { Command } from '../../../rules/psiops/game';
import { PLACE_NAMES, ZONES, type Item, type Zone } from '../../../rules/psiops/moves/gear/item';
import { carriedItems, isGrenade, itemsIn } from '../../../rules/psiops/moves/gear/slots';
import { Button } from '../../../ui/controls/Button';
import { Section, Wrap } from '../../../ui/layout/Layout';
import { useFinish, useSheet } from '../bound';

/** Where an item can go. A zone that is full refuses it, and then offers the swaps that would work; for a weapon and full hands they show at once. */
export function MoveItem({ item }: { item: Item }): ReactNode {
  const { sheet, game } = useSheet();
  const finish = useFinish();
  const [fullZone, setFullZone] = useState<Zone | null>(null);
  const { id } = item;

  const allowed = (command: Command): boolean => game.play(sheet, command, noDice).kind === 'played';
  const move = (to: Zone | number): Command => ({ type: 'moveItem', id, to });
  const swap = (other: Item): Command => ({ type: 'swapItems', id, otherId: other.id });
  const bundles = carriedItems(sheet).filter(
    (other) => other.bundle && (other.kind !== 'Grenades' || isGrenade(item)) && allowed(move(other.id)),
  );
  const swapZone = fullZone ?? (item.weapon && !allowed(move('hands')) ? 'hands' : null);
  const swaps = swapZone ? itemsIn(sheet, swapZone).filter((other) => allowed(swap(other))) : [];

  return (
    <Section title="Move to">
      <Wrap>
        {ZONES.filter((zone) => zone !== item.place).map((zone) => (
          <Button
            key={zone}
            look="chip"
            tone="accent"
            onClick={() => finish(move(zone)) || setFullZone(zone)}
          >
            {PLACE_NAMES[zone]}
          </Button>
        ))}
        {bundles.map((bundle) => (
          <Button key={bundle.id} look="chip" onClick={() => finish(move(bundle.id))}>
            Into {bundle.name}
          </Button>
        ))}
        {swaps.map((other) => (
          <Button key={other.id} look="chip" tone="warn" onClick={() => finish(swap(other))}>
            Swap with {other.name}
          </Button>
        ))}
      </Wrap>
    </Section>
  );
}
