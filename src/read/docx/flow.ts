// Joins paragraphs into the lists, quotes and code samples that Word only implies.
import { escapeUTF8 } from 'entities/escape';
import type { ListItem } from './numbering.ts';

/** Markdown can write only such a label as a list's own number. Any other opens the item's text. */
const PLAIN_NUMBER = /^(0|[1-9]\d{0,8})\.$/;

const isDeeper = (item: ListItem, other: ListItem): boolean =>
  item.list === other.list ? item.level > other.level : item.indent > other.indent;

export const labelled = (label: string | undefined, html: string): string =>
  label ? `${escapeUTF8(label)} ${html}` : html;

export class Flow {
  private html = '';
  private readonly lists: { tag: string; item: ListItem }[] = [];
  private wrapper = '';

  get length(): number {
    return this.html.length;
  }

  /** Neighbours with the same `wrapper` share one such element. */
  add(html: string, wrapper = ''): void {
    while (this.lists.length > 0) this.closeList();
    this.wrap(wrapper);
    this.html += html;
  }

  addItem(html: string, item: ListItem): void {
    const { lists } = this;
    const number = PLAIN_NUMBER.exec(item.label)?.[1];
    const tag = number ? 'ol' : 'ul';
    this.wrap('');
    while (lists.length > 1 && !isDeeper(item, lists[lists.length - 2].item)) this.closeList();
    const last = lists.at(-1);
    const isSibling = last && !isDeeper(item, last.item);
    if (isSibling && last.tag === tag) {
      this.html += '</li>';
      last.item = item;
    } else {
      if (isSibling) this.closeList();
      lists.push({ tag, item });
      this.html += `<${tag}>`;
    }
    this.html += number ? `<li value="${number}">${html}` : `<li>${labelled(item.label, html)}`;
  }

  /** Adds what has no place of its own in the flow, and so must not end a list. */
  addAside(html: string): void {
    this.html += html;
  }

  finish(): string {
    this.add('');
    return this.html;
  }

  private wrap(wrapper: string): void {
    if (wrapper === this.wrapper) return;
    this.html += (this.wrapper && `</${this.wrapper}>`) + (wrapper && `<${wrapper}>`);
    this.wrapper = wrapper;
  }

  private closeList(): void {
    this.html += `</li></${this.lists.pop()?.tag}>`;
  }
}
