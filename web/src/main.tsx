import { render } from "preact";
import { turnAwayIfTooOld } from "./site/support.ts";
import "./site/update.ts";
import "./store/persistence.ts";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/pages.css";

const root = document.getElementById("app") as HTMLElement;

if (!turnAwayIfTooOld())
  import("./App.tsx").then(
    ({ App }) => render(<App />, root),
    () => render(<p role="alert">The puzzle engine could not be loaded. Try reloading.</p>, root),
  );
