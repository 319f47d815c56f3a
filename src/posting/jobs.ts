/** The names under which jobs are stored. */
export const JOBS = {
  syncChannel: "tend channel",
  removeMessage: "remove message",
  purgeServer: "purge server",
  postDailyCard: "greet server",
  refreshDailyCard: "refresh daily card",
  refreshChallengeCard: "refresh challenge card",
  announceWinner: "announce winner",
  moveChampionRole: "move champion role",
  backfill: "backfill",
} as const;
