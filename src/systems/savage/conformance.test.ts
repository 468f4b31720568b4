import { conformance } from '../../../test/support/conformance.ts';
import { savage } from './index.ts';

conformance(savage);
