import type { Topic, ViewHelp } from '../../ui/help/help.ts';

const TOPICS: Record<string, Topic> = {
  course: {
    title: 'The course',
    text: [
      'Each lesson steps through live diagrams, and stops for you to predict what happens next. A step has a short text for a projector, and fuller notes for reading alone.',
      'Press a lesson to start it. This browser remembers how far you got.',
    ],
    legend: [],
    keys: [
      [['Page Down', 'Page Up'], 'In a lesson, the next or previous step'],
      [['N'], 'In a lesson, show or hide the notes'],
    ],
    manual: 'guide/lessons',
  },
  glossary: {
    title: 'The glossary',
    text: [
      'These are the terms that the lessons use, in alphabetical order. “See it” opens a view that shows the thing itself.',
    ],
    legend: [],
    keys: [],
    manual: 'guide/lessons',
  },
  references: {
    title: 'The references',
    text: [
      'These are the thesis, the standard and the papers that the site rebuilds, with what it takes from each. The About page introduces them in plain words.',
    ],
    legend: [],
    keys: [],
    manual: 'guide/controls#about',
  },
  errata: {
    title: 'The errata',
    text: [
      'These are mistakes that we found in the thesis and the papers while rebuilding them. Each row says where the mistake is, what was printed, and what it should be.',
    ],
    legend: [],
    keys: [],
    manual: 'guide/lessons',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: ({ path }) => TOPICS[path.split('/')[2] ?? ''],
};
