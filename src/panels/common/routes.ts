import { navigate } from 'wouter/use-hash-location';

export const ROUTES = {
  roster: '/characters',
  settings: '/settings',
  credits: '/credits',
  sheet: '/sheet/:id',
} as const;

export function sheetPath(id: string): string {
  return `/sheet/${encodeURIComponent(id)}`;
}

export function goToSheet(id: string): void {
  navigate(sheetPath(id));
}
