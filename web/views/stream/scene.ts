/** What the view asks of a scene. */
import type { Conversation } from '../../core/stream/conversation.ts';
import type { Slide } from '../../ui/bytes/ByteSlide.tsx';
import type { Change, Params } from './params.ts';

export interface SceneContext extends Conversation {
  /** Its `at` is within the scene. */
  params: Params;
  change: Change;
}

export type TextField = 'text' | 'text2' | 'crib';

export interface StreamSlide extends Slide {
  /** In place of the scene's. */
  fields?: readonly TextField[];
}

export interface Scene {
  title: string;
  /** The texts that can be typed above its figure. */
  fields: readonly TextField[];
  /** Each draws one frame. */
  slides: readonly ((context: SceneContext) => StreamSlide)[];
}
