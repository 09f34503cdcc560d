// Rewrites the two things in Word's XML that mammoth gets wrong: it shows hidden runs, and drops equations.

const RUN = /<w:r[ >](?:(?!<\/?w:r[ >]).)*<\/w:r>/gs;
const VANISH = /<w:vanish(?: w:val="(?:1|true|on)")? ?\/>/;
const MATH_TAG = /<(\/?)m:(\w+)([^<>]*)>([^<]*)/g;

/** What stands before and after each part of an equation, in linear form. */
const MATH_PARTS = new Map([
  ['num', ['(', ')/']],
  ['den', ['(', ')']],
  ['sup', ['^(', ')']],
  ['sub', ['_(', ')']],
  ['rad', ['√(', ')']],
  ['d', ['(', ')']],
  ['fName', ['', ' ']],
]);

export function rewriteXml(xml: string): string {
  // An earlier formatting, kept by change tracking, hides nothing now.
  const isHidden = (run: string): boolean => VANISH.test(run.split('<w:rPrChange', 1)[0]);
  const shown = xml.includes('<w:vanish') ? xml.replace(RUN, (run) => (isHidden(run) ? '' : run)) : xml;
  return shown.replace(/<\/?m:oMathPara\b[^<>]*>/g, '').replace(/<m:oMath[ >].*?(?:<\/m:oMath>|$)/gs, toRun);
}

function toRun(equation: string): string {
  let text = '';
  let operator = '';
  for (const [, slash, name, attributes, content] of equation.matchAll(MATH_TAG)) {
    if (name === 't' && !slash) text += content;
    else if (name === 'naryPr' && !slash) operator = '∫';
    else if (name === 'chr' && operator) operator = /val="([^"]*)"/.exec(attributes)?.[1] ?? operator;
    else if (name === 'naryPr') [text, operator] = [text + operator, ''];
    else if (!attributes.endsWith('/')) text += MATH_PARTS.get(name)?.[slash ? 1 : 0] ?? '';
  }
  return `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
}
