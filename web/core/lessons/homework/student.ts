/** A student's name or number. */

export const LONGEST_NAME = 100;

/**
 * The form from which inputs are drawn, and by which files are told apart. It is part of the
 * derivation, so a change here needs a new version of that.
 */
export function studentKey(typed: string): string {
  return (
    typed
      .normalize('NFKC')
      .replace(/[\s\p{Cc}\p{Cf}]/gu, '')
      // By way of capitals, so that ß is ss and ı is i. A Turkish İ leaves a dot behind.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replaceAll('i\u0307', 'i')
      .replace(/[‘’ʼ`]/g, "'")
      .replace(/\p{Pd}/gu, '-')
      .normalize('NFC')
  );
}

/** As it is shown: on one line, and with nothing that would reorder the text around it. */
export function tidyName(typed: string): string {
  return typed
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function nameProblem(typed: string): string | undefined {
  if (!/[\p{L}\p{N}]/u.test(typed)) return 'Give your name or number, in letters or digits.';
  if (typed.length > LONGEST_NAME) return `A name has at most ${LONGEST_NAME} characters.`;
  return undefined;
}
