/** What became of one part of a backup. */
export interface Finding {
  text: string;
  failed?: boolean;
  /** What the player may choose in its place. It gives nothing if they think again. */
  offer?: { name: string; take: () => Promise<Finding | undefined> };
}

export const refusal = "this browser's storage is full or blocked";
