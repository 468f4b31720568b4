export const limits = {
  fileBytes: 2 * 1024 * 1024,
  nesting: 20,
  fighters: 500,
  /** After aliases are written out. Five hundred full fighters need about a tenth of this. */
  values: 300_000,
} as const;
