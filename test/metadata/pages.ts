import { sieve } from '../../src/index.ts';

export const PROSE = `<p>The ferry will run every half hour through the summer, and the first boat leaves the north quay at six. Bicycles travel free, although there is room for only a dozen of them on each of the crossings.</p>
<p>The operator says that the longer day is a trial. If enough people use the late boats, they will stay in the timetable for the winter, and a second vessel may be hired for the weekends.</p>`;

export const linkedData = (data: unknown): string =>
  `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

export const meta = (name: string, content: string): string => `<meta name="${name}" content="${content}">`;

export interface Parts {
  lang?: string;
  title?: string;
  head?: string;
  before?: string;
  headline?: string;
  byline?: string;
  text?: string;
  after?: string;
  url?: string;
}

/** A news story, with any of its parts replaced. */
export function story(parts: Parts = {}): string {
  const { lang = 'en', title = 'Ferry runs later | Harbour Post', headline = '<h1>Ferry runs later</h1>' } = parts;
  return `<!doctype html><html lang="${lang}"><head><title>${title}</title>${parts.head ?? ''}</head><body>${parts.before ?? ''}
<main><article>${headline}${parts.byline ?? ''}${parts.text ?? PROSE}</article></main>${parts.after ?? ''}</body></html>`;
}

export const read = (parts: Parts) => sieve({ kind: 'html', html: story(parts), url: parts.url }, { trace: true });

export const stateOf = async (parts: Parts) => (await read(parts)).state;
