/** Holds the worker's files of the release before this one, for tabs that are still running it. */
export const outgoingCache = "addend-outgoing";
