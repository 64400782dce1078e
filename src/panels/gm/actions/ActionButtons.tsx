import {
  Activity,
  Bomb,
  Brain,
  Dices,
  Handshake,
  HeartCrack,
  MapPin,
  Shield,
  Siren,
  Swords,
  Timer,
  type IconNode,
} from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/Button';
import { useTrays } from '../../common/frame/use-trays';
import { usePart, useGmRules } from '../bound';
import { ActionTray } from './ActionTray';

const ICONS: Record<string, IconNode> = {
  initiative: Timer,
  stress: Activity,
  damage: HeartCrack,
  panic: Siren,
  coolness: Brain,
  resist: Shield,
  reaction: Handshake,
  blast: Bomb,
  opposed: Swords,
  rendezvous: MapPin,
};

export function ActionButtons({ of }: { of: 'squadRequests' | 'tools' }): ReactNode {
  const actions = useGmRules()[of];
  const { open } = useTrays();
  const ids = usePart((sheet) =>
    Object.keys(actions).filter((id) => actions[id]?.when?.(sheet, undefined) ?? true),
  );
  return ids.map((id) => (
    <Button key={id} look="quick" icon={ICONS[id] ?? Dices} onClick={() => open(<ActionTray id={id} />)}>
      {actions[id]?.label}
    </Button>
  ));
}
