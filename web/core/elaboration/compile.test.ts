import { beforeAll, expect, test } from 'vitest';
import { RTL_FOLDER } from '../../../hdl/catalogue/design.ts';
import { requireById, SPECS } from '../../../hdl/catalogue/index.ts';
import { chacha } from '../../test-support/chacha.ts';
import { installedYosys, readTexts } from '../../../scripts/build/elaborate.ts';
import { openssl, seededRandom } from '../../test-support/oracle.ts';
import { ciphertextOf, engine } from '../../test-support/simulate.ts';
import { requireBoard } from '../bundle/boards.ts';
import { bundleFiles } from '../bundle/bundle.ts';
import { requireDesign } from '../catalogue.ts';
import { measuredFigures } from '../figures/measured/figures.ts';
import { criticalPaths } from '../figures/measured/paths.ts';
import { stimulusActions } from '../simulation/simulation.ts';
import { compileDesign } from './compile.ts';

const SPEC = requireById(SPECS, 'comb-4qr');
const BUILT = requireDesign(SPEC.id);
const TEXTS = readTexts(SPEC.files, RTL_FOLDER);
const PACKAGE = 'common/chacha_pkg.sv';
const STIMULUS = seededRandom('compile').stimulus(100);

const compile = async (spec, texts = TEXTS) =>
  (await compileDesign(spec, texts, installedYosys)).design;
const encrypted = (design) => ciphertextOf(design, stimulusActions(design, STIMULUS));

/** It keeps the id of the catalogue's design, and exists only in memory. */
let edited;
beforeAll(async () => {
  const text = TEXTS[PACKAGE].replace(/(Rounds\s*=\s*)20/, '$18');
  edited = await compile({ ...SPEC, drawing: undefined }, { ...TEXTS, [PACKAGE]: text });
});

test('the same text gives the design that the build made', async () => {
  const { hash, figures } = await compile(SPEC);
  expect({ hash, figures }).toEqual({ hash: BUILT.hash, figures: BUILT.figures });
});

test('one engine tells an edited design from the original with the same id', async () => {
  expect(await encrypted(BUILT)).toBe(openssl(STIMULUS));
  expect(await encrypted(structuredClone(edited))).toBe(chacha(8, STIMULUS));
  expect(await encrypted(BUILT)).toBe(openssl(STIMULUS));
  expect(edited.figures.cyclesPerByte).toBeLessThan(BUILT.figures.cyclesPerByte);
});

test('an edited design borrows no measurement, and its bundle has its own text', async () => {
  expect(measuredFigures(BUILT).ecp5).toBeDefined();
  expect(measuredFigures(edited)).toEqual({});
  expect(await criticalPaths(edited)).toEqual([]);
  const files = await bundleFiles(edited, requireBoard('ulx3s'), STIMULUS, engine);
  expect(files[`rtl/${PACKAGE}`]).toMatch(/Rounds\s*=\s*8/);
});

test('a role that names a missing signal is refused', async () => {
  const roles = { ...SPEC.drawing.roles, extra: [{ words: 'u_block.renamed_q' }] };
  await expect(compile({ ...SPEC, drawing: { ...SPEC.drawing, roles } })).rejects.toThrow(
    'no signal named u_block.renamed_q',
  );
});

test.each([
  [{ core: ['u_block', 'u_masks'] }, 'no instance named u_masks'],
  [{ rounds: { signals: ['round'], first: 1, step: 1 } }, 'no signal named round'],
  [{ watched: { busy: 'u_block.gone' } }, 'no signal named u_block.gone'],
])('a trigger with %j is refused', async (change, message) => {
  const trigger = { ...SPEC.trigger, ...change };
  await expect(compile({ ...SPEC, trigger })).rejects.toThrow(message);
});

test('a masked design whose protocol takes no seed is refused', async () => {
  const { protection } = requireById(SPECS, 'ti-4qr');
  await expect(compile({ ...SPEC, protection })).rejects.toThrow('no way to seed it');
});

test('a missing file is named', async () => {
  await expect(compile(SPEC, {})).rejects.toThrow(`The file ${PACKAGE} is missing.`);
});

test.each(['two words.sv', 'a.sv; stat', '../../a.sv'])(
  'the file name %s never reaches Yosys',
  async (name) => {
    await expect(compile({ ...SPEC, files: [name] }, { [name]: '' })).rejects.toThrow(
      'Yosys cannot be given the name',
    );
  },
);
