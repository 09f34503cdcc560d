// What the words beside a date say happened on it.
import type { Range } from '../../model/document.ts';
import type { DateRole } from './date-evidence.ts';

export type DateLabel = DateRole | 'other' | undefined;

const PUBLISHED =
  /publi(?:sh|é|[kz]|ca[dtc]|cer|sert)|posted|written|created|asked|submitted|started|veröffentlicht|erstellt|geschrieben|verfasst|erschienen|mise? en ligne|gepostet|pubblicat|gepubliceerd|geplaatst|opublikowan|dodano|опубликован|публикац|公開|投稿|掲載|配信|作成|発行|发布|發[布佈]|发表|입력|등록|작성/g;
const UPDATED =
  /updat|modifi|edited|revised|reviewed|aktualis|geändert|bearbeitet|änderung|\bstand\b|mise? à jour|actuali[sz]|atualiz|aggiorna|bijgewerkt|gewijzigd|aktualiz|обновл|измен|更新|改訂|修改|수정|업데이트/g;
const OTHER_DAY =
  /joined|since|until|expir|deadline|ends|\bdue\b|born|retrieved|accessed|valid|deliver|regist|effective|today|heute|abgerufen|\bseit\b|\bbis\b|©|copyright|開催|締切|期限|発売|登録日/g;
const LABEL_LENGTH = 32;
const TRAILING_LABEL_LENGTH = 14;

function lastIndexOf(pattern: RegExp, text: string): number {
  let last = -1;
  pattern.lastIndex = 0;
  while (pattern.test(text)) last = pattern.lastIndex;
  return last;
}

/** Of several labels, the last is the nearest to the date. */
function roleInLabel(label: string): DateLabel {
  const text = label.toLowerCase();
  const [published, updated, other] = [PUBLISHED, UPDATED, OTHER_DAY].map((words) => lastIndexOf(words, text));
  const nearest = Math.max(published, updated, other);
  return nearest < 0 ? undefined : nearest === updated ? 'updated' : nearest === published ? 'published' : 'other';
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
