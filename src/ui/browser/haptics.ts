/** A tick under the thumb, where the phone can give one and the player has not asked for less motion. */
export function tick(): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) navigator.vibrate?.(12);
}

/** Two pulses that can be felt from a pocket or a tabletop, where the phone can give them. */
export function buzz(): void {
  navigator.vibrate?.([120, 80, 120]);
}
