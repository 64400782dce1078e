// Moves between pages, so that every press of Back does something.
//
// Back closes the top tray. For that, an extra history entry lies over the page's own while a tray is open. If the
// tray closes some other way the entry stays, since removing it is asynchronous, and Back later steps over it.
// Over the very first entry there is nowhere to step to, so that one is removed.

interface HistoryState {
  /** The fragment of the entry beneath, or null if that is not the app's. */
  from?: string | null;
  tray?: 'under' | 'over' | 'over the first';
}

/** A step back that has not happened by now never will. */
const GIVE_UP_MS = 1000;

const closers: (() => void)[] = [];
let shown = '';
/** Set during a step back of our own, with what has to wait for it. */
let waiting: (() => void)[] | null = null;
let givingUp: ReturnType<typeof setTimeout> | undefined;

const entry = (): HistoryState => (typeof history.state === 'object' ? { ...history.state } : {});
const isExtra = (): boolean => entry().tray?.startsWith('over') ?? false;

function whenStill(work: () => void): void {
  if (waiting) waiting.push(work);
  else work();
}

function arrive(): void {
  const work = waiting ?? [];
  waiting = null;
  clearTimeout(givingUp);
  work.forEach(whenStill);
}

function stepBack(...then: (() => void)[]): void {
  waiting = then;
  givingUp = setTimeout(arrive, GIVE_UP_MS);
  history.back();
}

function addExtraEntry(): void {
  if (isExtra() || closers.length === 0) return;
  history.replaceState({ ...entry(), tray: 'under' } satisfies HistoryState, '');
  history.pushState({ from: location.hash, tray: 'over' } satisfies HistoryState, '');
  if (history.length === 2)
    history.replaceState({ ...entry(), tray: 'over the first' } satisfies HistoryState, '');
}

function dropExtraEntry(): void {
  if (closers.length === 0 && entry().tray === 'over the first') stepBack();
}

function onBack(): void {
  if (waiting) return arrive();
  if (location.hash !== shown || entry().tray !== 'under') return;
  history.replaceState({ from: entry().from } satisfies HistoryState, '');
  const close = closers.at(-1);
  if (!close) return history.back();
  if (closers.length > 1) addExtraEntry();
  close();
}

function notePage(from: string | null): void {
  if (entry().from === undefined) history.replaceState({ from } satisfies HistoryState, '');
  shown = location.hash;
}

/** Call once, at start. */
export function watchHistory(): void {
  notePage(null);
  addEventListener('popstate', onBack);
  addEventListener('hashchange', () => notePage(shown));
  dropExtraEntry();
}

/** Goes to a route. With `replace`, Back will not return to the page that is being left. */
export function goTo(path: string, { replace = false } = {}): void {
  const hash = `#${path}`;
  const show = (): void => void dispatchEvent(new HashChangeEvent('hashchange'));
  whenStill(() => {
    if (hash === location.hash) return;
    const { from = null } = entry();
    if (replace || isExtra()) history.replaceState({ from } satisfies HistoryState, '', hash);
    else history.pushState({ from: location.hash } satisfies HistoryState, '', hash);
    // Two entries for one page would make a press of Back do nothing.
    if (replace && from === hash) stepBack(show);
    else show();
  });
}

/** Returns the function that stops listening. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  whenStill(addExtraEntry);
  return () => {
    closers.splice(closers.indexOf(close), 1);
    // Another tray may be opening in its place.
    queueMicrotask(() => whenStill(dropExtraEntry));
  };
}
