/** Command lines for a POSIX shell. */

/** A word that is quoted already. Only this file's functions make one. */
export type ShellWord = string & { readonly isQuoted: true };

const PLAIN = /^[\w@%+:,./-][\w@%+=:,./-]*$/;
/** These would be lost, or would not show, on a page. A newline survives inside quotes. */
const INVISIBLE = /((?:(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}])+)/u;
const LINE_LENGTH = 84;

const octal = (byte: number): string => `\\${byte.toString(8).padStart(3, '0')}`;

export function quoted(text: string): ShellWord {
  if (PLAIN.test(text)) return text as ShellWord;
  const pieces = text.split(INVISIBLE).map((piece, at) => {
    if (at % 2)
      return `"$(printf '${Array.from(new TextEncoder().encode(piece), octal).join('')}')"`;
    return piece && `'${piece.replaceAll("'", `'\\''`)}'`;
  });
  return (pieces.join('') || "''") as ShellWord;
}

/** A path must not look like an option. */
const undashed = (path: string): string => path.replace(/^-/, './-');

export const pathWord = (path: string): ShellWord => quoted(undashed(path));

/** Matches any text between the pieces. */
export function patternWord([first = '', ...rest]: string[]): ShellWord {
  return [undashed(first) || './', ...rest]
    .map((piece) => piece && quoted(piece))
    .join('*') as ShellWord;
}

/** `true` gives the flag alone, and `false` or undefined nothing. */
export function option(flag: string, value: string | number | boolean | undefined): ShellWord[] {
  if (value === undefined || value === false) return [];
  if (value === true) return [quoted(flag)];
  const text = String(value);
  return [`${quoted(flag)}${text.startsWith('-') ? '=' : ' '}${quoted(text)}` as ShellWord];
}

/** Long lines are continued with a backslash, so that they survive printing. */
export function commandLine(subcommand: string, words: ShellWord[]): string {
  const lines = [`chacha-lab ${quoted(subcommand)}`];
  for (const word of words) {
    const last = lines.pop() ?? '';
    if (last.length + word.length < LINE_LENGTH) lines.push(`${last} ${word}`);
    else lines.push(`${last} \\`, `  ${word}`);
  }
  return lines.join('\n');
}

/** As the command's options take it. */
export function rangeText(range: { start: number; end: number } | undefined): string | undefined {
  return range && `${range.start}:${range.end}`;
}
