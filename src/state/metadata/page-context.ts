// What is known of a page by the time that its author and dates are looked for.

import type { SelectedPage } from '../../model/page.ts';
import type { BylineLayout } from './byline-layout.ts';

export interface PageContext extends SelectedPage {
  layout: BylineLayout;
  language: string | undefined;
}
