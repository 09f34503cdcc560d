// Pages that load without error and yet are not the page that was asked for.

import { ADVICE } from '../model/advice.ts';
import type { Document } from '../model/document.ts';
import { AROUND_CONTENT } from '../model/landmarks.ts';
import { isWithin, type Structure } from '../model/structure.ts';
import { Failure } from '../model/warnings.ts';

/** A check or an error page says little. An article about one says more. */
const MAX_NOTICE_WORDS = 200;
/** A longer address is left out of a message, since a part of one is of no use. */
export const MAX_URL_CHARS = 2000;
const MAX_SHELL_WORDS = 25;
/** With less prose than this, a title alone marks a notice. */
const MAX_BARE_PROSE = 50;

const CHALLENGE_TITLE =
  /^(?:just a moment|one moment, please|attention required|access (?:to this page has been )?denied|pardon our interruption|are you (?:a )?(?:robot|human)|robot (?:check|or human)|(?:human|bot|security) (?:verification|check)|checking your browser|verif(?:y|ying) (?:that )?you are (?:a )?human|request (?:rejected|blocked|unsuccessful)|you(?: have|'ve|’ve) been blocked|client challenge|vercel security checkpoint|ddos-guard|making sure you['’]re not a bot|403 forbidden|captcha|しばらくお待ちください|请稍候|un instant|nur einen moment|un momento|один момент)[\s.!?…]*(?:$|[|:–-])/i;
const CHALLENGE_TEXT =
  /verify(?:ing)? (?:that )?you(?: are|'re|’re) (?:a human|human|not a (?:ro)?bot)|checking (?:your browser|if the site connection)|enable javascript and cookies to continue|unusual traffic from your|enable js and disable any ad blocker|make sure you['’]re not a robot|press (?:&|and) hold to confirm|incapsula incident|ロボットではないことを|人間であることを確認/i;
