import { analyse } from '../../src/analyse.ts';
import { readHtml } from '../../src/read/html/reader.ts';

export const analysed = (html, url) => analyse(readHtml(html, url), { keep: 'all', images: false });
