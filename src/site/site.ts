// What a map or a search needs of a site, be it on the web or in a folder.
import { setImmediate as giveWay } from 'node:timers/promises';
import type { Document } from '../model/document.ts';
import type { Source } from '../model/input.ts';
import type { Settings } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import { Failure } from '../model/warnings.ts';
import { isPacked, read } from '../read/read.ts';
import { bytesOfDocument } from '../reader.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { analyse } from '../sieve.ts';
import { isLarge, readInWorker } from '../worker-reader.ts';
import { type Clues, linksOf } from './clues.ts';
import type { Gaps } from './gaps.ts';

/** A page that has been read. */
export interface Visit {
  url: string;
  /** A page with no content, such as a frameset, may still have links. */
  content: AnalysedPage | Failure;
  links: Clues;
}

export interface Site {
  /** A folder has none. */
  start?: Visit;
  /** The path that all of its URLs start with. */
  root: string;
  gaps: Gaps;
  /** What the site publishes about its pages: a search index, llms.txt, sitemaps, or the files of a folder. */
  lists(purpose: 'map' | 'search'): Promise<Clues[]>;
  /** The URL in the form to ask for, if it is a page of this site. */
  own(url: string): URL | undefined;
  /** Equal for the spellings of one page. */
  keyOf(url: URL): string;
  /** Whether robots.txt lets it be read. */
  allows(url: URL): boolean;
  /** Throws a `Failure` for a page that cannot be had. */
  visit(url: string): Promise<Visit>;
}

export const contentOf = (visit: Visit | undefined): AnalysedPage | undefined =>
  visit?.content instanceof Failure ? undefined : visit?.content;

export function bytesOfVisit(visit: Visit): number {
  const page = contentOf(visit);
  return visit.links.bytes + (page ? bytesOfDocument(page.document) : 0);
}

/** Only the reading can move to a worker: passages of all pages are ranked together, on this thread. */
export const documentOf = (source: Source, { worker }: Settings, deadline: Deadline): Promise<Document> =>
  (isPacked(source) || (worker && isLarge(source)) ? readInWorker : read)(source, deadline);

export async function visitOf(source: Source, settings: Settings, deadline: Deadline): Promise<Visit> {
  const document = await documentOf(source, settings, deadline);
  const url = source.url as string;
  await giveWay();
  try {
    const content = analyse(document, settings, source.rendered);
    return { url, content, links: linksOf(content.document, content.selection.visible) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { url, content: error, links: linksOf(document) };
  }
}

/** The start page's, or the first that a file of the folder is known to have. */
export const languageOf = ({ start }: Site, lists: Clues[]): string | undefined =>
  contentOf(start)?.metadata.language ?? lists.find(({ language }) => language)?.language;

/** Throws if there is nothing to read and no way on. */
export function refuseIfEmpty({ start, own }: Site, lists: Clues[]): void {
  const leadsOn = ({ pages }: Clues) => pages.some(({ url }) => url !== start?.url && own(url));
  if (contentOf(start) || lists.some(leadsOn) || (start && leadsOn(start.links))) return;
  throw start?.content ?? new Failure('no-main-content', 'The folder has no file that can be read. Name another.');
}
