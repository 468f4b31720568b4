import { describe, expect, test } from 'vitest';
import { reopen, sitAt } from '../../../test/support/live.ts';
import { toy, toySides } from '../../../test/support/toy.ts';
import { gm } from '../fight.ts';
import { atTheTurn } from '../table.testing.ts';
import { sumOf } from './log.ts';

const [heroes, rats] = toySides;
const withFoes = (...fighters: object[]) => [heroes, { ...rats, fighters: [...fighters, ...rats.fighters] }];

describe('wounds', () => {
  test('a player gets a word for his own hero, and the GM rolls the harm', () => {
    const table = atTheTurn();
    const ann = table.seatOf('Ann');
    table.reply({ choice: 'pass' });
    table.reply({ dice: '1' });
    expect(table.view(ann)).toMatchObject({ questions: [], waitingFor: [] });
    table.reply({ dice: '3' });
    expect(table.view(ann).fighters[0]).toMatchObject({ health: { word: 'grazed' }, cells: { skill: { value: 3 } } });
    expect(table.view(ann).fighters[0].health.left).toBeUndefined();
    expect(table.view(ann).fighters[0].cells.life).toBeUndefined();
    expect(table.told(ann).at(-1)).toBe('Rat 1 hits Ann');
  });

  test('the GM can disclose numbers, words or nothing for each side', () => {
    const table = atTheTurn({ preset: 'sharp' });
    const bo = table.seatOf('Bo');
    table.reply({ dice: '1 1' });
    table.edit({ edit: 'disclosure', side: 1, disclosure: 'numbers' });
    expect(table.view(bo).fighters[2].health).toEqual({ word: 'badly wounded', left: 1, full: 4 });
    expect([table.told(bo).at(-1), table.told()]).toEqual([
      'Ann hits Rat 1: 3',
      expect.arrayContaining(['Ann hits Rat 1: 1 + 2 = 3']),
    ]);
    table.edit({ edit: 'disclosure', side: 1, disclosure: 'nothing' });
    expect(table.view(bo).fighters[2].health).toEqual({});
  });

  test('a house rule that turns on Wounds does not betray them', () => {
    const sent = (harm: number) => {
      const table = atTheTurn({ houseRules: [{ name: 'Reeling', when: { life: { atMost: 7 } }, skill: -1 }] });
      table.edit({ edit: 'tool', tool: 'harm', fighters: [table.handle('Ann')], values: { value: harm } });
      return {
        gm: table.question().next.needs,
        ann: [table.view(table.seatOf('Ann')), table.fight.detail(table.seatOf('Ann'), table.handle('Ann'), 'en')],
      };
    };
    expect([sent(1).gm, sent(2).gm]).toEqual([3, 2]);
    expect(sent(2).ann).toEqual(sent(1).ann);
  });
});

