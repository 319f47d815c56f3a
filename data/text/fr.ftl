### Model-made translation. docs/languages.md tells how to correct it.

## This language

language-name = Français
typed-words = { $move ->
    [up] haut, en haut, vers le haut, monter, monte
    [down] bas, en bas, vers le bas, descendre, descends
    [left] gauche, à gauche, vers la gauche
    [right] droite, à droite, vers la droite
    [wait] attendre, attends, attend
    [drop] poser, pose, déposer, dépose, lâcher, lâche
   *[then] puis, ensuite, et
}
choice = { $value ->
    [chase] poursuite
    [walk] exploration
    [play] jouer
    [shortest] au plus court
    [tour] visite
    [dungeon] donjon
    [puzzle] puzzle
    [hunt] chasse
    [picture] image
    [text] texte
    [buttons] boutons
    [easy] facile
    [medium] moyen
    [hard] difficile
    [alternate] tour à tour
    [free] libre
    [channel] salon
    [optimal] optimal
    [queue] file
    [stack] pile
    [astar] A*
    [compare] comparer
    [map] carte
    [coordinate] coordonnées
    [auto] auto
    [same] même case
    [daily] jeu du jour
    [yesterday] hier
    [week] semaine
    [month] mois
    [streaks] séries
    [campaign] campagne
    [levels] niveaux
    [solve] résoudre
    [rules] règles
    [replay] replay
    [challenge] défi
    [channels] salons
    [privacy] confidentialité
    [shared] infos communes
    [split] infos réparties
    [commands] commandes
   *[overview] vue d’ensemble
}

## Words that every game uses

direction = { $direction ->
    [up] en haut
    [down] en bas
    [left] à gauche
   *[right] à droite
}
steps = { $count ->
    [one] { $count } pas
   *[other] { $count } pas
}
game-ended = Cette partie est terminée.
unknown-seat = Cette place n’existe pas dans cette partie.
no-undo = On ne peut rien annuler dans ce jeu.
nothing-to-undo = Il n’y a rien à annuler.
step-unplayable = Le pas n° { $number } ({ $move }) est injouable : { $reason }

## Files

file-too-large = Ce fichier dépasse la limite de { $limit }. Vérifie que c’est le bon.
mebibytes = { $count } Mio
kibibytes = { $count } Kio
character-space = Un espace

## Answering

unknown-control = Je ne connais pas ce bouton ou ce menu. Utilise /resume pour un plateau à jour, ou /help.
busy = Je suis occupé. Réessaie dans quelques secondes.
busy-with-yours = Je traite tes demandes précédentes. Réessaie quand j’aurai fini.
busy-with-presses = Je traite tes clics précédents. Patiente un peu, puis réessaie.
work-used = { $whose ->
    [user] Tu as eu ta
   *[guild] Ce serveur a eu sa
} part de gros calculs, comme les indices, les animations et les grands labyrinthes. Réessaie { $when }.
took-too-much-memory = Il me faudrait plus de mémoire que permis. Essaie quelque chose de plus petit.
took-too-long = C’était trop long, alors j’ai arrêté. Réessaie plus tard, ou avec quelque chose de plus petit.
restarting = Je redémarre. Tes parties sont à l’abri : réessaie dans un instant.
went-wrong = J’ai eu un problème. Aucun coup affiché n’est perdu : réessaie, ou utilise /resume.
number-too-low = { $name } doit valoir au moins { $least }, pas { $value }.
number-too-high = { $name } doit valoir au plus { $most }, pas { $value }.
thread-archived = Ce fil est archivé. Ta partie est à l’abri : utilise /resume dans un salon ouvert.
permission-lacking = Il me manque une permission ici. Ta partie est à l’abri : demande à un admin, ou utilise /resume ailleurs.
form-too-late = Le formulaire ne s’est pas ouvert à temps. Réessaie.
menu-nothing = Rien
heading = ## { $title }

## Stored games

game-id = Partie { $id }
step-number = Pas : { $step }
origin = { $origin ->
    [branch] variante
    [import] import
    [daily] jeu du jour
    [challenge] défi
    [channel] salon
   *[practice] entraînement
}
seed = Graine : { $seed }
score = score { $score }
unknown-game = Je ne connais ici aucune partie avec cet identifiant. Choisis parmi les suggestions, ou consulte /games.
game-no-longer-stored = Cette partie n’est plus conservée. /games liste les tiennes, et /help explique comment en lancer une.
game-contended = Trop de clics en même temps : le tien n’a pas compté. Réessaie.
game-deserted = Il n’y a plus personne dans cette partie : elle est fermée.
rules-too-new = Cette partie utilise la version { $version } des règles « { $kind } », trop récente pour moi. Mets Warren à jour pour l’ouvrir.
closed-until = Ce sera accessible { $when }, à la fin du jeu du jour ou du défi, pour ne rien dévoiler.
closed-until-ended = Ce sera accessible une fois la partie finie ou abandonnée, car on y verrait ce que ses joueurs n’ont pas vu.

## Starting a game

option-seed = Un texte au choix : même graine, même partie
option-view = Comment t’afficher les plateaux désormais (par défaut : picture)
option-partner = Qui joue avec toi
option-turns = Tour à tour (alternate, par défaut), librement (free) ou tout le salon (channel)
partner-in-channel-game = Avec turns:channel, tout le monde peut jouer. Retire partner.
partner-in-dm = Personne d’autre ne voit ce MP : impossible d’y jouer à deux. Lance la partie sur un serveur ou dans un groupe, ou joue en solo ici.
hand-seen-already = Qui a vu les informations d’une place ne peut pas prendre l’autre.
hands-need-two = Il faut être deux pour se répartir les informations. Lance la chasse sur un serveur ou dans un groupe, avec un partenaire ou en laissant une place libre.
channel-game-in-dm = Personne d’autre ne voit ce MP : avec turns:channel, personne ne prendrait le relais. Retire cette option pour jouer en solo ici.
continue-at = Continuer au niveau { $level }
campaign-all-won = Tu as gagné tous les niveaux. /profile montre les étoiles qui te manquent.
bot-as-partner = Un bot ne peut pas prendre de place. Choisis une personne, ou joue en solo.
transcript-too-large = Le compte rendu est trop gros pour être envoyé ici. `warren { $command }` l’affiche avec les mêmes options.
play-again = Rejouer
try-again = Réessayer
rematch-under-way = ↪️ La partie suivante a commencé : { $id }.
rematch-is-public = Cette partie était privée. Celle que tu lances avec ces boutons ne le sera pas.
rematch-show = Voir cette partie
no-seat = Tu n’as pas de place dans cette partie. Lance la tienne avec /{ $command }.
start-my-own = Lancer la mienne

## The controls of every board

more = Plus
list-shortened = … et { $count } de plus
left-out = (Ce passage est trop long pour être affiché.)
cancel = Retour
refresh = Actualiser
bring-down = En bas
board-is-below = Ton plateau est maintenant plus bas.
my-clues = Mes infos
undo = Annuler
hint = Indice
swap = Changer
pass = Passer
hand-back = À toi
go-back = Rembobiner
replay = Replay
type-moves = Saisir des coups
view-as = { $view ->
    [picture] Image
    [buttons] Boutons
   *[text] Texte
}
restart = Recommencer
restart-yes = Oui, recommencer
skip = { $what ->
    [run] Sauter la partie
   *[level] Sauter le niveau
}
skip-question = { $what ->
    [run] Sauter cette partie ? Elle ne rapportera de points à personne.
   *[level] Sauter ce niveau ? Il ne rapportera de points à personne.
}
skip-yes = Oui, sauter
give-up = Abandonner
give-up-question = { $seats ->
    [1] Abandonner ? Cela met fin à la partie.
   *[other] Abandonner ? Cela met fin à la partie pour tout le monde.
}
give-up-yes = Oui, abandonner
do-it-anyway = Tant pis, j’y vais
question-not-yours = Cette question s’adresse à quelqu’un d’autre.
hint-question = Prendre un indice ? Cet essai ne sera alors pas classé.
hint-yes = Oui, un indice
hint-given = 💡 { $hint }
hint-for-partner = 💡 Pour { $user } : { $hint }
hint-swap-first = C’est l’autre personnage : appuie d’abord sur **Changer**.
hint-hand-over-first = Cède d’abord ton tour : appuie sur **{ $button }**.
hint-get-turn-first = Ce n’est pas ton tour : ton partenaire peut te le céder avec **{ $button }**.
position-lost = 🪦 **Impossible de gagner d’ici.** **Rembobiner** annule juste ce qu’il faut.
not-lost = Rien ne dit que cette position est perdue. **Annuler** revient d’un clic en arrière.
last-move-alone = { $user } : { $moves }
last-move = { $user } ({ $seat }) : { $moves }
move-word = { $word ->
    [wait] attend
    [drop] pose
    [enter] rentre
    [undo] annule
    [restart] recommence
    [give] abandonne
    [answer] répond
   *[unknown] { $move }
}
move-repeated = { $move }×{ $times }
hint-of-live-level = Ce niveau se joue dans un jeu du jour ou un défi : pas d’indice avant la fin.
seed-unranks = Graine choisie : partie non classée.
hint-unranks = Avec un indice, cet essai du niveau n’est pas classé.
outdated = 🔄 Ce plateau n’était plus à jour : le dernier clic a été ignoré.
double-tap = Deux clics sur un même plateau n’en font qu’un.
typed-kept = Tu as tapé : { $text } · **Saisir des coups** a gardé ton texte.

## Seats and turns

join = Rejoindre
play-solo = Jouer en solo
party-open = Équipe
party-begin = { $count ->
    [1] Jouer en solo
   *[other] Jouer à { $count }
}
waiting-for-party = Tout le monde peut **Rejoindre** l’équipe. Une fois au complet, appuie sur le bouton bleu.
decline = Refuser l’invitation
leave = Quitter
nudge = Relancer mon partenaire
cover = Jouer pour mon partenaire
hand-a-seat = Céder une place
invite-a-partner = Inviter quelqu’un
turns-change = { $turns ->
    [free] Sans tours : jouer à tout moment
   *[alternate] Jouer tour à tour
}
seat-free = { $name } (place libre)
seat-taken = { $name } { $user }
seat-invited = { $name } { $user } (invité·e)
seat-covered = { $name } { $user } (absent·e : les autres jouent à sa place)
waiting-for-players = Quelqu’un peut te **Rejoindre**. Tu peux aussi **Jouer en solo**, avec tous les personnages.
waiting-for-pair = Quelqu’un doit te **Rejoindre**. Chacun ne voit que la moitié des infos : parlez-vous.
invitation-open = On t’invite ? Joue pour accepter, ou refuse dans le menu Plus.
turn-of =
    ▶️ Tour : { $seat }
    -# Puis { $next }
turn-kept =
    ▶️ Tour : { $seat }
    -# Jusqu’à « À toi », ou un coup de { $resting }
turn-alone = ▶️ Tour : { $seat }
joined = 👋 { $user } arrive et joue { $seat }.
left = 👋 { $user } s’en va.
declined = 👋 { $user } a refusé.
your-turn = ⏰ { $user }, c’est ton tour : { $link }
turn-free = ▶️ Jeu libre : { $seats }
turn-solo = ▶️ Tu joues { $name }
turn-anyone = ▶️ Joue qui veut.
turn-teams = ▶️ Deux équipes, chacune avec la moitié des informations : { $teams }
turn-anyones = ▶️ Joue qui veut : { $name }
turn-covering = ▶️ Tour : { $name }. Une personne joue pour les autres jusqu’à leur retour.
seats-not-filled = Le plateau attend des joueurs. Rejoins la partie, ou commence sans attendre.
seats-all-taken = Toutes les places sont prises. Lance ta propre partie avec /{ $command }.
already-seated = Tu as déjà une place. Attends les autres, ou commence sans eux.
they-are-seated = Cette personne a déjà une place. Choisis quelqu’un d’autre.
not-your-turn = C’est le tour de quelqu’un d’autre ({ $seat }). Le menu Plus permet de jouer sans tours et, après deux minutes d’inactivité, de relancer cette personne ou de jouer pour elle.
your-own-turn = C’est à toi de jouer.
not-their-turn = Personne n’attend ce joueur.
you-moved-last = Tu as joué en dernier. Laisse jouer quelqu’un d’autre, ou attends { $seconds } s.
nobody-is-out = Personne n’est dehors.
only-own-comeback = Seule la personne qui est dehors peut rentrer.
no-partner = Tu n’as pas de partenaire dans cette partie.
not-alone = Vous êtes deux maintenant. Quitte la partie, ou continuez ensemble.
not-idle-yet = Ton partenaire a joué il y a moins de deux minutes. Réessaie dans { $seconds } s.
only-invited-declines = Seule la personne invitée peut refuser.
only-player = Il n’y a que toi dans cette partie. Elle attendra ton /resume, ou tu peux abandonner.
swap-not-yours = Chacun joue son propre personnage maintenant.
no-turn-to-pass = Vous ne jouez pas tour à tour : il n’y a pas de tour à passer.
nobody-else-can-move = Aucun autre personnage ne peut jouer pour l’instant.
already-nudged = Tu as déjà relancé cette personne. Le menu Plus permet aussi de jouer pour elle.
nudged = 👋 { $user }, ton partenaire t’attend dans la partie { $id }.
invite-question = Qui va jouer avec toi ?
hand-question = **Qui prend une place ?** Celle de ton partenaire peut être cédée en cas d’inactivité.
give-seat-to = Céder { $seat } à…
seat-offered = { $user }, on te propose { $seat } dans la partie { $id }. Joue sur son plateau, ou ouvre-la avec /resume.
move-to-thread = Continuer dans un fil
thread-name = Warren · { $game } : { $title }
thread-not-allowed = Impossible de créer un fil ici : il nous faut, à toi comme à moi, la permission Créer des fils publics. La partie continue ici.
thread-gone = Le fil de ce message a disparu. La partie continue ici.
goes-on-in-thread = 🧵 La partie continue dans { $thread }.

## When Discord gets in the way

unconfirmed = Discord n’a pas confirmé mon dernier message, et je n’envoie rien deux fois. S’il manque, redemande ; `/resume` montre où en est une partie.
blocked-by-automod = L’AutoMod de ce serveur a bloqué mon message, peut-être à cause d’un nom, d’une graine ou d’un titre. Si tu as joué un coup, il est conservé : `/resume` en MP avec moi affiche la partie. Un modérateur peut voir quelle règle est en cause.
pick-person-again = Pour choisir la même personne, appuie sur Retour et rouvre ce menu.
channel-blocked-by-automod = ⚠️ Je n’y publie plus, car l’AutoMod de ce serveur a bloqué un plateau. Un modérateur peut voir quelle règle est en cause ; ensuite, utilise /board là-bas pour réessayer.
made-private = ⚠️ Il n’y a que toi qui vois ça, car ce serveur garde privées les réponses de tes propres applications. Personne d’autre ne voit le plateau ni n’a été mentionné. Pour jouer ensemble, utilise `/resume game:{ $id }` dans un groupe privé, ou sur un serveur qui a ajouté Warren.
thread-way-back = Fil archivé ? Écris dedans, ou utilise `/resume game:{ $id }` ailleurs.
thread-way-back-standing = Fil archivé ? Écris dedans, puis utilise `/board`.

## Invitations

invitation-refusable = `/profile` permet de refuser toutes les invitations.
invitation-refused = { $who } refuse les invitations : rien n’a été envoyé. Cette personne peut t’inviter, ou appuyer sur Rejoindre si tu lances une partie sans partenaire.
invitation-limit = { $limit ->
    [pair] { $who } n’a pas accepté tes dernières invitations : celle-ci n’a pas été envoyée.
    [guest] { $who } a trop d’invitations en attente : celle-ci n’a pas été envoyée.
   *[sender] Trop de tes invitations n’ont pas été acceptées : celle-ci n’a pas été envoyée.
} Tu pourras inviter cette personne { $when }. D’ici là, elle peut t’inviter, ou appuyer sur Rejoindre si tu lances une partie sans partenaire.
invitations-stop = Refuser les invitations
invitations-start = Autoriser les invitations
invitations-stopped = Plus personne ne peut t’inviter, et tes invitations en attente sont refusées. /profile permet de les réactiver.

## Games that a whole channel plays

you-are-barred = La modération t’interdit les parties communes de ce serveur. Tu peux toujours lancer les tiennes.
vote-needs-a-move = Il faut un vote de ceux qui ont joué ces cinq dernières minutes. Joue d’abord un coup.
voted-already = Ton vote est compté. Il en faut d’autres.
vote-for = { $motion ->
    [undo] Annuler
    [restart] Recommencer
    [hint] Indice
    [skip-level] Sauter
    [skip-run] Sauter
    [end] Arrêter
   *[give-up] Abandon
}
other-undo-is-open = Un vote est en cours pour annuler plus que le dernier coup. Participe avec son bouton 🗳️, ou attends la fin.
fatal-move-not-played = Ce coup coûterait la dernière vie : il n’a pas été joué. À plusieurs, il vaut un vote pour recommencer.
vote-open = 🗳️ { $motion ->
    [undo] Annuler le coup de { $who } et les suivants
    [restart] Recommencer
    [hint] Prendre un indice
    [skip-level] Sauter ce niveau
    [skip-run] Sauter cette partie
    [end] Arrêter la partie et garder les gains
   *[give-up] Abandonner
} ? { $votes } voix sur { $needed }. Fin { $when }.
vote-over = Ce vote est terminé.
presses-undone = ↩️ Coups annulés : { $count }
next-level-coming = Le prochain plateau arrive.
channel-goes-on = La suite est publiée plus bas.
new-level-for = { $role } { $what ->
    [run] Nouvelle partie !
   *[level] Nouveau niveau !
}
board-coming = Tu trouveras le plateau en bas du salon.
board-moved = La partie continue là : { $link }. Rien n’a été joué ici.
channel-is-off = Le jeu de ce salon est arrêté. Un gestionnaire peut le relancer avec /setup channel.
channel-paused = ⚠️ { $reason ->
    [permissions] Je n’y publie plus, car il me manque une permission. Lance /setup channel là-bas pour voir laquelle.
    [locked] Je n’y publie plus, car le fil est verrouillé. Déverrouille-le, puis utilise /board là-bas.
    [deleted] Le salon a été supprimé. /setup channel dans un autre reprend sa partie et ses points.
    [removed] Je n’y publie plus, car on m’a retiré du serveur.
    [off] Il est arrêté.
   *[refused] Je n’y publie plus, car Discord a refusé un plateau. Utilise /board là-bas pour réessayer.
}
card-steps = Gagné en { $steps ->
    [one] { $steps } pas
   *[other] { $steps } pas
}.
card-against-par = Gagné en { $steps ->
    [one] { $steps } pas
   *[other] { $steps } pas
} ; objectif : { $par }.
card-earner = { $user } +{ $points }
card-pickers = Plans choisis par { $who }
card-skipped = ⏭️ { $what ->
    [run] Partie sautée par { $who }.
   *[level] Niveau sauté par { $who }.
}
card-ended = Arrêtée par { $who }.
card-lost = Perdue, sur un coup de { $who }.
card-animation = Une animation du parcours gagnant
games-not-here = Sur ce serveur, on ne joue que dans { $channels }. Lance ta partie là-bas, ou en MP avec moi.

## /board

command-board = Ramener le plateau de ce salon tout en bas
option-board-bar = Modérateurs : exclure quelqu’un des parties communes de ce serveur
option-board-unbar = Modérateurs : lever une exclusion
not-a-game-channel = Ce n’est pas un salon de jeu. Un gestionnaire peut en faire un avec /setup channel, et /resume rouvre une de tes parties.
game-channels-need-server = Les salons de jeu n’existent que sur les serveurs dont je suis membre. /resume rouvre une de tes parties.
game-channels-are = Le jeu de ce serveur est dans { $channels }.
bars-need-server = Les exclusions ne valent que sur un serveur dont je suis membre.
bars-need-moderator = Il faut pouvoir gérer les messages ou le serveur pour exclure quelqu’un ou lever une exclusion.
barred = { $user } n’a plus accès aux salons de jeu, aux défis ni aux parties turns:channel de ce serveur, et quitte ses classements.
unbarred = { $user } peut rejouer.
was-not-barred = Aucune exclusion ne visait { $user }.

