import { expect, test } from 'vitest';
import { metricOf, METRICS, SOURCES } from './metrics.ts';
import { readLimit } from './typedLimit.ts';

const read = (id, text, source = 'published') => readLimit(text, metricOf(source, id));

// prettier-ignore
test.each([
  ['mbps', 2500, ['2500', ' 2,500 ', '2 500', '2\u202f500', '2’500', '2.5k', '2,5 k', '2.5e3', '2.5 Gb/s', '2,5 Gbit/s', '2.5gbps', '2.5G', '2.500 Gb/s', '2,500 Mb/s', '2500M', '312.5 MB/s', '≥ 2.5 Gb/s', 'over 2.5 Gb/s', '2.5 Gbits per second', '2,500,000 kb/s', '2.500.000.000 b/s', '2.500,0', '2,500.0', '２５００']],
  ['mbps', 2.5, ['2.5', '2,5', '2,50', '2.5 Mb/s', '2,500 kb/s']],
  ['mbps', 1073.741824, ['1 Gibit/s', '128 MiB/s']],
  ['slices', 2000, ['2k', '2 K slices', '2,000 slices', '<2000', 'under 2k', 'up to 2000', 'at most 2 000', '0.002M']],
  ['luts', 1_200_000, ['1.2M', '1,2 M LUTs', '1200k', '1.200.000']],
  ['ffs', 4100, ['4.1k FFs', '4100 flip-flops']],
  ['mhz', 200, ['200 MHz', '0.2 GHz', '0,2ghz', '200,000 kHz', '200M']],
  ['latency', 1500, ['1.5 µs', '1,5 us', '1500ns', '0.0015 ms', '1.5 microseconds']],
  ['period', 12.5, ['12.5 ns', '12,500 ps']],
  ['cycles', 0.125, ['0.125', '0,125', '.125 cpb', '0.125 cycles per byte']],
  ['cycles', 4.109, ['4.109']],
  ['efficiency', 1.5, ['1.5 Mb/s per slice', '1500 kbps/slice']],
  ['slices', 0, ['', '  ', 'any']],
])('%s is %d however it is typed', (id, value, texts) => {
  for (const text of texts) expect(read(id, text), text).toEqual({ value });
});

test.each([
  ['mbps', '2.500', 'Type 2.5 or 2500'],
  ['mbps', '2,816 Gb/s', 'Type 2.8160 or 2816'],
  ['cycles', '4,109', 'a decimal or thousands'],
  ['mbps', '2.5 GBPS', 'bits or bytes'],
  ['mbps', '200 MHz', 'is a clock rate'],
  ['latency', '2 Gb/s', 'is a throughput'],
  ['slices', '2000 LUTs', 'is a count of LUTs'],
  ['luts', '2000 LUT4s', 'another measure of area'],
  ['efficiency', '1 Mb/s per LUT', 'another measure of area'],
  ['latency', '2m', 'not a unit'],
  ['mbps', '2.5 Gx', 'not a unit'],
  ['mbps', '100-200', 'not a unit'],
  ['slices', '0x10', 'not a unit'],
  ['mbps', '25 00', 'groups of three'],
  ['mbps', '1,2,3', 'groups of three'],
  ['slices', '2,5', 'not a whole number'],
  ['slices', '>2000', 'the most allowed'],
  ['mbps', '0', 'above 0'],
  ['mbps', '-5', 'above 0'],
  ['mbps', '1e400', 'too large'],
  ['mbps', 'fast', 'Start with a number'],
])('%s refuses “%s”: %s', (id, text, cause) => expect(read(id, text).problem).toContain(cause));

test('every limit can be typed with the unit on its own label', () => {
  for (const source of SOURCES)
    for (const { id, label } of METRICS[source])
      expect(read(id, `12 ${label.split(', ').at(-1)}`, source), label).toEqual({ value: 12 });
});
