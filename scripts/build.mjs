// Builds the Node side with tsc and the page with Vite. `node` or `web` builds only that part.
import { chmodSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { dist, runTool } from './tools.mjs';

const [only] = process.argv.slice(2);
// `npm pack --json` runs this and needs standard output for itself.
const quiet = { stdio: ['ignore', 2, 2] };

if (only !== 'web') {
  for (const old of existsSync(dist) ? readdirSync(dist) : []) {
    if (old !== 'web') rmSync(join(dist, old), { recursive: true });
  }
  runTool('typescript', 'tsc', ['-p', 'tsconfig.build.json', '--outDir', dist], quiet);
  if (existsSync(join(dist, 'cli/main.js'))) chmodSync(join(dist, 'cli/main.js'), 0o755);
}

if (only !== 'node') runTool('vite', 'vite', ['build', '--outDir', join(dist, 'web'), '--logLevel', 'warn'], quiet);
