import { createHash } from 'node:crypto';
import type { Netlist } from '../../web/core/elaboration/yosysNetlist.ts';

/** It leaves out source positions, so that moving a line does not make a measurement stale. */
export function logicHash({ modules }: Netlist): string {
  const logic = JSON.stringify(modules, (key, value: unknown) =>
    key === 'src' && typeof value === 'string' ? undefined : value,
  );
  return createHash('sha256').update(logic).digest('hex').slice(0, 20);
}
