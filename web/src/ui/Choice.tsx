import type { JSX } from "preact";
import type { Level, Menu } from "#engine";
import { capital } from "./words.ts";

type Option<T> = { value: T; label: string; disabled?: boolean; picture?: JSX.Element };

export const optionsOf = <T extends string | number>(values: T[]): Option<T>[] =>
  values.map((value) => ({ value, label: capital(String(value)) }));
export const sizeOptions = (sides: number[]): Option<number>[] =>
  sides.map((value) => ({ value, label: `${value}×${value}` }));
export const levelOptions = (levels: Menu["levels"]): Option<Level>[] =>
  levels.map(({ level, offered }) => ({ value: level, label: capital(level), disabled: !offered }));

interface Group<T> {
  legend: string;
  options: Option<T>[];
}

type BoxesProps<T> = Group<T> & { single?: boolean; values: T[]; pick: (value: T) => void };

function Boxes<T>({ legend, options, single, values, pick }: BoxesProps<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map(({ value, label, disabled, picture }) => (
        <label key={label}>
          <input
            type={single ? "radio" : "checkbox"}
            name={single ? legend : undefined}
            checked={values.includes(value)}
            disabled={disabled}
            onChange={() => pick(value)}
          />
          {picture}
          {label}
        </label>
      ))}
    </fieldset>
  );
}

/** One of the options. */
export function Choice<const T>(
  props: Group<T> & { value: T; choose: (one: T) => void },
): JSX.Element {
  return <Boxes {...props} single values={[props.value]} pick={props.choose} />;
}

/** Any number of the options. */
export function Ticks<T>(props: Group<T> & { values: T[]; set: (all: T[]) => void }): JSX.Element {
  const { values, set } = props;
  const toggle = (value: T): void =>
    set(values.includes(value) ? values.filter((one) => one !== value) : [...values, value]);
  return <Boxes {...props} pick={toggle} />;
}