## /setup

command-setup = Régler l’annonce du jour, les salons de jeu et les choix par défaut du serveur
command-setup-channel = Faire de ce salon un salon de jeu, ou modifier ses réglages
command-setup-daily = Annoncer ici les jeux du jour, et régler le fuseau horaire du serveur
option-setup-daily-channel = Où publier l’annonce (par défaut : ici)
option-setup-daily-zone = Par exemple Europe/Paris. Le serveur a alors ses propres jeux du jour, renouvelés à minuit chez lui
option-setup-daily-hour = Heure de l’annonce : de 0 à 23 (par défaut : { $usual })
option-setup-daily-role = Un rôle à mentionner dans l’annonce ; @everyone pour aucun
option-setup-daily-champion = Un rôle qui passe aux vainqueurs de chaque semaine ; @everyone pour aucun
option-setup-daily-off = Ne plus publier l’annonce. Le fuseau horaire reste
zone-unknown = Je ne connais pas le fuseau horaire « { $typed } ». Essaie une grande ville proche, en anglais, ou un décalage comme UTC+2.
setup-daily = Annonce du jour : dans { $channel } à { $hour } h, la prochaine { $when }
setup-daily-now = dans un instant
setup-daily-off = Annonce du jour : aucune. /setup daily en publie une chaque jour.
setup-days-shared = Les jeux du jour changent à minuit UTC.
setup-days-own = Ce serveur a ses propres jeux du jour, qui changent à minuit ({ $zone }).
setup-zone-pending = Le changement prend effet à la fin des jeux d’aujourd’hui, { $when }.
setup-champion = Les vainqueurs de la semaine reçoivent { $role }.
champion-obstacle = { $reason ->
    [deleted] Ce rôle a été supprimé. Choisis-en un autre avec /setup daily.
    [managed] Ce rôle appartient à une app ou à Discord : personne ne peut le donner.
    [above] Ce rôle n’est pas sous le mien. Place le mien au-dessus dans Paramètres du serveur → Rôles.
   *[refused] Discord a refusé de transférer ce rôle. Je réessaie toutes les heures.
}
champion-needs-permission = Pour donner le rôle de champion, il me faut la permission Gérer les rôles. Accorde-la à mon rôle dans Paramètres du serveur → Rôles, ou par ce lien : { $link }
champion-not-yours = Seul quelqu’un qui pourrait donner ce rôle lui-même peut le choisir : il faut la permission Gérer les rôles, et un rôle placé au-dessus.
champion-unchanged = Rien n’a été modifié.
command-setup-show = Afficher les réglages du serveur et les éventuels problèmes
command-setup-off = Arrêter un salon de jeu. Sa partie et ses points sont conservés
command-setup-server = Régler la langue, l’affichage habituel et les salons où lancer des parties
option-setup-game = Le jeu du salon (par défaut : puzzle)
game-has-no-packs = Le jeu { $game } n’a pas de packs. Retire pack, ou ajoute game:puzzle.
game-lacks-option = Le jeu ici serait : { $game }. Il n’a pas d’option { $option } ; choisis-en un autre avec game.
option-setup-pack = Par défaut : la campagne, puis les profondeurs. Des niveaux sans fin suivent chaque pack
option-setup-cooldown = Secondes entre deux tours d’une même personne, de 0 à { $most } (par défaut : { $usual })
option-setup-level = Aller à ce niveau, compté depuis le premier du pack
option-setup-pace = Niveaux par jour, ou 0 pour aucune limite (un nouveau salon en a { $usual })
option-setup-role = Un rôle à mentionner pour un nouveau niveau, une fois par jour au plus ; @everyone pour aucun
option-setup-off-channel = Par défaut : celui-ci
option-setup-view = Pour les salons de jeu, et les membres qui n’ont rien choisi
option-setup-language = Celle des plateaux communs et des annonces (par défaut : la langue du serveur sur Discord)
option-setup-allow = Ajouter un salon où lancer des parties ; les autres sont alors fermés au jeu
option-setup-disallow = Retirer un salon de cette liste
option-setup-everywhere = Autoriser de nouveau les parties dans tous les salons
setup-needs-server = /setup ne s’utilise que sur un serveur.
setup-needs-manager = Il faut la permission Gérer le serveur pour utiliser /setup.
not-a-member = Seules mes commandes sont installées ici : je ne peux rien publier de moi-même. Ajoute-moi au serveur avec { $link }, puis réessaie.
permission = { $permission ->
    [ViewChannel] **Voir le salon**
    [Connect] **Se connecter**
    [SendMessages] **Envoyer des messages**
    [SendMessagesInThreads] **Envoyer des messages dans les fils**
    [AttachFiles] **Joindre des fichiers**
   *[ReadMessageHistory] **Voir les anciens messages**
}
permissions-lacking = Il me manque { $names } dans ce salon. Un gestionnaire peut accorder { $count ->
    [one] cette permission
   *[other] ces permissions
} à Warren dans Modifier le salon → Permissions. Rien n’a été modifié.
role-not-pingable = Je ne peux pas mentionner { $role }. Permets à tout le monde de le mentionner dans Paramètres du serveur → Rôles, ou choisis-en un autre. Rien n’a été modifié.
channels-too-many = Un serveur peut avoir { $most } salons de jeu. Arrêtes-en d’abord un avec /setup off.
channel-opened = C’est un salon de jeu. Son plateau arrive.
channel-moved-here = La partie et les points du salon de jeu supprimé sont repris ici.
channel-advice = /board ramène le plateau sous la discussion. Relance /setup channel pour modifier ces réglages, ou /setup off pour arrêter.
channel-turned-off = Le jeu de { $channel } est arrêté. Utilise /setup channel là-bas pour le reprendre.
channel-pack = pack { $pack }
channel-cooldown = délai { $seconds } s
channel-role = mentionne { $role }
channel-pace = { $count ->
    [0] pas de limite par jour
   *[other] { $what ->
        [run] parties par jour : { $count }
       *[level] niveaux par jour : { $count }
    }
}
channel-record = record : { $score }
channel-way-back = `/board` ramène le plateau en bas
channel-resting = { $what ->
    [run] 🌙 Il n’y a plus de partie aujourd’hui. La suivante arrive { $when }.
   *[level] 🌙 Il n’y a plus de niveau aujourd’hui. Le suivant arrive { $when }.
}
try-it = Essayer
propose = Proposer
trial-heading = 🧪 Ta copie
trial-about = Ici, rien ne compte. **Proposer** met tes coups sur le plateau du salon.
trial-restart = Recopier
trial-left-behind = La partie du salon a avancé : ces coups ne peuvent pas être proposés. **Recopier** repart de sa position actuelle.
trial-outdated = Ta copie avait changé depuis ce plateau : cet appui a été ignoré.
trial-not-offered = La partie du salon ne peut pas être copiée pour l’instant. Son plateau : { $link }.
trial-too-long = Cela ferait plus de { $most } pas. Propose ce que tu as, ou annule quelques coups.
plans-and-more = Choisir un plan · Plus
plan-pick = Jouer le plan de { $user }
plan-wins = 🏁 gagne
plan-loses-lives = { $count ->
    [one] coûte une vie
   *[other] coûte { $count } vies
}
plan-dead-end = ne laisse aucun moyen de gagner
plan-is-caught = finit par une capture
plan-leaves-gems = laisse des gemmes
plan-is-fatal = Ces coups coûteraient la dernière vie : ils ne peuvent pas être proposés.
plan-is-there = Ces coups sont déjà sur le plateau : c’est le plan de { $user }.
plans-full = Le plateau porte déjà trois plans. Choisis-en un, ou repropose le tien { $when } : il pourra remplacer le plus ancien.
plan-proposed = ✅ Proposé dans { $channel }. Il sera joué quand quelqu’un le choisira dans le menu.
plan-gone = Ce plan n’est plus sur le plateau. Rien n’a été joué.
plan-is-own = D’autres ont joué ou proposé ici ces cinq dernières minutes : c’est à quelqu’un d’autre de choisir ton plan.
last-plan = Plan de { $user }, choisi par { $picker }
channel-place = { $what ->
    [run] partie { $level }
   *[level] niveau { $level }
}
game-channels-too-many = Les parties peuvent être limitées à { $most } salons au plus. Au-delà, utilise everywhere:True.
game-channels-none-left = Il ne resterait aucun salon dans la liste. Ajoutes-en un avec allow, ou utilise everywhere:True.
game-channel-not-listed = { $channel } n’est pas dans la liste. Si sa catégorie y est, retire-la et autorise les autres salons un par un.
setup-heading = ## Ce serveur
setup-form-pace = Niveaux ou parties par jour
setup-form-game = Jeu
setup-form-zone-help = Une grande ville ou un pays, en anglais. Laisse vide pour garder { $zone }.
setup-form-zone = Fuseau horaire
setup-form-hour = À quelle heure
setup-form-stay = Là où elle est
setup-form-here = Dans ce salon
setup-form-channel = Où
setup-channel-title = Une partie pour tout le salon
setup-daily-title = Annoncer les jeux chaque jour
setup-language-automatic = La langue du serveur sur Discord
setup-language-menu = Langue des plateaux communs…
setup-stop-channel = Arrêter le jeu
setup-stop-daily = Arrêter l’annonce
setup-channel-button = Un jeu ici…
setup-daily-button = Annonce du jour…
setup-tip = ⚙️ Gestionnaires : `/setup show` ajoute une annonce du jour ou un salon de jeu.
setup-language = Langue des plateaux communs : { $language }
setup-view = Affichage habituel : { $view }
setup-games-in = On peut lancer des parties dans { $channels }.
setup-games-everywhere = On peut lancer des parties dans tous les salons.
setup-bars = Membres exclus : { $count }
setup-channels = Salons de jeu : { $count } sur { $most }

## /dungeon

dungeon = Donjon
command-dungeon = Déjouer des monstres plus rapides que toi, et sortir avec les gemmes
option-dungeon-difficulty = Difficulté d’une poursuite (par défaut : facile)
option-dungeon-rows = Lignes : de 4 à 8 pour une poursuite, de 1 à 100 pour une exploration
option-dungeon-columns = Colonnes : de 4 à 8 pour une poursuite, de 1 à 100 pour une exploration
option-dungeon-wrapping = Laisser les passages traverser les bords
option-dungeon-interconnectivity = Des passages en plus, qui forment des boucles
option-dungeon-treasure = Pour une exploration : pourcentage de grottes avec des gemmes (par défaut : 25)
option-dungeon-monsters = Nombre de monstres ; 0 pour une balade tranquille
option-dungeon-mode = Poursuite (par défaut), exploration à jouer ou à regarder, ou chasse
dungeon-heading = **Donjon** { $title }
dungeon-wrapping = à bords reliés
dungeon-advice = Trouve la sortie, gardée par un monstre, et ramasse des gemmes. Une lettre te mène à son issue. Odeur forte ? 🏹 tire devant toi : touché deux fois, un monstre meurt.
dungeon-advice-peaceful = Trouve la sortie. Les gemmes rapportent : diamant 3, rubis 2, saphir 1.
dungeon-try-hunt = Mode chasse
dungeon-hunt-drops = Une chasse choisit ses propres étages : j’ai ignoré { $options }.
dungeon-go-to = Aller à une issue inexplorée…
dungeon-go-far = { $place } · { $moves ->
    [one] { $moves } case
   *[other] { $moves } cases
}
dungeon-go-risky = { $arrows ->
    [0] Un monstre s’y cache peut-être. Tu t’arrêtes juste avant.
   *[other] Un monstre s’y cache peut-être. Tu tires avant d’entrer.
}
dungeon-go-stopped = ✋ Tu t’arrêtes à la flèche rouge : un monstre s’y cache peut-être, et tu ne peux pas tirer.
dungeon-go-out = Sortie
dungeon-go-wounded = Blessé
dungeon-go-nearest = Aller à l’issue inexplorée la plus proche
dungeon-go-nearest-risky = Aller à l’issue la plus proche qui peut cacher un monstre
dungeon-grid-legend = 🐰 toi · 🟨 grotte · 🟫 tunnel · ❔ inexploré · 🧱 roche. Flèche verte : nouveau chemin ; rouge : monstre possible.
dungeon-cornered = 🧭 **Plus de flèches, et aucune issue sûre.** Il te reste à risquer une issue, derrière laquelle il y a peut-être des flèches, ou à abandonner. Un monstre blessé te rate une fois sur deux.
dungeon-monsters-fewer = Il n’y a de grottes que pour { $count } de ces monstres.
dungeon-monsters-dropped = Je me promène sans monstres : j’ai ignoré cette option.
dungeon-looped = ↩️ Ce tunnel fait une boucle : te revoilà au même endroit.
dungeon-try-this = Tenter ce donjon
dungeon-shoot = Tirer ({ $arrows ->
    [one] { $arrows } flèche
   *[other] { $arrows } flèches
})
dungeon-shoot-at = Tirer côté { $direction }, à { $caves ->
    [one] { $caves } grotte
   *[other] { $caves } grottes
}

## The chase

chase-aim = Atteins la porte. Gemmes facultatives. L’objectif est le minimum de pas en les prenant toutes.
chase-lesson = 💡 Le crabe est plus rapide que toi, mais ne contourne jamais un mur. Attire-le derrière un mur, et atteins la porte verte. La gemme est un bonus.
chase-habit = { $what ->
    [crab] Crabe : 2 pas vers toi, de côté d’abord
    [spider] Araignée : 2 pas vers toi, à la verticale d’abord
   *[snail] Escargot : 1 pas vers toi, de côté d’abord
}
chase-wraps = Les brèches ne mènent que toi au bord opposé.
chase-stuck = à l’arrêt
chase-caught = { $what ->
    [crab] 💥 **Le crabe t’attrape.**
    [spider] 💥 **L’araignée t’attrape.**
   *[snail] 💥 **L’escargot t’attrape.**
}
chase-after-caught = Annule ou recommence. L’un comme l’autre compte pour un pas de plus.
chase-won = 🏆 **Te voilà dehors**, en { $steps }. { $grade ->
    [perfect] Toutes les gemmes, objectif atteint : parfait !
    [good] Tu as toutes les gemmes.
   *[finished] Tu n’as pas toutes les gemmes.
}
chase-restart = Recommencer
chase-restart-question = Revenir au départ ? Tes pas comptent toujours.
chase-next = Suite : { $difficulty }
chase-another = Un autre
chase-retry = Refaire
chase-typing-help = haut, bas, gauche, droite (u, d, l, r) et un nombre ; attendre (w). { $most } pas max.
chase-typed-refused = Je n’ai rien joué, à cause du pas { $number } de ta ligne : { $reason }
chase-typed-cut = Coups non joués : { $count }.
chase-wall = Un mur barre le passage.
chase-still-caught = Un monstre te tient. Annule ou recommence d’abord.
chase-gives-walk = C’est une exploration, car une poursuite n’admet pas { $options }.
chase-walk-drops = Seule une poursuite a une difficulté : je l’ai ignorée.
chase-none-found = Je n’ai trouvé aucune poursuite avec ces options et cette graine. Change une option ou la graine, ou utilise `mode:play`.
chase-setup-shared = La configuration du donjon est erronée : deux éléments commencent sur la même case.
chase-goal = { $what ->
    [gem] Prochain but : la gemme en { $place }.
   *[exit] Prochain but : la porte en { $place }.
}
chase-hint-direct = { $goal } Pas besoin de détour.
chase-hint-detour = { $goal } Le meilleur trajet n’y va pas tout droit : il faut attendre ou faire un détour.
chase-hint-trap = { $goal } Attire d’abord { $monster } en { $place }, derrière le mur { $wall }.
chase-lured = { $what ->
    [crab] le crabe
    [spider] l’araignée
   *[snail] l’escargot
}
chase-wall-side = { $side ->
    [up] du haut
    [down] du bas
    [left] de gauche
   *[right] de droite
}
chase-hint-again = Redemande pour avoir le coup.
chase-hint-move = Appuie sur { $move }
chase-hint-lost = D’ici, il n’y a plus d’issue.
chase-hint-gem-lost = D’ici, tu peux sortir, mais pas avec toutes les gemmes.
chase-hint-undo = Pour sortir avec toutes les gemmes, appuie sur Annuler ×{ $count }.
chase-hint-restart = Pour sortir avec toutes les gemmes, recommence.
chase-hint-else = Si tu continues :
best-line = Solution
chase-line-played = 🟠 **Partie jouée**, { $steps } : { $signs }
chase-line-best = 🔵 **Au mieux**, { $steps } : { $signs }
chase-line-equal = Le trajet joué est tout aussi court.
chase-line-legend = • marque une attente. Les pas annulés sont omis.
chase-thing = { $what ->
    [you] toi
    [crab] crabe
    [spider] araignée
    [snail] escargot
    [gem] gemmes
   *[exit] porte
}
chase-alt = Un donjon de A1, en haut à gauche, à { $last } : { $things }. Murs : { $walls }.
chase-alt-wraps = Passages à travers le bord : { $passages }.

## /puzzle

puzzle = Puzzle
command-puzzle = Lancer une aventure coopérative pour deux, à jouer entre amis ou en solo
option-puzzle-pack = campaign (par défaut), depths, endless, ou un pack de ce serveur
option-puzzle-level = Le niveau de départ
option-puzzle-file = Ton propre niveau, en fichier .screen
option-puzzle-riddles = Ton propre fichier d’énigmes
option-puzzle-difficulty = Celle d’un niveau sans fin (par défaut : medium)
pack-or-file = Indique soit file, soit pack et difficulty, mais pas les deux.
pack-has-no-difficulty = difficulty ne va qu’avec pack:endless.
endless-has-no-levels = Les niveaux sans fin n’ont pas de numéro. Retire level.
pack-unknown = Il n’y a pas de pack « { $name } » ici. Choisis parmi : { $known }.
pack-has-no-such-level = level doit aller de 1 à { $last } dans « { $pack } », pas { $level }.
puzzle-listed = { $pack }, niveau { $level }
puzzle-listed-campaign = niveau { $level }, { $title }
puzzle-level-of = Niveau { $level }/{ $total }
puzzle-difficulty = { $difficulty ->
    [easy] facile
    [hard] difficile
   *[medium] moyen
}
puzzle-steps-here = { $steps } sur ce niveau
puzzle-par = Objectif { $steps } ({ $proof })
puzzle-par-to-beat = Objectif { $steps }
puzzle-par-short = objectif { $steps }
puzzle-on-par = { $par } : pile poil.
puzzle-over-par = { $par } : { $steps } de plus.
puzzle-under-par = { $par } : { $steps } de moins 🌟
puzzle-tip = 💡 { $tip }
puzzle-lost = **Partie perdue**
puzzle-whole-run = Au total, { $levels } niveaux en { $steps } pas.
puzzle-for-more = Pour continuer, essaie `/puzzle pack:endless` ou `/daily kind:puzzle`.
puzzle-next-pack = Des niveaux plus durs t’attendent dans `/puzzle pack:depths`.
puzzle-next-level = Niveau suivant
puzzle-wait = Attendre
puzzle-drop = Poser
puzzle-walk-away = S’éloigner
puzzle-step-back-in = Rentrer
puzzle-single-steps = Flèches : pas à pas
puzzle-strides = Flèches : d’une traite
puzzle-how-to-play = Comment jouer
puzzle-whole-map = Toute la carte en texte
puzzle-whole-map-now = Toute la carte, dans son état actuel.
puzzle-go-to = Aller à… ({ $seat })
puzzle-go-nowhere = Aller à… ({ $seat }) Rien à portée
puzzle-destination = { $where } ({ $steps ->
    [one] { $steps } pas
   *[other] { $steps } pas
})
puzzle-others-destination = C’est pour l’autre personnage. Tu joues { $who }.
puzzle-fatal = ⚠️ **{ $who }, ce pas coûterait une vie.** { $reason }
puzzle-stopped = ✋ Stop ! { $reason }
puzzle-in-place = **{ $who }** est en place. Ensuite : { $arrow }
puzzle-bump = 🚧 **{ $who } :** { $reason }
puzzle-restart-question = Recommencer le niveau ? Les vies perdues le restent.
puzzle-typing-title = Saisis tes coups
puzzle-typing-label = Coups
puzzle-typing-help = haut, bas, gauche, droite (u, d, l, r) et un nombre ; attendre (w) ; poser (drop). { $most } pas max.

