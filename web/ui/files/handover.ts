/** A file of traces that one view has made for the leakage view, which opens it as if it were dropped. */
import { Store } from '../store.ts';

export interface Handover {
  /** What its results are called. */
  name: string;
  file: File;
  /** The field that gives each trace's class. Absent if the traces have no classes. */
  classField?: string;
  /** Each ChaCha trace's counter and nonce. With these it opens in “Recover the key”. */
  inputs?: File;
}

export const handover = new Store<Handover | undefined>(undefined);
