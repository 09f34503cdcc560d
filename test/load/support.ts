import { spawn } from 'node:child_process';
import dns from 'node:dns';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest';
import { load } from '../../src/load/load.ts';
import { Failure } from '../../src/model/warnings.ts';
import { Deadline } from '../../src/runtime/deadline.ts';
import { serve } from '../support/site.ts';

export const NOW = '2026-05-06T07:08:09.000Z';

/** Names that resolve in tests. No other does, so no test asks a real resolver. */
export const hosts = new Map<string, string[]>();

let clock = Date.now();

beforeEach(() => {
  // A port may be handed out again, so what was remembered of the last test's site must have expired.
  clock += 3_600_000;
  vi.useFakeTimers({ toFake: ['Date'], now: clock });
  for (const name of ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy']) {
    vi.stubEnv(name, undefined);
    vi.stubEnv(name.toUpperCase(), undefined);
  }
  hosts.clear();
  hosts.set('localhost', ['127.0.0.1']);
  vi.spyOn(dns.promises, 'lookup').mockImplementation(async (name) => {
    if (!hosts.has(name)) throw Object.assign(new Error('not found'), { code: 'ENOTFOUND' });
    return hosts.get(name).map((address) => ({ address, family: 4 }));
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

export const advanceClock = (ms: number) => vi.setSystemTime(Date.now() + ms);

/** Loads a URL or an input, with private addresses allowed unless the options say otherwise. */
export async function get(input, options = {}) {
  const settings = { allowPrivate: true, timeoutMs: 30_000, now: () => new Date(NOW), ...options };
  const deadline = new Deadline(settings.timeoutMs, settings.signal);
  try {
    const source = await load(typeof input === 'string' ? { kind: 'url', url: input } : input, settings, deadline);
    return { ...source, text: Buffer.from(source.body).toString() };
  } finally {
    deadline.release();
  }
}

export async function failure(input, options = {}): Promise<Failure> {
  const outcome = await get(input, options).catch((error) => error);
  if (outcome instanceof Failure) return outcome;
  throw outcome instanceof Error ? outcome : new Error(`Loaded: ${outcome.text.slice(0, 200)}`);
}

/** Stands in for the public web: a proxy that answers for made-up names itself. Routes are keyed by whole URL. */
export async function servePublicWeb(routes) {
  const proxy = await serve(routes);
  vi.stubEnv('http_proxy', proxy.origin);
  vi.stubEnv('no_proxy', '127.0.0.1,localhost');
  return proxy;
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ctxsieve-load-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Loads a URL in a process of its own, and gives what still holds that process open afterwards, once it has exited. */
export async function loadInProcess(url: string, options: object) {
  const script = join(import.meta.dirname, 'load-and-exit.ts');
  const child = spawn(process.execPath, ['--import', 'tsx', script, url, JSON.stringify(options)]);
  onTestFinished(() => void child.kill());
  const [output] = await Promise.all([child.stdout.toArray(), once(child, 'exit')]);
  return JSON.parse(output.join(''));
}
