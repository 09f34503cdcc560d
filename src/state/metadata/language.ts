// The language that the page declares, unless its text is plainly in another.

import { isDigit } from '../../lang/characters.ts';
import { canonicalTag, languageOf } from '../../lang/tags.ts';
import { splitWords } from '../../lang/titles.ts';
import { metaText, plainText } from '../../model/declared-text.ts';
import { addTo } from '../../model/multimap.ts';
import type { SelectedPage } from '../../model/page.ts';
import { isProseAt } from '../../model/structure.ts';

/** Frequent words. One that several languages share votes for each. */
const COMMON_WORDS: Record<string, string> = {
  en: 'the and of to is that for with you are this it was on be from have your can in a',
  de: 'der die und das ist nicht mit von den zu ein eine auf für sich auch dem im wird sie in es des',
  fr: 'le la les des et est une dans pour que qui du sur pas au avec de un en à il ce',
  es: 'el la los las que y del en por con una para es se su al de un más como a no',
  pt: 'o os que não uma do da em para com é dos das no na de um e se por a mais',
  it: 'il di che è per non una del della con sono gli le la un e in si nel anche a',
  nl: 'de het een van en is dat niet op voor met zijn te ook je in die aan wordt',
  pl: 'się nie na jest że do w z i to jak przez dla od oraz po',
  cs: 'se na je že v a s pro jako ale by jsou to z do který také',
  sv: 'och att det som är på för med av inte den till har en i ett om',
  da: 'og at det som er på for med af ikke den til har en i et blev efter',
  no: 'og å det som er på for med av ikke den til har en i et ble etter',
  hr: 'i je u se na da za su od s a koji što će iz kao ali',
  ca: 'de la i el que a les en els per amb del un una és al dels més',
  fi: 'ja on ei että oli se mutta myös kun ovat tai hän kuin mukaan',
  hu: 'a az és hogy nem egy is meg volt csak már vagy',
  ro: 'și în de la cu pe este care din pentru să nu un o mai a',
  tr: 've bir bu için ile da de olarak daha çok olan gibi',
  id: 'yang dan di untuk dengan ini dari tidak itu pada dalam akan',
  vi: 'và của là có các được trong không những cho một với',
  ru: 'и в не на что с по как это из для от был его но к он',
  uk: 'і в не на що з у як це для від та до його але й',
  bg: 'и в не на че с за да се от е са това като по',
  ar: 'في من على أن إلى عن التي هذا مع الذي',
  fa: 'در به از که را این است با برای',
};

/** Scripts that name their language: first and last character, and the votes of one character. */
const SCRIPTS: [language: string, first: number, last: number, votes: number][] = [
  ['ja', 0x3041, 0x30fa, 0.15],
  ['zh', 0x4e00, 0x9fff, 0.15],
  ['ko', 0xac00, 0xd7a3, 0.15],
  ['el', 0x370, 0x3ff, 0.06],
  ['hy', 0x531, 0x587, 0.06],
  ['he', 0x5d0, 0x5ea, 0.06],
  ['hi', 0x900, 0x97f, 0.06],
  ['bn', 0x980, 0x9ff, 0.06],
  ['ta', 0xb80, 0xbff, 0.06],
  ['th', 0xe01, 0xe5b, 0.06],
  ['ka', 0x10d0, 0x10ff, 0.06],
];

const SAMPLES = 6;
const SAMPLE_LENGTH = 120;
/** Prose has a common word of its language about every 20 characters. */
const CHARACTERS_PER_VOTE = 45;

let languagesByWord: Map<string, string[]> | undefined;

function indexWords(): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const language in COMMON_WORDS) {
    for (const word of COMMON_WORDS[language].split(' ')) addTo(index, word, language);
  }
  return index;
}

/** Pieces from all over the content, so that one quotation or abstract doesn't decide. */
function sample({ document, structure, selection }: SelectedPage): string {
  const texts = document.blocks.filter((block) => selection.main[block.index] && block.kind !== 'code');
  const prose = texts.filter((block) => block.text && isProseAt(structure, structure.ranks[block.index]));
  const pool = prose.length >= SAMPLES ? prose : texts;
  const count = Math.min(pool.length, pool === prose ? SAMPLES : 4 * SAMPLES);
  const length = Math.max(SAMPLE_LENGTH, (SAMPLES * SAMPLE_LENGTH) / count);
  let text = '';
  for (let at = 0; at < count; at++) text += `${pool[Math.floor((at * pool.length) / count)].text.slice(0, length)} `;
  return text;
}

function countVotes(words: string[]): Map<string, number> {
  const votes = new Map<string, number>();
  const add = (language: string, count: number) => votes.set(language, (votes.get(language) ?? 0) + count);
  languagesByWord ??= indexWords();
  for (const word of words) {
    for (const language of languagesByWord.get(word) ?? []) add(language, 1);
    for (let at = 0; at < word.length; at++) {
      const code = word.charCodeAt(at);
      // The unit of 1000円 is written so in any language.
      const isUnit = at > 0 && at === word.length - 1 && isDigit(word.charCodeAt(at - 1));
      const script = code >= 0x370 && !isUnit && SCRIPTS.find(([, first, last]) => code >= first && code <= last);
      if (script) add(script[0], script[3]);
    }
  }
  const han = votes.get('zh') ?? 0;
  if (10 * (votes.get('ja') ?? 0) > han) {
    add('ja', han);
    votes.delete('zh');
  }
  return votes;
}

const patterns = new Map<string, RegExp>();

/** Whether the language's common words are so frequent that no other's could outvote them. This spares the count. */
function isPlainlyIn(language: string, text: string): boolean {
  if (!Object.hasOwn(COMMON_WORDS, language)) return false;
  const pattern = patterns.get(language) ?? new RegExp(` (?:${COMMON_WORDS[language].replaceAll(' ', '|')})(?= )`, 'g');
  patterns.set(language, pattern);
  return (text.match(pattern)?.length ?? 0) * CHARACTERS_PER_VOTE > text.length;
}

export function findLanguage(page: SelectedPage): string | undefined {
  const { declared } = page.document;
  const { linked } = page.structure;
  const text = sample(page);
  const first = canonicalTag(plainText(declared.language));
  if (first && isPlainlyIn(languageOf(first), text)) return first;

  const words = splitWords(text);
  const votes = countVotes(words);
  const [[leader, most] = ['', 0], [, second] = ['', 0]] = [...votes].sort((a, b) => b[1] - a[1]);
  // Fewer votes than this come by chance, from a language that isn't listed.
  const floor = words.length / 8;
  const isContradicted = (tag: string): boolean => {
    const language = languageOf(tag);
    const isKnown = Object.hasOwn(COMMON_WORDS, language) || SCRIPTS.some(([code]) => code === language);
    const own = votes.get(language) ?? 0;
    // A few Han characters could be Japanese, and a few words could be a name or a quotation.
    const enough = Object.hasOwn(COMMON_WORDS, leader) || language === 'ja' ? 8 : 2;
    return isKnown && most >= Math.max(enough, floor) && most > 3 * own;
  };
  const declaredTags = [
    declared.language,
    ...['content-language', 'og:locale', 'dc.language', 'language'].map((name) => metaText(declared, name)),
    plainText((linked.works[0] ?? linked.pages[0])?.inLanguage),
  ];
  for (const written of declaredTags) {
    const tag = canonicalTag(plainText(written));
    if (tag && !isContradicted(tag)) return tag;
  }
  return most >= Math.max(Object.hasOwn(COMMON_WORDS, leader) ? 3 : 0.5, floor) && most > second ? leader : undefined;
}
