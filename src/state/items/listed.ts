// The records that a page lists, for its facts.
import type { SelectedPage } from '../../model/page.ts';
import type { ListedRecords } from '../../model/structure.ts';

export const listedOn = ({ structure, selection }: SelectedPage): ListedRecords | undefined =>
  structure.listedIn(selection);
