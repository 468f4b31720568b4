export { readEncounter } from './encounter/read.ts';
export { systems } from './systems/index.ts';
