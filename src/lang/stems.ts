// What matching knows about a language: its stemmer, its function words and whether it writes compounds as one word.
import { foldWord } from './fold.ts';
import { languageOf } from './tags.ts';

export interface Language {
  code: string;
  /** The folded stem of a lower-case word. */
  stem(word: string): string;
  stopWords: Set<string>;
  compounds: boolean;
}

const STEMMERS = new Map(
  `ar arabic, bg bulgarian, da danish, de german, en english, es spanish, fi finnish, fr french, hu hungarian,
  hy armenian, id indonesian, it italian, lt lithuanian, nb norwegian, nl dutch, nn norwegian, no norwegian,
  pt portuguese, ro romanian, ru russian, sv swedish, tr turkish, uk ukrainian, ja english, zh english, ko english`
    .split(/,\s+/)
    .map((pair) => pair.split(' ') as [string, string]),
);

const COMPOUNDING = new Set(['de', 'nl', 'sv', 'da', 'no', 'nb', 'nn', 'fi', 'hu', 'is', 'et', 'af']);

const ENGLISH_STOP_WORDS = `a about am an and any anyone anything are as at be been being but by can could did do does
  doing for from had happen happens has have he her here him his how i if in into is it its just kind many me might much
  my of on or our s shall she should so some someone something t than that the their them then there these they thing
  things this those to us ve was way we were what when where whether which who whom whose why will with would you your`;

const STOP_WORDS: Record<string, string> = {
  de: `aber als am an auch auf aus bei bin da das dass dem den der des die diese dieser dieses du ein eine einem einen
    einer eines er es fur gibt hat haben ich ihr ihre im in ist kann konnen lasst man mein meine mich mir mit muss nach
    oder sein seine sich sie sind soll um und viel viele vom von wann war warum was welche welchem welchen welcher welches
    wem wen wer werden weshalb wie wieso wir wird wo wofur womit wurde wurden zu zum zur`,
  es: `a al como con cual cuales cuando cuanta cuantas cuanto cuantos de del donde el en es esta este fue ha han hay la
    las le lo los mi o para por puede puedo que quien se ser son su sus tiene un una y`,
  fr: `a au aux avec ce ces cette combien comment d dans de des du elle elles en est et etre faut il ils j je l la le les
    leur ma mon ne on ont ou par pas peut pour pourquoi qu quand que quel quelle quelles quels qui quoi s sa se ses si son
    sont sur t un une y`,
  it: `a al alla che chi come con cosa da dei del della di dove e gli ha i il in l la le lo o per perche puo qual quale
    quali quando quanta quante quanti quanto si sono su un una`,
  nl: `aan de die dit een en er heeft het hoe hoeveel ik in is kan met of op te van voor waar waarom wanneer wat welke wie
    wordt zijn`,
  pl: 'co czy dla dlaczego do gdzie i ile jak jaka jaki jakie jest kiedy kto na o od po sa sie to w z za ze',
  pt: 'a ao as com como da das de do dos e em foi na no o onde os ou para por quais qual quando quanto quantos que quem se um uma',
  ru: 'а был была в во где для зачем и из или к как какая какие какои когда кто ли можно на о об от по почему с сколько у что это',
  sv: 'ar att av de den det en ett for har hur i jag kan man manga med mycket nar och om pa som till vad var varfor vem vilka vilken',
};

const REMEMBERED_STEMS = 20_000;
const LONGEST_STEMMED = 40;
const loaded = new Map<string, Language>();

/** Takes the page's language tag. English is also what pages of unknown or mixed language get, so there the query's script decides. */
export async function loadLanguage(tag: string | undefined, query: string): Promise<Language> {
  const ofPage = languageOf(tag) || 'en';
  const named = /[а-я]/i.test(query) && ofPage === 'en' ? 'ru' : ofPage;
  const code = STEMMERS.has(named) || COMPOUNDING.has(named) || Object.hasOwn(STOP_WORDS, named) ? named : 'und';
  const language = loaded.get(code) ?? {
    code,
    stem: remembering(await loadStemmer(code)),
    stopWords: new Set(`${ENGLISH_STOP_WORDS} ${STOP_WORDS[code] ?? ''}`.trim().split(/\s+/)),
    compounds: COMPOUNDING.has(code),
  };
  loaded.set(code, language);
  return language;
}

type Stemmer = (word: string) => string;

/** A language without a stemmer still matches its inflections, by their shared beginning. */
async function loadStemmer(code: string): Promise<Stemmer> {
  const name = STEMMERS.get(code);
  const specifier = name && `@orama/stemmers/${name}`;
  return specifier ? (await import(specifier)).stemmer : (word) => word;
}

function remembering(stemmer: Stemmer): Stemmer {
  const stems = new Map<string, string>();
  return (word) => {
    if (word.length > LONGEST_STEMMED) return foldWord(word);
    let stem = stems.get(word);
    if (stem === undefined) {
      if (stems.size === REMEMBERED_STEMS) stems.clear();
      stem = foldWord(stemmer(word) || word);
      // A substring keeps its whole page in memory, so the key is a copy.
      stems.set([...word].join(''), stem);
    }
    return stem;
  };
}
