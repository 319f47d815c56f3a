### Model-made translation. docs/languages.md tells how to correct it.

## This language

language-name = Español
typed-words = { $move ->
    [up] arriba, hacia arriba, para arriba, sube, subir
    [down] abajo, hacia abajo, para abajo, baja, bajar
    [left] izquierda, a la izquierda, hacia la izquierda, izq, izda
    [right] derecha, a la derecha, hacia la derecha, der, dcha
    [wait] espera, esperar
    [drop] suelta, soltar
   *[then] y, luego, después, entonces
}
choice = { $value ->
    [chase] persecución
    [walk] exploración
    [play] jugar
    [shortest] ruta más corta
    [tour] recorrido completo
    [dungeon] mazmorra
    [puzzle] puzle
    [hunt] cacería
    [picture] imagen
    [text] texto
    [buttons] botones
    [easy] fácil
    [medium] media
    [hard] difícil
    [alternate] alternos
    [free] libres
    [channel] canal
    [optimal] óptimo
    [queue] cola
    [stack] pila
    [astar] A estrella
    [compare] comparar
    [map] mapa
    [coordinate] coordenadas
    [auto] automático
    [same] misma casilla
    [daily] reto diario
    [yesterday] ayer
    [week] semana
    [month] mes
    [streaks] rachas
    [campaign] campaña
    [levels] niveles
    [solve] resolver
    [rules] reglas
    [replay] repetición
    [challenge] desafío
    [channels] canales
    [privacy] privacidad
    [shared] compartidos
    [split] repartidos
    [commands] comandos
   *[overview] resumen
}

## Words that every game uses

direction = { $direction ->
    [up] hacia arriba
    [down] hacia abajo
    [left] a la izquierda
   *[right] a la derecha
}
steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}
game-ended = Esta partida ya terminó.
unknown-seat = Esta partida no tiene ese puesto.
no-undo = En este juego no se puede deshacer.
nothing-to-undo = No hay nada que deshacer.
step-unplayable = No se puede jugar el paso { $number } ({ $move }): { $reason }

## Files

file-too-large = Ese archivo supera el límite de { $limit }. Comprueba que sea el correcto.
mebibytes = { $count } MiB
kibibytes = { $count } KiB
character-space = Un espacio

## Answering

unknown-control = No conozco ese control. Usa /resume para ver un tablero nuevo, o /help.
busy = Ahora tengo mucho trabajo. Reinténtalo en unos segundos.
busy-with-yours = Sigo con tus peticiones anteriores. Reinténtalo cuando terminen.
busy-with-presses = Sigo con tus pulsaciones anteriores. Espera a que terminen y reinténtalo.
work-used = { $whose ->
    [user] Ya gastaste tu
   *[guild] Este servidor ya gastó su
} cupo de tareas pesadas, como pistas, animaciones y laberintos grandes. Reinténtalo { $when }.
took-too-much-memory = Eso necesita más memoria de la que puedo usar. Prueba con algo más pequeño.
took-too-long = Tardaba demasiado, así que lo detuve. Reinténtalo más tarde, o con algo más pequeño.
restarting = Me estoy reiniciando. Tus partidas están a salvo: reinténtalo en un momento.
went-wrong = Algo falló por mi parte. No se perdió ninguna jugada que hayas visto: reinténtalo o usa /resume.
number-too-low = { $name } debe ser como mínimo { $least }, no { $value }.
number-too-high = { $name } debe ser como máximo { $most }, no { $value }.
thread-archived = Este hilo está archivado. Tu partida está a salvo: usa /resume en un canal abierto.
permission-lacking = Aquí me falta un permiso para eso. Tu partida está a salvo: avisa a un administrador o usa /resume en otro sitio.
form-too-late = El formulario no se abrió a tiempo. Inténtalo de nuevo.
menu-nothing = Nada
heading = ## { $title }

## Stored games

game-id = Partida { $id }
step-number = Paso { $step }
origin = { $origin ->
    [branch] variante
    [import] importada
    [daily] reto diario
    [challenge] desafío
    [channel] canal
   *[practice] práctica
}
seed = Semilla: { $seed }
score = { $score } pts
unknown-game = Aquí no conozco ninguna partida con ese id. Elige una de las sugerencias o mira /games.
game-no-longer-stored = Esa partida ya no está guardada. /games muestra las tuyas, y /help, cómo empezar una.
game-contended = Llegaron demasiadas pulsaciones a la vez y la tuya no contó. Reinténtalo.
game-deserted = No queda nadie en esta partida, así que está cerrada.
rules-too-new = Esta partida usa la versión { $version } de las reglas de «{ $kind }», de un Warren más reciente. Actualízalo para abrirla.
closed-until = Eso se abre { $when }, cuando acabe su reto diario o desafío, para que nadie arruine la sorpresa.
closed-until-ended = Eso se abre al terminar o abandonar la partida, porque mostraría lo que sus jugadores no han visto.

## Starting a game

option-seed = Cualquier texto: la misma semilla da la misma partida
option-view = Cómo ver los tableros desde ahora (por defecto: imagen)
option-partner = Quién juega contigo
option-turns = Turnos alternos (por defecto), libres o para todo el canal
partner-in-channel-game = Con turns:channel puede jugar cualquiera. Quita la opción partner.
partner-in-dm = Nadie más ve este MD, así que un compañero no podría jugar. Empieza la partida en un servidor o un grupo, o juega a solas aquí.
hand-seen-already = Quien ha visto los indicios de un puesto no puede ocupar el otro.
hands-need-two = Los indicios repartidos requieren dos personas. Empieza en un servidor o un grupo, con un compañero o para que alguien se una.
channel-game-in-dm = Nadie más ve este MD, así que con turns:channel no hay con quién turnarse. Quítalo para jugar a solas aquí.
continue-at = Seguir en el nivel { $level }
campaign-all-won = Has ganado todos los niveles. /profile muestra qué estrellas te faltan.
bot-as-partner = Un bot no puede ocupar un puesto. Elige a una persona o juega a solas.
transcript-too-large = El registro es demasiado grande para subirlo aquí. `warren { $command }` lo muestra con las mismas opciones.
play-again = Otra partida
try-again = Reintentar
rematch-under-way = ↪️ La siguiente partida ya empezó: { $id }.
rematch-is-public = Esta partida era privada. La que empieces con estos botones no lo será.
rematch-show = Ver esa partida
no-seat = No tienes puesto en esta partida. Empieza la tuya con /{ $command }.
start-my-own = Empezar la mía

## The controls of every board

more = Más
list-shortened = … y { $count } más
left-out = (Esta parte es demasiado larga para mostrarla.)
cancel = Cancelar
refresh = Actualizar
bring-down = Traer
board-is-below = Tu tablero está ahora más abajo.
my-clues = Mis indicios
undo = Deshacer
hint = Pista
swap = Cambiar
pass = Pasar
hand-back = Devolver
go-back = Volver
replay = Repetición
type-moves = Escribir
view-as = { $view ->
    [picture] Imagen
    [buttons] Botones
   *[text] Texto
}
restart = Reiniciar nivel
restart-yes = Sí, reiniciar
skip = { $what ->
    [run] Saltar la partida
   *[level] Saltar nivel
}
skip-question = { $what ->
    [run] ¿Saltar esta partida? No dará puntos a nadie.
   *[level] ¿Saltar este nivel? No dará puntos a nadie.
}
skip-yes = Sí, saltar
give-up = Rendirse
give-up-question = { $seats ->
    [1] ¿Te rindes? La partida terminará.
   *[other] ¿Te rindes? La partida terminará para todos.
}
give-up-yes = Sí, me rindo
do-it-anyway = Hacerlo igual
question-not-yours = Esa pregunta es para otra persona.
hint-question = ¿Quieres una pista? Este intento ya no contará para la clasificación.
hint-yes = Sí, una pista
hint-given = 💡 { $hint }
hint-for-partner = 💡 Para { $user }: { $hint }
hint-swap-first = Es para el otro personaje: pulsa antes **Cambiar**.
hint-hand-over-first = Cede antes el turno: pulsa **{ $button }**.
hint-get-turn-first = No es tu turno: tu compañero puede cedértelo con **{ $button }**.
position-lost = 🪦 **Así ya no se puede ganar el nivel.** **Volver** deshace lo justo.
not-lost = No consta que esta posición esté perdida. Deshacer anula una pulsación.
last-move-alone = { $user }: { $moves }
last-move = { $user } con { $seat }: { $moves }
move-word = { $word ->
    [wait] espera
    [drop] suelta
    [enter] regresa
    [undo] deshace
    [restart] reinicia
    [give] se rinde
    [answer] responde
   *[unknown] { $move }
}
move-repeated = { $move }×{ $times }
hint-of-live-level = Este nivel se está jugando en un reto diario o un desafío, así que no hay pistas hasta que acabe.
seed-unranks = Con una semilla elegida, esta partida no cuenta para la clasificación.
hint-unranks = Con una pista, este intento del nivel no cuenta para la clasificación.
outdated = 🔄 Ese tablero ya no estaba al día, así que se ignoró la última pulsación.
double-tap = Dos toques en un tablero cuentan como uno.
typed-kept = Escribiste: { $text } · El texto sigue en «Escribir».

## Seats and turns

join = Unirse
play-solo = Jugar a solas
party-open = Equipo
party-begin = { $count ->
    [1] Jugar a solas
   *[other] Jugar entre { $count }
}
waiting-for-party = Cualquiera puede **Unirse** al equipo. Cuando no falte nadie, pulsa el botón azul.
decline = Rechazar la invitación
leave = Salir
nudge = Avisar a mi compañero
cover = Jugar por mi compañero
hand-a-seat = Ceder un puesto
invite-a-partner = Invitar a alguien
turns-change = { $turns ->
    [free] Sin turnos: mover en cualquier momento
   *[alternate] Jugar por turnos
}
seat-free = { $name } (puesto libre)
seat-taken = { $name } { $user }
seat-invited = { $name } { $user } (por aceptar)
seat-covered = { $name } { $user } (ausente: otros le suplen)
waiting-for-players = Falta que alguien pulse **Unirse**. O puedes **Jugar a solas**, con todos los personajes.
waiting-for-pair = Falta alguien por **Unirse**. Cada cual ve la mitad de los indicios: hay que hablar.
invitation-open = ¿Te invitaron? Juega para aceptar, o di que no en «Más».
turn-of =
    ▶️ Turno: { $seat }
    -# Luego { $next }
turn-kept =
    ▶️ Turno: { $seat }
    -# Hasta que lo devuelva o { $resting } se mueva
turn-alone = ▶️ Turno: { $seat }
joined = 👋 { $user } se unió como { $seat }.
left = 👋 { $user } se fue.
declined = 👋 { $user } no aceptó.
your-turn = ⏰ { $user }, te toca: { $link }
turn-free = ▶️ Sin turnos: { $seats }
turn-solo = ▶️ Mueves a { $name }
turn-anyone = ▶️ Mueve quien quiera.
turn-teams = ▶️ Dos equipos, cada uno con la mitad de los indicios: { $teams }
turn-anyones = ▶️ Cualquiera mueve a { $name }
turn-covering = ▶️ Mueve { $name }. Alguien juega por todos hasta que vuelvan los demás.
seats-not-filled = El tablero espera jugadores. Únete o empieza sin nadie más.
seats-all-taken = No quedan puestos. Empieza tu propia partida con /{ $command }.
already-seated = Ya tienes puesto. Espera a los demás o empieza sin ellos.
they-are-seated = Esa persona ya tiene puesto. Elige a otra.
not-your-turn = Le toca a otra persona ({ $seat }). En «Más» puedes quitar los turnos y, si lleva dos minutos sin jugar, avisarle o jugar por ella.
your-own-turn = Te toca a ti.
not-their-turn = Nadie está esperando a esa persona.
you-moved-last = El último turno fue tuyo. Deja jugar a alguien más o espera { $seconds } s.
nobody-is-out = Nadie está fuera.
only-own-comeback = Solo quien está fuera puede volver a entrar.
no-partner = No tienes compañero en esta partida.
not-alone = Ahora tienes compañero. Sal o sigue jugando en compañía.
not-idle-yet = Tu compañero aún no lleva dos minutos sin jugar. Reinténtalo en { $seconds } s.
only-invited-declines = Solo la persona invitada puede rechazar.
only-player = Solo juegas tú. La partida se guarda hasta que uses /resume, o puedes rendirte.
swap-not-yours = Ahora cada cual lleva su propio personaje.
no-turn-to-pass = Ahora no se juega por turnos, así que no hay turno que pasar.
nobody-else-can-move = Ahora no puede moverse ningún otro personaje.
already-nudged = Ya le avisaste. En «Más» también puedes jugar en su lugar.
nudged = 👋 { $user }, tu compañero te espera en la partida { $id }.
invite-question = ¿Quién juega contigo?
hand-question = **¿Quién ocupa un puesto?** El de tu compañero se puede ceder si lleva un rato sin jugar.
give-seat-to = Ceder { $seat } a…
seat-offered = { $user }, te ofrecen { $seat } en la partida { $id }. Juega en su tablero o ábrela con /resume.
move-to-thread = Llevar a un hilo
thread-name = Warren, { $game }: { $title }
thread-not-allowed = Aquí no se puede crear un hilo: tú y yo necesitamos el permiso Crear hilos públicos. La partida sigue aquí.
thread-gone = El hilo de este mensaje ya no existe. La partida sigue aquí.
goes-on-in-thread = 🧵 Esta partida sigue en { $thread }.

## When Discord gets in the way

unconfirmed = Discord no confirmó mi último mensaje, y nunca envío uno dos veces. Si no aparece, pídelo de nuevo; `/resume` muestra cómo va una partida.
blocked-by-automod = El AutoMod de este servidor bloqueó mi mensaje, quizá por un nombre, una semilla o un título. Si hiciste una jugada, está guardada: `/resume` en un MD conmigo muestra la partida. Un moderador puede ver qué regla fue.
pick-person-again = Para volver a elegir a la misma persona, pulsa Cancelar y abre otra vez este menú.
channel-blocked-by-automod = ⚠️ Dejé de publicar allí porque el AutoMod del servidor bloqueó un tablero. Un moderador puede ver qué regla fue; después, usa /board allí para reintentarlo.
made-private = ⚠️ Solo tú ves eso, porque este servidor mantiene privadas las respuestas de tus propias aplicaciones. Nadie más ve el tablero ni recibió una mención. Para jugar en compañía, usa `/resume game:{ $id }` en un MD de grupo o en un servidor que tenga a Warren.
thread-way-back = ¿Hilo archivado? Escribe en él o usa `/resume game:{ $id }` donde sea.
thread-way-back-standing = ¿Hilo archivado? Escribe en él y usa `/board`.

## Invitations

invitation-refusable = En `/profile` puedes rechazar todas las invitaciones.
invitation-refused = { $who } no acepta invitaciones, así que no envié ninguna. Puede invitarte a ti, o pulsar Unirse en un tablero que empieces sin compañero.
invitation-limit = { $limit ->
    [pair] { $who } no ha aceptado tus últimas invitaciones, así que no envié otra.
    [guest] { $who } tiene demasiadas invitaciones pendientes, así que no envié otra.
   *[sender] Tienes demasiadas invitaciones enviadas sin aceptar, así que no envié otra.
} Podrás enviarla { $when }. Mientras tanto, esa persona puede invitarte a ti, o pulsar Unirse en un tablero que empieces sin compañero.
invitations-stop = Rechazar invitaciones
invitations-start = Permitir invitaciones
invitations-stopped = Ya nadie puede invitarte, y tus invitaciones pendientes quedan rechazadas. Puedes reactivarlas en /profile.

## Games that a whole channel plays

you-are-barred = Un moderador te vetó en las partidas compartidas de este servidor. Aún puedes empezar las tuyas.
vote-needs-a-move = Eso lo votan quienes movieron en los últimos cinco minutos. Haz antes una jugada.
voted-already = Tu voto ya cuenta. Faltan más votos de los demás.
vote-for = { $motion ->
    [undo] Deshacer
    [restart] Reiniciar
    [hint] Pista
    [skip-level] Saltar
    [skip-run] Saltar
    [end] Terminar
   *[give-up] Rendirse
}
other-undo-is-open = Hay una votación para deshacer más que la última jugada. Súmate con su botón 🗳️ o espera a que termine.
fatal-move-not-played = Esa jugada costaría la última vida, así que no se hizo. Si hay más gente, cuenta como voto para reiniciar.
vote-open = 🗳️ ¿{ $motion ->
    [undo] Deshacer la jugada de { $who } y las siguientes
    [restart] Reiniciar
    [hint] Pedir una pista
    [skip-level] Saltar este nivel
    [skip-run] Saltar esta partida
    [end] Terminar la partida y conservar lo ganado
   *[give-up] Rendirse
}? Votos: { $votes } de { $needed }. Termina { $when }.
vote-over = Esa votación ha terminado.
presses-undone = ↩️ Jugadas deshechas: { $count }
next-level-coming = El siguiente tablero está en camino.
channel-goes-on = Lo que sigue se publica abajo.
new-level-for = { $role } { $what ->
    [run] ¡Nueva partida!
   *[level] ¡Nuevo nivel!
}
board-coming = Encontrarás el tablero al final del canal.
board-moved = La partida sigue en { $link }. Aquí no se jugó nada.
channel-is-off = El juego de este canal está desactivado. Un administrador puede reanudarlo con /setup channel.
channel-paused = ⚠️ { $reason ->
    [permissions] Dejé de publicar allí porque me falta un permiso. Usa /setup channel allí para ver cuál.
    [locked] Dejé de publicar allí porque el hilo está bloqueado. Desbloquéalo y usa /board allí.
    [deleted] El canal se eliminó. Con /setup channel en otro se recuperan su partida y sus puntos.
    [removed] Dejé de publicar allí porque me quitaron del servidor.
    [off] Está desactivado.
   *[refused] Dejé de publicar allí porque Discord rechazó un tablero. /board allí lo reintenta.
}
card-steps = Ganado en { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}.
card-against-par = Ganado en { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}; el par es { $par }.
card-earner = { $user } +{ $points }
card-pickers = Planes elegidos por { $who }
card-skipped = ⏭️ { $what ->
    [run] Partida saltada por { $who }.
   *[level] Nivel saltado por { $who }.
}
card-ended = Terminada por { $who }.
card-lost = Perdida, tras una jugada de { $who }.
card-animation = Una animación de la secuencia ganadora
games-not-here = En este servidor solo se juega en { $channels }. Empieza tu partida allí o en un MD conmigo.

## /board

command-board = Trae el tablero de este canal al final del chat
option-board-bar = Moderadores: vetar a alguien en las partidas compartidas del servidor
option-board-unbar = Moderadores: quitarle el veto a alguien
not-a-game-channel = Ese no es un canal de juego. Un administrador puede convertirlo con /setup channel, y /resume recupera una partida tuya.
game-channels-need-server = Solo hay canales de juego en los servidores de los que soy miembro. /resume recupera una partida tuya.
game-channels-are = El juego de este servidor está en { $channels }.
bars-need-server = Los vetos solo existen en servidores de los que soy miembro.
bars-need-moderator = Solo quien puede gestionar mensajes o el servidor puede poner y quitar vetos.
barred = { $user } ya no puede jugar en los canales de juego, los desafíos ni las partidas con turns:channel de este servidor, y sale de sus clasificaciones.
unbarred = { $user } puede volver a jugar.
was-not-barred = { $user } no tenía ningún veto.

