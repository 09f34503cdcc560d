import { expect, test } from 'vitest';
import { meta, PROSE, stateOf } from './pages.ts';

const TEXTS = {
  en: PROSE,
  ja: '渡し船は夏のあいだ三十分ごとに運航します。自転車は無料で載せられますが、台数には限りがあります。',
  zh: '渡轮在夏季每半小时开一班，第一班船早上六点从北码头出发。自行车可以免费上船，但是数量有限。',
  ko: '여객선은 여름 동안 삼십 분마다 운항합니다. 자전거는 무료로 실을 수 있지만 자리가 많지 않습니다.',
  ru: 'Паром ходит каждые полчаса, и это удобно для тех, кто живёт на острове. Он уходит от причала в шесть, но не ждёт, как раньше, и к вечеру возвращается.',
  de: 'Die Fähre fährt im Sommer jede halbe Stunde, und das erste Boot legt um sechs ab. Für die Räder ist auf dem Deck nicht viel Platz, auch wenn sie nichts kosten.',
  fr: 'Le bac part toutes les demi-heures et le premier quitte le quai à six heures. Il y a peu de place pour les vélos, qui ne sont pas payants sur la ligne.',
  es: 'El barco sale cada media hora y el primero deja el muelle a las seis. Las bicicletas viajan gratis, pero no hay sitio para más de una docena en los viajes del día.',
};

const languageOf = async (lang: string, text: string, head = '') =>
  (await stateOf({ lang, head, title: '', headline: '', text: `<p>${text}</p>` })).language;

test.each(Object.entries(TEXTS))('recognises %s when it is undeclared, or declared wrongly', async (language, text) => {
  expect(await languageOf('', text)).toBe(language);
  expect(await languageOf(language === 'en' ? 'ja' : 'en-US', text)).toBe(language);
});

test.each([
  ['EN_gb', TEXTS.en, 'en-GB'],
  ['zh-hant-tw', TEXTS.zh, 'zh-Hant-TW'],
  ['jp', TEXTS.ja, 'ja'],
  ['deu', TEXTS.de, 'de'],
  ['gl', TEXTS.es, 'gl'],
  ['ja', `${TEXTS.ja.repeat(2)} The ferry is on time.`, 'ja'],
  ['ja', '東京都港区 営業時間', 'ja'],
  ['fi', 'OK', 'fi'],
  ['{{ lang }}', '12 345', undefined],
])('reads the tag %s, case %#', async (tag, text, expected) => {
  expect(await languageOf(tag, text)).toBe(expected);
});

test('falls back on the next declaration, with its region', async () => {
  expect(await languageOf('en', TEXTS.de, meta('og:locale', 'de_CH'))).toBe('de-CH');
});
