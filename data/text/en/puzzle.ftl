## The puzzle: words used in several places. $who and $partner are a player's glyph, $ or &.

# One part of where a thing is from the player, as in "3 right, 2 up".
puzzle-offset = { $cells } { $direction }
# What a door still needs. They are listed as $missing, which always follows "needs".
puzzle-missing-keys = { $count ->
    [one] { $count } more key
   *[other] { $count } more keys
}
puzzle-missing-switches = { $count ->
    [one] { $count } more switch on
   *[other] { $count } more switches on
}
# Who each glyph is in a picture.
puzzle-character = { $seat ->
    [0] rabbit
   *[1] mole
}

## Why a step is refused

puzzle-not-a-move = "{ $move }" is not a puzzle move.
puzzle-undo-earlier-level = Undo cannot go back into an earlier level.
puzzle-level-over = The level is finished.
puzzle-no-riddle = No riddle is open. Step into a ? to be asked one.
puzzle-partners-riddle = This riddle is for your partner to answer.
puzzle-out = You are out. Wait for your partner, or step back in.
puzzle-wall = A wall is in the way.
puzzle-gap = A gap is in the way. Only a flight crosses it.
puzzle-partner-in-way = Your partner is in the way.
puzzle-dark-in-way = Something in the dark blocks the way.
puzzle-leaning-alone = You are already leaning on it. Your partner must push the same way.
puzzle-leaning-in-vain = You are already leaning on it. It is too heavy even for two.
puzzle-crate-stuck = The crate has no bare floor to move onto.
puzzle-door-locked = Door { $door } needs { $missing }.
puzzle-already-inside = You are already inside.
puzzle-partner-at-door = Your partner is standing where you left.
puzzle-crate-at-door = A crate stands where you left.
puzzle-nothing-to-drop = You have nothing to drop.
puzzle-no-room-to-drop = You can only drop things on bare floor. Take a step first.

## Why a run of moves stops short

puzzle-stop-life = A life was lost.
puzzle-stop-riddle = A riddle needs an answer.
puzzle-stop-heavy = It is too heavy to push.
puzzle-stop-out = You are out.
puzzle-stop-locked = The door is still locked.
puzzle-peril-blast = { $who } would be caught in the blast.
puzzle-peril-ghost = { $who } would touch a ghost.
puzzle-peril-ghost-cornered = A ghost would have nowhere to go but onto one of you.
puzzle-peril-ghost-close = A ghost is close.

## The Go to menu

goto-key = Key
goto-bomb = Bomb
goto-torch = Torch
goto-switch-off = Switch (off)
goto-switch-on = Switch (on)
goto-riddle = Riddle
goto-behind-partner = Behind { $partner }
goto-beside-partner = Next to { $partner }
goto-open-door = Door { $door } (open)
goto-locked-door = Door { $door } (needs { $missing })
goto-crates = { $count ->
    [1] Crate, to push it { $direction }
   *[other] { $count } crates, to push them { $direction }
}
goto-spring = Spring of { $power }, throws { $direction }
goto-springboard = Springboard, run-up { $direction } for power { $power }
# $label is one of the entries above.
goto-arrived = { $label }: do it now
goto-past-partner = { $label }: { $partner } is in the way
goto-no-way = There is no clear way there now. Choose again.
goto-partner-first = Your partner must step aside first.
goto-interrupted = Something happened on the way.
goto-blast-ahead = The way leads into a blast area.

## Typed moves and move lists. The spellings of the moves are the same in every language.

typed-example = Type moves like "r12 d3 drop l4 w": u, d, l or r with a count, w to wait, and drop.
typed-empty = There are no moves there. { typed-example }
typed-too-many = That is more than { $limit } steps. Send them in parts.
typed-count-alone = The count { $count } has no move. { typed-example }
typed-count-too-low = The count { $count } is too low. { typed-example }
typed-not-a-move = "{ $word }" is not a move. { typed-example }
# Follows puzzle-fault-at.
typed-no-player = the line names no player. Start it with "$:" or "&:".
typed-move-refused = Move { $number } ({ $who } { $move }) is refused: { $reason }

