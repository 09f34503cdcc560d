// Each case is a small page on which a selector has been known to keep or drop the wrong part.
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { caseNames, faultsOf } from '../../train/gate/suites/cases.ts';

const FOLDER = fileURLToPath(new URL('../fixtures/selection/', import.meta.url));

test.each(caseNames(FOLDER))('%s', async (name) => expect(await faultsOf(FOLDER, name, sieve)).toEqual([]));
