// Words that questions on any subject use. They help to rank, but say nothing of what a page is about.
import type { Language } from '../../lang/stems.ts';
import { isRowCue } from './row-cues.ts';

const WORDS = `able actually again all allow also always another ask available avoid back best better between big both
  call came case change come could day default different doesn don each else enough even ever every example find get give
  go goes good got help isn know let like long look made make may mean must name need never new no not now number off often ok okay old
  once one only option other out own page people possible put really right same say see set show site soon still such take
  tell than thing time too total try two type up us use used using value very want well while without work yet
  ändern andere bedeutet bei brauche geben gehen gut immer jetzt kein kommt lange machen mehr neu nicht noch nur schon sehr
  autre bien bon faire non temps tout très hacer otro sin tiempo todo tuvieron muy
  方法 場合 必要 可能 使用 利用 意味 内容 筆者 著者 今回 時間 場所 理由 種類 程度 設定 デフォルト ページ`.split(/\s+/);

const stems = new Map<Language, Set<string>>();

export function isCommonWord(word: string, language: Language): boolean {
  const known = stems.get(language) ?? new Set(WORDS.map(language.stem));
  stems.set(language, known);
  return known.has(language.stem(word)) || isRowCue(word);
}
