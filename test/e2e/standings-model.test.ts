/** Random histories through the real bot, against a small calculation of the standings that is all their own. */
import { expect, it } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { fewestSteps } from "../support/chases.ts";
import { cardsFor, forget, loseHunt } from "../support/contests.ts";
import type { ChatUser, Reply } from "../support/driver.ts";
import { clearFloor, goDeeper } from "../support/hunts.ts";
import { giveUp, leaveChase } from "../support/playing.ts";
import { DAY, MINUTE, startWarren, type Warren } from "../support/warren.ts";

const HOUR = 60 * MINUTE;
const PEOPLE = ["Ann", "Bob", "Cat", "Dan"];
const SERVERS = ["general", "elsewhere"];
const KINDS = ["dungeon", "hunt"];
const OFFSETS = { "Asia/Tokyo": 9 * HOUR, "Pacific/Honolulu": -10 * HOUR };

interface Attempt {
  who: string;
  contest: string;
  kind: string;
  day: number;
  closesAt: number;
  server?: string;
  board: Reply;
  place: string;
  isHinted?: boolean;
  isPractice?: boolean;
  result?: { isRanked: boolean; isInTime: boolean; points: number; merit: number[]; extendsStreak: boolean };
}

class Model {
  attempts: Attempt[] = [];
  entered = new Set<string>();
  barred = new Set<string>();
  calendars = new Map<string, { day: number; endsAt: number; offset?: number; ownFrom?: number }>();

  constructor(now: number) {
    const day = Math.floor(now / DAY);
    for (const place of [...SERVERS, "dm"]) this.calendars.set(place, { day, endsAt: (day + 1) * DAY });
  }

  advance(now: number) {
    for (const calendar of this.calendars.values()) {
      while (now >= calendar.endsAt) {
        calendar.day++;
        calendar.endsAt = Math.max((calendar.day + 1) * DAY - (calendar.offset ?? 0), calendar.endsAt + 12 * HOUR);
      }
    }
  }

  contestOf(place: string, kind: string, day: number) {
    return `${kind} ${day} ${day >= (this.calendars.get(place).ownFrom ?? Infinity) ? place : ""}`;
  }

  ended(server: string) {
    return this.attempts.filter(
      (one) => one.server === server && one.result?.isInTime && !this.barred.has(`${server} ${one.who}`),
    );
  }

  /** Lines as "place name", sorted. A line that won has its medal. */
  placed(lines: { who: string; merit: number[]; isWin?: boolean }[]) {
    const beats = (a: number[], b: number[]) => (a.map((value, at) => value - b[at]).find(Boolean) ?? 0) > 0;
    return lines
      .map(({ who, merit, isWin = true }) => {
        const place = 1 + lines.filter((other) => beats(other.merit, merit)).length;
        return `${(isWin && ["🥇", "🥈", "🥉"][place - 1]) || `#${place}`} ${who}`;
      })
      .sort();
  }

  daily(server: string, kind: string, day: number) {
    const ranked = this.ended(server).filter(
      (one) => one.result.isRanked && one.contest === this.contestOf(server, kind, day),
    );
    return this.placed(ranked.map(({ who, result }) => ({ who, merit: result.merit, isWin: result.points > 0 })));
  }

  weekPoints(server: string, who: string, day: number) {
    const monday = day - ((new Date(day * DAY).getUTCDay() + 6) % 7);
    const own = this.ended(server).filter((one) => one.who === who && one.result.isRanked);
    const days = [0, 1, 2, 3, 4, 5, 6].map((after) =>
      own.filter((one) => one.day === monday + after).reduce((sum, one) => sum + one.result.points, 0),
    );
    return days
      .sort((a, b) => b - a)
      .slice(0, 5)
      .reduce((sum, points) => sum + points);
  }

  week(server: string, day: number) {
    const lines = PEOPLE.map((who) => ({ who, merit: [this.weekPoints(server, who, day)] }));
    return this.placed(lines.filter(({ merit }) => merit[0] > 0));
  }

  /** Day by day. It gives the days of the streak that is alive. */
  streak(who: string, today: number) {
    const played = this.attempts.filter((one) => one.who === who && one.result?.extendsStreak).map(({ day }) => day);
    let [days, saved, count] = [[] as number[], 0, 0];
    const last = played.includes(today + 1) ? today + 1 : played.includes(today) ? today : today - 1;
    for (let day = Math.min(...played); day <= last; day++) {
      if (played.includes(day)) [days, saved] = [[...days, day], Math.min(2, saved + Number(++count % 7 === 0))];
      else if (saved > 0) saved--;
      else days = [];
    }
    return days;
  }

