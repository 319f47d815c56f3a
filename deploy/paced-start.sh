#!/bin/sh
# Runs its arguments, but never sooner than two minutes after the last start. Docker's own restart delay is too short:
# Discord resets the token at 1,000 logins a day, and this allows 720.
set -eu
pause=${WARREN_RESTART_SECONDS:-120}
# A URL is no place for a file, and holds a password.
case $WARREN_DB in *://*) beside=${STATE_DIRECTORY:-/data}/warren ;; *) beside=$WARREN_DB ;; esac
stamp="$beside.started${WARREN_SHARD_IDS:-}"

last=$(cat "$stamp" 2>/dev/null || true)
left=$((${last:-0} + pause - $(date +%s)))
if [ "$left" -gt 0 ]; then
  [ "$left" -le "$pause" ] || left=$pause
  echo "Warren started a moment ago; waiting $left s."
  trap 'exit 0' TERM INT
  sleep "$left" &
  wait
fi
# Without the stamp the next start could not be paced, so this one waits instead.
date +%s >"$stamp" || sleep "$pause"
exec "$@"
