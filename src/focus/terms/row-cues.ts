// The words with which a query points at a table's rows by their place or size.

/** Each is 1 or -1 if the query asks for it, else 0. */
export interface RowCues {
  /** The last rows, or the first. */
  end: number;
  /** The rows after one that it names, or before. */
  neighbours: number;
  /** The rows with the largest number in a column, or the smallest. */
  extreme: number;
  namesTable: boolean;
}

/** Not as a part of a name, such as `max_wal_size` or `list.sort`. */
const cue = (spaced: string, unspaced: string): RegExp =>
  new RegExp(String.raw`(?<![\p{L}_-]|\w\.)(?:${spaced})(?![\p{L}_-]|\.\w)|${unspaced}`, 'iu');

const FIRST = cue(
  'first|1st|top|earliest|oldest|erste[nrs]?|premi(?:er|ère)|primer[oa]?|primeir[oa]|prim[oa]|перв(?:ый|ая|ое|ые)',
  '最初|先頭|一番上|第一|最早|첫 ?번째|처음',
);
const LAST = cue(
  'last|final|bottom|latest|newest|recent|letzte[nrs]?|derni(?:er|ère)|[uú]ltim[oa]|последн(?:ий|яя|ее|ие)',
  '最[後后新]|一番下|마지막',
);
const AFTER = cue(
  'after|next|below|following|behind|nach|nächste[nrs]?|après|suivante?|después|siguiente|depois|dopo|после',
  'の[次後]|之[后後]|下一|다음',
);
const BEFORE = cue(
  'before|previous|above|prior|preced\\w+|ahead|vor|avant|précédente?|antes|anterior|перед',
  'の前|之前|上一|이전',
);
const LARGEST = cue(
  'top(?=.* by )|most|more|over|above|max(?:imum)?|(?:high|larg|bigg|great|long|tall|heavi|fast|wid|old)e(?:st|r)|(?:höchste|größte|meiste)[nrs]?|plus|más|mayor',
  '最[も大多高長]|一番',
);
const SMALLEST = cue(
  'least|less|under|below|min(?:imum)?|worst|(?:low|small|few|short|cheap|light|slow|young)e(?:st|r)|(?:niedrigste|kleinste|wenigste)[nrs]?|moins|menos|menor',
  '最[小少低短安]|(?:一番|最も)[小少低短安]',
);
const TABLE = cue('table|chart|list|listed|rows?|tabelle|tableau|tabla', '表[のでに中]|一覧');

export function rowCuesOf(query: string): RowCues {
  const either = (up: RegExp, down: RegExp) => (down.test(query) ? -1 : Number(up.test(query)));
  return {
    end: either(LAST, FIRST),
    neighbours: either(AFTER, BEFORE),
    extreme: either(LARGEST, SMALLEST),
    namesTable: TABLE.test(query),
  };
}

export const pointsAtRows = ({ end, neighbours, extreme }: RowCues): boolean => Boolean(end || neighbours || extreme);

export const isRowCue = (word: string): boolean =>
  [FIRST, LAST, AFTER, BEFORE, LARGEST, SMALLEST, TABLE].some((words) => words.test(word));
