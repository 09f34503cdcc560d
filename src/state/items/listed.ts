// The records that a page lists, found once for its items and its facts.
import { listedRecords } from '../../model/listed-records.ts';
import { memoise } from '../../runtime/memo.ts';

export const listedOn = memoise(listedRecords);
