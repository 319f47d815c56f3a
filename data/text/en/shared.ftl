## Words that every game uses

direction = { $direction ->
    [up] up
    [down] down
    [left] left
   *[right] right
}
steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
game-ended = This game has ended.
unknown-seat = This game has no such seat.
no-undo = This game has no undo.
nothing-to-undo = There is nothing to undo.
step-unplayable = Step { $number } ({ $move }) cannot be played: { $reason }

## Files

file-too-large = That file is larger than the limit of { $limit }. Check that it is the right one.
mebibytes = { $count } MiB
kibibytes = { $count } KiB
character-space = A space
