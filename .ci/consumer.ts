// A user's program, compiled and run against the installed package.
import { DEFAULT_BUDGET, parseDate, type Result, sieve } from 'ctxsieve';

const html = '<h1>Fares</h1><p>From the first of November, a single crossing to the island costs $7.50.</p>';
const result: Result = await sieve({ kind: 'html', html }, { budget: DEFAULT_BUDGET });
const fare: number | undefined = result.state.facts[0]?.value;
if (fare !== 7.5 || parseDate('3 March 2026') !== '2026-03-03') throw new Error(JSON.stringify(result));

// @ts-expect-error If the declarations had decayed to `any`, this would compile.
export const wrong: number = result.markdown;
