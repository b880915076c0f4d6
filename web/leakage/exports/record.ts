/** Everything that is needed to repeat a test, for programs and for people. */
import type { FileRef } from '../../traces/bytes.ts';
import type { Range } from '../../traces/container.ts';
import { resultJsonText } from '../../tvla/json.ts';
import { warningsOf } from '../results/findings.ts';
import type { Finding } from '../results/findings.ts';
import { tText, typeName, whole } from '../../plots/words.ts';

const MOST_FILES_NAMED = 12;

/** The command's JSON, with the files and settings added. */
export function jsonParts({ name, provenance, status, trial, result }: Finding): Iterable<string> {
  const { capture, inspection, settings } = trial;
  const { files, classes, dataset, transpose, raw, swap } = capture.spec;
  const described = ({ path, size }: FileRef): object => ({ path, size });
  return resultJsonText(result, {
    name,
    source: provenance,
    complete: status === 'done',
    warnings: warningsOf({ trial, result }),
    capture: {
      files: files.map(described),
      format: inspection.format,
      traces: capture.traceCount,
      ...{ dataset, transpose, raw, swap },
      classes: classes?.kind === 'labels' ? { ...classes, file: described(classes.file) } : classes,
    },
    settings: {
      order: settings.order,
      samples: settings.samples ?? null,
      traces: settings.traces ?? null,
      align: settings.align ?? null,
    },
  });
}

export function settingsRows({ provenance, trial, result }: Finding): [string, string][] {
  const { capture, inspection, settings } = trial;
  const { files, dataset, transpose, raw, classes } = capture.spec;
  const span = (range: Range | undefined): string =>
    range ? `${whole(range.start)} to ${whole(range.end - 1)}` : 'all';
  const labels = classes?.kind === 'labels' ? [classes.file] : [];
  const all = [...new Map([...files, ...labels].map((file) => [file.path, file])).values()];
  const named = all
    .slice(0, MOST_FILES_NAMED)
    .map(({ path, size }) => `${path} (${whole(size)} bytes)`);
  if (all.length > named.length) named.push(`and ${whole(all.length - named.length)} more`);
  const { align } = settings;
  const layout = [
    `${whole(capture.traceCount)} traces of ${whole(capture.sampleCount)} samples`,
    inspection.shape && typeName(inspection.shape.type),
    `each a ${transpose ? 'column' : 'row'}`,
    dataset && `in ${dataset}`,
    raw && `read as ${raw.dtype} from byte ${whole(raw.offset)}`,
  ];
  return [
    ['Source', provenance],
    ['Files', named.join(', ')],
    ['Format', inspection.format ?? 'unknown'],
    ['Layout', layout.filter(Boolean).join(', ')],
    ['Classes', capture.classNote],
    [
      'Class sizes',
      `${whole(result.classCounts[0])} fixed, ${whole(result.classCounts[1])} random`,
    ],
    ['Highest order', String(settings.order)],
    ['Samples tested', span(settings.samples)],
    ['Traces tested', span(settings.traces)],
    [
      'Alignment',
      align
        ? `to samples ${span(align.window)} of trace ${whole(align.referenceTrace)}, by ${whole(align.maxShift)} at most`
        : 'none',
    ],
    [
      'Thresholds',
      `±${result.threshold}; ±${tText(result.correctedThreshold)} corrected for ${whole(result.sampleCount)} samples`,
    ],
  ];
}
