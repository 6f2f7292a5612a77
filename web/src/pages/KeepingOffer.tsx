import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportEverything } from "../store/backup.ts";
import { install, isTimeToWarn, noteWarned } from "../store/persistence.ts";
import { useSignal } from "../store/signal.ts";
import { Button } from "../ui/Button.tsx";
import { useJob } from "../ui/hooks.ts";

/** For a player with a streak that the browser has not agreed to keep. Once answered, it never returns. */
export function KeepingOffer(): JSX.Element | undefined {
  const { result: due } = useJob(isTimeToWarn);
  const [dismissed, setDismissed] = useState(false);
  const installNow = useSignal(install);
  if (!due || dismissed) return undefined;
  const answer = (act: () => void): void => {
    noteWarned();
    act();
  };
  return (
    <section class="card stack" aria-label="Keep your streak safe">
      <h2>Keep your streak safe</h2>
      <p>
        This browser may erase your games if you stay away for a week. A backup keeps them
        {installNow
          ? ", and so does installing Addend."
          : ". Addend is safer on your home screen, too: add it from the browser's menu, and import the backup there."}
      </p>
      <p class="fields">
        <Button main name="Save a backup" act={() => answer(exportEverything)} />
        {installNow && <Button name="Install" act={() => answer(installNow)} />}
        <Button name="Close" act={() => answer(() => setDismissed(true))} />
      </p>
    </section>
  );
}
