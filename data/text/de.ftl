### Model-made translation. docs/languages.md tells how to correct it.

## This language

language-name = Deutsch
typed-words = { $move ->
    [up] hoch, rauf, hinauf, oben, nach oben
    [down] runter, hinunter, unten, nach unten
    [left] links, nach links
    [right] rechts, nach rechts
    [wait] warten, warte
    [drop] ablegen, leg ab, lege ab, fallen lassen
   *[then] dann, danach, und
}
choice = { $value ->
    [chase] Verfolgung
    [walk] Erkundung
    [play] spielen
    [shortest] kürzester Weg
    [tour] Rundgang
    [dungeon] Dungeon
    [puzzle] Puzzle
    [hunt] Jagd
    [picture] Bild
    [text] Text
    [buttons] Tasten
    [easy] leicht
    [medium] mittel
    [hard] schwer
    [alternate] abwechselnd
    [free] frei
    [channel] Kanal
    [optimal] optimal
    [queue] Warteschlange
    [stack] Stapel
    [astar] A-Stern
    [compare] vergleichen
    [map] Karte
    [coordinate] Koordinaten
    [auto] automatisch
    [same] gleiches Feld
    [daily] Tagesspiel
    [yesterday] gestern
    [week] Woche
    [month] Monat
    [streaks] Serien
    [campaign] Kampagne
    [levels] Level
    [solve] lösen
    [rules] Regeln
    [replay] Replay
    [challenge] Challenge
    [channels] Kanäle
    [privacy] Datenschutz
    [shared] gemeinsam
    [split] geteilt
    [commands] Befehle
   *[overview] Überblick
}

## Words that every game uses

direction = { $direction ->
    [up] oben
    [down] unten
    [left] links
   *[right] rechts
}
steps = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
}
game-ended = Dieses Spiel ist zu Ende.
unknown-seat = Diesen Platz gibt es in diesem Spiel nicht.
no-undo = In diesem Spiel kannst du nichts zurücknehmen.
nothing-to-undo = Es gibt nichts zurückzunehmen.
step-unplayable = Schritt { $number } ({ $move }) ist nicht spielbar: { $reason }

## Files

file-too-large = Die Datei ist größer als das Limit von { $limit }. Prüfe, ob es die richtige ist.
mebibytes = { $count } MiB
kibibytes = { $count } KiB
character-space = Ein Leerzeichen

## Answering

unknown-control = Dieses Bedienelement kenne ich nicht. Hol dir mit /resume ein frisches Brett oder nutze /help.
busy = Ich bin gerade beschäftigt. Versuch es in ein paar Sekunden noch mal.
busy-with-yours = Ich arbeite noch an deinen letzten Anfragen. Versuch es danach noch mal.
busy-with-presses = Ich arbeite noch an deinen letzten Klicks. Warte sie ab und versuch es dann noch mal.
work-used = { $whose ->
    [user] Du hast dein
   *[guild] Dieser Server hat sein
} Kontingent für Aufwendiges wie Tipps, Animationen und große Labyrinthe verbraucht. Versuch es { $when } noch mal.
took-too-much-memory = Das braucht mehr Speicher, als ich nutzen darf. Versuch etwas Kleineres.
took-too-long = Das hat zu lange gedauert, ich habe abgebrochen. Versuch es später oder mit etwas Kleinerem.
restarting = Ich starte neu. Deine Spiele sind sicher: Versuch es gleich noch mal.
went-wrong = Bei mir ist etwas schiefgegangen. Kein Zug, den du gesehen hast, ist verloren: Versuch es noch mal oder nutze /resume.
number-too-low = { $name } muss mindestens { $least } sein, nicht { $value }.
number-too-high = { $name } darf höchstens { $most } sein, nicht { $value }.
thread-archived = Dieser Thread ist archiviert. Dein Spiel ist sicher: Nutze /resume in einem offenen Kanal.
permission-lacking = Dafür fehlt mir hier eine Berechtigung. Dein Spiel ist sicher: Frag einen Admin oder nutze /resume woanders.
form-too-late = Das Formular ließ sich nicht rechtzeitig öffnen. Versuch es bitte noch mal.
menu-nothing = Nichts
heading = ## { $title }

## Stored games

game-id = Spiel { $id }
step-number = Schritt { $step }
origin = { $origin ->
    [branch] Abzweig
    [import] Import
    [daily] Tagesspiel
    [challenge] Challenge
    [channel] Kanal
   *[practice] Übung
}
seed = Seed: { $seed }
score = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
unknown-game = Ein Spiel mit dieser ID kenne ich hier nicht. Wähle einen der Vorschläge oder schau in /games.
game-no-longer-stored = Dieses Spiel ist nicht mehr gespeichert. /games listet deine auf, und /help zeigt, wie du eins startest.
game-contended = Zu viele Klicks kamen auf einmal, deiner hat nicht gezählt. Versuch es noch mal.
game-deserted = In diesem Spiel ist niemand mehr, also ist es geschlossen.
rules-too-new = Dieses Spiel nutzt die „{ $kind }“-Regeln in Version { $version }, die aus einem neueren Release stammen. Aktualisiere Warren, um es zu öffnen.
closed-until = Das wird { $when } freigegeben, wenn das Tagesspiel oder die Challenge vorbei ist, damit niemand spoilern kann.
closed-until-ended = Das wird erst freigegeben, wenn das Spiel beendet oder aufgegeben ist, denn es würde zeigen, was die Spielenden noch nicht gesehen haben.

## Starting a game

option-seed = Beliebiger Text: Derselbe Seed ergibt dasselbe Spiel
option-view = Wie du Bretter ab jetzt siehst (Standard: Bild)
option-partner = Wer mit dir spielt
option-turns = Abwechselnd (Standard), frei oder der ganze Kanal
partner-in-channel-game = Mit turns:channel dürfen alle mitspielen. Lass partner weg.
partner-in-dm = Niemand sonst sieht diese DM, also könnte kein Partner mitspielen. Starte das Spiel auf einem Server oder in einer Gruppe, oder spiel hier solo.
hand-seen-already = Wer die Hinweise eines Platzes gesehen hat, kann nicht den anderen nehmen.
hands-need-two = Für geteilte Hinweise braucht es zwei. Starte die Jagd auf einem Server oder in einer Gruppe, mit jemand anderem.
channel-game-in-dm = Niemand sonst sieht diese DM, also gibt es für turns:channel niemanden zum Abwechseln. Lass es weg, um hier solo zu spielen.
continue-at = Weiter mit Level { $level }
campaign-all-won = Du hast alle Level geschafft. /profile zeigt, welche Sterne noch fehlen.
bot-as-partner = Ein Bot kann keinen Platz einnehmen. Wähle eine Person oder spiel solo.
transcript-too-large = Das Protokoll ist zu groß, um es hier hochzuladen. `warren { $command }` gibt es mit denselben Optionen aus.
play-again = Noch mal
try-again = Neuer Versuch
rematch-under-way = ↪️ Das nächste Spiel läuft schon: { $id }.
rematch-is-public = Dieses Spiel war privat. Eins, das du mit diesen Knöpfen startest, ist es nicht.
rematch-show = Spiel zeigen
no-seat = Du hast keinen Platz in diesem Spiel. Starte ein eigenes mit /{ $command }.
start-my-own = Eigenes Spiel

## The controls of every board

more = Mehr
list-shortened = … und { $count } weitere
left-out = (Dieser Teil ist zu lang zum Anzeigen.)
cancel = Abbrechen
refresh = Neu laden
bring-down = Nach unten
board-is-below = Dein Brett ist jetzt weiter unten.
my-clues = Meine Hinweise
undo = Zurück
hint = Tipp
swap = Tausch
pass = Passen
hand-back = Abgeben
go-back = Zurückspulen
replay = Replay
type-moves = Züge eingeben
view-as = { $view ->
    [picture] Bild
    [buttons] Tasten
   *[text] Text
}
restart = Level neu starten
restart-yes = Ja, neu starten
skip = { $what ->
    [run] Runde überspringen
   *[level] Level überspringen
}
skip-question = { $what ->
    [run] Diese Runde überspringen? Niemand bekommt Punkte dafür.
   *[level] Dieses Level überspringen? Niemand bekommt Punkte dafür.
}
skip-yes = Ja, überspringen
give-up = Aufgeben
give-up-question = { $seats ->
    [1] Aufgeben? Damit endet das Spiel.
   *[other] Aufgeben? Damit endet das Spiel für alle.
}
give-up-yes = Ja, aufgeben
do-it-anyway = Trotzdem
question-not-yours = Diese Frage gilt jemand anderem.
hint-question = Einen Tipp nehmen? Dieser Versuch wird dann nicht gewertet.
hint-yes = Ja, ein Tipp
hint-given = 💡 { $hint }
hint-for-partner = 💡 Für { $user }: { $hint }
hint-swap-first = Das ist die andere Figur: Drück erst **Tausch**.
hint-hand-over-first = Gib erst den Zug ab: Drück **{ $button }**.
hint-get-turn-first = Du bist nicht dran: Dein Partner kann dir den Zug mit **{ $button }** überlassen.
position-lost = 🪦 **Von hier ist das Level nicht zu schaffen.** **Zurückspulen** nimmt gerade genug zurück.
not-lost = Diese Stellung gilt nicht als verloren. „Zurück“ nimmt einen Klick zurück.
last-move-alone = { $user }: { $moves }
last-move = { $user } als { $seat }: { $moves }
move-word = { $word ->
    [wait] warten
    [drop] ablegen
    [enter] wieder rein
    [undo] zurück
    [restart] Neustart
    [give] aufgegeben
    [answer] Antwort
   *[unknown] { $move }
}
move-repeated = { $move }×{ $times }
hint-of-live-level = Dieses Level läuft gerade in einem Tagesspiel oder einer Challenge. Tipps gibt es erst danach.
seed-unranks = Mit eigenem Seed wird dieser Lauf nicht gewertet.
hint-unranks = Mit Tipp wird dieser Lauf im Level nicht gewertet.
outdated = 🔄 Das Spiel war schon weiter als dieses Brett, darum zählt der letzte Klick nicht.
double-tap = Ein Doppelklick auf einem Brett zählt nur einmal.
typed-kept = Deine Eingabe: { $text } · Sie steht noch in „Züge eingeben“.

## Seats and turns

join = Mitspielen
play-solo = Solo spielen
party-open = Team
party-begin = { $count ->
    [1] Allein spielen
   *[other] Als { $count }er-Team spielen
}
waiting-for-party = Mit **Mitspielen** kommt jeder ins Team. Sind alle da, drückt den blauen Knopf.
decline = Einladung ablehnen
leave = Verlassen
nudge = Partner anstupsen
cover = Für den Partner spielen
hand-a-seat = Platz weitergeben
invite-a-partner = Partner einladen
turns-change = { $turns ->
    [free] Nicht mehr abwechseln: jederzeit ziehen
   *[alternate] Abwechselnd ziehen
}
seat-free = { $name } (frei)
seat-taken = { $name } { $user }
seat-invited = { $name } { $user } (eingeladen)
seat-covered = { $name } { $user } (abwesend: die anderen spielen mit)
waiting-for-players = Es geht los, sobald jemand **Mitspielen** drückt. Mit **Solo spielen** steuerst du alle Figuren.
waiting-for-pair = Es fehlt noch jemand. Ihr seht jeweils nur die Hälfte der Hinweise und müsst deshalb reden.
invitation-open = Eingeladen? Nimm mit einem Zug an oder lehne unter „Mehr“ ab.
turn-of =
    ▶️ Dran: { $seat }
    -# Dann { $next }
turn-kept =
    ▶️ Dran: { $seat }
    -# Bis zum Abgeben oder bis { $resting } zieht
turn-alone = ▶️ Dran: { $seat }
joined = 👋 { $user } spielt als { $seat } mit.
left = 👋 { $user } ist gegangen.
declined = 👋 { $user } hat abgelehnt.
your-turn = ⏰ { $user }, du bist dran: { $link }
turn-free = ▶️ Zieht jederzeit: { $seats }
turn-solo = ▶️ Du steuerst { $name }
turn-anyone = ▶️ Alle dürfen ziehen.
turn-teams = ▶️ Zwei Teams mit je der Hälfte der Hinweise: { $teams }
turn-anyones = ▶️ Wer will, zieht mit { $name }
turn-covering = ▶️ Dran: { $name }. Jemand spielt für alle, bis die anderen zurück sind.
seats-not-filled = Das Brett wartet auf Mitspielende. Spiel mit oder starte ohne weitere.
seats-all-taken = Alle Plätze sind besetzt. Starte ein eigenes Spiel mit /{ $command }.
already-seated = Du hast schon einen Platz. Warte auf andere oder starte ohne sie.
they-are-seated = Diese Person hat schon einen Platz. Wähle jemand anderen.
not-your-turn = Jemand anderes ist dran ({ $seat }). Unter „Mehr“ kannst du das Abwechseln beenden und die Person nach zwei Minuten Pause anstupsen oder für sie spielen.
your-own-turn = Du bist selbst dran.
not-their-turn = Auf diese Person wartet niemand.
you-moved-last = Der letzte Zug war deiner. Lass jemand anderen spielen oder warte { $seconds } s.
nobody-is-out = Niemand ist draußen.
only-own-comeback = Nur wer draußen ist, kann wieder rein.
no-partner = Du hast in diesem Spiel keinen Partner.
not-alone = Du hast jetzt einen Partner. Verlass das Spiel oder spielt zusammen weiter.
not-idle-yet = Dein Partner ist noch keine zwei Minuten inaktiv. Versuch es in { $seconds } s noch mal.
only-invited-declines = Nur wer eingeladen ist, kann ablehnen.
only-player = Du spielst allein. Das Spiel wartet, bis du es mit /resume fortsetzt. Du kannst auch aufgeben.
swap-not-yours = Ihr steuert jetzt jeweils eure eigene Figur.
no-turn-to-pass = Gerade wird nicht abwechselnd gezogen, also kannst du nicht passen.
nobody-else-can-move = Gerade kann keine andere Figur ziehen.
already-nudged = Du hast die Person schon angestupst. Unter „Mehr“ kannst du auch für sie spielen.
nudged = 👋 { $user }, dein Partner wartet in Spiel { $id }.
invite-question = Wer soll mit dir spielen?
hand-question = **Wer bekommt einen Platz?** Den deines Partners kannst du vergeben, sobald er inaktiv ist.
give-seat-to = { $seat } vergeben an…
seat-offered = { $user }, du kannst { $seat } in Spiel { $id } übernehmen. Mach auf dem Brett einen Zug oder hol es dir mit /resume.
move-to-thread = In einen Thread umziehen
thread-name = Warren-{ $game }: { $title }
thread-not-allowed = Hier lässt sich kein Thread erstellen: Wir brauchen beide „Öffentliche Threads erstellen“. Das Spiel geht hier weiter.
thread-gone = Der Thread dieser Nachricht ist weg. Das Spiel geht hier weiter.
goes-on-in-thread = 🧵 Dieses Spiel geht in { $thread } weiter.

## When Discord gets in the way

unconfirmed = Discord hat meine letzte Nachricht nicht bestätigt, und ich sende keine doppelt. Falls sie fehlt, frag noch mal; `/resume` zeigt den Stand eines Spiels.
blocked-by-automod = Der AutoMod dieses Servers hat meine Nachricht blockiert, vielleicht wegen eines Namens, Seeds oder Titels darin. Falls du gezogen hast, ist der Zug gespeichert: `/resume` in einer DM mit mir zeigt das Spiel. Mods können sehen, welche Regel es war.
pick-person-again = Um dieselbe Person noch mal zu wählen, drück „Abbrechen“ und öffne dieses Menü neu.
channel-blocked-by-automod = ⚠️ Ich poste dort nicht mehr, weil der AutoMod dieses Servers ein Brett blockiert hat. Mods können sehen, welche Regel es war; danach startet /board dort einen neuen Versuch.
made-private = ⚠️ Das siehst nur du, weil dieser Server die Antworten deiner eigenen Apps privat hält. Niemand sonst sieht das Brett oder wurde gepingt. Um zusammen zu spielen, nutze `/resume game:{ $id }` in einer Gruppen-DM oder auf einem Server, der Warren hinzugefügt hat.
thread-way-back = Thread archiviert? Schreib hinein oder nutze irgendwo `/resume game:{ $id }`.
thread-way-back-standing = Thread archiviert? Schreib hinein, dann nutze `/board`.

## Invitations

invitation-refusable = Mit `/profile` blockierst du alle Einladungen.
invitation-refused = { $who } nimmt keine Einladungen an, darum wurde keine gesendet. Die Person kann dich einladen oder auf einem Brett, das du ohne Partner startest, „Mitspielen“ drücken.
invitation-limit = { $limit ->
    [pair] { $who } hat deine letzten Einladungen nicht angenommen, darum wurde keine weitere gesendet.
    [guest] { $who } hat zu viele offene Einladungen, darum wurde keine weitere gesendet.
   *[sender] Zu viele deiner Einladungen wurden nicht angenommen, darum wurde keine weitere gesendet.
} Du kannst die Person { $when } einladen. Bis dahin kann sie dich einladen oder auf einem Brett, das du ohne Partner startest, „Mitspielen“ drücken.
invitations-stop = Einladungen blockieren
invitations-start = Einladungen erlauben
invitations-stopped = Jetzt kann dich niemand mehr einladen, und deine offenen Einladungen sind abgelehnt. In /profile erlaubst du sie wieder.

## Games that a whole channel plays

you-are-barred = Ein Mod hat dich für die gemeinsamen Spiele dieses Servers gesperrt. Eigene kannst du weiter starten.
vote-needs-a-move = Darüber stimmen alle ab, die in den letzten fünf Minuten gezogen haben. Mach erst einen Zug.
voted-already = Deine Stimme ist gezählt. Es fehlen noch andere.
vote-for = { $motion ->
    [undo] Zurück
    [restart] Neustart
    [hint] Tipp
    [skip-level] Überspringen
    [skip-run] Überspringen
    [end] Beenden
   *[give-up] Aufgeben
}
other-undo-is-open = Es wird gerade abgestimmt, mehr als den letzten Zug zurückzunehmen. Stimm mit dem 🗳️-Knopf zu oder warte das Ende ab.
fatal-move-not-played = Dieser Zug hätte das letzte Leben gekostet und wurde nicht gespielt. Spielen mehrere, zählt er als Stimme für einen Neustart.
vote-open = 🗳️ { $motion ->
    [undo] Den Zug von { $who } und alle danach zurücknehmen
    [restart] Neu starten
    [hint] Einen Tipp nehmen
    [skip-level] Dieses Level überspringen
    [skip-run] Diese Runde überspringen
    [end] Das Spiel beenden und den Gewinn behalten
   *[give-up] Aufgeben
}? { $votes } von { $needed } Stimmen. Endet { $when }.
vote-over = Diese Abstimmung ist vorbei.
presses-undone = ↩️ Zurückgenommene Züge: { $count }
next-level-coming = Das nächste Brett ist unterwegs.
channel-goes-on = Wie es weitergeht, steht gleich unten.
new-level-for = { $role } { $what ->
    [run] Eine neue Runde!
   *[level] Ein neues Level!
}
board-coming = Du findest das Brett ganz unten im Kanal.
board-moved = Das Spiel geht dort weiter: { $link }. Hier wurde nichts gespielt.
channel-is-off = Das Spiel dieses Kanals ist ausgeschaltet. Ein Admin kann es mit /setup channel fortsetzen.
channel-paused = ⚠️ { $reason ->
    [permissions] Ich poste dort nicht mehr, weil mir eine Berechtigung fehlt. Führe dort /setup channel aus, um zu sehen, welche.
    [locked] Ich poste dort nicht mehr, weil der Thread gesperrt ist. Entsperre ihn und nutze dann dort /board.
    [deleted] Der Kanal wurde gelöscht. /setup channel in einem anderen übernimmt Spiel und Punkte.
    [removed] Ich poste dort nicht mehr, weil ich vom Server entfernt wurde.
    [off] Er ist ausgeschaltet.
   *[refused] Ich poste dort nicht mehr, weil Discord ein Brett abgelehnt hat. /board dort versucht es neu.
}
card-steps = Geschafft in { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritten
}.
card-against-par = Geschafft in { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritten
}; Par ist { $par }.
card-earner = { $user } +{ $points }
card-pickers = Pläne gewählt von { $who }
card-skipped = ⏭️ { $what ->
    [run] Runde übersprungen von { $who }.
   *[level] Level übersprungen von { $who }.
}
card-ended = Beendet von { $who }.
card-lost = Verloren, nach einem Zug von { $who }.
card-animation = Eine Animation des Lösungswegs
games-not-here = Dieser Server erlaubt Spiele nur in { $channels }. Starte deins dort oder in einer DM mit mir.

## /board

command-board = Hol das Brett dieses Kanals nach unten
option-board-bar = Für Mods: jemanden für die gemeinsamen Spiele dieses Servers sperren
option-board-unbar = Für Mods: jemanden wieder zulassen
not-a-game-channel = Das ist kein Spielkanal. Ein Admin kann ihn mit /setup channel zu einem machen, und /resume holt ein eigenes Spiel zurück.
game-channels-need-server = Spielkanäle gibt es nur auf Servern, denen ich angehöre. /resume holt ein eigenes Spiel zurück.
game-channels-are = Das Spiel dieses Servers läuft in { $channels }.
bars-need-server = Sperren gibt es nur auf Servern, auf denen ich Mitglied bin.
bars-need-moderator = Nur wer Nachrichten oder den Server verwalten darf, kann sperren und entsperren.
barred = { $user } ist für die Spielkanäle, Challenges und Spiele mit turns:channel dieses Servers gesperrt und fehlt in seinen Ranglisten.
unbarred = { $user } darf wieder mitspielen.
was-not-barred = { $user } war nicht gesperrt.

