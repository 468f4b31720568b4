/**
 * For `memo`. Props that are worked out anew on each render are compared by content. Functions are left out of the
 * comparison, and must therefore be stable.
 */
export function sameContent<Props extends object>(before: Props, after: Props): boolean {
  return (Object.keys({ ...before, ...after }) as (keyof Props)[]).every(
    (key) => before[key] === after[key] || JSON.stringify(before[key]) === JSON.stringify(after[key]),
  );
}
