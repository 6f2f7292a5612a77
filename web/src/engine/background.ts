import { EngineError, type Method, type RequestOf, type ResultOf } from "#engine";
import { workerAddress } from "./files.ts";
import type { Reply } from "./worker.ts";

const startWorker = (): Worker => new Worker(workerAddress, { type: "module" });

/** The engine in a worker, for work that may take a while. It serves one request at a time. */
export class Background {
  private worker = startWorker();
  private busy = false;
  private latest?: Promise<unknown>;

  /** Drops any request that is still running: its promise never settles. */
  ask<M extends Method>(method: M, request: RequestOf<M>): Promise<ResultOf<M>> {
    this.cancel();
    this.busy = true;
    const reply = new Promise<ResultOf<M>>((resolve, reject) => {
      this.worker.onerror = () => reject(new Error("The puzzle engine could not be loaded."));
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        // After a crash it stays busy, so that the next request gets a fresh worker.
        if ("crash" in data) return reject(new Error(data.crash));
        this.busy = false;
        if ("failure" in data) reject(new EngineError(data.failure));
        else resolve(data.result as ResultOf<M>);
      };
      this.worker.postMessage({ method, request });
    });
    this.latest = reply;
    return reply;
  }

  isWorkingOn(reply: Promise<unknown>): boolean {
    return this.busy && this.latest === reply;
  }

  /** A busy worker hears nothing, so it is replaced. */
  cancel(): void {
    if (!this.busy) return;
    this.worker.terminate();
    this.worker = startWorker();
    this.busy = false;
  }
}
