import { render } from "preact";
import { loadEngine } from "../../wasm/index.ts";
import { App } from "./App.tsx";
import { Background } from "./engine/background.ts";
import "./styles/tokens.css";
import "./styles/base.css";

const root = document.getElementById("app") as HTMLElement;
const background = new Background();

loadEngine().then(
  (engine) => render(<App engine={engine} background={background} />, root),
  () => render(<p role="alert">The puzzle engine could not be loaded. Try reloading.</p>, root),
);
