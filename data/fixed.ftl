### What is the same in every language: exports, the command line, and words for the operator.

## What programs look for

solve-closed = The Wolverine Store is closed.
solve-runtime = Total Runtime: { $seconds } seconds

## The transcript of a dungeon that walks itself

dungeon-transcript-route = Route: { $locations }
dungeon-transcript-step = Step { $number }: location { $location } ({ $ground ->
    [tunnel] tunnel
   *[cave] cave
}). Exits: { $exits }. Found: { $found }. Sack: { $sack }.
# In place of what was found.
dungeon-transcript-nothing = nothing

## The status bar of the whole map, in lines of 20 characters

# $margin is the spaces that move a line to where the level puts the bar.
puzzle-bar-line = { $margin }{ $line }
puzzle-bar-tally = Lives { $lives } Score { $score }
puzzle-bar-keys = { $who } keys { $keys }
puzzle-bar-item = { $item ->
    [torch] torch
   *[bomb] bomb
}
puzzle-bar-out = out

## The command line

cli-playground = No DISCORD_TOKEN is set, so Warren runs in its playground. Open { $url }
cli-step = Step { $step }: { $seat } { $move }
cli-read-as = Read as: { $how }
cli-choice = { $flags }   ({ $label })
cli-picture-unwritable = Cannot write { $path }: { $cause }.
cli-warning = Warning: { $warning }
cli-seed = Seed: { $seed }
# $problem is the argument parser's complaint, without its full stop.
cli-misuse = { $problem }. Add --help to see what is expected.
cli-unknown-command = There is no command "{ $name }".
cli-whole-number = Give a whole number.
cli-true-or-false = Give true or false.
cli-one-algorithm = Give exactly one of --Queue, --Stack and --Opt.
cli-file-missing = Cannot read { $path }: there is no such file. Give the path of a file.
cli-file-is-folder = Cannot read { $path }: it is a folder. Give the path of a file.
cli-file-unreadable = Cannot read { $path }: { $cause }. Give the path of a file.
cli-interrupted = Interrupted. Nothing was left behind.
cli-copied = Copied { $source } to { $target }, and verified { $count ->
    [one] 1 row
   *[other] { $count } rows
}. Set WARREN_DB to the copy.
cli-backed-up = Backed up { $source } to { $target }.

## Settings, which only a terminal shows

setting-invalid = Setting { $name }: { $problem }.
setting-token-malformed = Setting DISCORD_TOKEN: expected a bot token.
setting-token-missing = DISCORD_TOKEN is not set. Copy the token from the Bot page of the Developer Portal into the bot's settings.
setting-token-refused = Discord refused DISCORD_TOKEN. Copy a new token from the Bot page of the Developer Portal.
setting-database-tilde = Setting WARREN_DB: ~ is not expanded here. Write the full path.
setting-host-malformed = Setting WARREN_HEALTH_HOST: expected a host name or an address, without a port.
setting-shards-malformed = Setting WARREN_SHARD_IDS: expected shard numbers such as 0,1.
setting-shards-too-high = Setting WARREN_SHARD_IDS: each must be below WARREN_SHARD_COUNT, which is { $count }.
setting-port-unusable = { $cause }. Set { $name } to another port.

## Discord shuts the bot out

gateway-closed = Discord closed the gateway with code { $code }. { $mend }
gateway-invalid-shard = Check WARREN_SHARD_COUNT and WARREN_SHARD_IDS.
gateway-needs-shards = The bot is in too many servers for its shards. Raise WARREN_SHARD_COUNT.
gateway-outdated = It no longer accepts this release's intents or API version. Upgrade Warren.
commands-refused = Discord refused the commands: { $cause }. { $mend }
commands-ask-doctor = Run warren doctor.
portal-endpoint = Discord sends this application's interactions to a web address, so the bot would hear none. Empty Interactions Endpoint URL, under General Information in the Developer Portal.
portal-installs = Under Installation in the Developer Portal, allow User Install and Guild Install.
portal-link-scope = Add App brings no bot user. Under Installation in the Developer Portal, choose Discord Provided Link, and add the scope bot to Guild Install.
portal-link-permissions = Add App does not ask for { $names }. Under Installation in the Developer Portal, add them to Guild Install.
portal-code-grant = Invite links fail. Under Bot in the Developer Portal, turn Requires OAuth2 Code Grant off.

