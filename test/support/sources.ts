import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const sourceRoot = fileURLToPath(new URL('../../src/', import.meta.url));

/** Every source file but the tests, by its path below `src` with forward slashes. */
export const sources = readdirSync(sourceRoot, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path) && !/\.test(ing)?\./.test(path))
  .map((path) => ({ path: path.replaceAll('\\', '/'), code: readFileSync(sourceRoot + path, 'utf8') }));
