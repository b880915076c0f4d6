import { useCallback, useEffect } from 'react';
import { requireDesign } from '../core/catalogue.ts';
import type { Design } from '../core/design.ts';
import { currentAddress, navigate, sharedQuery, useAddress } from '../ui/address.ts';
import { showNotice } from '../ui/notices.ts';
import { findListed } from './designs.ts';

export const DEFAULT_DESIGN = requireDesign('comb-4qr');

type OpenDesign = (design: Design, mode?: 'push' | 'replace') => void;

/**
 * The design that `#/section/ID` names, and a way to open another. Cycles, signals and lines belong
 * to one design, so only the inputs and the parameters in `kept`, a constant, carry over.
 */
export function useRouteDesign(section: string, kept: readonly string[]): [Design, OpenDesign] {
  const id = useAddress(({ path }) => path.split('/')[2] ?? DEFAULT_DESIGN.id);
  const design = findListed(id);
  const open = useCallback<OpenDesign>(
    (next, mode) => {
      const { query } = currentAddress();
      const layout = Object.entries(query).filter(([name]) => kept.includes(name));
      navigate(
        {
          path: `/${section}/${next.id}`,
          query: { ...sharedQuery(query), ...Object.fromEntries(layout) },
        },
        mode,
      );
    },
    [section, kept],
  );
  useEffect(() => {
    if (design) return;
    showNotice(`There is no design “${id.slice(0, 40)}”; ${DEFAULT_DESIGN.id} is shown instead.`);
    open(DEFAULT_DESIGN, 'replace');
  }, [design, id, open]);
  return [design ?? DEFAULT_DESIGN, open];
}
