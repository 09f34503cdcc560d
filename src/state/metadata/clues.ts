import type { Document } from '../../model/document.ts';
import type { Selection } from '../../model/page.ts';
import type { Layout } from './layout.ts';
import type { SiteName } from './site-name.ts';
import type { Subject } from './subject.ts';

/** What is known of a page by the time that its author and dates are looked for. */
export interface Clues {
  document: Document;
  selection: Selection;
  subject: Subject;
  site: SiteName;
  layout: Layout;
  language: string | undefined;
}
