/** The LUTs and flip-flops of a user's design on an ECP5, by the synthesis that `npm run measure` uses. */
import { RTL_FOLDER } from '../../../hdl/catalogue/design.ts';
import { ECP5_OPTIONS, FLATTEN, KEEP_STATE_ENCODINGS } from '../bundle/synthesis.ts';
import type { Design, Elaborated, Findings } from '../design.ts';
import { elaborate } from '../elaboration/elaborate.ts';
import { prepare } from '../elaboration/forSynthesis.ts';
import type { RunYosys } from '../elaboration/yosys.ts';
import { LENIENT } from './gather.ts';
import { removeTemporaries } from './temporaries.ts';

export type Area = NonNullable<Findings['area']>;

export async function synthesise(
  design: Design & { content: Elaborated },
  yosys: RunYosys,
): Promise<Area> {
  const { top, parameters, content } = design;
  const filesOf = (names: string[]): Record<string, string> =>
    Object.fromEntries(names.map((name) => [RTL_FOLDER + name, content.texts[name] ?? '']));
  const sources = {
    top,
    parameters,
    files: filesOf(design.files),
    headers: filesOf(Object.keys(content.texts)),
    options: LENIENT,
  };
  const netlist = await elaborate(sources, yosys, ['delete t:$print']);
  removeTemporaries(netlist, Object.values(content.texts));
  const script = [
    'read_json logic.json',
    KEEP_STATE_ENCODINGS,
    // The last stage only checks and renames.
    `synth_ecp5 -top ${top} ${ECP5_OPTIONS} -run :check`,
    ...FLATTEN,
    `tee -q -o cells.json stat -json -top ${top}`,
  ];
  const files = { 'logic.json': JSON.stringify(prepare(netlist, top)) };
  const report = JSON.parse(await yosys(script.join('; '), files, 'cells.json')) as {
    design: { num_cells_by_type: Partial<Record<string, number>> };
  };
  const {
    LUT4 = 0,
    CCU2C = 0,
    TRELLIS_DPR16X4 = 0,
    TRELLIS_FF = 0,
    DP16KD,
  } = report.design.num_cells_by_type;
  // A carry cell takes two LUTs, and a small RAM six.
  return { luts: LUT4 + 2 * CCU2C + 6 * TRELLIS_DPR16X4, flipFlops: TRELLIS_FF, blockRams: DP16KD };
}
