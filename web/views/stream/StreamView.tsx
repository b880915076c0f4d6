import { useCallback, useMemo } from 'react';
import type { ReactNode } from 'react';
import { browserEngine } from '../../core/simulation/browser.ts';
import { encryptBoth } from '../../core/stream/conversation.ts';
import { ByteSlide } from '../../ui/bytes/ByteSlide.tsx';
import { useDeck } from '../../ui/deck/useDeck.tsx';
import { useParams } from '../../ui/params.ts';
import { useLatest } from '../../ui/useLatest.ts';
import { Loading } from '../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../ui/ViewFrame.tsx';
import { DECK, SCENES } from './deck.ts';
import { KeyMenu, TextFields, useCipherInputs } from './inputs.tsx';
import { PARAMS } from './params.ts';
import type { SceneContext, StreamSlide } from './scene.ts';

function slideFor(context: SceneContext): StreamSlide | undefined {
  const { scene, at } = context.params;
  const needed = SCENES[scene].fields.includes('text2')
    ? (['text', 'text2'] as const)
    : (['text'] as const);
  const isEmpty = { text: !context.first.message.length, text2: !context.reused.message.length };
  if (needed.some((field) => isEmpty[field]))
    return { heading: 'A message is empty. Type one to encrypt.', rows: [], fields: needed };
  return SCENES[scene].slides[at]?.(context);
}

/** What a stream cipher does, and what a reused nonce gives away. */
export function StreamView(): ReactNode {
  const [params, change] = useParams(PARAMS);
  const messages = useMemo(() => {
    const encoder = new TextEncoder();
    return [encoder.encode(params.text), encoder.encode(params.text2)] as const;
  }, [params.text, params.text2]);
  const inputs = useCipherInputs(Math.max(messages[0].length, messages[1].length));
  const conversation = useLatest(
    useCallback(
      async () => encryptBoth(await browserEngine(), inputs, messages),
      [inputs, messages],
    ),
  );
  const { frame } = useDeck(DECK, params, change);
  const { title, fields } = SCENES[params.scene];
  const at = DECK.frameOf(params);
  const slide = conversation && slideFor({ ...conversation, params: { ...params, at }, change });
  const controls = (
    <>
      <TextFields fields={slide?.fields ?? fields} />
      {slide?.controls}
    </>
  );
  return (
    <ViewFrame
      {...frame}
      heading={slide?.heading ?? title}
      actions={
        <>
          {frame.actions}
          <KeyMenu inputs={inputs} />
        </>
      }
    >
      {slide ? (
        <ByteSlide name={title} slide={{ ...slide, controls }} source="ChaCha20, simulated." />
      ) : (
        <Loading />
      )}
    </ViewFrame>
  );
}
