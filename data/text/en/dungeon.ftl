## A dungeon's options, which are named as they are typed

# $option is rows or columns.
dungeon-side-range = { $option } must be from 1 to { $most }, not { $value }.
dungeon-too-small = A dungeon needs at least { $least } locations, with 1 to { $most } rows and columns; { $rows }x{ $columns } has { $count }.
dungeon-interconnectivity-range = { $borders ->
    [wrapping] interconnectivity must be from 0 to { $most } for a wrapping { $rows }x{ $columns } dungeon, not { $value }.
   *[closed] interconnectivity must be from 0 to { $most } for a { $rows }x{ $columns } dungeon, not { $value }.
}
dungeon-treasure-range = treasure must be from 0 to 100 percent, not { $value }.
dungeon-monsters-negative = monsters must be 0 or more, not { $value }.
dungeon-monsters-range = monsters must be from 0 to { $most } here (one to a cave, and none at the start), not { $value }.
# $cause is what, besides the size, brings the caves close together.
dungeon-no-layout = No dungeon was found with a start and an end { $distance } moves apart. { $cause ->
    [both] Try a lower interconnectivity, or no wrapping, or more rows or columns.
    [interconnectivity] Try a lower interconnectivity, or more rows or columns.
    [wrapping] Try no wrapping, or more rows or columns.
   *[neither] Try more rows or columns.
}

## A dungeon read from a file

dungeon-setup-field = The dungeon's setup is faulty: { $field }: { $problem }.
dungeon-setup-ragged = The dungeon's setup is faulty: its rows differ in length.
dungeon-setup-outside = The dungeon's setup is faulty: it names a location outside the dungeon.
dungeon-setup-unreachable = The dungeon's setup is faulty: not every location can be reached.
dungeon-setup-monster = The dungeon's setup is faulty: a monster is outside a proper cave.

## Directions and things

# Every $direction and $exits below is made of these.
compass = { $direction ->
    [north] north
    [south] south
    [west] west
   *[east] east
}
dungeon-diamonds = { $count ->
    [one] { $count } diamond
   *[other] { $count } diamonds
}
dungeon-rubies = { $count ->
    [one] { $count } ruby
   *[other] { $count } rubies
}
dungeon-sapphires = { $count ->
    [one] { $count } sapphire
   *[other] { $count } sapphires
}

## Refused moves in a dungeon

dungeon-unknown-move = That is not a move in a dungeon.
dungeon-no-exit = There is no exit to the { $direction }.
dungeon-shot-range = An arrow flies 1 to { $most } caves.
dungeon-no-arrows = You have no arrows. More lie in the caves and tunnels.

## How things stand in a dungeon

dungeon-location = { $ground ->
    [tunnel] You are in a tunnel.
   *[cave] You are in a cave.
} Exits: { $exits }.
dungeon-smell-faint = 👃 A faint smell: a monster is 2 moves away.
dungeon-smell-strong = ⚠️ **A strong smell!** A monster is 1 move away, or several are within 2.
dungeon-sack = Sack: { $gems }
dungeon-score = Score { $score }
dungeon-quiver = { $count ->
    [one] { $count } arrow
   *[other] { $count } arrows
}
dungeon-your-route = Your route: { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
dungeon-shortest-route = Shortest: { $count }

## What happened in a dungeon

dungeon-found-gems = ✨ You found { $gems }.
dungeon-found-arrows = ✨ You found { $count ->
    [one] { $count } arrow
   *[other] { $count } arrows
}.
dungeon-found-both = ✨ You found { $gems }, and { $count ->
    [one] { $count } arrow
   *[other] { $count } arrows
}.
dungeon-missed = 🏹 Your arrow hits nothing { $distance ->
    [one] { $distance } cave
   *[other] { $distance } caves
} { $direction }.
dungeon-wounded = 🩸 A howl, { $distance ->
    [one] { $distance } cave
   *[other] { $distance } caves
} { $direction }! One more hit will kill it.
dungeon-slain = 💀 The monster { $distance ->
    [one] { $distance } cave
   *[other] { $distance } caves
} { $direction } is dead.
dungeon-way-out = 🌤️ Daylight shows behind it: that is the way out. Entering it ends the game.
dungeon-escaped = 💨 The wounded monster lunges, and misses you.
dungeon-eaten = ☠️ **A monster eats you.** In a strong smell, shoot before you walk.
dungeon-toured = 🏆 **Every location is visited.**
dungeon-won = 🏆 **You reached the way out. You win!**
dungeon-gave-up = 🏳️ **You gave up.**

## A dungeon's map

dungeon-legend = { $glyph } { $meaning ->
    [you] you
    [start] start
    [end] way out
    [monster] monster
    [wounded] wounded
    [slain] slain
    [treasure] missed gems
    [cave] cave
    [tunnel] tunnel
    [unexplored] unexplored
    [wrapping] wraps around
    [yours] your route
    [shortest] shortest
    [both] both routes
   *[fog] fog
}

## Drawn under a dungeon's picture, in the letters of data/art/font.txt

dungeon-picture-walked = walked { $count }
dungeon-picture-best = best { $count }
dungeon-picture-explored = explored { $count }/{ $total }

## The transcript of a dungeon that walks itself

dungeon-transcript-route = Route: { $locations }
dungeon-transcript-step = Step { $number }: location { $location } ({ $ground ->
    [tunnel] tunnel
   *[cave] cave
}). Exits: { $exits }. Found: { $found }. Sack: { $sack }.
# In place of what was found.
dungeon-transcript-nothing = nothing
