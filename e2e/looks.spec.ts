import { expect, type Page } from '@playwright/test';
import { Random } from '../src/engine/random.ts';
import { skirmish } from './support/skirmish.ts';
import { accessibilityFaults, sample, test } from './support/table.ts';

/** The parts of the screen whose content is wider than they are, and the page itself if it scrolls at all. */
function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const root = document.documentElement;
    const parts = document.querySelectorAll(
      'html, .app-header, .toolbar, .bar, .bar-top, .order-body, .log, .sheet, .button',
    );
    return [...parts]
      .filter((part) => part.scrollWidth > part.clientWidth + 1 || (part === root && root.scrollHeight > innerHeight))
      .map((part) => `${part.className || part.tagName}: ${part.textContent?.slice(0, 30)}`);
  });
}

for (const system of ['wfrp1', 'savage', 'fen']) {
  test(`axe finds nothing at a ${system} table`, async ({ sit, page }) => {
    const table = await sit(sample(system));
    const random = new Random(2, 0);
    expect(await accessibilityFaults(page)).toEqual([]);
    while ((await table.log.locator('summary').count()) < 2) await table.playOne(({ sides }) => random.die(sides));
    const [first = '', second = ''] = await page.locator('.sheet-row .name').allTextContents();
    await table.select(second);
    await table.press('Shift+K');
    await table.unfold(first);
    await table.log.locator('summary').last().click();
    expect(await accessibilityFaults(page)).toEqual([]);
  });
}

test('axe finds nothing in the GM’s forms and dialogs, nor without a server', async ({ sit, page, server }) => {
  const table = await sit(skirmish([{ name: 'Troll', reserve: true }]));
  await table.enter('34 2');
  const overlays = {
    '?': '.key-list',
    '/': '.palette',
    ',': '.settings',
    'Shift+H': '.slip form',
    'Shift+E': '.slip form',
    'Shift+Z': '.slip-input',
    'Shift+V': '.player-view',
    'Shift+A': '[role="tabpanel"]',
    'Shift+R': '[role="switch"]',
    'Shift+P': '.dialog-body .button',
  };
  for (const [key, content] of Object.entries(overlays)) {
    await page.keyboard.press(key);
    await page.getByRole('dialog').locator(content).first().waitFor();
    expect(await accessibilityFaults(page), key).toEqual([]);
    await page.keyboard.press('Escape');
    await expect(table.dice).toBeFocused();
  }
  await table.press('Shift+F');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await server.kill();
  await page.getByRole('alert').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('a fight that does not exist is explained', async ({ server, page }) => {
  await page.goto(server.url('/fights/nowhere'));
  await expect(page.getByRole('main')).toContainText('This fight cannot be opened');
  expect(await accessibilityFaults(page)).toEqual([]);
});

test('twelve fighters fit one screen', async ({ sit, page }) => {
  await sit(skirmish([{ name: 'Goblin', count: 7 }]));
  await expect(page.locator('.sheet-row')).toHaveCount(12);
  await expect(page.locator('.sheet-row').last()).toBeInViewport({ ratio: 1 });
  expect(await page.locator('.sheet').evaluate((sheet) => sheet.scrollHeight - sheet.clientHeight)).toBe(0);
  expect(await overflowing(page)).toEqual([]);
});

for (const language of ['en', 'pl', 'de'] as const) {
  test.describe(language, () => {
    test.use({ locale: language });
    test('nothing is clipped on a laptop or a tablet', async ({ sit, page }) => {
      for (const system of ['wfrp1', 'savage', 'fen']) {
        await sit(sample(system, language));
        for (const [width, height] of [
          [1366, 768],
          [1024, 768],
          [768, 1024],
        ]) {
          await page.setViewportSize({ width, height });
          await expect.poll(() => overflowing(page), { message: `${system} at ${width}`, timeout: 5000 }).toEqual([]);
        }
      }
    });
  });
}

for (const goblins of [7, 35]) {
  test(`the printed sheet of ${goblins + 5} fighters is one page`, async ({ sit, page }) => {
    await sit(skirmish([{ name: 'Goblin', count: goblins }]));
    await page.evaluate(
      "addEventListener('beforeprint', () => { window.rows = document.querySelectorAll('.print-sheet tbody tr').length; })",
    );
    const pdf = await page.pdf({ preferCSSPageSize: true });
    expect(await page.evaluate('rows')).toBe(goblins + 5);
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
}
