import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { packagePath } from "../src/util/paths.ts";
import { photographed, squareMaze, trueLength } from "../test/support/maze-pictures.ts";
import type { Report } from "./report.ts";
import { inScratchFolder, median, ms, sample } from "./support/measure.ts";

const SOLVE = `
  import { readFileSync, writeFileSync } from "node:fs";
  import { solvePicture } from "${pathToFileURL(packagePath("dist/render/maze/photo.js"))}";
  const { pixels, image } = await solvePicture(readFileSync(process.argv[1]), { uploadLimit: 10e6 });
  writeFileSync(process.argv[2], image.bytes);
  console.log(JSON.stringify({ pixels, bytes: image.bytes.length, peak: process.resourceUsage().maxRSS }));`;

export default (report: Report) =>
  inScratchFolder(async (folder) => {
    const design = squareMaze("bench", 40);
    const scene = { design, width: 4032, height: 3024, side: 2400, stroke: 8, degrees: 4, tilt: 0.1 };
    const [input, output] = [join(folder, "photo.jpg"), join(folder, "route.jpg")];
    await (await photographed(scene, "bench")).jpeg({ quality: 92 }).toFile(input);
    const length = await trueLength(scene);

    let [peak, kilobytes] = [0, 0];
    const runs = await sample(5, () => {
      const args = ["--input-type=module", "--eval", SOLVE, input, output];
      const answer = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
      if (!(Math.abs(answer.pixels / length - 1) < 0.1)) throw new Error(`${answer.pixels} pixels is not ${length}`);
      peak = Math.max(peak, (answer.peak * 1024) / 1e6);
      kilobytes = answer.bytes / 1000;
    });
    report.target("a 12-megapixel photo from file to answer in under 2 s", ms(median(runs)), median(runs) < 2000);
    report.target("in under 400 MB", `${peak.toFixed(0)} MB`, peak < 400);
    report.note(`the answer is a picture of ${kilobytes.toFixed(0)} KB`);
  });
