/** What the usual names of columns and rows mean. */

/** Lower case, without brackets and punctuation: `Time (s)` is `time`, and `Is_Fixed` `is fixed`. */
function plain(name: string): string {
  return name
    .slice(0, 200)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[([].*?[)\]]/g, '')
    .replace(/[\s_.:-]+/g, ' ')
    .trim();
}

const matching =
  (pattern: RegExp) =>
  (name: string): boolean =>
    pattern.test(plain(name));

export const isTimeName = matching(/^(time( ?[mµμunp\ufffd]?s)?|t|x|x axis|seconds?|zeit|temps)$/);
export const isIndexName = matching(
  /^(unnamed 0|index|idx|id|no|nr|row|timestamp|(trace|sample|point)( ?(id|index|no|nr|num|number))?)$/,
);
export const isLabelName = matching(
  /^((class |trace )?labels?|class(es)?|group|set|category|target|fvr|(is ?)?(fixed|random)|fixed ?(vs|or) ?random)$/,
);
/** Inputs and outputs of the cipher, whole or a byte to a column. */
export const isDataName = matching(
  /^(plain ?texts?|cipher ?texts?|pt|ct|ptxt|ctxt|text ?(in|out)|keys?|masks?|nonce|iv|counter)( ?(byte)? ?\d+)?$/,
);
export const isChannelName = matching(
  /^(ch|chan|channel|c|math|ref|kanal|canal) ?(\d|[a-h])( ?v)?$/,
);
/** In long form, the columns that say which trace a row belongs to, and where in it. */
export const isTraceIdName = matching(
  /^(id|(trace|segment|waveform|capture|acquisition|run|shot|file)( ?(id|idx|index|no|nr|num|number|name))?)$/,
);
const isSampleNumberName = matching(
  /^(variable|(sample|point)( ?(id|idx|index|no|nr|num|number))?)$/,
);
export const isPositionName = (name: string): boolean =>
  isSampleNumberName(name) || isTimeName(name);
export const isClassWord = (cell: string): boolean => /^(fixed|random|true|false)\W*$/i.test(cell);
export const isSampleName = matching(/^(s|t|p|x|sample|point) ?\d+$/);
export const isTraceName = matching(/^(trace|tr|waveform|fixed|random) ?\d+$/);
export const isSummaryName = matching(/^((grand )?totals?|sum|summe|mean|average|std|min|max)$/);

export const isKnownName = (name: string): boolean =>
  isTimeName(name) || isIndexName(name) || isLabelName(name) || isDataName(name);

/** What numbered names share: `s` for `s0` and `S 12`, and nothing for a bare number. */
export function familyOf(name: string): string {
  return plain(name.replace(/[-+]?\d+([.,]\d+)?(e[-+]?\d+)?/gi, ''));
}
