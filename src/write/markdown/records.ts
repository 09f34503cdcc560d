// Records as compact Markdown: a card is an item of a list, and a post opens with its author and date.
import { countWords } from '../../lang/script.ts';
import { sliceText, wholeSlice } from '../../model/blocks.ts';
import { oneLine } from '../../model/declared-text.ts';
import type { Block, Range, Slice } from '../../model/document.ts';
import { resolveLink } from '../../model/resolve-link.ts';
import { type PageRecord, ROLE } from '../../model/structure.ts';
import { escapeBrackets, escapeInline, escapeLineStarts } from './escape.ts';
import { renderInline } from './inline.ts';
import { headingLine } from './leaf.ts';
import { linkTarget } from './links.ts';
import type { RecordLayout, RenderStyle } from './style.ts';

const APART = ' · ';
const LOOSE_ENDS = /^[\s,;:|·•/–—-]+(?<!-(?=\S))|[\s,;:|·•/–—-]+$/g;
/** A longer block that shows an author or a date says more than that. */
const MAX_HEADER_WORDS = 16;

const plain = (field: Slice): string => escapeInline(oneLine(sliceText(field)), true);

function inLine(block: Block, range: Range, style: RenderStyle): string {
  if (range.end <= range.start && block.text) return '';
  return renderInline(block, range, style).replace(LOOSE_ENDS, '').replace(/\n+/g, APART);
}

function linkedName({ name, href }: PageRecord, style: RenderStyle): string {
  const url = style.links === 'none' ? undefined : resolveLink(href, style.baseUrl);
  const text = plain(name as Slice);
  return url ? `[${escapeBrackets(text)}](${linkTarget(url)})` : text;
}

/** What the slice holds before and after the name. */
function besideName({ block, start, end }: Slice, name: Range, style: RenderStyle): string[] {
  return [
    inLine(block, { start, end: Math.min(end, name.start) }, style),
    inLine(block, { start: Math.max(start, name.end), end }, style),
  ];
}

function priceLine({ price, unsaid = [] }: PageRecord, slice: Slice, style: RenderStyle): string {
  const { block } = price as Slice;
  if (block !== slice.block) return plain(wholeSlice(block));
  const starts = [slice.start, ...unsaid.map(({ end }) => Math.max(end, slice.start))];
  const parts = starts.map((start, at) =>
    inLine(block, { start, end: Math.min(slice.end, unsaid[at]?.start ?? slice.end) }, style),
  );
  return parts.filter(Boolean).join(' ');
}

/** A currency sign or a period that is set as a block of its own beside the price. */
const isPriceNote = ({ price }: PageRecord, { index, text }: Block): boolean =>
  price !== undefined &&
  Math.abs(index - price.block.index) === 1 &&
  (text.length < 4 || /^(?:[/／]|per )/i.test(text));

/** The name and the short parts on one line, and the longer ones on a second. Any part of a card comes with its name. */
export function renderCard(record: PageRecord, slices: readonly Slice[], style: RenderStyle): string {
  const { rolesOf } = style.records as RecordLayout;
  const name = record.name as Slice;
  const head = [linkedName(record, style)];
  const body: string[] = [];
  let term: string[] | undefined;
  for (const slice of slices) {
    const { block } = slice;
    const isPrice = block.index === record.price?.block.index && block.index !== name.block.index;
    // The price is written with all of its pieces.
    if (!isPrice && rolesOf(block) === ROLE.price) continue;
    const isBelow = rolesOf(block) & ROLE.body && !isPriceNote(record, block);
    const parts =
      block.index === name.block.index
        ? besideName(slice, name, style)
        : [isPrice ? priceLine(record, slice, style) : inLine(block, slice, style)];
    for (const part of parts.filter(Boolean)) {
      const line = term ?? (isBelow ? body : head);
      if (term) line[line.length - 1] += `: ${part}`;
      else line.push(part);
      term = block.kind === 'term' && !term && part.length < 30 ? line : undefined;
    }
  }
  const below = body.reduce((line, part) => (line ? line + (/[.!?…]$/.test(line) ? ' ' : APART) + part : part), '');
  return `- ${escapeLineStarts(head.join(APART))}${below && `\n  ${escapeLineStarts(below)}`}`;
}

/** The block that names a record too long for a list, if the record's link is not on its words. */
export function renderName(record: PageRecord, slice: Slice, style: RenderStyle): string | undefined {
  const { name, href } = record;
  const { block } = slice;
  if (!href || block !== name?.block || block.cells || slice.start > name.start || slice.end < name.end)
    return undefined;
  if (block.spans.some((span) => span.href === href)) return undefined;
  const [before, after] = besideName(slice, name, style);
  const line = [before, linkedName(record, style), after].filter(Boolean).join(' ');
  return block.level > 0 ? headingLine(block.level, line) : escapeLineStarts(line);
}

/** "3 days ago" means nothing later, so a date with no year is given as the markup has it. */
function postDate({ date, datetime }: PageRecord): string | undefined {
  const day = /^\d{4}-\d\d-\d\d/.exec(datetime ?? '')?.[0];
  return date && day && !/\d{4}/.test(sliceText(date)) ? day : date && plain(date);
}

export function postHeader(record: PageRecord): string {
  const { author, score, parent } = record;
  const parts = [
    author && `**${plain(author)}**${parent?.author ? ` → ${plain(parent.author)}` : ''}`,
    postDate(record),
    score && (/\p{L}/u.test(sliceText(score)) ? plain(score) : `▲ ${plain(score)}`),
  ];
  return escapeLineStarts(parts.filter(Boolean).join(APART));
}

/** Whether the post's header says all that matters of the block. */
export function isInHeader(record: PageRecord, block: Block, { rolesOf }: RecordLayout): boolean {
  const isField = [record.author, record.date, record.score].some((field) => field?.block === block);
  return isField && !(rolesOf(block) & ROLE.body) && countWords(block.text) <= MAX_HEADER_WORDS;
}
