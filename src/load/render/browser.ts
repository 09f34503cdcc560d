// Finds, starts and shares the user's own Chrome or Chromium.

import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { accessSync, constants } from 'node:fs';
import type { Socket } from 'node:net';
import { delimiter, join, resolve } from 'node:path';
import type { Browser, BrowserContext } from 'playwright-core';
import { ADVICE } from '../../model/advice.ts';
import { Failure } from '../../model/warnings.ts';
import { within } from '../../runtime/within.ts';

const IDLE_MS = 60_000;
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome', 'chrome.exe'];

/** The browser gets no network of its own: a request that the relay does not make for it fails. */
const OFFLINE = [
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
];

let shared: Promise<Browser> | undefined;
let users = 0;
let idleTimer: NodeJS.Timeout | undefined;

/** Runs `use` in a context of its own, so that no cookie or storage passes from one call to another. */
export async function withBrowser<T>(signal: AbortSignal, use: (context: BrowserContext) => Promise<T>): Promise<T> {
  const executable = findBrowser();
  clearTimeout(idleTimer);
  users++;
  const opening = sharedBrowser(executable).then((browser) =>
    browser.newContext({ serviceWorkers: 'block', acceptDownloads: false, locale: 'en-US', timezoneId: 'UTC' }),
  );
  try {
    return await within(signal, opening.then(use));
  } finally {
    opening.then((context) => context.close()).catch(() => {});
    if (--users === 0) idleTimer = setTimeout(closeBrowser, IDLE_MS).unref();
  }
}

export async function closeBrowser(): Promise<void> {
  const closing = shared;
  shared = undefined;
  await closing?.then((browser) => browser.close()).catch(() => {});
}

function sharedBrowser(executable: string): Promise<Browser> {
  if (shared) return shared;
  const starting = launch(executable);
  const forget = (): void => {
    if (shared === starting) shared = undefined;
  };
  starting.then((browser) => browser.on('disconnected', forget), forget);
  shared = starting;
  return starting;
}

async function launch(executablePath: string): Promise<Browser> {
  const { chromium } = await import('playwright-core').catch(() => {
    throw new Failure('fetch-failed', `Rendering needs playwright-core. ${ADVICE.installPlaywright}`);
  });
  // Playwright does not expose the process, which must not keep ours alive. It kills it when ours exits.
  const onSpawn = (event: unknown): void => {
    const child = (event as { process: ChildProcess }).process;
    child.once('spawn', () => {
      if (child.spawnfile !== executablePath) return;
      child.unref();
      for (const pipe of child.stdio) (pipe as Socket | null)?.unref();
    });
  };
  subscribe('child_process', onSpawn);
  try {
    // Chromium refuses to sandbox itself under root.
    const chromiumSandbox = process.getuid?.() !== 0 && process.env.CTXSIEVE_BROWSER_SANDBOX !== 'off';
    const leaveSignals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
    return await chromium.launch({ executablePath, args: OFFLINE, chromiumSandbox, timeout: 0, ...leaveSignals });
  } catch (error) {
    const advice = /sandbox(ing)? failed|no usable sandbox/i.test(String(error)) ? ADVICE.sandbox : ADVICE.checkBrowser;
    throw new Failure('fetch-failed', `The browser ${executablePath} did not start. ${advice}`, { cause: error });
  } finally {
    unsubscribe('child_process', onSpawn);
  }
}

export function findBrowser(): string {
  const { CTXSIEVE_BROWSER: named, PATH = '' } = process.env;
  const folders = PATH.split(delimiter).filter(Boolean);
  const onPath = (command: string): string[] => folders.map((folder) => join(folder, command));
  const candidates = named
    ? /[\\/]/.test(named)
      ? [resolve(named)]
      : onPath(named)
    : [...COMMANDS.flatMap(onPath), ...usualPlaces()];
  const found = candidates.find(isExecutable);
  if (found) return found;
  const cause = named ? `CTXSIEVE_BROWSER names ${named}, which is not a program.` : 'Rendering found no browser.';
  throw new Failure('fetch-failed', `${cause} ${ADVICE.installBrowser}`);
}

/** On macOS and Windows, browsers are not on the PATH. */
function usualPlaces(): string[] {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    ...['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((root) => (root ? join(root, 'Google/Chrome/Application/chrome.exe') : [])),
  ];
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
