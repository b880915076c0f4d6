import type { Design } from '../../core/design.ts';
import { useAddress, useLinks } from '../../ui/address.ts';
import type { Query } from '../../ui/address.ts';
import { registerQuery } from '../../hardware/architectureLink.ts';
import type { Instance } from '../../core/instance.ts';

export interface SourceLinks {
  /** To another place in this design's source. */
  to: (query: Query) => string;
  instance: (instance: Instance) => string;
  /** To a register's value, beside the schematic. */
  watch: (register: string) => string;
}

export function useSourceLinks({ id }: Design): SourceLinks {
  const link = useLinks();
  const board = useAddress(({ query }) => query.board);
  const to = (query: Query): string => link(`/source/${id}`, { ...query, ...(board && { board }) });
  return {
    to,
    instance: ({ path }) => to(path ? { instance: path } : {}),
    watch: (register) => link(`/architectures/${id}`, registerQuery(register)),
  };
}
