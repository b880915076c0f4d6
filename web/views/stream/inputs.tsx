/** The key, the nonce and the texts: how they are read from the link, and their fields. */
import { Dices, KeyRound } from 'lucide-react';
import { useId, useMemo } from 'react';
import type { ReactNode } from 'react';
import { RFC_BLOCK_EXAMPLE } from '../../core/simulation/examples.ts';
import { fixedBytes } from '../../core/simulation/stimulus.ts';
import type { CipherInputs } from '../../core/stream/cipher.ts';
import { randomHex, readText, toHex } from '../../core/text/hex.ts';
import { useDraftRefusal } from '../../hardware/inputs/inputsDraft.ts';
import { readStimulus } from '../../hardware/inputs/stimulusParams.ts';
import { useLinkProblems } from '../../hardware/inputs/useStimulus.ts';
import { CommittedRow } from '../../ui/fields.tsx';
import { MenuButton } from '../../ui/MenuButton.tsx';
import { textParam, useParams, useQuery } from '../../ui/params.ts';
import { HELD_NOTE } from '../../ui/privateParams.ts';
import { PARAMS, textProblem } from './params.ts';
import type { TextField } from './scene.ts';

const CIPHER_PARAMS = {
  key: textParam(RFC_BLOCK_EXAMPLE.key),
  nonce: textParam(RFC_BLOCK_EXAMPLE.nonce),
};
const HEX_FIELDS = [
  ['key', 'Key', 32],
  ['nonce', 'Nonce', 12],
] as const;
const TEXT_LABELS: Record<TextField, string> = {
  text: 'Message',
  text2: 'Message 2',
  crib: 'Guess',
};

/** For messages of up to `length` bytes, which the counter must leave room for. */
export function useCipherInputs(length: number): CipherInputs {
  const query = useQuery(['key', 'nonce', 'counter']);
  const linked = useMemo(() => readStimulus(query, length), [query, length]);
  useLinkProblems(linked);
  useDraftRefusal();
  return linked.stimulus;
}

export function TextFields({ fields }: { fields: readonly TextField[] }): ReactNode {
  const [params, set] = useParams(PARAMS);
  return fields.map((field) => (
    <CommittedRow
      key={field}
      live
      keepsSpaces
      label={field === 'text' && fields.includes('text2') ? 'Message 1' : TEXT_LABELS[field]}
      value={params[field]}
      check={textProblem}
      onCommit={(text) => set({ [field]: text })}
    />
  ));
}

export function KeyMenu({ inputs }: { inputs: CipherInputs }): ReactNode {
  const id = useId();
  const [, set] = useParams(CIPHER_PARAMS);
  return (
    <>
      <MenuButton menu={id} label="Key" icon={<KeyRound />} />
      <section id={id} popover="auto" className="menu" aria-label="The key and the nonce">
        {HEX_FIELDS.map(([field, label, bytes]) => (
          <CommittedRow
            key={field}
            label={label}
            value={toHex(inputs[field])}
            check={(text) => readText(field, () => fixedBytes(text, bytes)).problem}
            onCommit={(text) => set({ [field]: toHex(fixedBytes(text, bytes)) })}
          />
        ))}
        <button type="button" onClick={() => set({ key: randomHex(32) })}>
          <Dices /> Draw a key at random
        </button>
        <p className="soft small">
          The key is 64 hex digits, and the nonce 24. Enter applies a change. {HELD_NOTE}
        </p>
      </section>
    </>
  );
}
