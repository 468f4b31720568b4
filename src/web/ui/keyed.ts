/** Pairs each item with a React key made of its name, for lists in which a name may come twice. */
export function keyed<T>(items: readonly T[], nameOf: (item: T) => string | number): [string, T][] {
  const seen = new Map<string | number, number>();
  return items.map((item) => {
    const name = nameOf(item);
    const before = seen.get(name) ?? 0;
    seen.set(name, before + 1);
    return [`${before}:${name}`, item];
  });
}
