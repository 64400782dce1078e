const DOUBLE_TAP_MS = 280;
const DOUBLE_TAP_PX = 16;

/**
 * A tap often puts something new under the finger, which the second half of a double tap would then press.
 * This swallows that half. Tapping one control quickly, as with a counter, still counts every time.
 */
export function guardAgainstDoubleTaps(): void {
  let last: { control: Element | null; x: number; y: number; at: number } | undefined;

  function onClick(event: PointerEvent): void {
    const { target, clientX: x, clientY: y, timeStamp: at } = event;
    if (event.detail === 0 || !(target instanceof Element)) return;
    const control = target.closest('button, a, label, summary') ?? target;
    // Not every phone counts taps in `detail`.
    const soonAndNear =
      last && at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
    const second = event.detail > 1 || (event.pointerType === 'touch' && soonAndNear);

    if (second && last && control !== last.control) {
      event.preventDefault();
      event.stopPropagation();
      last = undefined;
    } else {
      last = { control, x, y, at };
    }
  }
  addEventListener('click', onClick, { capture: true });
}