## What a step caused. Each is a whole sentence, which puzzle-event ends.

puzzle-event = { $points ->
    [0] { $event }.
   *[other] { $event } (+{ $points }).
}
puzzle-event-pickup = { $thing ->
    [bomb] { $who } picks up a bomb
    [torch] { $who } picks up a torch
   *[key] { $who } picks up a key
}
puzzle-event-drop = { $thing ->
    [bomb] { $who } lights a bomb
    [torch] { $who } drops a torch
   *[key] { $who } drops a key
}
puzzle-event-switch-on = { $who } turns a switch on
puzzle-event-switch-off = { $who } turns a switch off
puzzle-event-switch-unseen = Something clicks under { $who }
puzzle-event-lean = { $crates ->
    [2] { $who } leans on { $crates } crates, too heavy for one
   *[other] { $who } leans on { $crates } crates, too heavy for two
}
puzzle-event-lean-unseen = { $who } leans on something in the dark
puzzle-event-push = { $crates ->
    [1] { $who } pushes a crate { $direction }
   *[other] { $who } pushes { $crates } crates { $direction }
}
puzzle-event-push-unseen = { $who } pushes something { $direction }
puzzle-event-joint-push = Together you push { $crates } crates { $direction }
puzzle-event-joint-push-unseen = Together you push something { $direction }
puzzle-event-flight = { $launch ->
    [springboard] { $who } is thrown { $direction } with power { $power }
    [hit] { $who } is hit and flies { $direction } with power { $power }
   *[spring] { $who } springs { $direction } with power { $power }
}
puzzle-event-flight-unseen = { $launch ->
    [springboard] { $who } is thrown { $direction }
    [hit] { $who } is hit and flies { $direction }
   *[spring] { $who } springs { $direction }
}
puzzle-event-vault = { $who } vaults the wall
puzzle-event-vault-unseen = { $who } lands in the dark
puzzle-event-payment = { $keys ->
    [one] { $who } puts { $keys } key into door { $door }
   *[other] { $who } puts { $keys } keys into door { $door }
}
puzzle-event-part-payment = { $keys ->
    [one] { $who } puts { $keys } key into door { $door }, which needs { $missing }
   *[other] { $who } puts { $keys } keys into door { $door }, which needs { $missing }
}
puzzle-event-payment-unseen = { $keys ->
    [one] { $who } puts { $keys } key into a lock in the dark
   *[other] { $who } puts { $keys } keys into a lock in the dark
}
puzzle-event-door = { $who } goes out by door { $door }
puzzle-event-door-unseen = { $who } goes out in the dark
puzzle-event-enter = { $who } steps back in
puzzle-event-question = { $who } is asked a riddle
puzzle-event-right-answer = { $who } answers rightly
puzzle-event-wrong-answer = { $who } answers wrongly
puzzle-event-blast = The bomb explodes
puzzle-event-life-lost = { $cause ->
    [blast] { $who } is caught in the blast and sent back: one life lost
    [ghost] { $who } touches a ghost and is sent back: one life lost
   *[riddle] That costs a life
}
puzzle-event-level = Level { $level } is finished in { $steps }
puzzle-event-restart = { $who } restarts the level
puzzle-event-give-up = { $who } gives up
puzzle-event-undo = The last move is undone
puzzle-event-won = You are both out: you win
puzzle-event-game-over = No lives are left

## Above and below the map

puzzle-level-finished = ✅ **{ $title }** is finished in { $steps } (+{ $points }).
puzzle-won = 🏆 **You win!**
puzzle-riddle = ❓ **Riddle for { $who }:** { $question }
puzzle-lives = { $hearts } Lives { $lives }
puzzle-score = Score { $score }
# $facts is one or more of the next three, with commas between: "$ is out, has 1 key and a bomb".
puzzle-player = { $who } { $facts }
puzzle-player-out = is out
puzzle-player-leans = leans { $direction }
puzzle-player-holds = has { $things }
puzzle-player-empty-handed = { $who } has nothing
puzzle-held-keys = { $count ->
    [one] { $count } key
   *[other] { $count } keys
}
puzzle-held-item = { $item ->
    [torch] a torch
   *[bomb] a bomb
}
puzzle-lock = Door { $door } needs { $missing }
puzzle-fuses = 💣 **Fuse:** { $fuses }
# A fuse burns only as the player who lit it moves.
puzzle-fuse = { $count ->
    [one] { $count } more step by { $who }
   *[other] { $count } more steps by { $who }
}
puzzle-fuse-list = { $earlier }; { $next }

