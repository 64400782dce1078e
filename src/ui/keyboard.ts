/** A phone's keyboard shrinks the viewport after a field has been scrolled to, and can leave it hidden. */
export function keepFieldAboveKeyboard(): void {
  visualViewport?.addEventListener('resize', () => {
    const field = document.activeElement;
    if (field?.matches('input, textarea')) field.scrollIntoView({ block: 'nearest' });
  });
}
