// What a worker fetches each time that it starts, long after the page has loaded.

import moduleAddress from "../../../wasm/dist/engine.wasm?url";
import workerAddress from "./worker.ts?worker&url";

export { workerAddress };
export const workerFiles = [workerAddress, moduleAddress];
