import type { JSX } from "preact";
import { deal, type Wish } from "../engine/dealer.ts";
import { helper } from "../engine/engines.ts";
import { gameNamed } from "../games.ts";
import { remember } from "../play/useSession.ts";
import { playAddress } from "../routes.ts";
import { useJob } from "../ui/hooks.ts";
import { Waiting } from "../ui/Page.tsx";

function wishAt([game, size = "", choice = ""]: string[]): Wish {
  const [rows = 0, cols = rows] = size.split("x").map(Number);
  const [level, ...extras] = choice.split("+");
  // The engine checks the level and the size.
  return {
    game: gameNamed(game),
    rows,
    cols,
    level: level as Wish["level"],
    starters: extras.includes("starters"),
    theme: extras.find((extra) => extra !== "starters"),
  };
}

/** Makes the puzzle that the address asks for, and becomes the link that carries it whole. */
export function Dealing({ daily, parts }: { daily: boolean; parts: string[] }): JSX.Element {
  const wish = wishAt(parts);
  const { result, trouble } = useJob(async () =>
    daily
      ? helper.ask(`daily_${wish.game}`, { date: parts[1] ?? "", now: Date.now() })
      : deal(wish, parts[3] && decodeURIComponent(parts[3])),
  );
  if (result) {
    remember(result);
    location.replace(playAddress(result.code, result.date));
  }
  return <Waiting trouble={trouble} />;
}
