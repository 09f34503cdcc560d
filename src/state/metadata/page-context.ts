// What is known of a page by the time that its author and dates are looked for.

import type { Format } from '../../model/format.ts';
import type { SelectedPage } from '../../model/page.ts';
import type { BylineLayout } from './byline-layout.ts';

export interface PageContext extends SelectedPage {
  layout: BylineLayout;
  language: string | undefined;
}

/** Front matter and the headers of a message are the writer's own word, and win over what the text shows. */
export const statesItsOwn = (format: Format): boolean => format === 'markdown' || format === 'message';
