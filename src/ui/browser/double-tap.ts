const DOUBLE_TAP_MS = 280;
const DOUBLE_TAP_PX = 16;

/**
 * The second half of a double tap would do a thing twice, or press whatever the first half put under the finger.
 * This swallows that half. A button that is meant to be tapped quickly, as a counter's is, lies within `data-repeats`.
 */
export function guardAgainstDoubleTaps(): void {
  let last: { control: Element | null; x: number; y: number; at: number } | undefined;
  /** What pressed last. WebKit's clicks do not say, or say `mouse`, and never count taps in `detail`. */
  let pressedBy: string | null = null;

  /** On a slow phone, a click can come long after its finger lifted. */
  let liftedAt: number | null = null;

  function onClick(event: MouseEvent): void {
    const { target, clientX: x, clientY: y, detail } = event;
    const at = liftedAt ?? event.timeStamp;
    const touched = pressedBy === 'touch' || pressedBy === 'pen';
    pressedBy = liftedAt = null;
    // A click from a keyboard or a screen reader follows no press, and counts none.
    if ((!touched && detail === 0) || !(target instanceof Element)) return;
    const control = target.closest('button, a, label, summary') ?? target;
    const soonAndNear =
      last && at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
    const second = detail > 1 || (touched && soonAndNear);

    const repeats =
      control === last?.control && control.matches(':not(button), [data-repeats], [data-repeats] *');

    if (second && last && !repeats) {
      event.preventDefault();
      event.stopPropagation();
      last = undefined;
    } else {
      last = { control, x, y, at };
    }
  }
  addEventListener('pointerdown', ({ pointerType }) => (pressedBy = pointerType), { capture: true });
  addEventListener('pointerup', ({ timeStamp }) => (liftedAt = timeStamp), { capture: true });
  // The press became a scroll, and no click will come of it.
  addEventListener('pointercancel', () => (pressedBy = null), { capture: true });
  addEventListener('click', onClick, { capture: true });
}
