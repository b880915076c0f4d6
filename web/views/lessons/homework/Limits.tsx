import type { ReactNode } from 'react';

/** docs/guide/homework.md says the same at more length. */
export function Limits(): ReactNode {
  return (
    <section aria-labelledby="limits">
      <h2 id="limits">What a determined student could get around</h2>
      <p>
        A friend’s answers are for other numbers, and marks written into a file are ignored. The
        marking page shows answers only with your marking key. But this site has no server, so
        everything that marks the homework is also on the student’s computer.
      </p>
      <ul>
        <li>
          <strong>A student can work out every right answer.</strong> The command{' '}
          <code>chacha-lab mark</code> needs only the seed, which they have, and so does the site’s
          own code. The marking key stops only those who will not go that far.
        </li>
        <li>
          <strong>The hidden key is hidden only from view.</strong> It follows from the name and the
          seed, so it can be worked out without the traces.
        </li>
        <li>
          <strong>The views compute for anyone.</strong> Typing one’s own words into the quarter
          round replaces working it by hand.
        </li>
        <li>
          <strong>Nothing proves who did the work, or when.</strong> Anyone can type any name, and
          the time in a file comes from the student’s clock.
        </li>
      </ul>
      <p>
        So use it for practice and for marks that count for little. Collect the files through a
        platform that knows who sent each one, and for anything that matters, ask students to show
        their working.
      </p>
    </section>
  );
}
