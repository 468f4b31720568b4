import { defineText } from '../../../engine/words.ts';

export const say = defineText('web.prep.party', {
  title: { en: 'Name of the party', pl: 'Nazwa drużyny', de: 'Name der Gruppe' },
  nextFight: { en: 'Next fight', pl: 'Następna walka', de: 'Nächster Kampf' },
  empty: { en: 'Nobody has joined yet', pl: 'Nikt jeszcze nie dołączył', de: 'Noch ist niemand dabei' },
  emptyHint: {
    en: 'Add the heroes below. Their wounds and worn gear will follow them from fight to fight.',
    pl: 'Dodaj bohaterów poniżej. Rany i zużyty ekwipunek pójdą za nimi z walki do walki.',
    de: 'Unten die Helden hinzufügen. Wunden und abgenutzte Ausrüstung begleiten sie von Kampf zu Kampf.',
  },
  absent: { en: 'Sits out', pl: 'Nie bierze udziału', de: 'Setzt aus' },
  fallen: { en: 'Dead', pl: 'Nie żyje', de: 'Tot' },
  between: { en: 'Between fights', pl: 'Między walkami', de: 'Zwischen den Kämpfen' },
  who: { en: 'For whom', pl: 'Dla kogo', de: 'Für wen' },
  would: { en: 'What it would do', pl: 'Co to da', de: 'Was es bewirken würde' },
  nothingToDo: {
    en: 'Nothing: nobody needs it.',
    pl: 'Nic: nikt tego nie potrzebuje.',
    de: 'Nichts: Niemand braucht das.',
  },
  pass: { en: 'Make it so', pl: 'Zatwierdź', de: 'Übernehmen' },
  passed: {
    en: 'Written in the chronicle: {{what}}',
    pl: 'Zapisano w kronice: {{what}}',
    de: 'In die Chronik eingetragen: {{what}}',
  },
  cost: { en: 'From the purse: {{sum}}', pl: 'Z sakiewki: {{sum}}', de: 'Aus der Gruppenkasse: {{sum}}' },
  shortfall: {
    en: 'The purse is {{sum}} short. The party would be in debt.',
    pl: 'W sakiewce brakuje {{sum}}. Drużyna wpadnie w dług.',
    de: 'In der Gruppenkasse fehlen {{sum}}. Die Gruppe hätte Schulden.',
  },
  purse: { en: 'Purse', pl: 'Sakiewka', de: 'Gruppenkasse' },
  earn: { en: 'Put in', pl: 'Dołóż', de: 'Einzahlen' },
  spend: { en: 'Take out', pl: 'Wyjmij', de: 'Entnehmen' },
  chronicle: { en: 'Chronicle', pl: 'Kronika', de: 'Chronik' },
  takeBack: { en: 'Take back', pl: 'Wycofaj', de: 'Zurücknehmen' },
  rulesHint: {
    en: 'For rest, repairs and new encounters. Fights that have begun keep their own.',
    pl: 'Obowiązują przy leczeniu, naprawach i nowych starciach. Rozpoczęte walki zachowują własne.',
    de: 'Gelten für Rast, Reparaturen und neue Begegnungen. Begonnene Kämpfe behalten ihre eigenen.',
  },
  previewHint: {
    en: 'This is what the heroes take away from the fight. Nothing changes until you carry it over.',
    pl: 'Z tym bohaterowie wychodzą z walki. Nic się nie zmieni, dopóki tego nie przeniesiesz.',
    de: 'Das nehmen die Helden aus dem Kampf mit. Bis zum Übertragen ändert sich nichts.',
  },
  noHeroes: {
    en: 'This fight has no players’ side',
    pl: 'W tej walce nie ma strony graczy',
    de: 'Dieser Kampf hat keine Spielerseite',
  },
  newcomer: { en: 'Not in the party', pl: 'Spoza drużyny', de: 'Nicht in der Gruppe' },
  diverged: {
    en: 'The party’s sheet has changed since this fight began. Where both changed, the fight wins.',
    pl: 'Karta w drużynie zmieniła się od początku tej walki. Tam, gdzie zmieniły się obie, liczy się walka.',
    de: 'Der Bogen in der Gruppe hat sich seit Kampfbeginn geändert. Wo sich beide geändert haben, gilt der Kampf.',
  },
  carry: { en: 'Carry over to the party', pl: 'Przenieś na drużynę', de: 'Auf die Gruppe übertragen' },
  found: { en: 'Found a party', pl: 'Załóż drużynę', de: 'Gruppe gründen' },
  carried: {
    en: 'Carried over to {{party}}.',
    pl: 'Przeniesiono na drużynę: {{party}}.',
    de: 'Auf {{party}} übertragen.',
  },
  outdated: {
    en: 'The fight has changed since it was carried over to {{party}}. Take it back and carry it again.',
    pl: 'Walka zmieniła się po przeniesieniu na drużynę ({{party}}). Wycofaj to i przenieś ponownie.',
    de: 'Der Kampf hat sich seit dem Übertragen auf {{party}} geändert. Bitte zurücknehmen und neu übertragen.',
  },
  toParty: { en: 'Go to the party', pl: 'Przejdź do drużyny', de: 'Zur Gruppe' },
});
