import type { FighterView, FightView } from '../../fight/view-types.ts';

const indexes = new WeakMap<readonly FighterView[], Map<string, FighterView>>();

export function fighterOf(view: FightView, handle: string | null | undefined): FighterView | undefined {
  const index = indexes.get(view.fighters) ?? new Map(view.fighters.map((fighter) => [fighter.handle, fighter]));
  indexes.set(view.fighters, index);
  return handle ? index.get(handle) : undefined;
}

export function fightersOf(view: FightView, handles: readonly string[]): FighterView[] {
  return handles.flatMap((handle) => fighterOf(view, handle) ?? []);
}

export function namesOf(view: FightView, handles: readonly string[]): string {
  return fightersOf(view, handles)
    .map(({ name }) => name)
    .join(', ');
}

export function usesCards({ questions, order }: FightView): boolean {
  return questions[0]?.kind === 'card' || order.slots.some(({ cards }) => cards?.length);
}
