import { conformance } from '../../../test/support/conformance.ts';
import { fen } from './index.ts';

conformance(fen);
