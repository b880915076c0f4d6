/** Roles for a core's ports, proposed from their names and widths. The user sees and corrects them. */
import { groups } from 'd3-array';
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import { SPECS } from '../../../hdl/catalogue/index.ts';
import type { BenchChanges } from './bench.ts';
import type { Port } from './ports.ts';
import type { Reference } from './referenceList.ts';

/** For a core without `done`, until the user says how long it takes. */
export const PROPOSED_CYCLES = 16;

/** In the order of preference. Each is matched against a name's words, joined by underscores. */
const NAMES = {
  clock: [/(^|_)[a-z]?(clk|clock|ck)\d*(_|$)/],
  reset: [/rst|reset/],
  start: [
    /(^|_)(start|go)(_|$)/,
    /(^|_)(init|ld|load|run)(_|$)/,
    /valid|vld/,
    /(^|_)(next|en|enable|req)(_|$)/,
  ],
  done: [/done|finish|complete/, /valid|vld/, /ready|rdy/],
};
const ACTIVE_LOW = /(rst|reset)_?(n|b|l)i?(_|$)|(^|_)n_?(rst|reset)/;
const RANDOM = /rand|rnd|fresh|(^|_)(r|z|rng|masks?)_?\d*$/;
const SHARE = /^(.*?[a-z])_?(?:share|sh|s)?_?(\d)$/i;

/** Without the marks of a port's direction, such as `_i` and `in_`. */
function bare(name: string): string {
  return name.replace(/^(i|o)_(?=[a-z])|_(i|o)$/i, '');
}

function wordsOf({ name }: Port): string {
  return bare(name)
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase();
}

/** Ports that differ only in a last digit, and are equally wide, are taken for shares. */
function sharedValues(ports: Port[]): Record<string, string[]> {
  const stemOf = ({ name }: Port): string | undefined =>
    SHARE.exec(bare(name))?.[1]?.replace(/_(share|sh|s)$/i, '');
  const sets = groups(ports, (port) => `${stemOf(port) ?? port.name} ${port.width}`).map(
    ([, set]) => set,
  );
  const values = new Map<string, string[]>();
  for (const set of sets) {
    const names = set.map(({ name }) => name);
    const wanted = (set.length > 1 && set[0] ? stemOf(set[0]) : undefined) ?? bare(names[0] ?? '');
    let name = wanted.replace(/^(?=\d)|[^\w$]/g, '_');
    while (values.has(name)) name += '_';
    values.set(name, names);
  }
  return Object.fromEntries(values);
}

/** Several ciphers have the same ports, so the folders of its sources decide. The user can choose another. */
function likeliestCipher(sources: readonly string[]): string | undefined {
  const designs = SPECS.filter(hasOtherCipher);
  const folders = sources.flatMap((path) => path.split('/').slice(0, -1));
  return (designs.find(({ cipher }) => folders.includes(cipher.name)) ?? designs[0])?.id;
}

/** Ports that are all there in a design of ours, with the plainest design that has them. */
function knownProtocol(ports: Port[], sources: readonly string[]): string | undefined {
  const width = (name: string): number | undefined =>
    ports.find((port) => port.name === name)?.width;
  if (width('cipher_o') === 512 && width('config_word_i') === 32) return 'pfau-reg';
  if (width('a_opcode_i') === 3 && width('d_data_o') === 32 && width('a_address_i') === 12)
    return 'aead';
  if (['pdi_data_i', 'sdi_data_i', 'rdi_data_i', 'do_data_o'].every((name) => width(name) === 32))
    return likeliestCipher(sources);
  if (width('control_i') !== 4 || !width('done_o') || !width('clk_i')) return undefined;
  if (width('mask_status_o')) return 'ti-4qr';
  if (width('clk_slow_i')) return 'unroll-2';
  return { 32: 'comb-4qr', 64: 'pipe-4', 512: 'pipe-21-wide' }[width('in_i') ?? 0];
}

/** A core seldom finishes with no rounds, and is usually meant to encrypt. */
function usualValue(port: Port): number {
  if (/rounds/.test(wordsOf(port)) && port.width >= 5) return 20;
  return Number(/^enc/.test(wordsOf(port)));
}

export function proposePorts(ports: Port[], sources: readonly string[] = []): BenchChanges {
  const design = knownProtocol(ports, sources);
  if (design) return { design };
  const free = new Set(ports);
  function take(role: keyof typeof NAMES): Port | undefined {
    const candidates = [...free].filter(
      ({ isInput, width }) => width === 1 && isInput === (role !== 'done'),
    );
    const [port] = NAMES[role].flatMap((pattern) =>
      candidates.filter((one) => pattern.test(wordsOf(one))),
    );
    if (port) free.delete(port);
    return port;
  }
  const [clock, reset, start, done] = [take('clock'), take('reset'), take('start'), take('done')];
  const inputs = [...free].filter(({ isInput }) => isInput);
  const random = inputs.filter((port) => RANDOM.test(wordsOf(port)));
  // Beside wide data, a narrow port is likelier to be a mode or a flag.
  const isNarrow = (port: Port): boolean =>
    port.width < 8 &&
    [...free].some(
      ({ isInput, width }) => isInput === port.isInput && width >= 8 * port.width && width >= 16,
    );
  const others = inputs.filter((port) => !random.includes(port));
  return {
    clock: clock?.name,
    reset: reset && { port: reset.name, active: ACTIVE_LOW.test(wordsOf(reset)) ? 'low' : 'high' },
    start: start?.name,
    done: done?.name,
    cycles: done ? undefined : PROPOSED_CYCLES,
    constants: Object.fromEntries(
      others.filter(isNarrow).map((port) => [port.name, usualValue(port)]),
    ),
    inputs: sharedValues(others.filter((port) => !isNarrow(port))),
    random: random.map(({ name }) => name),
    outputs: sharedValues([...free].filter((port) => !port.isInput && !isNarrow(port))),
  };
}

const FIELD_NAMES: Record<string, RegExp> = {
  key: /key|^k$/i,
  nonce: /nonce|iv/i,
  counter: /c(ou)?n?t(e?r)?/i,
  text: /text|data|block|state|in/i,
};

/** For each of a reference's fields, the input or output of its width whose name fits best. */
export function proposeFields({ fields }: Reference, values: Port[]): Record<string, string> {
  const free = new Set(values);
  const chosen = fields.flatMap(({ name, bits }) => {
    const fitting = [...free].filter(
      ({ isInput, width }) => width === bits && isInput === (name !== 'output'),
    );
    const value = fitting.find((one) => FIELD_NAMES[name]?.test(one.name)) ?? fitting[0];
    if (value) free.delete(value);
    return value ? [[name, value.name] as const] : [];
  });
  return Object.fromEntries(chosen);
}
