// The pages of a site that are known so far, ranked by what links and lists say about them.
import { setImmediate as giveWay } from 'node:timers/promises';
import type { Query } from '../focus/search.ts';
import { SITE_LIMITS, type SitePage } from '../model/site.ts';
import type { Clues, Role } from './clues.ts';
import { Evidence, matchesIn, scoresOf } from './evidence.ts';
import { isAction, isAside, isAsset, isByProduct, isDownload, isIndex, seriesOf, wordsOf } from './link-kinds.ts';
import type { Site } from './site.ts';

export interface Lead {
  url: URL;
  title: string | undefined;
  /** It is worth a request only if the words of a link to it match. */
  needsMatch: boolean;
  /** Only hidden links lead to it. */
  isHidden: boolean;
  /** An index or a table of contents. */
  isIndex: boolean;
  /** A changelog, a licence or the like. */
  isAside: boolean;
  isTaken: boolean;
  evidence: Evidence;
  /** As of the last ranking. */
  score: number;
}

/** Factors for pages that hold the query's words and no answer (indexes, by-products), or seldom one. */
const [NO_ANSWER, ASIDE] = [0.2, 0.5];
/** The pages that a manual refers to most hold most of its answers. Keywords are a better guide, where there are any. */
const BY_FAME = 0.3;
/** A long robots.txt takes time for each URL, so the clock is looked at after this many. */
const CHECKS_AT_ONCE = 500;

export const pageOf = ({ url, title }: Lead): SitePage => ({ url: url.href, ...(title && { title }) });

const factorOf = ({ url, isIndex, isAside }: Lead): number =>
  isIndex || isByProduct(url) ? NO_ANSWER : isAside ? ASIDE : 1;

export class Leads {
  private readonly site: Site;
  private readonly query: Query | undefined;
  private readonly byKey = new Map<string, Lead>();
  /** Some sites address every page by a query or a number. */
  private readonly ownSeries: string | undefined;

  constructor(site: Site, query: Query | undefined) {
    this.site = site;
    this.query = query;
    this.ownSeries = site.start && seriesOf(new URL(site.start.url));
  }

  /** Notes that the page at this URL has been read, under its own title. False if another lead has led there already. */
  arrive(text: string, title: string | undefined, asked?: Lead): boolean {
    const url = new URL(text);
    const lead = this.byKey.get(this.site.keyOf(url)) ?? this.create(url);
    const isNew = lead === asked || !lead.isTaken;
    Object.assign(lead, { url, title: title ?? lead.title, isTaken: true, isHidden: false });
    return isNew;
  }

  /** `from` is the page whose links these are. A list has none. Other calls get a turn first, as there may be many. */
  async add(clues: Clues, from?: string): Promise<void> {
    await giveWay();
    const { isFullText, pages, texts, roles, about } = clues;
    const sourceSeries = from && seriesOf(new URL(from));
    const addressed: Lead[] = [];
    const leads = pages.map(({ url: text, title }, at) => {
      const url = this.site.own(text);
      if (!url || isAsset(url) || (!isFullText && isAction(url, title, !from))) return undefined;
      const series = isFullText ? undefined : seriesOf(url);
      const isEndless = series !== undefined && series !== this.ownSeries;
      const lead = isEndless && series === sourceSeries ? undefined : this.leadTo(url);
      if (!lead) return undefined;
      lead.title ??= title;
      lead.isIndex ||= clues.branches.has(at) || isIndex(url, this.site.root, lead.title);
      lead.isHidden &&= clues.hidden.has(at);
      const isOrdinary = !lead.isHidden && !isEndless && (isFullText || !isDownload(url));
      // The links of a series all have the words of the page that they stand on.
      if (lead.needsMatch && (isOrdinary || !from)) addressed.push(lead);
      lead.needsMatch &&= !isOrdinary;
      return lead;
    });
    if (!this.query) return;
    const leadsOf = (clue: number) => about[clue].map((page) => leads[page]);
    this.weigh(this.query, texts, roles, leadsOf, clues.fragments);
    const addresses = addressed.map(({ url }) => wordsOf(url, this.site.root));
    this.weigh(
      this.query,
      addresses,
      addresses.map(() => 'name'),
      (at) => [addressed[at]],
    );
  }

  /** Best first, and among equals in the order in which they were found. */
  ranked(): Lead[] {
    const leads = [...this.byKey.values()];
    const scores = scoresOf(leads, this.query?.terms ?? []);
    for (const [at, lead] of leads.entries()) lead.score = scores[at] && scores[at] * factorOf(lead);
    const byFame = this.query?.terms.some(({ isKeyword }) => isKeyword) ? 0 : BY_FAME;
    const usualFame = leads.reduce((sum, { evidence }) => sum + evidence.fame, 1) / leads.length;
    const worthOf = ({ score, evidence }: Lead) =>
      score && score * (1 + byFame * Math.log1p(evidence.fame / usualFame));
    return leads.sort((a, b) => worthOf(b) - worthOf(a));
  }

  /** The first of these that robots.txt allows, and those that it barred on the way. */
  allowed(leads: Lead[], count: number): { open: Lead[]; barred: Lead[] } {
    const open: Lead[] = [];
    const barred: Lead[] = [];
    for (const [at, lead] of leads.entries()) {
      if (open.length >= count || ((at + 1) % CHECKS_AT_ONCE === 0 && !this.site.gaps.hasTime())) break;
      (this.site.allows(lead.url) ? open : barred).push(lead);
    }
    return { open, barred };
  }

  private leadTo(url: URL): Lead | undefined {
    const known = this.byKey.get(this.site.keyOf(url));
    if (known || this.byKey.size < SITE_LIMITS.links) return known ?? this.create(url);
    this.site.gaps.add(`Only the first ${SITE_LIMITS.links} pages were looked at.`);
    return undefined;
  }

  private create(url: URL): Lead {
    const evidence = new Evidence();
    const lead: Lead = {
      url,
      title: undefined,
      needsMatch: true,
      isHidden: true,
      isIndex: false,
      isAside: isAside(url, this.site.root),
      isTaken: false,
      evidence,
      score: 0,
    };
    this.byKey.set(this.site.keyOf(url), lead);
    return lead;
  }

  private weigh(
    { matcher }: Query,
    texts: string[],
    roles: Role[],
    leadsOf: (clue: number) => (Lead | undefined)[],
    fragments?: string[],
  ): void {
    for (const [clue, { length }] of texts.entries()) {
      for (const lead of leadsOf(clue)) lead?.evidence.grow(roles[clue], length);
    }
    for (const [clue, strengths] of matchesIn(matcher.find(texts))) {
      const match = { role: roles[clue], text: texts[clue], fragment: fragments?.[clue], strengths };
      for (const lead of leadsOf(clue)) {
        if (lead && (!lead.needsMatch || match.role === 'name')) lead.evidence.add(match);
      }
    }
  }
}
