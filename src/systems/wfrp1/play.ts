import type { FightState } from '../../engine/state.ts';
import type { Play } from '../../engine/table.ts';
import type { Combatant } from './fighter.ts';
import type { Rules } from './hooks.ts';

export type WfrpState = FightState<Combatant>;
export type WfrpPlay = Play<WfrpState, Rules>;
