/** What every study's section of the report has. */
import { studyCommandLine } from '../../../../core/repeat/studyLine.ts';
import type { ShellWord } from '../../../../core/repeat/shell.ts';
import type { Tested } from '../../../../core/statistics/result.ts';
import { frequencyText } from '../../../../core/text/frequency.ts';
import { formatNumber } from '../../../../core/text/numbers.ts';
import { withoutInputs } from '../../../../core/trace-files/hashes.ts';
import { manifestSummary } from '../../../../core/trace-files/manifest.ts';
import type { Study } from '../../studies/store.ts';
import { commandNotes } from './commandNotes.ts';
import type { Row, Section } from './entry.ts';
import { stepRows } from './places.ts';

interface StudyParts {
  tested: Tested;
  /** Its own settings, and its command with its own options. */
  rows: Row[];
  subcommand: string;
  words: ShellWord[];
  /** Whether the command has a placeholder for a key. */
  needsKey: boolean;
}

export function studySection(
  { record, inputs, status }: Study,
  { tested, rows, subcommand, words, needsKey }: StudyParts,
): Pick<Section, 'size' | 'settings' | 'steps' | 'command' | 'commandNotes'> {
  const { capture, manifest, provenance } = record;
  const { align, sampleRate, traces } = record.settings;
  const start = traces?.start ?? 0;
  const read = status === 'done' ? traces : { start, end: start + tested.traceCount };
  const settings = { ...record.settings, traces: read };
  const all: [string, string | undefined][] = [
    ['Source', provenance],
    ...(manifest ? manifestSummary(withoutInputs(manifest, inputs.files)) : []),
    ['Inputs', inputs.note],
    ...rows,
    ['Sample rate', sampleRate ? frequencyText(sampleRate) : undefined],
    [
      'Alignment',
      align &&
        `to samples ${formatNumber(align.window.start)} to ${formatNumber(align.window.end - 1)} of trace ${formatNumber(align.referenceTrace)}, by ${formatNumber(align.maxShift)} at most`,
    ],
  ];
  return {
    size: { samples: capture?.samples, traces: capture?.traces },
    settings: all.filter((row): row is Row => Boolean(row[1])),
    steps: stepRows(tested),
    command:
      capture &&
      manifest &&
      studyCommandLine(subcommand, { capture, manifest, settings, inputs }, words),
    commandNotes: [
      ...commandNotes(record),
      ...(needsKey
        ? ['Put the key, in hex, in place of KEY. It was typed, and is not recorded.']
        : []),
    ],
  };
}
