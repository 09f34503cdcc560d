// The tools that ctxsieve is measured against, each from HTML to Markdown. A peer is imported only when it is loaded.

export interface Extraction {
  markdown: string;
  title?: string;
  author?: string;
  /** As the tool gives it, which need not be an ISO date. */
  published?: string;
}

export type Extract = (html: string, url: string | undefined) => Extraction | Promise<Extraction>;

export interface Tool {
  label: string;
  load(): Promise<Extract>;
}

export const PEERS = {
  defuddle: {
    label: 'Defuddle + linkedom',
    async load() {
      const { Defuddle } = await import('defuddle/node');
      return async (html, url) => {
        // Given a string, Defuddle parses it with linkedom. `useAsync` would let it call other sites' APIs.
        const { content, title, author, published } = await Defuddle(html, url, { markdown: true, useAsync: false });
        return { markdown: content, title, author, published };
      };
    },
  },
  readability: {
    label: 'Readability + linkedom + turndown',
    async load() {
      const { Readability } = await import('@mozilla/readability');
      const { parseHTML } = await import('linkedom');
      const { default: Turndown } = await import('turndown');
      const turndown = new Turndown({ headingStyle: 'atx', codeBlockStyle: 'fenced' });
      return (html) => {
        const article = new Readability(parseHTML(html).document).parse();
        return {
          markdown: turndown.turndown(article?.content ?? ''),
          title: article?.title ?? undefined,
          author: article?.byline ?? undefined,
          published: article?.publishedTime ?? undefined,
        };
      };
    },
  },
} satisfies Record<string, Tool>;
