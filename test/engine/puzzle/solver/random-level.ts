import fc from "fast-check";

/** Drawings of small levels: random tiles, both starts, door 1 and one of `extras`. `lock` gives "KEYS SWITCHES". */
export function randomLevel(sizes: number[][], tiles: string, extras: string, lock: fc.Arbitrary<string>) {
  return fc
    .constantFrom(...sizes)
    .chain(([width, height]) => {
      const cells = width * height;
      return fc.record({
        width: fc.constant(width),
        floor: fc.array(fc.constantFrom(...tiles), { minLength: cells, maxLength: cells }),
        places: fc.shuffledSubarray([...Array(cells).keys()], { minLength: 4, maxLength: 4 }),
        extra: fc.constantFrom(...extras),
        needs: lock,
      });
    })
    .map(({ width, floor, places, extra, needs }) => {
      const glyphs = floor.map((tile, cell) => ["$", "&", "1", extra][places.indexOf(cell)] ?? tile).join("");
      return `${glyphs.replace(new RegExp(`.{${width}}`, "g"), "W$&W\n")}1 ${needs}`;
    });
}
