import type { ReactNode } from 'react';
import { CleaningScreen } from './CleaningScreen.tsx';
import type { FollowUp } from './store.ts';
import { TestsScreen } from './TestsScreen.tsx';
import { usePreview } from './usePreview.ts';

/** Both screens share one preview. */
export function FollowUpScreen({ followUp }: { followUp: FollowUp }): ReactNode {
  const previewed = usePreview(followUp.setup);
  const Screen = followUp.screen === 'clean' ? CleaningScreen : TestsScreen;
  return <Screen {...{ followUp, previewed }} />;
}
