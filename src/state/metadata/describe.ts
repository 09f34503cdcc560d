import type { Document } from '../../model/document.ts';
import type { Description, Selection } from '../../model/page.ts';

/** Finds what describes the whole page. */
export function describe({ blocks, declared }: Document, selection: Selection): Description {
  const titleBlock = blocks.find((block) => block.level === 1 && selection.visible[block.index]);
  const title = titleBlock?.text ?? declared.title;
  const { language } = declared;
  return { metadata: { ...(title && { title }), ...(language && { language }) }, titleBlock, dateSource: undefined };
}
