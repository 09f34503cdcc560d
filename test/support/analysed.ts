import { readHtml } from '../../src/read/html/reader.ts';
import { analyse } from '../../src/sieve.ts';

export const analysed = (html, url) => analyse(readHtml(html, url), { keep: 'all', images: false });
