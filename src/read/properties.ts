// The properties of a PDF or DOCX file, less the placeholders that programs fill in.
import type { Declared } from '../model/document.ts';

export type Properties = Record<'title' | 'author' | 'language' | 'created' | 'modified', unknown>;

const PLACEHOLDER_TITLE =
  /^(?:untitled|unknown|title$|(?:word )?document ?\d*$|microsoft \w+ - |powerpoint presentation$|about:blank|\w+:\/\/|無題)|\.(?:docx?|pdf|dvi|tex|indd|qxd|rtf|odt|pptx?|xlsx?|html?)$/i;
const PLACEHOLDER_AUTHOR =
  /^(?:unknown|un-?named|anonymous|user|owner|admin(?:istrator)?|microsoft office user|\[.*\])$/i;

const clean = (value: unknown): string => (typeof value === 'string' ? value.replace(/[\s\0]+/g, ' ').trim() : '');

export function declareProperties(declared: Declared, properties: Properties): void {
  const title = clean(properties.title);
  if (title && !PLACEHOLDER_TITLE.test(title)) declared.title = title;
  const author = clean(properties.author);
  if (author && !PLACEHOLDER_AUTHOR.test(author)) declared.meta.set('author', [author]);
  declared.language = clean(properties.language) || undefined;
  for (const [name, value] of Object.entries({ date: properties.created, modified: properties.modified })) {
    const day = /^(?:D:)?(\d{4})-?(\d\d)-?(\d\d)/.exec(clean(value));
    // Reproducible builds stamp the start of Unix or zip time.
    if (day && Number(day[1]) > 1980) declared.meta.set(name, [day.slice(1).join('-')]);
  }
}
