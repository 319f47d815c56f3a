### All that Warren says on Discord. docs/languages.md tells how to translate it.

## This language

# In the language itself.
language-name = English
# Words that Type moves accepts beside the English ones, with commas between. They work for everyone, so none may be an
# English move, a single Latin letter, or another language's word for something else. [then] joins two moves.
typed-words = { $move ->
    [up] up
    [down] down
    [left] left
    [right] right
    [wait] wait
    [drop] drop
   *[then] then, and
}
# The choices of commands' options. Discord shows a translation with the English beside it, which examples use.
choice = { $value ->
    [chase] chase
    [walk] walk
    [play] play
    [shortest] shortest
    [tour] tour
    [dungeon] dungeon
    [puzzle] puzzle
    [hunt] hunt
    [picture] picture
    [text] text
    [buttons] buttons
    [easy] easy
    [medium] medium
    [hard] hard
    [alternate] alternate
    [free] free
    [channel] channel
    [optimal] optimal
    [queue] queue
    [stack] stack
    [astar] astar
    [compare] compare
    [map] map
    [coordinate] coordinate
    [auto] auto
    [same] same
    [daily] daily
    [yesterday] yesterday
    [week] week
    [month] month
    [streaks] streaks
    [campaign] campaign
    [levels] levels
    [solve] solve
    [rules] rules
    [replay] replay
    [challenge] challenge
    [channels] channels
    [privacy] privacy
    [shared] shared
    [split] split
    [commands] commands
   *[overview] overview
}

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

## Answering

unknown-control = That control is not one I know. Use /resume for a fresh board, or /help.
busy = I am busy just now. Try again in a few seconds.
busy-with-yours = I am busy with your earlier requests. Try again when they are done.
busy-with-presses = I am busy with your earlier presses. Wait for them, then try again.
work-used = { $whose ->
    [user] You have had your
   *[guild] This server has had its
} share of heavy work, such as hints, animations and large mazes. Try again { $when }.
took-too-much-memory = That needs more memory than I may use. Try something smaller.
took-too-long = That took too long, so I stopped. Try again later, or with something smaller.
restarting = I am restarting. Your games are safe: try again in a moment.
went-wrong = Something went wrong on my side. No move you saw is lost: try again, or use /resume.
number-too-low = { $name } must be at least { $least }, not { $value }.
number-too-high = { $name } must be at most { $most }, not { $value }.
thread-archived = This thread is archived. Your game is safe: use /resume in an open channel.
permission-lacking = I lack a permission for that here. Your game is safe: ask an admin, or use /resume elsewhere.
form-too-late = The form could not be opened in time. Please try again.
menu-nothing = Nothing
heading = ## { $title }

## Stored games

game-id = Game { $id }
step-number = Step { $step }
origin = { $origin ->
    [branch] branch
    [import] import
    [daily] daily
    [challenge] challenge
    [channel] channel
   *[practice] practice
}
seed = Seed: { $seed }
score = score { $score }
unknown-game = I know no game with that id here. Pick one from the suggestions, or see /games.
game-no-longer-stored = That game is no longer stored. /games lists yours, and /help shows how to start one.
game-contended = Too many presses met at once, so yours did not count. Try again.
game-deserted = Nobody is left in this game, so it is closed.
rules-too-new = This game uses "{ $kind }" rules version { $version }, which comes from a newer release. Upgrade Warren to open it.
closed-until = That opens { $when }, when its daily or challenge is over, so that nobody can spoil it.
closed-until-ended = That opens once the game is finished or given up, because it would show what its players have not seen.

## Starting a game

option-seed = Any text: the same seed gives the same game
option-view = How to show boards to you from now on (default: picture)
option-partner = Who plays with you
option-turns = alternate (default), free, or the whole channel
partner-in-channel-game = With turns:channel anyone may play. Leave partner out.
partner-in-dm = Nobody else can see this DM, so a partner could not play. Start the game in a server or a group, or play solo here.
hand-seen-already = Whoever has seen one seat's clues cannot take the other seat.
hands-need-two = Split clues take two people. Start it in a server or a group, with a partner or for someone to join.
channel-game-in-dm = Nobody else can see this DM, so turns:channel has no one to take turns with. Leave it out to play solo here.
continue-at = Continue at level { $level }
campaign-all-won = You have won every level. /profile shows which stars are left.
bot-as-partner = A bot cannot take a seat. Choose a person, or play solo.
transcript-too-large = The transcript is too large to upload here. `warren { $command }` prints it from the same options.
play-again = Play again
try-again = Try again
rematch-under-way = ↪️ The next game is under way: { $id }.
rematch-is-public = This game was private. One that you start from these buttons is not.
rematch-show = Show that game
no-seat = You have no seat in this game. Start one of your own with /{ $command }.
start-my-own = Start my own

## The controls of every board

more = More
list-shortened = … and { $count } more
left-out = (This part is too long to show.)
cancel = Cancel
refresh = Refresh
bring-down = Show below
board-is-below = Your board is now further down.
my-clues = My clues
undo = Undo
hint = Hint
swap = Swap
pass = Pass
hand-back = Hand back
go-back = Go back
replay = Replay
type-moves = Type moves
view-as = { $view ->
    [picture] Picture
    [buttons] Buttons
   *[text] Text
}
restart = Restart level
restart-yes = Yes, restart
skip = { $what ->
    [run] Skip this run
   *[level] Skip level
}
skip-question = { $what ->
    [run] Skip this run? Nobody gets points for it.
   *[level] Skip this level? Nobody gets points for it.
}
skip-yes = Yes, skip
give-up = Give up
give-up-question = { $seats ->
    [1] Give up? That ends the game.
   *[other] Give up? That ends the game for everyone in it.
}
give-up-yes = Yes, give up
do-it-anyway = Do it anyway
question-not-yours = That question is for another player.
hint-question = Take a hint? This attempt will then not be ranked.
hint-yes = Yes, a hint
hint-given = 💡 { $hint }
hint-for-partner = 💡 For { $user }: { $hint }
hint-swap-first = That is the other character: press **Swap** first.
hint-hand-over-first = Hand the turn over first: press **{ $button }**.
hint-get-turn-first = It is not your turn: your partner can hand it over with **{ $button }**.
position-lost = 🪦 **This level cannot be won from here.** **Go back** undoes just enough.
not-lost = This position is not known to be lost. Undo takes back one press.
last-move-alone = { $user }: { $moves }
last-move = { $user } as { $seat }: { $moves }
# $word is the move's first word, and $move all of it.
move-word = { $word ->
    [wait] wait
    [drop] drop
    [enter] back in
    [undo] undo
    [restart] restart
    [give] gave up
    [answer] answer
   *[unknown] { $move }
}
move-repeated = { $move }×{ $times }
hint-of-live-level = This level is being played in a daily or a challenge, so it gets no hints until that is over.
seed-unranks = With a chosen seed, this run is not ranked.
hint-unranks = With a hint, this run of the level is not ranked.
outdated = 🔄 The game had moved on from that board, so this last press was skipped.
double-tap = Two taps on one board count once.
typed-kept = You typed: { $text } · Type moves still has it.

## Seats and turns

join = Join
play-solo = Play solo
party-open = Party
party-begin = { $count ->
    [1] Play alone
   *[other] Play as { $count }
}
waiting-for-party = Anyone may **Join** the party. When you are all here, press the blue button.
decline = Decline the invitation
leave = Leave
nudge = Nudge my partner
cover = Play for my partner
hand-a-seat = Hand a seat to someone
invite-a-partner = Invite a partner
turns-change = { $turns ->
    [free] Stop taking turns: move at any time
   *[alternate] Take turns
}
seat-free = { $name } (free seat)
seat-taken = { $name } { $user }
seat-invited = { $name } { $user } (invited)
seat-covered = { $name } { $user } (away: the others play for them)
waiting-for-players = Waiting for someone to **Join**. Or **Play solo**, with every character.
waiting-for-pair = Waiting for someone to **Join**. Each of you sees only half of the clues, so you have to talk.
invitation-open = Invited? Play to accept, or decline under More.
turn-of =
    ▶️ Turn: { $seat }
    -# Then { $next }
turn-kept =
    ▶️ Turn: { $seat }
    -# Until handed back, or { $resting } moves
turn-alone = ▶️ Turn: { $seat }
joined = 👋 { $user } joined as { $seat }.
left = 👋 { $user } left.
declined = 👋 { $user } declined.
your-turn = ⏰ { $user }, it is your turn: { $link }
turn-free = ▶️ Move at any time: { $seats }
turn-solo = ▶️ You are moving { $name }
turn-anyone = ▶️ Anyone may move.
turn-teams = ▶️ Two teams, each with half of the clues: { $teams }
turn-anyones = ▶️ Anyone's turn: move { $name }
turn-covering = ▶️ Moving { $name }. One of you plays for all until the others are back.
seats-not-filled = The board is waiting for players. Join, or start without more.
seats-all-taken = Every seat is taken. Start a game of your own with /{ $command }.
already-seated = You already have a seat. Wait for others, or start without them.
they-are-seated = They already have a seat. Choose someone else.
not-your-turn = It is another player's turn ({ $seat }). More lets you stop taking turns and, after two idle minutes, nudge them or play for them.
your-own-turn = It is your own turn.
not-their-turn = Nobody is waiting for that player.
you-moved-last = You took the last turn. Let someone else play, or wait { $seconds } s.
nobody-is-out = Nobody is out.
only-own-comeback = Only the one who is out can step back in.
no-partner = You have no partner in this game.
not-alone = You have a partner now. Leave, or play on together.
not-idle-yet = Your partner has not been idle for two minutes yet. Try again in { $seconds } s.
only-invited-declines = Only the invited player can decline.
only-player = You are the only player. The game keeps until you /resume it, or you can give up.
swap-not-yours = You each play your own character now.
no-turn-to-pass = Nobody is taking turns just now, so there is none to pass.
nobody-else-can-move = No other character can move just now.
already-nudged = You have nudged them already. More also lets you play for them.
nudged = 👋 { $user }, your partner is waiting in game { $id }.
invite-question = Who shall play with you?
hand-question = **Who takes a seat?** Your partner's can be given away once they are idle.
give-seat-to = Give { $seat } to…
seat-offered = { $user }, you are offered { $seat } in game { $id }. Play on its board, or /resume it.
move-to-thread = Move to a thread
thread-name = Warren { $game }: { $title }
thread-not-allowed = A thread cannot be made here: you and I both need Create Public Threads. The game goes on here.
thread-gone = This message's thread is gone. The game goes on here.
goes-on-in-thread = 🧵 This game goes on in { $thread }.

## When Discord gets in the way

unconfirmed = Discord did not confirm my last message, and I do not send one twice. If it is missing, ask again; `/resume` shows a game as it stands.
blocked-by-automod = This server's AutoMod blocked my message, perhaps for a name, a seed or a title in it. Any move that you made is kept: `/resume` in a DM with me shows the game. A moderator can see which rule it was.
pick-person-again = To choose the same person again, press Cancel and open this menu anew.
channel-blocked-by-automod = ⚠️ I stopped posting there, because this server's AutoMod blocked a board. A moderator can see which rule it was; then /board there tries again.
made-private = ⚠️ Only you can see that, because this server keeps the replies of your own apps private. Nobody else sees the board or was pinged. To play together, use `/resume game:{ $id }` in a group DM, or in a server that has added Warren.
thread-way-back = Thread archived? Write in it, or use `/resume game:{ $id }` anywhere.
thread-way-back-standing = Thread archived? Write in it, then use `/board`.

## Invitations

invitation-refusable = `/profile` can refuse them all.
invitation-refused = { $who } takes no invitations, so none was sent. They can invite you, or press Join on a board that you start without a partner.
invitation-limit = { $limit ->
    [pair] { $who } has not taken up your last invitations, so no other was sent.
    [guest] { $who } has too many invitations waiting, so no other was sent.
   *[sender] Too many of your invitations have not been taken up, so no other was sent.
} You can invite them { $when }. Until then they can invite you, or press Join on a board that you start without a partner.
invitations-stop = Refuse invitations
invitations-start = Allow invitations
invitations-stopped = Nobody can invite you now, and your open invitations are declined. /profile turns that on again.

## Games that a whole channel plays

you-are-barred = A moderator has barred you from this server's shared games. You can still start your own.
vote-needs-a-move = That takes a vote of those who moved in the last five minutes. Make a move first.
voted-already = Your vote is counted. It needs more of the others.
vote-for = { $motion ->
    [undo] Undo
    [restart] Restart
    [hint] Hint
    [skip-level] Skip
    [skip-run] Skip
    [end] End it
   *[give-up] Give up
}
other-undo-is-open = There is a vote to undo more than the last move. Join it with its 🗳️ button, or wait until it ends.
fatal-move-not-played = That move would lose the last life, so it was not played. In company, it is a vote to restart.
vote-open = 🗳️ { $motion ->
    [undo] Undo the move by { $who } and all since
    [restart] Restart
    [hint] Take a hint
    [skip-level] Skip this level
    [skip-run] Skip this run
    [end] End the game and keep the winnings
   *[give-up] Give up
}? { $votes } of { $needed } votes. Ends { $when }.
vote-over = That vote is over.
presses-undone = ↩️ Moves undone: { $count }
next-level-coming = The next board is on its way.
channel-goes-on = What comes next is posted below.
new-level-for = { $role } { $what ->
    [run] A new run!
   *[level] A new level!
}
board-coming = You will find the board at the bottom of the channel.
board-moved = The game goes on at { $link }. Nothing was played here.
channel-is-off = This channel's game is turned off. A manager can go on with it by /setup channel.
channel-paused = ⚠️ { $reason ->
    [permissions] I stopped posting there, because I lack a permission. Run /setup channel there to see which.
    [locked] I stopped posting there, because the thread is locked. Unlock it, then use /board there.
    [deleted] The channel was deleted. /setup channel in another one goes on with its game and points.
    [removed] I stopped posting there, because I was removed from the server.
    [off] It is turned off.
   *[refused] I stopped posting there, because Discord refused a board. /board there tries again.
}
card-steps = Won in { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}.
card-against-par = Won in { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}; par is { $par }.
card-earner = { $user } +{ $points }
card-pickers = Plans picked by { $who }
card-skipped = ⏭️ { $what ->
    [run] { $who } skipped this run.
   *[level] { $who } skipped this level.
}
card-ended = Ended by { $who }.
card-lost = Lost, on a move by { $who }.
card-animation = An animation of the winning line
games-not-here = This server keeps games to { $channels }. Start yours there, or in a DM with me.