## /setup

command-setup = Configura la tarjeta diaria, los canales de juego y los ajustes del servidor
command-setup-channel = Convierte este canal en uno de juego, o cambia sus ajustes
command-setup-daily = Publica aquí cada día la tarjeta de retos diarios y fija la zona horaria del servidor
option-setup-daily-channel = Dónde publicarla (por defecto: aquí)
option-setup-daily-zone = Como America/Bogota. El servidor tendrá sus propios retos diarios, que cambian a su medianoche
option-setup-daily-hour = A qué hora publicarla: de 0 a 23 (por defecto: { $usual })
option-setup-daily-role = Un rol al que mencionar con ella; @everyone para ninguno
option-setup-daily-champion = Un rol que pasa a quienes ganan cada semana; @everyone para ninguno
option-setup-daily-off = Dejar de publicarla. La zona horaria se mantiene
zone-unknown = No conozco la zona horaria «{ $typed }». Prueba con una ciudad grande cercana, en inglés, o con algo como UTC+2.
setup-daily = Tarjeta diaria: en { $channel }, { $hour }:00 h; la próxima, { $when }
setup-daily-now = en un momento
setup-daily-off = Tarjeta diaria: ninguna. /setup daily publica una cada día.
setup-days-shared = Los retos diarios cambian a medianoche UTC.
setup-days-own = Este servidor tiene sus propios retos diarios, que cambian a medianoche en { $zone }.
setup-zone-pending = El cambio se aplicará cuando terminen los retos de hoy, { $when }.
setup-champion = Quienes ganan la semana reciben { $role }.
champion-obstacle = { $reason ->
    [deleted] Ese rol se eliminó. Elige otro con /setup daily.
    [managed] Ese rol pertenece a una app o a Discord, y nadie puede darlo.
    [above] Ese rol no está por debajo del mío. Sube el mío en Ajustes del servidor → Roles.
   *[refused] Discord no me dejó asignar ese rol. Lo reintento cada hora.
}
champion-needs-permission = Para dar el rol de campeón necesito Gestionar roles. Dáselo a mi rol en Ajustes del servidor → Roles, o con este enlace: { $link }
champion-not-yours = Solo puede elegir ese rol quien pueda darlo a mano: hace falta Gestionar roles y un rol superior.
champion-unchanged = No se cambió nada.
command-setup-show = Muestra los ajustes del servidor y cualquier problema
command-setup-off = Detiene un canal de juego. Se conservan su partida y sus puntos
command-setup-server = Elige el idioma, la vista habitual y dónde se pueden empezar partidas
option-setup-game = A qué juega el canal (por defecto: puzle)
game-has-no-packs = El juego de { $game } no tiene paquetes. Quita pack o añade game:puzzle.
game-lacks-option = El juego de este canal sería { $game }, que no tiene la opción { $option }. Elige otro con la opción game.
option-setup-pack = Por defecto: la campaña y luego las profundidades. Al final vienen niveles infinitos
option-setup-cooldown = Segundos entre turnos de una misma persona, de 0 a { $most } (por defecto: { $usual })
option-setup-level = Ir a este nivel, contando desde el primero del paquete
option-setup-pace = Niveles al día, o 0 para no limitar (un canal nuevo tiene { $usual })
option-setup-role = Un rol al que avisar de un nivel nuevo, una vez al día como mucho; @everyone para ninguno
option-setup-off-channel = Por defecto: este
option-setup-view = Para los canales de juego y quien no haya elegido ninguna
option-setup-language = De tableros compartidos y tarjetas diarias (por defecto: el idioma del servidor en Discord)
option-setup-allow = Añadir un canal donde empezar partidas; los demás quedan cerrados
option-setup-disallow = Quitar un canal de esa lista
option-setup-everywhere = Volver a permitir partidas en todos los canales
setup-needs-server = /setup es para servidores. Úsalo en uno.
setup-needs-manager = Solo los miembros con el permiso Gestionar servidor pueden usar /setup.
not-a-member = Aquí solo están instalados mis comandos, así que no puedo publicar por mi cuenta. Añádeme al servidor con { $link } y reinténtalo.
permission = { $permission ->
    [ViewChannel] **Ver canal**
    [Connect] **Conectar**
    [SendMessages] **Enviar mensajes**
    [SendMessagesInThreads] **Enviar mensajes en hilos**
    [AttachFiles] **Adjuntar archivos**
   *[ReadMessageHistory] **Leer el historial de mensajes**
}
permissions-lacking = En ese canal me { $count ->
    [one] falta el permiso { $names }. Un administrador puede dárselo
   *[other] faltan los permisos { $names }. Un administrador puede dárselos
} a Warren en Editar canal → Permisos. No se cambió nada.
role-not-pingable = No puedo mencionar a { $role }. Permite que cualquiera lo mencione en Ajustes del servidor → Roles, o elige otro. No se cambió nada.
channels-too-many = Un servidor puede tener { $most } canales de juego. Detén antes uno con /setup off.
channel-opened = Este es un canal de juego. Su tablero está en camino.
channel-moved-here = La partida y los puntos del canal de juego eliminado siguen aquí.
channel-advice = /board trae el tablero al final del chat. Usa /setup channel otra vez para cambiar esto, y /setup off para detenerlo.
channel-turned-off = El juego de { $channel } está detenido. Usa /setup channel allí para reanudarlo.
channel-pack = paquete { $pack }
channel-cooldown = pausa de { $seconds } s
channel-role = menciona a { $role }
channel-pace = { $count ->
    [0] sin límite diario
   *[other] { $what ->
        [run] partidas al día: { $count }
       *[level] niveles al día: { $count }
    }
}
channel-record = récord: { $score }
channel-way-back = `/board` trae el tablero
channel-resting = { $what ->
    [run] 🌙 Hoy no hay más partidas. La siguiente llega { $when }.
   *[level] 🌙 Hoy no hay más niveles. El siguiente llega { $when }.
}
try-it = Probar
propose = Proponer
trial-heading = 🧪 Tu copia
trial-about = Aquí nada cuenta. **Proponer** pone tus jugadas en el tablero del canal.
trial-restart = Otra copia
trial-left-behind = La partida del canal ha avanzado, así que estas jugadas no se pueden proponer. **Otra copia** empieza donde está ahora.
trial-outdated = Tu copia había cambiado desde ese tablero, así que se omitió esta pulsación.
trial-not-offered = La partida del canal no se puede copiar ahora. Su tablero está en { $link }.
trial-too-long = Con eso serían más de { $most } pasos. Propón lo que tienes o deshaz algo.
plans-and-more = Elegir un plan · Más
plan-pick = Jugar el plan de { $user }
plan-wins = 🏁 gana
plan-loses-lives = { $count ->
    [one] cuesta una vida
   *[other] cuesta { $count } vidas
}
plan-dead-end = no deja forma de ganar
plan-is-caught = acaba en captura
plan-leaves-gems = deja gemas atrás
plan-is-fatal = Esas jugadas costarían la última vida, así que no se pueden proponer.
plan-is-there = Esas jugadas ya están en el tablero, como plan de { $user }.
plans-full = El tablero ya tiene tres planes. Elige uno, o vuelve a proponer { $when }, cuando el tuyo pueda sustituir al más antiguo.
plan-proposed = ✅ Propuesto en { $channel }. Se jugará cuando alguien lo elija allí en el menú.
plan-gone = Ese plan ya no está en el tablero. No se jugó nada.
plan-is-own = Otras personas han jugado o propuesto aquí en los últimos cinco minutos, así que alguien más debe elegir tu plan.
last-plan = Plan de { $user }, elegido por { $picker }
channel-place = { $what ->
    [run] partida { $level }
   *[level] nivel { $level }
}
game-channels-too-many = Las partidas se pueden limitar a { $most } canales como máximo. Para más, usa everywhere:True.
game-channels-none-left = No quedaría ningún canal en la lista. Indica uno con allow o usa everywhere:True.
game-channel-not-listed = { $channel } no está en la lista. Si su categoría sí, quítala y permite los demás canales uno por uno.
setup-heading = ## Este servidor
setup-form-pace = Niveles o partidas al día
setup-form-game = Juego
setup-form-zone-help = Una ciudad grande o un país, en inglés. En blanco, se mantiene { $zone }.
setup-form-zone = Zona horaria
setup-form-hour = A qué hora
setup-form-stay = Donde está ahora
setup-form-here = En este canal
setup-form-channel = Dónde
setup-channel-title = Una partida para todo el canal
setup-daily-title = Publicar los retos cada día
setup-language-automatic = El idioma del servidor en Discord
setup-language-menu = Idioma de los tableros compartidos…
setup-stop-channel = Parar el juego
setup-stop-daily = Quitar tarjeta
setup-channel-button = Juego aquí…
setup-daily-button = Tarjeta diaria…
setup-tip = ⚙️ Para quien administra: `/setup show` añade una tarjeta diaria o un canal de juego.
setup-language = Idioma de los tableros compartidos: { $language }
setup-view = Vista habitual: { $view }
setup-games-in = Se pueden empezar partidas en { $channels }.
setup-games-everywhere = Se pueden empezar partidas en todos los canales.
setup-bars = Miembros vetados: { $count }
setup-channels = Canales de juego: { $count } de { $most }

## /dungeon

dungeon = mazmorra
command-dungeon = Burla a monstruos más rápidos que tú y escapa con las gemas
option-dungeon-difficulty = Dificultad de la persecución (por defecto: fácil)
option-dungeon-rows = Filas: de 4 a 8 en una persecución; de 1 a 100 en una exploración
option-dungeon-columns = Columnas: de 4 a 8 en una persecución; de 1 a 100 en una exploración
option-dungeon-wrapping = Permitir que los pasadizos crucen los bordes
option-dungeon-interconnectivity = Pasadizos extra, que forman bucles
option-dungeon-treasure = En una exploración: porcentaje de cuevas con gemas (por defecto: 25)
option-dungeon-monsters = Cuántos monstruos; 0 para un paseo tranquilo
option-dungeon-mode = Persecución (por defecto), exploración para jugar o mirar, o cacería
dungeon-heading = **Mazmorra** { $title }
dungeon-wrapping = sin bordes
dungeon-advice = Busca la salida, vigilada por un monstruo, y recoge gemas. Cada letra te lleva a su pasadizo. Si el olor es fuerte, dispara con 🏹: dos aciertos matan.
dungeon-advice-peaceful = Busca la salida. Las gemas dan puntos: diamante 3, rubí 2, zafiro 1.
dungeon-try-hunt = Probar cacería
dungeon-hunt-drops = La cacería elige sus propios pisos, así que omití { $options }.
dungeon-go-to = Ir a un pasadizo sin explorar…
dungeon-go-far = { $place } · { $moves ->
    [one] { $moves } paso
   *[other] { $moves } pasos
}
dungeon-go-risky = { $arrows ->
    [0] Puede haber un monstruo. Te detienes justo antes.
   *[other] Puede haber un monstruo. Disparas antes de entrar.
}
dungeon-go-stopped = ✋ Te detienes ante la flecha roja: puede haber un monstruo y no puedes disparar.
dungeon-go-out = Salida
dungeon-go-wounded = Herido
dungeon-go-nearest = Ir al pasadizo sin explorar más cercano
dungeon-go-nearest-risky = Ir al pasadizo más cercano que pueda ocultar un monstruo
dungeon-grid-legend = 🐰 tú · 🟨 cueva · 🟫 túnel · ❔ sin explorar · 🧱 roca. Flecha verde: camino nuevo. Roja: puede ocultar un monstruo.
dungeon-cornered = 🧭 **Sin flechas ni pasadizos seguros.** Solo queda arriesgarte por uno, tras el que quizá haya más flechas, o rendirte. Un monstruo herido falla la mitad de las veces.
dungeon-monsters-fewer = Solo hay cuevas para { $count } de esos monstruos.
dungeon-monsters-dropped = Yo la recorro sin monstruos, así que omití esa opción.
dungeon-looped = ↩️ Ese túnel es un bucle: vuelves a donde estabas.
dungeon-try-this = Probar esta mazmorra
dungeon-shoot = Disparar ({ $arrows ->
    [one] { $arrows } flecha
   *[other] { $arrows } flechas
})
dungeon-shoot-at = Disparar al { $direction }, { $caves ->
    [one] { $caves } cueva
   *[other] { $caves } cuevas
}

## The chase

chase-aim = Llega a la puerta. Gemas opcionales. Par: mínimo de pasos con todas.
chase-lesson = 💡 El cangrejo es más rápido que tú, pero nunca rodea un muro. Atráelo tras uno y llega a la puerta verde. La gema es un extra.
chase-habit = { $what ->
    [crab] Cangrejo: 2 pasos hacia ti, primero de lado
    [spider] Araña: 2 pasos hacia ti, primero en vertical
   *[snail] Caracol: 1 paso hacia ti, primero de lado
}
chase-wraps = Solo tú cruzas los huecos al borde opuesto.
chase-stuck = se traba
chase-caught = { $what ->
    [crab] 💥 **El cangrejo te atrapó.**
    [spider] 💥 **La araña te atrapó.**
   *[snail] 💥 **El caracol te atrapó.**
}
chase-after-caught = Deshaz o reinicia. Ambas cosas cuentan como un paso más.
chase-won = 🏆 **Saliste** en { $steps }. { $grade ->
    [perfect] Todas las gemas y en par: ¡perfecto!
    [good] Tienes todas las gemas.
   *[finished] No tienes todas las gemas.
}
chase-restart = Reiniciar
chase-restart-question = ¿Volver al inicio? Tus pasos siguen contando.
chase-next = Ahora: { $difficulty }
chase-another = Otra
chase-retry = Rejugar
chase-typing-help = arriba, abajo, izq, der (o u, d, l, r) y un número; espera (w). Máx. { $most } pasos.
chase-typed-refused = No jugué nada, por el paso { $number } de tu línea: { $reason }
chase-typed-cut = Jugadas sin hacer: { $count }.
chase-wall = Hay un muro en medio.
chase-still-caught = Te atraparon. Primero deshaz o reinicia.
chase-gives-walk = Esto es una exploración, porque una persecución no admite { $options }.
chase-walk-drops = Solo la persecución tiene dificultad, así que la omití.
chase-none-found = No encontré una persecución con estas opciones y esta semilla. Cambia algo o usa `mode:play`.
chase-setup-shared = La configuración de la mazmorra es errónea: dos cosas empiezan en la misma casilla.
chase-goal = { $what ->
    [gem] Ahora toca la gema de { $place }.
   *[exit] Ahora toca la puerta de { $place }.
}
chase-hint-direct = { $goal } No hace falta dar ningún rodeo.
chase-hint-detour = { $goal } La mejor ruta no va directa: tiene una espera o un rodeo.
chase-hint-trap = { $goal } Primero atrae { $monster } a { $place }, tras el muro { $wall }.
chase-lured = { $what ->
    [crab] al cangrejo
    [spider] a la araña
   *[snail] al caracol
}
chase-wall-side = { $side ->
    [up] superior de esa casilla
    [down] inferior de esa casilla
    [left] izquierdo de esa casilla
   *[right] derecho de esa casilla
}
chase-hint-again = Pide otra pista para ver la jugada.
chase-hint-move = Pulsa { $move }
chase-hint-lost = Desde aquí no hay salida.
chase-hint-gem-lost = Desde aquí puedes salir, pero no con todas las gemas.
chase-hint-undo = Para salir con todas las gemas, pulsa Deshacer ×{ $count }.
chase-hint-restart = Para salir con todas las gemas, reinicia.
chase-hint-else = Si sigues:
best-line = Solución
chase-line-played = 🟠 **Ruta jugada**, { $steps }: { $signs }
chase-line-best = 🔵 **Solución**, { $steps }: { $signs }
chase-line-equal = La ruta jugada es igual de corta.
chase-line-legend = • es una espera. Se omiten los pasos deshechos.
chase-thing = { $what ->
    [you] tú
    [crab] cangrejo
    [spider] araña
    [snail] caracol
    [gem] gemas
   *[exit] puerta
}
chase-alt = Una mazmorra de A1, arriba a la izquierda, a { $last }: { $things }. Muros: { $walls }.
chase-alt-wraps = Pasadizos que cruzan el borde: { $passages }.

## /puzzle

puzzle = puzle
command-puzzle = Empieza una aventura cooperativa para dos, en compañía o a solas
option-puzzle-pack = campaign (por defecto), depths (profundidades), endless (infinito) o un paquete del servidor
option-puzzle-level = En qué nivel empezar
option-puzzle-file = Un nivel .screen tuyo
option-puzzle-riddles = Un archivo de acertijos tuyo
option-puzzle-difficulty = Dificultad de un nivel infinito (por defecto: media)
pack-or-file = Indica un archivo, o bien un paquete y una dificultad, pero no ambas cosas.
pack-has-no-difficulty = difficulty solo sirve con pack:endless.
endless-has-no-levels = Los niveles infinitos no tienen número. Quita level.
pack-unknown = Aquí no hay ningún paquete llamado «{ $name }». Elige entre: { $known }.
pack-has-no-such-level = En «{ $pack }», level debe estar entre 1 y { $last }; { $level } no sirve.
puzzle-listed = { $pack }, nivel { $level }
puzzle-listed-campaign = nivel { $level }, { $title }
puzzle-level-of = Nivel { $level } de { $total }
puzzle-difficulty = { $difficulty ->
    [easy] fácil
    [hard] difícil
   *[medium] medio
}
puzzle-steps-here = { $steps } en este nivel
puzzle-par = Par { $steps } ({ $proof })
puzzle-par-to-beat = Par { $steps }
puzzle-par-short = par { $steps }
puzzle-on-par = { $par }: justo en el par.
puzzle-over-par = { $par }: { $steps } de más.
puzzle-under-par = { $par }: { $steps } menos 🌟
puzzle-tip = 💡 { $tip }
puzzle-lost = **Fin de la partida**
puzzle-whole-run = Fueron { $levels } niveles en { $steps } pasos.
puzzle-for-more = Si quieres más, prueba `/puzzle pack:endless` o `/daily kind:puzzle`.
puzzle-next-pack = Te esperan niveles más difíciles en `/puzzle pack:depths`.
puzzle-next-level = Siguiente nivel
puzzle-wait = Esperar
puzzle-drop = Soltar
puzzle-walk-away = Alejarse
puzzle-step-back-in = Volver a entrar
puzzle-single-steps = Flechas: paso a paso
puzzle-strides = Flechas: avance rápido
puzzle-how-to-play = Cómo jugar
puzzle-whole-map = Mapa entero en texto
puzzle-whole-map-now = El mapa entero, tal como está ahora.
puzzle-go-to = Ir a… ({ $seat })
puzzle-go-nowhere = Ir a… ({ $seat }) Nada al alcance
puzzle-destination = { $where } ({ $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
})
puzzle-others-destination = Eso es para el otro personaje. Tú mueves a { $who }.
puzzle-fatal = ⚠️ **{ $who }, ese paso costaría una vida.** { $reason }
puzzle-stopped = ✋ Alto. { $reason }
puzzle-in-place = **{ $who }** está en posición. Ahora: { $arrow }
puzzle-bump = 🚧 **{ $who }:** { $reason }
puzzle-restart-question = ¿Reiniciar el nivel? Las vidas perdidas no vuelven.
puzzle-typing-title = Escribe tus jugadas
puzzle-typing-label = Jugadas
puzzle-typing-help = arriba, abajo, izq, der (o u, d, l, r) y un número; espera (w); suelta (drop). Máx. { $most } pasos.

