import { defineText } from '../../../engine/words.ts';

/** For the parts that the GM's screen and the phones have in common. */
export const say = defineText('table', {
  order: { en: 'Order', pl: 'Kolejność', de: 'Reihenfolge' },
  round: { en: 'Round {{round}}', pl: 'Runda {{round}}', de: 'Runde {{round}}' },
  beforeRound: { en: 'To arms', pl: 'Do broni', de: 'Zu den Waffen' },
  now: { en: 'now', pl: 'teraz', de: 'jetzt' },
  next: { en: 'next', pl: 'potem', de: 'dann' },
  held: { en: 'waits', pl: 'czeka', de: 'wartet' },
  count: { en: 'Count {{value}}', pl: 'Inicjatywa {{value}}', de: 'Initiative {{value}}' },
  noOrder: { en: 'No order yet.', pl: 'Kolejność nieustalona.', de: 'Noch keine Reihenfolge.' },
  earlier: {
    en: 'Put {{name}} before {{other}}',
    pl: 'Zamień miejscami: {{name}}, {{other}}',
    de: '{{name}} vor {{other}} setzen',
  },
  declared: { en: 'has declared', pl: 'deklaracja złożona', de: 'hat angesagt' },
  undeclared: { en: 'has yet to declare', pl: 'brak deklaracji', de: 'Ansage fehlt noch' },

  log: { en: 'Log', pl: 'Kronika', de: 'Chronik' },
  older: { en: 'Earlier', pl: 'Wcześniej', de: 'Früher' },
  emptyLog: { en: 'No blow struck yet', pl: 'Nie padł jeszcze cios', de: 'Noch ist kein Hieb gefallen' },

  needs: { en: 'needs {{needs}}', pl: 'próg {{needs}}', de: 'Zielwert {{needs}}' },
  chance: { en: 'chance', pl: 'szansy', de: 'Chance' },
  why: { en: 'Why?', pl: 'Dlaczego?', de: 'Warum?' },
  dice: { en: 'Dice', pl: 'Kości', de: 'Würfel' },
  card: { en: 'Card', pl: 'Karta', de: 'Karte' },
  cardExample: { en: 'KS, 10h, joker', pl: 'Kpik, 10kier, joker', de: 'Kpik, 10herz, Joker' },
  rollForMe: { en: 'Roll for me', pl: 'Rzuć za mnie', de: 'Würfeln lassen' },
  drawForMe: { en: 'Draw for me', pl: 'Dobierz za mnie', de: 'Ziehen lassen' },
  yourRoll: { en: 'Your own roll', pl: 'Twój własny rzut', de: 'Eigener Wurf' },
  confirm: { en: 'Confirm', pl: 'Zatwierdź', de: 'Bestätigen' },
  seal: { en: 'Declare in secret', pl: 'Zadeklaruj w tajemnicy', de: 'Verdeckt ansagen' },
  more: { en: 'Other actions', pl: 'Inne akcje', de: 'Andere Aktionen' },
  offers: { en: 'Offers', pl: 'Możliwości', de: 'Gelegenheiten' },
  seconds: { en: '{{seconds}} s', pl: '{{seconds}} s', de: '{{seconds}} s' },
  timeUp: { en: 'Time is up', pl: 'Czas minął', de: 'Zeit ist um' },

  armour: { en: 'Armour', pl: 'Pancerz', de: 'Rüstung' },
  part: { en: '{{part}}: {{protection}}', pl: '{{part}}: {{protection}}', de: '{{part}}: {{protection}}' },
  mark: { en: 'Mark wear: {{what}}', pl: 'Zaznacz zużycie: {{what}}', de: 'Abnutzung markieren: {{what}}' },
  mend: { en: 'Mend: {{what}}', pl: 'Napraw: {{what}}', de: 'Ausbessern: {{what}}' },
  wear: { en: '{{share}} worn', pl: 'zużycie {{share}}', de: '{{share}} abgenutzt' },

  'status.fighting': { en: 'Fighting', pl: 'Walczy', de: 'Kämpft' },
  'status.down': { en: 'Down', pl: 'Poza walką', de: 'Kampfunfähig' },
  'status.dead': { en: 'Dead', pl: 'Nie żyje', de: 'Tot' },
  'status.fled': { en: 'Fled', pl: 'Ucieczka', de: 'Geflohen' },
  'status.surrendered': { en: 'Surrendered', pl: 'W niewoli', de: 'Gefangen' },
  'status.reserve': { en: 'In reserve', pl: 'W odwodzie', de: 'In Reserve' },
  'status.removed': { en: 'Removed', pl: 'Poza sceną', de: 'Entfernt' },
});
