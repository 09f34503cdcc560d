// The headline: the heading that agrees best with what the page declares, else the declared title.
import type { Block, Document } from '../../model/document.ts';
import type { Selection } from '../../model/page.ts';
import { isCatalogue } from './layout.ts';
import { partsOf, type SiteName } from './site-name.ts';
import type { Subject } from './subject.ts';
import { keyOf, likeness, MAX_LENGTH, metaText, oneLine, plainText, termsOf } from './wording.ts';

export interface Title {
  text: string | undefined;
  /** The block whose text is the title. */
  block: Block | undefined;
  /** The heading that opens the content, even if the title is worded otherwise. */
  headline: Block | undefined;
}

/** A declared title, ready to be compared. */
interface Claim {
  length: number;
  key: string;
  /** The parts that could be the headline by themselves. */
  partKeys: string[];
  terms: Set<string>;
}

interface Candidate {
  block: Block;
  agreement: number;
  score: number;
}

const PLACEHOLDER =
  /^(?:untitled(?: document| page)?|document|title|new page \d|無題(?:ドキュメント)?|unbenanntes dokument)$/i;
const MAX_CANDIDATES = 40;
/** How far into the content a headline may stand, in characters. */
const MAX_TEXT_BEFORE = 1500;
const MAX_PREAMBLE = 300;

function declaredTitles({ declared }: Document, subject: Subject): string[] {
  const titles = [
    plainText(declared.title),
    metaText(declared, 'og:title') || metaText(declared, 'twitter:title'),
    metaText(declared, 'citation_title') || plainText(subject.works[0]?.headline),
  ];
  return [...new Set(titles)].filter((title) => title && !PLACEHOLDER.test(title));
}

const claimOf = (title: string): Claim => ({
  length: title.length,
  key: keyOf(title),
  partKeys: partsOf(title)
    .filter((part, at) => at === 0 || 4 * part.length > title.length)
    .map(keyOf),
  terms: termsOf(title),
});

function agreementWith(claims: Claim[], text: string): number {
  const key = keyOf(text);
  if (!key) return 0;
  if (claims.some((claim) => claim.key === key)) return 1;
  const terms = termsOf(text);
  const best = Math.max(0, ...claims.map((claim) => likeness(terms, claim.terms)));
  return Math.min(0.95, claims.some((claim) => claim.partKeys.includes(key)) ? 0.5 + best / 2 : best);
}

const linksHome = ({ spans }: Block): boolean =>
  spans.some(({ kind, href }) => kind === 'link' && /^(?:(?:https?:)?\/\/[^/]+\/?|\/|\/?index\.\w+)$/.test(href ?? ''));

function bestHeading(document: Document, selection: Selection, claims: Claim[], site: SiteName) {
  const { visible, main } = selection;
  const start = Math.max(0, main.indexOf(1));
  let best: Candidate | undefined;
  let textBefore = 0;
  let tried = 0;
  for (const block of document.blocks) {
    const { index, level, text } = block;
    const before = textBefore;
    if (main[index]) textBefore += text.length;
    if (!visible[index] || !text || text.length > MAX_LENGTH || (!level && block.kind !== 'paragraph')) continue;
    if (level !== 1) {
      if (before > MAX_TEXT_BEFORE || index < start - 15 || (best && best.score > 5)) continue;
      if (level === 0 && !claims.some(({ length }) => Math.abs(length - text.length) < 3)) continue;
    }
    if (++tried > MAX_CANDIDATES && level !== 1) continue;
    if (tried > 2 * MAX_CANDIDATES) break;
    const agreement = agreementWith(claims, text);
    if (level !== 1 && agreement < (level ? 0.7 : 1)) continue;
    // Lifting a heading from the middle of the text would leave its section under another.
    if (agreement < 0.5 && before > (document.format === 'html' ? 2 * MAX_TEXT_BEFORE : MAX_PREAMBLE)) continue;
    const score =
      4 * agreement +
      (level === 1 ? 2.5 : level ? 0 : -1.5) +
      (main[index] ? 0.5 : 0) -
      Math.min(2, before / MAX_TEXT_BEFORE) -
      (index < start ? Math.min(1, (start - index) / 30) : 0) -
      (site.is(text) || linksHome(block) ? 4 : 0);
    if (!best || score > best.score) best = { block, agreement, score };
  }
  return best && best.score > 1 ? best : undefined;
}

/** How well a heading must agree with the declared title to stand for it. One that agrees less is a slogan or a section's. */
function neededAgreement({ format, blocks }: Document, selection: Selection): number {
  // A file's properties are often left over from the file that it was copied from.
  const isFile = format === 'pdf' || format === 'docx';
  if (isFile && blocks.filter(({ level }) => level === 1).length === 1) return 0;
  return isCatalogue(selection) ? 0.4 : 0.2;
}

export function findTitle(document: Document, selection: Selection, subject: Subject, site: SiteName): Title {
  const isPage = document.format === 'html';
  const written = declaredTitles(document, subject);
  const whole = isPage ? written.map((title) => site.strip(title, false)) : written;
  const cores = isPage ? written.map((title) => site.strip(title, true)) : written;
  const claims = [...new Set([...whole, ...cores])].map(claimOf);
  const best = bestHeading(document, selection, claims, site);
  const headline = best?.block;
  const declared = cores.find((title) => !site.is(title));
  if (
    !best ||
    (declared &&
      (best.agreement < neededAgreement(document, selection) || (best.agreement < 1 && site.is(best.block.text))))
  ) {
    return { text: declared ?? cores[0], block: undefined, headline };
  }
  const shown = oneLine(best.block.text);
  const text = isPage ? site.trim(shown) : shown;
  return { text, block: text === shown ? headline : undefined, headline };
}
