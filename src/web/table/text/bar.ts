import { defineText } from '../../../engine/words.ts';

export const say = defineText('table.bar', {
  bar: { en: 'Action bar', pl: 'Pasek akcji', de: 'Aktionsleiste' },
  roll: { en: 'Roll', pl: 'Rzuć', de: 'Würfeln' },
  draw: { en: 'Deal', pl: 'Rozdaj', de: 'Austeilen' },
  continue: { en: 'Go on', pl: 'Dalej', de: 'Weiter' },
  hit: { en: 'Success', pl: 'Sukces', de: 'Erfolg' },
  miss: { en: 'Failure', pl: 'Porażka', de: 'Fehlschlag' },
  waiting: { en: 'Waiting: {{names}}', pl: 'Czekamy na: {{names}}', de: 'Warten auf {{names}}' },
  mob: { en: 'Play the foes', pl: 'Rozegraj wrogów', de: 'Gegner spielen' },
  mobHint: {
    en: 'Play all foes by their orders, up to a player’s next decision',
    pl: 'Rozegraj wszystkich wrogów według rozkazów, aż do decyzji gracza',
    de: 'Alle Gegner nach ihren Anweisungen spielen, bis ein Spieler entscheiden muss',
  },
  group: { en: 'This group', pl: 'Ta grupa', de: 'Diese Gruppe' },
  end: { en: 'End the fight', pl: 'Zakończ walkę', de: 'Kampf beenden' },
  diceHint: {
    en: 'Type your dice, or Enter alone lets the app roll.',
    pl: 'Wpisz wynik z kości; po samym Enterze rzuci program.',
    de: 'Wurf eintippen; bei Enter allein würfelt das Programm.',
  },
  aceHint: {
    en: 'Each die in turn, an ace as its total. Enter alone lets the app roll.',
    pl: 'Kości po kolei, as jako suma. Sam Enter: rzuca program.',
    de: 'Würfel der Reihe nach, ein Ass als Summe. Nur Enter: Das Programm würfelt.',
  },
  partlyHint: {
    en: 'Type the rest, or Enter alone lets the app roll it. Esc starts this roll again.',
    pl: 'Wpisz resztę; po samym Enterze dorzuci ją program. Esc zaczyna ten rzut od nowa.',
    de: 'Den Rest eintippen; bei Enter allein würfelt ihn das Programm. Esc beginnt den Wurf neu.',
  },
  cardHint: {
    en: 'Type the cards from your deck, or Enter alone lets the app deal.',
    pl: 'Wpisz karty ze swojej talii; po samym Enterze rozda program.',
    de: 'Karten vom eigenen Stapel eintippen; bei Enter allein teilt das Programm aus.',
  },
  choiceHint: {
    en: 'A letter picks, Enter confirms.',
    pl: 'Litera wybiera, Enter zatwierdza.',
    de: 'Ein Buchstabe wählt, Enter bestätigt.',
  },
  sealedHint: {
    en: '↑ ↓ fighter · letter: action · ← → target or option',
    pl: '↑ ↓ postać · litera: akcja · ← → cel lub opcja',
    de: '↑ ↓ Kämpfer · Buchstabe: Aktion · ← → Ziel oder Option',
  },
  held: {
    en: 'Not sent, typed before this question: {{lines}}. Enter uses it, Esc drops it.',
    pl: 'Nie wysłano, wpisane przed tym pytaniem: {{lines}}. Enter wysyła, Esc odrzuca.',
    de: 'Nicht gesendet, vor dieser Frage getippt: {{lines}}. Enter übernimmt, Esc verwirft.',
  },
  action: { en: 'Action', pl: 'Akcja', de: 'Aktion' },
  reveal: { en: 'Reveal all', pl: 'Odkryj wszystkie', de: 'Alle aufdecken' },
  sealOthers: {
    en: 'Declare for those without a phone',
    pl: 'Deklaruj za tych bez telefonu',
    de: 'Für alle ohne Handy ansagen',
  },
  sealOne: { en: 'Declare for {{name}} alone', pl: 'Zadeklaruj tylko: {{name}}', de: 'Nur für {{name}} ansagen' },
  byPhone: { en: 'declares by phone', pl: 'deklaruje z telefonu', de: 'sagt per Handy an' },
  declared: { en: 'Declared: {{names}}', pl: 'Zadeklarowane: {{names}}', de: 'Angesagt: {{names}}' },
  over: { en: 'The fight is over', pl: 'Walka skończona', de: 'Der Kampf ist vorbei' },
  victor: { en: 'Left standing: {{side}}', pl: 'Na placu boju: {{side}}', de: 'Siegreich: {{side}}' },
  replay: { en: 'A simulated fight', pl: 'Walka z symulacji', de: 'Ein simulierter Kampf' },
  replayHint: {
    en: 'Step through it blow by blow. Nothing here can be changed.',
    pl: 'Prześledź ją cios po ciosie. Niczego nie można tu zmienić.',
    de: 'Schlag für Schlag durchgehen. Ändern lässt sich hier nichts.',
  },
  back: { en: 'Back', pl: 'Wstecz', de: 'Zurück' },
  forward: { en: 'Next action', pl: 'Następna akcja', de: 'Nächste Aktion' },
});