  streaks(server: string, today: number) {
    const lines = PEOPLE.map((who) => ({ who, days: this.streak(who, today) })).filter(({ who, days }) =>
      this.ended(server).some((one) => one.who === who && one.result.extendsStreak && one.day >= days[0]),
    );
    return this.placed(lines.map(({ who, days }) => ({ who, merit: [days.length] })));
  }

  grades(server: string, day: number) {
    return PEOPLE.flatMap((who) => {
      const own = this.ended(server).filter((one) => one.who === who && one.day === day);
      const best = Math.max(
        ...own.map(({ result: { points, isRanked } }) => (isRanked ? points : Math.min(1, points))),
      );
      return own.length > 0 ? [`${["💀", "✅", "✨", "🌟"][best]} ${who}`] : [];
    }).sort();
  }
}

function resultOf({ setup, state, game }: Awaited<ReturnType<Warren["peek"]>>) {
  const isWon = state.status === "won";
  if (game.kind === "hunt") {
    const floors = state.depth + Number(isWon);
    const merit = [+isWon, floors, isWon ? state.hearts : 0, state.gems];
    return { points: +isWon, merit, extendsStreak: floors > 0 && state.status !== "given up" };
  }
  const hasAll = game.score === setup.gems.length;
  const points = isWon ? 1 + Number(hasAll) + Number(hasAll && game.steps === fewestSteps(setup)) : 0;
  return { points, merit: [+isWon, game.score, -game.steps], extendsStreak: isWon };
}

/** The lines below a title, as "place name". */
function linesUnder(text: string, title: string) {
  const below = new RegExp(`\\*\\*${title}[^*]*\\*\\*((?:\\n(?:[🥇🥈🥉]|#\\d).*)*)`, "u").exec(text)?.[1] ?? "";
  return [...below.matchAll(/\n(\S+) \*\*(\w+)/g)].map(([, place, who]) => `${place} ${who}`).sort();
}

const podium = (lines: string[]) => lines.filter((line) => !line.startsWith("#4"));

