import { expect, test } from 'vitest';
import { parseDate } from '../../src/index.ts';
import { stateOf } from './pages.ts';

const SENTENCES = {
  ja: '港の古い倉庫を改装した市場が、この春から毎週末に開かれることになった。',
  zh: '港口的旧仓库改建成了市场，从今年春天起每个周末开放。',
  ko: '항구의 오래된 창고를 개조한 시장이 이번 봄부터 매주 주말에 열린다. ',
  fa: 'بازار تازه در انبار قدیمی بندر از این بهار هر آخر هفته باز است. ',
  he: 'השוק החדש במחסן הישן של הנמל ייפתח בכל סוף שבוע מהאביב הזה. ',
  bn: 'বন্দরের পুরোনো গুদামে নতুন বাজার এই বসন্ত থেকে প্রতি সপ্তাহান্তে খোলা থাকবে। ',
  th: 'ตลาดใหม่ในโกดังเก่าของท่าเรือจะเปิดทุกสุดสัปดาห์ตั้งแต่ฤดูใบไม้ผลินี้ ',
};

function storyIn(lang, byline, parts = {}) {
  const title = SENTENCES[lang].slice(0, 20);
  const text = `<p>${SENTENCES[lang].repeat(7)}</p><p>${SENTENCES[lang].repeat(6)}</p>`;
  return stateOf({ lang, title, headline: `<h1>${title}</h1>`, byline: `<div>${byline}</div>`, text, ...parts });
}

test.each([
  ['ko', '사회부 홍길동 기자 서울 2024. 3. 5.'],
  ['ko', '승인 2024.03.0514:20'],
  ['fa', '۱۵ اسفند ۱۴۰۲ - ۱۴:۲۰'],
  ['fa', 'تاریخ انتشار: ۱۴۰۲/۱۲/۱۵'],
  ['fa', 'اسفند ۱۵, ۱۴۰۲'],
  ['fa', '<time datetime="1402-12-15">دیروز</time>'],
  ['fa', '۵ مارس ۲۰۲۴'],
  ['he', 'יום שלישי, 5 במרץ 2024'],
  ['he', 'כ״ה באדר א׳ תשפ״ד'],
  ['he', '14:20 | 5.3.24'],
  ['bn', 'প্রকাশ: ০৫ মার্চ ২০২৪, ১৪:২০'],
  ['bn', '৫ই মার্চ, ২০২৪'],
  ['th', '5 มี.ค. 2567 14:20 น.'],
])('%s: the byline %s gives its day', async (lang, byline) => {
  expect((await storyIn(lang, byline)).publishedAt).toBe('2024-03-05');
});

test.each([
  ['fa-u-ca-persian', 'long'],
  ['fa-u-ca-persian', 'short'],
  ['he-u-ca-hebrew-nu-hebr', 'long'],
  ['he', 'long'],
  ['bn', 'long'],
  ['th', 'long'],
  ['th', 'medium'],
])('the days that Intl writes for %s in the %s style are read back', (locale, dateStyle) => {
  const format = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' });
  for (let time = Date.UTC(2012, 0, 1); time < Date.UTC(2030, 0, 1); time += 17 * 86_400_000) {
    const written = format.format(time);
    expect(parseDate(written, { language: locale.slice(0, 2) }), written).toBe(
      new Date(time).toISOString().slice(0, 10),
    );
  }
});

test('a day that its calendar lacks gives nothing', () => {
  expect(parseDate('۳۰ اسفند ۱۴۰۲')).toBeUndefined();
  expect(parseDate('۳۰ اسفند ۱۴۰۳')).toBe('2025-03-20');
});

test.each([
  ['https://example.com/news/17.html?a=2024-03-05', '2024-03-05'],
  ['https://example.com/news/17.html?a=2024-03-05&b=2023-03-05', undefined],
])('a byline without its year on %s gives %s', async (url, day) => {
  expect((await storyIn('ja', '3月5日 12時00分', { url })).publishedAt).toBe(day);
});

test.each([
  ['ja', '<a href="/member/top/">新規登録</a>', undefined],
  ['ja', '<span class="author">[山田花子]</span>', '山田花子'],
  ['zh', '作者：未知 责任编辑：小王', undefined],
  ['zh', '作者：李明 责任编辑：小王', '李明'],
])('%s: the author in %s', async (lang, byline, author) => {
  expect((await storyIn(lang, byline)).author).toBe(author);
});
