// Parses the command line against the tables of flags.ts.
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { OptionError, unmet } from '../index.ts';
import {
  COMMANDS,
  type CommandName,
  type CommandSpec,
  FLAGS,
  type FlagName,
  type FlagSpec,
  type Flags,
} from './flags.ts';

export interface Invocation {
  command: CommandName;
  sources: string[];
  flags: Flags;
}

/** Flags may stand anywhere. Messages quote no stray argument, since it may be half of an unquoted header. */
export function parseArguments(args: string[]): Invocation {
  const names = new Map<string, FlagName>();
  const options: ParseArgsConfig['options'] = {};
  for (const [name, spec] of Object.entries(FLAGS)) {
    const [, short, long] = /^(?:-(\w), )?--([\w-]+)/.exec(spec.flags) as RegExpExecArray;
    names.set(long, name as FlagName);
    options[long] = { type: spec.type === 'boolean' ? 'boolean' : 'string', ...(short && { short }) };
  }
  // Strict parsing would refuse a value that starts with a dash, such as a query about a flag.
  const { positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const isNamed = Object.hasOwn(COMMANDS, positionals[0]);
  const command = isNamed ? (positionals[0] as CommandName) : 'run';
  const sources = positionals.slice(Number(isNamed));
  const { flags: allowed, most, usage }: CommandSpec = COMMANDS[command];

  const flags: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const name = names.get(token.name);
    if (!name || !(allowed.includes(name) || name === 'help' || name === 'version')) {
      const help = command === 'run' ? 'ctxsieve --help' : `ctxsieve ${command} --help`;
      throw new OptionError(`${token.rawName} is not a flag of \`ctxsieve ${usage}\`. See \`${help}\`.`);
    }
    const value = readValue(FLAGS[name], token.rawName, token.value);
    flags[name] = FLAGS[name].type === 'list' ? [flags[name] ?? [], value].flat() : value;
  }
  if (sources.length > most) {
    const hint =
      command === 'run' ? ' Quote values that hold spaces, or use `ctxsieve batch` for several sources.' : '';
    throw new OptionError(`Too many arguments for \`ctxsieve ${usage}\`.${hint}`);
  }
  return { command, sources, flags };
}

function readValue(spec: FlagSpec, flag: string, value: string | undefined): unknown {
  if (spec.type === 'boolean') {
    if (value !== undefined) throw new OptionError(`${flag} takes no value.`);
    return true;
  }
  if (value === undefined) throw new OptionError(`${flag} needs a value.`);
  if (spec.type === 'list') return value;
  const read = spec.type === 'integer' || spec.type === 'seconds' ? plainNumber(value) : value;
  const expected = spec.type === 'seconds' ? !(Number(read) > 0) && 'a number of seconds above 0' : unmet(spec, read);
  if (expected) throw new OptionError(`${flag} takes ${expected}, not "${value}".`);
  return read;
}

const plainNumber = (text: string): number => (/^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN);
