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
