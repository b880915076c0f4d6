/** What the view asks of a scene that comes before the hardware. */
import type { Delivery } from '../../../core/tls/delivery.ts';
import type { Slide } from '../../../ui/bytes/ByteSlide.tsx';

export interface SceneContext extends Delivery {
  /** The column of the ciphertext's byte that the attacker changes, and the bit of it, from 0. */
  column: number;
  bit: number;
  onFlip: (column: number, bit: number) => void;
}

export type Scene = readonly ((context: SceneContext) => Slide)[];
