/** The phases that a message goes through in a design, and the units that work during them. */

export interface Phase {
  /** As the command's JSON gives it. */
  name: string;
  title: string;
  /** Of the signal that the trigger watches as `phase`. A cycle with any other value is idle. */
  value: number;
  /** What the design does in it, in whole sentences. A drawn schematic has captions of its own. */
  caption?: string;
}

/** A part of the design, and how the signals that the trigger watches show that it is at work. */
export interface Unit {
  name: string;
  title: string;
  /** By their labels in `Trigger.watched`. */
  signals: string[];
  /** What all of them do at the edge of a busy cycle. */
  busy: 'highBefore' | 'highAfter' | 'highEitherSide' | 'rising';
}

export interface Phases {
  /** In the order of an encryption. */
  order: Phase[];
  units: Unit[];
}
