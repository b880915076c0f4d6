import { useMemo } from 'react';
import { fieldBytes } from '../../../hdl/catalogue/ciphers.ts';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import { TAG_BYTES } from '../../core/simulation/aead.ts';
import {
  DEFAULT_MASKS,
  MAX_MESSAGE_BYTES,
  MOST_STALL_PERCENT,
} from '../../core/simulation/stimulus.ts';
import { hexParam } from '../../hardware/inputs/stimulusParams.ts';
import {
  choiceParam,
  flagParam,
  integerParam,
  readParams,
  textParam,
  useParams,
  useQuery,
} from '../../ui/params.ts';
import type { SetParams, Values } from '../../ui/params.ts';
import { WAVEFORM_PARAMS, ZOOM_RANGE } from '../../hardware/waveform/params.ts';

export const SPEEDS = [1, 2, 5, 15, 60, 300, 3000];
export const PANELS = ['blocks', 'waveform', 'register', 'ciphertext'] as const;

const SETTINGS = {
  speed: choiceParam(2, SPEEDS),
  panel: choiceParam('blocks', PANELS),
  /** A design with no drawing has only its block diagram. */
  diagram: choiceParam('schematic', ['schematic', 'blocks']),
  /** The instance that the block diagram shows, and whether with a crowded level's control wires. */
  instance: textParam(),
  wires: flagParam(),
  unit: integerParam(1, 1, 4),
  /** The block of a pipeline to follow, and to ask about while its contents are hidden. */
  block: integerParam(1, 1, 2 ** 16),
  hide: flagParam(),
  seed: integerParam(DEFAULT_MASKS.seed, 0, Number.MAX_SAFE_INTEGER),
  masks: choiceParam('on', ['on', 'off']),
  /** Back-pressure on a design's streams, in per cent of cycles. */
  stalls: integerParam(0, 0, MOST_STALL_PERCENT),
  /** For a design that authenticates. With a tag, the message is ciphertext to decrypt. */
  aad: hexParam('', (bytes) => bytes <= MAX_MESSAGE_BYTES),
  tag: hexParam('', (bytes) => bytes === TAG_BYTES),
  register: textParam(),
  blockZoom: integerParam(0, ZOOM_RANGE.least, ZOOM_RANGE.most),
  ...WAVEFORM_PARAMS,
};

export const ARCHITECTURE_PARAMS = { cycle: integerParam(1, -(2 ** 16), 2 ** 31 - 1), ...SETTINGS };

/** The tag's length is the cipher's. */
function paramsFor(cipher: Cipher): typeof ARCHITECTURE_PARAMS {
  const length = fieldBytes(cipher, 'tag') ?? TAG_BYTES;
  return { ...ARCHITECTURE_PARAMS, tag: hexParam('', (bytes) => bytes === length) };
}

export type ArchitectureParams = Values<typeof SETTINGS>;
export type SetArchitectureParams = SetParams<typeof ARCHITECTURE_PARAMS>;

/** The settings keep their identity as the cycle moves, so what depends only on them does not render. */
export function useArchitectureParams(
  cipher: Cipher,
): [cycle: number, settings: ArchitectureParams, set: SetArchitectureParams] {
  const schema = useMemo(() => paramsFor(cipher), [cipher]);
  const [{ cycle }, set] = useParams(schema);
  const query = useQuery(Object.keys(SETTINGS));
  return [cycle, useMemo(() => readParams(schema, query).values, [schema, query]), set];
}
