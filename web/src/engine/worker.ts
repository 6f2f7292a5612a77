import { EngineError, type Failure, loadEngine, type Method, type RequestOf } from "#engine";

export interface Question {
  method: Method;
  request: RequestOf<Method>;
}

export type Reply = { result: unknown } | { failure: Failure } | { crash: string };

const ready = loadEngine();

async function answer({ method, request }: Question): Promise<Reply> {
  try {
    return { result: (await ready)(method, request) };
  } catch (error) {
    if (!(error instanceof EngineError)) return { crash: String(error) };
    return { failure: { code: error.code, message: error.message } };
  }
}

self.onmessage = async (event: MessageEvent<Question>) =>
  self.postMessage(await answer(event.data));
