import { conformance } from './support/conformance.ts';
import { toy } from './support/toy.ts';

conformance(toy);
