// How sections are named in paths, outlines and notes.
import { escapeText } from '../render/escape.ts';
import { ancestry, clip, type Section } from './sections.ts';

const PATH_STEPS = 3;
const STEP_CHARS = 48;
const LONGEST_ANCHOR = 200;

/** The page's own id, in the form that `section` takes and that follows `#` in a URL. */
export function anchorLabel(anchor: string | undefined): string {
  if (!anchor || anchor.length > LONGEST_ANCHOR) return '';
  return ` {#${anchor.replace(/[\s{}<>[\]`\\\p{Cc}]/gu, encodeURIComponent)}}`;
}

export const sectionLabel = ({ name, anchor }: Section): string => escapeText(name) + anchorLabel(anchor);

/** The last steps of the path, as they are printed: all but the section's own may be cut short. */
export const pathSteps = (section: Section): Section[] =>
  ancestry(section)
    .slice(-PATH_STEPS)
    .filter((step, at, path) => !path[at + 1]?.name.includes(step.name));

export const stepName = (step: Section, section: Section): string =>
  step === section ? step.name : clip(step.name, STEP_CHARS);

/** `own` is Markdown to print in place of the section's own name. */
export const pathOf = (section: Section, own?: string): string =>
  pathSteps(section)
    .map((step) => (step === section && own) || escapeText(stepName(step, section)))
    .join(' > ');

export const nearestAnchor = (section: Section): string | undefined =>
  ancestry(section).findLast(({ anchor }) => anchor)?.anchor;
