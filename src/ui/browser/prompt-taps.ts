const SLOP_PX = 10;

/**
 * A tap's click comes only after the browser has drawn the press and played a mouse's part. This clicks a button within
 * `data-prompt-tap` as the finger lifts. That is for parts of the screen that never scroll, where a touch can mean nothing else.
 */
export function answerTapsPromptly(): void {
  let start: Touch | undefined;
  addEventListener('touchstart', ({ touches }) => (start = touches.length === 1 ? touches[0] : undefined), {
    passive: true,
  });
  addEventListener(
    'touchend',
    (event) => {
      const [end] = event.changedTouches;
      const button = event.target instanceof Element && event.target.closest('[data-prompt-tap] button');
      // A field has to be left first, which the browser's own click sees to.
      if (
        !button ||
        !start ||
        !end ||
        !event.cancelable ||
        document.activeElement?.matches('input:not([type="radio"]), textarea')
      )
        return;
      const { clientX, clientY } = end;
      if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLOP_PX) return;
      event.preventDefault();
      button.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, clientX, clientY }));
    },
    { passive: false },
  );
}