describe('foes', () => {
  test('a player sees his own dice and terms, but no target number, chance or other fighter’s dice', () => {
    const table = atTheTurn();
    const { next } = table.question(table.seatOf('Ann'));
    expect(next.terms).toEqual([{ label: 'Skill', value: 3 }]);
    expect([next.needs, next.chance]).toEqual([undefined, undefined]);
    table.reply({ dice: '5' });
    const faces = (name) =>
      table
        .view(table.seatOf(name))
        .log.at(-1)
        .lines.flatMap((line) => line.faces ?? []);
    expect([faces('Ann'), faces('Bo')]).toEqual([[5], []]);
  });

  test('an alias stands for the name everywhere', () => {
    const table = sitAt(toy, { sides: withFoes({ name: 'Vampire', alias: 'Stranger', life: 50 }) });
    const ann = table.seatOf('Ann');
    let sent = '';
    for (let count = 0; count < 12; count++) {
      table.reply({ dice: '' });
      sent += JSON.stringify(table.view(ann)) + table.fight.markdown(ann, 'en');
    }
    expect(sent).toContain('hits Stranger');
    expect(sent).not.toContain('Vampire');
  });

  test.each([{ hidden: true }, { reserve: true }])('a foe who is %j leaves no trace, through undo too', (secret) => {
    const transcript = (sides: object[]) => {
      const table = sitAt(toy, { sides, distance: 8 });
      const ann = table.seatOf('Ann');
      table.edit({ edit: 'map', mapped: true });
      table.edit({ edit: 'settings', appRolls: [] });
      const views = [];
      const cards = { Ann: 'AS', Bo: '2c', 'Rat 1': 'KH', 'Rat 2': 'QD', Lurker: 'KS' };
      while (table.view().round < 4) {
        const { kind, sealed, fighter } = table.question();
        const { name } = table.view().fighters.find(({ handle }) => handle === fighter);
        // Round 1 was dealt by the app, so the two fights are alike only from round 2.
        const shown = table.view(ann);
        if (shown.round > 1 && name !== 'Lurker')
          views.push({ ...shown, log: shown.log.filter(({ round }) => round > 1) });
        table.reply(kind === 'card' ? { dice: cards[name] } : sealed ? {} : { choice: 'pass' });
        table.send({ type: 'undo' });
        table.send({ type: 'redo' });
      }
      // The old cards stay in the order while the new are dealt.
      return JSON.stringify(views.slice(4));
    };
    expect(transcript(withFoes({ name: 'Lurker', ...secret }))).toBe(transcript(withFoes()));
  });

  test('a hidden foe shows himself by attacking, and cannot be looked up before', () => {
    const table = sitAt(toy, { sides: withFoes({ name: 'Lurker', hidden: true }) });
    const ann = table.seatOf('Ann');
    expect(() => table.fight.detail(ann, table.handle('Lurker'), 'en')).toThrow('no such fighter');
    table.reply();
    while (table.question().fighter !== table.handle('Lurker')) table.reply({ choice: 'pass' });
    expect(table.view(ann).order.slots.filter(({ when }) => when === 'now').length).toBe(
      Math.min(1, table.view(ann).order.slots.length),
    );
    table.reply({ dice: '6' });
    expect(table.told(ann).filter((line) => line.includes('Lurker'))[0]).toBe('Lurker misses Ann');
  });

  test.each([{ hidden: true }, { reserve: true }])(
    'text that happens to name a foe who is %j stays as it is',
    (secret) => {
      const sent = (name: string) => {
        const wolf = { name: 'Werewolf', alias: 'Wolf' };
        const table = sitAt(toy, { sides: withFoes({ name, ...secret }, wolf) });
        const ann = table.seatOf('Ann');
        for (const text of ['Wolf', 'Werewolf']) table.edit({ edit: 'note', text, public: true });
        table.edit({ edit: 'status', fighters: [table.handle('Werewolf')], status: 'fled' });
        return [table.told(ann), table.view(ann).fighters.map(({ handle }) => handle)];
      };
      expect(sent('Wolf')).toEqual(sent('Lurker'));
      expect(sent('Wolf')[0]).toContain('Werewolf');
    },
  );

  test.each([
    (fighters) => ({ edit: 'persona', fighters, hidden: true }),
    (fighters) => ({ edit: 'status', fighters, status: 'reserve' }),
    (fighters) => ({ edit: 'status', fighters, status: 'removed' }),
  ])('a foe who has gone from sight keeps in the log the name that he last had (%#)', (away) => {
    const table = atTheTurn();
    const ann = table.seatOf('Ann');
    const fighters = [table.handle('Rat 1')];
    table.reply({ dice: '6' });
    table.edit(away(fighters));
    const before = table.told(ann);
    expect(before).toContain('Ann misses Rat 1');
    table.edit({ edit: 'persona', fighters, name: 'Rat King', alias: 'Shadow' });
    expect(table.told(ann)).toEqual(before);
  });

  test('a side on which nobody is seen leaves no gap among the sides', () => {
    const sent = (...more: object[]) => {
      const table = sitAt(toy, { sides: [heroes, ...more, rats] });
      const { sides, fighters } = table.view(table.seatOf('Ann'));
      return [sides, fighters.map(({ side }) => side)];
    };
    expect(sent({ name: 'Wolves', fighters: [{ name: 'Wolf', reserve: true }] })).toEqual(sent());
  });

  test('a player who accepts the preselected target gets the one he was shown, never a hidden one', () => {
    const table = atTheTurn();
    const ann = table.seatOf('Ann');
    table.edit({ edit: 'persona', fighters: [table.handle('Rat 1')], hidden: true });
    expect(table.question(ann).choices[0].fields[0].value).toBe(table.handle('Rat 2'));
    table.reply({ dice: '6' }, ann);
    expect(table.told().at(-1)).toBe('Ann misses Rat 2');
  });

  test('a map that is put away stays with the GM', () => {
    const table = atTheTurn();
    const before = table.view(table.seatOf('Ann'));
    const points = [0, 1, 2].map((x) => ({ x, y: x * x }));
    table.edit({ edit: 'map', grid: 2, picture: { id: 'lair', x: 0, y: 0, width: 9, height: 9 } });
    table.edit({
      edit: 'zone',
      zone: { name: 'Pit', points, cover: 'none', hardGoing: true, except: [], modifiers: {} },
    });
    expect(table.view(table.seatOf('Ann'))).toEqual(before);
    table.edit({ edit: 'map', mapped: true });
    expect(table.view(table.seatOf('Ann')).map).toMatchObject({ picture: { id: 'lair' }, zones: [{ name: 'Pit' }] });
  });

  test('what one seat is sent does not depend on who looked before', () => {
    const table = atTheTurn({ houseRules: [{ name: 'Hale', when: { life: { atLeast: 1 } }, skill: 1 }] });
    table.reply({ dice: '1 3' });
    const seats = [gm, table.seatOf('Ann'), table.seatOf('Bo'), table.seatOf()];
    const looks = seats.flatMap((seat) => (['en', 'pl'] as const).map((language) => ({ seat, language })));
    for (const { seat, language } of [...looks, ...looks])
      expect(table.fight.view(seat, language)).toEqual(reopen(table.fight).view(seat, language));
  });

  test('the GM’s notes and the deck stay with the GM', () => {
    const table = atTheTurn();
    const before = table.view(table.seatOf('Ann'));
    table.edit({ edit: 'note', text: 'The rats are bluffing', public: false });
    table.edit({ edit: 'persona', fighters: [table.handle('Ann')], notes: 'Cursed' });
    expect(table.view(table.seatOf('Ann'))).toEqual(before);
    expect([before.gauges, table.view().gauges.length]).toEqual([[], 1]);
  });
});