## The map as text, in lines of 28 characters

puzzle-legend = { $glyph } { $thing ->
    [key] key
    [switch-off] switch off
    [switch-on] switch on
    [crate] crate
    [bomb] bomb
    [blast] blast area
    [torch] torch
    [riddle] riddle
    [spring] spring
    [gap] gap
    [ghost] ghost
    [dark] dark
    [open-door] open door
    [locked-door] locked door
   *[wall] wall
}
puzzle-out-of-view = { $who } is out of view
puzzle-map-game-over = GAME OVER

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

## Banners across the picture

puzzle-banner-lost = Game over
puzzle-banner-won = You win!

## Hints

hint-lost = This position is lost.
hint-no-way = I can find no way to win from here.
hint-costly = The only win that I can find from here costs a life.
hint-hopeless = This position is lost, and I can find no way to win the level at all.
hint-cannot-tell = I could not tell what to do from here. Try something else, or Undo, and ask again.
hint-restart = Restart the level.
hint-undo = { $count ->
    [1] Undo once to get back to a position that can be won safely.
   *[other] Undo { $count } times to get back to a position that can be won safely.
}
hint-costs-life = It will cost a life.
hint-mind-ghosts = If a ghost is near the way, first pass until it has moved off.

## A hint's instruction to one player. $where is a place such as "3 right, 2 up", or hint-here.

hint-here = where you stand
hint-feel = { $who }: feel your way in the dark, where your next move lies.
hint-light = { $who }: carry the torch into the dark.
hint-wait = { $who }: wait a step.
hint-enter = { $who }: step back in.
hint-go = { $aim ->
    [make-way] { $who }: go to the cell { $where }, to make way for { $partner }.
    [line-up] { $who }: go to the cell { $where }, ready to fly once { $partner } is in place.
    [catch] { $who }: go to the cell { $where }, so that { $partner } can fly into you.
    [take-cover] { $who }: go to the cell { $where } and wait until the bomb has gone off.
   *[step] { $who }: go to the cell { $where }.
}
hint-stay = { $aim ->
    [make-way] { $who }: stay where you are, to make way for { $partner }.
    [line-up] { $who }: stay where you are, ready to fly once { $partner } is in place.
    [catch] { $who }: stay where you are, so that { $partner } can fly into you.
    [take-cover] { $who }: stay where you are and wait until the bomb has gone off.
   *[step] { $who }: stay where you are.
}
hint-spring = { $who }: walk into the spring ({ $where }), to be thrown { $direction }.
hint-springboard = { $steps ->
    [one] { $who }: go { $direction } onto the springboard ({ $where }) with a straight run of { $steps } step.
   *[other] { $who }: go { $direction } onto the springboard ({ $where }) with a straight run of { $steps } steps.
}
hint-pickup = { $thing ->
    [bomb] { $who }: pick up the bomb ({ $where }).
    [torch] { $who }: pick up the torch ({ $where }).
   *[key] { $who }: pick up the key ({ $where }).
}
hint-drop = { $thing ->
    [bomb] { $who }: drop the bomb on the floor ({ $where }).
    [torch] { $who }: drop the torch on the floor ({ $where }).
   *[key] { $who }: drop the key on the floor ({ $where }).
}
hint-switch = { $turn ->
    [off] { $who }: step onto the switch ({ $where }) to turn it off.
   *[on] { $who }: step onto the switch ({ $where }) to turn it on.
}
hint-switch-here = { $turn ->
    [off] { $who }: step off the switch and back onto it, to turn it off.
   *[on] { $who }: step off the switch and back onto it, to turn it on.
}
hint-riddle = { $who }: answer the riddle ({ $where }).
hint-pay = { $keys ->
    [1] { $who }: put your key into door { $door } ({ $where }).
   *[other] { $who }: put { $keys } keys into door { $door } ({ $where }).
}
hint-door = { $who }: go out by door { $door } ({ $where }).
# How far crates are to be pushed: $way below.
hint-way = { $cells ->
    [one] { $cells } cell { $direction }
   *[other] { $cells } cells { $direction }
}
# The side to lean from, given the direction of the push: $side below.
hint-side = { $direction ->
    [up] from below
    [down] from above
    [left] from the right
   *[right] from the left
}
hint-lean = { $who }: lean on the crates ({ $where }) { $side }.
hint-lean-and-push = { $helper ->
    [behind] { $who }: lean on the crates ({ $where }) { $side }, then let { $partner } push them { $way }, from behind you.
   *[beside] { $who }: lean on the crates ({ $where }) { $side }, then let { $partner } push them { $way }, from beside you.
}
hint-push = { $who }: push the crate ({ $where }) { $way }.
hint-push-on-back = { $who }: push on the back of { $partner } ({ $where }), to move the crates { $way }.
hint-push-together = { $who }: push the crates ({ $where }) { $way }, together with { $partner }.

