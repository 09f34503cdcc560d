// One page of PDF.js's text content as positioned runs.
import type { PDFPageProxy } from 'pdfjs-dist';
import type { StructTreeNode, TextItem, TextStyle } from 'pdfjs-dist/types/src/display/api.js';
import { commonest, type PageText, type Run, type Tag, toSegments } from './geometry.ts';
import { asTyped } from './glyphs.ts';

const BOLD = /bold|black|heavy|demi|-medi|cmbx|cmb\d|sfbx|-w[6-9]/i;
const MONO = /mono(?!type)|courier|consol|menlo|typewriter|cmtt|sftt|monl/i;
/** CJK fonts declare a fixed pitch, and are no sign of code. */
const CJK_FONT = /gothic|mincho|cjk|song|simsun|hei|ming|kai|batang|dotum|gulim|ryumin|ipa/i;
const BLOCK_ROLE = /^(?:P|H[1-6]?|LI|T[DH]|Caption|TOCI|Title)$/;

export interface Features {
  tagged: boolean;
  hasForm: boolean;
  /** In points: text of this size or less is set aside. */
  illegibleSize: number;
}

interface Font {
  bold: boolean;
  mono: boolean;
  vertical: boolean;
}

/** An item, and the quarter turns from the x axis in which its text advances. */
interface Placed {
  item: Pick<TextItem, 'str' | 'dir' | 'transform' | 'width' | 'height'>;
  font: Font;
  turns: number;
  spaced: boolean;
  tag: Tag | undefined;
}

export async function readPageText(
  page: PDFPageProxy,
  { tagged, hasForm, illegibleSize }: Features,
): Promise<PageText> {
  const { items, styles } = await page.getTextContent({ includeMarkedContent: tagged });
  const fonts = new Map(Object.entries(styles).map(([id, style]) => [id, describeFont(style)]));
  const tags = new Map<string, Tag>();
  // Tags only refine the layout, so a broken tree costs nothing but them.
  if (tagged) collectTags(await page.getStructTree().catch(() => null), undefined, tags);

  const placed: Placed[] = [];
  const openTags: (Tag | undefined)[] = [];
  const microscopic: string[] = [];
  let spaced = false;
  for (const item of items) {
    if ('type' in item) {
      if (item.type === 'endMarkedContent') openTags.pop();
      else openTags.push(tags.get(item.id) ?? openTags.at(-1));
    } else if (item.str.trim() === '') {
      spaced ||= item.str !== '';
    } else if (isIllegible(item, styles[item.fontName], illegibleSize / page.userUnit)) {
      microscopic.push(item.str);
    } else {
      const font = fonts.get(item.fontName) as Font;
      const angle = Math.atan2(item.transform[1], item.transform[0]) / (Math.PI / 2);
      const turns = (Math.round(angle * 4) / 4 + (font.vertical ? 3 : 4)) % 4;
      placed.push({ item, font, turns, spaced, tag: openTags.at(-1) });
      spaced = false;
    }
  }
  if (hasForm) placed.push(...(await filledFields(page)));

  const length = ({ item }: Placed): number => item.str.length;
  const main = commonest(placed, ({ turns }) => turns, length) ?? 0;
  const mirrored = commonest(placed, ({ item }) => item.dir, length) === 'rtl';
  const isJapanese = placed.some(({ item }) => /[ぁ-ん]/.test(item.str));
  const [segments, ...turned] = [...new Set([main, ...placed.map(({ turns }) => turns)])].map((turns) =>
    toSegments(
      placed.filter((each) => each.turns === turns).map(runMaker(page.view, turns, mirrored, isJapanese)),
      mirrored,
    ),
  );
  const [x0, y0, x1, y1] = page.view;
  return {
    number: page.pageNumber,
    height: main % 2 === 0 ? y1 - y0 : x1 - x0,
    segments,
    turned,
    microscopic: microscopic.join(' '),
  };
}

/** A size of 0 means that the font does not tell. */
function isIllegible({ width, height }: TextItem, { vertical }: TextStyle, limit: number): boolean {
  const size = vertical ? width : height;
  return size > 0 && size <= limit;
}

function describeFont({ name = '', fontFamily, vertical }: TextStyle & { name?: string }): Font {
  const family = name.replace(/^[A-Z]{6}\+/, '');
  return {
    bold: BOLD.test(family),
    mono: MONO.test(family) || (fontFamily === 'monospace' && !CJK_FONT.test(family)),
    vertical,
  };
}

function runMaker(
  [x0, y0, x1, y1]: number[],
  turns: number,
  mirrored: boolean,
  isJapanese: boolean,
): (placed: Placed) => Run {
  const cos = Math.cos((turns * Math.PI) / 2);
  const sin = Math.sin((turns * Math.PI) / 2);
  const top = Math.min(x0 * sin, x1 * sin) - Math.max(y0 * cos, y1 * cos);
  return ({ item, font, spaced, tag }) => {
    const [, , , , x, y] = item.transform;
    const [length, size] = font.vertical ? [item.height, item.width] : [item.width, item.height];
    const start = x * cos + y * sin;
    const left = mirrored ? -start - length : start;
    return {
      left,
      right: left + length,
      y: x * sin - y * cos - top,
      size: size || 1,
      text: asTyped(item.str, isJapanese),
      rtl: item.dir === 'rtl',
      bold: font.bold,
      mono: font.mono,
      spaced,
      tag,
    };
  };
}

function collectTags(node: StructTreeNode | null, outer: Tag | undefined, tags: Map<string, Tag>): void {
  if (!node) return;
  const level = Number(/^H([1-6])$/.exec(node.role)?.[1] ?? 0);
  const tag = BLOCK_ROLE.test(node.role)
    ? { level, isCell: /^T[DH]$/.test(node.role), item: node.role === 'LI' ? {} : outer?.item }
    : outer;
  for (const child of node.children) {
    if ('role' in child) collectTags(child, tag, tags);
    else if (tag) tags.set(child.id, tag);
  }
}

/** What was typed or ticked into a form is not part of the page's own text. */
async function filledFields(page: PDFPageProxy): Promise<Placed[]> {
  const font = { bold: false, mono: false, vertical: false };
  return (await page.getAnnotations()).flatMap((field) => {
    const { fieldType, fieldValue, rect } = field;
    const ticked = fieldValue === (field.exportValue ?? field.buttonValue);
    const typed = fieldType === 'Tx' || fieldType === 'Ch' ? [fieldValue ?? []].flat().join(', ') : '';
    const str = field.checkBox || field.radioButton ? (ticked ? '[x]' : '[ ]') : typed.replace(/\s+/g, ' ').trim();
    if (!str || field.hidden || field.password) return [];
    const baseline = Math.max(rect[3] - 16, (rect[1] + rect[3]) / 2 - 3);
    const width = Math.min(rect[2] - rect[0], 5 * str.length);
    const item = { str, dir: 'ltr', transform: [1, 0, 0, 1, rect[0], baseline], width, height: 10 };
    return [{ item, font, turns: 0, spaced: true, tag: undefined }];
  });
}