describe('the log', () => {
  test('any length of it is the end of the whole, with the same ids', () => {
    const table = sitAt(toy, { sides: toySides });
    for (let count = 0; count < 12; count++) table.reply({ dice: '' });
    for (const seat of [gm, table.seatOf('Ann')]) {
      const { log } = table.view(seat);
      for (let length = 0; length <= log.length; length++) {
        const expected = { log: log.slice(log.length - length), moreLog: length < log.length };
        expect(table.fight.view(seat, 'en', length)).toMatchObject(expected);
      }
    }
  });

  test.each([
    ['en', /J♥.*Q♦/s],
    ['pl', /W♥.*D♦/s],
    ['de', /B♥.*D♦/s],
  ])('court cards have the letters of the reader’s language: %s', (language, marks) => {
    expect(atTheTurn({}, toy, 'AS 2c JH QD').fight.markdown(gm, language)).toMatch(marks);
  });

  test('Markdown keeps users’ text as text, in a GM’s and a players’ version', () => {
    const table = atTheTurn({ title: '# [x](y) <b>' });
    table.reply({ dice: '1 3' });
    table.edit({ edit: 'note', text: '<img src=x>\n# Boo', public: true });
    const [mine, theirs] = [
      table.fight.markdown(gm, 'en'),
      table.fight.markdown({ role: 'player', fighters: [] }, 'en'),
    ];
    expect(mine).toContain('# \\# \\[x\\](y) \\<b\\>\n');
    expect(mine).toContain('- Ann hits Rat 1: 3\n');
    expect(theirs).toContain('- Ann hits Rat 1\n- \\<img src=x\\> \\# Boo\n');
  });

  test.each([
    [[{ value: 4 }, { value: 6 }, { value: -5 }, { value: 0 }, { value: -2 }], 3, '4 + 6 − 5 − 2 = 3'],
    [
      [{ value: 4 }, { value: 3 }, { value: 3, op: '×' }, { value: -7 }, { value: 2, op: '÷' }],
      7,
      '((4 + 3) × 3 − 7) ÷ 2 = 7',
    ],
    [[{ value: 1 }, { value: -4 }, { value: 0, op: '=' }], 0, '1 − 4 → 0'],
  ])('a sum is written as on paper', (terms, total, text) => {
    expect(sumOf(terms, total)).toBe(text);
  });
});
