// Inline Markdown as plain text with spans.
import MarkdownIt, { type Env, type Token } from 'markdown-it';
import { createSpan } from '../../model/create.ts';
import type { Block, Span, SpanKind } from '../../model/document.ts';
import { joinLines } from '../join-lines.ts';

const SPANS: Record<string, SpanKind> = { a: 'link', strong: 'strong', em: 'emphasis', s: 'strike' };
const STRUCK = /^<(\/?)(?:s|del|strike)[\s>]/i;
const ID = /\s(?:id|name)\s*=\s*["']?([^\s"'>]+)/i;

const parser = new MarkdownIt({ html: true });
// Targets stay as the page wrote them.
parser.normalizeLink = (url) => url;
parser.validateLink = () => true;

/** Adds the source's text, spans and ids to the end of the block. */
export function appendInline(block: Block, source: string, env: Env): void {
  if (!/[\n\\`*_~[<&]/.test(source)) {
    block.text += source.replaceAll('\t', ' ');
    return;
  }
  const tokens: Token[] = [];
  parser.inline.parse(source, parser, env, tokens);
  const open: Span[] = [];
  let struck: Span | undefined;
  let lastText = '';
  const begin = (kind: SpanKind, href?: string, alt?: string): Span => {
    const span = createSpan(kind, block.text.length, block.text.length, href, alt);
    block.spans.push(span);
    return span;
  };
  const append = (text: string): void => {
    block.text += text.replaceAll('\t', ' ');
    lastText = text || lastText;
  };

  for (const [index, token] of tokens.entries()) {
    if (token.nesting > 0) {
      open.push(begin(SPANS[token.tag], attribute(token, 'href')));
    } else if (token.nesting < 0) {
      const span = open.pop() as Span;
      span.end = block.text.length;
    } else if (token.type === 'image') {
      begin('image', attribute(token, 'src'), token.content);
    } else if (token.type === 'code_inline') {
      begin('code').end += token.content.length;
      append(token.content);
    } else if (token.type === 'softbreak') {
      append(joinLines(lastText, tokens[index + 1]?.content ?? ''));
    } else if (token.type === 'hardbreak' || (token.type === 'html_inline' && /^<br\b/i.test(token.content))) {
      append(block.kind === 'row' ? ' ' : '\n');
    } else if (token.type === 'html_inline') {
      addId(block, ID.exec(token.content)?.[1]);
      // Only outside other spans, which a tag could cross.
      const slash = open.length === 0 ? STRUCK.exec(token.content)?.[1] : undefined;
      if (slash === '') struck = begin('strike');
      else if (slash && struck) struck.end = block.text.length;
    } else {
      append(token.content);
    }
  }
}

export function addId(block: Block, id: string | undefined): void {
  if (!id) return;
  block.anchor ??= id;
  block.ids ??= [];
  block.ids.push(id);
}

const attribute = (token: Token, name: string): string | undefined => token.attrGet(name)?.toString();
