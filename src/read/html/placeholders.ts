// Moves content to where a visitor sees it: React's streamed segments, and the slotted children of shadow hosts.
import { createBlock } from '../../model/create.ts';
import type { Block, Container, Document } from '../../model/document.ts';

interface Placeholder {
  /** An empty block that holds the place. */
  marker: Block;
  /** What the page shows there while nothing fills the place. */
  fallback: Block[];
  content: Block[];
}

const PLACEHOLDER_ID = /^(.*)[BP]:(\w+)$/;
const SEGMENT_ID = /^(.*)S:(\w+)$/;
const MAX_ID = 100;
const MAX_SEGMENT_NESTING = 50;

/** Notes placeholders and their content while the page is read; `rearrange` then gives the reading order. */
export class Placeholders {
  private readonly byMarker = new Map<Block, Placeholder>();
  /** The places that no segment has claimed yet, by id. */
  private readonly awaited = new Map<string, Placeholder>();
  private readonly boundaries: (Placeholder | undefined)[] = [];
  /** For each shadow host, its slots by name. */
  private readonly slots = new Map<Container | undefined, Map<string, Placeholder>>();
  /** By an element's index, where the blocks inside it go. */
  private readonly homes = new Map<number, Placeholder>();

  get inFallback(): boolean {
    return this.boundaries.at(-1) !== undefined;
  }

  /** React brackets each part that may arrive later in `<!--$?-->` and `<!--/$-->`. */
  readComment(comment: string): void {
    if (comment === '/$') this.boundaries.pop();
    else if (comment.startsWith('$')) this.boundaries.push(undefined);
  }

  /** Returns a block that holds the place of the template, if it is a placeholder. */
  readTemplate(id: string, parent: Container): Block | undefined {
    if (id.length > MAX_ID || !PLACEHOLDER_ID.test(id)) return undefined;
    const placeholder = this.createPlaceholder(parent);
    this.awaited.set(id.replace(PLACEHOLDER_ID, '$1 $2'), placeholder);
    if (id.includes('B:') && this.boundaries.length > 0) this.boundaries[this.boundaries.length - 1] = placeholder;
    return placeholder.marker;
  }

  noteBlock(block: Block): void {
    if (this.boundaries.length > 0) this.boundaries[this.boundaries.length - 1]?.fallback.push(block);
  }

  /** Returns the element that a streamed segment belongs in. `index` is the one that the segment's element will have. */
  claimSegment(id: string, index: number): Container | undefined {
    if (id.length > MAX_ID || !SEGMENT_ID.test(id)) return undefined;
    const key = id.replace(SEGMENT_ID, '$1 $2');
    const placeholder = this.awaited.get(key);
    if (!placeholder) return undefined;
    this.awaited.delete(key);
    this.homes.set(index, placeholder);
    for (const block of placeholder.fallback) block.furniture = 'a placeholder shown while the page loads';
    return placeholder.marker.container;
  }

  /** Returns a block that holds the place of a slot, whose own blocks are its fallback. */
  addSlot(host: Container, name: string, slot: Container): Block {
    const placeholder = this.createPlaceholder(slot);
    const slots = this.slots.get(host) ?? new Map<string, Placeholder>();
    if (!slots.has(name)) slots.set(name, placeholder);
    this.slots.set(host, slots);
    return placeholder.marker;
  }

  /** Sends a child of a shadow host to the slot that it names, and returns whether there is one. */
  claimSlotted(element: Container, name: string): boolean {
    const placeholder = this.slots.get(element.parent)?.get(name);
    if (placeholder) this.homes.set(element.index, placeholder);
    return placeholder !== undefined;
  }

  /** The numbered blocks in reading order, or undefined if they are in it already. */
  rearrange({ blocks, containers }: Document): Block[] | undefined {
    if (this.byMarker.size === 0) return undefined;
    const homeOf: (Placeholder | undefined)[] = [];
    for (const element of containers)
      homeOf.push(this.homes.get(element.index) ?? (element.parent && homeOf[element.parent.index]));
    const outside: Block[] = [];
    for (const block of blocks) {
      const home = this.slots.get(block.container)?.get('') ?? homeOf[block.container.index];
      (home?.content ?? outside).push(block);
    }
    for (const slots of this.slots.values()) for (const slot of slots.values()) fillSlot(slot, blocks);

    const ordered: Block[] = [];
    const place = (run: Block[], depth: number): void => {
      for (const block of run.splice(0)) {
        const content = this.byMarker.get(block)?.content;
        if (!content) ordered.push(block);
        else if (depth < MAX_SEGMENT_NESTING) place(content, depth + 1);
      }
    };
    place(outside, 0);
    for (const { content } of this.byMarker.values()) place(content, 0);
    return ordered;
  }

  private createPlaceholder(parent: Container): Placeholder {
    const placeholder = { marker: createBlock('paragraph', '', parent), fallback: [], content: [] };
    placeholder.marker.furniture = 'placeholder';
    this.byMarker.set(placeholder.marker, placeholder);
    return placeholder;
  }
}

function fillSlot({ marker, content }: Placeholder, blocks: Block[]): void {
  if (content.length === 0) return;
  const { first, end, parent } = marker.container;
  for (let at = first; at < end; at++) blocks[at].furniture ??= 'the fallback of a slot that is filled';
  const level = /^h([1-6])$/.exec(parent?.tag ?? '')?.[1];
  if (level && content[0].kind === 'paragraph' && content[0].text) {
    content[0].kind = 'heading';
    content[0].level = Number(level);
  }
}
