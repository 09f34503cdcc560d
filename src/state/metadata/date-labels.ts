// What the words beside a date say happened on it.

import type { Range } from '../../model/document.ts';
import type { DateRole } from './date-evidence.ts';

export type DateLabel = DateRole | 'other' | undefined;

/** Parts of words; `_` is a word's edge. They are searched as text, since such a pattern is slow to compile. */
const WORDS: [label: DateLabel, parts: string][] = [
  [
    'published',
    `publish publié publik publiz publicad publicat publicac publicer publisert posted written created asked submitted
    started veröffentlicht erstellt geschrieben verfasst erschienen en_ligne gepostet pubblicat geplaatst dodano
    опубликован публикац 公開 投稿 掲載 配信 作成 発行 发布 發布 發佈 发表 입력 등록 작성 승인 송고 발행 게시
    انتشار منتشر פורסם פרסום প্রকাশ เผยแพร่`,
  ],
  [
    'updated',
    `updat modifi edited revised reviewed aktualis aktualiz geändert bearbeitet änderung _stand_ à_jour actualis actualiz
    atualiz aggiorna bijgewerkt gewijzigd обновл измен 更新 改訂 修改 수정 업데이트
    روزرسانی ویرایش עודכן עדכון আপডেট হালনাগাদ`,
  ],
  [
    'other',
    `_join founded since until expir deadline _ends_ _due_ _born_ retrieved accessed valid deliver registered effective today
    registriert angemeldet inscri heute abgerufen _seit_ _bis_ © copyright 開催 締切 期限 発売 登録日 امروز היום`,
  ],
];
const LABEL_LENGTH = 32;
const TRAILING_LABEL_LENGTH = 14;

let parts: [string, DateLabel][] | undefined;

/** Of several labels, the last is the nearest to the date. */
function roleInLabel(written: string): DateLabel {
  if (written.length < 2) return undefined;
  parts ??= WORDS.flatMap(([label, list]) => list.split(/\s+/).map((part): [string, DateLabel] => [part, label]));
  const text = `_${written.toLowerCase().replace(/[\s:.,(]+/g, '_')}_`;
  let nearest = -1;
  let found: DateLabel;
  for (const [part, label] of parts) {
    const at = text.lastIndexOf(part);
    if (at <= nearest) continue;
    nearest = at;
    found = label;
  }
  return found;
}

/** The label of each date in a line. `previous` is the line before, which may be a label and nothing else. */
export function labelsOf(text: string, dates: Range[], previous: string): DateLabel[] {
  const before = dates.map(({ start }, at) =>
    roleInLabel(text.slice(Math.max(dates[at - 1]?.end ?? 0, start - LABEL_LENGTH), start)),
  );
  if (before[0]) return before;
  // Japanese, among others, puts the label after the date.
  const tail = text.slice(dates[dates.length - 1].end);
  if (tail.length <= TRAILING_LABEL_LENGTH && roleInLabel(tail)) {
    return dates.map(({ end }, at) => roleInLabel(text.slice(end, dates[at + 1]?.start)));
  }
  if (dates[0].start < 3 && previous.length < 22 && !/\d/.test(previous)) before[0] = roleInLabel(previous);
  return before;
}
