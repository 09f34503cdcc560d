// The title: of a web page, the candidate that a linear model ranks first; of a file, its opening heading.

import { oneLine } from '../../model/declared-text.ts';
import type { Block, Document } from '../../model/document.ts';
import type { SelectedPage } from '../../model/page.ts';
import type { Structure } from '../../model/structure.ts';
import { type TitleCandidate, titleCandidates } from './title-candidates.ts';
import { bestOf, titleFeatures } from './title-features.ts';
import WEIGHTS from './title-weights.json' with { type: 'json' };

export interface Title {
  text: string | undefined;
  /** The block whose every word is in the title. */
  block: Block | undefined;
  /** The heading that the title comes from, or else the page's headline. */
  headline: Block | undefined;
  /** What else the headline says, if the title is a part of it. */
  rest: string | undefined;
}

/** A heading that agrees less with the declared title is a chapter's. */
const FILE_AGREEMENT = 0.2;

function titleOfPage(page: SelectedPage): TitleCandidate | undefined {
  const candidates = titleCandidates(page.structure);
  return candidates[candidates.length > 1 ? bestOf(titleFeatures(candidates, page), WEIGHTS) : 0];
}

/** In a Word file, a heading with others of its level and text of its own is a chapter's: "1 Scope". */
function opensChapter({ index, level }: Block, { format, blocks }: Document): boolean {
  const peer = blocks.findIndex((block) => block.level === level && block.index !== index);
  return format === 'docx' && level > 0 && peer >= 0 && peer !== index + 1;
}

function titleOfFile({
  document,
  headline,
  titles: [declared],
  topHeadings: [heading],
}: Structure): TitleCandidate | undefined {
  // A file's properties are often left over from the file that it was copied from.
  if (headline >= 0 && heading.block.container.className === 'title')
    return { text: oneLine(heading.block.text), heading };
  const isOnlyHeading =
    document.format !== 'markdown' && document.blocks.filter(({ level }) => level === 1).length === 1;
  const isTitle =
    headline >= 0 &&
    (declared ? isOnlyHeading || heading.agreement >= FILE_AGREEMENT : !opensChapter(heading.block, document));
  return isTitle ? { text: oneLine(heading.block.text), heading } : declared && { text: declared.text };
}

export function findTitle(page: SelectedPage): Title {
  const { document, structure } = page;
  const { text, heading, cut } = (document.format === 'html' ? titleOfPage(page) : titleOfFile(structure)) ?? {};
  const headline = heading?.block ?? structure.blocks[structure.headline];
  return { text, block: cut ? undefined : heading?.block, headline, rest: cut?.rest };
}
