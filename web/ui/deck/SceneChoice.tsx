import type { ReactNode } from 'react';
import { Choice } from '../Choice.tsx';
import type { Deck, DeckParams } from './deck.ts';

interface SceneChoiceProps<Params extends DeckParams, Frame extends object> {
  deck: Deck<Params, Frame>;
  scene: Params['scene'];
  onChange: (scene: Params['scene']) => void;
}

export function SceneChoice<Params extends DeckParams, Frame extends object>({
  deck,
  scene,
  onChange,
}: SceneChoiceProps<Params, Frame>): ReactNode {
  const { ids, scenes } = deck.definition;
  const titles = ids.map((id, index) => [id, `${index + 1}. ${scenes[id].title}`] as const);
  return <Choice label="Scene" options={titles} value={scene} onChange={onChange} />;
}
