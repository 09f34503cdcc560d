// The pages of a site that are known so far, ranked by what links and lists say about them.
import type { Query } from '../focus/search.ts';
import type { Hit } from '../focus/terms/match.ts';
import { SITE_LIMITS, type SitePage } from '../model/site.ts';
import type { Clues, Role } from './clues.ts';
import { isAction, isAsset, isByProduct, isDownload, seriesOf, wordsOf } from './link-kinds.ts';
import type { Site } from './site.ts';

export interface Lead {
  url: URL;
  title: string | undefined;
  /** It is worth a request only if what is said of it matches. */
  needsMatch: boolean;
  isAllowed: boolean;
  isTaken: boolean;
  /** As of the last ranking. */
  score: number;
  /** How much is said of it in each field: what says everything matches anything. */
  sizes: [number, number];
  evidence?: Evidence;
}

interface Evidence {
  /** For each field, how often each term was found. */
  counts: [Float32Array, Float32Array];
  /** The clues that match, by their text, so that a menu counts once however many pages have it. */
  clues: Map<string, Match>;
}

/** The strength of each term in one clue. */
type Match = { role: Role; strengths: Map<number, number>; length: number };

const [SAID, TEXT] = [0, 1];
const FIELD: Record<Role, number> = { name: SAID, context: SAID, text: TEXT };
const WORTH: Record<Role, number> = { name: 1, context: 0.6, text: 0.6 };
/** BM25's two constants. */
const [SATURATION, BY_LENGTH] = [1.2, 0.5];
const BY_PRODUCT = 0.2;
/** Terms that stand further apart than this say less together. */
const NEAR_CHARS = 600;

export const pageOf = ({ url, title }: Lead): SitePage => ({ url: url.href, ...(title && { title }) });

export class Leads {
  private readonly site: Site;
  private readonly query: Query | undefined;
  private readonly byKey = new Map<string, Lead>();
  private readonly startSeries: string | undefined;

  constructor(site: Site, query: Query | undefined) {
    this.site = site;
    this.query = query;
    this.startSeries = site.start && seriesOf(new URL(site.start.url));
  }

  /** Notes that the page at this URL has been read, under its own title. False if it was read before. */
  arrive(text: string, title: string | undefined, asked?: Lead): boolean {
    const url = new URL(text);
    const lead = this.byKey.get(this.site.keyOf(url)) ?? this.create(url);
    const isNew = lead === asked || !lead.isTaken;
    Object.assign(lead, { url, title: title ?? lead.title, isTaken: true });
    return isNew;
  }

  /** `from` is the page whose links these are. */
  add(clues: Clues, from?: string): void {
    const known = this.byKey.size;
    const series = from && seriesOf(new URL(from));
    const leads = clues.pages.map((page) => this.leadTo(page, clues.isFullText, series));
    if (!this.query) return;

    const sizes = leads.map(() => [0, 0]);
    clues.about.forEach((pages, at) => {
      for (const page of pages) sizes[page][FIELD[clues.roles[at]]] += clues.texts[at].length;
    });
    leads.forEach((lead, page) => {
      if (lead) lead.sizes = [Math.max(lead.sizes[SAID], sizes[page][SAID]), lead.sizes[TEXT] + sizes[page][TEXT]];
    });
    this.match(clues.texts, (at) => [clues.roles[at], clues.about[at].flatMap((page) => leads[page] ?? [])]);

    // The address of one of a series is like that of all the others.
    const added = [...new Set(leads)].filter(
      (lead): lead is Lead => !!lead && !lead.needsMatch && this.byKey.size > known,
    );
    this.match(
      added.map(({ url }) => wordsOf(url)),
      (at) => ['name', [added[at]]],
    );
  }

