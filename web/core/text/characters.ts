/** Bytes read as UTF-8, where any of them may be invalid. */

export interface Character {
  start: number;
  length: number;
  /** Undefined for a byte that is no part of a printable character. */
  text: string | undefined;
}

const DECODER = new TextDecoder('utf-8', { ignoreBOM: true });
const PRINTABLE = /^[^\p{C}\p{Zl}\p{Zp}\uFFFD]$/u;

function characterAt(bytes: Uint8Array, start: number): Character {
  const length = Math.max(1, Math.clz32(~((bytes[start] ?? 0) << 24)));
  const text = DECODER.decode(bytes.subarray(start, start + length));
  return PRINTABLE.test(text) ? { start, length, text } : { start, length: 1, text: undefined };
}

/** An accent or other mark joins the character before it. */
export function charactersOf(bytes: Uint8Array): Character[] {
  const characters: Character[] = [];
  for (let start = 0; start < bytes.length;) {
    const next = characterAt(bytes, start);
    const last = characters.at(-1);
    if (last?.text && next.text && /\p{M}/u.test(next.text)) {
      last.text += next.text;
      last.length += next.length;
    } else characters.push(next);
    start += next.length;
  }
  return characters;
}

/** The characters that start within `most` bytes, with a dot for each byte that cannot be printed. */
export function excerptOf(bytes: Uint8Array, most: number): string {
  const shown = charactersOf(bytes.subarray(0, most + 3)).filter(({ start }) => start < most);
  const length = shown.reduce((sum, character) => sum + character.length, 0);
  return shown.map(({ text }) => text ?? '·').join('') + (length < bytes.length ? '…' : '');
}
