/** A step's sweep: the values that the clicker gives one parameter of its view. */
import { parseAddress } from '../../ui/address.ts';
import type { Address } from '../../ui/address.ts';
import type { Direction } from '../../ui/Transport.tsx';
import type { Step } from '../../core/lessons/lesson.ts';

/** Each view's default position, by section. A view leaves its default out of the address. */
export const DEFAULT_POSITIONS: Record<string, Record<string, number>> = {
  architectures: { cycle: 1 },
  attack: { at: 0 },
  masking: { at: 0 },
  oscilloscope: { at: 0 },
  race: { at: 0 },
  record: { at: 0 },
  rounds: { at: 0 },
  software: { at: 0 },
  stream: { at: 0 },
  timing: { at: 0 },
  tradeoffs: { bytes: 64 },
};

/** The sweep's next value in `direction`, from wherever the user has since moved the view. */
export function sweptValue(step: Step, current: Address, direction: Direction): number | undefined {
  const { path, query } = parseAddress(step.view);
  if (!step.sweep || current.path !== path) return undefined;
  const { param, values } = step.sweep;
  const isElsewhere = Object.entries(query).some(
    ([name, value]) => name !== param && (current.query[name] ?? value) !== value,
  );
  if (isElsewhere) return undefined;
  const unstated = DEFAULT_POSITIONS[path.split('/')[1] ?? '']?.[param] ?? values[0];
  const now = Number(current.query[param] ?? unstated);
  return direction > 0
    ? values.find((value) => value > now)
    : values.findLast((value) => value < now);
}
