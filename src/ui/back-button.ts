// The phone's Back closes the top tray. While one is open, an extra history entry lies over the page's
// own, which is marked. The extra entry is not removed when a tray closes some other way, because
// `history.back()` is asynchronous and would race the player's next tap. Back steps over it instead.

const closers: (() => void)[] = [];

function addEntry(): void {
  if (history.state === 'tray') return;
  history.replaceState('under tray', '');
  history.pushState('tray', '');
}

addEventListener('popstate', () => {
  if (history.state !== 'under tray') return;
  history.replaceState(null, '');
  const close = closers.at(-1);
  if (!close) return history.back();
  if (closers.length > 1) addEntry();
  close();
});

/** Returns the function that stops listening. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}
