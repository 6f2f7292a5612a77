import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** The time, kept up to date while `running`. */
export function useNow(running = true): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = running ? setInterval(() => redraw(Date.now()), 250) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return Date.now();
}

/** Listens on the window for as long as the component is shown. */
export function useEvent<K extends keyof WindowEventMap>(
  name: K,
  listener: (event: WindowEventMap[K]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  }, [name, listener]);
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Addend`;
  }, [title]);
}

/** What `job` gives, or why it failed. It runs once, unless the component goes first. */
export function useJob<T>(job: () => Promise<T>): { result?: T; trouble?: string } {
  const [state, setState] = useState<{ result?: T; trouble?: string }>({});
  const [once] = useState(() => job);
  useLayoutEffect(() => {
    let shown = true;
    once().then(
      (result) => shown && setState({ result }),
      (error: Error) => shown && setState({ trouble: error.message }),
    );
    return () => {
      shown = false;
    };
  }, [once]);
  return state;
}
