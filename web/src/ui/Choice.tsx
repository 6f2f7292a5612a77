import type { JSX } from "preact";

interface Props<T extends string | number> {
  legend: string;
  options: { value: T; label: string; disabled?: boolean }[];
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
