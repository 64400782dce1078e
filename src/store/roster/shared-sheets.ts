import * as v from 'valibot';
import type { Command, Game } from '../../rules/core/engine/game';
import { upgrade } from '../../storage/migrate';
import { playedAt } from '../../storage/played-at';
import { payloadIn, unpackLink } from '../../transfer/link';
import { ImportRefusal } from '../../transfer/refusal';
import type { Characters } from '../characters';

// Other characters' sheets, for a game in which a team has something in common.

export interface SharedSheet<S> {
  id: string;
  at: number;
  sheet: S;
}

type Stored = { game: string; version: number; sheet: unknown };

function readable<S, C extends Command>(game: Game<S, C>, stored: Stored): S[] {
  const result = stored.game === game.id && upgrade(game, stored);
  return result && 'sheet' in result && v.is(game.schema, result.sheet) ? [result.sheet] : [];
}

/** Those of teammates who shared a whole sheet, and of the roster's characters, latest first. */
export async function sharedSheets<S, C extends Command>(
  characters: Characters,
  game: Game<S, C>,
): Promise<SharedSheet<S>[]> {
  const [teammates, roster] = await Promise.all([characters.teammates.list(), characters.roster.list()]);
  if (!teammates.reached) throw new Error('Storage cannot be read.');
  const all = [
    ...teammates.found.flatMap(({ whole, ...card }) => (whole ? { ...card, ...whole } : [])),
    ...roster.found.flatMap(({ record, binned }) =>
      record && !binned ? { ...record, at: playedAt(record) } : [],
    ),
  ];
  return all
    .flatMap((each) => readable(game, each).map((sheet) => ({ id: each.id, at: each.at, sheet })))
    .toSorted((a, b) => b.at - a.at);
}

/** Gives the reason, if the text has no such sheet. */
export async function sheetInLink<S, C extends Command>(
  game: Game<S, C>,
  text: string,
): Promise<{ sheet: S } | string> {
  try {
    const payload = await payloadIn(text);
    if (!payload) return 'That is not a Dogtag link.';
    const [character] = (await unpackLink(payload)).characters;
    if (!character) return 'That link has only a teammate card. Ask for the whole sheet.';
    const [sheet] = readable(game, character);
    return sheet ? { sheet } : 'That character is of another game, or cannot be read by this version.';
  } catch (error) {
    if (error instanceof ImportRefusal) return error.message;
    throw error;
  }
}
