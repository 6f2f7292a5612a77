import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Hears what is wrong with a field, and then that nothing is. */
export type Complain = (field: string, fault?: string) => void;

/** A page must not go on with a field's old value while the field shows another. */
export function useFault(): { fault?: string; complain: Complain } {
  const [faults, setFaults] = useState<Record<string, string | undefined>>({});
  const complain = useCallback<Complain>(
    (field, fault) => setFaults((old) => (old[field] === fault ? old : { ...old, [field]: fault })),
    [],
  );
  return { fault: Object.values(faults).find(Boolean), complain };
}

interface NumberProps {
  name: string;
  value: number;
  range: [number, number];
  set: (value: number) => void;
  complain: Complain;
}

/** Tells only a number that is whole and in range, once it has been typed. */
export function NumberField({
  name,
  value,
  range: [min, max],
  set,
  complain,
}: NumberProps): JSX.Element {
  // Set only when it changes, so that a redraw does not undo half a number.
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = value;
    return () => complain(name);
  }, [value, name, complain]);
  const judge = ({ validity, valueAsNumber }: HTMLInputElement): void =>
    complain(
      name,
      validity.valid || valueAsNumber === value
        ? undefined
        : `${name} must be a whole number from ${min} to ${max}.`,
    );
  return (
    <label class="field">
      {name}
      <input
        type="number"
        required
        min={min}
        max={max}
        ref={input}
        onInput={({ currentTarget }) => judge(currentTarget)}
        onChange={({ currentTarget }) =>
          currentTarget.validity.valid && set(currentTarget.valueAsNumber)
        }
      />
    </label>
  );
}

export function Switch({
  name,
  on,
  set,
}: {
  name: string;
  on: boolean;
  set: (on: boolean) => void;
}): JSX.Element {
  return (
    <label class="switch">
      {name}
      <input type="checkbox" checked={on} onChange={() => set(!on)} />
    </label>
  );
}

export function FileButton({
  name,
  accept,
  take,
}: {
  name: string;
  accept?: string;
  take: (file: File) => void;
}): JSX.Element {
  const pick = (input: HTMLInputElement): void => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  };
  return (
    <label class="button">
      {name}
      <input
        type="file"
        class="unseen"
        accept={accept}
        onChange={(event) => pick(event.currentTarget)}
      />
    </label>
  );
}
