import { isMissionFile } from '../../panels/common/missions/mission-file';
import { copyPath, joinPath, receivePath, ROUTES } from '../../panels/common/routes';
import { openSafeCopy } from '../../panels/common/safe-copy';
import { MISSION_BOOK } from '../../rules/core/gm/mission';
import { listed, plural } from '../../rules/core/sheet/numbers';
import type { Imported, Resolution } from '../../store/backups/apply-import';
import { PART_NAMES } from '../../store/backups/export';
import type { ImportPlan } from '../../store/backups/plan-import';
import { BookFull } from '../../store/books/books';
import type { Characters } from '../../store/characters';
import { problemOf, type Book } from '../../store/types';
import { CharacterToCopy, DoubtfulFile, ImportRefusal, NoBackup } from '../../transfer/refusal';
import { goTo } from '../../ui/browser/history';
import { isIosApp } from '../../ui/browser/platform';
import type { Message } from '../../ui/display/Message';
import { importerScreens } from '../importer/later';
import type { BookPageShown, Preview } from '../importer/preview';
import { importAnswered, showMessage, usePageMessage } from '../page-message';
import { bookClashes } from './book-clashes';
import { textOf } from '../../transfer/interpret';
import { hasAnyLink, hasLink } from '../../transfer/unfold';
import { namesFormat } from '../../transfer/read';

/** Loaded on demand, since it brings in a hash function and only the app installed on an iPhone needs it. */
const carried = (): Promise<typeof import('./carry/already-carried')> => import('./carry/already-carried');

/** An import is one transaction, so one that fails has changed nothing. */
export function importFailure(error: unknown): Message {
  if (error instanceof ImportRefusal || error instanceof BookFull)
    return { text: `${error.message} Nothing was changed.`, tone: 'warn' };
  const cause =
    problemOf(error) === 'full' ? 'This device is out of space' : 'That could not be read or stored';
  return { text: `${cause}, so nothing was imported.`, tone: 'warn' };
}

function toRoster(): void {
  // A link's data has no business staying in the history.
  const passing = [receivePath(''), ROUTES.shared].some((path) => location.hash.startsWith(`#${path}`));
  goTo(ROUTES.roster, { replace: passing });
}

function account(imported: readonly Imported[], { teammates, books }: ImportPlan): string {
  const named = (...outcomes: Imported['outcome'][]): string | null => {
    const some = imported.filter(({ outcome }) => outcomes.includes(outcome));
    if (some.length === 0) return null;
    return (some.length === 1 && some[0]?.name) || plural(some.length, 'character');
  };
  const [taken, identical, kept] = [named('added', 'replaced'), named('identical'), named('kept mine')];
  const gameBooks = books.filter(({ game }) => game !== MISSION_BOOK).length;
  const sentences = [
    taken && `Imported ${taken}.`,
    ...imported.map(
      ({ name, without }) =>
        without.length > 0 &&
        `The backup lacked the ${listed(without.map((part) => PART_NAMES[part]))} of ${name}.`,
    ),
    identical && `Skipped ${identical}: already here, and identical.`,
    kept && `Kept your own copy of ${kept}.`,
    named('replaced') && 'What was replaced is in the bin.',
    imported.length === 0 && teammates.length > 0 && 'The squad has the latest cards.',
    gameBooks > 0 && `Your ${gameBooks > 1 ? 'books have' : 'book has'} the file’s entries.`,
    gameBooks < books.length && 'Its missions are under Prepare, on a GM’s screen.',
  ];
  return sentences.filter(Boolean).join(' ');
}

export async function finishImport(
  characters: Characters,
  plan: ImportPlan,
  resolutions?: Map<string, Resolution>,
): Promise<void> {
  const before = plan.books.length > 0 ? (await characters.books()).found : [];
  const imported = await (await characters.importer()).apply(plan, resolutions);
  // The import is stored by now, and must not be reported as failed over what follows.
  const clashes = await bookClashes(characters, plan.books, before).catch(() => null);
  if (isIosApp())
    await carried().then(
      ({ noteCarried }) => noteCarried(plan),
      () => undefined,
    );
  const leftOut =
    plan.refusals.length > 0
      ? ` Left out ${plural(plan.refusals.length, 'character')} that could not be read.`
      : '';
  showMessage({
    text: account(imported, plan) + (clashes?.text ?? '') + leftOut,
    action: clashes?.action,
    tone: leftOut || imported.some(({ without }) => without.length > 0) ? 'warn' : 'good',
  });
}

/** New characters come straight in. If any differs from one on the roster, nothing does until the player has chosen. */
export async function offerImport(characters: Characters, plan: ImportPlan): Promise<void> {
  if (plan.arrivals.some(({ rival }) => rival)) usePageMessage.setState({ conflict: plan });
  else await finishImport(characters, plan);
  toRoster();
}

/** No message that an invite comes in is longer. */
const INVITE_BYTES = 5000;

async function inviteOf(file: Blob): Promise<string | null> {
  const text = file.size <= INVITE_BYTES ? await textOf(file) : '';
  return hasLink(text, 'join') && !namesFormat(text)
    ? (await import('../../table/protocol/invite')).inviteIn(text)
    : null;
}

