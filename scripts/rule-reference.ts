import { writeFileSync } from 'node:fs';
import { pagePath, ruleReference } from './reference/page.ts';

writeFileSync(pagePath, ruleReference());
