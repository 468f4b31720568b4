import { type ComponentType, lazy } from 'react';

const modules = import.meta.glob<Record<string, ComponentType<Record<string, unknown>>>>([
  '../map/BattleMap.tsx',
  '../rules/FightRules.tsx',
  '../prep/{FighterPicker,Aftermath}.tsx',
  '../phone/PhonesPanel.tsx',
  '../lab/LiveOdds.tsx',
]);

function part(folder: string, name: string): ComponentType<Record<string, unknown>> {
  return lazy(async () => ({ default: (await modules[`../${folder}/${name}.tsx`]?.())?.[name] ?? (() => null) }));
}

export const BattleMap = part('map', 'BattleMap');
export const FightRules = part('rules', 'FightRules');
export const FighterPicker = part('prep', 'FighterPicker');
export const Aftermath = part('prep', 'Aftermath');
export const PhonesPanel = part('phone', 'PhonesPanel');
export const LiveOdds = part('lab', 'LiveOdds');
