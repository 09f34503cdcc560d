// Pages that load without error and yet are not the page that was asked for.
import type { Document } from '../model/document.ts';
import { Failure } from '../model/warnings.ts';
import { bitOf } from './learned/outline.ts';
import type { Survey } from './learned/survey.ts';
import { CHROME, isWithin } from './verdict.ts';

/** A check or an error page says little. An article about one says more. */
const MAX_NOTICE_WORDS = 200;
const MAX_SHELL_WORDS = 25;

const CHALLENGE_TITLE =
  /^(?:just a moment|one moment, please|attention required|access (?:to this page has been )?denied|pardon our interruption|are you (?:a )?(?:robot|human)|robot (?:check|or human)|(?:human|bot|security) (?:verification|check)|checking your browser|verif(?:y|ying) (?:that )?you are (?:a )?human|request (?:rejected|blocked|unsuccessful)|you(?: have|'ve|’ve) been blocked|client challenge|vercel security checkpoint|ddos-guard|making sure you['’]re not a bot|403 forbidden|captcha|しばらくお待ちください|请稍候|un instant|nur einen moment|un momento|один момент)[\s.!?…]*(?:$|[|:–-])/i;
const CHALLENGE_TEXT =
  /verify(?:ing)? (?:that )?you(?: are|'re|’re) (?:a human|human|not a (?:ro)?bot)|checking (?:your browser|if the site connection)|enable javascript and cookies to continue|unusual traffic from your|enable js and disable any ad blocker|make sure you['’]re not a robot|press (?:&|and) hold to confirm|incapsula incident|ロボットではないことを|人間であることを確認/i;
const CHALLENGE_MARKUP =
  /_cf_chl_opt|captcha-delivery\.com|id=["']px-captcha|_Incapsula_Resource\?[^"']{0,200}incident_id|AwsWafIntegration\.(?:getToken|checkForceRefresh)/;
const NOT_FOUND =
  /^(?:(?:error )?404(?:\W{1,3}(?:error|(?:page |file )?not found))?|(?:page |file )?not found|seite nicht gefunden|page (?:introuvable|non trouvée)|página no encontrada|страница не найдена|(?:お探しの)?ページ[がは]見つかりません(?:でした)?|页面不存在)[\s.!。]*(?:$|[|–-] |[｜(])/i;
const NEEDS_SCRIPTS = /javascript/i;
const LOADING = /^(?:loading|please wait|読み込み中|加载中|загрузка|chargement|cargando|wird geladen)/i;
const MOUNT_POINT =
  /^(?:_*(?:root|app|next|nuxt|gatsby|svelte|application)|(?:app|react|main|vue|ember|spa)[-_]?(?:root|app|container))$/i;

function noContent(detail: string): Failure {
  return new Failure('no-main-content', detail);
}

function isChallenge({ document, blocks }: Survey, heads: string[], words: number): boolean {
  if (heads.some((head) => CHALLENGE_TITLE.test(head))) return true;
  if (words < MAX_NOTICE_WORDS / 2 && blocks.some((block) => CHALLENGE_TEXT.test(block.text))) return true;
  return words < MAX_SHELL_WORDS && CHALLENGE_MARKUP.test(document.raw);
}

function isShell(survey: Survey): boolean {
  const { document, blocks, words, headline } = survey;
  if (document.declared.scripts === 0) return false;
  let ownWords = 0;
  let isWaiting = false;
  blocks.forEach((block, at) => {
    if (
      LOADING.test(block.text) ||
      (NEEDS_SCRIPTS.test(block.text) && /enabl|requir|turn on|有効|aktivier|activ|включ|启用/i.test(block.text))
    )
      isWaiting = true;
    else if (at !== headline && !isWithin(survey, block, CHROME | bitOf('header'))) ownWords += words[at];
  });
  if (ownWords > MAX_SHELL_WORDS) return false;
  if (isWaiting || (ownWords === 0 && (headline < 0 || blocks.length > 1))) return true;
  const isEmptyMount = ({ id, tag, first, end }: Document['containers'][number]): boolean =>
    end <= first && (tag === 'main' || MOUNT_POINT.test(id) || MOUNT_POINT.test(tag));
  return document.containers.some(isEmptyMount);
}

/** Throws if the page is a bot check or an error page. */
export function refuseNotices(survey: Survey): void {
  const { document, blocks, headline, proseBefore, wordsBefore } = survey;
  if (proseBefore[blocks.length] > MAX_NOTICE_WORDS) return;
  const heads = [document.declared.title ?? '', blocks[headline]?.text ?? ''].map((head) => head.slice(0, 200));
  if (isChallenge(survey, heads, wordsBefore[blocks.length])) {
    throw new Failure(
      'blocked',
      'The site answered with a bot check, not the page. Open it in a browser and pass the saved HTML, or use another source.',
    );
  }
  if (proseBefore[blocks.length] < MAX_NOTICE_WORDS / 4 && heads.some((head) => NOT_FOUND.test(head))) {
    throw noContent('The page says that it was not found. Check the address.');
  }
}

/** Throws if the page has nothing to read, naming the likely cause. */
export function refuseEmpty(survey: Survey, rendered: boolean): void {
  const { document, blocks, proseBefore } = survey;
  if (proseBefore[blocks.length] > MAX_NOTICE_WORDS) return;
  const target = /^\s*[0-5](?:\.\d*)?\s*[;,]\s*(?:url\s*=\s*)?['"]?([^'"\s]+)/i.exec(
    document.declared.meta.get('refresh')?.[0] ?? '',
  )?.[1];
  const destination =
    target && survey.wordsBefore[blocks.length] < 2 * MAX_SHELL_WORDS ? URL.parse(target, document.baseUrl) : null;
  if (destination?.protocol.startsWith('http')) {
    throw noContent(
      `The page only redirects. Read ${(destination.origin + destination.pathname + destination.search).slice(0, 300)} instead.`,
    );
  }
  if (isShell(survey)) {
    if (rendered)
      throw noContent('The page stayed empty after its scripts ran. It may need a login or a longer timeout.');
    throw new Failure(
      'empty-without-js',
      'The page builds its content with JavaScript. Run it in a browser with --render (the render option).',
    );
  }
  if (blocks.length === 0)
    throw noContent('The page has no visible text. Check that the address or file is the one you meant.');
}
