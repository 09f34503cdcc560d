// What kind of answer a query asks for, and what such an answer looks like on a page.
import type { Block } from '../model/document.ts';
import { memoise } from '../runtime/memo.ts';

export interface AnswerKind {
  asked: RegExp;
  found: RegExp;
  /** How sure a passage that has it is to be the answer, from 0 to 1. */
  weight: number;
  /** A block of this kind counts as having it. */
  block?: Block['kind'];
}

const NUMBER = String.raw`(?:\d|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|twelve|half|few|several))`;
const MONTH =
  'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mär|mai|okt|dez|févr|avr|juin|juil|août|déc|ene|abr|ago|dic';

const kind = (asked: RegExp, found: string, weight: number, block?: Block['kind']): AnswerKind => ({
  asked,
  found: new RegExp(found, 'i'),
  weight,
  block,
});

const KINDS: AnswerKind[] = [
  // A price.
  kind(
    /\b(pric|costs?\b|fees?\b|cheap|expensive|salary|earn|budget|pay\b|preis|kost|teuer|prix|co[uû]t|tarif|precio|cuesta|prezz|preço|custa)|how much (is|are|does|do|did|was|will|would|for|money)|стои|цен[аы]|料金|価格|値段|費用|いくら|[价價][格钱錢]|费用|多少[钱錢]|가격|요금|비용/i,
    String.raw`[$€£¥￥₹₩₽] ?\d|\d ?[万億千]?(?:[$€£円元원₽]|usd|eur|gbp|chf|dollar|dólar|pound|cent|kr\b|zł|руб|yen)|(?:usd|eur|gbp|chf|rs\.?) ?\d|(?:illion(?:en|s d.)?|illiarden|illones de) ?(?:euro|dollar|dólar)`,
    1,
  ),
  // A date or a time of day.
  kind(
    /^when\b|\bwhen (is|was|were|did|does|will)\b|\b(what|which) (year|day|month|time)|\b(date|deadline|wann|datum|quand|cuándo|fecha|quando|wanneer|kiedy)\b|когда|いつ|何[年月日時]|日時|時期|期限|[时時]候|[几幾][点點月]|日期|언제/i,
    String.raw`\b(?:1[5-9]|20)\d\d\b|\d\.? (?:de )?(?:${MONTH})|\b(?:${MONTH})[a-z]*\.? \d|\d[:/]\d\d|\d ?(?:[ap]\.?m\b|uhr|[年月日時点點년월일])|(?:mon|tues|wednes|thurs|fri|satur|sun)day`,
    0.8,
  ),
  // A duration, a frequency or an age.
  kind(
    /how (long|often|soon|old|quickly|frequently|much time)|\b(duration|timeout|lifespan|dauer|wie (lange|oft|alt)|combien de temps|durée|cuánto (tiempo|dura))|как долго|期間|何[日分秒歳]|時間|多久|多[长長][时時]|기간/i,
    String.raw`${NUMBER}[ -]?(?:ms\b|sec|min|h\b|hr|hour|day|night|week|month|year|times|sekund|stund|tag|woche|monat|jahr|jähr|heure|jour|semaine|mois|ans\b|hora|día|semana|mes|año|час|дн|лет|[秒分日天週年歳]|時間|小[时時]|[かヶカ个個]月|시간|개월)|\b(?:daily|weekly|monthly|twice|overnight)`,
    1,
  ),
  // A share.
  kind(
    /percent|%|\b(share|proportion|ratio|rate|prozent|anteil|pourcentage|taux|porcentaje)\b|процент|割合|率|何割|比例|비율/i,
    String.raw`\d ?(?:[%％割]|per ?cent|prozent|por ciento|процент)`,
    0.8,
  ),
  // A weight.
  kind(
    /\b(heavy|weigh|schwer|gewicht|wieg|poids|pèse|pes[oa]\b)|重[さ量]|무게/i,
    String.raw`\d ?(?:[km]?g\b|lb|oz\b|pound|ounce|gram|kilo|ton|キロ|グラム)`,
    1,
  ),
  // A size, a distance, a speed or a temperature.
  kind(
    /how (big|large|tall|high|wide|deep|far|fast|hot|cold|thick)|\b(size|dimensions?|height|width|length|distance|capacity|temperature|größe|wie (groß|hoch|weit)|taille|tamaño)\b|大きさ|サイズ|距離|容量|高さ|温度/i,
    String.raw`\d[ -]?(?:[kcm]?m\b|in\b|inch|["”°℃]|ft\b|f(?:ee|oo)t|met|mile|mph|[kmgt]i?b\b|m?l\b|lit|degree|grad|[x×] ?\d|メートル|センチ|キロ|度)`,
    0.8,
  ),
  // Any number.
  kind(
    /how (many|much)|\b(number of|amount|maximum|minimum|limit|version|rating|score|rank|wie ?viele?|anzahl|combien|cuánt[oa]s?|quant[ie]|hoeveel|ile)\b|сколько|いくつ|何[人個件回台名]|どの[くぐ]らい|どれ[くぐ]らい|多少|[几幾]|몇|얼마/i,
    `${NUMBER}|[０-９]|hundred|thousand|million|dozen|[二三四五六七八九十百千万]`,
    0.6,
  ),
  // A way to get in touch.
  kind(
    /\b(phone|telephone|contact|e-?mail address|hotline|telefon|kontakt|téléphone|teléfono)|電話|电话|連絡先|전화/i,
    String.raw`\d{2}[ ).-]{1,2}\d{3,4}[ .-]\d{3}|\w@\w`,
    1,
  ),
  // A reason.
  kind(
    /\b(why|reason|warum|wieso|weshalb|pourquoi|por qué|perché)|почему|なぜ|理由|どうして|[为為](什|何)|왜/i,
    String.raw`\b(?:because|since|due to|reason|so that|caused|in order to|therefore|as a result|weil|denn|wegen|grund|daher|parce qu|car|en raison|porque|debido)\b|потому|ため|ので|理由|因[为為]|由[于於]|때문`,
    0.35,
  ),
  // A command or code.
  kind(
    /^how (do|can|to|would)\b|\b(command|syntax|example|code|snippet|signature|befehl|commande)\b|には[？?]?$|どうやって|コマンド|構文|命令/i,
    '(?!)',
    0.4,
    'code',
  ),
];

export const kindsAsked = (query: string): AnswerKind[] => KINDS.filter(({ asked }) => asked.test(query));

/** Whether each of the texts has an answer of this kind. */
export const textsWith = memoise((texts: string[], { found }: AnswerKind) => texts.map((text) => found.test(text)));

export const asksForDefinition = (query: string): boolean =>
  /^(what|who)(['’]s| is| are)( \S+){1,4}$|what is it|\b(d[eé]fini|meaning|mean\b|stand for|was (ist|sind|bedeutet)|qu.est-ce|qué es)|что такое|とは|意味|定義|是什[么麼]/i.test(
    query,
  );

/** Follows the word that is being defined. */
export const DEFINING =
  /^[^\s,:(]{0,30}(?: [^\s,:(]{1,20}){0,2}?(?: (?:is|are|refers|means|stands|describes|ist|sind|bezeichnet|est|sont|désigne|es|son|[–—-]) | ?[:(]|とは|は、|是)/;

export const asksForSolution = (query: string): boolean =>
  /\b(solution|solv|answer|accepted|fix|resol|workaround|lösung|antwort|réponse|soluci|respuesta)|решени|ответ|解決|解决|回答|答え|답변|해결/i.test(
    query,
  );
