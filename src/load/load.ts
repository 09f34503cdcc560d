// The way into the stage: any input to a Source.
import { basename } from 'node:path';
import type { Input, Source } from '../model/input.ts';
import type { Settings } from '../model/options.ts';
import { Failure, OptionError } from '../model/warnings.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { readFileBytes } from './file.ts';
import { publicUrl } from './public-url.ts';
import { checkSize } from './size.ts';

/** Obtains an input's bytes or text. The network code and the browser are imported only by calls that need them. */
export async function load(input: Input, settings: Settings, deadline: Deadline): Promise<Source> {
  if (input.kind === 'url') return (await import('./url.ts')).loadUrl(input.url, settings, deadline);
  const source = await loadLocal(input, deadline);
  source.charset = settings.charset;
  checkSize(source.body, 'The input');
  return settings.render ? (await import('./render/render.ts')).renderLocal(source, settings, deadline) : source;
}

/** Has `read` take the source or, if that turns out to be a fetched page's empty shell, the page's Markdown twin. */
export async function orItsTwin<Value>(
  input: Input,
  source: Source,
  settings: Settings,
  deadline: Deadline,
  read: (source: Source) => Promise<Value>,
): Promise<Value> {
  try {
    return await read(source);
  } catch (error) {
    if (input.kind !== 'url' || !(error instanceof Failure) || error.code !== 'empty-without-js') throw error;
    const twin = await (await import('./markdown-twin.ts')).loadTwin(input.url, source, settings, deadline);
    if (!twin) throw error;
    return read(twin);
  }
}

async function loadLocal(input: Exclude<Input, { kind: 'url' }>, deadline: Deadline): Promise<Source> {
  const url = publicUrl(input.url);
  switch (input.kind) {
    case 'html':
      return { body: input.html, format: 'html', url };
    case 'markdown':
      return { body: input.markdown, format: 'markdown', url };
    case 'bytes':
      return { body: input.bytes, contentType: input.contentType, url };
    case 'file':
      return { body: await readFileBytes(input.path, deadline), fileName: basename(input.path), url };
    default:
      throw new OptionError("An input's kind is url, html, markdown, bytes or file.");
  }
}
