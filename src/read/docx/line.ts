// Collects the text of a paragraph as HTML, joining neighbours that look the same.
import { escapeUTF8 } from 'entities/escape';

/** The HTML reader takes what this holds for hidden text. */
export const UNSEEN_TAG = '<span style="font-size:0">';

export const linkTag = (href: string): string => `<a href="${escapeUTF8(href)}">`;

export class Line {
  /** The length of the text that can be seen. */
  shown = 0;
  private html = '';
  private open: string[] = [];

  /** `tags` are the opening tags around the text, outermost first. */
  write(text: string, tags: string[]): void {
    if (!text) return;
    if (tags[0] !== UNSEEN_TAG) this.shown += text.trim().length;
    this.enter(tags);
    this.html += escapeUTF8(text).replaceAll('\n', '<br>');
  }

  /** Adds an element without text, wherever the line stands. */
  mark(html: string): void {
    this.html += html;
  }

  finish(): string {
    this.enter([]);
    return this.html;
  }

  private enter(tags: string[]): void {
    let shared = 0;
    while (shared < tags.length && tags[shared] === this.open[shared]) shared++;
    for (const tag of this.open.slice(shared).reverse()) this.html += `</${/\w+/.exec(tag)}>`;
    this.html += tags.slice(shared).join('');
    this.open = tags;
  }
}
