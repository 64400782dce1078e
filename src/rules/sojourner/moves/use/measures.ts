/** Also the count across a square grid, where every second diagonal is 2 Spaces. */
export function distance(across: number, up: number): number {
  return Math.max(across, up) + Math.floor(Math.min(across, up) / 2);
}

/** −1 for each range increment after the first. */
export function rangeEdge(spaces: number, increment: number): number {
  return Math.min(0, 1 - Math.ceil(spaces / increment));
}

/** `difficult` of the `spaces` are difficult terrain, climbed or swum. */
export function movementCost(spaces: number, difficult: number): number {
  return spaces + Math.min(spaces, difficult);
}

/** Spaces fallen in all, by the end of a round of a long fall. */
export function fallen(rounds: number): number {
  return rounds < 2 ? 80 * rounds : 240 + 180 * (rounds - 2);
}
