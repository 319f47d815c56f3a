import { Refusal } from "../../engine/refusal.ts";
import type { StoredLevel } from "../../store/levels.ts";
import type { Store } from "../../store/store.ts";
import { CAMPAIGN, ENDLESS, isSameName } from "../puzzle/packs.ts";

export const QUOTAS = { packs: 10, levelsInPack: 25 } as const;

/** Adds a level within the quotas, and returns its pack's name as the server first spelt it. */
export function addLevel(store: Store, guild: string, level: StoredLevel): string {
  const wanted = level.pack.trim();
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N} '_-]{0,31}$/u.test(wanted)) {
    throw new Refusal("A pack's name is 1 to 32 letters, digits, spaces or dashes. Choose another.");
  }
  if (isSameName(wanted, CAMPAIGN) || isSameName(wanted, ENDLESS))
    throw new Refusal(`"${wanted}" is built in. Choose another name.`);
  return store.write(() => {
    const all = store.levels.ofGuild(guild);
    const siblings = all.filter(({ pack }) => isSameName(pack, wanted));
    const pack = siblings[0]?.pack ?? wanted;
    if (siblings.some(({ name }) => isSameName(name, level.name))) {
      throw new Refusal(`"${pack}" already has a level "${level.name}". Rename the file, or remove that level first.`);
    }
    if (siblings.length >= QUOTAS.levelsInPack)
      throw new Refusal(`A pack holds at most ${QUOTAS.levelsInPack} levels. Use another pack.`);
    if (siblings.length === 0 && new Set(all.map((stored) => stored.pack)).size >= QUOTAS.packs) {
      throw new Refusal(`A server keeps at most ${QUOTAS.packs} packs. Add to one of them, or empty one.`);
    }
    store.levels.put(guild, { ...level, pack });
    return pack;
  });
}
