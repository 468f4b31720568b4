import { engage } from '../../../engine/engagement.ts';
import { type Combatant, weaponInHand } from '../fighter.ts';
import { reaches, type Weapon } from '../gear.ts';
import { meleeBlow } from '../hands.ts';
import { defineRule, wisniewski } from '../hooks.ts';
import { canStrike } from '../standing.ts';

/** The lower strikes first. */
function placeOf(fighter: Combatant, { reach }: Weapon, receiving: boolean): number {
  const lance = reach === 'heavy-lance' || reach === 'light-lance';
  if ((reach === 'pike' && !receiving) || (lance && !fighter.mounted)) return reaches.indexOf('hand');
  return reaches.indexOf(reach === 'fist' ? 'street' : reach);
}

export const chargeByReach = defineRule({
  id: 'charge-by-reach',
  source: wisniewski(9),
  name: { en: 'Charges go by reach', pl: 'Szarża według długości broni', de: 'Sturmangriff nach Waffenlänge' },
  summary: {
    en: 'In a charge the longer weapon strikes first, and of two alike the charger’s.',
    pl: 'Przy szarży pierwsza uderza dłuższa broń, a przy równej długości broń szarżującego.',
    de: 'Beim Sturmangriff schlägt die längere Waffe zuerst zu, bei gleicher Länge die des Stürmenden.',
  },
  rulings: [
    {
      en: 'Meeting a charge uses his first attack, so he must still have it. A pike that charges, and a lance on foot, count as hand weapons.',
      pl: 'Przyjęcie szarży zużywa pierwszy atak, więc trzeba go jeszcze mieć. Pika w szarży i kopia bez konia liczą się jak broń ręczna.',
      de: 'Einen Sturmangriff abzufangen verbraucht die erste Attacke; sie muss also noch frei sein. Eine stürmende Pike und eine Lanze zu Fuß zählen als Handwaffen.',
    },
  ],
  needs: ['effective-initiative'],
  hooks: () => ({
    meetCharge(play, charge) {
      const { attacker, target } = charge;
      const weapon = weaponInHand(target);
      charge.first = true;
      // A javelin is made for throwing, and can still be set against a charge.
      const shoots = weapon.ranged && weapon.missile?.kind !== 'thrown';
      if (target.spent > 0 || shoots || target.prone || !canStrike(play, target)) return null;
      if (placeOf(target, weapon, true) >= placeOf(attacker, charge.weapon, false)) return null;
      target.spent = 1;
      if (target.foe < 0 && target.side !== attacker.side) engage(play.state, target, attacker);
      play.table.log?.push({ type: 'meets-charge', fighter: target.id, other: attacker.id });
      const blow = meleeBlow(play, target, attacker);
      blow.first = true;
      return blow;
    },
  }),
});
