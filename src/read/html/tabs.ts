// Pairs the titles of a tab widget with their panels.
import type { Block, Container } from '../../model/document.ts';
import { addTo } from '../../model/multimap.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { TAB_LABELS, TAB_PANEL } from './class-traits.ts';
import type { Frame } from './frame.ts';

interface Tab {
  element: Container;
  controls: string;
}

interface Panel {
  element: Container;
  labelledBy: string;
}

/** The titles of one widget, and the panels that follow them side by side. */
interface Widget {
  tabs: Tab[];
  panels: Panel[];
}

/** A tab widget lists its titles first. Each is moved to its own panel, where it says what the panel is about. */
export class Tabs {
  private waiting: Tab[] = [];
  private readonly named = new Map<string, Tab>();
  private readonly widgets = new Map<Container | undefined, Widget>();

  /** Notes the element if it is a title or a panel, and returns whether it is a title. */
  note({ element, traits }: Frame, parent: Frame, attributes: Attributes): boolean {
    if (element.role === 'tabpanel' || traits & TAB_PANEL) {
      const widget = this.widgets.get(element.parent) ?? { tabs: this.waiting, panels: [] };
      this.widgets.set(element.parent, widget);
      widget.panels.push({ element, labelledBy: attributes.get(Attribute.labelledBy) });
      this.waiting = [];
      return false;
    }
    const toggles = attributes.written(Attribute.toggles);
    const isLabel = (parent.traits & TAB_LABELS) !== 0 && element.tag === 'label';
    if (element.role !== 'tab' && toggles !== 'tab' && toggles !== 'pill' && !isLabel) return false;
    const target = attributes.get(Attribute.controls) || (element.href.startsWith('#') ? element.href : '');
    const tab = { element, controls: target.replace('#', '') };
    this.waiting.push(tab);
    if (element.id) this.named.set(`id ${element.id}`, tab);
    if (tab.controls) this.named.set(`for ${tab.controls}`, tab);
    return true;
  }

  /** The numbered blocks with each title before its panel, or undefined if none moves. */
  rearrange(blocks: Block[]): Block[] | undefined {
    const titles = new Map<Block, Block[]>();
    const moved = new Set<Block>();
    for (const widget of this.widgets.values()) {
      for (const [position, { element: panel }] of widget.panels.entries()) {
        const tab = this.titleOf(widget, position);
        if (!tab || tab.end - tab.first !== 1 || panel.end <= panel.first || tab.end > panel.first) continue;
        const title = blocks[tab.first];
        const opening = blocks[panel.first];
        if (moved.has(title) || title.kind === 'row' || title.kind === 'code' || !title.text) continue;
        if (title.hiddenBy !== opening.hiddenBy) continue;
        moved.add(title);
        addTo(titles, opening, title);
        if (title.kind !== 'heading') title.kind = 'term';
        title.container = panel;
        title.group = undefined;
        title.spans.length = 0;
      }
    }
    if (moved.size === 0) return undefined;
    return blocks.flatMap((block) => [...(titles.get(block) ?? []), ...(moved.has(block) ? [] : [block])]);
  }

  private titleOf({ tabs, panels }: Widget, position: number): Container | undefined {
    const { element, labelledBy } = panels[position];
    const inOrder = tabs.length === panels.length && !tabs[position].controls ? tabs[position] : undefined;
    return (this.named.get(`id ${labelledBy}`) ?? this.named.get(`for ${element.id}`) ?? inOrder)?.element;
  }
}
