// Each case is a small page with a fault that users of extraction tools have met, and what its output must hold.
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { sieve } from '../src/index.ts';
import { caseNames, faultsOf } from '../train/gate/suites/cases.ts';

describe.each(['cases', 'reading'])('%s', (kind) => {
  const folder = fileURLToPath(new URL(`./fixtures/${kind}/`, import.meta.url));
  test.each(caseNames(folder))('%s', async (name) => expect(await faultsOf(folder, name, sieve)).toEqual([]));
});
