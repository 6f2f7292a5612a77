// A plain model of what the app should say, and random play to hold it against. It shares no logic
// with the engine. A `player` acts on the real thing, in either of two browsers.

import { deepStrictEqual } from "node:assert";
import { addend } from "./addend.ts";

/** Two Mondays, whose times are compared, and the Tuesday that is today. */
const dates = ["2026-12-28", "2027-01-04", "2027-01-05"];
export const start = Date.parse("2027-01-05T15:00Z");

export const dailies = dates.map((date) => {
  const [{ answer, level }] = addend(`daily kakuro --date ${date} --json`).lines;
  const digits = answer.flatMap((row, r) =>
    row.flatMap((digit, c) => (digit ? { at: [r, c], digit } : [])),
  );
  return { date, level, answer, digits };
});

export function randomFrom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** `boards` has how many digits there were after each move that can be undone. */
const newRound = (forfeit, number = 0) => ({
  number,
  moves: 0,
  end: "",
  began: 0,
  moved: 0,
  time: 0,
  paused: false,
  forfeit,
  boards: [0],
  touched: false,
});
const newGame = () => ({ helped: false, win: undefined, round: newRound(false) });
const inProgress = (round) => round.touched && !round.end;
const isRunning = (round) => round.began > 0 && !round.paused && !round.end;

function betterRound(one, other) {
  const goesOnFrom = (is, was) =>
    is.touched &&
    is.end !== "shown" &&
    !was.end &&
    is.began === was.began &&
    is.moves > was.moves &&
    is.moved >= was.moved &&
    is.time >= was.time;
  if (goesOnFrom(one, other)) return one;
  if (goesOnFrom(other, one)) return other;
  const ranks = (round) => [
    inProgress(round),
    round.end === "won",
    round.end !== "",
    round.boards.at(-1),
    round.touched ? !round.forfeit : round.forfeit,
    round.moved,
    round.time,
    round.number,
    round.paused,
  ];
  const first = ranks(one).findIndex((rank, place) => rank !== ranks(other)[place]);
  return ranks(one)[first] > ranks(other)[first] ? one : other;
}

const merge = (one, other) =>
  structuredClone({
    helped: one.helped || other.helped,
    win: [one.win, other.win].filter(Boolean).sort((a, b) => a.at - b.at)[0],
    round: betterRound(one.round, other.round),
  });

function endingOf({ win, round }) {
  if (round.end === "shown") return `Here is the answer.${win ? " Your earlier win stands." : ""}`;
  if (!round.end) return "";
  if (win?.at === round.moved) return "Solved. Well done!";
  return win
    ? "Solved again. Your first win is the one that counts."
    : "Solved, but it does not count: you had seen the answer.";
}

function bestOf(games, level) {
  const times = games.flatMap(({ win }, day) =>
    win && !win.helped && dailies[day].level === level ? win.time : [],
  );
  return times.length ? Math.min(...times) : undefined;
}

export async function playAgainstModel(player, seed, steps) {
  const random = randomFrom(seed);
  const browsers = [0, 1].map(() => dailies.map(newGame));
  const backups = [];
  const log = [];
  let [now, browser, day] = [start, 0, 0];
  await player.open(browser, dailies[day], now);

  for (let step = 0; step < steps; step++) {
    const games = browsers[browser];
    const game = games[day];
    const { round } = game;
    const { digits } = dailies[day];
    const filled = round.boards.at(-1);
    const seconds = 1 + random(90);
    now += 1000 * seconds;
    if (isRunning(round)) round.time += 1000 * seconds;
    await player.setClock(now);

    const move = (board = filled) => {
      round.began ||= now;
      round.moved = now;
      round.moves++;
      if (board === filled) return;
      round.boards.push(board);
      round.touched = true;
    };
    const put = async (count) => {
      await player.put(digits.slice(filled, filled + count));
      for (let board = filled + 1; board <= filled + count; board++) move(board);
      if (filled + count < digits.length) return;
      round.end = "won";
      if (!round.forfeit) game.win ??= { at: now, time: round.time, helped: game.helped };
    };
    const lookAtToday = async () => {
      const won = games.map(({ win }) => Boolean(win));
      deepStrictEqual(
        await player.today(),
        {
          streak: won[1] ? 1 + won[2] : Number(won[2]),
          carryOn: games.filter((one) => inProgress(one.round)).length,
        },
        `seed ${seed}: ${log.join(", ")}`,
      );
    };
    const open = () => player.open(browser, dailies[day], now);
    const onTheBoard = {
      digit: () => put(1),
      finish: () => put(digits.length - filled),
      hint: async () => {
        await player.hint();
        game.helped = true;
        move();
      },
      giveUp: async () => {
        await player.giveUp(dailies[day].answer);
        move(digits.length);
        Object.assign(round, { end: "shown", forfeit: true });
        game.helped = true;
      },
    };
    const afterAMove = {
      check: async () => {
        await player.check();
        game.helped = true;
        move();
      },
      undo: async () => {
        await player.undo();
        move();
        round.boards.pop();
      },
    };
    const pausing = {
      pause: async () => {
        round.paused = !round.paused;
        await player.pause(round.paused);
      },
    };
    const always = {
      restart: async () => {
        await player.restart();
        if (round.end) game.round = newRound(round.forfeit, round.number + 1);
        else if (round.touched) move(0);
        round.paused = false;
      },
      reload: async () => {
        await player.reload();
      },
      goElsewhere: async () => {
        await lookAtToday();
        [browser, day] = [random(2), random(dailies.length)];
        await open();
      },
      backUp: async () => {
        await lookAtToday();
        backups.push({ file: await player.backUp(), games: structuredClone(games) });
        await open();
      },
    };
    const importing = {
      import: async () => {
        const backup = backups[random(backups.length)];
        await player.import(backup.file);
        for (const [place, theirs] of backup.games.entries())
          games[place] = merge(games[place], theirs);
        await lookAtToday();
        await open();
      },
    };
    const canMove = !round.end && !round.paused;
    const choices = Object.entries({
      ...always,
      ...(backups.length > 0 && importing),
      ...(!round.end && pausing),
      ...(canMove && onTheBoard),
      ...(canMove && round.boards.length > 1 && afterAMove),
    });
    // Most of play is digits.
    const [name, act] =
      canMove && random(4) === 0 ? ["digit", onTheBoard.digit] : choices[random(choices.length)];
    log.push(name);
    await act();

    const shown = browsers[browser][day];
    await player.expect(
      {
        ending: endingOf(shown),
        time: shown.round.time,
        paused: shown.round.paused,
        best: bestOf(browsers[browser], dailies[day].level),
      },
      `seed ${seed}: ${log.join(", ")}`,
    );
  }
}
