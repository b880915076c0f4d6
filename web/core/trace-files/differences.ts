/** Whether the files of a capture may be joined, by what they hold. */
import type { CaptureSpec } from './capture.ts';
import { Question } from './faults.ts';
import { unitsNamed } from './names.ts';
import { groupedBy } from './numbering.ts';
import type { Piece } from './pieces.ts';

/** Printed times are rounded, and an oscilloscope's next rate differs by a fifth or more. */
const STEP_TOLERANCE = 0.15;

export function nameOf(piece: Piece, other: Piece): string {
  return piece.path === other.path ? `${piece.dataset} in ${piece.path}` : piece.path;
}

/** Other units, other channels and copies mislead whatever the device does, so they are joined only on request. */
export function differences(pieces: Piece[], first: Piece, { join, roles }: CaptureSpec): string[] {
  const unit = pieces.find((piece) => piece.unit !== first.unit);
  // Not every file states its channel or its rate, so the first that does is the one to match.
  const tuned = pieces.find(({ channel }) => channel) ?? first;
  const timed = pieces.find(({ timeStep }) => timeStep) ?? first;
  const channel = pieces.find((piece) => (piece.channel ?? tuned.channel) !== tuned.channel);
  const stepOf = ({ timeStep }: Piece): number =>
    timeStep && timeStep.unit === timed.timeStep?.unit ? timeStep.value : NaN;
  const resampled = pieces.find(
    (piece) => Math.abs(stepOf(piece) / stepOf(timed) - 1) > STEP_TOLERANCE,
  );
  const named = unitsNamed(first.path);
  const renamed = pieces.find(({ path }) => unitsNamed(path) !== named);
  const twinsBy = (keyOf: (piece: Piece) => string | undefined): Piece[] =>
    [...groupedBy(pieces, keyOf)].find(([key, { length }]) => key && length > 1)?.[1] ?? [];
  const [original, copy] = twinsBy(({ fingerprint }) => fingerprint);
  const [padded, bare] = twinsBy(
    ({ path, dataset }) => `${path.replace(/(?<![\d.])0+(?=\d)/g, '')}/${dataset}`,
  );
  const found = [
    original &&
      copy &&
      `${nameOf(original, copy)} and ${nameOf(copy, original)} start with the same traces. Counting traces twice makes chance look like leakage.`,
    padded && bare && `${padded.path} and ${bare.path} have the same number.`,
    resampled &&
      `The sampling rates differ: the time between samples is ${stepOf(timed).toPrecision(3)} in ${timed.path}, and ${stepOf(resampled).toPrecision(3)} in ${resampled.path}.`,
    renamed && `By their names, ${first.path} and ${renamed.path} may be in different units.`,
    unit &&
      `The traces may be in different units: ${nameOf(first, unit)} holds ${first.unit}, and ${nameOf(unit, first)} holds ${unit.unit}.`,
    channel &&
      `The traces come from different channels: ${nameOf(tuned, channel)} from channel ${tuned.channel}, and ${nameOf(channel, tuned)} from channel ${channel.channel}.`,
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
