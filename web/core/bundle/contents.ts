/** Which of the project's files a bundle holds, and where. */
import type { Design } from '../design.ts';
import type { Board } from './boards.ts';

/** From a path in the bundle to a path in the project, in the order of compilation. */
export type FileList = Record<string, string>;

const MEASURE = ['measure_pkg', 'uart_rx', 'uart_tx', 'request', 'reply', 'delay', 'sequencer'];
const HOST = ['capture.py', 'options.py', 'board.py', 'batch.py', 'cipher.py', 'requirements.txt'];

function inPlace(...paths: string[]): FileList {
  return Object.fromEntries(paths.map((path) => [path, `hdl/board/${path}`]));
}

/** The SystemVerilog, by the variable of `settings.mk` that lists it. */
export function sourceLists(
  design: Design,
  { flow }: Board,
): Record<'RTL' | 'TEST_BENCH' | 'MEASURE' | 'BOARD_TOP', FileList> {
  const protocol = `hdl/board/protocols/${design.protocol.kind}`;
  return {
    RTL: Object.fromEntries(design.files.map((file) => [`rtl/${file}`, `hdl/rtl/${file}`])),
    TEST_BENCH: {
      ...inPlace('sim/chacha_tb_pkg.sv'),
      'sim/chacha_driver.sv': `${protocol}/chacha_driver.sv`,
      ...inPlace('sim/chacha_tb.sv'),
    },
    MEASURE: {
      ...inPlace(...MEASURE.map((name) => `measure/chacha_${name}.sv`)),
      'measure/chacha_adapter.sv': `${protocol}/chacha_adapter.sv`,
      ...inPlace('measure/chacha_measure.sv'),
    },
    BOARD_TOP: inPlace(`${flow.folder}/chacha_clocks.sv`, 'measure/chacha_board.sv'),
  };
}

/** Every file that is copied as it is. */
export function copiedFiles(design: Design, board: Board): FileList {
  const { folder, files } = board.flow;
  return {
    LICENSE: 'LICENSE',
    ...inPlace('Makefile', 'sim/virtual_board.cpp', ...HOST.map((name) => `host/${name}`)),
    ...inPlace(...['flow.mk', board.constraints, ...files].map((name) => `${folder}/${name}`)),
    ...Object.fromEntries(
      Object.values(sourceLists(design, board)).flatMap(Object.entries<string>),
    ),
  };
}
