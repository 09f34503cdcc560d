// Splits the declarations of a `style` attribute or of a rule's body.

export interface Declaration {
  name: string;
  value: string;
  important: boolean;
}

/** No meaningful value is longer, and cutting keeps later patterns cheap. */
const MAX_VALUE = 200;
const COMMENT = /("[^"\n]*"|'[^'\n]*')|\/\*[\s\S]*?(?:\*\/|$)/g;
/** A semicolon in a string ends nothing. */
const DECLARATION = /(?:[^;"']+|"[^"\n]*"|'[^'\n]*'|["']){1,100}/g;

export const withoutComments = (css: string): string => (css.includes('/*') ? css.replace(COMMENT, '$1') : css);

/** In small letters, and in the order written. */
export function declarationsIn(css: string): Declaration[] {
  const written = withoutComments(css).toLowerCase().match(DECLARATION) ?? [];
  return written.filter((text) => text.includes(':')).map(declarationOf);
}

function declarationOf(written: string): Declaration {
  const colon = written.indexOf(':');
  const bang = written.indexOf('!', colon);
  const value = written.slice(colon + 1, bang < 0 ? written.length : bang).trim();
  return { name: written.slice(0, colon).trim(), value: value.slice(0, MAX_VALUE), important: bang >= 0 };
}

/** The value that wins for each property: the last, unless an earlier one is important. */
export function winningValues(declarations: Declaration[]): Map<string, string> {
  const values = new Map<string, string>();
  const set = ({ name, value }: Declaration): unknown => values.set(name, value);
  declarations.forEach(set);
  declarations.filter(({ important }) => important).forEach(set);
  return values;
}
