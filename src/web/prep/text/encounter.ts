import { defineText } from '../../../engine/words.ts';

export const say = defineText('web.prep.encounter', {
  title: { en: 'Name of the encounter', pl: 'Nazwa starcia', de: 'Name der Begegnung' },
  side: { en: 'Side {{number}}', pl: 'Strona {{number}}', de: 'Seite {{number}}' },
  sideName: { en: 'Name of the side', pl: 'Nazwa strony', de: 'Name der Seite' },
  addSide: { en: 'Add a side', pl: 'Dodaj stronę', de: 'Seite hinzufügen' },
  removeSide: { en: 'Remove this side', pl: 'Usuń tę stronę', de: 'Diese Seite entfernen' },
  players: { en: 'Players', pl: 'Gracze', de: 'Spieler' },
  playersSide: {
    en: 'These are the players’ heroes',
    pl: 'To bohaterowie graczy',
    de: 'Das sind die Spielercharaktere',
  },
  'told.usual': {
    en: 'Players learn of wounds as usual',
    pl: 'Gracze wiedzą o ranach tyle, co zwykle',
    de: 'Wunden wie üblich mitteilen',
  },
  'told.numbers': {
    en: 'Players learn of wounds in numbers',
    pl: 'Gracze znają rany w liczbach',
    de: 'Wunden in Zahlen mitteilen',
  },
  'told.words': {
    en: 'Players learn of wounds in words',
    pl: 'Gracze znają rany z opisu',
    de: 'Wunden in Worten mitteilen',
  },
  'told.nothing': {
    en: 'Players learn nothing of wounds',
    pl: 'Gracze nic nie wiedzą o ranach',
    de: 'Wunden nicht mitteilen',
  },
  member: { en: 'Member of the party', pl: 'Należy do drużyny', de: 'Mitglied der Gruppe' },
  copiesOf: { en: 'Copies of {{name}}', pl: 'Liczba: {{name}}', de: 'Anzahl: {{name}}' },
  reserve: { en: 'In reserve', pl: 'W odwodzie', de: 'In Reserve' },
  fromRound: { en: 'From round {{round}}', pl: 'Od rundy {{round}}', de: 'Ab Runde {{round}}' },
  hidden: { en: 'Hidden', pl: 'W ukryciu', de: 'Verborgen' },
  moveTo: { en: 'Move to {{side}}', pl: 'Przenieś: {{side}}', de: 'Zu {{side}} verschieben' },
  found: { en: 'Keep as a party', pl: 'Zachowaj jako drużynę', de: 'Als Gruppe behalten' },
  madeWay: {
    en: 'The party takes the place of: {{names}}',
    pl: 'Drużyna zastępuje: {{names}}',
    de: 'Die Gruppe ersetzt: {{names}}',
  },
  asGuests: { en: 'Keep them too', pl: 'Zostaw ich też', de: 'Auch behalten' },
  partyGone: {
    en: 'This encounter’s party is in the bin, or on another computer.',
    pl: 'Drużyna z tego starcia jest w koszu albo na innym komputerze.',
    de: 'Die Gruppe dieser Begegnung liegt im Papierkorb oder auf einem anderen Rechner.',
  },
  partyRules: { en: 'Use the party’s rules', pl: 'Użyj zasad drużyny', de: 'Regeln der Gruppe nutzen' },
  scene: { en: 'The scene', pl: 'Sceneria', de: 'Der Schauplatz' },
  distance: {
    en: 'Distance at the start ({{unit}})',
    pl: 'Odległość na początku ({{unit}})',
    de: 'Abstand zu Beginn ({{unit}})',
  },
  distanceHint: {
    en: '0: already in reach, and nobody has charged.',
    pl: '0: już w zwarciu i nikt nie szarżował.',
    de: '0: schon in Reichweite, ohne Sturmangriff.',
  },
  frontage: {
    en: 'Room for so many a side',
    pl: 'Szerokość frontu (postaci na stronę)',
    de: 'Frontbreite (Kämpfer je Seite)',
  },
  frontageHint: {
    en: '2 for a doorway, say; 0 for open ground.',
    pl: 'Na przykład 2 w drzwiach; 0 w otwartym terenie.',
    de: 'Etwa 2 in einer Tür; 0 im Freien.',
  },
  terrain: { en: 'Terrain and weather', pl: 'Teren i pogoda', de: 'Gelände und Wetter' },
  notes: { en: 'Notes (only the GM sees these)', pl: 'Notatki (widzi tylko MG)', de: 'Notizen (sieht nur die SL)' },
  lab: { en: 'Open in the lab', pl: 'Otwórz w laboratorium', de: 'Im Labor öffnen' },
  csv: { en: 'Export the sheet as CSV', pl: 'Eksportuj arkusz MG do CSV', de: 'Bogen als CSV exportieren' },
});
