// The default tokenizer, on the table that the package ships.
import type { Tokenizer } from './model/options.ts';
import { readAsset } from './runtime/assets.ts';
import { TABLE_ASSET } from './tokens/table.ts';
import { tableTokenizer } from './tokens/tokenizers.ts';

/** OpenAI's o200k_base. The text of a special token counts as plain text. */
export const o200kTokenizer: Tokenizer = tableTokenizer(() => readAsset(TABLE_ASSET));
