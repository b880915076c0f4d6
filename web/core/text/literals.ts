/** Bytes as C, Rust, Python, Java, Verilog and VHDL spell them. */
import { counted } from './numbers.ts';
import { TextProblem } from './textProblem.ts';

/** Far beyond any field, so that a huge width or count is refused before it is written out. */
const MOST_DIGITS = 2 ** 20;
/** Wider members of a list are parts of one long number, not a processor's words. */
const WIDEST_WORD_BYTES = 8;

/** Bounds the nesting of calls and brackets. */
const LONGEST_CONTEXT = 240;

/** Hex digits, and what the text was taken for. */
export interface Literal {
  digits: string;
  /** Finishes “It looks like …”. */
  kind: string;
  /** For a list of words, whose byte order is unknown: the digits with each word's lowest byte first. */
  reversed?: string;
}

interface Integer {
  value: bigint;
  /** The width that its spelling gives, if any. */
  bytes?: number;
  isDecimal: boolean;
}

const STRING_OR_COMMENT =
  /"(?:[^"\\\n]|\\.)*"|(?<![\w)])b?'(?:[^'\\\n]|\\.)*'|(\/\*[^]*?(?:\*\/|$)|(?:\/\/|#|(?<![\w-])--\s)[^\n]*|\\\r?\n)/g;