## /setup

command-setup = Richte Tageskarte, Spielkanäle und die Vorgaben dieses Servers ein
command-setup-channel = Mach diesen Kanal zum Spielkanal oder ändere seine Einstellungen
command-setup-daily = Poste hier täglich die Tageskarte und leg die Zeitzone des Servers fest
option-setup-daily-channel = Wo sie gepostet wird (Standard: hier)
option-setup-daily-zone = Etwa Europe/Berlin. Der Server hat dann eigene Tagesspiele, die dort um Mitternacht wechseln
option-setup-daily-hour = Um wie viel Uhr sie gepostet wird: 0 bis 23 (Standard: { $usual })
option-setup-daily-role = Eine Rolle, die dabei gepingt wird; @everyone für keine
option-setup-daily-champion = Eine Rolle, die jede Woche an die Sieger geht; @everyone für keine
option-setup-daily-off = Nicht mehr posten. Die Zeitzone bleibt
zone-unknown = Die Zeitzone „{ $typed }“ kenne ich nicht. Versuch eine Großstadt in deiner Nähe, auf Englisch, oder etwa UTC+2.
setup-daily = Tageskarte: in { $channel } um { $hour }:00 Uhr, die nächste { $when }
setup-daily-now = gleich
setup-daily-off = Tageskarte: keine. /setup daily postet jeden Tag eine.
setup-days-shared = Die Tagesspiele wechseln um Mitternacht UTC.
setup-days-own = Dieser Server hat eigene Tagesspiele, die um Mitternacht in { $zone } wechseln.
setup-zone-pending = Das gilt ab dem Ende der heutigen Spiele, { $when }.
setup-champion = Wer die Woche gewinnt, bekommt { $role }.
champion-obstacle = { $reason ->
    [deleted] Diese Rolle wurde gelöscht. Wähle mit /setup daily eine andere.
    [managed] Diese Rolle gehört einer App oder Discord, niemand kann sie vergeben.
    [above] Diese Rolle steht nicht unter meiner. Zieh meine unter Servereinstellungen → Rollen darüber.
   *[refused] Discord hat das Vergeben dieser Rolle abgelehnt. Ich versuche es stündlich wieder.
}
champion-needs-permission = Um die Siegerrolle zu vergeben, brauche ich „Rollen verwalten“. Gib meiner Rolle diese Berechtigung unter Servereinstellungen → Rollen oder über diesen Link: { $link }
champion-not-yours = Diese Rolle darf nur wählen, wer sie selbst vergeben könnte: Dafür brauchst du „Rollen verwalten“ und eine höhere Rolle.
champion-unchanged = Nichts wurde geändert.
command-setup-show = Zeig die Einstellungen dieses Servers und etwaige Probleme
command-setup-off = Stoppe einen Spielkanal. Spiel und Punkte bleiben erhalten
command-setup-server = Leg Sprache und Standardansicht fest und wo Spiele gestartet werden dürfen
option-setup-game = Was der Kanal spielt (Standard: Puzzle)
game-has-no-packs = { $game }: Dafür gibt es keine Pakete. Lass pack weg oder ergänze game:puzzle.
game-lacks-option = Das Spiel hier wäre: { $game }. Es hat keine Option { $option }; wähle mit game ein anderes.
option-setup-pack = Standard: die Kampagne, dann die Tiefen. Auf jedes Paket folgen Endlos-Level
option-setup-cooldown = Sekunden zwischen den Zügen einer Person, 0 bis { $most } (Standard: { $usual })
option-setup-level = Zu diesem Level springen, gezählt ab dem ersten des Pakets
option-setup-pace = Level pro Tag, oder 0 für kein Limit (ein neuer Kanal hat { $usual })
option-setup-role = Eine Rolle, die bei neuen Leveln gepingt wird, höchstens einmal am Tag; @everyone für keine
option-setup-off-channel = Standard: dieser hier
option-setup-view = Für Spielkanäle und Mitglieder, die keine gewählt haben
option-setup-language = Für gemeinsame Bretter und Tageskarten (Standard: die Sprache des Servers auf Discord)
option-setup-allow = Einen Kanal zum Starten von Spielen freigeben; die übrigen sind dann zu
option-setup-disallow = Einen Kanal von dieser Liste nehmen
option-setup-everywhere = Spiele wieder in jedem Kanal erlauben
setup-needs-server = /setup gibt es nur auf Servern. Nutze es dort.
setup-needs-manager = Nur Mitglieder mit der Berechtigung „Server verwalten“ können /setup nutzen.
not-a-member = Hier sind nur meine Befehle installiert, darum kann ich nicht von selbst posten. Füg mich mit { $link } zum Server hinzu und versuch es dann noch mal.
permission = { $permission ->
    [ViewChannel] **Kanal ansehen**
    [Connect] **Verbinden**
    [SendMessages] **Nachrichten senden**
    [SendMessagesInThreads] **Nachrichten in Threads senden**
    [AttachFiles] **Dateien anhängen**
   *[ReadMessageHistory] **Nachrichtenverlauf anzeigen**
}
permissions-lacking = In diesem Kanal { $count ->
    [one] fehlt mir die Berechtigung
   *[other] fehlen mir die Berechtigungen
} { $names }. Ein Admin kann sie Warren unter Kanal bearbeiten → Berechtigungen geben. Nichts wurde geändert.
role-not-pingable = Ich kann { $role } nicht pingen. Erlaube unter Servereinstellungen → Rollen allen, die Rolle zu erwähnen, oder wähle eine andere. Nichts wurde geändert.
channels-too-many = Ein Server kann { $most } Spielkanäle haben. Stoppe erst einen mit /setup off.
channel-opened = Dies ist ein Spielkanal. Das Brett ist unterwegs.
channel-moved-here = Spiel und Punkte des gelöschten Spielkanals laufen hier weiter.
channel-advice = /board holt das Brett unter den Chat. Mit /setup channel änderst du das wieder, und /setup off stoppt das Spiel.
channel-turned-off = Das Spiel in { $channel } ist gestoppt. /setup channel setzt es dort fort.
channel-pack = Paket { $pack }
channel-cooldown = Wartezeit { $seconds } s
channel-role = pingt { $role }
channel-pace = { $count ->
    [0] kein Tageslimit
   *[other] { $what ->
        [run] Runden pro Tag: { $count }
       *[level] Level pro Tag: { $count }
    }
}
channel-record = Rekord: { $score }
channel-way-back = `/board` holt das Brett nach unten
channel-resting = { $what ->
    [run] 🌙 Heute gibt es keine Runde mehr. Die nächste kommt { $when }.
   *[level] 🌙 Heute gibt es kein Level mehr. Das nächste kommt { $when }.
}
try-it = Testen
propose = Vorschlag
trial-heading = 🧪 Deine Kopie
trial-about = Hier zählt nichts. **Vorschlag** setzt deine Züge aufs Brett des Kanals.
trial-restart = Neu kopieren
trial-left-behind = Das Spiel des Kanals ist weitergegangen, darum lassen sich diese Züge nicht vorschlagen. **Neu kopieren** beginnt beim jetzigen Stand.
trial-outdated = Deine Kopie war schon weiter als dieses Brett, darum zählt der letzte Klick nicht.
trial-not-offered = Das Spiel des Kanals lässt sich gerade nicht kopieren. Sein Brett: { $link }.
trial-too-long = Damit wären es mehr als { $most } Schritte. Schlag vor, was du hast, oder nimm etwas zurück.
plans-and-more = Plan wählen · Mehr
plan-pick = Plan von { $user } spielen
plan-wins = 🏁 gewinnt
plan-loses-lives = { $count ->
    [one] kostet ein Leben
   *[other] kostet { $count } Leben
}
plan-dead-end = macht den Sieg unmöglich
plan-is-caught = wird erwischt
plan-leaves-gems = lässt Juwelen liegen
plan-is-fatal = Diese Züge würden das letzte Leben kosten und lassen sich darum nicht vorschlagen.
plan-is-there = Diese Züge stehen schon auf dem Brett, als Plan von { $user }.
plans-full = Auf dem Brett stehen schon drei Pläne. Wähle einen davon, oder schlag deinen { $when } noch einmal vor; dann kann er den ältesten ersetzen.
plan-proposed = ✅ In { $channel } vorgeschlagen. Gespielt wird der Plan, sobald ihn dort jemand im Menü wählt.
plan-gone = Dieser Plan steht nicht mehr auf dem Brett. Es wurde nichts gespielt.
plan-is-own = In den letzten fünf Minuten haben hier auch andere gezogen oder etwas vorgeschlagen, darum muss jemand anderes deinen Plan wählen.
last-plan = Plan von { $user }, gewählt von { $picker }
channel-place = { $what ->
    [run] Runde { $level }
   *[level] Level { $level }
}
game-channels-too-many = Spiele lassen sich auf höchstens { $most } Kanäle beschränken. Für mehr nutze everywhere:True.
game-channels-none-left = Dann stünde kein Kanal mehr auf der Liste. Nenne einen mit allow oder nutze everywhere:True.
game-channel-not-listed = { $channel } steht nicht auf der Liste. Steht seine Kategorie darauf, entferne sie und erlaube die anderen Kanäle einzeln.
setup-heading = ## Dieser Server
setup-form-pace = Level oder Runden pro Tag
setup-form-game = Spiel
setup-form-zone-help = Eine Großstadt oder ein Land, auf Englisch. Ohne Eingabe bleibt es bei { $zone }.
setup-form-zone = Zeitzone
setup-form-hour = Um wie viel Uhr
setup-form-stay = Wo sie jetzt ist
setup-form-here = In diesem Kanal
setup-form-channel = Wo
setup-channel-title = Ein Spiel für den ganzen Kanal
setup-daily-title = Tagesspiele jeden Tag posten
setup-language-automatic = Die Sprache des Servers auf Discord
setup-language-menu = Sprache gemeinsamer Bretter…
setup-stop-channel = Spiel stoppen
setup-stop-daily = Karte stoppen
setup-channel-button = Spiel hier…
setup-daily-button = Tageskarte…
setup-tip = ⚙️ Für Admins: `/setup show` richtet eine Tageskarte oder einen Spielkanal ein.
setup-language = Sprache gemeinsamer Bretter: { $language }
setup-view = Standardansicht: { $view }
setup-games-in = Spiele dürfen in { $channels } gestartet werden.
setup-games-everywhere = Spiele dürfen in jedem Kanal gestartet werden.
setup-bars = Gesperrte Mitglieder: { $count }
setup-channels = Spielkanäle: { $count } von { $most }

## /dungeon

