import { createContext, use, type ReactNode } from 'react';
import type { Command } from '../../../rules/core/engine/game';
import { useOpenCharacter } from '../open-character';

export interface Trays {
  /** Opens a tray over whatever asked for it. */
  open(tray: ReactNode): void;
  /** Opens a tray in place of the one that asked. */
  replace(tray: ReactNode): void;
  close(): void;
  /** If a command that was sent by one tap turns out to need dice, opens a tray to roll them in, and gives true. */
  askedForDice(command: Command, inPlace?: boolean): boolean;
  /** No tray lies over the asker. */
  onTop: boolean;
  inTray: boolean;
}

export const TraysContext = createContext<Trays | null>(null);

/** Around a list that several things are picked from. It tells whether more are wanted, and the list stays open while they are. */
export const WantsMoreContext = createContext<() => boolean>(() => false);

export function useTrays(): Trays {
  const trays = use(TraysContext);
  if (!trays) throw new Error('There is no TrayHost.');
  return trays;
}

/** Dispatches a tray's last command: if that is played it closes and says what it did, and if not it stays to say why. */
export function useFinish<C extends Command = never>(): (command: C) => boolean {
  const { store } = useOpenCharacter();
  const { close, inTray, askedForDice } = useTrays();
  const wantsMore = use(WantsMoreContext);
  return (command) => {
    if (askedForDice(command, inTray)) return false;
    const played = store.getState().dispatch(command).kind === 'change';
    if (played && inTray) {
      if (!wantsMore()) close();
      store.getState().announce();
    }
    return played;
  };
}
