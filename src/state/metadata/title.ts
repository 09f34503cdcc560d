// The title: of a web page, the candidate that a linear model ranks first; of a file, its opening heading.
import type { Block, Document } from '../../model/document.ts';
import type { Selection } from '../../model/page.ts';
import { findClaims } from './claims.ts';
import { findHeadings } from './headings.ts';
import type { SiteName } from './site-name.ts';
import type { Subject } from './subject.ts';
import { type TitleCandidate, type TitleEvidence, titleCandidates } from './title-candidates.ts';
import { bestOf, titleFeatures } from './title-features.ts';
import WEIGHTS from './title-weights.json' with { type: 'json' };
import { oneLine } from './wording.ts';

export interface Title {
  text: string | undefined;
  /** The block whose every word is in the title. */
  block: Block | undefined;
  /** The heading that opens the content, even if the title is worded otherwise. */
  headline: Block | undefined;
  /** What else the headline says, if the title is a part of it. */
  rest: string | undefined;
}

/** A heading that scores less is a masthead or a section's. */
const HEADLINE_SCORE = 1;
/** A heading that agrees less with the declared title is a chapter's. */
const FILE_AGREEMENT = 0.2;

export function titleEvidence(
  document: Document,
  selection: Selection,
  subject: Subject,
  site: SiteName,
): TitleEvidence {
  const claims = findClaims(document, subject, site);
  return { document, selection, site, claims, headings: findHeadings(document, selection, claims, site) };
}

function titleOfPage(evidence: TitleEvidence): TitleCandidate | undefined {
  const candidates = titleCandidates(evidence);
  return candidates[candidates.length > 1 ? bestOf(titleFeatures(candidates, evidence), WEIGHTS) : 0];
}

function titleOfFile({
  document: { format, blocks },
  claims: [claim],
  headings: [heading],
}: TitleEvidence): TitleCandidate | undefined {
  // A file's properties are often left over from the file that it was copied from.
  const isOnlyHeading = format !== 'markdown' && blocks.filter(({ level }) => level === 1).length === 1;
  const isTitle = heading?.score > HEADLINE_SCORE && (!claim || isOnlyHeading || heading.agreement >= FILE_AGREEMENT);
  return isTitle ? { text: oneLine(heading.block.text), heading } : claim && { text: claim.text };
}

export function findTitle(document: Document, selection: Selection, subject: Subject, site: SiteName): Title {
  const evidence = titleEvidence(document, selection, subject, site);
  const { text, heading, cut } = (document.format === 'html' ? titleOfPage(evidence) : titleOfFile(evidence)) ?? {};
  const headline = heading ?? evidence.headings.find(({ score }) => score > HEADLINE_SCORE);
  return { text, block: cut ? undefined : heading?.block, headline: headline?.block, rest: cut?.rest };
}
