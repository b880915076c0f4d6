/** Where there are several sets of traces, labels belong to the one whose name they share. */
import { wordsOf } from '../numbering.ts';

/** The names of the chosen traces, and of traces that were not chosen. */
export interface NameContrast {
  own: string[];
  rival: string;
}

/**
 * A number is also paired with the word before it, so that `run1/labels_2` does not match `run2`.
 */
function termsOf(name: string, bareNumbers: boolean): Set<string> {
  const words = wordsOf(name);
  return new Set(
    words.flatMap((word, at) =>
      /^\d/.test(word) ? [`${words[at - 1]} ${word}`, ...(bareNumbers ? [word] : [])] : word,
    ),
  );
}

/**
 * Above 0 for a name that is more like the chosen traces' than any rival's, and below 0 for one
 * that is more like a rival's. Without `bareNumbers`, a number matches only with the word before
 * it.
 */
export function nameMatchScore(
  name: string,
  contrasts: NameContrast[],
  bareNumbers = true,
): number {
  const terms = [...termsOf(name, bareNumbers)];
  const scores = contrasts.map(({ own, rival }) => {
    const [ours, theirs] = [termsOf(own.join('/'), true), termsOf(rival, true)];
    return terms.reduce((sum, term) => sum + Number(ours.has(term)) - Number(theirs.has(term)), 0);
  });
  return scores.some((score) => score < 0) ? -1 : Math.max(0, ...scores);
}

/**
 * Contrasts a path that says masked or protected with its opposite, even if no such traces were
 * given.
 */
export function oppositeOf(path: string): NameContrast[] {
  const rival = path.replace(
    /(un)?(masked|protected)/gi,
    (_, negated: string | undefined, word: string) => (negated ? word : `un${word}`.toLowerCase()),
  );
  return rival === path ? [] : [{ own: [path], rival }];
}
