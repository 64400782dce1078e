import { preferences } from '../../store/preferences';

export const THEMES = ['System', 'Dark', 'Light'] as const;
export type Theme = (typeof THEMES)[number];

export function chosenTheme(): Theme {
  return THEMES.find((theme) => theme === preferences.get('theme')) ?? 'System';
}

export function applyTheme(theme: Theme = chosenTheme()): void {
  document.documentElement.dataset.theme = theme.toLowerCase();
  // The page has a colour for the browser's bars in each scheme. A chosen theme turns its own on, and the other off.
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
    const { scheme } = meta.dataset;
    const chosen = scheme === theme.toLowerCase() ? 'all' : 'not all';
    meta.media = theme === 'System' ? `(prefers-color-scheme: ${scheme})` : chosen;
  }
}

export function chooseTheme(theme: Theme): void {
  preferences.put('theme', theme);
  applyTheme(theme);
}
