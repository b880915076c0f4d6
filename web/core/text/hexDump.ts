/** The bytes in the output of xxd, hexdump -C, od, OpenSSL or Wireshark, or in an RFC's listing. */
import { TextProblem } from './textProblem.ts';

const OFFSET = /^\s*(?:0x)?([\da-f]{3,16})(:| -|)(?:\s+|$)/i;
const GROUP = /(?:[\da-f]{2})+(?:[ -] ?|$)/giy;
const LONGEST_LINE = 400;

/** What a dump's column of characters shows for these digits, less the spaces. */
function shownAs(digits: string): string {
  return digits.replace(/../g, (byte) => {
    const code = parseInt(byte, 16);
    if (code === 0x20) return '';
    return code > 0x20 && code < 0x7f ? String.fromCharCode(code) : '.';
  });
}

/** A dump's text column may itself look like hex, so it is recognised by comparing it with the bytes. */
function groupsIn(line: string): string[] | undefined {
  const groups = line.match(GROUP) ?? [];
  const digitsOf = (parts: string[]): string[] => parts.map((part) => part.replace(/[ -]/g, ''));
  for (let count = groups.length; count > 0; count--) {
    const own = groups.slice(0, count);
    const rest = line.slice(own.join('').length).replace(/\s/g, '');
    const shown = shownAs(digitsOf(own).join(''));
    if ([shown, `|${shown}|`, `>${shown}<`].includes(rest)) return digitsOf(own);
  }
  return groups.join('') === line ? digitsOf(groups) : undefined;
}

export interface Dump {
  digits: string;
  /** Whether later offsets confirm it, so that it cannot be plain hex. */
  isCertain: boolean;
}

/** Undefined unless `text` starts like a dump. */
export function dumpOf(text: string): Dump | undefined {
  const [start = '', first = '', mark] = OFFSET.exec(text) ?? [];
  const firstGroup = /^[\da-f]+(?=\s|$)/i.exec(text.slice(start.length))?.[0];
  if (!firstGroup || !/\s$/.test(start)) return undefined;
  // A bare offset differs in width from the groups, and starts a line of a dump.
  if (!mark && (firstGroup.length >= first.length || !/^000$|...0$/.test(first))) return undefined;
  // A field of one line has spaces where the line ends were pasted.
  const later = new RegExp(` (?=(?:0x)?[\\da-f]{${first.length}}${mark}(?: |$))`, 'gi');
  const lines = (text.trim().includes('\n') ? text : text.replace(later, '\n'))
    .trim()
    .split(/\s*\n\s*/);
  if (lines.includes('*')) {
    throw new TextProblem(
      'is a hex dump in which * stands for repeated lines; dump it again with -v',
    );
  }

  let digits = '';
  // RFCs count in decimal, and od in octal, with seven digits.
  let radixes = first.length === 7 ? [16, 10, 8] : [16, 10];
  for (const [index, line] of lines.entries()) {
    const [prefix, offset = ''] = OFFSET.exec(line) ?? [];
    const groups =
      prefix && line.length <= LONGEST_LINE ? groupsIn(line.slice(prefix.length)) : undefined;
    if (groups && index === 0 && !mark && first.length === 7 && firstGroup.length > 2) {
      throw new TextProblem(
        'is a dump of words, whose bytes may be exchanged; use hexdump -C or xxd',
      );
    }
    radixes = radixes.filter(
      (radix) => parseInt(offset, radix) - parseInt(first, radix) === digits.length / 2,
    );
    if (!groups || radixes.length === 0) {
      throw new TextProblem(
        `looks like a hex dump, but the offset, bytes and characters of its line ${index + 1} do not agree`,
      );
    }
    digits += groups.join('').toLowerCase();
  }
  return { digits, isCertain: lines.length > 1 };
}
