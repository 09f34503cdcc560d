// The lines that close a reply in text: its warnings and its source.
import { o200kTokenizer, type Warning } from '../index.ts';
import { forCaller } from './advice.ts';

/** A warning's line in full, and as short as it can be. What the Markdown's own notes say is not said twice. */
export function wordings(warning: Warning, markdown = ''): string[] {
  const { code, detail } = warning;
  return [markdown.includes(detail) ? `[${code}]` : `[${code}: ${forCaller(warning).detail}]`, `[${code}]`];
}

/** Under a tight cap the source gives way first, and then the warnings' details. */
export function footer(source: string, warnings: string[][], maxTokens: number, maxChars = Infinity): string {
  const [full, short] = [0, 1].map((at) => warnings.map((lines) => lines[at]));
  const forms = [[...full, source], full, short].map((lines) => lines.filter(Boolean).join('\n'));
  const form = forms.find((text) => text.length + 2 <= maxChars && o200kTokenizer.count(text) <= maxTokens) ?? forms[2];
  return form && `\n\n${form}`;
}
