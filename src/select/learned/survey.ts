// A page's structure with the further measures that the selector takes. None depends on the model, so training reuses them.

import { linkShare, type Structure } from '../../model/structure.ts';
import { FeatureTable } from './feature-table.ts';
import { findMenus } from './menus.ts';
import { elementThemes } from './themes.ts';
import { declaredTypes, type TypeSigns, typeSigns } from './type-signs.ts';

/** A shorter link is a label, a name or a tag. */
const MIN_TEASER_WORDS = 4;
const ARTICLE_TYPE = /Article|BlogPosting/;

export interface Survey extends Structure {
  /** The class of the page's feature tables. */
  Table: typeof FeatureTable;
  /** By container, the themes of the names on it and above it. */
  themes: Int32Array;
  /** By container, 1 in a plain menu. */
  inMenu: Uint8Array;
  /** The candidates outside plain menus: those that the model judges. */
  judged: number[];
  /** A running total of the links that read like another page's title. */
  teasersBefore: Int32Array;
  /** The schema.org and Open Graph types that the page declares. */
  types: string[];
  /** Open Graph's type does not count, since many sites give it to every page. */
  isDeclaredArticle: boolean;
  signs: TypeSigns;
}

export function survey(structure: Structure, Table = FeatureTable): Survey {
  const { blocks, words, headline } = structure;
  const themes = elementThemes(structure);
  const inMenu = findMenus(structure, themes);
  const judged: number[] = [];
  const teasersBefore = new Int32Array(blocks.length + 1);
  for (let at = 0; at < blocks.length; at++) {
    if (!inMenu[blocks[at].container.index]) judged.push(at);
    const isTeaser =
      at !== headline && words[at] * linkShare(structure, at) >= Math.max(MIN_TEASER_WORDS, words[at] / 2);
    teasersBefore[at + 1] = teasersBefore[at] + (isTeaser ? 1 : 0);
  }
  const { declared } = structure.document;
  const types = declaredTypes(declared);
  const signs = typeSigns(structure, themes, types);
  const isDeclaredArticle =
    declared.meta.has('article:published_time') || types.some((type) => ARTICLE_TYPE.test(type));
  return { Table, themes, inMenu, judged, teasersBefore, types, isDeclaredArticle, signs, ...structure };
}

/** A running total of the words that are expected to be content. */
export function contentTotals({ words }: Survey, scores: Float32Array): Float64Array {
  const totals = new Float64Array(scores.length + 1);
  for (let at = 0; at < scores.length; at++) totals[at + 1] = totals[at] + words[at] * scores[at];
  return totals;
}
