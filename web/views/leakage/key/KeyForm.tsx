import type { ReactNode } from 'react';
import { runInWorker } from '../../../core/runner/browser.ts';
import { keyBytesOf, TARGET_TITLES, TARGETS } from '../../../core/statistics/recovery/result.ts';
import type { KeyResult, Target } from '../../../core/statistics/recovery/result.ts';
import { attackInputs, misplacedInput } from '../../../core/statistics/recovery/inputs.ts';
import { readKnownKey } from '../../../core/statistics/recovery/knownKey.ts';
import { sampleRateOf } from '../../../core/statistics/selection.ts';
import { Fault, Question, Row, SelectRow } from '../../../ui/fields.tsx';
import { editStudyDraft } from '../studies/draft.ts';
import { startStudy } from '../studies/running.ts';
import type { StudyDraft } from '../studies/store.ts';
import { StudyForm } from '../studies/StudyForm.tsx';
import { Method, NEEDS } from './Method.tsx';

interface KeyChoices {
  target?: Target;
  knownKey?: string;
}

/** Rows as long as this hold the oscilloscope's key, counter and nonce. Shorter ones could be any cipher's. */
const RECORDED_WIDTH = 112;

export function KeyForm({ draft }: { draft: StudyDraft<KeyChoices> }): ReactNode {
  const { form = {}, inspection } = draft;
  const inputs = inspection?.inputs;
  const inputWidth = inputs?.width ?? 0;
  const { target = inputWidth >= RECORDED_WIDTH ? 'chacha' : undefined, knownKey = '' } = form;
  const known = target && knownKey.trim() ? readKnownKey(knownKey, keyBytesOf(target)) : undefined;
  const misplaced = target && inputs && misplacedInput(target, inputs);
  const edit = (changes: KeyChoices): void => editStudyDraft({ form: { ...form, ...changes } });

  function attack(chosen: Target): void {
    if (!inputs) return;
    const statistic = {
      kind: 'recovery',
      target: chosen,
      ...attackInputs(chosen, inputs),
      knownKey: known?.value,
    } as const;
    const { capture, settings } = draft.setup;
    const options = { target: chosen, sampleRate: sampleRateOf(capture, settings) };
    startStudy<KeyResult>(draft, options, async ({ source, signal, onProgress }) => {
      const answer = await runInWorker('capture', { source, statistic, onProgress }, signal);
      return answer.result;
    });
  }

  return (
    <StudyForm
      draft={draft}
      heading="Recover the key: the right guess predicts the traces better than any other."
      runLabel="Run the attack"
      onRun={target && !known?.problem && !misplaced ? () => attack(target) : undefined}
      choices={
        <fieldset>
          <legend>The attack</legend>
          <Question>{inputWidth && !target ? 'Which cipher does the device run?' : ''}</Question>
          <SelectRow
            label="Target"
            value={target}
            options={TARGETS.map((each) => [each, TARGET_TITLES[each]])}
            onChange={(value) => edit({ target: value as Target })}
          />
          {misplaced && <Fault>{misplaced}</Fault>}
          {target && <p className="soft small">{NEEDS[target]}</p>}
          <Row label="Known key">
            <input
              value={knownKey}
              placeholder="optional, in hex"
              spellCheck={false}
              autoComplete="off"
              aria-invalid={Boolean(known?.problem)}
              onChange={(event) => edit({ knownKey: event.target.value })}
            />
          </Row>
          <Fault>{known?.problem}</Fault>
          <p className="soft small">A known key is only ranked. The attack never uses it.</p>
        </fieldset>
      }
    >
      <Method target={target} />
    </StudyForm>
  );
}
