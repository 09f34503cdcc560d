// A page's structure with the further measures that the selector takes. None depends on the model, so training reuses them.

import type { Structure } from '../../model/structure.ts';
import { blockFeatures } from './block-features.ts';
import { declaredTypes } from './declarations.ts';
import { FeatureTable } from './feature-table.ts';
import { elementThemes } from './themes.ts';
import { type TypeSigns, typeSigns } from './type-signs.ts';

export interface Survey extends Structure {
  /** The class of the page's feature tables. */
  Table: typeof FeatureTable;
  /** The features of each candidate by itself. */
  own: FeatureTable;
  /** By container, the themes of the names on it and above it. */
  themes: Int32Array;
  /** The schema.org and Open Graph types that the page declares. */
  types: string[];
  signs: TypeSigns;
}

export function survey(structure: Structure, Table = FeatureTable): Survey {
  const themes = elementThemes(structure);
  const types = declaredTypes(structure.document.declared);
  return {
    Table,
    ...structure,
    own: blockFeatures(structure, Table),
    themes,
    types,
    signs: typeSigns(structure, themes, types),
  };
}
