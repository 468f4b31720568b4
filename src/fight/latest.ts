/** Sets the key, and drops the entry that was set longest ago if there are then more than `most`. */
export function keepLatest<K, T>(map: Map<K, T>, id: K, value: T, most: number): void {
  map.delete(id);
  map.set(id, value);
  const [oldest = id] = map.keys();
  if (map.size > most) map.delete(oldest);
}