## /daily

command-daily = Juega el reto de hoy, igual para todos
option-daily-kind = Cuál (por defecto: { $kind })
daily-heading = **Reto diario de Warren: { $game }**, { $date }
daily-outcome = { $status ->
    [won] 🏆 Victoria
    [lost] ☠️ Derrota
   *[given-up] 🏳️ Abandono
}
daily-with-hints = con pistas
daily-streak = 🔥 Racha: { $days ->
    [one] { $days } día
   *[other] { $days } días
}
grade = { $grade ->
    [perfect] 🌟 Perfecto
    [good] ✨ Bien
    [finished] ✅ Completado
   *[failed] 💀 Sin victoria
}
points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
streak-saved-days = 🛟 { $count ->
    [one] { $count } día de reserva
   *[other] { $count } días de reserva
}
streak-was-saved = Tu reserva salvó la racha cuando faltaste.
streak-earned-saved-day = Por siete días jugados ganas un día de reserva. Mantiene tu racha si un día no juegas.
daily-next = El próximo reto diario empieza { $when }.
daily-share = Compartir
daily-practise = Practicar
daily-is-over = Ese día ya terminó. Hay un reto nuevo en /daily.
daily-unfinished = ⏳ Tu reto de ayer ({ $game }) está sin terminar. Aún cuenta si lo terminas { $when }.
daily-finish = Terminar el de ayer
daily-play = Jugar { $game }
daily-ends = El día termina { $when }
daily-was-late = ⌛ La partida terminó más de una hora después de acabar su día, así que no cuenta para la clasificación ni alarga la racha.
daily-share-to-rank = Aún no figura en la clasificación de ningún servidor. Abre `/daily` en uno y compártelo allí. Un servidor con zona horaria propia tiene otros retos diarios.
daily-shared-already = Ya compartiste este resultado.

## An attempt at a daily or a challenge

attempt-ranked = { $place ->
    [here] Cuenta para la clasificación de este servidor
    [elsewhere] Cuenta para la clasificación del servidor donde lo jugaste primero
    [nowhere] Contará para la clasificación del primer servidor con este reto donde lo juegues o compartas
   *[challenge] Tu único intento clasificatorio
}
attempt-grace = Su día terminó, pero aún cuenta: el plazo acaba { $when }
attempt-too-late = Su plazo terminó, así que ya no cuenta.
attempt-practice = No cuenta para la clasificación: ya habías visto esta partida, o su plazo terminó.
attempt-practice-pair = No cuenta para la clasificación: alguien de la pareja ya vio esta partida.
attempt-hinted = No cuenta para la clasificación porque se usó una pista.
attempt-barred = No aparece en las clasificaciones mientras dure el veto de moderación.
attempt-unranked = Esta partida no cuenta para la clasificación.
attempt-was-practice = Era una práctica: para la clasificación solo cuenta el primer intento en una partida que no hayas visto.
attempt-was-given-up = Quien se rinde no entra en la clasificación.
finish-yours-first = Eso revelaría un reto diario o un desafío que sigue abierto. Termina antes tu intento o espera a que acabe.

## The daily's card

daily-card-heading = ## ☀️ Retos diarios: { $date }
daily-card-ends = Un intento clasificatorio en cada uno. El día termina { $when }. Los botones siempre abren el día en curso.
daily-card-yesterday = **Ganadores de ayer**
daily-card-difficulty = Dificultad { $dots } { $difficulty } de { $most }
daily-card-last-week = El podio de la semana pasada
daily-card-played = Quiénes jugaron ayer
daily-card-grade = { $grade }:
daily-card-more-equals = Hay más en este puesto: mira /leaderboard.
daily-card-menu = Los retos del día anterior…
daily-card-play-past = Jugar sin clasificación: { $game }
daily-card-watch-past = Ver la mejor partida: { $game }
daily-card-winner = 🏆 { $game }: { $who } · { $result }
daily-card-run = 🔥 Este servidor lleva { $days ->
    [one] { $days } día
   *[other] { $days } días seguidos
} jugando.
daily-card-no-run = Termina uno para empezar la racha del servidor.
daily-card-paused = ⚠️ { $reason ->
    [deleted] Ese canal se eliminó. Elige otro con /setup daily.
    [permissions] Me faltó un permiso para la última tarjeta. /setup daily dice cuál y la publica.
   *[refused] Discord rechazó la última tarjeta. /setup daily lo reintenta.
}

## /challenge

command-challenge = Publica una misma partida para todos, con clasificación en vivo
option-challenge-kind = Una partida nueva que nadie ha visto, ni siquiera tú
option-challenge-game = O una de tus partidas terminadas
option-challenge-hours = Horas hasta anunciar quién gana: de 1 a { $most } (por defecto: { $usual }, una semana)
option-challenge-close = Cerrar uno antes de tiempo: el tuyo, o cualquiera de aquí si moderas
challenge-kind-or-game = Indica kind, para una partida nueva, o bien una de tus partidas terminadas. Prueba `/challenge kind:hunt`.
challenge-in-dm = Nadie más ve este MD. Publica el desafío en un servidor o un grupo.
challenge-not-yours = Solo quienes jugaron esa partida pueden publicarla como desafío. `/challenge kind:` crea una nueva.
challenge-not-of-this = Esa partida no la jugaron personas aquí, así que no sirve como desafío.
challenge-posted-already = Eso ya está publicado como desafío.
challenge-made-private = ⚠️ Solo tú ves esa tarjeta, porque este servidor mantiene privadas las respuestas de tus propias aplicaciones.
challenge-gone = Ese desafío ya no está guardado.
challenges-of-host = Tienes { $most } desafíos abiertos, que es el máximo. Espera a que termine uno, o usa `/challenge close:`.
challenges-of-server = Este servidor tiene { $most } desafíos abiertos, que es el máximo. Espera a que termine uno.
challenge-offer = Desafiar
challenge-heading = ## 🏁 Desafío de { $game }: { $title }
challenge-host = Publicado por { $who }
challenge-author = Un nivel de { $who }
challenge-ends = Termina { $when }
challenge-ended = Terminó { $when }
challenge-about = La misma partida para todos, en un tablero privado. Tienes un intento clasificatorio.
challenge-winner = 🏆 **Gana:** { $who } · { $result }
challenge-winners = 🏆 **Ganan:** { $who } · { $result }
challenge-no-winner = Terminó y no lo ganó nadie.
challenge-was-late = ⌛ La partida terminó fuera de plazo, así que no cuenta para la clasificación.
challenge-play = Jugar
challenge-standings = Clasificación
challenge-keep = Añadir a paquete
challenge-close = Cerrar
challenge-close-question = ¿Cerrar ahora el desafío ({ $game } { $title })? Su clasificación será definitiva y los intentos en curso ya no contarán.
challenge-close-yes = Cerrarlo ahora
challenge-close-not-yours = Solo puede cerrar un desafío quien lo publicó o quien modera su servidor.
challenge-over-already = Ese desafío ya terminó.
challenge-closed = El desafío está cerrado.
challenge-pair = Jugar en pareja con…
challenge-invitation = { $user }, { $who } te propone jugar este desafío en pareja. Sería tu único intento clasificatorio.
challenge-not-invited = Esa invitación es para otra persona. Pulsa Jugar en la tarjeta.
challenge-begun-already = Ya empezaste este desafío. Pulsa Jugar para ver tu tablero.
challenge-seat-gone = Esa persona siguió sin ti. Pulsa Jugar en la tarjeta.
challenge-you-have-seen = Ya viste esta partida, así que no puedes unirte a un intento clasificatorio. Puedes pulsar Jugar en la tarjeta, pero no entrarás en la clasificación.
challenge-they-have-seen = Esa persona ya vio esta partida, así que no contaría para la clasificación y perderías tu propio intento. Juega antes el tuyo.

## /leaderboard

