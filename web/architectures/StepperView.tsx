import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { DESIGNS, requireDesign } from '../../hdl/catalogue.ts';
import { signalsOf } from '../../hdl/roles.ts';
import { RFC_BLOCK_EXAMPLE } from '../engine/examples.ts';
import { toHex, wordHex } from '../engine/hex.ts';
import { parseJob } from '../engine/job.ts';
import type { Frame } from '../engine/samples.ts';
import { useSimulation } from '../engine/useSimulation.ts';

const FIELDS = ['key', 'nonce', 'counter', 'message'] as const;

function required<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('A value is missing.');
  return value;
}

export function StepperView(): ReactNode {
  const [design, setDesign] = useState(requireDesign('comb-4qr'));
  const [text, setText] = useState(RFC_BLOCK_EXAMPLE);
  const [job, setJob] = useState(() => required(parseJob(text).job));
  const [cycle, setCycle] = useState(0);
  const [frame, setFrame] = useState<Frame>();
  const { live, error } = useSimulation(design, job);
  const state =
    design.family === 'pipelined' ? required(design.roles.stages[0]) : design.roles.state;
  const { problems } = parseJob(text);

  useEffect(() => {
    void live?.simulation
      .frame(Math.min(cycle, live.progress.reachedCycle), signalsOf(design.roles))
      .then(setFrame);
  }, [live, cycle, design]);

  function edit(changes: Partial<typeof text>): void {
    setText({ ...text, ...changes });
    setJob(parseJob({ ...text, ...changes }).job ?? job);
  }

  return (
    <main>
      <select
        aria-label="Design"
        value={design.id}
        onChange={(event) => setDesign(requireDesign(event.target.value))}
      >
        {DESIGNS.map(({ id }) => (
          <option key={id}>{id}</option>
        ))}
      </select>
      {FIELDS.map((field) => (
        <p key={field}>
          <label>
            {field}{' '}
            <input
              size={70}
              value={text[field]}
              onChange={(event) => edit({ [field]: event.target.value })}
            />
          </label>{' '}
          {problems?.[field]}
        </p>
      ))}
      <label>
        Cycle{' '}
        <input
          type="number"
          min={-12}
          value={cycle}
          onChange={(event) => setCycle(Number(event.target.value))}
        />
      </label>
      <pre>
        {frame?.has(state.words) &&
          Array.from(
            frame.words(state.words),
            (word, index) => wordHex(word) + (index % 4 === 3 ? '\n' : ' '),
          )}
      </pre>
      <p>{error?.message ?? (live && toHex(live.output.ciphertext))}</p>
    </main>
  );
}
