import { describe, expect, it } from 'vitest';
import { inspect } from '../index.ts';
import {
  ALTERNATE,
  CLASSES,
  dropped,
  load,
  matrix,
  PLAINTEXTS,
  TRACES,
} from '../test-support/captures.ts';
import { columnsOf, join, npy, npyWords, zip } from '../test-support/writers.ts';

const WHOLE = { traces: TRACES, classes: CLASSES };
const [traces, labels] = [npy('<i2', TRACES), npy('|u1', CLASSES)];
const NUMBERS = [...TRACES.keys()];
const BY_CLASS = NUMBERS.toSorted((a, b) => CLASSES[a] - CLASSES[b]);
const each = (name, numbers = NUMBERS) =>
  Object.fromEntries(numbers.map((at) => [name(at), npy('<i2', TRACES[at])]));
const table = (heading, row, numbers = BY_CLASS) =>
  [...(heading ? [heading] : []), ...numbers.map((at) => [row(at), CLASSES[at]])].join('\n');
const without = (number, numbers = NUMBERS) => numbers.filter((at) => at !== number);
const rowsOf = (numbers) => ({
  traces: numbers.map((at) => TRACES[at]),
  classes: numbers.map((at) => CLASSES[at]),
});
const files = each((at) => `cap/trace_${at}.npy`);

