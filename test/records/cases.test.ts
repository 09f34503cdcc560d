// Small pages that each once lost a price, a speaker or a link.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { caseNames, faultsOf } from '../../train/gate/suites/cases.ts';

const folder = fileURLToPath(new URL('../fixtures/records/', import.meta.url));

test.each(caseNames(folder))('%s', async (name) => expect(await faultsOf(folder, name, sieve)).toEqual([]));
