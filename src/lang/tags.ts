// Language tags (BCP 47), as pages and callers write them: `de`, `pt-BR`, `zh_Hant_TW`.

/** Country codes that pages give in place of their language's. */
const LANGUAGE_OF_COUNTRY = new Map([
  ['jp', 'ja'],
  ['cn', 'zh'],
  ['ua', 'uk'],
  ['cz', 'cs'],
  ['dk', 'da'],
  ['gr', 'el'],
  ['kr', 'ko'],
]);
const TAG = /^([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?![a-z])/;
const NO_LANGUAGE = /^(?:und|zxx|mul|xx|utf|iso)$/;

/** A tag's language in lower case and its country in upper case. Each is empty if the tag lacks it. */
export function parseTag(tag: string | undefined): { language: string; region: string } {
  const [language, ...subtags] = (tag ?? '').trim().toLowerCase().split(/[-_]/);
  return { language, region: subtags.find((subtag) => subtag.length === 2)?.toUpperCase() ?? '' };
}

/** `pt` for `pt-BR`; empty for no tag. */
export const languageOf = (tag: string | undefined): string => parseTag(tag).language;

/** The tag that a page's declaration stands for, in its usual spelling, or nothing if it names no language. */
export function canonicalTag(written: string): string | undefined {
  const match = TAG.exec(written.trim().toLowerCase());
  if (!match || NO_LANGUAGE.test(match[1])) return undefined;
  const [, code, script, region] = match;
  const language = code.length > 2 ? Intl.getCanonicalLocales(code)[0] : (LANGUAGE_OF_COUNTRY.get(code) ?? code);
  return [language, script && script[0].toUpperCase() + script.slice(1), region?.toUpperCase()]
    .filter(Boolean)
    .join('-');
}
