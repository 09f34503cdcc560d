// The way into the stage: any input to a Source.
import { basename } from 'node:path';
import type { Input, Source } from '../model/input.ts';
import type { Settings } from '../model/options.ts';
import { Failure } from '../model/warnings.ts';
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

/** Runs a piece of loading under a deadline, and in its turn if there is a queue. */
export type Loader = <Value>(work: (deadline: Deadline) => Promise<Value>) => Promise<Value>;

/** Loads an input for `read` and then, if it turns out to be a fetched page's empty shell, the page's Markdown twin. */
export async function loadFor<Value>(
  input: Input,
  settings: Settings,
  loader: Loader,
  read: (source: Source) => Promise<Value>,
): Promise<Value> {
  const source = await loader((deadline) => load(input, settings, deadline));
  try {
    return await read(source);
  } catch (error) {
    if (input.kind !== 'url' || !(error instanceof Failure) || error.code !== 'empty-without-js') throw error;
    const { loadTwin } = await import('./markdown-twin.ts');
    const twin = await loader((deadline) => loadTwin(input.url, source, settings, deadline));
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
  }
}
