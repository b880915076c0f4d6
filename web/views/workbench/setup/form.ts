import { numberIn } from '../../../core/workbench/bench.ts';
import type { Bench, BenchChanges } from '../../../core/workbench/bench.ts';

/** What each part of the form is given. The form edits the bench file, and holds nothing itself. */
export interface FormProps {
  bench: Bench;
  change: (changes: BenchChanges) => void;
}

export function numberProblem(text: string): string | undefined {
  return numberIn(text) === undefined ? 'It needs a whole number.' : undefined;
}
