import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { CAESAR } from '../../../hdl/tests/caesar.ts';
import { fromHex } from '../text/hex.ts';
import { DESIGNS, requireDesign } from '../catalogue.ts';
import { measuredFigures, usableMhz } from '../figures/measured/figures.ts';
import { seededRandom } from '../../test-support/oracle.ts';
import { engine } from '../../test-support/simulate.ts';
import { BOARDS, requireBoard } from './boards.ts';
import { bundleFiles, bundleZip } from './bundle.ts';
import { chooseClock } from './clock.ts';

const VECTORS = JSON.parse(readFileSync('hdl/tests/vectors/caesar.json', 'utf8'));
const stimulus = seededRandom('zip').stimulus(70);

async function unzipped(design, board, inputs) {
  const files = Object.entries(unzipSync(await bundleZip(design, board, inputs, engine)));
  return Object.fromEntries(
    files.map(([path, bytes]) => [
      path.replace(`chacha-${design.id}-${board.id}/`, ''),
      strFromU8(bytes),
    ]),
  );
}

function expectBuildable(design, board, files) {
  const paths = Object.keys(files);
  const listed = files['settings.mk'].match(/\S+\.(sv|xdc|lpf|hex)\b/g);
  expect(paths).toEqual(expect.arrayContaining([...listed, 'Makefile', 'host/capture.py']));
  expect(paths.filter((path) => /\.(xdc|lpf)$/.test(path))).toHaveLength(1);
  expect(paths.some((path) => path.endsWith('.tcl'))).toBe(board.id !== 'ulx3s');
  expect(files['README.md']).toMatch(/Nothing here has run .*on a board/);
  expect(files['README.md']).toContain(`--port /dev/ttyUSB${board.id === 'ulx3s' ? 0 : 1} `);
  expect(files['README.md']).not.toMatch(/\{\{|undefined/);

  const { mhz, slowMhz } = chooseClock(design, board);
  expect(files['settings.mk']).toContain(`\nMHZ = ${mhz}\n`);
  expect(board.flow.vcoMhz % mhz).toBe(0);
  const current = measuredFigures(design).ecp5?.stale ? undefined : usableMhz(design);
  expect(mhz).toBeLessThan(current ?? 101);
  expect(slowMhz !== undefined).toBe(design.id.startsWith('unroll'));
}

describe.each(DESIGNS.filter((design) => !CAESAR.includes(design)))('$id', (design) => {
  test.each(BOARDS)('for the $id holds what it needs, and no more', async (board) => {
    const files = await unzipped(design, board, stimulus);
    const paths = Object.keys(files);

    // The modules that the engine simulates, and the packages that they name.
    const { scopes } = await engine.outline(design);
    const modules = [...new Set(scopes.map(({ source }) => source.file.replace('hdl/', '')))];
    const code = modules.map((path) => readFileSync(`hdl/${path}`, 'utf8')).join('');
    const rtl = paths.filter((path) => path.startsWith('rtl/'));
    const packages = rtl.filter((path) => code.includes(`${/(\w+)\.sv$/.exec(path)[1]}::`));
    expect(rtl.toSorted()).toEqual([...modules, ...packages].sort());
    for (const path of rtl) expect(files[path]).toBe(readFileSync(`hdl/${path}`, 'utf8'));
    expectBuildable(design, board, files);
  });
});

// These differ only in their RTL and their sizes, so each takes one board in turn.
test.each(CAESAR.map((design, place) => ({ design, board: BOARDS[place % BOARDS.length] })))(
  '$design.id for the $board.id knows its designers’ answer, and lists its gadgets',
  async ({ design, board }) => {
    const vector = Object.values(VECTORS[design.cipher.name].vectors[3]);
    const [key, nonce, aad, message] = vector.map((hex) => fromHex(hex));
    const inputs = { key, nonce, message, counter: 1, authentication: { aad } };
    const files = await bundleFiles(design, board, inputs, engine);
    expectBuildable(design, board, files);
    expect(files['host/known_answers.csv']).toContain(`\n${vector.join()}\n`);
    expect(files['README.md'] + files['settings.mk']).not.toMatch(/\bcounter\b|ChaCha\d/i);

    const kept = design.files
      .filter((file) => /^\s*\(\*.*keep_hierarchy/m.test(files[`rtl/${file}`]))
      .map((file) => basename(file, '.sv'));
    const gadgets = /^GADGETS =((?:.*\\\n)*.*)/m.exec(files['settings.mk'])[1].match(/\w+/g);
    expect(gadgets).toEqual(design.protection ? expect.arrayContaining(kept) : null);
  },
);

test('a message reaches the files as hex alone', async () => {
  const [design, board] = [requireDesign('pipe-4'), requireBoard('arty-a7')];
  const message = Buffer.from('$(shell ls) [exec ls] `ls` {{title}} <b>\n# é');
  const { 'sim/plaintext.hex': hex, ...others } = await bundleFiles(
    design,
    board,
    { ...stimulus, message },
    engine,
  );
  expect(hex).toMatch(/^[0-9a-f\n]+$/);
  expect(Buffer.from(hex.replaceAll('\n', ''), 'hex')).toEqual(message);
  expect(await bundleFiles(design, board, stimulus, engine)).toMatchObject(others);
});
