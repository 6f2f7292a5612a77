import {
  BookOpen,
  CalendarDays,
  ChartLine,
  Plus,
  Printer,
  Settings,
  WandSparkles,
} from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { route } from "../routes.ts";
import { useTitle } from "./hooks.ts";

const places = [
  { path: "", name: "Today", Icon: CalendarDays },
  { path: "new", name: "New", Icon: Plus },
  { path: "solver", name: "Solver", Icon: WandSparkles },
  { path: "print", name: "Print", Icon: Printer },
  { path: "learn", name: "Learn", Icon: BookOpen },
  { path: "statistics", name: "Stats", Icon: ChartLine },
  { path: "settings", name: "Settings", Icon: Settings },
];

interface Props {
  title: string;
  children: ComponentChildren;
}

/** The frame of every page but the game itself. */
export function Page({ title, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // So that a screen reader hears that the page has changed.
  useEffect(() => heading.current?.focus(), []);
  return (
    <>
      <header class="site">
        <a class="brand" href="#/">
          Addend
        </a>
        <nav aria-label="Main">
          {places.map(({ path, name, Icon }) => (
            <a
              key={path}
              href={`#/${path}`}
              aria-current={route.value[0] === path ? "page" : undefined}
            >
              <Icon aria-hidden /> {name}
            </a>
          ))}
        </nav>
      </header>
      <main class="page">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {children}
      </main>
    </>
  );
}

/** In place of a page that is still being made, or that could not be. */
export function Waiting({ trouble }: { trouble?: string }): JSX.Element {
  if (!trouble)
    return (
      <main class="waiting">
        <h1>One moment…</h1>
      </main>
    );
  return (
    <Page title="That puzzle cannot be opened">
      <p role="alert">{trouble}</p>
    </Page>
  );
}
