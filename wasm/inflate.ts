import { Inflate } from "fflate";

/** Fills `room` from raw DEFLATE, and stops when it is full. Gives the length, or -1 for damage. */
export function inflateInto(bytes: Uint8Array, room: Uint8Array): number {
  const helping = 1024;
  let length = 0;
  const stream = new Inflate((chunk) => {
    const fits = chunk.subarray(0, room.length - length);
    room.set(fits, length);
    length += fits.length;
  });
  try {
    for (let start = 0; start < bytes.length && length < room.length; start += helping)
      stream.push(bytes.slice(start, start + helping), start + helping >= bytes.length);
    return length;
  } catch {
    return -1;
  }
}
