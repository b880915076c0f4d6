//! The inner loops of the trace readers, which turn the bytes of a file into samples.
