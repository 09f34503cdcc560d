// Safe access to JSON-LD, in which any value may be missing, single, a list or of the wrong type.
import type { LinkedNode } from './document.ts';

export const isNode = (value: unknown): value is LinkedNode =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const valuesOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : value == null ? [] : [value]);

export const nodesOf = (value: unknown): LinkedNode[] => valuesOf(value).filter(isNode);

export const stringsOf = (value: unknown): string[] => valuesOf(value).filter((item) => typeof item === 'string');

/** The node's types without their vocabulary: `NewsArticle`. */
export const typesOf = (node: LinkedNode): string[] =>
  stringsOf(node['@type']).map((type) => type.slice(Math.max(type.lastIndexOf('/'), type.lastIndexOf(':')) + 1));
