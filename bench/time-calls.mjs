// node time-calls.mjs JOB.json: makes the job's library calls in turn, and writes what each cost and found beside it.
import { readFileSync, writeFileSync } from 'node:fs';

const [, , job] = process.argv;
const { library, calls } = JSON.parse(readFileSync(job, 'utf8'));
const functions = await import(library);
const outcomes = [];
for (const [name, input, options] of calls) {
  const before = process.cpuUsage();
  const { ok, warnings, state, links, usage } = await functions[name](input, options);
  const { user, system } = process.cpuUsage(before);
  if (!ok) throw new Error(warnings[0].detail);
  outcomes.push({ ms: (user + system) / 1000, found: state?.items?.length ?? links?.length ?? usage.pagesRead });
}
writeFileSync(job, JSON.stringify(outcomes));
