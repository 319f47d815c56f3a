/** A file that goes with a message. */
export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Alt text. */
  readonly description?: string;
}
