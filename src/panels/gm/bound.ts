import { dequal } from 'dequal/lite';
import { useRef } from 'react';
import { useStore } from 'zustand';
import type { GmRules } from '../../rules/core/gm/gm-rules';
import type { Sheet } from '../../rules/core/gm/sheet';
import { gm, type Command } from '../../rules/gm/game';
import { gmRulesOf } from '../../rules/gm/games';
import type { Plan } from '../../store/open/history';
import { isStateOf } from '../../store/open/sheet-store';
import { bindGame } from '../common/bind-game';
import { bindTrays } from '../common/bind-trays';
import { useOpenCharacter } from '../common/open-character';

export const { useSheet, useFinish, Prompt } = bindGame(gm);
export const { RollTray, CommandField } = bindTrays<Command>();

/** A part of the sheet, which is drawn again only when it differs. That keeps thirty foes as quick as one. */
export function usePart<Part>(pick: (sheet: Sheet) => Part): Part {
  const last = useRef<{ sheet: Sheet; pick: unknown; part: Part }>(null);
  return useStore(useOpenCharacter().store, (state) => {
    if (!isStateOf(gm, state)) throw new Error('No GM’s screen is open.');
    const [{ sheet }, before] = [state, last.current];
    if (before?.sheet === sheet && before.pick === pick) return before.part;
    const part = pick(sheet);
    last.current = { sheet, pick, part: before && dequal(part, before.part) ? before.part : part };
    return last.current.part;
  });
}

export const useGmRules = (): GmRules => gmRulesOf({ game: usePart(({ game }) => game) });

/** Dispatches, with no drawing again on every change. */
export function useSend(): (command: Command) => Plan {
  return useOpenCharacter().store.getState().dispatch;
}
