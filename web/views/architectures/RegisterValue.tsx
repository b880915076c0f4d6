import { useCallback } from 'react';
import type { ReactNode } from 'react';
import type { SignalInfo } from '../../../build/engine/engine.js';
import { hasOtherCipher } from '../../../hdl/catalogue/ciphers.ts';
import type { Design } from '../../core/design.ts';
import type { Simulation } from '../../core/simulation/simulation.ts';
import { wordHex } from '../../core/text/hex.ts';
import { loadHierarchy } from '../../hardware/hierarchy.ts';
import { designText } from '../../hardware/rtlText.ts';
import { shareTone } from '../../ui/glyphs.tsx';
import { useLatest } from '../../ui/useLatest.ts';
import { shareCount, sharesOf } from './shares.ts';

const inWords = (hex: string): string[] => hex.split(/(?=(?:.{8})+$)/);

async function sharesIn(design: Design, signal: SignalInfo): Promise<number> {
  if (!design.protection || !signal.source) return 1;
  const { file, line } = signal.source;
  const [text, top] = await Promise.all([designText(design, file), loadHierarchy(design)]);
  return shareCount(signal, text.split('\n')[line - 1] ?? '', top);
}

interface RegisterValueProps {
  simulation: Simulation;
  signal: SignalInfo;
  cycle: number;
}

/** ChaCha numbers its words from the lowest, and the other ciphers keep their first byte highest. */
async function read({
  simulation,
  signal,
  cycle,
}: RegisterValueProps): Promise<{ words?: string[]; shares?: string[] }> {
  const [{ design }, { name, width }] = [simulation, signal];
  const frame = await simulation.frame(cycle, [name]);
  if (!hasOtherCipher(design))
    return { words: width > 32 ? Array.from(frame.words(name), wordHex) : [frame.hex(name)] };
  const [hex, count] = [frame.hex(name), await sharesIn(design, signal)];
  return count > 1 ? { shares: sharesOf(hex, width, count) } : { words: inWords(hex) };
}

export function RegisterValue({ simulation, signal, cycle }: RegisterValueProps): ReactNode {
  const { words, shares } =
    useLatest(
      useCallback(() => read({ simulation, signal, cycle }), [simulation, signal, cycle]),
    ) ?? {};
  if (!shares)
    return (
      <p className="words mono" data-testid="register-value">
        {words?.map((word, index) => (
          <span key={index}>{word} </span>
        ))}
      </p>
    );
  return (
    <dl className="share-values" data-testid="register-value">
      {shares.map((hex, share) => {
        const isValue = share === shares.length - 1;
        return (
          <div key={share} className={isValue ? 'tone-ink' : shareTone(share)}>
            <dt>{isValue ? 'Their XOR' : `Share ${share}`}</dt>
            <dd className="mono">{inWords(hex).join(' ')}</dd>
          </div>
        );
      })}
    </dl>
  );
}
