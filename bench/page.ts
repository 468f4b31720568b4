import { chromium } from '@playwright/test';
import { TestServer } from '../e2e/support/server.ts';
import { sample } from '../e2e/support/table.ts';
import { launchOptions } from '../scripts/chromium.mjs';
import { median, row } from './lab-support.ts';

// From an edit of the sample's roster to the first odds that answer it, by the page's own clock.

/** Runs in the page. The odds are marked stale from the edit until its first result is drawn. */
const stopwatch = `window.answered = new Promise((resolve) => {
  let edited;
  let stale = false;
  document.addEventListener('input', () => { edited = performance.now(); }, { once: true, capture: true });
  new MutationObserver((_changes, watcher) => {
    if (document.querySelector('.odds .lab-stale')) stale = true;
    else if (stale) {
      watcher.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - edited));
    }
  }).observe(document.querySelector('.odds'), { attributes: true, subtree: true });
}); undefined`;

const server = await TestServer.start();
const browser = await chromium.launch(launchOptions);
try {
  const { id } = await server.api<{ id: string }>('POST', '/prep/encounters', sample('wfrp1'));
  const page = await browser.newPage({ locale: 'en' });
  await page.goto(server.url(`/encounters/${id}`));
  const times: number[] = [];
  for (const count of [3, 4, 1, 5, 2, 6, 3, 1, 4]) {
    await page.locator('.odds[aria-busy=false] .glance').waitFor();
    await page.evaluate(stopwatch);
    await page.locator('.prep-roster').last().getByRole('spinbutton').last().fill(String(count));
    times.push(await page.evaluate<number>('window.answered'));
  }
  const figure = `${median(times).toFixed(0)} ms (worst ${Math.max(...times).toFixed(0)})`;
  row('First odds after an edit, median of nine', figure, '300 ms', median(times) < 300);
} finally {
  await browser.close();
  await server.stop();
}
