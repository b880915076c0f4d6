/** The command's options for a test's settings. */
import type { Selection, Settings } from '../statistics/result.ts';
import { captureWords } from './captureWords.ts';
import type { RecordedCapture } from './captureWords.ts';
import { commandLine, option, rangeText } from './shell.ts';
import type { ShellWord } from './shell.ts';

export function selectionWords(selection: Selection): ShellWord[] {
  const { samples, traces, align, steps = [], sampleRate } = selection;
  return [
    ...option('--window', rangeText(samples)),
    ...option('--traces', rangeText(traces)),
    ...option('--align', rangeText(align?.window)),
    ...option('--max-shift', align?.maxShift),
    ...option('--reference', align?.referenceTrace || undefined),
    ...option('--sample-rate', sampleRate),
    ...steps.flatMap((step) => option('--pre', step)),
  ];
}

export function tvlaCommandLine(recorded: RecordedCapture, settings: Settings): string {
  return commandLine('tvla', [
    ...captureWords(recorded),
    ...selectionWords(settings),
    ...option('--order', settings.order),
    ...option('--pairs', settings.pairs !== undefined),
    ...option('--max-lag', settings.pairs?.maxLag),
    ...option('--search', settings.search),
    ...option('--chi2', settings.chi2),
    ...option('--hash', true),
  ]);
}
