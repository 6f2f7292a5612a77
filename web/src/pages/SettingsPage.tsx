import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportEverything, importEverything } from "../store/backup.ts";
import type { Finding } from "../store/findings.ts";
import { changeSettings, settings } from "../store/settings.ts";
import { useSignal } from "../store/signal.ts";
import { Button } from "../ui/Button.tsx";
import { Choice, optionsOf } from "../ui/Choice.tsx";
import { FileButton, Switch } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";

const switches = [
  ["timer", "Show the timer"],
  ["mistakes", "Kakuro: show broken rules"],
  ["tint", "Kakuro: tint the chosen cell's runs"],
  ["ticks", "Kakuro: tick finished sums"],
  ["combinations", "Kakuro: show the combinations"],
  ["counter", "Kakuro: count the filled cells"],
  ["lostWarning", "Trails: warn when the board cannot be won (a warning counts as help)"],
] as const;

export function SettingsPage(): JSX.Element {
  const chosen = useSignal(settings);
  const [report, setReport] = useState<Finding[]>([]);
  const importFile = async (file: File): Promise<void> => {
    setReport([{ text: "Importing…" }]);
    setReport(await importEverything(await file.text()));
  };
  const accept = async (offer: Finding["offer"], place: number): Promise<void> => {
    const done = await offer?.take();
    if (done) setReport((findings) => findings.with(place, done));
  };
  return (
    <Page title="Settings">
      <div class="columns">
        <section class="card stack">
          <Choice
            legend="Theme"
            options={optionsOf(["system", "light", "dark"])}
            value={chosen.theme}
            choose={(theme) => changeSettings({ theme })}
          />
          <div>
            {switches.map(([name, label]) => (
              <Switch
                key={name}
                name={label}
                on={chosen[name]}
                set={(on) => changeSettings({ [name]: on })}
              />
            ))}
          </div>
        </section>
        <section class="card stack">
          <h2>Your games</h2>
          <p class="quiet">
            They are kept in this browser and sent nowhere. A file carries them, with your
            statistics and settings, to another.
          </p>
          <p class="fields">
            <Button name="Export everything" act={exportEverything} />
            <FileButton name="Import a file" accept=".json" take={importFile} />
          </p>
          <div role="status" class="stack findings">
            {report.map(({ text, failed, offer }, place) => (
              <p key={text} data-failed={failed}>
                {text} {offer && <Button name={offer.name} act={() => accept(offer, place)} />}
              </p>
            ))}
          </div>
        </section>
      </div>
    </Page>
  );
}
