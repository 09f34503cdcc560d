// Marks the lines of a template that a script was to fill in, such as `{{product.price}}`.
import type { Block } from '../../model/document.ts';

const SLOT = /\{\{[^{}]{1,200}\}\}/g;
const PROPERTY = /\{\{[^{}]{0,80}[a-z]\.[a-z]/i;
/** A label or a unit may stand beside the slots. */
const MAX_OTHER_CHARS = 16;

const showsCode = ({ kind, spans }: Block): boolean => kind === 'code' || spans.some((span) => span.kind === 'code');

/** A slot in a link's target or in a styled element is there for a script, and no example for a reader. */
const isForScript = ({ text, spans, container }: Block): boolean =>
  spans.some(({ href }) => href?.includes('{{')) || (container.className !== '' && PROPERTY.test(text));

export function markUnfilledTemplates(blocks: Block[]): void {
  const slotted = blocks.filter(({ text }) => text.includes('{{'));
  // A page that shows slots as code teaches templates.
  if (slotted.some(showsCode)) return;
  const bare = slotted.filter(({ text, cells }) => !cells && text.replace(SLOT, '').length <= MAX_OTHER_CHARS);
  if (bare.some(isForScript)) for (const block of bare) block.furniture ??= 'a template that no script has filled in';
}
