import type { Document } from '../model/document.ts';
import type { Settings } from '../model/options.ts';

export type Wishes = Pick<Settings, 'keep' | 'images'>;

/** 1 for each visible block that has something to print. */
export function shownBlocks({ blocks }: Document, visible: Uint8Array, { images }: Wishes): Uint8Array {
  const shown = new Uint8Array(blocks.length);
  for (const { index, text, written } of blocks) if (text || images || written) shown[index] = visible[index];
  return shown;
}
