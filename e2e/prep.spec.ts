import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Catalogue } from '../src/prep/view-types.ts';
import type { TestServer } from './support/server.ts';
import { accessibilityFaults, GmTable, test } from './support/table.ts';

const gmSheet = [
  'Nazwa\tWW\tUS\t+ do ran*\tPP*\tŻW\tEI*\tInne\tUwagi',
  'Herszt zbójów\t48\t30\t5\t4/5/4/4/3/3\t10\t44, 22\t-',
  'Zbój 1\t33\t25\t3\t3/3/3/3/3/3\t6\t30\t-',
  'Zbój 2\t33\t25\t3\t3/3/3/3/3/3\t2\t30\t-\tkuleje',
].join('\n');

const button = (within: Page | Locator, name: string | RegExp) => within.getByRole('button', { name, exact: true });
const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const rowOf = (within: Page | Locator, name: string) => within.getByRole('row').filter({ hasText: name });
const dialogOf = (page: Page) => page.getByRole('dialog').last();
const accessible = async (page: Page) => expect(await accessibilityFaults(page)).toEqual([]);

async function act(page: Page, on: string, action: string): Promise<void> {
  await button(page, `Actions for ${on}`).click();
  await page.getByRole('menuitem', { name: action }).click();
}

async function typeIn(page: Page, ...cells: string[]): Promise<void> {
  for (const [index, cell] of cells.entries()) {
    await page.keyboard.type(cell);
    await page.keyboard.press(index < cells.length - 1 ? 'Tab' : 'Enter');
  }
}

async function tableOf(page: Page): Promise<GmTable> {
  const table = new GmTable(page);
  await table.bar.waitFor();
  return table;
}

async function openBrawl(page: Page, server: TestServer, more: object = {}): Promise<string> {
  const sides = [
    { name: 'Heroes', players: true, fighters: [{ name: 'Gunnar', WS: 52, W: 9, weapons: ['sword'] }] },
    { name: 'Foes', fighters: [{ from: 'thug', name: 'Thug', count: 2 }] },
  ];
  const file = { title: 'Back alley', system: 'wfrp1', sides, ...more };
  const { id } = await server.api<{ id: string }>('POST', '/prep/encounters', file);
  await page.goto(server.url(`/encounters/${id}`));
  await expect(rowOf(region(page, 'Heroes'), 'Gunnar')).toContainText('52');
  return id;
}

async function stored(page: Page, server: TestServer, id: string) {
  await expect(page.locator('.prep-saved')).toHaveText('Saved');
  return (await server.api<{ file: Record<string, unknown> }>('GET', `/prep/encounters/${id}`)).file;
}

let errors: Error[];
test.beforeEach(({ page }) => {
  errors = [];
  page.on('pageerror', (error) => errors.push(error));
});
test.afterEach(() => expect(errors).toEqual([]));

