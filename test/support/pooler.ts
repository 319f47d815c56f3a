/** PgBouncer in transaction mode before a server of ours, which is how hosted databases are usually reached. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ask, PASSWORD, UNPRIVILEGED } from "./postgres.ts";
import { freePort } from "./process.ts";

export async function startPooler(server: string) {
  const [folder, url, port] = [mkdtempSync(join(tmpdir(), "warren-pooler-")), new URL(server), await freePort()];
  const settings = `[databases]
* = host=127.0.0.1 port=${url.port}
[pgbouncer]
pool_mode = transaction
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
; Sessions change hands all the time, and come back soon after the server does.
server_round_robin = 1
server_idle_timeout = 2
server_login_retry = 1
`;
  url.port = port;
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, "pgbouncer.ini"), settings);
  writeFileSync(join(folder, "users.txt"), `"warren" "${PASSWORD}"\n`);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const pooler = spawn("pgbouncer", ["pgbouncer.ini"], { ...UNPRIVILEGED, cwd: folder, env, stdio: "ignore" });
  const quit = () => void pooler.kill("SIGKILL");
  process.once("exit", quit);
  await once(pooler, "spawn");
  for (const deadline = Date.now() + 10_000; !(await ask(url.href, "SELECT 1").catch(() => false)); await sleep(50)) {
    if (Date.now() > deadline) throw new Error("PgBouncer did not start.");
  }
  return {
    url: url.href,
    remove() {
      quit();
      process.off("exit", quit);
      rmSync(folder, { recursive: true });
    },
  };
}
