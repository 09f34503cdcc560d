// JSON Schemas of the structured replies. They allow further keys, since clients reject a reply over an unknown one.
const string = { type: 'string' };
const number = { type: 'number' };
const boolean = { type: 'boolean' };
const listOf = <Items>(items: Items) => ({ type: 'array', items });
const object = <Always extends object, Sometimes>(always: Always, sometimes?: Sometimes) => ({
  type: 'object' as const,
  properties: { ...always, ...sometimes },
  required: Object.keys(always),
});

const warnings = listOf(object({ code: string, detail: string }));
const chunk = { id: string, tokens: number, chars: number, anchor: string };

const amount = object({ value: number, unit: string }, { max: number });
const item = object(
  { kind: string, blocks: listOf(string) },
  {
    main: boolean,
    name: string,
    url: string,
    price: amount,
    listPrice: amount,
    sku: string,
    available: boolean,
    rating: object({ value: number }, { best: number, count: number }),
    author: string,
    date: string,
    text: string,
    score: number,
    accepted: boolean,
    replyTo: string,
  },
);

export const PAGE_REPLY_SCHEMA = object(
  {
    ok: boolean,
    source: object({}, { url: string, fetchedAt: string, status: number }),
    state: object(
      {
        facts: listOf(
          object(
            { value: number, unit: string, label: string, context: string, from: string },
            { max: number, subject: string, qualifier: string, tax: string },
          ),
        ),
        chunks: listOf(
          object({ ...chunk, headings: listOf(string), blocks: listOf(string) }, { url: string, text: string }),
        ),
      },
      {
        title: string,
        author: string,
        language: string,
        pageType: string,
        publishedAt: string,
        updatedAt: string,
        nextPage: string,
        items: listOf(item),
      },
    ),
    usage: object(
      {
        rawTokens: number,
        cleanTokens: number,
        finalTokens: number,
        stateTokens: number,
        visibleChars: number,
        stateChars: number,
        chunks: number,
        ms: number,
      },
      { rawTokensEstimated: boolean },
    ),
    warnings,
  },
  {
    handle: string,
    next: string,
    markdown: string,
    trace: object({ dropped: listOf(object({ id: string, reason: string, text: string })) }, { dateSource: string }),
  },
);

export const CHUNK_REPLY_SCHEMA = object({ ...chunk, text: string }, { url: string, note: string, warnings });
