// A browser may refuse storage altogether. A preference then lasts as long as the page.

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`affray.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`affray.${name}`, value);
  } catch {
    return;
  }
}
