// A byline that leaves out its year, as Chinese, Japanese and Korean news often does, completed from the page's source.

import { foldWidth } from '../../lang/width.ts';
import { isoDate } from '../dates/calendar.ts';
import { isCatalogue } from './byline-layout.ts';
import type { DateVote } from './date-evidence.ts';
import type { PageContext } from './page-context.ts';

/** With its time of day and next to nothing else, so that it is no event's. */
const STAMP = /^\D{0,6}(\d\d?)[月월] ?(\d\d?)[日일]\D{0,6}\d\d?[:時时시] ?\d\d\D{0,6}$/;
const LONGEST_STAMP = 40;
const NEAREST_LINES = 6;
const MAX_SCANNED = 1_000_000;

/** The year is that of the same day in an address, an id or a script, if they all agree. */
export function yearlessDate({ document, selection, layout }: PageContext): DateVote | undefined {
  if (isCatalogue(selection)) return undefined;
  const lines = layout.head.slice(0, NEAREST_LINES).filter(({ text }) => text.length <= LONGEST_STAMP);
  const line = lines.find(({ text, container }) => STAMP.test(foldWidth(text)) && !layout.isAboutOther(container));
  const stamp = line && STAMP.exec(foldWidth(line.text));
  if (!stamp) return undefined;
  const [month, day] = [stamp[1].padStart(2, '0'), stamp[2].padStart(2, '0')];
  const inFull = new RegExp(String.raw`(?<!\d)(20\d\d)([-/]?)${month}(?:\2)${day}(?!\d)`, 'g');
  const source = `${document.url ?? ''} ${document.raw.slice(0, MAX_SCANNED)}`;
  const [year, rival] = new Set(Array.from(source.matchAll(inFull), (match) => match[1]));
  const value = year && !rival ? isoDate(Number(year), Number(month), Number(day)) : '';
  return value ? { value, source: 'byline', role: 'published', weight: 1 } : undefined;
}
