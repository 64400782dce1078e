/** Less than any keyboard, and more than a toolbar that is sliding away. */
const LEAST_KEYBOARD_PX = 80;

/**
 * Safari's keyboard covers the page without shrinking it, and pans the page to the field. This tells the style sheets
 * which part is left in view. A view that is smaller because the player has zoomed in is left alone.
 */
function fitToView({ height, offsetTop, scale }: VisualViewport): void {
  const root = document.documentElement;
  const hidden = root.clientHeight - height;
  const covered = scale < 1.01 && hidden > LEAST_KEYBOARD_PX;
  root.toggleAttribute('data-keyboard', covered);
  for (const [name, pixels] of Object.entries({
    top: offsetTop,
    height,
    bottom: Math.max(0, hidden - offsetTop),
  }))
    root.style.setProperty(`--view-${name}`, covered ? `${pixels}px` : null);
}

export function keepFieldAboveKeyboard(): void {
  const view = visualViewport;
  view?.addEventListener('scroll', () => fitToView(view));
  view?.addEventListener('resize', () => {
    fitToView(view);
    // The keyboard comes up after the field has been scrolled to, and can leave it hidden.
    const field = document.activeElement;
    if (field?.matches('input, textarea')) field.scrollIntoView({ block: 'nearest' });
  });
}
