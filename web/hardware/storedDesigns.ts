/**
 * A user's compiled designs, kept so that the other views need no Yosys. This is a cache: the
 * workbench compiles a project again if its design is missing, or is from another release.
 */
import type { IDBPDatabase } from 'idb';
import { DESIGNS } from '../core/catalogue.ts';
import type { Design } from '../core/design.ts';
import { isPictureFrame } from '../ui/pictureFrame.ts';
import { Stored } from '../ui/stored.ts';
import { findListed, listDesign } from './designs.ts';

const STORE = 'designs';
/** It changes with the netlists' format, and with the shape of a specification. */
const RELEASE = DESIGNS[0]?.hash;
/** Spares every other visitor the opening of a database. */
const hasAny = new Stored('localStorage', 'chacha-lab.has-own-designs.v1');

interface Entry {
  release: string | undefined;
  design: Design;
}

async function using<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    const { openDB } = await import('idb');
    const database = await openDB('chacha-lab.own-designs', 1, {
      upgrade: (created) => void created.createObjectStore(STORE),
    });
    return await work(database).finally(() => database.close());
  } catch {
    // The designs then last as long as the page. The workbench says so about their projects.
    return undefined;
  }
}

let loading: Promise<void> | undefined;

export function loadStoredDesigns(): Promise<void> {
  async function load(): Promise<void> {
    const entries = hasAny.read()
      ? await using((database) => database.getAll(STORE) as Promise<Entry[]>)
      : [];
    for (const { release, design } of entries ?? [])
      if (release === RELEASE && !findListed(design.id)) listDesign(design.id, design);
  }
  return (loading ??= load());
}

/** Without a design, it forgets the one that has this id. */
export async function storeDesign(id: string, design?: Design): Promise<void> {
  listDesign(id, design);
  if (isPictureFrame()) return;
  hasAny.write(true);
  await using<unknown>((database) =>
    design
      ? database.put(STORE, { release: RELEASE, design } satisfies Entry, id)
      : database.delete(STORE, id),
  );
}
