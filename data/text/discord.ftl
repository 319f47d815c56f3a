## When Discord gets in the way

unconfirmed = Discord did not confirm my last message, and I do not send one twice. If it is missing, ask again; `/resume` shows a game as it stands.
blocked-by-automod = This server's AutoMod blocked my message, perhaps for a name, a seed or a title in it. Any move that you made is kept: `/resume` in a DM with me shows the game. A moderator can see which rule it was.
pick-person-again = To choose the same person again, press Cancel and open this menu anew.
