import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import './picker.css';

interface PickerProps extends ComponentProps<'select'> {
  /** What it says while it is closed. */
  shown: string;
}

/** A list whose options are too long for the closed control. The real `select` is transparent, and placed over a shorter text. */
export function Picker({ shown, className = '', title, ...select }: PickerProps): ReactNode {
  return (
    <span className={`picker ${className}`} title={title}>
      <span aria-hidden>{shown}</span>
      <ChevronDown />
      <select {...select} />
    </span>
  );
}
