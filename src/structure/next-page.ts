// The next page of an article, list or thread.
import type { Container, Document } from '../model/document.ts';
import { namesOf } from '../model/element-names.ts';
import { resolveLink } from '../model/resolve-link.ts';

const NO_BASE = 'https://local.invalid/';
/** A list has a pager at its foot, whatever it has above. */
const MAX_LINKS = 500;
const NUMBERED =
  /([?&;](?:page\w{0,6}|pg|pn|p|seite|pagina|strona|start|offset|skip|st|after|cursor)=)([\w%=.-]+)|([/_,-](?:page|seite|pagina|pg|p)[/_=-]?)(\d{1,5})(?=\/?(?:\.\w+)?(?:\?|$))|([/_-])(\d{1,2})(?=\/?(?:\.\w+)?(?:\?|$))/gi;
/** It looks behind from an equals sign or a digit, which most addresses lack. */
const MAY_BE_NUMBERED =
  /[=\d](?<=(?:pag\w{1,7}|pg|pn|seite|strona|start|offset|skip|after|cursor|[?&;/_,-](?:p|st))(?:=|[/_-]?\d))|[/_-]\d\d?\/?(?:\.\w+)?(?:\?|#|$)/i;
const COUNTS_PAGES = /^[?&;](?:page\w{0,6}|pg|pn|p|seite|pagina|strona)=/i;
const NO_PAGE_NUMBER = /size|limit|len|type/i;
const NEXT_NAME = /(?<![a-z])(?:next|older)(?![-_ ]?(?:post|article|story|chapter|topic|thread|image|slide))/;
const NEXT_WORDS =
  /^(?:next|older|weiter|nächste|suivant|page suivante|siguiente|próxim|seguinte|successiv|avanti|volgende|następn|далее|следующ|впер|次|下一?[页頁]|다음|[›»>→]$)/i;

interface Paging {
  address: URL;
  /** Host and path without the number. */
  stem: string;
  /** 1 if the address has none, and NaN if it has an offset or a cursor. */
  number: number;
  /** The number could as well be an id: `/post/7`, `?p=7`. */
  isBare: boolean;
}

function pagingOf(address: URL): Paging {
  const paging = { address, stem: '', number: 1, isBare: false };
  const rest = (address.pathname + address.search).replace(NUMBERED, (found, key, value, _step, step, _mark, bare) => {
    if (key && NO_PAGE_NUMBER.test(key)) return found;
    paging.number = key && !COUNTS_PAGES.test(key) ? Number.NaN : Number(value ?? step ?? bare);
    paging.isBare = bare !== undefined || key?.slice(1) === 'p=';
    return found[0] === '?' ? '?' : '';
  });
  paging.stem = address.host + rest.replace(/\?.*/, '').replace(/(?:\/?index)?(?:\.\w{3,5})?\/?$/, '');
  return paging;
}

/** Whether two addresses are pages of one thing. `?t=5` and `?t=9&page=2` are not. */
function areOfOne(here: Paging, there: Paging): boolean {
  const differs = ([key, value]: [string, string]): boolean =>
    /^\d+$/.test(value) &&
    `?${key}=${value}`.search(NUMBERED) < 0 &&
    (there.address.searchParams.get(key) ?? value) !== value;
  return here.stem === there.stem && ![...here.address.searchParams].some(differs);
}

function linkText({ blocks }: Document, link: Container): string {
  let holder = link;
  while (holder.parent && holder.end <= holder.first) holder = holder.parent;
  const { spans, text } = blocks[holder.first] ?? { spans: [], text: '' };
  return spans.flatMap((span) => (span.href === link.href ? text.slice(span.start, span.end) : [])).at(-1) ?? '';
}

const isCalledNext = (document: Document, link: Container): boolean =>
  /\bnext\b/i.test(link.rel) ||
  NEXT_NAME.test(`${namesOf(link)} ${namesOf(link.parent ?? link)}`) ||
  NEXT_WORDS.test(link.label) ||
  NEXT_WORDS.test(linkText(document, link));

/** Whether a link that is called "next" leads to the next page, and not to the next article. Some lists count from 0. */
function mayFollow(here: Paging, there: Paging): boolean {
  const [isAtOne, leadsToOne] = [here, there].map(({ address }) => /[?&]page=1(?:&|$)/.test(address.search));
  const isSecondFromZero = here.number === 1 && leadsToOne && !isAtOne;
  return (
    Number.isNaN(there.number) ||
    (!(here.isBare && there.isBare) && (there.number === here.number + 1 || isSecondFromZero))
  );
}

/** A link to the page's own address with the next number, which is called "next" or shows that number. */
export function findNextPage(document: Document): string | undefined {
  const { baseUrl, url, containers, declared } = document;
  const links = containers
    .filter(({ href, tag }) => href !== '' && tag === 'a' && MAY_BE_NUMBERED.test(href))
    .slice(-MAX_LINKS);
  const own = (links.length > 0 || declared.next) && URL.parse(url ?? declared.canonical ?? '', NO_BASE);
  if (!own) return undefined;
  const here = pagingOf(own);
  const pages = [
    { href: declared.next ?? '', link: undefined },
    ...links.map((link) => ({ href: link.href, link })),
  ].flatMap(({ href, link }) => {
    const address =
      MAY_BE_NUMBERED.test(href) && !/comment|review/i.test(href.slice(-24)) && URL.parse(href, baseUrl ?? own.href);
    if (!address || address.pathname + address.search === own.pathname + own.search) return [];
    const there = pagingOf(address);
    // A page with no address of its own has none to compare.
    return areOfOne(here, there) || (url === undefined && !there.isBare) ? { href, link, there } : [];
  });
  const next =
    pages.find(({ link, there }) => mayFollow(here, there) && (!link || isCalledNext(document, link))) ??
    pages.find(
      ({ link, there }) =>
        link && there.number === here.number + 1 && linkText(document, link) === String(there.number),
    );
  return resolveLink(next?.href, baseUrl);
}
