// Finds the programming language of a code sample.
import type { Container } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';

const PREFIXED = /(?:^|\s)(?:lang(?:uage)?[-:]|highlight-(?:source-)?|brush:\s*|src-)([\w+#-]+)(?=[\s;]|$)/i;
/** After a highlighter's own class, any word is the language. */
const AFTER_HIGHLIGHTER = /(?:^|\s)(?:sourceCode|highlight|hljs)\s+([\w+#]+)(?=\s|$)/i;
const WELL_KNOWN =
  /(?:^|\s)(bash|shell|sh|cpp|csharp|css|diff|go|haskell|html|java|javascript|js|json|kotlin|lua|perl|php|python|ruby|rust|scala|sql|swift|toml|ts|typescript|xml|yaml)(?=\s|$)/i;
const NO_LANGUAGE =
  /^(?:default|none|text|plain|plaintext|txt|undefined|null|nohighlight|notranslate|hljs|highlight|code|auto|source|wrap|wrapper|container|block|language|generic)$/;
/** On `pre`, `lang` names a programming language as often as a human one. */
const HUMAN_LANGUAGE = /^(?!js|ts|go|sh|py|rb|rs)[a-z]{2}(?:-.*)?$/i;
const MAX_WRAPPERS = 6;

function checked(written: string | undefined): string | undefined {
  const name = written?.toLowerCase() ?? '';
  return /^[\w+#.-]{1,24}$/.test(name) && !NO_LANGUAGE.test(name) ? name : undefined;
}

const namedByClass = (className: string): string | undefined =>
  className ? checked((PREFIXED.exec(className) ?? AFTER_HIGHLIGHTER.exec(className))?.[1]) : undefined;

export const isLanguageName = (word: string): boolean => !word.includes(' ') && WELL_KNOWN.test(word);

/** `data-lang` names a human language as often as not. */
export const namesProgrammingLanguage = (attributes: Attributes): boolean =>
  attributes.has(Attribute.codeLanguage) && isLanguageName(attributes.written(Attribute.codeLanguage));

/** The language that the start tag of a sample names. */
export function declaredLanguage(attributes: Attributes): string | undefined {
  const className = attributes.written(Attribute.class);
  return (
    checked(attributes.written(Attribute.codeLanguage)) ??
    namedByClass(className) ??
    checked(WELL_KNOWN.exec(className)?.[1])
  );
}

/** The language that a sample or the wrappers around it name. */
export function languageOf(element: Container, attributes: Attributes): string | undefined {
  const lang = attributes.written(Attribute.lang);
  let language = declaredLanguage(attributes) ?? (HUMAN_LANGUAGE.test(lang) ? undefined : checked(lang));
  let wrapper = element.parent;
  for (let steps = 0; wrapper && steps < MAX_WRAPPERS && !language; steps++, wrapper = wrapper.parent) {
    const isOwn = wrapper.tag !== 'body' && (steps < 2 || wrapper.className.includes('highlight'));
    if (isOwn) language = namedByClass(wrapper.className);
  }
  return language;
}
