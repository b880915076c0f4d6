/** A user's text as part of a file's name. It may be empty. */
export function fileStem(text = ''): string {
  return text
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 60);
}
