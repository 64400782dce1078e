import { useMemo } from 'react';
import type { Game } from '../../../rules/core/engine/game';
import type { Comparison } from '../../../rules/core/text/comparison';
import type { Printout } from '../../../rules/core/text/printout';
import { sheetIn } from '../../../store/table/handouts/for-gm';
import type { TableSession } from '../../../store/table/session';
import type { ParcelOf } from '../../../table/protocol/parcels';
import type { Teammate } from '../../../table/view';
import { useHasRelay, useTable } from '../../common/table/session';
import { usePart } from '../bound';
import { layoutsOf, type Layouts } from '../games';
import { useGameCode } from '../use-game-code';

/** A player's sheet as the GM may read it, or the sentence that says why not. */
export type ShownSheet = { teammate: Teammate } & (
  { printout: Printout; comparison: Comparison } | { lacking: string }
);

interface LoadedGame {
  game: Game;
  layouts: Layouts;
}

async function withLayouts(game: Game): Promise<LoadedGame | null> {
  const layouts = await layoutsOf(game.id);
  return layouts ? { game, layouts } : null;
}

function shown(
  { game, layouts }: LoadedGame,
  teammate: Teammate,
  parcel: ParcelOf<'sheet' | 'no room'> | undefined,
  hasRelay: boolean,
): ShownSheet {
  const { name } = teammate.card;
  const lacking = (text: string): ShownSheet => ({ teammate, lacking: text });
  if (!hasRelay || teammate.isByLink)
    return lacking(`A code is too small for the sheet of ${name}. Ask to see their phone.`);
  if (!parcel)
    return lacking(`${name} is not showing you their sheet. They can turn that on in their table’s tray.`);
  if (parcel.kind === 'no room')
    return lacking(`The sheet of ${name} is too large for the connection just now.`);
  const sheet = sheetIn(game, parcel);
  if (!sheet) return lacking(`The sheet of ${name} cannot be read. It may be from a newer Dogtag.`);
  return { teammate, printout: layouts[0].printout(sheet), comparison: layouts[1].comparison(sheet) };
}

/** The sheets of the players of this game, and the names of what is left out of them. Null until the game's code has loaded. */
export function useSheets(session: TableSession): { sheets: ShownSheet[]; leftOut: string[] } | null {
  const id = usePart(({ game }) => game);
  const [parcels, teammates] = [useTable(session, 'sheets'), useTable(session, 'teammates')];
  const hasRelay = useHasRelay(session);
  const loaded = useGameCode(id, withLayouts);
  return useMemo(
    () =>
      loaded && {
        sheets: teammates.flatMap((each) =>
          each.game === id ? shown(loaded, each, parcels[each.id], hasRelay) : [],
        ),
        leftOut: ['notes', ...loaded.game.privacy.names],
      },
    [loaded, teammates, id, parcels, hasRelay],
  );
}
