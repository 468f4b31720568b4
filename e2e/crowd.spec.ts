import { expect } from '@playwright/test';
import { accessibilityFaults, test } from './support/table.ts';

test('in a crowd, rows fill in as they come into sight, and can be edited there', async ({ sit, page }) => {
  const side = (name: string) => ({ name, fighters: [{ from: 'orc', name, count: 40 }] });
  const table = await sit({ system: 'wfrp1', sides: [side('Red'), side('Blue')] });
  await expect(table.cell('Red 2', 'WS')).toHaveText('33');
  await expect(table.cell('Blue 40', 'WS')).toHaveCount(0);

  await table.row('Blue 40').scrollIntoViewIfNeeded();
  await expect(table.cell('Blue 40', 'WS')).toHaveText('33');
  await table.row('Blue 40').getByRole('button', { name: 'Blue 40', exact: true }).click();
  await table.press('Shift+K');
  await expect(table.row('Blue 40')).toContainText('Dead');
  expect(await accessibilityFaults(page)).toEqual([]);
});
