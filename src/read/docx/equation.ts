// Writes a Word equation on one line.
import { child, childrenNamed, setting, type Xml } from '../office/xml.ts';

/** What stands before and after a part that is not empty. */
const AROUND = new Map([
  ['num', ['(', ')/']],
  ['den', ['(', ')']],
  ['sup', ['^(', ')']],
  ['sub', ['_(', ')']],
  ['lim', ['_(', ')']],
  ['fName', ['', ' ']],
]);

export function equationText(element: Xml | undefined): string {
  if (!element || element.name === 'del') return '';
  const { name, children } = element;
  const sign = (key: string, usual: string): string => setting(child(element, `${name}Pr`), key) ?? usual;
  const list = (part: string, separator: string): string =>
    childrenNamed(element, part).map(equationText).join(separator);
  switch (name) {
    case 't':
      return element.text;
    case 'd':
      return sign('begChr', '(') + list('e', sign('sepChr', '|')) + sign('endChr', ')');
    case 'rad': {
      const degree = list('deg', '');
      return degree ? `(${list('e', '')})^(1/${degree})` : `√(${list('e', '')})`;
    }
    case 'nary':
      return sign('chr', '∫') + children.map(equationText).join('');
    case 'acc':
      return list('e', '') + sign('chr', '\u0302');
    case 'm':
      return list('mr', '; ');
    case 'mr':
      return list('e', ', ');
    case 'eqArr':
      return list('e', '; ');
  }
  const text = children.map(equationText).join('');
  const [before, after] = AROUND.get(name) ?? ['', ''];
  return text && before + text + after;
}
