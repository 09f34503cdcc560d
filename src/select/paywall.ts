// Signs that the text is only the opening of an article for subscribers.
import type { Block } from '../model/document.ts';
import { nodesOf } from '../model/linked-data.ts';
import type { Verdict } from './verdict.ts';

/** A paywalled article that is longer than this was served whole. */
const MAX_TEASER_WORDS = 300;
const PAYWALL_NAME = /(?<!no[-_]?|not[-_]?)(?:paywall|regwall)/i;

/** By language: that the rest is for subscribers, or that one must subscribe or sign in to read on. */
const NOTICES = {
  en: '(?:subscribe|sign in|log in|register|become a member)[^.]{0,40} to (?:continue|keep|read|unlock)|to (?:continue|keep) reading[^.]{0,40}(?:subscri|sign in|log in|register)|(?:article|story|post|content) is (?:only |exclusively )?(?:for|available to|reserved for) (?:paid |paying )?(?:subscribers|members)|already a (?:paid )?subscriber',
  de: 'weiterlesen mit|(?:nur|exklusiv) für abonnent|(?:abonnieren|anmelden|registrieren)[^.]{0,40}weiter ?(?:zu)?lesen|um weiterzulesen[^.]{0,40}(?:abo|melden)|(?:bereits|schon) abonnent',
  nl: '(?:alleen|exclusief) voor abonnees|(?:abonneer|log in|abonnement)[^.]{0,40}verder (?:te )?lezen|(?:al|reeds) abonnee',
  fr: 'réservée?s? aux abonnés|abonnez-vous pour (?:lire|continuer|accéder)|pour lire la suite[^.]{0,40}(?:abonn|connect)|déjà abonné|il vous reste \\d[^ ]* ?% de cet article',
  es: '(?:exclusivo|s[oó]lo) para suscriptores|(?:suscr[ií]b|inicia sesión|reg[ií]str)[^.]{0,40}para (?:seguir|continuar) leyendo|para seguir leyendo[^.]{0,40}(?:suscr|regist)|ya (?:eres|es) suscriptor',
  pt: '(?:exclusiv[oa]|apenas|só) para assinantes|assine[^.]{0,40}para continuar (?:lendo|a ler)|já é assinante',
  it: 'riservat[oa] agli abbonati|abbonati per (?:continuare|leggere)|sei già abbonato',
  pl: '(?:tylko|wyłącznie) dla (?:prenumerator|subskrybent)|(?:wykup|kup) (?:prenumeratę|subskrypcję|dostęp)[^.]{0,30}czyta|masz już (?:prenumeratę|subskrypcję)',
  ru: 'только (?:для )?подписчик|доступ[а-я]{1,3} (?:только )?по подписке|чтобы (?:продолжить чтение|читать дальше|дочитать)[^.]{0,40}(?:подпи|войдите)|подпи[^.]{0,40}чтобы (?:продолжить чтение|читать дальше|дочитать)',
  ja: '有料(?:会員|記事)|(?:会員|購読者)(?:様|の方)?(?:限定|のみ)|残り\\s?[\\d,]+\\s?文字|(?:続き|全文)[をはが][^。]{0,30}(?:購読|会員|ログイン|登録)|(?:購読|会員登録|ログイン)[^。]{0,30}(?:続き|全文)[をが]',
  zh: '(?:订阅|訂閱|付费|付費|登录|登入|会员|會員)[^。]{0,12}(?:继续阅读|繼續閱讀|阅读全文|閱讀全文|查看全文)|(?:仅限|僅限)(?:订阅|訂閱|付费|付費|会员|會員)|(?:订户|訂戶|会员|會員)(?:专享|專享|專屬)(?:内容|內容|文章)',
  ko: '(?:유료 ?회원|구독자) ?(?:전용|만)|유료 ?기사|(?:구독|로그인)[^.]{0,20}(?:계속 읽|전문을|이어서 읽)',
};
const NOTICE = new RegExp(Object.values(NOTICES).join('|'), 'i');

export const asksToSubscribe = ({ text }: Block): boolean => NOTICE.test(text.slice(0, 300));

/** `words` is how many were kept. */
export function isPaywalled({ survey, kept, pageType }: Verdict, words: number): boolean {
  if (words > MAX_TEASER_WORDS) return false;
  const { document, blocks } = survey;
  const isDeclared = document.declared.linkedData.some((node) =>
    [node, ...nodesOf(node.hasPart)].some(
      ({ isAccessibleForFree: isFree }) => isFree === false || (typeof isFree === 'string' && /^false$/i.test(isFree)),
    ),
  );
  const last = kept.lastIndexOf(1);
  const isShown = blocks
    .slice(Math.max(0, last - 3), last + 12)
    .some(
      (block) =>
        asksToSubscribe(block) ||
        (pageType === 'article' &&
          PAYWALL_NAME.test(`${block.container.className} ${block.container.parent?.className}`)),
    );
  const isWithheld = document.blocks.some(
    ({ hiddenBy }) => hiddenBy && PAYWALL_NAME.test(hiddenBy.className) && hiddenBy.end - hiddenBy.first > 1,
  );
  return isShown || isWithheld || (isDeclared && words < MAX_TEASER_WORDS / 2);
}
