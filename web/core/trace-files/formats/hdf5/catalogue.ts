/** Lists the arrays in an HDF5 file. */
import { formatNumber } from '../../../text/numbers.ts';
import { TraceError } from '../../bytes.ts';
import { SPARSE } from '../variables.ts';
import { attributesOf } from './attributes.ts';
import type { Attribute } from './attributes.ts';
import type { Entry } from './entry.ts';
import { withMemory } from './library.ts';
import type { H5File, Session } from './library.ts';

const MAX_OBJECTS = 200_000;
const MAX_ATTRIBUTE_BYTES = 256;
/** Where MATLAB keeps the elements of cells. */
export const REFERRED = '#refs#/';

function textAttribute({ h5, id }: Session, path: string, name: string): string | undefined {
  const { size, total_size: count, vlen } = h5.get_attribute_metadata(id, path, name);
  if (count !== 1 || vlen || size > MAX_ATTRIBUTE_BYTES) return undefined;
  return withMemory(h5, size, (address) => {
    h5.get_attribute_data(id, path, name, BigInt(address));
    return String.fromCharCode(...h5.HEAPU8.subarray(address, address + size)).replaceAll('\0', '');
  });
}

function entryAt(session: Session, path: string, matlab: boolean): Entry {
  const { h5, id } = session;
  const metadata = h5.get_dataset_metadata(id, path);
  const attributes = matlab ? h5.get_attribute_names(id, path) : [];
  return {
    path,
    name: matlab ? path.replaceAll('/', '.') : path,
    metadata,
    shape: metadata.shape ?? [0],
    filters: metadata.chunks ? h5.get_dataset_filters(id, path) : [],
    matlab: {
      class: attributes.includes('MATLAB_class')
        ? textAttribute(session, path, 'MATLAB_class')
        : undefined,
      empty: attributes.includes('MATLAB_empty'),
      object: attributes.includes('MATLAB_object_decode'),
    },
  };
}

export interface Catalogue {
  entries: Entry[];
  /** What the file names but does not hold as an array, and why. */
  absent: { name: string; cause: string }[];
  attributes: Attribute[];
  /** In a MATLAB file, what the elements of cells refer to: each path by its reference's bytes. */
  targets: Map<string, string>;
}

export function catalogueOf(file: H5File, matlab: boolean): Promise<Catalogue> {
  return file.use('its list of contents', (session) => {
    const { h5, id } = session;
    const paths = h5
      .get_names(id, '/', true)
      .filter((path) => !(matlab && path.startsWith('#subsystem#')));
    if (paths.length > MAX_OBJECTS) {
      throw new TraceError(
        `${file.bytes.name} holds ${formatNumber(paths.length)} groups and datasets, and the limit is ${formatNumber(MAX_OBJECTS)}.`,
      );
    }
    const catalogue: Catalogue = { entries: [], absent: [], attributes: [], targets: new Map() };
    const { entries, absent, attributes, targets } = catalogue;
    if (!matlab) attributes.push(...attributesOf(session, ''));
    let sparse: string | undefined;
    for (const path of paths) {
      if (sparse && path.startsWith(sparse)) continue;
      const { filename } = h5.get_external_link(id, path);
      if (filename)
        absent.push({ name: path, cause: `is a link to ${filename}. Open that file instead` });
      // A soft link's target is listed under its own name.
      if (filename || h5.get_symbolic_link(id, path)) continue;
      const type = h5.get_type(id, path);
      if (!matlab) attributes.push(...attributesOf(session, path));
      // Asking the library for a reference's path would search the whole file each time.
      else if (path.startsWith(REFERRED))
        targets.set(h5.create_object_reference(id, path).join(), path);
      if (type === h5.H5G_DATASET) entries.push(entryAt(session, path, matlab));
      else if (matlab && h5.get_attribute_names(id, path).includes('MATLAB_sparse')) {
        absent.push({ name: path, cause: SPARSE });
        sparse = `${path}/`;
      }
    }
    return catalogue;
  });
}
