import { changesBetween } from '../../rules/core/engine/readings';
import { briefAccount, withChanges } from '../../rules/core/text/brief';
import { upgrade } from '../../storage/migrate';
import type { LogEntry } from '../../storage/records';
import type { Effect, Reconciled } from '../../table/input';
import { nextRedo, type Plan } from '../open/history';
import type { OpenCharacter } from '../open/open-character';
import type { ChangeTable, TableChange } from './table-change';

/** Far more changes than any table asks for at once. What is left waits for the next pass, so a fault cannot hang the page. */
const MOST_CHANGES = 200;

/** The new time is the step's title, so its change would only say that again. */
function shiftAccount({ title, events }: Pick<LogEntry, 'title' | 'events'>): string {
  const notes = events.flatMap((event) => (event.type === 'note' ? event.text : []));
  const changes = events.filter((event) => event.type === 'change' && event.to !== title);
  return withChanges([`${title}.`, ...notes].join(' '), changes);
}

function noticesOf(effects: readonly Effect[], done: Plan): string[] {
  if (done.kind !== 'change') return [];
  const { entry, step } = done.change;
  const said = effects.flatMap((effect) => (effect.kind === 'notice' ? effect.text : []));
  if (!step) return said;
  // A round that only moves the count on needs no notice.
  if (effects.some((effect) => effect.kind === 'play' && effect.command.type === 'round'))
    return entry.events.length > 1 ? [...said, briefAccount(entry)] : said;
  if (effects.some((effect) => effect.kind === 'play' && effect.command.type === 'shift'))
    return [...said, shiftAccount(entry)];
  return [...said, `${entry.title}.`];
}

/** Undo reports its step's own changes, but squadmates' changes to a shared squad outlast it. This says what really changed. */
function correctedUndo({ game, store }: OpenCharacter): string | null {
  const { timeline, sheet, notice } = store.getState();
  const step = nextRedo(timeline);
  const title = `Undid: ${step?.title}`;
  const before = step && notice?.text.startsWith(title) && upgrade(game, step);
  if (!before || 'problem' in before) return null;
  return withChanges(
    title,
    changesBetween(game.readings(sheet), game.readings(before.sheet), new Map()),
    true,
  );
}

/** Stores what `reconcile` asks for, one change at a time, until it asks for nothing more, and tells the player. */
export function catchUp(
  character: OpenCharacter,
  changeTable: ChangeTable,
  reconcile: (change: TableChange) => Reconciled,
): void {
  const notices: string[] = [];
  let hasMerged = false;
  for (let count = 0; count < MOST_CHANGES; count++) {
    let effects: Effect[] = [];
    const done = changeTable((change) => {
      const reconciled = reconcile(change);
      effects = reconciled.effects;
      return change.apply(reconciled);
    }, true);
    if (done.kind !== 'change') break;
    notices.push(...noticesOf(effects, done));
    hasMerged ||= effects.some((effect) => effect.kind === 'merge' && !effect.title);
  }
  const undo = hasMerged && correctedUndo(character);
  const text = [...(undo ? [`${undo}.`] : []), ...new Set(notices.slice(-3))].join(' ');
  if (text) character.store.setState({ notice: { text, quiet: true } });
}
