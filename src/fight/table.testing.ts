import { sitAt } from '../../test/support/live.ts';
import { toy, toySides } from '../../test/support/toy.ts';

/** The toy game at Ann's turn in round 2, dealt from a real deck so that the order is Ann, Rat 1, Rat 2, Bo. */
export function atTheTurn(more: object = {}, game = toy, cards = 'AS 2c KH QD') {
  const table = sitAt(game, { sides: toySides, ...more });
  table.reply();
  table.edit({ edit: 'settings', appRolls: [] });
  while (table.question().kind !== 'card') table.reply({ choice: 'pass' });
  table.reply({ dice: cards });
  table.reply();
  return table;
}

export const life = (table, name) => table.view().fighters.find((fighter) => fighter.name === name).health.left;

/** Who is being asked for what. */
export function asked(table) {
  const { fighter, kind, label } = table.question();
  return `${table.view().fighters.find(({ handle }) => handle === fighter).name} ${label ?? kind}`;
}
