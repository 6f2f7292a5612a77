import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface Props {
  Icon: LucideIcon;
  name: string;
  act: () => void;
  disabled?: boolean;
  pressed?: boolean;
  /** Shows only the icon. */
  bare?: boolean;
}

export function Tool({ Icon, name, act, disabled, pressed, bare }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={bare ? "bare" : "tool"}
      disabled={disabled}
      aria-pressed={pressed}
      aria-label={bare ? name : undefined}
      title={bare ? name : undefined}
      onClick={act}
    >
      <Icon aria-hidden />
      {!bare && name}
    </button>
  );
}
