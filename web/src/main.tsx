import { registerSW } from "virtual:pwa-register";
import { render } from "preact";
import { Signal } from "./store/signal.ts";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/pages.css";

const root = document.getElementById("app") as HTMLElement;
const update = new Signal<(() => void) | undefined>(undefined);
const activate = registerSW({ onNeedRefresh: () => update.set(() => void activate()) });

import("./App.tsx").then(
  ({ App }) => render(<App update={update} />, root),
  () => render(<p role="alert">The puzzle engine could not be loaded. Try reloading.</p>, root),
);
