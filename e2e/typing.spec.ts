import { expect, type Page } from '@playwright/test';
import { skirmish } from './support/skirmish.ts';
import { GmTable, test } from './support/table.ts';

/** Delays what passes between the page and its server by 300 ms in all. While `stopped`, the page's words wait. */
async function slowDown(page: Page): Promise<{ stop(): void; go(): void }> {
  let open = Promise.resolve();
  let go = (): void => undefined;
  await page.routeWebSocket(/\/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => setTimeout(() => open.then(() => server.send(message)), 150));
    server.onMessage((message) => setTimeout(() => socket.send(message), 150));
  });
  return {
    stop() {
      open = new Promise((resolve) => {
        go = resolve;
      });
    },
    go: () => go(),
  };
}

test('a double Enter and a held Enter roll nothing', async ({ sit, page }) => {
  const table = await sit(skirmish());
  // With the page's clock stopped, the two presses are close together however slow this machine is.
  await page.evaluate('{ const now = performance.now(); performance.now = () => now; }');
  await table.acting(() => page.keyboard.type('34\n'));
  await page.keyboard.press('Enter');
  await page.keyboard.down('Enter');
  await page.evaluate('delete performance.now');
  await page.waitForTimeout(400);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');

  await table.enter('5');
  await expect(table.cell('Orc 1', 'W')).toHaveText('5/10');
  expect(await table.question()).toMatchObject({ fighter: 'Bert', kind: 'choice' });
});

test('lines typed ahead over 300 ms of latency land on their own questions', async ({ sit, page }) => {
  const line = await slowDown(page);
  const table = await sit(skirmish());
  line.stop();
  await page.keyboard.type('34\n\n5\n71\n88\n');
  line.go();
  await expect(table.bar.locator('.bar-who')).toContainText('Orc 2');
  await expect(table.log.locator('.log-entry')).toHaveText([
    /Ann hits Orc 1.*= 5/,
    /Bert misses.*71/,
    /Orc 1 misses.*88/,
  ]);
});

test('a declaration keyed in before its fields have come over the line counts', async ({ sit, page }) => {
  const line = await slowDown(page);
  const archer = (name: string, x: number) => ({ name, at: [x, 0], weapons: ['shortbow'], prepared: true });
  const table = await sit({
    system: 'fen',
    sides: [
      { name: 'Party', players: true, fighters: [archer('Sefa', 0)] },
      { name: 'Bandits', fighters: [archer('Chief', 10), archer('Brute', 12), archer('Poacher', 14)] },
    ],
  });
  line.stop();
  for (const key of ['r', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  line.go();
  await expect(table.log).toContainText('Sefa watches Poacher');
});

test('damage typed ahead of a roll that missed does not become the next attack', async ({ sit, page }) => {
  const line = await slowDown(page);
  const table = await sit(skirmish());
  line.stop();
  await page.keyboard.type('99\n5\n');
  line.go();
  await expect(table.bar.getByRole('status')).toContainText('Not sent');
  expect(await table.question()).toMatchObject({ fighter: 'Bert', kind: 'choice' });
  await page.keyboard.press('Escape');
  await table.enter('72');
  await expect(table.log.locator('.log-entry')).toHaveText([/Ann misses.*99/, /Bert misses.*72/]);
});

test('two tabs show one fight, and a question is answered once', async ({ sit, page, context }) => {
  const line = await slowDown(page);
  const slow = await sit(skirmish());
  const quick = await GmTable.open(await context.newPage(), page.url());

  await page.keyboard.type('1');
  await quick.enter('71');
  await expect(slow.bar.getByRole('status')).toContainText('Not sent');
  await expect(slow.dice).toHaveValue('');
  await page.keyboard.press('Escape');

  line.stop();
  await page.keyboard.type('12\n');
  await quick.enter('72');
  line.go();
  await expect(slow.bar.getByRole('alert')).toBeVisible();
  await expect(slow.dice).toHaveValue('');
  for (const { log } of [slow, quick])
    await expect(log.locator('.log-entry')).toHaveText([/Ann misses.*71/, /Bert misses.*72/]);
});
