let holds = 0;

/** Marks work that lives only in this page, such as a photo being chosen, until it settles. */
export async function whileBusy<Result>(work: Promise<Result>): Promise<Result> {
  holds += 1;
  try {
    return await work;
  } finally {
    holds -= 1;
  }
}

/** Whether the player is in the middle of something that a reload would take away, such as a tray's half-entered dice. */
export function isBusy(): boolean {
  return holds > 0 || document.querySelector('dialog[open], form input:not([value=""])') !== null;
}
