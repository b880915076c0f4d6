/** Checks that the files of a capture hold compatible data and may be joined. */
import type { CaptureSpec } from '../capture.ts';
import { Question } from '../errors.ts';
import { unitsNamed } from '../names.ts';
import { groupedBy } from '../numbering.ts';
import type { InspectedPart } from './parts.ts';

/** Printed times are rounded, and an oscilloscope's next rate differs by a fifth or more. */
const STEP_TOLERANCE = 0.15;

export function nameOf(part: InspectedPart, other: InspectedPart): string {
  return part.path === other.path ? `${part.dataset} in ${part.path}` : part.path;
}

/**
 * Mixing units, channels or sampling rates, or counting traces twice, can look like leakage. This
 * throws a question about the first such difference, or with `join` returns them as warnings.
 */
export function checkJoinable(
  parts: InspectedPart[],
  first: InspectedPart,
  { join, roles }: CaptureSpec,
): string[] {
  const unit = parts.find((part) => part.unit !== first.unit);
  // Not every file states its channel or its rate, so the first that does is the one to match.
  const withChannel = parts.find(({ channel }) => channel) ?? first;
  const inSeconds = parts.every(({ timeStep, sampleRate }) => sampleRate ?? !timeStep);
  const timeStepOf = ({ timeStep, sampleRate }: InspectedPart): InspectedPart['timeStep'] =>
    inSeconds && sampleRate ? { value: 1 / sampleRate, unit: 's' } : timeStep;
  const withRate = parts.find(timeStepOf) ?? first;
  const channel = parts.find(
    (part) => (part.channel ?? withChannel.channel) !== withChannel.channel,
  );
  const stepOf = (part: InspectedPart): number => {
    const step = timeStepOf(part);
    return step && step.unit === timeStepOf(withRate)?.unit ? step.value : NaN;
  };
  const resampled = parts.find(
    (part) => Math.abs(stepOf(part) / stepOf(withRate) - 1) > STEP_TOLERANCE,
  );
  const named = unitsNamed(first.path);
  const renamed = parts.find(({ path }) => unitsNamed(path) !== named);
  const duplicatesBy = (keyOf: (part: InspectedPart) => string | undefined): InspectedPart[] =>
    [...groupedBy(parts, keyOf)].find(([key, { length }]) => key && length > 1)?.[1] ?? [];
  const [original, copy] = duplicatesBy(({ fingerprint }) => fingerprint);
  const [padded, bare] = duplicatesBy(
    ({ path, dataset }) => `${path.replace(/(?<![\d.])0+(?=\d)/g, '')}/${dataset}`,
  );
  const found = [
    original &&
      copy &&
      `${nameOf(original, copy)} and ${nameOf(copy, original)} start with the same traces. Counting traces twice makes chance look like leakage.`,
    padded && bare && `${padded.path} and ${bare.path} have the same number.`,
    resampled &&
      `The sampling rates differ: the time between samples is ${stepOf(withRate).toPrecision(3)} in ${withRate.path}, and ${stepOf(resampled).toPrecision(3)} in ${resampled.path}.`,
    renamed && `By their names, ${first.path} and ${renamed.path} may be in different units.`,
    unit &&
      `The traces may be in different units: ${nameOf(first, unit)} holds ${first.unit}, and ${nameOf(unit, first)} holds ${unit.unit}.`,
    channel &&
      `The traces come from different channels: ${nameOf(withChannel, channel)} from channel ${withChannel.channel}, and ${nameOf(channel, withChannel)} from channel ${channel.channel}.`,
  ].flatMap((text) => text || []);
  if (found[0] === undefined || join) return found;
  const copies = copy && copy.path !== original?.path ? [original ?? copy, copy] : [];
  const leaveOut = copies.map(({ path }) => ({
    label: `Leave out ${path}`,
    choices: { roles: { ...roles, unused: [...(roles?.unused ?? []), path] } },
  }));
  throw new Question('series', found[0], {
    options: '--join if they belong together all the same',
    answers: [...leaveOut, { label: 'They belong together: join them', choices: { join: true } }],
  });
}
