import { KeyRound } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { MAX_BUS_LATENCY } from '../../core/simulation/aead.ts';
import { CommittedRow, SelectRow } from '../../ui/fields.tsx';
import { useDraftRefusal } from '../../hardware/inputs/inputsDraft.ts';
import { MenuButton } from '../../ui/MenuButton.tsx';
import { counted } from '../../core/text/numbers.ts';
import { HELD_NOTE } from '../../ui/privateParams.ts';
import { range } from '../../core/range.ts';
import { NO_FLIP, readField } from './params.ts';
import type { RecordParams, SetRecordParams, TextField } from './params.ts';
import { CONTENT_TYPES } from '../../core/tls/record.ts';
import type { ContentType } from '../../core/tls/record.ts';

const FIELDS: [field: TextField, label: string][] = [
  ['content', 'Content'],
  ['sequence', 'Sequence number'],
  ['key', 'Key'],
  ['iv', 'IV'],
];
const TYPES = Object.entries(CONTENT_TYPES).map(([type, { name }]) => [type, name] as const);
const LATENCIES = range(MAX_BUS_LATENCY + 1).map(
  (cycles) => [String(cycles), counted(cycles, 'cycle')] as const,
);

export function RecordMenu({
  params,
  set,
}: {
  params: RecordParams;
  set: SetRecordParams;
}): ReactNode {
  const id = useId();
  // The key is the same `key` parameter that every other view uses.
  useDraftRefusal();
  return (
    <>
      <MenuButton menu={id} label="Inputs" icon={<KeyRound />} />
      <section id={id} popover="auto" className="menu" aria-label="The record and its connection">
        {FIELDS.map(([field, label]) => (
          <CommittedRow
            key={field}
            label={label}
            value={params[field]}
            keepsSpaces={field === 'content'}
            check={(text) => readField(field, text).problem}
            // New content moves the bytes, so the flipped bit is cleared.
            onCommit={(text) =>
              set({
                [field]: readField(field, text).value,
                ...(field === 'content' && { flip: NO_FLIP }),
              })
            }
          />
        ))}
        <SelectRow
          label="Content type"
          value={params.type}
          options={TYPES}
          onChange={(type) => set({ type: type as ContentType })}
        />
        <SelectRow
          label="Bus latency"
          value={String(params.latency)}
          options={LATENCIES}
          onChange={(cycles) => set({ latency: Number(cycles) })}
        />
        <p className="soft small">
          The sequence number counts the records. XORed with the IV, a second shared secret, it
          gives each record its nonce. {HELD_NOTE}
        </p>
      </section>
    </>
  );
}