## Faults in a file of a level or of riddles

puzzle-file-too-long = { $file ->
    [riddles] The riddle file has { $length } characters, and the limit is { $limit }. Shorten it.
   *[level] The level has { $length } characters, and the limit is { $limit }. Shorten it.
}
puzzle-file-not-text = { $file ->
    [riddles] The riddle file is not plain text. Save it as UTF-8 text.
   *[level] The level is not plain text. Save it as UTF-8 text.
}
puzzle-fault-at = Line { $line }, column { $column }: { $fault }

## Faults in a level. Each follows puzzle-fault-at.

level-no-map = there is no map. Draw one with W for walls, $ and & to start, and a door digit.
level-no-door = the map that starts here has no door. Add a digit as its exit.
level-no-start = the map that starts here has no { $glyph }. Add one where that player begins.
level-not-a-glyph = { $character } is not a map glyph. Use a space, a digit or one of { $glyphs }, or start a comment with #.
level-row-too-long = the row is too long. Shorten it to { $limit } columns.
level-row-after-map = this map row comes after the map has ended. A map has at most { $limit } rows, with no comment, ruler or door line among them.
level-second-glyph = this is a second { $glyph }. Keep only one.
level-start-in-bar = { $glyph } is in the three solid rows of the status bar. Move it, or move the L.
level-too-many-ghosts = too many ghosts. Keep at most { $limit }.
level-one-dark-corner = this corner of darkness has no opposite. Add a second D (wall) or d (floor).
level-third-dark-corner = this is a third corner of darkness. Keep two opposite ones.
level-not-a-door-line = "{ $text }" is not a door line. Write three whole numbers (door, keys, switches) such as "1 2 0", or start a comment with #.
level-door-twice = door { $door } is listed twice. Keep one line for it.
level-door-too-high = a door's number is too high. Use 0 to { $limit }.
level-lock-too-high = what a lock needs is too high. Use 0 to { $limit }.
level-caption-too-long = { $caption ->
    [tip] the tip has { $length } characters. Shorten it to { $limit }.
   *[title] the title has { $length } characters. Shorten it to { $limit }.
}

## Faults in riddles. Each follows puzzle-fault-at.

riddles-shape = A riddle is six lines: the question, four options, and the right letter.
riddles-empty = the riddle file is empty. { riddles-shape }
riddles-too-many = too many riddles. Keep at most { $limit }.
riddles-cut-short = the riddle that starts here has only { $count } of its lines. { riddles-shape }
riddles-no-letter = the riddle from line { $line } needs A, B, C or D here, not "{ $text }". { riddles-shape }
riddles-too-long = { $part ->
    [option] the option has { $length } characters. Shorten it to { $limit }.
   *[question] the question has { $length } characters. Shorten it to { $limit }.
}

