import { useLayoutEffect, useState } from "preact/hooks";

/** A value that outlives any one page, and redraws the components that use it. */
export class Signal<T> {
  private readonly listeners = new Set<(value: T) => void>();
  value: T;

  constructor(value: T) {
    this.value = value;
  }

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  subscribe(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useSignal<T>(signal: Signal<T>): T {
  // Boxed, because a state that is a function would be called.
  const [, setSeen] = useState<[T]>();
  useLayoutEffect(() => signal.subscribe((value) => setSeen([value])), [signal]);
  return signal.value;
}
