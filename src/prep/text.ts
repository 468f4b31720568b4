import { defineText } from '../engine/words.ts';

export const say = defineText('prep', {
  misfit: {
    en: 'The field “{{field}}” is missing or holds something that does not belong there.',
    pl: 'Brakuje pola „{{field}}” albo zawiera ono coś, co do niego nie pasuje.',
    de: 'Das Feld „{{field}}“ fehlt oder enthält etwas, das dort nicht hingehört.',
  },
  notOurs: {
    en: 'This is not a file of Affray’s.',
    pl: 'To nie jest plik programu Affray.',
    de: 'Das ist keine Datei von Affray.',
  },
  newer: {
    en: 'This file is in format {{format}}, from a newer Affray. Update Affray to open it.',
    pl: 'Ten plik ma format {{format}} z nowszej wersji Affray. Zaktualizuj program, aby go otworzyć.',
    de: 'Diese Datei hat das Format {{format}} einer neueren Version. Zum Öffnen bitte Affray aktualisieren.',
  },
  damagedLine: {
    en: 'The line is damaged or cut short.',
    pl: 'Wiersz jest uszkodzony lub urwany.',
    de: 'Die Zeile ist beschädigt oder abgeschnitten.',
  },
  die: { en: 'd', pl: 'k', de: 'W' },
  line: { en: 'Line {{line}}', pl: 'Wiersz {{line}}', de: 'Zeile {{line}}' },
  ownFile: {
    en: 'This is a whole file of Affray’s. Open it with “Import” on the start page.',
    pl: 'To cały plik programu Affray. Otwórz go przyciskiem „Importuj” na stronie głównej.',
    de: 'Das ist eine ganze Affray-Datei. Bitte auf der Startseite mit „Importieren“ öffnen.',
  },
  stale: {
    en: 'This was changed in another window in the meantime.',
    pl: 'W międzyczasie zmieniono to w innym oknie.',
    de: 'Das wurde inzwischen in einem anderen Fenster geändert.',
  },
  noSheet: {
    en: 'This game has no pencil sheet.',
    pl: 'Ta gra nie ma arkusza MG.',
    de: 'Dieses Spiel hat keinen SL-Bogen.',
  },
  twin: {
    en: 'Another member has this name. Fights and phones know members by name.',
    pl: 'Ktoś w drużynie ma już to imię. Walki i telefony rozpoznają postacie po imieniu.',
    de: 'Ein anderes Mitglied heißt schon so. Kämpfe und Handys erkennen Mitglieder am Namen.',
  },
  memberFaulty: {
    en: 'Put right the sheet of {{name}} first. {{problem}}',
    pl: '{{name}}: najpierw popraw kartę postaci. {{problem}}',
    de: 'Bitte zuerst den Bogen von {{name}} berichtigen. {{problem}}',
  },
  carriedAlready: {
    en: 'This fight has already been carried over to the party.',
    pl: 'Skutki tej walki już przeniesiono na drużynę.',
    de: 'Dieser Kampf wurde schon auf die Gruppe übertragen.',
  },
  takenBackAlready: {
    en: 'This has already been taken back.',
    pl: 'To już zostało cofnięte.',
    de: 'Das wurde schon zurückgenommen.',
  },
  changedSince: {
    en: '{{name}} has changed since. Take back what came later first, or edit the sheet by hand.',
    pl: '{{name}}: karta zmieniła się od tamtej pory. Najpierw cofnij późniejsze zmiany albo popraw kartę ręcznie.',
    de: '{{name}} hat sich seither verändert. Bitte zuerst Späteres zurücknehmen oder den Bogen von Hand ändern.',
  },
  memberGone: {
    en: 'The party no longer has anyone named {{name}}. Restore that name to take this back.',
    pl: 'W drużynie nie ma już postaci o imieniu {{name}}. Przywróć to imię, aby cofnąć zmianę.',
    de: 'In der Gruppe heißt niemand mehr {{name}}. Zum Zurücknehmen bitte den Namen wiederherstellen.',
  },
  term: { en: '{{label}}: {{value}}', pl: '{{label}}: {{value}}', de: '{{label}}: {{value}}' },
  shift: {
    en: '{{label}}: {{from}} → {{to}}',
    pl: '{{label}}: {{from}} → {{to}}',
    de: '{{label}}: {{from}} → {{to}}',
  },
  withTerms: { en: '{{label}} ({{terms}})', pl: '{{label}} ({{terms}})', de: '{{label}} ({{terms}})' },
});
