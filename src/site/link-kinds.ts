// What a link's address and words tell before it is followed.
import querystring from 'node:querystring';

const ASSET =
  /\.(?:a?png|jpe?g|gif|webp|avif|svgz?|ico|bmp|tiff?|eps|ps|css|[cm]?js|map|wasm|woff2?|[ot]tf|eot|mp[34]|m4[av]|mov|avi|mkv|web[ma]|og[gv]|wav|flac|zip|[tx]?gz|bz2|xz|zst|tar|7z|rar|jar|whl|deb|rpm|dmg|pkg|exe|msi|apk|iso|bin|sig|asc|ics|rss|atom|inv)$/i;
const DOCUMENT = /\.(?:pdf|epub|docx?|xlsx?|pptx?|od[tsp]|csv|tsv|json|xml|ya?ml)$/i;
const STATIC_PAGE = /\.(?:x?html?|mdx?|rst|txt|pdf)$/i;

const LEAVING = '(?:log|sign)[-_ ]?(?:out|off)|unsubscribe';
const CHANGING =
  'delete|destroy|remove|trash|purge|revoke|cancel|deactivate|approve|reject|(?:up|down)?vote|subscribe|add[-_]?to[-_]?(?:cart|basket|wishlist)';
const LEAVING_STEP = new RegExp(`/(?:\\w+[-_])?(?:${LEAVING})(?:\\.\\w+)?(?:[/;]|$)`, 'i');
/** With one word more at most: `delete-account` is a button, and `delete-an-old-backup` an article. */
const CHANGING_STEP = new RegExp(
  `/(?:${CHANGING})(?:[-_][a-z\\d]+|account|all|user|item|post)?(?:\\.\\w+)?(?:[/;]|$)`,
  'i',
);
const ACTING_QUERY = new RegExp(
  `[?&](?:(?:action|act|do|op|cmd|mode|task|_?method)=(?:edit|[\\w.-]*(?:${LEAVING}|${CHANGING}))|(?:${LEAVING}|${CHANGING})[\\w-]*(?:[=&]|$)|[\\w-]*(?:csrf|xsrf|nonce|sesskey)[\\w-]*=)`,
  'i',
);
const LEAVING_NAME =
  /^(?:(?:log|sign) (?:me )?(?:out|off)|abmelden|(?:se )?déconne(?:xion|cter)|cerrar sesión|выйти|ログアウト|サインアウト|退出登[录錄]|登出|로그아웃)$/i;
const CHANGING_NAME = new RegExp(
  `^(?:${LEAVING}|${CHANGING}|add to (?:cart|basket)|löschen|supprimer|eliminar)\\b|^удалить|(?:削除|退会|删除|삭제)(?:する)?$`,
  'i',
);

const INDEX_KIND =
  '(?:general|full|main|complete|concept|subject|function|variable|command|option|keyword|alphabetical|a-z)s?';
/** As in `Appendix A Function and Variable Index`, but not `Create Index`. */
const BOOK_INDEX_NAME = new RegExp(`^(?:(?:appendix [a-z]|\\d+)\\.? )?(?:${INDEX_KIND}(?:,| and)? ){0,3}index$`, 'i');
const INDEX_NAME =
  /^site ?map$|^(?:(?:complete |full )?table of )?contents$|^all (?:pages|items|docs|articles|topics)$|^(?:索引|目次|サイトマップ|目[录錄]|[网網]站地[图圖]|색인|목차|inhalt(?:sverzeichnis)?|stichwortverzeichnis|seitenindex|table des matières|plan du site|[íi]ndice|mapa del sitio|содержание|оглавление)$/i;
const INDEX_PATH =
  /\/(?:(?:gen|book|the|doc|keyword_|concept-)index(?:-all)?|index-all|site-?map|contents|toc|all|quickreference)(?:\.\w+|\/)?$/i;
const DOXYGEN_INDEXES = ['pages.html', 'modules.html', 'topics.html', 'annotated.html'];
const BY_PRODUCT_PATH = /\/_(?:sources|modules)\/|_source\.html$|\.rs\.html$|\/print\.html$/;

/** Everyday words count only as a file's whole name: `/news/` and `driving-licence.html` are ordinary pages. */
const ASIDE_PATH =
  /change[-_]?log|rel(?:ease)?[-_]?notes|whatsnew|\breleases?\/v?\d|(?:^|[/.])(?:changes|news|licen[cs]es?|copying|authors)\.[\w.]+$/i;

const pathOf = ({ pathname }: URL): string => querystring.unescape(pathname);

export const isAsset = ({ pathname }: URL): boolean => ASSET.test(pathname);

/**
 * A request for it might change something. A static file changes nothing, so a manual's page on DELETE is read. So is
 * one that the site itself lists as a page, unless it names a record.
 */
export function isAction(url: URL, name = '', isListed = false): boolean {
  const path = pathOf(url);
  if (LEAVING_STEP.test(path) || ACTING_QUERY.test(url.search)) return true;
  const namesRecord = Boolean(url.search) || /\/\d+(?:\/|$)/.test(path);
  if ((STATIC_PAGE.test(path) && !url.search) || (isListed && !namesRecord)) return false;
  return CHANGING_STEP.test(path) || LEAVING_NAME.test(name) || (namesRecord && CHANGING_NAME.test(name));
}

/** What the URLs of a series that a server can make without end have in common: a calendar's, or a list's sortings. */
export function seriesOf({ pathname, search }: URL): string | undefined {
  const loop = /(\/[^/]+)(?=\/)(?:.*?\1(?=\/|$)){2}/.exec(pathname.slice(0, 300));
  if (loop) return loop[1];
  const isNumbered = /\/(?:\d[\d-]*|\d{4}-\d\d[\d-]*\.\w+)\/?$/.test(pathname);
  return search || isNumbered ? pathname.replace(/[\d/-]*\d[\d/-]*/g, '/') : undefined;
}

/** A download costs much more to read than a page, and often repeats the pages. */
export const isDownload = ({ pathname }: URL): boolean => DOCUMENT.test(pathname);

/** An index or a table of contents: it holds no answer, but names many pages. */
export const isIndex = ({ pathname }: URL, root: string, name = ''): boolean =>
  BOOK_INDEX_NAME.test(name) ||
  INDEX_NAME.test(name) ||
  INDEX_PATH.test(pathname) ||
  DOXYGEN_INDEXES.includes(pathname.slice(root.length));

export const opensFolder = ({ pathname }: URL): boolean => /\/(?:index\.\w+)?$/.test(pathname);

/** What generators add beside the pages: their sources, and a copy for printing. */
export const isByProduct = ({ pathname }: { pathname: string }): boolean => BY_PRODUCT_PATH.test(pathname);

/** A manual's changelogs, licences and credits use all of its words, but seldom say how a thing is done. */
export const isAside = ({ pathname }: URL, root: string): boolean => ASIDE_PATH.test(pathname.slice(root.length));

/** The words of an address below the site's own folder, for the ranking. */
export const wordsOf = ({ pathname, search }: URL, root: string): string =>
  querystring.unescape(pathname.slice(root.length).replace(/(?:(?:^|\/)index)?\.\w+$/, '') + search).slice(-200);
