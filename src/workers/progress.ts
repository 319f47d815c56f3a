/** Reports how much of a task is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** A percentage in shared memory: a busy worker could not send messages, but it can write a number. */
export function progressCell(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}
