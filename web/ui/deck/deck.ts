/** A slide deck: scenes in order, each a run of frames, that a presenter's clicker steps through. */
import { range } from '../../core/range.ts';
import { nextStop } from '../nextStop.ts';
import type { Direction } from '../Transport.tsx';

/** The parameters that every deck's link has. Any other that is null is left to the frame. */
export interface DeckParams {
  scene: string;
  /** The scene's frame. Past the end means the end. */
  at: number;
  speed: number;
}

export type Place<Params extends DeckParams> = Pick<Params, 'scene' | 'at'>;

export interface DeckScene<Params, Frame> {
  title: string;
  /** The settings that each frame makes. */
  frames?: readonly Partial<Frame>[];
  /** By default, the last of `frames`. */
  lastFrame?(params: Params): number;
  /** The frames that a clicker stops at, if not all; and the frames of a jump that reaches the rest. */
  shortcut?(params: Params): { stops: number[]; unit: string; frames: number };
}

interface DeckDefinition<Params extends DeckParams, Frame> {
  /** In order. */
  ids: readonly Params['scene'][];
  scenes: Record<Params['scene'], DeckScene<Params, Frame>>;
  /** For the settings that a frame leaves out. */
  defaults: Frame;
  speeds: readonly Params['speed'][];
  /** What the scrubber and playback run through. */
  span: 'deck' | 'scene';
  /** Which of the user's choices to reset on a move between two frames of one scene. */
  resets(from: Frame, to: Frame, move: { scene: Params['scene']; frames: number }): string[];
}

export class Deck<Params extends DeckParams, Frame extends object> {
  readonly definition: DeckDefinition<Params, Frame>;

  constructor(definition: DeckDefinition<Params, Frame>) {
    this.definition = definition;
  }

  lastFrame(params: Params, id: Params['scene'] = params.scene): number {
    const scene = this.definition.scenes[id];
    return scene.lastFrame?.(params) ?? (scene.frames?.length ?? 1) - 1;
  }

  frameOf(params: Params): number {
    return Math.min(params.at, this.lastFrame(params));
  }

  shortcut(params: Params): ReturnType<Required<DeckScene<Params, Frame>>['shortcut']> | undefined {
    return this.definition.scenes[params.scene as Params['scene']].shortcut?.(params);
  }

  #frameAt({ scene, at }: Place<Params>): Frame {
    const { defaults, scenes } = this.definition;
    return { ...defaults, ...scenes[scene].frames?.[at] };
  }

  /** The frame's settings, and over them the link's. */
  settingsOf(params: Params): Omit<Params, keyof Frame> & Frame {
    const at = this.frameOf(params);
    const chosen = Object.entries(params).filter(([, value]) => value !== null);
    return { ...params, ...this.#frameAt({ ...params, at }), ...Object.fromEntries(chosen), at };
  }

  /** The changes to the link that make the move. Leaving a scene resets every choice. */
  moveTo(params: Params, { scene, at }: Place<Params>): Partial<Params> {
    const from = { scene, at: this.frameOf(params) };
    const reset =
      scene === params.scene
        ? this.definition.resets(this.#frameAt(from), this.#frameAt({ scene, at }), {
            scene,
            frames: at - from.at,
          })
        : Object.keys(this.definition.defaults);
    return {
      ...(Object.fromEntries(reset.map((name) => [name, null])) as Partial<Params>),
      scene,
      at,
    };
  }

  sceneBeside({ scene }: Params, direction: Direction): Params['scene'] | undefined {
    const { ids } = this.definition;
    return ids[ids.indexOf(scene) + direction];
  }

  /** Where a click leads: the scene's next stop, or else the near end of the next scene. */
  afterClick(params: Params, direction: Direction): Place<Params> | undefined {
    const stops = this.shortcut(params)?.stops ?? range(this.lastFrame(params) + 1);
    const at = nextStop(stops, this.frameOf(params), direction);
    if (at !== undefined) return { scene: params.scene, at };
    const scene = this.sceneBeside(params, direction);
    if (scene === undefined) return undefined;
    return { scene, at: direction > 0 ? 0 : this.lastFrame(params, scene) };
  }

  /** The frames on the scrubber. */
  places(params: Params): Place<Params>[] {
    const { span, ids } = this.definition;
    return (span === 'deck' ? ids : [params.scene]).flatMap((scene) =>
      range(this.lastFrame(params, scene) + 1).map((at) => ({ scene, at })),
    );
  }
}
