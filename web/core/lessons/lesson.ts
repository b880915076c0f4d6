/** A checked lesson, with the names that links and saved progress use. */
import { stepId } from './markup.ts';
import type { LessonFile, Question } from './schema.ts';

export type Step = LessonFile['steps'][number] & {
  id: string;
  /** In the editor's preview of an assignment, it takes the place of `question`, which could be revealed. */
  homework?: Question;
};
export type Lesson = Omit<LessonFile, 'steps' | 'minutes'> & {
  /** Names it in saved progress. */
  id: string;
  /** Names it in addresses, if that takes more than its id. */
  linkName?: string;
  /** Makes its name for another browser, if that in this one's addresses would mean nothing there. */
  portableName?: () => string;
  minutes: number;
  steps: Step[];
};

const WORDS_A_MINUTE = 130;
const MINUTES_A_FRAME = 0.5;
const MINUTES_A_CLICK = 0.15;
const MINUTES_A_QUESTION = 1.5;

/** For a student who reads every note alone. docs/reference/lesson-files.md gives the method. */
export function estimatedMinutes({ steps }: Pick<LessonFile, 'steps'>): number {
  const minutes = steps.map(({ text, notes = '', question, sweep, minutes: task = 0 }) => {
    const words = `${text} ${notes} ${question?.ask ?? ''}`.match(/\S+/g)?.length ?? 0;
    const clicks = (sweep?.values.length ?? 0) * MINUTES_A_CLICK;
    const thinking = question ? MINUTES_A_QUESTION : 0;
    return words / WORDS_A_MINUTE + MINUTES_A_FRAME + clicks + thinking + task;
  });
  return Math.max(1, Math.round(minutes.reduce((sum, each) => sum + each, 0)));
}

export function lessonOf(id: string, file: LessonFile): Lesson {
  return {
    ...file,
    id,
    minutes: file.minutes ?? estimatedMinutes(file),
    steps: file.steps.map((step) => ({ ...step, id: stepId(step) })),
  };
}