/** The text of a message or a saved file that has another device's link to its safe copy. */
async function pairingLinkOf(file: Blob): Promise<string | null> {
  const text = file.size <= INVITE_BYTES ? await textOf(file) : '';
  return hasLink(text, 'pair') && !namesFormat(text) ? text : null;
}

/** The invite whose link is the first line above a backup, as `CarryButton` copies them. */
async function inviteAbove(file: Blob): Promise<string | undefined> {
  return /^\s*\S*#\/join\/([\w-]+)\s+\{/.exec(await textOf(file.slice(0, INVITE_BYTES)))?.[1];
}

const isEmpty = ({ arrivals, books, teammates, refusals }: ImportPlan): boolean =>
  arrivals.length + books.length + teammates.length + refusals.length === 0;

function toPaperPage(error: unknown, book?: BookPageShown): Message['action'] {
  if (!(error instanceof CharacterToCopy)) return undefined;
  return {
    label: 'Copy it in',
    run() {
      showMessage(null);
      goTo(copyPath(error.game || book?.game));
    },
  };
}

export interface ImportScreen {
  /** Shows why the import has stopped, where the player started it. */
  onRefused?: (message: Message) => void;
  onAccepted?: () => void;
  /** The book whose page this is. */
  book?: BookPageShown;
}

/** Takes a file, or pasted text, to the roster or to a preview. It never rejects. */
export async function importFile(
  characters: Characters,
  file: Blob,
  screen: ImportScreen = {},
  asItIs: boolean = false,
): Promise<void> {
  const { onRefused = showMessage, onAccepted, book } = screen;
  async function carryOn(): Promise<void> {
    const invite = await inviteAbove(file);
    if (invite) void importAnswered().then(() => goTo(joinPath(invite)));
    onAccepted?.();
  }
  const accept = (plan: ImportPlan): Promise<void> =>
    offerImport(characters, plan).then(carryOn, (error: unknown) => {
      const action = { label: 'Import only the characters', run: () => accept({ ...plan, books: [] }) };
      const hasWayOn = error instanceof BookFull && plan.arrivals.length > 0;
      onRefused({ ...importFailure(error), action: hasWayOn ? action : undefined });
    });

  async function preview(source: Blob | Book, otherwise?: unknown): Promise<void> {
    const found = await (await importerScreens.load()).previewOf(characters, source, book);
    if (!found) throw otherwise;
    showPreview(found);
  }

  function showPreview(found: Preview): void {
    onAccepted?.();
    usePageMessage.setState({ preview: found });
    if (!book) toRoster();
  }

  showMessage(null);
  try {
    const invite = await inviteOf(file);
    if (invite) {
      onAccepted?.();
      return goTo(joinPath(invite));
    }
    const link = await pairingLinkOf(file);
    if (link) {
      onAccepted?.();
      if (location.hash === `#${ROUTES.shared}`) toRoster();
      return openSafeCopy({ kind: 'bring back', link });
    }
    const importer = await characters.importer();
    const found = await importer.read(file, asItIs).catch((error: unknown) => {
      if (!(error instanceof NoBackup)) throw error;
      return preview(file, error);
    });
    if (!found) return;
    if ('payload' in found) {
      await importer.receive(found.payload);
      goTo(receivePath(found.payload));
      return onAccepted?.();
    }
    const whole = await importer.plan(found.backup);
    const plan = (await inviteAbove(file)) ? (await carried()).withoutCarried(whole) : whole;
    if (isEmpty(plan) && !isEmpty(whole)) {
      const names = whole.arrivals.map(({ incoming }) => incoming.record.summary.name);
      if (names.length > 0)
        showMessage({ text: `${listed(names, 3)} came over before, so nothing was changed.`, tone: 'good' });
      return await carryOn();
    }
    if (isMissionFile(plan)) return showPreview({ type: 'mission', plan });
    const [only, another] = plan.books;
    if (only && !another && plan.shared && found.backup.characters.length + plan.teammates.length === 0)
      return await preview(only);
    const [refusal] = plan.refusals;
    if (!refusal) return await accept(plan);
    const others = plan.arrivals.length;
    const action = {
      label: others > 1 ? `Import the other ${others}` : 'Import the other one',
      run: () => accept(plan),
    };
    onRefused({ ...importFailure(new ImportRefusal(refusal)), action: others > 0 ? action : undefined });
  } catch (error) {
    const asItStands = { label: 'Import it as it is', run: () => importFile(characters, file, screen, true) };
    const action = error instanceof DoubtfulFile ? asItStands : toPaperPage(error, book);
    onRefused({ ...importFailure(error), action });
  }
}

/** Takes what was on the clipboard, if that is one of Dogtag's links or a backup. Gives whether it was. */
export async function importCopied(characters: Characters, text: string): Promise<boolean> {
  const isOurs = hasAnyLink(text) || namesFormat(text);
  if (isOurs) await importFile(characters, new Blob([text]));
  return isOurs;
}