const CHALLENGE_DETAIL = /\b(?:ray|reference|request|incident) (?:id|#)|made us think you|security service to protect/i;
const CHALLENGE_MARKUP =
  /_cf_chl_opt|captcha-delivery\.com|id=["']px-captcha|_Incapsula_Resource\?[^"']{0,200}incident_id|AwsWafIntegration\.(?:getToken|checkForceRefresh)/;
const NOT_FOUND =
  /^(?:(?:error )?404(?:\W{1,3}(?:error|(?:page |file )?not found))?|(?:page |file )?not found|seite nicht gefunden|page (?:introuvable|non trouvée)|página no encontrada|страница не найдена|(?:お探しの)?ページ[がは]見つかりません(?:でした)?|页面不存在)[\s.!。]*(?:$|[|–-] |[｜(])/i;
const NEEDS_SCRIPTS =
  /(?:enabl|turn on|activ|aktivier|включ|启用).{0,20}javascript|javascript.{0,20}(?:enabled|disabled|is required|有効|無効|aktivier)|(?:requires|needs|without) javascript/i;
const LOADING =
  /^(?:loading|please wait|読み込み中|加载中|загрузка|chargement|cargando|wird geladen)(?: \S+){0,3}\W*$/i;
const SIGN_IN = /\b(?:log|sign)[ -]?(?:in|on)\b|anmeld|connexion|iniciar sesión|ログイン|サインイン|登录|로그인|вход/i;
const MOUNT_POINT =
  /^(?:_*(?:root|app|next|nuxt|gatsby|svelte|application)|(?:app|react|main|vue|ember|spa)[-_]?(?:root|app|container))$/i;

function noContent(detail: string): Failure {
  return new Failure('no-main-content', detail);
}

function isChallenge({ document, blocks, proseBefore }: Structure, heads: string[], words: number): boolean {
  const isBacked =
    proseBefore[blocks.length] < MAX_BARE_PROSE || blocks.some(({ text }) => CHALLENGE_DETAIL.test(text));
  if (isBacked && heads.some((head) => CHALLENGE_TITLE.test(head))) return true;
  if (words < MAX_NOTICE_WORDS / 2 && blocks.some((block) => CHALLENGE_TEXT.test(block.text))) return true;
  return words < MAX_SHELL_WORDS && CHALLENGE_MARKUP.test(document.raw);
}

const isWaitingNote = (text: string): boolean => text.length < 300 && (LOADING.test(text) || NEEDS_SCRIPTS.test(text));

/** The words of the page itself: not its headline, its chrome or its request to wait. */
function ownWordsOf(structure: Structure): number {
  const { blocks, words, headline } = structure;
  return blocks.reduce(
    (sum, block, at) =>
      at === headline || isWaitingNote(block.text) || isWithin(structure, block, AROUND_CONTENT)
        ? sum
        : sum + words[at],
    0,
  );
}

/** Where a page that is only a redirect or a frame keeps its content. */
function destinationOf({ declared, baseUrl }: Document, ownWords: number): string | undefined {
  const refresh = /^\s*[0-5](?:\.\d*)?\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"\s]+)/i.exec(
    declared.meta.get('refresh')?.[0] ?? '',
  )?.[1];
  const targets =
    refresh && ownWords < 2 * MAX_SHELL_WORDS
      ? [refresh]
      : ownWords < 3
        ? declared.frames.filter(Boolean).slice(0, 3)
        : [];
  const urls = targets
    .map((target) => URL.parse(target, baseUrl))
    .filter((url) => url?.protocol.startsWith('http') && url.href.length <= MAX_URL_CHARS) as URL[];
  return urls.map(({ origin, pathname, search }) => origin + pathname + search).join(' or ') || undefined;
}

function isShell({ document, blocks, headline }: Structure, ownWords: number): boolean {
  if (document.declared.scripts === 0 || ownWords > MAX_SHELL_WORDS) return false;
  const isWaiting = blocks.some(({ text }) => isWaitingNote(text));
  if (isWaiting || (ownWords === 0 && (headline < 0 || blocks.length > 1))) return true;
  const isEmptyMount = ({ id, tag, first, end }: Document['containers'][number]): boolean =>
    end <= first && (tag === 'main' || MOUNT_POINT.test(id) || MOUNT_POINT.test(tag));
  return document.containers.some(isEmptyMount);
}

/** Throws if the page is a bot check or an error page. */
export function refuseNotices(structure: Structure): void {
  const { document, blocks, headline, proseBefore, wordsBefore } = structure;
  if (proseBefore[blocks.length] > MAX_NOTICE_WORDS) return;
  const heads = [document.declared.title ?? '', blocks[headline]?.text ?? ''].map((head) => head.slice(0, 200));
  if (isChallenge(structure, heads, wordsBefore[blocks.length])) {
    throw new Failure(
      'blocked',
      'The site answered with a bot check, not the page. Open it in a browser and pass the saved HTML, or use another source.',
    );
  }
  if (proseBefore[blocks.length] >= MAX_BARE_PROSE) return;
  if (heads.some((head) => NOT_FOUND.test(head)))
    throw noContent('The page says that it was not found. Check the address.');
  if (document.declared.asksPassword && heads.some((head) => SIGN_IN.test(head))) {
    throw new Failure('blocked', `The site answered with a sign-in form, not the page. ${ADVICE.login}`);
  }
}

/** Throws if the page has nothing to read, naming the likely cause. */
export function refuseEmpty(structure: Structure, rendered: boolean): void {
  const { document, blocks, proseBefore } = structure;
  if (proseBefore[blocks.length] > MAX_NOTICE_WORDS) return;
  const ownWords = ownWordsOf(structure);
  const destination = destinationOf(document, ownWords);
  if (destination) throw noContent(`The page only redirects to another, or frames it. Read ${destination} instead.`);
  if (isShell(structure, ownWords)) {
    if (rendered) throw noContent(`The page stayed empty after its scripts ran. ${ADVICE.loginOrTimeout}`);
    throw new Failure('empty-without-js', `The page builds its content with JavaScript. ${ADVICE.render}`);
  }
  if (blocks.length === 0)
    throw noContent('The page has no visible text. Check that the address or file is the one you meant.');
}
