import { Flag } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/controls/Button';
import { useTrays } from '../frame/use-trays';

/** `children` is the game's tray for it. */
export function EndSession({ children }: { children: ReactNode }): ReactNode {
  const { open } = useTrays();
  return (
    <Button look="chip" icon={Flag} onClick={() => open(children)}>
      End the session
    </Button>
  );
}
