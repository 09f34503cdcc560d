import type { Input } from './model/input.ts';
import { DEFAULT_BUDGET, DEFAULT_TIMEOUT_MS } from './model/limits.ts';
import { OPTION_TABLE, type OptionSpec } from './model/option-table.ts';
import type { Options, Settings } from './model/options.ts';
import { OptionError } from './model/warnings.ts';
import { o200kTokenizer } from './text/tokens.ts';

/** Enough for any one character. */
const MIN_CHUNK = 8;
/** The longest delay that a timer takes. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

type Rule = [expected: string, holds: (value: unknown) => boolean];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const ofType = (type: string): Rule => [`a ${type}`, (value) => typeof value === type];
const withMethod = (name: string): Rule => [
  `an object with a ${name}() method`,
  (value) => isObject(value) && typeof value[name] === 'function',
];
const atLeast = (minimum: number): Rule => [
  `a whole number of at least ${minimum}`,
  (value) => Number.isInteger(value) && (value as number) >= minimum,
];

function ruleOf(spec: OptionSpec): Rule {
  if (spec.type === 'integer') return atLeast(spec.minimum);
  if (spec.type !== 'choice') return ofType(spec.type);
  return [`one of ${spec.choices.join(', ')}`, (value) => spec.choices.includes(value as string)];
}

const RULES = new Map<string, Rule>([
  ...Object.entries(OPTION_TABLE).map(([name, spec]): [string, Rule] => [name, ruleOf(spec)]),
  ['budget', ['an object', isObject]],
  ['budget.maxTokens', atLeast(MIN_CHUNK)],
  ['budget.maxChars', atLeast(MIN_CHUNK)],
  ['tokenizer', withMethod('count')],
  ['selector', withMethod('keep')],
  ['fetcher', withMethod('get')],
  ['task', ofType('string')],
  ['now', ofType('function')],
  [
    'headers',
    [
      'an object of strings',
      (value) => isObject(value) && Object.values(value).every((item) => typeof item === 'string'),
    ],
  ],
  ['timeoutMs', ['a positive number', (value) => typeof value === 'number' && value > 0]],
  ['signal', withMethod('throwIfAborted')],
  ['allowPrivate', ["true, false or 'given'", (value) => typeof value === 'boolean' || value === 'given']],
  ['cacheDir', ofType('string')],
  ['render', ofType('boolean')],
]);

function checkAll(options: object, prefix: string): void {
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const rule = RULES.get(prefix + key);
    if (!rule) throw new OptionError(`Unknown option ${prefix}${key}.`);
    if (!rule[1](value)) throw new OptionError(`${prefix}${key} must be ${rule[0]}.`);
  }
}

const checkedClock = (now: () => Date) => (): Date => {
  const time = now();
  if (time instanceof Date && !Number.isNaN(time.getTime())) return time;
  throw new OptionError('now must return a valid Date.');
};

/** Checks the caller's options and fills in the defaults. */
export function resolveSettings(options: Options): Settings {
  if (!isObject(options as unknown)) throw new OptionError('options must be an object.');
  checkAll(options, '');
  if (options.budget) checkAll(options.budget, 'budget.');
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
