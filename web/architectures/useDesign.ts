import { useEffect } from 'react';
import { findDesign, requireDesign } from '../../hdl/catalogue.ts';
import type { Design } from '../../hdl/catalogue.ts';
import { currentAddress, navigate, sharedQuery, useAddress } from '../ui/address.ts';
import { showNotice } from '../ui/notices.ts';

const DEFAULT_DESIGN = requireDesign('comb-4qr');

/** Cycles, registers and signals belong to one design, so only the inputs and the layout carry over. */
export function openDesign(design: Design, mode: 'push' | 'replace' = 'push'): void {
  const { query } = currentAddress();
  const kept = Object.entries(query).filter(([name]) => name === 'panel' || name === 'speed');
  navigate(
    {
      path: `/architectures/${design.id}`,
      query: { ...sharedQuery(query), ...Object.fromEntries(kept) },
    },
    mode,
  );
}

/** The design that the address names. */
export function useDesign(): Design {
  const id = useAddress(({ path }) => path.split('/')[2] ?? DEFAULT_DESIGN.id);
  const design = findDesign(id);
  useEffect(() => {
    if (design) return;
    showNotice(`There is no design “${id.slice(0, 40)}”; ${DEFAULT_DESIGN.id} is shown instead.`);
    openDesign(DEFAULT_DESIGN, 'replace');
  }, [design, id]);
  return design ?? DEFAULT_DESIGN;
}
