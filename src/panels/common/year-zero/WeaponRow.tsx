import { Bomb, Crosshair, RefreshCw, Sword, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import type { WeaponKind } from '../../../rules/year-zero/weapons';
import { Button } from '../../../ui/controls/Button';
import { Pairs } from '../../../ui/layout/Layout';

const ICONS: Partial<Record<WeaponKind, IconNode>> = { melee: Sword, thrown: Bomb };

export const weaponIcon = ({ kind }: { kind: WeaponKind }): IconNode => ICONS[kind] ?? Crosshair;

export function ReloadButton({ name, onClick }: { name: string; onClick: () => void }): ReactNode {
  return (
    <Button look="quick" icon={RefreshCw} aria-label={`Reload ${name}`} onClick={onClick}>
      Reload
    </Button>
  );
}

interface WeaponRowsProps<W> {
  weapons: readonly W[];
  children: (weapon: W) => ReactNode;
}

/** A gun has a line, for its ammunition. What is swung or thrown goes two to a line. */
export function WeaponRows<W extends { kind: WeaponKind }>({
  weapons,
  children,
}: WeaponRowsProps<W>): ReactNode {
  return (
    <>
      {weapons.filter(({ kind }) => !ICONS[kind]).map(children)}
      <Pairs>{weapons.filter(({ kind }) => ICONS[kind]).map(children)}</Pairs>
    </>
  );
}
