// Each case is a small file that is not a web page, and what its output must hold.
import { expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { caseNames, faultsOf } from '../../train/gate/suites/cases.ts';

const FOLDER = 'test/fixtures/files';

test.each(caseNames(FOLDER))('%s', async (name) => expect(await faultsOf(FOLDER, name, sieve)).toEqual([]));
