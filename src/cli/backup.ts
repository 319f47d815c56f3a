import { readSettings } from "../settings.ts";
import { backUp } from "../store/backup.ts";

export function backUpTo(target: string): void {
  const source = readSettings().WARREN_DB;
  backUp(source, target);
  console.log(`Backed up ${source} to ${target}.`);
}
