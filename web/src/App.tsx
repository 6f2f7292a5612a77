import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { gameNamed } from "./games.ts";
import { CombinationTable } from "./kakuro/CombinationTable.tsx";
import { Dealing } from "./pages/Dealing.tsx";
import { Learn } from "./pages/Learn.tsx";
import { Lesson } from "./pages/Lesson.tsx";
import { NewPuzzle } from "./pages/NewPuzzle.tsx";
import { SettingsPage } from "./pages/SettingsPage.tsx";
import { Statistics } from "./pages/Statistics.tsx";
import { TodayPage } from "./pages/TodayPage.tsx";
import { Play } from "./play/Play.tsx";
import { PrintPage } from "./print/PrintPage.tsx";
import { route } from "./routes.ts";
import { update, updateReady } from "./site/update.ts";
import { Solver } from "./solver/Solver.tsx";
import { exportEverything } from "./store/backup.ts";
import { fileSoon, loadGames, shelfFailed } from "./store/games.ts";
import { settings } from "./store/settings.ts";
import { useSignal } from "./store/signal.ts";
import { storageFailed } from "./store/storage.ts";
import { Button } from "./ui/Button.tsx";
import { Confirmation } from "./ui/Confirmation.tsx";
import { Page } from "./ui/Page.tsx";

await loadGames();
fileSoon();

function pageAt([name, ...rest]: string[]): JSX.Element {
  const key = rest.join("/");
  const game = gameNamed(rest[0]);
  switch (name) {
    case "play":
      return <Play key={key} code={rest[0] ?? ""} date={rest[1]} />;
    case "deal":
    case "daily":
      return <Dealing key={key} daily={name === "daily"} parts={rest} />;
    case "new":
      return <NewPuzzle key={key} game={game} />;
    case "learn":
      return rest[1] ? <Lesson key={key} game={game} technique={rest[1]} /> : <Learn />;
    case "solver":
      return <Solver key={game} game={game} />;
    case "combinations":
      return (
        <Page title="Combinations">
          <CombinationTable />
        </Page>
      );
    case "print":
      return <PrintPage key={key} code={rest[0]} />;
    case "statistics":
      return <Statistics />;
    case "settings":
      return <SettingsPage />;
    default:
      return <TodayPage />;
  }
}

export function App(): JSX.Element {
  const { theme } = useSignal(settings);
  const parts = useSignal(route);
  const unsaved = useSignal(storageFailed);
  const unread = useSignal(shelfFailed);
  const canUpdate = useSignal(updateReady);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <>
      {unsaved && (
        <p class="notice" role="alert">
          This browser is not saving your games: its storage is full or blocked.
          <Button name="Export them" act={exportEverything} />
        </p>
      )}
      {unread && (
        <p class="notice" role="alert">
          This browser will not read your earlier games just now, so they are not shown or exported.
          Reloading may help.
        </p>
      )}
      {canUpdate && parts[0] !== "play" && !unsaved && (
        <p class="notice" role="status">
          A new version is ready. Your games are kept.
          <Button name="Update" act={update} />
        </p>
      )}
      {pageAt(parts)}
      <Confirmation />
    </>
  );
}
