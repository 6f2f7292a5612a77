import type { JSX } from "preact";

interface Props {
  name: string | number;
  act: () => void;
  disabled?: boolean;
  /** It is the thing to do next. */
  main?: boolean;
}

export function Button({ name, act, disabled, main }: Props): JSX.Element {
  return (
    <button type="button" class={main ? "call" : undefined} disabled={disabled} onClick={act}>
      {name}
    </button>
  );
}
