import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { FileButton } from "../ui/Fields.tsx";

/** The numbers are percentages, which line the photo up behind the grid. */
export interface Photo {
  address: string;
  place: "beside" | "behind";
  width: number;
  height: number;
  left: number;
  top: number;
}

const sliders = [
  ["width", "Width", 50, 400],
  ["height", "Height", 50, 400],
  ["left", "Across", -100, 100],
  ["top", "Down", -100, 100],
] as const;

export function photoStyle(photo?: Photo): Record<string, string> {
  if (photo?.place !== "behind") return {};
  return {
    "--photo": `url("${photo.address}")`,
    "--photo-size": `${photo.width}% ${photo.height}%`,
    "--photo-left": String(photo.left / 100),
    "--photo-top": String(photo.top / 100),
  };
}

export function PhotoControls({
  photo,
  set,
}: {
  photo?: Photo;
  set: (photo?: Photo) => void;
}): JSX.Element {
  const replace = (file?: File): void => {
    if (photo) URL.revokeObjectURL(photo.address);
    set(
      file && {
        address: URL.createObjectURL(file),
        place: "beside",
        width: 100,
        height: 100,
        left: 0,
        top: 0,
      },
    );
  };
  return (
    <section class="card stack">
      <h2>Copy from a photo</h2>
      <p class="fields">
        <FileButton name="Choose a photo" accept="image/*" take={replace} />
        {photo && <Button name="Remove it" act={() => replace()} />}
      </p>
      {photo && (
        <Choice
          legend="Show it"
          options={[
            { value: "beside", label: "Beside the grid" },
            { value: "behind", label: "Behind the grid" },
          ]}
          value={photo.place}
          choose={(place) => set({ ...photo, place })}
        />
      )}
      {photo?.place === "behind" &&
        sliders.map(([key, name, min, max]) => (
          <label key={key} class="switch">
            {name}
            <input
              type="range"
              min={min}
              max={max}
              value={photo[key]}
              onInput={(event) => set({ ...photo, [key]: event.currentTarget.valueAsNumber })}
            />
          </label>
        ))}
    </section>
  );
}
