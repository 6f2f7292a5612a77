import type { JSX } from "preact";
import type { Level, Menu } from "#engine";
import { capital } from "./words.ts";

type Option<T> = { value: T; label: string; disabled?: boolean };

export const sizeOptions = (sides: number[]): Option<number>[] =>
  sides.map((value) => ({ value, label: `${value}×${value}` }));
export const levelOptions = (levels: Menu["levels"]): Option<Level>[] =>
  levels.map(({ level, offered }) => ({ value: level, label: capital(level), disabled: !offered }));

interface Props<T extends string | number> {
  legend: string;
  options: Option<T>[];
  value: T;
  choose: (value: T) => void;
}

export function Choice<T extends string | number>({
  legend,
  options,
  value,
  choose,
}: Props<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={legend}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => choose(option.value)}
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