/** Up to the assignment, or a label such as `key:`. */
const DECLARATION =
  /^(?:[a-z_`][^="'{]*(?<!dtype ?)=(?!>)|"?(?:key|nonce|iv|tag|aad|\w*text|message)"?\s*:|std::[^{]*)/i;
const CALL =
  /^(?:new\s+\w+\s*(?:\[\s*\])?|\[\d*\]byte|[a-z_][\w.:!]*(?:\(\)\.\w+|<[^>]*>)?'?(?=\s*[([{])|[&*]|'(?=\{))\s*/i;
const CAST =
  /\(\s*(?:(?:unsigned |signed )?char|byte|int|u?int\d+_t|u\d+)\s*\)|\.to_?U?Byte\(\)|\sas\s+[ui]\d+/g;
const RADIX_PREFIXES: Record<string, string> = { h: '0x', x: '0x', b: '0b', o: '0o', d: '' };
const ESCAPES: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

const hexOf = (value: bigint, bytes: number): string =>
  BigInt.asUintN(8 * bytes, value)
    .toString(16)
    .padStart(2 * bytes, '0');

function repeated(digits: string, count: number): string {
  if (digits.length * count <= MOST_DIGITS) return digits.repeat(count);
  throw new TextProblem(
    `asks for ${counted((digits.length * count) / 2, 'byte')}, which is too many`,
  );
}

function bigIntOf(text: string): bigint | undefined {
  return /^(0x[\da-f]+|0b[01]+|0o[0-7]+|\d{1,80})$/i.test(text) ? BigInt(text) : undefined;
}

/** Such as `-117`, `0x8bU`, `139u8`, `8'h8b`, `x"8b"` or `16#8b#`. */
export function integerOf(spelling: string): Integer | undefined {
  const text = spelling.trim().replaceAll('_', '').toLowerCase();
  const [, bits, radix, body = ''] =
    /^(\d*) ?'s?([hdbo]) ?(\w+)$/.exec(text) ?? /^(\d*)(x)"(\w+)"$/.exec(text) ?? [];
  if (radix) {
    const value = bigIntOf(`${RADIX_PREFIXES[radix]}${body}`);
    if (value === undefined) return undefined;
    const width = bits ? Number(bits) : body.length * (radix === 'b' ? 1 : 4);
    if (width > 4 * MOST_DIGITS || value >> BigInt(width) > 0n) {
      throw new TextProblem(
        `has a literal that does not fit its width of ${counted(width, 'bit')}`,
      );
    }
    return { value, bytes: width / 8, isDecimal: false };
  }
  // A leading zero means octal in C, and hex without its prefix elsewhere.
  const [, sign, number = '', typeBits] =
    /^(-?)(0x[\da-f]+|0b[01]{3,}|0|[1-9]\d*)(?:[ui](8|16|32|64)|u?l{0,2})$/.exec(text) ?? [];
  const value = bigIntOf(number);
  if (value === undefined) return undefined;
  const written = number.startsWith('0x') ? Math.ceil(number.length / 2) - 1 : undefined;
  const bytes = typeBits ? Number(typeBits) / 8 : written;
  return { value: sign ? -value : value, bytes, isDecimal: !/^0[xb]/.test(number) };
}

/** The bytes of each element, where a declaration, a cast or `dtype` names a type. */
function declaredBytes(text: string): number | undefined {
  const bits = /\b(?:u?int|[ui])(8|16|32|64)(?:_t)?\b/i.exec(text)?.[1];
  if (bits) return Number(bits) / 8;
  if (/\b(char|bytes?|bytearray)\b/i.test(text)) return 1;
  return /\b(int|unsigned)\b/.test(text) ? 4 : undefined;
}

function listOf(items: Integer[], declared: number | undefined): Literal {
  const needed = ({ value }: Integer): number =>
    Math.ceil((value < 0n ? -2n * value - 1n : value).toString(16).length / 2);
  const widest = items.reduce((most, item) => Math.max(most, item.bytes ?? 0, needed(item)), 1);
  if (widest === 1 && (declared ?? 1) === 1) {
    const digits = items.map(({ value }) => hexOf(value, 1)).join('');
    return {
      digits,
      kind: items.some(({ isDecimal }) => isDecimal) ? 'decimal bytes' : 'a list of bytes',
    };
  }
  const odd = items.find((item) => needed(item) > 1);
  const isBytes =
    declared === 1 || (!declared && widest === 2 && items.every(({ isDecimal }) => isDecimal));
  if (odd && isBytes)
    throw new TextProblem(`has ${odd.value} in a list of bytes, which go up to 255`);
  if (widest > WIDEST_WORD_BYTES) {
    const digits = items.map((item) => hexOf(item.value, Math.ceil(item.bytes ?? widest))).join('');
    return { digits, kind: 'a list of numbers' };
  }
  const bytes = Math.max(declared ?? 1, 2 ** Math.ceil(Math.log2(widest)));
  const words = items.map(({ value }) => hexOf(value, bytes));
  return {
    digits: words.join(''),
    reversed: words.flatMap((word) => word.match(/../g)?.reverse() ?? []).join(''),
    kind: `${8 * bytes}-bit words`,
  };
}

function escapedBytes(text: string): string | undefined {
  const parts = text.match(/\\x[\da-f]{2}|\\[0-3]?[0-7]{1,2}|\\.|[^]/gi) ?? [];
  const codes = parts.map((part) => {
    if (/^\\x../i.test(part)) return parseInt(part.slice(2), 16);
    if (/^\\[0-7]/.test(part)) return parseInt(part.slice(1), 8);
    if (/^[ -[\]-~]$|^\\["'\\]$/.test(part)) return part.charCodeAt(part.length - 1);
    return ESCAPES[part.charAt(1)] ?? NaN;
  });
  return codes.some(Number.isNaN)
    ? undefined
    : codes.map((code) => hexOf(BigInt(code), 1)).join('');
}

/** One string, or several that follow one another. */
function stringOf(text: string, isHex: boolean): Literal | undefined {
  const pattern = /\s*[+&]?\s*(b|x|)(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')/giy;
  const strings = [...text.matchAll(pattern)];
  if (text === '' || strings.map(([whole]) => whole).join('') !== text) return undefined;
  const content = strings.map(([, , double, single]) => double ?? single).join('');
  const prefix = strings[0]?.[1]?.toLowerCase();
  const isBytes = !isHex && (prefix === 'b' || content.includes('\\'));
  const digits = isBytes
    ? escapedBytes(content)
    : content.replace(/^0x|[\s_:]/gi, '').toLowerCase();
  return digits !== undefined && /^[\da-f]*$/.test(digits)
    ? { digits, kind: 'a string of bytes' }
    : undefined;
}

/** `context` is what stood before `text`: a declaration and calls. `length` is the field's, if it has one. */
function valueOf(text: string, context: string, length: number | undefined): Literal | undefined {
  if (context.length > LONGEST_CONTEXT) return undefined;
  const times = (literal: Literal | undefined, count: string): Literal | undefined =>
    literal && {
      kind: 'a repeated value',
      digits: repeated(literal.digits, Number(count)),
      ...(literal.reversed !== undefined && {
        reversed: repeated(literal.reversed, Number(count)),
        kind: literal.kind,
      }),
    };
  // Python's `[0] * 12`, Rust's `[0; 12]` and Verilog's `{12{8'h00}}`.
  const [, unit, count] =
    /^(.*[\]'"])\s*\*\s*(\d+)$/.exec(text) ?? /^(\[[^;]*);\s*(\d+)\s*\]$/.exec(text) ?? [];
  if (unit && count)
    return times(
      valueOf(/^\[[^\]]*$/.test(unit) ? `${unit}]` : unit, `${context} `, undefined),
      count,
    );
  const [, copies, inner] = /^\{\s*(\d+)\s*(\{[^{}]*\})\s*\}$/.exec(text) ?? [];
  if (copies && inner) return times(valueOf(inner, context, undefined), copies);
  const zeros = /^(?:bytes\(|bytearray\(|new byte\[)(\d+)[)\]]$/.exec(text)?.[1];
  if (zeros) return { digits: repeated('00', Number(zeros)), kind: 'zeros' };
  const [, from = '0', to] = /^range\((?:(\d{1,3}),\s*)?(\d{1,3})\)$/.exec(text) ?? [];
  if (to) {
    const values = Array.from({ length: Number(to) - Number(from) }, (_, at) =>
      BigInt(Number(from) + at),
    );
    return listOf(
      values.map((value) => ({ value, isDecimal: true })),
      1,
    );
  }
  // These fill whatever they are assigned to.
  if (
    /^('0|\(\s*others\s*=>\s*'0'\s*\))$/i.test(text) ||
    (context.trim() && /^\{\s*(0|0x00?)\s*\}$/.test(text))
  ) {
    const elements = Number(/\[\s*(\d+)\s*\]/.exec(context)?.[1] ?? NaN);
    const bytes = elements ? elements * (declaredBytes(context) ?? 1) : length;
    return bytes === undefined ? undefined : { digits: repeated('00', bytes), kind: 'zeros' };
  }

  const string = stringOf(text, /hex/i.test(context));
  if (string) return string;
  const single = integerOf(text);
  if (single?.bytes && !single.isDecimal && single.value >= 0n) {
    const hex = /^0x([\da-f]+)/i.exec(text.replaceAll('_', ''))?.[1];
    const digits = hex ?? single.value.toString(16).padStart(Math.ceil(2 * single.bytes), '0');
    return { digits: digits.toLowerCase(), kind: 'a number' };
  }

  const call = CALL.exec(text)?.[0];
  if (call) return valueOf(text.slice(call.length), `${context} ${call}`, length);
  const inside = /^[([{]([^]*)[)\]}]$/.exec(text)?.[1]?.trim();
  const [, list = '', type = ''] = /^([^]*?)(,\s*dtype\s*=[\w.'" ]+)?$/.exec(inside ?? text) ?? [];
  const cells = list
    .replace(CAST, '')
    .replace(/,\s*$/, '')
    .trim()
    .split(list.includes(',') ? ',' : /\s+/);
  const items = cells.map(integerOf).filter((item) => item !== undefined);
  // Bare pairs of digits, or a single run of them, are hex as test vectors print it.
  const isListed =
    list.includes(',') || (/^[[{]/.test(text) && (cells.length > 1 || context !== ''));
  const isPlain =
    !isListed && (cells.length === 1 || cells.every((cell) => /^(\d\d)+$/.test(cell)));
  if (items.length === cells.length && !isPlain)
    return listOf(items, declaredBytes(context + type));
  return inside === undefined ? undefined : valueOf(list.trim(), `${context} ${type}`, length);
}

/** Without comments, and split into what comes before the value and the value. */
export function splitDeclaration(text: string): { declaration: string; value: string } {
  const code = text
    .replace(/\b16#([\da-f_]+)#/gi, '0x$1')
    .replace(/^\s*[#`]define\s+(\w+)/, '$1 =')
    .replace(STRING_OR_COMMENT, (whole, comment) => (comment ? ' ' : whole))
    .trim();
  const declaration = DECLARATION.exec(code)?.[0] ?? '';
  return {
    declaration,
    value: code
      .slice(declaration.length)
      .replace(/[;,.]$/, '')
      .trim(),
  };
}

/** Undefined if `text` is no literal that is known. */
export function literalOf(text: string, length?: number): Literal | undefined {
  const { declaration, value } = splitDeclaration(text);
  return valueOf(value, declaration, length);
}
