/** Something that opens as one container: a file, a member of an archive, a store or a project's segment. */
import { headOf } from './bytes.ts';
import type { Bytes, FileRef } from './bytes.ts';
import type { RawLayout } from './capture.ts';
import type { Container, OpenContext } from './container.ts';
import { gunzipped, isGzip } from './formats/gzip.ts';
import { openRaw } from './formats/raw.ts';
import { openContainer } from './formats/registry.ts';
import { heldIfSmall } from './io/wrappers.ts';

export interface OpenOptions extends Omit<OpenContext, 'file'> {
  raw?: RawLayout;
}

export interface Source {
  /** A member of an archive has the archive's path as its folder. */
  path: string;
  size: number;
  /** The paths of the user's files that it is read from. */
  origins: string[];
  /** Absent if the source is only part of a file. */
  file?: FileRef;
  /** The path of the project that lists it as traces. */
  project?: string;
  bytes(): Promise<Bytes>;
  open(openOptions: OpenOptions): Promise<Container>;
}

export function sourceOf(entry: Omit<Source, 'open'>): Source {
  return {
    ...entry,
    async open({ raw, ...context }) {
      let bytes = await entry.bytes();
      try {
        bytes = await heldIfSmall(bytes);
        let head = await headOf(bytes);
        const isPacked = isGzip(head);
        if (isPacked) {
          bytes = await gunzipped(bytes);
          head = await headOf(bytes);
        }
        const container = raw
          ? openRaw(bytes, raw)
          : await openContainer(bytes, head, {
              ...context,
              file: isPacked ? undefined : entry.file,
            });
        return { ...container, close: () => container.close().finally(() => bytes.close()) };
      } catch (error) {
        await bytes.close();
        throw error;
      }
    },
  };
}
