/** A user's text as part of a file's name: its letters and digits, joined by hyphens. It may be empty. */
export function fileStem(text = '', mostCharacters = 60): string {
  const joined = (text.match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
  return Array.from(joined).slice(0, mostCharacters).join('');
}
