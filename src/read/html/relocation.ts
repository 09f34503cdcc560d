// Some content stands in the source away from where a visitor reads it. It is moved there once the page is read.
import { createBlock, numberBlocks } from '../../model/create.ts';
import type { Block, Container, Document } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';

interface Placeholder {
  marker: Block;
  /** What the page shows until the segment arrives. */
  fallback: Block[];
}

const PLACEHOLDER_ID = /^(.*)[BP]:(\w+)$/;
const SEGMENT_ID = /^(.*)S:(\w+)$/;
const MAX_SEGMENT_NESTING = 50;

/** Moves the segments of a streamed React page into their placeholders, and each tab's title to its panel. */
export class Relocation {
  private readonly document: Document;
  private readonly placeholders = new Map<string, Placeholder>();
  private readonly segments = new Map<Block, Container>();
  private readonly boundaries: (Placeholder | undefined)[] = [];
  private readonly tabs: { element: Container; controls: string }[] = [];
  private readonly panels: { element: Container; labelledBy: string }[] = [];

  constructor(document: Document) {
    this.document = document;
  }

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
    if (!PLACEHOLDER_ID.test(id)) return undefined;
    const placeholder = { marker: createBlock('paragraph', '', parent), fallback: [] };
    placeholder.marker.furniture = 'placeholder';
    this.placeholders.set(id.replace(PLACEHOLDER_ID, '$1 $2'), placeholder);
    if (id.includes('B:') && this.boundaries.length > 0) this.boundaries[this.boundaries.length - 1] = placeholder;
    return placeholder.marker;
  }

  noteBlock(block: Block): void {
    if (this.boundaries.length > 0) this.boundaries[this.boundaries.length - 1]?.fallback.push(block);
  }

  /** Returns the element that a streamed segment belongs in. */
  claimSegment(element: Container): Container | undefined {
    const key = SEGMENT_ID.test(element.id) ? element.id.replace(SEGMENT_ID, '$1 $2') : '';
    const placeholder = this.placeholders.get(key);
    if (!placeholder || this.segments.has(placeholder.marker)) return undefined;
    this.segments.set(placeholder.marker, element);
    for (const block of placeholder.fallback) block.furniture = 'a placeholder shown while the page loads';
    return placeholder.marker.container;
  }

  noteRole(element: Container, attributes: Attributes): void {
    if (element.role === 'tab') this.tabs.push({ element, controls: attributes.get(Attribute.controls) });
    else if (element.role === 'tabpanel')
      this.panels.push({ element, labelledBy: attributes.get(Attribute.labelledBy) });
  }

  /** Leaves the document's blocks in reading order, and numbered. */
  apply(): void {
    numberBlocks(this.document);
    if (this.placeholders.size > 0) this.moveSegments();
    if (this.panels.length > 0) this.moveTabTitles();
  }

  private moveSegments(): void {
    const { blocks } = this.document;
    const homes = new Map<Container, Block[]>(Array.from(this.segments.values(), (segment) => [segment, []]));
    const homeOf: (Block[] | undefined)[] = [];
    for (const element of this.document.containers)
      homeOf.push(homes.get(element) ?? (element.parent && homeOf[element.parent.index]));
    const outside: Block[] = [];
    for (const block of blocks) (homeOf[block.container.index] ?? outside).push(block);

    const ordered: Block[] = [];
    const place = (run: Block[], depth: number): void => {
      for (const block of run.splice(0)) {
        const segment = this.segments.get(block);
        if (segment && depth < MAX_SEGMENT_NESTING) place(homes.get(segment) ?? [], depth + 1);
        else if (block.furniture !== 'placeholder') ordered.push(block);
      }
    };
    for (const run of [outside, ...homes.values()]) place(run, 0);
    this.document.blocks = ordered;
    numberBlocks(this.document);
  }

  private moveTabTitles(): void {
    const { blocks } = this.document;
    const byControls = new Map(this.tabs.map((tab) => [tab.controls.replace('#', ''), tab.element]));
    const byId = new Map(this.tabs.map(({ element }) => [element.id, element]));
    const titles = new Map<Block, Block[]>();
    const moved = new Set<Block>();
    this.panels.forEach(({ element: panel, labelledBy }, position) => {
      const inOrder =
        this.tabs.length === this.panels.length && !this.tabs[position].controls
          ? this.tabs[position].element
          : undefined;
      const tab = (labelledBy && byId.get(labelledBy)) || (panel.id && byControls.get(panel.id)) || inOrder;
      if (!tab || tab.end - tab.first !== 1 || panel.end <= panel.first || tab.end > panel.first) return;
      const [title, opening] = [blocks[tab.first], blocks[panel.first]];
      if (moved.has(title) || title.kind === 'row' || title.hiddenBy !== opening.hiddenBy) return;
      moved.add(title);
      titles.set(opening, [...(titles.get(opening) ?? []), title]);
      if (title.kind !== 'heading') title.kind = 'term';
      title.container = panel;
      title.group = undefined;
      title.spans = [];
    });
    this.document.blocks = blocks.flatMap((block) => [
      ...(titles.get(block) ?? []),
      ...(moved.has(block) ? [] : [block]),
    ]);
    numberBlocks(this.document);
  }
}
