import { type Race, races } from '../profile.ts';
import { catalogueOf } from './catalogue.ts';

export const raceNames = catalogueOf<Race>('race', races, {
  human: ['human', 'człowiek', 'Mensch', 'man'],
  elf: ['elf', 'elf', 'Elf', 'wood elf', 'leśny elf', 'Waldelf'],
  dwarf: ['dwarf', 'krasnolud', 'Zwerg'],
  halfling: ['halfling', 'halfling', 'Halbling', 'niziołek'],
  other: ['other', 'inna', 'andere'],
});
