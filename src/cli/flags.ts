// Every command and flag, declared once: parsing, checking and the help derive from these tables.
import { DEFAULT_BUDGET, LIMITS, OPTION_TABLE, type OptionSpec, SITE_LIMITS, type ValueOf } from '../index.ts';

export type FlagSpec = OptionSpec | { type: 'seconds'; flags: string; description: string };

const toggle = (flags: string, description: string) => ({ type: 'boolean', flags, description }) as const;
const text = (flags: string, description: string) => ({ type: 'string', flags, description }) as const;
const list = (flags: string, description: string) => ({ type: 'list', flags, description }) as const;
const integer = (flags: string, description: string, minimum = 1) =>
  ({ type: 'integer', flags, description, minimum }) as const;

const READING = {
  ...OPTION_TABLE,
  all: toggle('--all', 'The same as --keep all.'),
  chunkTokens: integer('--chunk-tokens <n>', `Most tokens in a chunk (${DEFAULT_BUDGET.maxTokens}).`),
  chunkChars: integer('--chunk-chars <n>', `Most characters in a chunk (${DEFAULT_BUDGET.maxChars}).`),
  tokenizer: {
    type: 'choice',
    choices: ['o200k', 'approx'],
    flags: '--tokenizer <name>',
    description: 'Count exactly in o200k, or estimate from the characters.',
  },
  url: text('--url <base>', 'Where a file or stdin came from, for its links and anchors.'),
} as const;

const LOADING = {
  headers: list('-H, --header <line>', "Send 'Name: value' to the URL's origin, and to no other. Repeatable."),
  headersFile: text('--headers-file <file>', 'A JSON file of headers by origin, to keep secrets off the command line.'),
  timeout: {
    type: 'seconds',
    flags: '--timeout <seconds>',
    description: `One limit over loading and reading a page (${LIMITS.timeoutMs / 1000}).`,
  },
  render: toggle('--render', "Run the page's scripts in Chrome or Chromium."),
  fresh: toggle('--fresh', 'Ask the server again, whatever is cached.'),
  charset: text('--charset <name>', "The input's charset, over any declaration."),
  allowAddresses: list('--allow-address <range>', 'Let this range through the address guard. Repeatable.'),
  noCache: toggle('--no-cache', 'Neither read nor write the HTTP cache.'),
} as const;

export const FLAGS = {
  ...READING,
  ...LOADING,
  json: toggle('--json', 'Print JSON.'),
  state: toggle('--state', 'Print the whole result as JSON, with dates, facts and chunks.'),
  stats: toggle('--stats', 'Add the token bill to the Markdown.'),
  output: text('-o, --output <file>', 'Write to this file.'),
  noRecord: toggle('--no-record', 'Leave this run out of the history.'),
  resume: toggle('--resume', 'Skip the sources that the output file already holds.'),
  jobs: integer('--jobs <n>', 'Pages to read at once (one for each core).'),
  perHost: integer('--per-host <n>', `Requests to one host at once (${LIMITS.requestsPerHost}).`),
  maxPages: integer('--max-pages <n>', `Most pages to list, or for a search to read (${SITE_LIMITS.pages}).`),
  reset: toggle('--reset', 'Then clear the history.'),
  yes: toggle('--yes', 'Confirm.'),
  http: integer('--http <port>', 'Serve HTTP on this loopback port instead of stdio.', 0),
  allowPrivate: toggle('--allow-private', 'Let tools fetch loopback and private addresses.'),
  allowDirs: list('--allow-dir <dir>', 'Let tools read the files under this folder. Repeatable.'),
  help: toggle('-h, --help', 'Print the help.'),
  version: toggle('-V, --version', 'Print the version.'),
} as const satisfies Record<string, FlagSpec>;

export type FlagName = keyof typeof FLAGS;

type FlagValue<Spec> = Spec extends { type: 'seconds' } ? number : ValueOf<Spec>;

export type Flags = { -readonly [Name in FlagName]?: FlagValue<(typeof FLAGS)[Name]> };

export interface CommandSpec {
  usage: string;
  summary: string;
  /** How many arguments may follow the command. */
  most: number;
  flags: FlagName[];
}

const PAGE_FLAGS = Object.keys({ ...READING, ...LOADING }) as FlagName[];
const SITE_FLAGS = [
  'query',
  'keywords',
  'maxTokens',
  'maxPages',
  'tokenizer',
  ...Object.keys(LOADING),
  'json',
  'output',
] as FlagName[];

export const COMMANDS = {
  run: {
    usage: 'SOURCE',
    summary: 'Read a URL, a file, or - for stdin.',
    most: 1,
    flags: [...PAGE_FLAGS, 'json', 'state', 'stats', 'output', 'noRecord'],
  },
  search: {
    usage: 'search URL QUERY',
    summary: 'Print the passages of a whole site or folder that best answer the query.',
    most: Number.POSITIVE_INFINITY,
    flags: [...SITE_FLAGS, 'stats', 'noRecord'],
  },
  map: { usage: 'map URL', summary: 'Print the URLs of a site or folder, one a line.', most: 1, flags: SITE_FLAGS },
  batch: {
    usage: 'batch [SOURCE...]',
    summary: 'Read URLs, files and folders, or those listed on stdin; print a JSON line for each.',
    most: Number.POSITIVE_INFINITY,
    flags: [
      ...PAGE_FLAGS.filter((name) => name !== 'cursor' && name !== 'url'),
      ...(['json', 'state', 'output', 'noRecord', 'resume', 'jobs', 'perHost'] as const),
    ],
  },
  inspect: {
    usage: 'inspect SOURCE -o FILE',
    summary: 'Write an HTML page that shows what was kept and dropped, and why.',
    most: 1,
    flags: [...PAGE_FLAGS, 'output', 'noRecord'],
  },
  stats: { usage: 'stats', summary: 'Print the tokens saved so far.', most: 0, flags: ['json', 'reset'] },
  reset: { usage: 'reset --yes', summary: 'Clear the history.', most: 0, flags: ['yes'] },
  mcp: {
    usage: 'mcp',
    summary: 'Serve the Model Context Protocol.',
    most: 0,
    flags: ['http', 'allowPrivate', 'allowAddresses', 'allowDirs', 'render', 'headersFile', 'timeout', 'noCache'],
  },
} satisfies Record<string, CommandSpec>;

export type CommandName = keyof typeof COMMANDS;

export const timeoutMsOf = ({ timeout }: Flags): number | undefined => timeout && Math.ceil(timeout * 1000);
