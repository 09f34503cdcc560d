// The visible blocks that could be the headline.
import type { Block, Container, Document } from '../../model/document.ts';
import type { Selection } from '../../model/page.ts';
import { agreementWith, type Claim } from './claims.ts';
import type { SiteName } from './site-name.ts';
import { MAX_LENGTH } from './wording.ts';

export interface Heading {
  block: Block;
  agreement: number;
  /** How much it looks like the headline, by its level, place and agreement. */
  score: number;
  /** The characters of content that precede it. */
  before: number;
}

const MAX_TRIED = 40;
const MAX_HEADINGS = 4;
/** How far into the content a headline may stand, in characters. */
const MAX_TEXT_BEFORE = 1500;
const MAX_PREAMBLE = 300;
/** Once a heading scores this much, only an H1 can rival it. */
const CONVINCING = 5;

const linksHome = ({ spans }: Block): boolean =>
  spans.some(({ kind, href }) => kind === 'link' && /^(?:(?:https?:)?\/\/[^/]+\/?|\/|\/?index\.\w+)$/.test(href ?? ''));

/** Whether the element is in the site's header, rather than an article's. */
function isInMasthead(element: Container): boolean {
  let isInHeader = false;
  for (let at: Container | undefined = element; at; at = at.parent) {
    if (at.tag === 'article' || at.tag === 'main' || at.role === 'main') return false;
    isInHeader ||= at.role === 'banner' || at.id === 'masthead' || (at.tag === 'header' && at.parent?.tag === 'body');
  }
  return isInHeader;
}

/** The likeliest first. */
export function findHeadings(
  document: Document,
  { visible, main }: Selection,
  claims: Claim[],
  site: SiteName,
): Heading[] {
  const start = Math.max(0, main.indexOf(1));
  const headings: Heading[] = [];
  let best = 0;
  let textBefore = 0;
  let tried = 0;
  for (const block of document.blocks) {
    const { index, level, text } = block;
    const before = textBefore;
    if (main[index]) textBefore += text.length;
    if (!visible[index] || !text || text.length > MAX_LENGTH || (!level && block.kind !== 'paragraph')) continue;
    if (level !== 1) {
      if (before > MAX_TEXT_BEFORE || index < start - 15 || best > CONVINCING) continue;
      if (level === 0 && !claims.some((claim) => Math.abs(claim.text.length - text.length) < 3)) continue;
    }
    if (++tried > MAX_TRIED && level !== 1) continue;
    if (tried > 2 * MAX_TRIED) break;
    const agreement = agreementWith(claims, text);
    const opensContent = level > 0 && before === 0 && index >= start - 1;
    if (level !== 1 && !opensContent && agreement < (level ? 0.6 : 1)) continue;
    if (agreement === 0 && claims.some(({ text }) => !site.is(text)) && isInMasthead(block.container)) continue;
    // Lifting a heading from the middle of the text would leave its section under another.
    if (agreement < 0.5 && before > (document.format === 'html' ? 2 * MAX_TEXT_BEFORE : MAX_PREAMBLE)) continue;
    const score =
      4 * agreement +
      (level === 1 ? 2.5 : level ? 0 : -1.5) +
      (main[index] ? 0.5 : 0) -
      Math.min(2, before / MAX_TEXT_BEFORE) -
      (index < start ? Math.min(1, (start - index) / 30) : 0) -
      (site.is(text) || linksHome(block) ? 4 : 0);
    best = Math.max(best, score);
    headings.push({ block, agreement, score, before });
  }
  return headings.sort((a, b) => b.score - a.score).slice(0, MAX_HEADINGS);
}
