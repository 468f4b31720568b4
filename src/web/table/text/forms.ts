import { defineText } from '../../../engine/words.ts';

export const say = defineText('table.form', {
  cannotOpen: {
    en: 'This fight cannot be opened',
    pl: 'Nie można otworzyć tej walki',
    de: 'Dieser Kampf lässt sich nicht öffnen',
  },
  offline: {
    en: 'The server does not answer. The fight is saved: start Affray again, and this page carries on by itself.',
    pl: 'Serwer nie odpowiada. Walka jest zapisana: uruchom Affray ponownie, a strona sama wznowi pracę.',
    de: 'Der Server antwortet nicht. Der Kampf ist gespeichert: Affray neu starten, dann macht diese Seite von selbst weiter.',
  },
  apply: { en: 'Apply', pl: 'Zastosuj', de: 'Anwenden' },
  notNow: {
    en: 'That does not apply to this fighter now.',
    pl: 'To teraz nie dotyczy tej postaci.',
    de: 'Das geht bei diesem Kämpfer gerade nicht.',
  },

  effect: { en: 'Modifier', pl: 'Modyfikator', de: 'Modifikator' },
  amount: { en: 'By', pl: 'O ile', de: 'Um' },
  stat: { en: 'To', pl: 'Do czego', de: 'Auf' },
  another: { en: 'Another', pl: 'Kolejny', de: 'Weiterer' },
  called: { en: 'Called', pl: 'Nazwa', de: 'Bezeichnung' },
  calledExample: { en: 'On the chandelier', pl: 'Na żyrandolu', de: 'Am Kronleuchter' },
  until: { en: 'Lasts', pl: 'Trwa', de: 'Dauer' },
  'until.round': { en: 'to the end of this round', pl: 'do końca tej rundy', de: 'bis Ende dieser Runde' },
  'until.rounds': { en: 'for several rounds', pl: 'przez kilka rund', de: 'mehrere Runden' },
  'until.turn-start': {
    en: 'until the next turn begins',
    pl: 'do początku następnej tury',
    de: 'bis Beginn des nächsten Zugs',
  },
  'until.turn-end': { en: 'until the next turn ends', pl: 'do końca następnej tury', de: 'bis Ende des nächsten Zugs' },
  'until.never': { en: 'until it is removed', pl: 'do odwołania', de: 'bis auf Widerruf' },
  rounds: { en: 'Rounds', pl: 'Rundy', de: 'Runden' },
  whose: { en: 'Whose turn', pl: 'Czyja tura', de: 'Wessen Zug' },
  own: { en: 'their own', pl: 'własna', de: 'der eigene' },

  note: { en: 'Note in the log', pl: 'Notatka w kronice', de: 'Notiz in der Chronik' },
  public: { en: 'Players can read it', pl: 'Widoczna dla graczy', de: 'Für Spieler sichtbar' },
  side: { en: 'Goes over to', pl: 'Nowa strona', de: 'Läuft über zu' },
  correct: { en: 'Which input was wrong?', pl: 'Który wpis był błędny?', de: 'Welche Eingabe war falsch?' },
  correctHint: { en: 'The others are kept.', pl: 'Pozostałe zostają.', de: 'Die übrigen bleiben.' },
  noInputs: {
    en: 'Nothing was typed for the last action.',
    pl: 'Do ostatniej akcji niczego nie wpisano.',
    de: 'Für die letzte Aktion wurde nichts eingegeben.',
  },
  earlierAction: {
    en: 'An earlier one: undo the last action',
    pl: 'Wcześniejszy: cofnij ostatnią akcję',
    de: 'Eine frühere: letzte Aktion zurücknehmen',
  },
  correctShort: { en: 'Correct', pl: 'Popraw', de: 'Korrigieren' },
  undoReveal: { en: 'Undo the reveal', pl: 'Cofnij odkrycie deklaracji', de: 'Aufdecken zurücknehmen' },
  keepDeclarations: { en: 'Keep the declarations', pl: 'Zachowaj deklaracje', de: 'Ansagen behalten' },
  declareAgain: { en: 'Declare again', pl: 'Deklaruj od nowa', de: 'Neu ansagen' },

  palette: { en: 'Find a command', pl: 'Znajdź polecenie', de: 'Befehl suchen' },
  paletteExample: {
    en: 'A command, a name or both: kill orc 2',
    pl: 'Polecenie, imię lub oba: zabij ork 2',
    de: 'Befehl, Name oder beides: töten ork 2',
  },
  select: { en: 'select', pl: 'zaznacz', de: 'auswählen' },
  nothingFound: { en: 'Nothing by that name.', pl: 'Nie ma niczego o tej nazwie.', de: 'Nichts unter diesem Namen.' },

  appRollsFor: { en: 'The app rolls for', pl: 'Program rzuca za', de: 'Das Programm würfelt für' },
  appRolls: {
    en: 'The app always makes these rolls',
    pl: 'Te rzuty zawsze wykonuje program',
    de: 'Diese Würfe macht immer das Programm',
  },
  appRollsHint: {
    en: 'A roll is listed once it has come up.',
    pl: 'Rzut trafia na listę, gdy pojawi się w walce.',
    de: 'Ein Wurf erscheint hier, sobald er vorkam.',
  },
  cards: { en: 'Dealing cards', pl: 'Rozdawanie kart', de: 'Karten austeilen' },
  disclosure: {
    en: 'What players learn of wounds',
    pl: 'Co gracze wiedzą o ranach',
    de: 'Was Spieler über Wunden erfahren',
  },
  'disclosure.numbers': { en: 'Numbers', pl: 'Liczby', de: 'Zahlen' },
  'disclosure.words': { en: 'Words', pl: 'Opis', de: 'Beschreibung' },
  'disclosure.nothing': { en: 'Nothing', pl: 'Nic', de: 'Nichts' },
  countdown: { en: 'Time for a decision', pl: 'Czas na decyzję', de: 'Bedenkzeit' },
  noLimit: { en: 'No limit', pl: 'Bez limitu', de: 'Unbegrenzt' },

  seenBy: { en: 'As seen by', pl: 'Czyj widok', de: 'Aus Sicht von' },
  display: { en: 'The shared screen', pl: 'Wspólny ekran', de: 'Gemeinsamer Bildschirm' },
  joins: { en: 'Side', pl: 'Strona', de: 'Seite' },
  asReserve: { en: 'In reserve', pl: 'W odwodzie', de: 'In Reserve' },
  asHidden: { en: 'Hidden from players', pl: 'W ukryciu przed graczami', de: 'Vor Spielern verborgen' },
});
