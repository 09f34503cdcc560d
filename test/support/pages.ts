// Random pages for property tests.
import fc from 'fast-check';

const word = fc.constantFrom(
  'tide',
  'Rope',
  '12 kg',
  'ends.',
  'Then',
  '港の台帳。',
  '😀',
  'a|b',
  '*x*',
  'w'.repeat(40),
);
const text = fc.array(word, { minLength: 1, maxLength: 30 }).map((words) => words.join(' '));
const joined = (part, maxLength) => fc.array(part, { minLength: 1, maxLength }).map((parts) => parts.join(''));
const wrapped = (open, close, content) => content.map((inner) => open + inner + close);

const inline = joined(
  fc.oneof(
    text,
    ...['b', 'code', 's', 'a href="/x"'].map((tag) => wrapped(` <${tag}>`, `</${tag.split(' ')[0]}> `, text)),
    fc.constant('<br>'),
  ),
  3,
);

/** Well-formed pages with every kind of block. */
export const page = fc.letrec((tie) => ({
  blocks: joined(tie('block'), 5),
  block: fc.oneof(
    { maxDepth: 2 },
    wrapped('<p>', '</p>', inline),
    wrapped('<h2>', '</h2>', text),
    wrapped('<pre>', '</pre>', joined(wrapped('', '\n', text), 4)),
    wrapped('<table><tr><th>A<th>B', '</table>', joined(wrapped('<tr><td>k<td>', '', inline), 4)),
    wrapped('<ol>', '</ol>', joined(wrapped('<li>', '</li>', tie('blocks')), 2)),
    wrapped('<blockquote>', '</blockquote>', tie('blocks')),
  ),
})).blocks;

const TAGS =
  'p div span a b i s sup code pre h1 h2 ul ol li dl dt dd table tr td th caption tfoot blockquote details summary br font label q'.split(
    ' ',
  );
const tag = fc.constantFrom(...TAGS);
const attributes = fc.constantFrom(
  '',
  '',
  '',
  ' colspan=2',
  ' rowspan=2',
  ' href="#a"',
  ' class="line"',
  ' role=cell',
  ' role=tab',
  ' role=tabpanel',
);

/** Tags opened and closed in any order, around words that are all different. */
export const tagSoup = fc
  .array(
    fc.oneof(
      fc.tuple(tag, attributes).map(([name, rest]) => `<${name}${rest}>`),
      tag.map((name) => `</${name}>`),
      fc.constant(''),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((parts) => ({
    html: parts.map((part, at) => part || ` w${at}x `).join(''),
    words: parts.flatMap((part, at) => (part ? [] : [`w${at}x`])),
  }));
