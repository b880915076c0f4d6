/** Each design's critical paths on the ECP5, which the site downloads on demand. */
import type { CriticalPath } from './types.ts';

const PATHS = import.meta.glob<CriticalPath[]>('../../../../build/measured/paths/*.json', {
  import: 'default',
});

/** Empty if the design has not been routed. */
export async function criticalPaths(id: string): Promise<CriticalPath[]> {
  return (await PATHS[`../../../../build/measured/paths/${id}.json`]?.()) ?? [];
}
