// How sections are named in paths, outlines and notes.
import { clip } from '../lang/split.ts';
import type { Block } from '../model/document.ts';
import { ancestry, anchorLabel, type Section } from '../model/section-tree.ts';
import { escapeText } from './markdown/escape.ts';

const PATH_STEPS = 3;
const STEP_CHARS = 48;

/** A post has no name of its own, so its first words are shown. */
export function sectionLabel({ kind, name, anchor, first, end }: Section, blocks: Block[]): string {
  const opening = kind === 'post' && blocks.slice(first, end).find(({ text }) => text.length > STEP_CHARS);
  return escapeText(opening ? `${name}: ${clip(opening.text, STEP_CHARS)}` : name) + anchorLabel(anchor);
}

/** The steps worth printing: the last few, none above a post, and none whose name the next one repeats. */
export function pathSteps(section: Section): Section[] {
  const path = ancestry(section).slice(-PATH_STEPS);
  const post = path.findIndex(({ kind }) => kind === 'post');
  return path.filter((step, at) => at >= post && !path[at + 1]?.name.includes(step.name));
}

export const stepName = (step: Section, section: Section): string =>
  step === section ? step.name : clip(step.name, STEP_CHARS);

/** `own` is Markdown to print in place of the section's own name. */
export const pathOf = (section: Section, own?: string): string =>
  pathSteps(section)
    .map((step) => (step === section && own) || escapeText(stepName(step, section)))
    .join(' > ');

export const nearestAnchor = (section: Section): string | undefined =>
  ancestry(section).findLast(({ anchor }) => anchor)?.anchor;
