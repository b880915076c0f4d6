/** Each design's critical paths on the ECP5, which the site downloads on demand. */
import type { Design } from '../../design.ts';
import type { CriticalPath } from './types.ts';

const PATHS = import.meta.glob<CriticalPath[]>('../../../../build/measured/paths/*.json', {
  import: 'default',
});

/** Empty if the design has not been routed. */
export async function criticalPaths({ content }: Design): Promise<CriticalPath[]> {
  if (!('builtAs' in content)) return [];
  return (await PATHS[`../../../../build/measured/paths/${content.builtAs}.json`]?.()) ?? [];
}
