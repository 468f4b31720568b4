// Regenerates docs/table.png from the built app: npm run screenshot
import { chromium } from '@playwright/test';
import { TestServer } from '../e2e/support/server.ts';
import { GmTable, sample } from '../e2e/support/table.ts';
import { Random } from '../src/engine/random.ts';
import { launchOptions } from './chromium.mjs';

const server = await TestServer.start();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    deviceScaleFactor: 1.5,
    locale: 'en-GB',
  });
  const table = await GmTable.open(page, (await server.createFight(sample('wfrp1'))).url, { odds: true });
  const random = new Random(3, 0);
  const inSecondRound = (): Promise<boolean> => table.order.getByText('Round 2').isVisible();
  while (!(await inSecondRound()) || (await table.question()).fighter !== 'Elsa') {
    await table.playOne(({ sides }) => random.die(sides));
  }
  await table.unfold('Gunnar');
  await page.mouse.move(0, 0);
  await page.waitForTimeout(3000);
  await page.screenshot({ path: 'docs/table.png' });
} finally {
  await browser.close();
  await server.stop();
}
