import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { Tool } from "../ui/Tool.tsx";

export interface Remark {
  text: string;
  tone?: "wrong" | "right";
  action?: { name: string; act: () => void };
  dismiss?: () => void;
}

/** One step of a reason, counted from 1, with the way to the next. */
export function stepRemark(
  steps: { text: string }[],
  stage: number,
  goTo: (stage: number) => void,
): Remark {
  const text = steps[stage - 1]?.text ?? "";
  if (steps.length === 1) return { text };
  return {
    text: `Step ${stage} of ${steps.length}. ${text}`,
    action: {
      name: stage < steps.length ? "Next step" : "First step",
      act: () => goTo((stage % steps.length) + 1),
    },
  };
}

/** The game's one voice, which screen readers hear. `children` show while it has nothing to say. */
export function Talk({
  remark,
  children,
}: {
  remark?: Remark;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="talk" data-tone={remark?.tone} data-speaking={Boolean(remark)}>
      <p role="status" tabIndex={remark ? 0 : undefined}>
        {remark?.text}
      </p>
      {remark?.dismiss && <Tool bare Icon={X} name="Dismiss" act={remark.dismiss} />}
      {remark?.action && <Button name={remark.action.name} act={remark.action.act} />}
      {!remark && children}
    </div>
  );
}
