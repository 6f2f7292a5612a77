import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportEverything, importEverything } from "../store/backup.ts";
import { changeSettings, settings } from "../store/settings.ts";
import { useSignal } from "../store/signal.ts";
import { Choice } from "../ui/Choice.tsx";
import { Page } from "../ui/Page.tsx";
import { capital } from "../ui/words.ts";

const switches = [
  ["timer", "Show the timer"],
  ["mistakes", "Kakuro: show broken rules"],
  ["tint", "Kakuro: tint the chosen cell's runs"],
  ["ticks", "Kakuro: tick finished sums"],
  ["combinations", "Kakuro: show the combinations"],
  ["counter", "Kakuro: count the filled cells"],
  ["lostWarning", "Trails: warn when the board cannot be won"],
] as const;

export function SettingsPage(): JSX.Element {
  const chosen = useSignal(settings);
  const [report, setReport] = useState("");
  const take = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) setReport(importEverything(await file.text()));
    input.value = "";
  };
  return (
    <Page title="Settings">
      <div class="columns">
        <section class="card stack">
          <Choice
            legend="Theme"
            options={["system", "light", "dark"].map((value) => ({ value, label: capital(value) }))}
            value={chosen.theme}
            choose={(theme) => changeSettings({ theme })}
          />
          <div>
            {switches.map(([name, label]) => (
              <label key={name} class="switch">
                {label}
                <input
                  type="checkbox"
                  checked={chosen[name]}
                  onChange={() => changeSettings({ [name]: !chosen[name] })}
                />
              </label>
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
            <button type="button" onClick={exportEverything}>
              Export everything
            </button>
            <label class="button">
              Import a file
              <input
                type="file"
                class="unseen"
                accept=".json"
                onChange={(event) => take(event.currentTarget)}
              />
            </label>
          </p>
          <p role="status">{report}</p>
        </section>
      </div>
    </Page>
  );
}
