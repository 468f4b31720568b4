export type TokenKind = 'gm' | 'seat' | 'code';

// Storage can be forbidden, as in some private windows; the token then lasts as long as the page.
const held = new Map<TokenKind, string | null>();

export function token(kind: TokenKind): string | null {
  try {
    return localStorage.getItem(`affray.${kind}`) ?? held.get(kind) ?? null;
  } catch {
    return held.get(kind) ?? null;
  }
}

export function keepToken(kind: TokenKind, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`affray.${kind}`);
    else localStorage.setItem(`affray.${kind}`, value);
  } catch {
    held.set(kind, value);
  }
}

/** A link carries its token after `#`, which browsers never send. It is taken out of the address bar at once. */
function takeFromLink(): boolean {
  const [, kind, value] = /^#(gm|code)=([\w-]+)$/.exec(location.hash) ?? [];
  if (!kind || !value) return false;
  keepToken(kind as TokenKind, value);
  history.replaceState(history.state, '', location.pathname + location.search);
  return true;
}

takeFromLink();
// A new link opened over the same page loads nothing by itself.
addEventListener('hashchange', () => takeFromLink() && location.reload());
