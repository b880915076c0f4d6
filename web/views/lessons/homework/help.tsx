import type { Topic, ViewHelp } from '../../../ui/help/help.ts';

const NO_MARKS = { legend: [], keys: [] };

const DOING: Topic = {
  title: 'Doing homework',
  text: [
    'An assignment is a lesson whose key and numbers are drawn from your name or student number, and from a seed: a short code that your lecturer gives the class. So your answers differ from everyone else’s.',
    'The page says whether an answer has the right form, but never whether it is right. Your answers stay in this browser. At the end you save them as one file, and hand that in.',
  ],
  legend: [],
  keys: [[['Page Down', 'Page Up'], 'Go to the next step of an assignment, or back']],
  manual: 'guide/homework#doing-homework',
};

const SETTING: Topic = {
  ...NO_MARKS,
  title: 'Setting homework',
  text: [
    'Choose an assignment, and the page makes a seed: a short random code from which, with each student’s name, their questions are drawn. You get a link and a file, either of which you can hand out.',
    'Marking needs the marking key, which students do not get. This browser remembers it, and your own copy of the assignment, which is saved when you set it, holds it too.',
  ],
  manual: 'guide/homework#setting-homework',
};

const MARKING: Topic = {
  ...NO_MARKS,
  title: 'Marking homework',
  text: [
    'Choose the homework that you set, and drop the students’ answer files on the page. Each student’s right answers are worked out again from their name and your seed.',
    'A shaded cell lost marks, and a dash is a question with no answer. Files that are damaged, doubled or for other homework are listed above the marks.',
  ],
  manual: 'guide/homework#marking',
};

export const HELP: ViewHelp = {
  topics: [DOING, SETTING, MARKING],
  topicAt: ({ path }) => ({ '/homework/set': SETTING, '/marking': MARKING })[path],
};
