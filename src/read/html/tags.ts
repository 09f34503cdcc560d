// The table of HTML tags: what each means and how it nests.
import { NameTable } from './name-table.ts';

/** What an element means to the reader. */
export type Meaning =
  | 'plain'
  | 'unseen'
  | 'frame'
  | 'heading'
  | 'list'
  | 'item'
  | 'definitions'
  | 'term'
  | 'definition'
  | 'summary'
  | 'quote'
  | 'table'
  | 'row'
  | 'cell'
  | 'preformatted'
  | 'link'
  | 'strong'
  | 'emphasis'
  | 'code'
  | 'strike'
  | 'raised'
  | 'lowered'
  | 'reading'
  | 'break'
  | 'image'
  | 'input'
  | 'math'
  | 'script'
  | 'template'
  | 'slot'
  | 'quotation'
  | 'title'
  | 'metadata';

export const BLOCK = 1;
export const VOID = 2;
/** Other elements' end tags don't reach past it. */
export const BOUNDARY = 4;
export const TABLE_PART = 8;
/** An inline element that is an item of its own, never part of a word. */
export const ITEM = 16;
/** An inline element that only styles text, and so may well split a word. */
export const STYLING = 32;
/** Opens SVG or MathML, where `/>` closes an element. */
export const FOREIGN = 64;
/** Holds text and no markup, so without its end tag it would swallow the page. */
export const RAW_TEXT = 128;
/** What it holds, if anything, is not simply text of the page. */
export const NO_PROSE = 256;
/** The page's style sheets are not asked about it. */
export const UNSTYLED = 512;
/** It may hold code, a formula or data, which is read as a whole. */
export const EMBEDS = 1024;
/** A part of a drawing. Anywhere else it is an unknown element, as an unescaped `<path>` in a sentence is. */
export const DRAWN = 2048;

export interface Tag {
  name: string;
  /** Dense, for tables indexed by tag. All unknown tags share 0. */
  id: number;
  meaning: Meaning;
  flags: number;
}

const DEFINITIONS: [names: string, meaning: Meaning, flags: number][] = [
  ['address article aside body center details dialog div fieldset figcaption figure footer form', 'plain', BLOCK],
  ['header hgroup legend main nav noscript p search section select foreignobject', 'plain', BLOCK],
  ['textarea', 'plain', BLOCK | RAW_TEXT],
  ['html head', 'plain', 0],
  ['hr', 'plain', BLOCK | VOID],
  ['h1 h2 h3 h4 h5 h6', 'heading', BLOCK],
  ['ul ol menu dir', 'list', BLOCK],
  ['li', 'item', BLOCK],
  ['dl', 'definitions', BLOCK],
  ['dt', 'term', BLOCK],
  ['dd', 'definition', BLOCK],
  ['summary', 'summary', BLOCK],
  ['blockquote', 'quote', BLOCK],
  ['table', 'table', BLOCK | BOUNDARY | TABLE_PART],
  ['thead tbody tfoot', 'plain', BLOCK | TABLE_PART],
  ['caption', 'plain', BLOCK | BOUNDARY | TABLE_PART],
  ['tr', 'row', BLOCK | TABLE_PART],
  ['td th', 'cell', BLOCK | BOUNDARY | TABLE_PART],
  ['pre xmp listing plaintext', 'preformatted', BLOCK],
  ['a', 'link', 0],
  ['b strong', 'strong', STYLING],
  ['i em', 'emphasis', STYLING],
  ['code kbd samp tt', 'code', STYLING],
  ['del s strike', 'strike', 0],
  ['sup', 'raised', STYLING],
  ['sub', 'lowered', STYLING],
  ['rt', 'reading', STYLING],
  ['font u mark var big ruby rb nobr tspan', 'plain', STYLING],
  ['span small abbr cite ins bdi picture', 'plain', 0],
  ['q', 'quotation', 0],
  ['slot', 'slot', STYLING],
  ['button label option time output text', 'plain', ITEM],
  ['br', 'break', VOID],
  ['img', 'image', VOID],
  ['input', 'input', VOID],
  ['area col embed param source track wbr keygen basefont', 'unseen', VOID],
  ['meta link base', 'metadata', VOID],
  ['style video audio canvas datalist rp', 'unseen', 0],
  ['noembed noframes', 'unseen', RAW_TEXT],
  ['iframe', 'frame', RAW_TEXT],
  ['frame', 'frame', VOID],
  ['defs desc metadata symbol path use circle ellipse rect line polygon polyline', 'unseen', DRAWN],
  ['clippath mask filter lineargradient radialgradient', 'unseen', DRAWN],
  ['svg', 'image', FOREIGN],
  ['math m:math mml:math', 'math', FOREIGN],
  ['mjx-container', 'math', 0],
  ['script', 'script', 0],
  ['template', 'template', BOUNDARY],
  ['title', 'title', RAW_TEXT],
];

const IMPLIED_FLAGS: Partial<Record<Meaning, number>> = {
  unseen: NO_PROSE | UNSTYLED,
  metadata: NO_PROSE | UNSTYLED,
  script: NO_PROSE | UNSTYLED | EMBEDS,
  image: NO_PROSE | UNSTYLED | EMBEDS,
  frame: NO_PROSE,
  break: NO_PROSE,
  input: NO_PROSE,
  title: NO_PROSE | EMBEDS,
  template: NO_PROSE,
  preformatted: EMBEDS,
  code: EMBEDS,
  math: EMBEDS,
};

const KNOWN: Tag[] = [];
for (const [names, meaning, own] of DEFINITIONS) {
  const flags = own | (IMPLIED_FLAGS[meaning] ?? 0);
  for (const name of names.split(' ')) KNOWN.push({ name, id: KNOWN.length + 1, meaning, flags });
}

export const TAG_COUNT = KNOWN.length + 1;

const TABLE = new NameTable(KNOWN.map((tag) => [tag.name, tag] as const));

export function tagAt(source: string, start: number, end: number): Tag {
  return TABLE.get(source, start, end) ?? unknownTag(source, start, end);
}

function unknownTag(source: string, start: number, end: number): Tag {
  // A property key is interned, as the known names are. Comparing any other string with them is far slower.
  const name = Object.keys({ __proto__: null, [source.slice(start, end).toLowerCase()]: true })[0];
  return { name, id: 0, meaning: 'plain', flags: 0 };
}

export const tagNamed = (name: string): Tag => tagAt(name, 0, name.length);
