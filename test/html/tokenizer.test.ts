import fc from 'fast-check';
import { Tokenizer } from 'htmlparser2';
import { expect, test } from 'vitest';
import { readHtml, readHtmlInSlices } from '../../src/read/html/reader.ts';
import { PageTokenizer } from '../../src/read/html/tokenizer.ts';
import { Deadline } from '../../src/runtime/deadline.ts';

function eventsOf(html, create) {
  const events = [];
  const answers = { allowsCdata: () => true, isInForeignContext: () => false };
  const listener = new Proxy(answers, {
    get: (_, name) => answers[name] ?? ((...args) => events.push([name, ...args])),
  });
  const tokenizer = create(listener);
  tokenizer.write(html);
  tokenizer.end();
  return events;
}

const piece = fc.constantFrom(
  ...'< </ > /> / = " \' a B - & <!-- --> --!> <! <? <![CDATA[ ]]> <!doctype <p </p <a <s <t <i <script </script </SCRIPT> <style> </style> <title> </title> <textarea> <plaintext> class="x" a="" ="y" b=\'z\' é'.split(
    ' ',
  ),
  ' ',
  '\n',
);

test('the fast tokenizer gives the events of the stock one', () => {
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), fc.boolean(), (pieces, recognizeSelfClosing) => {
      const html = pieces.join('');
      expect(eventsOf(html, (listener) => new PageTokenizer(listener, recognizeSelfClosing))).toEqual(
        eventsOf(html, (listener) => new Tokenizer({ decodeEntities: false, recognizeSelfClosing }, listener)),
      );
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 5000) },
  );
});

const LARGE = '<p class="a">One <b>two</b><br/><script>1 < 2</script></p>'.repeat(20_000);

test('a large page is read whole across its pauses', async () => {
  const { blocks } = await readHtmlInSlices(LARGE, undefined, new Deadline(60_000));
  expect(blocks.length).toBe(20_000);
  expect(new Set(blocks.map((block) => block.text))).toEqual(new Set(['One two']));
  expect(readHtml(LARGE, undefined).blocks.length).toBe(20_000);
});

test('an abort is seen at a pause', async () => {
  const controller = new AbortController();
  const reading = readHtmlInSlices(LARGE, undefined, new Deadline(60_000, controller.signal));
  controller.abort(new Error('stop'));
  await expect(reading).rejects.toThrow('stop');
});
