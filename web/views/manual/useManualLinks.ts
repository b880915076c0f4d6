import { manualPlace } from '../../core/site/manual.ts';
import { useLinks } from '../../ui/address.ts';

/** Makes the `href` of a page, or of one of its sections. */
export function useManualLinks(): (id: string, anchor?: string) => string {
  const link = useLinks();
  return (id, anchor = '') => {
    const { path, query } = manualPlace(`${id}#${anchor}`);
    return link(path, query);
  };
}
