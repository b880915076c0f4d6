/** A design's instances and the text of its files, downloaded when it is opened. */
import { RTL_FOLDER } from '../../../hdl/catalogue/design.ts';
import type { Design } from '../../core/design.ts';
import { loadHierarchy } from '../../hardware/hierarchy.ts';
import { designText } from '../../hardware/rtlText.ts';
import type { Instance } from '../../core/instance.ts';

export interface DesignSource {
  design: Design;
  top: Instance;
  /** By path under `hdl/rtl`. */
  texts: ReadonlyMap<string, string>;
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
  return { design, top, texts: new Map(texts) };
}