test('an encounter is built from nothing and fought, and its party heals, repairs and fights again', async ({
  page,
  server,
}) => {
  await page.goto(server.url());
  await button(page, 'New fight').click();
  await page.getByRole('button', { name: /^Wiśniewski/ }).click();
  await field(dialogOf(page), 'Name').fill('The toll');
  await accessible(page);
  await button(page, 'Choose the fighters').click();

  await button(region(page, 'Heroes'), 'Blank sheet').click();
  const editor = dialogOf(page);
  await field(editor, 'Name').fill('Gunnar');
  const profile = editor.locator('details', { hasText: 'Profile' });
  for (const [label, value] of Object.entries({ WS: '60', S: '4', W: '12' })) await field(profile, label).fill(value);
  await field(editor, 'Armour: add').selectOption('breastplate');
  await editor.getByLabel(/^Weapons.*: add/).selectOption('sword');
  await expect(editor.locator('.prep-figures')).toContainText('60');
  await accessible(page);
  await button(editor, 'Done').click();
  await field(page, 'Add to Foes').click();
  await typeIn(page, '3 thugs');
  await expect(field(page, 'Copies of Thug')).toHaveValue('3');
  await expect(page.getByText(/Chance to win/)).toBeVisible();
  await accessible(page);
  await button(page, 'Start the fight').click();

  const table = await tableOf(page);
  await table.select('Gunnar');
  await table.tool('Harm', { Amount: 7 });
  await page.keyboard.press('Escape');
  const armour = await table.unfold('Gunnar');
  await table.acting(() => armour.getByRole('button', { name: /^Mark wear: body/ }).click());
  // Every thug misses, and Gunnar never does.
  await table.playOut(({ fighter, sides }) => (sides === 100 ? (fighter === 'Gunnar' ? 15 : 94) : Math.min(sides, 5)));
  await table.acting(() => button(table.bar, /End the fight/).click());
  const aftermath = dialogOf(page);
  await expect(aftermath.locator('.prep-health')).toHaveText('W 5/12');
  await expect(aftermath).toContainText('For a smith');
  await accessible(page);
  await field(aftermath, 'Name of the party').fill('The Crows');
  await button(aftermath, 'Found a party').click();
  await expect(aftermath.getByRole('link', { name: 'Go to the party' })).toBeFocused();
  await page.keyboard.press('Enter');

  const gunnar = page.getByRole('article', { name: 'Gunnar' });
  const between = region(page, 'Between fights');
  await expect(gunnar.getByTitle('Wounds', { exact: true })).toContainText('5/12');
  await field(between, 'Days').fill('8');
  await field(between, 'Care').selectOption('rest');
  await expect(between).toContainText('Wounds: from 5 to 9 of 12');
  await expect(gunnar.getByTitle('Wounds', { exact: true })).toContainText('5/12');
  await button(between, 'Make it so').click();
  await expect(gunnar.getByTitle('Wounds', { exact: true })).toContainText('9/12');

  const purse = region(page, 'Purse');
  await field(purse, 'GC').fill('100');
  await button(purse, 'Put in').click();
  await expect(purse.getByRole('status')).toHaveText('100 GC');
  await button(between, 'Pay for repairs').click();
  await expect(between).toContainText('From the purse');
  await button(between, 'Make it so').click();
  await expect(gunnar).not.toContainText('For a smith');
  await expect(purse.getByRole('status')).toHaveText('82 GC 10 s');
  await expect(region(page, 'Chronicle').getByRole('heading', { level: 3 })).toHaveText([
    /repairs/,
    /Days: 8/,
    'The toll',
  ]);
  await accessible(page);

  await button(page, 'Next fight').click();
  await expect(rowOf(region(page, 'The Crows'), 'Gunnar')).toContainText('9/12');
  await expect(field(page, 'Add to Foes')).toBeFocused();
  await typeIn(page, '3 thugs');
  await button(page, 'Start the fight').click();
  await expect((await tableOf(page)).cell('Gunnar', 'W')).toContainText('9');
  await expect(table.row('Thug 3')).toBeVisible();
});

test('a fight that is ended over a dying hero says so, and can go on', async ({ page, server }) => {
  await openBrawl(page, server);
  await button(page, 'Start the fight').click();
  const table = await tableOf(page);
  await table.select('Gunnar');
  await table.tool('Condition', { Condition: 'bleeding' });
  await table.press('Shift+F');
  await expect(dialogOf(page).getByRole('alert')).toContainText('Still in danger of death: Gunnar');
  await accessible(page);
  await table.acting(() => button(dialogOf(page), 'Fight on').click());
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await table.question()).kind).not.toBe('ended');
});

