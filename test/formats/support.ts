import { pathToFileURL } from 'node:url';
import { wholeSlice } from '../../src/model/blocks.ts';
import { read } from '../../src/read/read.ts';
import { Deadline } from '../../src/runtime/deadline.ts';
import { renderSlices } from '../../src/write/markdown/render.ts';

export const readSource = (source) => read(source, new Deadline(30_000));

export const readBytes = (content, hints = {}) => readSource({ body: Buffer.from(content), ...hints });

export const content = (document) => document.blocks.filter((block) => !block.furniture);

export const furniture = (document) => document.blocks.filter((block) => block.furniture);

export const texts = (blocks) => blocks.map((block) => block.text);

export const printed = (document) => renderSlices(content(document).map(wholeSlice), { links: 'auto' });

/** The built library, since a worker cannot run from TypeScript. */
export async function sieveBytes(bytes, options = {}, hints = {}) {
  const { sieve } = await import(pathToFileURL('dist/index.js').href);
  return sieve({ kind: 'bytes', bytes: Buffer.from(bytes), ...hints }, options);
}
