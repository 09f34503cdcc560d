// What was typed or ticked into a form, which is not part of the page's own text.
import { between } from './objects.ts';
import type { Pdfium } from './pdfium.ts';
import type { Word } from './words.ts';

const [CHECK_BOX, RADIO_BUTTON, COMBO_BOX, LIST_BOX, TEXT_FIELD] = [2, 3, 4, 5, 6];
/** The annotation flags Hidden and NoView. */
const UNSEEN = 2 | 32;
const PASSWORD = 1 << 13;
const STYLE = {
  size: 10,
  font: { name: 'form field', bold: false, italic: false, mono: false },
  bold: false,
  mono: false,
  colour: 0,
  rtl: false,
  spaced: true,
  tag: undefined,
  turns: 0,
};

export function readFields(pdfium: Pdfium, form: number, page: number): Word[] {
  const { call, out } = pdfium;
  const words: Word[] = [];
  call.FORM_OnAfterLoadPage(page, form);
  for (let index = 0, count = call.FPDFPage_GetAnnotCount(page); index < count; index++) {
    const field = call.FPDFPage_GetAnnot(page, index);
    const text = call.FPDFAnnot_GetFlags(field) & UNSEEN ? '' : shownValue(pdfium, form, field);
    if (text && call.FPDFAnnot_GetRect(field, out)) {
      const { left, right, top, bottom } = between(pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3));
      const y = -Math.max(bottom - 16, (top + bottom) / 2 - 3);
      words.push({ left, right: Math.min(right, left + 5 * text.length), y, text, ...STYLE });
    }
    call.FPDFPage_CloseAnnot(field);
  }
  call.FORM_OnBeforeClosePage(page, form);
  return words;
}

function shownValue(pdfium: Pdfium, form: number, field: number): string {
  const { call } = pdfium;
  const type = call.FPDFAnnot_GetFormFieldType(form, field);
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
