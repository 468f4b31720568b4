const plain = { WS: 50, S: 3, T: 3, W: 10, weapons: ['sword'], orders: { defend: 'none' } };

/** Ann, then Bert, then three orcs, who never defend: a d100 of 50 or less hits, and the d6 is the harm done. */
export function skirmish(more: Record<string, unknown>[] = [], rules = {}): Record<string, unknown> {
  const heroes = [
    { ...plain, name: 'Ann', I: 60, armour: ['mail-shirt'] },
    { ...plain, name: 'Bert', I: 50 },
  ];
  return {
    title: 'Skirmish',
    system: 'wfrp1',
    preset: 'core',
    rules,
    sides: [
      { name: 'Party', players: true, fighters: heroes },
      {
        name: 'Orcs',
        fighters: [{ name: 'Orc', count: 3, I: 30 }, ...more].map((foe) => ({ ...plain, I: 20, ...foe })),
      },
    ],
  };
}