describe('a table of labels', () => {
  it.each([
    ['file names', table('filename,label', (at) => `trace_${at}.npy`)],
    ['paths from Windows', table('path,class', (at) => `C:\\Lab\\cap\\Trace_${at}.trc`)],
    ['names with no extension or heading', table('', (at) => `trace_${at}`)],
    [
      'names after an index',
      table(',file,label', (at) => `${BY_CLASS.indexOf(at)},trace_${at}.npy`),
    ],
    ['numbers', table('trace_id,label', (at) => at)],
    ['numbers after an index', table(',trace,label', (at) => `${BY_CLASS.indexOf(at)},${at}`)],
  ])('is paired with files by %s', async (_, text) => {
    expect(await load({ ...files, 'labels.csv': text })).toMatchObject({ ...WHOLE, warnings: [] });
  });

  it.each([
    ['a heading', table('trace_id,label', (at) => at)],
    ['numbers from 1', table('Trace No,Class', (at) => at + 1)],
    ['pandas’ index', table(',label', (at) => at)],
    ['no heading', table('', (at) => at)],
    [
      'two columns of an array',
      npy(
        '<i8',
        BY_CLASS.map((at) => [at, CLASSES[at]]),
      ),
    ],
    [
      'two members of an archive',
      zip({ 'index.npy': npy('<i8', BY_CLASS), 'labels.npy': npy('|u1', CLASSES.toSorted()) }),
    ],
  ])('is paired with rows by number, with %s', async (_, content) => {
    const [file] = dropped({ y: content });
    const capture = await load({ 't.npy': traces, y: content });
    expect(capture).toMatchObject(WHOLE);
    // An index with no name of its own may have been shuffled with the traces.
    expect(capture.doubts).toHaveLength(/^trace/i.test(String(content)) ? 0 : 1);
    expect(await load({ 't.npy': traces, y: content }, { pairBy: 'key' })).toMatchObject({
      ...WHOLE,
      warnings: [],
    });
    expect(await load({ 't.npy': traces }, { classes: { kind: 'labels', file } })).toMatchObject(
      WHOLE,
    );
    const inOrder = await load({ 't.npy': traces, y: content }, { pairBy: 'position' });
    expect(inOrder.classes).toEqual(CLASSES.toSorted());
  });

  it('is paired with a table of traces by the index of both', async () => {
    const kept = without(4).toReversed();
    const rows = kept.map((at) => [100 + at, ...TRACES[at]]);
    const text = [['trace_id', ...TRACES[0].map((_, at) => `s${at}`)], ...rows].join('\n');
    const capture = await load({
      't.csv': text,
      'labels.csv': table('trace_id,label', (at) => 100 + at),
    });
    expect(capture).toMatchObject(rowsOf(kept));
    expect(capture.warnings).toEqual([expect.stringMatching(/1 label for no trace: number 104/)]);
  });

  it.each([
    ['an unknown heading', table('iteration,label', (at) => at)],
    ['no heading, after the label', BY_CLASS.map((at) => `${CLASSES[at]}\t${at}`).join('\n')],
  ])('is asked about numbers out of order, with %s', async (_, text) => {
    const contents = { 't.npy': traces, 'labels.csv': text };
    await expect(load(contents)).rejects.toThrow(/looks like the traces' numbers.*--pair-by key/);
    expect(await load(contents, { pairBy: 'key' })).toMatchObject(WHOLE);
  });

  const SAMPLES = TRACES[0].map((_, at) => `s${at}`);
  it.each([
    [
      'ids',
      { 't.csv': [['id', ...SAMPLES], ...TRACES.map((row, at) => [`T${at}`, ...row])].join('\n') },
    ],
    ['headings', { 't.csv': [NUMBERS.map((at) => `trace${at}`), ...columnsOf(TRACES)].join('\n') }],
    ['arrays', { 't.npz': zip(each((at) => `trace${at}.npy`)) }],
  ])('is paired with the traces’ own %s', async (kind, contents) => {
    const text = table('name,label', (at) => `${kind === 'ids' ? 'T' : 'trace'}${at}`);
    expect(await load({ ...contents, 'labels.csv': text })).toMatchObject(WHOLE);
  });

  it('may lie in the traces’ own file, beside their names', async () => {
    const names = npyWords(BY_CLASS.map((at) => `trace${at}`));
    const members = {
      ...each((at) => `trace${at}.npy`),
      'names.npy': names,
      'labels.npy': npy('|u1', CLASSES.toSorted()),
    };
    expect(await load({ 't.npz': zip(members) })).toMatchObject(WHOLE);
  });

  it('is paired with an index that is left out of the samples', async () => {
    const rows = matrix(40, 20).map((row) => row.map((value) => value + 0.5));
    const numbers = rows.map((_, at) => (at * 17) % 40);
    const text = ['trace_id,label', ...numbers.map((_, at) => [at, Number(at % 3 === 0)])].join(
      '\n',
    );
    const contents = {
      't.npy': npy(
        '<f8',
        rows.map((row, at) => [numbers[at], ...row]),
      ),
      'labels.csv': text,
    };
    expect(await load(contents, { index: 'skip' })).toMatchObject({
      traces: rows,
      classes: numbers.map((at) => Number(at % 3 === 0)),
    });
  });

  it('may give a class to each file of many traces', async () => {
    const sets = {
      'a0.npy': npy('<i2', TRACES.slice(0, 5)),
      'a1.npy': npy('<i2', TRACES.slice(5)),
    };
    const { classes } = await load({
      ...sets,
      'labels.csv': 'file,label\na1.npy,fixed\na0.npy,random',
    });
    expect(classes).toEqual(NUMBERS.map((at) => Number(at < 5)));
  });

  it('names the label of a missing file, and pairs the rest', async () => {
    const capture = await load({
      ...each((at) => `t${at}.npy`, without(4)),
      'labels.csv': table('file,label', (at) => `t${at}.npy`),
    });
    expect(capture).toMatchObject({ ...rowsOf(without(4)), doubts: [] });
    expect(capture.warnings).toContainEqual(
      expect.stringMatching(/1 label for no trace: “t4\.npy”/),
    );
  });

  it.each([
    [
      files,
      table('file,label', (at) => `trace_${at}.npy`, without(4)),
      /no label for cap\/trace_4\.npy/,
    ],
    [
      files,
      table('file,label', (at) => `trace_${at}.npy`, [...NUMBERS, 4]),
      /repeat at cap\/trace_4\.npy/,
    ],
    [
      files,
      table('file,label', (at) => `wave${at}.npy`),
      /no label for cap\/trace_0\.npy.*--pair-by position/,
    ],
    [files, table('id,label', (at) => at + 1), /no label for cap\/trace_0\.npy.*number 12/],
    [
      { t: traces },
      table('id,label', (at) => (at === 4 ? 5 : at)),
      /no label for trace 4.*repeat at trace 5/,
    ],
    [{ t: traces }, table('id,label', (at) => at, without(4)), /11 labels.*12 traces.*from 3 to 5/],
  ])('is refused with the gap or the repeat: %#', async (capture, text, message) => {
    await expect(load({ ...capture, 'labels.csv': text })).rejects.toThrow(message);
  });

  it('is in doubt if its numbers have a gap that the traces cannot show', async () => {
    const text = table('id,label', (at) => (at < 4 ? at : at + 1), NUMBERS);
    expect(await load({ t: traces, 'labels.csv': text })).toMatchObject({
      ...WHOLE,
      doubts: [expect.stringMatching(/from 3 to 5/)],
    });
  });
});

describe('batches', () => {
  const third = (all, at) => all.slice(4 * at, 4 * at + 4);
  const batches = (traceName, labelName) =>
    Object.fromEntries(
      [0, 1, 2].flatMap((at) => [
        [traceName(at), npy('<i2', third(TRACES, at))],
        [labelName(at), npy('|u1', third(CLASSES, at))],
      ]),
    );
  const [traceName, labelName] = [(at) => `traces_${at}.npy`, (at) => `labels_${at}.npy`];

  it.each([
    ['padded numbers', batches(traceName, (at) => `aes128/labels_00${at}.npy`)],
    [
      'folders',
      batches(
        (at) => `run${at}/traces.npy`,
        (at) => `run${at}/labels.npy`,
      ),
    ],
    ['a seed that sorts otherwise', batches(traceName, (at) => `labels_${at}_${9 - at}.npy`)],
  ])('are paired by number, with %s', async (_, contents) => {
    expect(await load(contents)).toMatchObject({ ...WHOLE, warnings: [] });
  });

  it('are not paired by position when their numbers differ', async () => {
    const contents = batches(traceName, (at) => labelName(at + 1));
    await expect(load(contents)).rejects.toThrow(
      /No label file goes with traces_0\.npy.*labels_3\.npy/,
    );
    expect(await load(contents, { pairBy: 'position' })).toMatchObject(WHOLE);
    await expect(load({ 'traces_3.npy': traces, 'labels_4.npy': labels })).rejects.toThrow(
      /different numbers/,
    );
  });

  it('name a label file that is left over', async () => {
    const { warnings } = await load({ ...batches(traceName, labelName), 'labels_3.npy': labels });
    expect(warnings).toEqual(['No trace file goes with labels_3.npy.']);
  });

  it('must each have a label for each trace, even if the totals agree', async () => {
    const contents = {
      ...batches(traceName, labelName),
      'labels_0.npy': npy('|u1', CLASSES.slice(0, 3)),
      'labels_1.npy': npy('|u1', CLASSES.slice(3, 8)),
    };
    await expect(load(contents, { transpose: false })).rejects.toThrow(
      /labels_0\.npy has 3 labels, for 4 traces/,
    );
  });

  it('from FOBOS each lose their own spare labels', async () => {
    const run = (at) => ({
      [`run${at}/powerTraces.npy`]: join(
        ...TRACES.slice(6 * at, 6 * at + 6).map((row) => npy('<i2', row)),
      ),
      [`run${at}/fvrchoicefile.txt`]: `${CLASSES.slice(6 * at, 6 * at + 6).join('')}101`,
    });
    expect(await load({ ...run(0), ...run(1) })).toMatchObject(WHOLE);
  });
});

describe('pairing by position', () => {
  const gapped = each((at) => `t${at}.npy`, without(4));

  it('names a missing file, which exchanges alternating classes', async () => {
    const capture = await load(gapped, ALTERNATE);
    expect(capture.doubts).toEqual([
      expect.stringMatching(/^Number 4 is missing.*exchanged from trace 4/),
    ]);
    expect(capture.warnings).toEqual(capture.doubts);
    const byKey = await load(gapped, { ...ALTERNATE, pairBy: 'key' });
    expect(byKey).toMatchObject({ classes: without(4).map((at) => at % 2), doubts: [] });
    expect((await load(gapped, { ...ALTERNATE, pairBy: 'position' })).doubts).toEqual([]);
  });

  it('is in doubt where batches are odd, and may each start the alternation', async () => {
    const odd = { 't0.npy': npy('<i2', TRACES.slice(0, 9)), 't1.npy': npy('<i2', TRACES.slice(9)) };
    expect((await load(odd, ALTERNATE)).doubts).toEqual([expect.stringMatching(/from trace 9/)]);
    expect((await load(odd, { ...ALTERNATE, pairBy: 'key' })).classes.slice(8)).toEqual([
      0, 0, 1, 0,
    ]);
  });

  it.each([
    ['hashes', (at) => `${((at * 7) % 12).toString(16)}${'e5'.repeat(10)}.npy`],
    ['dates with the day first', (at) => `${((at + 25) % 31) + 1}.0${at < 6 ? 3 : 4}.2026.npy`],
    ['hex counters', (at) => `t_000${at.toString(16)}.npy`],
    ['a class before the count', (at) => `t_${CLASSES[at]}_${at}.npy`],
  ])('is in doubt where names are %s', async (_, name) => {
    expect((await load({ ...each(name), 'labels.npy': labels })).doubts).toHaveLength(1);
    expect((await load(each(name), ALTERNATE)).doubts).toHaveLength(1);
  });

  it('gives way to the traces’ numbers on request', async () => {
    const capture = await load({ ...gapped, 'labels.npy': labels }, { pairBy: 'key' });
    expect(capture).toMatchObject({ ...rowsOf(without(4)), doubts: [] });
  });

  it('names the missing file of labels that have no key', async () => {
    await expect(load({ ...gapped, 'labels.npy': labels })).rejects.toThrow(
      /12 labels.*11 traces.*Number 4 is missing/,
    );
    const { doubts } = await load({ ...gapped, 'labels.npy': npy('|u1', CLASSES.slice(1)) });
    expect(doubts).toEqual([expect.stringMatching(/^Number 4 is missing/)]);
  });
});

describe('the source of the classes', () => {
  it('may have pandas’ heading, which is named', async () => {
    const contents = { 'traces.npy': traces, 'labels.csv': [0, ...CLASSES].join('\n') };
    await expect(load(contents)).rejects.toThrow(/13 labels.*header=False/);
  });

  it.each(['labels.npy', 'y.npy'])('is named when %s is at fault', async (name) => {
    for (const content of [labels.subarray(0, -3), join(), npy('|u1', CLASSES.slice(2))]) {
      const { question, manifest } = await inspect({
        files: dropped({ 'traces.npy': traces, [name]: content }),
      });
      expect(question.text).toMatch(new RegExp(`^${name}`));
      expect(manifest.files.filter(({ faulty }) => faulty)).toMatchObject([{ path: name }]);
    }
  });

  it.each([
    ['is_fixed', 1],
    ['fixed', 1],
    ['is_random', 0],
    ['fixed_key_labels', 0],
  ])('called %s marks the fixed class with %i', async (name, mark) => {
    const flags = npy(
      '|b1',
      CLASSES.map((each) => each ^ mark),
    );
    expect(
      await load({ 'a.npz': zip({ 'traces.npy': traces, [`${name}.npy`]: flags }) }),
    ).toMatchObject(WHOLE);
    expect(await load({ 'traces.npy': traces, [`${name}.npy`]: flags })).toMatchObject(WHOLE);
  });

  it('is not another field, where the labels are sorted or have a slip', async () => {
    const rows = matrix(6000, 3);
    const sorted = rows.map((_, at) => Number(at >= 5000));
    const archive = (classes) => ({
      'a.npz': zip({
        'traces.npy': npy('<i2', rows),
        'labels.npy': npy('|u1', classes),
        'valid.npy': npy(
          '|u1',
          rows.map(([value]) => value % 2),
        ),
      }),
    });
    expect((await load(archive(sorted))).classes).toEqual(sorted);
    await expect(load(archive(sorted.with(9, 2)))).rejects.toThrow(
      /labels in a\.npz has 3 distinct/,
    );
  });

  it.each([
    ['a word', (each) => ['fixed', 'random'][each]],
    ['a digit', String],
  ])('may be a file with %s beside each trace', async (_, text) => {
    const sidecars = Object.fromEntries(NUMBERS.map((at) => [`t${at}.txt`, text(CLASSES[at])]));
    expect(await load({ ...each((at) => `t${at}.npy`), ...sidecars })).toMatchObject(WHOLE);
  });

  it('is asked between a group and a fixed plaintext, and doubted if its name says nothing', async () => {
    const archive = (members) => ({ 'a.npz': zip({ 'traces.npy': traces, ...members }) });
    const halves = npy('|u1', CLASSES.toSorted());
    await expect(
      load(archive({ 'group.npy': halves, 'plaintext.npy': npy('|u1', PLAINTEXTS) })),
    ).rejects.toThrow(/different ways/);
    expect((await load(archive({ 'overflow.npy': halves }))).doubts).toEqual([
      expect.stringMatching(/overflow/),
    ]);
  });

  it('is the plaintexts where the labels are bytes, as in ASCAD', async () => {
    const members = {
      'traces.npy': traces,
      'labels.npy': npy('|u1', NUMBERS),
      'pt.npy': npy('|u1', PLAINTEXTS),
    };
    expect(await load({ 'a.npz': zip(members) })).toMatchObject(WHOLE);
  });

  it('is asked where the files’ names and their labels disagree', async () => {
    const set = (seed) =>
      zip({ 'traces.npy': npy('<i2', matrix(12, 70, seed)), 'labels.npy': labels });
    await expect(load({ 'fixed_key.npz': set(1), 'random_key.npz': set(2) })).rejects.toThrow(
      /splits the traces in another way/,
    );
  });
});
