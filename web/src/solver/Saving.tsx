import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Format, Picture, Puzzle } from "#engine";
import { engine } from "../engine/engines.ts";
import { Button } from "../ui/Button.tsx";
import { asPng, download } from "../ui/files.ts";
import { Share } from "../ui/Share.tsx";
import { capital } from "../ui/words.ts";

const formats: Record<Format, [name: string, ending: string]> = {
  text: ["Text grid", "txt"],
  json: ["JSON", "json"],
  csv: ["CSV", "csv"],
  link: ["Addend link", "txt"],
  puzzlink: ["puzz.link address", "txt"],
  pzprv3: ["pzprv3 file", "txt"],
};

function written(puzzle: Puzzle, format: Format): { text?: string; loss: string } {
  try {
    return engine("write", { puzzle, format, site: location.href });
  } catch (error) {
    return { loss: capital((error as Error).message) };
  }
}

export function Saving({
  puzzle,
  picture,
}: {
  puzzle: Puzzle;
  picture: () => Picture;
}): JSX.Element {
  const [format, setFormat] = useState<Format>("text");
  const { text, loss } = written(puzzle, format);
  const svg = (): string => engine("render", picture()).svg;
  return (
    <section class="card stack">
      <h2>Save</h2>
      <p class="fields">
        <select
          aria-label="Format"
          value={format}
          onChange={(event) => setFormat(event.currentTarget.value as Format)}
        >
          {Object.entries(formats).map(([value, [name]]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        {text && <Share key={text} name="Copy" text={text} />}
        {text && (
          <Button
            name="Save"
            act={() => download(`puzzle.${formats[format][1]}`, new Blob([text]))}
          />
        )}
      </p>
      {loss && <p class="quiet">{loss}</p>}
      {text && (
        <p class="fields">
          <Button name="Save as PNG" act={async () => download("puzzle.png", await asPng(svg()))} />
          <Button
            name="Save as SVG"
            act={() => download("puzzle.svg", new Blob([svg()], { type: "image/svg+xml" }))}
          />
        </p>
      )}
    </section>
  );
}
