// The next page of an article, list or thread.
import type { Container, Document } from '../model/document.ts';
import { namesOf } from '../model/element-names.ts';
import { resolveLink } from '../model/resolve-link.ts';
import { memoise } from '../runtime/memo.ts';

const NO_BASE = 'https://local.invalid/';
/** A list has a pager at its foot, whatever it has above. */
const MAX_LINKS = 500;
const NUMBERED =
  /([?&;](?:page\w{0,6}|pg|pn|p|seite|pagina|strona|start|offset|skip|st|after|cursor)=)([\w%=.-]+)|([/_,-](?:page|seite|pagina|pg|p)[/_=-]?)(\d{1,5})(?=\/?(?:\.\w+)?(?:\?|$))|([/_-])(\d{1,2})(?=\/?(?:\.\w+)?(?:\?|$))/gi;
const MAY_BE_NUMBERED =
  /(?:pag\w{1,7}|pg|pn|seite|strona|start|offset|skip|after|cursor|[?&;/_,-](?:p|st))(?:=|[/_-]?\d)|[/_-]\d\d?\/?(?:\.\w+)?(?:\?|#|$)/i;
const COUNTS_PAGES = /^[?&;](?:page\w{0,6}|pg|pn|p|seite|pagina|strona)=/i;
const NO_PAGE_NUMBER = /size|limit|len|type/i;
const NEXT_NAME = /(?<![a-z])(?:next|older)(?![-_ ]?(?:post|article|story|chapter|topic|thread|image|slide))/;
const NEXT_WORDS =
  /^(?:next|older|weiter|nächste|suivant|page suivante|siguiente|próxim|seguinte|successiv|avanti|volgende|następn|далее|следующ|впер|次|下一?[页頁]|다음|[›»>→]$)/i;

/** An address without its page number, and that number: 1 if it has none, NaN if it is an offset or a cursor. */
function paging(address: URL): { stem: string; number: number; isBare: boolean } {
  let number = 1;
  let isBare = false;
  const rest = (address.pathname + address.search).replace(NUMBERED, (found, key, value, _step, step, _mark, bare) => {
    if (key && NO_PAGE_NUMBER.test(key)) return found;
    number = key && !COUNTS_PAGES.test(key) ? Number.NaN : Number(value ?? step ?? bare);
    isBare = bare !== undefined || key?.slice(1) === 'p=';
    return found[0] === '?' ? '?' : '';
  });
  return {
    stem: address.host + rest.replace(/\?.*/, '').replace(/(?:\/?index)?(?:\.\w{3,5})?\/*$/, ''),
    number,
    isBare,
  };
}

function linkText({ blocks }: Document, link: Container): string {
  let holder = link;
  while (holder.parent && holder.end <= holder.first) holder = holder.parent;
  const { spans, text } = blocks[holder.first] ?? { spans: [], text: '' };
  return spans.flatMap((span) => (span.href === link.href ? text.slice(span.start, span.end) : [])).at(-1) ?? '';
}

/** A link to the page's own address with the next number. Links to the next article or chapter are no pages of this one. */
function nextPageOf(document: Document): string | undefined {
  const { baseUrl, url, containers, declared } = document;
  const own = URL.parse(url ?? declared.canonical ?? '', NO_BASE);
  if (!own) return undefined;
  let here: ReturnType<typeof paging> | undefined;
  const follows = (href: string, isCalledNext: () => boolean, text: () => string): boolean => {
    const target =
      MAY_BE_NUMBERED.test(href) && !/comment|review/i.test(href.slice(-24))
        ? URL.parse(href, baseUrl ?? own.href)
        : null;
    if (!target || target.pathname + target.search === own.pathname + own.search) return false;
    here ??= paging(own);
    const there = paging(target);
    if (there.stem !== here.stem && (url !== undefined || there.isBare)) return false;
    if (Number.isNaN(there.number)) return isCalledNext();
    // `/post/7` and `/post/8` are two posts, and so are `?p=7` and `?p=8`.
    if (there.isBare && here.isBare) return text() === String(there.number) && there.number === here.number + 1;
    const isFirstFromZero = there.number === 1 && here.number === 1 && !/=1(?:&|$)/.test(own.search);
    return (
      (there.number === here.number + 1 && text() === String(there.number)) ||
      ((there.number === here.number + 1 || isFirstFromZero) && isCalledNext())
    );
  };
  const isNext = (link: Container): boolean =>
    /\bnext\b/i.test(link.rel) ||
    NEXT_NAME.test(`${namesOf(link)} ${namesOf(link.parent ?? link)}`) ||
    NEXT_WORDS.test(link.label) ||
    NEXT_WORDS.test(linkText(document, link));
  if (
    declared.next &&
    follows(
      declared.next,
      () => true,
      () => '',
    )
  )
    return resolveLink(declared.next, baseUrl);
  const links = containers
    .filter(({ href, tag }) => href !== '' && tag === 'a' && MAY_BE_NUMBERED.test(href))
    .slice(-MAX_LINKS);
  const link =
    links.find((each) =>
      follows(
        each.href,
        () => isNext(each),
        () => '',
      ),
    ) ??
    links.find((each) =>
      follows(
        each.href,
        () => false,
        () => linkText(document, each),
      ),
    );
  return resolveLink(link?.href, baseUrl);
}

export const findNextPage: (document: Document) => string | undefined = memoise(nextPageOf);
