// Finds the names in a byline, among its labels, job titles and dates.

import { monthAbbreviations } from '../../lang/months.ts';
import { countWords } from '../../lang/script.ts';
import { languageOf } from '../../lang/tags.ts';
import { oneLine } from '../../model/declared-text.ts';

const VERB =
  '(?:written|posted|published|words|story|text|article|authored|created|submitted|started|reported|geschrieben|verfasst|veröffentlicht|écrit|publié|escrito|publicado|scritto|geschreven)';
const NOUN =
  '(?:author\\(s\\)|authors?|autor(?:in|en|a|e|es)?|auteure?s?|авторы?|текст|text|著者|筆者|執筆者?|投稿者|文責?|作者|記者|记者|글)';
/** "By" in each language. In any other, it could be part of a name. */
const PREPOSITIONS = new Map(
  Object.entries({
    de: 'von',
    fr: 'par',
    es: 'por',
    pt: 'por',
    it: 'di',
    nl: 'door',
    sv: 'av',
    no: 'av',
    nb: 'av',
    da: 'af',
  }),
);

const MONTH = monthAbbreviations('en')
  .map((name) => name[0].toUpperCase() + name.slice(1))
  .join('|');
/** What comes after the names. */
const AFTER_NAMES = new RegExp(
  String.raw`[|·•⋅｜\n\t(（»<]|\s(?:责任编辑|責任編輯|编辑|来源|來源)|\s[-–—/]\s|\s(?:on|in|at|for|from|[Pp]osted|[Pp]ublished|[Uu]pdated|[Ll]ast [Uu]pdated|[Rr]eviewed|[Ee]dited|Follow|View)(?![\w'’-])|\s(?:(?:On|am|le|el|il|op|em) )?(?:(?:${MONTH})[a-z]*\.? )?\d`,
);
const TRAILER = /(?: and| On)?[\s,;:/&–—¹²³*†-]{0,9}$/;
const PLACEHOLDERS = `,admin,administrator,author,authors,user,unknown,anonymous,guest,staff,null,undefined,none,by,on,\
about,share,home,follow,more,sign,login,log in,account,subscribe,category,brand,price,date,writer,staff writer,\
senior writer,contributing writer,editor,senior editor,reviewer,expert reviewer,contributor,`;
const NO_NAME =
  /^(?:https?:|www\.|[/@]|[\d ./:-]+$)|[{}>]|\bemail@|\b(?:about the|all posts|read more|min read|comments?|profile|bio)\b/;
/** What a page asks of a visitor, and what stands for an unknown writer, in Japanese, Chinese and Korean. */
const NO_EAST_ASIAN_NAME =
  /登録|ログイン|マイページ|会員|フォロー|プロフィール|一覧|[注註][册冊]|登[录錄入]|로그인|가입|구독|^(?:未知|不明|佚名|匿名|管理[者员員]|관리자)$/;
/** Japanese sets a byline in brackets. */
const BRACKETS = /^[[［《〈【]([^\]］》〉】]+)[\]］》〉】]$/;
const JOB =
  /\b(?:writer|editor|reporter|correspondent|columnist|contributor|director|manager|founder|president|officer|head of|senior|chief|expert|reviewer|specialist|analyst|engineer|professor|principal|representative|ceo|cto|vp|redakteur(?:in)?)\b/i;
const PARTICLE = /^(?:and|und|et|y|e|en|with|the|of|de|del|della|der|den|di|da|dos|du|la|le|van|von|bin|al|och|и|&)$/;

const readers = new Map<string, BylineReader>();

export class BylineReader {
  private readonly opening: RegExp;
  private readonly inner: RegExp;

  static of(language: string | undefined): BylineReader {
    const by = `(?:by|${PREPOSITIONS.get(languageOf(language)) ?? 'by'})`;
    if (!readers.has(by)) readers.set(by, new BylineReader(by));
    return readers.get(by) as BylineReader;
  }

  private constructor(by: string) {
    this.opening = new RegExp(
      `^[-–—|·•/& ]*(?:(?:${VERB} )?${by}(?: ?:\\s*|\\s+|$)|${NOUN} ?(?:[:：／/＝●]\\s*|$)|author\\s+)`,
      'i',
    );
    this.inner = new RegExp(`(?:[\\d|·•,–—/-]|\\b[ap]m|${VERB}|\\bago)\\s${by}:?\\s+|\\s${NOUN} ?[:：]\\s*`, 'i');
  }

  /** The text after a label such as "By" or "著者：". It is empty if the names stand in the next block. */
  afterLabel(text: string): string | undefined {
    const label = this.opening.exec(text) ?? this.inner.exec(text);
    return label ? text.slice(label.index + label[0].length) : undefined;
  }

  /** The name or names that the text opens with. */
  nameIn(text: string): string | undefined {
    const parts = oneLine(text.replace(BRACKETS, '$1').replace(this.opening, '').split(AFTER_NAMES, 1)[0]).split(', ');
    const job = parts.findIndex((part, at) => at > 0 && namesJob(part));
    const name = (job < 0 ? parts : parts.slice(0, job)).join(', ').replace(TRAILER, '');
    const lower = name.toLowerCase();
    const isName =
      name.length > 1 && !PLACEHOLDERS.includes(`,${lower},`) && !NO_NAME.test(lower) && !NO_EAST_ASIAN_NAME.test(name);
    return isName && countWords(name) <= 30 ? name : undefined;
  }
}

export const namesJob = (text: string): boolean => JOB.test(text);

/** "Doe, Jane" as "Jane Doe", so that a list of such names can be read. */
export const givenNameFirst = (name: string): string => name.replace(/^([^,]+), ([^,]+)$/, '$2 $1');

/** Whether the text is written as names are. Prose that happens to open with "By" is not. */
export const looksLikeName = (name: string): boolean =>
  !/[。、！？?!]/.test(name) &&
  name.split(' ').every((word) => word.length <= 25 && (word[0] === word[0].toUpperCase() || PARTICLE.test(word)));
