import { Bomb, Crosshair, RefreshCw, Sword, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import type { WeaponKind } from '../../../rules/year-zero/weapons';
import { Button } from '../../../ui/controls/Button';

const ICONS: Partial<Record<WeaponKind, IconNode>> = { melee: Sword, thrown: Bomb };

export const weaponIcon = ({ kind }: { kind: WeaponKind }): IconNode => ICONS[kind] ?? Crosshair;

export function ReloadButton({ name, onClick }: { name: string; onClick: () => void }): ReactNode {
  return (
    <Button look="quick" icon={RefreshCw} aria-label={`Reload ${name}`} onClick={onClick}>
      Reload
    </Button>
  );
}
