// Where on its page a text runs, and which areas it passes through.
import { between, cosOf, holds, overlapOf, type Rect, sinOf } from '../geometry.ts';
import type { Glyph, TextObject } from './text-objects.ts';

/** The line from halfway up one glyph to halfway up another, in the page's own space. */
export function courseOf({ turns, size }: TextObject, first: Glyph, last: Glyph): Rect {
  const cos = cosOf(turns);
  const sin = sinOf(turns);
  const from = first.y - 0.3 * size;
  const to = last.y - 0.3 * size;
  return between(
    first.left * cos + from * sin,
    first.left * sin - from * cos,
    last.right * cos + to * sin,
    last.right * sin - to * cos,
  );
}

/** Cuts a text where it enters or leaves one of the areas. Gives nothing if it meets none. */
export function cutAtAreas<Area extends Rect>(
  text: TextObject,
  areas: Area[],
): { part: TextObject; area: Area | undefined }[] {
  const course = courseOf(text, text.glyphs[0], text.glyphs[text.glyphs.length - 1]);
  const met = areas.filter(
    (area) => area.top < course.bottom && area.bottom > course.top && overlapOf(area, course) >= 0,
  );
  if (met.length === 0) return [];
  const parts: { part: TextObject; area: Area | undefined }[] = [];
  for (const glyph of text.glyphs) {
    const { left, right, top, bottom } = courseOf(text, glyph, glyph);
    const area = met.findLast((each) => holds(each, (left + right) / 2, (top + bottom) / 2));
    const open = parts.at(-1);
    if (open && open.area === area) open.part.glyphs.push(glyph);
    else parts.push({ part: { ...text, glyphs: [glyph] }, area });
  }
  return parts;
}
