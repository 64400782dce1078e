// Runs in the page. It is handed over as source, so it can use nothing from outside itself.

/** Gives `window.inspect`, which lists what is wrong with the top tray, or else with the page. */
export function installInspector({ withAxe }) {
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
      const scroller = element.closest('.scrolling-column, article');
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

  /** Only contrast differs between the themes. */
  async function axeFaults(scope) {
    const found = [];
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

  window.inspect = async () => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    return [...layoutFaults(scope), ...(withAxe ? await axeFaults(scope) : [])];
  };
}
