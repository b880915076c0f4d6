/** A design's instances and the text of its files, downloaded when it is opened. */
import { RTL_FOLDER } from '../../../hdl/catalogue/design.ts';
import type { Design } from '../../core/design.ts';
import { designText } from '../../hardware/rtlText.ts';
import { ViewLoadError } from '../../ui/ViewBoundary.tsx';
import type { Instance } from '../../core/instance.ts';

const HIERARCHIES = import.meta.glob<Instance>('../../../build/hierarchies/*.json', {
  import: 'default',
});

export interface DesignSource {
  design: Design;
  top: Instance;
  /** By path under `hdl/rtl`. */
  texts: ReadonlyMap<string, string>;
}

async function loadHierarchy({ content }: Design): Promise<Instance | undefined> {
  if ('hierarchy' in content) return content.hierarchy;
  return HIERARCHIES[`../../../build/hierarchies/${content.builtAs}.json`]?.().catch(
    () => undefined,
  );
}

export async function loadSource(design: Design): Promise<DesignSource> {
  const [top, texts] = await Promise.all([
    loadHierarchy(design),
    Promise.all(
      design.files.map(
        async (file) => [file, await designText(design, RTL_FOLDER + file)] as const,
      ),
    ),
  ]);
  if (!top)
    throw new ViewLoadError(
      `The modules of ${design.id} could not be downloaded. Check the connection.`,
    );
  return { design, top, texts: new Map(texts) };
}