it.each(["moss", "fern"])(
  "agrees with every card, ranking and profile through the history %s",
  async (seed) => {
    const warren = await startWarren();
    const { chat, peek } = warren;
    chat.shortenRateLimits(0);
    const random = seededRandom(seed);
    const now = () => warren.services().now();
    const model = new Model(now());
    const userAt = (who: string, place: string) => chat.user(who.toLowerCase()).in(place);
    const pass = async (milliseconds: number) => {
      await warren.goTo(now() + milliseconds);
      model.advance(now());
    };
    for (const server of SERVERS) await userAt("Ann", server).command("setup daily", { hour: 0 });

    async function begin(who: string, place: string, kind: string) {
      const { day, endsAt } = model.calendars.get(place);
      const contest = model.contestOf(place, kind, day);
      const board = await userAt(who, place).command("daily", { kind, view: "text" });
      const known = model.attempts.find((one) => one.who === who && one.contest === contest);
      if (known) return Object.assign(known, { board, place });
      const server = place === "dm" ? undefined : place;
      const attempt: Attempt = { who, contest, kind, day, closesAt: endsAt, server, board, place };
      attempt.isPractice = model.entered.has(`${who} ${contest}`);
      model.entered.add(`${who} ${contest}`);
      model.attempts.push(attempt);
      return attempt;
    }

    async function playOut(user: ChatUser, { kind, board }: Attempt) {
      const fate = random.pick(["win", "win", "win", "win", "win", "lose", "lose later", "give up"]);
      if (fate === "give up") return giveUp(user, board);
      if (kind === "dungeon") return leaveChase(warren, user, board, fate === "win" ? "most" : "fewest");
      if (fate === "win") return user.use(await clearFloor([user], board), "bank");
      return loseHunt(warren, user, fate === "lose" ? board : await goDeeper(user, await clearFloor([user], board)));
    }

    async function finish(attempt: Attempt) {
      const user = userAt(attempt.who, attempt.place);
      const isInTime = now() < attempt.closesAt + HOUR;
      if (isInTime && attempt.place !== "dm") attempt.server ??= attempt.place;
      const hasEnded = (await peek(attempt.board)).game.status !== "playing";
      if (hasEnded) {
        const share = attempt.board.buttons.find(({ customId }) => customId?.endsWith(":share"));
        if (share && !share.disabled) await user.use(attempt.board, "share");
        return;
      }
      if (attempt.kind === "hunt" && !attempt.isPractice && random.below(4) === 0) {
        attempt.board = await user.use(await user.use(attempt.board, "hint"), "hint!");
        attempt.isHinted = true;
        await warren.idle();
      }
      const ending = await playOut(user, attempt);
      if (attempt.isPractice) return;
      const table = await peek(ending);
      const result = resultOf(table);
      const isRanked = isInTime && !attempt.isHinted && table.game.status !== "given up";
      attempt.result = { ...result, isRanked, isInTime, extendsStreak: isInTime && result.extendsStreak };
      const line =
        attempt.server &&
        model.daily(attempt.server, attempt.kind, attempt.day).find((one) => one.endsWith(attempt.who));
      const place = line && ({ "🥇": 1, "🥈": 2, "🥉": 3 }[line.split(" ")[0]] ?? Number(line[1]));
      expect(Number(/Place (\d)/.exec(ending.text)?.[1]) || undefined, ending.text).toBe(place || undefined);
    }

    async function compare(server: string, who: string) {
      await pass(3000);
      const user = userAt(who, server);
      const { day } = model.calendars.get(server);
      const ranking = async (board: string) => (await user.command("leaderboard", { board })).text;
      const [today, yesterday] = [await ranking("daily"), await ranking("yesterday")];
      const card = cardsFor(user).at(-1).text;
      const cardDay = Date.parse(/\d{4}\S+/.exec(card)[0]) / DAY;
      for (const kind of KINDS) {
        expect(linesUnder(today, `Daily ${kind}`), today).toEqual(model.daily(server, kind, day));
        expect(linesUnder(yesterday, `Daily ${kind}`), yesterday).toEqual(model.daily(server, kind, day - 1));
        expect(linesUnder(card, `Daily ${kind}`), card).toEqual(podium(model.daily(server, kind, cardDay)));
        const winners = model.daily(server, kind, cardDay - 1).filter((line) => line.startsWith("🥇"));
        expect(new RegExp(`🏆 ${kind}: (.*?) ·`).exec(card)?.[1].split(", ").length ?? 0, card).toBe(winners.length);
      }
      expect(linesUnder(await ranking("week"), "Since")).toEqual(model.week(server, day));
      expect(linesUnder(await ranking("streaks"), "Days in a row")).toEqual(model.streaks(server, day));
      const isMonday = new Date(cardDay * DAY).getUTCDay() === 1;
      expect(linesUnder(card, isMonday ? "Last week" : "This week"), card).toEqual(
        podium(model.week(server, cardDay - +isMonday)),
      );
      const graded = [...card.matchAll(/^([💀✅✨🌟]) .*/gmu)].flatMap(([line, grade]) =>
        line.match(/(?<=\*\*)\w+/g).map((name) => `${grade} ${name}`),
      );
      expect(graded.sort(), card).toEqual(model.grades(server, cardDay - 1));
      const profile = (await user.command("profile")).text;
      const numberIn = (pattern: RegExp) => Number(pattern.exec(profile)?.[1] ?? 0);
      expect(numberIn(/Streak: (\d+)/), profile).toBe(model.streak(who, day).length);
      expect(numberIn(/This week\*\* · (\d+)/), profile).toBe(model.weekPoints(server, who, day));
      for (const kind of KINDS) {
        const wins = model.attempts.filter((one) => one.who === who && one.kind === kind && one.result?.points > 0);
        expect(numberIn(new RegExp(`Daily ${kind}\\*\\*: (\\d+) won`)), profile).toBe(wins.length);
      }
    }

    for (let turn = 0; turn < 130; turn++) {
      const [who, server] = [random.pick(PEOPLE), random.pick([SERVERS[0], ...SERVERS])];
      const roll = random.below(100);
      if (roll < 62) {
        const attempt = await begin(who, roll < 12 ? "dm" : server, random.pick(["dungeon", ...KINDS]));
        if (random.below(5) > 0) await finish(attempt);
      } else if (roll < 72) {
        const open = model.attempts.findLast((one) => !one.result && !one.isPractice);
        if (open) await finish(open);
      } else if (roll < 86) {
        // To just before or just after a midnight.
        const untilMidnight = model.calendars.get(server).endsAt - now();
        await pass(untilMidnight > 10 * MINUTE && roll < 78 ? untilMidnight - 5 * MINUTE : untilMidnight + 10 * MINUTE);
      } else if (roll < 90) await pass(2 * HOUR);
      else if (roll < 94) {
        const isBarred = !model.barred.delete(`${server} ${who}`) && model.barred.add(`${server} ${who}`);
        await userAt("Dan", server).command("board", { [isBarred ? "bar" : "unbar"]: userAt(who, server) });
      } else if (roll < 96) {
        const [zone, offset] = random.pick(Object.entries(OFFSETS));
        const calendar = model.calendars.get(server);
        await userAt("Ann", server).command("setup daily", { zone });
        Object.assign(calendar, { offset, ownFrom: calendar.ownFrom ?? calendar.day + 1 });
      } else if (roll < 98) {
        await forget(userAt(who, server));
        model.attempts = model.attempts.filter((one) => one.who !== who);
      } else await warren.restart();
      if (roll >= 62 || turn % 3 === 0) await compare(server, who);
    }
    expect(model.attempts.filter(({ result }) => result?.isRanked).length).toBeGreaterThan(10);
  },
  180_000,
);
