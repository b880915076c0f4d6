/** The `cpa` command: attack a capture or merge partial results, then print or save. */
import { attackInputs } from '../../web/core/statistics/recovery/inputs.ts';
import { keyJson } from '../../web/core/statistics/recovery/json.ts';
import { readKnownKey } from '../../web/core/statistics/recovery/knownKey.ts';
import { passCount } from '../../web/core/statistics/recovery/recovery.ts';
import type { RecoveryOptions } from '../../web/core/statistics/recovery/recovery.ts';
import { keyBytesOf, TARGETS } from '../../web/core/statistics/recovery/result.ts';
import type { KeyOutcome, Target } from '../../web/core/statistics/recovery/result.ts';
import { chosenSamples } from '../../web/core/statistics/selection.ts';
import { printJson } from '../output.ts';
import type { Opened } from '../studies/capture.ts';
import type { StudyOptions } from '../studies/options.ts';
import { recordOf } from '../studies/record.ts';
import { runStudy } from '../studies/run.ts';
import type { Planned } from '../studies/run.ts';
import { selectionOf } from '../tvla/selection.ts';
import type { SelectionOptions } from '../tvla/selection.ts';
import { printKey } from './print.ts';

export interface CpaOptions extends StudyOptions, SelectionOptions {
  target?: Target;
  key?: string;
  curves?: true;
  failOnLeak?: true;
}

type Spec = { kind: 'recovery' } & RecoveryOptions;

const STATUS: Record<KeyOutcome, number> = { recovered: 2, inconclusive: 3, 'not-recovered': 0 };

function keyOf(text: string, target?: Target): Uint8Array {
  const { value, problem } = readKnownKey(text, target && keyBytesOf(target));
  if (!value) throw new Error(problem);
  return value;
}

function whyNotSplit(target: Target, passes: number): string {
  return target === 'chacha'
    ? 'The attack on ChaCha cannot be split into partial results: it needs all the traces to choose its samples, and then reads them again. --jobs shares it among threads.'
    : `The sums of this many samples do not fit in memory at once, so the attack takes ${passes} passes and cannot be split into partial results. Choose a narrower --window, or decimate.`;
}

export async function cpa(paths: string[], options: CpaOptions, flags: string[]): Promise<void> {
  const { target, savePartial } = options;
  const selection = selectionOf(options);
  const knownKey = options.key === undefined ? undefined : keyOf(options.key, target);
  if (knownKey && savePartial !== undefined)
    throw new Error('A partial result does not hold the known key. Give --key when merging.');

  function statisticOf({ capture, inputs }: Opened): Planned<Spec> {
    if (!target) throw new Error(`Give --target: ${TARGETS.join(', ')}.`);
    const statistic = { kind: 'recovery', target, ...attackInputs(target, inputs) } as const;
    const passes = passCount({ ...statistic, knownKey }, chosenSamples(capture, selection));
    if (passes > 1 && savePartial !== undefined) throw new Error(whyNotSplit(target, passes));
    const identity = { target, 'bytes of inputs': String(inputs.width) };
    return { statistic: { ...statistic, knownKey }, saved: statistic, identity };
  }

  const mergeFlags = ['--target', '--key', '--curves', '--fail-on-leak'];
  const command = { name: 'cpa', paths, options, flags, mergeFlags, selection, statisticOf };
  const studied = await runStudy(command);
  if (!studied) return;
  const { statistic, header, opened } = studied;
  if (target && target !== header.statistic.target)
    throw new Error(`The partial results are of ${header.statistic.target}, not ${target}.`);
  if (knownKey && !opened) statistic.rankAgainst(knownKey);
  const result = statistic.report();
  if (options.failOnLeak) process.exitCode = STATUS[result.outcome];
  if (!options.json) {
    printKey(result);
    return;
  }
  const reading = header.reading.map(([name, text]) => `${name}: ${text}`);
  printJson({
    ...keyJson(result, options),
    steps: header.steps,
    reading,
    ...recordOf(selection, header, opened),
  });
}
