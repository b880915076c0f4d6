/** A lesson's text: `code`, **bold**, and [[term]] or [[words|term]] for the glossary. */

export type Span =
  { kind: 'plain' | 'code' | 'bold'; text: string } | { kind: 'term'; text: string; term: string };

export function spansOf(text: string): Span[] {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*|\[\[[^[\]]+\]\])/).map((piece, place): Span => {
    if (place % 2 === 0) return { kind: 'plain', text: piece };
    if (piece.startsWith('`')) return { kind: 'code', text: piece.slice(1, -1) };
    if (piece.startsWith('*')) return { kind: 'bold', text: piece.slice(2, -2) };
    const [words = '', term = words] = piece.slice(2, -2).split('|');
    return { kind: 'term', text: words, term: slug(term) };
  });
}

/** A title or term as links and saved progress name it. It keeps the letters of any script. */
export function slug(title: string): string {
  return (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
}

/** A lesson's id is its file's name, without the leading number. */
export function lessonId(file: string): string {
  return slug(file.replace(/^.*[\\/]/, '').replace(/^\d+-|\.ya?ml$/g, ''));
}

export function stepId({ id, title }: { id?: string | undefined; title: string }): string {
  return slug(id ?? title);
}

/** A blank line starts a paragraph, and any other line end is a space. */
export function paragraphsOf(notes: string): string[] {
  return notes.split(/\n\s*\n/).map((paragraph) => paragraph.replace(/\s*\n\s*/g, ' '));
}
