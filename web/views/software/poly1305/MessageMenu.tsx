import { KeyRound } from 'lucide-react';
import { useId } from 'react';
import type { ReactNode } from 'react';
import { fromHex, toHex } from '../../../core/text/hex.ts';
import { parseStimulus } from '../../../core/simulation/stimulus.ts';
import type { StimulusText, ParsedStimulus } from '../../../core/simulation/stimulus.ts';
import { RFC_BLOCK_EXAMPLE } from '../../../core/simulation/examples.ts';
import { CommittedRow } from '../../../ui/fields.tsx';
import { useParams } from '../../../ui/params.ts';
import { HELD_NOTE } from '../../../ui/privateParams.ts';
import { PARAMS, RFC_POLY1305 } from '../params.ts';
import { blockCount, sameFrame } from './frames.ts';

const NAME = 'Key and message';

/** A key and a message are read as ChaCha20's are, with the same messages for the same faults. */
function parse(fields: Partial<StimulusText>): ParsedStimulus {
  return parseStimulus({ ...RFC_BLOCK_EXAMPLE, message: '', encoding: 'hex', ...fields });
}

/** Empty unless the bytes are one line of UTF-8. */
function asText(data: string): string {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(fromHex(data));
  return /[\p{Cc}\ufffd]/u.test(text) ? '' : text;
}

export function MessageMenu(): ReactNode {
  const id = useId();
  const [{ otk, data, at }, set] = useParams(PARAMS);
  const placeIn = (other: string): number => sameFrame(at, blockCount(data), blockCount(other));
  return (
    <>
      <button type="button" popoverTarget={id}>
        <KeyRound /> {NAME}
      </button>
      <div id={id} popover="auto" className="menu setup-form" role="group" aria-label={NAME}>
        <CommittedRow
          key={otk}
          label="Key"
          value={otk}
          check={(key) => parse({ key }).problems?.key}
          onCommit={(key) => {
            const { stimulus } = parse({ key });
            if (stimulus) set({ otk: toHex(stimulus.key) }, 'push');
          }}
        />
        {(['text', 'hex'] as const).map((encoding) => (
          <CommittedRow
            key={encoding + data}
            label={`As ${encoding}`}
            value={encoding === 'hex' ? data : asText(data)}
            keepsSpaces
            check={(message) => parse({ message, encoding }).problems?.message}
            onCommit={(message) => {
              const { stimulus } = parse({ message, encoding });
              const typed = stimulus && toHex(stimulus.message);
              if (typed !== undefined) set({ data: typed, at: placeIn(typed) }, 'push');
            }}
          />
        ))}
        <p className="soft small">
          The one-time key is 32 bytes of hex, and the message up to 64 KiB. Enter applies a change.{' '}
          {HELD_NOTE}
        </p>
        <button
          type="button"
          onClick={() => set({ ...RFC_POLY1305, at: placeIn(RFC_POLY1305.data) }, 'push')}
        >
          Use RFC 8439’s example
        </button>
      </div>
    </>
  );
}
