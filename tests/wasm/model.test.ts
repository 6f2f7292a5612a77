import { expect, test } from "vitest";
import { loadEngine } from "../../wasm/node.ts";
import { playAgainstModel } from "../support/model.ts";

const engine = await loadEngine();

function enginePlayer() {
  const browsers = [new Map(), new Map()];
  let [games, state, now] = [browsers[0], undefined, 0];
  const summaries = () => [...games.values()].map(({ summary }) => summary).join("\n");
  const move = (request) => {
    state = engine("move", { ...request, now });
    games.set(state.code, state.stored);
  };
  const leave = () => move({ type: "hide", on: true });
  return {
    setClock: (time) => {
      now = time;
    },
    open: (browser, { date }, time) => {
      [games, now] = [browsers[browser], time];
      const { code, level } = engine("daily_kakuro", { date });
      state = engine("open", { code, level, save: games.get(code)?.save, now });
    },
    reload: () => {
      leave();
      state = engine("open", { save: state.stored.save, now });
    },
    put: (digits) => {
      for (const digit of digits) move({ type: "enter", ...digit });
    },
    hint: () => move({ type: "hint" }),
    check: () => move({ type: "check" }),
    undo: () => move({ type: "undo" }),
    restart: () => move({ type: "restart" }),
    pause: (on) => move({ type: "pause", on }),
    giveUp: (answer) => move({ type: "give_up", answer }),
    backUp: () => [...games.values()],
    import: (file) => {
      leave();
      for (const { code, save } of file)
        games.set(code, engine("merge_saves", { save, kept: games.get(code)?.save }));
      state = undefined;
    },
    today: () => {
      if (state) leave();
      const { streaks, in_progress } = engine("today", { now, summaries: summaries(), rows: 5 });
      return { streak: streaks.kakuro.current, carryOn: in_progress };
    },
    expect: (wanted, story) => {
      const { ending, time, paused, code, level } = state;
      const { best } = engine("best_time", { code, level, summaries: summaries() });
      expect({ ending, time, paused, best }, story).toEqual(wanted);
    },
  };
}

test("random play agrees with a plain model of the ending, the clock, the streak and the best time", async () => {
  for (let seed = 1; seed <= 300; seed++) await playAgainstModel(enginePlayer(), seed, 80);
});
