// What was typed or ticked into a form, which is not part of the page's own text.
import { overlapOf, type Segment, widthOf } from '../geometry.ts';
import type { Pdfium } from './pdfium.ts';
import type { Word } from './words.ts';

const [CHECK_BOX, RADIO_BUTTON, COMBO_BOX, LIST_BOX, TEXT_FIELD] = [2, 3, 4, 5, 6];
/** The annotation flags Hidden and NoView. */
const UNSEEN = 2 | 32;
const PASSWORD = 1 << 13;
const MAX_ANSWERS = 1000;
const STYLE = {
  size: 10,
  font: { name: 'form field', bold: false, mono: false, isEmbedded: false, isUnnamed: false },
  bold: false,
  mono: false,
  colour: 0,
  rtl: false,
  spaced: true,
  tag: undefined,
  href: undefined,
  turns: 0,
};

/** `count` takes in the empty fields too. */
export function readFields(pdfium: Pdfium, form: number, page: number): { words: Word[]; count: number } {
  const { call, out } = pdfium;
  const words: Word[] = [];
  let count = 0;
  call.FORM_OnAfterLoadPage(page, form);
  for (let index = 0, end = call.FPDFPage_GetAnnotCount(page); index < end; index++) {
    const field = call.FPDFPage_GetAnnot(page, index);
    const type = call.FPDFAnnot_GetFlags(field) & UNSEEN ? 0 : call.FPDFAnnot_GetFormFieldType(form, field);
    if (type > 0) count++;
    const text = shownValue(pdfium, form, field, type);
    if (text && call.FPDFAnnot_GetRect(field, out)) {
      const { left, right, top, bottom } = pdfium.rect();
      const y = -Math.max(bottom - 16, (top + bottom) / 2 - 3);
      words.push({ left, right: Math.min(right, left + 5 * text.length), y, text, ...STYLE });
    }
    call.FPDFPage_CloseAnnot(field);
  }
  call.FORM_OnBeforeClosePage(page, form);
  return { words, count };
}

/** Moves an answer up behind the caption that stands over it, unless it is one of a column of answers. */
export function joinCaptions(segments: Segment[]): Segment[] {
  const isAnswer = ({ runs }: Segment): boolean => runs[0].font === STYLE.font && !runs[0].text.startsWith('[');
  const answers = segments.filter(isAnswer);
  if (answers.length === 0 || answers.length > MAX_ANSWERS) return segments;
  const moved = new Set<Segment>();
  for (const answer of answers) {
    const { left, y, size } = answer;
    const follows = (other: Segment): boolean =>
      Math.abs(other.y - y) < 0.5 * size && other.left < left && !isAnswer(other);
    const isOver = (other: Segment): boolean =>
      other.y < y - 0.5 * size && other.y > y - 2 * size && Math.abs(other.left - left) < size;
    const isUnder = (other: Segment): boolean => other.y > y && other.y < y + 2 * size && overlapOf(other, answer) > 0;
    const caption = segments.find(isOver);
    if (!caption || isAnswer(caption) || segments.some(follows) || answers.some(isUnder)) continue;
    for (const run of answer.runs)
      caption.runs.push({
        ...run,
        left: caption.right + size,
        right: caption.right + size + widthOf(run),
        y: caption.y,
      });
    moved.add(answer);
  }
  return segments.filter((segment) => !moved.has(segment));
}

function shownValue(pdfium: Pdfium, form: number, field: number, type: number): string {
  const { call } = pdfium;
  if (type === CHECK_BOX || type === RADIO_BUTTON) return call.FPDFAnnot_IsChecked(form, field) ? '[x]' : '[ ]';
  if (![COMBO_BOX, LIST_BOX, TEXT_FIELD].includes(type) || call.FPDFAnnot_GetFormFieldFlags(form, field) & PASSWORD)
    return '';
  const chosen = Array.from(
    { length: type === LIST_BOX ? call.FPDFAnnot_GetOptionCount(form, field) : 0 },
    (_, option) => option,
  )
    .filter((option) => call.FPDFAnnot_IsOptionSelected(form, field, option))
    .map((option) => pdfium.text((...to) => call.FPDFAnnot_GetOptionLabel(form, field, option, ...to)));
  const value = chosen.join(', ') || pdfium.text((...to) => call.FPDFAnnot_GetFormFieldValue(form, field, ...to));
  return value.replace(/\s+/g, ' ').trim();
}
