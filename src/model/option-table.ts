// The options that library, CLI and MCP share, declared once: checks, flags and tool schemas derive from this table.
import { MIN_MAX_TOKENS } from './limits.ts';

export type ValueSpec =
  | { type: 'string' }
  | { type: 'boolean' }
  | { type: 'list' }
  | { type: 'integer'; minimum: number }
  | { type: 'choice'; choices: readonly [string, ...string[]] };

export type OptionSpec = ValueSpec & { description: string; flags: string };

type Values = { string: string; boolean: boolean; list: string[]; integer: number };

/** The type of the values that meet a spec. */
export type ValueOf<Spec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Values[Spec extends { type: infer Type extends keyof Values } ? Type : never];

/** What the value should have been, in words, or false if it is right. */
export function unmet(spec: ValueSpec, value: unknown): string | false {
  if (spec.type === 'choice') return !spec.choices.includes(value as string) && `one of ${spec.choices.join(', ')}`;
  if (spec.type === 'list')
    return !(Array.isArray(value) && value.every((item) => typeof item === 'string')) && 'a list of strings';
  if (spec.type !== 'integer') return typeof value !== spec.type && `a ${spec.type}`;
  return !(Number.isSafeInteger(value) && Number(value) >= spec.minimum) && `a whole number from ${spec.minimum} up`;
}

export const OPTION_TABLE = {
  query: {
    type: 'string',
    flags: '-q, --query <text>',
    description: 'What you are looking for. With a token limit, only the best passages; else relevant sections first.',
  },
  keywords: {
    type: 'list',
    flags: '-k, --keyword <word>',
    description: "Another word that the answer is likely to use, in the page's language. Repeatable.",
  },
  maxTokens: {
    type: 'integer',
    minimum: MIN_MAX_TOKENS,
    flags: '--max-tokens <n>',
    description: 'Hard cap on the tokens of the Markdown.',
  },
  cursor: { type: 'string', flags: '--cursor <cursor>', description: 'Go on where a partial reply stopped.' },
  section: { type: 'string', flags: '--section <id>', description: 'Only the section with this id or heading.' },
  view: {
    type: 'choice',
    choices: ['content', 'outline', 'links'],
    flags: '--view <view>',
    description: 'The content, its outline with token sizes, or its links.',
  },
  keep: {
    type: 'choice',
    choices: ['main', 'all'],
    flags: '--keep <part>',
    description: 'The main content, or all visible text.',
  },
  links: {
    type: 'choice',
    choices: ['auto', 'all', 'none'],
    flags: '--links <mode>',
    description: 'Which links keep their URL; auto is the items of listing and index pages.',
  },
  images: { type: 'boolean', flags: '--images', description: 'Keep images.' },
  trace: { type: 'boolean', flags: '--trace', description: 'List what was dropped, and why.' },
} as const satisfies Record<string, OptionSpec>;
