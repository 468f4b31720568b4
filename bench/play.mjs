// Plays the fight on standard input with the built worker, in this thread. Prints attacks per CPU second.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const { play } = await import(pathToFileURL(process.argv[2]).href);
const { system, state } = JSON.parse(readFileSync(0, 'utf8'));
let first = 1;

function measure(seconds) {
  const start = process.cpuUsage();
  let attacks = 0;
  for (;;) {
    const { tally } = play({ system, state, seed: 1, first, count: 20_000 }).result;
    first += tally.fights;
    attacks += tally.attacks;
    const { user, system: kernel } = process.cpuUsage(start);
    const used = (user + kernel) / 1e6;
    if (used >= seconds) return attacks / used;
  }
}

// Like the yardstick, it warms up first.
measure(2.5);
console.log(Math.round(measure(1)));
