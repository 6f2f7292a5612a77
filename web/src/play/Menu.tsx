import { Ellipsis, X } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Move } from "#engine";
import { engine, helper } from "../engine/engines.ts";
import { recordOf } from "../games.ts";
import { playAddress } from "../routes.ts";
import { Button } from "../ui/Button.tsx";
import { confirm } from "../ui/Confirmation.tsx";
import { Share } from "../ui/Share.tsx";
import { Tool } from "../ui/Tool.tsx";
import { Legend } from "./Legend.tsx";
import type { Session } from "./useSession.ts";

export function Menu({ state, play }: Session): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  const [trouble, setTrouble] = useState("");
  const { board } = state;
  const stopped = state.outcome !== "playing" || state.paused;

  const show = (): void => {
    setOpen(true);
    setTrouble("");
    dialog.current?.showModal();
  };
  const act = (move: Move): void => {
    dialog.current?.close();
    play(move);
  };
  const giveUp = async (): Promise<void> => {
    const sure = await confirm({
      question: "Give up and see the answer?",
      detail: state.share
        ? "Your earlier win will still count."
        : `This puzzle will then not count as solved${state.date ? ", nor for your streak" : ""}, even if you restart it.`,
      yes: "Show the answer",
      no: "Keep playing",
    });
    if (!sure) return dialog.current?.close();
    const { answer } = await helper.ask("solve", { puzzle: engine("position", {}) });
    if (answer) act({ type: "give_up", answer });
    else setTrouble("No answer could be found.");
  };
  const item = (name: string, move: Move, disabled = stopped): JSX.Element => (
    <Button key={move.type} name={name} disabled={disabled} act={() => act(move)} />
  );

  return (
    <>
      <Tool bare Icon={Ellipsis} name="More" act={show} />
      <dialog ref={dialog} aria-label="More" onClose={() => setOpen(false)}>
        <div class="bar">
          <h2>More</h2>
          <Tool bare Icon={X} name="Close" act={() => dialog.current?.close()} />
        </div>
        {open && (
          <div class="stack">
            {recordOf[board.kind].menuMoves(board).map(([name, move]) => item(name, move))}
            {item("Restart", { type: "restart" }, false)}
            <Button name="Give up and see the answer" disabled={stopped} act={giveUp} />
            {trouble && <p role="alert">{trouble}</p>}
            <Share
              name="Copy a link to this puzzle"
              text={new URL(playAddress(state.code, state.date), location.href).href}
            />
            <a class="button" href={`#/print/${state.code}`}>
              Print this puzzle
            </a>
            <a class="button" href={`#/new/${board.kind}`}>
              New puzzle
            </a>
            <Legend game={board.kind} />
          </div>
        )}
      </dialog>
    </>
  );
}
