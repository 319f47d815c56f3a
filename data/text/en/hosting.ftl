## The command line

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
cli-backed-up = Backed up { $source } to { $target }.

## Settings, which only a terminal shows

setting-invalid = Setting { $name }: { $problem }.
setting-token-malformed = Setting DISCORD_TOKEN: expected a bot token.
setting-token-refused = Discord refused DISCORD_TOKEN. Copy a new token from the Bot page of the Developer Portal.
setting-shards-malformed = Setting WARREN_SHARD_IDS: expected shard numbers such as 0,1.
setting-shards-too-high = Setting WARREN_SHARD_IDS: each must be below WARREN_SHARD_COUNT, which is { $count }.
setting-port-unusable = { $cause }. Set { $name } to another port.

## The database

database-locked = The database is locked by another program. Try again in a moment.
database-disk-full = The disk that holds the database is full. The bot's operator must free some space.
database-damaged = The database file is damaged or is not a database. Restore a backup.
database-unwritable = The database cannot be written. The bot's operator must check its path, permissions and disk.
# This and the next follow one of the four above.
database-path = It is at { $path }.
database-unchanged = Nothing was changed, and nothing is lost.
database-newer = The database { $path } is from a newer release of Warren. It has version { $version }, and this one knows up to { $known }. Upgrade Warren.
database-foreign = { $path } is another program's database. Set WARREN_DB to a file of Warren's own.
database-missing = There is no database at { $path }. Set WARREN_DB as the bot has it.
database-backup-exists = { $target } already exists. Choose a new name for the backup.
database-backup-failed = Could not back up { $source } to { $target }: { $cause }.
database-backup-unsound = Could not back up { $source } to { $target }: the copy fails its check: { $verdict }.

## Files to and from Discord

download-gone = Discord no longer serves that file (status { $status }). Attach it again.
download-oversized = The file is larger than Discord said. Attach it again.
download-failed = The file could not be downloaded from Discord in time. Attach it again.
upload-film-too-large = Even two frames of this game exceed the upload limit here.

## Reading a .steps file

steps-file-empty = The file is empty. Export a game with /replay export:True.
steps-file-binary = This is a binary file, not a .steps file. Save it as plain text (UTF-8).
steps-file-real-time = This is a real-time recording of the console game. It cannot replay under turn rules.
steps-file-foreign = This is not a Warren .steps file: it starts with "{ $found }", not "{ $expected }".
steps-file-newer = The file is from a newer release of Warren. It has format version { $version }, and this one reads up to { $known }. Upgrade Warren.
steps-file-cut-off = The file is cut off: its last line, the checksum, is missing. Export it again.
steps-file-too-long = The file has { $count } steps, more than the limit of { $most }.
# $problem is one of the messages that follow in this group.
steps-file-damaged = The file was edited or damaged at line { $line }: { $problem }. Export it again.
# $form is a line in the file's own words, such as: steps COUNT
steps-file-expected-line = expected { $form }
steps-file-expected-step = expected step { $number } of { $count }
steps-file-expected-number = expected step { $number }
steps-file-expected-result = expected the result after step { $number }
steps-file-expected-checksum = expected the checksum
steps-file-past-checksum = nothing may follow the checksum
steps-file-invalid-json = the JSON that ends here is not valid
steps-file-long-field = { $field ->
    [title] the title is longer than { $most } characters
   *[seed] the seed is longer than { $most } characters
}
steps-file-half-character = { $field ->
    [title] the title holds half a character
   *[seed] the seed holds half a character
}

## Checking a .steps file against the rules

# $result is in the file's own words, such as: won, score 17
steps-file-checks-out = The file checks out: { $count ->
    [one] { $count } step
   *[other] { $count } steps
}; { $result }.
steps-file-unknown-seat = The replay first differs at step { $number }: there is no seat "{ $seat }".
steps-file-unplayable = The replay first differs at step { $number }: it cannot be played. { $reason }
steps-file-step-differs = The replay first differs at step { $number } ({ $seat } { $move }): { $unchanged ->
    [file] the file expects no change, but the rules give "{ $actual }".
    [rules] the file expects "{ $expected }", but the rules give no change.
   *[neither] the file expects "{ $expected }", but the rules give "{ $actual }".
}
steps-file-result-differs = The replay first differs at the end, after step { $number }: the file expects "{ $expected }", but the rules give "{ $actual }".
steps-file-edited = The file was edited after its export.
steps-file-wrong-checksum = The file was edited after its export: its checksum does not match. Export it again.
