/** The papers' tables of other cores, as printed, with their misprints and unit traps footnoted. */
import { AES_CORES, CHACHA_CORES } from '../../../core/figures/published/otherCores.ts';
import { PFAU_CORES, PFAU_PEERS, PFAU_SOURCE } from '../../../core/figures/published/pfau.ts';
import { AEAD_CORES, SERRANO_SOURCE, TLS_CORES } from '../../../core/figures/published/serrano.ts';
import { printedCell } from './table.ts';
import type { Column, Note, Table } from './table.ts';

type Core = { name: string } & Partial<Record<string, string>>;

/**
 * A note on the columns `on` of the rows that `of` selects. Without `of`, it goes on the heading.
 */
interface PlacedNote extends Omit<Note, 'mark'> {
  on?: string[];
  of?: (core: Core) => boolean;
}

// prettier-ignore
const FIELDS = {
  cipher: { label: 'Cipher', csvName: 'cipher' },
  target: { label: 'Part', csvName: 'part' },
  usesDsp: { label: 'Uses DSPs', csvName: 'uses_dsps' },
  depth: { label: 'Depth', csvName: 'depth' },
  slices: { label: 'Slices', csvName: 'slices', bar: 'linear' },
  brams: { label: 'Block RAMs', csvName: 'block_rams' },
  dsps: { label: 'DSPs', csvName: 'dsps' },
  luts: { label: 'LUTs', csvName: 'luts', bar: 'linear' },
  flipFlops: { label: 'Flip-flops', csvName: 'flip_flops', bar: 'linear' },
  total: { label: 'LUTs and flip-flops', csvName: 'luts_and_flip_flops', bar: 'linear' },
  mhz: { label: 'Clock, MHz', csvName: 'mhz', bar: 'linear' },
  gbps: { label: 'Gb/s', csvName: 'gbps', bar: 'linear' },
  mbpsPerSlice: { label: 'Mb/s per slice', csvName: 'mbps_per_slice', bar: 'linear' },
  gibps: { label: 'Gibit/s', csvName: 'gibit_per_s', bar: 'linear' },
  mibpsPerSlice: { label: 'Mibit/s per slice', csvName: 'mibit_per_s_per_slice', bar: 'linear' },
  standalone: { label: 'Cycles per byte, alone', csvName: 'standalone_cycles_per_byte', bar: 'linear' },
  system: { label: 'Cycles per byte, in a system', csvName: 'system_cycles_per_byte', bar: 'linear' },
  parallel: { label: 'Parallel AES', csvName: 'parallel_aes' },
} satisfies Record<string, Omit<Column, 'name'>>;

function paperTable(
  about: Pick<Table, 'id' | 'title' | 'source'>,
  heading: string,
  cores: readonly Core[],
  placed: readonly PlacedNote[],
): Table {
  const notes = placed.map((note, place) => ({ ...note, mark: 'abcdefgh'.charAt(place) }));
  const fields = Object.keys(cores[0] ?? {}).filter(
    (field): field is keyof typeof FIELDS => field in FIELDS,
  );
  const columns = fields.map((name) => ({ name, ...FIELDS[name] }));
  return {
    ...about,
    notes,
    groups: [
      { title: heading, provenance: 'published', note: notes.find(({ of }) => !of), columns },
    ],
    rows: cores.map((core) => ({
      name: core.name,
      group: core.target,
      cells: fields.map((field) =>
        printedCell(
          core[field] ?? '',
          notes.filter(({ on, of }) => on?.includes(field) && of?.(core)),
        ),
      ),
    })),
  };
}

const by =
  (...authors: string[]) =>
  ({ name }: Core): boolean =>
    authors.some((author) => name.startsWith(author));

const THESIS = 'V. Dani, master’s thesis, Politecnico di Milano, 2024';
const PER_SLICE: PlacedNote = {
  title: 'Unit.',
  text: 'The thesis heads the last column Gb/s/slice, but its figures are Mb/s per slice.',
};

export const PAPER_TABLES: readonly Table[] = [
  paperTable(
    {
      id: 'chacha',
      title: 'Other ChaCha20 cores, as the thesis lists them',
      source: `${THESIS}, Table 9. Brackets are its references.`,
    },
    'Table 9',
    CHACHA_CORES,
    [
      PER_SLICE,
      {
        title: 'Powers of two.',
        text: 'These are Pfau’s ChaCha8 rates divided by 2.5, but still in Gibit/s and Mibit/s: 2.40 and 2.52 Gb/s. Pfau’s pipeline, far faster than pipe-21, is left out.',
        on: ['gbps', 'mbpsPerSlice'],
        of: by('Pfau'),
      },
      {
        title: 'More than a cipher.',
        text: 'This core also computes Poly1305.',
        on: ['gbps'],
        of: by('Serrano', 'Xiphera'),
      },
    ],
  ),
  paperTable(
    {
      id: 'aes',
      title: 'AES cores, as the thesis lists them',
      source: `${THESIS}, Table 10. Brackets are its references.`,
    },
    'Table 10',
    AES_CORES,
    [
      PER_SLICE,
      {
        title: 'Smaller slices.',
        text: 'A slice of these families has two four-input LUTs; a later one has four of six inputs. Block RAMs are not counted in either.',
        on: ['slices'],
        of: ({ target = '' }) => /^(Spartan-I|Virtex($|-II|-4))/.test(target),
      },
    ],
  ),
  paperTable(
    {
      id: 'pfau',
      title: 'Pfau’s ChaCha8 cores, and those that they are compared with',
      source: PFAU_SOURCE,
    },
    'Table I',
    [...PFAU_CORES, ...PFAU_PEERS],
    [
      {
        title: 'ChaCha8, in powers of two.',
        text: 'The paper writes Gbit/s and Mbit/s, but its own rates are Gibit/s and Mibit/s, for eight rounds: 175.82 is 188.8 Gb/s. ChaCha8 is a different cipher, whose ciphertext is not ChaCha20’s.',
      },
      {
        title: 'Misprint.',
        text: '5.12 Gibit/s on 633 slices is 8.28.',
        on: ['mibpsPerSlice'],
        of: ({ slices }) => slices === '633',
      },
      {
        title: 'Mixed units.',
        text: '260.15 is in Gb/s, yet was multiplied by 1,024. It is 7.36 Mb/s per slice.',
        on: ['gibps', 'mibpsPerSlice'],
        of: by('Soltani'),
      },
    ],
  ),
  paperTable(
    {
      id: 'serrano',
      title: 'Serrano’s ChaCha20-Poly1305 core, beside earlier ones',
      source: `${SERRANO_SOURCE} Table 1.`,
    },
    'Table 1',
    AEAD_CORES,
    [
      {
        title: 'Overhead.',
        text: 'The paper puts the system’s overhead at 70.32%, which does not follow from 1.4 and 11.56 cycles.',
        on: ['system'],
        of: ({ system }) => system === '11.56',
      },
    ],
  ),
  paperTable(
    {
      id: 'tls',
      title: 'Serrano’s core, beside the other ciphers of TLS 1.3',
      source: `${SERRANO_SOURCE} Table 2.`,
    },
    'Table 2',
    TLS_CORES,
    [
      {
        title: 'Misprint.',
        text: '152 MHz at 0.635 cycles per byte is 1.915 Gb/s.',
        on: ['gbps'],
        of: by('Badillo'),
      },
    ],
  ),
];
