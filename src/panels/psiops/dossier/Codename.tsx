import type { ReactNode } from 'react';
import { useSheet } from '../bound';
import { CommandField } from '../bound-trays';

export function Codename(): ReactNode {
  const { sheet, game } = useSheet();
  return <CommandField label="Codename" value={sheet.name} command={game.rename} />;
}
