type Fields = Record<string, unknown>;

/** `next`, with every part that equals its counterpart in `previous` replaced by that very object. */
export function share<T>(previous: unknown, next: T): T {
  if (!isObject(previous) || !isObject(next) || Array.isArray(previous) !== Array.isArray(next)) return next;
  if (Array.isArray(previous) && Array.isArray(next)) return shareItems(previous, next) as T;
  const shared: Fields = { ...next };
  const keys = Object.keys(next);
  let same = keys.length === Object.keys(previous).length;
  for (const key of keys) {
    if (isObject(shared[key])) shared[key] = share(previous[key], shared[key]);
    same &&= shared[key] === previous[key];
  }
  return (same ? previous : shared) as T;
}

/** Items are paired by name where they have one, because the log slides and fighters come and go. */
function shareItems(previous: unknown[], next: unknown[]): unknown[] {
  if (previous.length + next.length === 0) return previous;
  const named = new Map(previous.map((item, index) => [nameOf(item) ?? index, item]));
  const shared = next.map((item, index) => share(named.get(nameOf(item) ?? index), item));
  return shared.length === previous.length && shared.every((item, index) => item === previous[index])
    ? previous
    : shared;
}

function nameOf(item: unknown): unknown {
  return isObject(item) ? (item.handle ?? item.id) : undefined;
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}
