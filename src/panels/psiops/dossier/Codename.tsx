import type { ReactNode } from 'react';
import { CommandField } from '../../common/CommandField';
import { useOperative } from '../use-operative';

export function Codename(): ReactNode {
  const { sheet, game } = useOperative();
  return <CommandField label="Codename" value={sheet.name} command={game.rename} />;
}
