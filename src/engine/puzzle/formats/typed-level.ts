/** A level as people type it, where a dot is floor too, because a phone shows no spaces and trims them. */

const MAP_ROW = /^[ .W$&K0-9+@!*?#~GLDd-]*$/;
/** A line of the door table, whose spaces separate numbers and are not floor. */
const DOOR_LINE = /^\s*\d+(\s+\d+){2}\s*$/;

/** A phone's keyboard turns three dots and two hyphens into one character each. */
export function fromTyped(text: string): string {
  const restored = (line: string): string => line.replaceAll("…", "...").replaceAll("—", "--");
  return text.replace(/.+/g, (line) => {
    // Someone who has dots for floor types no space in a row.
    const isComment = /^\s*#+\s/.test(line) || (/^\s*(#|\/\/)/.test(line) && !MAP_ROW.test(restored(line)));
    return isComment ? line : restored(line).replaceAll(".", " ");
  });
}

export function toTyped(source: string): string {
  return source.replace(/.+/g, (line) =>
    MAP_ROW.test(line) && !DOOR_LINE.test(line) ? line.replaceAll(" ", ".") : line,
  );
}
