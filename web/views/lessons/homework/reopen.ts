/** Opens the file that a student brings: an assignment, or their own answers. */
import { mayBeAnswerFile, readAnswerFile } from '../../../core/lessons/homework/answerFile.ts';
import { editionOf, isSet } from '../../../core/lessons/homework/assignment.ts';
import { linkTo, readAssignment, requireAssignment } from '../../../core/lessons/homework/open.ts';
import { sharedName } from '../../../core/lessons/link.ts';
import { dateText } from './facts.ts';
import { goTo } from './go.ts';
import { areSameAnswers, sheets, startWork, workId, works } from './storage.ts';

function reopenAnswers(text: string): void {
  const reading = readAnswerFile(text);
  if (!reading.file) throw new Error(reading.reason);
  const { student, answers, saved, seed, edition, handout } = reading.file;
  const lesson = requireAssignment(handout ?? null);
  if (!isSet(lesson) || lesson.assignment.seed !== seed || editionOf(lesson) !== edition)
    throw new Error(
      'It was changed after it was saved: its assignment does not fit its seed and edition.',
    );
  const work = works.find(workId(lesson, student))?.value ?? startWork(lesson, student);
  const kept = sheets.find(work.id)?.value.answers;
  const isTaken =
    !kept ||
    areSameAnswers(kept, answers) ||
    confirm(
      `This browser has other answers of ${student} to this homework. Replace them with those that were saved on ${dateText(saved)}?`,
    );
  if (isTaken) sheets.put(work.id, { answers, saved: answers });
  goTo('/homework', { work: work.id });
}

export function openStudentsFile(text: string): void {
  if (mayBeAnswerFile(text)) {
    reopenAnswers(text);
    return;
  }
  const lesson = readAssignment(text);
  goTo('/homework', isSet(lesson) ? linkTo(lesson) : { assignment: sharedName(lesson) });
}
