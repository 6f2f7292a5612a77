import type { JSX } from "preact";
import { deal } from "../engine/dealer.ts";
import { helper } from "../engine/engines.ts";
import { remember } from "../play/useSession.ts";
import { playAddress, wishAt } from "../routes.ts";
import { useJob } from "../ui/hooks.ts";
import { Waiting } from "../ui/Page.tsx";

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
