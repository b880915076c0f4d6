import { GadgetChoice } from '../controls.tsx';
import type { Lab } from '../../../core/gadgets/lab.ts';
import { textOf } from '../../../core/gadgets/presets.ts';
import type { Change, Settings, Slide } from '../scene.ts';
import { SceneLink } from '../SceneLink.tsx';

/** What a scene shows in place of a gadget whose text has a mistake, if it has one. */
export async function unreadable(
  settings: Settings,
  lab: Lab,
  change: Change,
): Promise<Slide | undefined> {
  const problem = await lab.problemIn(textOf(settings));
  if (!problem) return undefined;
  return {
    heading: 'Your gadget cannot be analysed yet.',
    controls: <GadgetChoice {...settings} onChange={(gadget) => change({ gadget })} />,
    body: (
      <div className="view-message">
        <p>
          Line {problem.line}, column {problem.column}: {problem.message}
        </p>
        <SceneLink scene="editor" choices={{ gadget: 'own' }}>
          Open it in the editor
        </SceneLink>
      </div>
    ),
  };
}
