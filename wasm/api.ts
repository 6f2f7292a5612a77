// The engine's requests and results. A test turns these types into a JSON schema and holds the
// engine's real output against it.

import type { FileMethods } from "./files.ts";
import type { PlayMethods } from "./play.ts";
import type { AdviceMethods, PuzzleMethods } from "./puzzles.ts";
import type { SheetMethods } from "./sheets.ts";

/** These serve the web app, and may change. */
interface AppMethods extends AdviceMethods, PlayMethods, SheetMethods {}

export interface Methods extends PuzzleMethods, FileMethods, AppMethods {}
