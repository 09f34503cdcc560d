// Word's fields: an instruction that is never shown, then a result that is.
import { child, childrenNamed, isOn, setting, type Xml } from '../office/xml.ts';
import { checkBox } from './symbols.ts';

interface Field {
  instruction: string;
  isInResult: boolean;
  /** Whether an outer field keeps all of this one from view. */
  isCovered: boolean;
  href: string | undefined;
}

export function fieldLink(instruction: string): string | undefined {
  const link = /^\s*HYPERLINK\s+(?:"([^"]*)"|([^\s\\]+))?/i.exec(instruction);
  if (!link) return undefined;
  const anchor = /\\l\s+"([^"]*)"/.exec(instruction)?.[1];
  return (link[1] ?? link[2] ?? '') + (anchor ? `#${anchor}` : '');
}

/** A check box or a drop-down list of a form keeps its value in its settings, and has no result. */
function formValue(form: Xml | undefined): string {
  const box = child(form, 'checkBox');
  if (box) return `${checkBox(isOn(child(box, 'checked') ?? child(box, 'default')))} `;
  const list = child(form, 'ddList');
  const chosen = Number(setting(list, 'result') ?? setting(list, 'default') ?? 0);
  return childrenNamed(list, 'listEntry')[chosen]?.attributes.val ?? '';
}

/** The fields that are open. They nest, and may span paragraphs. */
export class Fields {
  private readonly open: Field[] = [];

  get href(): string | undefined {
    return this.open.at(-1)?.href;
  }

  get isInInstruction(): boolean {
    const field = this.open.at(-1);
    return field !== undefined && (field.isCovered || !field.isInResult);
  }

  instruct(text: string): void {
    const field = this.open.at(-1);
    if (field) field.instruction += text;
  }

  /** Takes a `fldChar`, and returns what it shows. */
  step(mark: Xml): string {
    const { fldCharType } = mark.attributes;
    const field = this.open.at(-1);
    if (fldCharType === 'begin') {
      const isCovered = this.isInInstruction;
      this.open.push({ instruction: '', isInResult: false, isCovered, href: field?.href });
      return isCovered ? '' : formValue(child(mark, 'ffData'));
    }
    if (fldCharType === 'end') this.open.pop();
    else if (field) {
      field.isInResult = true;
      field.href = fieldLink(field.instruction) ?? field.href;
    }
    return '';
  }

  /** Called where a paragraph ends, so that a field that is never closed cannot hide the rest of the file. */
  endInstructions(): void {
    while (this.isInInstruction) this.open.pop();
  }
}
