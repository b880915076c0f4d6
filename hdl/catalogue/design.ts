/** What a design declares about itself. It is plain data, and needs no build. */
import type { Cipher } from './ciphers.ts';
import type { Drawing } from './drawings.ts';
import type { Phases } from './phases.ts';
import type { Trigger } from './trigger.ts';

export interface ControlPortProtocol {
  kind: 'controlPort';
  wordBits: 32 | 64 | 512;
  /** Cycles of `clk_i` in one of `clk_slow_i`; 1 for a design with one clock. */
  clockRatio: number;
  /** How long a masked design takes to expand its seed. */
  seedCycles?: number;
}

/** Configuration, data and cipher streams, each with valid and ready. */
interface StreamProtocol {
  kind: 'stream';
  wordBits: 512;
  clockRatio: 1;
}

interface TileLinkProtocol {
  kind: 'tileLink';
  wordBits: 32;
  clockRatio: 1;
  /** How long a masked design takes to expand its seed. */
  seedCycles?: number;
}

/** The CAESAR hardware API: streams of public, secret and random data in, and of data out. */
interface CaesarProtocol {
  kind: 'caesar';
  wordBits: 32;
  clockRatio: 1;
  masked: boolean;
}

/** Some bits of a port, least significant first. */
export interface PortBits {
  port: string;
  bits: number[];
}

/** An input or an output. It is the XOR of its shares. */
export interface SharedValue {
  name: string;
  shares: PortBits[];
}

/** A bench file's roles for the ports, checked against the core. */
export interface PortMap {
  clock?: string;
  reset?: string;
  resetIsHigh: boolean;
  start?: string;
  done?: string;
  /** How long an operation takes or, with `done`, how long it may take. */
  cycles: number;
  heldHigh: PortBits[];
  inputs: SharedValue[];
  random: PortBits[];
  outputs: SharedValue[];
}

/** A user's core that speaks none of the other protocols. */
export interface OwnPortsProtocol {
  kind: 'ownPorts';
  map: PortMap;
  /** Of all its outputs, each padded to whole bytes. */
  wordBits: number;
  clockRatio: 1;
}

/** How a host drives the design's ports. */
export type Protocol =
  ControlPortProtocol | StreamProtocol | TileLinkProtocol | CaesarProtocol | OwnPortsProtocol;

/** Whether its host can seed its masks, and switch them off. */
export function takesMasks(protocol: Protocol): boolean {
  if (protocol.kind === 'ownPorts') {
    const { random, inputs } = protocol.map;
    return random.length > 0 || inputs.some(({ shares }) => shares.length > 1);
  }
  if (protocol.kind === 'caesar') return protocol.masked;
  return 'seedCycles' in protocol && protocol.seedCycles !== undefined;
}

/** Whether its ports are streams, each with valid and ready, that the host can stall. */
export function takesStalls({ kind }: Protocol): boolean {
  return kind === 'stream' || kind === 'caesar';
}

export function hasBus({ kind }: Protocol): boolean {
  return kind === 'tileLink';
}

/** Whether a word on its ports has its first byte highest. ChaCha's protocols have it lowest. */
export function isBigEndian({ kind }: Protocol): boolean {
  return kind === 'caesar';
}

/** The ports that show most of what happens, if the protocol has too many to show them all. */
export function mainPorts({ kind }: Protocol): string[] | undefined {
  return kind === 'caesar'
    ? ['phase_o', 'pdi_data_i', 'pdi_valid_i', 'pdi_ready_o', 'do_data_o', 'do_valid_o']
    : undefined;
}

/** How a design is masked. */
export interface Protection {
  scheme: 'threshold' | 'lowCost' | 'hardened';
  shares: number;
  /** It has a fault on purpose, to show how masking fails. */
  builtToLeak?: boolean;
  /** The id of the unprotected design with the same architecture, if the catalogue has one. */
  unprotected?: string;
  /** What its core draws in a cycle, without the masks of its inputs. */
  randomBitsPerCycle?: number;
  /** The port that says whether it is unseeded, masked or has its masks off. */
  statusPort: string;
}

/** Where a design comes from. It decides how the design is listed, and never how it is run. */
export interface Origin {
  source: 'thesis' | 'paper' | 'ours' | 'user';
  /** The group in which it is listed. The command's JSON gives its name. */
  family: { name: string; title: string };
  /** The id of the design that a variant alters. */
  variantOf?: string;
}

/** The family of a user's core that is not a copy of one of ours. */
export const OWN_FAMILY = { name: 'own', title: 'Your designs' };

export const RTL_FOLDER = 'hdl/rtl/';

export type ParameterValues = Record<string, number>;

export interface DesignSpec {
  id: string;
  title: string;
  cipher: Cipher;
  /** Absent if it is not masked. */
  protection?: Protection;
  origin: Origin;
  top: string;
  parameters: ParameterValues;
  /** Under `RTL_FOLDER`, packages first. */
  files: string[];
  protocol: Protocol;
  /** The clock ports. The first runs the rounds, and the last runs the other ports. */
  clocks: [rounds: string, ...others: string[]];
  /** The schedule repeats after this many 64-byte blocks. */
  periodBlocks: number;
  trigger: Trigger;
  /** Only if its trigger watches a signal as `phase`. */
  phases?: Phases;
  /** Without one, it is shown as a block diagram of its netlist. */
  drawing?: Drawing;
}

export type DrawnSpec<Kind extends Drawing['kind']> = DesignSpec & {
  drawing: Extract<Drawing, { kind: Kind }>;
};