## /daily

command-daily = Jouer au jeu du jour, le même pour tout le monde
option-daily-kind = Lequel (par défaut : { $kind })
daily-heading = **Warren · { $game } du jour**, { $date }
daily-outcome = { $status ->
    [won] 🏆 Victoire
    [lost] ☠️ Défaite
   *[given-up] 🏳️ Abandon
}
daily-with-hints = avec indices
daily-streak = 🔥 Série : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
grade = { $grade ->
    [perfect] 🌟 Parfait
    [good] ✨ Bien
    [finished] ✅ Réussi
   *[failed] 💀 Sans victoire
}
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
streak-saved-days = 🛟 { $count ->
    [one] { $count } jour de réserve
   *[other] { $count } jours de réserve
}
streak-was-saved = Ta réserve a sauvé ta série malgré ton absence.
streak-earned-saved-day = Sept jours joués te valent un jour de réserve. Il sauve ta série si tu manques un jour.
daily-next = Prochain jeu du jour { $when }.
daily-share = Partager
daily-practise = S’entraîner
daily-is-over = Cette journée est finie. /daily a un nouveau jeu.
daily-unfinished = ⏳ Ton jeu d’hier ({ $game }) n’est pas fini. Il compte encore si tu le finis { $when }.
daily-finish = Finir celui d’hier
daily-play = Jouer : { $game }
daily-ends = Fin de la journée { $when }
daily-was-late = ⌛ Partie terminée plus d’une heure après la fin de sa journée : elle n’est pas classée et ne prolonge aucune série.
daily-share-to-rank = Ce résultat n’est encore classé sur aucun serveur. Ouvre `/daily` sur l’un d’eux et partage-le. Un serveur qui a son propre fuseau horaire a d’autres jeux du jour.
daily-shared-already = Tu as déjà partagé ce résultat.

## An attempt at a daily or a challenge

attempt-ranked = { $place ->
    [here] Classé sur ce serveur
    [elsewhere] Classé sur le serveur où tu l’as commencé
    [nowhere] Classé sur le premier serveur ayant ce jeu du jour où tu y joues ou le partages
   *[challenge] Ton unique essai classé
}
attempt-grace = Sa journée est finie, mais l’essai compte encore. Dernier délai : { $when }
attempt-too-late = Le temps est écoulé : cet essai ne compte plus.
attempt-practice = Non classé : tu as déjà vu cette partie, ou le temps est écoulé.
attempt-practice-pair = Non classé : l’un de vous a déjà vu cette partie.
attempt-hinted = Non classé, à cause d’un indice.
attempt-barred = Absent des classements tant que dure l’exclusion par la modération.
attempt-unranked = Cette partie n’est pas classée.
attempt-was-practice = C’était un entraînement : seul le premier essai d’une partie jamais vue est classé.
attempt-was-given-up = Un abandon n’entre pas au classement.
finish-yours-first = Cela dévoilerait un jeu du jour ou un défi en cours. Termine d’abord ton essai, ou attends la fin.

## The daily's card

daily-card-heading = ## ☀️ Jeux du { $date }
daily-card-ends = Un essai classé par jeu. Fin de la journée { $when }. Les boutons ouvrent toujours le jour en cours.
daily-card-yesterday = **Les vainqueurs d’hier**
daily-card-difficulty = Difficulté { $dots } { $difficulty } sur { $most }
daily-card-last-week = Le podium de la semaine dernière
daily-card-played = Ont joué hier
daily-card-grade = { $grade } :
daily-card-more-equals = D’autres partagent cette place : voir /leaderboard.
daily-card-menu = Les jeux de la veille…
daily-card-play-past = { $game } : jouer hors classement
daily-card-watch-past = { $game } : voir la meilleure partie
daily-card-winner = 🏆 { $game } : { $who } · { $result }
daily-card-run = 🔥 Ce serveur a joué { $days ->
    [one] { $days } jour
   *[other] { $days } jours d’affilée
}.
daily-card-no-run = Termine un jeu pour lancer la série du serveur.
daily-card-paused = ⚠️ { $reason ->
    [deleted] Ce salon a été supprimé. Choisis-en un autre avec /setup daily.
    [permissions] Il m’a manqué une permission pour la dernière annonce. /setup daily dit laquelle, et publie l’annonce.
   *[refused] Discord a refusé la dernière annonce. Utilise /setup daily pour réessayer.
}

## /challenge

command-challenge = Proposer la même partie à tout le monde ici, avec classement en direct
option-challenge-kind = Une nouvelle partie que personne n’a vue, pas même toi
option-challenge-game = Ou une de tes parties terminées
option-challenge-hours = Heures avant l’annonce du vainqueur : de 1 à { $most } (par défaut : { $usual }, une semaine)
option-challenge-close = En clore un plus tôt : le tien, ou n’importe lequel ici si tu modères
challenge-kind-or-game = Indique soit kind, pour une nouvelle partie, soit une de tes parties terminées. Essaie `/challenge kind:hunt`.
challenge-in-dm = Personne d’autre ne voit ce MP. Publie le défi sur un serveur ou dans un groupe.
challenge-not-yours = Il faut avoir joué cette partie pour en faire un défi. `/challenge kind:` en crée une nouvelle.
challenge-not-of-this = Cette partie n’a pas été jouée par des gens d’ici : elle ne peut pas servir de défi.
challenge-posted-already = Ce défi est déjà publié.
challenge-made-private = ⚠️ Il n’y a que toi qui vois cette annonce, car ce serveur garde privées les réponses de tes propres applications.
challenge-gone = Ce défi n’est plus conservé.
challenges-of-host = Tu as { $most } défis en cours, c’est le maximum. Attends que l’un d’eux se termine, ou utilise `/challenge close:`.
challenges-of-server = Ce serveur a { $most } défis en cours, c’est le maximum. Attends que l’un d’eux se termine.
challenge-offer = Défier
challenge-heading = ## 🏁 Défi : { $game } { $title }
challenge-host = Publié par { $who }
challenge-author = Un niveau signé { $who }
challenge-ends = Fin { $when }
challenge-ended = Terminé { $when }
challenge-about = La même partie pour tous, sur un plateau privé. Tu as un seul essai classé.
challenge-winner = 🏆 **Vainqueur :** { $who } · { $result }
challenge-winners = 🏆 **Vainqueurs :** { $who } · { $result }
challenge-no-winner = C’est fini, et personne n’a gagné.
challenge-was-late = ⌛ Partie terminée hors délai : elle n’est pas classée.
challenge-play = Jouer
challenge-standings = Classement
challenge-keep = Ajouter au pack
challenge-close = Clore
challenge-close-question = Clore le défi ({ $game } { $title }) maintenant ? Son classement devient définitif, et les essais en cours ne comptent plus.
challenge-close-yes = Le clore maintenant
challenge-close-not-yours = Seule la personne qui a publié un défi, ou la modération de son serveur, peut le clore.
challenge-over-already = Ce défi est déjà terminé.
challenge-closed = Le défi est clos.
challenge-pair = Jouer en duo avec…
challenge-invitation = { $user }, { $who } te propose de relever ce défi en duo. Ce serait ton unique essai classé.
challenge-not-invited = Cette invitation est pour quelqu’un d’autre. Appuie sur Jouer, sous l’annonce.
challenge-begun-already = Tu as déjà commencé ce défi. **Jouer** affiche ton plateau.
challenge-seat-gone = La partie a continué sans toi. Appuie sur Jouer, sous l’annonce.
challenge-you-have-seen = Tu as déjà vu cette partie : tu ne peux pas rejoindre un essai classé. Le bouton Jouer de l’annonce te lance hors classement.
challenge-they-have-seen = Cette personne a déjà vu la partie : l’essai n’est pas classé, et il te coûterait le tien. Joue d’abord le tien.

## /leaderboard