dungeon = Dungeon
command-dungeon = Überliste Monster, die schneller sind als du, und entkomme mit den Juwelen
option-dungeon-difficulty = Schwierigkeit einer Verfolgung (Standard: leicht)
option-dungeon-rows = Zeilen: 4 bis 8 in einer Verfolgung, 1 bis 100 in einer Erkundung
option-dungeon-columns = Spalten: 4 bis 8 in einer Verfolgung, 1 bis 100 in einer Erkundung
option-dungeon-wrapping = Gänge dürfen über den Rand führen
option-dungeon-interconnectivity = Zusätzliche Gänge, die Rundwege bilden
option-dungeon-treasure = Für eine Erkundung: Prozent der Höhlen mit Juwelen (Standard: 25)
option-dungeon-monsters = Wie viele Monster; 0 für einen friedlichen Spaziergang
option-dungeon-mode = Verfolgung (Standard), Erkundung zum Spielen oder Zusehen, oder Jagd
dungeon-heading = **Dungeon** { $title }
dungeon-wrapping = randlos
dungeon-advice = Finde den bewachten Ausgang und sammle Juwelen. Ein Buchstabe führt zu seinem Gang. Riecht es stark, schieß mit 🏹: Zwei Treffer töten.
dungeon-advice-peaceful = Finde den Ausgang. Juwelen bringen Punkte: Diamant 3, Rubin 2, Saphir 1.
dungeon-try-hunt = Zur Jagd
dungeon-hunt-drops = Eine Jagd wählt ihre Etagen selbst, darum habe ich { $options } weggelassen.
dungeon-go-to = Gehe zu unerkundetem Gang…
dungeon-go-far = { $place } · { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
dungeon-go-risky = { $arrows ->
    [0] Dort könnte ein Monster sein. Du hältst kurz davor an.
   *[other] Dort könnte ein Monster sein. Du schießt, bevor du hineingehst.
}
dungeon-go-stopped = ✋ Du hältst am roten Pfeil: Dort könnte ein Monster sein, und du kannst nicht schießen.
dungeon-go-out = Ausgang
dungeon-go-wounded = Verwundet
dungeon-go-nearest = Zum nächsten unerkundeten Gang
dungeon-go-nearest-risky = Zum nächsten Gang, in dem ein Monster lauern kann
dungeon-grid-legend = 🐰 du · 🟨 Höhle · 🟫 Tunnel · ❔ unerkundet · 🧱 Fels. Ein grüner Pfeil ist ein neuer Weg, hinter einem roten kann ein Monster lauern.
dungeon-cornered = 🧭 **Keine Pfeile und kein sicherer Gang.** Du kannst nur noch einen Gang riskieren, hinter dem Pfeile liegen könnten, oder aufgeben. Ein verwundetes Monster verfehlt dich in der Hälfte der Fälle.
dungeon-monsters-fewer = Die Höhlen reichen nur für { $count } dieser Monster.
dungeon-monsters-dropped = Ich laufe ohne Monster, darum habe ich diese Option weggelassen.
dungeon-looped = ↩️ Dieser Tunnel führt im Kreis: Du bist wieder da, wo du warst.
dungeon-try-this = Diesen Dungeon spielen
dungeon-shoot = Schießen ({ $arrows ->
    [one] { $arrows } Pfeil
   *[other] { $arrows } Pfeile
})
dungeon-shoot-at = Schuss nach { $direction }, { $caves ->
    [one] { $caves } Höhle
   *[other] { $caves } Höhlen
}

## The chase

chase-aim = Erreiche das Tor. Juwelen sind optional; Par gilt mit allen.
chase-lesson = 💡 Die Krabbe ist schneller als du, geht aber nie um eine Wand herum. Lock sie hinter eine und erreiche das grüne Tor. Das Juwel ist ein Bonus.
chase-habit = { $what ->
    [crab] Krabbe: 2 Schritte zu dir, erst seitwärts
    [spider] Spinne: 2 Schritte zu dir, erst senkrecht
   *[snail] Schnecke: 1 Schritt zu dir, erst seitwärts
}
chase-wraps = Lücken führen nur dich zum Rand gegenüber.
chase-stuck = steckt fest
chase-caught = { $what ->
    [crab] 💥 **Die Krabbe hat dich erwischt.**
    [spider] 💥 **Die Spinne hat dich erwischt.**
   *[snail] 💥 **Die Schnecke hat dich erwischt.**
}
chase-after-caught = Drück „Zurück“ oder „Neustart“. Beides kostet einen Schritt.
chase-won = 🏆 **Du bist draußen!** { $steps }. { $grade ->
    [perfect] Alle Juwelen und Par: perfekt!
    [good] Du hast alle Juwelen.
   *[finished] Du hast nicht alle Juwelen.
}
chase-restart = Neustart
chase-restart-question = Zurück zum Start? Deine Schritte zählen weiter.
chase-next = Weiter: { $difficulty }
chase-another = Noch einer
chase-retry = Erneut
chase-typing-help = hoch, runter, links, rechts (u, d, l, r) mit Anzahl; warten (w). Max. { $most } Schritte.
chase-typed-refused = Ich habe nichts davon gespielt, wegen Schritt { $number } deiner Eingabe: { $reason }
chase-typed-cut = Nicht gespielte Züge: { $count }.
chase-wall = Eine Wand ist im Weg.
chase-still-caught = Du wurdest erwischt. Drück erst „Zurück“ oder „Neustart“.
chase-gives-walk = Dies ist eine Erkundung, denn { $options } geht in einer Verfolgung nicht.
chase-walk-drops = Nur eine Verfolgung hat eine Schwierigkeit, darum habe ich sie weggelassen.
chase-none-found = Mit diesen Optionen und diesem Seed habe ich keine Verfolgung gefunden. Ändere etwas, oder nutze `mode:play`.
chase-setup-shared = Der Aufbau des Dungeons ist fehlerhaft: Zwei Dinge beginnen auf demselben Feld.
chase-goal = { $what ->
    [gem] Nächstes Ziel: das Juwel auf { $place }.
   *[exit] Nächstes Ziel: das Tor auf { $place }.
}
chase-hint-direct = { $goal } Du brauchst keinen Umweg.
chase-hint-detour = { $goal } Der beste Weg führt nicht direkt hin: Du musst warten oder einen Umweg machen.
chase-hint-trap = { $goal } Locke zuerst { $monster } nach { $place }, hinter die Wand { $wall }.
chase-lured = { $what ->
    [crab] die Krabbe
    [spider] die Spinne
   *[snail] die Schnecke
}
chase-wall-side = { $side ->
    [up] darüber
    [down] darunter
    [left] links davon
   *[right] rechts davon
}
chase-hint-again = Der nächste Tipp verrät den Zug.
chase-hint-move = Drück { $move }
chase-hint-lost = Von hier gibt es keinen Ausweg.
chase-hint-gem-lost = Von hier kommst du hinaus, aber nicht mit allen Juwelen.
chase-hint-undo = Willst du alle Juwelen, drück { $count }× „Zurück“.
chase-hint-restart = Willst du alle Juwelen, starte neu.
chase-hint-else = Wenn du weiterspielst:
best-line = Lösung
chase-line-played = 🟠 **Gespielt**, { $steps }: { $signs }
chase-line-best = 🔵 **Optimal**, { $steps }: { $signs }
chase-line-equal = Der gespielte Weg ist genauso kurz.
chase-line-legend = • heißt warten. Zurückgenommene Schritte fehlen.
chase-thing = { $what ->
    [you] du
    [crab] Krabbe
    [spider] Spinne
    [snail] Schnecke
    [gem] Juwelen
   *[exit] Tor
}
chase-alt = Ein Dungeon von A1, oben links, bis { $last }: { $things }. Wände: { $walls }.
chase-alt-wraps = Gänge über den Rand: { $passages }.

## /puzzle

puzzle = Puzzle
command-puzzle = Starte ein Koop-Abenteuer für zwei, gemeinsam oder allein
option-puzzle-pack = campaign (Standard), depths, endless oder ein Paket dieses Servers
option-puzzle-level = Das Level, mit dem du beginnst
option-puzzle-file = Ein eigenes Level als .screen-Datei
option-puzzle-riddles = Eine eigene Rätseldatei
option-puzzle-difficulty = Schwierigkeit eines Endlos-Levels (Standard: mittel)
pack-or-file = Gib entweder file an oder pack und difficulty, aber nicht beides.
pack-has-no-difficulty = difficulty geht nur mit pack:endless.
endless-has-no-levels = Endlose Level haben keine Nummern. Lass level weg.
pack-unknown = Hier gibt es kein Paket „{ $name }“. Zur Wahl stehen: { $known }.
pack-has-no-such-level = level muss in „{ $pack }“ zwischen 1 und { $last } liegen, nicht bei { $level }.
puzzle-listed = { $pack }, Level { $level }
puzzle-listed-campaign = Level { $level }, { $title }
puzzle-level-of = Level { $level } von { $total }
puzzle-difficulty = { $difficulty ->
    [easy] leicht
    [hard] schwer
   *[medium] mittel
}
puzzle-steps-here = { $steps } in diesem Level
puzzle-par = Par { $steps } ({ $proof })
puzzle-par-to-beat = Par { $steps }
puzzle-par-short = Par { $steps }
puzzle-on-par = { $par }: genau getroffen.
puzzle-over-par = { $par }: { $steps } drüber.
puzzle-under-par = { $par }: { $steps } drunter 🌟
puzzle-tip = 💡 { $tip }
puzzle-lost = **Game Over**
puzzle-whole-run = Das waren { $levels } Level in { $steps } Schritten.
puzzle-for-more = Mehr gibt es mit `/puzzle pack:endless` oder `/daily kind:puzzle`.
puzzle-next-pack = Schwerere Level warten in `/puzzle pack:depths`.
puzzle-next-level = Nächstes Level
puzzle-wait = Warten
puzzle-drop = Ablegen
puzzle-walk-away = Weggehen
puzzle-step-back-in = Wieder rein
puzzle-single-steps = Pfeile: Einzelschritte
puzzle-strides = Pfeile: durchlaufen
puzzle-how-to-play = So geht’s
puzzle-whole-map = Ganze Karte als Text
puzzle-whole-map-now = Die ganze Karte, wie sie jetzt ist.
puzzle-go-to = Gehe zu… ({ $seat })
puzzle-go-nowhere = Gehe zu… ({ $seat }) Nichts erreichbar
puzzle-destination = { $where } ({ $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
})
puzzle-others-destination = Das gilt für die andere Figur. Du steuerst { $who }.
puzzle-fatal = ⚠️ **{ $who }, dieser Schritt würde ein Leben kosten.** { $reason }
puzzle-stopped = ✋ Stopp: { $reason }
puzzle-in-place = **{ $who }** steht bereit. Weiter: { $arrow }
puzzle-bump = 🚧 **{ $who }:** { $reason }
puzzle-restart-question = Level neu starten? Verlorene Leben bleiben verloren.
puzzle-typing-title = Gib deine Züge ein
puzzle-typing-label = Züge
puzzle-typing-help = hoch, runter, links, rechts (u, d, l, r) mit Anzahl; warten (w); ablegen (drop). Max. { $most } Schritte.

## /daily

command-daily = Spiel das Tagesspiel, für alle dasselbe
option-daily-kind = Welches (Standard: { $kind })
daily-heading = **Warren-{ $game } des Tages**, { $date }
daily-outcome = { $status ->
    [won] 🏆 Gewonnen
    [lost] ☠️ Verloren
   *[given-up] 🏳️ Aufgegeben
}
daily-with-hints = mit Tipps
daily-streak = 🔥 Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
grade = { $grade ->
    [perfect] 🌟 Perfekt
    [good] ✨ Gut
    [finished] ✅ Geschafft
   *[failed] 💀 Nicht gewonnen
}
points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
streak-saved-days = 🛟 { $count ->
    [one] { $count } Schontag
   *[other] { $count } Schontage
}
streak-was-saved = Dank deiner Schontage ist deine Serie nicht gerissen.
streak-earned-saved-day = Sieben gespielte Tage bringen dir einen Schontag. Er hält deine Serie, wenn du einen Tag auslässt.
daily-next = Das nächste Tagesspiel beginnt { $when }.
daily-share = Ergebnis teilen
daily-practise = Üben
daily-is-over = Dieser Tag ist vorbei. /daily hat ein neues Spiel.
daily-unfinished = ⏳ Dein Spiel von gestern ({ $game }) ist noch offen. Es zählt noch, die Frist endet { $when }.
daily-finish = Gestriges beenden
daily-play = { $game } spielen
daily-ends = Der Tag endet { $when }
daily-was-late = ⌛ Das Spiel endete über eine Stunde nach seinem Tag. Es wird nicht gewertet und verlängert keine Serie.
daily-share-to-rank = Das wird noch auf keinem Server gewertet. Öffne `/daily` auf einem und teile es dort. Ein Server mit eigener Zeitzone hat andere Tagesspiele.
daily-shared-already = Dieses Ergebnis hast du schon geteilt.

## An attempt at a daily or a challenge

attempt-ranked = { $place ->
    [here] Zählt auf diesem Server
    [elsewhere] Zählt auf dem Server, wo du es zuerst gespielt hast
    [nowhere] Zählt auf dem ersten Server mit diesem Tagesspiel, wo du es spielst oder teilst
   *[challenge] Dein einziger gewerteter Versuch
}
attempt-grace = Der Tag ist vorbei. Die Nachfrist für die Wertung endet { $when }
attempt-too-late = Die Zeit ist um, es zählt nicht mehr.
attempt-practice = Nicht gewertet: Du kennst das Spiel schon, oder die Zeit ist um.
attempt-practice-pair = Nicht gewertet: Jemand von euch kennt dieses Spiel schon.
attempt-hinted = Wegen eines Tipps nicht gewertet.
attempt-barred = Fehlt in den Ranglisten, solange die Sperre der Moderation gilt.
attempt-unranked = Dieses Spiel wird nicht gewertet.
attempt-was-practice = Das war zur Übung: Gewertet wird nur der erste Versuch bei einem Spiel, das du noch nicht kennst.
attempt-was-given-up = Wer aufgibt, kommt nicht in die Rangliste.
finish-yours-first = Das würde ein laufendes Tagesspiel oder eine Challenge spoilern. Beende erst deinen eigenen Versuch oder warte das Ende ab.

## The daily's card

daily-card-heading = ## ☀️ Tagesspiele: { $date }
daily-card-ends = Je ein gewerteter Versuch. Der Tag endet { $when }. Die Knöpfe öffnen immer den aktuellen Tag.
daily-card-yesterday = **Gestern gewonnen**
daily-card-difficulty = Schwierigkeit { $dots } { $difficulty } von { $most }
daily-card-last-week = Das Podium der letzten Woche
daily-card-played = Gestern dabei
daily-card-grade = { $grade }:
daily-card-more-equals = Weitere teilen sich diesen Platz: siehe /leaderboard.
daily-card-menu = Die Spiele vom Vortag…
daily-card-play-past = { $game } ohne Wertung spielen
daily-card-watch-past = { $game }: bestes Spiel ansehen
daily-card-winner = 🏆 { $game }: { $who } · { $result }
daily-card-run = 🔥 Dieser Server hat { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
} in Folge gespielt.
daily-card-no-run = Spiel eins zu Ende und starte die Serie dieses Servers.
daily-card-paused = ⚠️ { $reason ->
    [deleted] Dieser Kanal wurde gelöscht. Wähle mit /setup daily einen anderen.
    [permissions] Für die letzte Tageskarte fehlte mir eine Berechtigung. /setup daily sagt, welche, und postet die Karte.
   *[refused] Discord hat die letzte Tageskarte abgelehnt. /setup daily versucht es noch mal.
}

## /challenge

command-challenge = Poste ein Spiel für alle hier, mit Live-Rangliste
option-challenge-kind = Ein frisches Spiel, das niemand kennt, auch du nicht
option-challenge-game = Oder eins deiner beendeten Spiele
option-challenge-hours = Stunden bis zur Siegerehrung: 1 bis { $most } (Standard: { $usual }, eine Woche)
option-challenge-close = Eine Challenge vorzeitig beenden: deine eigene oder als Moderator jede hier
challenge-kind-or-game = Gib entweder kind für ein frisches Spiel an oder eins deiner beendeten Spiele. Zum Beispiel `/challenge kind:hunt`.
challenge-in-dm = Niemand sonst sieht diese DM. Poste die Challenge auf einem Server oder in einer Gruppe.
challenge-not-yours = Nur wer dieses Spiel gespielt hat, kann es als Challenge posten. `/challenge kind:` erstellt ein frisches.
challenge-not-of-this = Dieses Spiel wurde nicht hier von Menschen gespielt, also taugt es nicht als Challenge.
challenge-posted-already = Das ist schon als Challenge gepostet.
challenge-made-private = ⚠️ Diese Karte siehst nur du, weil dieser Server die Antworten deiner eigenen Apps privat hält.
challenge-gone = Diese Challenge ist nicht mehr gespeichert.
challenges-of-host = Du hast { $most } laufende Challenges, mehr geht nicht. Warte, bis eine endet, oder nutze `/challenge close:`.
challenges-of-server = Dieser Server hat { $most } laufende Challenges, mehr geht nicht. Warte, bis eine endet.
challenge-offer = Challenge
challenge-heading = ## 🏁 Challenge: { $game } { $title }
challenge-host = Gepostet von { $who }
challenge-author = Ein Level von { $who }
challenge-ends = Endet { $when }
challenge-ended = Endete { $when }
challenge-about = Dasselbe Spiel für alle, auf einem privaten Brett. Du hast einen gewerteten Versuch.
challenge-winner = 🏆 **Der Sieg geht an:** { $who } · { $result }
challenge-winners = 🏆 **Den Sieg teilen sich:** { $who } · { $result }
challenge-no-winner = Sie ist vorbei, und niemand hat gewonnen.
challenge-was-late = ⌛ Das Spiel endete nach Ablauf der Frist und wird nicht gewertet.
challenge-play = Spielen
challenge-standings = Rangliste
challenge-keep = Ins Paket
challenge-close = Beenden
challenge-close-question = Die Challenge ({ $game } { $title }) jetzt beenden? Ihre Rangliste ist dann endgültig, und laufende Versuche zählen nicht mehr.
challenge-close-yes = Jetzt beenden
challenge-close-not-yours = Eine Challenge kann nur beenden, wer sie gepostet hat oder ihren Server moderiert.
challenge-over-already = Diese Challenge ist schon vorbei.
challenge-closed = Die Challenge ist beendet.
challenge-pair = Zu zweit spielen mit…
challenge-invitation = { $user }, { $who } möchte mit dir bei dieser Challenge antreten. Das wäre dein einziger gewerteter Versuch.
challenge-not-invited = Diese Einladung gilt jemand anderem. Drück auf der Karte „Spielen“.
challenge-begun-already = Du hast diese Challenge schon begonnen. „Spielen“ zeigt dein Brett.
challenge-seat-gone = Es ging ohne dich weiter. Drück auf der Karte „Spielen“.
challenge-you-have-seen = Du kennst dieses Spiel schon und kannst daher bei keinem gewerteten Versuch mitmachen. Mit „Spielen“ auf der Karte spielst du ohne Wertung.
challenge-they-have-seen = Die Person kennt dieses Spiel schon. Es würde nicht gewertet und dich deinen eigenen Versuch kosten. Spiel den zuerst.

## /leaderboard

command-leaderboard = Sieh dir die Ranglisten dieses Servers an
option-leaderboard-board = Welche Rangliste (Standard: die des Spielkanals, sonst die heutigen Tagesspiele)
option-leaderboard-level = Ein Level der Kampagne
ranking-needs-server = Ranglisten gibt es nur auf Servern. Nutze /leaderboard dort.
ranking-no-such-level = level muss zwischen 1 und { $last } liegen, nicht bei { $level }.
option-leaderboard-own = Ein eigenes Level dieses Servers
ranking-no-own-level = So ein Level hat dieser Server nicht. /levels list zeigt, welche er hat.
ranking-yesterdays = Tagesspiele von gestern
ranking-month = Dieser Monat
ranking-campaign = Level der Kampagne
ranking-own-levels = Level dieses Servers
ranking-another-level = Anderes Level…
ranking-since = Seit { $date }
ranking-week-of = Die Woche vom { $date }
ranking-month-of = Der Monat { $date }
ranking-grades-about = Jedes gewertete Tagesspiel bringt 1, 2 oder 3 Punkte für geschafft, gut oder perfekt.
ranking-best-days = Deine besten { $days } Tage zählen.
ranking-page = Seite { $page } von { $pages }
ranking-earlier = Früher
ranking-later = Später
ranking-wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
ranking-todays = Tagesspiele von heute
ranking-dailies-of = Tagesspiele: { $date }
ranking-daily = { $game } des Tages
ranking-channel = Dieser Spielkanal
ranking-week = Diese Woche
ranking-all-time = Gesamt
ranking-points-about = Ein Punkt für jeden Schritt, der im Lösungsweg geblieben ist. Wochen beginnen montags (UTC).
ranking-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} in { $wins ->
    [one] { $wins } Level
   *[other] { $wins } Leveln
}
ranking-streaks = Serien
ranking-days-in-a-row = Tage in Folge
ranking-level = Level { $level }: { $title }
ranking-pairs = Zu zweit
ranking-solo = Solo
ranking-place = #{ $place }
ranking-entry = { $place } { $who }: { $result }
ranking-someone = jemand
ranking-won = gewonnen, { $score } Pkt., { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
}
ranking-not-won = nicht gewonnen, { $score } Pkt., { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
}
ranking-failed = nicht gewonnen
ranking-own-place = Platz { $place } von { $count }
ranking-placed = { $where ->
    [open] { $place } bisher.
    [elsewhere] { $place }, auf dem Server, wo du es zuerst gespielt hast.
    [level] { $place } auf diesem Server, mit deinem besten Lauf in diesem Level.
   *[final] { $place }.
}
ranking-days = 🔥 { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
ranking-empty = Keine Ergebnisse.
ranking-replay = { $title } #{ $place }
ranking-watch = Replay ansehen…
ranking-another = Andere Rangliste…

## /games and /resume

command-games = Liste deine Spiele auf
option-games-unfinished = Nur die, die sich weiterspielen lassen
games-show-unfinished = Nur offene
games-show-all = Alle zeigen
games-heading-unfinished = ## Deine offenen Spiele
list-with = mit { $company }
list-by = von { $company }
list-many = { $count ->
    [one] { $count } weit. Person
   *[other] { $count } weit. Personen
}
list-seed = Seed { $seed }
option-games-largest = Die größten Spiele zeigen, um durch Löschen Platz zu schaffen
largest-heading =
    ## Deine größten Spiele
    Du belegst { $used } von { $most }.
largest-delete = Löschen…
largest-delete-all = Alle hier löschen…
largest-question = { $count ->
    [one] **Dieses Spiel löschen?** Sein Replay und seine Ergebnisse verschwinden mit
   *[other] **Diese { $count } Spiele löschen?** Ihre Replays und Ergebnisse verschwinden mit
}, und zwar endgültig. Ein gemeinsames Spiel bleibt deinem Partner erhalten.
largest-yes = Ja, löschen
largest-deleted = { $count ->
    [0] Das war schon gelöscht.
    [one] { $count } Spiel gelöscht.
   *[other] { $count } Spiele gelöscht.
}
games-none = Du hast noch keine Spiele. /help zeigt, wie du eins startest.
games-heading = ## Deine Spiele
games-page = { $total ->
    [one] { $total } Spiel
   *[other] { $total } Spiele
}, Seite { $page } von { $pages }
games-resume = Fortsetzen…
games-replay = Replay…
games-newer = Neuere
games-older = Ältere
list-playing = läuft, { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
}
list-ended = { $status ->
    [won] gewonnen
    [lost] verloren
   *[given-up] aufgegeben
}, { $score } Pkt.
list-walked = von Warren erkundet
list-route = Weg mit { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritten
}
list-no-route = kein Weg
command-resume = Poste das Brett eines deiner Spiele noch mal
option-resume-game = Welches Spiel (Standard: dein letztes offenes)
resume-none = Du hast kein offenes Spiel. /help zeigt, wie du eins startest.
resume-no-board = Dazu gibt es kein Brett. Sieh es dir mit /replay an.

## /replay

command-replay = Ein gespeichertes Spiel ansehen, exportieren oder prüfen
option-replay-game = Welches Spiel (Standard: dein letztes)
option-replay-step = Bei welchem Schritt es geöffnet wird
option-replay-file = Eine .steps-Datei zum Prüfen und Ansehen
option-replay-export = Das Spiel als .steps-Datei erhalten
replay-none = Du hast noch keine Spiele. Spiel erst eins oder wähle eins von diesem Server.
replay-file-alone = file geht nur ohne die Optionen game und export.
replay-no-such-step = Der Schritt muss in diesem Spiel zwischen 0 und { $last } liegen, nicht bei { $typed }.
replay-solve-has-no-steps = Ein gelöstes Labyrinth hat keine Schritte zum Exportieren oder Weiterspielen. /solve liefert den Weg.
replay-heading = **Replay**: { $game } { $title }
replay-length = { $last } insgesamt
replay-start = ▶️ Der Anfang.
replay-step = ▶️ { $who }: { $move }
replay-step-as = ▶️ { $who } als **{ $seat }**: { $move }
replay-someone = Jemand
replay-previous-event = Voriges Ereignis
replay-next-event = Nächstes Ereignis
replay-jump = Springen
replay-jump-title = Zu einem Schritt springen
replay-jump-label = Schritt
replay-jump-help = Von 0 bis { $last }
replay-animate = Animieren
replay-branch = Ab hier spielen
replay-export = Export
branch-after-end = Bei diesem Schritt ist das Spiel zu Ende. Geh mindestens einen Schritt zurück und spiel ab dort.
animation-progress = 🎬 Animation entsteht… { $bar } { $percent } %
animation-heading = 🎬 **{ $game }** { $title }
animation-described = { $game } als Animation, von Anfang bis Ende
animation-failed = 🎬 Die Animation ließ sich nicht erstellen.
exported = Spiel { $id } als Datei. Sie nennt keine Personen. `/replay file:` oder `warren replay` spielt sie überall ab.
export-too-long = Dieses Spiel ist länger als die { $most } Schritte, die in eine Datei passen.
export-too-large = Die Datei wäre größer als das Upload-Limit hier.
import-too-long = Es ist zu lang, um es hier zu speichern und anzusehen. `warren replay FILE` zeigt es.

## /solve

solve = Labyrinth
command-solve = Finde den Weg durch ein Labyrinth, als Textdatei oder Bild
option-solve-map = Das Labyrinth, als Textdatei oder Bild
option-solve-algorithm = Wie gesucht wird (Standard: optimal)
option-solve-input = Das Format der Datei, falls sie falsch gelesen wird
option-solve-output = Der Weg auf der Karte (Standard) oder als Koordinaten
option-solve-time = Zeigen, wie lange die Suche gedauert hat
option-solve-walkway = Wohin | führt: zum W der nächsten Ebene, falls vorhanden (auto), oder aufs gleiche Feld
option-solve-cell = Zeile,Spalte ab 0 oder das Zeichen, das die Stelle markiert
option-solve-wall = Die Wandzeichen, falls sie falsch erkannt werden; bei einem Bild dark oder light
solve-as = Als { $header } lösen
solve-mended = Lösen mit { $changes }
solve-read-as = gelesen als { $header }
solve-pasted = Nachricht
solve-message-text = Der Text der Nachricht
solve-choice = { $number }. { $label }
solve-squares = Quadrate { $first } bis { $last }
solve-or-options = Oder gib es selbst an, mit den Optionen `wall`, `start` und `goal` von `/solve`.
solve-no-longer-stored = Diese Karte ist nicht mehr gespeichert. Häng sie noch mal an /solve an.
solve-nothing-in-message = Diese Nachricht enthält kein Labyrinth: keine Datei, kein Bild und keine Zeilen wie #S..E#.

## /levels

command-levels = Baue und prüfe Puzzle-Level und verwalte die Pakete dieses Servers
command-levels-new = Gib ein eigenes Level in ein Formular ein
command-levels-drafts = Öffne ein Level, das du eingegeben hast
command-levels-remix = Bau ein eigenes Level aus einem, das du geschafft hast
option-levels-remix = Wähle einen der Vorschläge
remix = Remix
remix-not-won = Remixen kannst du ein Level, sobald du es geschafft hast. Wähle einen der Vorschläge.
draft-form-title = Dein Level
draft-form-label = W Wand, . Boden, $ & Start, 1 Tür, ? Rätsel
draft-form-help = K Schlüssel, - Schalter, * Kiste, @ Bombe, # Feder, ~ Abgrund. „1 1 0“ = Tür, Schlüssel, Schalter
draft-edit = Ändern
draft-test = Testen
draft-share = Teilen
draft-delete = Löschen
draft-kept = Dein Entwurf ist gespeichert. `/levels drafts` holt ihn zurück.
draft-share-question = Trotzdem so teilen?
draft-delete-question = Diesen Entwurf löschen? Er lässt sich nicht zurückholen.
draft-deleted = Gelöscht. So sah er aus:
draft-gone = Dieser Entwurf ist nicht mehr gespeichert. `/levels new` beginnt einen neuen.
draft-untitled = Ohne Titel
draft-impossible = Dieses Level ist nicht zu schaffen und lässt sich daher nicht teilen. Ändere es erst.
draft-not-won = Der Löser hat keine Lösung gefunden. Schaff es selbst mit **Testen** und teile es dann.
drafts-none = Du hast keine Entwürfe. `/levels new` beginnt einen.
drafts-listed = Deine Entwürfe: { $count } von { $most }
drafts-open = Entwurf öffnen…
drafts-too-many = Du hast { $most } Entwürfe, mehr geht nicht. Lösche einen mit `/levels drafts`.
levels-added-already = Dieses Level steckt schon als „{ $name }“ im Paket „{ $pack }“.
command-levels-check = Sieh dir ein Level vorab an und prüfe, ob es zu schaffen ist
command-levels-add = Füge ein Level unter seinem Dateinamen einem Paket dieses Servers hinzu
command-levels-list = Liste die Pakete dieses Servers auf
command-levels-remove = Entferne ein Level von diesem Server. Gespeicherte Spiele bleiben erhalten
option-levels-file = Eine .screen-Datei
option-levels-to-pack = Ein neues oder vorhandenes Paket (Standard: { $pack })
option-levels-its-pack = Sein Paket
option-levels-its-name = Sein Name
levels-checked = **{ $title }**, { $width }×{ $height }
levels-preview = Eine Vorschau des Levels, die Dunkelheit ist erhellt
levels-added = „{ $name }“ ist jetzt im Paket „{ $pack }“. Spiel es mit /puzzle pack:{ $pack }
levels-not-added = Das Level wurde nicht hinzugefügt.
levels-removed = „{ $name }“ wurde aus „{ $pack }“ entfernt. Spiele damit lassen sich weiter fortsetzen und ansehen.
levels-no-such = Es gibt kein Level „{ $name }“ in einem Paket „{ $pack }“. Schau in /levels list.
packs-need-server = Pakete gibt es nur auf Servern. Hier kannst du aber /puzzle file nutzen.
packs-need-manager = Nur Mitglieder mit der Berechtigung „Server verwalten“ dürfen die Pakete ändern.
packs-none = Dieser Server hat noch keine Level. Füge mit /levels add eins hinzu.
packs-quotas = Ein Server darf { $packs } Pakete mit je { $levelsInPack } Leveln haben.
packs-too-many = Ein Server hat höchstens { $most } Pakete. Ergänze eins davon oder leere eins.
packs-counted = { $levels } Level in { $packs ->
    [one] { $packs } Paket
   *[other] { $packs } Paketen
}.
pack-listed = { $pack } ({ $count } Level): { $names }
pack-name-faulty = Ein Paketname besteht aus 1 bis 32 Buchstaben, Ziffern, Leerzeichen oder Bindestrichen. Wähle einen anderen.
pack-built-in = „{ $pack }“ ist fest eingebaut. Wähle einen anderen Namen.
pack-has-level = „{ $pack }“ hat schon ein Level „{ $name }“. Benenne die Datei um oder entferne erst das Level.
pack-full = Ein Paket fasst höchstens { $most } Level. Nimm ein anderes Paket.

## /profile

command-profile = Sieh dir deine Sterne, Serien und Rekorde an
profile-heading = ## Dein Profil
profile-longest = längste: { $days }
profile-no-streak = 🔥 Noch keine Serie: Gewinn ein /daily, um eine zu starten.
profile-best-score = **{ $what }**: { $wins } gewonnen · Rekord: { $score }
profile-perfects = **{ $what }**: { $wins } gewonnen · { $perfects } perfekt
profile-fewest-steps = **{ $what }**: { $wins } gewonnen · wenigste Schritte: { $steps }
profile-campaign = **Kampagne**: { $stars } von { $most } Sternen
profile-pack = Paket **{ $pack }**: { $stars } von { $most } Sternen
profile-level = { $stars } { $level }. { $title } · { $steps } Schritte
stars-explained = Je einen Stern gibt es für den Sieg, für einen Sieg ohne Tipps und für das Erreichen von Par.
stars-earned = { $stars } { $lacking ->
    [par] Schaff Par für den dritten Stern.
    [hints] Gewinn ohne Tipps für den dritten Stern.
    [both] Par und ein Sieg ohne Tipps bringen je einen weiteren.
   *[none] Alle Sterne!
}
pings-stop = Keine Zug-Pings mehr
pings-start = Pingen, wenn ich dran bin
pings-stopped = Du wirst nicht mehr gepingt, wenn du dran bist. In /profile schaltest du das wieder ein.

## /forget

command-forget = Lösche alles, was Warren über dich speichert
forget-question =
    {"**"}Deine Daten löschen?** Das lässt sich nicht rückgängig machen.
    - Deine eigenen Spiele, Karten, Entwürfe und Einstellungen werden gelöscht. Challenges, die du gepostet hast, bleiben ohne deinen Namen.
    - In gemeinsamen Spielen wird dein Platz anonym, und dein Partner behält das Spiel.
    - Du verschwindest aus allen Ranglisten, und deine Serie endet.
    - Begonnene Tagesspiele und Challenges werden nicht erneut gewertet, und eine Sperre für die gemeinsamen Spiele eines Servers bleibt.
forget-yes = Ja, meine Daten löschen
forget-not-yours = Diese Frage galt jemand anderem. Nutze /forget für deine eigenen Daten.
forget-after-backup = Gerade läuft ein Backup. Die letzten Spuren verschwinden aus der Datenbank, sobald es fertig ist.
forget-cancelled = Nichts wurde gelöscht.
forget-done = Erledigt: { $deleted ->
    [one] { $deleted } Spiel
   *[other] { $deleted } Spiele
} gelöscht, und in { $anonymised ->
    [one] { $anonymised } gemeinsamen Spiel
   *[other] { $anonymised } gemeinsamen Spielen
} bist du anonym. Schon gepostete Nachrichten bleiben in Discord.

## /help

command-help = Starte ein Spiel oder lerne Warren kennen
option-help-topic = Was ich erklären soll
help-more = Mehr über…
game-button = { $kind ->
    [dungeon] Dungeon
    [puzzle] Puzzle
    [hunt] Jagd
   *[other] { $game }
}
help-set-up = Server einrichten
help-last-game = Letztes Spiel
help-dailies-page = ☀️ **Die Tagesspiele** sind für alle hier gleich. Dein Brett ist privat, und nur dein erster Versuch zählt.
help-dailies = Tagesspiele
help-policy = Datenschutzerklärung: { $link }
help-front =
    ## Warren
    Spiele direkt hier im Chat. Kein Spiel verfällt, also mach Pause, wann du willst.
    - `/dungeon`: Überliste die Monster, die dich verfolgen.
    - `/puzzle`: Bring Hase und Maulwurf hinaus, zu zweit oder allein.
    - `/hunt`: Finde die Monster durch reine Logik.
help-dungeon-summary = - `/dungeon`: Überliste die Monster, die dich verfolgen.
help-hunt-summary = - `/hunt` ist ein Logikspiel für zehn Minuten, allein oder im Team mit bis zu sechs Personen.
help-puzzle-summary = - `/puzzle` startet ein Koop-Abenteuer, zu zweit oder allein.
help-commands =
    - `/daily` ist das Tagesspiel, für alle dasselbe. `/leaderboard` zeigt die Ranglisten des Servers.
    - `/challenge` postet ein Spiel für alle hier, mit Live-Rangliste.
    - `/solve` findet den Weg durch ein Labyrinth, als Text oder Bild.
    - `/resume` holt dein letztes offenes Spiel zurück, und `/games` listet alle auf. Spiele verfallen nie.
    - `/replay` zeigt ein Spiel Schritt für Schritt oder als Animation.
    - `/profile` zeigt deine Sterne, Serien und Rekorde.
    - `/setup channel` gibt einem Kanal ein Spiel für alle, und `/board` holt das Brett nach unten.
    - `/setup daily` postet jeden Tag die Tagesspiele.
    - Mit `/levels new` baust du ein eigenes Level.
    - `/forget` löscht deine Daten.
help-solve =
    ## /solve
    Häng ein Labyrinth an, und du bekommst den Weg: `/solve map:maze.txt`. Es kann ein Bild sein, ein Foto, eine Strichzeichnung oder ein beliebiges Zeichenraster wie:
    ```
    #####
    #S#E#
    #...#
    #####
    ```
    Die Antwort sagt, wie es gelesen wurde, und fragt im Zweifel nach. Die Optionen `wall`, `start` und `goal` haben Vorrang.
    - `/solve map:maze.txt algorithm:compare` zeigt, was jede Suche erkundet.
    - `/solve map:maze.txt output:coordinate time:True` listet die Schritte auf und stoppt die Zeit.
    - `/solve map:Berlin.map start:5,5 goal:1018,1018` liest eine Moving-AI-Karte.
    - Steht die Karte schon im Chat: Öffne das Menü der Nachricht, dann Apps, dann **Solve this map**.
help-dungeon =
    ## /dungeon
    Erreiche das grüne Tor. Du gehst einen Schritt oder wartest, dann zieht jedes Monster auf dich zu.
    - 🦀 Die Krabbe macht zwei Schritte. Jeder geht nach links oder rechts, wenn das näher führt und keine Wand im Weg ist, sonst nach oben oder unten. Geht beides nicht, steckt sie fest.
    - 🕷️ Die Spinne zieht ebenso, versucht aber zuerst oben oder unten. 🐌 Die Schnecke zieht wie die Krabbe, aber nur einen Schritt.
    - Kein Monster geht um eine Wand herum oder über den Rand. Locke sie hinter Wände. Mehrere können auf einem Feld stehen.
    - Juwelen sind optional, aber du kannst immer alle mitnehmen. Par ist die kleinste Schrittzahl dafür. Jeder Zug zählt als Schritt, auch Zurück.
    - Ein Tipp nennt erst die Idee und beim zweiten Mal den Zug.
    - `/dungeon difficulty:hard` hat mehr Monster.
    - `/dungeon mode:play` ist eine Erkundung unbekannter Höhlen: siehe `/help topic:walk`.
help-walk =
    ## `/dungeon mode:play`
    Finde lebend den Ausgang und sammle Juwelen: Ein Diamant bringt 3 Punkte, ein Rubin 2, ein Saphir 1.
    - Eine Pfeiltaste folgt dem Tunnel bis zur nächsten Höhle, hält aber an, wo es nach Gefahr riecht. Ein Buchstabe bringt dich zu dem unerkundeten Gang, den er markiert.
    - **Schwacher** Geruch heißt: ein Monster, 2 Züge entfernt. **Starker** Geruch heißt: eins nur 1 Zug entfernt oder mehrere im Umkreis von 2.
    - Ein unverletztes Monster frisst dich, ein verwundetes in der Hälfte der Fälle. Also erst **Schießen**: Zwei Treffer töten. Ein Pfeil folgt Tunneln, durchquert Höhlen nur geradeaus und trifft nur in der gewählten Entfernung.
    - `/dungeon rows:12 columns:12 wrapping:True` ist größer, mit Gängen über den Rand.
    - `/dungeon monsters:0 seed:picnic` ist friedlich und für alle gleich, die das eingeben.
    - `/dungeon mode:hunt` ist die Jagd, ein Logikspiel in denselben Höhlen.
    - `/dungeon mode:tour` und `mode:shortest` laufen für dich, mit Protokoll.
help-hunt =
    ## /hunt
    Befreie fünf Etagen von Monstern. Raten musst du nie.
    - Höhlen mit Buchstaben sind unerkundet. **Eine Zahl zählt die lebenden Monster auf den acht Feldern ringsum**, auch diagonal, mit oder ohne Gang. Sie sinkt, wenn du welche erlegst.
    - **Schieß** in eine Höhle, in der ein Monster sein muss, und **betritt** eine, die leer sein muss. Beides zeigt ihre Zahl. Wählst du mehrere, werden sie der Reihe nach gespielt, bis zum ersten Fehler. Was klar sicher ist, öffnet sich von selbst. Ein blasser oder kleiner Buchstabe ist unerreichbar, bis ein Gang hinführt.
    - Ein Fehler kostet eins deiner zwei Herzen: Du wirst gebissen oder musst den Pfeil zurückholen, denn du hast nur einen pro Monster.
    - Du hängst fest? Vergleiche zwei Zahlen mit gemeinsamen Höhlen. Sieht eine 1 die Höhlen A und B, eine andere 1 aber A, B und C, dann ist C leer. **Tipp** findet den nächsten Schritt.
    - Ein **Oger** zählt 2. Eine **Fledermaus** zählt 0, aber ihr Flattern hörst du in jeder Höhle, die durch einen Gang mit ihrer verbunden ist.
    - Jeder Pfeiltreffer bringt ein Juwel. Der **Schatz** schrumpft mit jedem Schuss und jedem Betreten, und auf ihm kann ein Monster sitzen.
    - Nach einer Etage sicherst du deine Juwelen oder steigst mit einem Werkzeug tiefer. Stirbst du, sind die Juwelen weg.
    - Mit **Team** auf dem ersten Brett spielen bis zu sechs reihum. `/hunt clues:split` ist für zwei, die reden müssen. `/daily kind:hunt` wertet Etagen, dann Herzen, dann Juwelen. Das Raster hat eine Zeile pro Etage: geschafft, unverletzt, Schatz.
help-split =
    ## /hunt clues:split
    Schafft gemeinsam drei Etagen. 🌞 und 🌙 sehen je die Hälfte der Hinweise, und keine Hälfte genügt.
    - **Meine Hinweise** öffnet dein privates Brett. Dort ziehst du. Bis eine Viertelstunde nach deinem letzten Klick zeigt es die Züge der anderen von selbst; danach hilft **Neu laden**.
    - Eine Zahl zählt die lebenden Monster auf den acht Feldern ringsum. Ein Oger zählt 2. Eine Fledermaus zählt 0, aber ihr Flattern hörst du in jeder Höhle, die ein Gang mit ihrer verbindet.
    - **Schieß** in Höhlen, in denen ein Monster sein muss, und **betritt** die, die leer sein müssen. Ihr teilt euch zwei Herzen, und ein Fehler kostet eins.
    - Eine Höhle mit Sonne oder Mond enthält einen Hinweis der anderen Seite. Hängst du fest, nenne einen kurzen von deinen: „Meine 1 sieht A und B“. Sieht drüben eine 1 A, B und C, dann ist C leer.
    - Was eine 0 als sicher zeigt, öffnet sich von selbst. Treffer und der Schatz bringen Juwelen. Nach einer Etage sichert ihr sie oder steigt mit einem Werkzeug tiefer; sterbt ihr, sind sie weg.
    - **Tipp** nennt einen Zug, den deine Hinweise beweisen, oder sagt, wessen Hinweise ihr vergleichen sollt.
help-puzzle =
    ## /puzzle
    - `/puzzle partner:@friend` startet die Kampagne. Mit `level:5` springst du vor.
    - Mit `/puzzle turns:free` zieht ihr beide jederzeit. Mit `turns:channel` wechseln sich alle hier ab.
    - `/puzzle pack:depths` hat 18 schwerere Level, für nach der Kampagne.
    - `/puzzle pack:endless difficulty:hard` erzeugt ein neues Level, das nachweislich zu schaffen ist.
    - `/puzzle file:mine.screen riddles:mine.txt` spielt dein eigenes.
    - `/help topic:rules` erklärt Türen, Kisten, Bomben und Federn.
help-replay =
    ## /replay
    - `/replay` zeigt dein letztes Spiel. `/replay game:<id> step:40` öffnet jedes Spiel von dir oder von diesem Server.
    - **Animieren** macht aus dem ganzen Spiel ein bewegtes Bild, und **Ab hier spielen** startet deinen eigenen Abzweig.
    - `/replay export:True` liefert eine `.steps`-Datei. `/replay file:game.steps` prüft eine und zeigt sie.
    Solange ein Spiel läuft, zeigt sein Replay nur, was die Spielenden gesehen haben. Export und **Ab hier spielen** gehen erst, wenn es beendet und sein Tagesspiel oder seine Challenge vorbei ist.
help-daily =
    ## /daily und /leaderboard
    - `/daily` ist der Dungeon des Tages; `kind:hunt` und `kind:puzzle` sind die anderen Tagesspiele. Sie wechseln um Mitternacht UTC oder zur Mitternacht des Servers.
    - Dein erster Versuch wird gewertet, auf dem ersten Server, wo du ihn spielst oder teilst, sofern er dasselbe Tagesspiel hat. Gewinn täglich irgendeins, um deine Serie zu halten. Was du vor Mitternacht beginnst, zählt noch eine Stunde danach.
    - Ein Tagesspiel bringt 1, 2 oder 3 Punkte für geschafft, gut oder perfekt; deine besten fünf Tage entscheiden die Woche. Dungeon: gut sind alle Juwelen, perfekt alle Juwelen in Par. Jagd: gut sind drei gesicherte Etagen, perfekt alle fünf unverletzt. Puzzle: gut ist höchstens 50 % über Par, perfekt ist Par.
    - Sieben Tage, die deine Serie verlängern, bringen einen Schontag, der sie hält, wenn du einen Tag auslässt. Du kannst zwei ansparen.
    - `/leaderboard` zeigt die heutige Rangliste; im Menü findest du gestern, Woche, Monat, Serien und Level.
    - Für Admins: `/setup daily` postet täglich eine Tageskarte und gibt dem Server mit `zone:` seine eigene Mitternacht.
    Nicht gewertet werden Abzweige, Importe, eigene Seeds, Läufe mit Tipp und aufgegebene Spiele. Zurückgenommene Schritte zählen mit.
help-challenge =
    ## /challenge
    Eine Challenge ist eine Karte mit dem Knopf „Spielen“. Alle bekommen dasselbe Spiel auf einem privaten Brett und einen gewerteten Versuch.
    - `/challenge kind:hunt hours:24` erstellt ein frisches Spiel, bei dem auch du antreten kannst. Nach Ablauf der Frist wird verkündet, wer gewonnen hat.
    - **Challenge** unter einem deiner beendeten Spiele postet genau dieses. Wer es schon kennt, spielt ohne Wertung.
    - Bei einem Puzzle könnt ihr zu zweit antreten. Beide haben ein privates Brett; **Neu laden** zeigt die Züge des Partners.
    - Die Replays der anderen siehst du, sobald du fertig bist.
help-channels =
    ## Spielkanäle
    Ein Admin führt einmal `/setup channel` aus, und im Kanal folgt Level auf Level oder Jagd auf Jagd.
    - Alle dürfen ziehen, aber solange andere mitspielen, muss ein zweiter Zug in Folge warten. `/board` holt das Brett nach unten.
    - In Puzzle und Dungeon gibt dir **Testen** eine private Kopie. **Vorschlag** setzt deine Züge aufs Brett, und wählt sie jemand, zählen die Schritte als deine.
    - Du darfst deinen eigenen letzten Zug zurücknehmen und aus einer verlorenen Stellung zurückspulen. Über jedes andere Zurücknehmen, Neustart, Tipp, Überspringen und das Ende einer Jagd stimmen alle ab, die in den letzten fünf Minuten gezogen haben.
    - Schritte, die im Lösungsweg bleiben, bringen Punkte: siehe `/leaderboard`.
    - Mods brauchen keine Abstimmung und können `/board bar:@someone` nutzen.
    - Für Admins: `/setup show`, `/setup off` sowie `/setup server` für Sprache, Standardansicht und die Kanäle, in denen Spiele starten dürfen. Werde ich entfernt, werden Einstellungen, Punkte und Pakete des Servers nach 30 Tagen gelöscht.
help-levels =
    ## /levels
    Ein Level ist eine Textdatei. `W` ist Wand, `$` und `&` sind die Startfelder, und die letzte Zeile sagt, dass Tür 1 einen Schlüssel und keine Schalter braucht:
    ```
    WWWWWWW
    W$ K  1
    W&    W
    WWWWWWW
    1 1 0
    ```
    - `/levels new` öffnet ein Formular, in dem auch ein Punkt Boden ist. **Testen** spielt deinen Entwurf, und **Teilen** postet ihn als Challenge. `/levels remix` beginnt mit einem Level, das du geschafft hast.
    - `/levels check file:mine.screen` zeigt eine Vorschau, etwaige Fehler und ob es zu schaffen ist.
    - `/levels add file:mine.screen pack:ours` speichert es für diesen Server, spielbar mit `/puzzle pack:ours`.
    - Mit `/levels list` und `/levels remove pack:ours level:mine` pflegst du die Pakete. Hinzufügen und Entfernen erfordern „Server verwalten“.
help-privacy =
    ## Deine Daten
    Warren speichert deine Discord-ID, deinen Namen zum Zeitpunkt deines letzten Zugs, die ID des Servers, deine Züge samt Ergebnissen, deine Einstellungen, deine Entwürfe und Challenges sowie die Dateien, die du ihm gibst. Warren liest keine Nachricht, außer du lässt eine lösen. Nur nach einer Störung sucht Warren in den letzten Nachrichten nach dem eigenen Beitrag und behält keine davon. Karten werden nach 30 Tagen gelöscht; Spiele bleiben, bis du `/forget` nutzt. Spiele auf einem Server lassen sich dort als Replay ansehen. Nichts wird weitergegeben oder verkauft. Eine Sperre für die gemeinsamen Spiele eines Servers und die Limits für Versuche, Einladungen und Challenges werden als Codes ohne deine ID gespeichert und überdauern `/forget`.
help-puzzle-rules =
    ## So geht’s
    Bring **$** (den Hasen) und **&** (den Maulwurf) durch eine Tür hinaus. Ihr teilt euch drei Leben.
    - **Pfeile** laufen durch, bis es etwas zu entscheiden gibt; unter **Mehr** gibt es Einzelschritte. **Gehe zu** bringt dich zu einem Objekt. **Züge eingeben** versteht Züge wie `r12 d3 drop l4 w`. **Warten** lässt eine Lunte brennen oder einen Geist ziehen. Nichts zu tun? Einmal **Passen**: Dein Partner bleibt dran, bis du ziehst.
    - `0`-`9` **Türen** nehmen Schlüssel `K`, egal von wem, und brauchen genug aktive Schalter. Ein Schalter (`-` aus, `+` an) springt bei jedem Betreten um.
    - `*` **Kisten**, die sich berühren, sind ein Block. Allein schiebst du eine Kiste. Bei zweien stemmst du dich dagegen, und dein Partner schiebt in dieselbe Richtung, an den Kisten oder an deinem Rücken.
    - `@` **Bomben** zündest du mit **Ablegen**; sie explodieren nach deinem fünften Schritt. Im Umkreis von 1 sprengen sie Wände, im Umkreis von 3 zerstören sie Dinge und kosten ein Leben.
    - `#` **Federn** an einer Wand werfen dich zurück. Eine freistehende wirft dich vorwärts, so stark wie dein Anlauf. Flüge überqueren Abgründe `~` und dünne Wände, und steht dein Partner im Weg, fliegt er weiter.
    - `!` Eine **Fackel**, die du ins Dunkel trägst, erhellt es ganz.
    - `?` **Rätsel** verschwinden bei richtiger Antwort. Eine falsche kostet ein Leben, ebenso die Berührung eines Geists `G`.
    - **Zurück** nimmt einen Klick zurück, bringt aber nie ein Leben wieder.

## A dungeon's options, which are named as they are typed

dungeon-side-range = { $option } muss zwischen 1 und { $most } liegen, nicht bei { $value }.
dungeon-too-small = Ein Dungeon braucht mindestens { $least } Orte, bei 1 bis { $most } Zeilen und Spalten; { $rows }x{ $columns } hat { $count }.
dungeon-interconnectivity-range = { $borders ->
    [wrapping] interconnectivity muss bei einem { $rows }x{ $columns }-Dungeon mit wrapping zwischen 0 und { $most } liegen, nicht bei { $value }.
   *[closed] interconnectivity muss bei einem { $rows }x{ $columns }-Dungeon zwischen 0 und { $most } liegen, nicht bei { $value }.
}
dungeon-treasure-range = treasure muss zwischen 0 und 100 Prozent liegen, nicht bei { $value }.
dungeon-monsters-range = monsters muss bei dieser Größe zwischen 0 und { $most } liegen, nicht bei { $value }.
dungeon-no-layout = Es fand sich kein Dungeon, in dem Start und Ausgang { $distance } Züge auseinanderliegen. { $cause ->
    [both] Versuch es mit weniger interconnectivity, ohne wrapping oder mit mehr rows oder columns.
    [interconnectivity] Versuch es mit weniger interconnectivity oder mit mehr rows oder columns.
    [wrapping] Versuch es ohne wrapping oder mit mehr rows oder columns.
   *[neither] Versuch es mit mehr rows oder columns.
}

## A dungeon read from a file

dungeon-setup-field = Der Aufbau des Dungeons ist fehlerhaft: { $field }: { $problem }.
dungeon-setup-ragged = Der Aufbau des Dungeons ist fehlerhaft: Seine Zeilen sind verschieden lang.
dungeon-setup-outside = Der Aufbau des Dungeons ist fehlerhaft: Er nennt einen Ort außerhalb des Dungeons.
dungeon-setup-unreachable = Der Aufbau des Dungeons ist fehlerhaft: Nicht jeder Ort ist erreichbar.
dungeon-setup-monster = Der Aufbau des Dungeons ist fehlerhaft: Ein Monster sitzt in keiner passenden Höhle.

## Directions and things

compass = { $direction ->
    [north] Norden
    [south] Süden
    [west] Westen
   *[east] Osten
}
dungeon-diamonds = { $count ->
    [one] { $count } Diamant
   *[other] { $count } Diamanten
}
dungeon-rubies = { $count ->
    [one] { $count } Rubin
   *[other] { $count } Rubine
}
dungeon-sapphires = { $count ->
    [one] { $count } Saphir
   *[other] { $count } Saphire
}

## Refused moves in a dungeon

dungeon-unknown-move = Diesen Zug gibt es im Dungeon nicht.
dungeon-no-exit = Nach { $direction } führt kein Gang.
dungeon-shot-range = Ein Pfeil fliegt 1 bis { $most } Höhlen weit.
dungeon-no-arrows = Du hast keine Pfeile. In den Höhlen und Tunneln liegen weitere.

## How things stand in a dungeon

dungeon-exits = Gänge: { $exits }
dungeon-smell-faint = 👃 Schwacher Geruch: Ein Monster ist 2 Züge entfernt.
dungeon-smell-strong = ⚠️ **Starker Geruch!** Ein Monster ist 1 Zug entfernt, oder mehrere lauern im Umkreis von 2 Zügen.
dungeon-score = Punkte: { $score } ({ $gems })
dungeon-quiver = { $count ->
    [one] { $count } Pfeil
   *[other] { $count } Pfeile
}
dungeon-your-route = Dein Weg: { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
dungeon-shortest-route = Kürzester: { $count }

## What happened in a dungeon

dungeon-found-gems = ✨ Gefunden: { $gems }.
dungeon-found-arrows = ✨ Gefunden: { $count ->
    [one] { $count } Pfeil
   *[other] { $count } Pfeile
}.
dungeon-found-both = ✨ Gefunden: { $gems }, dazu { $count ->
    [one] { $count } Pfeil
   *[other] { $count } Pfeile
}.
dungeon-missed = 🏹 Dein Pfeil trifft nichts, { $distance ->
    [one] { $distance } Höhle
   *[other] { $distance } Höhlen
} weiter im { $direction }.
dungeon-wounded = 🩸 Ein Heulen, { $distance ->
    [one] { $distance } Höhle
   *[other] { $distance } Höhlen
} weiter im { $direction }! Noch ein Treffer, und es ist tot.
dungeon-slain = 💀 Das Monster { $distance ->
    [one] { $distance } Höhle
   *[other] { $distance } Höhlen
} weiter im { $direction } ist tot.
dungeon-way-out = 🌤️ Dahinter schimmert Tageslicht: der Ausgang. Betrittst du ihn, endet das Spiel.
dungeon-escaped = 💨 Das verwundete Monster springt los und verfehlt dich.
dungeon-eaten = ☠️ **Ein Monster frisst dich.** Bei starkem Geruch gilt: erst schießen, dann gehen.
dungeon-toured = 🏁 **Jeder Ort ist besucht.**
dungeon-walked = 🏁 **Der Weg endet am Ausgang.**
dungeon-won = 🏆 **Du hast den Ausgang erreicht. Gewonnen!**
dungeon-gave-up = 🏳️ **Du hast aufgegeben.**

## A dungeon's map

map-in-part = (Nur ein Teil der Karte)
dungeon-legend = { $glyph } { $meaning ->
    [you] du
    [start] Start
    [end] Ausgang
    [monster] Monster
    [wounded] verwundet
    [slain] erlegt
    [treasure] verpasste Juwelen
    [cave] Höhle
    [tunnel] Tunnel
    [strong] starker Geruch
    [faint] schwacher Geruch
    [lettered] wählbarer Gang
    [unexplored] unerkundet
    [wrapping] über den Rand
    [yours] dein Weg
    [shortest] kürzester Weg
    [both] beide Wege
   *[fog] Nebel
}

## The alt text of a dungeon's picture

dungeon-alt-size = Ein Dungeon der Größe { $rows } mal { $columns }, bisher { $explored ->
    [one] { $explored } Ort
   *[other] { $explored } Orte
} erkundet.
dungeon-alt-you = { $ground ->
    [tunnel] Du bist in einem Tunnel in Zeile { $row }, Spalte { $column }.
   *[cave] Du bist in einer Höhle in Zeile { $row }, Spalte { $column }.
}
dungeon-alt-exit = { $meaning ->
    [start] Der Gang nach { $direction } führt zum Start.
    [end] Der Gang nach { $direction } führt zum Ausgang.
    [wounded] Der Gang nach { $direction } führt zu einem verwundeten Monster.
    [slain] Der Gang nach { $direction } führt zu einem erlegten Monster.
    [cave] Der Gang nach { $direction } führt zu einer bekannten Höhle.
    [tunnel] Der Gang nach { $direction } führt zu einem bekannten Tunnel.
   *[unexplored] Der Gang nach { $direction } ist unerkundet.
}
dungeon-alt-smell = { $smell ->
    [faint] Es riecht schwach.
    [strong] Es riecht stark.
   *[none] Es riecht nach nichts.
}
dungeon-alt-start = Der Start liegt in Zeile { $row }, Spalte { $column }.
dungeon-alt-end = Der Ausgang liegt in Zeile { $row }, Spalte { $column }.
dungeon-alt-route = Die ganze Karte ist zu sehen, mit dem Weg als Linie.
dungeon-alt-routes = Die ganze Karte ist zu sehen, mit deinem Weg als Linie und dem kürzesten als Punkte.

## The hunt. $cave is a letter, and $caves a list of letters.

hunt = Jagd
command-hunt = Jage Monster mit Logik: fünf Etagen, zwei Herzen, kein Raten
option-hunt-clues = Jagd: „split“ gibt zwei Seiten je die Hälfte der Hinweise, also müssen sie reden
hunt-heading = **Jagd** · Etage { $floor } von { $floors }
hunt-split = geteilte Hinweise
hunt-split-heading = **Geteilte Jagd** · Etage { $floor } von { $floors }
hunt-listed = Etage { $floor } von { $floors }
hunt-advice = Eine Zahl zählt die Monster auf den 8 Feldern ringsum. Schieß dorthin, wo eins sein muss; geh hinein, wo keins sein kann.
hunt-advice-split = Hängst du fest, sag { $seat } deine Hinweise.
hunt-advice-ogre = Ein Oger zählt in jeder Zahl 2.
hunt-advice-bat = Eine Fledermaus zählt 0. Ihr Flattern hörst du in jeder Höhle, die durch einen Gang mit ihrer verbunden ist.
hunt-advice-wrapping = Gänge reichen hier über den Rand, Zahlen nicht.
hunt-choose = **Tiefer** mit neuem Werkzeug, oder Juwelen **sichern** und aufhören? Stirbst du, sind sie weg.
hunt-rules = Regeln
hunt-shoot-menu = 🏹 Schieß in eine oder mehrere Höhlen…
hunt-enter-menu = 👣 Betritt eine oder mehrere Höhlen…
hunt-shoot = Schieß auf { $cave }
hunt-enter = Betritt { $cave }
hunt-go-deeper = ⬇️ Tiefer mit…
hunt-went-deeper = Tiefer: { $tool }
hunt-bank = { $gems } sichern und aufhören
hunt-went-home = Juwelen sichern
hunt-tool = { $tool ->
    [chalk] Kreide
    [longbow] Langbogen
    [plumb] Senkblei
   *[sack] Großer Sack
}
hunt-tool-about = { $tool ->
    [chalk] Jede zweite Zeile zeigt rechts ihre Summe.
    [longbow] Schieß durch Fels, in jede Höhle, die von einer Zahl gesehen wird.
    [plumb] Jede zweite Spalte zeigt unten ihre Summe.
   *[sack] Keine Hilfe bei den Hinweisen, aber Schätze zählen doppelt.
}
hunt-tool-taken = { $sign } { $about }
hunt-left = Übrig: { $monsters }
hunt-wumpus-count = { $count ->
    [one] { $count } Wumpus
   *[other] { $count } Wumpusse
}
hunt-ogre-count = { $count } Oger
hunt-bat-count = { $count ->
    [one] { $count } Fledermaus
   *[other] { $count } Fledermäuse
}
hunt-floors = { $count ->
    [one] { $count } Etage
   *[other] { $count } Etagen
}
hunt-hoard = Schatz in { $cave }: 💎 { $gems }, sinkt pro Zug
hunt-entered = { $count ->
    [1] 👣 { $caves } ist leer.
   *[other] 👣 { $caves } sind leer.
}
hunt-missed = 💔 **{ $cave } war leer.** Den Pfeil zu holen kostet ein Herz.
hunt-slain = 💀 { $monster ->
    [ogre] Du erlegst den Oger in { $cave }.
    [bat] Du erlegst die Fledermaus in { $cave }.
   *[wumpus] Du erlegst den Wumpus in { $cave }.
}
hunt-slain-several = 💀 Du erlegst die Monster in { $caves }.
hunt-bitten = 💔 { $monster ->
    [ogre] **In { $cave } war ein Oger.**
    [bat] **In { $cave } war eine Fledermaus.**
   *[wumpus] **In { $cave } war ein Wumpus.**
} Der Kampf kostet ein Herz.
hunt-hoard-found = ✨ Der Schatz! 💎 +{ $gems }
hunt-cleared = 🎉 **Etage { $floor } ist geschafft.**
hunt-banked = 🏆 **Du kehrst mit 💎 { $gems } heim.**
hunt-died = ☠️ **Das war dein letztes Herz**, und deine Juwelen sind weg.
hunt-floor-is-cleared = Diese Etage ist geschafft. Steig tiefer oder sichere deine Juwelen.
hunt-floor-not-cleared = Auf dieser Etage sind noch Monster.
hunt-out-of-reach = Diese Höhle ist schon erkundet oder unerreichbar.
hunt-not-played = Nicht gespielt: { $caves }.
hunt-open-already = Schon offen, daher übersprungen: { $caves }.
hunt-unknown-move = Diesen Zug gibt es bei der Jagd nicht.
hunt-setup-misplaced = Der Aufbau der Jagd ist fehlerhaft: Eine Etage braucht ein Monster, und Start, Schatz und Monster müssen in Höhlen sein.
hunt-setup-misdealt = Der Aufbau der Jagd ist fehlerhaft: „moon“ braucht für jede Etage eine Liste von Höhlen.
hunt-setup-too-large = Der Aufbau der Jagd ist fehlerhaft: Eine Etage darf mit höchstens { $most } unerkundeten Höhlen beginnen.

## Reasoning in a hunt. $clue and $other are each a hunt-clue.

hunt-clue = { $kind ->
    [row] die Zeilensumme **{ $count }** über { $caves }
    [column] die Spaltensumme **{ $count }** über { $caves }
    [bats] das Flattern aus Richtung { $caves }
    [silence] kein Flattern aus { $caves }
   *[number] die **{ $count }**, die { $caves } sieht
}
hunt-own-silence = keine Fledermaus in { $caves }
hunt-own-flutter = Flattern aus { $caves }
hunt-own-number = **{ $count }** in { $caves }
hunt-own-none = Du hast gerade keinen Hinweis.
hunt-many-clues = { $count } der Hinweise
hunt-clue-left = die übrigen Monster
hunt-proof-all = Es sind noch so viele Monster übrig wie Höhlen.
hunt-proof-zero = Eine **0** sieht { $caves }, also zählt dort nichts.
hunt-proof-silent = In { $caves } ist keine Fledermaus: In einer damit verbundenen Höhle ist kein Flattern zu hören.
hunt-proof-no-ogre = Es ist kein Oger mehr übrig.
hunt-proof-bat = An einer Stelle kann das Flattern nur durch den Gang aus { $caves } kommen, also ist dort eine Fledermaus.
hunt-proof-single = { $kind ->
    [row] In der Zeile mit der Summe **{ $total }** kann nur in { $caves } etwas zählen.
    [column] In der Spalte mit der Summe **{ $total }** kann nur in { $caves } etwas zählen.
   *[number] Rund um eine **{ $total }** kann nur in { $caves } etwas zählen.
} { $count ->
    [1] Also ist dort ein Monster.
   *[other] Nur mit einem Monster in jeder dieser Höhlen ergibt das { $total }.
}
hunt-proof-monster = Vergleiche zwei Hinweise: { $other }; { $clue }. Der erste erlaubt in { $shared } höchstens { $amount }. Das ist für den zweiten zu wenig, es sei denn, in { $cave } ist ein Monster.
hunt-proof-empty = Vergleiche zwei Hinweise: { $other }; { $clue }. Der erste braucht { $amount } in { $shared }, und damit ist der zweite ausgeschöpft. Also ist { $cave } leer.
hunt-no-proof = Hier beweisen auch zwei Hinweise zusammen nichts.
hunt-hint-compare = Nenne { $seat } diesen Hinweis: { $clue }. Vergleicht ihn mit dem, was { $seat } über diese Höhlen weiß.
hunt-hint-both = Vergleicht die Hinweise von 🌞 mit denen von 🌙, wo sie dieselben Höhlen sehen.
hunt-hint-theirs = Die Hinweise von { $seat } beweisen schon allein einen Zug.
hunt-foretold = 🔎 Die Hinweise hatten es verraten.
hunt-only-fit-empty = Das passt nur zusammen, wenn { $cave } leer ist: { $clues }.
hunt-only-fit-monster = Das passt nur mit einem Monster in { $cave } zusammen: { $clues }.
hunt-foretold-late = 🔎 Die Hinweise verrieten es erst, als die früheren Höhlen dieser Auswahl offen waren.
hunt-was-a-guess = 🔎 Auch alle Hinweise zusammen verrieten noch nicht, was in { $cave } war.
hunt-sure-move = Ein sicherer Zug war: **{ $move }**.

## A hunt's map. The legend has lines of 28 characters.

hunt-legend = { $glyph } { $meaning ->
    [number] Monsterzahl
    [bats] Flattern
    [near] erreichbar
    [far] zu weit
    [hoard] Schatz
    [wumpus] Wumpus
    [ogre] Oger
    [bat] Fledermaus
    [done] frei
    [wrapping] über Rand
    [tally] Summe
    [sun] Hinweis: Sonne
    [moon] Hinweis: Mond
    [shot] nur Bogen
    [slain] erlegt
   *[tunnel] Tunnel
}
hunt-alt-size = Eine Etage mit { $rows } mal { $columns } Feldern. Unerkundete Höhlen: { $count }.
hunt-alt-left = Übrige Monster: { $monsters }.
hunt-alt-numbers = Jede Zahl mit den Höhlen, die sie sieht: { $clues }.
hunt-alt-bats = Eine Fledermaus ist in einer dieser Höhlen: { $clues }.
hunt-alt-hidden = { $seat } hat die Zahlen über: { $clues }.
hunt-alt-silent = Kein Flattern kommt aus { $caves }.
hunt-alt-monsters = Monster waren in { $caves }.

## The puzzle: words used in several places. $who and $partner are a player's glyph, $ or &.

puzzle-offset = { $cells } { $direction }
puzzle-missing-keys = { $count } Schlüssel
puzzle-missing-switches = { $count ->
    [one] { $count } aktiven Schalter
   *[other] { $count } aktive Schalter
}
puzzle-character = { $seat ->
    [0] Hase
   *[1] Maulwurf
}

## Why a step is refused

puzzle-not-a-move = „{ $move }“ ist kein Zug im Puzzle.
puzzle-undo-earlier-level = „Zurück“ führt nicht in ein früheres Level.
puzzle-level-over = Das Level ist beendet.
puzzle-no-riddle = Kein Rätsel ist offen. Lauf in ein ?, um eins zu bekommen.
puzzle-partners-riddle = Dieses Rätsel muss dein Partner beantworten.
puzzle-out = Du bist draußen. Warte auf deinen Partner oder geh wieder rein.
puzzle-wall = Eine Wand ist im Weg.
puzzle-gap = Ein Abgrund ist im Weg. Da hilft nur ein Flug.
puzzle-partner-in-way = Dein Partner steht im Weg.
puzzle-dark-in-way = Im Dunkeln versperrt etwas den Weg.
puzzle-leaning-alone = Du stemmst dich schon dagegen. Dein Partner muss in dieselbe Richtung schieben.
puzzle-leaning-in-vain = Du stemmst dich schon dagegen. Das ist selbst zu zweit zu schwer.
puzzle-crate-stuck = Hinter der Kiste ist kein freier Boden.
puzzle-door-locked = Tür { $door } braucht noch { $missing }.
puzzle-already-inside = Du bist schon drinnen.
puzzle-partner-at-door = Dein Partner steht da, wo du rausgegangen bist.
puzzle-crate-at-door = Eine Kiste steht da, wo du rausgegangen bist.
puzzle-nothing-to-drop = Du hast nichts zum Ablegen.
puzzle-no-room-to-drop = Ablegen geht nur auf freiem Boden. Mach erst einen Schritt.

## Why a run of moves stops short

puzzle-stop-life = Ein Leben ging verloren.
puzzle-stop-riddle = Ein Rätsel wartet auf Antwort.
puzzle-stop-heavy = Das ist zu schwer zum Schieben.
puzzle-stop-out = Du bist draußen.
puzzle-stop-locked = Die Tür ist noch verschlossen.
puzzle-peril-blast = Die Explosion würde { $who } erwischen.
puzzle-peril-ghost = { $who } würde einen Geist berühren.
puzzle-peril-ghost-cornered = Ein Geist könnte nur noch auf einen von euch ziehen.
puzzle-peril-ghost-close = Ein Geist ist nah.

## The Go to menu

goto-key = Schlüssel
goto-bomb = Bombe
goto-torch = Fackel
goto-switch-off = Schalter (aus)
goto-switch-on = Schalter (an)
goto-riddle = Rätsel
goto-behind-partner = Hinter { $partner }
goto-beside-partner = Neben { $partner }
goto-open-door = Tür { $door } (offen)
goto-locked-door = Tür { $door } (braucht noch { $missing })
goto-crates = { $count ->
    [1] Kiste, nach { $direction } schieben
   *[other] { $count } Kisten, nach { $direction } schieben
}
goto-spring = { $power }er-Feder, wirft nach { $direction }
goto-springboard = Sprungbrett, Anlauf nach { $direction }, Stärke { $power }
goto-arrived = { $label }: jetzt los
goto-past-partner = { $label }: { $partner } steht im Weg
goto-no-way = Dorthin führt gerade kein freier Weg. Wähle neu.
goto-partner-first = Dein Partner muss erst Platz machen.
goto-interrupted = Unterwegs ist etwas passiert.
goto-blast-ahead = Der Weg führt in einen Explosionsbereich.

## Typed moves and move lists. The spellings of the moves are the same in every language.

typed-example = Gib Züge so ein: „r3 d2 w l“. u (hoch), d (runter), l (links) oder r (rechts) mit Anzahl, w zum Warten. Deutsche Wörter gehen auch: „rechts 3, runter 2“.
typed-empty = Da stehen keine Züge. { typed-example }
typed-too-many = Das sind mehr als { $limit } Schritte. Schick sie in Teilen.
typed-count-alone = Zur Anzahl { $count } fehlt der Zug. { typed-example }
typed-count-too-low = Die Anzahl { $count } ist zu klein. { typed-example }
typed-not-a-move = „{ $word }“ ist kein Zug. { typed-example }
typed-no-player = Die Zeile nennt keine Figur. Beginne sie mit „$:“ oder „&:“.
typed-move-refused = Zug { $number } ({ $who } { $move }) geht nicht: { $reason }

## What a step caused. Each is a whole sentence, which puzzle-event ends.

puzzle-event = { $points ->
    [0] { $event }.
   *[other] { $event } (+{ $points }).
}
puzzle-event-pickup = { $thing ->
    [bomb] { $who } nimmt eine Bombe
    [torch] { $who } nimmt eine Fackel
   *[key] { $who } nimmt einen Schlüssel
}
puzzle-event-drop = { $thing ->
    [bomb] { $who } zündet eine Bombe
    [torch] { $who } legt eine Fackel ab
   *[key] { $who } legt einen Schlüssel ab
}
puzzle-event-switch-on = { $who } macht einen Schalter an
puzzle-event-switch-off = { $who } macht einen Schalter aus
puzzle-event-switch-unseen = Unter { $who } klickt etwas
puzzle-event-lean = { $crates ->
    [2] { $who } stemmt sich gegen { $crates } Kisten, allein zu schwer
   *[other] { $who } stemmt sich gegen { $crates } Kisten, auch zu zweit zu schwer
}
puzzle-event-lean-unseen = { $who } stemmt sich im Dunkeln gegen etwas
puzzle-event-push = { $crates ->
    [1] { $who } schiebt eine Kiste nach { $direction }
   *[other] { $who } schiebt { $crates } Kisten nach { $direction }
}
puzzle-event-push-unseen = { $who } schiebt etwas nach { $direction }
puzzle-event-joint-push = Zusammen schiebt ihr { $crates } Kisten nach { $direction }
puzzle-event-joint-push-unseen = Zusammen schiebt ihr etwas nach { $direction }
puzzle-event-flight = { $launch ->
    [springboard] { $who } wird mit Stärke { $power } nach { $direction } geworfen
    [hit] { $who } wird getroffen und fliegt mit Stärke { $power } nach { $direction }
   *[spring] { $who } schnellt mit Stärke { $power } nach { $direction }
}
puzzle-event-flight-unseen = { $launch ->
    [springboard] { $who } wird nach { $direction } geworfen
    [hit] { $who } wird getroffen und fliegt nach { $direction }
   *[spring] { $who } schnellt nach { $direction }
}
puzzle-event-vault = { $who } fliegt über die Wand
puzzle-event-vault-unseen = { $who } landet im Dunkeln
puzzle-event-payment = { $who } steckt { $keys } Schlüssel in Tür { $door }
puzzle-event-part-payment = { $who } steckt { $keys } Schlüssel in Tür { $door }; sie braucht noch { $missing }
puzzle-event-payment-unseen = { $who } steckt im Dunkeln { $keys } Schlüssel in ein Schloss
puzzle-event-door = { $who } geht durch Tür { $door } raus
puzzle-event-door-unseen = { $who } geht im Dunkeln raus
puzzle-event-enter = { $who } kommt wieder rein
puzzle-event-question = { $who } bekommt ein Rätsel
puzzle-event-right-answer = { $who } antwortet richtig
puzzle-event-wrong-answer = { $who } antwortet falsch
puzzle-event-blast = Die Bombe explodiert
puzzle-event-life-lost = { $cause ->
    [blast] { $who } gerät in die Explosion und muss zum Start: ein Leben weniger
    [ghost] { $who } berührt einen Geist und muss zum Start: ein Leben weniger
   *[riddle] Das kostet ein Leben
}
puzzle-event-level = Level { $level } ist geschafft: { $steps }
puzzle-event-restart = { $who } startet das Level neu
puzzle-event-give-up = { $who } gibt auf
puzzle-event-undo = Zurückgenommen
puzzle-event-won = Ihr seid beide draußen: gewonnen
puzzle-event-game-over = Kein Leben ist mehr übrig

## Above and below the map

puzzle-level-finished = ✅ **{ $title }** geschafft: { $steps } (+{ $points }).
puzzle-won = 🏆 **Gewonnen!**
puzzle-riddle = ❓ **Rätsel für { $who }:** { $question }
puzzle-riddle-stake = Eine falsche Antwort kostet ein Leben.
puzzle-score = { $score } Pkt.
puzzle-player = { $who } { $facts }
puzzle-player-out = ist draußen
puzzle-player-leans = stemmt sich nach { $direction }
puzzle-player-holds = hat { $things }
puzzle-held-keys = { $count } Schlüssel
puzzle-held-item = { $item ->
    [torch] eine Fackel
   *[bomb] eine Bombe
}
puzzle-fuses = 💣 **Lunte:** { $fuses }
puzzle-fuse = { $count ->
    [one] noch { $count } Schritt von { $who }
   *[other] noch { $count } Schritte von { $who }
}
puzzle-fuse-list = { $earlier }; { $next }

## The map as text, in lines of 28 characters

puzzle-legend = { $glyph } { $thing ->
    [key] Schlüssel
    [switch-off] Schalter
    [switch-on] Schalter an
    [crate] Kiste
    [bomb] Bombe
    [blast] Explosion
    [torch] Fackel
    [riddle] Rätsel
    [spring] Feder
    [gap] Abgrund
    [ghost] Geist
    [dark] dunkel
   *[wall] Wand
}
puzzle-legend-open-door = Tür { $door }: offen
puzzle-legend-locked-door = Tür { $door }: noch { $missing }
puzzle-legend-switches = { $count } Schalter
puzzle-out-of-view = { $who } ist { $where }

## The alt text of a puzzle's picture. $where is a place such as "3 right, 2 up", or puzzle-alt-here.

puzzle-alt-size = Ein Level mit { $columns } Spalten und { $rows ->
    [one] { $rows } Zeile
   *[other] { $rows } Zeilen
}.
puzzle-alt-character = { $who }, der { $name }, steht in Spalte { $column }, Zeile { $row }. Orte werden von dort aus gezählt.
puzzle-alt-partner = { $who }, der { $name }: { $where }.
puzzle-alt-out = { $who }, der { $name }, ist draußen.
puzzle-alt-here = hier
puzzle-alt-bomb = Gezündete Bombe, Lunte { $fuse }: { $where }.
puzzle-alt-open-door = Tür { $door }, offen: { $where }.
puzzle-alt-locked-door = Tür { $door }, braucht noch { $missing }: { $where }.
puzzle-alt-thing = { $thing ->
    [ghost] Geist
    [switch-off] Schalter, aus
    [switch-on] Schalter, an
    [crate] Kiste
    [bomb] Bombe
    [torch] Fackel
    [riddle] Rätsel
    [spring] Feder
   *[key] Schlüssel
}: { $where }.
puzzle-alt-more = { $count ->
    [one] Noch { $count } Objekt liegt weiter weg.
   *[other] Noch { $count } Objekte liegen weiter weg.
}
puzzle-alt-dark = Ein Teil des Levels ist dunkel.

## Hints

hint-lost = Diese Stellung ist verloren.
hint-no-way = Von hier aus finde ich keinen Weg zum Sieg.
hint-costly = Der einzige Sieg, den ich von hier aus finde, kostet ein Leben.
hint-hopeless = Diese Stellung ist verloren, und ich finde überhaupt keinen Weg, das Level zu schaffen.
hint-cannot-tell = Ich weiß hier nicht weiter. Probier etwas anderes oder drück „Zurück“ und frag dann noch mal.
hint-restart = Starte das Level neu.
hint-undo = { $count ->
    [1] Drück einmal „Zurück“, dann lässt sich die Stellung wieder sicher gewinnen.
   *[other] Drück { $count }-mal „Zurück“, dann lässt sich die Stellung wieder sicher gewinnen.
}
hint-costs-life = Das wird ein Leben kosten.
hint-mind-ghosts = Hält dich ein Geist auf, frag noch mal.

## How to carry out the instruction before it. Go to is the name of a menu, and $moves is to be typed as it is.

hint-go-to = „Gehe zu“ bringt dich hin.
hint-type = Züge zum Eingeben für { $who }: `{ $moves }`.

## A hint's instruction to one player. $where is a place such as "3 right, 2 up", or hint-here.

hint-here = wo du stehst
hint-feel = { $who }: Taste dich durchs Dunkel, mit jedem Tipp einen Schritt.
hint-light = { $who }: Trag die Fackel ins Dunkel.
hint-wait = { $who }: Warte einen Schritt.
hint-wait-for-ghost = { $who }: Drück „Warten“, damit ein Geist weiterzieht.
hint-dodge = { $who }: Geh vom Geist weg.
hint-enter = { $who }: Geh wieder rein.
hint-answer = { $who }: Die Antwort ist { $letter }.
hint-walk-away = { $who }: Geh von diesem Rätsel weg.
hint-go = { $aim ->
    [make-way] { $who }: Geh auf das Feld ({ $where }), um { $partner } Platz zu machen.
    [line-up] { $who }: Geh auf das Feld ({ $where }) und flieg los, sobald { $partner } bereitsteht.
    [catch] { $who }: Geh auf das Feld ({ $where }), damit { $partner } gegen dich fliegen kann.
    [take-cover] { $who }: Geh auf das Feld ({ $where }) und warte, bis die Bombe explodiert ist.
   *[step] { $who }: Geh auf das Feld ({ $where }).
}
hint-sit-out = { $who }: Bleib stehen und warte, bis die Bombe explodiert ist.
hint-spring = { $who }: Lauf in die Feder ({ $where }), sie wirft dich nach { $direction }.
hint-springboard = { $steps ->
    [one] { $who }: Lauf nach { $direction } aufs Sprungbrett ({ $where }), mit { $steps } Schritt geradem Anlauf.
   *[other] { $who }: Lauf nach { $direction } aufs Sprungbrett ({ $where }), mit { $steps } Schritten geradem Anlauf.
}
hint-pickup = { $thing ->
    [bomb] { $who }: Nimm die Bombe ({ $where }).
    [torch] { $who }: Nimm die Fackel ({ $where }).
   *[key] { $who }: Nimm den Schlüssel ({ $where }).
}
hint-pickup-here = { $thing ->
    [bomb] { $who }: Geh von der Bombe runter und wieder drauf, um sie aufzuheben.
    [torch] { $who }: Geh von der Fackel runter und wieder drauf, um sie aufzuheben.
   *[key] { $who }: Geh vom Schlüssel runter und wieder drauf, um ihn aufzuheben.
}
hint-drop = { $thing ->
    [bomb] { $who }: Leg die Bombe auf dem Boden ab ({ $where }).
    [torch] { $who }: Leg die Fackel auf dem Boden ab ({ $where }).
   *[key] { $who }: Leg den Schlüssel auf dem Boden ab ({ $where }).
}
hint-switch = { $turn ->
    [off] { $who }: Tritt auf den Schalter ({ $where }), um ihn auszuschalten.
   *[on] { $who }: Tritt auf den Schalter ({ $where }), um ihn einzuschalten.
}
hint-switch-here = { $turn ->
    [off] { $who }: Geh vom Schalter runter und wieder drauf, um ihn auszuschalten.
   *[on] { $who }: Geh vom Schalter runter und wieder drauf, um ihn einzuschalten.
}
hint-riddle = { $who }: Beantworte das Rätsel ({ $where }).
hint-pay = { $keys ->
    [1] { $who }: Steck deinen Schlüssel in Tür { $door } ({ $where }).
   *[other] { $who }: Steck { $keys } Schlüssel in Tür { $door } ({ $where }).
}
hint-door = { $who }: Geh durch Tür { $door } raus ({ $where }).
hint-way = { $cells ->
    [one] { $cells } Feld nach { $direction }
   *[other] { $cells } Felder nach { $direction }
}
hint-side = { $direction ->
    [up] von unten
    [down] von oben
    [left] von rechts
   *[right] von links
}
hint-lean = { $who }: Stemm dich { $side } gegen die Kisten ({ $where }).
hint-lean-and-push = { $helper ->
    [behind] { $who }: Stemm dich { $side } gegen die Kisten ({ $where }). Dann stellt sich { $partner } hinter dich und schiebt sie { $way }.
   *[beside] { $who }: Stemm dich { $side } gegen die Kisten ({ $where }). Dann stellt sich { $partner } neben dich und schiebt sie { $way }.
}
hint-push = { $who }: Schieb die Kiste ({ $where }) { $way }.
hint-push-on-back = { $who }: Drück gegen den Rücken von { $partner } ({ $where }), um die Kisten { $way } zu schieben.
hint-push-together = { $who }: Schieb die Kisten ({ $where }) zusammen mit { $partner } { $way }.

## Faults in a file of a level or of riddles

puzzle-file-too-long = { $file ->
    [riddles] Die Rätseldatei hat { $length } Zeichen, das Limit ist { $limit }. Kürze sie.
   *[level] Das Level hat { $length } Zeichen, das Limit ist { $limit }. Kürze es.
}
puzzle-file-not-text = { $file ->
    [riddles] Die Rätseldatei ist kein reiner Text. Speichere sie als UTF-8-Text.
   *[level] Das Level ist kein reiner Text. Speichere es als UTF-8-Text.
}
puzzle-fault-at = Zeile { $line }, Spalte { $column }: { $fault }

## Faults in a level. Each follows puzzle-fault-at.

level-no-map = Es gibt keine Karte. Zeichne eine mit W für Wände, $ und & als Start und einer Ziffer als Tür.
level-no-door = Die Karte, die hier beginnt, hat keine Tür. Füge eine Ziffer als Ausgang hinzu.
level-no-start = Die Karte, die hier beginnt, hat kein { $glyph }. Setz eins dorthin, wo diese Figur startet.
level-not-a-glyph = { $character } ist kein Kartenzeichen. Nimm ein Leerzeichen, eine Ziffer oder eins von { $glyphs }, oder beginne einen Kommentar mit #.
level-row-too-long = Die Zeile ist zu lang. Kürze sie auf { $limit } Spalten.
level-row-after-map = Diese Kartenzeile steht nach dem Ende der Karte. Eine Karte hat höchstens { $limit } Zeilen, ohne Kommentar, Lineal oder Türzeile dazwischen.
level-second-glyph = Das ist ein zweites { $glyph }. Behalte nur eins.
level-start-in-bar = { $glyph } steht in den drei massiven Zeilen der Statusleiste. Verschieb es oder das L.
level-too-many-ghosts = Zu viele Geister. Behalte höchstens { $limit }.
level-one-dark-corner = Dieser Ecke der Dunkelheit fehlt das Gegenstück. Füge ein zweites D (Wand) oder d (Boden) hinzu.
level-third-dark-corner = Das ist eine dritte Ecke der Dunkelheit. Behalte zwei gegenüberliegende.
level-not-a-door-line = „{ $text }“ ist keine Türzeile. Schreib drei ganze Zahlen (Tür, Schlüssel, Schalter) wie „1 2 0“ oder beginne einen Kommentar mit #.
level-door-twice = Tür { $door } ist doppelt aufgeführt. Behalte eine Zeile für sie.
level-door-too-high = Die Nummer einer Tür ist zu hoch. Nimm 0 bis { $limit }.
level-lock-too-high = Ein Schloss verlangt zu viel. Nimm 0 bis { $limit }.
level-caption-too-long = { $caption ->
    [tip] Der Hinweis (Tip) hat { $length } Zeichen. Kürze ihn auf { $limit }.
   *[title] Der Titel hat { $length } Zeichen. Kürze ihn auf { $limit }.
}

## Faults in riddles. Each follows puzzle-fault-at.

riddles-shape = Ein Rätsel hat sechs Zeilen: die Frage, vier Antworten und den richtigen Buchstaben.
riddles-empty = Die Rätseldatei ist leer. { riddles-shape }
riddles-too-many = Zu viele Rätsel. Behalte höchstens { $limit }.
riddles-cut-short = Das Rätsel, das hier beginnt, hat nur { $count } seiner Zeilen. { riddles-shape }
riddles-no-letter = Das Rätsel ab Zeile { $line } braucht hier A, B, C oder D, nicht „{ $text }“. { riddles-shape }
riddles-too-long = { $part ->
    [option] Die Antwort hat { $length } Zeichen. Kürze sie auf { $limit }.
   *[question] Die Frage hat { $length } Zeichen. Kürze sie auf { $limit }.
}

## Faults in the setup of a game

puzzle-level-count = Ein Spiel braucht 1 bis { $limit } Level, dieses hat { $count }.
level-bad-name = Der Name eines Levels muss eine Zeile mit 1 bis { $limit } Zeichen sein. Benenne es um.
level-lacks-riddles = Level { $name } hat ein ?, aber es gibt keine Rätsel. Füge eine Rätseldatei hinzu.
level-faulty = Level { $name }: { $fault }
puzzle-setup-faulty = Der Aufbau des Puzzles ist fehlerhaft bei { $path }: { $fault }.
puzzle-setup-faulty-at-top = Der Aufbau des Puzzles ist auf oberster Ebene fehlerhaft: { $fault }.
puzzle-setup-not-one-line = muss eine einzige Zeile sein

## Checking a level

level-warning = Warnung: { $fault }
level-door-unused = Tür { $door } ist aufgeführt, fehlt aber auf der Karte.
level-few-keys = Tür { $door } braucht { $needed } Schlüssel, aber die Karte hat { $found }.
level-few-switches = Tür { $door } braucht { $needed } Schalter, aber die Karte hat { $found }.
level-door-line-joined = Die letzte Zeile, { $typed }, wird als drei Türen gelesen. Eine Türzeile hat Leerzeichen: { $meant }.
level-walls-of-springs = # ist eine Feder, und davon gibt es mehr als Wände. Wände sind W.
level-row-uneven = Reihe { $row } der Karte ist { $length } lang, sollte aber wohl { $usual } lang sein.
level-key-unused = Es gibt einen Schlüssel, aber keine Tür braucht einen. Mit einer Zeile wie „1 1 0“ unter der Karte braucht Tür 1 einen.
level-caption-mistyped = „{ $text }“ ist nur ein Kommentar. Gezeigt wird er nur, wenn er mit „# Title:“, „# Tip:“ oder „# Hint:“ beginnt.
level-row-is-comment = das sieht aus wie eine Reihe der Karte, aber { $character } ist kein Kartenzeichen, also wäre es ein Kommentar. Korrigiere das und zeichne Wände mit W: # ist eine Feder.
level-no-torch = Es gibt einen dunklen Bereich, aber keine Fackel.
level-solved = Ergebnis: gelöst, { $steps } ({ $proof }).
level-solved-by-luck = Mit anderen Seeds können die Geister anders ziehen.
level-unknown = Ergebnis: unbekannt. Der Löser fand weder eine Lösung noch einen Beweis, dass es keine gibt.
level-impossible = Ergebnis: unmöglich. { $reason }
level-par-proven = kürzer geht’s nicht
level-par-unproven = vielleicht geht’s kürzer
level-keys-out-of-reach = Tür { $door } braucht { $needed } Schlüssel; erreichbar: { $most }.
level-switches-out-of-reach = { $needed ->
    [one] Tür { $door } braucht { $needed } aktiven Schalter; möglich: { $most }.
   *[other] Tür { $door } braucht { $needed } aktive Schalter; möglich: { $most }.
}
level-door-out-of-reach = { $who } erreicht keine Tür, die sich öffnen lässt.
level-all-tried = Jede erreichbare Stellung wurde ausprobiert, und keine ist ein Sieg.

## Endless levels. The English is written into the level's text, so changing it changes what a seed gives.

level-endless-title = { $place ->
    [cellar] Keller
    [pantry] Speisekammer
    [storeroom] Lager
    [ferry] Fähre
    [relay] Poststation
    [alley] Gasse
    [quarry] Steinbruch
    [mine] Mine
    [magazine] Pulverkammer
    [ramparts] Wall
    [courtyard] Burghof
    [battlements] Zinnen
    [crypt] Gruft
    [grotto] Grotte
    [undercroft] Gewölbe
    [granary] Kornspeicher
    [wharf] Kai
    [depot] Depot
    [workshop] Werkstatt
    [mill] Mühle
    [clockworks] Uhrwerk
    [ravine] Klamm
    [gorge] Schlucht
   *[moat] Burggraben
} { $mood ->
    [crooked] der krummen Wege
    [sunken] der Tiefe
    [quiet] der Stille
    [mossy] im Moos
    [forgotten] des Vergessens
    [narrow] der schmalen Pfade
    [draughty] der Winde
    [old] der Ahnen
    [restless] der Rastlosen
    [hollow] des Echos
    [tangled] der Irrwege
   *[stubborn] der Sturköpfe
}
level-endless-tip = { $mechanic ->
    [fuse] Eine Lunte reicht für fünf deiner Schritte, und ein ganzer Flug ist nur einer.
    [hit] Fliegst du gegen deinen Partner, fliegt er statt dir weiter.
    [bomb] Eine Explosion sprengt die Wände daneben und alles Lose im Umkreis von drei Feldern.
    [vault] Ein Flug überwindet eine Wand, die dünner ist als seine Stärke, wenn dahinter leerer Boden ist.
    [torch] Eine Fackel erhellt das Dunkel für euch beide, solange jemand mit ihr darin steht.
    [lean] Zwei Kisten gehen nur zu zweit: Einer stemmt sich dagegen, der andere schiebt in dieselbe Richtung.
    [spring] Eine Feder wirkt nur mit einer Wand oder Kiste dahinter.
    [springboard] Je länger dein gerader Anlauf aufs Sprungbrett, desto weiter wirft es dich.
   *[crate] Eine Kiste rutscht nur auf freien Boden, und niemand kann sie zurückziehen.
}

## Faulty maps

map-fault = { $kind }: { $problem }
map-fault-at-line = { $kind } in Zeile { $line }: { $problem }
map-fault-at-column = { $kind } in Zeile { $line }, Spalte { $column }: { $problem }
map-too-large = Die Datei ist größer als das Limit von 20 MiB. Nimm eine kleinere Karte.
file-not-unicode = Zeile { $line } enthält einen Buchstaben, der nicht als UTF-8 gespeichert wurde, wie es bei „ANSI“ oder Windows-1252 vorkommt. Speichere die Datei als UTF-8.
file-is-sokoban = Das ist ein Sokoban-Level, und die spielt Warren nicht. Ein Labyrinth hat einen Start und ein Ziel, und ein Puzzle-Level ist eine .screen-Datei.
map-too-many-cells = { $rows } x { $columns } x { $levels } übersteigt das Limit von 20 Millionen Feldern. Nimm eine kleinere Karte.
map-binary = Das ist eine Binärdatei, weder Text noch Bild. Speichere das Labyrinth als reinen Text (UTF-8) oder als PNG.
map-rich-text = Das ist eine RTF-Datei mit Formatierungen. Speichere das Labyrinth als reinen Text.
map-empty = Die Datei ist leer. Schreib eine Kopfzeile wie 5 4 1 und dann die Zeilen.
map-header-missing = Die Kopfzeile fehlt.
map-header-invalid = „{ $text }“ ist keine gültige Kopfzeile.
map-header-advice = Beginne die Datei mit drei positiven ganzen Zahlen: Zeilen, Spalten und Ebenen, etwa 5 4 1.
map-header-fits = Die Zeilen würden zur Kopfzeile { $header } passen.
map-rows-missing = Die Kopfzeile { $header } verlangt { $count ->
    [one] { $count } Zeile
   *[other] { $count } Zeilen
}, aber die Datei endet nach { $found }. Ergänze Zeilen oder korrigiere die Kopfzeile.
map-row-short = Diese Zeile hat { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}, aber die Kopfzeile nennt { $columns }. Füll die Zeile auf oder korrigiere die Kopfzeile.
map-not-a-cell = { $character } ist kein Feld.
map-use-cells = Nimm . (frei), @ (Wand), W (Start), $ (Ziel) oder | (Steg).
map-use-dot = Es markiert den Weg in einer gelösten Karte: Ersetze es durch einen Punkt.
map-use-three-dots = Ein Handy oder Textprogramm hat es aus drei Punkten gemacht: Gib sie neu ein.
map-use-two-hyphens = Ein Handy oder Textprogramm hat es aus zwei Bindestrichen gemacht: Gib sie neu ein.
map-use-utf-8 = Es steht für ein Zeichen, das nicht als UTF-8 gespeichert wurde. Speichere die Datei als UTF-8.
map-remove-character = Entferne es.
map-not-found = Kein Labyrinth gefunden. Zeichne eins aus Zeichenzeilen wie #S..E# oder aus Linien, oder häng ein Bild an.
map-floors = Das sieht aus wie ein Labyrinth mit mehreren Ebenen. Die löst Warren nur unter einer Kopfzeile aus Zeilen, Spalten und Ebenen, mit | als Treppe. Ist es nur eine Ebene, entferne, was zwischen seinen Zeilen steht.
map-own-rules = Kein gewöhnlicher Weg verbindet Start und Ziel, aber { $symbol } ist erreichbar. Vielleicht ist das ein Portal oder Ähnliches, dessen Regeln Warren nicht kennt.
map-wall-list-faulty = Das ist eine Liste im Format cell,E,W,N,S, aber sie enthält nicht jedes Feld eines Rechtecks genau einmal.
map-masks-faulty = Das sieht nach hexadezimalen Wandmasken aus, aber benachbarte Felder widersprechen sich bei den Wänden zwischen ihnen.
map-wall-unused = Im Labyrinth gibt es kein „{ $text }“, das als Wand dienen könnte. Verwendete Zeichen: { $symbols }.
map-grid-row-uneven = Zeile { $row } hat { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}, andere aber { $columns }. Mach die Zeilen gleich lang.
map-not-a-coordinate = „{ $text }“ ist keine Koordinate. Schreib ZEICHEN ZEILE SPALTE EBENE, etwa @ 2 0 0.
map-coordinate-outside = { $field ->
    [row] Zeile { $value } liegt außerhalb der Karte.
    [column] Spalte { $value } liegt außerhalb der Karte.
   *[level] Ebene { $value } liegt außerhalb der Karte.
} Nimm 0 bis { $last } oder korrigiere die Kopfzeile.
map-moving-ai-header = Eine Moving-AI-Karte beginnt mit vier Zeilen: type octile, height N, width N und map.
map-moving-ai-rows-missing = Die Höhe ist { $rows }, aber die Datei endet nach { $count ->
    [one] { $count } Zeile
   *[other] { $count } Zeilen
}. Ergänze Zeilen oder korrigiere die Höhe.
map-moving-ai-row-short = Diese Zeile hat { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}, aber die Breite ist { $columns }. Füll die Zeile auf.
map-moving-ai-no-ends = Eine Moving-AI-Karte hat selbst weder Start noch Ziel. Gib die Optionen start und goal als Zeile,Spalte an.
map-end-unreadable = { $end ->
    [start] Der Start „{ $text }“ ist kein Feld.
   *[goal] Das Ziel „{ $text }“ ist kein Feld.
} Schreib Zeile,Spalte, gezählt ab 0, etwa 3,12.
map-end-outside = { $end ->
    [start] Der Start „{ $text }“ liegt außerhalb der Karte.
   *[goal] Das Ziel „{ $text }“ liegt außerhalb der Karte.
} Die Zeilen gehen von 0 bis { $lastRow }, die Spalten bis { $lastColumn }.
map-end-in-wall = { $end ->
    [start] Der Start „{ $text }“ ist eine Wand.
   *[goal] Das Ziel „{ $text }“ ist eine Wand.
} Wähle ein freies Feld, als Zeile,Spalte.
map-end-swapped = { $problem } { $swapped } würde passen: Zuerst kommt die Zeile, in den .scen-Dateien von Moving AI dagegen die Spalte.
map-goal-is-start = Das Ziel „{ $text }“ ist der Start. Wähle ein anderes Feld.
map-start-is-goal = Der Start „{ $text }“ ist das Ziel. Wähle ein anderes Feld.

## How a maze was read, and the questions when that is not clear

read-walls = { $count ->
    [0] keine Wände
    [one] { $walls } ist Wand
   *[other] { $walls } sind Wand
}
read-lines = Linien sind Wände
read-wall-list = nach seiner Wandliste gezeichnet
read-stand-in = { $typed } als { $meant }
read-space = Leerzeichen
read-ends = { $start } → { $goal }
read-mark-at = { $symbol } bei { $place }
read-centre = Mitte
read-gap = Lücke { $side ->
    [top] oben
    [bottom] unten
    [left] links
   *[right] rechts
}
read-ignored = ohne { $texts }
read-all = mit allen Zeichen
read-block = Codeblock { $block }
read-outside-blocks = Der Text außerhalb der Codeblöcke
read-rows = { $rows ->
    [unwrapped] mehrere Zeilen
   *[typed] eine Zeile
}
read-cells = { $cells ->
    [characters] jedes Leerzeichen ist ein Feld
   *[spaced] Leerzeichen trennen Felder
}
read-line-range = Zeilen { $first } bis { $last }
read-indent = { $count ->
    [0] erste Zeile wie getippt
   *[other] erste Zeile um { $count } eingerückt
}
read-empty-lines = { $lines ->
    [floor] Leerzeilen sind Gänge
   *[skip] ohne Leerzeilen
}
read-outline = { $outline ->
    [inner] ohne Beschriftung
    [margins] mit den Leerzeichen am Rand
    [shaped] innerhalb der Außenwand
   *[plain] das ganze Rechteck
}
read-steps = { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
}
read-no-route = kein Weg
read-tone = { $wall ->
    [dark] dunkel
   *[light] hell
} ist Wand
read-coloured-mark = { $colour ->
    [red] rote
    [orange] orange
    [yellow] gelbe
    [green] grüne
    [cyan] türkise
    [blue] blaue
    [purple] violette
   *[pink] pinke
} Markierung
read-faint = { $faint ->
    [wall] blasse Linien sind Wände
   *[floor] blasse Linien sind keine Wände
}
read-symbol = Buchstabe oder Symbol
read-corner = Ecke { $corner ->
    [top-left] oben links
    [top-right] oben rechts
    [bottom-left] unten links
   *[bottom-right] unten rechts
}
read-chosen-place = gewählte Stelle
ask-wall = Was ist die Wand? Davon hängt der Weg ab.
ask-reading = Das lässt sich auf mehrere Arten lesen, und davon hängt der Weg ab. Welche stimmt?
ask-which-maze = Mehr als eins davon könnte ein Labyrinth sein. Welches meinst du?
ask-ends = Wo beginnt und wo endet dieses Labyrinth?
ask-picture-end = { $end ->
    [start] Wo beginnt dieses Labyrinth?
   *[goal] Und wo endet es?
}
ask-picture-square = { $end ->
    [start] In welchem Quadrat beginnt es?
   *[goal] In welchem Quadrat endet es?
}
ask-picture-closer = Das ist Quadrat { $square }, vergrößert.
ask-faint = Sind die blassen Linien Wände? Davon hängt der Weg ab.
ask-preview = Jede Möglichkeit, nummeriert, mit ihrem Weg, falls es einen gibt
ask-uneven = Die Felder dieser Zeichnung sind ungleich groß, darum lassen sich die Züge von Feld zu Feld nicht zählen. Stattdessen Zeichen zählen?

## Mazes in pictures

picture-other-kind = Das ist ein Bild im Format { $kind }. Speichere es als { $kinds }.
picture-damaged = Das Bild ist beschädigt oder unvollständig. Speichere es noch mal.
picture-too-large = Das Bild hat { $width } x { $height } Pixel, das Limit liegt bei { $millions } Millionen. Verkleinere es.
picture-too-long = Das Bild hat { $width } x { $height } Pixel, und eine Seite darf höchstens { $most } haben. Schneide es auf das Labyrinth zu.
picture-too-much-memory = Dieses Bild mit { $width } x { $height } Pixeln braucht zum Öffnen etwa { $megabytes } MB, mehr Speicher, als ich nutzen darf. Verkleinere es, oder speichere es als nicht progressives JPEG.
picture-too-fine-for-memory = Dieses Bild mit { $width } x { $height } Pixeln genau genug zu lesen, braucht mehr Speicher, als ich gerade nutzen darf. Schneide es auf das Labyrinth zu, oder verkleinere es.
picture-no-maze = Im Bild wurde kein Labyrinth gefunden. Schneide es auf das Labyrinth zu, sodass die ganze Außenwand zu sehen ist. Ist es doch eins, gib /solve die Option start:? und wähle Start und Ziel selbst.
picture-wall-unknown = Die Wand eines Bildes ist dark (dunkel) oder light (hell), nicht „{ $text }“.
picture-candidates = Das Bild, mögliche Start- und Zielpunkte sind nummeriert
picture-elsewhere = Woanders
picture-other-ends = Start/Ziel ändern
picture-squares = Das Bild unter einem Raster aus beschrifteten Quadraten
picture-square-unknown = „{ $text }“ ist kein Quadrat, in dem ein Gang des Labyrinths liegt. Wähle ein anderes.
picture-end-off-floor = { $end ->
    [start] Der Start
   *[goal] Das Ziel
} liegt auf einer Wand oder außerhalb des Labyrinths, so wie ich das Bild lese. Wähle einen Punkt in einem Gang, als Zeile,Spalte in Pixeln.
picture-solved = **Gelöst**: { $ends }
picture-route = { $count } Pixel
picture-with-route = Das Bild mit einem eingezeichneten Weg von { $count ->
    [one] { $count } Pixel
   *[other] { $count } Pixeln
}

## What a map's reader left out

map-ignored-past-column = Zeile { $line }: Ein { $glyph } hinter Spalte { $columns } wurde ignoriert.
map-ignored-columns = Zeile { $line }: Die Felder hinter Spalte { $columns } wurden ignoriert.
map-ignored-after-rows = Zeile { $line }: Ein { $glyph } nach der letzten Zeile wurde ignoriert.
map-ignored-rows = Zeile { $line }: { $count ->
    [one] { $count } Rasterzeile mehr, als die Kopfzeile nennt, wurde
   *[other] { $count } Rasterzeilen mehr, als die Kopfzeile nennt, wurden
} ignoriert.

## Mazes without a route

solve-no-start = Es gibt keinen Start: Füge ein { $glyph } hinzu.
solve-no-goal = Es gibt kein Ziel: Füge ein { $glyph } hinzu.
solve-goal-behind = Das Ziel liegt auf einer früheren Ebene als der Start, und Stege führen nur in eine Richtung.
solve-goal-walled-in = Das Ziel ist eingemauert: Kein freier Weg verbindet es mit dem Start.
solve-no-walkway = Das Ziel liegt auf Ebene { $goalLevel }, und auf Ebene { $level } ist kein Steg erreichbar.
solve-walkway-into-wall = Der Steg in Zeile { $row }, Spalte { $column } von Ebene { $level } führt auf der nächsten Ebene in eine Wand.
solve-reachable-key = Blau ist, was sich erreichen lässt.
solve-reachable-picture = Die Karte, mit allem, was vom Start aus erreichbar ist, in Blau

## Routes

solve-route = **{ $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
}** mit der Suche „{ $algorithm }“
solve-crosses-to-start = Der Weg führt über einen Steg zum W der nächsten Ebene. `walkway:same` behält stattdessen Zeile und Spalte bei.
solve-walks-over = Der Weg führt über { $symbols }, gelesen als gewöhnlicher Boden.
solve-route-picture = Die Karte, mit einem Weg von { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritten
} in Rot
solve-route-too-large = Der ganze Text ist selbst mit gzip zu groß, um ihn hier hochzuladen. Führe `{ $command }` aus.

## The comparison's table, whose columns hold 5, 8 and 5 characters

solve-table-steps = Länge
solve-table-explored = erkundet
solve-table-milliseconds = ms
solve-table-none = keine
solve-comparison-picture = Was jeder Algorithmus erkundet hat, in Blau, und sein Weg in Rot

## The replay of a search

solve-frame-searching = Die Suche „{ $algorithm }“ hat { $explored } der Felder erkundet.
solve-frame-closed = Die Suche „{ $algorithm }“ hat { $explored } der Felder erkundet und keinen Weg gefunden.
solve-frame-found = Die Suche „{ $algorithm }“ hat { $explored } der Felder erkundet und einen Weg von { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritten
} gefunden.

## The database

allowance-used = Deine Spiele füllen die { $most } MiB, die eine Person speichern darf, darum wurde das nicht gespeichert. `/games largest:True` zeigt, was du löschen kannst.
allowance-of-server-used = Die Spiele dieses Servers füllen die { $most } MiB, die ein Server speichern darf, darum wurde das nicht gespeichert. Mitglieder können ihre mit `/games largest:True` löschen. In einer DM mit mir kannst du weiter spielen.
database-locked = Ein anderes Programm sperrt die Datenbank. Versuch es gleich noch mal.
database-disk-full = Der Datenträger mit der Datenbank ist voll. Wer den Bot betreibt, muss Platz schaffen.
database-damaged = Die Datenbank ist beschädigt oder gar keine Datenbank. Spiel ein Backup ein.
database-unwritable = In die Datenbank lässt sich nicht schreiben. Wer den Bot betreibt, muss Pfad, Rechte und Datenträger prüfen.
database-unreachable = Die Datenbank ist nicht erreichbar. Versuch es gleich noch mal.
database-busy = Die Datenbank hat zu viel zu tun. Versuch es gleich noch mal.
database-login-refused = Der Datenbankserver weist den Bot ab. Wer den Bot betreibt, muss Benutzer, Passwort, Datenbankname und sslmode prüfen.
database-outcome-unknown = Ich weiß nicht, ob das gespeichert wurde. Drück ruhig noch mal: Kein Zug zählt doppelt.
database-unchanged = Nichts wurde geändert, und nichts ist verloren.

## Files to and from Discord

download-gone = Discord liefert diese Datei nicht mehr aus (Status { $status }). Häng sie noch mal an.
download-failed = Die Datei ließ sich nicht rechtzeitig von Discord laden. Häng sie noch mal an.
upload-film-too-large = Schon zwei Einzelbilder dieses Spiels sprengen das Upload-Limit hier.

## Reading a .steps file

steps-file-empty = Die Datei ist leer. Exportiere ein Spiel mit /replay export:True.
steps-file-binary = Das ist eine Binärdatei, keine .steps-Datei. Speichere sie als reinen Text (UTF-8).
steps-file-real-time = Das ist die Aufnahme eines Echtzeitspiels. Mit zugbasierten Regeln lässt sie sich nicht abspielen.
steps-file-foreign = Das ist keine .steps-Datei von Warren: Sie beginnt mit „{ $found }“ statt mit „{ $expected }“.
steps-file-newer = Die Datei stammt aus einem neueren Release von Warren. Sie hat Formatversion { $version }, dieses Release liest nur bis { $known }. Aktualisiere Warren.
steps-file-cut-off = Die Datei ist abgeschnitten: Ihre letzte Zeile, die Prüfsumme, fehlt. Exportiere sie neu.
steps-file-too-many-lines = Die Datei hat mehr als { $most } Zeilen, so viele hat kein exportiertes Spiel. Exportiere sie neu.
steps-file-too-long = Die Datei hat { $count } Schritte, mehr als das Limit von { $most }.
steps-file-damaged = Die Datei wurde in Zeile { $line } bearbeitet oder beschädigt: { $problem }. Exportiere sie neu.
steps-file-expected-line = Erwartet war { $form }
steps-file-expected-step = Erwartet war Schritt { $number } von { $count }
steps-file-expected-number = Erwartet war Schritt { $number }
steps-file-expected-result = Erwartet war das Ergebnis nach Schritt { $number }
steps-file-expected-checksum = Erwartet war die Prüfsumme
steps-file-past-checksum = Auf die Prüfsumme darf nichts folgen
steps-file-invalid-json = Das JSON, das hier endet, ist ungültig
steps-file-long-field = { $field ->
    [title] Der Titel ist länger als { $most } Zeichen
   *[seed] Der Seed ist länger als { $most } Zeichen
}
steps-file-half-character = { $field ->
    [title] Der Titel enthält ein halbes Zeichen
   *[seed] Der Seed enthält ein halbes Zeichen
}

## Checking a .steps file against the rules

steps-file-checks-out = Die Datei ist in Ordnung: { $count ->
    [one] { $count } Schritt
   *[other] { $count } Schritte
}; { $result }.
steps-file-unknown-seat = Das Replay weicht erstmals bei Schritt { $number } ab: Es gibt keinen Platz „{ $seat }“.
steps-file-unplayable = Das Replay weicht erstmals bei Schritt { $number } ab: Er ist nicht spielbar. { $reason }
steps-file-step-differs = Das Replay weicht erstmals bei Schritt { $number } ({ $seat } { $move }) ab: { $unchanged ->
    [file] Die Datei erwartet keine Änderung, aber die Regeln ergeben „{ $actual }“.
    [rules] Die Datei erwartet „{ $expected }“, aber die Regeln ergeben keine Änderung.
   *[neither] Die Datei erwartet „{ $expected }“, aber die Regeln ergeben „{ $actual }“.
}
steps-file-result-differs = Das Replay weicht erst am Ende ab, nach Schritt { $number }: Die Datei erwartet „{ $expected }“, aber die Regeln ergeben „{ $actual }“.
steps-file-edited = Die Datei wurde nach dem Export bearbeitet.
steps-file-wrong-checksum = Die Datei wurde nach dem Export bearbeitet: Ihre Prüfsumme stimmt nicht. Exportiere sie neu.

## What stored games hold in English: the packs' names, and the campaign's titles, tips and hints. Each is shown in
## translation wherever a game holds exactly these words, so the English must be that of the level's file.

stock-campaign = Kampagne
stock-depths = Tiefen
stock-endless-easy = Endlos leicht
stock-endless-medium = Endlos mittel
stock-endless-hard = Endlos schwer
stock-01-title = Nichts wie raus
stock-01-tip = Eine Ziffer ist eine Tür: Führ $ und & hindurch, mit den Pfeilen oder „Gehe zu“.
stock-02-title = Getrennte Rechnung
stock-02-tip = Lauf gegen eine Tür, um mit deinen Schlüsseln zu zahlen; wer zahlt, ist ihr egal.
stock-03-title = Licht an
stock-03-tip = Ein Schalter springt bei jedem Betreten um, und eine Tür zählt alle, die an sind.
stock-03-hint = Damit ein Schalter hinter dir anbleibt, geh von ihm runter und noch mal drauf.
stock-04-title = Zimmerservice
stock-04-tip = Lauf gegen eine Kiste, um sie zu schieben, wenn dahinter freier Boden ist.
stock-04-hint = Eine Kiste, die sich nicht rührt, gibt vielleicht von der Seite deines Partners nach.
stock-05-title = Hau ruck
stock-05-tip = Zwei Kisten gehen nur zu zweit: Einer stemmt sich dagegen, der andere schiebt daneben oder dahinter.
stock-06-title = Volle Deckung
stock-06-tip = „Ablegen“ zündet eine Bombe: Nach 5 Schritten sprengt sie Wände daneben und trifft Schlüssel und euch im Umkreis von 3.
stock-06-hint = Rette den Schlüssel, bevor die Bombe hochgeht.
stock-07-title = Fackelzug
stock-07-tip = Eine Fackel erhellt das ganze Dunkel, aber nur, solange jemand mit ihr darin steht.
stock-07-hint = Wer die Fackel hat, wartet im Dunkeln, bis der andere durch ist.
stock-08-title = Telefonjoker
stock-08-tip = Lauf in ein ? und löse sein Rätsel, dann wird es zu Boden.
stock-08-hint = Ein Rätsel kann genau da stehen, wo die Kiste deines Partners hinmuss.
stock-09-title = Rammbock
stock-09-tip = Lauf ins Ende einer Feder: Sie schleudert dich zurück, und du schiebst so viele Kisten, wie sie Windungen hat.
stock-10-title = Mut zur Lücke
stock-10-tip = Ein einzelnes # ist ein Sprungbrett: 2 Schritte gerader Anlauf werfen dich 8 Felder weit, 3 Schritte 27.
stock-11-title = Mauerspringer
stock-11-tip = Ein Flug überwindet eine Wand, die dünner ist als seine Stärke (Länge von Feder oder Anlauf), wenn dahinter leerer Boden ist.
stock-11-hint = Ein Schlüssel auf dem Landeplatz verhindert den Sprung, also räum ihn für deinen Partner weg.
stock-12-title = Billard
stock-12-tip = Fliegst du gegen deinen Partner, fliegt er weiter, und du landest auf dem zuletzt überquerten Boden.
stock-12-hint = Wer festsitzt, kann vom anderen hinübergestoßen werden.
stock-13-title = Klappe zu
stock-13-tip = Geister ziehen nach jedem Schritt, nur über freien Boden, und ihre Berührung kostet ein Leben.
stock-13-hint = Sperr einen Geist mit der Kiste ein und spring im richtigen Moment am anderen vorbei.
stock-14-title = Luftpost
stock-14-tip = „Ablegen“ legt einen Schlüssel hin, und ein Flug sammelt alles ein, was auf seiner Bahn liegt.
stock-14-hint = Leg einen Schlüssel in die Flugbahn deines Partners und geh zur Seite.
stock-15-title = Rückhalt
stock-15-tip = Eine Feder ist bloß Boden, bis eine Wand oder Kiste dahinter steht.
stock-15-hint = Eine Kiste muss beide Federn stützen, eine nach der anderen.
stock-16-title = Auf einen Schlag
stock-16-tip = Du kannst eine Fackel oder eine Bombe tragen, aber nicht beides.
stock-16-hint = Nehmt je eins, und seht euch um, bevor ihr die Bombe zündet: Sie hat zwei Aufgaben.
stock-17-title = Nachtwache
stock-17-tip = Wer draußen ist, kann wieder rein, samt allem Gepäck.
stock-17-hint = Sorg erst für Licht. Nimm den Schlüssel zuletzt, und nicht, solange ein Geist daneben ist.
stock-18-title = Luftbrücke
stock-18-tip = Eine Lunte brennt nur bei den Schritten der Figur, die sie gezündet hat.
stock-18-hint = Zünde die Bombe und stell dich dann so, dass dein Partner dich in Sicherheit stoßen kann.
stock-19-title = Umzugstag
stock-19-tip = Kisten, die sich berühren, bleiben für immer verbunden, und drei sind zu schwer zum Schieben.
stock-20-title = Stau
stock-20-hint = Zwei dieser Kisten müssen sich verbinden, bevor sie sich aus dem Weg räumen lassen.
stock-21-title = Flipper
stock-21-hint = Die Feder wirft dich nur über die Wand, wenn du sie von rechts betrittst, und der Weg dorthin liegt hinter den Kisten.
stock-22-title = Tief im Bau
stock-22-hint = Nur einer von euch gehört ans andere Ufer, und das Licht muss nah heran, aber nicht zu nah.
stock-23-title = Nach Maß
stock-23-hint = Die Kiste an der Tür braucht einen Griff: Bringt ihr eine zweite.
stock-24-title = Gänsemarsch
stock-24-hint = Schiebt eine Kiste erst in die falsche Richtung, damit ihr beide hinter sie kommt.
stock-25-title = Güterzug
stock-25-hint = Kuppelt die beiden unteren Kisten, und schiebt sie mit einem Flug an der Tür vorbei.
stock-26-title = Weiche Landung
stock-26-hint = Stell dich der Kiste in den Weg, damit der Flug deines Partners sie nicht zu weit schiebt.
stock-27-title = Kanonenkugel
stock-27-hint = Stoß zuerst deinen Partner hinüber. Schiebt dann nur eine Kiste an die Kiste vor der Tür.
stock-28-title = Prellbock
stock-28-hint = Ein Partner mit dem Rücken zur Wand stoppt deinen Flug auf der Insel.
stock-29-title = Besetzt
stock-29-hint = Bleib stehen, wo du landest, damit dein Partner dir nicht über die Wand folgen kann.
stock-30-title = Festhalten
stock-30-tip = Eine Feder, auf der dein Partner steht, ist bloß Boden.
stock-30-hint = Einer hält die Feder nieder, während der andere vom Schalter zurückkommt.
stock-31-title = Standstreifen
stock-31-hint = Die Kiste hinter der Feder muss weg, und dann wieder zurück.
stock-32-title = Zu kurz gesprungen
stock-32-hint = Stellt eine Kiste hinter die Feder. Nur einer von euch soll über die Wand kommen.
stock-33-title = Marke Eigenbau
stock-33-hint = Wer zuerst drüben ist, kann eine Feder bauen und den anderen zu einem Anlauf stoßen.
stock-34-title = Die lange Feder
stock-34-tip = Eine Feder, auf der dein Partner steht, ist bloß Boden.
stock-34-hint = Stell die Kiste ans hintere Ende der Feder und geh zurück, während dein Partner auf der Feder steht.
stock-35-title = Kurze Lunte
stock-35-tip = Eine Feder, auf der dein Partner steht, ist bloß Boden.
stock-35-hint = Die Explosion zerstört die Kiste hinter der Feder, also nutze die Feder, solange die Lunte brennt.
stock-36-title = Räuberleiter
stock-36-hint = Nach zwei Flügen ist der Schalter aus. Wer zuerst flog, kann zurückkommen und noch einmal darüber gestoßen werden.
stock-37-title = Drei in einer Reihe
stock-37-hint = Warte in der Nische, während dein Partner die Kiste in deine Richtung schiebt. Schiebt sie dann zurück.
stock-38-title = Brücken abbrechen
stock-38-hint = Stoß zuerst deinen Partner in Sicherheit. Mach dann die Wand mit der Bombe dünner, und flieh über die Feder.
stock-39-title = Wie du mir
stock-39-hint = Wer die Schalter stellt, braucht einen Stoß für den Anlauf, und kann dann den anderen zum Ausgang stoßen.
stock-40-title = Ballast
stock-40-hint = Hebt euch den leichten Ausgang auf. Rechts werdet ihr beide gebraucht, um eine Kiste aus dem Weg zu räumen.

## The riddles of data/riddles.txt, likewise. The options keep their order, and the same one must be the only right one.

riddle-01 = { $part ->
   *[question] Was ist voller Löcher und hält trotzdem Wasser?
    [a] Ein Nudelsieb
    [b] Ein Teesieb
    [c] Ein Netz
    [d] Ein Schwamm
}
riddle-02 = { $part ->
   *[question] Die Hälfte meiner Zahl ist ein Drittel von 12. Wie lautet meine Zahl?
    [a] 6
    [b] 4
    [c] 8
    [d] 24
}
riddle-03 = { $part ->
   *[question] Wie viele Kanten hat ein Würfel?
    [a] 16
    [b] 12
    [c] 8
    [d] 6
}
riddle-04 = { $part ->
   *[question] Zwei Väter und zwei Söhne fangen je einen Fisch. Wie viele Fische sind das mindestens?
    [a] 4
    [b] 3
    [c] 2
    [d] 6
}
riddle-05 = { $part ->
   *[question] Was steigt jedes Jahr und sinkt nie?
    [a] Die Flut
    [b] Ein Drachen
    [c] Dein Alter
    [d] Die Temperatur
}
riddle-06 = { $part ->
   *[question] Was hat einen Daumen und vier Finger, lebt aber nicht?
    [a] Ein Handschuh
    [b] Ein Rechen
    [c] Eine Socke
    [d] Ein Schal
}
riddle-07 = { $part ->
   *[question] Du nimmst jetzt eine Tablette und dann jede halbe Stunde eine. Nach wie vielen Minuten nimmst du die dritte?
    [a] 30
    [b] 90
    [c] 120
    [d] 60
}
riddle-08 = { $part ->
   *[question] Wie viele Monate im Jahr haben mindestens 28 Tage?
    [a] 6
    [b] 11
    [c] 1
    [d] 12
}
riddle-09 = { $part ->
   *[question] Gib mir Holz, und ich lebe; gib mir Wasser, und ich sterbe. Was bin ich?
    [a] Feuer
    [b] Moos
    [c] Eine Mühle
    [d] Ein Biber
}
riddle-10 = { $part ->
   *[question] Was hat mehr Masse: ein Kilo Eisen oder ein Kilo Federn?
    [a] Das Eisen
    [b] Die Federn
    [c] Beides gleich viel
    [d] Das weiß niemand
}
riddle-11 = { $part ->
   *[question] Eine Schnecke klettert jeden Tag 3 m hoch und rutscht jede Nacht 2 m ab. An welchem Tag ist sie oben auf der 5-m-Mauer?
    [a] Tag 5
    [b] Tag 2
    [c] Tag 4
    [d] Tag 3
}
riddle-12 = { $part ->
   *[question] Wer mich braucht, wirft mich weg; wer mich nicht mehr braucht, holt mich zurück. Was bin ich?
    [a] Eine Leiter
    [b] Ein Anker
    [c] Ein Paddel
    [d] Ein Steuerruder
}
riddle-13 = { $part ->
   *[question] Was reist um die Welt und bleibt doch in einer Ecke?
    [a] Ein Koffer
    [b] Eine Briefmarke
    [c] Ein Anker
    [d] Ein Kompass
}
riddle-14 = { $part ->
   *[question] Was kommt als Nächstes: 1, 1, 2, 3, 5, 8?
    [a] 12
    [b] 11
    [c] 13
    [d] 16
}
riddle-15 = { $part ->
   *[question] Jung bin ich groß, alt bin ich klein. Was bin ich?
    [a] Eine Kerze
    [b] Eine Eiche
    [c] Ein Stalagmit
    [d] Eine Giraffe
}
riddle-16 = { $part ->
   *[question] Du brichst mich, sobald du meinen Namen sagst. Was bin ich?
    [a] Das Schweigen
    [b] Das Brot
    [c] Das Glas
    [d] Die Dunkelheit
}
riddle-17 = { $part ->
   *[question] Vorgestern war Montag. Welcher Tag ist morgen?
    [a] Freitag
    [b] Donnerstag
    [c] Mittwoch
    [d] Dienstag
}
riddle-18 = { $part ->
   *[question] Was hat Zähne und frisst doch nie?
    [a] Ein Hai
    [b] Eine Ziege
    [c] Ein Kamm
    [d] Ein Löffel
}
riddle-19 = { $part ->
   *[question] Wer ist die einzige Schwester des einzigen Bruders deiner Mutter?
    [a] Deine Mutter
    [b] Deine Cousine
    [c] Deine Oma
    [d] Deine Tante
}
riddle-20 = { $part ->
   *[question] Ein Stift und seine Kappe kosten zusammen 110 Münzen. Der Stift kostet 100 mehr als die Kappe. Was kostet die Kappe?
    [a] 10
    [b] 15
    [c] 1
    [d] 5
}
riddle-21 = { $part ->
   *[question] Was steht immer bevor und ist doch nie da?
    [a] Der Winter
    [b] Die Mitternacht
    [c] Der gestrige Tag
    [d] Der morgige Tag
}
riddle-22 = { $part ->
   *[question] Ein Bauer hat 17 Schafe, und alle bis auf 9 laufen weg. Wie viele bleiben?
    [a] 8
    [b] 0
    [c] 17
    [d] 9
}
riddle-23 = { $part ->
   *[question] In einer dunklen Schublade liegen rote und blaue Socken. Wie viele musst du mindestens nehmen, um sicher zwei gleichfarbige zu haben?
    [a] 5
    [b] 4
    [c] 3
    [d] 2
}
riddle-24 = { $part ->
   *[question] Was füllt einen Raum, ohne Platz wegzunehmen?
    [a] Sand
    [b] Wasser
    [c] Mobiliar
    [d] Licht
}
riddle-25 = { $part ->
   *[question] Was antwortet dir mit deinen eigenen Worten, hat aber keinen Körper?
    [a] Ein Papagei
    [b] Ein Echo
    [c] Ein Schatten
    [d] Eine Glocke
}
riddle-26 = { $part ->
   *[question] Ich habe weder Deckel noch Scharnier, und doch steckt Gold in mir. Was bin ich?
    [a] Ein Ei
    [b] Eine Truhe
    [c] Eine Schatulle
    [d] Ein Tresor
}
riddle-27 = { $part ->
   *[question] Was zeigt dir dein Gesicht, aber seitenverkehrt?
    [a] Ein Foto
    [b] Ein Porträt
    [c] Ein Spiegel
    [d] Eine Maske
}
riddle-28 = { $part ->
   *[question] Was schlüpft wieder und wieder durch Stoff und zieht einen langen Schwanz hinter sich her?
    [a] Eine Motte
    [b] Ein Bügeleisen
    [c] Eine Nadel
    [d] Ein Knopf
}
riddle-29 = { $part ->
   *[question] Aus Wasser bin ich geboren, doch legst du mich hinein, bin ich verloren. Was bin ich?
    [a] Ein Fisch
    [b] Eine Perle
    [c] Ein Frosch
    [d] Eis
}
riddle-30 = { $part ->
   *[question] Was zieht sich für den Sommer an und steht den ganzen Winter nackt da?
    [a] Ein Bär
    [b] Eine Eiche
    [c] Ein Fuchs
    [d] Eine Tanne
}
riddle-31 = { $part ->
   *[question] Mia ist eins von fünf Kindern. Ihre Schwestern heißen Pa, Pe, Pi und Po. Wie heißt das fünfte Kind?
    [a] Pam
    [b] Pu
    [c] Py
    [d] Mia
}
riddle-32 = { $part ->
   *[question] Ein Ziegel wiegt 1 Kilo plus einen halben Ziegel. Wie viele Kilo wiegt er?
    [a] 2
    [b] 1
    [c] 3
    [d] 4
}
riddle-33 = { $part ->
   *[question] 3 Maulwürfe graben 3 Löcher in 3 Stunden. Wie viele Stunden brauchen 6 Maulwürfe für 6 Löcher?
    [a] 1
    [b] 6
    [c] 12
    [d] 3
}
riddle-34 = { $part ->
   *[question] Was erzählt dir eine ganze Geschichte ohne einen Laut?
    [a] Ein Radio
    [b] Ein Papagei
    [c] Ein Buch
    [d] Ein Sänger
}
riddle-35 = { $part ->
   *[question] Stell mich auf den Kopf, erst dann zeige ich dir, wie die Zeit vergeht. Was bin ich?
    [a] Eine Sanduhr
    [b] Eine Sonnenuhr
    [c] Ein Kalender
    [d] Eine Glocke
}
riddle-36 = { $part ->
   *[question] Was hat sieben Häute und bringt dich zum Weinen, wenn du sie abziehst?
    [a] Ein Kohlkopf
    [b] Eine Zwiebel
    [c] Eine Karotte
    [d] Eine Walnuss
}
riddle-37 = { $part ->
   *[question] Je mehr du davon machst, desto mehr lässt du hinter dir. Was ist gemeint?
    [a] Schritte
    [b] Nickerchen
    [c] Münzen
    [d] Bratäpfel
}
riddle-38 = { $part ->
   *[question] Was biegt Bäume und treibt Schiffe an, ist aber nie zu sehen?
    [a] Der Regen
    [b] Der Wind
    [c] Der Schnee
    [d] Der Nebel
}
riddle-39 = { $part ->
   *[question] Wie viele einzelne Schnitte teilen einen Baumstamm in 5 Stücke?
    [a] 5
    [b] 6
    [c] 4
    [d] 3
}
riddle-40 = { $part ->
   *[question] Beim Wettlauf überholst du den Zweiten. Auf welchem Platz bist du jetzt?
    [a] Platz 1
    [b] Platz 4
    [c] Platz 3
    [d] Platz 2
}
riddle-41 = { $part ->
   *[question] Was eilt Tag und Nacht zum Meer und bleibt doch am selben Ort?
    [a] Eine Möwe
    [b] Ein Fluss
    [c] Eine Wolke
    [d] Eine Schildkröte
}
riddle-42 = { $part ->
   *[question] Was geht auf, wenn es vom Himmel gießt?
    [a] Ein Fallrohr
    [b] Ein Sonnenhut
    [c] Ein Schirm
    [d] Eine Fußmatte
}
riddle-43 = { $part ->
   *[question] Ein Ei ist in 4 Minuten gekocht. Wie viele Minuten brauchen drei Eier in einem Topf?
    [a] 12
    [b] 8
    [c] 4
    [d] 7
}
riddle-44 = { $part ->
   *[question] Ida ist 6, und Max ist halb so alt. Wie alt ist Max, wenn Ida 20 ist?
    [a] 10
    [b] 14
    [c] 23
    [d] 17
}
riddle-45 = { $part ->
   *[question] Was hat 64 Felder, zwei Damen und niemals Frieden?
    [a] Ein Schachbrett
    [b] Ein Bienenstock
    [c] Ein Kalender
    [d] Eine Burg
}
riddle-46 = { $part ->
   *[question] Was läuft rund um die Weide, ohne sich zu bewegen?
    [a] Ein Zaun
    [b] Ein Pferd
    [c] Ein Hütehund
    [d] Ein Traktor
}
riddle-47 = { $part ->
   *[question] Was wird größer, je mehr du herausnimmst?
    [a] Ein Kuchen
    [b] Ein Geldbeutel
    [c] Ein Loch
    [d] Ein Heuhaufen
}
riddle-48 = { $part ->
   *[question] Was hat Städte ohne Häuser und Meere ohne Wasser?
    [a] Ein Wald
    [b] Eine Landkarte
    [c] Ein Spiegel
    [d] Eine Wüste
}
riddle-49 = { $part ->
   *[question] Was hat sieben Farben und zeigt sich, wenn Sonne und Schauer sich treffen?
    [a] Ein Pfau
    [b] Eine Pfütze
    [c] Ein Regenbogen
    [d] Ein Komet
}
riddle-50 = { $part ->
   *[question] Zehn Kerzen brennen. Du bläst drei aus, die anderen brennen ab. Wie viele bleiben übrig?
    [a] 7
    [b] 10
    [c] 0
    [d] 3
}
riddle-51 = { $part ->
   *[question] Was folgt dir im Sonnenschein und verlässt dich im Dunkeln?
    [a] Dein Herzschlag
    [b] Dein Schatten
    [c] Dein Name
    [d] Dein Atem
}
riddle-52 = { $part ->
   *[question] Was kommt als Nächstes: 1, 4, 9, 16, 25?
    [a] 36
    [b] 30
    [c] 34
    [d] 49
}
riddle-53 = { $part ->
   *[question] Was hat 21 Augen auf sechs Seiten?
    [a] Ein Dominostein
    [b] Ein Würfel
    [c] Ein Marienkäfer
    [d] Ein Leopard
}
riddle-54 = { $part ->
   *[question] Eine Turmuhr braucht für 3 Schläge 2 Sekunden. Wie viele Sekunden braucht sie für 6 Schläge?
    [a] 4
    [b] 6
    [c] 3
    [d] 5
}
riddle-55 = { $part ->
   *[question] Je mehr ich trockne, desto nasser werde ich. Was bin ich?
    [a] Eine Kerze
    [b] Ein Handtuch
    [c] Eine Wüste
    [d] Der Wind
}
riddle-56 = { $part ->
   *[question] Ich baue mein Heim aus Fäden und fresse dann meine Gäste. Was bin ich?
    [a] Eine Spinne
    [b] Eine Schwalbe
    [c] Ein Biber
    [d] Eine Seidenraupe
}
riddle-57 = { $part ->
   *[question] Moos verdoppelt täglich seine Fläche und bedeckt einen Stein an Tag 20 ganz. An welchem Tag war er halb bedeckt?
    [a] Tag 10
    [b] Tag 19
    [c] Tag 5
    [d] Tag 15
}
riddle-58 = { $part ->
   *[question] Anna ist größer als Ben. Cem ist kleiner als Ben. Dana ist größer als Anna. Wer ist am kleinsten?
    [a] Dana
    [b] Ben
    [c] Cem
    [d] Anna
}
riddle-59 = { $part ->
   *[question] Du schaust nach Norden, drehst dich nach rechts, machst kehrt und drehst dich nach links. Wohin schaust du?
    [a] Nach Süden
    [b] Nach Norden
    [c] Nach Osten
    [d] Nach Westen
}
riddle-60 = { $part ->
   *[question] Vier Schwestern haben jeweils genau einen Bruder. Wie viele Kinder sind das?
    [a] 6
    [b] 4
    [c] 8
    [d] 5
}
riddle-61 = { $part ->
   *[question] Was kommt als Nächstes: 2, 3, 5, 7, 11?
    [a] 12
    [b] 13
    [c] 14
    [d] 15
}
riddle-62 = { $part ->
   *[question] Ich gehöre dir, doch andere sprechen mich öfter aus als du. Was bin ich?
    [a] Dein Name
    [b] Dein Passwort
    [c] Dein Alter
    [d] Deine Größe
}
riddle-63 = { $part ->
   *[question] Vier Freunde geben sich die Hand, jeder jedem einmal. Wie viele Handschläge sind das?
    [a] 6
    [b] 8
    [c] 16
    [d] 12
}
riddle-64 = { $part ->
   *[question] Ich trage mein Haus auf dem Rücken und hinterlasse eine Silberspur. Was bin ich?
    [a] Eine Nacktschnecke
    [b] Eine Schildkröte
    [c] Eine Weinbergschnecke
    [d] Eine Krabbe
}