command-leaderboard = Mira las clasificaciones de este servidor
option-leaderboard-board = Qué clasificación (por defecto: la del canal de juego o, si no, los retos de hoy)
option-leaderboard-level = Un nivel de la campaña
ranking-needs-server = Las clasificaciones son de cada servidor. Usa /leaderboard en uno.
ranking-no-such-level = level debe estar entre 1 y { $last }; { $level } no sirve.
option-leaderboard-own = Uno de los niveles propios del servidor
ranking-no-own-level = Este servidor no tiene ese nivel. /levels list muestra los que tiene.
ranking-yesterdays = Retos de ayer
ranking-month = Este mes
ranking-campaign = Niveles de la campaña
ranking-own-levels = Niveles del servidor
ranking-another-level = Otro nivel…
ranking-since = Desde: { $date }
ranking-week-of = Semana del { $date }
ranking-month-of = Mes: { $date }
ranking-grades-about = Cada reto diario clasificatorio da 1, 2 o 3 puntos: completado, bien o perfecto.
ranking-best-days = Cuentan tus { $days } mejores días.
ranking-page = Página { $page } de { $pages }
ranking-earlier = Antes
ranking-later = Después
ranking-wins = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}
ranking-todays = Retos de hoy
ranking-dailies-of = Retos diarios: { $date }
ranking-daily = Reto de { $game }
ranking-channel = Este canal de juego
ranking-week = Esta semana
ranking-all-time = Desde siempre
ranking-points-about = Un punto por cada paso que quedó en una secuencia ganadora. Las semanas empiezan el lunes, UTC.
ranking-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
} en { $wins ->
    [one] { $wins } nivel
   *[other] { $wins } niveles
}
ranking-streaks = Rachas
ranking-days-in-a-row = Días seguidos
ranking-level = Nivel { $level }: { $title }
ranking-pairs = En pareja
ranking-solo = A solas
ranking-place = #{ $place }
ranking-entry = { $place } { $who }: { $result }
ranking-someone = alguien
ranking-won = ganó, { $score } pts, { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
ranking-not-won = no ganó, { $score } pts, { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
ranking-failed = no ganó
ranking-own-place = Puesto { $place } de { $count }
ranking-placed = { $where ->
    [open] { $place }, por ahora.
    [elsewhere] { $place }, en el servidor donde lo jugaste primero.
    [level] { $place } en este servidor, con tu mejor intento en ese nivel.
   *[final] { $place }.
}
ranking-days = 🔥 { $days ->
    [one] { $days } día
   *[other] { $days } días
}
ranking-empty = Sin resultados.
ranking-replay = { $title } #{ $place }
ranking-watch = Ver una repetición…
ranking-another = Otra clasificación…

## /games and /resume

command-games = Muestra tus partidas
option-games-unfinished = Solo las que se pueden seguir jugando
games-show-unfinished = Solo sin terminar
games-show-all = Ver todas
games-heading-unfinished = ## Tus partidas sin terminar
list-with = con { $company }
list-by = de { $company }
list-many = { $count ->
    [one] { $count } persona más
   *[other] otras { $count } personas
}
list-seed = semilla { $seed }
option-games-largest = Las que más ocupan, para borrar algunas
largest-heading =
    ## Tus partidas más grandes
    Usas { $used } de tus { $most }.
largest-delete = Borrar…
largest-delete-all = Borrar todas estas…
largest-question = { $count ->
    [one] **¿Borrar esta partida?** También se borran su repetición y sus resultados
   *[other] **¿Borrar estas { $count } partidas?** También se borran sus repeticiones y sus resultados
}, y no se puede deshacer. Si una partida es compartida, tu compañero la conserva.
largest-yes = Sí, borrar
largest-deleted = { $count ->
    [0] Eso ya estaba borrado.
    [one] Se borró { $count } partida.
   *[other] Se borraron { $count } partidas.
}
games-none = Aún no tienes partidas. /help explica cómo empezar una.
games-heading = ## Tus partidas
games-page = { $total ->
    [one] { $total } partida
   *[other] { $total } partidas
}, página { $page } de { $pages }
games-resume = Reanudar…
games-replay = Ver repetición…
games-newer = Más nuevas
games-older = Más antiguas
list-playing = en juego, { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
list-ended = { $status ->
    [won] ganada
    [lost] perdida
   *[given-up] abandonada
}, { $score } pts
list-walked = recorrida por Warren
list-route = ruta de { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
list-no-route = sin ruta
command-resume = Vuelve a publicar el tablero de una de tus partidas
option-resume-game = Qué partida (por defecto: la última sin terminar)
resume-none = No tienes partidas sin terminar. /help explica cómo empezar una.
resume-no-board = Esa no tiene tablero. Mírala con /replay.

## /replay

command-replay = Mira, exporta o comprueba una partida guardada
option-replay-game = Qué partida (por defecto: la última)
option-replay-step = En qué paso abrirla
option-replay-file = Un archivo .steps para comprobarlo y verlo
option-replay-export = Obtener la partida como archivo .steps
replay-none = Aún no tienes partidas. Juega una o elige una de este servidor.
replay-file-alone = Un archivo no se combina con las opciones game y export.
replay-no-such-step = En esta partida, el paso debe estar entre 0 y { $last }; { $typed } no sirve.
replay-solve-has-no-steps = Un laberinto resuelto no tiene pasos que exportar ni desde los que jugar. /solve da su ruta.
replay-heading = **Repetición** de { $game }: { $title }
replay-length = { $last } en total
replay-start = ▶️ El inicio.
replay-step = ▶️ { $who }: { $move }
replay-step-as = ▶️ { $who } con **{ $seat }**: { $move }
replay-someone = Alguien
replay-previous-event = Evento ant.
replay-next-event = Evento sig.
replay-jump = Saltar
replay-jump-title = Saltar a un paso
replay-jump-label = Paso
replay-jump-help = De 0 a { $last }
replay-animate = Animar
replay-branch = Jugar desde aquí
replay-export = Exportar
branch-after-end = En este paso la partida ya terminó. Retrocede uno o más y juega desde ahí.
animation-progress = 🎬 Animando… { $bar } { $percent }%
animation-heading = 🎬 **{ $game }** { $title }
animation-described = Animación de una partida de { $game }, de principio a fin
animation-failed = 🎬 No se pudo crear la animación.
exported = La partida { $id } en un archivo. No nombra a nadie. `/replay file:` o `warren replay` la reproduce donde sea.
export-too-long = Esta partida supera los { $most } pasos que caben en un archivo.
export-too-large = El archivo superaría el límite de subida de aquí.
import-too-long = Es demasiado larga para guardarla y verla aquí. `warren replay FILE` la muestra.

## /solve

solve = laberinto
command-solve = Encuentra la ruta de un laberinto, en un archivo de texto o una imagen
option-solve-map = El laberinto, como archivo de texto o imagen
option-solve-algorithm = Cómo buscar (por defecto: óptimo)
option-solve-input = El formato del archivo, si se lee mal
option-solve-output = La ruta sobre el mapa (por defecto) o en coordenadas
option-solve-time = Mostrar cuánto tardó la búsqueda
option-solve-walkway = Adónde lleva |: a la W del nivel siguiente, si la hay (auto), o a la misma casilla (same)
option-solve-cell = fila,columna desde 0, o el carácter que marca la casilla
option-solve-wall = Los caracteres que son muro, si se lee mal; en una imagen, dark (oscuro) o light (claro)
solve-as = Resolver como { $header }
solve-mended = Resolver con { $changes }
solve-read-as = leído como { $header }
solve-pasted = mensaje
solve-message-text = El texto del mensaje
solve-choice = { $number }. { $label }
solve-squares = Recuadros de { $first } a { $last }
solve-or-options = O indícalo tú, con las opciones `wall`, `start` y `goal` de `/solve`.
solve-no-longer-stored = Ese mapa ya no está guardado. Adjúntalo otra vez a /solve.
solve-nothing-in-message = Ese mensaje no contiene un laberinto: ni archivo, ni imagen, ni filas como #S..E#.

## /levels

command-levels = Crea y comprueba niveles de puzle, y gestiona los paquetes del servidor
command-levels-new = Escribe tu propio nivel en un formulario
command-levels-drafts = Vuelve a un nivel que escribiste
command-levels-remix = Crea tu propio nivel a partir de uno que hayas ganado
option-levels-remix = Elige una de las sugerencias
remix = Adaptar
remix-not-won = Puedes adaptar un nivel después de ganarlo. Elige una de las sugerencias.
draft-form-title = Tu nivel
draft-form-label = W muro, . suelo, $ y & jugadores, 1 puerta
draft-form-help = K llave, - interr., * caja, @ bomba, # resorte, ~ foso, ? acertijo. 1 2 0: puerta, llaves, interr.
draft-edit = Editar
draft-test = Probar
draft-share = Publicar
draft-delete = Borrar
draft-kept = Tu borrador está guardado. `/levels drafts` lo recupera.
draft-share-question = ¿Compartirlo tal como está?
draft-delete-question = ¿Borrar este borrador? No se podrá recuperar.
draft-deleted = Borrado. Era así:
draft-gone = Ese borrador ya no está guardado. `/levels new` empieza otro.
draft-untitled = Sin título
draft-impossible = Este nivel no se puede ganar, así que no se puede publicar. Edítalo antes.
draft-not-won = El solucionador no encontró cómo ganarlo. Gánalo tú con **Probar** y luego publícalo.
drafts-none = No tienes borradores. `/levels new` empieza uno.
drafts-listed = Tus borradores: { $count } de { $most }
drafts-open = Abrir un borrador…
drafts-too-many = Tienes { $most } borradores, que es el máximo. Borra uno con `/levels drafts`.
levels-added-already = Ese nivel ya está en el paquete «{ $pack }», como «{ $name }».
command-levels-check = Mira cómo queda un nivel y si se puede ganar
command-levels-add = Añade un nivel a un paquete del servidor, con el nombre de su archivo
command-levels-list = Muestra los paquetes del servidor
command-levels-remove = Quita un nivel del servidor. Sus partidas guardadas quedan intactas
option-levels-file = Un archivo .screen
option-levels-to-pack = Un paquete nuevo o existente (por defecto: { $pack })
option-levels-its-pack = Su paquete
option-levels-its-name = Su nombre
levels-checked = **{ $title }**, { $width }×{ $height }
levels-preview = Vista previa del nivel, con la oscuridad iluminada
levels-added = Se añadió «{ $name }» al paquete «{ $pack }». Juégalo con /puzzle pack:{ $pack }
levels-not-added = El nivel no se añadió.
levels-removed = Se quitó «{ $name }» de «{ $pack }». Sus partidas aún se pueden reanudar y ver en repetición.
levels-no-such = No hay ningún nivel «{ $name }» en un paquete «{ $pack }». Mira /levels list.
packs-need-server = Los paquetes son de cada servidor. Aquí puedes usar /puzzle file.
packs-need-manager = Solo los miembros con el permiso Gestionar servidor pueden cambiar sus paquetes.
packs-none = Este servidor aún no tiene niveles. Añade uno con /levels add.
packs-quotas = Un servidor puede guardar { $packs } paquetes de { $levelsInPack } niveles cada uno.
packs-too-many = Un servidor guarda como máximo { $most } paquetes. Añádelo a uno de ellos o vacía alguno.
packs-counted = { $levels ->
    [one] { $levels } nivel
   *[other] { $levels } niveles
} en { $packs ->
    [one] { $packs } paquete
   *[other] { $packs } paquetes
}.
pack-listed = { $pack } ({ $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
}): { $names }
pack-name-faulty = El nombre de un paquete lleva de 1 a 32 letras, dígitos, espacios o guiones. Elige otro.
pack-built-in = «{ $pack }» ya viene con Warren. Elige otro nombre.
pack-has-level = «{ $pack }» ya tiene un nivel «{ $name }». Cambia el nombre del archivo o quita antes ese nivel.
pack-full = En un paquete caben { $most } niveles como máximo. Usa otro.

## /profile

command-profile = Mira tus estrellas, rachas y récords
profile-heading = ## Tu perfil
profile-longest = récord: { $days }
profile-no-streak = 🔥 Aún sin racha: gana un /daily para empezarla.
profile-best-score = **{ $what }**: { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
} · récord: { $score }
profile-perfects = **{ $what }**: victorias: { $wins } · perfectas: { $perfects }
profile-fewest-steps = **{ $what }**: { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
} · récord de pasos: { $steps }
profile-campaign = **Campaña**: { $stars } de { $most } estrellas
profile-pack = Paquete **{ $pack }**: { $stars } de { $most } estrellas
profile-level = { $stars } { $level }. { $title } · { $steps } pasos
stars-explained = Una estrella por ganar un nivel, otra por ganarlo sin pistas y otra por lograr el par.
stars-earned = { $stars } { $lacking ->
    [par] Logra el par para la tercera estrella.
    [hints] Gánalo sin pistas para la tercera estrella.
    [both] Te dan otra por lograr el par y otra por ganar sin pistas.
   *[none] ¡Todas las estrellas!
}
pings-stop = No avisarme de mi turno
pings-start = Avisarme de mi turno
pings-stopped = Ya no te mencionaré cuando te toque. Puedes reactivarlo en /profile.

## /forget

command-forget = Borra todo lo que Warren guarda sobre ti
forget-question =
    {"**"}¿Borrar tus datos?** No se puede deshacer.
    - Se borran tus partidas, mapas, borradores y preferencias. Los desafíos que publicaste se quedan, sin tu nombre.
    - En las partidas compartidas tu puesto pasa a ser anónimo, y tu compañero conserva la partida.
    - Sales de todas las clasificaciones y tu racha termina.
    - Un reto diario o desafío que ya empezaste no vuelve a ser clasificatorio, y los vetos en las partidas compartidas de un servidor se mantienen.
forget-yes = Sí, borrar mis datos
forget-not-yours = Esa pregunta era para otra persona. Usa /forget para tus propios datos.
forget-after-backup = Ahora mismo se está haciendo una copia de seguridad. Los últimos rastros saldrán de la base de datos cuando termine.
forget-cancelled = No se borró nada.
forget-done = Listo: { $deleted ->
    [one] se borró { $deleted } partida
   *[other] se borraron { $deleted } partidas
} y tu nombre ya no figura en { $anonymised ->
    [one] { $anonymised } partida compartida
   *[other] { $anonymised } partidas compartidas
}. Los mensajes ya publicados se quedan en Discord.

## /help

command-help = Empieza una partida o aprende cómo funciona Warren
option-help-topic = Qué quieres que explique
help-more = Más sobre…
game-button = { $kind ->
    [dungeon] Mazmorra
    [puzzle] Puzle
    [hunt] Cacería
   *[other] { $game }
}
help-set-up = Configurar el servidor
help-last-game = Tu última partida
help-dailies-page = ☀️ **Los retos de hoy** son iguales para todos aquí. Tu tablero es privado, y solo cuenta tu primer intento.
help-dailies = Retos de hoy
help-policy = Política de privacidad: { $link }
help-front =
    ## Warren
    Juegos aquí mismo, en el chat. Ninguna partida caduca, así que puedes parar cuando quieras.
    - `/dungeon`: burla a los monstruos que te persiguen.
    - `/puzzle`: saca a un conejo y a un topo, en compañía o a solas.
    - `/hunt`: encuentra a los monstruos por pura deducción.
help-dungeon-summary = - `/dungeon`: burla a los monstruos que te persiguen.
help-hunt-summary = - `/hunt` es un juego de deducción de diez minutos, a solas o en un equipo de hasta seis.
help-puzzle-summary = - `/puzzle` empieza una aventura cooperativa, en compañía o a solas.
help-commands =
    - `/daily` es el reto de hoy, igual para todos. `/leaderboard` muestra la clasificación del servidor.
    - `/challenge` publica una misma partida para todos, con clasificación en vivo.
    - `/solve` encuentra la ruta de un laberinto, en texto o en imagen.
    - `/resume` recupera tu última partida sin terminar, y `/games` las muestra todas. No caducan.
    - `/replay` muestra una partida paso a paso o como animación.
    - `/profile` tiene tus estrellas, rachas y récords.
    - `/setup channel` le da a un canal una partida en la que juegan todos, y `/board` trae su tablero al final del chat.
    - `/setup daily` publica los retos diarios cada día.
    - `/levels new` crea tu propio nivel.
    - `/forget` borra tus datos.
help-solve =
    ## /solve
    Adjunta un laberinto y recibe su ruta: `/solve map:maze.txt`. Puede ser una imagen, una foto, un dibujo de líneas o cualquier cuadrícula de caracteres, como:
    ```
    #####
    #S#E#
    #...#
    #####
    ```
    La respuesta dice cómo se leyó, y pregunta si hay dudas. Las opciones `wall`, `start` y `goal` corrigen esa lectura.
    - `/solve map:maze.txt algorithm:compare` muestra qué explora cada búsqueda.
    - `/solve map:maze.txt output:coordinate time:True` enumera los pasos y cronometra la búsqueda.
    - `/solve map:Berlin.map start:5,5 goal:1018,1018` lee un mapa de Moving AI.
    - Si el mapa ya está en el chat: abre el menú del mensaje, luego Aplicaciones y luego **Solve this map**.
help-dungeon =
    ## /dungeon
    Llega a la puerta verde. Das un paso o esperas, y luego cada monstruo avanza hacia ti.
    - 🦀 El cangrejo da dos pasos. Cada uno es a la izquierda o a la derecha si así se acerca y no hay muro; si no, arriba o abajo. Si nada sirve, se queda quieto.
    - 🕷️ La araña hace lo mismo, pero prueba antes arriba o abajo. 🐌 El caracol se mueve como el cangrejo, pero da un solo paso.
    - Ningún monstruo rodea un muro ni cruza el borde. Atráelos tras los muros. Varios pueden compartir casilla.
    - Las gemas son opcionales, y se pueden sacar todas. El par es el mínimo de pasos para ello. Cada jugada cuenta como un paso, también Deshacer.
    - La pista da primero la idea, y la jugada si la pides otra vez.
    - `/dungeon difficulty:hard` tiene más monstruos.
    - `/dungeon mode:play` es una exploración de cuevas desconocidas: mira `/help topic:walk`.
help-walk =
    ## `/dungeon mode:play`
    Encuentra la salida con vida y recoge gemas: un diamante vale 3, un rubí 2 y un zafiro 1.
    - Los botones de dirección siguen un túnel hasta la próxima cueva, pero se detienen si huele a peligro. Cada letra te lleva a su pasadizo sin explorar.
    - Un olor **leve** es un monstruo a 2 pasos. Uno **fuerte** es un monstruo a 1 paso, o varios a 2 o menos.
    - Un monstruo ileso te devora, y uno herido, la mitad de las veces. Usa antes **Disparar**: dos aciertos matan. La flecha sigue los túneles, solo cruza las cuevas en línea recta y solo acierta a la distancia que elijas.
    - `/dungeon rows:12 columns:12 wrapping:True` es más grande, con pasadizos que cruzan los bordes.
    - `/dungeon monsters:0 seed:picnic` es tranquila, e igual para cualquiera que escriba eso.
    - `/dungeon mode:hunt` es la cacería, un juego de deducción en las mismas cuevas.
    - `/dungeon mode:tour` y `mode:shortest` la recorren por ti, con un registro.
help-hunt =
    ## /hunt
    Despeja cinco pisos de monstruos. Nunca hace falta adivinar.
    - Las cuevas con letra están sin explorar. **Cada número cuenta los monstruos vivos en las ocho casillas que lo rodean**, diagonales incluidas, haya o no pasadizo. Baja a medida que los matas.
    - **Dispara** a una cueva donde tenga que haber un monstruo, y **entra** en una que tenga que estar vacía. En ambos casos verás su número. Si eliges varias, se juegan en el orden mostrado hasta el primer error. Lo que es claramente seguro se abre solo. Una letra tenue o minúscula está fuera de alcance hasta que un pasadizo lleve a ella.
    - Un error cuesta uno de tus dos corazones: por un mordisco o por recuperar la flecha, ya que solo tienes una por monstruo.
    - ¿No sabes seguir? Compara dos números que compartan cuevas. Si un 1 ve A y B, y otro 1 ve A, B y C, entonces C está vacía. **Pista** encuentra el siguiente paso.
    - Un **ogro** cuenta como 2. Un **murciélago** cuenta como 0, pero su aleteo se oye en cada cueva unida a la suya por un pasadizo.
    - Cada monstruo que matas de un flechazo da una gema. El **tesoro** mengua con cada disparo o entrada, y puede tener un monstruo encima.
    - Tras cada piso, guarda tus gemas o baja con una herramienta. Si mueres, pierdes las gemas.
    - **Equipo**, en el primer tablero, permite que se turnen hasta seis. `/hunt clues:split` es para dos que tienen que hablar. En `/daily kind:hunt`, la clasificación va por pisos, luego corazones y luego gemas. Su cuadrícula tiene una fila por piso: despejado, sin daño, tesoro.
help-split =
    ## /hunt clues:split
    Hay tres pisos que despejar en equipo. 🌞 y 🌙 ven cada uno la mitad de los indicios, y ninguna mitad basta.
    - **Mis indicios** abre tu tablero privado. Juega desde ahí. El tablero refleja las jugadas de los demás durante un cuarto de hora tras tu última pulsación; después, usa **Actualizar**.
    - Cada número cuenta los monstruos vivos en las ocho casillas vecinas. Un ogro cuenta como 2. Un murciélago cuenta como 0, pero su aleteo se oye en cada cueva unida a la suya por un pasadizo.
    - **Dispara** donde tenga que haber un monstruo y **entra** donde no pueda haberlo. Los dos corazones son de todos, y un error cuesta uno.
    - Una cueva con un sol o una luna tiene un indicio del otro lado. Si te atascas, di uno de los tuyos que abarque pocas cuevas: «mi 1 ve A y B». Si su 1 ve A, B y C, entonces C está vacía.
    - Las cuevas que un 0 señala como seguras se abren solas. Los aciertos y el tesoro dan gemas. Tras cada piso, guárdalas o baja con una herramienta; si mueres, se pierden.
    - **Pista** da una jugada que tus indicios demuestran, o dice de quién son los indicios que hay que comparar.
help-puzzle =
    ## /puzzle
    - `/puzzle partner:@friend` empieza la campaña. Añade `level:5` para adelantarte.
    - `/puzzle turns:free` deja que ambos muevan en cualquier momento. Con `turns:channel` se turna todo el canal.
    - `/puzzle pack:depths` tiene 18 niveles más difíciles, para después de la campaña.
    - `/puzzle pack:endless difficulty:hard` crea un nivel nuevo con solución comprobada.
    - `/puzzle file:mine.screen riddles:mine.txt` abre uno tuyo.
    - `/help topic:rules` explica puertas, cajas, bombas y resortes.
help-replay =
    ## /replay
    - `/replay` muestra tu última partida. `/replay game:<id> step:40` abre cualquier partida tuya o de este servidor.
    - **Animar** crea una animación de toda la partida, y **Jugar desde aquí** empieza tu propia variante.
    - `/replay export:True` da un archivo `.steps`. `/replay file:game.steps` comprueba uno y lo muestra.
    Hasta que una partida termina, su repetición solo muestra lo que han visto sus jugadores. La exportación y **Jugar desde aquí** se abren cuando ha terminado, y también su reto diario o desafío.
help-daily =
    ## /daily y /leaderboard
    - `/daily` es la mazmorra de hoy; `kind:hunt` y `kind:puzzle` son los otros retos. Cambian a medianoche UTC, o a la del servidor.
    - Tu primer intento cuenta para la clasificación del primer servidor donde lo juegues o compartas, si tiene el mismo reto. Gana uno cualquiera cada día para mantener tu racha. Si lo empiezas antes de medianoche, cuenta hasta una hora después.
    - Un reto da 1, 2 o 3 puntos: completado, bien o perfecto. Tus cinco mejores días deciden la semana. Mazmorra: bien es todas las gemas, y perfecto, todas en par. Cacería: bien es tres pisos guardados, y perfecto, los cinco sin heridas. Puzle: bien es como mucho un 50 % sobre el par, y perfecto, el par.
    - Siete días que alarguen tu racha dan un día de reserva, que la salva si faltas. Puedes guardar dos.
    - `/leaderboard` muestra la clasificación de hoy; en su menú están ayer, la semana, el mes, las rachas y los niveles.
    - Administradores: `/setup daily` publica una tarjeta cada día y, con `zone:`, le da al servidor su propia medianoche.
    No entran en la clasificación las variantes, las importaciones, las semillas elegidas, los intentos con pistas ni los abandonos. Los pasos deshechos también cuentan.
help-challenge =
    ## /challenge
    Un desafío es una tarjeta con un botón Jugar. Todos reciben la misma partida en un tablero privado, y un intento clasificatorio.
    - `/challenge kind:hunt hours:24` crea una partida nueva, en la que también puedes participar. Al acabar el plazo se anuncia quién gana.
    - **Desafiar**, bajo una partida tuya terminada, publica esa misma. Quien ya la vio juega fuera de la clasificación.
    - Un puzle se puede jugar en pareja. Cada cual tiene un tablero privado; **Actualizar** muestra las jugadas de la otra persona.
    - Las repeticiones de los demás se abren cuando terminas.
help-channels =
    ## Canales de juego
    Un administrador usa `/setup channel` una vez, y el canal recibe niveles o cacerías, uno tras otro.
    - Cualquiera puede mover, pero si hay más gente jugando, una segunda jugada seguida debe esperar. `/board` trae el tablero al final del chat.
    - En un puzle o una mazmorra, **Probar** te da una copia privada. **Proponer** pone tus jugadas en el tablero, y si alguien las elige, sus pasos cuentan como tuyos.
    - Puedes deshacer tu última jugada y volver desde una posición perdida. Deshacer otra cosa, reiniciar, pedir una pista, saltar o terminar una cacería lo votan quienes movieron en los últimos cinco minutos.
    - Los pasos que quedan en la secuencia ganadora dan puntos: mira `/leaderboard`.
    - Los moderadores no necesitan votación, y pueden usar `/board bar:@someone`.
    - Administradores: `/setup show`, `/setup off`, y `/setup server` para el idioma, la vista habitual y dónde se pueden empezar partidas. Si me quitan del servidor, sus ajustes, puntos y paquetes se borran a los 30 días.
help-levels =
    ## /levels
    Un nivel es un archivo de texto. `W` es muro, `$` y `&` son los puntos de inicio, y la última línea dice que la puerta 1 necesita una llave y ningún interruptor:
    ```
    WWWWWWW
    W$ K  1
    W&    W
    WWWWWWW
    1 1 0
    ```
    - `/levels new` abre un formulario, donde un punto también es suelo. Con **Probar** juegas tu borrador, y **Publicar** lo convierte en un desafío. `/levels remix` parte de un nivel que hayas ganado.
    - `/levels check file:mine.screen` muestra una vista previa, los errores y si se puede ganar.
    - `/levels add file:mine.screen pack:ours` lo guarda en este servidor, para `/puzzle pack:ours`.
    - `/levels list` y `/levels remove pack:ours level:mine` gestionan los paquetes. Para añadir y quitar hace falta el permiso Gestionar servidor.
help-privacy =
    ## Tus datos
    Warren guarda tu id de Discord, el nombre que tenías en tu última jugada, el id del servidor, tus jugadas con sus resultados, tus preferencias, tus borradores y desafíos, y los archivos que le das. No lee ningún mensaje, salvo que le pidas resolver uno. Solo tras un fallo busca su propia publicación entre los mensajes recientes, y no guarda ninguno. Los mapas se borran a los 30 días; las partidas se quedan hasta que uses `/forget`. Las repeticiones de lo jugado en un servidor se pueden ver allí. No se comparte ni se vende nada. Un veto en las partidas compartidas de un servidor y los límites de intentos, invitaciones y desafíos se guardan como códigos sin tu id, y se mantienen tras `/forget`.
help-puzzle-rules =
    ## Cómo jugar
    Saca a **$** (el conejo) y a **&** (el topo) por una puerta. Comparten tres vidas.
    - Las **flechas** avanzan hasta que haya algo que decidir; en **Más** puedes ir paso a paso. **Ir a** te lleva hasta un objeto. **Escribir** acepta jugadas como `r12 d3 drop l4 w`. **Esperar** deja que arda una mecha o se mueva un fantasma. Si no tienes nada que hacer, pulsa **Pasar** una vez: tu compañero conserva el turno hasta que muevas.
    - `0`-`9` Las **puertas** aceptan llaves `K` de cualquiera de los dos, y necesitan suficientes interruptores encendidos. Un interruptor (`-` apagado, `+` encendido) cambia cada vez que se pisa.
    - `*` Las **cajas** que se tocan forman un bloque. Un personaje puede empujar una. Si son dos, choca con ellas para apoyarte, y que tu compañero empuje en el mismo sentido, sobre las cajas o tu espalda.
    - `@` Las **bombas** se encienden con **Soltar** y explotan tras tu quinto paso. Rompen los muros contiguos; a 3 casillas o menos, destruyen objetos y cuestan una vida.
    - `#` Los **resortes** pegados a un muro te lanzan hacia atrás. Uno aislado te lanza hacia delante con la fuerza de tu carrera. Un vuelo cruza fosos `~` y salta muros finos; si chocas con tu compañero, sale volando él.
    - `!` Una **antorcha** llevada a la oscuridad la ilumina toda.
    - `?` Los **acertijos** desaparecen al acertarlos. Fallar cuesta una vida, igual que tocar un fantasma `G`.
    - **Deshacer** anula una pulsación, pero nunca devuelve una vida.

## A dungeon's options, which are named as they are typed

dungeon-side-range = { $option } debe estar entre 1 y { $most }; { $value } no sirve.
dungeon-too-small = Una mazmorra necesita al menos { $least } casillas, con entre 1 y { $most } filas y columnas; { $rows }x{ $columns } tiene { $count }.
dungeon-interconnectivity-range = { $borders ->
    [wrapping] interconnectivity debe estar entre 0 y { $most } en una mazmorra de { $rows }x{ $columns } con wrapping; { $value } no sirve.
   *[closed] interconnectivity debe estar entre 0 y { $most } en una mazmorra de { $rows }x{ $columns }; { $value } no sirve.
}
dungeon-treasure-range = treasure debe estar entre 0 y 100 por ciento; { $value } no sirve.
dungeon-monsters-range = Con este tamaño, monsters debe estar entre 0 y { $most }; { $value } no sirve.
dungeon-no-layout = No encontré ninguna mazmorra con el inicio y la salida a { $distance } pasos de distancia. { $cause ->
    [both] Prueba a bajar interconnectivity, quitar wrapping o subir rows o columns.
    [interconnectivity] Prueba a bajar interconnectivity, o a subir rows o columns.
    [wrapping] Prueba a quitar wrapping, o a subir rows o columns.
   *[neither] Prueba a subir rows o columns.
}

## A dungeon read from a file

dungeon-setup-field = La mazmorra está mal definida: { $field }: { $problem }.
dungeon-setup-ragged = La mazmorra está mal definida: sus filas no miden lo mismo.
dungeon-setup-outside = La mazmorra está mal definida: nombra una casilla que queda fuera.
dungeon-setup-unreachable = La mazmorra está mal definida: no se puede llegar a todas las casillas.
dungeon-setup-monster = La mazmorra está mal definida: hay un monstruo fuera de una cueva válida.

## Directions and things

compass = { $direction ->
    [north] norte
    [south] sur
    [west] oeste
   *[east] este
}
dungeon-diamonds = { $count ->
    [one] { $count } diamante
   *[other] { $count } diamantes
}
dungeon-rubies = { $count ->
    [one] { $count } rubí
   *[other] { $count } rubíes
}
dungeon-sapphires = { $count ->
    [one] { $count } zafiro
   *[other] { $count } zafiros
}

## Refused moves in a dungeon

dungeon-unknown-move = Esa jugada no existe en una mazmorra.
dungeon-no-exit = No hay pasadizo al { $direction }.
dungeon-shot-range = Una flecha vuela de 1 a { $most } cuevas.
dungeon-no-arrows = No tienes flechas. Hay más en las cuevas y los túneles.

## How things stand in a dungeon

dungeon-exits = Pasadizos: { $exits }
dungeon-smell-faint = 👃 Olor leve: hay un monstruo a 2 pasos.
dungeon-smell-strong = ⚠️ **¡Olor fuerte!** Hay un monstruo a 1 paso, o varios a 2 o menos.
dungeon-score = Puntos: { $score } ({ $gems })
dungeon-quiver = { $count ->
    [one] { $count } flecha
   *[other] { $count } flechas
}
dungeon-your-route = Tu ruta: { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}
dungeon-shortest-route = La más corta: { $count }

## What happened in a dungeon

dungeon-found-gems = ✨ Encuentras { $gems }.
dungeon-found-arrows = ✨ Encuentras { $count ->
    [one] { $count } flecha
   *[other] { $count } flechas
}.
dungeon-found-both = ✨ Encuentras { $gems }, y { $count ->
    [one] { $count } flecha
   *[other] { $count } flechas
}.
dungeon-missed = 🏹 Disparas al { $direction }, a { $distance ->
    [one] { $distance } cueva
   *[other] { $distance } cuevas
}, y no le das a nada.
dungeon-wounded = 🩸 ¡Un aullido, { $distance ->
    [one] { $distance } cueva
   *[other] { $distance } cuevas
} al { $direction }! Otro acierto lo matará.
dungeon-slain = 💀 Muere el monstruo, { $distance ->
    [one] { $distance } cueva
   *[other] { $distance } cuevas
} al { $direction }.
dungeon-way-out = 🌤️ Tras él se ve la luz del día: es la salida. Al llegar a ella termina la partida.
dungeon-escaped = 💨 El monstruo herido te ataca y falla.
dungeon-eaten = ☠️ **Un monstruo te devora.** Con olor fuerte, dispara antes de avanzar.
dungeon-toured = 🏁 **Todas las casillas visitadas.**
dungeon-walked = 🏁 **El recorrido termina en la salida.**
dungeon-won = 🏆 **Llegaste a la salida. ¡Ganaste!**
dungeon-gave-up = 🏳️ **Te rendiste.**

## A dungeon's map

map-in-part = (Solo parte del mapa)
dungeon-legend = { $glyph } { $meaning ->
    [you] tú
    [start] inicio
    [end] salida
    [monster] monstruo
    [wounded] herido
    [slain] muerto
    [treasure] gemas sin recoger
    [cave] cueva
    [tunnel] túnel
    [strong] olor fuerte
    [faint] olor leve
    [lettered] destino
    [unexplored] sin explorar
    [wrapping] cruza el borde
    [yours] tu ruta
    [shortest] la más corta
    [both] ambas rutas
   *[fog] niebla
}

## The alt text of a dungeon's picture

dungeon-alt-size = Una mazmorra de { $rows } por { $columns }, con { $explored ->
    [one] { $explored } casilla explorada
   *[other] { $explored } casillas exploradas
}.
dungeon-alt-you = { $ground ->
    [tunnel] Estás en un túnel, en la fila { $row }, columna { $column }.
   *[cave] Estás en una cueva, en la fila { $row }, columna { $column }.
}
dungeon-alt-exit = { $meaning ->
    [start] El pasadizo { $direction } lleva al inicio.
    [end] El pasadizo { $direction } lleva a la salida.
    [wounded] El pasadizo { $direction } lleva a un monstruo herido.
    [slain] El pasadizo { $direction } lleva a un monstruo muerto.
    [cave] El pasadizo { $direction } lleva a una cueva que ya viste.
    [tunnel] El pasadizo { $direction } lleva a un túnel que ya viste.
   *[unexplored] El pasadizo { $direction } está sin explorar.
}
dungeon-alt-smell = { $smell ->
    [faint] Hay un olor leve.
    [strong] Hay un olor fuerte.
   *[none] No huele a nada.
}
dungeon-alt-start = El inicio está en la fila { $row }, columna { $column }.
dungeon-alt-end = La salida está en la fila { $row }, columna { $column }.
dungeon-alt-route = Se ve el mapa entero, con la ruta como una línea.
dungeon-alt-routes = Se ve el mapa entero, con tu ruta como una línea y la más corta con puntos.

## The hunt. $cave is a letter, and $caves a list of letters.

hunt = cacería
command-hunt = Caza monstruos por deducción: cinco pisos, dos corazones y nada de adivinar
option-hunt-clues = Cacería: split reparte los indicios entre dos lados, que tienen que hablar
hunt-heading = **Cacería** · piso { $floor } de { $floors }
hunt-split = indicios repartidos
hunt-split-heading = **Cacería repartida** · piso { $floor } de { $floors }
hunt-listed = piso { $floor } de { $floors }
hunt-advice = Cada número cuenta los monstruos de las 8 casillas vecinas. Dispara a una letra si sabes que oculta uno; entra si sabes que está vacía.
hunt-advice-split = Si te atascas, cuéntale tus indicios a { $seat }.
hunt-advice-ogre = Un ogro cuenta como 2 en cada número.
hunt-advice-bat = Un murciélago cuenta como 0. Su aleteo se oye en las cuevas unidas a la suya por un pasadizo.
hunt-advice-wrapping = Aquí los pasadizos cruzan los bordes; los números, no.
hunt-choose = **Baja** con una herramienta nueva, o **guarda** tus gemas y termina. Si mueres, las pierdes.
hunt-rules = Reglas
hunt-shoot-menu = 🏹 Disparar a una cueva o varias…
hunt-enter-menu = 👣 Entrar en una cueva o varias…
hunt-shoot = Disparar a { $cave }
hunt-enter = Entrar en { $cave }
hunt-go-deeper = ⬇️ Bajar con…
hunt-went-deeper = Bajar: { $tool }
hunt-bank = Guardar { $gems } y terminar
hunt-went-home = Guardar las gemas
hunt-tool = { $tool ->
    [chalk] Tiza
    [longbow] Arco largo
    [plumb] Plomada
   *[sack] Saco grande
}
hunt-tool-about = { $tool ->
    [chalk] Una de cada dos filas muestra su total, a la derecha.
    [longbow] Dispara a través de la roca, a cualquier cueva que vea un número.
    [plumb] Una de cada dos columnas muestra su total, debajo.
   *[sack] No ayuda con los indicios, pero los tesoros valen el doble.
}
hunt-tool-taken = { $sign } { $about }
hunt-left = Por cazar: { $monsters }
hunt-wumpus-count = { $count ->
    [one] { $count } wumpus
   *[other] { $count } wumpus
}
hunt-ogre-count = { $count ->
    [one] { $count } ogro
   *[other] { $count } ogros
}
hunt-bat-count = { $count ->
    [one] { $count } murciélago
   *[other] { $count } murciélagos
}
hunt-floors = { $count ->
    [one] { $count } piso
   *[other] { $count } pisos
}
hunt-hoard = Tesoro en { $cave }: 💎 { $gems }, mengua al jugar
hunt-entered = { $count ->
    [1] 👣 { $caves } está vacía.
   *[other] 👣 { $caves } están vacías.
}
hunt-missed = 💔 **{ $cave } estaba vacía.** Recuperar la flecha cuesta un corazón.
hunt-slain = 💀 { $monster ->
    [ogre] Matas al ogro de { $cave }.
    [bat] Matas al murciélago de { $cave }.
   *[wumpus] Matas al wumpus de { $cave }.
}
hunt-slain-several = 💀 Matas a los monstruos de { $caves }.
hunt-bitten = 💔 { $monster ->
    [ogre] **Había un ogro en { $cave }.**
    [bat] **Había un murciélago en { $cave }.**
   *[wumpus] **Había un wumpus en { $cave }.**
} La pelea cuesta un corazón.
hunt-hoard-found = ✨ ¡El tesoro! 💎 +{ $gems }
hunt-cleared = 🎉 **Piso { $floor } despejado.**
hunt-banked = 🏆 **Vuelves a casa con 💎 { $gems }.**
hunt-died = ☠️ **Era tu último corazón**, y pierdes tus gemas.
hunt-floor-is-cleared = Este piso está despejado. Baja o guarda tus gemas.
hunt-floor-not-cleared = Aún quedan monstruos en este piso.
hunt-out-of-reach = Esa cueva ya está explorada, o fuera de alcance.
hunt-not-played = Sin jugar: { $caves }.
hunt-open-already = Se omite lo que ya estaba abierto: { $caves }.
hunt-unknown-move = Esa jugada no existe en una cacería.
hunt-setup-misplaced = La cacería está mal definida: cada piso necesita un monstruo, y su inicio, su tesoro y sus monstruos deben estar en cuevas.
hunt-setup-misdealt = La cacería está mal definida: «moon» necesita una lista de cuevas por piso.
hunt-setup-too-large = La cacería está mal definida: un piso puede empezar con { $most } cuevas sin explorar como máximo.

## Reasoning in a hunt. $clue and $other are each a hunt-clue.

hunt-clue = { $kind ->
    [row] el **{ $count }** de la fila que abarca { $caves }
    [column] el **{ $count }** de la columna que abarca { $caves }
    [bats] el aleteo que llega de { $caves }
    [silence] ningún aleteo desde { $caves }
   *[number] el **{ $count }** que ve { $caves }
}
hunt-own-silence = sin murciélago en { $caves }
hunt-own-flutter = aleteo de { $caves }
hunt-own-number = **{ $count }** en { $caves }
hunt-own-none = Ahora no tienes ningún indicio.
hunt-many-clues = { $count } de los indicios
hunt-clue-left = los monstruos que quedaban
hunt-proof-all = Quedan tantos monstruos como cuevas.
hunt-proof-zero = Un **0** ve { $caves }, así que ahí no hay nada que sume.
hunt-proof-silent = No hay murciélagos en { $caves }: en una cueva conectada no se oye aleteo.
hunt-proof-no-ogre = No quedan ogros.
hunt-proof-bat = Un aleteo solo puede llegar por el pasadizo de { $caves }, así que ahí hay un murciélago.
hunt-proof-single = { $kind ->
    [row] El total **{ $total }** de una fila solo puede venir de { $caves }.
    [column] El total **{ $total }** de una columna solo puede venir de { $caves }.
   *[number] Hay un **{ $total }** que solo puede venir de { $caves }.
} { $count ->
    [1] Así que ahí hay un monstruo.
   *[other] Hace falta un monstruo en cada una de esas cuevas para sumar { $total }.
}
hunt-proof-monster = Compara { $other } con { $clue }. El primero permite como máximo un total de { $amount } en { $shared }. Eso no le basta al segundo, salvo que haya un monstruo en { $cave }.
hunt-proof-empty = Compara { $other } con { $clue }. El primero necesita un total de { $amount } en { $shared }, y eso ya completa el segundo. Así que { $cave } está vacía.
hunt-no-proof = Aquí ningún par de indicios demuestra nada.
hunt-hint-compare = Cuéntale a { $seat } este indicio: { $clue }. Compáralo con los suyos sobre esas cuevas.
hunt-hint-both = Compara los indicios de 🌞 con los de 🌙 donde vean las mismas cuevas.
hunt-hint-theirs = Los indicios de { $seat } bastan para demostrar una jugada.
hunt-foretold = 🔎 Los indicios lo anunciaban.
hunt-only-fit-empty = Estos indicios solo encajan si { $cave } está vacía: { $clues }.
hunt-only-fit-monster = Estos indicios solo encajan con un monstruo en { $cave }: { $clues }.
hunt-foretold-late = 🔎 Los indicios solo lo anunciaban tras abrirse las cuevas anteriores de esa selección.
hunt-was-a-guess = 🔎 Ni todos los indicios juntos revelaban aún qué había en { $cave }.
hunt-sure-move = Una jugada segura era **{ $move }**.

## A hunt's map. The legend has lines of 28 characters.

hunt-legend = { $glyph } { $meaning ->
    [number] monstruos cerca
    [bats] aleteo
    [near] al alcance
    [far] lejos
    [hoard] tesoro
    [wumpus] wumpus
    [ogre] ogro
    [bat] murciélago
    [done] libre
    [wrapping] cruza
    [tally] total
    [sun] indicio del sol
    [moon] indicio de la luna
    [shot] solo con arco
    [slain] abatido
   *[tunnel] túnel
}
hunt-alt-size = Un piso de { $rows } por { $columns }. Cuevas sin explorar: { $count }.
hunt-alt-left = Monstruos que quedan: { $monsters }.
hunt-alt-numbers = Cada número, con las cuevas que ve: { $clues }.
hunt-alt-bats = Hay un murciélago en una de estas: { $clues }.
hunt-alt-hidden = { $seat } tiene los números que ven: { $clues }.
hunt-alt-silent = No llega aleteo de { $caves }.
hunt-alt-monsters = Había monstruos en { $caves }.

## The puzzle: words used in several places. $who and $partner are a player's glyph, $ or &.

puzzle-offset = { $cells } { $direction }
puzzle-missing-keys = { $count ->
    [one] { $count } llave más
   *[other] { $count } llaves más
}
puzzle-missing-switches = { $count ->
    [one] { $count } interruptor encendido más
   *[other] { $count } interruptores encendidos más
}
puzzle-character = { $seat ->
    [0] conejo
   *[1] topo
}

## Why a step is refused

puzzle-not-a-move = «{ $move }» no es una jugada de puzle.
puzzle-undo-earlier-level = Deshacer no puede volver a un nivel anterior.
puzzle-level-over = El nivel ya terminó.
puzzle-no-riddle = No hay ningún acertijo abierto. Pisa un ? para recibir uno.
puzzle-partners-riddle = Este acertijo debe responderlo tu compañero.
puzzle-out = Estás fuera. Espera a tu compañero o vuelve a entrar.
puzzle-wall = Hay un muro en medio.
puzzle-gap = Hay un foso. Solo se cruza volando.
puzzle-partner-in-way = Tu compañero está en medio.
puzzle-dark-in-way = Algo bloquea el paso en la oscuridad.
puzzle-leaning-alone = Ya te estás apoyando. Tu compañero debe empujar en el mismo sentido.
puzzle-leaning-in-vain = Ya te estás apoyando. Pesa demasiado hasta para dos.
puzzle-crate-stuck = La caja no tiene suelo libre al que moverse.
puzzle-door-locked = La puerta { $door } necesita { $missing }.
puzzle-already-inside = Ya estás dentro.
puzzle-partner-at-door = Tu compañero está justo por donde saliste.
puzzle-crate-at-door = Hay una caja justo por donde saliste.
puzzle-nothing-to-drop = No tienes nada que soltar.
puzzle-no-room-to-drop = Solo puedes soltar cosas en suelo libre. Da antes un paso.

## Why a run of moves stops short

puzzle-stop-life = Se perdió una vida.
puzzle-stop-riddle = Hay que responder un acertijo.
puzzle-stop-heavy = Pesa demasiado para empujarlo.
puzzle-stop-out = Estás fuera.
puzzle-stop-locked = La puerta sigue cerrada.
puzzle-peril-blast = La explosión alcanzaría a { $who }.
puzzle-peril-ghost = { $who } tocaría un fantasma.
puzzle-peril-ghost-cornered = Un fantasma quedaría acorralado y se echaría sobre uno de los dos.
puzzle-peril-ghost-close = Hay un fantasma cerca.

## The Go to menu

goto-key = Llave
goto-bomb = Bomba
goto-torch = Antorcha
goto-switch-off = Interruptor (apagado)
goto-switch-on = Interruptor (encendido)
goto-riddle = Acertijo
goto-behind-partner = Detrás de { $partner }
goto-beside-partner = Junto a { $partner }
goto-open-door = Puerta { $door } (abierta)
goto-locked-door = Puerta { $door } (necesita { $missing })
goto-crates = { $count ->
    [1] Caja: empujar { $direction }
   *[other] { $count } cajas: empujar { $direction }
}
goto-spring = Resorte de { $power }, lanza { $direction }
goto-springboard = Trampolín, carrera { $direction }, fuerza { $power }
goto-arrived = { $label } (hazlo ya)
goto-past-partner = { $label } ({ $partner } está en medio)
goto-no-way = Ahora no hay camino libre hasta allí. Elige otra vez.
goto-partner-first = Tu compañero debe apartarse primero.
goto-interrupted = Pasó algo por el camino.
goto-blast-ahead = El camino entra en una zona de explosión.

## Typed moves and move lists. The spellings of the moves are the same in every language.

typed-example = Escribe jugadas como "r3 d2 w l": u (arriba), d (abajo), l (izquierda) o r (derecha) con un número, y w para esperar. También sirve en español: "derecha 3, abajo 2".
typed-empty = Ahí no hay jugadas. { typed-example }
typed-too-many = Son más de { $limit } pasos. Envíalos por partes.
typed-count-alone = Al número { $count } le falta su jugada. { typed-example }
typed-count-too-low = El número { $count } es demasiado bajo. { typed-example }
typed-not-a-move = «{ $word }» no es una jugada. { typed-example }
typed-no-player = la línea no indica el jugador. Empiézala con "$:" o "&:".
typed-move-refused = Se rechaza la jugada { $number } ({ $who } { $move }): { $reason }

## What a step caused. Each is a whole sentence, which puzzle-event ends.

puzzle-event = { $points ->
    [0] { $event }.
   *[other] { $event } (+{ $points }).
}
puzzle-event-pickup = { $thing ->
    [bomb] { $who } recoge una bomba
    [torch] { $who } recoge una antorcha
   *[key] { $who } recoge una llave
}
puzzle-event-drop = { $thing ->
    [bomb] { $who } enciende una bomba
    [torch] { $who } suelta una antorcha
   *[key] { $who } suelta una llave
}
puzzle-event-switch-on = { $who } enciende un interruptor
puzzle-event-switch-off = { $who } apaga un interruptor
puzzle-event-switch-unseen = Algo hace clic bajo { $who }
puzzle-event-lean = { $crates ->
    [2] { $who } se apoya en { $crates } cajas: demasiado peso para uno
   *[other] { $who } se apoya en { $crates } cajas: demasiado peso para dos
}
puzzle-event-lean-unseen = { $who } se apoya en algo a oscuras
puzzle-event-push = { $crates ->
    [1] { $who } empuja una caja { $direction }
   *[other] { $who } empuja { $crates } cajas { $direction }
}
puzzle-event-push-unseen = { $who } empuja algo { $direction }
puzzle-event-joint-push = Los dos empujan { $crates } cajas { $direction }
puzzle-event-joint-push-unseen = Los dos empujan algo { $direction }
puzzle-event-flight = { $launch ->
    [springboard] { $who } sale volando { $direction } con fuerza { $power }
    [hit] { $who } recibe un golpe y vuela { $direction } con fuerza { $power }
   *[spring] { $who } rebota { $direction } con fuerza { $power }
}
puzzle-event-flight-unseen = { $launch ->
    [springboard] { $who } sale volando { $direction }
    [hit] { $who } recibe un golpe y vuela { $direction }
   *[spring] { $who } rebota { $direction }
}
puzzle-event-vault = { $who } salta el muro
puzzle-event-vault-unseen = { $who } aterriza a oscuras
puzzle-event-payment = { $keys ->
    [one] { $who } mete { $keys } llave en la puerta { $door }
   *[other] { $who } mete { $keys } llaves en la puerta { $door }
}
puzzle-event-part-payment = { $keys ->
    [one] { $who } mete { $keys } llave en la puerta { $door }, que necesita { $missing }
   *[other] { $who } mete { $keys } llaves en la puerta { $door }, que necesita { $missing }
}
puzzle-event-payment-unseen = { $keys ->
    [one] { $who } mete { $keys } llave en una cerradura a oscuras
   *[other] { $who } mete { $keys } llaves en una cerradura a oscuras
}
puzzle-event-door = { $who } sale por la puerta { $door }
puzzle-event-door-unseen = { $who } sale a oscuras
puzzle-event-enter = { $who } vuelve a entrar
puzzle-event-question = { $who } recibe un acertijo
puzzle-event-right-answer = { $who } acierta
puzzle-event-wrong-answer = { $who } falla
puzzle-event-blast = La bomba explota
puzzle-event-life-lost = { $cause ->
    [blast] La explosión alcanza a { $who }, que vuelve al inicio: una vida menos
    [ghost] { $who } toca un fantasma y vuelve al inicio: una vida menos
   *[riddle] Eso cuesta una vida
}
puzzle-event-level = Nivel { $level } terminado en { $steps }
puzzle-event-restart = { $who } reinicia el nivel
puzzle-event-give-up = { $who } se rinde
puzzle-event-undo = Deshecho
puzzle-event-won = Los dos están fuera: victoria
puzzle-event-game-over = No quedan vidas

## Above and below the map

puzzle-level-finished = ✅ **{ $title }**: victoria en { $steps } (+{ $points }).
puzzle-won = 🏆 **¡Victoria!**
puzzle-riddle = ❓ **Acertijo para { $who }:** { $question }
puzzle-riddle-stake = Fallar cuesta una vida.
puzzle-score = Puntos: { $score }
puzzle-player = { $who } { $facts }
puzzle-player-out = está fuera
puzzle-player-leans = se apoya { $direction }
puzzle-player-holds = lleva { $things }
puzzle-held-keys = { $count ->
    [one] { $count } llave
   *[other] { $count } llaves
}
puzzle-held-item = { $item ->
    [torch] una antorcha
   *[bomb] una bomba
}
puzzle-fuses = 💣 **Mecha:** { $fuses }
puzzle-fuse = { $count ->
    [one] { $count } paso más de { $who }
   *[other] { $count } pasos más de { $who }
}
puzzle-fuse-list = { $earlier }; { $next }

## The map as text, in lines of 28 characters

puzzle-legend = { $glyph } { $thing ->
    [key] llave
    [switch-off] interruptor
    [switch-on] int. encendido
    [crate] caja
    [bomb] bomba
    [blast] explosión
    [torch] antorcha
    [riddle] acertijo
    [spring] resorte
    [gap] foso
    [ghost] fantasma
    [dark] oscuridad
   *[wall] muro
}
puzzle-legend-open-door = Puerta { $door }: abierta
puzzle-legend-locked-door = Puerta { $door } pide { $missing }
puzzle-legend-switches = { $count ->
    [one] { $count } int.
   *[other] { $count } int.
}
puzzle-out-of-view = { $who }: { $where }

## The alt text of a puzzle's picture. $where is a place such as "3 right, 2 up", or puzzle-alt-here.

puzzle-alt-size = Un nivel de { $columns ->
    [one] { $columns } columna
   *[other] { $columns } columnas
} y { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}.
puzzle-alt-character = { $who }, el { $name }, está en la columna { $column }, fila { $row }. Las posiciones se cuentan desde ahí.
puzzle-alt-partner = { $who }, el { $name }: { $where }.
puzzle-alt-out = { $who }, el { $name }, está fuera.
puzzle-alt-here = aquí
puzzle-alt-bomb = Bomba encendida, mecha { $fuse }: { $where }.
puzzle-alt-open-door = Puerta { $door }, abierta: { $where }.
puzzle-alt-locked-door = Puerta { $door }, que necesita { $missing }: { $where }.
puzzle-alt-thing = { $thing ->
    [ghost] Fantasma
    [switch-off] Interruptor apagado
    [switch-on] Interruptor encendido
    [crate] Caja
    [bomb] Bomba
    [torch] Antorcha
    [riddle] Acertijo
    [spring] Resorte
   *[key] Llave
}: { $where }.
puzzle-alt-more = { $count ->
    [one] Más lejos hay { $count } cosa más.
   *[other] Más lejos hay { $count } cosas más.
}
puzzle-alt-dark = Parte del nivel está a oscuras.

## Hints

hint-lost = Esta posición está perdida.
hint-no-way = No encuentro forma de ganar desde aquí.
hint-costly = La única victoria que encuentro desde aquí cuesta una vida.
hint-hopeless = Esta posición está perdida, y no encuentro ninguna forma de ganar el nivel.
hint-cannot-tell = No sé qué conviene hacer desde aquí. Prueba otra cosa, o Deshacer, y vuelve a preguntar.
hint-restart = Reinicia el nivel.
hint-undo = { $count ->
    [1] Pulsa Deshacer una vez para volver a una posición que se pueda ganar sin peligro.
   *[other] Pulsa Deshacer { $count } veces para volver a una posición que se pueda ganar sin peligro.
}
hint-costs-life = Costará una vida.
hint-mind-ghosts = Si un fantasma te frena, vuelve a preguntar.

## How to carry out the instruction before it. Go to is the name of a menu, and $moves is to be typed as it is.

hint-go-to = El menú «Ir a» te lleva allí.
hint-type = Jugadas de { $who } para «Escribir»: `{ $moves }`.

## A hint's instruction to one player. $where is a place such as "3 right, 2 up", or hint-here.

hint-here = donde estás
hint-feel = { $who }: avanza a tientas por la oscuridad, un paso por pista.
hint-light = { $who }: lleva la antorcha a la oscuridad.
hint-wait = { $who }: espera un paso.
hint-wait-for-ghost = { $who }: pulsa Esperar para que se aleje un fantasma.
hint-dodge = { $who }: apártate del fantasma.
hint-enter = { $who }: vuelve a entrar.
hint-answer = { $who }: la respuesta es la { $letter }.
hint-walk-away = { $who }: aléjate de este acertijo.
hint-go = { $aim ->
    [make-way] { $who }: ve a la casilla que está { $where }, para dejar pasar a { $partner }.
    [line-up] { $who }: ve a la casilla que está { $where }, para volar cuando { $partner } esté en posición.
    [catch] { $who }: ve a la casilla que está { $where }, para que { $partner } pueda volar contra ti.
    [take-cover] { $who }: ve a la casilla que está { $where } y espera a que explote la bomba.
   *[step] { $who }: ve a la casilla que está { $where }.
}
hint-sit-out = { $who }: quédate donde estás y espera a que explote la bomba.
hint-spring = { $who }: camina contra el resorte ({ $where }) para salir volando { $direction }.
hint-springboard = { $steps ->
    [one] { $who }: ve { $direction } hasta pisar el trampolín ({ $where }), con una carrera recta de { $steps } paso.
   *[other] { $who }: ve { $direction } hasta pisar el trampolín ({ $where }), con una carrera recta de { $steps } pasos.
}
hint-pickup = { $thing ->
    [bomb] { $who }: recoge la bomba ({ $where }).
    [torch] { $who }: recoge la antorcha ({ $where }).
   *[key] { $who }: recoge la llave ({ $where }).
}
hint-pickup-here = { $thing ->
    [bomb] { $who }: apártate de la bomba y vuelve a pisarla para recogerla.
    [torch] { $who }: apártate de la antorcha y vuelve a pisarla para recogerla.
   *[key] { $who }: apártate de la llave y vuelve a pisarla para recogerla.
}
hint-drop = { $thing ->
    [bomb] { $who }: suelta la bomba en el suelo ({ $where }).
    [torch] { $who }: suelta la antorcha en el suelo ({ $where }).
   *[key] { $who }: suelta la llave en el suelo ({ $where }).
}
hint-switch = { $turn ->
    [off] { $who }: pisa el interruptor ({ $where }) para apagarlo.
   *[on] { $who }: pisa el interruptor ({ $where }) para encenderlo.
}
hint-switch-here = { $turn ->
    [off] { $who }: apártate del interruptor y vuelve a pisarlo para apagarlo.
   *[on] { $who }: apártate del interruptor y vuelve a pisarlo para encenderlo.
}
hint-riddle = { $who }: responde el acertijo ({ $where }).
hint-pay = { $keys ->
    [1] { $who }: mete tu llave en la puerta { $door } ({ $where }).
   *[other] { $who }: mete { $keys } llaves en la puerta { $door } ({ $where }).
}
hint-door = { $who }: sal por la puerta { $door } ({ $where }).
hint-way = { $cells ->
    [one] { $cells } casilla { $direction }
   *[other] { $cells } casillas { $direction }
}
hint-side = { $direction ->
    [up] desde abajo
    [down] desde arriba
    [left] desde la derecha
   *[right] desde la izquierda
}
hint-lean = { $who }: apóyate en las cajas ({ $where }) { $side }.
hint-lean-and-push = { $helper ->
    [behind] { $who }: apóyate en las cajas ({ $where }) { $side } y deja que { $partner }, detrás de ti, las empuje { $way }.
   *[beside] { $who }: apóyate en las cajas ({ $where }) { $side } y deja que { $partner }, a tu lado, las empuje { $way }.
}
hint-push = { $who }: empuja la caja ({ $where }) { $way }.
hint-push-on-back = { $who }: empuja a { $partner } por la espalda ({ $where }) para mover las cajas { $way }.
hint-push-together = { $who }: empuja las cajas ({ $where }) { $way }, junto con { $partner }.

## Faults in a file of a level or of riddles

puzzle-file-too-long = { $file ->
    [riddles] El archivo de acertijos tiene { $length } caracteres, y el límite es { $limit }. Acórtalo.
   *[level] El nivel tiene { $length } caracteres, y el límite es { $limit }. Acórtalo.
}
puzzle-file-not-text = { $file ->
    [riddles] El archivo de acertijos no es texto plano. Guárdalo como texto UTF-8.
   *[level] El nivel no es texto plano. Guárdalo como texto UTF-8.
}
puzzle-fault-at = Línea { $line }, columna { $column }: { $fault }

## Faults in a level. Each follows puzzle-fault-at.

level-no-map = no hay mapa. Dibuja uno con W para los muros, $ y & para los inicios y un dígito como puerta.
level-no-door = el mapa que empieza aquí no tiene puerta. Añade un dígito como salida.
level-no-start = el mapa que empieza aquí no tiene { $glyph }. Ponlo donde empieza ese jugador.
level-not-a-glyph = { $character } no es un símbolo de mapa. Usa un espacio, un dígito o uno de { $glyphs }, o empieza un comentario con #.
level-row-too-long = la fila es demasiado larga. Acórtala a { $limit } columnas.
level-row-after-map = esta fila viene después del final del mapa. Un mapa tiene como máximo { $limit } filas, sin comentarios, reglas graduadas ni líneas de puerta entre ellas.
level-second-glyph = este es un segundo { $glyph }. Deja solo uno.
level-start-in-bar = { $glyph } está en las tres filas macizas de la barra de estado. Muévelo o mueve la L.
level-too-many-ghosts = demasiados fantasmas. Deja { $limit } como máximo.
level-one-dark-corner = esta esquina de la oscuridad no tiene opuesta. Añade otra D (muro) o d (suelo).
level-third-dark-corner = esta es una tercera esquina de la oscuridad. Deja dos opuestas.
level-not-a-door-line = «{ $text }» no es una línea de puerta. Escribe tres números enteros (puerta, llaves, interruptores), como "1 2 0", o empieza un comentario con #.
level-door-twice = la puerta { $door } aparece dos veces. Deja una sola línea para ella.
level-door-too-high = el número de una puerta es demasiado alto. Usa de 0 a { $limit }.
level-lock-too-high = una cerradura pide demasiado. Usa de 0 a { $limit }.
level-caption-too-long = { $caption ->
    [tip] el consejo tiene { $length } caracteres. Acórtalo a { $limit }.
   *[title] el título tiene { $length } caracteres. Acórtalo a { $limit }.
}

## Faults in riddles. Each follows puzzle-fault-at.

riddles-shape = Un acertijo son seis líneas: la pregunta, cuatro opciones y la letra correcta.
riddles-empty = el archivo de acertijos está vacío. { riddles-shape }
riddles-too-many = demasiados acertijos. Deja { $limit } como máximo.
riddles-cut-short = el acertijo que empieza aquí solo tiene { $count } de sus líneas. { riddles-shape }
riddles-no-letter = el acertijo de la línea { $line } necesita aquí A, B, C o D, no «{ $text }». { riddles-shape }
riddles-too-long = { $part ->
    [option] la opción tiene { $length } caracteres. Acórtala a { $limit }.
   *[question] la pregunta tiene { $length } caracteres. Acórtala a { $limit }.
}

## Faults in the setup of a game

puzzle-level-count = Una partida necesita de 1 a { $limit } niveles, y esta tiene { $count }.
level-bad-name = El nombre de un nivel debe ser una línea de 1 a { $limit } caracteres. Cámbialo.
level-lacks-riddles = El nivel { $name } tiene un ? pero no hay acertijos. Añade un archivo de acertijos.
level-faulty = Nivel { $name }: { $fault }
puzzle-setup-faulty = El puzle está mal definido en { $path }: { $fault }.
puzzle-setup-faulty-at-top = El puzle está mal definido en su raíz: { $fault }.
puzzle-setup-not-one-line = debe ser una sola línea

## Checking a level

level-warning = Aviso: { $fault }
level-door-unused = La puerta { $door } está en la lista, pero no en el mapa.
level-few-keys = { $needed ->
    [one] La puerta { $door } necesita { $needed } llave, pero el mapa tiene { $found }.
   *[other] La puerta { $door } necesita { $needed } llaves, pero el mapa tiene { $found }.
}
level-few-switches = { $needed ->
    [one] La puerta { $door } necesita { $needed } interruptor, pero el mapa tiene { $found }.
   *[other] La puerta { $door } necesita { $needed } interruptores, pero el mapa tiene { $found }.
}
level-door-line-joined = La última fila, { $typed }, se lee como tres puertas. Una línea de puerta lleva espacios: { $meant }.
level-walls-of-springs = # es un resorte, y hay más resortes que muros. Los muros son W.
level-row-uneven = La fila { $row } del mapa mide { $length }, pero seguramente debería medir { $usual }.
level-key-unused = Hay una llave, pero ninguna puerta la pide. Con una línea como "1 1 0" bajo el mapa, la puerta 1 pide una.
level-caption-mistyped = "{ $text }" es solo un comentario. Para mostrarse, debe empezar por "# Title:", "# Tip:" o "# Hint:".
level-row-is-comment = esto parece una fila del mapa, pero { $character } no es un símbolo de mapa, así que sería un comentario. Corrígelo y dibuja los muros con W: # es un resorte.
level-no-torch = Hay una zona oscura, pero ninguna antorcha.
level-solved = Veredicto: resuelto en { $steps } ({ $proof }).
level-solved-by-luck = Con otras semillas, los fantasmas pueden moverse de otra forma.
level-unknown = Veredicto: se desconoce. El solucionador no encontró una victoria ni una prueba de que no la haya.
level-impossible = Veredicto: imposible. { $reason }
level-par-proven = el mínimo posible
level-par-unproven = quizá se pueda mejorar
level-keys-out-of-reach = { $needed ->
    [one] La puerta { $door } necesita { $needed } llave, y el máximo que se puede conseguir es { $most }.
   *[other] La puerta { $door } necesita { $needed } llaves, y el máximo que se puede conseguir es { $most }.
}
level-switches-out-of-reach = { $needed ->
    [one] La puerta { $door } necesita { $needed } interruptor encendido, y el máximo que se puede encender es { $most }.
   *[other] La puerta { $door } necesita { $needed } interruptores encendidos, y el máximo que se puede encender es { $most }.
}
level-door-out-of-reach = { $who } no llega a ninguna puerta que se pueda abrir.
level-all-tried = Se probaron todas las posiciones a las que pueden llegar los jugadores, y ninguna gana.

## Endless levels. The English is written into the level's text, so changing it changes what a seed gives.

level-endless-title = { $place ->
    [cellar] La bodega
    [pantry] La despensa
    [storeroom] El almacén
    [ferry] La barcaza
    [relay] La posta
    [alley] El callejón
    [quarry] La cantera
    [mine] La mina
    [magazine] El polvorín
    [ramparts] Las murallas
    [courtyard] El patio
    [battlements] Las almenas
    [crypt] La cripta
    [grotto] La gruta
    [undercroft] El sótano
    [granary] El granero
    [wharf] El muelle
    [depot] El depósito
    [workshop] El taller
    [mill] El molino
    [clockworks] La relojería
    [ravine] El barranco
    [gorge] El desfiladero
   *[moat] El foso
} { $mood ->
    [crooked] de los recodos
    [sunken] de las profundidades
    [quiet] del silencio
    [mossy] del musgo
    [forgotten] del olvido
    [narrow] de los aprietos
    [draughty] de los vientos
    [old] de antaño
    [restless] del desvelo
    [hollow] del eco
    [tangled] del enredo
   *[stubborn] de los tercos
}
level-endless-tip = { $mechanic ->
    [fuse] La mecha dura cinco de tus pasos, y un vuelo entero cuenta como uno.
    [hit] Si chocas en vuelo con tu compañero, sale volando él en tu lugar.
    [bomb] Una explosión rompe los muros contiguos y todo lo suelto a tres casillas o menos.
    [vault] Un vuelo salta un muro de grosor menor que su fuerza, pero solo si cae en suelo libre.
    [torch] Una antorcha ilumina la oscuridad para los dos mientras quien la lleva esté dentro.
    [lean] Dos cajas son cosa de dos: uno se apoya y el otro empuja en el mismo sentido.
    [spring] Un resorte solo funciona con un muro o una caja detrás.
    [springboard] Cuanto más larga sea tu carrera recta hasta un trampolín, más lejos te lanza.
   *[crate] Una caja solo se mueve a suelo libre, y solo empujándola: no se puede tirar de ella.
}

## Faulty maps

map-fault = { $kind }: { $problem }
map-fault-at-line = { $kind } en la línea { $line }: { $problem }
map-fault-at-column = { $kind } en la línea { $line }, columna { $column }: { $problem }
map-too-large = El archivo supera el límite de 20 MiB. Usa un mapa más pequeño.
file-not-unicode = La línea { $line } tiene una letra que no se guardó como UTF-8, como pasa con "ANSI" o Windows-1252. Guarda el archivo como UTF-8.
file-is-sokoban = Es un nivel de Sokoban, y Warren no juega a eso. Un laberinto tiene un inicio y una meta, y un nivel de puzle es un archivo .screen.
map-too-many-cells = { $rows } x { $columns } x { $levels } supera el límite de 20 millones de casillas. Usa un mapa más pequeño.
map-binary = Es un archivo binario, no un texto ni una imagen. Guarda el laberinto como texto plano (UTF-8) o como PNG.
map-rich-text = Es un archivo de texto enriquecido (RTF). Guarda el laberinto como texto sin formato.
map-empty = El archivo está vacío. Escribe un encabezado como 5 4 1 y luego las filas.
map-header-missing = Falta el encabezado.
map-header-invalid = «{ $text }» no es un encabezado válido.
map-header-advice = Empieza el archivo con tres enteros positivos: filas, columnas y niveles, como 5 4 1.
map-header-fits = Las filas encajarían con el encabezado { $header }.
map-rows-missing = El encabezado { $header } pide { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}, pero el archivo termina tras { $found }. Añade filas o corrige el encabezado.
map-row-short = Esta fila tiene { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}, pero el encabezado dice { $columns }. Completa la fila o corrige el encabezado.
map-not-a-cell = { $character } no es una casilla.
map-use-cells = Usa . (libre), @ (muro), W (inicio), $ (meta) o | (pasarela).
map-use-dot = Marca la ruta en un mapa resuelto: cámbialo por un punto.
map-use-three-dots = Un teléfono o un procesador de texto lo formó con tres puntos: escríbelos de nuevo.
map-use-two-hyphens = Un teléfono o un procesador de texto lo formó con dos guiones: escríbelos de nuevo.
map-use-utf-8 = Sustituye a un carácter que no se guardó como UTF-8. Guarda el archivo como UTF-8.
map-remove-character = Quítalo.
map-not-found = No encontré ningún laberinto. Dibuja uno con filas de caracteres, como #S..E#, o con líneas, o adjunta una imagen.
map-floors = Parece un laberinto de varios pisos. Warren solo los resuelve con un encabezado de filas, columnas y niveles, y | como escalera. Si es un solo piso, quita las líneas que hay entre sus filas.
map-own-rules = Ninguna ruta normal une el inicio con la meta, pero se puede llegar a { $symbol }. Quizá sea un portal o algo parecido, cuyas reglas Warren no conoce.
map-wall-list-faulty = Es una lista cell,E,W,N,S, pero no incluye cada casilla de un rectángulo exactamente una vez.
map-masks-faulty = Parecen máscaras de muros en hexadecimal, pero hay casillas vecinas que no coinciden en los muros que las separan.
map-wall-unused = El laberinto no tiene ningún «{ $text }» que tomar como muro. Está dibujado con { $symbols }.
map-grid-row-uneven = La fila { $row } tiene { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}, pero otras tienen { $columns }. Iguala el largo de las filas.
map-not-a-coordinate = «{ $text }» no es una coordenada. Escribe CARÁCTER FILA COLUMNA NIVEL, como @ 2 0 0.
map-coordinate-outside = { $field ->
    [row] La fila { $value } queda fuera del mapa.
    [column] La columna { $value } queda fuera del mapa.
   *[level] El nivel { $value } queda fuera del mapa.
} Usa de 0 a { $last } o corrige el encabezado.
map-moving-ai-header = Un mapa de Moving AI empieza con cuatro líneas: type octile, height N, width N y map.
map-moving-ai-rows-missing = La altura es { $rows }, pero el archivo termina tras { $count ->
    [one] { $count } fila
   *[other] { $count } filas
}. Añade filas o corrígela.
map-moving-ai-row-short = Esta fila tiene { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}, pero el ancho es { $columns }. Completa la fila.
map-moving-ai-no-ends = Un mapa de Moving AI no trae inicio ni meta. Indica las opciones start y goal como fila,columna.
map-end-unreadable = { $end ->
    [start] El inicio «{ $text }» no es una casilla.
   *[goal] La meta «{ $text }» no es una casilla.
} Escribe fila,columna, contando desde 0, como 3,12.
map-end-outside = { $end ->
    [start] El inicio «{ $text }» queda fuera del mapa.
   *[goal] La meta «{ $text }» queda fuera del mapa.
} Las filas van de 0 a { $lastRow }, y las columnas, hasta { $lastColumn }.
map-end-in-wall = { $end ->
    [start] El inicio «{ $text }» es un muro.
   *[goal] La meta «{ $text }» es un muro.
} Elige una casilla libre, como fila,columna.
map-end-swapped = { $problem } { $swapped } sí encajaría: primero va la fila, mientras que los archivos .scen de Moving AI ponen la columna.
map-goal-is-start = La meta «{ $text }» es el inicio. Elige otra casilla.
map-start-is-goal = El inicio «{ $text }» es la meta. Elige otra casilla.

## How a maze was read, and the questions when that is not clear

read-walls = { $count ->
    [0] sin muros
    [one] { $walls } es muro
   *[other] { $walls } son muro
}
read-lines = las líneas son muros
read-wall-list = dibujado según su lista de muros
read-stand-in = { $typed } como { $meant }
read-space = un espacio
read-ends = desde { $start } hasta { $goal }
read-mark-at = { $symbol } en { $place }
read-centre = el centro
read-gap = la abertura { $side ->
    [top] superior
    [bottom] inferior
    [left] izquierda
   *[right] derecha
}
read-ignored = sin contar { $texts }
read-all = con todos los caracteres
read-block = Bloque de código { $block }
read-outside-blocks = El texto fuera de los bloques de código
read-rows = { $rows ->
    [unwrapped] varias filas
   *[typed] una fila
}
read-cells = { $cells ->
    [characters] cada espacio es una casilla
   *[spaced] los espacios separan casillas
}
read-line-range = líneas { $first } a { $last }
read-indent = { $count ->
    [0] primera fila tal cual
   *[other] primera fila con sangría de { $count }
}
read-empty-lines = { $lines ->
    [floor] las líneas vacías son pasillos
   *[skip] sin las líneas vacías
}
read-outline = { $outline ->
    [inner] sin sus rótulos
    [margins] con los espacios de alrededor
    [shaped] dentro del muro exterior
   *[plain] todo el rectángulo
}
read-steps = { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}
read-no-route = sin ruta
read-tone = lo { $wall ->
    [dark] oscuro
   *[light] claro
} es muro
read-coloured-mark = la marca { $colour ->
    [red] roja
    [orange] naranja
    [yellow] amarilla
    [green] verde
    [cyan] cian
    [blue] azul
    [purple] morada
   *[pink] rosa
}
read-faint = { $faint ->
    [wall] las líneas tenues son muros
   *[floor] las líneas tenues no son muros
}
read-symbol = la letra o el símbolo
read-corner = la esquina { $corner ->
    [top-left] superior izquierda
    [top-right] superior derecha
    [bottom-left] inferior izquierda
   *[bottom-right] inferior derecha
}
read-chosen-place = el lugar elegido
ask-wall = ¿Cuál es el muro? La ruta depende de eso.
ask-reading = Esto se puede leer de varias formas, y la ruta depende de eso. ¿Cuál es la correcta?
ask-which-maze = Aquí puede haber más de un laberinto. ¿A cuál te refieres?
ask-ends = ¿Dónde empieza y termina este laberinto?
ask-picture-end = { $end ->
    [start] ¿Dónde empieza este laberinto?
   *[goal] ¿Y dónde termina?
}
ask-picture-square = { $end ->
    [start] ¿En qué recuadro empieza?
   *[goal] ¿En qué recuadro termina?
}
ask-picture-closer = Este es el recuadro { $square }, ampliado.
ask-faint = ¿Las líneas tenues son muros? La ruta depende de eso.
ask-preview = Cada opción, numerada, con su ruta si la tiene
ask-uneven = Las casillas de este dibujo son desiguales, así que no se pueden contar los pasos entre ellas. ¿Cuento caracteres?

## Mazes in pictures

picture-other-kind = Es una imagen en formato { $kind }. Guárdala como { $kinds }.
picture-damaged = La imagen está dañada o incompleta. Guárdala de nuevo.
picture-too-large = La imagen tiene { $width } x { $height } píxeles, y el límite es de { $millions } millones. Redúcela.
picture-too-long = La imagen tiene { $width } x { $height } píxeles, y el límite por lado es { $most }. Recórtala para dejar solo el laberinto.
picture-too-much-memory = Abrir esta imagen de { $width } x { $height } píxeles requiere unos { $megabytes } MB, más memoria de la que puedo usar. Redúcela, o guárdala como JPEG no progresivo.
picture-too-fine-for-memory = Leer con suficiente detalle esta imagen de { $width } x { $height } píxeles requiere más memoria de la que puedo usar ahora. Recórtala para dejar solo el laberinto, o redúcela.
picture-no-maze = No encontré ningún laberinto en la imagen. Recórtala para dejar solo el laberinto, con todo su muro exterior a la vista. Si de verdad es un laberinto, usa /solve con start:? para señalar sus extremos.
picture-wall-unknown = El muro de una imagen es dark (oscuro) o light (claro), no «{ $text }».
picture-candidates = La imagen, con sus posibles extremos numerados
picture-elsewhere = En otro lugar
picture-other-ends = Elegir otros extremos
picture-squares = La imagen, bajo una cuadrícula de recuadros con letras
picture-square-unknown = «{ $text }» no es un recuadro con algún pasillo del laberinto. Elige otro.
picture-end-off-floor = { $end ->
    [start] El inicio
   *[goal] La meta
} queda en un muro o fuera del laberinto, según leo la imagen. Elige un punto de un pasillo, como fila,columna en píxeles.
picture-solved = **Resuelto**, { $ends }
picture-route = { $count ->
    [one] { $count } píxel
   *[other] { $count } píxeles
}
picture-with-route = La imagen, con una ruta de { $count ->
    [one] { $count } píxel
   *[other] { $count } píxeles
} dibujada encima

## What a map's reader left out

map-ignored-past-column = Línea { $line }: se ignoró un { $glyph } más allá de la columna { $columns }.
map-ignored-columns = Línea { $line }: se ignoraron las casillas más allá de la columna { $columns }.
map-ignored-after-rows = Línea { $line }: se ignoró un { $glyph } tras la última fila.
map-ignored-rows = Línea { $line }: { $count ->
    [one] se ignoró { $count } fila que sobra
   *[other] se ignoraron { $count } filas que sobran
} según el encabezado.

## Mazes without a route

solve-no-start = No hay inicio: añade { $glyph }.
solve-no-goal = No hay meta: añade { $glyph }.
solve-goal-behind = La meta está en un nivel anterior al del inicio, y las pasarelas son de un solo sentido.
solve-goal-walled-in = La meta está encerrada: ningún camino libre la une con el inicio.
solve-no-walkway = La meta está en el nivel { $goalLevel }, y en el nivel { $level } no se llega a ninguna pasarela.
solve-walkway-into-wall = La pasarela de la fila { $row }, columna { $column } del nivel { $level } da a un muro en el nivel siguiente.
solve-reachable-key = En azul, hasta dónde se puede llegar.
solve-reachable-picture = El mapa, con todo lo alcanzable desde el inicio en azul

## Routes

solve-route = **{ $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}** con el algoritmo { $algorithm }
solve-crosses-to-start = La ruta toma una pasarela hasta la W del nivel siguiente. Con `walkway:same` se mantienen la fila y la columna.
solve-walks-over = La ruta pasa por { $symbols }, que tomé por suelo normal.
solve-route-picture = El mapa, con una ruta de { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
} en rojo
solve-route-too-large = El texto completo es demasiado grande para subirlo aquí, incluso con gzip. Ejecuta `{ $command }`.

## The comparison's table, whose columns hold 5, 8 and 5 characters

solve-table-steps = pasos
solve-table-explored = exploró
solve-table-milliseconds = ms
solve-table-none = nada
solve-comparison-picture = Lo que exploró cada algoritmo, en azul, y su ruta, en rojo

## The replay of a search

solve-frame-searching = La búsqueda { $algorithm } ha explorado { $explored } de las casillas.
solve-frame-closed = La búsqueda { $algorithm } exploró { $explored } de las casillas y no encontró ninguna ruta.
solve-frame-found = La búsqueda { $algorithm } exploró { $explored } de las casillas y encontró una ruta de { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}.

## The database

allowance-used = Tus partidas llenan los { $most } MiB que puede guardar una persona, así que esto no se guardó. `/games largest:True` muestra cuáles borrar.
allowance-of-server-used = Las partidas de este servidor llenan los { $most } MiB que puede guardar, así que esto no se guardó. Sus miembros pueden borrar las suyas con `/games largest:True`. Aún puedes jugar en un MD conmigo.
database-locked = Otro programa tiene bloqueada la base de datos. Reinténtalo en un momento.
database-disk-full = El disco de la base de datos está lleno. Quien administra el bot debe liberar espacio.
database-damaged = La base de datos está dañada o no es una base de datos. Restaura una copia de seguridad.
database-unwritable = No se puede escribir en la base de datos. Quien administra el bot debe revisar su ruta, sus permisos y el disco.
database-unreachable = No hay conexión con la base de datos. Reinténtalo en un momento.
database-busy = La base de datos está saturada. Reinténtalo en un momento.
database-login-refused = El servidor de la base de datos rechaza al bot. Quien lo administra debe revisar el usuario, la contraseña, el nombre de la base de datos y sslmode.
database-outcome-unknown = No sé si esto se guardó. Puedes volver a pulsar sin miedo: una jugada nunca cuenta dos veces.
database-unchanged = No se cambió ni se perdió nada.

## Files to and from Discord

download-gone = Discord ya no ofrece ese archivo (estado { $status }). Adjúntalo de nuevo.
download-failed = El archivo no se pudo descargar de Discord a tiempo. Adjúntalo de nuevo.
upload-film-too-large = Incluso dos fotogramas de esta partida superan el límite de subida de aquí.

## Reading a .steps file

steps-file-empty = El archivo está vacío. Exporta una partida con /replay export:True.
steps-file-binary = Es un archivo binario, no un archivo .steps. Guárdalo como texto plano (UTF-8).
steps-file-real-time = Es la grabación de un juego en tiempo real. No se puede reproducir con reglas por turnos.
steps-file-foreign = No es un archivo .steps de Warren: empieza con «{ $found }», no con «{ $expected }».
steps-file-newer = El archivo es de un Warren más reciente. Su formato es de la versión { $version }, y este lee hasta la { $known }. Actualiza Warren.
steps-file-cut-off = El archivo está incompleto: falta su última línea, la suma de verificación. Expórtalo de nuevo.
steps-file-too-many-lines = El archivo tiene más de { $most } líneas, más que cualquier partida exportada. Expórtalo de nuevo.
steps-file-too-long = El archivo tiene { $count } pasos, más que el límite de { $most }.
steps-file-damaged = El archivo se editó o se dañó en la línea { $line }: { $problem }. Expórtalo de nuevo.
steps-file-expected-line = se esperaba { $form }
steps-file-expected-step = se esperaba el paso { $number } de { $count }
steps-file-expected-number = se esperaba el paso { $number }
steps-file-expected-result = se esperaba el resultado tras el paso { $number }
steps-file-expected-checksum = se esperaba la suma de verificación
steps-file-past-checksum = no puede haber nada tras la suma de verificación
steps-file-invalid-json = el JSON que termina aquí no es válido
steps-file-long-field = { $field ->
    [title] el título tiene más de { $most } caracteres
   *[seed] la semilla tiene más de { $most } caracteres
}
steps-file-half-character = { $field ->
    [title] el título contiene medio carácter
   *[seed] la semilla contiene medio carácter
}

## Checking a .steps file against the rules

steps-file-checks-out = El archivo es correcto: { $count ->
    [one] { $count } paso
   *[other] { $count } pasos
}; { $result }.
steps-file-unknown-seat = La repetición empieza a diferir en el paso { $number }: no existe el puesto «{ $seat }».
steps-file-unplayable = La repetición empieza a diferir en el paso { $number }: no se puede jugar. { $reason }
steps-file-step-differs = La repetición empieza a diferir en el paso { $number } ({ $seat } { $move }): { $unchanged ->
    [file] el archivo no espera ningún cambio, pero las reglas dan «{ $actual }».
    [rules] el archivo espera «{ $expected }», pero las reglas no dan ningún cambio.
   *[neither] el archivo espera «{ $expected }», pero las reglas dan «{ $actual }».
}
steps-file-result-differs = La repetición solo difiere al final, tras el paso { $number }: el archivo espera «{ $expected }», pero las reglas dan «{ $actual }».
steps-file-edited = El archivo se editó después de exportarlo.
steps-file-wrong-checksum = El archivo se editó después de exportarlo: su suma de verificación no coincide. Expórtalo de nuevo.

## What stored games hold in English: the packs' names, and the campaign's titles, tips and hints. Each is shown in
## translation wherever a game holds exactly these words, so the English must be that of the level's file.

stock-campaign = campaña
stock-depths = profundidades
stock-endless-easy = infinito (fácil)
stock-endless-medium = infinito (medio)
stock-endless-hard = infinito (difícil)
stock-01-title = La salida
stock-01-tip = Un dígito es una puerta: saca por ella a $ y a &, con las flechas o con «Ir a».
stock-02-title = A medias
stock-02-tip = Camina contra una puerta para pagar con tus llaves; da igual quién pague.
stock-03-title = Hágase la luz
stock-03-tip = Un interruptor cambia cada vez que lo pisas, y la puerta cuenta los encendidos.
stock-03-hint = Para dejar un interruptor encendido tras de ti, apártate y vuelve a pisarlo.
stock-04-title = Servicio a domicilio
stock-04-tip = Camina contra una caja para empujarla, si tiene suelo libre detrás.
stock-04-hint = Una caja que no se mueve quizá ceda desde el lado de tu compañero.
stock-05-title = ¡A la de tres!
stock-05-tip = Dos cajas son cosa de dos: uno se apoya y el otro empuja a su lado o por detrás.
stock-06-title = ¡A cubierto!
stock-06-tip = «Soltar» enciende la bomba: tras 5 pasos rompe los muros contiguos y alcanza llaves y personajes a 3 casillas o menos.
stock-06-hint = Rescata la llave antes de que explote la bomba.
stock-07-title = Antorcha en mano
stock-07-tip = Una antorcha ilumina toda la oscuridad, pero solo mientras quien la lleva esté dentro.
stock-07-hint = Quien lleva la antorcha espera en la oscuridad hasta que el otro haya cruzado.
stock-08-title = Llama a un amigo
stock-08-tip = Camina contra un ? y responde su acertijo para convertirlo en suelo.
stock-08-hint = Puede haber un acertijo justo donde tiene que ir la caja de tu compañero.
stock-09-title = El ariete
stock-09-tip = Entra por la punta de un resorte y te lanzará hacia atrás, empujando tantas cajas como espiras tenga.
stock-10-title = Cuidado con el foso
stock-10-tip = Un # aislado es un trampolín: con 2 pasos de carrera recta vuelas 8 casillas; con 3 pasos, 27.
stock-11-title = Salto de altura
stock-11-tip = Saltas un muro si su grosor es menor que las espiras del resorte o tu carrera, y solo si caes en suelo libre.
stock-11-hint = Una llave en el punto de aterrizaje impide el salto: despéjalo para tu compañero.
stock-12-title = Carambola
stock-12-tip = Si chocas en vuelo con tu compañero, sale volando él; tú caes en el último suelo que cruzaste.
stock-12-hint = Si uno se queda aislado, el otro puede hacerlo cruzar de un golpe.
stock-13-title = Cierra al salir
stock-13-tip = Los fantasmas se mueven tras cada paso, solo por suelo libre, y tocarlos cuesta una vida.
stock-13-hint = Encierra a un fantasma con la caja, y calcula tu salto para esquivar al otro.
stock-14-title = Entrega especial
stock-14-tip = «Soltar» deja una llave en el suelo, y un vuelo recoge todo lo que haya en su camino.
stock-14-hint = Deja una llave por donde volará tu compañero, y apártate.
stock-15-title = Punto de apoyo
stock-15-tip = Un resorte es solo suelo hasta que tiene un muro o una caja detrás.
stock-15-hint = Una misma caja debe respaldar los dos resortes, uno tras otro.
stock-16-title = Un solo tiro
stock-16-tip = Puedes llevar una antorcha o una bomba, pero no las dos.
stock-16-hint = Que cada uno lleve una, y mira bien antes de encender la bomba: tiene dos tareas.
stock-17-title = Ronda nocturna
stock-17-tip = Quien está fuera puede volver a entrar, con todo lo que lleve.
stock-17-hint = Primero lleva luz. Recoge la llave al final, y no con un fantasma a su lado.
stock-18-title = Puente aéreo
stock-18-tip = Una mecha solo arde con los pasos de quien la encendió.
stock-18-hint = Enciende la bomba y ponte donde tu compañero pueda alejarte de ella de un golpe.
stock-19-title = Día de mudanza
stock-19-tip = Las cajas que se tocan quedan unidas para siempre, y tres pesan demasiado para empujarlas.
stock-20-title = Embotellamiento
stock-20-hint = Dos de estas cajas deben unirse antes de poder quitarlas de en medio.
stock-21-title = Pinball
stock-21-hint = El resorte solo te lanza por encima del muro si entras por la derecha, y el camino hasta allí está tras las cajas.
stock-22-title = La madriguera profunda
stock-22-hint = Solo uno de los dos debe ir a la otra orilla, y la luz debe acercarse, pero no demasiado.
stock-23-title = A medida
stock-23-hint = La caja de la puerta necesita un asa: llévale otra caja.
stock-24-title = En fila india
stock-24-hint = Empuja primero una caja en sentido contrario, para que ambos puedan ponerse detrás.
stock-25-title = Tren de carga
stock-25-hint = Une las dos cajas de abajo y deja que un solo vuelo las lleve más allá de la puerta.
stock-26-title = Aterrizaje suave
stock-26-hint = Ponte en el camino de la caja, para que el vuelo de tu compañero no la empuje demasiado.
stock-27-title = Bala de cañón
stock-27-hint = Lanza primero a tu compañero al otro lado. Luego une una sola caja a la de la puerta.
stock-28-title = Tope
stock-28-hint = Un compañero de espaldas al muro detiene tu vuelo en la isla.
stock-29-title = Ocupado
stock-29-hint = Quédate donde caigas, para que tu compañero no pueda saltar el muro tras de ti.
stock-30-title = Sujétalo
stock-30-tip = Un resorte con tu compañero encima es solo suelo.
stock-30-hint = Uno sujeta el resorte mientras el otro vuelve del interruptor.
stock-31-title = El arcén
stock-31-hint = La caja de detrás del resorte tiene que irse, y luego volver.
stock-32-title = Quedarse corto
stock-32-hint = Pon una caja tras el resorte. Solo uno debe pasar el muro.
stock-33-title = Hecho en casa
stock-33-hint = Quien pase primero puede armar un resorte y lanzar al otro adonde pueda tomar carrera.
stock-34-title = El resorte largo
stock-34-tip = Un resorte con tu compañero encima es solo suelo.
stock-34-hint = Pon la caja en el otro extremo del resorte y vuelve mientras tu compañero lo pisa.
stock-35-title = Mecha corta
stock-35-tip = Un resorte con tu compañero encima es solo suelo.
stock-35-hint = La explosión se lleva la caja de detrás del resorte, así que úsalo mientras arde la mecha.
stock-36-title = Un empujoncito
stock-36-hint = Dos vuelos dejan el interruptor apagado. Quien fue primero puede volver para que un golpe lo lance otra vez sobre él.
stock-37-title = Tres en raya
stock-37-hint = Espera en el hueco mientras tu compañero empuja la caja hacia ti. Luego hay que devolverla.
stock-38-title = Quemar las naves
stock-38-hint = Primero lanza a tu compañero a un lugar seguro. Luego adelgaza el muro con la bomba y huye con el resorte.
stock-39-title = Hoy por ti
stock-39-hint = Quien enciende los interruptores necesita un golpe para tomar carrera, y luego puede lanzar al otro a la salida.
stock-40-title = Peso muerto
stock-40-hint = Deja la salida fácil para después. Hacen falta los dos a la derecha, para apartar una caja.

## The riddles of data/riddles.txt, likewise. The options keep their order, and the same one must be the only right one.

riddle-01 = { $part ->
   *[question] ¿Qué tiene agujeros por todas partes y aun así retiene el agua?
    [a] Un colador
    [b] Un tamiz
    [c] Una red
    [d] Una esponja
}
riddle-02 = { $part ->
   *[question] La mitad de mi número es un tercio de 12. ¿Cuál es mi número?
    [a] 6
    [b] 4
    [c] 8
    [d] 24
}
riddle-03 = { $part ->
   *[question] ¿Cuántas aristas tiene un cubo?
    [a] 16
    [b] 12
    [c] 8
    [d] 6
}
riddle-04 = { $part ->
   *[question] Dos padres y dos hijos pescan un pez cada uno. ¿Cuántos peces son, como mínimo?
    [a] 4
    [b] 3
    [c] 2
    [d] 6
}
riddle-05 = { $part ->
   *[question] ¿Qué sube cada año y nunca baja?
    [a] La marea
    [b] Una cometa
    [c] Tu edad
    [d] La temperatura
}
riddle-06 = { $part ->
   *[question] ¿Qué tiene un pulgar y cuatro dedos más, pero no tiene vida?
    [a] Un guante
    [b] Un rastrillo
    [c] Un calcetín
    [d] Una bufanda
}
riddle-07 = { $part ->
   *[question] Tomas una pastilla ahora y otra cada media hora. ¿Dentro de cuántos minutos tomarás la tercera?
    [a] 30
    [b] 90
    [c] 120
    [d] 60
}
riddle-08 = { $part ->
   *[question] ¿Cuántos meses del año tienen al menos 28 días?
    [a] 6
    [b] 11
    [c] 1
    [d] 12
}
riddle-09 = { $part ->
   *[question] Si me das madera, vivo; si me das agua, muero. ¿Qué soy?
    [a] El fuego
    [b] El musgo
    [c] Un molino
    [d] Un castor
}
riddle-10 = { $part ->
   *[question] ¿Qué tiene más masa: un kilo de hierro o un kilo de plumas?
    [a] El hierro
    [b] Las plumas
    [c] Tienen la misma
    [d] No se puede saber
}
riddle-11 = { $part ->
   *[question] Un caracol sube 3 m cada día y resbala 2 m cada noche. ¿Qué día llega a lo alto de un muro de 5 m?
    [a] El día 5
    [b] El día 2
    [c] El día 4
    [d] El día 3
}
riddle-12 = { $part ->
   *[question] ¿Qué se arroja cuando hace falta y se recoge cuando ya no?
    [a] Una escalera
    [b] Un ancla
    [c] Un remo
    [d] Un timón
}
riddle-13 = { $part ->
   *[question] ¿Qué recorre el mundo sin salir de su esquina?
    [a] Una maleta
    [b] Un sello postal
    [c] Un ancla
    [d] Una brújula
}
riddle-14 = { $part ->
   *[question] ¿Qué número sigue: 1, 1, 2, 3, 5, 8?
    [a] 12
    [b] 11
    [c] 13
    [d] 16
}
riddle-15 = { $part ->
   *[question] ¿Qué mide mucho de joven y poco en la vejez?
    [a] Una vela
    [b] Un roble
    [c] Una estalagmita
    [d] Una jirafa
}
riddle-16 = { $part ->
   *[question] ¿Qué se rompe con solo decir su nombre?
    [a] El silencio
    [b] El pan
    [c] El vidrio
    [d] La oscuridad
}
riddle-17 = { $part ->
   *[question] Anteayer fue lunes. ¿Qué día será mañana?
    [a] Viernes
    [b] Jueves
    [c] Miércoles
    [d] Martes
}
riddle-18 = { $part ->
   *[question] ¿Qué tiene dientes pero nunca come?
    [a] Un tiburón
    [b] Una cabra
    [c] Un peine
    [d] Una cuchara
}
riddle-19 = { $part ->
   *[question] ¿Quién es la única hermana del único hermano de tu madre?
    [a] Tu madre
    [b] Tu prima
    [c] Tu abuela
    [d] Tu tía
}
riddle-20 = { $part ->
   *[question] Una pluma y su tapa cuestan 110 monedas. La pluma cuesta 100 más que la tapa. ¿Cuánto cuesta la tapa?
    [a] 10
    [b] 15
    [c] 1
    [d] 5
}
riddle-21 = { $part ->
   *[question] ¿Qué está siempre por venir pero nunca llega?
    [a] El invierno
    [b] La medianoche
    [c] El ayer
    [d] El mañana
}
riddle-22 = { $part ->
   *[question] Un granjero tiene 17 ovejas y se le escapan todas menos 9. ¿Cuántas le quedan?
    [a] 8
    [b] 0
    [c] 17
    [d] 9
}
riddle-23 = { $part ->
   *[question] En un cajón a oscuras hay calcetines rojos y azules. ¿Cuántos debes sacar para asegurar dos iguales?
    [a] 5
    [b] 4
    [c] 3
    [d] 2
}
riddle-24 = { $part ->
   *[question] ¿Qué llena una habitación sin ocupar espacio?
    [a] La arena
    [b] El agua
    [c] El mobiliario
    [d] La luz
}
riddle-25 = { $part ->
   *[question] ¿Qué te responde con tus propias palabras pero no tiene cuerpo?
    [a] Un loro
    [b] El eco
    [c] Una sombra
    [d] Una campana
}
riddle-26 = { $part ->
   *[question] Cajita sin tapa ni bisagras, con oro escondido dentro. ¿Qué es?
    [a] Un huevo
    [b] Un cofre
    [c] Un monedero
    [d] Una caja fuerte
}
riddle-27 = { $part ->
   *[question] ¿Qué te muestra tu cara, pero con la izquierda y la derecha cambiadas?
    [a] Una foto
    [b] Un retrato
    [c] Un espejo
    [d] Una máscara
}
riddle-28 = { $part ->
   *[question] ¿Qué atraviesa la tela una y otra vez, arrastrando su larga cola?
    [a] Una polilla
    [b] Una plancha
    [c] Una aguja
    [d] Un botón
}
riddle-29 = { $part ->
   *[question] ¿Qué nace del agua y muere si vuelve a ella?
    [a] Un pez
    [b] Una perla
    [c] Una rana
    [d] El hielo
}
riddle-30 = { $part ->
   *[question] ¿Qué se viste para el verano y pasa todo el invierno sin ropa?
    [a] Un oso
    [b] Un roble
    [c] Un zorro
    [d] Un abeto
}
riddle-31 = { $part ->
   *[question] En casa de Mía son cinco hijas. Sus hermanas se llaman Pa, Pe, Pi y Po. ¿Cómo se llama la quinta?
    [a] Pam
    [b] Pu
    [c] Py
    [d] Mía
}
riddle-32 = { $part ->
   *[question] Un ladrillo pesa 1 kilo más medio ladrillo. ¿Cuántos kilos pesa?
    [a] 2
    [b] 1
    [c] 3
    [d] 4
}
riddle-33 = { $part ->
   *[question] Si 3 topos cavan 3 hoyos en 3 horas, ¿cuántas horas tardan 6 topos en cavar 6 hoyos?
    [a] 1
    [b] 6
    [c] 12
    [d] 3
}
riddle-34 = { $part ->
   *[question] ¿Qué te cuenta una historia entera sin hacer ningún ruido?
    [a] Una radio
    [b] Un loro
    [c] Un libro
    [d] Un cantante
}
riddle-35 = { $part ->
   *[question] ¿Qué hay que poner cabeza abajo para que te diga cómo pasa el tiempo?
    [a] Un reloj de arena
    [b] Un reloj de sol
    [c] Un calendario
    [d] Una campana
}
riddle-36 = { $part ->
   *[question] ¿Qué lleva muchas capas y te hace llorar cuando se las quitas?
    [a] Un repollo
    [b] Una cebolla
    [c] Una zanahoria
    [d] Una nuez
}
riddle-37 = { $part ->
   *[question] Mientras más das, más dejas atrás y más lejos llegas. ¿Qué son?
    [a] Pasos
    [b] Siestas
    [c] Monedas
    [d] Manzanas
}
riddle-38 = { $part ->
   *[question] ¿Qué dobla árboles y empuja barcos sin dejarse ver?
    [a] La lluvia
    [b] El viento
    [c] La nieve
    [d] La niebla
}
riddle-39 = { $part ->
   *[question] ¿Cuántos cortes, de uno en uno, hacen falta para partir un tronco en 5 trozos?
    [a] 5
    [b] 6
    [c] 4
    [d] 3
}
riddle-40 = { $part ->
   *[question] En una carrera adelantas a quien va en segundo lugar. ¿En qué lugar vas ahora?
    [a] Primero
    [b] Cuarto
    [c] Tercero
    [d] Segundo
}
riddle-41 = { $part ->
   *[question] ¿Qué corre hacia el mar día y noche y sigue donde estaba?
    [a] Una gaviota
    [b] Un río
    [c] Una nube
    [d] Una tortuga
}
riddle-42 = { $part ->
   *[question] ¿Qué sube cuando la lluvia baja?
    [a] Un desagüe
    [b] Un sombrero de paja
    [c] Un paraguas
    [d] Un felpudo
}
riddle-43 = { $part ->
   *[question] Un huevo se cuece en 4 minutos. ¿Cuántos minutos tardan tres huevos en la misma olla?
    [a] 12
    [b] 8
    [c] 4
    [d] 7
}
riddle-44 = { $part ->
   *[question] Eva tiene 6 años, y Max, la mitad. ¿Cuántos tendrá Max cuando Eva tenga 20?
    [a] 10
    [b] 14
    [c] 23
    [d] 17
}
riddle-45 = { $part ->
   *[question] ¿Qué tiene 64 casillas, dos reinas y nunca está en paz?
    [a] Un tablero de ajedrez
    [b] Una colmena
    [c] Un calendario
    [d] Un castillo
}
riddle-46 = { $part ->
   *[question] ¿Qué da la vuelta a todo el campo sin moverse?
    [a] Una cerca
    [b] Un caballo
    [c] Un perro pastor
    [d] Un tractor
}
riddle-47 = { $part ->
   *[question] ¿Qué se hace más grande cuanto más le quitas?
    [a] Un pastel
    [b] Un monedero
    [c] Un agujero
    [d] Un pajar
}
riddle-48 = { $part ->
   *[question] ¿Qué tiene ciudades sin casas y mares sin agua?
    [a] Un bosque
    [b] Un mapa
    [c] Un espejo
    [d] Un desierto
}
riddle-49 = { $part ->
   *[question] ¿Qué tiene siete colores y sale cuando se juntan el sol y la lluvia?
    [a] Un pavo real
    [b] Un charco
    [c] El arcoíris
    [d] Un cometa
}
riddle-50 = { $part ->
   *[question] Hay diez velas encendidas. Apagas tres y las demás se consumen. ¿Cuántas quedan?
    [a] 7
    [b] 10
    [c] 0
    [d] 3
}
riddle-51 = { $part ->
   *[question] ¿Qué te sigue bajo el sol y te abandona en la oscuridad?
    [a] Tu pulso
    [b] Tu sombra
    [c] Tu nombre
    [d] Tu aliento
}
riddle-52 = { $part ->
   *[question] ¿Qué número sigue: 1, 4, 9, 16, 25?
    [a] 36
    [b] 30
    [c] 34
    [d] 49
}
riddle-53 = { $part ->
   *[question] ¿Qué tiene 21 puntos en seis caras?
    [a] Una ficha de dominó
    [b] Un dado
    [c] Un escarabajo
    [d] Un leopardo
}
riddle-54 = { $part ->
   *[question] Un reloj da 3 campanadas en 2 segundos. ¿Cuántos segundos tarda en dar 6?
    [a] 4
    [b] 6
    [c] 3
    [d] 5
}
riddle-55 = { $part ->
   *[question] ¿Qué se moja más cuanto más seca?
    [a] Una vela
    [b] Una toalla
    [c] Un desierto
    [d] El viento
}
riddle-56 = { $part ->
   *[question] ¿Qué teje su casa con hilo y luego se come a las visitas?
    [a] Una araña
    [b] Una golondrina
    [c] Un castor
    [d] Un gusano de seda
}
riddle-57 = { $part ->
   *[question] Un musgo duplica su tamaño cada día y cubre una roca el día 20. ¿Qué día cubría la mitad?
    [a] El día 10
    [b] El día 19
    [c] El día 5
    [d] El día 15
}
riddle-58 = { $part ->
   *[question] Ana es más alta que Bea. Cleo es más baja que Bea. Dora es más alta que Ana. ¿Quién es la más baja?
    [a] Dora
    [b] Bea
    [c] Cleo
    [d] Ana
}
riddle-59 = { $part ->
   *[question] Miras al norte, giras a la derecha, das media vuelta y giras a la izquierda. ¿Hacia dónde miras?
    [a] Al sur
    [b] Al norte
    [c] Al este
    [d] Al oeste
}
riddle-60 = { $part ->
   *[question] Cuatro hermanas tienen exactamente un hermano varón cada una. ¿Cuántos hijos e hijas son en total?
    [a] 6
    [b] 4
    [c] 8
    [d] 5
}
riddle-61 = { $part ->
   *[question] ¿Qué número sigue: 2, 3, 5, 7, 11?
    [a] 12
    [b] 13
    [c] 14
    [d] 15
}
riddle-62 = { $part ->
   *[question] Te pertenece, pero está más en boca de otros que en la tuya. ¿Qué es?
    [a] Tu nombre
    [b] Tu contraseña
    [c] Tu edad
    [d] Tu estatura
}
riddle-63 = { $part ->
   *[question] Cuatro amigos se dan la mano una vez, cada uno con cada uno. ¿Cuántos apretones son?
    [a] 6
    [b] 8
    [c] 16
    [d] 12
}
riddle-64 = { $part ->
   *[question] ¿Qué lleva su casa a cuestas y deja un rastro de plata?
    [a] Una babosa
    [b] Una tortuga
    [c] Un caracol
    [d] Un cangrejo
}
