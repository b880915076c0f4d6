/** Where there are several sets of traces, labels belong to the one whose name they share. */
import { wordsOf } from '../numbering.ts';

/** The names of the chosen traces, and of traces that were not chosen. */
export interface Contrast {
  own: string[];
  rival: string;
}

/** A number also counts with the word before it, since `run1/labels_2` is not of `run2`. */
function marksOf(name: string, bareNumbers: boolean): Set<string> {
  const words = wordsOf(name);
  return new Set(
    words.flatMap((word, at) =>
      /^\d/.test(word) ? [`${words[at - 1]} ${word}`, ...(bareNumbers ? [word] : [])] : word,
    ),
  );
}

/**
 * Above 0 for a name that is more like the chosen traces' than any rival's, and below 0 for one that
 * is more like a rival's. Without `bareNumbers`, the count in a series' file says nothing.
 */
export function affinityOf(name: string, contrasts: Contrast[], bareNumbers = true): number {
  const marks = [...marksOf(name, bareNumbers)];
  const scores = contrasts.map(({ own, rival }) => {
    const [ours, theirs] = [marksOf(own.join('/'), true), marksOf(rival, true)];
    return marks.reduce((sum, mark) => sum + Number(ours.has(mark)) - Number(theirs.has(mark)), 0);
  });
  return scores.some((score) => score < 0) ? -1 : Math.max(0, ...scores);
}

/** Traces that are called masked or protected imply others that are not, even if those are absent. */
export function oppositeOf(path: string): Contrast[] {
  const rival = path.replace(
    /(un)?(masked|protected)/gi,
    (_, negated: string | undefined, word: string) => (negated ? word : `un${word}`.toLowerCase()),
  );
  return rival === path ? [] : [{ own: [path], rival }];
}