command-leaderboard = Voir les classements de ce serveur
option-leaderboard-board = Quel classement (par défaut : celui du salon de jeu, sinon les jeux du jour)
option-leaderboard-level = Un niveau de la campagne
ranking-needs-server = Les classements sont propres à un serveur. Utilise /leaderboard sur l’un d’eux.
ranking-no-such-level = level doit aller de 1 à { $last }, pas { $level }.
option-leaderboard-own = Un des niveaux de ce serveur
ranking-no-own-level = Ce serveur n’a pas ce niveau. /levels list montre ceux qu’il a.
ranking-yesterdays = Jeux d’hier
ranking-month = Ce mois-ci
ranking-campaign = Niveaux de la campagne
ranking-own-levels = Niveaux du serveur
ranking-another-level = Un autre niveau…
ranking-since = Depuis le { $date }
ranking-week-of = La semaine du { $date }
ranking-month-of = Mois : { $date }
ranking-grades-about = Chaque jeu du jour classé vaut 1, 2 ou 3 points : réussi, bien ou parfait.
ranking-best-days = Tes { $days } meilleurs jours comptent.
ranking-page = Page { $page } sur { $pages }
ranking-earlier = Avant
ranking-later = Après
ranking-wins = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
ranking-todays = Jeux du jour
ranking-dailies-of = Jeux du { $date }
ranking-daily = { $game } du jour
ranking-channel = Ce salon de jeu
ranking-week = Cette semaine
ranking-all-time = Depuis toujours
ranking-points-about = Un point pour chaque pas conservé dans un parcours gagnant. La semaine commence le lundi (UTC).
ranking-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
} en { $wins ->
    [one] { $wins } niveau
   *[other] { $wins } niveaux
}
ranking-streaks = Séries
ranking-days-in-a-row = Jours d’affilée
ranking-level = Niveau { $level } : { $title }
ranking-pairs = Duos
ranking-solo = Solo
ranking-place = n° { $place }
ranking-entry = { $place } { $who } : { $result }
ranking-someone = quelqu’un
ranking-won = victoire, score { $score }, { $steps ->
    [one] { $steps } pas
   *[other] { $steps } pas
}
ranking-not-won = sans victoire, score { $score }, { $steps ->
    [one] { $steps } pas
   *[other] { $steps } pas
}
ranking-failed = sans victoire
ranking-own-place = Place { $place } sur { $count }
ranking-placed = { $where ->
    [open] { $place }, pour l’instant.
    [elsewhere] { $place }, sur le serveur où tu l’as joué en premier.
    [level] { $place } sur ce serveur, avec ton meilleur essai à ce niveau.
   *[final] { $place }.
}
ranking-days = 🔥 { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
ranking-empty = Aucun résultat.
ranking-replay = { $title } n° { $place }
ranking-watch = Voir un replay…
ranking-another = Un autre classement…

## /games and /resume

command-games = Lister tes parties
option-games-unfinished = Seulement celles que tu peux continuer
games-show-unfinished = En cours
games-show-all = Toutes
games-heading-unfinished = ## Tes parties en cours
list-with = avec { $company }
list-by = par { $company }
list-many = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
list-seed = graine { $seed }
option-games-largest = Celles qui prennent le plus de place, pour en supprimer
largest-heading =
    ## Tes plus grosses parties
    Tu utilises { $used } sur { $most }.
largest-delete = Supprimer…
largest-delete-all = Supprimer toutes celles-ci…
largest-question = { $count ->
    [one] **Supprimer cette partie ?** Son replay et ses résultats disparaîtront avec elle
   *[other] **Supprimer ces { $count } parties ?** Leurs replays et leurs résultats disparaîtront avec elles
}, et c’est définitif. Une partie commune reste chez ton partenaire.
largest-yes = Oui, supprimer
largest-deleted = { $count ->
    [0] C’était déjà supprimé.
    [one] { $count } partie supprimée.
   *[other] { $count } parties supprimées.
}
games-none = Tu n’as pas encore de partie. /help explique comment en lancer une.
games-heading = ## Tes parties
games-page = { $total ->
    [one] { $total } partie
   *[other] { $total } parties
}, page { $page } sur { $pages }
games-resume = Reprendre…
games-replay = Replay…
games-newer = Récentes
games-older = Anciennes
list-playing = en cours, { $steps ->
    [one] { $steps } pas
   *[other] { $steps } pas
}
list-ended = { $status ->
    [won] victoire
    [lost] défaite
   *[given-up] abandon
}, score { $score }
list-walked = parcouru par Warren
list-route = chemin de { $steps ->
    [one] { $steps } pas
   *[other] { $steps } pas
}
list-no-route = aucun chemin
command-resume = Réafficher le plateau d’une de tes parties
option-resume-game = Quelle partie (par défaut : ta dernière en cours)
resume-none = Tu n’as aucune partie en cours. /help explique comment en lancer une.
resume-no-board = Celle-ci n’a pas de plateau. Regarde-la avec /replay.

## /replay

command-replay = Revoir, exporter ou vérifier une partie enregistrée
option-replay-game = Quelle partie (par défaut : ta dernière)
option-replay-step = Le numéro du pas où l’ouvrir
option-replay-file = Un fichier .steps à vérifier et à regarder
option-replay-export = Recevoir la partie en fichier .steps
replay-none = Tu n’as pas encore de partie. Joues-en une, ou choisis-en une de ce serveur.
replay-file-alone = Un fichier s’utilise sans les options game et export.
replay-no-such-step = Dans cette partie, les pas vont de 0 à { $last } : { $typed } ne convient pas.
replay-solve-has-no-steps = Un labyrinthe résolu ne peut être ni exporté ni repris. /solve donne son chemin.
replay-heading = **Replay** : { $game } { $title }
replay-length = { $last } en tout
replay-start = ▶️ Le début.
replay-step = ▶️ { $who } : { $move }
replay-step-as = ▶️ { $who } (**{ $seat }**) : { $move }
replay-someone = Quelqu’un
replay-previous-event = Évén. préc.
replay-next-event = Évén. suiv.
replay-jump = Aller à…
replay-jump-title = Aller à un pas précis
replay-jump-label = Numéro du pas
replay-jump-help = De 0 à { $last }
replay-animate = Animer
replay-branch = Jouer d’ici
replay-export = Exporter
branch-after-end = À ce stade, la partie est finie. Recule d’au moins un pas, et joue à partir de là.
animation-progress = 🎬 Animation… { $bar } { $percent } %
animation-heading = 🎬 **{ $game }** { $title }
animation-described = { $game } : une animation, du début à la fin
animation-failed = 🎬 L’animation n’a pas pu être créée.
exported = La partie { $id } en fichier. Personne n’y est nommé. `/replay file:` ou `warren replay` la rejoue n’importe où.
export-too-long = Cette partie dépasse les { $most } pas qu’un fichier peut contenir.
export-too-large = Le fichier dépasserait la taille d’envoi permise ici.
import-too-long = Cette partie est trop longue pour être gardée et regardée ici. `warren replay FILE` l’affiche.

## /solve

solve = Labyrinthe
command-solve = Trouver le chemin dans un labyrinthe, en fichier texte ou en image
option-solve-map = Le labyrinthe, en fichier texte ou en image
option-solve-algorithm = La méthode de recherche (par défaut : optimal)
option-solve-input = Le format du fichier, s’il est mal lu
option-solve-output = Le chemin sur la carte (par défaut) ou en coordonnées
option-solve-time = Afficher la durée de la recherche
option-solve-walkway = Où mène | : au W du niveau suivant s’il en a un (auto), ou à la même case (same)
option-solve-cell = ligne,colonne à partir de 0, ou le caractère qui marque la case
option-solve-wall = Les caractères des murs, s’ils sont mal lus ; pour une image, dark (sombres) ou light (clairs)
solve-as = Résoudre comme { $header }
solve-mended = Résoudre avec { $changes }
solve-read-as = lu comme { $header }
solve-pasted = message
solve-message-text = Le texte du message
solve-choice = { $number }. { $label }
solve-squares = Carrés { $first } à { $last }
solve-or-options = Ou précise-le toi-même, avec les options `wall`, `start` et `goal` de `/solve`.
solve-no-longer-stored = Cette carte n’est plus conservée. Joins-la de nouveau à /solve.
solve-nothing-in-message = Ce message ne contient pas de labyrinthe : ni fichier, ni image, ni lignes comme #S..E#.

## /levels

command-levels = Créer et vérifier des niveaux de puzzle, et gérer les packs de ce serveur
command-levels-new = Saisir ton propre niveau dans un formulaire
command-levels-drafts = Reprendre un niveau que tu as saisi
command-levels-remix = Créer ton propre niveau à partir d’un niveau que tu as gagné
option-levels-remix = Choisis parmi les suggestions
remix = Remixer
remix-not-won = Tu peux remixer un niveau après l’avoir gagné. Choisis parmi les suggestions.
draft-form-title = Ton niveau
draft-form-label = W mur, . sol, $ et & joueurs, 1 porte
draft-form-help = K clé, - levier, * caisse, @ bombe, # ressort, ~ fosse, ? énigme. 1 1 0 : porte 1, 1 clé, 0 levier
draft-edit = Éditer
draft-test = Tester
draft-share = Publier
draft-delete = Effacer
draft-kept = Ton brouillon est enregistré. `/levels drafts` le rouvre.
draft-share-question = Le partager tel quel ?
draft-delete-question = Effacer ce brouillon ? Il ne pourra pas être récupéré.
draft-deleted = Effacé. Voici ce qu’il contenait :
draft-gone = Ce brouillon n’est plus conservé. `/levels new` en commence un autre.
draft-untitled = Sans titre
draft-impossible = Ce niveau est impossible à gagner, donc à publier. Modifie-le d’abord.
draft-not-won = Le solveur n’a trouvé aucune solution. Gagne-le toi-même avec **Tester**, puis publie-le.
drafts-none = Tu n’as aucun brouillon. `/levels new` en commence un.
drafts-listed = Tes brouillons : { $count } sur { $most }
drafts-open = Ouvrir un brouillon…
drafts-too-many = Tu as { $most } brouillons, c’est le maximum. Effaces-en un avec `/levels drafts`.
levels-added-already = Ce niveau est déjà dans le pack « { $pack } », sous le nom « { $name } ».
command-levels-check = Prévisualiser un niveau, et voir s’il peut être gagné
command-levels-add = Ajouter un niveau à un pack de ce serveur, sous le nom de son fichier
command-levels-list = Lister les packs de ce serveur
command-levels-remove = Retirer un niveau de ce serveur. Ses parties enregistrées restent intactes
option-levels-file = Un fichier .screen
option-levels-to-pack = Un pack nouveau ou existant (par défaut : { $pack })
option-levels-its-pack = Son pack
option-levels-its-name = Son nom
levels-checked = **{ $title }**, { $width }×{ $height }
levels-preview = Un aperçu du niveau, zone sombre éclairée
levels-added = Niveau « { $name } » ajouté au pack « { $pack } ». Joues-y avec /puzzle pack:{ $pack }
levels-not-added = Le niveau n’a pas été ajouté.
levels-removed = Niveau « { $name } » retiré de « { $pack } ». Ses parties peuvent toujours être reprises et revues.
levels-no-such = Il n’y a pas de niveau « { $name } » dans un pack « { $pack } ». Consulte /levels list.
packs-need-server = Les packs sont propres à un serveur. Ici, tu peux quand même utiliser /puzzle file.
packs-need-manager = Il faut la permission Gérer le serveur pour modifier ses packs.
packs-none = Ce serveur n’a pas encore de niveaux. Ajoutes-en un avec /levels add.
packs-quotas = Un serveur peut garder { $packs } packs de { $levelsInPack } niveaux chacun.
packs-too-many = Un serveur garde au plus { $most } packs. Complète l’un d’eux, ou vides-en un.
packs-counted = { $levels ->
    [one] { $levels } niveau
   *[other] { $levels } niveaux
} dans { $packs ->
    [one] { $packs } pack
   *[other] { $packs } packs
}.
pack-listed = { $pack } ({ $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
}) : { $names }
pack-name-faulty = Un nom de pack compte de 1 à 32 lettres, chiffres, espaces ou tirets. Choisis-en un autre.
pack-built-in = « { $pack } » est un pack intégré. Choisis un autre nom.
pack-has-level = « { $pack } » a déjà un niveau « { $name } ». Renomme le fichier, ou retire d’abord ce niveau.
pack-full = Un pack contient au plus { $most } niveaux. Utilise un autre pack.

## /profile

command-profile = Voir tes étoiles, tes séries et tes records
profile-heading = ## Ton profil
profile-longest = record : { $days }
profile-no-streak = 🔥 Pas encore de série : gagne un /daily pour en lancer une.
profile-best-score = **{ $what }** : { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} · meilleur score { $score }
profile-perfects = **{ $what }** : victoires : { $wins } · parfaites : { $perfects }
profile-fewest-steps = **{ $what }** : { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
} · record { $steps } pas
profile-campaign = **Campagne** : { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
} sur { $most }
profile-pack = Pack **{ $pack }** : { $stars } sur { $most } étoiles
profile-level = { $stars } { $level }. { $title } · { $steps } pas
stars-explained = Une étoile pour la victoire, une pour la victoire sans indice, une pour l’objectif atteint.
stars-earned = { $stars } { $lacking ->
    [par] Atteins l’objectif pour la troisième étoile.
    [hints] Gagne sans indice pour la troisième étoile.
    [both] L’objectif et une victoire sans indice valent une étoile chacun.
   *[none] Toutes les étoiles !
}
pings-stop = Ne plus me mentionner
pings-start = Me mentionner à mon tour
pings-stopped = Je ne te mentionnerai plus quand c’est ton tour. /profile permet de réactiver les mentions.

## /forget

command-forget = Supprimer tout ce que Warren conserve sur toi
forget-question =
    {"**"}Supprimer tes données ?** C’est définitif.
    - Tes parties, cartes, brouillons et préférences sont supprimés. Les défis que tu as publiés restent, sans ton nom.
    - Dans les parties communes, ta place devient anonyme, et ton partenaire garde la partie.
    - Tu quittes tous les classements, et ta série prend fin.
    - Un jeu du jour ou un défi déjà commencé ne te redonne pas d’essai classé, et une exclusion des parties communes d’un serveur reste en vigueur.
forget-yes = Oui, supprimer mes données
forget-not-yours = Cette question s’adressait à quelqu’un d’autre. Utilise /forget pour tes propres données.
forget-after-backup = Une sauvegarde est en cours. Les dernières traces quitteront la base de données quand elle sera finie.
forget-cancelled = Rien n’a été supprimé.
forget-done = C’est fait : { $deleted ->
    [one] { $deleted } partie supprimée
   *[other] { $deleted } parties supprimées
}, et tu es anonyme dans { $anonymised ->
    [one] { $anonymised } partie commune
   *[other] { $anonymised } parties communes
}. Les messages déjà publiés restent sur Discord.

## /help

command-help = Lancer une partie, ou découvrir Warren
option-help-topic = Le sujet à expliquer
help-more = En savoir plus sur…
game-button = { $kind ->
    [dungeon] Donjon
    [puzzle] Puzzle
    [hunt] Chasse
   *[other] { $game }
}
help-set-up = Configurer le serveur
help-last-game = Ta dernière partie
help-dailies-page = ☀️ **Les jeux du jour** sont les mêmes pour tous ici. Ton plateau est privé, et seul ton premier essai compte.
help-dailies = Jeux du jour
help-policy = Politique de confidentialité : { $link }
help-front =
    ## Warren
    Des jeux ici même, dans la discussion. Aucune partie n’expire : arrête quand tu veux.
    - `/dungeon` : déjoue les monstres qui te poursuivent.
    - `/puzzle` : fais sortir un lapin et une taupe, à deux ou en solo.
    - `/hunt` : trouve les monstres par pure déduction.
help-dungeon-summary = - `/dungeon` : déjoue les monstres qui te poursuivent.
help-hunt-summary = - `/hunt` est un jeu de déduction de dix minutes, en solo ou en équipe jusqu’à six.
help-puzzle-summary = - `/puzzle` lance une aventure coopérative, à deux ou en solo.
help-commands =
    - `/daily` est le jeu du jour, le même pour tous. `/leaderboard` affiche le classement du serveur.
    - `/challenge` propose la même partie à tout le monde ici, avec classement en direct.
    - `/solve` trouve le chemin dans un labyrinthe, en texte ou en image.
    - `/resume` rouvre ta dernière partie en cours, et `/games` liste tes parties. Elles n’expirent jamais.
    - `/replay` montre une partie pas à pas, ou en animation.
    - `/profile` montre tes étoiles, tes séries et tes records.
    - `/setup channel` donne à un salon une partie commune, et `/board` ramène son plateau en bas.
    - `/setup daily` annonce les jeux du jour chaque jour.
    - `/levels new` crée ton propre niveau.
    - `/forget` supprime tes données.
help-solve =
    ## /solve
    Joins un labyrinthe, et reçois son chemin : `/solve map:maze.txt`. Ce peut être une image, une photo, un dessin au trait ou n’importe quelle grille de caractères, comme :
    ```
    #####
    #S#E#
    #...#
    #####
    ```
    La réponse indique comment il a été lu, et te pose la question en cas de doute. Les options `wall`, `start` et `goal` ont le dernier mot.
    - `/solve map:maze.txt algorithm:compare` montre ce qu’explore chaque recherche.
    - `/solve map:maze.txt output:coordinate time:True` liste les pas, et chronomètre la recherche.
    - `/solve map:Berlin.map start:5,5 goal:1018,1018` lit une carte Moving AI.
    - Pour une carte déjà dans la discussion : ouvre le menu du message, puis Applications, puis **Solve this map**.
help-dungeon =
    ## /dungeon
    Atteins la porte verte. Tu fais un pas ou tu attends, puis chaque monstre avance vers toi.
    - 🦀 Le crabe fait deux pas. À chaque pas, il va à gauche ou à droite si cela le rapproche de toi et qu’aucun mur ne l’arrête, sinon en haut ou en bas. Si aucun des deux n’est possible, il reste sur place.
    - 🕷️ L’araignée fait de même, mais essaie d’abord en haut ou en bas. 🐌 L’escargot avance comme le crabe, mais d’un seul pas.
    - Aucun monstre ne contourne un mur ni ne traverse le bord. Attire-les derrière les murs. Plusieurs peuvent partager une case.
    - Les gemmes sont facultatives, et on peut toutes les emporter. L’objectif est le minimum de pas pour cela. Chaque coup compte pour un pas, Annuler aussi.
    - L’indice donne d’abord l’idée, puis le coup si tu redemandes.
    - `/dungeon difficulty:hard` a plus de monstres.
    - `/dungeon mode:play` est une exploration de grottes inconnues : voir `/help topic:walk`.
help-walk =
    ## `/dungeon mode:play`
    Atteins la sortie en vie, et ramasse des gemmes : un diamant vaut 3, un rubis 2, un saphir 1.
    - Un bouton fléché suit un tunnel jusqu’à la grotte suivante, mais s’arrête si ça sent le danger. Une lettre te mène à l’issue inexplorée qui la porte.
    - Une odeur **légère**, c’est un monstre à 2 cases. Une odeur **forte**, c’est un monstre à 1 case, ou plusieurs à 2 cases au plus.
    - Un monstre indemne te dévore ; blessé, une fois sur deux. Mieux vaut **Tirer** d’abord : touché deux fois, il meurt. Une flèche suit les tunnels, ne traverse les grottes qu’en ligne droite, et ne touche qu’à la distance choisie.
    - `/dungeon rows:12 columns:12 wrapping:True` est plus grand, avec des passages qui traversent les bords.
    - `/dungeon monsters:0 seed:picnic` est paisible, et identique pour tous ceux qui tapent la même chose.
    - `/dungeon mode:hunt` est la chasse, un jeu de déduction dans les mêmes grottes.
    - `/dungeon mode:tour` et `mode:shortest` le parcourent pour toi, avec un compte rendu.
help-hunt =
    ## /hunt
    Débarrasse cinq étages de leurs monstres. Tu n’as jamais besoin de deviner.
    - Les grottes à lettre sont inexplorées. **Un nombre compte les monstres vivants dans les huit cases qui l’entourent**, diagonales comprises, avec ou sans passage. Il baisse quand tu les abats.
    - **Tire** sur une grotte qui abrite forcément un monstre, et **entre** dans une grotte forcément vide. Dans les deux cas, son nombre apparaît. Si tu en choisis plusieurs, elles sont jouées dans l’ordre affiché, jusqu’à la première erreur. Ce qui est clairement sûr s’ouvre tout seul. Une lettre pâle ou minuscule est hors de portée tant qu’aucun passage n’y mène.
    - Une erreur coûte un de tes deux cœurs : une morsure, ou une flèche à aller rechercher, car tu n’en as qu’une par monstre.
    - Tu bloques ? Compare deux nombres qui ont des grottes en commun. Si un 1 voit A et B, et qu’un autre 1 voit A, B et C, alors C est vide. **Indice** trouve le coup suivant.
    - Un **ogre** compte pour 2. Une **chauve-souris** compte pour 0, mais son bruit d’ailes s’entend dans chaque grotte reliée à la sienne par un passage.
    - Chaque monstre abattu d’une flèche vaut une gemme. Le **magot** fond à chaque tir ou entrée, et un monstre peut être couché dessus.
    - Après un étage, encaisse tes gemmes ou descends avec un outil. Si tu meurs, tu perds les gemmes.
    - **Équipe**, sur le premier plateau, permet de jouer tour à tour jusqu’à six. `/hunt clues:split` se joue à deux, en se parlant. `/daily kind:hunt` classe selon les étages, puis les cœurs, puis les gemmes. Sa grille a une ligne par étage : nettoyé, indemne, magot.
help-split =
    ## /hunt clues:split
    Nettoyez trois étages ensemble. 🌞 et 🌙 voient chacun la moitié des informations, et aucune moitié ne suffit.
    - **Mes infos** ouvre ton plateau privé. Joue depuis celui-ci. Il suit les coups des autres pendant un quart d’heure après ton dernier clic ; ensuite, utilise **Actualiser**.
    - Un nombre compte les monstres vivants des huit cases voisines. Un ogre compte pour 2. Une chauve-souris compte pour 0, mais s’entend dans chaque grotte reliée à la sienne par un passage.
    - **Tire** là où il y a forcément un monstre, et **entre** là où c’est forcément vide. Vous partagez deux cœurs, et une erreur en coûte un.
    - Une grotte avec un soleil ou une lune contient une information de l’autre camp. Si tu bloques, donne une des tiennes, assez courte : « mon 1 voit A et B ». Si son 1 voit A, B et C, alors C est vide.
    - Les grottes qu’un 0 garantit sûres s’ouvrent toutes seules. Les monstres abattus et le magot donnent des gemmes. Après un étage, encaissez-les ou descendez avec un outil ; mourir les fait perdre.
    - **Indice** donne un coup que tes informations prouvent, ou dit lesquelles comparer.
help-puzzle =
    ## /puzzle
    - `/puzzle partner:@friend` lance la campagne. Ajoute `level:5` pour commencer plus loin.
    - `/puzzle turns:free` vous laisse jouer à tout moment. Avec `turns:channel`, tout le monde ici joue à tour de rôle.
    - `/puzzle pack:depths` compte 18 niveaux plus durs, pour après la campagne.
    - `/puzzle pack:endless difficulty:hard` crée un nouveau niveau, garanti faisable.
    - `/puzzle file:mine.screen riddles:mine.txt` lance ton propre niveau.
    - `/help topic:rules` explique les portes, les caisses, les bombes et les ressorts.
help-replay =
    ## /replay
    - `/replay` montre ta dernière partie. `/replay game:<id> step:40` ouvre n’importe quelle partie à toi ou de ce serveur.
    - **Animer** fait une image animée de toute la partie, et **Jouer d’ici** lance ta propre variante.
    - `/replay export:True` donne un fichier `.steps`. `/replay file:game.steps` en vérifie un et l’affiche.
    Tant qu’une partie n’est pas finie, son replay ne montre que ce que ses joueurs ont vu. L’export et **Jouer d’ici** s’ouvrent quand elle est finie, et son jeu du jour ou son défi aussi.
help-daily =
    ## /daily et /leaderboard
    - `/daily` est le donjon du jour ; `kind:hunt` et `kind:puzzle` sont les deux autres jeux. Ils changent à minuit UTC, ou à minuit heure du serveur.
    - Ton premier essai est classé, sur le premier serveur où tu le joues ou le partages, s’il a le même jeu du jour. Gagne un des jeux chaque jour pour garder ta série. Un essai commencé avant minuit compte encore pendant une heure.
    - Un jeu du jour vaut 1, 2 ou 3 points (réussi, bien, parfait), et tes cinq meilleurs jours décident de la semaine. Donjon : bien avec toutes les gemmes, parfait avec toutes dans l’objectif. Chasse : bien avec trois étages encaissés, parfait avec les cinq sans blessure. Puzzle : bien jusqu’à une fois et demie l’objectif, parfait dans l’objectif.
    - Sept jours qui prolongent ta série valent un jour de réserve, qui la sauve en cas d’absence. Tu peux en garder deux.
    - `/leaderboard` montre le classement du jour ; son menu propose hier, la semaine, le mois, les séries et les niveaux.
    - Gestionnaires : `/setup daily` publie une annonce chaque jour, et, avec `zone:`, donne au serveur son propre minuit.
    Les variantes, les imports, les graines choisies, les essais avec indice et les abandons ne sont pas classés. Les pas annulés comptent quand même.
help-challenge =
    ## /challenge
    Un défi est une annonce avec un bouton Jouer. Tout le monde reçoit la même partie sur un plateau privé, et un seul essai classé.
    - `/challenge kind:hunt hours:24` crée une nouvelle partie, que tu peux jouer aussi. À la fin du délai, le vainqueur est annoncé.
    - **Défier**, sous une de tes parties terminées, publie celle-ci. Qui l’a déjà vue joue hors classement.
    - Un puzzle peut se jouer en duo. Chacun a son plateau privé ; **Actualiser** montre les coups de l’autre.
    - Les replays des autres s’ouvrent quand tu as fini.
help-channels =
    ## Salons de jeu
    Un gestionnaire lance `/setup channel` une fois, et les niveaux ou les chasses s’enchaînent dans le salon.
    - Joue qui veut, mais quand d’autres jouent, un deuxième coup de suite doit attendre. `/board` ramène le plateau tout en bas.
    - Dans un puzzle ou un donjon, **Essayer** te donne une copie privée. **Proposer** met tes coups sur le plateau, et si quelqu’un les choisit, leurs pas comptent pour toi.
    - Tu peux annuler ton propre dernier coup, et rembobiner une position perdue. Pour annuler autre chose, recommencer, prendre un indice, sauter ou arrêter une chasse, il faut un vote de ceux qui ont joué ces cinq dernières minutes.
    - Les pas qui restent dans le parcours gagnant rapportent des points : consulte `/leaderboard`.
    - Les modérateurs se passent de vote, et peuvent utiliser `/board bar:@someone`.
    - Gestionnaires : `/setup show`, `/setup off`, et `/setup server` pour la langue, l’affichage habituel et les salons où lancer des parties. Si on me retire du serveur, ses réglages, ses points et ses packs sont supprimés au bout de 30 jours.
help-levels =
    ## /levels
    Un niveau est un fichier texte. `W` est un mur, `$` et `&` sont les départs, et la dernière ligne dit que la porte 1 demande une clé et aucun levier :
    ```
    WWWWWWW
    W$ K  1
    W&    W
    WWWWWWW
    1 1 0
    ```
    - `/levels new` ouvre un formulaire, où un point est aussi du sol. **Tester** lance ton brouillon, et **Publier** en fait un défi. `/levels remix` part d’un niveau que tu as gagné.
    - `/levels check file:mine.screen` montre un aperçu et les erreurs, et dit s’il peut être gagné.
    - `/levels add file:mine.screen pack:ours` le garde sur ce serveur, pour `/puzzle pack:ours`.
    - `/levels list` et `/levels remove pack:ours level:mine` gèrent les packs. Pour ajouter ou retirer, il faut la permission Gérer le serveur.
help-privacy =
    ## Tes données
    Warren conserve ton identifiant Discord, ton nom lors de ton dernier coup, l’identifiant du serveur, tes coups et leurs résultats, tes préférences, tes brouillons et tes défis, et les fichiers que tu lui donnes. Il ne lit aucun message, sauf si tu lui demandes d’en résoudre un. Après une panne seulement, il cherche sa propre publication parmi les messages récents, sans en garder aucun. Les cartes sont effacées au bout de 30 jours ; les parties restent jusqu’à ce que tu utilises `/forget`. Les parties jouées sur un serveur peuvent y être revues. Rien n’est partagé ni vendu. Une exclusion des parties communes d’un serveur et les limites d’essais, d’invitations et de défis sont gardées sous forme de codes, sans ton identifiant, et subsistent après `/forget`.
help-puzzle-rules =
    ## Comment jouer
    Fais sortir **$** (le lapin) et **&** (la taupe) par une porte. Vous partagez trois vies.
    - Les **flèches** avancent d’une traite jusqu’au prochain choix ; **Plus** propose le pas à pas. **Aller à** mène à un objet. **Saisir des coups** accepte une suite comme `r12 d3 drop l4 w`. **Attendre** laisse brûler une mèche ou bouger un fantôme. Rien à faire ? Appuie une fois sur **Passer** : ton partenaire garde la main jusqu’à ce que tu joues.
    - `0`-`9` Les **portes** prennent les clés `K` de l’un ou de l’autre, et demandent assez de leviers actifs. Un levier (`-` inactif, `+` actif) bascule chaque fois qu’on marche dessus.
    - `*` Les **caisses** qui se touchent font bloc. Sans aide, on n’en pousse qu’une. Pour deux, appuie-toi contre elles, et ton partenaire pousse dans le même sens, sur les caisses ou dans ton dos.
    - `@` Les **bombes** s’allument avec **Poser**, et explosent après ton cinquième pas. Elles cassent les murs à 1 case ; jusqu’à 3 cases, elles détruisent les objets et coûtent une vie.
    - `#` Un **ressort** adossé à un mur te renvoie en arrière. Isolé, c’est un tremplin, qui te projette en avant selon ton élan. Un vol franchit les fosses `~` et les murs minces, et se transmet au partenaire percuté.
    - `!` Une **torche** portée dans une zone sombre l’éclaire en entier.
    - `?` Les **énigmes** disparaissent sur une bonne réponse. Une mauvaise coûte une vie, tout comme toucher un fantôme `G`.
    - **Annuler** revient d’un clic en arrière, mais ne rend jamais une vie.

## A dungeon's options, which are named as they are typed

dungeon-side-range = { $option } doit aller de 1 à { $most }, pas { $value }.
dungeon-too-small = Un donjon demande au moins { $least } cases, avec 1 à { $most } lignes et colonnes ; { $rows }x{ $columns } en a { $count }.
dungeon-interconnectivity-range = { $borders ->
    [wrapping] interconnectivity doit aller de 0 à { $most } pour un donjon de { $rows }x{ $columns } avec wrapping, pas { $value }.
   *[closed] interconnectivity doit aller de 0 à { $most } pour un donjon de { $rows }x{ $columns }, pas { $value }.
}
dungeon-treasure-range = treasure doit aller de 0 à 100 %, pas { $value }.
dungeon-monsters-range = monsters doit aller de 0 à { $most } pour cette taille, pas { $value }.
dungeon-no-layout = Aucun donjon trouvé avec { $distance } cases entre le départ et la sortie. { $cause ->
    [both] Baisse interconnectivity, retire wrapping, ou augmente rows ou columns.
    [interconnectivity] Baisse interconnectivity, ou augmente rows ou columns.
    [wrapping] Retire wrapping, ou augmente rows ou columns.
   *[neither] Augmente rows ou columns.
}

## A dungeon read from a file

dungeon-setup-field = La configuration du donjon est incorrecte : { $field } : { $problem }.
dungeon-setup-ragged = La configuration du donjon est incorrecte : ses lignes n’ont pas la même longueur.
dungeon-setup-outside = La configuration du donjon est incorrecte : elle désigne une case hors du donjon.
dungeon-setup-unreachable = La configuration du donjon est incorrecte : certaines cases sont inaccessibles.
dungeon-setup-monster = La configuration du donjon est incorrecte : un monstre n’est pas dans une grotte qui convient.

## Directions and things

compass = { $direction ->
    [north] nord
    [south] sud
    [west] ouest
   *[east] est
}
dungeon-diamonds = { $count ->
    [one] { $count } diamant
   *[other] { $count } diamants
}
dungeon-rubies = { $count ->
    [one] { $count } rubis
   *[other] { $count } rubis
}
dungeon-sapphires = { $count ->
    [one] { $count } saphir
   *[other] { $count } saphirs
}

## Refused moves in a dungeon

dungeon-unknown-move = Ce coup n’existe pas dans un donjon.
dungeon-no-exit = Il n’y a pas d’issue côté { $direction }.
dungeon-shot-range = Une flèche parcourt de 1 à { $most } grottes.
dungeon-no-arrows = Tu n’as plus de flèches. Il en traîne dans les grottes et les tunnels.

## How things stand in a dungeon

dungeon-exits = Issues : { $exits }
dungeon-smell-faint = 👃 Odeur légère : un monstre est à 2 cases.
dungeon-smell-strong = ⚠️ **Odeur forte !** Un monstre à 1 case, ou plusieurs à 2 au plus.
dungeon-score = Score { $score } ({ $gems })
dungeon-quiver = { $count ->
    [one] { $count } flèche
   *[other] { $count } flèches
}
dungeon-your-route = Ton chemin : { $count ->
    [one] { $count } case
   *[other] { $count } cases
}
dungeon-shortest-route = Le plus court : { $count }

## What happened in a dungeon

dungeon-found-gems = ✨ Tu trouves { $gems }.
dungeon-found-arrows = ✨ Tu trouves { $count ->
    [one] { $count } flèche
   *[other] { $count } flèches
}.
dungeon-found-both = ✨ Tu trouves { $gems }, ainsi que { $count ->
    [one] { $count } flèche
   *[other] { $count } flèches
}.
dungeon-missed = 🏹 Ta flèche ne touche rien à { $distance ->
    [one] { $distance } grotte
   *[other] { $distance } grottes
}, côté { $direction }.
dungeon-wounded = 🩸 Un hurlement à { $distance ->
    [one] { $distance } grotte
   *[other] { $distance } grottes
}, côté { $direction } ! Touche-le encore une fois, et il meurt.
dungeon-slain = 💀 Monstre abattu à { $distance ->
    [one] { $distance } grotte
   *[other] { $distance } grottes
}, côté { $direction }.
dungeon-way-out = 🌤️ Le jour perce derrière lui : c’est la sortie. Y entrer termine la partie.
dungeon-escaped = 💨 Le monstre blessé bondit, et te rate.
dungeon-eaten = ☠️ **Un monstre te dévore.** Quand l’odeur est forte, tire avant d’avancer.
dungeon-toured = 🏁 **Toutes les cases sont visitées.**
dungeon-walked = 🏁 **La balade s’achève à la sortie.**
dungeon-won = 🏆 **Tu as atteint la sortie. Gagné !**
dungeon-gave-up = 🏳️ **Tu as abandonné.**

## A dungeon's map

map-in-part = (Carte partielle)
dungeon-legend = { $glyph } { $meaning ->
    [you] toi
    [start] départ
    [end] sortie
    [monster] monstre
    [wounded] blessé
    [slain] abattu
    [treasure] gemmes ratées
    [cave] grotte
    [tunnel] tunnel
    [strong] odeur forte
    [faint] odeur légère
    [lettered] issue à prendre
    [unexplored] inexploré
    [wrapping] bords reliés
    [yours] ton chemin
    [shortest] le plus court
    [both] les deux chemins
   *[fog] brume
}

## The alt text of a dungeon's picture

dungeon-alt-size = Un donjon de { $rows } sur { $columns }, avec { $explored ->
    [one] { $explored } case explorée
   *[other] { $explored } cases explorées
}.
dungeon-alt-you = { $ground ->
    [tunnel] Tu es dans un tunnel, ligne { $row }, colonne { $column }.
   *[cave] Tu es dans une grotte, ligne { $row }, colonne { $column }.
}
dungeon-alt-exit = { $meaning ->
    [start] L’issue { $direction } mène au départ.
    [end] L’issue { $direction } mène à la sortie.
    [wounded] L’issue { $direction } mène à un monstre blessé.
    [slain] L’issue { $direction } mène à un monstre abattu.
    [cave] L’issue { $direction } mène à une grotte déjà vue.
    [tunnel] L’issue { $direction } mène à un tunnel déjà vu.
   *[unexplored] L’issue { $direction } reste à explorer.
}
dungeon-alt-smell = { $smell ->
    [faint] Il y a une odeur légère.
    [strong] Il y a une odeur forte.
   *[none] Il n’y a aucune odeur.
}
dungeon-alt-start = Le départ est ligne { $row }, colonne { $column }.
dungeon-alt-end = La sortie est ligne { $row }, colonne { $column }.
dungeon-alt-route = Toute la carte est visible, avec le chemin en trait plein.
dungeon-alt-routes = Toute la carte est visible, avec ton chemin en trait plein et le plus court en pointillé.

## The hunt. $cave is a letter, and $caves a list of letters.

hunt = Chasse
command-hunt = Chasser les monstres par déduction : cinq étages, deux cœurs, rien à deviner
option-hunt-clues = Chasse : split donne la moitié des informations à chaque camp, il faut donc se parler
hunt-heading = **Chasse** · étage { $floor }/{ $floors }
hunt-split = informations réparties
hunt-split-heading = **Chasse à deux voix** · étage { $floor }/{ $floors }
hunt-listed = étage { $floor } sur { $floors }
hunt-advice = Un nombre compte les monstres des 8 cases voisines. Tire sur une lettre forcément occupée ; entre si elle est forcément vide.
hunt-advice-split = Si tu bloques, donne tes infos à { $seat }.
hunt-advice-ogre = Un ogre compte pour 2 dans chaque nombre.
hunt-advice-bat = Une chauve-souris compte pour 0. On entend ses ailes dans les grottes reliées à la sienne par un passage.
hunt-advice-wrapping = Ici, les passages traversent les bords, pas les nombres.
hunt-choose = **Descends** avec un nouvel outil, ou **encaisse** tes gemmes et arrête là. Si tu meurs, tu les perds.
hunt-rules = Règles
hunt-shoot-menu = 🏹 Tirer sur une ou plusieurs grottes…
hunt-enter-menu = 👣 Entrer dans une ou plusieurs grottes…
hunt-shoot = Tirer sur { $cave }
hunt-enter = Entrer en { $cave }
hunt-go-deeper = ⬇️ Descendre avec…
hunt-went-deeper = Descendre : { $tool }
hunt-bank = Encaisser { $gems } et finir
hunt-went-home = Encaisser les gemmes
hunt-tool = { $tool ->
    [chalk] Craie
    [longbow] Arc long
    [plumb] Fil à plomb
   *[sack] Grand sac
}
hunt-tool-about = { $tool ->
    [chalk] Une ligne sur deux affiche son total, à droite.
    [longbow] Tire à travers la roche, sur toute grotte vue par un nombre.
    [plumb] Une colonne sur deux affiche son total, en bas.
   *[sack] N’aide pas à déduire, mais les magots valent le double.
}
hunt-tool-taken = { $sign } { $about }
hunt-left = Reste : { $monsters }
hunt-wumpus-count = { $count ->
    [one] { $count } wumpus
   *[other] { $count } wumpus
}
hunt-ogre-count = { $count ->
    [one] { $count } ogre
   *[other] { $count } ogres
}
hunt-bat-count = { $count ->
    [one] { $count } chauve-souris
   *[other] { $count } chauves-souris
}
hunt-floors = { $count ->
    [one] { $count } étage
   *[other] { $count } étages
}
hunt-hoard = Magot en { $cave } : 💎 { $gems }, baisse par coup
hunt-entered = { $count ->
    [1] 👣 { $caves } est vide.
   *[other] 👣 { $caves } sont vides.
}
hunt-missed = 💔 **{ $cave } était vide.** Récupérer ta flèche coûte un cœur.
hunt-slain = 💀 { $monster ->
    [ogre] Tu abats l’ogre en { $cave }.
    [bat] Tu abats la chauve-souris en { $cave }.
   *[wumpus] Tu abats le wumpus en { $cave }.
}
hunt-slain-several = 💀 Tu abats les monstres en { $caves }.
hunt-bitten = 💔 { $monster ->
    [ogre] **Un ogre était en { $cave }.**
    [bat] **Une chauve-souris était en { $cave }.**
   *[wumpus] **Un wumpus était en { $cave }.**
} Le combat coûte un cœur.
hunt-hoard-found = ✨ Le magot ! 💎 +{ $gems }
hunt-cleared = 🎉 **Étage { $floor } nettoyé.**
hunt-banked = 🏆 **Tu rentres avec 💎 { $gems }.**
hunt-died = ☠️ **C’était ton dernier cœur**, et tes gemmes sont perdues.
hunt-floor-is-cleared = Cet étage est nettoyé. Descends, ou encaisse tes gemmes.
hunt-floor-not-cleared = Il reste des monstres à cet étage.
hunt-out-of-reach = Cette grotte est déjà explorée, ou hors de portée.
hunt-not-played = Non joué : { $caves }.
hunt-open-already = Déjà ouvert, donc ignoré : { $caves }.
hunt-unknown-move = Ce coup n’existe pas dans une chasse.
hunt-setup-misplaced = La configuration de la chasse est incorrecte : il faut au moins un monstre par étage, et le départ, le magot et les monstres doivent être dans des grottes.
hunt-setup-misdealt = La chasse est mal définie : « moon » demande une liste de grottes par étage.
hunt-setup-too-large = La configuration de la chasse est incorrecte : un étage commence avec au plus { $most } grottes inexplorées.

## Reasoning in a hunt. $clue and $other are each a hunt-clue.

hunt-clue = { $kind ->
    [row] le **{ $count }** de la ligne qui couvre { $caves }
    [column] le **{ $count }** de la colonne qui couvre { $caves }
    [bats] le bruit d’ailes du côté de { $caves }
    [silence] aucun bruit d’ailes depuis { $caves }
   *[number] le **{ $count }** qui voit { $caves }
}
hunt-own-silence = pas de chauve-souris en { $caves }
hunt-own-flutter = ailes en { $caves }
hunt-own-number = **{ $count }** en { $caves }
hunt-own-none = Tu n’as aucune info pour l’instant.
hunt-many-clues = { $count } des informations
hunt-clue-left = les monstres restants
hunt-proof-all = Il reste autant de monstres que de grottes.
hunt-proof-zero = Un **0** voit { $caves }, donc rien n’y compte.
hunt-proof-silent = Pas de chauve-souris en { $caves } : aucun bruit d’ailes dans une grotte reliée.
hunt-proof-no-ogre = Il ne reste aucun ogre.
hunt-proof-bat = Un bruit d’ailes ne peut venir que du passage vers { $caves } : une chauve-souris s’y trouve.
hunt-proof-single = { $kind ->
    [row] Dans la ligne dont le total est **{ $total }**, rien ne peut compter à part { $caves }.
    [column] Dans la colonne dont le total est **{ $total }**, rien ne peut compter à part { $caves }.
   *[number] Autour d’un **{ $total }**, rien ne peut compter à part { $caves }.
} { $count ->
    [1] Un monstre s’y trouve donc.
   *[other] Il faut un monstre dans chacune de ces grottes pour faire { $total }.
}
hunt-proof-monster = Compare { $other } avec { $clue }. Le premier permet au plus { $amount } en { $shared }. C’est trop peu pour le second, sauf si un monstre est en { $cave }.
hunt-proof-empty = Compare { $other } avec { $clue }. Le premier exige { $amount } en { $shared }, ce qui suffit déjà au second. Donc { $cave } est vide.
hunt-no-proof = Ici, même deux informations croisées ne prouvent rien.
hunt-hint-compare = Donne cette information à { $seat } : { $clue }. Compare-la aux siennes sur ces grottes.
hunt-hint-both = Compare les informations de 🌞 à celles de 🌙, là où elles voient les mêmes grottes.
hunt-hint-theirs = Les informations de { $seat } suffisent à prouver un coup.
hunt-foretold = 🔎 On pouvait le déduire.
hunt-only-fit-empty = Tout ceci ne concorde que si { $cave } est vide : { $clues }.
hunt-only-fit-monster = Tout ceci ne concorde qu’avec un monstre en { $cave } : { $clues }.
hunt-foretold-late = 🔎 On ne pouvait le déduire qu’après avoir ouvert les grottes choisies avant elle.
hunt-was-a-guess = 🔎 Même toutes les informations réunies ne disaient pas encore ce qu’il y avait en { $cave }.
hunt-sure-move = Un coup sûr : **{ $move }**.

## A hunt's map. The legend has lines of 28 characters.

hunt-legend = { $glyph } { $meaning ->
    [number] monstres proches
    [bats] bruit d’ailes
    [near] à portée
    [far] trop loin
    [hoard] magot
    [wumpus] wumpus
    [ogre] ogre
    [bat] chauve-souris
    [done] dégagé
    [wrapping] bords reliés
    [tally] total
    [sun] info du soleil
    [moon] info de la lune
    [shot] arc seulement
    [slain] abattu
   *[tunnel] tunnel
}
hunt-alt-size = Un étage de { $rows } sur { $columns }. Grottes inexplorées : { $count }.
hunt-alt-left = Monstres restants : { $monsters }.
hunt-alt-numbers = Chaque nombre, avec les grottes qu’il voit : { $clues }.
hunt-alt-bats = Une chauve-souris est dans l’une de ces grottes : { $clues }.
hunt-alt-hidden = { $seat } a les nombres qui voient : { $clues }.
hunt-alt-silent = Aucun bruit d’ailes ne vient de { $caves }.
hunt-alt-monsters = Il y avait des monstres en { $caves }.

## The puzzle: words used in several places. $who and $partner are a player's glyph, $ or &.

puzzle-offset = { $cells } { $direction }
puzzle-missing-keys = { $count ->
    [one] { $count } clé
   *[other] { $count } clés
}
puzzle-missing-switches = { $count ->
    [one] { $count } levier actif
   *[other] { $count } leviers actifs
}
puzzle-character = { $seat ->
    [0] lapin
   *[1] taupe
}

## Why a step is refused

puzzle-not-a-move = « { $move } » n’est pas un coup de puzzle.
puzzle-undo-earlier-level = On ne peut pas annuler jusque dans un niveau précédent.
puzzle-level-over = Le niveau est terminé.
puzzle-no-riddle = Aucune énigme en cours. Marche sur un « ? » pour en recevoir une.
puzzle-partners-riddle = C’est à ton partenaire de répondre à cette énigme.
puzzle-out = Tu es dehors. Attends ton partenaire, ou rentre.
puzzle-wall = Un mur bloque le passage.
puzzle-gap = Une fosse bloque le passage. Seul un vol la franchit.
puzzle-partner-in-way = Ton partenaire bloque le passage.
puzzle-dark-in-way = Quelque chose bloque le passage dans le noir.
puzzle-leaning-alone = Tu t’appuies déjà dessus. Ton partenaire doit pousser dans le même sens.
puzzle-leaning-in-vain = Tu t’appuies déjà dessus. C’est trop lourd, même à deux.
puzzle-crate-stuck = Il n’y a pas de sol nu où pousser la caisse.
puzzle-door-locked = Porte { $door } : il manque { $missing }.
puzzle-already-inside = Tu es déjà à l’intérieur.
puzzle-partner-at-door = Ton partenaire occupe la case que tu as quittée.
puzzle-crate-at-door = Une caisse occupe la case que tu as quittée.
puzzle-nothing-to-drop = Tu n’as rien à poser.
puzzle-no-room-to-drop = On ne pose un objet que sur du sol nu. Fais d’abord un pas.

## Why a run of moves stops short

puzzle-stop-life = Une vie a été perdue.
puzzle-stop-riddle = Une énigme attend sa réponse.
puzzle-stop-heavy = C’est trop lourd à pousser.
puzzle-stop-out = Tu es dehors.
puzzle-stop-locked = La porte est encore verrouillée.
puzzle-peril-blast = L’explosion atteindrait { $who }.
puzzle-peril-ghost = { $who } toucherait un fantôme.
puzzle-peril-ghost-cornered = Un fantôme ne pourrait aller que sur l’un de vous.
puzzle-peril-ghost-close = Un fantôme est tout près.

## The Go to menu

goto-key = Clé
goto-bomb = Bombe
goto-torch = Torche
goto-switch-off = Levier (inactif)
goto-switch-on = Levier (actif)
goto-riddle = Énigme
goto-behind-partner = Derrière { $partner }
goto-beside-partner = À côté de { $partner }
goto-open-door = Porte { $door } (ouverte)
goto-locked-door = Porte { $door } (il manque { $missing })
goto-crates = { $count ->
    [1] Caisse, à pousser { $direction }
   *[other] { $count } caisses, à pousser { $direction }
}
goto-spring = Ressort, projette { $direction }, force { $power }
goto-springboard = Tremplin, élan { $direction }, force { $power }
goto-arrived = { $label } : vas-y
goto-past-partner = { $label } : { $partner } gêne
goto-no-way = La voie n’est plus libre. Refais ton choix.
goto-partner-first = Ton partenaire doit d’abord s’écarter.
goto-interrupted = Il s’est passé quelque chose en chemin.
goto-blast-ahead = Le chemin mène dans une zone d’explosion.

## Typed moves and move lists. The spellings of the moves are the same in every language.

typed-example = Saisis des coups comme `r3 d2 w l` : u (haut), d (bas), l (gauche) ou r (droite) avec un nombre, w pour attendre. Les mots français marchent aussi : `droite 3, bas 2`.
typed-empty = Il n’y a aucun coup là-dedans. { typed-example }
typed-too-many = Cela fait plus de { $limit } pas. Envoie-les en plusieurs fois.
typed-count-alone = Le nombre { $count } ne va avec aucun coup. { typed-example }
typed-count-too-low = Le nombre { $count } est trop petit. { typed-example }
typed-not-a-move = « { $word } » n’est pas un coup. { typed-example }
typed-no-player = la ligne ne désigne aucun joueur. Commence-la par « $: » ou « &: ».
typed-move-refused = Le coup { $number } ({ $who } { $move }) est refusé : { $reason }

## What a step caused. Each is a whole sentence, which puzzle-event ends.

puzzle-event = { $points ->
    [0] { $event }.
   *[other] { $event } (+{ $points }).
}
puzzle-event-pickup = { $thing ->
    [bomb] { $who } ramasse une bombe
    [torch] { $who } ramasse une torche
   *[key] { $who } ramasse une clé
}
puzzle-event-drop = { $thing ->
    [bomb] { $who } allume une bombe
    [torch] { $who } pose une torche
   *[key] { $who } pose une clé
}
puzzle-event-switch-on = { $who } active un levier
puzzle-event-switch-off = { $who } désactive un levier
puzzle-event-switch-unseen = Un déclic se fait entendre sous { $who }
puzzle-event-lean = { $crates ->
    [2] { $who } s’appuie contre { $crates } caisses, trop lourdes sans aide
   *[other] { $who } s’appuie contre { $crates } caisses, trop lourdes même à deux
}
puzzle-event-lean-unseen = { $who } s’appuie contre quelque chose dans le noir
puzzle-event-push = { $crates ->
    [1] { $who } pousse une caisse { $direction }
   *[other] { $who } pousse { $crates } caisses { $direction }
}
puzzle-event-push-unseen = { $who } pousse quelque chose { $direction }
puzzle-event-joint-push = Ensemble, vous poussez { $crates } caisses { $direction }
puzzle-event-joint-push-unseen = Ensemble, vous poussez quelque chose { $direction }
puzzle-event-flight = { $launch ->
    [springboard] { $who } s’envole { $direction }, force { $power }
    [hit] Sous le choc, { $who } s’envole { $direction }, force { $power }
   *[spring] { $who } rebondit { $direction }, force { $power }
}
puzzle-event-flight-unseen = { $launch ->
    [springboard] { $who } s’envole { $direction }
    [hit] Sous le choc, { $who } s’envole { $direction }
   *[spring] { $who } rebondit { $direction }
}
puzzle-event-vault = { $who } franchit le mur
puzzle-event-vault-unseen = { $who } atterrit dans le noir
puzzle-event-payment = { $keys ->
    [one] { $who } met { $keys } clé dans la porte { $door }
   *[other] { $who } met { $keys } clés dans la porte { $door }
}
puzzle-event-part-payment = { $keys ->
    [one] { $who } met { $keys } clé dans la porte { $door } ; il manque { $missing }
   *[other] { $who } met { $keys } clés dans la porte { $door } ; il manque { $missing }
}
puzzle-event-payment-unseen = { $keys ->
    [one] { $who } met { $keys } clé dans une serrure, dans le noir
   *[other] { $who } met { $keys } clés dans une serrure, dans le noir
}
puzzle-event-door = { $who } sort par la porte { $door }
puzzle-event-door-unseen = { $who } sort dans le noir
puzzle-event-enter = { $who } rentre
puzzle-event-question = { $who } reçoit une énigme
puzzle-event-right-answer = { $who } répond juste
puzzle-event-wrong-answer = { $who } se trompe
puzzle-event-blast = La bombe explose
puzzle-event-life-lost = { $cause ->
    [blast] L’explosion renvoie { $who } au départ : une vie perdue
    [ghost] { $who } touche un fantôme et retourne au départ : une vie perdue
   *[riddle] Cela coûte une vie
}
puzzle-event-level = Niveau { $level } terminé en { $steps }
puzzle-event-restart = { $who } recommence le niveau
puzzle-event-give-up = { $who } abandonne
puzzle-event-undo = Retour en arrière
puzzle-event-won = Vous voilà dehors tous les deux : c’est gagné
puzzle-event-game-over = Il ne reste aucune vie

## Above and below the map

puzzle-level-finished = ✅ **{ $title }** : gagné en { $steps } (+{ $points }).
puzzle-won = 🏆 **Gagné !**
puzzle-riddle = ❓ **Énigme pour { $who } :** { $question }
puzzle-riddle-stake = Une erreur coûte une vie.
puzzle-score = Score { $score }
puzzle-player = { $who } { $facts }
puzzle-player-out = est dehors
puzzle-player-leans = s’appuie { $direction }
puzzle-player-holds = a { $things }
puzzle-held-keys = { $count ->
    [one] { $count } clé
   *[other] { $count } clés
}
puzzle-held-item = { $item ->
    [torch] une torche
   *[bomb] une bombe
}
puzzle-fuses = 💣 **Mèche :** { $fuses }
puzzle-fuse = { $count ->
    [one] encore { $count } pas de { $who }
   *[other] encore { $count } pas de { $who }
}
puzzle-fuse-list = { $earlier } ; { $next }

## The map as text, in lines of 28 characters

puzzle-legend = { $glyph } { $thing ->
    [key] clé
    [switch-off] levier
    [switch-on] levier actif
    [crate] caisse
    [bomb] bombe
    [blast] explosion
    [torch] torche
    [riddle] énigme
    [spring] ressort
    [gap] fosse
    [ghost] fantôme
    [dark] noir
   *[wall] mur
}
puzzle-legend-open-door = Porte { $door } : ouverte
puzzle-legend-locked-door = Porte { $door } : encore { $missing }
puzzle-legend-switches = { $count ->
    [one] { $count } levier
   *[other] { $count } leviers
}
puzzle-out-of-view = { $who } : { $where }

## The alt text of a puzzle's picture. $where is a place such as "3 right, 2 up", or puzzle-alt-here.

puzzle-alt-size = Un niveau de { $columns } colonnes et { $rows } lignes.
puzzle-alt-character = { $who } ({ $name }) est colonne { $column }, ligne { $row }. Les positions sont comptées à partir de là.
puzzle-alt-partner = { $who } ({ $name }) : { $where }.
puzzle-alt-out = { $who } ({ $name }) est dehors.
puzzle-alt-here = ici
puzzle-alt-bomb = Bombe allumée, mèche { $fuse } : { $where }.
puzzle-alt-open-door = Porte { $door }, ouverte : { $where }.
puzzle-alt-locked-door = Porte { $door }, où il manque { $missing } : { $where }.
puzzle-alt-thing = { $thing ->
    [ghost] Fantôme
    [switch-off] Levier inactif
    [switch-on] Levier actif
    [crate] Caisse
    [bomb] Bombe
    [torch] Torche
    [riddle] Énigme
    [spring] Ressort
   *[key] Clé
} : { $where }.
puzzle-alt-more = { $count ->
    [one] { $count } autre élément est plus loin.
   *[other] { $count } autres éléments sont plus loin.
}
puzzle-alt-dark = Une partie du niveau est dans le noir.

## Hints

hint-lost = Cette position est perdue.
hint-no-way = Je ne trouve aucun moyen de gagner d’ici.
hint-costly = La seule victoire que je trouve d’ici coûte une vie.
hint-hopeless = Cette position est perdue, et je ne trouve aucun moyen de gagner ce niveau, même du début.
hint-cannot-tell = Je ne sais pas quoi faire d’ici. Essaie autre chose ou appuie sur Annuler, puis redemande.
hint-restart = Recommence le niveau.
hint-undo = { $count ->
    [1] Annule une fois pour revenir à une position gagnable sans risque.
   *[other] Annule { $count } fois pour revenir à une position gagnable sans risque.
}
hint-costs-life = Cela coûtera une vie.
hint-mind-ghosts = Si un fantôme t’arrête en route, redemande.

## How to carry out the instruction before it. Go to is the name of a menu, and $moves is to be typed as it is.

hint-go-to = **Aller à** t’y emmène.
hint-type = Coups à saisir pour { $who } : `{ $moves }`.

## A hint's instruction to one player. $where is a place such as "3 right, 2 up", or hint-here.

hint-here = là où tu es
hint-feel = { $who } : avance à tâtons dans le noir, un pas par indice.
hint-light = { $who } : porte la torche dans le noir.
hint-wait = { $who } : attends le temps d’un pas.
hint-wait-for-ghost = { $who } : appuie sur Attendre, pour laisser un fantôme s’éloigner.
hint-dodge = { $who } : écarte-toi du fantôme.
hint-enter = { $who } : rentre.
hint-answer = { $who } : la réponse est { $letter }.
hint-walk-away = { $who } : éloigne-toi de cette énigme.
hint-go = { $aim ->
    [make-way] { $who } : va sur cette case ({ $where }), pour laisser passer { $partner }.
    [line-up] { $who } : va sur cette case ({ $where }), pour t’envoler quand { $partner } sera en place.
    [catch] { $who } : va sur cette case ({ $where }), pour que { $partner } te percute en vol.
    [take-cover] { $who } : va sur cette case ({ $where }) et attends que la bombe ait explosé.
   *[step] { $who } : va sur cette case ({ $where }).
}
hint-sit-out = { $who } : reste où tu es et attends que la bombe ait explosé.
hint-spring = { $who } : avance dans le ressort ({ $where }), pour t’envoler { $direction }.
hint-springboard = { $steps ->
    [one] { $who } : va { $direction } sur le tremplin ({ $where }), avec { $steps } pas d’élan en ligne droite.
   *[other] { $who } : va { $direction } sur le tremplin ({ $where }), avec { $steps } pas d’élan en ligne droite.
}
hint-pickup = { $thing ->
    [bomb] { $who } : ramasse la bombe ({ $where }).
    [torch] { $who } : ramasse la torche ({ $where }).
   *[key] { $who } : ramasse la clé ({ $where }).
}
hint-pickup-here = { $thing ->
    [bomb] { $who } : quitte la case de la bombe et reviens-y, pour la ramasser.
    [torch] { $who } : quitte la case de la torche et reviens-y, pour la ramasser.
   *[key] { $who } : quitte la case de la clé et reviens-y, pour la ramasser.
}
hint-drop = { $thing ->
    [bomb] { $who } : pose la bombe au sol ({ $where }).
    [torch] { $who } : pose la torche au sol ({ $where }).
   *[key] { $who } : pose la clé au sol ({ $where }).
}
hint-switch = { $turn ->
    [off] { $who } : marche sur le levier ({ $where }) pour le désactiver.
   *[on] { $who } : marche sur le levier ({ $where }) pour l’activer.
}
hint-switch-here = { $turn ->
    [off] { $who } : quitte la case du levier et reviens-y, pour le désactiver.
   *[on] { $who } : quitte la case du levier et reviens-y, pour l’activer.
}
hint-riddle = { $who } : réponds à l’énigme ({ $where }).
hint-pay = { $keys ->
    [1] { $who } : mets ta clé dans la porte { $door } ({ $where }).
   *[other] { $who } : mets { $keys } clés dans la porte { $door } ({ $where }).
}
hint-door = { $who } : sors par la porte { $door } ({ $where }).
hint-way = { $cells ->
    [one] de { $cells } case { $direction }
   *[other] de { $cells } cases { $direction }
}
hint-side = { $direction ->
    [up] par le bas
    [down] par le haut
    [left] par la droite
   *[right] par la gauche
}
hint-lean = { $who } : appuie-toi contre les caisses ({ $where }) { $side }.
hint-lean-and-push = { $helper ->
    [behind] { $who } : appuie-toi contre les caisses ({ $where }) { $side }, puis laisse { $partner }, derrière toi, les pousser { $way }.
   *[beside] { $who } : appuie-toi contre les caisses ({ $where }) { $side }, puis laisse { $partner }, à côté de toi, les pousser { $way }.
}
hint-push = { $who } : pousse la caisse ({ $where }) { $way }.
hint-push-on-back = { $who } : pousse dans le dos de { $partner } ({ $where }), pour déplacer les caisses { $way }.
hint-push-together = { $who } : pousse les caisses ({ $where }) { $way }, avec { $partner }.

## Faults in a file of a level or of riddles

puzzle-file-too-long = { $file ->
    [riddles] Le fichier d’énigmes a { $length } caractères, et la limite est de { $limit }. Raccourcis-le.
   *[level] Le niveau a { $length } caractères, et la limite est de { $limit }. Raccourcis-le.
}
puzzle-file-not-text = { $file ->
    [riddles] Le fichier d’énigmes n’est pas du texte brut. Enregistre-le en texte UTF-8.
   *[level] Le niveau n’est pas du texte brut. Enregistre-le en texte UTF-8.
}
puzzle-fault-at = Ligne { $line }, colonne { $column } : { $fault }

## Faults in a level. Each follows puzzle-fault-at.

level-no-map = il n’y a pas de carte. Dessines-en une avec W pour les murs, $ et & pour les départs, et un chiffre pour la porte.
level-no-door = la carte qui commence ici n’a pas de porte. Ajoute un chiffre comme sortie.
level-no-start = la carte qui commence ici n’a pas de { $glyph }. Ajoutes-en un là où ce joueur commence.
level-not-a-glyph = { $character } n’est pas un symbole de carte. Utilise un espace, un chiffre ou un symbole parmi { $glyphs }, ou commence un commentaire par #.
level-row-too-long = la ligne est trop longue. Ramène-la à { $limit } colonnes.
level-row-after-map = cette ligne de carte vient après la fin de la carte. Une carte a au plus { $limit } lignes, sans commentaire, règle graduée ni ligne de porte entre elles.
level-second-glyph = c’est un deuxième { $glyph }. N’en garde qu’un.
level-start-in-bar = { $glyph } est dans les trois lignes pleines de la barre d’état. Déplace-le, ou déplace le L.
level-too-many-ghosts = trop de fantômes. Gardes-en au plus { $limit }.
level-one-dark-corner = ce coin de zone sombre n’a pas de coin opposé. Ajoute un second D (mur) ou d (sol).
level-third-dark-corner = c’est un troisième coin de zone sombre. Gardes-en deux, opposés.
level-not-a-door-line = « { $text } » n’est pas une ligne de porte. Écris trois nombres entiers (porte, clés, leviers) comme « 1 2 0 », ou commence un commentaire par #.
level-door-twice = la porte { $door } figure deux fois. Ne lui garde qu’une ligne.
level-door-too-high = un numéro de porte est trop grand. Reste entre 0 et { $limit }.
level-lock-too-high = une serrure en demande trop. Reste entre 0 et { $limit }.
level-caption-too-long = { $caption ->
    [tip] l’astuce a { $length } caractères. Ramène-la à { $limit }.
   *[title] le titre a { $length } caractères. Ramène-le à { $limit }.
}

## Faults in riddles. Each follows puzzle-fault-at.

riddles-shape = Une énigme tient en six lignes : la question, quatre réponses et la bonne lettre.
riddles-empty = le fichier d’énigmes est vide. { riddles-shape }
riddles-too-many = trop d’énigmes. Gardes-en au plus { $limit }.
riddles-cut-short = l’énigme qui commence ici n’a que { $count } de ses lignes. { riddles-shape }
riddles-no-letter = l’énigme de la ligne { $line } attend ici A, B, C ou D, pas « { $text } ». { riddles-shape }
riddles-too-long = { $part ->
    [option] la réponse a { $length } caractères. Ramène-la à { $limit }.
   *[question] la question a { $length } caractères. Ramène-la à { $limit }.
}

## Faults in the setup of a game

puzzle-level-count = Une partie demande de 1 à { $limit } niveaux, et celle-ci en a { $count }.
level-bad-name = Le nom d’un niveau tient sur une ligne de 1 à { $limit } caractères. Renomme-le.
level-lacks-riddles = Le niveau { $name } a un « ? », mais il n’y a pas d’énigmes. Ajoute un fichier d’énigmes.
level-faulty = Niveau { $name } : { $fault }
puzzle-setup-faulty = La configuration du puzzle est incorrecte dans { $path } : { $fault }.
puzzle-setup-faulty-at-top = La configuration du puzzle est incorrecte à sa racine : { $fault }.
puzzle-setup-not-one-line = doit tenir sur une ligne

## Checking a level

level-warning = Attention : { $fault }
level-door-unused = La porte { $door } est déclarée, mais n’est pas sur la carte.
level-few-keys = { $needed ->
    [one] La porte { $door } demande { $needed } clé, mais la carte en a { $found }.
   *[other] La porte { $door } demande { $needed } clés, mais la carte en a { $found }.
}
level-few-switches = { $needed ->
    [one] La porte { $door } demande { $needed } levier, mais la carte en a { $found }.
   *[other] La porte { $door } demande { $needed } leviers, mais la carte en a { $found }.
}
level-door-line-joined = La dernière ligne, { $typed }, est lue comme trois portes. Une ligne de porte a des espaces : { $meant }.
level-walls-of-springs = # est un ressort, et il y en a plus que de murs. Les murs s’écrivent W.
level-row-uneven = La rangée { $row } de la carte a une longueur de { $length }, alors qu’elle devrait sans doute être de { $usual }.
level-key-unused = Il y a une clé, mais aucune porte n’en demande. Avec une ligne comme « 1 1 0 » sous la carte, la porte 1 en demande une.
level-caption-mistyped = « { $text } » n’est qu’un commentaire. Pour s’afficher, il doit commencer par "# Title:", "# Tip:" ou "# Hint:".
level-row-is-comment = on dirait une rangée de la carte, mais { $character } n’est pas un symbole de carte : ce serait un commentaire. Corrige-le, et dessine les murs avec W : # est un ressort.
level-no-torch = Il y a une zone sombre, mais pas de torche.
level-solved = Verdict : résolu en { $steps } ({ $proof }).
level-solved-by-luck = Avec d’autres graines, les fantômes peuvent bouger autrement.
level-unknown = Verdict : inconnu. Le solveur n’a trouvé ni solution, ni preuve qu’il n’y en a pas.
level-impossible = Verdict : impossible. { $reason }
level-par-proven = minimum possible
level-par-unproven = peut-être battable
level-keys-out-of-reach = { $needed ->
    [one] La porte { $door } demande { $needed } clé, et on peut en obtenir { $most }.
   *[other] La porte { $door } demande { $needed } clés, et on peut en obtenir { $most }.
}
level-switches-out-of-reach = { $needed ->
    [one] La porte { $door } demande { $needed } levier actif, et on peut en activer { $most }.
   *[other] La porte { $door } demande { $needed } leviers actifs, et on peut en activer { $most }.
}
level-door-out-of-reach = { $who } ne peut atteindre aucune porte qu’on puisse ouvrir.
level-all-tried = Toutes les positions accessibles aux joueurs ont été essayées, et aucune n’est gagnante.

## Endless levels. The English is written into the level's text, so changing it changes what a seed gives.

level-endless-title = { $place ->
    [cellar] La Cave
    [pantry] Le Cellier
    [storeroom] La Réserve
    [ferry] Le Bac
    [relay] Le Relais
    [alley] La Ruelle
    [quarry] La Carrière
    [mine] La Mine
    [magazine] La Poudrière
    [ramparts] Le Rempart
    [courtyard] La Cour
    [battlements] Le Bastion
    [crypt] La Crypte
    [grotto] La Grotte
    [undercroft] Le Caveau
    [granary] Le Grenier
    [wharf] Le Quai
    [depot] Le Dépôt
    [workshop] L’Atelier
    [mill] Le Moulin
    [clockworks] L’Horlogerie
    [ravine] Le Ravin
    [gorge] Le Défilé
   *[moat] Le Fossé
} { $mood ->
    [crooked] de guingois
    [sunken] sous les eaux
    [quiet] du silence
    [mossy] aux lichens
    [forgotten] de l’oubli
    [narrow] minuscule
    [draughty] aux quatre vents
    [old] d’antan
    [restless] sans repos
    [hollow] aux échos
    [tangled] inextricable
   *[stubborn] rebelle
}
level-endless-tip = { $mechanic ->
    [fuse] Une mèche dure cinq de tes pas, et un vol entier n’en compte qu’un.
    [hit] Percute ton partenaire en vol, et il poursuit le vol à ta place.
    [bomb] Une explosion casse les murs voisins, et tout ce qui traîne jusqu’à trois cases.
    [vault] Un vol franchit un mur moins épais que sa force, mais seulement vers du sol vide.
    [torch] Une torche éclaire la zone sombre pour vous deux, tant que son porteur s’y trouve.
    [lean] Deux caisses se poussent à deux : l’un s’appuie, l’autre pousse dans le même sens.
    [spring] Un ressort ne marche qu’avec un mur ou une caisse derrière lui.
    [springboard] Plus ton élan en ligne droite est long, plus le tremplin t’envoie loin.
   *[crate] Une caisse ne glisse que sur du sol nu, et personne ne peut la tirer.
}

## Faulty maps

map-fault = { $kind } : { $problem }
map-fault-at-line = { $kind }, ligne { $line } : { $problem }
map-fault-at-column = { $kind }, ligne { $line }, colonne { $column } : { $problem }
map-too-large = Le fichier dépasse la limite de 20 Mio. Prends une carte plus petite.
file-not-unicode = La ligne { $line } contient une lettre non enregistrée en UTF-8, comme cela arrive en « ANSI » ou Windows-1252. Enregistre le fichier en UTF-8.
file-is-sokoban = C’est un niveau de Sokoban, et Warren n’y joue pas. Un labyrinthe a un départ et une arrivée, et un niveau de puzzle est un fichier .screen.
map-too-many-cells = { $rows } x { $columns } x { $levels } dépasse la limite de 20 millions de cases. Prends une carte plus petite.
map-binary = C’est un fichier binaire, ni texte ni image. Enregistre le labyrinthe en texte brut (UTF-8) ou en PNG.
map-rich-text = C’est un fichier de texte enrichi (RTF). Enregistre le labyrinthe en texte brut.
map-empty = Le fichier est vide. Écris un en-tête comme 5 4 1, puis les lignes.
map-header-missing = Il manque l’en-tête.
map-header-invalid = « { $text } » n’est pas un en-tête valide.
map-header-advice = Commence le fichier par trois entiers positifs : lignes, colonnes et niveaux, comme 5 4 1.
map-header-fits = Les lignes iraient avec l’en-tête { $header }.
map-rows-missing = L’en-tête { $header } demande { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}, mais le fichier n’en a que { $found }. Ajoute des lignes ou corrige l’en-tête.
map-row-short = Cette ligne a { $count ->
    [one] { $count } case
   *[other] { $count } cases
}, mais l’en-tête en annonce { $columns }. Complète la ligne ou corrige l’en-tête.
map-not-a-cell = { $character } n’est pas une case.
map-use-cells = Utilise . (libre), @ (mur), W (départ), $ (arrivée) ou | (passerelle).
map-use-dot = Ce signe marque le chemin dans une carte résolue : remplace-le par un point.
map-use-three-dots = Un téléphone ou un traitement de texte a fusionné trois points : retape-les.
map-use-two-hyphens = Un téléphone ou un traitement de texte a fusionné deux tirets : retape-les.
map-use-utf-8 = Ce signe remplace un caractère non enregistré en UTF-8. Enregistre le fichier en UTF-8.
map-remove-character = Supprime-le.
map-not-found = Aucun labyrinthe trouvé. Dessines-en un en lignes de caractères, comme #S..E#, ou en traits, ou joins une image.
map-floors = On dirait un labyrinthe à plusieurs étages. Warren ne les résout qu’avec un en-tête (lignes, colonnes, niveaux) et | pour les escaliers. S’il n’a qu’un étage, supprime ce qui sépare ses lignes.
map-own-rules = Aucun chemin ordinaire ne relie le départ à l’arrivée, mais on peut atteindre { $symbol }. C’est peut-être un portail ou autre chose dont Warren ignore les règles.
map-wall-list-faulty = C’est une liste cell,E,W,N,S, mais elle ne contient pas exactement une fois chaque case d’un rectangle.
map-masks-faulty = On dirait des masques de murs en hexadécimal, mais des cases voisines se contredisent sur les murs qui les séparent.
map-wall-unused = Le labyrinthe n’a pas de « { $text } » à prendre pour mur. Il est dessiné avec { $symbols }.
map-grid-row-uneven = La ligne { $row } a { $count ->
    [one] { $count } case
   *[other] { $count } cases
}, mais d’autres en ont { $columns }. Donne la même longueur à toutes les lignes.
map-not-a-coordinate = « { $text } » n’est pas une coordonnée. Écris CARACTÈRE LIGNE COLONNE NIVEAU, comme @ 2 0 0.
map-coordinate-outside = { $field ->
    [row] La ligne { $value } est hors de la carte.
    [column] La colonne { $value } est hors de la carte.
   *[level] Le niveau { $value } est hors de la carte.
} Reste entre 0 et { $last }, ou corrige l’en-tête.
map-moving-ai-header = Une carte Moving AI commence par quatre lignes : type octile, height N, width N et map.
map-moving-ai-rows-missing = La hauteur est de { $rows }, mais le fichier s’arrête après { $count ->
    [one] { $count } ligne
   *[other] { $count } lignes
}. Ajoute des lignes ou corrige-la.
map-moving-ai-row-short = Cette ligne a { $count ->
    [one] { $count } case
   *[other] { $count } cases
}, mais la largeur est de { $columns }. Complète la ligne.
map-moving-ai-no-ends = Une carte Moving AI n’a ni départ ni arrivée. Indique les options start et goal sous la forme ligne,colonne.
map-end-unreadable = { $end ->
    [start] Le départ « { $text } » n’est pas une case.
   *[goal] L’arrivée « { $text } » n’est pas une case.
} Écris ligne,colonne en comptant à partir de 0, comme 3,12.
map-end-outside = { $end ->
    [start] Le départ « { $text } » est hors de la carte.
   *[goal] L’arrivée « { $text } » est hors de la carte.
} Les lignes vont de 0 à { $lastRow }, et les colonnes de 0 à { $lastColumn }.
map-end-in-wall = { $end ->
    [start] Le départ « { $text } » est un mur.
   *[goal] L’arrivée « { $text } » est un mur.
} Choisis une case libre, sous la forme ligne,colonne.
map-end-swapped = { $problem } { $swapped } conviendrait : la ligne vient en premier, là où les fichiers .scen de Moving AI mettent la colonne.
map-goal-is-start = L’arrivée « { $text } » est le départ. Choisis une autre case.
map-start-is-goal = Le départ « { $text } » est l’arrivée. Choisis une autre case.

## How a maze was read, and the questions when that is not clear

read-walls = { $count ->
    [0] aucun mur
    [one] mur : { $walls }
   *[other] murs : { $walls }
}
read-lines = les traits sont des murs
read-wall-list = dessiné d’après sa liste de murs
read-stand-in = { $typed } lu comme { $meant }
read-space = un espace
read-ends = { $start } → { $goal }
read-mark-at = { $symbol } en { $place }
read-centre = centre
read-gap = ouverture { $side ->
    [top] du haut
    [bottom] du bas
    [left] de gauche
   *[right] de droite
}
read-ignored = sans { $texts }
read-all = avec tous les caractères
read-block = Bloc de code { $block }
read-outside-blocks = Le texte hors des blocs de code
read-rows = { $rows ->
    [unwrapped] plusieurs lignes
   *[typed] une ligne
}
read-cells = { $cells ->
    [characters] chaque espace est une case
   *[spaced] les espaces séparent les cases
}
read-line-range = lignes { $first } à { $last }
read-indent = { $count ->
    [0] première ligne telle quelle
   *[other] première ligne décalée de { $count }
}
read-empty-lines = { $lines ->
    [floor] les lignes vides sont des couloirs
   *[skip] sans les lignes vides
}
read-outline = { $outline ->
    [inner] sans ses légendes
    [margins] avec les espaces autour
    [shaped] dans le mur extérieur
   *[plain] tout le rectangle
}
read-steps = { $count } pas
read-no-route = aucun chemin
read-tone = murs { $wall ->
    [dark] sombres
   *[light] clairs
}
read-coloured-mark = marque { $colour ->
    [red] rouge
    [orange] orange
    [yellow] jaune
    [green] verte
    [cyan] cyan
    [blue] bleue
    [purple] violette
   *[pink] rose
}
read-faint = { $faint ->
    [wall] les traits pâles sont des murs
   *[floor] les traits pâles ne sont pas des murs
}
read-symbol = lettre ou symbole
read-corner = coin { $corner ->
    [top-left] en haut à gauche
    [top-right] en haut à droite
    [bottom-left] en bas à gauche
   *[bottom-right] en bas à droite
}
read-chosen-place = endroit choisi
ask-wall = Qu’est-ce qui sert de mur ? Le chemin en dépend.
ask-reading = Il y a plusieurs façons de le lire, et le chemin en dépend. Laquelle est la bonne ?
ask-which-maze = Il y a peut-être ici plusieurs labyrinthes. Lequel veux-tu ?
ask-ends = Où commence et où finit ce labyrinthe ?
ask-picture-end = { $end ->
    [start] Où commence ce labyrinthe ?
   *[goal] Et où finit-il ?
}
ask-picture-square = { $end ->
    [start] Dans quel carré commence-t-il ?
   *[goal] Dans quel carré finit-il ?
}
ask-picture-closer = Voici le carré { $square }, agrandi.
ask-faint = Les traits pâles sont-ils des murs ? Le chemin en dépend.
ask-preview = Chaque choix, numéroté, avec son chemin s’il en a un
ask-uneven = Les cases de ce dessin sont inégales : impossible de compter les pas de case en case. Compter plutôt les caractères ?

## Mazes in pictures

picture-other-kind = Cette image est au format { $kind }. Enregistre-la en { $kinds }.
picture-damaged = L’image est abîmée ou tronquée. Enregistre-la de nouveau.
picture-too-large = L’image fait { $width } x { $height } pixels, et la limite est de { $millions ->
    [one] { $millions } million
   *[other] { $millions } millions
}. Réduis-la.
picture-too-long = L’image fait { $width } x { $height } pixels, et la limite par côté est de { $most }. Recadre-la sur le labyrinthe.
picture-too-much-memory = Ouvrir cette image de { $width } x { $height } pixels demande environ { $megabytes } Mo, plus de mémoire que je ne peux en utiliser. Réduis-la, ou enregistre-la en JPEG non progressif.
picture-too-fine-for-memory = Lire assez finement cette image de { $width } x { $height } pixels demande plus de mémoire que je ne peux en utiliser pour l’instant. Recadre-la sur le labyrinthe, ou réduis-la.
picture-no-maze = Aucun labyrinthe trouvé dans l’image. Recadre-la sur le labyrinthe, avec tout son mur extérieur visible. Si c’en est un, donne à /solve l’option start:? pour en montrer les extrémités.
picture-wall-unknown = Pour une image, wall vaut dark (sombre) ou light (clair), pas « { $text } ».
picture-candidates = L’image, avec ses extrémités possibles numérotées
picture-elsewhere = Ailleurs
picture-other-ends = Choisir d’autres extrémités
picture-squares = L’image, sous une grille de carrés repérés par des lettres
picture-square-unknown = « { $text } » n’est pas un carré où passe un couloir du labyrinthe. Choisis-en un autre.
picture-end-off-floor = { $end ->
    [start] Le départ
   *[goal] L’arrivée
} est sur un mur ou hors du labyrinthe, d’après ma lecture de l’image. Choisis un point dans un couloir, sous la forme ligne,colonne en pixels.
picture-solved = **Résolu** : { $ends }
picture-route = { $count ->
    [one] { $count } pixel
   *[other] { $count } pixels
}
picture-with-route = L’image, avec le tracé d’un chemin de { $count ->
    [one] { $count } pixel
   *[other] { $count } pixels
}

## What a map's reader left out

map-ignored-past-column = Ligne { $line } : un { $glyph } au-delà de la colonne { $columns } a été ignoré.
map-ignored-columns = Ligne { $line } : les cases au-delà de la colonne { $columns } ont été ignorées.
map-ignored-after-rows = Ligne { $line } : un { $glyph } après la dernière ligne a été ignoré.
map-ignored-rows = Ligne { $line } : { $count ->
    [one] { $count } ligne de grille ignorée
   *[other] { $count } lignes de grille ignorées
}, en trop par rapport à l’en-tête.

## Mazes without a route

solve-no-start = Il n’y a pas de départ : ajoute un { $glyph }.
solve-no-goal = Il n’y a pas d’arrivée : ajoute un { $glyph }.
solve-goal-behind = L’arrivée est à un niveau qui précède celui du départ, et les passerelles sont à sens unique.
solve-goal-walled-in = L’arrivée est emmurée : aucun chemin libre ne la relie au départ.
solve-no-walkway = L’arrivée est au niveau { $goalLevel }, et aucune passerelle n’est accessible au niveau { $level }.
solve-walkway-into-wall = La passerelle ligne { $row }, colonne { $column } du niveau { $level } mène dans un mur au niveau suivant.
solve-reachable-key = En bleu, ce qui est accessible.
solve-reachable-picture = La carte, avec en bleu tout ce qui est accessible depuis le départ

## Routes

solve-route = **{ $count ->
    [one] { $count } pas
   *[other] { $count } pas
}** avec l’algorithme { $algorithm }
solve-crosses-to-start = Le chemin prend une passerelle vers le W du niveau suivant. `walkway:same` garde plutôt la ligne et la colonne.
solve-walks-over = Le chemin passe sur { $symbols }, que j’ai pris pour du sol ordinaire.
solve-route-picture = La carte, avec un chemin de { $count ->
    [one] { $count } pas
   *[other] { $count } pas
} en rouge
solve-route-too-large = Le texte complet est trop gros pour être envoyé ici, même en gzip. Lance `{ $command }`.

## The comparison's table, whose columns hold 5, 8 and 5 characters

solve-table-steps = pas
solve-table-explored = exploré
solve-table-milliseconds = ms
solve-table-none = aucun
solve-comparison-picture = Ce que chaque algorithme a exploré, en bleu, et son chemin, en rouge

## The replay of a search

solve-frame-searching = L’algorithme { $algorithm } a exploré { $explored ->
    [one] { $explored } case
   *[other] { $explored } cases
}.
solve-frame-closed = L’algorithme { $algorithm } a exploré { $explored ->
    [one] { $explored } case
   *[other] { $explored } cases
} sans trouver de chemin.
solve-frame-found = L’algorithme { $algorithm } a exploré { $explored ->
    [one] { $explored } case
   *[other] { $explored } cases
} et trouvé un chemin de { $count ->
    [one] { $count } pas
   *[other] { $count } pas
}.

## The database

allowance-used = Tes parties remplissent les { $most } Mio permis par personne : ceci n’a pas été enregistré. `/games largest:True` montre lesquelles supprimer.
allowance-of-server-used = Les parties de ce serveur remplissent les { $most } Mio permis par serveur : ceci n’a pas été enregistré. Ses membres peuvent supprimer les leurs avec `/games largest:True`. Tu peux toujours jouer en MP avec moi.
database-locked = La base de données est verrouillée par un autre programme. Réessaie dans un instant.
database-disk-full = Le disque de la base de données est plein. La personne qui héberge le bot doit libérer de la place.
database-damaged = La base de données est abîmée, ou n’en est pas une. Restaure une sauvegarde.
database-unwritable = Impossible d’écrire dans la base de données. La personne qui héberge le bot doit vérifier son chemin, ses permissions et son disque.
database-unreachable = La base de données est injoignable. Réessaie dans un instant.
database-busy = La base de données est surchargée. Réessaie dans un instant.
database-login-refused = Le serveur de la base de données refuse le bot. La personne qui héberge le bot doit vérifier l’utilisateur, le mot de passe, le nom de la base et sslmode.
database-outcome-unknown = Je ne sais pas si cela a été enregistré. Tu peux recliquer sans risque : un coup ne compte jamais deux fois.
database-unchanged = Rien n’a été modifié, et rien n’est perdu.

## Files to and from Discord

download-gone = Discord ne fournit plus ce fichier (statut { $status }). Joins-le de nouveau.
download-failed = Le fichier n’a pas pu être téléchargé à temps depuis Discord. Joins-le de nouveau.
upload-film-too-large = Même deux images de cette partie dépassent la taille d’envoi permise ici.

## Reading a .steps file

steps-file-empty = Le fichier est vide. Exporte une partie avec /replay export:True.
steps-file-binary = C’est un fichier binaire, pas un fichier .steps. Enregistre-le en texte brut (UTF-8).
steps-file-real-time = C’est l’enregistrement d’un jeu en temps réel. Il ne peut pas être rejoué au tour par tour.
steps-file-foreign = Ce n’est pas un fichier .steps de Warren : il commence par « { $found } » au lieu de « { $expected } ».
steps-file-newer = Le fichier vient d’un Warren plus récent. Son format est en version { $version }, et je lis jusqu’à la version { $known }. Mets Warren à jour.
steps-file-cut-off = Le fichier est tronqué : il manque sa dernière ligne, la somme de contrôle. Exporte-le de nouveau.
steps-file-too-many-lines = Le fichier a plus de { $most } lignes, ce qui n’arrive à aucune partie exportée. Exporte-le de nouveau.
steps-file-too-long = Le fichier contient { $count } pas, au-delà de la limite de { $most }.
steps-file-damaged = Le fichier a été modifié ou abîmé à la ligne { $line } : { $problem }. Exporte-le de nouveau.
steps-file-expected-line = j’attendais { $form }
steps-file-expected-step = j’attendais le pas n° { $number } sur { $count }
steps-file-expected-number = j’attendais le pas n° { $number }
steps-file-expected-result = j’attendais le résultat après le pas n° { $number }
steps-file-expected-checksum = j’attendais la somme de contrôle
steps-file-past-checksum = rien ne doit suivre la somme de contrôle
steps-file-invalid-json = le JSON qui finit ici n’est pas valide
steps-file-long-field = { $field ->
    [title] le titre dépasse { $most } caractères
   *[seed] la graine dépasse { $most } caractères
}
steps-file-half-character = { $field ->
    [title] le titre contient un caractère tronqué
   *[seed] la graine contient un caractère tronqué
}

## Checking a .steps file against the rules

steps-file-checks-out = Le fichier est conforme : { $count ->
    [one] { $count } pas
   *[other] { $count } pas
} ; { $result }.
steps-file-unknown-seat = Le replay diverge au pas n° { $number } : il n’y a pas de place « { $seat } ».
steps-file-unplayable = Le replay diverge au pas n° { $number } : il est injouable. { $reason }
steps-file-step-differs = Le replay diverge au pas n° { $number } ({ $seat } { $move }) : { $unchanged ->
    [file] le fichier ne prévoit aucun changement, mais les règles donnent « { $actual } ».
    [rules] le fichier prévoit « { $expected } », mais les règles ne donnent aucun changement.
   *[neither] le fichier prévoit « { $expected } », mais les règles donnent « { $actual } ».
}
steps-file-result-differs = Le replay diverge à la fin, après le pas n° { $number } : le fichier prévoit « { $expected } », mais les règles donnent « { $actual } ».
steps-file-edited = Le fichier a été modifié après son export.
steps-file-wrong-checksum = Le fichier a été modifié après son export : sa somme de contrôle ne correspond pas. Exporte-le de nouveau.

## What stored games hold in English: the packs' names, and the campaign's titles, tips and hints. Each is shown in
## translation wherever a game holds exactly these words, so the English must be that of the level's file.

stock-campaign = campagne
stock-depths = profondeurs
stock-endless-easy = sans fin (facile)
stock-endless-medium = sans fin (moyen)
stock-endless-hard = sans fin (difficile)
stock-01-title = Par ici la sortie
stock-01-tip = Un chiffre est une porte : fais sortir $ et & par là, avec les flèches ou « Aller à ».
stock-02-title = Moitié-moitié
stock-02-tip = Avance sur une porte pour lui donner tes clés ; peu importe qui paie.
stock-03-title = Effet de levier
stock-03-tip = Un levier bascule chaque fois que tu marches dessus, et une porte compte ceux qui sont actifs.
stock-03-hint = Pour laisser un levier actif derrière toi, quitte sa case et reviens-y.
stock-04-title = Service d’étage
stock-04-tip = Avance contre une caisse pour la pousser, s’il y a du sol nu derrière.
stock-04-hint = Une caisse qui ne bouge pas cédera peut-être du côté de ton partenaire.
stock-05-title = Oh hisse
stock-05-tip = Deux caisses se poussent à deux : l’un s’appuie, l’autre pousse à côté ou derrière.
stock-06-title = Aux abris
stock-06-tip = « Poser » allume une bombe : après 5 pas, elle casse les murs voisins, et atteint clés et joueurs jusqu’à 3 cases.
stock-06-hint = Sauve la clé avant que la bombe explose.
stock-07-title = Porte-flambeau
stock-07-tip = Une torche éclaire toute la zone sombre, mais seulement tant que son porteur s’y trouve.
stock-07-hint = Qui tient la torche attend dans le noir que l’autre ait traversé.
stock-08-title = L’appel à un ami
stock-08-tip = Marche sur un « ? » et résous son énigme pour le changer en sol.
stock-08-hint = Une énigme peut se trouver pile là où doit aller la caisse de ton partenaire.
stock-09-title = Coup de bélier
stock-09-tip = Entre dans un ressort par le bout : il te renvoie, et tu pousses autant de caisses qu’il a de spires.
stock-10-title = Attention à la marche
stock-10-tip = Un # isolé est un tremplin : 2 pas d’élan en ligne droite t’envoient à 8 cases, et 3 pas à 27.
stock-11-title = Faire le mur
stock-11-tip = Un vol franchit un mur moins épais que sa force (spires ou élan), mais seulement vers du sol vide.
stock-11-hint = Une clé sur la case d’arrivée empêche de franchir le mur : dégage-la pour ton partenaire.
stock-12-title = Billard
stock-12-tip = Percute ton partenaire en vol : il poursuit le vol, et tu atterris sur le dernier sol survolé.
stock-12-hint = Un joueur coincé peut être envoyé de l’autre côté si l’autre le percute.
stock-13-title = Ferme la barrière
stock-13-tip = Les fantômes bougent après chaque pas, sur du sol nu seulement, et leur contact coûte une vie.
stock-13-hint = Enferme un fantôme avec la caisse, et saute au bon moment pour éviter l’autre.
stock-14-title = Colis express
stock-14-tip = « Poser » dépose une clé, et un vol ramasse tout ce qui est sur son trajet.
stock-14-hint = Laisse une clé là où ton partenaire va voler, et écarte-toi.
stock-15-title = Point d’appui
stock-15-tip = Un ressort n’est que du sol tant qu’il n’a ni mur ni caisse derrière lui.
stock-15-hint = Une même caisse doit caler les deux ressorts, l’un après l’autre.
stock-16-title = D’une pierre deux coups
stock-16-tip = Tu peux tenir une torche ou une bombe, mais pas les deux.
stock-16-hint = Prenez un objet chacun, et regardez bien avant d’allumer la bombe : elle a deux choses à faire.
stock-17-title = Ronde de nuit
stock-17-tip = Un joueur sorti peut rentrer, avec tout ce qu’il porte.
stock-17-hint = Apporte d’abord la lumière. Prends la clé en dernier, et pas quand un fantôme est à côté.
stock-18-title = Pont aérien
stock-18-tip = Une mèche ne brûle qu’avec les pas du joueur qui l’a allumée.
stock-18-hint = Allume la bombe, puis place-toi là où ton partenaire pourra t’envoyer à l’abri en te percutant.
stock-19-title = On déménage
stock-19-tip = Les caisses qui se touchent sont soudées pour de bon, et trois, c’est trop lourd à pousser.
stock-20-title = Embouteillage
stock-20-hint = Deux de ces caisses doivent se souder avant de pouvoir être dégagées.
stock-21-title = Flipper
stock-21-hint = Le ressort ne t’envoie par-dessus le mur que si tu y entres par la droite, et le chemin pour y aller est derrière les caisses.
stock-22-title = Au fond du terrier
stock-22-hint = Un seul de vous deux doit aller sur l’autre rive, et la lumière doit s’approcher, mais pas trop.
stock-23-title = Sur mesure
stock-23-hint = La caisse devant la porte a besoin d’une poignée : amène-lui-en une seconde.
stock-24-title = À la queue leu leu
stock-24-hint = Pousse d’abord une caisse dans le mauvais sens, pour pouvoir passer tous les deux derrière.
stock-25-title = Train de marchandises
stock-25-hint = Attelle les deux caisses du bas, et pousse-les au-delà de la porte d’un seul vol.
stock-26-title = Atterrissage en douceur
stock-26-hint = Mets-toi sur le chemin de la caisse, pour que le vol de ton partenaire ne la pousse pas trop loin.
stock-27-title = Boulet de canon
stock-27-hint = Envoie d’abord ton partenaire de l’autre côté. Puis accole une seule caisse à celle de la porte.
stock-28-title = Butoir
stock-28-hint = Un partenaire adossé au mur arrête ton vol sur l’île.
stock-29-title = Occupé
stock-29-hint = Reste là où tu atterris, pour que ton partenaire ne puisse pas franchir le mur à ta suite.
stock-30-title = Tiens bon
stock-30-tip = Un ressort sur lequel se tient ton partenaire n’est que du sol.
stock-30-hint = L’un maintient le ressort pendant que l’autre revient du levier.
stock-31-title = Bande d’arrêt
stock-31-hint = La caisse derrière le ressort doit partir, puis revenir.
stock-32-title = Un peu court
stock-32-hint = Cale le ressort avec une caisse. Un seul de vous doit passer le mur.
stock-33-title = Fait maison
stock-33-hint = Le premier à passer peut monter un ressort, et envoyer l’autre là où il pourra prendre son élan.
stock-34-title = Le long ressort
stock-34-tip = Un ressort sur lequel se tient ton partenaire n’est que du sol.
stock-34-hint = Mets la caisse à l’autre bout du ressort, et reviens pendant que ton partenaire se tient sur celui-ci.
stock-35-title = Mèche courte
stock-35-tip = Un ressort sur lequel se tient ton partenaire n’est que du sol.
stock-35-hint = L’explosion emporte la caisse derrière le ressort : sers-toi de celui-ci pendant que la mèche brûle.
stock-36-title = La courte échelle
stock-36-hint = Après deux vols, le levier est inactif. Le premier parti peut revenir, et se faire projeter dessus une fois de plus.
stock-37-title = Trois à la suite
stock-37-hint = Attends dans le recoin pendant que ton partenaire pousse la caisse vers toi. Puis repousse-la.
stock-38-title = Brûler ses vaisseaux
stock-38-hint = Envoie d’abord ton partenaire à l’abri. Puis amincis le mur avec la bombe, et file par le ressort.
stock-39-title = Échange de bons procédés
stock-39-hint = Celui qui règle les leviers doit être percuté pour prendre son élan, et peut alors envoyer l’autre vers la sortie.
stock-40-title = Poids mort
stock-40-hint = Garde la sortie facile pour plus tard. Il faut être deux à droite, pour écarter une caisse.

## The riddles of data/riddles.txt, likewise. The options keep their order, and the same one must be the only right one.

riddle-01 = { $part ->
   *[question] Qu’est-ce qui a plein de trous et retient pourtant l’eau ?
    [a] Une passoire
    [b] Un tamis
    [c] Un filet
    [d] Une éponge
}
riddle-02 = { $part ->
   *[question] La moitié de mon nombre vaut le tiers de 12. Quel est mon nombre ?
    [a] 6
    [b] 4
    [c] 8
    [d] 24
}
riddle-03 = { $part ->
   *[question] Combien d’arêtes a un cube ?
    [a] 16
    [b] 12
    [c] 8
    [d] 6
}
riddle-04 = { $part ->
   *[question] Deux pères et deux fils pêchent chacun un poisson. Combien de poissons cela fait-il au minimum ?
    [a] 4
    [b] 3
    [c] 2
    [d] 6
}
riddle-05 = { $part ->
   *[question] Qu’est-ce qui monte chaque année et ne redescend jamais ?
    [a] La marée
    [b] Un cerf-volant
    [c] Ton âge
    [d] La température
}
riddle-06 = { $part ->
   *[question] Qu’est-ce qui a cinq doigts, mais ni chair ni os ?
    [a] Un gant
    [b] Un râteau
    [c] Une chaussette
    [d] Une écharpe
}
riddle-07 = { $part ->
   *[question] Tu prends un cachet maintenant, puis un toutes les demi-heures. Dans combien de minutes prends-tu le troisième ?
    [a] 30
    [b] 90
    [c] 120
    [d] 60
}
riddle-08 = { $part ->
   *[question] Combien de mois de l’année ont au moins 28 jours ?
    [a] 6
    [b] 11
    [c] 1
    [d] 12
}
riddle-09 = { $part ->
   *[question] Donne-moi du bois et je vis ; donne-moi de l’eau et je meurs. Qui suis-je ?
    [a] Le feu
    [b] La mousse
    [c] Un moulin
    [d] Un castor
}
riddle-10 = { $part ->
   *[question] Qu’est-ce qui a la plus grande masse : un kilo de fer ou un kilo de plumes ?
    [a] Le fer
    [b] Les plumes
    [c] C’est pareil
    [d] Impossible à dire
}
riddle-11 = { $part ->
   *[question] Un escargot grimpe de 3 m chaque jour et glisse de 2 m chaque nuit. Quel jour atteint-il le haut d’un mur de 5 m ?
    [a] Le 5e jour
    [b] Le 2e jour
    [c] Le 4e jour
    [d] Le 3e jour
}
riddle-12 = { $part ->
   *[question] On me jette pour se servir de moi, et on me remonte quand on a fini. Qui suis-je ?
    [a] Une échelle
    [b] Une ancre
    [c] Une rame
    [d] Un gouvernail
}
riddle-13 = { $part ->
   *[question] Qu’est-ce qui fait le tour du monde en restant dans son coin ?
    [a] Une valise
    [b] Un timbre
    [c] Une ancre
    [d] Une boussole
}
riddle-14 = { $part ->
   *[question] Quel nombre vient ensuite : 1, 1, 2, 3, 5, 8 ?
    [a] 12
    [b] 11
    [c] 13
    [d] 16
}
riddle-15 = { $part ->
   *[question] Plus je vieillis, plus je rapetisse. Qui suis-je ?
    [a] Une bougie
    [b] Un chêne
    [c] Une stalagmite
    [d] Une girafe
}
riddle-16 = { $part ->
   *[question] Que brise-t-on rien qu’en disant son nom ?
    [a] Le silence
    [b] Le pain
    [c] Le verre
    [d] Le noir
}
riddle-17 = { $part ->
   *[question] Avant-hier, c’était lundi. Quel jour serons-nous demain ?
    [a] Vendredi
    [b] Jeudi
    [c] Mercredi
    [d] Mardi
}
riddle-18 = { $part ->
   *[question] Qu’est-ce qui a des dents mais ne mange jamais ?
    [a] Un requin
    [b] Une chèvre
    [c] Un peigne
    [d] Une cuillère
}
riddle-19 = { $part ->
   *[question] Qui est l’unique sœur de l’unique frère de ta mère ?
    [a] Ta mère
    [b] Ta cousine
    [c] Ta grand-mère
    [d] Ta tante
}
riddle-20 = { $part ->
   *[question] Un stylo et son capuchon coûtent 110 pièces. Le stylo en coûte 100 de plus que le capuchon. Combien coûte le capuchon ?
    [a] 10
    [b] 15
    [c] 1
    [d] 5
}
riddle-21 = { $part ->
   *[question] Qu’est-ce qui approche toujours mais n’arrive jamais ?
    [a] L’hiver
    [b] Minuit
    [c] Hier
    [d] Demain
}
riddle-22 = { $part ->
   *[question] Un fermier a 17 moutons, et tous s’enfuient sauf 9. Combien en reste-t-il ?
    [a] 8
    [b] 0
    [c] 17
    [d] 9
}
riddle-23 = { $part ->
   *[question] Dans le noir, un tiroir contient des chaussettes rouges et des bleues. Combien faut-il en prendre pour avoir à coup sûr une paire assortie ?
    [a] 5
    [b] 4
    [c] 3
    [d] 2
}
riddle-24 = { $part ->
   *[question] Qu’est-ce qui remplit une pièce sans prendre de place ?
    [a] Le sable
    [b] L’eau
    [c] Le mobilier
    [d] La lumière
}
riddle-25 = { $part ->
   *[question] Je te réponds avec tes propres mots, sans bouche ni bec. Qui suis-je ?
    [a] Un perroquet
    [b] Un écho
    [c] Une ombre
    [d] Une cloche
}
riddle-26 = { $part ->
   *[question] Quelle boîte sans couvercle ni charnière cache de l’or en elle ?
    [a] Un œuf
    [b] Une malle
    [c] Une bourse
    [d] Un coffre-fort
}
riddle-27 = { $part ->
   *[question] Qu’est-ce qui te montre ton visage en inversant la gauche et la droite ?
    [a] Une photo
    [b] Un portrait
    [c] Un miroir
    [d] Un masque
}
riddle-28 = { $part ->
   *[question] Qu’est-ce qui traverse le tissu encore et encore en traînant sa longue queue ?
    [a] Une mite
    [b] Un fer
    [c] Une aiguille
    [d] Un bouton
}
riddle-29 = { $part ->
   *[question] Qu’est-ce qui naît de l’eau et meurt en y retournant ?
    [a] Un poisson
    [b] Une perle
    [c] Une grenouille
    [d] Un glaçon
}
riddle-30 = { $part ->
   *[question] Qui s’habille pour l’été et se déshabille pour l’hiver ?
    [a] Un ours
    [b] Un chêne
    [c] Un renard
    [d] Un sapin
}
riddle-31 = { $part ->
   *[question] Dans une famille de cinq enfants, Mia a pour sœurs Pa, Pe, Pi et Po. Comment s’appelle le cinquième enfant ?
    [a] Pam
    [b] Pu
    [c] Py
    [d] Mia
}
riddle-32 = { $part ->
   *[question] Une brique pèse 1 kilo plus une demi-brique. Combien de kilos pèse-t-elle ?
    [a] 2
    [b] 1
    [c] 3
    [d] 4
}
riddle-33 = { $part ->
   *[question] Si 3 taupes creusent 3 trous en 3 heures, combien d’heures faut-il à 6 taupes pour 6 trous ?
    [a] 1
    [b] 6
    [c] 12
    [d] 3
}
riddle-34 = { $part ->
   *[question] Qu’est-ce qui te raconte toute une histoire sans faire un bruit ?
    [a] Une radio
    [b] Un perroquet
    [c] Un livre
    [d] Un chanteur
}
riddle-35 = { $part ->
   *[question] Que faut-il mettre à l’envers pour mesurer le temps ?
    [a] Un sablier
    [b] Un cadran solaire
    [c] Un calendrier
    [d] Une cloche
}
riddle-36 = { $part ->
   *[question] Je porte plein de manteaux, et je fais pleurer qui me les enlève. Qui suis-je ?
    [a] Un chou
    [b] Un oignon
    [c] Une carotte
    [d] Une noix
}
riddle-37 = { $part ->
   *[question] Plus tu en fais, plus tu en laisses derrière toi. De quoi s’agit-il ?
    [a] Des pas
    [b] Des siestes
    [c] Des pièces
    [d] Des pommes
}
riddle-38 = { $part ->
   *[question] Qu’est-ce qui plie les arbres et pousse les navires sans jamais se montrer ?
    [a] La pluie
    [b] Le vent
    [c] La neige
    [d] Le brouillard
}
riddle-39 = { $part ->
   *[question] Combien de coupes, une à la fois, faut-il pour débiter une bûche en 5 morceaux ?
    [a] 5
    [b] 6
    [c] 4
    [d] 3
}
riddle-40 = { $part ->
   *[question] Dans une course, tu doubles le deuxième. À quelle place es-tu ?
    [a] Première
    [b] Quatrième
    [c] Troisième
    [d] Deuxième
}
riddle-41 = { $part ->
   *[question] Qu’est-ce qui court à la mer jour et nuit sans quitter son lit ?
    [a] Une mouette
    [b] Un fleuve
    [c] Un nuage
    [d] Une tortue
}
riddle-42 = { $part ->
   *[question] Qu’est-ce qui s’ouvre quand la pluie tombe ?
    [a] Une gouttière
    [b] Un chapeau de paille
    [c] Un parapluie
    [d] Un paillasson
}
riddle-43 = { $part ->
   *[question] Un œuf cuit en 4 minutes. Combien de minutes faut-il pour trois œufs dans la même casserole ?
    [a] 12
    [b] 8
    [c] 4
    [d] 7
}
riddle-44 = { $part ->
   *[question] Ida a 6 ans, et Max la moitié de son âge. Quel âge aura Max quand Ida aura 20 ans ?
    [a] 10
    [b] 14
    [c] 23
    [d] 17
}
riddle-45 = { $part ->
   *[question] Qu’est-ce qui a 64 cases, deux reines et jamais la paix ?
    [a] Un échiquier
    [b] Une ruche
    [c] Un calendrier
    [d] Un château
}
riddle-46 = { $part ->
   *[question] Qu’est-ce qui fait le tour d’un pré sans bouger ?
    [a] Une clôture
    [b] Un cheval
    [c] Un chien de berger
    [d] Un tracteur
}
riddle-47 = { $part ->
   *[question] Plus on m’en enlève, plus je grandis. Qui suis-je ?
    [a] Un gâteau
    [b] Une bourse
    [c] Un trou
    [d] Une meule de foin
}
riddle-48 = { $part ->
   *[question] Qu’est-ce qui a des villes sans maisons et des mers sans eau ?
    [a] Une forêt
    [b] Une carte
    [c] Un miroir
    [d] Un désert
}
riddle-49 = { $part ->
   *[question] Qu’est-ce qui a sept couleurs et se montre quand le soleil rencontre la pluie ?
    [a] Un paon
    [b] Une flaque
    [c] Un arc-en-ciel
    [d] Une comète
}
riddle-50 = { $part ->
   *[question] Dix bougies sont allumées. Tu en souffles trois, et les autres se consument. Combien en reste-t-il ?
    [a] 7
    [b] 10
    [c] 0
    [d] 3
}
riddle-51 = { $part ->
   *[question] Qu’est-ce qui te suit au soleil et te quitte dans le noir ?
    [a] Ton pouls
    [b] Ton ombre
    [c] Ton nom
    [d] Ton souffle
}
riddle-52 = { $part ->
   *[question] Quel nombre vient ensuite : 1, 4, 9, 16, 25 ?
    [a] 36
    [b] 30
    [c] 34
    [d] 49
}
riddle-53 = { $part ->
   *[question] Qu’est-ce qui a 21 points sur six faces ?
    [a] Un domino
    [b] Un dé
    [c] Une coccinelle
    [d] Un léopard
}
riddle-54 = { $part ->
   *[question] Une horloge sonne 3 coups en 2 secondes. Combien de secondes lui faut-il pour en sonner 6 ?
    [a] 4
    [b] 6
    [c] 3
    [d] 5
}
riddle-55 = { $part ->
   *[question] Plus je sèche, plus je me mouille. Qui suis-je ?
    [a] Une bougie
    [b] Une serviette
    [c] Un désert
    [d] Le vent
}
riddle-56 = { $part ->
   *[question] Qui bâtit sa maison avec du fil, puis mange ses visiteurs ?
    [a] Une araignée
    [b] Une hirondelle
    [c] Un castor
    [d] Un ver à soie
}
riddle-57 = { $part ->
   *[question] Une mousse double de surface chaque jour et couvre un rocher le 20e jour. Quel jour en couvrait-elle la moitié ?
    [a] Le 10e jour
    [b] Le 19e jour
    [c] Le 5e jour
    [d] Le 15e jour
}
riddle-58 = { $part ->
   *[question] Anne est plus grande que Bob. Cyril est plus petit que Bob. Diane est plus grande qu’Anne. Qui mesure le moins ?
    [a] Diane
    [b] Bob
    [c] Cyril
    [d] Anne
}
riddle-59 = { $part ->
   *[question] Face au nord, tu tournes à droite, tu fais demi-tour, puis tu tournes à gauche. Vers où regardes-tu ?
    [a] Le sud
    [b] Le nord
    [c] L’est
    [d] L’ouest
}
riddle-60 = { $part ->
   *[question] Quatre sœurs ont chacune exactement un frère. Combien d’enfants cela fait-il ?
    [a] 6
    [b] 4
    [c] 8
    [d] 5
}
riddle-61 = { $part ->
   *[question] Quel nombre vient ensuite : 2, 3, 5, 7, 11 ?
    [a] 12
    [b] 13
    [c] 14
    [d] 15
}
riddle-62 = { $part ->
   *[question] Qu’est-ce qui t’appartient, mais que les autres prononcent plus que toi ?
    [a] Ton nom
    [b] Ton mot de passe
    [c] Ton âge
    [d] Ta taille
}
riddle-63 = { $part ->
   *[question] Quatre amis se saluent : chacun serre une fois la main de chacun des autres. Combien de poignées de main cela fait-il ?
    [a] 6
    [b] 8
    [c] 16
    [d] 12
}
riddle-64 = { $part ->
   *[question] Qui porte sa maison sur son dos et laisse une traînée d’argent ?
    [a] Une limace
    [b] Une tortue
    [c] Un escargot
    [d] Un crabe
}
