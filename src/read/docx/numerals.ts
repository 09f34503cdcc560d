// Writes a count in one of Word's number formats (ST_NumberFormat in ECMA-376).
import { AIUEO, IROHA, roman } from '../html/list-markers.ts';

type Numeral = (count: number) => string;

/** Larger counts are written in digits. */
const MAX_SPELLED = 9999;
const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщыэюя';
const HAN = '〇一二三四五六七八九';
const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const IRREGULAR_ORDINALS: Record<string, string> = {
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
};

const digitsOf = (count: number): number[] => Array.from(String(count), Number);

const positional =
  (digits: string): Numeral =>
  (count) =>
    digitsOf(count)
      .map((digit) => digits[digit])
      .join('');

const cycling =
  (letters: string): Numeral =>
  (count) =>
    letters[(count - 1) % letters.length];

/** After z come aa and bb. */
const doubling =
  (letters: string): Numeral =>
  (count) =>
    cycling(letters)(count).repeat(Math.ceil(count / letters.length));

const listed =
  (signs: string): Numeral =>
  (count) =>
    signs[count - 1] ?? String(count);

const twentyFrom =
  (first: string): Numeral =>
  (count) =>
    count > 20 ? String(count) : String.fromCharCode(first.charCodeAt(0) + count - 1);

/** Digits with signs for ten, a hundred and a thousand. `unsaid` matches the zeros and ones that are left out. */
const counting =
  (digits: string, powers: string, unsaid: RegExp): Numeral =>
  (count) =>
    digitsOf(count)
      .map((digit, at, all) => (digit ? digits[digit] + (powers[all.length - at - 2] ?? '') : digits[0]))
      .join('')
      .replace(unsaid, '');

const chinese = counting(HAN, '十百千', /〇(?=〇|$)|^一(?=十)/g);

function hebrew(count: number): string {
  if (count >= 500) return String(count);
  const letters = ['אבגדהוזחט', 'יכלמנסעפצ', 'קרשת'];
  const sum = digitsOf(count).map((digit, at, all) => letters[all.length - 1 - at][digit - 1] ?? '');
  return sum.join('').replace(/יה$/, 'טו').replace(/יו$/, 'טז');
}

function english(count: number): string {
  if (count >= 100) return String(count);
  return UNITS[count] ?? TENS[Math.floor(count / 10) - 2] + (count % 10 ? `-${UNITS[count % 10]}` : '');
}

const ordinal: Numeral = (count) =>
  count + ((Math.floor(count / 10) % 10 !== 1 && ['st', 'nd', 'rd'][(count % 10) - 1]) || 'th');

const englishOrdinal: Numeral = (count) =>
  count >= 100
    ? ordinal(count)
    : english(count).replace(/\w+$/, (word) => IRREGULAR_ORDINALS[word] ?? `${word.replace(/y$/, 'ie')}th`);

const upper =
  (numeral: Numeral): Numeral =>
  (count) =>
    numeral(count).toUpperCase();

const capitalised =
  (numeral: Numeral): Numeral =>
  (count) =>
    numeral(count).replace(/^./, (first) => first.toUpperCase());

const NUMERALS = new Map<string, Numeral>(
  Object.entries({
    lowerLetter: doubling(LATIN),
    upperLetter: upper(doubling(LATIN)),
    lowerRoman: roman,
    upperRoman: upper(roman),
    ordinal,
    cardinalText: capitalised(english),
    ordinalText: capitalised(englishOrdinal),
    hex: upper((count) => count.toString(16)),
    chicago: doubling('*†‡§'),
    numberInDash: (count: number) => `- ${count} -`,
    decimalFullWidth: positional('０１２３４５６７８９'),
    decimalFullWidth2: positional('０１２３４５６７８９'),
    decimalEnclosedCircle: twentyFrom('①'),
    decimalEnclosedCircleChinese: twentyFrom('①'),
    decimalEnclosedParen: twentyFrom('⑴'),
    decimalEnclosedFullstop: twentyFrom('⒈'),
    aiueo: cycling(AIUEO),
    aiueoFullWidth: cycling(AIUEO.normalize('NFKC')),
    iroha: cycling(IROHA),
    irohaFullWidth: cycling(IROHA.normalize('NFKC')),
    japaneseCounting: counting(HAN, '十百千', /〇|一(?=[十百千])/g),
    japaneseLegal: counting('〇壱弐参四伍六七八九', '拾百阡', /〇/g),
    japaneseDigitalTenThousand: positional(HAN),
    ideographDigital: positional(HAN),
    ideographTraditional: listed('甲乙丙丁戊己庚辛壬癸'),
    ideographZodiac: listed('子丑寅卯辰巳午未申酉戌亥'),
    ideographEnclosedCircle: listed('㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩'),
    ideographLegalTraditional: counting('零壹貳參肆伍陸柒捌玖', '拾佰仟', /零(?=零|$)/g),
    chineseLegalSimplified: counting('零壹贰叁肆伍陆柒捌玖', '拾佰仟', /零(?=零|$)/g),
    chineseCounting: chinese,
    chineseCountingThousand: chinese,
    taiwaneseCounting: chinese,
    taiwaneseCountingThousand: chinese,
    taiwaneseDigital: positional(HAN),
    ganada: cycling('가나다라마바사아자차카타파하'),
    chosung: cycling('ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ'),
    koreanCounting: counting('영일이삼사오육칠팔구', '십백천', /영|일(?=[십백천])/g),
    koreanDigital: positional('영일이삼사오육칠팔구'),
    koreanDigital2: positional('零一二三四五六七八九'),
    russianLower: doubling(RUSSIAN),
    russianUpper: upper(doubling(RUSSIAN)),
    hebrew1: hebrew,
    hebrew2: listed('אבגדהוזחטיכלמנסעפצקרשת'),
    arabicAlpha: doubling('أبتثجحخدذرزسشصضطظعغفقكلمنهوي'),
    arabicAbjad: doubling('أبجدهوزحطيكلمنسعفصقرشتثخذضظغ'),
    hindiNumbers: positional('०१२३४५६७८९'),
    thaiNumbers: positional('๐๑๒๓๔๕๖๗๘๙'),
    thaiLetters: doubling('กขคงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรลวศษสหฬอฮ'),
    'α, β, γ, ...': doubling('αβγδεζηθικλμνξοπρστυφχψω'),
    'Α, Β, Γ, ...': doubling('ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ'),
  }),
);

/** `format` is a name, or the sample of a custom format: `001, 002, 003, ...`. An unknown one gives digits. */
export function numeral(count: number, format: string): string {
  if (format === 'none' || format === 'bullet') return '';
  const written = count >= 1 && count <= MAX_SPELLED ? NUMERALS.get(format)?.(count) : undefined;
  const width = format === 'decimalZero' ? 2 : (/^0{1,4}1/.exec(format)?.[0].length ?? 1);
  return written ?? String(count).padStart(width, '0');
}
