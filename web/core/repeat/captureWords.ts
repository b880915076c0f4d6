/** The command's arguments that open a recorded capture again. */
import type { CaptureSpec } from '../trace-files/capture.ts';
import { filesOf } from '../trace-files/captureRecord.ts';
import type { CaptureRecord } from '../trace-files/captureRecord.ts';
import { filesRead } from '../trace-files/hashes.ts';
import type { Manifest } from '../trace-files/manifest.ts';
import { holdersOf } from '../trace-files/paths.ts';
import { fileWords } from './fileWords.ts';
import { option, quoted } from './shell.ts';
import type { ShellWord } from './shell.ts';

export interface RecordedCapture {
  capture: CaptureRecord;
  manifest: Manifest;
}

const pathsOf = (files: { path: string }[]): string[] => files.map(({ path }) => path);

function classWords({ classes }: CaptureSpec): ShellWord[] {
  switch (classes?.kind) {
    case 'labels':
      return [...option('--labels', classes.file.path), ...option('--label-field', classes.field)];
    case 'field':
      return option('--label-field', classes.name);
    case 'alternate':
      return option('--alternate', classes.first);
    case 'datasets':
      return [...option('--dataset', classes.fixed), ...option('--dataset', classes.random)];
    default:
      return [];
  }
}

function layoutWords(spec: CaptureSpec, detected: string[]): ShellWord[] {
  const { series = [], dataset, raw, transpose } = spec;
  const isChosen = spec.classes?.kind !== 'datasets' && !detected.includes('dataset');
  return [
    ...option('--swap', spec.swap),
    ...option('--pair-by', spec.pairBy),
    ...series.flatMap((name) => option('--series', name)),
    ...option('--join', spec.join),
    ...option('--dataset', isChosen && (dataset || undefined)),
    ...option('--channel', spec.channel),
    ...option(transpose ? '--transpose' : '--no-transpose', true),
    ...option(`--${spec.index}-index`, spec.index !== undefined),
    ...option('--raw', raw?.dtype),
    ...option('--samples', raw?.samples),
    ...option('--offset', raw?.offset || undefined),
  ];
}

/** The files come first, so these words follow the subcommand. */
export function captureWords({ capture, manifest }: RecordedCapture): ShellWord[] {
  const spec = capture as unknown as CaptureSpec;
  const { classes, roles = {}, series = [] } = spec;
  const known = pathsOf(filesOf(capture));
  const entries = new Map(manifest.files.map(({ path, role }) => [path, role]));
  const labels = classes?.kind === 'labels' ? classes.file.path : undefined;
  // A series is named by how it differs from the others, so a choice of several needs them all.
  const given = pathsOf(
    series.length > 1 ? capture.files : filesRead(manifest, capture.files),
  ).filter((path) => path !== labels || entries.get(path) === 'traces');
  const isGiven = new Set(given);
  const holders = new Set(given.flatMap(holdersOf));
  const stores = [...entries.keys()].filter((path) => holders.has(path) && !isGiven.has(path));
  const present = (paths: string[] = []): string[] =>
    paths.filter((path) => holders.has(path) || holdersOf(path).some((at) => isGiven.has(at)));
  const list = (flag: string, paths: string[]): ShellWord[] =>
    paths.length > 0 ? [quoted(flag), ...fileWords(paths, known)] : [];

  const fixed = new Set(classes?.kind === 'files' ? present(classes.fixed) : []);
  const inSets = fixed.size > 0 && given.every((path) => entries.get(path) === 'traces');
  const files = inSets
    ? [
        ...list('--fixed', [...fixed]),
        ...list(
          '--random',
          given.filter((path) => !fixed.has(path)),
        ),
      ]
    : [...fileWords(given, known, stores), ...list('--as-fixed', [...fixed])];
  return [
    ...files,
    ...list('--as-traces', present(roles.traces)),
    ...list('--as-labels', present(roles.labels)),
    ...list('--leave-out', present(roles.unused)),
    ...classWords(spec),
    ...layoutWords(spec, capture.detected ?? []),
  ];
}
