import { expect } from '@playwright/test';
import { skirmish } from './support/skirmish.ts';
import { test } from './support/table.ts';

for (const key of ['Enter', 'Space', 'ArrowDown', 'ArrowUp']) {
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

test('a held Enter presses a button once, and does not go on to send the form that it opened', async ({
  sit,
  page,
}) => {
  const table = await sit(skirmish());
  await table.enter('71');
  await table.enter('72');
  for (const [button, shown] of [
    [page.getByRole('button', { name: 'Undo' }), table.bar.getByText('Bert')],
    [page.getByRole('button', { name: 'Harm' }), page.locator('.slip input:focus')],
  ]) {
    await button.focus();
    await page.keyboard.down('Enter');
    await shown.first().waitFor();
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
  }
  await expect(page.locator('.slip form')).toBeVisible();
  await expect(table.log.locator('.log-entry')).toHaveText([/Ann misses/]);
});
