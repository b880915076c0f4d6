import type { ReactNode } from 'react';
import type { Table } from '../tables/table.ts';

/** What one frame of the scene shows. */
export interface Picture {
  heading: string;
  /** Its figures, for the CSV and LaTeX downloads. */
  table: () => Table;
  content: ReactNode;
}
