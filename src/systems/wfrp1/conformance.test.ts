import { conformance } from '../../../test/support/conformance.ts';
import { wfrp1 } from './index.ts';

conformance(wfrp1);
