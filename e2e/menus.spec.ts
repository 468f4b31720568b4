import { expect } from '@playwright/test';
import { skirmish } from './support/skirmish.ts';
import { test } from './support/table.ts';

for (const key of ['Enter', 'Space', 'ArrowDown']) {
  test(`${key} opens a menu on its first item, and Esc goes back to its button`, async ({ sit, page }) => {
    await sit(skirmish());
    const button = page.getByRole('button', { name: 'Fight menu' });
    await button.press(key);
    await expect(page.getByRole('menuitem').first()).toBeFocused();
    await expect(page.locator('[aria-haspopup="menu"][aria-expanded="true"]')).toHaveCount(1);
    await page.keyboard.press('Escape');
    await expect(button).toBeFocused();
  });
}

test('a dialog that a menu opened gives the focus back to the menu’s button', async ({ server, page }) => {
  await server.createFight(skirmish());
  await page.goto(server.url('/'));
  const button = page.getByRole('button', { name: /Actions.*Skirmish/ });
  await button.press('Enter');
  await page.getByRole('menuitem', { name: 'Rename' }).press('Enter');
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();
});

test('a phone has in its menus what it has no buttons for', async ({ sit, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const table = await sit(skirmish());
  await table.select('Orc 1');
  await page.getByRole('button', { name: 'More for this fighter' }).click();
  await table.acting(() => page.getByRole('menuitem', { name: 'Kill' }).click());
  await expect(table.row('Orc 1')).toHaveClass(/dead/);
  await page.getByRole('button', { name: 'Fight menu' }).click();
  await expect(page.getByRole('menuitem', { name: 'Add fighters' })).toBeVisible();
});