test('Esc closes a dialog after the control in focus has gone', async ({ page, server }) => {
  async function escapeAfter(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) await button(dialogOf(page), name).press('Enter');
    await expect(button(dialogOf(page), names.at(-1) ?? '')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await openBrawl(page, server);
  for (const names of [['sword', 'Fold away'], [/^Remove.*sword/]]) {
    await button(region(page, 'Heroes'), 'Gunnar').click();
    await escapeAfter(...names);
  }
  await button(page, 'Start the fight').click();
  await (await tableOf(page)).press('Shift+F');
  await escapeAfter('Found a party');
  for (const name of ['Take back', 'Carry over to the party']) {
    await button(page, 'Aftermath').click();
    if (name !== 'Take back') await field(dialogOf(page), 'Party').selectOption('Heroes');
    await escapeAfter(name);
  }
  await page.goto(server.url());
  await act(page, 'Heroes', 'Delete');
  await button(page, 'Backup and bin').click();
  await page.getByRole('menuitem', { name: 'Bin' }).click();
  await escapeAfter('Restore');
});

test('the bestiary lists a creature as he will take the field, in an encounter and in a fight', async ({
  page,
  server,
}) => {
  const effects = { terrain: [{ name: 'Mist', WS: -10, except: ['Gunnar'] }], houseRules: [{ name: 'Keen', BS: 7 }] };
  await openBrawl(page, server, { rules: { 'no-toughness': true }, ...effects });
  const goblin = page.getByRole('option', { name: /^Goblin WS/ });
  const figures = /WS\s15 · BS\s32 .*0\/\d\/0\/0\/0\/0/;
  await field(page, 'Add to Foes').fill('goblin');
  await expect(goblin).toContainText(figures);
  await button(page, 'Start the fight').click();
  const table = await tableOf(page);
  await table.command('Add fighters');
  await expect(goblin).toContainText(figures);
  await table.acting(() => goblin.click());
  await expect(table.cell('Goblin', 'WS')).toContainText('15');
});

test('on a phone, the match for a name and the way to start stay in sight below a large party', async ({
  page,
  server,
}) => {
  const members = [...'ABCDEFGH'].map((name) => ({ presence: 'present', entry: { name } }));
  await server.api('POST', '/prep/parties', { title: 'The Crows', system: 'wfrp1', members });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(server.url());
  await button(page, 'New fight').click();
  await expect(button(dialogOf(page), /^The Crows Warhammer/)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(region(page, 'The Crows').getByRole('rowheader')).toHaveCount(8);
  await page.keyboard.type('3 thugs');
  await expect(page.getByRole('option', { name: /Thug/ })).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('Enter');
  await expect(button(page, 'Start the fight')).toBeInViewport({ ratio: 1 });
});

test('a GM’s sheet pasted on the start page is a running fight in one click', async ({ page, server }) => {
  await page.goto(server.url());
  await expect(region(page, 'Parties')).toBeVisible();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, `${gmSheet}\nkto to wie`);
  const box = dialogOf(page);
  await expect(rowOf(box, 'Herszt zbójów')).toContainText('44, 22');
  await expect(box).toContainText(/Line 5: kto to wie/);
  expect(await server.api('GET', '/prep/encounters')).toEqual([]);
  await accessible(page);
  await button(box, 'Start the fight').click();
  const table = await tableOf(page);
  await expect(table.row('Herszt zbójów')).toContainText('4/5/4/4/3/3');
  await expect(table.cell('Zbój 2', 'W')).toContainText('2');
  expect((await table.question()).kind).toMatch(/choice|roll/);
});

test('a dropped stat block asks what it leaves open, and is kept in the library for any encounter', async ({
  page,
  server,
}) => {
  const block =
    'Bog hag\nAttributes: Agility d6, Smarts d8, Spirit d8, Strength d10, Vigor d8\nSkills: Fighting d8\nPace: 6; Parry: 6; Toughness: 9';
  await page.goto(server.url());
  await expect(region(page, 'Parties')).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'hag.txt'));
    return data;
  }, block);
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
  await dialogOf(page)
    .getByLabel(/^Line 1: Bog hag/)
    .selectOption({ index: 1 });
  await expect(rowOf(dialogOf(page), 'Bog hag')).toContainText('0/3');
  await button(page, 'Save to the library').click();
  await page.getByRole('link', { name: 'Library' }).click();
  await button(page, 'Savage Worlds').click();
  await expect(rowOf(page, 'Bog hag')).toContainText('0/3');
  await accessible(page);

  await page.goto(server.url());
  await button(page, 'New fight').click();
  await button(page, 'Choose the fighters').click();
  await field(page, 'Add to Foes').fill('2 bog');
  await page.getByRole('option', { name: /Bog hag/ }).click();
  await expect(rowOf(region(page, 'Foes'), 'Bog hag')).toContainText('0/3');
});

