import type { Design } from '../core/design.ts';
import type { Instance } from '../core/instance.ts';
import { ViewLoadError } from '../ui/ViewBoundary.tsx';

const HIERARCHIES = import.meta.glob<Instance>('../../build/hierarchies/*.json', {
  import: 'default',
});

/** A design's top instance. Ours are downloaded on demand. */
export async function loadHierarchy({ id, content }: Design): Promise<Instance> {
  if ('hierarchy' in content) return content.hierarchy;
  const load = HIERARCHIES[`../../build/hierarchies/${content.builtAs}.json`];
  const top = await load?.().catch(() => undefined);
  if (top) return top;
  throw new ViewLoadError(`The modules of ${id} could not be downloaded. Check the connection.`);
}
