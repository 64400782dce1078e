import { BookOpen, Dices, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { Row } from '../../ui/Row';
import { DiceRollerTray } from './DiceRollerTray';
import { ReferenceTray } from './later';
import { ROUTES } from './routes';
import { useGameParts } from './session';
import { SheetTray, useTrays } from './trays';

export function MenuTray(): ReactNode {
  const { Menu } = useGameParts();
  const { replace } = useTrays();
  return (
    <SheetTray title="Menu">
      <Row icon={BookOpen} title="Rules reference" onClick={() => replace(<ReferenceTray />)} />
      <Row icon={Dices} title="Dice roller" onClick={() => replace(<DiceRollerTray />)} />
      <Menu />
      <Row icon={Settings} title="Settings" onClick={() => navigate(ROUTES.settings)} />
    </SheetTray>
  );
}
