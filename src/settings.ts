// Checks a caller's input and options, and fills in the defaults.

import { checkHeaders } from './model/headers.ts';
import type { Input } from './model/input.ts';
import { DEFAULT_BUDGET, DEFAULT_TIMEOUT_MS } from './model/limits.ts';
import { OPTION_TABLE, unmet, type ValueSpec } from './model/option-table.ts';
import type { Options, PageOptions, ReadingOptions, Settings } from './model/options.ts';
import { OptionError } from './model/warnings.ts';
import { o200kTokenizer } from './o200k.ts';
import { approxTokenizer } from './tokens/tokenizers.ts';

/** Enough for any one character. */
const MIN_CHUNK = 8;
/** Enough for a result's metadata, its warnings and a small chunk. */
const MIN_PART = 4_000;
/** The longest delay that a timer takes. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** What the value should have been, in words, or false if it is right. */
type Rule = (value: unknown) => string | false;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const meets =
  (spec: ValueSpec): Rule =>
  (value) =>
    unmet(spec, value);
const withMethod =
  (name: string): Rule =>
  (value) =>
    !(isObject(value) && typeof value[name] === 'function') && `an object with a ${name}() method`;

function isRange(value: unknown): boolean {
  const [, address = '', bits = '0'] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(typeof value === 'string' ? value : '') ?? [];
  const family = process.getBuiltinModule('node:net').isIP(address);
  return family > 0 && Number(bits) <= (family === 4 ? 32 : 128);
}

const READING_RULES = new Map<string, Rule>([
  ...Object.entries(OPTION_TABLE).map(([name, spec]): [string, Rule] => [name, meets(spec)]),
  ['maxChars', meets({ type: 'integer', minimum: 200 })],
  ['reserveTokens', meets({ type: 'integer', minimum: 0 })],
  ['fragment', meets({ type: 'string' })],
  ['facts', meets({ type: 'boolean' })],
  ['chunks', meets({ type: 'boolean' })],
  [
    'inParts',
    (value) =>
      !(isObject(value) && [value.maxTokens, value.maxChars].every((cap) => Number(cap) >= MIN_PART)) &&
      `maxTokens and maxChars from ${MIN_PART} up`,
  ],
  ['budget', (value) => !isObject(value) && 'an object'],
  ['budget.maxTokens', meets({ type: 'integer', minimum: MIN_CHUNK })],
  ['budget.maxChars', meets({ type: 'integer', minimum: MIN_CHUNK })],
  ['tokenizer', withMethod('count')],
  ['selector', withMethod('keep')],
  ['task', meets({ type: 'string' })],
]);

const RULES = new Map<string, Rule>([
  ...READING_RULES,
  ['fetcher', withMethod('get')],
  ['now', (value) => typeof value !== 'function' && 'a function'],
  [
    'headers',
    (value) =>
      !(isObject(value) && Object.values(value).every((item) => typeof item === 'string')) && 'an object of strings',
  ],
  ['timeoutMs', (value) => !(typeof value === 'number' && value > 0) && 'a positive number'],
  ['signal', withMethod('throwIfAborted')],
  ['allowPrivate', (value) => typeof value !== 'boolean' && value !== 'given' && "true, false or 'given'"],
  [
    'allowAddresses',
    (value) => !(Array.isArray(value) && value.every(isRange)) && 'a list of addresses or ranges, like 198.18.0.0/15',
  ],
  [
    'contact',
    (value) =>
      !(typeof value === 'string' && /^[ -'*-[\]-~]{0,200}$/.test(value)) &&
      'an address or URL, in ASCII and without parentheses',
  ],
  ['fresh', meets({ type: 'boolean' })],
  ['charset', meets({ type: 'string' })],
  ['cacheDir', meets({ type: 'string' })],
  ['render', meets({ type: 'boolean' })],
  ['worker', meets({ type: 'boolean' })],
]);

function checkAll(options: object, prefix: string): void {
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const rule = RULES.get(prefix + key);
    if (!rule) throw new OptionError(`Unknown option ${prefix}${key}.`);
    const expected = rule(value);
    if (expected) throw new OptionError(`${prefix}${key} must be ${expected}.`);
  }
}

const checkedClock = (now: () => Date) => (): Date => {
  const time = now();
  if (time instanceof Date && !Number.isNaN(time.getTime())) return time;
  throw new OptionError('now must return a valid Date.');
};

/** Throws the `OptionError` that a call with these options would. */
export function checkOptions(options: Options): void {
  if (!isObject(options as unknown)) throw new OptionError('options must be an object.');
  checkAll(options, '');
  if (options.budget) checkAll(options.budget, 'budget.');
  if (options.headers) checkHeaders(options.headers);
  if (options.worker) checkPortable(options);
}

/** Functions cannot cross to another thread. */
function checkPortable({ selector, tokenizer = o200kTokenizer }: Options): void {
  if (selector || (tokenizer !== o200kTokenizer && tokenizer !== approxTokenizer)) {
    throw new OptionError('A worker thread cannot run a selector or tokenizer of your own.');
  }
}

/** Checks the caller's options and fills in the defaults. */
export function resolveSettings(options: Options): Settings {
  checkOptions(options);
  return {
    ...options,
    view: options.view ?? 'content',
    keep: options.keep ?? 'main',
    links: options.links ?? 'auto',
    images: options.images ?? false,
    trace: options.trace ?? false,
    tokenizer: options.tokenizer ?? o200kTokenizer,
    now: options.now ? checkedClock(options.now) : () => new Date(),
    timeoutMs: Math.min(options.timeoutMs ?? DEFAULT_TIMEOUT_MS, MAX_TIMEOUT_MS),
    budget: {
      maxTokens: options.budget?.maxTokens ?? DEFAULT_BUDGET.maxTokens,
      maxChars: options.budget?.maxChars ?? DEFAULT_BUDGET.maxChars,
    },
  };
}

export const readingOptionsOf = (settings: Settings): ReadingOptions =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => READING_RULES.has(name)));

/** The settings of one call on an open page. The signal of `openPage` stops only the opening. */
export function settingsForPage(opened: Settings, options: PageOptions): Settings {
  checkOptions(options);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const late = given.find(([name]) => !READING_RULES.has(name) && name !== 'timeoutMs' && name !== 'signal');
  if (late) throw new OptionError(`${late[0]} says how a page is loaded, so it is an option of openPage.`);
  return resolveSettings({ ...opened, signal: undefined, ...Object.fromEntries(given) });
}

const CONTENT_FIELDS = new Map(
  Object.entries({ url: 'url', html: 'html', markdown: 'markdown', bytes: 'bytes', file: 'path' }),
);

export function checkInput(input: Input): void {
  const fields: Record<string, unknown> = isObject(input) ? input : {};
  const name = CONTENT_FIELDS.get(fields.kind as string);
  if (!name) throw new OptionError(`input.kind must be one of ${[...CONTENT_FIELDS.keys()].join(', ')}.`);
  if (fields.url !== undefined && typeof fields.url !== 'string') throw new OptionError('input.url must be a string.');
  const isRight = name === 'bytes' ? ArrayBuffer.isView(fields.bytes) : typeof fields[name] === 'string';
  if (!isRight) throw new OptionError(`input.${name} must be a ${name === 'bytes' ? 'Uint8Array' : 'string'}.`);
}
