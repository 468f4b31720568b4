import { useSyncExternalStore } from 'react';
import { recall, remember } from './stored.ts';

export type Theme = 'light' | 'dark';

const listeners = new Set<() => void>();
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
let chosen = recall('theme');

function currentTheme(): Theme {
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return systemIsDark.matches ? 'dark' : 'light';
}

export function applyTheme(): void {
  document.documentElement.dataset.theme = currentTheme();
  for (const listener of listeners) listener();
}

systemIsDark.addEventListener('change', applyTheme);

export function setTheme(theme: Theme): void {
  chosen = theme;
  remember('theme', theme);
  applyTheme();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, currentTheme);
}
