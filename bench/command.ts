import type { Ruleset } from '../src/engine/ruleset.ts';
import { systems } from '../src/systems/index.ts';
import { built, median, node, row, sampleOf } from './lab-support.ts';

// The whole of `affray sim` by the clock, from the start of Node to its exit.

const tellPeak =
  'data:text/javascript,import{isMainThread}from"node:worker_threads";' +
  'if(isMainThread)process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

function sim(file: object, ...options: (string | number)[]): { seconds: number; megabytes: number } {
  const start = performance.now();
  const args = ['--import', tellPeak, built('cli/main.js'), 'sim', '-', '--json', ...options.map(String)];
  const peak = node(args, JSON.stringify(file)).trimEnd().split('\n').at(-1);
  return { seconds: (performance.now() - start) / 1000, megabytes: Number(peak) / 1024 };
}

const sample = sampleOf(systems[0] as Ruleset);
const usual = median([1, 2, 3, 4, 5].map(() => sim(sample).seconds));
row('10,000 fights of the sample', `${usual.toFixed(2)} s`, 'about 1 s', usual < 1.5);
for (const ruleset of systems) {
  for (const { preset } of ruleset.samples) {
    row(`  of the ${ruleset.id} ${preset} sample`, `${sim(sampleOf(ruleset, preset)).seconds.toFixed(2)} s`);
  }
}

const one = sim(sample, '--fights', 1e6, '--workers', 1);
const two = sim(sample, '--fights', 1e6, '--workers', 2);
const gain = one.seconds / two.seconds;
row('Two workers against one, a million fights', `${gain.toFixed(2)}×`, '1.7×', gain >= 1.7);

const fifth = sim(sample, '--fights', 2e5, '--workers', 2);
row('Peak memory, 200,000 fights, two workers', `${fifth.megabytes.toFixed(0)} MB`);
const flat = two.megabytes < Math.min(300, fifth.megabytes * 1.25);
row('Peak memory, a million fights', `${two.megabytes.toFixed(0)} MB`, 'flat, under 300 MB', flat);
