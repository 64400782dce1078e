/** A tick under the thumb, where the phone can give one and the player has not asked for less motion. */
export function tick(): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) navigator.vibrate?.(12);
}