test('house rules are made in a form and kept in a preset, with prerequisites and clashes settled', async ({
  page,
  server,
}) => {
  const id = await openBrawl(page, server);
  await button(page, 'Change the rules').click();
  const rules = page.getByRole('dialog', { name: 'Rules' });
  const { rules: all, presets } = await server.api<Catalogue>('GET', '/prep/games/wfrp1');
  const toggle = (rule: string | undefined) =>
    rules.getByRole('switch', { name: all.find((each) => each.id === rule)?.label, exact: true });
  const needy = all.find(({ needs }) => needs.length > 0 && !needs.includes('weapon-modifiers'));
  await toggle(needy?.id).click();
  await expect(toggle(needy?.needs[0])).toBeChecked();
  await expect(rules).toContainText('Switched on with it');
  await rules.getByRole('button', { name: /^Scobin/ }).click();
  const scobin = presets.find((preset) => preset.id === 'scobin')?.choices ?? {};
  const rival = all.find(({ excludes }) => Object.keys(excludes).some((other) => other in scobin));
  await toggle(rival?.id).click();
  await expect(rules).toContainText('It cannot run with');
  await expect(toggle(rival?.id)).not.toBeChecked();
  await accessible(page);
  await rules.getByRole('button', { name: /^Use it instead/ }).click();
  await expect(toggle(rival?.id)).toBeChecked();

  await rules.getByRole('tab', { name: /house rules/ }).click();
  for (const [name, amount] of [
    ['Mob', '10'],
    ['Last legs', '-10'],
  ] as const) {
    await button(rules, 'New house rule').click();
    await field(rules, 'Name').fill(name);
    await field(rules, 'By how much').fill(amount);
    await field(rules, 'Which number').selectOption('WS');
    await button(rules, 'Add a condition').click();
    if (name === 'Mob') await button(rules, 'Add').click();
  }
  await field(rules, 'Condition').selectOption('wounds');
  await field(rules, 'Comparison').selectOption('at most');
  await accessible(page);
  // The second rule's form is still open.
  await button(rules, 'Save as my preset').click();
  await expect(field(page, 'Name of the preset')).toBeFocused();
  await typeIn(page, 'Thursdays');
  await expect(rules.getByRole('button', { name: /^Thursdays/ })).toHaveAttribute('aria-pressed', 'true');
  await button(rules, 'Done').click();
  const houseRules = [
    { name: 'Mob', WS: 10, when: { outnumbering: { atLeast: 2 } } },
    { name: 'Last legs', WS: -10, when: { wounds: { atMost: 2 } } },
  ];
  expect((await stored(page, server, id)).houseRules).toEqual(houseRules);
  expect(await server.api('GET', '/prep/presets')).toMatchObject([
    { file: { title: 'Thursdays', preset: 'scobin', houseRules } },
  ]);
});

test('pencil rows, an own weapon and terrain reach the file, and a mistake shows at its field', async ({
  page,
  server,
}) => {
  const id = await openBrawl(page, server);
  const foes = region(page, 'Foes');
  await button(foes, 'Pencil row').click();
  await expect(field(dialogOf(page), 'Name')).toBeFocused();
  await typeIn(page, 'Chief', '45', '35', '6', '5/5', '11', '30, 15');
  await expect(field(dialogOf(page), 'Protection')).toHaveAttribute('aria-invalid', 'true');
  await accessible(page);
  await field(dialogOf(page), 'Protection').fill('5/5/4/4/4/4');
  await page.keyboard.press('Enter');
  await expect(field(dialogOf(page), 'Name')).toHaveValue('');
  await page.getByRole('tab', { name: 'Bestiary' }).click();
  await accessible(page);
  await page.keyboard.press('Escape');
  await expect(rowOf(foes, 'Chief')).toContainText('5/5/4/4/4/4');
  await act(page, 'Chief', 'Hidden');
  await act(page, 'Thug', 'In reserve');

  await button(region(page, 'Heroes'), 'Gunnar').click();
  const editor = dialogOf(page);
  await button(editor, 'sword').click();
  const weapon = editor.locator('.prep-inset');
  await field(weapon, 'Name').fill('Grudge');
  await weapon.getByLabel(/^damage/i).fill('2');
  await button(weapon, 'Save to the library').click();
  await expect(editor.getByRole('option', { name: '★ Grudge' })).toBeAttached();
  await button(editor, 'Done').click();

  await button(page, 'New terrain').click();
  const terrain = page.getByRole('form', { name: 'New terrain' });
  await field(terrain, 'Name').fill('Mist');
  await field(terrain, 'By how much').fill('-10');
  await field(terrain, 'Which number').selectOption('WS');
  await field(terrain, 'Spares').fill('Chief');
  await button(terrain, 'Add').click();
  await expect(rowOf(region(page, 'Heroes'), 'Gunnar')).toContainText('42');
  expect(await stored(page, server, id)).toMatchObject({
    terrain: [{ name: 'Mist', WS: -10, except: ['Chief'] }],
    sides: [
      { fighters: [{ weapons: [{ from: 'sword', name: 'Grudge', damage: 2 }] }] },
      { fighters: [{ reserve: true }, { name: 'Chief', WS: 45, moments: [30, 15], hidden: true }] },
    ],
  });
  const download = page.waitForEvent('download');
  await act(page, 'Back alley', 'Export the sheet as CSV');
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/^\ufeffName,WS.*Chief,45/s);
});

