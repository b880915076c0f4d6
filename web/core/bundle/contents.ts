/** Which of the project's files a bundle holds, and where. */
import type { Design } from '../design.ts';
import type { Board } from './boards.ts';

/** From a path in the bundle to a path in the project, in the order of compilation. */
export type FileList = Record<string, string>;

const SHARED_HOST = ['session.py', 'options.py', 'line.py'];
const CHACHA_HOST = ['capture.py', 'board.py', 'batch.py', 'cipher.py', 'requirements.txt'];

/**
 * Whether the host sends it whole messages, in version 2 of the serial protocol. Its bundle then has
 * known answers in place of a model of the cipher.
 */
export function takesMessages({ protocol }: Design): boolean {
  return protocol.kind === 'caesar';
}

function inPlace(...paths: string[]): FileList {
  return Object.fromEntries(paths.map((path) => [path, `hdl/board/${path}`]));
}

/** The SystemVerilog, by the variable of `settings.mk` that lists it. */
export function sourceLists(
  design: Design,
  { flow }: Board,
): Record<'RTL' | 'TEST_BENCH' | 'MEASURE' | 'BOARD_TOP', FileList> {
  const ofProtocol = (folder: string, name: string): FileList => ({
    [`${folder}/chacha_${name}.sv`]: `hdl/board/protocols/${design.protocol.kind}/chacha_${name}.sv`,
  });
  const shared = (folder: string, ...names: string[]): FileList =>
    inPlace(...names.map((name) => `${folder}/chacha_${name}.sv`));
  const ofVersion = takesMessages(design) ? ofProtocol : shared;
  return {
    RTL: Object.fromEntries(design.files.map((file) => [`rtl/${file}`, `hdl/rtl/${file}`])),
    TEST_BENCH: {
      ...shared('sim', 'text_pkg', ...(takesMessages(design) ? [] : ['tb_pkg'])),
      ...ofProtocol('sim', 'driver'),
      ...ofVersion('sim', 'tb'),
    },
    MEASURE: {
      ...ofVersion('measure', 'measure_pkg'),
      ...shared('measure', 'uart_rx', 'uart_tx', 'request', 'reply', 'delay'),
      ...ofVersion('measure', 'sequencer'),
      ...ofProtocol('measure', 'adapter'),
      ...shared('measure', 'measure'),
    },
    BOARD_TOP: inPlace(`${flow.folder}/chacha_clocks.sv`, 'measure/chacha_board.sv'),
  };
}

function hostFiles(design: Design): FileList {
  const named = (names: string[]): FileList => inPlace(...names.map((name) => `host/${name}`));
  if (!takesMessages(design)) return named([...SHARED_HOST, ...CHACHA_HOST]);
  return {
    ...named([...SHARED_HOST, 'caesar_board.py', 'caesar_message.py']),
    'host/capture.py': 'hdl/board/host/caesar_capture.py',
    'host/requirements.txt': 'hdl/board/host/caesar_requirements.txt',
  };
}

/** Every file that is copied as it is. */
export function copiedFiles(design: Design, board: Board): FileList {
  const { folder, files } = board.flow;
  return {
    LICENSE: 'LICENSE',
    ...inPlace('Makefile', 'sim/virtual_board.cpp'),
    ...hostFiles(design),
    ...inPlace(...['flow.mk', board.constraints, ...files].map((name) => `${folder}/${name}`)),
    ...Object.fromEntries(
      Object.values(sourceLists(design, board)).flatMap(Object.entries<string>),
    ),
  };
}
