// Each view's links into Source, read as that view reads them.
import { expect, test } from 'vitest';
import { SAMPLED_DESIGNS } from '../test-support/designs.ts';
import { partQuery } from '../hardware/acquisitions/links.ts';
import { localName } from '../core/instance.ts';
import { loadSource } from '../views/source/load.ts';
import { findPlace, SOURCE_PARAMS, splitLines } from '../views/source/place.ts';
import { open } from '../test-support/oscilloscope.ts';
import { engine } from '../test-support/simulate.ts';
import { loadClockDomain } from '../views/timing/clockDomain.ts';
import { elementQuery } from '../views/timing/links.ts';
import { readParams } from '../ui/params.ts';

/** Gives the instance and the text of the line that a query opens. Any notice of damage fails. */
async function opener(design) {
  const source = await loadSource(design);
  const outline = await engine.outline(design);
  const signals = new Map(outline.signals.map((signal) => [signal.name, signal]));
  return (query) => {
    const { place, damaged } = findPlace(source, readParams(SOURCE_PARAMS, query).values, signals);
    expect(damaged, JSON.stringify(query)).toEqual([]);
    const [line] = place.lines;
    const text = splitLines(source.texts.get(place.file))[line - 1];
    return { instance: place.instance?.path, file: `hdl/rtl/${place.file}`, line, text };
  };
}

/** Between an instance and its own signal there are only generate blocks. */
const isOwn = (instance, signal) =>
  signal.startsWith(instance) && /^\.?(gen_[^.]+\.)*[^.]+$/.test(signal.slice(instance.length));

function expectDeclared(opened, register) {
  expect(isOwn(opened.instance, register), `${register} in ${opened.instance}`).toBe(true);
  expect(opened.text).toContain(localName(register).replace(/\[.*/, ''));
}

test.each(SAMPLED_DESIGNS)(
  '$id: Timing opens each element’s own instance and line',
  async (design) => {
    const follow = await opener(design);
    for (const clock of design.clocks) {
      const { path, estimate, provenance } = await loadClockDomain(engine, design, clock);
      for (const element of provenance === 'stale' ? [] : path) {
        const { kind, signal, source, scope } = element;
        const opened = follow(elementQuery(element));
        expect(opened).toMatchObject(source);
        if (!source.file.endsWith('_pkg.sv')) expect(opened.instance).toBe(scope);
        if (kind === 'launch' || kind === 'capture') expectDeclared(opened, signal);
      }
      // It stands in for the measured path of a design that has not been routed.
      for (const element of estimate.path.filter(({ source }) => source))
        expect([element.scope, undefined]).toContain(follow(elementQuery(element)).instance);
      for (const { name } of estimate.registers) expectDeclared(follow({ signal: name }), name);
    }
  },
);

test.each(SAMPLED_DESIGNS.filter(({ trigger }) => !trigger.tooLargeForGlitches))(
  '$id: the oscilloscope opens each part’s own instance and line',
  async (design) => {
    const follow = await opener(design);
    const { description } = await open(design.id, {
      // A long unrolled chain has too many glitches to record.
      model: design.clocks.length > 1 ? 'distance' : 'glitch',
      ports: true,
      messages: 1,
      span: { kind: 'parts', cycle: design.protocol.clockRatio + 1 },
    });
    const parts = description.parts.filter(({ source }) => source);
    expect(parts.length).toBeGreaterThan(0);
    for (const part of parts) {
      const opened = follow(partQuery({ design }, part));
      expect(opened).toMatchObject(part.source);
      if (part.isRegister) expectDeclared(opened, part.name);
      else if (!opened.file.endsWith('_pkg.sv'))
        expect(opened.instance || design.top).toBe(part.name);
    }
  },
);