## warren doctor

doctor-well = ok    { $text }
doctor-fault = MEND  { $text }
doctor-warning = note  { $text }
doctor-modules = The native modules load.
doctor-unverified = The bot is not verified, so Discord lets it join at most 100 servers. The Developer Portal has App Verification.
module-sqlite-missing = better-sqlite3 cannot be loaded: { $cause } npm 12 runs its install script only when told to, and another version of Node.js needs it built anew. Install Warren again with: npm install --global --allow-scripts=better-sqlite3 ./warren-bot-*.tgz
module-sharp-missing = sharp cannot be loaded: { $cause } Install Warren again on this machine, without --omit=optional.
doctor-failed = A check could not be made: { $cause }. Check DISCORD_API_URL and the network.
doctor-settings = The settings are well formed.
doctor-token = The token is that of { $name }.
doctor-portal = The Developer Portal allows both installs, and Add App brings the bot with its permissions.
doctor-gateway = { $remaining } of today's logins are left.
doctor-few-logins = Only { $remaining } of today's logins are left, so the bot will wait for their reset. Find out what restarts it.
doctor-few-shards = Discord recommends { $count } shards. Raise WARREN_SHARD_COUNT.
doctor-commands = All { $count } commands are registered.
doctor-commands-differ = The registered commands are not this release's. Start the process that has shard 0, which registers them.
doctor-to-mend = { $count ->
    [one] 1 thing needs
   *[other] { $count } things need
} mending.

## The database, for its operator

# These two follow a cause, such as database-locked.
database-path = It is at { $path }.
database-said = It is at { $path }, and the failure was: { $cause }.
database-not-lasting = The database's server has synchronous_commit off, so a crash can lose moves that were shown. Turn it on.
database-no-fsync = The database's server has fsync off. That is safe only where the provider keeps commits in its own way, as Neon does.
database-is-real = { $path } is the database of a real bot, and the playground would damage it. Set DISCORD_TOKEN to start that bot, or unset WARREN_DB to start the playground. Nothing was changed.
database-newer = The database { $path } is from a newer release of Warren. It has version { $version }, and this one knows up to { $known }. Upgrade Warren.
database-older = The database { $path } is from an older release of Warren. Use that release, or start this one on it once.
database-foreign = { $path } is another program's database. Set WARREN_DB to one of Warren's own.
database-missing = There is no database at { $path }. The bot makes it at its first start. If it has started, give this command its settings, with --settings FILE or WARREN_DB.
database-copy-source-missing = There is no database at { $path }. Run warren doctor with the bot's settings to see where its database is.
database-check-address = If that lasts, check the URL's host, password and sslmode.
database-empty = The database { $path } holds nothing, so it may not be the bot's. Give this command the bot's settings, with --settings FILE or WARREN_DB.
database-sound = The database { $path } is sound and writable. It holds { $count ->
    [one] 1 game
   *[other] { $count } games
}.
database-encoding = The database { $path } has the encoding { $encoding }. Warren needs one that was made with UTF8.
database-url-malformed = The database's URL cannot be used. Write it as postgres://USER:PASSWORD@HOST/NAME, with each / ? # and % of the password as %2F %3F %23 and %25.
database-copy-not-empty = { $path } is in use already, and nothing was copied. Give a new file, or an empty database.
database-copy-differs = The table { $table } read back differently than it was written, so the copy was undone.
database-backup-to-url = A backup is a file. To move to another database, use warren copy.
database-backup-exists = { $target } already exists. Choose a new name for the backup.
database-backup-failed = Could not back up { $source } to { $target }: { $cause }.
