import type { FormEvent } from 'react';

/** A form's fields, by name. */
export type Fields = Record<string, string>;

export function onFields(handle: (fields: Fields) => void): (event: FormEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    // React passes an event up through portals, to any form that a dialog was opened from.
    event.stopPropagation();
    handle(Object.fromEntries(new FormData(event.currentTarget)) as Fields);
  };
}

export const linesOf = (text = ''): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
