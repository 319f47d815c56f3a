import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { packagePath } from "../../src/util/paths.ts";

export const PROGRAM = packagePath("dist/main.js");

type Environment = Record<string, string>;

/** No setting of the developer's own reaches the program, so it can never find the real Discord. */
function settings(env: Environment) {
  return {
    cwd: tmpdir(),
    env: {
      PATH: process.env.PATH,
      DISCORD_TOKEN: "",
      DISCORD_API_URL: "http://127.0.0.1:9",
      ...env,
    },
  };
}

/** Runs `warren` to its end. */
export function warren(args: string[], env: Environment = {}) {
  const options = { ...settings(env), encoding: "utf8", maxBuffer: 2 ** 28, timeout: 50_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...args], options);
  return { status, stdout, stderr };
}

/** Starts the bot, or another Node program, in a process of its own. */
export function spawnBot(
  env: Environment,
  args = [PROGRAM],
  stdout: "pipe" | number = "pipe",
  node = process.execPath,
) {
  const child = spawn(node, args, { ...settings(env), stdio: ["ignore", stdout, "pipe"] });
  const exited = once(child, "close").then(([code]) => code as number | null);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk) => {
      output += chunk;
      child.emit("output");
    });
  }
  return {
    pid: child.pid as number,
    exited,
    output: () => output,
    async printed(pattern = /Warren is online/) {
      let hasEnded = false;
      const ending = exited.then(() => {
        hasEnded = true;
      });
      while (!pattern.test(output)) {
        if (hasEnded) throw new Error(`The process ended without printing ${pattern}:\n${output}`);
        await Promise.race([once(child, "output"), ending]);
      }
      return pattern.exec(output) as RegExpExecArray;
    },
    kill(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      return exited;
    },
  };
}

/** Runs `warren` to its end without blocking, so that a playground in this process can answer it. */
export async function runWarren(args: string[], env: Environment) {
  const { exited, output } = spawnBot(env, [PROGRAM, ...args]);
  return { status: await exited, output: output() };
}

export function botSettings({ token, apiUrl }: { token: string; apiUrl: string }, database: string) {
  return { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, WARREN_DB: database };
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return `${port}`;
}
