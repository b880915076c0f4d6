import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { manualPlace } from '../../core/site/manual.ts';
import { useAddress, useLinks } from '../address.ts';
import { useDisplay } from '../display.ts';
import { useStore } from '../store.ts';
import type { KeyEntry, ViewHelp } from './help.ts';
import { shownScreen } from './screen.ts';
import './help.css';

const EVERYWHERE: KeyEntry[] = [
  [['P'], 'Start or leave presentation mode'],
  [['?'], 'Open or close this help'],
];

/** A lesson takes a clicker's keys from the view. */
function withLessonKeys(keys: readonly KeyEntry[], presenting: boolean): KeyEntry[] {
  const forward = ['Page Down', ...(presenting ? ['→'] : [])];
  const back = ['Page Up', ...(presenting ? ['←'] : [])];
  const left = keys.map(([names, action]): KeyEntry => [
    names.filter((name) => ![...forward, ...back].includes(name)),
    action,
  ]);
  return [
    [forward, 'Reveal the answer, or go to the lesson’s next step'],
    [back, 'The lesson’s previous step'],
    [['N'], 'Show or hide the step’s notes'],
    ...left.filter(([names]) => names.length > 0),
  ];
}

export function HelpContent({ help }: { help: ViewHelp }): ReactNode {
  const screen = useStore(shownScreen);
  const topic = useAddress((address) => help.topicAt?.(address, screen) ?? help.topics[0]);
  const inLesson = useAddress(({ query }) => Boolean(query.lesson));
  const { presenting } = useDisplay();
  const link = useLinks();
  if (!topic) return null;
  const keys = [...(inLesson ? withLessonKeys(topic.keys, presenting) : topic.keys), ...EVERYWHERE];
  const { path, query } = manualPlace(topic.manual);
  return (
    <>
      <h2>{topic.title}</h2>
      {topic.text.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <a className="button" href={link(path, query)}>
        <BookOpen /> Read more in the manual
      </a>
      {topic.legend.length > 0 && (
        <section>
          <h3>Legend</h3>
          <ul className="help-legend">
            {topic.legend.map(([mark, meaning]) => (
              <li key={meaning}>
                <span className="figure">{mark}</span> {meaning}
              </li>
            ))}
          </ul>
        </section>
      )}
      <section>
        <h3>Keys</h3>
        <dl className="help-keys">
          {keys.map(([names, action]) => (
            <div key={action}>
              <dt>
                {names.map((name) => (
                  <kbd key={name}>{name}</kbd>
                ))}
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
      </section>
    </>
  );
}
