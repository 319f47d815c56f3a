/**
 * Something a person asked for that cannot be done. The message is for them: it names the cause and the mend.
 * It is plain text and may quote their input, so whoever shows it escapes it.
 */
export class Refusal extends Error {
  override name = "Refusal";
}
