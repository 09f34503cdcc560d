// The names that sites give to their chrome: the parts around the content, and the machinery inside it.

import type { Container, Document } from '../model/document.ts';
import { namingId, plainNames } from '../model/element-names.ts';
import type { ChromeKind, ChromeNames } from '../model/structure.ts';

/** Words that mean something else inside a longer word. */
const alone = (words: string): string => `(?<![a-z])(?:${words})s?(?![a-z])`;

/** Patterns over names in lower case, with camel case parted by hyphens. */
const WORDS: Record<ChromeKind, string> = {
  navigation: String.raw`nav(?![aeouy])|menu|bread-?crumb|page-?header|pagina|pager|(?<!\S)tags(?!\S)|related-link|lang(?!\S)|lang(?:uage)?[-_]?(?:switch|select|list|bar)`,
  header: 'header|masthead|banner',
  footer: 'footer|colophon|contentinfo',
  sidebar: `side[-_]?(?:bar|col)|${alone('a?side')}`,
  consent:
    'gdpr|consent|one-?trust|cookies?[-_]?(?:banner|bar|notice|law|modal|popup|dialog|wall|message|box|bot|notif|settings|pref|policy|alert|warning)',
  overlay: `modal|pop-?up|dialog|${alone('tooltip|popover|overlay|drawer|dropdown|lightbox')}`,
  promotion: 'news-?letter|subscri|promo',
  advertisement: alone('ad|advert|advertisement'),
  sharing: 'share|social',
  feedback: 'feedback|rating|helpful|edit-?(?:this|page|link)',
  comments: alone('comment|commentlist|kommentare?|reply|replies|disqus'),
  reviews: alone('reviews|testimonial'),
  authorBox: 'author[-_]?(?:bio|box)',
  related: alone('related|recommended|recent|trending|latest|prev|previous|next'),
  ranking: alone('rank|ranking|popular|most[-_]?(?:read|viewed)'),
  widget: alone(
    'widget|error|success|alert|message|form|cart|login|loading|video|player|caption|template|slider|action',
  ),
};
/** What a name may add to such a word and still say nothing else. */
const PREFIX = '(?:(?:site|page|global|main)[-_]?)?';
const SUFFIX =
  '(?:[-_]?(?:area|list|section|container|wrapper|thread|body|posts|articles|stories|slot|label|unit|box))?';

function compiler(wrap: (words: string) => string): (kinds: readonly ChromeKind[]) => RegExp {
  const patterns = new WeakMap<readonly ChromeKind[], RegExp>();
  return (kinds) => {
    let pattern = patterns.get(kinds);
    if (!pattern) {
      pattern = new RegExp(wrap(kinds.map((kind) => WORDS[kind]).join('|')));
      patterns.set(kinds, pattern);
    }
    return pattern;
  };
}

const anywhere = compiler((words) => words);
const asWholeName = compiler((words) => String.raw`(?<!\S)${PREFIX}(?:${words})${SUFFIX}(?!\S)`);

const matches = (names: string, patternFor: typeof anywhere, kinds: readonly ChromeKind[]): boolean =>
  names !== '' && patternFor(kinds).test(names);

export function chromeNamesOf(document: Document): ChromeNames {
  const known = new Array<string | undefined>(document.containers.length);
  const namesFor = (element: Container): string => {
    const { className, id, role, itemprop, label } = element;
    let names = known[element.index];
    if (names === undefined) {
      // A label of several words is a sentence for screen readers, and may mention anything.
      const word = label.includes(' ') ? '' : label;
      const others =
        id || role || itemprop || word ? ` ${namingId(document, element)} ${role} ${itemprop} ${word}` : '';
      names = plainNames(className + others);
      known[element.index] = names;
    }
    return names;
  };
  return {
    mentions: (element, kinds) => matches(namesFor(element), anywhere, kinds),
    isNamed: (element, kinds) => matches(namesFor(element), asWholeName, kinds),
  };
}
