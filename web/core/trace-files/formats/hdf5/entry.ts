import type { Metadata } from 'h5wasm';

/** A dataset of an HDF5 file, as the catalogue lists it. */
export interface Entry {
  path: string;
  /** As the user knows it. */
  name: string;
  metadata: Metadata;
  shape: number[];
  filters: { id: number; name: string }[];
  matlab: { class?: string; empty: boolean; object: boolean };
}
