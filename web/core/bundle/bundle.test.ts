import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { DESIGNS, requireDesign } from '../catalogue.ts';
import { measuredFigures, usableMhz } from '../figures/measured/figures.ts';
import { seededRandom } from '../../test-support/oracle.ts';
import { engine } from '../../test-support/simulate.ts';
import { BOARDS, requireBoard } from './boards.ts';
import { bundleFiles, bundleZip } from './bundle.ts';
import { chooseClock } from './clock.ts';

const stimulus = seededRandom('zip').stimulus(70);

describe.each(DESIGNS)('$id', (design) => {
  test.each(BOARDS)('for the $id holds what it needs, and no more', async (board) => {
    const files = Object.fromEntries(
      Object.entries(unzipSync(bundleZip(design, board, stimulus))).map(([path, bytes]) => [
        path.replace(`chacha-${design.id}-${board.id}/`, ''),
        strFromU8(bytes),
      ]),
    );
    const paths = Object.keys(files);

    // The modules that the engine simulates, and the packages that they name.
    const { scopes } = await engine.outline(design);
    const modules = [...new Set(scopes.map(({ source }) => source.file.replace('hdl/', '')))];
    const code = modules.map((path) => readFileSync(`hdl/${path}`, 'utf8')).join('');
    const rtl = paths.filter((path) => path.startsWith('rtl/'));
    const packages = rtl.filter((path) => code.includes(`${/(\w+)\.sv$/.exec(path)[1]}::`));
    expect(rtl.toSorted()).toEqual([...modules, ...packages].sort());
    for (const path of rtl) expect(files[path]).toBe(readFileSync(`hdl/${path}`, 'utf8'));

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
  });
});

test('a message reaches the files as hex alone', () => {
  const [design, board] = [requireDesign('pipe-4'), requireBoard('arty-a7')];
  const message = Buffer.from('$(shell ls) [exec ls] `ls` {{title}} <b>\n# é');
  const { 'sim/plaintext.hex': hex, ...others } = bundleFiles(design, board, {
    ...stimulus,
    message,
  });
  expect(hex).toMatch(/^[0-9a-f\n]+$/);
  expect(Buffer.from(hex.replaceAll('\n', ''), 'hex')).toEqual(message);
  expect(bundleFiles(design, board, stimulus)).toMatchObject(others);
});
