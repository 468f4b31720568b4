import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getReady } from './ready.mjs';
import { dist } from './tools.mjs';

getReady();
// npm runs scripts from the project's root, but a file named after `npm start --` is meant from where that was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(join(dist, 'cli/main.js')).href);
