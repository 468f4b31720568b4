import { systems } from '../../src/systems/index.ts';
import { switchesOf } from './switches.ts';
import { wfrp1Tables } from './wfrp1.ts';

export const pagePath = new URL('../../docs/rules.md', import.meta.url);

export function ruleReference(): string {
  const paragraphs = [
    '# Rule reference',
    [
      'Every preset and switch of every game, and the WFRP tables. A switch goes under `rules` in an encounter file, as',
      '`true`, `false` or a map of its options. **Our ruling** marks what we settled where the author leaves it open.',
    ].join('\n'),
    'This page is generated from the rules themselves: change those, then run `npm run docs`.',
    ...systems.flatMap(switchesOf),
    ...wfrp1Tables(),
  ];
  return `${paragraphs.filter((paragraph) => paragraph !== '').join('\n\n')}\n`;
}