## /board

command-board = Bring this channel's board to the bottom
option-board-bar = Moderators: keep someone out of this server's shared games
option-board-unbar = Moderators: let someone back in
not-a-game-channel = That is no game channel. A manager can make it one with /setup channel, and /resume brings back a game of your own.
game-channels-need-server = Game channels exist only in servers that I am a member of. /resume brings back a game of your own.
game-channels-are = This server's game is in { $channels }.
bars-need-server = Bars belong to a server that I am a member of.
bars-need-moderator = Only members who may manage messages or the server can bar and unbar.
barred = { $user } is barred from this server's game channels, turns:channel games and challenges, and is left out of its rankings.
unbarred = { $user } may play again.
was-not-barred = { $user } was not barred.

## /setup

command-setup = Set up the daily card, game channels and this server's defaults
command-setup-channel = Make this a game channel, or change its settings
command-setup-daily = Post the dailies' card here each day, and set this server's time zone
option-setup-daily-channel = Where to post it (default: here)
option-setup-daily-zone = Such as Europe/Berlin. The server then has dailies of its own, which change at its midnight
option-setup-daily-hour = When to post it: 0 to 23 (default { $usual })
option-setup-daily-role = A role to ping with it; @everyone for none
option-setup-daily-champion = A role that moves to each week's winners; @everyone for none
option-setup-daily-off = Stop posting it. The time zone stays
zone-unknown = I know no time zone "{ $typed }". Try a large city near you, or an offset such as UTC+2.
setup-daily = Daily card: in { $channel } at { $hour }:00, next { $when }
# Its $when, if that is now.
setup-daily-now = in a moment
setup-daily-off = Daily card: none. /setup daily posts one each day.
setup-days-shared = Dailies change at midnight UTC.
setup-days-own = This server has its own dailies, which change at midnight in { $zone }.
setup-zone-pending = That begins when today's games end, { $when }.
setup-champion = Each week's winners get { $role }.
champion-obstacle = { $reason ->
    [deleted] That role was deleted. Choose another with /setup daily.
    [managed] That role belongs to an app or to Discord, so nobody can give it.
    [above] That role is not below my own. Drag mine above it under Server Settings → Roles.
   *[refused] Discord refused to hand on that role. I try again every hour.
}
champion-needs-permission = To hand on the champions' role I need Manage Roles. Give it to my role under Server Settings → Roles, or by this link: { $link }
champion-not-yours = Only someone who could give that role by hand may choose it: that takes Manage Roles, and a role above it.
champion-unchanged = Nothing was changed.
command-setup-show = Show this server's settings, and any trouble
command-setup-off = Stop a game channel. Its game and points are kept
command-setup-server = Set the language, the usual view, and where games may be started
option-setup-game = What the channel plays (default: puzzle)
game-has-no-packs = The { $game } has no packs. Leave pack out, or add game:puzzle.
game-lacks-option = The game here would be: { $game }. It has no option { $option }, so choose another with game.
option-setup-pack = Default: the campaign, and then the depths. Endless levels follow any pack
option-setup-cooldown = Seconds between one person's turns, 0 to { $most } (default { $usual })
option-setup-level = Go to this level, counted from the pack's first
option-setup-pace = Levels a day, or 0 for no limit (a new channel has { $usual })
option-setup-role = A role to ping for a new level, once a day at most; @everyone for none
option-setup-off-channel = Default: this one
option-setup-view = For game channels, and members who have chosen none
option-setup-language = Of shared boards and daily cards (default: the server's language on Discord)
option-setup-allow = Add a channel where games may be started; others are then closed
option-setup-disallow = Take a channel off that list
option-setup-everywhere = Let games be started in every channel again
setup-needs-server = /setup belongs to a server. Use it in one.
setup-needs-manager = Only members with the Manage Server permission can use /setup.
not-a-member = Only my commands are installed here, so I cannot post by myself. Add me to the server with { $link }, then try again.
permission = { $permission ->
    [ViewChannel] **View Channel**
    [Connect] **Connect**
    [SendMessages] **Send Messages**
    [SendMessagesInThreads] **Send Messages in Threads**
    [AttachFiles] **Attach Files**
   *[ReadMessageHistory] **Read Message History**
}
permissions-lacking = I lack { $names } in that channel. A manager can allow { $count ->
    [one] it
   *[other] them
} for Warren under Edit Channel → Permissions. Nothing was changed.
role-not-pingable = I cannot ping { $role }. Allow anyone to mention it under Server Settings → Roles, or choose another. Nothing was changed.
channels-too-many = A server can have { $most } game channels. Stop one with /setup off first.
channel-opened = This is a game channel. Its board is on its way.
channel-moved-here = The game and points of the deleted game channel go on here.
channel-advice = /board brings the board below the chat. /setup channel again changes these, and /setup off stops it.
channel-turned-off = The game in { $channel } is stopped. /setup channel there goes on with it.
channel-pack = pack { $pack }
channel-cooldown = cooldown { $seconds } s
channel-role = pings { $role }
channel-pace = { $count ->
    [0] no daily limit
   *[other] { $what ->
        [run] runs a day: { $count }
       *[level] levels a day: { $count }
    }
}
channel-record = record: { $score }
channel-way-back = `/board` brings this down
channel-resting = { $what ->
    [run] 🌙 No more runs today. The next comes { $when }.
   *[level] 🌙 No more levels today. The next comes { $when }.
}
try-it = Try it
propose = Propose
trial-heading = 🧪 Your copy
trial-about = Nothing here counts. **Propose** puts your line on the channel's board.
trial-restart = Copy anew
trial-left-behind = The channel's game has moved on, so this line cannot be proposed. **Copy anew** starts from where it stands now.
trial-outdated = Your copy had changed since that board, so this press was skipped.
trial-not-offered = The channel's game cannot be copied just now. Its board is at { $link }.
trial-too-long = That would make your line longer than { $most } steps. Propose what you have, or undo some.
plans-and-more = Pick a plan · More
plan-pick = Play the plan by { $user }
plan-wins = 🏁 wins
plan-loses-lives = { $count ->
    [one] loses a life
   *[other] loses { $count } lives
}
plan-dead-end = leaves no way to win
plan-is-caught = gets caught
plan-leaves-gems = leaves gems behind
plan-is-fatal = That line would lose the last life, so it cannot be proposed.
plan-is-there = That line is on the board already, as the plan by { $user }.
plans-full = The board holds three plans. Pick one of them, or propose again { $when }, when yours can replace the oldest.
plan-proposed = ✅ Proposed in { $channel }. It is played when someone picks it from the menu there.
plan-gone = That plan is no longer on the board. Nothing was played.
plan-is-own = Others have moved or proposed here in the last five minutes, so someone else must pick your plan.
last-plan = The plan by { $user }, picked by { $picker }
channel-place = { $what ->
    [run] run { $level }
   *[level] level { $level }
}
game-channels-too-many = Games can be kept to at most { $most } channels. Use everywhere:True for more.
game-channels-none-left = That would leave no channel on the list. Name one with allow, or use everywhere:True.
game-channel-not-listed = { $channel } is not on the list. If its category is, take that off and allow the other channels one by one.
setup-heading = ## This server
setup-form-pace = Levels or runs a day
setup-form-game = Game
setup-form-zone-help = A large city or a country. Leave it empty to keep { $zone }.
setup-form-zone = Time zone
setup-form-hour = At what time
setup-form-stay = Where it is now
setup-form-here = In this channel
setup-form-channel = Where
setup-channel-title = One game for this whole channel
setup-daily-title = Post the dailies each day
setup-language-automatic = The server's language on Discord
setup-language-menu = Language of shared boards…
setup-stop-channel = Stop the game
setup-stop-daily = Stop the card
setup-channel-button = Game here…
setup-daily-button = Daily card…
setup-tip = ⚙️ For managers: `/setup show` adds a daily card or a game channel.
setup-language = Language of shared boards: { $language }
setup-view = Usual view: { $view }
setup-games-in = Games may be started in { $channels }.
setup-games-everywhere = Games may be started in every channel.
setup-bars = Barred members: { $count }
setup-channels = Game channels: { $count } of { $most }

## /dungeon

dungeon = dungeon
command-dungeon = Outwit monsters that are faster than you, and get out with the gems
option-dungeon-difficulty = Of a chase (default: easy)
option-dungeon-rows = 4 to 8 for a chase; 1 to 100 for a walk
option-dungeon-columns = 4 to 8 for a chase; 1 to 100 for a walk
option-dungeon-wrapping = Let passages cross the borders
option-dungeon-interconnectivity = Extra passages, which make loops
option-dungeon-treasure = For a walk: percent of caves with gems (default 25)
option-dungeon-monsters = How many; 0 for a peaceful walk
option-dungeon-mode = A chase (default), a walk to play or to watch, or a hunt
dungeon-heading = **Dungeon** { $title }
# After its size, as in "7×9 wrapping".
dungeon-wrapping = wrapping
dungeon-advice = Find the way out, which a monster guards, and gather gems. A letter takes you to that exit. In a strong smell, 🏹 shoots ahead: two hits kill.
dungeon-advice-peaceful = Find the way out. Gems on the way score: diamond 3, ruby 2, sapphire 1.
dungeon-try-hunt = Try a hunt
dungeon-hunt-drops = A hunt chooses its own floors, so I left out { $options }.
dungeon-go-to = Go to an unexplored exit…
dungeon-go-far = { $place } · { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
dungeon-go-risky = { $arrows ->
    [0] A monster may be there. You stop just before it.
   *[other] A monster may be there. You shoot ahead before you go in.
}
dungeon-go-stopped = ✋ You stop at the red arrow: a monster may be there, and you cannot shoot.
dungeon-go-out = Way out
dungeon-go-wounded = Wounded
dungeon-go-nearest = Go to the nearest unexplored exit
dungeon-go-nearest-risky = Go to the nearest exit that may hide a monster
dungeon-grid-legend = 🐰 you · 🟨 cave · 🟫 tunnel · ❔ unexplored · 🧱 rock. A green arrow is a new way, and a red one may hide a monster.
dungeon-cornered = 🧭 **No arrows, and no safe exit.** All that is left is to risk an exit, beyond which more arrows may lie, or to give up. A wounded monster misses half the time.
dungeon-monsters-fewer = There are caves for only { $count } of those monsters.
dungeon-monsters-dropped = I walk without monsters, so I left that option out.
dungeon-looped = ↩️ That tunnel is a loop: you are back where you were.
dungeon-try-this = Try this dungeon
dungeon-shoot = Shoot ({ $arrows ->
    [one] { $arrows } arrow
   *[other] { $arrows } arrows
})
dungeon-shoot-at = Shoot { $direction }, { $caves ->
    [one] { $caves } cave
   *[other] { $caves } caves
}

## The chase

chase-aim = Reach the gate. Gems are optional. Par is the fewest steps with every gem.
chase-lesson = 💡 The crab is faster than you, but never goes round a wall. Lead it behind one, and reach the green gate. The gem is a bonus.
chase-habit = { $what ->
    [crab] Crab: 2 steps towards you, sideways first
    [spider] Spider: 2 steps towards you, up or down first
   *[snail] Snail: 1 step towards you, sideways first
}
chase-wraps = Only you can use the gaps to the opposite edge.
chase-stuck = stuck
chase-caught = { $what ->
    [crab] 💥 **The crab has caught you.**
    [spider] 💥 **The spider has caught you.**
   *[snail] 💥 **The snail has caught you.**
}
chase-after-caught = Undo or restart. Either counts as one more step.
chase-won = 🏆 **You escaped**, in { $steps }. { $grade ->
    [perfect] Every gem, at par: perfect!
    [good] You have every gem.
   *[finished] Not every gem came with you.
}
chase-restart = Restart
chase-restart-question = Go back to the start? Your steps still count.
chase-next = Next: { $difficulty }
chase-another = Another
chase-retry = Retry
chase-typing-help = u, d, l or r with a count; w waits. At most { $most } steps.
chase-typed-refused = I played none of it, because of its step { $number }: { $reason }
chase-typed-cut = Moves left unplayed: { $count }.
chase-wall = A wall is in the way.
chase-still-caught = You are caught. Undo or restart first.
chase-gives-walk = This is a walk, because a chase cannot have { $options }.
chase-walk-drops = Only a chase has a difficulty, so I left that out.
chase-none-found = I found no chase with these options and this seed. Change one, or use `mode:play`.
chase-setup-shared = The dungeon's setup is faulty: two things begin in one location.
chase-goal = { $what ->
    [gem] Next is the gem at { $place }.
   *[exit] Next is the gate at { $place }.
}
chase-hint-direct = { $goal } It takes no detour.
chase-hint-detour = { $goal } The best line does not go straight there: it has a wait or a detour.
chase-hint-trap = { $goal } First lead { $monster } to { $place }, behind the wall { $wall }.
chase-lured = { $what ->
    [crab] the crab
    [spider] the spider
   *[snail] the snail
}
chase-wall-side = { $side ->
    [up] above it
    [down] below it
    [left] on its left
   *[right] on its right
}
chase-hint-again = Ask again for the move.
chase-hint-move = Press { $move }
chase-hint-lost = There is no way out from here.
chase-hint-gem-lost = From here you can get out, but not with every gem.
chase-hint-undo = To get out with every gem, press Undo ×{ $count }.
chase-hint-restart = To get out with every gem, restart.
chase-hint-else = If you play on:
best-line = Best line
chase-line-played = 🟠 **As played**, { $steps }: { $signs }
chase-line-best = 🔵 **Best**, { $steps }: { $signs }
chase-line-equal = The line that was played is just as short.
chase-line-legend = • is a wait. Steps that were taken back are left out.
chase-thing = { $what ->
    [you] you
    [crab] crab
    [spider] spider
    [snail] snail
    [gem] gems
   *[exit] gate
}
chase-alt = A dungeon from A1, top left, to { $last }: { $things }. Walls: { $walls }.
chase-alt-wraps = Passages across the border: { $passages }.

## /puzzle

puzzle = puzzle
command-puzzle = Start a two-player co-op adventure, with a friend or alone
option-puzzle-pack = campaign (default), depths, endless, or one of this server's
option-puzzle-level = The level to start at
option-puzzle-file = A .screen level of your own
option-puzzle-riddles = A riddle file of your own
option-puzzle-difficulty = Of an endless level (default: medium)
pack-or-file = Give either a file, or a pack and difficulty, but not both.
pack-has-no-difficulty = difficulty goes only with pack:endless.
endless-has-no-levels = Endless levels have no numbers. Leave out level.
pack-unknown = There is no pack called "{ $name }" here. Choose one of: { $known }.
pack-has-no-such-level = level must be from 1 to { $last } in "{ $pack }", not { $level }.
puzzle-listed = { $pack }, level { $level }
puzzle-listed-campaign = level { $level }, { $title }
puzzle-level-of = Level { $level } of { $total }
puzzle-difficulty = { $difficulty ->
    [easy] easy
    [hard] hard
   *[medium] medium
}
puzzle-steps-here = { $steps } on this level
puzzle-par = Par { $steps } ({ $proof })
puzzle-par-to-beat = Par { $steps }
puzzle-par-short = par { $steps }
puzzle-on-par = { $par }: right on it.
puzzle-over-par = { $par }: { $steps } over.
puzzle-under-par = { $par }: { $steps } under 🌟
puzzle-tip = 💡 { $tip }
puzzle-lost = **Game Over**
puzzle-whole-run = That was { $levels } levels in { $steps } steps.
puzzle-for-more = For more, try `/puzzle pack:endless` or `/daily kind:puzzle`.
puzzle-next-pack = Harder levels wait in `/puzzle pack:depths`.
puzzle-next-level = Next level
puzzle-wait = Wait
puzzle-drop = Drop
puzzle-walk-away = Walk away
puzzle-step-back-in = Step back in
puzzle-single-steps = Arrows take single steps
puzzle-strides = Arrows stride
puzzle-how-to-play = How to play
puzzle-whole-map = Whole map as text
puzzle-whole-map-now = The whole map, as it is now.
puzzle-go-to = Go to… ({ $seat })
puzzle-go-nowhere = Go to… ({ $seat }) Nothing is in reach
puzzle-destination = { $where } ({ $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
})
puzzle-others-destination = That is for the other character. You are moving { $who }.
puzzle-fatal = ⚠️ **{ $who }, that step would cost a life.** { $reason }
puzzle-stopped = ✋ Stopped: { $reason }
puzzle-in-place = **{ $who }** is in place. Next: { $arrow }
puzzle-bump = 🚧 **{ $who }:** { $reason }
puzzle-restart-question = Restart the level? Lost lives stay lost.
puzzle-typing-title = Type your moves
puzzle-typing-label = Moves
puzzle-typing-help = u, d, l or r with a count; w waits; drop drops. At most { $most } steps.

## /daily

command-daily = Play today's game, the same for everyone
option-daily-kind = Which one (default: { $kind })
daily-heading = **Warren daily { $game }**, { $date }
daily-outcome = { $status ->
    [won] 🏆 Won
    [lost] ☠️ Lost
   *[given-up] 🏳️ Gave up
}
daily-with-hints = with hints
daily-streak = 🔥 Streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
}
grade = { $grade ->
    [perfect] 🌟 Perfect
    [good] ✨ Good
    [finished] ✅ Finished
   *[failed] 💀 Did not win
}
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
streak-saved-days = 🛟 { $count ->
    [one] { $count } saved day
   *[other] { $count } saved days
}
streak-was-saved = A saved day has kept your streak alive.
streak-earned-saved-day = Seven days played have earned you a saved day. It keeps your streak over a day that you miss.
daily-next = The next daily starts { $when }.
daily-share = Share result
daily-practise = Practise
daily-is-over = That day is over. /daily has a new game.
daily-unfinished = ⏳ Yesterday's { $game } is unfinished. The time to finish it runs out { $when }.
daily-finish = Finish yesterday's
daily-play = Play the { $game }
daily-ends = The day ends { $when }
daily-was-late = ⌛ This was finished over an hour after its day ended, so it is not ranked and extends no streak.
daily-share-to-rank = This is ranked in no server yet. Open `/daily` in one and share it there. A server with its own time zone has other dailies.
daily-shared-already = You have shared this result already.

## An attempt at a daily or a challenge

attempt-ranked = { $place ->
    [here] Ranked in this server
    [elsewhere] Ranked in the server where you first played it
    [nowhere] Ranked in the first server that has this daily where you play or share it
   *[challenge] Your one ranked attempt
}
attempt-grace = Its day is over. It still counts if you finish { $when }
attempt-too-late = Its time is over, so it no longer counts.
attempt-practice = Not ranked: you have seen this game before, or its time is over.
attempt-practice-pair = Not ranked: one of you has seen this game before.
attempt-hinted = Not ranked, because of a hint.
attempt-barred = Left out of the rankings while a moderator's bar lasts.
attempt-unranked = This game is not ranked.
attempt-was-practice = That was practice: only a first attempt at an unseen game is ranked.
attempt-was-given-up = Giving up earns no place in the ranking.
finish-yours-first = That would spoil a daily or a challenge that is still open. Finish your own attempt first, or wait until it is over.

## The daily's card

daily-card-heading = ## ☀️ Dailies of { $date }
daily-card-ends = One ranked attempt at each. The day ends { $when }. The buttons always open the current day.
daily-card-yesterday = **Yesterday's winners**
daily-card-difficulty = Difficulty { $dots } { $difficulty } of { $most }
daily-card-last-week = Last week's podium
daily-card-played = Who played yesterday
daily-card-grade = { $grade }:
daily-card-more-equals = More share this place: see /leaderboard.
daily-card-menu = The games of the day before…
daily-card-play-past = Play the { $game }, unranked
daily-card-watch-past = Watch the best { $game }
daily-card-winner = 🏆 { $game }: { $who } · { $result }
daily-card-run = 🔥 This server has played { $days ->
    [one] { $days } day
   *[other] { $days } days
} in a row.
daily-card-no-run = Finish one to start this server's streak.
daily-card-paused = ⚠️ { $reason ->
    [deleted] That channel was deleted. Choose another with /setup daily.
    [permissions] I lacked a permission for the last card. /setup daily says which, and posts it.
   *[refused] Discord refused the last card. /setup daily tries again.
}

## /challenge

command-challenge = Post one game for everyone here, with live standings
option-challenge-kind = A fresh game that nobody has seen, not even you
option-challenge-game = Or one of your ended games
option-challenge-hours = Until the winner is announced: 1 to { $most } (default { $usual }, a week)
option-challenge-close = Close a challenge early: your own, or any here if you are a moderator
challenge-kind-or-game = Give either a kind, for a fresh game, or one of your ended games. Try `/challenge kind:hunt`.
challenge-in-dm = Nobody else can see this DM. Post the challenge in a server or a group.
challenge-not-yours = Only those who played that game can post it as a challenge. `/challenge kind:` makes a fresh one.
challenge-not-of-this = That game was not played by people here, so it makes no challenge.
challenge-posted-already = That is posted as a challenge already.
challenge-made-private = ⚠️ Only you can see that card, because this server keeps the replies of your own apps private.
challenge-gone = That challenge is no longer stored.
challenges-of-host = You have { $most } open challenges, which is the most. Wait for one to end, or see `/challenge close:`.
challenges-of-server = This server has { $most } open challenges, which is the most. Wait for one to end.
challenge-offer = Challenge
challenge-heading = ## 🏁 Challenge: { $game } { $title }
challenge-host = Posted by { $who }
challenge-author = A level by { $who }
challenge-ends = Ends { $when }
challenge-ended = Ended { $when }
challenge-about = The same game for all, on a private board. You have one ranked attempt.
challenge-winner = 🏆 **The winner:** { $who } · { $result }
challenge-winners = 🏆 **The winners:** { $who } · { $result }
challenge-no-winner = It is over, and nobody won it.
challenge-was-late = ⌛ This was finished after the deadline, so it is not ranked.
challenge-play = Play
challenge-standings = Standings
challenge-keep = Add to pack
challenge-close = Close
challenge-close-question = Close the challenge ({ $game } { $title }) now? Its standings become final, and attempts that are under way no longer count.
challenge-close-yes = Close it now
challenge-close-not-yours = Only whoever posted a challenge, or a moderator of its server, can close it.
challenge-over-already = That challenge is over already.
challenge-closed = The challenge is closed.
challenge-pair = Play as a pair with…
challenge-invitation = { $user }, { $who } asks you to enter this challenge together. That would be your one ranked attempt.
challenge-not-invited = That invitation is for someone else. The card has Play.
challenge-begun-already = You have begun this challenge already. Play shows your board.
challenge-seat-gone = They have gone on without you. The card has Play.
challenge-you-have-seen = You have seen this game already, so you cannot join a ranked attempt. Play on the card is unranked for you.
challenge-they-have-seen = They have seen this game already, so it is unranked, and would cost you your own attempt. Play that first.

## /leaderboard

command-leaderboard = See this server's rankings
option-leaderboard-board = Which ranking (default: a game channel's own, or else today's dailies)
option-leaderboard-level = A campaign level
ranking-needs-server = Rankings belong to a server. Use /leaderboard in one.
ranking-no-such-level = level must be from 1 to { $last }, not { $level }.
option-leaderboard-own = One of this server's own levels
ranking-no-own-level = This server has no such level. /levels list shows those that it has.
ranking-yesterdays = Yesterday's dailies
ranking-month = This month
ranking-campaign = Campaign levels
ranking-own-levels = This server's levels
ranking-another-level = Another level…
ranking-since = Since { $date }
ranking-week-of = The week of { $date }
ranking-month-of = Month of { $date }
ranking-grades-about = Each ranked daily gives 1, 2 or 3 points for finished, good or perfect.
ranking-best-days = Your best { $days } days count.
ranking-page = Page { $page } of { $pages }
ranking-earlier = Earlier
ranking-later = Later
ranking-wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
ranking-todays = Today's dailies
ranking-dailies-of = Dailies of { $date }
ranking-daily = Daily { $game }
ranking-channel = This game channel
ranking-week = This week
ranking-all-time = All time
ranking-points-about = A point for each step that stayed in a winning line. Weeks begin on Monday, UTC.
ranking-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
} in { $wins ->
    [one] { $wins } level
   *[other] { $wins } levels
}
ranking-streaks = Streaks
ranking-days-in-a-row = Days in a row
ranking-level = Level { $level }: { $title }
ranking-pairs = Pairs
ranking-solo = Solo
ranking-place = #{ $place }
ranking-entry = { $place } { $who }: { $result }
ranking-someone = someone
ranking-won = won, score { $score }, { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
ranking-not-won = did not win, score { $score }, { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
ranking-failed = did not win
ranking-own-place = Place { $place } of { $count }
ranking-placed = { $where ->
    [open] { $place } so far.
    [elsewhere] { $place }, in the server where you first played it.
    [level] { $place } in this server, with your best run of that level.
   *[final] { $place }.
}
ranking-days = 🔥 { $days ->
    [one] { $days } day
   *[other] { $days } days
}
ranking-empty = No results.
ranking-replay = { $title } #{ $place }
ranking-watch = Watch a replay…
ranking-another = Another ranking…

## /games and /resume

command-games = List your games
option-games-unfinished = Only those that can be played on
games-show-unfinished = Only unfinished
games-show-all = Show all
games-heading-unfinished = ## Your unfinished games
list-with = with { $company }
list-by = by { $company }
list-many = { $count } others
list-seed = seed { $seed }
option-games-largest = Those that take the most room, to delete some
largest-heading =
    ## Your largest games
    You use { $used } of your { $most }.
largest-delete = Delete…
largest-delete-all = Delete all of these…
largest-question = { $count ->
    [one] **Delete this game?** Its replay and results go with it
   *[other] **Delete these { $count } games?** Their replays and results go with them
}, and that cannot be undone. A partner keeps a shared game.
largest-yes = Yes, delete
largest-deleted = { $count ->
    [0] That was deleted already.
    [one] Deleted { $count } game.
   *[other] Deleted { $count } games.
}
games-none = You have no games yet. /help shows how to start one.
games-heading = ## Your games
games-page = { $total ->
    [one] { $total } game
   *[other] { $total } games
}, page { $page } of { $pages }
games-resume = Resume…
games-replay = Replay…
games-newer = Newer
games-older = Older
list-playing = playing, { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
list-ended = { $status ->
    [won] won
    [lost] lost
   *[given-up] given up
}, score { $score }
list-walked = walked by Warren
list-route = route of { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
list-no-route = no route
command-resume = Post the board of one of your games again
option-resume-game = Which game (default: your latest unfinished one)
resume-none = You have no unfinished game. /help shows how to start one.
resume-no-board = That one has no board. Watch it with /replay.

## /replay

command-replay = Watch, export or check a stored game
option-replay-game = Which game (default: your latest)
option-replay-step = The step to open it at
option-replay-file = A .steps file to check and watch
option-replay-export = Get the game as a .steps file
replay-none = You have no games yet. Play one first, or pick one of this server's.
replay-file-alone = A file goes without the game and export options.
replay-no-such-step = The step must be from 0 to { $last } in this game, not { $typed }.
replay-solve-has-no-steps = A solved maze has no steps to export or play on from. /solve gives its route.
replay-heading = **Replay** of { $game } { $title }
replay-length = { $last } in all
replay-start = ▶️ The start.
replay-step = ▶️ { $who }: { $move }
replay-step-as = ▶️ { $who } as **{ $seat }**: { $move }
replay-someone = Someone
replay-previous-event = Previous event
replay-next-event = Next event
replay-jump = Jump
replay-jump-title = Jump to a step
replay-jump-label = Step
replay-jump-help = From 0 to { $last }
replay-animate = Animate
replay-branch = Play from here
replay-export = Export
branch-after-end = The game has ended at this step. Go back a step or more, and play from there.
animation-progress = 🎬 Animating… { $bar } { $percent }%
animation-heading = 🎬 **{ $game }** { $title }
animation-described = An animation of a { $game }, from start to end
animation-failed = 🎬 The animation could not be made.
exported = Game { $id } as a file. It names no people. `/replay file:` or `warren replay` plays it anywhere.
export-too-long = This game is longer than the { $most } steps that a file may hold.
export-too-large = The file would be larger than the upload limit here.
import-too-long = It is too long to keep and watch here. `warren replay FILE` shows it.

## /solve

solve = solve
command-solve = Find the route through a maze, in a text file or a picture
option-solve-map = The maze, as a text file or a picture
option-solve-algorithm = How to search (default: optimal)
option-solve-input = The file's format, if it is misread
option-solve-output = The route on the map (default) or as coordinates
option-solve-time = Show how long the search took
option-solve-walkway = Where | leads: the next level's W if it has one (auto), or the same cell
option-solve-cell = row,column from 0, or the character that marks it
option-solve-wall = The characters that are wall, if it is misread; for a picture, dark or light
solve-as = Solve it as { $header }
# $changes is a list of read-stand-in.
solve-mended = Solve it with { $changes }
solve-read-as = read as { $header }
solve-pasted = message
solve-message-text = The text of the message
solve-choice = { $number }. { $label }
solve-squares = Squares { $first } to { $last }
solve-or-options = Or say it yourself, with the `wall`, `start` and `goal` options of `/solve`.
solve-no-longer-stored = That map is no longer stored. Attach it to /solve again.
solve-nothing-in-message = That message holds no maze: no file, no picture, and no rows such as #S..E#.

## /levels

command-levels = Make and check puzzle levels, and keep this server's own packs
command-levels-new = Type a level of your own into a form
command-levels-drafts = Go back to a level that you have typed
command-levels-remix = Start a level of your own from one that you have won
option-levels-remix = Pick one from the suggestions
remix = Remix
remix-not-won = You can remix a level once you have won it. Pick one from the suggestions.
draft-form-title = Your level
# Discord allows a form's title and label 45 characters, and its help 100.
draft-form-label = W wall, . floor, $ and & players, 1 door
draft-form-help = K key, - switch, * crate, @ bomb, # spring, ~ gap, ? riddle. "1 1 0": door 1 needs 1 key, 0 switches
draft-edit = Edit
draft-test = Test
draft-share = Share
draft-delete = Delete
draft-kept = Your draft is saved. `/levels drafts` brings it back.
draft-share-question = Share it as it is?
draft-delete-question = Delete this draft? It cannot be brought back.
draft-deleted = Deleted. This is what it was:
draft-gone = That draft is no longer stored. `/levels new` begins another.
draft-untitled = Untitled
draft-impossible = This level cannot be won, so it cannot be shared. Edit it first.
draft-not-won = The solver found no win. Win it yourself with **Test**, and then share it.
drafts-none = You have no drafts. `/levels new` begins one.
drafts-listed = Your drafts: { $count } of { $most }
drafts-open = Open a draft…
drafts-too-many = You have { $most } drafts, which is the most. Delete one with `/levels drafts`.
levels-added-already = That level is "{ $name }" in the pack "{ $pack }" already.
command-levels-check = Preview a level, and see whether it can be won
command-levels-add = Add a level to a pack of this server, under its file's name
command-levels-list = List this server's packs
command-levels-remove = Remove a level from this server. Its stored games stay whole
option-levels-file = A .screen file
option-levels-to-pack = A new or existing pack (default: { $pack })
option-levels-its-pack = Its pack
option-levels-its-name = Its name
levels-checked = **{ $title }**, { $width }×{ $height }
levels-preview = A preview of the level, with its darkness lit
levels-added = Added "{ $name }" to the pack "{ $pack }". Play it with /puzzle pack:{ $pack }
levels-not-added = The level was not added.
levels-removed = Removed "{ $name }" from "{ $pack }". Games of it can still be resumed and replayed.
levels-no-such = There is no level "{ $name }" in a pack "{ $pack }". See /levels list.
packs-need-server = Packs belong to a server. Here you can still use /puzzle file.
packs-need-manager = Only members with the Manage Server permission may change its packs.
packs-none = This server has no levels yet. Add one with /levels add.
packs-quotas = A server may keep { $packs } packs of { $levelsInPack } levels each.
packs-too-many = A server keeps at most { $most } packs. Add to one of them, or empty one.
packs-counted = { $levels ->
    [one] { $levels } level
   *[other] { $levels } levels
} in { $packs ->
    [one] { $packs } pack
   *[other] { $packs } packs
}.
pack-listed = { $pack } ({ $count ->
    [one] { $count } level
   *[other] { $count } levels
}): { $names }
pack-name-faulty = A pack's name is 1 to 32 letters, digits, spaces or dashes. Choose another.
pack-built-in = "{ $pack }" is built in. Choose another name.
pack-has-level = "{ $pack }" already has a level "{ $name }". Rename the file, or remove that level first.
pack-full = A pack holds at most { $most } levels. Use another pack.

## /profile

command-profile = See your stars, streaks and bests
profile-heading = ## Your profile
profile-longest = longest { $days }
profile-no-streak = 🔥 No streak yet: win a /daily to start one.
profile-best-score = **{ $what }**: { $wins } won · best score { $score }
profile-perfects = **{ $what }**: { $wins } won · { $perfects } perfect
profile-fewest-steps = **{ $what }**: { $wins } won · fewest steps { $steps }
profile-campaign = **Campaign**: { $stars } of { $most } stars
profile-pack = Pack **{ $pack }**: { $stars } of { $most } stars
profile-level = { $stars } { $level }. { $title } · { $steps } steps
stars-explained = A star each for winning a level, for winning it without hints, and for making par.
stars-earned = { $stars } { $lacking ->
    [par] Make par for the third star.
    [hints] Win it without hints for the third star.
    [both] Par, and a win without hints, each earn another.
   *[none] Every star!
}
pings-stop = Stop turn pings
pings-start = Ping me on my turn
pings-stopped = You will not be pinged for your turns. /profile turns that on again.

## /forget

command-forget = Delete all that Warren stores about you
forget-question =
    {"**"}Delete your data?** This cannot be undone.
    - Your own games, maps, drafts and preferences are deleted. Challenges that you posted stay, without your name.
    - In shared games your seat becomes anonymous, and your partner keeps the game.
    - You leave every leaderboard, and your streak ends.
    - A daily or challenge that you began does not become ranked again, and a bar from a server's shared games stays.
forget-yes = Yes, delete my data
forget-not-yours = That question was for someone else. Use /forget for your own data.
forget-after-backup = A backup is being made just now. The last traces leave the database when it ends.
forget-cancelled = Nothing was deleted.
forget-done = Done: { $deleted ->
    [one] { $deleted } game
   *[other] { $deleted } games
} deleted, and you are anonymous in { $anonymised ->
    [one] { $anonymised } shared game
   *[other] { $anonymised } shared games
}. Messages already posted stay in Discord.

## /help

command-help = Start a game, or learn how Warren works
option-help-topic = What to explain
help-more = More about…
game-button = { $kind ->
    [dungeon] Dungeon
    [puzzle] Puzzle
    [hunt] Hunt
   *[other] { $game }
}
help-set-up = Set up this server
help-last-game = Your last game
help-dailies-page = ☀️ **Today's dailies** are the same for everyone here. Your board is private, and your first try is the one that counts.
help-dailies = Today's dailies
help-policy = Privacy policy: { $link }
help-front =
    ## Warren
    Games to play right here in chat. No game expires, so stop whenever you like.
    - `/dungeon`: outwit the monsters that chase you.
    - `/puzzle`: get a rabbit and a mole out, with a friend or alone.
    - `/hunt`: find the monsters by pure deduction.
help-dungeon-summary = - `/dungeon`: outwit the monsters that chase you.
help-hunt-summary = - `/hunt` is a ten-minute game of deduction, alone or as a party of up to six.
help-puzzle-summary = - `/puzzle` starts a co-op adventure, with a friend or alone.
help-commands =
    - `/daily` is today's game, the same for everyone. `/leaderboard` ranks this server.
    - `/challenge` posts one game for everyone here, with live standings.
    - `/solve` finds the route through a maze, in text or a picture.
    - `/resume` brings back your latest unfinished game, and `/games` lists them all. Games never expire.
    - `/replay` shows a game step by step, or as an animation.
    - `/profile` has your stars, streaks and bests.
    - `/setup channel` gives a channel a game that everyone plays, and `/board` brings its board down.
    - `/setup daily` posts the dailies each day.
    - `/levels new` makes a level of your own.
    - `/forget` deletes your data.
help-solve =
    ## /solve
    Attach a maze, and get its route: `/solve map:maze.txt`. It may be a picture, a photo, a line drawing, or any grid of characters, such as:
    ```
    #####
    #S#E#
    #...#
    #####
    ```
    The answer says how it was read, and asks if that is unclear. The `wall`, `start` and `goal` options overrule it.
    - `/solve map:maze.txt algorithm:compare` shows what each search explores.
    - `/solve map:maze.txt output:coordinate time:True` lists the steps, and times the search.
    - `/solve map:Berlin.map start:5,5 goal:1018,1018` reads a Moving AI map.
    - For a map that is already in the chat: open the message's menu, then Apps, then **Solve this map**.
help-dungeon =
    ## /dungeon
    Reach the green gate. You step or wait, and then every monster moves towards you.
    - 🦀 The crab takes two steps. Each is left or right if that leads nearer and no wall stops it, and else up or down. If neither works, it is stuck.
    - 🕷️ The spider is the same, but tries up or down first. 🐌 The snail moves like the crab, but one step.
    - No monster goes round a wall or across the border. Lead them behind walls. Several can share a tile.
    - Gems are optional, and can all be carried out. Par is the fewest steps for that. Every move counts as a step, and so does Undo.
    - Hint gives the idea first, and the move if you ask again.
    - `/dungeon difficulty:hard` has more monsters.
    - `/dungeon mode:play` is a walk through unknown caves: see `/help topic:walk`.
help-walk =
    ## `/dungeon mode:play`
    Find the way out alive, and gather gems: a diamond scores 3, a ruby 2, a sapphire 1.
    - An arrow button follows a tunnel to the next cave, but stops where it smells danger. A letter takes you to that unexplored exit.
    - A **faint** smell is one monster 2 moves away. A **strong** one is a monster 1 move away, or several within 2.
    - An unhurt monster eats you, and a wounded one does half the time. **Shoot** it first: two hits kill. An arrow follows tunnels, crosses caves only straight on, and hits only at the distance you choose.
    - `/dungeon rows:12 columns:12 wrapping:True` is larger, with passages across the borders.
    - `/dungeon monsters:0 seed:picnic` is peaceful, and the same for everyone who types that.
    - `/dungeon mode:hunt` is the hunt, a game of deduction in the same caves.
    - `/dungeon mode:tour` and `mode:shortest` walk it for you, with a transcript.
help-hunt =
    ## /hunt
    Clear five floors of monsters. You never need to guess.
    - Lettered caves are unexplored. **A number counts the living monsters in the eight places around it**, diagonals and all, with or without a passage. It drops as you slay them.
    - **Shoot** a cave that must hold a monster, and **enter** one that must be empty. Either shows its number. Pick several at once: they are played in the order shown, up to the first mistake. What is plainly safe opens by itself. A dim or small letter is out of reach until a passage leads there.
    - A mistake costs one of your two hearts: a bite, or fetching back an arrow, as you have just one for each monster.
    - Stuck? Compare two numbers that share caves. If a 1 sees A and B, and another 1 sees A, B and C, then C is empty. **Hint** finds the next step.
    - An **ogre** counts as 2. A **bat** counts as 0, but flutters in each cave that a passage joins to its own.
    - Each kill by arrow is a gem. The **hoard** shrinks with each cave that you shoot or enter, and may have a monster on it.
    - After a floor, bank your gems or go deeper with a tool. Dying loses the gems.
    - **Party**, on the first board, lets up to six take turns. `/hunt clues:split` is for two who have to talk. `/daily kind:hunt` ranks floors, then hearts, then gems. Its grid has a row a floor: cleared, unhurt, hoard.
help-split =
    ## /hunt clues:split
    Clear three floors together. 🌞 and 🌙 each see half of the clues, and neither half is enough.
    - **My clues** opens your private board. Play from there. It follows the others' moves for a quarter of an hour after your last press; then use **Refresh**.
    - A number counts the living monsters in the eight places around it. An ogre counts as 2. A bat counts as 0, but flutters in each cave that a passage joins to its own.
    - **Shoot** caves that must hold a monster, and **enter** those that must be empty. You share two hearts, and a mistake costs one.
    - A cave with a sun or a moon holds the other side's clue. When you are stuck, say a short one of yours: "my 1 sees A and B". If their 1 sees A, B and C, then C is empty.
    - What a 0 shows to be safe opens by itself. Kills and the hoard give gems. After a floor, bank them or go deeper with a tool; dying loses them.
    - **Hint** gives a move that your own clues prove, or else says whose clues to compare.
help-puzzle =
    ## /puzzle
    - `/puzzle partner:@friend` starts the campaign. Add `level:5` to skip ahead.
    - `/puzzle turns:free` lets you both move at any time. `turns:channel` lets everyone here take turns.
    - `/puzzle pack:depths` has 18 harder levels, for after the campaign.
    - `/puzzle pack:endless difficulty:hard` makes a new level that is proven winnable.
    - `/puzzle file:mine.screen riddles:mine.txt` plays your own.
    - `/help topic:rules` explains doors, crates, bombs and springs.
help-replay =
    ## /replay
    - `/replay` shows your latest game. `/replay game:<id> step:40` opens any game of yours or of this server.
    - **Animate** makes a picture of the whole game, and **Play from here** starts your own branch.
    - `/replay export:True` gives a `.steps` file. `/replay file:game.steps` checks one and shows it.
    Until a game has ended, its replay shows only what its players have seen. Export and **Play from here** open once it has ended, and its daily or challenge is over.
help-daily =
    ## /daily and /leaderboard
    - `/daily` is today's dungeon; `kind:hunt` and `kind:puzzle` are the others. They change at midnight UTC, or at the server's own.
    - Your first attempt is ranked, in the first server where you play or share it, if that server has the same daily. Win any one each day to keep your streak. One begun before midnight counts for an hour after.
    - A daily gives 1, 2 or 3 points for finished, good or perfect, and your best five days decide the week. Dungeon: good is every gem, and perfect is every gem in par. Hunt: good is three floors banked, and perfect is all five unhurt. Puzzle: good is at most 50% over par, and perfect is par.
    - Seven days that extend your streak earn a saved day, which keeps it over a miss. You can hold two.
    - `/leaderboard` shows today's ranking; its menu has yesterday, the week, the month, streaks and levels.
    - Managers: `/setup daily` posts a card each day, and with `zone:` gives the server its own midnight.
    Branches, imports, chosen seeds, hinted runs and giving up are not ranked. Undone steps still count.
help-challenge =
    ## /challenge
    A challenge is a card with a Play button. Everyone gets the same game on a private board, and one ranked attempt.
    - `/challenge kind:hunt hours:24` makes a fresh game, which you can enter too. After the deadline the winner is announced.
    - **Challenge**, under an ended game of yours, posts that one. Whoever has seen it plays unranked.
    - Two can enter a puzzle together. Each has a private board; **Refresh** shows the other's moves.
    - Others' replays open once you have finished.
help-channels =
    ## Game channels
    A manager runs `/setup channel` once, and the channel has one level or hunt after another.
    - Anyone may move, but while others are playing, a second move in a row has to wait. `/board` brings the board to the bottom.
    - In a puzzle or a dungeon, **Try it** gives you a private copy. **Propose** puts your line on the board, and if someone picks it, its steps count as yours.
    - You may undo your own last move, and go back from a lost position. Any other undo, a restart, a hint, a skip and ending a hunt take a vote of those who moved in the last five minutes.
    - Steps that stay in the winning line earn points: see `/leaderboard`.
    - Moderators need no vote, and can use `/board bar:@someone`.
    - Managers: `/setup show`, `/setup off`, and `/setup server` for the language, the usual view and where games may be started. If I am removed, the server's settings, points and packs are deleted after 30 days.
help-levels =
    ## /levels
    A level is a text file. `W` is wall, `$` and `&` are the starts, and the last line says that door 1 needs one key and no switches:
    ```
    WWWWWWW
    W$ K  1
    W&    W
    WWWWWWW
    1 1 0
    ```
    - `/levels new` opens a form, where a dot is floor too. **Test** plays your draft, and **Share** posts it as a challenge. `/levels remix` starts from a level that you have won.
    - `/levels check file:mine.screen` shows a preview, any faults, and whether it can be won.
    - `/levels add file:mine.screen pack:ours` keeps it for this server, for `/puzzle pack:ours`.
    - `/levels list` and `/levels remove pack:ours level:mine` manage the packs. Adding and removing need Manage Server.
help-privacy =
    ## Your data
    Warren stores your Discord id, your name as of your last move, the server's id, your moves with their results, your preferences, your drafts and challenges, and the files you give it. It reads no message unless you ask it to solve one, except that after a fault it looks through recent messages for its own post, and keeps none. Maps go after 30 days; games stay until you use `/forget`. Games played in a server can be replayed there. Nothing is shared or sold. A bar from a server's shared games and the limits on attempts, invitations and challenges are kept as codes without your id, and outlast `/forget`.
help-puzzle-rules =
    ## How to play
    Get both **$** (the rabbit) and **&** (the mole) out through a door. You share three lives.
    - **Arrows** stride until there is something to decide; **More** has single steps. **Go to** walks to an object. **Type moves** takes moves such as `r12 d3 drop l4 w`. **Wait** lets a fuse burn or a ghost move. With nothing to do, **Pass** once: your partner keeps the turn until you move.
    - `0`-`9` **Doors** take keys `K` from either of you, and need enough switches on. A switch (`-` off, `+` on) flips whenever it is entered.
    - `*` **Crates** that touch are one body. One of you can push one crate. For two, bump them to lean, and your partner pushes the same way, on the crates or on your back.
    - `@` **Bombs** are lit by **Drop**, and explode after your fifth step. They break walls within 1, and destroy things and cost a life within 3.
    - `#` **Springs** against a wall throw you back. A lone one throws you forward as hard as your run-up. Flights cross gaps `~`, vault thin walls, and pass on to a partner in the way.
    - `!` A **torch** carried into the dark lights it all.
    - `?` **Riddles** go when answered rightly. A wrong answer costs a life, and so does touching a ghost `G`.
    - **Undo** takes back a press, but never a lost life.

## A dungeon's options, which are named as they are typed

# $option is rows or columns.
dungeon-side-range = { $option } must be from 1 to { $most }, not { $value }.
dungeon-too-small = A dungeon needs at least { $least } locations, with 1 to { $most } rows and columns; { $rows }x{ $columns } has { $count }.
dungeon-interconnectivity-range = { $borders ->
    [wrapping] interconnectivity must be from 0 to { $most } for a wrapping { $rows }x{ $columns } dungeon, not { $value }.
   *[closed] interconnectivity must be from 0 to { $most } for a { $rows }x{ $columns } dungeon, not { $value }.
}
dungeon-treasure-range = treasure must be from 0 to 100 percent, not { $value }.
dungeon-monsters-range = monsters must be from 0 to { $most } at this size, not { $value }.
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

dungeon-exits = Exits: { $exits }
dungeon-smell-faint = 👃 A faint smell: a monster is 2 moves away.
dungeon-smell-strong = ⚠️ **A strong smell!** A monster is 1 move away, or several are within 2.
dungeon-score = Score { $score } ({ $gems })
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
dungeon-toured = 🏁 **Every location is visited.**
dungeon-walked = 🏁 **The walk ends at the way out.**
dungeon-won = 🏆 **You reached the way out. You win!**
dungeon-gave-up = 🏳️ **You gave up.**

## A dungeon's map

# Below the map of any game, in a line of 28 characters.
map-in-part = (Only part of the map)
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
    [strong] strong smell
    [faint] faint
    [lettered] exit to go to
    [unexplored] unexplored
    [wrapping] wraps around
    [yours] your route
    [shortest] shortest
    [both] both routes
   *[fog] fog
}

## The alt text of a dungeon's picture

dungeon-alt-size = A dungeon of { $rows } by { $columns }, with { $explored ->
    [one] { $explored } location
   *[other] { $explored } locations
} explored.
dungeon-alt-you = { $ground ->
    [tunnel] You are in a tunnel at row { $row }, column { $column }.
   *[cave] You are in a cave at row { $row }, column { $column }.
}
dungeon-alt-exit = { $meaning ->
    [start] The exit { $direction } leads to the start.
    [end] The exit { $direction } leads to the way out.
    [wounded] The exit { $direction } leads to a wounded monster.
    [slain] The exit { $direction } leads to a slain monster.
    [cave] The exit { $direction } leads to a cave that you have seen.
    [tunnel] The exit { $direction } leads to a tunnel that you have seen.
   *[unexplored] The exit { $direction } is unexplored.
}
dungeon-alt-smell = { $smell ->
    [faint] There is a faint smell.
    [strong] There is a strong smell.
   *[none] There is no smell.
}
dungeon-alt-start = The start is at row { $row }, column { $column }.
dungeon-alt-end = The way out is at row { $row }, column { $column }.
dungeon-alt-route = The whole map is shown, with the route as a line.
dungeon-alt-routes = The whole map is shown, with your route as a line and the shortest as dots.

## The hunt. $cave is a letter, and $caves a list of letters.

hunt = hunt
command-hunt = Hunt monsters by deduction: five floors, two hearts, no guessing
option-hunt-clues = Hunts: split gives each of two sides half of the clues, so they must talk
hunt-heading = **Hunt** · floor { $floor } of { $floors }
hunt-split = split clues
hunt-split-heading = **Split hunt** · floor { $floor } of { $floors }
hunt-listed = floor { $floor } of { $floors }
hunt-advice = A number counts the monsters in the 8 places around it. Shoot a letter that must hold one; enter one that cannot.
hunt-advice-split = Tell { $seat } your clues when you are stuck.
hunt-advice-ogre = An ogre counts as 2 in every number.
hunt-advice-bat = A bat counts as 0. It flutters in the caves that a passage joins to its own.
hunt-advice-wrapping = Passages wrap here, but numbers do not.
hunt-choose = **Go deeper** with a new tool, or **bank** your gems and end the run. Dying loses them.
hunt-rules = Rules
hunt-shoot-menu = 🏹 Shoot one cave or several…
hunt-enter-menu = 👣 Enter one cave or several…
hunt-shoot = Shoot { $cave }
hunt-enter = Enter { $cave }
hunt-go-deeper = ⬇️ Go deeper with…
hunt-went-deeper = Go deeper: { $tool }
hunt-bank = Bank { $gems } and end
hunt-went-home = Bank the gems
hunt-tool = { $tool ->
    [chalk] Chalk
    [longbow] Longbow
    [plumb] Plumb line
   *[sack] Big sack
}
hunt-tool-about = { $tool ->
    [chalk] Every second row shows its total, on the right.
    [longbow] Shoot through rock, at any cave that a number sees.
    [plumb] Every second column shows its total, below.
   *[sack] No help with the clues, but hoards are worth double.
}
hunt-tool-taken = { $sign } { $about }
hunt-left = Left: { $monsters }
hunt-wumpus-count = { $count ->
    [one] { $count } wumpus
   *[other] { $count } wumpuses
}
hunt-ogre-count = { $count ->
    [one] { $count } ogre
   *[other] { $count } ogres
}
hunt-bat-count = { $count ->
    [one] { $count } bat
   *[other] { $count } bats
}
hunt-floors = { $count ->
    [one] { $count } floor
   *[other] { $count } floors
}
hunt-hoard = Hoard in { $cave }: 💎 { $gems }, less each move
hunt-entered = { $count ->
    [1] 👣 { $caves } is empty.
   *[other] 👣 { $caves } are empty.
}
hunt-missed = 💔 **{ $cave } was empty.** Fetching your arrow costs a heart.
hunt-slain = 💀 { $monster ->
    [ogre] You slay the ogre in { $cave }.
    [bat] You slay the bat in { $cave }.
   *[wumpus] You slay the wumpus in { $cave }.
}
hunt-slain-several = 💀 You slay the monsters in { $caves }.
hunt-bitten = 💔 { $monster ->
    [ogre] **An ogre was in { $cave }.**
    [bat] **A bat was in { $cave }.**
   *[wumpus] **A wumpus was in { $cave }.**
} The fight costs a heart.
hunt-hoard-found = ✨ The hoard! 💎 +{ $gems }
hunt-cleared = 🎉 **Floor { $floor } is clear.**
hunt-banked = 🏆 **You come home with 💎 { $gems }.**
hunt-died = ☠️ **That was your last heart**, and your gems are lost.
hunt-floor-is-cleared = This floor is clear. Go deeper, or bank your gems.
hunt-floor-not-cleared = Monsters are left on this floor.
hunt-out-of-reach = That cave is explored already, or out of reach.
hunt-not-played = Not played: { $caves }.
hunt-open-already = Open already, so passed over: { $caves }.
hunt-unknown-move = That is not a move in a hunt.
hunt-setup-misplaced = The hunt's setup is faulty: a floor needs a monster, and its start, hoard and monsters must be in caves.
hunt-setup-misdealt = The hunt's setup is faulty: "moon" needs a list of caves for each floor.
hunt-setup-too-large = The hunt's setup is faulty: a floor may begin with at most { $most } unexplored caves.

## Reasoning in a hunt. $clue and $other are each a hunt-clue.

hunt-clue = { $kind ->
    [row] the row's **{ $count }** over { $caves }
    [column] the column's **{ $count }** over { $caves }
    [bats] the flutter heard along the passages to { $caves }
    [silence] no flutter from { $caves }
   *[number] the **{ $count }** that sees { $caves }
}
hunt-own-silence = no bat in { $caves }
hunt-own-flutter = flutter from { $caves }
hunt-own-number = **{ $count }** in { $caves }
hunt-own-none = You hold no clue right now.
hunt-many-clues = { $count } of the clues
hunt-clue-left = the monsters that were left
hunt-proof-all = As many monsters are left as caves.
hunt-proof-zero = A **0** sees { $caves }, so nothing there counts.
hunt-proof-silent = No bat is in { $caves }: a joined cave has no flutter.
hunt-proof-no-ogre = No ogre is left.
hunt-proof-bat = One flutter can only come along the passage from { $caves }, so a bat is there.
hunt-proof-single = { $kind ->
    [row] In the row whose total is **{ $total }**, only { $caves } can count.
    [column] In the column whose total is **{ $total }**, only { $caves } can count.
   *[number] Around one **{ $total }**, only { $caves } can count.
} { $count ->
    [1] So a monster is there.
   *[other] It takes a monster in each to make { $total }.
}
hunt-proof-monster = Compare { $other } with { $clue }. The first allows at most { $amount } in { $shared }. That is too little for the second, unless a monster is in { $cave }.
hunt-proof-empty = Compare { $other } with { $clue }. The first needs { $amount } in { $shared }, which uses up the second. So { $cave } is empty.
hunt-no-proof = No two clues prove anything here.
hunt-hint-compare = Tell { $seat } of this clue: { $clue }. Compare it with their clues about those caves.
hunt-hint-both = Compare the clues of 🌞 with those of 🌙, where they see the same caves.
hunt-hint-theirs = The clues of { $seat } prove a move by themselves.
hunt-foretold = 🔎 The clues foretold it.
hunt-only-fit-empty = These fit together only if { $cave } is empty: { $clues }.
hunt-only-fit-monster = These fit together only with a monster in { $cave }: { $clues }.
hunt-foretold-late = 🔎 The clues foretold it only once the earlier caves of that pick were open.
hunt-was-a-guess = 🔎 All the clues together did not yet tell what was in { $cave }.
hunt-sure-move = A sure move was **{ $move }**.

## A hunt's map. The legend has lines of 28 characters.

hunt-legend = { $glyph } { $meaning ->
    [number] monster count
    [bats] flutter
    [near] in reach
    [far] too far
    [hoard] hoard
    [wumpus] wumpus
    [ogre] ogre
    [bat] bat
    [done] clear
    [wrapping] wrap
    [tally] total
    [sun] sun's clue
    [moon] moon's clue
    [shot] bow only
    [slain] slain
   *[tunnel] tunnel
}
hunt-alt-size = A floor of { $rows } by { $columns }. Unexplored caves: { $count }.
hunt-alt-left = Monsters left: { $monsters }.
hunt-alt-numbers = Each number, with the caves that it sees: { $clues }.
hunt-alt-bats = A bat is in one of: { $clues }.
hunt-alt-hidden = { $seat } has the numbers that see: { $clues }.
hunt-alt-silent = No flutter comes from { $caves }.
hunt-alt-monsters = Monsters were in { $caves }.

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

typed-example = Type moves like "r3 d2 w l": u, d, l or r with a count, and w to wait.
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
puzzle-event-undo = Taken back
puzzle-event-won = You are both out: you win
puzzle-event-game-over = No lives are left

## Above and below the map

puzzle-level-finished = ✅ **{ $title }** won in { $steps } (+{ $points }).
puzzle-won = 🏆 **You win!**
puzzle-riddle = ❓ **Riddle for { $who }:** { $question }
puzzle-riddle-stake = A wrong answer costs a life.
puzzle-score = Score { $score }
# $facts is one or more of the next three, with commas between: "$ is out, has 1 key and a bomb".
puzzle-player = { $who } { $facts }
puzzle-player-out = is out
puzzle-player-leans = leans { $direction }
puzzle-player-holds = has { $things }
puzzle-held-keys = { $count ->
    [one] { $count } key
   *[other] { $count } keys
}
puzzle-held-item = { $item ->
    [torch] a torch
   *[bomb] a bomb
}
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
    [switch-off] switch
    [switch-on] switch on
    [crate] crate
    [bomb] bomb
    [blast] blast
    [torch] torch
    [riddle] riddle
    [spring] spring
    [gap] gap
    [ghost] ghost
    [dark] dark
   *[wall] wall
}
puzzle-legend-open-door = Door { $door }: open
# $missing is a count of keys or of switches.
puzzle-legend-locked-door = Door { $door } lacks { $missing }
puzzle-legend-switches = { $count ->
    [one] { $count } switch
   *[other] { $count } switches
}
puzzle-out-of-view = { $who } is { $where }

## The alt text of a puzzle's picture. $where is a place such as "3 right, 2 up", or puzzle-alt-here.

puzzle-alt-size = A level of { $columns } columns and { $rows } rows.
puzzle-alt-character = { $who }, the { $name }, is at column { $column }, row { $row }. Places are counted from there.
puzzle-alt-partner = { $who }, the { $name }: { $where }.
puzzle-alt-out = { $who }, the { $name }, is out.
puzzle-alt-here = here
puzzle-alt-bomb = Lit bomb, fuse { $fuse }: { $where }.
puzzle-alt-open-door = Door { $door }, open: { $where }.
puzzle-alt-locked-door = Door { $door }, which needs { $missing }: { $where }.
puzzle-alt-thing = { $thing ->
    [ghost] Ghost
    [switch-off] Switch, off
    [switch-on] Switch, on
    [crate] Crate
    [bomb] Bomb
    [torch] Torch
    [riddle] Riddle
    [spring] Spring
   *[key] Key
}: { $where }.
puzzle-alt-more = { $count ->
    [one] { $count } more thing is further off.
   *[other] { $count } more things are further off.
}
puzzle-alt-dark = Part of the level is dark.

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
hint-mind-ghosts = If a ghost stops you short, ask again.

## How to carry out the instruction before it. Go to is the name of a menu, and $moves is to be typed as it is.

hint-go-to = Go to takes you there.
hint-type = Moves to type for { $who }: `{ $moves }`.

## A hint's instruction to one player. $where is a place such as "3 right, 2 up", or hint-here.

hint-here = where you stand
hint-feel = { $who }: feel your way in the dark, one step for each hint.
hint-light = { $who }: carry the torch into the dark.
hint-wait = { $who }: wait a step.
hint-wait-for-ghost = { $who }: press Wait, to let a ghost move off.
hint-dodge = { $who }: step away from the ghost.
hint-enter = { $who }: step back in.
hint-answer = { $who }: the answer is { $letter }.
hint-walk-away = { $who }: walk away from this riddle.
hint-go = { $aim ->
    [make-way] { $who }: go to the cell { $where }, to make way for { $partner }.
    [line-up] { $who }: go to the cell { $where }, ready to fly once { $partner } is in place.
    [catch] { $who }: go to the cell { $where }, so that { $partner } can fly into you.
    [take-cover] { $who }: go to the cell { $where } and wait until the bomb has gone off.
   *[step] { $who }: go to the cell { $where }.
}
hint-sit-out = { $who }: stay where you are and wait until the bomb has gone off.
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
hint-pickup-here = { $thing ->
    [bomb] { $who }: step off the bomb and back onto it, to pick it up.
    [torch] { $who }: step off the torch and back onto it, to pick it up.
   *[key] { $who }: step off the key and back onto it, to pick it up.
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
level-door-line-joined = The last row, { $typed }, is read as three doors. A door line has spaces: { $meant }.
level-walls-of-springs = # is a spring, and there are more of them than walls. Walls are W.
level-row-uneven = Row { $row } of the map is { $length } long, but should probably be { $usual }.
level-key-unused = There is a key, but no door needs one. A line such as "1 1 0" below the map makes door 1 need a key.
level-caption-mistyped = "{ $text }" is only a comment. To be shown, it must begin with "# Title:", "# Tip:" or "# Hint:".
level-row-is-comment = this looks like a row of the map, but { $character } is not a map glyph, so it would be a comment. Mend that, and draw walls with W: # is a spring.
level-no-torch = There is a dark area, but no torch.
level-solved = Verdict: solved in { $steps } ({ $proof }).
level-solved-by-luck = With other seeds, the ghosts may move otherwise.
level-unknown = Verdict: unknown. The solver found neither a win nor a proof that there is none.
level-impossible = Verdict: impossible. { $reason }
# Said of a number of steps.
level-par-proven = shortest possible
level-par-unproven = may be beatable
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

# Where an adjective must agree with its noun, use forms that need not, as in "Cellar of Silence".
level-endless-title = The { $mood ->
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
} { $place ->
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
    [fuse] A fuse lasts five of your steps, and a whole flight is only one.
    [hit] Fly into your partner and they fly on in your place.
    [bomb] A blast breaks the walls beside it, and all that is loose within three cells.
    [vault] A flight vaults a wall thinner than its power, but only onto empty floor.
    [torch] A torch lights the dark for both of you, while its bearer stands inside.
    [lean] Two crates need two of you: one leans, and the other pushes the same way.
    [spring] A spring works only with a wall or a crate behind it.
    [springboard] The longer your straight run onto a springboard, the farther it throws you.
   *[crate] A crate moves only onto bare floor, and nobody can pull it back.
}

## Faulty maps

# $kind is a name that programs look for, such as IncompleteMap.
map-fault = { $kind }: { $problem }
map-fault-at-line = { $kind } at line { $line }: { $problem }
map-fault-at-column = { $kind } at line { $line }, column { $column }: { $problem }
map-too-large = The file is larger than the limit of 20 MiB. Use a smaller map.
file-not-unicode = Line { $line } has a letter that was not saved as UTF-8, as happens with "ANSI" or Windows-1252. Save the file as UTF-8.
file-is-sokoban = This is a Sokoban level, which Warren does not play. A maze has one start and one goal, and a puzzle level is a .screen file.
map-too-many-cells = { $rows } x { $columns } x { $levels } is more than the limit of 20 million cells. Use a smaller map.
map-binary = This is a binary file, and neither a text nor a picture. Save the maze as plain text (UTF-8) or as PNG.
map-rich-text = This is a rich text (RTF) file. Save the maze as plain text.
map-empty = The file is empty. Write a header such as 5 4 1, then rows.
map-header-missing = The header is missing.
map-header-invalid = "{ $text }" is not a valid header.
map-header-advice = Start the file with three positive integers: rows, columns and levels, such as 5 4 1.
map-header-fits = The rows would fit the header { $header }.
map-rows-missing = The header { $header } needs { $count ->
    [one] { $count } row
   *[other] { $count } rows
}, but the file ends after { $found }. Add rows or correct the header.
map-row-short = This row has { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}, but the header says { $columns }. Fill the row or correct the header.
map-not-a-cell = { $character } is not a cell.
map-use-cells = Use . (open), @ (wall), W (start), $ (goal) or | (walkway).
map-use-dot = It marks the route in a solved map: replace it with a dot.
map-use-three-dots = A phone or word processor made it of three dots: type them again.
map-use-two-hyphens = A phone or word processor made it of two hyphens: type them again.
map-use-utf-8 = It stands for a character that was not saved as UTF-8. Save the file as UTF-8.
map-remove-character = Remove it.
map-not-found = No maze was found. Draw one in rows of characters, such as #S..E#, or in lines, or attach a picture.
map-floors = This looks like a maze of several floors. Warren solves those only under a header of rows, columns and levels, with | for the stairs. If it is one floor, remove the blank or dividing lines between its rows.
map-own-rules = No plain route joins the start to the goal, but { $symbol } can be reached. It may be a portal or the like, whose rules Warren does not know.
map-wall-list-faulty = This is a cell,E,W,N,S list, but it does not hold each cell of a rectangle once.
map-masks-faulty = These look like hexadecimal wall masks, but neighbouring cells disagree about the walls between them.
map-wall-unused = The maze has no "{ $text }" to take for its wall. It is drawn with { $symbols }.
map-grid-row-uneven = Row { $row } has { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}, but others have { $columns }. Make the rows equally long.
map-not-a-coordinate = "{ $text }" is not a coordinate. Write CHAR ROW COL LEVEL, such as @ 2 0 0.
map-coordinate-outside = { $field ->
    [row] Row { $value } is outside the map.
    [column] Column { $value } is outside the map.
   *[level] Level { $value } is outside the map.
} Use 0 to { $last }, or correct the header.
# "type octile", "height", "width" and "map" are the file's own words.
map-moving-ai-header = A Moving AI map starts with four lines: type octile, height N, width N and map.
map-moving-ai-rows-missing = The height is { $rows }, but the file ends after { $count ->
    [one] { $count } row
   *[other] { $count } rows
}. Add rows or correct it.
map-moving-ai-row-short = This row has { $count ->
    [one] { $count } cell
   *[other] { $count } cells
}, but the width is { $columns }. Fill the row.
map-moving-ai-no-ends = A Moving AI map has no start or goal of its own. Give the start and goal options as row,column.
map-end-unreadable = { $end ->
    [start] The start "{ $text }" is not a cell.
   *[goal] The goal "{ $text }" is not a cell.
} Write row,column, counting from 0, such as 3,12.
map-end-outside = { $end ->
    [start] The start "{ $text }" is outside the map.
   *[goal] The goal "{ $text }" is outside the map.
} Rows go from 0 to { $lastRow }, and columns to { $lastColumn }.
map-end-in-wall = { $end ->
    [start] The start "{ $text }" is a wall.
   *[goal] The goal "{ $text }" is a wall.
} Choose an open cell, as row,column.
map-end-swapped = { $problem } { $swapped } would fit: the row comes first, where Moving AI's .scen files have the column.
map-goal-is-start = The goal "{ $text }" is the start. Choose another cell.
map-start-is-goal = The start "{ $text }" is the goal. Choose another cell.

## How a maze was read, and the questions when that is not clear

read-walls = { $count ->
    [0] no walls
    [one] { $walls } is wall
   *[other] { $walls } are wall
}
read-lines = lines are walls
read-wall-list = drawn from its list of walls
read-stand-in = { $typed } as { $meant }
read-space = a space
read-ends = from { $start } to { $goal }
read-mark-at = { $symbol } at { $place }
read-centre = the centre
read-gap = the { $side ->
    [top] top
    [bottom] bottom
    [left] left
   *[right] right
} gap
read-ignored = ignoring { $texts }
read-all = with every character
read-block = Code block { $block }
read-outside-blocks = The text outside the code blocks
read-rows = { $rows ->
    [unwrapped] several rows
   *[typed] one row
}
read-cells = { $cells ->
    [characters] every space is a cell
   *[spaced] spaces part the cells
}
read-line-range = lines { $first } to { $last }
read-indent = { $count ->
    [0] first row as it is
   *[other] first row indented by { $count }
}
read-empty-lines = { $lines ->
    [floor] empty lines are corridors
   *[skip] empty lines are skipped
}
read-outline = { $outline ->
    [inner] without its labels
    [margins] with the spaces round it
    [shaped] inside its outer wall
   *[plain] the whole rectangle
}
read-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
read-no-route = no route
read-tone = { $wall ->
    [dark] dark
   *[light] light
} is wall
read-coloured-mark = the { $colour ->
    [red] red
    [orange] orange
    [yellow] yellow
    [green] green
    [cyan] cyan
    [blue] blue
    [purple] purple
   *[pink] pink
} mark
read-faint = { $faint ->
    [wall] faint lines are walls
   *[floor] faint lines are not walls
}
# Drawn inside a picture of a maze, in the colour of its walls.
read-symbol = the letter or symbol
read-corner = the { $corner ->
    [top-left] top left
    [top-right] top right
    [bottom-left] bottom left
   *[bottom-right] bottom right
} corner
read-chosen-place = the chosen place
ask-wall = Which is the wall? The route depends on it.
ask-reading = This can be read in more than one way, and the route depends on it. Which is right?
ask-which-maze = More than one of these may be a maze. Which do you mean?
ask-ends = Where does this maze start and end?
ask-picture-end = { $end ->
    [start] Where does this maze start?
   *[goal] And where does it end?
}
ask-picture-square = { $end ->
    [start] In which square does it start?
   *[goal] In which square does it end?
}
ask-picture-closer = This is square { $square }, enlarged.
ask-faint = Are the faint lines walls? The route depends on it.
ask-preview = Each choice, numbered, with its route if it has one
ask-uneven = The cells of this drawing are uneven, so moves from cell to cell cannot be counted. Count characters instead?

## Mazes in pictures

picture-other-kind = This is an image in { $kind } format. Save it as { $kinds }.
picture-damaged = The picture is damaged, or cut short. Save it again.
picture-too-large = The picture has { $width } x { $height } pixels, and the limit is { $millions } million. Make it smaller.
picture-too-long = The picture has { $width } x { $height } pixels, and the limit for a side is { $most }. Crop it to the maze.
picture-too-much-memory = Opening this picture of { $width } x { $height } pixels takes about { $megabytes } MB, which is more memory than I may use. Make it smaller, or save it as a JPEG that is not progressive.
picture-too-fine-for-memory = Reading this picture of { $width } x { $height } pixels closely enough takes more memory than I may use just now. Crop it to the maze, or make it smaller.
picture-no-maze = No maze was found in the picture. Crop it to the maze, with all of its outer wall in view. If it is one, give /solve the option start:? to point at its ends.
picture-wall-unknown = The wall of a picture is dark or light, not "{ $text }".
picture-candidates = The picture, with its possible ends numbered
picture-elsewhere = Somewhere else
picture-other-ends = Choose other ends
picture-squares = The picture, under a grid of lettered squares
picture-square-unknown = "{ $text }" is not a square with any of the maze's floor in it. Choose another.
picture-end-off-floor = { $end ->
    [start] The start
   *[goal] The goal
} is on a wall or outside the maze, as I read the picture. Choose a point in a corridor, as row,column in pixels.
# $ends is a read-ends.
picture-solved = **Solved**, { $ends }
picture-route = { $count ->
    [one] { $count } pixel
   *[other] { $count } pixels
}
picture-with-route = The picture, with a route of { $count ->
    [one] { $count } pixel
   *[other] { $count } pixels
} drawn on it

## What a map's reader left out

map-ignored-past-column = Line { $line }: a { $glyph } past column { $columns } was ignored.
map-ignored-columns = Line { $line }: the cells past column { $columns } were ignored.
map-ignored-after-rows = Line { $line }: a { $glyph } after the last row was ignored.
map-ignored-rows = Line { $line }: ignored { $count ->
    [one] { $count } grid row
   *[other] { $count } grid rows
} more than the header counts.

## Mazes without a route

solve-no-start = There is no start: add a { $glyph }.
solve-no-goal = There is no goal: add a { $glyph }.
solve-goal-behind = The goal is on an earlier level than the start, and walkways are one-way.
solve-goal-walled-in = The goal is walled in: no open path joins it to the start.
solve-no-walkway = The goal is on level { $goalLevel }, and no walkway can be reached on level { $level }.
solve-walkway-into-wall = The walkway at row { $row }, column { $column } of level { $level } leads into a wall on the next level.
solve-reachable-key = Blue is what can be reached.
solve-reachable-picture = The map, with all that can be reached from the start in blue

## Routes

# $algorithm is an option's value, such as queue.
solve-route = **{ $count ->
    [one] { $count } step
   *[other] { $count } steps
}** by { $algorithm }
solve-crosses-to-start = The route takes a walkway to the next level's W. `walkway:same` keeps the row and column instead.
solve-walks-over = The route walks over { $symbols }, taken for plain floor.
solve-route-picture = The map, with a route of { $count ->
    [one] { $count } step
   *[other] { $count } steps
} in red
solve-route-too-large = The full text is too large to upload here, even gzipped. Run `{ $command }`.

## The comparison's table, whose columns hold 5, 8 and 5 characters

solve-table-steps = steps
solve-table-explored = explored
solve-table-milliseconds = ms
# In place of the steps, when there is no route.
solve-table-none = none
solve-comparison-picture = What each algorithm explored, in blue, and its route, in red

## The replay of a search

solve-frame-searching = The { $algorithm } search has explored { $explored } of the cells.
solve-frame-closed = The { $algorithm } search has explored { $explored } of the cells and found no route.
solve-frame-found = The { $algorithm } search has explored { $explored } of the cells and found a route of { $count ->
    [one] { $count } step
   *[other] { $count } steps
}.

## The database

allowance-used = Your games fill the { $most } MiB that one person may store, so this was not stored. `/games largest:True` shows which to delete.
allowance-of-server-used = This server's games fill the { $most } MiB that one server may store, so this was not stored. Its members can delete theirs with `/games largest:True`. You can still play in a DM with me.
database-locked = The database is locked by another program. Try again in a moment.
database-disk-full = The disk that holds the database is full. The bot's operator must free some space.
database-damaged = The database is damaged or is not a database. Restore a backup.
database-unwritable = The database cannot be written. The bot's operator must check its path, permissions and disk.
database-unreachable = The database cannot be reached. Try again in a moment.
database-busy = The database has too much to do. Try again in a moment.
database-login-refused = The database's server refuses the bot. The bot's operator must check the user, the password, the database's name and sslmode.
# This and the next follow one of the causes above.
database-outcome-unknown = I cannot tell whether this was stored. It is safe to press again: a move never counts twice.
database-unchanged = Nothing was changed, and nothing is lost.

## Files to and from Discord

download-gone = Discord no longer serves that file (status { $status }). Attach it again.
download-failed = The file could not be downloaded from Discord in time. Attach it again.
upload-film-too-large = Even two frames of this game exceed the upload limit here.

## Reading a .steps file

steps-file-empty = The file is empty. Export a game with /replay export:True.
steps-file-binary = This is a binary file, not a .steps file. Save it as plain text (UTF-8).
steps-file-real-time = This is a recording of a real-time game. It cannot replay under turn rules.
steps-file-foreign = This is not a Warren .steps file: it starts with "{ $found }", not "{ $expected }".
steps-file-newer = The file is from a newer release of Warren. It has format version { $version }, and this one reads up to { $known }. Upgrade Warren.
steps-file-cut-off = The file is cut off: its last line, the checksum, is missing. Export it again.
steps-file-too-many-lines = The file has more than { $most } lines, which no exported game has. Export it again.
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

## What stored games hold in English: the packs' names, and the campaign's titles, tips and hints. Each is shown in
## translation wherever a game holds exactly these words, so the English must be that of the level's file.

stock-campaign = campaign
stock-depths = depths
stock-endless-easy = endless easy
stock-endless-medium = endless medium
stock-endless-hard = endless hard
stock-01-title = The Way Out
stock-01-tip = A digit is a door: walk both $ and & out through it, with the arrows or Go to.
stock-02-title = Split the Bill
stock-02-tip = Walk into a door to pay it your keys; it does not mind who pays.
stock-03-title = Lights On
stock-03-tip = A switch flips each time you step onto it, and a door counts those that are on.
stock-03-hint = To leave a switch on behind you, step off it and onto it again.
stock-04-title = Room Service
stock-04-tip = Walk into a crate to push it, if there is bare floor behind it.
stock-04-hint = A crate that will not budge may give way from your partner's side.
stock-05-title = Heave
stock-05-tip = Two crates take two: one leans on them, and the other pushes beside or behind.
stock-06-title = Stand Clear
stock-06-tip = Drop lights a bomb: in 5 steps it breaks walls beside it, and hits keys and you within 3.
stock-06-hint = Rescue the key before the bomb goes off.
stock-07-title = Torchbearer
stock-07-tip = A torch lights all of the dark, but only while its bearer stands inside.
stock-07-hint = Whoever holds the torch waits in the dark until the other is through.
stock-08-title = Ask a Friend
stock-08-tip = Walk into a ? and answer its riddle to turn it into floor.
stock-08-hint = A riddle may stand just where your partner's crate has to go.
stock-09-title = Battering Ram
stock-09-tip = Walk into a spring's end to be fired back, shoving as many crates as it has coils.
stock-10-title = Mind the Gap
stock-10-tip = A lone # is a springboard: a straight run of 2 steps throws you 8 cells, and 3 steps 27.
stock-11-title = Over the Wall
stock-11-tip = A flight vaults a wall thinner than its coils or its run-up, onto empty floor only.
stock-11-hint = A key on the landing place stops a vault, so clear it for your partner.
stock-12-title = Billiards
stock-12-tip = Fly into your partner and they fly on, while you land on the last floor you crossed.
stock-12-hint = A player who is stranded can be knocked across by the other.
stock-13-title = Shut the Gate
stock-13-tip = Ghosts move after each step, on bare floor only, and their touch costs a life.
stock-13-hint = Shut one ghost in with the crate, and time your leap past the other.
stock-14-title = Special Delivery
stock-14-tip = Drop puts a key down, and a flight collects whatever lies in its path.
stock-14-hint = Leave a key where your partner will fly, and step aside.
stock-15-title = Backstop
stock-15-tip = A spring is only floor until a wall or a crate stands behind it.
stock-15-hint = One crate has to back both springs, one after the other.
stock-16-title = One Shot
stock-16-tip = You can hold a torch or a bomb, but not both.
stock-16-hint = Take one each, and look before you light the bomb: it has two jobs to do.
stock-17-title = Night Watch
stock-17-tip = A player who is out can step back in, with whatever they carry.
stock-17-hint = Bring light first. Take the key last, and not while a ghost is beside it.
stock-18-title = Airlift
stock-18-tip = A fuse burns only on the steps of the player who lit it.
stock-18-hint = Light the bomb, then stand where your partner can knock you clear of it.
stock-19-title = Moving Day
stock-19-tip = Crates that touch are joined for good, and three are too heavy to push.
stock-20-title = Logjam
stock-20-hint = Two of these crates must join before they can be got out of the way.
stock-21-title = Pinball
stock-21-hint = The spring throws you over the wall only if you enter it from the right, and the way there lies behind the crates.
stock-22-title = The Deep Warren
stock-22-hint = Only one of you belongs on the far bank, and the light must come close but not too close.
stock-23-title = Made to Measure
stock-23-hint = The crate at the door needs a handle: bring it a second one.
stock-24-title = Single File
stock-24-hint = Push a crate the wrong way first, so that both of you can get behind it.
stock-25-title = Goods Train
stock-25-hint = Couple the two lower crates, and let one flight shove them both past the door.
stock-26-title = Soft Landing
stock-26-hint = Stand in the crate's way, so that your partner's flight cannot shove it too far.
stock-27-title = Cannonball
stock-27-hint = Knock your partner across first. Then join just one crate to the one at the door.
stock-28-title = Buffer Stop
stock-28-hint = A partner with their back to the wall stops your flight on the island.
stock-29-title = Occupied
stock-29-hint = Stay where you land, so that your partner cannot vault after you.
stock-30-title = Hold It Down
stock-30-tip = A spring that your partner stands on is plain floor.
stock-30-hint = One of you holds the spring down while the other comes back from the switch.
stock-31-title = Hard Shoulder
stock-31-hint = The crate behind the spring has to go, and then to come back.
stock-32-title = Falling Short
stock-32-hint = Back the spring with a crate. Only one of you should get over the wall.
stock-33-title = Home-Made
stock-33-hint = Whoever gets over first can build a spring, and knock the other to a run-up.
stock-34-title = The Long Spring
stock-34-tip = A spring that your partner stands on is plain floor.
stock-34-hint = Put the crate at the spring's far end, and walk back while your partner stands on the spring.
stock-35-title = Short Fuse
stock-35-tip = A spring that your partner stands on is plain floor.
stock-35-hint = The blast takes the crate behind the spring, so use that spring while the fuse burns.
stock-36-title = Leg Up
stock-36-hint = Two flights leave the switch off. Whoever went first can come back, and be knocked over it again.
stock-37-title = Three in a Row
stock-37-hint = Hide in the nook while your partner pushes the crate your way. Then push it back.
stock-38-title = Burn Your Bridges
stock-38-hint = Knock your partner to safety first. Then thin the wall with the bomb, and leave by the spring.
stock-39-title = Return the Favour
stock-39-hint = Whoever sets the switches needs a knock to get a run-up, and can then knock the other home.
stock-40-title = Dead Weight
stock-40-hint = Leave the easy exit for later. Both of you are needed on the right, to put a crate out of the way.

## The riddles of data/riddles.txt, likewise. The options keep their order, and the same one must be the only right one.

# The answer is d.
riddle-01 = { $part ->
   *[question] What is full of holes and still holds water?
    [a] A colander
    [b] A sieve
    [c] A net
    [d] A sponge
}
# The answer is c.
riddle-02 = { $part ->
   *[question] Half of my number is a third of 12. What is my number?
    [a] 6
    [b] 4
    [c] 8
    [d] 24
}
# The answer is b.
riddle-03 = { $part ->
   *[question] How many edges has a cube?
    [a] 16
    [b] 12
    [c] 8
    [d] 6
}
# The answer is b.
riddle-04 = { $part ->
   *[question] Two fathers and two sons catch one fish each. What is the fewest fish that can be?
    [a] 4
    [b] 3
    [c] 2
    [d] 6
}
# The answer is c.
riddle-05 = { $part ->
   *[question] What goes up every year and never comes down?
    [a] The tide
    [b] A kite
    [c] Your age
    [d] The temperature
}
# The answer is a.
riddle-06 = { $part ->
   *[question] What has a thumb and four fingers but is not alive?
    [a] A glove
    [b] A rake
    [c] A sock
    [d] A scarf
}
# The answer is d.
riddle-07 = { $part ->
   *[question] You take a pill now and one every half hour. After how many minutes do you take the third?
    [a] 30
    [b] 90
    [c] 120
    [d] 60
}
# The answer is d.
riddle-08 = { $part ->
   *[question] How many months of the year have at least 28 days?
    [a] 6
    [b] 11
    [c] 1
    [d] 12
}
# The answer is a.
riddle-09 = { $part ->
   *[question] Feed me wood and I live; give me water and I die. What am I?
    [a] Fire
    [b] Moss
    [c] A mill
    [d] A beaver
}
# The answer is c.
riddle-10 = { $part ->
   *[question] Which has more mass: a kilo of iron or a kilo of feathers?
    [a] The iron
    [b] The feathers
    [c] They are equal
    [d] Nobody can tell
}
# The answer is d.
riddle-11 = { $part ->
   *[question] A snail climbs 3 m each day and slips 2 m each night. On which day does it top a 5 m wall?
    [a] Day 5
    [b] Day 2
    [c] Day 4
    [d] Day 3
}
# The answer is b.
riddle-12 = { $part ->
   *[question] What do you throw out to use and pull in when you are done?
    [a] A ladder
    [b] An anchor
    [c] An oar
    [d] A rudder
}
# The answer is b.
riddle-13 = { $part ->
   *[question] What travels the world while stuck in one corner?
    [a] A suitcase
    [b] A stamp
    [c] An anchor
    [d] A compass
}
# The answer is c.
riddle-14 = { $part ->
   *[question] What comes next: 1, 1, 2, 3, 5, 8?
    [a] 12
    [b] 11
    [c] 13
    [d] 16
}
# The answer is a.
riddle-15 = { $part ->
   *[question] What is tall when young and short when old?
    [a] A candle
    [b] An oak
    [c] A stalagmite
    [d] A giraffe
}
# The answer is a.
riddle-16 = { $part ->
   *[question] What do you break just by saying its name?
    [a] Silence
    [b] Bread
    [c] Glass
    [d] Darkness
}
# The answer is b.
riddle-17 = { $part ->
   *[question] The day before yesterday was Monday. What day is tomorrow?
    [a] Friday
    [b] Thursday
    [c] Wednesday
    [d] Tuesday
}
# The answer is c.
riddle-18 = { $part ->
   *[question] What has teeth but never eats?
    [a] A shark
    [b] A goat
    [c] A comb
    [d] A spoon
}
# The answer is a.
riddle-19 = { $part ->
   *[question] Who is your mother's only brother's only sister?
    [a] Your mother
    [b] Your cousin
    [c] Your grandmother
    [d] Your aunt
}
# The answer is d.
riddle-20 = { $part ->
   *[question] A pen and its cap cost 110 coins. The pen costs 100 more than the cap. What does the cap cost?
    [a] 10
    [b] 15
    [c] 1
    [d] 5
}
# The answer is d.
riddle-21 = { $part ->
   *[question] What is always on its way but never arrives?
    [a] Winter
    [b] Midnight
    [c] Yesterday
    [d] Tomorrow
}
# The answer is d.
riddle-22 = { $part ->
   *[question] A farmer has 17 sheep, and all but 9 run away. How many stay?
    [a] 8
    [b] 0
    [c] 17
    [d] 9
}
# The answer is c.
riddle-23 = { $part ->
   *[question] A dark drawer holds red and blue socks. How many must you take to be sure of a matching pair?
    [a] 5
    [b] 4
    [c] 3
    [d] 2
}
# The answer is d.
riddle-24 = { $part ->
   *[question] What fills a room without taking up any space?
    [a] Sand
    [b] Water
    [c] Furniture
    [d] Light
}
# The answer is b.
riddle-25 = { $part ->
   *[question] What answers you in your own words, but has no body?
    [a] A parrot
    [b] An echo
    [c] A shadow
    [d] A bell
}
# The answer is a.
riddle-26 = { $part ->
   *[question] What is a box with no lid or hinge, and gold hidden inside?
    [a] An egg
    [b] A chest
    [c] A purse
    [d] A safe
}
# The answer is c.
riddle-27 = { $part ->
   *[question] What shows you your face, but with left and right changed?
    [a] A photo
    [b] A portrait
    [c] A mirror
    [d] A mask
}
# The answer is c.
riddle-28 = { $part ->
   *[question] What goes through cloth again and again, and pulls its long tail behind?
    [a] A moth
    [b] An iron
    [c] A needle
    [d] A button
}
# The answer is d.
riddle-29 = { $part ->
   *[question] What is born of water, and dies when it is put back in?
    [a] A fish
    [b] A pearl
    [c] A frog
    [d] Ice
}
# The answer is b.
riddle-30 = { $part ->
   *[question] What dresses for summer and stands naked all winter?
    [a] A bear
    [b] An oak
    [c] A fox
    [d] A fir
}
# The answer is d.
riddle-31 = { $part ->
   *[question] One of five children, Mia has sisters named Pa, Pe, Pi and Po. What is the fifth child called?
    [a] Pam
    [b] Pu
    [c] Py
    [d] Mia
}
# The answer is a.
riddle-32 = { $part ->
   *[question] A brick weighs 1 kilo plus half a brick. How many kilos does it weigh?
    [a] 2
    [b] 1
    [c] 3
    [d] 4
}
# The answer is d.
riddle-33 = { $part ->
   *[question] If 3 moles dig 3 holes in 3 hours, how many hours do 6 moles need for 6 holes?
    [a] 1
    [b] 6
    [c] 12
    [d] 3
}
# The answer is c.
riddle-34 = { $part ->
   *[question] What tells you a whole story without making a sound?
    [a] A radio
    [b] A parrot
    [c] A book
    [d] A singer
}
# The answer is a.
riddle-35 = { $part ->
   *[question] What must be turned upside down before it tells you how time passes?
    [a] An hourglass
    [b] A sundial
    [c] A calendar
    [d] A bell
}
# The answer is b.
riddle-36 = { $part ->
   *[question] What wears many coats, and makes you cry when you take them off?
    [a] A cabbage
    [b] An onion
    [c] A carrot
    [d] A walnut
}
# The answer is a.
riddle-37 = { $part ->
   *[question] The more of them you take, the more you leave behind. What are they?
    [a] Steps
    [b] Naps
    [c] Coins
    [d] Apples
}
# The answer is b.
riddle-38 = { $part ->
   *[question] What bends trees and drives ships, but is never seen?
    [a] The rain
    [b] The wind
    [c] The snow
    [d] The fog
}
# The answer is c.
riddle-39 = { $part ->
   *[question] How many cuts, one at a time, turn a log into 5 pieces?
    [a] 5
    [b] 6
    [c] 4
    [d] 3
}
# The answer is d.
riddle-40 = { $part ->
   *[question] You overtake the runner in second place. Where are you now?
    [a] First
    [b] Fourth
    [c] Third
    [d] Second
}
# The answer is b.
riddle-41 = { $part ->
   *[question] What hurries to the sea day and night, and is still where it was?
    [a] A gull
    [b] A river
    [c] A cloud
    [d] A turtle
}
# The answer is c.
riddle-42 = { $part ->
   *[question] What goes up when the rain comes down?
    [a] A drainpipe
    [b] A sunhat
    [c] An umbrella
    [d] A doormat
}
# The answer is c.
riddle-43 = { $part ->
   *[question] One egg boils in 4 minutes. How many minutes do three eggs in one pot need?
    [a] 12
    [b] 8
    [c] 4
    [d] 7
}
# The answer is d.
riddle-44 = { $part ->
   *[question] Ida is 6, and Max is half her age. How old is Max when Ida is 20?
    [a] 10
    [b] 14
    [c] 23
    [d] 17
}
# The answer is a.
riddle-45 = { $part ->
   *[question] What has 64 squares, two queens and never any peace?
    [a] A chessboard
    [b] A beehive
    [c] A calendar
    [d] A castle
}
# The answer is a.
riddle-46 = { $part ->
   *[question] What runs all round a field without moving?
    [a] A fence
    [b] A horse
    [c] A sheepdog
    [d] A tractor
}
# The answer is c.
riddle-47 = { $part ->
   *[question] What grows bigger the more you take out of it?
    [a] A cake
    [b] A purse
    [c] A hole
    [d] A haystack
}
# The answer is b.
riddle-48 = { $part ->
   *[question] What has cities without houses and seas without water?
    [a] A forest
    [b] A map
    [c] A mirror
    [d] A desert
}
# The answer is c.
riddle-49 = { $part ->
   *[question] What has seven colours, and comes out when sun and rain meet?
    [a] A peacock
    [b] A puddle
    [c] A rainbow
    [d] A comet
}
# The answer is d.
riddle-50 = { $part ->
   *[question] Ten candles are lit. You blow out three, and the rest burn away. How many are left?
    [a] 7
    [b] 10
    [c] 0
    [d] 3
}
# The answer is b.
riddle-51 = { $part ->
   *[question] What follows you in sunshine and leaves you in the dark?
    [a] Your heartbeat
    [b] Your shadow
    [c] Your name
    [d] Your breath
}
# The answer is a.
riddle-52 = { $part ->
   *[question] What comes next: 1, 4, 9, 16, 25?
    [a] 36
    [b] 30
    [c] 34
    [d] 49
}
# The answer is b.
riddle-53 = { $part ->
   *[question] What has 21 spots on six faces?
    [a] A domino
    [b] A die
    [c] A ladybird
    [d] A leopard
}
# The answer is d.
riddle-54 = { $part ->
   *[question] A clock strikes 3 in 2 seconds. How many seconds does it need to strike 6?
    [a] 4
    [b] 6
    [c] 3
    [d] 5
}
# The answer is b.
riddle-55 = { $part ->
   *[question] What gets wetter the more it dries?
    [a] A candle
    [b] A towel
    [c] A desert
    [d] The wind
}
# The answer is a.
riddle-56 = { $part ->
   *[question] What builds its home from thread, then eats its visitors?
    [a] A spider
    [b] A swallow
    [c] A beaver
    [d] A silkworm
}
# The answer is b.
riddle-57 = { $part ->
   *[question] Moss doubles its patch daily and covers a rock on day 20. On which day did it cover half?
    [a] Day 10
    [b] Day 19
    [c] Day 5
    [d] Day 15
}
# The answer is c.
riddle-58 = { $part ->
   *[question] Ann is taller than Bo. Cy is shorter than Bo. Di is taller than Ann. Who is shortest?
    [a] Di
    [b] Bo
    [c] Cy
    [d] Ann
}
# The answer is a.
riddle-59 = { $part ->
   *[question] You face north, turn right, turn about, then turn left. Which way do you face?
    [a] South
    [b] North
    [c] East
    [d] West
}
# The answer is d.
riddle-60 = { $part ->
   *[question] Four sisters each have exactly one brother. How many children is that?
    [a] 6
    [b] 4
    [c] 8
    [d] 5
}
# The answer is b.
riddle-61 = { $part ->
   *[question] What comes next: 2, 3, 5, 7, 11?
    [a] 12
    [b] 13
    [c] 14
    [d] 15
}
# The answer is a.
riddle-62 = { $part ->
   *[question] What is yours, though other people say it more than you do?
    [a] Your name
    [b] Your password
    [c] Your age
    [d] Your height
}
# The answer is a.
riddle-63 = { $part ->
   *[question] Four friends each shake hands once with each of the others. How many handshakes is that?
    [a] 6
    [b] 8
    [c] 16
    [d] 12
}
# The answer is c.
riddle-64 = { $part ->
   *[question] What carries its house on its back and leaves a silver trail?
    [a] A slug
    [b] A tortoise
    [c] A snail
    [d] A crab
}
