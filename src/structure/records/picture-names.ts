// The name of a record that shows it only in a picture: the picture's description.
import { keyOf } from '../../lang/titles.ts';
import { changedBlock } from '../../model/create.ts';
import { isProseAt } from '../../model/structure.ts';
import type { Name } from './names.ts';
import { type Extent, placesOf, type RecordPage } from './record-page.ts';

const MAX_CHARS = 150;
/** A file's name, a badge or a rating. */
const NO_NAME =
  /\.(?:png|jpe?g|gif|svg|webp)$|^(?:img|dsc|image|photo)\W?_?\d*$|^\S{0,2}$|^(?:new|sale)$|\b(?:icon|stars?|logo)$/i;
const MERIT = { inHeading: 3, elsewhere: 1 };

/** Undefined if a line of the record says the same. */
export function pictureName(page: RecordPage, { element, start, end }: Extent): Name | undefined {
  if (element.images === 0) return undefined;
  for (const { spans, level } of page.document.blocks.slice(element.first, element.end)) {
    const text = spans.find(({ kind, alt }) => kind === 'image' && alt && !NO_NAME.test(alt))?.alt;
    if (!text || text.length > MAX_CHARS) continue;
    const key = keyOf(text);
    const isSaid = placesOf({ start, end }).some((at) => {
      const own = isProseAt(page, at) ? '' : keyOf(page.blocks[at].text);
      return own.includes(key) || (own.length > 3 && key.includes(own));
    });
    if (isSaid) return undefined;
    const block = changedBlock(page.blocks[start], {
      kind: 'paragraph',
      level: 0,
      text,
      spans: [],
      marks: [],
      cells: undefined,
    });
    const merit = level > 0 ? MERIT.inHeading : MERIT.elsewhere;
    return { block, start: 0, end: text.length, href: undefined, merit, isPictured: true };
  }
  return undefined;
}