## Faults in the setup of a game

puzzle-level-count = A game needs 1 to { $limit } levels, and this has { $count }.
level-bad-name = A level's name must be one line of 1 to { $limit } characters. Rename it.
level-lacks-riddles = Level { $name } has a ? but there are no riddles. Add a riddle file.
level-faulty = Level { $name }: { $fault }
# $path is a place in the data, such as riddles.0.answer.
puzzle-setup-faulty = The puzzle's setup is faulty at { $path }: { $fault }.
puzzle-setup-faulty-at-top = The puzzle's setup is faulty at its top: { $fault }.
puzzle-setup-not-one-line = must be one line

## Checking a level

level-warning = Warning: { $fault }
level-door-unused = Door { $door } is listed, but is not on the map.
level-few-keys = { $needed ->
    [one] Door { $door } needs { $needed } key, but the map has { $found }.
   *[other] Door { $door } needs { $needed } keys, but the map has { $found }.
}
level-few-switches = { $needed ->
    [one] Door { $door } needs { $needed } switch, but the map has { $found }.
   *[other] Door { $door } needs { $needed } switches, but the map has { $found }.
}
level-no-torch = There is a dark area, but no torch.
level-solved = Verdict: solved in { $steps } ({ $proof }).
level-solved-by-luck = With other seeds, the ghosts may move otherwise.
level-unknown = Verdict: unknown. The solver found neither a win nor a proof that there is none.
level-impossible = Verdict: impossible. { $reason }
# Said of a number of steps.
level-par-proven = shortest possible
level-par-unproven = best known
level-keys-out-of-reach = { $needed ->
    [one] Door { $door } needs { $needed } key, and { $most } can be had.
   *[other] Door { $door } needs { $needed } keys, and { $most } can be had.
}
level-switches-out-of-reach = { $needed ->
    [one] Door { $door } needs { $needed } switch on, and { $most } can be.
   *[other] Door { $door } needs { $needed } switches on, and { $most } can be.
}
level-door-out-of-reach = { $who } cannot reach a door that can be opened.
level-all-tried = Every position that the players can reach has been tried, and none is a win.

## Endless levels. The English is written into the level's text, so changing it changes what a seed gives.

level-endless-title = The { $mood } { $place }
level-endless-mood = { $mood ->
    [crooked] Crooked
    [sunken] Sunken
    [quiet] Quiet
    [mossy] Mossy
    [forgotten] Forgotten
    [narrow] Narrow
    [draughty] Draughty
    [old] Old
    [restless] Restless
    [hollow] Hollow
    [tangled] Tangled
   *[stubborn] Stubborn
}
level-endless-place = { $place ->
    [cellar] Cellar
    [pantry] Pantry
    [storeroom] Storeroom
    [ferry] Ferry
    [relay] Relay
    [alley] Alley
    [quarry] Quarry
    [mine] Mine
    [magazine] Magazine
    [ramparts] Ramparts
    [courtyard] Courtyard
    [battlements] Battlements
    [crypt] Crypt
    [grotto] Grotto
    [undercroft] Undercroft
    [granary] Granary
    [wharf] Wharf
    [depot] Depot
    [workshop] Workshop
    [mill] Mill
    [clockworks] Clockworks
    [ravine] Ravine
    [gorge] Gorge
   *[moat] Moat
}
# A rule, and never a step of the solution.
level-endless-tip = { $mechanic ->
    [hit] Fly into your partner and they fly on in your place.
    [bomb] A blast breaks the walls beside it, and all that is loose within three cells.
    [vault] A flight vaults a wall thinner than its power, but only onto empty floor.
    [torch] A torch lights the dark for both of you, while its bearer stands inside.
    [lean] Two crates need two of you: one leans, and the other pushes the same way.
    [spring] A spring works only with a wall or a crate behind it.
    [springboard] The longer your straight run onto a springboard, the farther it throws you.
   *[crate] A crate moves only onto bare floor, and nobody can pull it back.
}
