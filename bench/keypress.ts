// How soon the GM's screen answers a key, and how much it loads first. It needs a build and a Chromium.
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { TestServer } from '../e2e/support/server.ts';
import { GmTable, sample } from '../e2e/support/table.ts';
import { launchOptions } from '../scripts/chromium.mjs';
import { Random } from '../src/engine/random.ts';
import { Client } from '../src/server/client.testing.ts';

const viewport = { width: 1366, height: 768 };
const warmUp = 20;
const presses = 200;

/** So well armoured that the fight outlasts the measurement. */
function melee(fighters: number): unknown {
  const side = (name: string, players: boolean): unknown => ({
    name,
    players,
    fighters: [
      { name, count: fighters / 2, WS: 40, damage: 3, protection: 8, W: 99, moments: [30], orders: { defend: 'none' } },
    ],
  });
  return { title: 'Benchmark', system: 'wfrp1', preset: 'core', sides: [side('Guard', true), side('Orc', false)] };
}

async function playAhead(server: TestServer, fight: string, actions: number): Promise<void> {
  const client = await Client.greet(server.origin, server.token, fight, { log: 1 });
  for (let played = 0; played < actions; played++) {
    const { view } = client;
    client.messages.length = client.raw.length = 0;
    const reply = { question: view.questions[0]?.key ?? '', dice: '' };
    await client.ask({ type: 'command', fight, command: { type: 'answer', replies: [reply] } });
  }
  client.socket.close();
}

// It runs in the page: from Enter's own time stamp until the frame that shows the server's answer has been drawn.
const stopwatch = `
  window.times = [];
  let pressed;
  addEventListener('keydown', (event) => { if (event.key === 'Enter') pressed = event.timeStamp; }, true);
  new MutationObserver(() => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => { times.push(performance.now() - pressed); window.drawn(); };
    port2.postMessage(0);
  })).observe(document.querySelector('.bar'), { attributeFilter: ['data-position'] });
`;

async function keypress(page: Page, server: TestServer, fighters: number, actions: number): Promise<number> {
  const fight = await server.createFight(melee(fighters));
  await playAhead(server, fight.id, actions);
  const table = await GmTable.open(page, fight.url, { odds: true });
  let drawn = (): void => undefined;
  await page.exposeFunction('drawn', () => drawn());
  await page.evaluate(stopwatch);
  const random = new Random(1, 0);
  for (let press = 0; press < warmUp + presses; press++) {
    const { sides } = await table.question();
    if (sides > 0) await page.keyboard.type(String(random.die(sides)));
    // A person's pace, which also lets the frames for the digits pass.
    await page.waitForTimeout(sides > 0 ? 60 : 300);
    await Promise.all([
      new Promise<void>((resolve) => {
        drawn = resolve;
      }),
      page.keyboard.press('Enter'),
    ]);
  }
  const times = (await page.evaluate<number[]>('times')).slice(warmUp).sort((one, other) => one - other);
  return times[Math.ceil(times.length * 0.95) - 1] as number;
}

/** All that a browser with an empty cache fetches to show a fight, fonts included, each file gzipped. */
async function firstLoad(browser: Browser, server: TestServer, language: 'en' | 'pl'): Promise<number> {
  const page = await browser.newPage({ viewport, locale: language });
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (!response.url().includes('/api/')) bodies.push(response.body());
  });
  await GmTable.open(page, (await server.createFight(sample('wfrp1', language))).url, { odds: true });
  await page.waitForLoadState('networkidle');
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return bytes / 1000;
}

function report(name: string, value: number, unit: string, budget: number): void {
  console.log(`${name.padEnd(32)}${value.toFixed(1).padStart(7)} ${unit}  (budget ${budget})`);
  if (value > budget) process.exitCode = 1;
}

const server = await TestServer.start();
const browser = await chromium.launch(launchOptions);
try {
  for (const language of ['en', 'pl'] as const)
    report(`First load (${language})`, await firstLoad(browser, server, language), 'kB', 300);
  for (const [name, fighters, actions, budget] of [
    ['12 fighters', 12, 0, 50],
    ['120 fighters', 120, 0, 100],
    ['5,000 actions', 12, 5000, 100],
  ] as const) {
    const page = await browser.newPage({ viewport, locale: 'en' });
    report(`Keypress, p95, ${name}`, await keypress(page, server, fighters, actions), 'ms', budget);
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
}
