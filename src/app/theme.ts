import { preferences } from '../storage/local';

export const THEMES = ['System', 'Dark', 'Light'] as const;
export type Theme = (typeof THEMES)[number];

export function chosenTheme(): Theme {
  return THEMES.find((theme) => theme === preferences.get('theme')) ?? 'System';
}

export function applyTheme(theme: Theme = chosenTheme()): void {
  document.documentElement.dataset.theme = theme.toLowerCase();
}

export function chooseTheme(theme: Theme): void {
  preferences.put('theme', theme);
  applyTheme(theme);
}
