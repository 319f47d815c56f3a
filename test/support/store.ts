import { onTestFinished } from "vitest";
import { Sessions } from "../../src/sessions/sessions.ts";
import { openDatabase } from "../../src/store/database.ts";
import { Store } from "../../src/store/store.ts";

/** A store for the running test. `afresh` gives sessions with empty caches, as a restart does. */
export function openStore(path = ":memory:") {
  const { db } = openDatabase(path);
  const store = new Store(db);
  onTestFinished(() => store.close());
  const afresh = () => new Sessions(store, () => 0);
  return { db, store, sessions: afresh(), afresh };
}
