/**
 * Something a person asked for that cannot be done. The message is for them: it names the cause and the mend.
 * It is plain text and may quote their input, so whoever shows it escapes it.
 */
export class Refusal extends Error {
  override name = "Refusal";
}

export function fileTooLarge(maxBytes: number): Refusal {
  const limit = maxBytes >= 2 ** 20 ? `${maxBytes / 2 ** 20} MiB` : `${Math.floor(maxBytes / 1024)} KiB`;
  return new Refusal(`That file is larger than the limit of ${limit}. Check that it is the right one.`);
}
