import { ArrowDown, ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import type { KakuroView, Move } from "#engine";

interface Props {
  view: KakuroView;
  play: (move: Move) => void;
  /** Otherwise only the two sums show, which a large grid needs. */
  withSets: boolean;
}

export function Combinations({ view, play, withSets }: Props): JSX.Element {
  return (
    <div class="combinations">
      {(["across", "down"] as const).map((direction) => {
        const { sum, left, open, sets } = view[direction];
        const Arrow = direction === "across" ? ArrowRight : ArrowDown;
        return (
          <fieldset key={direction} class={direction} aria-label={`${sum} ${direction}`}>
            <p>
              <Arrow aria-hidden /> <b>{sum || "–"}</b>
              {withSets && sum > 0 && (
                <small>
                  {left < 0
                    ? `· ${-left} too many`
                    : !open
                      ? "full"
                      : left === sum
                        ? `in ${open}`
                        : `· ${left} in ${open}`}
                </small>
              )}
            </p>
            <div>
              {withSets &&
                sets.map(({ id, digits, struck }) => (
                  <button
                    key={id}
                    type="button"
                    aria-pressed={struck}
                    onClick={() => play({ type: "strike", direction, set: id })}
                  >
                    <span class="unseen">Strike out {digits.join(" ")}</span>
                    <span aria-hidden="true">{digits.join("")}</span>
                  </button>
                ))}
            </div>
          </fieldset>
        );
      })}
    </div>
  );
}