  /** Best first, and among equals in the order in which they were found. */
  ranked(): Lead[] {
    const leads = [...this.byKey.values()];
    if (!this.query) return leads;
    const { terms } = this.query;
    const worths = [SAID, TEXT].map((field) =>
      terms.map(({ weight }, term) => {
        const holders = leads.reduce((sum, { evidence }) => sum + Math.min(1, evidence?.counts[field][term] ?? 0), 0);
        return weight * Math.log(1 + (leads.length - holders + 0.5) / (holders + 0.5));
      }),
    );
    const usualSizes = [SAID, TEXT].map(
      (field) => leads.reduce((sum, { sizes }) => sum + sizes[field], 1) / leads.length,
    );
    for (const lead of leads) lead.score = scoreOf(lead, worths, usualSizes);
    return leads.sort((a, b) => b.score - a.score);
  }

  private leadTo({ url: text, title }: SitePage, isDocument: boolean, from: string | undefined): Lead | undefined {
    const url = this.site.own(text);
    if (!url || isAsset(url) || (!isDocument && isAction(url, title))) return undefined;
    const series = isDocument ? undefined : seriesOf(url);
    const isEndless = series !== undefined && series !== this.startSeries;
    if (isEndless && series === from) return undefined;
    let lead = this.byKey.get(this.site.keyOf(url));
    if (!lead && this.byKey.size >= SITE_LIMITS.links) {
      this.site.gaps.add(`Only the first ${SITE_LIMITS.links} pages were looked at.`);
      return undefined;
    }
    lead ??= Object.assign(this.create(url), { needsMatch: isEndless || (!isDocument && isDownload(url)) });
    lead.title ??= title;
    return lead;
  }

  private create(url: URL): Lead {
    const isAllowed = this.site.allows(url);
    const lead: Lead = { url, title: undefined, needsMatch: false, isAllowed, isTaken: false, score: 0, sizes: [0, 0] };
    this.byKey.set(this.site.keyOf(url), lead);
    return lead;
  }

  private match(texts: string[], describe: (text: number) => [Role, Lead[]]): void {
    const { matcher, terms } = this.query as Query;
    const hits = matcher.find(texts);
    for (let first = 0, end = 0; first < hits.length; first = end) {
      const { text } = hits[first];
      while (hits[end]?.text === text) end++;
      const [role, leads] = describe(text);
      const own = hits.slice(first, end);
      const match: Match = { role, strengths: strengthsOf(own), length: texts[text].length };
      for (const lead of leads) {
        if (lead.needsMatch && role !== 'name' && !lead.evidence) continue;
        lead.evidence ??= {
          counts: [new Float32Array(terms.length), new Float32Array(terms.length)],
          clues: new Map(),
        };
        const { counts, clues } = lead.evidence;
        if (clues.has(texts[text])) continue;
        clues.set(texts[text], match);
        for (const [term, strength] of match.strengths)
          counts[FIELD[role]][term] += strength ** 2 * (role === 'context' ? WORTH.context : 1);
      }
    }
  }
}

function strengthsOf(hits: Hit[]): Map<number, number> {
  const strengths = new Map<number, number>();
  for (const { term, strength } of hits) strengths.set(term, Math.max(strength, strengths.get(term) ?? 0));
  return strengths;
}

/** BM25 over all that is known of the page, and the worth of the one clue that holds most of the query. */
function scoreOf({ evidence, sizes, url }: Lead, worths: number[][], usualSizes: number[]): number {
  if (!evidence) return 0;
  let score = 0;
  evidence.counts.forEach((counts, field) => {
    const damping = SATURATION * (1 - BY_LENGTH + (BY_LENGTH * sizes[field]) / usualSizes[field]);
    counts.forEach((count, term) => {
      score += (worths[field][term] * count * (SATURATION + 1)) / (count + damping);
    });
  });
  let best = 0;
  for (const { role, strengths, length } of evidence.clues.values()) {
    let sum = 0;
    for (const [term, strength] of strengths) sum += worths[FIELD[role]][term] * strength;
    best = Math.max(best, (sum * WORTH[role]) / Math.max(1, length / NEAR_CHARS) ** 0.25);
  }
  return (score + best) * (isByProduct(url) ? BY_PRODUCT : 1);
}
