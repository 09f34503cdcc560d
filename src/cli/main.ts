// Picks the command. Each is imported on demand, so that none starts slower for the others.
import manifest from '../../package.json' with { type: 'json' };
import { OptionError } from '../index.ts';
import { report } from '../runtime/terminal.ts';
import { type Invocation, parseArguments } from './arguments.ts';
import { EXIT } from './exit.ts';
import { type Flags, timeoutMsOf } from './flags.ts';
import { print } from './output.ts';

type ServeMcp = (flags: Flags & { timeoutMs?: number }) => Promise<void>;

/** Resolves to the exit code. */
export async function main(args: string[], serveMcp: ServeMcp): Promise<number> {
  try {
    return await dispatch(parseArguments(args), serveMcp);
  } catch (error) {
    report(error instanceof Error ? error.message : String(error));
    return error instanceof OptionError ? EXIT.usage : EXIT.failed;
  }
}

async function dispatch({ command, sources, flags }: Invocation, serveMcp: ServeMcp): Promise<number> {
  if (flags.version) {
    await print(`ctxsieve ${manifest.version}\n`);
    return EXIT.done;
  }
  const lacksSource = ['run', 'inspect', 'map', 'search'].includes(command) && sources.length === 0;
  if (flags.help || lacksSource) {
    await print((await import('./help.ts')).helpText(command));
    if (flags.help) return EXIT.done;
    throw new OptionError(
      command === 'map' || command === 'search'
        ? 'Name a site: a URL or a folder.'
        : 'Name a source: a URL, a file, or - for stdin.',
    );
  }
  switch (command) {
    case 'run':
      return (await import('./run.ts')).run(sources[0], flags);
    case 'inspect':
      return (await import('./run-inspect.ts')).inspect(sources[0], flags);
    case 'map':
      return (await import('./run-site.ts')).map(sources[0], flags);
    case 'search':
      return (await import('./run-site.ts')).search(sources, flags);
    case 'batch':
      return (await import('./batch/batch.ts')).batch(sources, flags);
    case 'stats':
      return (await import('./stats.ts')).stats(flags);
    case 'reset':
      return (await import('./stats.ts')).reset(flags);
    case 'mcp':
      if ((flags.http ?? 0) > 65_535) throw new OptionError('--http takes a port up to 65535.');
      await serveMcp({ ...flags, timeoutMs: timeoutMsOf(flags) });
      return EXIT.done;
  }
}
