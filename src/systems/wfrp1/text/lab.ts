import { defineText } from '../../../engine/words.ts';

export const sayLab = defineText('wfrp1.lab', {
  critical: { en: 'Critical', pl: 'Trafienie krytyczne', de: 'Kritischer Treffer' },
  fate: { en: 'Spends a Fate Point', pl: 'Traci Punkt Przeznaczenia', de: 'Opfert einen Schicksalspunkt' },
  maimed: { en: 'Maimed', pl: 'Trwałe okaleczenie', de: 'Verstümmelt' },
  armourLost: { en: 'Pieces of armour lost', pl: 'Zniszczone części zbroi', de: 'Verlorene Rüstungsteile' },
  beyondRange: {
    en: '{{range}} yards is beyond the weapon’s extreme range of {{most}}.',
    pl: 'Odległość {{range}} jd przekracza maksymalny zasięg broni ({{most}}).',
    de: '{{range}} Schritt liegen jenseits der größten Reichweite der Waffe ({{most}}).',
  },
  unknownRange: {
    en: '“{{range}}” is not a range. Give yards, or one of: {{known}}.',
    pl: '„{{range}}” to nie zasięg. Podaj jardy lub jedno z: {{known}}.',
    de: '„{{range}}“ ist keine Entfernung. Schritt angeben oder eines von: {{known}}.',
  },
  'orders.melee': {
    en: 'Fighters keep their foe, run up to charging distance and charge.',
    pl: 'Walczący trzymają się przeciwnika, podbiegają na odległość szarży i szarżują.',
    de: 'Kämpfer bleiben bei ihrem Gegner, rennen auf Sturmweite heran und stürmen.',
  },
  'orders.defence': {
    en: 'They take every free defence. They give up an attack to parry once half their Wounds are gone, or when they cannot attack.',
    pl: 'Korzystają z każdej darmowej obrony. Poświęcają atak na parowanie po utracie połowy Żywotności lub gdy nie mogą atakować.',
    de: 'Sie nutzen jede kostenlose Abwehr. Eine Attacke opfern sie für eine Parade, wenn die Hälfte der Lebenspunkte fehlt oder sie nicht angreifen können.',
  },
  'orders.riposte': {
    en: 'Without a shield they riposte unless the attacker is much stronger, and borrow an attack only when hurt.',
    pl: 'Bez tarczy kontrują, chyba że atakujący jest dużo silniejszy; atak pożyczają tylko po odniesieniu ran.',
    de: 'Ohne Schild kontern sie, außer der Angreifer ist viel stärker; eine Attacke borgen sie nur verwundet.',
  },
  'orders.shooting': {
    en: 'Shooters shoot and reload while a foe is clear of the melee, then draw a hand weapon.',
    pl: 'Strzelcy strzelają i ładują, dopóki jakiś wróg stoi poza zwarciem, potem dobywają broni ręcznej.',
    de: 'Schützen schießen und laden, solange ein Gegner frei steht, und ziehen dann eine Handwaffe.',
  },
  'orders.magic': {
    en: 'Casters heal the hurt first, and otherwise cast their strongest spell while Magic Points last.',
    pl: 'Czarujący najpierw leczą rannych, a poza tym rzucają najsilniejszy czar, póki starczy Punktów Magii.',
    de: 'Zaubernde heilen zuerst Verwundete und wirken sonst ihren stärksten Zauber, solange Magiepunkte reichen.',
  },
  'orders.fate': {
    en: 'Fate Points are always spent. Afterwards, those still standing tend their own dying.',
    pl: 'Punkty Przeznaczenia są zawsze wydawane. Po walce stojący na nogach opatrują swoich umierających.',
    de: 'Schicksalspunkte werden immer geopfert. Danach versorgen die noch Stehenden ihre Sterbenden.',
  },
  'ignored.tricks': {
    en: 'Nobody aims, stuns, disarms, surrenders or strikes the fallen.',
    pl: 'Nikt nie celuje, nie ogłusza, nie rozbraja, nie poddaje się ani nie dobija leżących.',
    de: 'Niemand zielt, betäubt, entwaffnet, ergibt sich oder schlägt auf Liegende ein.',
  },
  'ignored.stupidity': {
    en: 'Stupidity is not tested.',
    pl: 'Głupota nie jest testowana.',
    de: 'Auf Dummheit wird nicht gewürfelt.',
  },
  'ignored.notes': {
    en: 'Spells that are only a note are not cast.',
    pl: 'Czary będące tylko notatką nie są rzucane.',
    de: 'Zauber, die nur eine Notiz sind, werden nicht gewirkt.',
  },
  'ignored.ammunition': {
    en: 'Arrows, bolts and shot never run out.',
    pl: 'Strzały, bełty i kule nigdy się nie kończą.',
    de: 'Pfeile, Bolzen und Kugeln gehen nie aus.',
  },
});
