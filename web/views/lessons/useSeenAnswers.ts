import { useEffect } from 'react';
import { raceProgress } from '../../hardware/raceProgress.ts';
import { currentAddress, navigate, useAddress } from '../../ui/address.ts';
import { useStore } from '../../ui/store.ts';
import { findPlace, nameOf, showsAnswer } from './place.ts';
import type { Place } from './place.ts';
import { recordVisit } from './progress.ts';
import { othersAnswered, raceAnswers } from './seenAnswers.ts';
import { withOthersSeen } from './visit.ts';

/**
 * Reveals the step's answer when the view's own controls show it, and records any other
 * question's answer that they show.
 */
export function useSeenAnswers(place: Place): void {
  const { lesson, step, revealed } = place;
  const race = useStore(raceProgress);
  const shown = useAddress((address) => !revealed && showsAnswer(step, address));
  const others = useAddress((address) => othersAnswered(place, address, race).join());

  useEffect(() => {
    const { path, query } = currentAddress();
    if (revealed || findPlace(query.lesson ?? '')?.step !== step) return;
    // Read afresh, since `race` may still be that of the step before.
    if (!shown && !raceAnswers(step.question?.answer, raceProgress.get())) return;
    const name = nameOf({ lesson, step, revealed: true });
    navigate({ path, query: { ...query, lesson: name } }, 'replace');
  }, [shown, race, lesson, step, revealed]);

  useEffect(() => {
    if (others)
      recordVisit(lesson.id, step.id, (visit) => withOthersSeen(visit, others.split(',')));
  }, [others, lesson, step]);
}
