import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { Tool } from "./Tool.tsx";

interface Props {
  state: { can_undo: boolean; can_redo: boolean };
  act: (move: { type: "undo" | "redo" }) => void;
}

export function UndoRedo({ state, act }: Props): JSX.Element {
  return (
    <>
      <Tool Icon={Undo2} name="Undo" disabled={!state.can_undo} act={() => act({ type: "undo" })} />
      <Tool Icon={Redo2} name="Redo" disabled={!state.can_redo} act={() => act({ type: "redo" })} />
    </>
  );
}
