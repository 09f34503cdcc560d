// The text of --help.
import { COMMANDS, type CommandName, FLAGS, type FlagSpec } from './flags.ts';

const EXAMPLES: Partial<Record<CommandName, string[]>> = {
  run: [
    'ctxsieve https://example.com/docs --stats',
    'ctxsieve https://example.com/docs -q "rate limits" --max-tokens 800',
    'ctxsieve manual.pdf --view outline',
    'ctxsieve manual.pdf --section Installation',
    'cat page.html | ctxsieve - --url https://example.com/pricing --state',
  ],
  search: [
    'ctxsieve search https://example.com/docs/ "how do I restore a backup" -k dump -k recovery',
    'ctxsieve search ./notes "ferry fares" --max-tokens 800',
  ],
  map: ['ctxsieve map https://example.com/docs/ | ctxsieve batch -o pages.jsonl'],
  batch: ['ctxsieve batch saved-pages/ --state', 'ctxsieve batch -o pages.jsonl --resume < urls.txt'],
  inspect: ['ctxsieve inspect https://example.com/docs -o report.html'],
  mcp: ['ctxsieve mcp --allow-dir ~/papers', 'ctxsieve mcp --http 8765'],
};

const INTRODUCTION = 'Turns a page or document into compact Markdown and typed state, and reports the token bill.';
const EXIT_CODES = 'Exit codes: 0 done, 1 failed, 2 wrong usage or no such file, 3 the page needs --render.';

export function helpText(command: CommandName): string {
  const isMain = command === 'run';
  const commands = isMain ? Object.values(COMMANDS) : [COMMANDS[command]];
  const flags: FlagSpec[] = [...COMMANDS[command].flags, 'help' as const, 'version' as const].map(
    (name) => FLAGS[name],
  );
  const examples = EXAMPLES[command];
  const parts = [
    isMain && INTRODUCTION,
    `Usage:\n${columns(commands.map(({ usage, summary }) => [`ctxsieve ${usage}`, summary]))}`,
    `Flags:\n${columns(flags.map((spec) => [spelling(spec), spec.description]))}`,
    examples && `Examples:\n  ${examples.join('\n  ')}`,
    isMain && `${EXIT_CODES}\nEach command lists its own flags: ctxsieve batch --help`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

const spelling = (spec: FlagSpec): string =>
  spec.type === 'choice' ? spec.flags.replace(/<.*>/, spec.choices.join('|')) : spec.flags;

function columns(rows: string[][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}
