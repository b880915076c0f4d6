/** The editor reads the link itself, so that typing never waits for the engine. */
import { ViewLoadError } from '../../../ui/ViewBoundary.tsx';
import { DraftControls } from '../editor/DraftControls.tsx';
import type { Scene } from '../scene.ts';

export const editor: Scene = {
  title: 'Your own gadget',
  frames: [{}],
  async prepare() {
    const { GadgetEditor } = await import('../editor/GadgetEditor.tsx').catch((cause: unknown) => {
      throw new ViewLoadError('The editor could not be downloaded. Check the connection.', {
        cause,
      });
    });
    return {
      heading: 'Change the share equations, or write your own. The verdicts follow as you type.',
      controls: <DraftControls />,
      body: <GadgetEditor />,
    };
  },
};
