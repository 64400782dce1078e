// Runs in the page. It is handed over as source, so it can use nothing from outside itself.

/** Gives `window.inspect`, which lists what is wrong with the top tray, or else the page: at 320 px, and at 200% text. */
export function installInspector() {
  const label = (element) => element.getAttribute('aria-label') ?? element.textContent.slice(0, 40);
  const shown = (element) =>
    element.getBoundingClientRect().width > 0 && !element.closest('.visually-hidden');

  function layoutFaults(scope) {
    const all = [scope, ...scope.querySelectorAll('*')].filter(
      (element) => element instanceof HTMLElement && shown(element),
    );
    return all.flatMap((element) => {
      const { width, height, left, right, bottom } = element.getBoundingClientRect();
      const { overflowX, overflowY, display } = getComputedStyle(element);
      const control = element.matches('button, a, input, select, summary');
      const typed = element.matches('input, textarea, select');
      const scroller = element.parentElement.closest(
        '.scrolling-column, main[tabindex], article[tabindex], div[tabindex]',
      );
      const faults = {
        small: control && display !== 'inline' && Math.min(width, height) < 43.9,
        'off screen': left < -1 || right > innerWidth + 1 || (!scroller && bottom > innerHeight + 1),
        'cut off':
          !typed && (overflowX !== 'visible' || control) && element.scrollWidth > element.clientWidth + 2,
        squeezed: overflowY === 'auto' && !typed && element.scrollHeight > height + 1 && height < 80,
      };
      return Object.keys(faults).flatMap((fault) => (faults[fault] ? `${fault}: ${label(element)}` : []));
    });
  }

  const colourings = new Set();
  const colouring = (element) =>
    [
      element.parentElement.className,
      element.className,
      element.tagName,
      element.closest('[data-tone]')?.dataset.tone,
      element.ariaPressed,
      element.ariaDisabled,
      element.closest('dialog') !== null,
    ].join();

  /** Axe is slow, so it runs wherever something is nested or coloured in a new way. Contrast is all that differs between the themes. */
  async function axeFaults(scope) {
    const found = [];
    const known = colourings.size;
    for (const element of scope.querySelectorAll(':not(svg, svg *)')) colourings.add(colouring(element));
    if (colourings.size === known) return [];
    for (const [theme, options] of [
      ['dark', {}],
      ['light', { runOnly: ['color-contrast', 'link-in-text-block'] }],
    ]) {
      document.documentElement.dataset.theme = theme;
      const { violations } = await window.axe.run(scope === document.body ? document : scope, {
        ...options,
        resultTypes: ['violations'],
      });
      found.push(...violations.map(({ id, nodes }) => `${id} (${theme}): ${nodes[0].html.slice(0, 120)}`));
    }
    return found;
  }

  let enlarged = false;
  window.inspect = async () => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const passes = [
      async () => [...layoutFaults(scope), ...(await axeFaults(scope))],
      async () => layoutFaults(scope).map((fault) => `at 200%, ${fault}`),
    ];
    // Each view starts at the size that the last one ended at, which halves the resizing.
    const first = await passes[Number(enlarged)]();
    enlarged = !enlarged;
    document.documentElement.style.fontSize = enlarged ? '200%' : '';
    await window.resize(...(enlarged ? [390, 844] : [320, 568]));
    return [...first, ...(await passes[Number(enlarged)]())];
  };
}
