import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { CurveMark, Mark } from '../../ui/help/marks.tsx';
import { BAND, CLASSES_LEGEND, plotKeys, T_LEGEND, THRESHOLD } from '../../ui/plots/help.tsx';
import './pairs/pairs.css';

const TOPICS: Record<string, Topic> = {
  welcome: {
    title: 'Testing power traces for leakage',
    text: [
      'A trace is a recording of a chip’s power use during one encryption, as a row of samples. This view tests whether the power depends on the data, which could let an attacker find the key.',
      'It needs two classes of traces: some taken with one fixed input, and some with random inputs. Drop your files on the page, or try one of our sample sets.',
    ],
    legend: [
      ...CLASSES_LEGEND,
      [BAND, 'The band of ±4.5, which the test’s t seldom leaves by chance'],
    ],
    keys: [],
    manual: 'guide/leakage',
  },
  setup: {
    title: 'Checking how your files were read',
    text: [
      'Before the test, check that the first traces look right, and that each file has the right role and class. A wrong guess here would give a wrong result, so the page asks whenever the files could be read in two ways.',
    ],
    legend: [...CLASSES_LEGEND],
    keys: [],
    manual: 'guide/leakage#from-files-to-a-result',
  },
  orders: {
    title: 'The t-test’s result',
    text: [
      'At each sample, t compares the fixed class with the random one. A t far from zero means that the power depends on the data there. The first order compares the averages, the second the spread, and the third the lopsidedness.',
      'Press a spike to see both classes’ values at that sample. In the table there, p is the probability that chance alone gives so large a t, and d.f. (degrees of freedom) is roughly the number of traces behind it.',
      'Finding no leak speaks only for these traces, and does not prove the device secure.',
    ],
    legend: [...T_LEGEND, ...CLASSES_LEGEND],
    keys: plotKeys('sample'),
    manual: 'guide/leakage#the-verdict',
  },
  compare: {
    title: 'Several results compared',
    text: [
      'Each row is the t-test of one result, on the same axis of samples but with its own scale. Use it to see what a countermeasure or a cleaning step changed.',
    ],
    legend: [...T_LEGEND],
    keys: plotKeys('sample'),
    manual: 'guide/leakage#plots',
  },
  halves: {
    title: 'The test on each half of the traces',
    text: [
      'The t-test is repeated on the earlier half of the traces, and on the later half. A real leak usually shows at the same sample in both, and a chance spike does not.',
    ],
    legend: [...T_LEGEND],
    keys: plotKeys('sample'),
    manual: 'guide/leakage#plots',
  },
  classes: {
    title: 'The two classes, side by side',
    text: [
      'These plots show each class’s mean (its average) and variance (the square of its spread) at each sample. The signal-to-noise ratio (SNR) compares the gap between the classes with the noise.',
    ],
    legend: [...CLASSES_LEGEND],
    keys: plotKeys('sample'),
    manual: 'guide/leakage#plots',
  },
  growth: {
    title: 'How t grows with more traces',
    text: [
      'Each curve is the largest t in the whole trace, for one order of the test, against the number of traces read. With a real leak it keeps rising. Without one it stays level.',
    ],
    legend: [
      [<CurveMark tone="tone-ink" />, 'The largest t, whatever its sign'],
      [BAND, 'Below 4.5, where chance alone usually stays'],
    ],
    keys: [],
    manual: 'guide/leakage#plots',
  },
  pairs: {
    title: 'The test of pairs of samples',
    text: [
      'A masked device may handle two shares of a secret at different times. Neither sample leaks alone, but the two together do. Each cell of this map is a pair of samples, or the strongest of several pairs.',
    ],
    legend: [
      [
        <Mark>
          <g className="heat-map">
            <rect className="shade-1" x={20} y={4} width={24} height={24} />
          </g>
        </Mark>,
        'A pair within the threshold. Darker grey is a larger t',
      ],
      [
        <Mark>
          <g className="heat-map">
            <rect className="shade-3" x={20} y={4} width={24} height={24} />
          </g>
        </Mark>,
        'A pair beyond the threshold',
      ],
      [
        <Mark>
          <g className="heat-map">
            <rect className="shade-4" x={20} y={4} width={24} height={24} />
          </g>
        </Mark>,
        'A pair far beyond it',
      ],
    ],
    keys: [
      [['←', '→', '↑', '↓'], 'Choose a pair'],
      [['Home'], 'The strongest pair'],
      [['+', '−'], 'Zoom in or out'],
      [['0'], 'Show all pairs'],
    ],
    manual: 'guide/hidden-leaks#reading-the-heat-map',
  },
  chi2: {
    title: 'The χ² test',
    text: [
      'At each sample, this test compares the two classes’ whole histograms, so it can see any kind of difference between them. The higher the curve, the less likely the difference is to be chance.',
    ],
    legend: [[THRESHOLD, 'The threshold for a leak'], ...CLASSES_LEGEND],
    keys: plotKeys('sample'),
    manual: 'reference/further-tests',
  },
  cleaning: {
    title: 'Cleaning the traces',
    text: [
      'A drifting level, an unsteady trigger or noise can bury a leak. Add steps on the right to remove them. The plots show a few traces before and after your steps.',
      'The lowest plot is their spectrum, which shows how strong each frequency is. Drag across it to keep or remove a band.',
    ],
    legend: [[<CurveMark tone="tone-ink" />, 'One trace, or the mean spectrum']],
    keys: [],
    manual: 'guide/hidden-leaks#cleaning-the-traces',
  },
  tests: {
    title: 'Looking for a hidden leak',
    text: [
      'The t-test looks at one sample at a time, and so can miss a leak in a masked device. Here you can also test pairs of samples, or compare whole histograms.',
      'If you do not know where to look, run the search, which tries several ways of cleaning the traces first.',
    ],
    legend: [],
    keys: [],
    manual: 'guide/hidden-leaks',
  },
  leaks: {
    title: 'Finding which value leaks',
    text: [
      'This study groups the traces by a value that you choose, such as a byte of the input, and compares the groups’ mean power. A peak shows when the device handles that value.',
      'The signal-to-noise ratio (SNR) is the variance between the groups, divided by the variance within them.',
    ],
    legend: [[<CurveMark tone="tone-ink" />, 'The SNR or t of the value, at each sample']],
    keys: plotKeys('sample'),
    manual: 'guide/what-leaks',
  },
  key: {
    title: 'Recovering the key',
    text: [
      'The attack guesses a small part of the key, and predicts from each trace’s input how much power the device would use. Only the right guess predicts the traces well. Correlation measures that agreement, from −1 to 1.',
      'It needs each trace’s input, and the same key in all the traces.',
    ],
    legend: [
      [<CurveMark tone="tone-ink" />, 'The correlation of the best guess, at each sample'],
      [<CurveMark tone="lane-1" />, 'For AES, the strongest other guess'],
      [BAND, 'What chance alone gives'],
    ],
    keys: plotKeys('sample'),
    manual: 'guide/key-recovery',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: (_, screen) => TOPICS[screen],
};
