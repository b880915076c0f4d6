import { sort } from 'd3-array';
import { mainPorts } from '../../../hdl/catalogue/design.ts';
import type { Design } from '../../core/design.ts';
import { isReset } from '../block-diagram/graph.ts';
import type { Signals } from '../useSignals.ts';

const MOST_PORTS = 24;

/** The clocks, then the other ports in the order of their declaration, without the reset. */
function allPorts(clocks: string[], signals: Signals | undefined): string[] {
  const ports = [...(signals?.values() ?? [])].filter(
    ({ kind, name }) => (kind === 'input' && !isReset(name)) || kind === 'output',
  );
  const names = sort(ports, ({ source }) => source?.line).map(({ name }) => name);
  return [...new Set([...clocks.filter(Boolean), ...names])].slice(0, MOST_PORTS);
}

/** The signals that a waveform always shows. A drawing names the ports that matter most. */
export function defaultSignals(
  { clocks, drawing, protocol }: Design,
  signals: Signals | undefined,
): string[] {
  const main = mainPorts(protocol);
  if (main) return [...clocks, ...main.filter((name) => signals?.has(name))];
  if (!drawing || drawing.kind === 'ascon') return allPorts(clocks, signals);
  if (drawing.kind === 'pfau') {
    const { clock, dataValid, dataReady, cipherValid, cipherReady, output } = drawing.roles.port;
    return [clock, dataValid, dataReady, cipherValid, cipherReady, output];
  }
  const { clock, control, input, done, output } = drawing.roles.port;
  if (drawing.kind === 'aead') {
    const { aValid, aReady, aAddress, aData, dData } = drawing.roles.bus;
    return [clock, aValid, aReady, aAddress, aData, dData];
  }
  return [
    clock,
    ...(drawing.kind === 'unrolled' ? [drawing.roles.slowClock] : []),
    control,
    input,
    done,
    output,
  ];
}