test('what is typed while the server is down outlives the tab', async ({ page, server }) => {
  const id = await openBrawl(page, server);
  await server.kill();
  await page.getByLabel(/^Notes/).fill('The bridge is rotten.');
  await expect(page.getByRole('alert').filter({ hasText: 'kept in this browser' })).toBeVisible();
  await page.goto('about:blank');
  await server.restart();
  await page.goto(server.url(`/encounters/${id}`));
  await expect(page.getByLabel(/^Notes/)).toHaveValue('The bridge is rotten.');
  expect((await stored(page, server, id)).notes).toBe('The bridge is rotten.');
});

test('the start page finds, renames, copies, deletes, restores, exports and imports', async ({ page, server }) => {
  await openBrawl(page, server);
  await server.api('POST', '/prep/parties', { title: 'The Crows', system: 'fen' });
  await page
    .getByRole('link', { name: /start|home/i })
    .first()
    .click();
  const prepared = region(page, 'Prepared encounters').getByRole('link');
  await expect(prepared).toHaveText(['Back alley']);
  await accessible(page);
  await act(page, 'Back alley', 'Rename');
  await expect(field(page, 'Name')).toBeFocused();
  await typeIn(page, 'Zaułek <i>');
  await act(page, 'Zaułek <i>', 'Duplicate');
  await expect(prepared).toHaveCount(2);
  await field(page, 'Search').fill('zaulek thug');
  await expect(page.locator('main').getByRole('link')).toHaveCount(2);
  await field(page, 'Search').fill('');

  const download = page.waitForEvent('download');
  await button(page, 'Backup and bin').click();
  await page.getByRole('menuitem', { name: 'Export everything' }).click();
  const archive = await (await download).path();
  await act(page, 'Zaułek <i>', 'Delete');
  await expect(prepared).toHaveCount(1);
  await button(page, 'Backup and bin').click();
  await page.getByRole('menuitem', { name: 'Bin' }).click();
  await button(dialogOf(page), 'Restore').click();
  await expect(dialogOf(page)).toContainText('The bin is empty');
  await button(dialogOf(page), 'Close').click();
  await expect(prepared).toHaveCount(2);

  await act(page, 'The Crows', 'Delete');
  await expect(region(page, 'Parties').getByRole('link')).toHaveCount(0);
  await page.locator('input[type=file]').setInputFiles(archive);
  await expect(dialogOf(page).getByRole('listitem').filter({ hasText: 'Added' })).toHaveText(/The Crows/);
  await accessible(page);
  await button(dialogOf(page), 'Done').click();
  await expect(region(page, 'Parties').getByRole('link')).toHaveText(['The Crows']);
});

test('in a running fight, reinforcements come from the bestiary and a switch changes', async ({ page, server }) => {
  await openBrawl(page, server);
  await button(page, 'Start the fight').click();
  const table = await tableOf(page);
  await table.command('Add fighters');
  await expect(field(page, 'Search the bestiary')).toBeFocused();
  await accessible(page);
  await table.acting(() => typeIn(page, '2 goblins'));
  await expect(table.row('Goblin 2')).toBeVisible();

  await table.command('Rules');
  await dialogOf(page).getByRole('switch', { name: 'No Toughness' }).click();
  await accessible(page);
  await table.acting(() => button(dialogOf(page), 'Apply').click());
  await expect(table.row('Gunnar')).toContainText('0/0/0/0/0/0');
});

test('the library makes a weapon, checks it, and keeps changes to a preset', async ({ page, server }) => {
  await server.api('POST', '/prep/presets', { title: 'Thursdays', system: 'wfrp1' });
  await page.goto(server.url('/library'));
  await button(region(page, 'Weapons'), 'Your own').click();
  const form = dialogOf(page);
  await field(form, 'Name').fill('Gutter');
  await field(form, 'Based on').selectOption('dagger');
  await field(form, 'Damage bonus').fill('much');
  await expect(field(form, 'Damage bonus')).toHaveAttribute('aria-invalid', 'true');
  await expect(button(form, 'Save to the library')).toBeDisabled();
  await field(form, 'Damage bonus').fill('1');
  await button(form, 'Save to the library').click();
  await expect(region(page, 'Weapons')).toContainText('Gutter');
  const item = { name: 'Gutter', from: 'dagger', damage: 1 };
  expect(await server.api('GET', '/prep/library')).toMatchObject([{ file: { shelf: 'weapons', item } }]);

  await button(page, 'Thursdays').click();
  await dialogOf(page).getByRole('switch', { name: 'Sudden Death' }).click();
  await button(dialogOf(page), 'Done').click();
  await expect(region(page, 'Presets')).toContainText('1 change');
});
