// The committed paths, as the build resolved them. Stale ones are passed over.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DESIGNS } from '../../web/core/catalogue.ts';
import { loadWasm } from '../../web/core/simulation/node.ts';
import { measuredFigures } from '../../web/core/figures/measured/figures.ts';
import { inProject } from '../support/paths.ts';
import { measuredOutputs } from './resolve.ts';

const read = (file) => readFileSync(inProject(file));

test.for(DESIGNS)(
  '$id’s paths join the engine’s registers, through lines of its RTL',
  (design, { skip }) => {
    const { ecp5 } = measuredFigures(design);
    skip(ecp5?.outcome !== 'routed' || ecp5.stale);
    const circuit = loadWasm().Circuit.fromBytes(read(`build/netlists/${design.id}.netlist`));
    const registers = circuit.outline().signals.filter(({ kind }) => kind === 'register');
    circuit.free();
    const widths = new Map(registers.map(({ name, width }) => [name, width]));

    const paths = JSON.parse(read(measuredOutputs(design.id)[1]));
    expect(paths).not.toHaveLength(0);
    for (const { start, end, elements } of paths) {
      for (const { register, bit } of [start, end])
        expect(widths.get(register), register).toBeGreaterThan(bit);
      for (const { kind, source, bits } of elements) {
        expect(design.files).toContain(source.file.replace('hdl/rtl/', ''));
        const line = String(read(source.file)).split('\n')[source.line - 1];
        if (kind === 'launch' || kind === 'capture') expect(line).toMatch(/_q\b/);
        if (bits > 8) expect(line).toContain('+');
      }
    }
  },
);
