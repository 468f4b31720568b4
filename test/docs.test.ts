import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../scripts/tools.mjs';
import { readEncounter } from '../src/encounter/read.ts';
import { systems } from '../src/systems/index.ts';

const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }));

const anchors = (text: string) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, '')
      .replaceAll(' ', '-'),
  );

test('every link in the manual leads somewhere', () => {
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = join(root, file ? join(dirname(path), file) : path);
      return existsSync(target) && (!anchor || anchors(readFileSync(target, 'utf8')).includes(anchor))
        ? []
        : [`${path}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test('the README lists every page of the manual', () => {
  expect(
    pages
      .slice(1)
      .map(({ path }) => path)
      .filter((path) => !pages[0].text.includes(`(${path})`)),
  ).toEqual([]);
});

test('every whole encounter in the manual can be read', () => {
  const files = pages.flatMap(({ text }) => [...text.matchAll(/^```yaml\n(.*?)^```/gms)].map(([, block]) => block));
  const whole = files.filter((file) => /^system:/m.test(file) && /^sides:/m.test(file));
  expect(whole.length).toBeGreaterThan(0);
  for (const file of whole) expect(readEncounter(file, systems).state.fighters.length).toBeGreaterThan(1);
});
