// Mutates the pages of a corpus and checks what must hold for any input. The rounds run in a child process, so that
// one that hangs can be ended. A round depends only on the corpus, the target, the seed and its number.
import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { corpusIds, readPage } from './corpus.ts';
import type { Random } from './fuzz-mutate.ts';
import { TARGETS } from './fuzz-targets.ts';

const USAGE = `Usage: npx tsx bench/fuzz.ts CORPUS --target ${Object.keys(TARGETS).join('|')} [--minutes 1] [--seed 1] [--round N]`;
const HANG_MS = 20_000;

type Report = { round: number; input: string } | { fault: string };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    target: { type: 'string', default: 'html' },
    minutes: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    round: { type: 'string' },
  },
});
const [corpus] = positionals;
const target = TARGETS[values.target];
if (!corpus || !Object.hasOwn(TARGETS, values.target) || !(Number(values.minutes) > 0)) {
  console.error(USAGE);
  process.exit(2);
}
const ids = corpusIds(corpus);

function randomFor(round: number): Random {
  let state = (createHash('sha1').update(`${values.seed} ${round}`).digest().readUInt32BE() % 2147483646) + 1;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * limit);
  };
}

async function playRound(round: number, announce: (input: string) => unknown): Promise<void> {
  const random = randomFor(round);
  const input = target.mutate(await readPage(corpus, ids[random(ids.length)]), random);
  await announce(input);
  await target.check(input, random);
}

async function playFrom(first: number): Promise<never> {
  const send = (report: Report): Promise<unknown> => new Promise((resolve) => process.send?.(report, resolve));
  process.on('disconnect', () => process.exit());
  for (let round = first; ; round++) {
    await playRound(round, (input) => send({ round, input })).catch((error) =>
      send({ fault: error.message.split('\n')[0] }),
    );
  }
}

async function supervise(): Promise<void> {
  const endsAt = Date.now() + Number(values.minutes) * 60_000;
  const faults = new Map<string, number>();
  let current = { round: -1, input: '' };
  let folder: string | undefined;
  const record = (fault: string): void => {
    faults.set(fault, (faults.get(fault) ?? 0) + 1);
    if ((faults.get(fault) as number) > 3) return;
    folder ??= mkdtempSync(join(tmpdir(), 'ctxsieve-fuzz-'));
    const file = join(folder, `${current.round}.txt`);
    writeFileSync(file, current.input);
    console.log(`Round ${current.round}: ${fault} (${current.input.length} characters, in ${file})`);
  };
  while (Date.now() < endsAt) {
    const child = fork(process.argv[1], [...process.argv.slice(2), '--round', String(current.round + 1)]);
    const end = (fault?: string): void => {
      if (fault) record(fault);
      child.kill('SIGKILL');
    };
    const watchdog = setTimeout(() => end(`no answer in ${HANG_MS / 1000} s`), HANG_MS);
    child.on('message', (report: Report) => {
      watchdog.refresh();
      if ('fault' in report) record(report.fault);
      else if (Date.now() < endsAt) current = report;
      else if (!child.killed) end();
    });
    await new Promise((resolve) => child.on('exit', resolve));
    clearTimeout(watchdog);
    if (!child.killed) record('the process died');
  }
  console.log(`${values.target}, seed ${values.seed}: ${current.round + 1} rounds, ${faults.size} kinds of fault`);
  for (const [fault, count] of faults) console.log(`${count}\t${fault}`);
  process.exitCode = faults.size > 0 ? 1 : 0;
}

if (values.round === undefined) await supervise();
else if (process.send) await playFrom(Number(values.round));
else await playRound(Number(values.round), (input) => console.log(`Replaying ${input.length} characters.`));
