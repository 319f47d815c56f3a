### Model-made translation. docs/languages.md tells how to correct it.

## This language

language-name = Português (Brasil)
typed-words = { $move ->
    [up] cima, pra cima, para cima, acima, subir, sobe, suba
    [down] baixo, pra baixo, para baixo, abaixo, descer, desce, desça
    [left] esquerda, à esquerda, pra esquerda, para esquerda, para a esquerda, esq
    [right] direita, à direita, pra direita, para direita, para a direita, dir
    [wait] esperar, espera, espere
    [drop] soltar, solta, solte, largar, largue
   *[then] depois, então, em seguida, e
}
choice = { $value ->
    [chase] perseguição
    [walk] exploração
    [play] jogar
    [shortest] menor rota
    [tour] passeio
    [dungeon] masmorra
    [puzzle] puzzle
    [hunt] caçada
    [picture] imagem
    [text] texto
    [buttons] botões
    [easy] fácil
    [medium] média
    [hard] difícil
    [alternate] alternados
    [free] livres
    [channel] canal
    [optimal] ótimo
    [queue] fila
    [stack] pilha
    [astar] A-estrela
    [compare] comparar
    [map] mapa
    [coordinate] coordenadas
    [auto] automático
    [same] mesma célula
    [daily] jogo do dia
    [yesterday] ontem
    [week] semana
    [month] mês
    [streaks] sequências
    [campaign] campanha
    [levels] fases
    [solve] resolver
    [rules] regras
    [replay] replay
    [challenge] desafio
    [channels] canais
    [privacy] privacidade
    [shared] compartilhadas
    [split] divididas
    [commands] comandos
   *[overview] visão geral
}

## Words that every game uses

direction = { $direction ->
    [up] cima
    [down] baixo
    [left] esquerda
   *[right] direita
}
steps = { $count ->
    [0] { $count } passos
    [one] { $count } passo
   *[other] { $count } passos
}
game-ended = Esta partida já acabou.
unknown-seat = Esta partida não tem essa vaga.
no-undo = Neste jogo não dá para desfazer.
nothing-to-undo = Não há nada para desfazer.
step-unplayable = Não dá para jogar o passo { $number } ({ $move }): { $reason }

## Files

file-too-large = Esse arquivo passa do limite de { $limit }. Confira se é o arquivo certo.
mebibytes = { $count } MiB
kibibytes = { $count } KiB
character-space = Um espaço

## Answering

unknown-control = Não conheço esse controle. Use /resume para ter um tabuleiro novo, ou /help.
busy = Estou ocupado agora. Tente de novo em alguns segundos.
busy-with-yours = Estou ocupado com seus pedidos anteriores. Tente de novo quando terminarem.
busy-with-presses = Estou ocupado com seus toques anteriores. Espere um pouco e tente de novo.
work-used = { $whose ->
    [user] Você já usou sua
   *[guild] Este servidor já usou sua
} cota de tarefas pesadas, como dicas, animações e labirintos grandes. Tente de novo { $when }.
took-too-much-memory = Isso exige mais memória do que posso usar. Tente algo menor.
took-too-long = Demorou demais, então parei. Tente mais tarde, ou com algo menor.
restarting = Estou reiniciando. Suas partidas estão salvas: tente de novo daqui a pouco.
went-wrong = Algo deu errado do meu lado. Nenhuma jogada que você viu se perdeu: tente de novo ou use /resume.
number-too-low = { $name } deve ser no mínimo { $least }, não { $value }.
number-too-high = { $name } deve ser no máximo { $most }, não { $value }.
thread-archived = Este tópico está arquivado. Sua partida está salva: use /resume em um canal aberto.
permission-lacking = Não tenho permissão para isso aqui. Sua partida está salva: fale com um admin ou use /resume em outro lugar.
form-too-late = Não deu tempo de abrir o formulário. Tente de novo.
menu-nothing = Nada
heading = ## { $title }

## Stored games

game-id = Partida { $id }
step-number = Passo { $step }
origin = { $origin ->
    [branch] variante
    [import] importada
    [daily] jogo do dia
    [challenge] desafio
    [channel] canal
   *[practice] treino
}
seed = Semente: { $seed }
score = { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
unknown-game = Não conheço partida com esse ID aqui. Escolha uma das sugestões ou veja /games.
game-no-longer-stored = Essa partida não está mais salva. /games lista as suas, e /help ensina a começar uma.
game-contended = Foram toques demais ao mesmo tempo, e o seu não contou. Tente de novo.
game-deserted = Não sobrou ninguém nesta partida, então ela foi encerrada.
rules-too-new = Esta partida usa a versão { $version } das regras de "{ $kind }", que é de um Warren mais novo. Atualize o Warren para abri-la.
closed-until = Isso será liberado { $when }, no fim do jogo do dia ou do desafio, para ninguém dar spoiler.
closed-until-ended = Isso só é liberado quando a partida acaba ou há desistência, pois mostraria o que os jogadores ainda não viram.

## Starting a game

option-seed = Qualquer texto: a mesma semente gera o mesmo jogo
option-view = Como mostrar os tabuleiros para você daqui em diante (padrão: imagem)
option-partner = Quem joga com você
option-turns = Turnos alternados (padrão), livres ou do canal inteiro
partner-in-channel-game = Com turns:channel, qualquer pessoa joga. Não preencha partner.
partner-in-dm = Ninguém mais vê esta DM, então sua dupla não teria como jogar. Comece em um servidor ou grupo, ou jogue solo aqui.
hand-seen-already = Quem já viu as pistas de um lado não pode jogar do outro.
hands-need-two = Pistas divididas pedem duas pessoas. Comece em um servidor ou grupo, com mais alguém.
channel-game-in-dm = Ninguém mais vê esta DM, então turns:channel não tem com quem revezar. Tire essa opção para jogar solo aqui.
continue-at = Continuar na fase { $level }
campaign-all-won = Você venceu todas as fases. /profile mostra as estrelas que faltam.
bot-as-partner = Um bot não pode ocupar uma vaga. Escolha uma pessoa ou jogue solo.
transcript-too-large = A transcrição é grande demais para enviar aqui. `warren { $command }` a gera com as mesmas opções.
play-again = Jogar de novo
try-again = Tentar de novo
rematch-under-way = ↪️ A próxima partida já começou: { $id }.
rematch-is-public = Esta partida era privada. A que você começar com estes botões não será.
rematch-show = Ver essa partida
no-seat = Você não tem vaga nesta partida. Comece a sua com /{ $command }.
start-my-own = Começar a minha

## The controls of every board

more = Mais
list-shortened = … e mais { $count }
left-out = (Esta parte é longa demais para mostrar.)
cancel = Cancelar
refresh = Atualizar
bring-down = Trazer
board-is-below = Seu tabuleiro agora está mais abaixo.
my-clues = Minhas pistas
undo = Desfazer
hint = Dica
swap = Trocar
pass = Passar
hand-back = Devolver
go-back = Voltar
replay = Replay
type-moves = Digitar
view-as = { $view ->
    [picture] Imagem
    [buttons] Botões
   *[text] Texto
}
restart = Reiniciar fase
restart-yes = Sim, reiniciar
skip = { $what ->
    [run] Pular a partida
   *[level] Pular fase
}
skip-question = { $what ->
    [run] Pular esta partida? Ninguém ganha pontos por ela.
   *[level] Pular esta fase? Ninguém ganha pontos por ela.
}
skip-yes = Sim, pular
give-up = Desistir
give-up-question = { $seats ->
    [1] Desistir? Isso encerra a partida.
   *[other] Desistir? Isso encerra a partida para todo mundo.
}
give-up-yes = Sim, desistir
do-it-anyway = Ir mesmo assim
question-not-yours = Essa pergunta é para outra pessoa.
hint-question = Quer uma dica? Esta tentativa ficará fora do ranking.
hint-yes = Sim, uma dica
hint-given = 💡 { $hint }
hint-for-partner = 💡 Para { $user }: { $hint }
hint-swap-first = Esse é o outro personagem: toque antes em **Trocar**.
hint-hand-over-first = Passe a vez primeiro: toque em **{ $button }**.
hint-get-turn-first = Não é sua vez: sua dupla pode passá-la com **{ $button }**.
position-lost = 🪦 **Daqui não dá mais para vencer.** **Voltar** desfaz só o necessário.
not-lost = Que eu saiba, esta posição não está perdida. Desfazer anula um toque.
last-move-alone = { $user }: { $moves }
last-move = { $user } com { $seat }: { $moves }
move-word = { $word ->
    [wait] esperou
    [drop] soltou
    [enter] reentrou
    [undo] desfez
    [restart] reiniciou
    [give] desistiu
    [answer] respondeu
   *[unknown] { $move }
}
move-repeated = { $move }×{ $times }
hint-of-live-level = Esta fase está em um jogo do dia ou desafio, então fica sem dicas até ele acabar.
seed-unranks = Com semente escolhida, não vale ranking.
hint-unranks = Com dica, esta tentativa da fase não vale ranking.
outdated = 🔄 A partida já estava à frente daquele tabuleiro, então o último toque foi ignorado.
double-tap = Dois toques no mesmo tabuleiro valem por um.
typed-kept = Você digitou: { $text } · O texto continua em Digitar.

## Seats and turns

join = Entrar
play-solo = Jogar solo
party-open = Grupo
party-begin = { $count ->
    [1] Jogar solo
   *[other] Jogar em { $count }
}
waiting-for-party = Qualquer pessoa pode **Entrar** no grupo. Quando todos chegarem, toque no botão azul.
decline = Recusar o convite
leave = Sair
nudge = Cutucar minha dupla
cover = Jogar pela minha dupla
hand-a-seat = Ceder uma vaga a alguém
invite-a-partner = Convidar uma dupla
turns-change = { $turns ->
    [free] Parar de revezar: jogar a qualquer hora
   *[alternate] Revezar a vez
}
seat-free = { $name } (vaga livre)
seat-taken = { $name } { $user }
seat-invited = { $name } { $user } (convite)
seat-covered = { $name } { $user } (ausente: os outros jogam no lugar)
waiting-for-players = Esperando alguém **Entrar**. Ou use **Jogar solo**, com todos os personagens.
waiting-for-pair = Falta alguém **Entrar**. Cada um vê só metade das pistas: é preciso conversar.
invitation-open = Recebeu convite? Jogue para aceitar, ou recuse em Mais.
turn-of =
    ▶️ Vez: { $seat }
    -# Depois: { $next }
turn-kept =
    ▶️ Vez: { $seat }
    -# Até devolver, ou até { $resting } jogar
turn-alone = ▶️ Vez: { $seat }
joined = 👋 { $user } entrou como { $seat }.
left = 👋 { $user } saiu.
declined = 👋 { $user } recusou.
your-turn = ⏰ { $user }, é sua vez: { $link }
turn-free = ▶️ Joguem à vontade: { $seats }
turn-solo = ▶️ Você move { $name }
turn-anyone = ▶️ Todos podem jogar.
turn-teams = ▶️ Duas equipes, cada uma com metade das pistas: { $teams }
turn-anyones = ▶️ Vez de quem quiser: mova { $name }
turn-covering = ▶️ Movendo { $name }. Uma pessoa joga por todos até os outros voltarem.
seats-not-filled = O tabuleiro está esperando jogadores. Entre, ou comece com quem já está.
seats-all-taken = Todas as vagas estão ocupadas. Comece sua partida com /{ $command }.
already-seated = Você já tem uma vaga. Espere os outros ou comece sem eles.
they-are-seated = Essa pessoa já tem uma vaga. Escolha outra.
not-your-turn = É a vez de outra pessoa ({ $seat }). Em Mais, você pode parar de revezar e, após dois minutos sem jogada, cutucá-la ou jogar por ela.
your-own-turn = A vez é sua.
not-their-turn = Ninguém está esperando por essa pessoa.
you-moved-last = A última jogada foi sua. Deixe outra pessoa jogar ou espere { $seconds } s.
nobody-is-out = Ninguém está do lado de fora.
only-own-comeback = Só quem saiu pode reentrar.
no-partner = Você não tem dupla nesta partida.
not-alone = Agora você tem uma dupla. Saia, ou continuem juntos.
not-idle-yet = Sua dupla ainda não ficou dois minutos sem jogar. Tente de novo em { $seconds } s.
only-invited-declines = Só quem recebeu o convite pode recusar.
only-player = Só você está jogando. A partida fica salva até você usar /resume, ou você pode desistir.
swap-not-yours = Agora cada um joga com seu personagem.
no-turn-to-pass = Ninguém está revezando agora, então não há vez para passar.
nobody-else-can-move = Nenhum outro personagem pode se mover agora.
already-nudged = Você já cutucou essa pessoa. Em Mais, também dá para jogar por ela.
nudged = 👋 { $user }, sua dupla está esperando na partida { $id }.
invite-question = Quem vai jogar com você?
hand-question = **Quem fica com uma vaga?** A da sua dupla pode ser cedida se ela ficar inativa.
give-seat-to = Ceder { $seat } para…
seat-offered = { $user }, ofereceram { $seat } a você na partida { $id }. Jogue no tabuleiro dela ou use /resume.
move-to-thread = Mover para um tópico
thread-name = Warren · { $game }: { $title }
thread-not-allowed = Não dá para criar um tópico aqui: você e eu precisamos da permissão Criar tópicos públicos. A partida continua aqui.
thread-gone = O tópico desta mensagem não existe mais. A partida continua aqui.
goes-on-in-thread = 🧵 Esta partida continua em { $thread }.

## When Discord gets in the way

unconfirmed = O Discord não confirmou minha última mensagem, e eu não envio duas vezes. Se ela não apareceu, peça de novo; `/resume` mostra como a partida está.
blocked-by-automod = O AutoMod deste servidor bloqueou minha mensagem, talvez por um nome, uma semente ou um título. Se você jogou, a jogada está salva: `/resume` em uma DM comigo mostra a partida. Um moderador pode ver qual foi a regra.
pick-person-again = Para escolher a mesma pessoa de novo, toque em Cancelar e reabra este menu.
channel-blocked-by-automod = ⚠️ Parei de postar lá porque o AutoMod deste servidor bloqueou um tabuleiro. Um moderador pode ver qual foi a regra; depois, use /board lá para tentar de novo.
made-private = ⚠️ Só você vê isso, porque este servidor deixa privadas as respostas dos seus apps pessoais. Ninguém mais vê o tabuleiro nem recebeu menção. Para jogarem juntos, use `/resume game:{ $id }` em uma DM em grupo ou em um servidor que tenha o Warren.
thread-way-back = Tópico arquivado? Escreva nele ou use `/resume game:{ $id }` onde quiser.
thread-way-back-standing = Tópico arquivado? Escreva nele e use `/board`.

## Invitations

invitation-refusable = Em `/profile` dá para recusar todos.
invitation-refused = { $who } não aceita convites, então não enviei nenhum. Essa pessoa pode convidar você, ou tocar em Entrar em um tabuleiro que você começar sem dupla.
invitation-limit = { $limit ->
    [pair] { $who } não aceitou seus últimos convites, então não enviei outro.
    [guest] { $who } tem convites demais esperando, então não enviei outro.
   *[sender] Muitos dos seus convites não foram aceitos, então não enviei outro.
} Você poderá convidar essa pessoa { $when }. Até lá, ela pode convidar você, ou tocar em Entrar em um tabuleiro que você começar sem dupla.
invitations-stop = Recusar convites
invitations-start = Permitir convites
invitations-stopped = Agora ninguém pode convidar você, e seus convites pendentes foram recusados. Reative em /profile.

## Games that a whole channel plays

you-are-barred = Um moderador barrou você dos jogos coletivos deste servidor. Você ainda pode começar os seus.
vote-needs-a-move = Isso é votado por quem jogou nos últimos cinco minutos. Faça uma jogada primeiro.
voted-already = Seu voto já conta. Faltam os de mais gente.
vote-for = { $motion ->
    [undo] Desfazer
    [restart] Reiniciar
    [hint] Dica
    [skip-level] Pular
    [skip-run] Pular
    [end] Encerrar
   *[give-up] Desistir
}
other-undo-is-open = Há uma votação para desfazer mais que a última jogada. Vote no botão 🗳️ ou espere ela acabar.
fatal-move-not-played = Essa jogada custaria a última vida, então não foi feita. Com mais gente, ela vale como voto para reiniciar.
vote-open = 🗳️ { $motion ->
    [undo] Desfazer a jogada de { $who } e as seguintes
    [restart] Reiniciar
    [hint] Pedir uma dica
    [skip-level] Pular esta fase
    [skip-run] Pular esta partida
    [end] Encerrar a partida e ficar com os ganhos
   *[give-up] Desistir
}? Votos: { $votes } de { $needed }. Acaba { $when }.
vote-over = Essa votação acabou.
presses-undone = ↩️ Jogadas desfeitas: { $count }
next-level-coming = O próximo tabuleiro já vem.
channel-goes-on = O que vem a seguir é postado abaixo.
new-level-for = { $role } { $what ->
    [run] Partida nova!
   *[level] Fase nova!
}
board-coming = O tabuleiro estará no fim do canal.
board-moved = A partida continua em { $link }. Nada foi jogado aqui.
channel-is-off = O jogo deste canal está desativado. Um admin pode retomá-lo com /setup channel.
channel-paused = ⚠️ { $reason ->
    [permissions] Parei de postar lá porque me falta uma permissão. Use /setup channel lá para ver qual.
    [locked] Parei de postar lá porque o tópico está trancado. Destranque-o e use /board lá.
    [deleted] O canal foi excluído. /setup channel em outro canal retoma a partida e os pontos dele.
    [removed] Parei de postar lá porque fui removido do servidor.
    [off] Está desativado.
   *[refused] Parei de postar lá porque o Discord recusou um tabuleiro. Tente /board lá.
}
card-steps = Vitória em { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}.
card-against-par = Vitória em { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}; a meta é { $par }.
card-earner = { $user } +{ $points }
card-pickers = Planos escolhidos por { $who }
card-skipped = ⏭️ { $what ->
    [run] Partida pulada por { $who }.
   *[level] Fase pulada por { $who }.
}
card-ended = Encerrada por { $who }.
card-lost = Derrota em uma jogada de { $who }.
card-animation = Uma animação do caminho da vitória
games-not-here = Neste servidor só se joga em { $channels }. Comece lá ou em uma DM comigo.

## /board

command-board = Traga o tabuleiro deste canal para o fim da conversa
option-board-bar = Moderadores: barrar alguém dos jogos coletivos deste servidor
option-board-unbar = Moderadores: deixar alguém voltar
not-a-game-channel = Esse não é um canal de jogo. Um admin pode criar um com /setup channel, e /resume traz de volta uma partida sua.
game-channels-need-server = Canais de jogo só existem em servidores dos quais sou membro. /resume traz de volta uma partida sua.
game-channels-are = O jogo deste servidor fica em { $channels }.
bars-need-server = Só dá para barrar alguém em um servidor do qual eu seja membro.
bars-need-moderator = Só quem pode gerenciar mensagens ou o servidor pode barrar e liberar alguém.
barred = { $user } não pode mais jogar nos canais de jogo, nos desafios nem nas partidas turns:channel deste servidor, e sai dos rankings dele.
unbarred = { $user } pode jogar de novo.
was-not-barred = Ninguém tinha barrado { $user }.

## /setup

command-setup = Configure o cartão do dia, os canais de jogo e os padrões deste servidor
command-setup-channel = Torne este um canal de jogo ou mude as configurações dele
command-setup-daily = Poste aqui o cartão dos jogos do dia, todo dia, e defina o fuso horário do servidor
option-setup-daily-channel = Onde postar (padrão: aqui)
option-setup-daily-zone = Ex.: America/Sao_Paulo. O servidor terá seus próprios jogos do dia, que mudam à meia-noite local
option-setup-daily-hour = A que horas postar: 0 a 23 (padrão: { $usual })
option-setup-daily-role = Um cargo para mencionar junto; @everyone para nenhum
option-setup-daily-champion = Um cargo que passa a quem vence cada semana; @everyone para nenhum
option-setup-daily-off = Parar de postar. O fuso horário é mantido
zone-unknown = Não conheço o fuso horário "{ $typed }". Tente uma cidade grande próxima, em inglês, ou algo como UTC-3.
setup-daily = Cartão do dia: em { $channel } ({ $hour }h); o próximo sai { $when }
setup-daily-now = em instantes
setup-daily-off = Cartão do dia: nenhum. /setup daily posta um por dia.
setup-days-shared = Os jogos do dia mudam à meia-noite UTC.
setup-days-own = Este servidor tem seus próprios jogos do dia, que mudam à meia-noite de { $zone }.
setup-zone-pending = Isso começa quando os jogos de hoje acabarem, { $when }.
setup-champion = Quem vence a semana recebe { $role }.
champion-obstacle = { $reason ->
    [deleted] Esse cargo foi excluído. Escolha outro com /setup daily.
    [managed] Esse cargo pertence a um app ou ao Discord, e ninguém pode dá-lo.
    [above] Esse cargo não está abaixo do meu. Arraste o meu para cima em Configurações do servidor → Cargos.
   *[refused] O Discord recusou a troca desse cargo. Tento de novo a cada hora.
}
champion-needs-permission = Para dar o cargo de campeão, preciso de Gerenciar cargos. Dê isso ao meu cargo em Configurações do servidor → Cargos, ou por este link: { $link }
champion-not-yours = Só pode escolher esse cargo quem poderia dá-lo à mão: é preciso Gerenciar cargos e um cargo acima dele.
champion-unchanged = Nada foi alterado.
command-setup-show = Veja as configurações deste servidor e eventuais problemas
command-setup-off = Desative um canal de jogo. A partida e os pontos ficam salvos
command-setup-server = Defina o idioma, a exibição padrão e onde se pode começar partidas
option-setup-game = O que o canal joga (padrão: puzzle)
game-has-no-packs = Este jogo ({ $game }) não tem pacotes. Tire pack ou adicione game:puzzle.
game-lacks-option = O jogo aqui seria: { $game }. Ele não tem a opção { $option }; escolha outro com game.
option-setup-pack = Padrão: a campanha e depois as profundezas. Ao fim de qualquer pacote vêm fases infinitas
option-setup-cooldown = Segundos entre as jogadas de uma mesma pessoa, de 0 a { $most } (padrão: { $usual })
option-setup-level = Ir para esta fase, contando da primeira do pacote
option-setup-pace = Fases por dia, ou 0 para não limitar (um canal novo tem { $usual })
option-setup-role = Um cargo para avisar de fase nova, no máximo uma vez por dia; @everyone para nenhum
option-setup-off-channel = Padrão: este
option-setup-view = Para canais de jogo e membros que não escolheram nenhuma
option-setup-language = Dos tabuleiros compartilhados e cartões do dia (padrão: o idioma do servidor no Discord)
option-setup-allow = Adicionar um canal onde se pode começar partidas; os outros ficam fechados
option-setup-disallow = Tirar um canal dessa lista
option-setup-everywhere = Voltar a permitir partidas em todos os canais
setup-needs-server = /setup só funciona em servidores. Use-o em um.
setup-needs-manager = Só membros com a permissão Gerenciar servidor podem usar /setup.
not-a-member = Aqui só meus comandos estão instalados, então não posso postar por conta própria. Adicione-me ao servidor com { $link } e tente de novo.
permission = { $permission ->
    [ViewChannel] **Ver canal**
    [Connect] **Conectar**
    [SendMessages] **Enviar mensagens**
    [SendMessagesInThreads] **Enviar mensagens em tópicos**
    [AttachFiles] **Anexar arquivos**
   *[ReadMessageHistory] **Ver histórico de mensagens**
}
permissions-lacking = Não tenho { $names } nesse canal. Um admin pode dar { $count ->
    [one] essa permissão
   *[other] essas permissões
} ao Warren em Editar canal → Permissões. Nada foi alterado.
role-not-pingable = Não consigo mencionar { $role }. Permita que qualquer um mencione esse cargo em Configurações do servidor → Cargos, ou escolha outro. Nada foi alterado.
channels-too-many = Um servidor pode ter { $most } canais de jogo. Desative um antes com /setup off.
channel-opened = Este é um canal de jogo. O tabuleiro já vem.
channel-moved-here = A partida e os pontos do canal de jogo excluído continuam aqui.
channel-advice = /board traz o tabuleiro para o fim da conversa. Use /setup channel de novo para mudar isso, e /setup off para desativar.
channel-turned-off = O jogo em { $channel } foi desativado. Use /setup channel lá para retomá-lo.
channel-pack = pacote { $pack }
channel-cooldown = intervalo de { $seconds } s
channel-role = menciona { $role }
channel-pace = { $count ->
    [0] sem limite diário
   *[other] { $what ->
        [run] partidas por dia: { $count }
       *[level] fases por dia: { $count }
    }
}
channel-record = recorde: { $score }
channel-way-back = `/board` traz o jogo para baixo
channel-resting = { $what ->
    [run] 🌙 Não há mais partidas hoje. A próxima chega { $when }.
   *[level] 🌙 Não há mais fases hoje. A próxima chega { $when }.
}
try-it = Testar
propose = Propor
trial-heading = 🧪 Sua cópia
trial-about = Aqui nada conta. **Propor** põe suas jogadas no tabuleiro do canal.
trial-restart = Nova cópia
trial-left-behind = O jogo do canal avançou, então estas jogadas não podem ser propostas. **Nova cópia** começa de onde ele está agora.
trial-outdated = Sua cópia tinha mudado desde aquele tabuleiro, então este toque foi ignorado.
trial-not-offered = O jogo do canal não pode ser copiado agora. O tabuleiro está em { $link }.
trial-too-long = Com isso seriam mais de { $most } passos. Proponha o que já tem ou desfaça algo.
plans-and-more = Escolher um plano · Mais
plan-pick = Jogar o plano de { $user }
plan-wins = 🏁 vence
plan-loses-lives = { $count ->
    [one] custa uma vida
   *[other] custa { $count } vidas
}
plan-dead-end = impede a vitória
plan-is-caught = termina em captura
plan-leaves-gems = deixa gemas para trás
plan-is-fatal = Essas jogadas custariam a última vida, então não podem ser propostas.
plan-is-there = Essas jogadas já estão no tabuleiro, como plano de { $user }.
plans-full = O tabuleiro já tem três planos. Escolha um deles, ou proponha de novo { $when }, quando o seu poderá substituir o mais antigo.
plan-proposed = ✅ Proposto em { $channel }. Será jogado quando alguém o escolher no menu de lá.
plan-gone = Esse plano não está mais no tabuleiro. Nada foi jogado.
plan-is-own = Outras pessoas jogaram ou propuseram aqui nos últimos cinco minutos, então outra pessoa precisa escolher seu plano.
last-plan = Plano de { $user }, escolhido por { $picker }
channel-place = { $what ->
    [run] partida { $level }
   *[level] fase { $level }
}
game-channels-too-many = Dá para limitar as partidas a no máximo { $most } canais. Para mais, use everywhere:True.
game-channels-none-left = Assim a lista ficaria sem canais. Indique um com allow ou use everywhere:True.
game-channel-not-listed = { $channel } não está na lista. Se a categoria dele estiver, tire-a e permita os outros canais um a um.
setup-heading = ## Este servidor
setup-form-pace = Fases ou partidas por dia
setup-form-game = Jogo
setup-form-zone-help = Uma cidade grande ou um país, em inglês. Vazio mantém { $zone }.
setup-form-zone = Fuso horário
setup-form-hour = A que horas
setup-form-stay = Onde está agora
setup-form-here = Neste canal
setup-form-channel = Onde
setup-channel-title = Uma partida para o canal todo
setup-daily-title = Postar os jogos todo dia
setup-language-automatic = O idioma do servidor no Discord
setup-language-menu = Idioma dos tabuleiros compartilhados…
setup-stop-channel = Parar o jogo
setup-stop-daily = Parar cartão
setup-channel-button = Jogo aqui…
setup-daily-button = Cartão do dia…
setup-tip = ⚙️ Para quem administra: `/setup show` cria um cartão do dia ou um canal de jogo.
setup-language = Idioma dos tabuleiros compartilhados: { $language }
setup-view = Exibição padrão: { $view }
setup-games-in = Dá para começar partidas em { $channels }.
setup-games-everywhere = Dá para começar partidas em todos os canais.
setup-bars = Membros barrados: { $count }
setup-channels = Canais de jogo: { $count } de { $most }

## /dungeon

dungeon = masmorra
command-dungeon = Engane monstros mais rápidos que você e saia com as gemas
option-dungeon-difficulty = Dificuldade da perseguição (padrão: fácil)
option-dungeon-rows = Linhas: 4 a 8 na perseguição; 1 a 100 na exploração
option-dungeon-columns = Colunas: 4 a 8 na perseguição; 1 a 100 na exploração
option-dungeon-wrapping = Deixar as passagens cruzarem as bordas
option-dungeon-interconnectivity = Passagens extras, que formam circuitos
option-dungeon-treasure = Na exploração: porcentagem de cavernas com gemas (padrão: 25)
option-dungeon-monsters = Quantos monstros; 0 para um passeio tranquilo
option-dungeon-mode = Perseguição (padrão), exploração para jogar ou assistir, ou caçada
dungeon-heading = **Masmorra** { $title }
dungeon-wrapping = com bordas ligadas
dungeon-advice = Ache a saída, vigiada por um monstro, e junte gemas. Cada letra leva a uma passagem. Com cheiro forte, 🏹 atira à frente: dois acertos matam.
dungeon-advice-peaceful = Ache a saída. Gemas no caminho dão pontos: diamante 3, rubi 2, safira 1.
dungeon-try-hunt = Jogar caçada
dungeon-hunt-drops = A caçada escolhe os próprios andares, então ignorei { $options }.
dungeon-go-to = Ir até uma passagem nova…
dungeon-go-far = { $place } · { $moves ->
    [one] { $moves } movimento
   *[other] { $moves } movimentos
}
dungeon-go-risky = { $arrows ->
    [0] Pode haver um monstro ali. Você para logo antes.
   *[other] Pode haver um monstro ali. Você atira antes de entrar.
}
dungeon-go-stopped = ✋ Você para na seta vermelha: pode haver um monstro ali, e não dá para atirar.
dungeon-go-out = Saída
dungeon-go-wounded = Ferido
dungeon-go-nearest = Ir até a passagem nova mais próxima
dungeon-go-nearest-risky = Ir até a passagem mais próxima que pode esconder um monstro
dungeon-grid-legend = 🐰 você · 🟨 caverna · 🟫 túnel · ❔ inexplorado · 🧱 rocha. Seta verde é caminho novo; a vermelha pode esconder um monstro.
dungeon-cornered = 🧭 **Sem flechas e sem passagem segura.** Só resta arriscar uma passagem, que pode levar a mais flechas, ou desistir. Um monstro ferido erra metade das vezes.
dungeon-monsters-fewer = Só há cavernas para { $count } desses monstros.
dungeon-monsters-dropped = Eu faço o percurso sem monstros, então ignorei essa opção.
dungeon-looped = ↩️ Esse túnel dá uma volta: você está onde estava.
dungeon-try-this = Tentar esta masmorra
dungeon-shoot = Atirar ({ $arrows ->
    [0] { $arrows } flechas
    [one] { $arrows } flecha
   *[other] { $arrows } flechas
})
dungeon-shoot-at = Atirar: { $direction }, { $caves ->
    [one] { $caves } caverna
   *[other] { $caves } cavernas
}

## The chase

chase-aim = Chegue ao portão. As gemas são opcionais; a meta inclui todas.
chase-lesson = 💡 O caranguejo é mais rápido que você, mas nunca contorna uma parede. Atraia-o para trás de uma e chegue ao portão verde. A gema é um bônus.
chase-habit = { $what ->
    [crab] Caranguejo: 2 passos na sua direção, primeiro de lado
    [spider] Aranha: 2 passos na sua direção, primeiro na vertical
   *[snail] Caracol: 1 passo na sua direção, primeiro de lado
}
chase-wraps = Brechas levam só você até a borda oposta.
chase-stuck = empacou
chase-caught = { $what ->
    [crab] 💥 **O caranguejo pegou você.**
    [spider] 💥 **A aranha pegou você.**
   *[snail] 💥 **O caracol pegou você.**
}
chase-after-caught = Desfaça ou reinicie. Cada opção custa mais um passo.
chase-won = 🏆 **Você fugiu** em { $steps }. { $grade ->
    [perfect] Todas as gemas, na meta: perfeito!
    [good] Levou todas as gemas.
   *[finished] Não levou todas as gemas.
}
chase-restart = Reiniciar
chase-restart-question = Voltar ao início? Seus passos continuam contando.
chase-next = Agora: { $difficulty }
chase-another = Outra
chase-retry = Repetir
chase-typing-help = cima, baixo, esquerda, direita (ou u, d, l, r) e um número; esperar (w). Até { $most } passos.
chase-typed-refused = Não joguei nada, por causa do passo { $number } da sua linha: { $reason }
chase-typed-cut = Jogadas não feitas: { $count }.
chase-wall = Há uma parede no caminho.
chase-still-caught = Pegaram você. Primeiro desfaça ou reinicie.
chase-gives-walk = Esta é uma exploração, porque uma perseguição não aceita { $options }.
chase-walk-drops = Só a perseguição tem dificuldade, então a ignorei.
chase-none-found = Não achei uma perseguição com estas opções e esta semente. Mude algo ou use `mode:play`.
chase-setup-shared = Erro na configuração da masmorra: duas coisas começam na mesma casa.
chase-goal = { $what ->
    [gem] O próximo alvo é a gema em { $place }.
   *[exit] O próximo alvo é o portão em { $place }.
}
chase-hint-direct = { $goal } Não precisa de desvio.
chase-hint-detour = { $goal } A melhor rota não vai direto: tem uma espera ou um desvio.
chase-hint-trap = { $goal } Antes atraia { $monster } para { $place }, atrás da parede { $wall }.
chase-lured = { $what ->
    [crab] o caranguejo
    [spider] a aranha
   *[snail] o caracol
}
chase-wall-side = { $side ->
    [up] de cima
    [down] de baixo
    [left] da esquerda
   *[right] da direita
}
chase-hint-again = Peça de novo para ver a jogada.
chase-hint-move = Aperte { $move }
chase-hint-lost = Daqui não há saída.
chase-hint-gem-lost = Daqui dá para sair, mas não com todas as gemas.
chase-hint-undo = Para sair com todas as gemas, aperte Desfazer ×{ $count }.
chase-hint-restart = Para sair com todas as gemas, reinicie.
chase-hint-else = Se continuar:
best-line = Solução
chase-line-played = 🟠 **Como foi jogado**, { $steps }: { $signs }
chase-line-best = 🔵 **Solução**, { $steps }: { $signs }
chase-line-equal = A rota jogada também é mínima.
chase-line-legend = • é uma espera. Os passos desfeitos ficam de fora.
chase-thing = { $what ->
    [you] você
    [crab] caranguejo
    [spider] aranha
    [snail] caracol
    [gem] gemas
   *[exit] portão
}
chase-alt = Uma masmorra de A1, no alto à esquerda, até { $last }: { $things }. Paredes: { $walls }.
chase-alt-wraps = Passagens que cruzam a borda: { $passages }.

## /puzzle

puzzle = puzzle
command-puzzle = Comece uma aventura cooperativa para dois, em dupla ou solo
option-puzzle-pack = campaign (o padrão), depths (profundezas), endless (fases infinitas) ou um pacote deste servidor
option-puzzle-level = A fase em que começar
option-puzzle-file = Uma fase sua, em arquivo .screen
option-puzzle-riddles = Um arquivo de charadas seu
option-puzzle-difficulty = Dificuldade das fases infinitas (padrão: média)
pack-or-file = Informe file, ou então pack e difficulty, mas não as duas coisas.
pack-has-no-difficulty = difficulty só vale com pack:endless.
endless-has-no-levels = O modo infinito não tem numeração. Tire level.
pack-unknown = Não há pacote chamado "{ $name }" aqui. Escolha entre: { $known }.
pack-has-no-such-level = level deve ser de 1 a { $last } em "{ $pack }", não { $level }.
puzzle-listed = { $pack }, fase { $level }
puzzle-listed-campaign = fase { $level }, { $title }
puzzle-level-of = Fase { $level } de { $total }
puzzle-difficulty = { $difficulty ->
    [easy] fácil
    [hard] difícil
   *[medium] média
}
puzzle-steps-here = { $steps } nesta fase
puzzle-par = Meta { $steps } ({ $proof })
puzzle-par-to-beat = Meta { $steps }
puzzle-par-short = meta { $steps }
puzzle-on-par = { $par }: na mosca.
puzzle-over-par = { $par }: { $steps } a mais.
puzzle-under-par = { $par }: { $steps } a menos 🌟
puzzle-tip = 💡 { $tip }
puzzle-lost = **Fim de jogo**
puzzle-whole-run = Foram { $levels } fases em { $steps } passos.
puzzle-for-more = Quer mais? Tente `/puzzle pack:endless` ou `/daily kind:puzzle`.
puzzle-next-pack = Fases mais difíceis esperam em `/puzzle pack:depths`.
puzzle-next-level = Próxima fase
puzzle-wait = Esperar
puzzle-drop = Soltar
puzzle-walk-away = Afastar-se
puzzle-step-back-in = Reentrar
puzzle-single-steps = Setas dão um passo só
puzzle-strides = Setas dão vários passos
puzzle-how-to-play = Como jogar
puzzle-whole-map = Mapa inteiro em texto
puzzle-whole-map-now = O mapa inteiro, como está agora.
puzzle-go-to = Ir até… ({ $seat })
puzzle-go-nowhere = Ir até… ({ $seat }) Nada ao alcance
puzzle-destination = { $where } ({ $steps ->
    [0] { $steps } passos
    [one] { $steps } passo
   *[other] { $steps } passos
})
puzzle-others-destination = Isso é para o outro personagem. Você está movendo { $who }.
puzzle-fatal = ⚠️ **{ $who }, esse passo custaria uma vida.** { $reason }
puzzle-stopped = ✋ Parou. { $reason }
puzzle-in-place = **{ $who }** está a postos. Agora: { $arrow }
puzzle-bump = 🚧 **{ $who }:** { $reason }
puzzle-restart-question = Reiniciar a fase? As vidas perdidas não voltam.
puzzle-typing-title = Digite suas jogadas
puzzle-typing-label = Jogadas
puzzle-typing-help = cima, baixo, esquerda, direita (ou u, d, l, r) e um número; esperar; soltar. Até { $most } passos.

## /daily

command-daily = Jogue o jogo do dia, o mesmo para todo mundo
option-daily-kind = Qual deles (padrão: { $kind })
daily-heading = **Warren: { $game } do dia**, { $date }
daily-outcome = { $status ->
    [won] 🏆 Venceu
    [lost] ☠️ Perdeu
   *[given-up] 🏳️ Desistiu
}
daily-with-hints = com dicas
daily-streak = 🔥 Sequência: { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
}
grade = { $grade ->
    [perfect] 🌟 Perfeito
    [good] ✨ Bom
    [finished] ✅ Concluído
   *[failed] 💀 Sem vitória
}
points = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
streak-saved-days = 🛟 { $count ->
    [0] { $count } dias de reserva
    [one] { $count } dia de reserva
   *[other] { $count } dias de reserva
}
streak-was-saved = Você faltou, mas sua reserva salvou a sequência.
streak-earned-saved-day = Sete dias jogados renderam um dia de reserva. Ele mantém sua sequência se você faltar um dia.
daily-next = O próximo jogo do dia começa { $when }.
daily-share = Compartilhar
daily-practise = Treinar
daily-is-over = Esse dia já acabou. Tem jogo novo em /daily.
daily-unfinished = ⏳ Seu jogo de ontem ({ $game }) ficou pela metade. Ainda vale se você terminar { $when }.
daily-finish = Terminar o de ontem
daily-play = Jogar { $game }
daily-ends = O dia acaba { $when }
daily-was-late = ⌛ A partida terminou mais de uma hora após o fim do dia, então não vale ranking nem sequência.
daily-share-to-rank = Ainda não está no ranking de nenhum servidor. Abra `/daily` em um e compartilhe lá. Um servidor com fuso próprio tem outros jogos do dia.
daily-shared-already = Você já compartilhou este resultado.

## An attempt at a daily or a challenge

attempt-ranked = { $place ->
    [here] Vale ranking neste servidor
    [elsewhere] Vale ranking no servidor onde você começou
    [nowhere] Vale ranking no primeiro servidor com este jogo do dia em que você jogar ou compartilhar
   *[challenge] Sua única tentativa valendo
}
attempt-grace = O dia acabou. Ainda vale se você terminar { $when }
attempt-too-late = O prazo acabou, então não vale mais.
attempt-practice = Fora do ranking: você já viu este jogo, ou o prazo acabou.
attempt-practice-pair = Fora do ranking: um de vocês já viu este jogo.
attempt-hinted = Fora do ranking, por usar dica.
attempt-barred = Fora dos rankings enquanto durar o bloqueio da moderação.
attempt-unranked = Esta partida está fora do ranking.
attempt-was-practice = Isso foi treino: só a primeira tentativa em um jogo inédito vale ranking.
attempt-was-given-up = Quem desiste não entra no ranking.
finish-yours-first = Isso daria spoiler de um jogo do dia ou desafio ainda aberto. Termine sua tentativa antes ou espere ele acabar.

## The daily's card

daily-card-heading = ## ☀️ Jogos do dia: { $date }
daily-card-ends = Uma tentativa valendo em cada. O dia acaba { $when }. Os botões sempre abrem o dia atual.
daily-card-yesterday = **Quem venceu ontem**
daily-card-difficulty = Dificuldade { $dots } { $difficulty } de { $most }
daily-card-last-week = O pódio da semana passada
daily-card-played = Quem jogou ontem
daily-card-grade = { $grade }:
daily-card-more-equals = Há mais gente nesta posição: veja /leaderboard.
daily-card-menu = Os jogos do dia anterior…
daily-card-play-past = Jogar fora do ranking: { $game }
daily-card-watch-past = Ver a melhor partida: { $game }
daily-card-winner = 🏆 { $game }: { $who } · { $result }
daily-card-run = 🔥 Este servidor joga há { $days ->
    [one] { $days } dia
   *[other] { $days } dias seguidos
}.
daily-card-no-run = Termine um para começar a sequência deste servidor.
daily-card-paused = ⚠️ { $reason ->
    [deleted] Esse canal foi excluído. Escolha outro com /setup daily.
    [permissions] Faltou uma permissão para o último cartão. /setup daily diz qual e o posta.
   *[refused] O Discord recusou o último cartão. /setup daily tenta de novo.
}

## /challenge

command-challenge = Poste um mesmo jogo para todo mundo aqui, com placar ao vivo
option-challenge-kind = Um jogo inédito, que ninguém viu, nem você
option-challenge-game = Ou uma das suas partidas encerradas
option-challenge-hours = Horas até anunciar quem venceu: 1 a { $most } (padrão: { $usual }, uma semana)
option-challenge-close = Encerrar um antes do prazo: o seu, ou qualquer um daqui se você modera
challenge-kind-or-game = Informe kind, para um jogo inédito, ou então uma das suas partidas encerradas. Tente `/challenge kind:hunt`.
challenge-in-dm = Ninguém mais vê esta DM. Poste o desafio em um servidor ou grupo.
challenge-not-yours = Só quem jogou essa partida pode postá-la como desafio. `/challenge kind:` cria um inédito.
challenge-not-of-this = Essa partida não foi jogada por pessoas aqui, então não serve de desafio.
challenge-posted-already = Isso já foi postado como desafio.
challenge-made-private = ⚠️ Só você vê esse cartão, porque este servidor deixa privadas as respostas dos seus apps pessoais.
challenge-gone = Esse desafio não está mais salvo.
challenges-of-host = Você tem { $most } desafios abertos, que é o máximo. Espere um acabar, ou use `/challenge close:`.
challenges-of-server = Este servidor tem { $most } desafios abertos, que é o máximo. Espere um acabar.
challenge-offer = Desafiar
challenge-heading = ## 🏁 Desafio: { $game } { $title }
challenge-host = Postado por { $who }
challenge-author = Uma fase de { $who }
challenge-ends = Acaba { $when }
challenge-ended = Acabou { $when }
challenge-about = O mesmo jogo para todos, em tabuleiro privado. Você tem uma tentativa valendo.
challenge-winner = 🏆 **Quem venceu:** { $who } · { $result }
challenge-winners = 🏆 **Venceram:** { $who } · { $result }
challenge-no-winner = Acabou, e ninguém venceu.
challenge-was-late = ⌛ A partida terminou depois do prazo, então não vale ranking.
challenge-play = Jogar
challenge-standings = Placar
challenge-keep = Pôr no pacote
challenge-close = Encerrar
challenge-close-question = Encerrar o desafio ({ $game } { $title }) agora? O placar fica definitivo, e as tentativas em andamento deixam de valer.
challenge-close-yes = Encerrar agora
challenge-close-not-yours = Só quem postou o desafio, ou quem modera o servidor dele, pode encerrá-lo.
challenge-over-already = Esse desafio já acabou.
challenge-closed = O desafio foi encerrado.
challenge-pair = Jogar em dupla com…
challenge-invitation = { $user }, { $who } quer encarar este desafio com você. Seria sua única tentativa valendo.
challenge-not-invited = Esse convite é para outra pessoa. Use Jogar, no cartão.
challenge-begun-already = Você já começou este desafio. Jogar mostra seu tabuleiro.
challenge-seat-gone = A pessoa seguiu sem você. Use Jogar, no cartão.
challenge-you-have-seen = Você já viu este jogo, então não pode entrar em uma tentativa valendo. Com Jogar, no cartão, você joga fora do ranking.
challenge-they-have-seen = Essa pessoa já viu este jogo, então a partida não vale ranking e gastaria a sua tentativa. Jogue a sua primeiro.

## /leaderboard

command-leaderboard = Veja os rankings deste servidor
option-leaderboard-board = Qual ranking (padrão: o do canal de jogo, ou então o dos jogos de hoje)
option-leaderboard-level = Uma fase da campanha
ranking-needs-server = Os rankings são de cada servidor. Use /leaderboard em um.
ranking-no-such-level = level deve ser de 1 a { $last }, não { $level }.
option-leaderboard-own = Uma das fases deste servidor
ranking-no-own-level = Este servidor não tem essa fase. /levels list mostra as que ele tem.
ranking-yesterdays = Jogos de ontem
ranking-month = Este mês
ranking-campaign = Fases da campanha
ranking-own-levels = Fases deste servidor
ranking-another-level = Outra fase…
ranking-since = Desde { $date }
ranking-week-of = Semana de { $date }
ranking-month-of = Mês: { $date }
ranking-grades-about = Pontos por jogo do dia no ranking: concluído dá 1; bom, 2; perfeito, 3.
ranking-best-days = Valem seus { $days } melhores dias.
ranking-page = Página { $page } de { $pages }
ranking-earlier = Antes
ranking-later = Depois
ranking-wins = { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
}
ranking-todays = Jogos de hoje
ranking-dailies-of = Jogos do dia: { $date }
ranking-daily = Jogo do dia: { $game }
ranking-channel = Este canal de jogo
ranking-week = Esta semana
ranking-all-time = Geral
ranking-points-about = Um ponto por passo que ficou no caminho da vitória. As semanas começam na segunda, UTC.
ranking-points = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
} em { $wins ->
    [0] { $wins } fases
    [one] { $wins } fase
   *[other] { $wins } fases
}
ranking-streaks = Sequências
ranking-days-in-a-row = Dias seguidos
ranking-level = Fase { $level }: { $title }
ranking-pairs = Duplas
ranking-solo = Solo
ranking-place = { $place }º
ranking-entry = { $place } { $who }: { $result }
ranking-someone = alguém
ranking-won = vitória, { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}, { $steps ->
    [0] { $steps } passos
    [one] { $steps } passo
   *[other] { $steps } passos
}
ranking-not-won = sem vitória, { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}, { $steps ->
    [0] { $steps } passos
    [one] { $steps } passo
   *[other] { $steps } passos
}
ranking-failed = sem vitória
ranking-own-place = Posição { $place } de { $count }
ranking-placed = { $where ->
    [open] { $place }, por enquanto.
    [elsewhere] { $place }, no servidor onde você jogou primeiro.
    [level] { $place } neste servidor, com sua melhor tentativa nessa fase.
   *[final] { $place }.
}
ranking-days = 🔥 { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
}
ranking-empty = Sem resultados.
ranking-replay = { $title }, { $place }º
ranking-watch = Ver um replay…
ranking-another = Outro ranking…

## /games and /resume

command-games = Liste suas partidas
option-games-unfinished = Só as que dá para continuar
games-show-unfinished = Só em andamento
games-show-all = Ver todas
games-heading-unfinished = ## Suas partidas em andamento
list-with = com { $company }
list-by = de { $company }
list-many = mais { $count }
list-seed = semente { $seed }
option-games-largest = As que ocupam mais espaço, para excluir algumas
largest-heading =
    ## Suas maiores partidas
    Você usa { $used } de { $most }.
largest-delete = Excluir…
largest-delete-all = Excluir todas estas…
largest-question = { $count ->
    [one] **Excluir { $count } partida?** O replay e os resultados dela vão junto
   *[other] **Excluir estas { $count } partidas?** Os replays e os resultados delas vão junto
}, e não dá para desfazer. Uma partida compartilhada continua salva para a sua dupla.
largest-yes = Sim, excluir
largest-deleted = { $count ->
    [0] Isso já tinha sido excluído.
    [one] { $count } partida excluída.
   *[other] { $count } partidas excluídas.
}
games-none = Você ainda não tem partidas. /help ensina a começar uma.
games-heading = ## Suas partidas
games-page = { $total ->
    [0] { $total } partidas
    [one] { $total } partida
   *[other] { $total } partidas
}, página { $page } de { $pages }
games-resume = Continuar…
games-replay = Replay…
games-newer = Mais novas
games-older = Mais antigas
list-playing = em andamento, { $steps ->
    [0] { $steps } passos
    [one] { $steps } passo
   *[other] { $steps } passos
}
list-ended = { $status ->
    [won] vitória
    [lost] derrota
   *[given-up] desistência
}, { $score ->
    [0] { $score } pontos
    [one] { $score } ponto
   *[other] { $score } pontos
}
list-walked = percorrida pelo Warren
list-route = rota de { $steps ->
    [0] { $steps } passos
    [one] { $steps } passo
   *[other] { $steps } passos
}
list-no-route = sem rota
command-resume = Poste de novo o tabuleiro de uma partida sua
option-resume-game = Qual partida (padrão: sua última em andamento)
resume-none = Você não tem partida em andamento. /help ensina a começar uma.
resume-no-board = Essa não tem tabuleiro. Assista com /replay.

## /replay

command-replay = Reveja, exporte ou confira uma partida salva
option-replay-game = Qual partida (padrão: sua última)
option-replay-step = O passo em que abrir
option-replay-file = Um arquivo .steps para conferir e assistir
option-replay-export = Receber a partida como arquivo .steps
replay-none = Você ainda não tem partidas. Jogue uma antes ou escolha uma deste servidor.
replay-file-alone = Com um arquivo, não use as opções game e export.
replay-no-such-step = Nesta partida, o passo deve ser de 0 a { $last }, não { $typed }.
replay-solve-has-no-steps = Um labirinto resolvido não tem passos para exportar ou continuar. /solve dá a rota dele.
replay-heading = **Replay** de { $game } { $title }
replay-length = { $last } no total
replay-start = ▶️ O início.
replay-step = ▶️ { $who }: { $move }
replay-step-as = ▶️ { $who } com **{ $seat }**: { $move }
replay-someone = Alguém
replay-previous-event = Evento anterior
replay-next-event = Próximo evento
replay-jump = Pular
replay-jump-title = Pular para um passo
replay-jump-label = Passo
replay-jump-help = De 0 a { $last }
replay-animate = Animar
replay-branch = Jogar daqui
replay-export = Exportar
branch-after-end = Neste passo a partida já acabou. Volte um passo ou mais e jogue a partir dali.
animation-progress = 🎬 Animando… { $bar } { $percent }%
animation-heading = 🎬 **{ $game }** { $title }
animation-described = Uma animação de { $game }, do início ao fim
animation-failed = 🎬 Não foi possível criar a animação.
exported = A partida { $id } em arquivo, sem o nome de ninguém. `/replay file:` ou `warren replay` a reproduz em qualquer lugar.
export-too-long = Esta partida passa dos { $most } passos que cabem em um arquivo.
export-too-large = O arquivo passaria do limite de envio daqui.
import-too-long = É longa demais para salvar e assistir aqui. `warren replay FILE` a mostra.

## /solve

solve = labirinto
command-solve = Ache a rota de um labirinto, em arquivo de texto ou imagem
option-solve-map = O labirinto, em arquivo de texto ou imagem
option-solve-algorithm = Como buscar (padrão: ótimo)
option-solve-input = O formato do arquivo, se for lido errado
option-solve-output = A rota no mapa (padrão) ou em coordenadas
option-solve-time = Mostrar quanto tempo a busca levou
option-solve-walkway = Aonde | leva: ao W do próximo nível, se houver (auto), ou à mesma célula
option-solve-cell = linha,coluna a partir de 0, ou o caractere que marca o lugar
option-solve-wall = Os caracteres que são parede, se for lido errado; em imagens, dark (escuro) ou light (claro)
solve-as = Resolver como { $header }
solve-mended = Resolver com { $changes }
solve-read-as = lido como { $header }
solve-pasted = mensagem
solve-message-text = O texto da mensagem
solve-choice = { $number }. { $label }
solve-squares = Quadrados de { $first } a { $last }
solve-or-options = Ou indique você, com as opções `wall`, `start` e `goal` de `/solve`.
solve-no-longer-stored = Esse mapa não está mais salvo. Anexe-o de novo em /solve.
solve-nothing-in-message = Essa mensagem não tem labirinto: nem arquivo, nem imagem, nem linhas como #S..E#.

## /levels

command-levels = Crie e confira fases de puzzle e cuide dos pacotes deste servidor
command-levels-new = Digite uma fase sua em um formulário
command-levels-drafts = Volte a uma fase que você digitou
command-levels-remix = Crie uma fase sua a partir de uma que você venceu
option-levels-remix = Escolha uma das sugestões
remix = Remixar
remix-not-won = Você pode remixar uma fase depois de vencê-la. Escolha uma das sugestões.
draft-form-title = Sua fase
draft-form-label = W parede, . chão, $ e & jogadores, 1 porta
draft-form-help = K chave, - botão, * caixa, @ bomba, # mola, ~ vão, ? charada. "1 1 0": porta 1, 1 chave, 0 botões
draft-edit = Editar
draft-test = Testar
draft-share = Postar
draft-delete = Excluir
draft-kept = Seu rascunho está salvo. `/levels drafts` o traz de volta.
draft-share-question = Postar assim mesmo?
draft-delete-question = Excluir este rascunho? Não será possível recuperá-lo.
draft-deleted = Excluído. Ele era assim:
draft-gone = Esse rascunho não está mais salvo. `/levels new` começa outro.
draft-untitled = Sem título
draft-impossible = Não dá para vencer esta fase, então ela não pode ser postada. Edite-a antes.
draft-not-won = O solucionador não achou como vencer. Vença você em **Testar** e depois poste.
drafts-none = Você não tem rascunhos. `/levels new` começa um.
drafts-listed = Seus rascunhos: { $count } de { $most }
drafts-open = Abrir um rascunho…
drafts-too-many = Você tem { $most } rascunhos, que é o máximo. Exclua um em `/levels drafts`.
levels-added-already = Essa fase já está no pacote "{ $pack }" como "{ $name }".
command-levels-check = Veja a prévia de uma fase e se dá para vencê-la
command-levels-add = Adicione uma fase a um pacote deste servidor, com o nome do arquivo
command-levels-list = Liste os pacotes deste servidor
command-levels-remove = Remova uma fase deste servidor. As partidas salvas dela ficam intactas
option-levels-file = Um arquivo .screen
option-levels-to-pack = Um pacote novo ou existente (padrão: { $pack })
option-levels-its-pack = O pacote dela
option-levels-its-name = O nome dela
levels-checked = **{ $title }**, { $width }×{ $height }
levels-preview = Uma prévia da fase, com o escuro iluminado
levels-added = Adicionei "{ $name }" ao pacote "{ $pack }". Jogue com /puzzle pack:{ $pack }
levels-not-added = A fase não foi adicionada.
levels-removed = Removi "{ $name }" de "{ $pack }". Ainda dá para continuar e rever as partidas dela.
levels-no-such = Não há fase "{ $name }" em um pacote "{ $pack }". Veja /levels list.
packs-need-server = Os pacotes são de cada servidor. Aqui você ainda pode usar /puzzle file.
packs-need-manager = Só membros com a permissão Gerenciar servidor podem alterar os pacotes.
packs-none = Este servidor ainda não tem fases. Adicione uma com /levels add.
packs-quotas = Um servidor pode ter { $packs } pacotes de { $levelsInPack } fases cada.
packs-too-many = Um servidor tem no máximo { $most } pacotes. Adicione a um deles ou esvazie um.
packs-counted = { $levels ->
    [0] { $levels } fases
    [one] { $levels } fase
   *[other] { $levels } fases
} em { $packs ->
    [0] { $packs } pacotes
    [one] { $packs } pacote
   *[other] { $packs } pacotes
}.
pack-listed = { $pack } ({ $count ->
    [one] { $count } fase
   *[other] { $count } fases
}): { $names }
pack-name-faulty = O nome de um pacote tem de 1 a 32 letras, dígitos, espaços ou hifens. Escolha outro.
pack-built-in = "{ $pack }" já vem com o jogo. Escolha outro nome.
pack-has-level = "{ $pack }" já tem uma fase "{ $name }". Renomeie o arquivo ou remova essa fase antes.
pack-full = Em um pacote cabem no máximo { $most } fases. Use outro.

## /profile

command-profile = Veja suas estrelas, sequências e recordes
profile-heading = ## Seu perfil
profile-longest = recorde: { $days }
profile-no-streak = 🔥 Ainda sem sequência: vença um /daily para começar.
profile-best-score = **{ $what }** · { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
} · recorde: { $score }
profile-perfects = **{ $what }** · vitórias: { $wins } · perfeitas: { $perfects }
profile-fewest-steps = **{ $what }** · { $wins ->
    [0] { $wins } vitórias
    [one] { $wins } vitória
   *[other] { $wins } vitórias
} · recorde: { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
}
profile-campaign = **Campanha**: { $stars } de { $most } estrelas
profile-pack = Pacote **{ $pack }**: { $stars } de { $most } estrelas
profile-level = { $stars } { $level }. { $title } · { $steps } passos
stars-explained = Uma estrela por vencer a fase, uma por vencer sem dicas e uma por atingir a meta.
stars-earned = { $stars } { $lacking ->
    [par] Atinja a meta para ganhar a terceira estrela.
    [hints] Vença sem dicas para ganhar a terceira estrela.
    [both] Atingir a meta e vencer sem dicas valem mais uma estrela cada.
   *[none] Todas as estrelas!
}
pings-stop = Não avisar minha vez
pings-start = Avisar minha vez
pings-stopped = Não vou mais mencionar você na sua vez. Reative em /profile.

## /forget

command-forget = Exclua tudo o que o Warren guarda sobre você
forget-question =
    {"**"}Excluir seus dados?** Não dá para desfazer.
    - Suas partidas, mapas, rascunhos e preferências são excluídos. Os desafios que você postou ficam, sem o seu nome.
    - Nas partidas compartilhadas, sua vaga fica anônima, e sua dupla mantém a partida.
    - Você sai de todos os rankings, e sua sequência acaba.
    - Um jogo do dia ou desafio que você começou não volta a valer ranking, e, se barraram você dos jogos coletivos de um servidor, isso continua.
forget-yes = Sim, excluir meus dados
forget-not-yours = Essa pergunta era para outra pessoa. Use /forget para os seus dados.
forget-after-backup = Um backup está em andamento. Os últimos vestígios saem do banco de dados quando ele acabar.
forget-cancelled = Nada foi excluído.
forget-done = Pronto: { $deleted ->
    [0] { $deleted } partidas excluídas
    [one] { $deleted } partida excluída
   *[other] { $deleted } partidas excluídas
}, e seu nome saiu de { $anonymised ->
    [0] { $anonymised } partidas compartilhadas
    [one] { $anonymised } partida compartilhada
   *[other] { $anonymised } partidas compartilhadas
}. As mensagens já postadas continuam no Discord.

## /help

command-help = Comece uma partida ou veja como o Warren funciona
option-help-topic = O que explicar
help-more = Mais sobre…
game-button = { $kind ->
    [dungeon] Masmorra
    [puzzle] Puzzle
    [hunt] Caçada
   *[other] { $game }
}
help-set-up = Configurar o servidor
help-last-game = Sua última partida
help-dailies-page = ☀️ **Os jogos do dia** são iguais para todos aqui. Seu tabuleiro é privado, e só a primeira tentativa conta.
help-dailies = Jogos do dia
help-policy = Política de privacidade: { $link }
help-front =
    ## Warren
    Jogos aqui mesmo, no chat. Nenhuma partida expira, então pare quando quiser.
    - `/dungeon`: engane os monstros que perseguem você.
    - `/puzzle`: leve um coelho e uma toupeira à saída, em dupla ou solo.
    - `/hunt`: ache os monstros por pura dedução.
help-dungeon-summary = - `/dungeon`: engane os monstros que perseguem você.
help-hunt-summary = - `/hunt` é um jogo de dedução de dez minutos, solo ou em grupo de até seis.
help-puzzle-summary = - `/puzzle` começa uma aventura cooperativa, em dupla ou solo.
help-commands =
    - `/daily` é o jogo do dia, o mesmo para todos. `/leaderboard` traz o ranking deste servidor.
    - `/challenge` posta um mesmo jogo para todos aqui, com placar ao vivo.
    - `/solve` acha a rota de um labirinto, em texto ou imagem.
    - `/resume` traz de volta sua última partida em andamento, e `/games` lista todas. Elas nunca expiram.
    - `/replay` mostra uma partida passo a passo ou em animação.
    - `/profile` tem suas estrelas, sequências e recordes.
    - `/setup channel` dá a um canal uma partida que todos jogam, e `/board` traz o tabuleiro para o fim do canal.
    - `/setup daily` posta os jogos do dia todo dia.
    - `/levels new` cria uma fase sua.
    - `/forget` exclui seus dados.
help-solve =
    ## /solve
    Anexe um labirinto e receba a rota: `/solve map:maze.txt`. Pode ser imagem, foto, desenho de linhas ou qualquer grade de caracteres, como:
    ```
    #####
    #S#E#
    #...#
    #####
    ```
    A resposta diz como ele foi lido, e pergunta se houver dúvida. As opções `wall`, `start` e `goal` corrigem a leitura.
    - `/solve map:maze.txt algorithm:compare` mostra o que cada busca explora.
    - `/solve map:maze.txt output:coordinate time:True` lista os passos e cronometra a busca.
    - `/solve map:Berlin.map start:5,5 goal:1018,1018` lê um mapa Moving AI.
    - Para um mapa que já está no chat: abra o menu da mensagem, depois Apps e **Solve this map**.
help-dungeon =
    ## /dungeon
    Chegue ao portão verde. Você dá um passo ou espera, e então cada monstro anda na sua direção.
    - 🦀 O caranguejo dá dois passos. Cada um vai para a esquerda ou a direita, se isso aproxima e não há parede; senão, para cima ou para baixo. Se nada servir, ele empaca.
    - 🕷️ A aranha faz igual, mas tenta primeiro para cima ou para baixo. 🐌 O caracol anda como o caranguejo, mas só um passo.
    - Nenhum monstro contorna uma parede nem cruza a borda. Atraia-os para trás das paredes. Vários podem dividir uma casa.
    - As gemas são opcionais, e dá para levar todas. A meta é o mínimo de passos para isso. Cada jogada conta como um passo, e Desfazer também.
    - A dica dá primeiro a ideia, e a jogada se você pedir de novo.
    - `/dungeon difficulty:hard` tem mais monstros.
    - `/dungeon mode:play` é uma exploração de cavernas desconhecidas: veja `/help topic:walk`.
help-walk =
    ## `/dungeon mode:play`
    Ache a saída com vida e junte gemas: o diamante vale 3, o rubi 2 e a safira 1.
    - Uma seta segue o túnel até a próxima caverna, mas você para se sentir cheiro de perigo. Uma letra leva você àquela passagem inexplorada.
    - Cheiro **fraco** é um monstro a 2 movimentos. Cheiro **forte** é um monstro a 1 movimento, ou vários a até 2.
    - Um monstro ileso devora você; um ferido, metade das vezes. Use **Atirar** antes: dois acertos matam. A flecha segue túneis, só cruza cavernas em linha reta e só acerta na distância que você escolher.
    - `/dungeon rows:12 columns:12 wrapping:True` é maior, com passagens que cruzam as bordas.
    - `/dungeon monsters:0 seed:picnic` é tranquila, e igual para todos que digitarem isso.
    - `/dungeon mode:hunt` é a caçada, um jogo de dedução nas mesmas cavernas.
    - `/dungeon mode:tour` e `mode:shortest` fazem o percurso por você, com transcrição.
help-hunt =
    ## /hunt
    Limpe cinco andares de monstros. Nunca é preciso chutar.
    - As cavernas com letra são inexploradas. **Um número conta os monstros vivos nos oito lugares ao redor**, inclusive nas diagonais, com ou sem passagem. Ele diminui conforme você os mata.
    - **Atire** onde com certeza há monstro e **entre** onde com certeza não há. Nos dois casos, o número da caverna aparece. Se escolher várias, elas são jogadas na ordem mostrada, até o primeiro erro. O que é claramente seguro se abre sozinho. Uma letra apagada ou minúscula está fora de alcance até uma passagem levar lá.
    - Um erro custa um dos seus dois corações: por uma mordida, ou por ir buscar a flecha, já que você só tem uma por monstro.
    - Travou? Compare dois números com cavernas em comum. Se um 1 vê A e B, e outro 1 vê A, B e C, então C está vazia. **Dica** acha o próximo passo.
    - Um **ogro** vale 2. Um **morcego** vale 0, mas dá para ouvir suas asas em cada caverna ligada à dele por uma passagem.
    - Cada monstro morto com flecha dá uma gema. O **tesouro** encolhe a cada tiro ou entrada e pode ter um monstro em cima.
    - Ao fim de um andar, guarde suas gemas ou desça com uma ferramenta. Quem morre perde as gemas.
    - **Grupo**, no primeiro tabuleiro, deixa até seis pessoas se revezarem. `/hunt clues:split` é para dois que precisam conversar. `/daily kind:hunt` classifica por andares, depois corações, depois gemas. A grade do resultado tem uma linha por andar: limpo, sem dano, tesouro.
help-split =
    ## /hunt clues:split
    Limpem três andares juntos. 🌞 e 🌙 veem cada um metade das pistas, e nenhuma metade basta.
    - **Minhas pistas** abre seu tabuleiro privado. Jogue por ele. Ele acompanha as jogadas dos outros por quinze minutos após seu último toque; depois, use **Atualizar**.
    - Um número conta os monstros vivos nos oito lugares ao redor. Um ogro vale 2. Um morcego vale 0, mas suas asas se ouvem em cada caverna ligada à dele por uma passagem.
    - **Atire** onde com certeza há monstro e **entre** onde com certeza não há. Vocês dividem dois corações, e um erro custa um.
    - Uma caverna com sol ou lua tem uma pista do outro lado. Se travar, diga uma pista curta sua: "meu 1 vê A e B". Se o 1 do outro lado vê A, B e C, então C está vazia.
    - O que um 0 mostra ser seguro se abre sozinho. Acertos e o tesouro dão gemas. Após um andar, guardem-nas ou desçam com uma ferramenta; quem morre as perde.
    - **Dica** dá uma jogada que suas pistas provam, ou diz de quem são as pistas a comparar.
help-puzzle =
    ## /puzzle
    - `/puzzle partner:@alguém` começa a campanha. Adicione `level:5` para pular fases.
    - `/puzzle turns:free` deixa os dois jogarem a qualquer hora. Com `turns:channel`, todos aqui se revezam.
    - `/puzzle pack:depths` tem 18 fases mais difíceis, para depois da campanha.
    - `/puzzle pack:endless difficulty:hard` cria uma fase nova, com solução garantida.
    - `/puzzle file:mine.screen riddles:mine.txt` abre uma fase sua.
    - `/help topic:rules` explica portas, caixas, bombas e molas.
help-replay =
    ## /replay
    - `/replay` mostra sua última partida. `/replay game:<id> step:40` abre qualquer partida sua ou deste servidor.
    - **Animar** cria uma animação da partida inteira, e **Jogar daqui** começa uma variante sua.
    - `/replay export:True` gera um arquivo `.steps`. `/replay file:game.steps` confere e mostra um.
    Enquanto a partida não acaba, o replay só mostra o que os jogadores já viram. A exportação e **Jogar daqui** são liberados quando ela acaba, e também seu jogo do dia ou desafio.
help-daily =
    ## /daily e /leaderboard
    - `/daily` é a masmorra do dia; `kind:hunt` e `kind:puzzle` são os outros jogos. Eles mudam à meia-noite UTC, ou à do servidor.
    - Sua primeira tentativa vale ranking, no primeiro servidor em que você jogar ou compartilhar, se ele tiver o mesmo jogo do dia. Vença qualquer um por dia para manter a sequência. O que começou antes da meia-noite ainda vale por uma hora depois dela.
    - Um jogo do dia dá 1, 2 ou 3 pontos (concluído, bom, perfeito), e seus cinco melhores dias decidem a semana. Masmorra: bom é pegar todas as gemas, e perfeito, todas na meta. Caçada: bom é guardar as gemas de três andares, e perfeito, dos cinco sem dano. Puzzle: bom é até 50% acima da meta, e perfeito, na meta.
    - Sete dias que aumentam sua sequência dão um dia de reserva, que a salva se você faltar. Dá para guardar dois.
    - `/leaderboard` mostra o ranking de hoje; o menu tem ontem, semana, mês, sequências e fases.
    - Admins: `/setup daily` posta um cartão por dia e, com `zone:`, dá ao servidor sua própria meia-noite.
    Variantes, partidas importadas, sementes escolhidas, tentativas com dica e desistências não valem ranking. Passos desfeitos também contam.
help-challenge =
    ## /challenge
    Um desafio é um cartão com o botão Jogar. Todos recebem o mesmo jogo, em tabuleiro privado, e uma tentativa valendo.
    - `/challenge kind:hunt hours:24` cria um jogo inédito, que você também pode disputar. No fim do prazo, anuncio quem venceu.
    - **Desafiar**, abaixo de uma partida sua já encerrada, posta essa partida. Quem já a viu joga fora do ranking.
    - Dá para encarar um puzzle em dupla. Cada um tem seu tabuleiro privado; **Atualizar** mostra as jogadas do outro.
    - Os replays dos outros são liberados quando você termina.
help-channels =
    ## Canais de jogo
    Um admin usa `/setup channel` uma vez, e o canal ganha uma fase ou caçada atrás da outra.
    - Todos podem jogar, mas, com mais gente jogando, uma segunda jogada seguida precisa esperar. `/board` traz o tabuleiro para o fim do canal.
    - Em um puzzle ou masmorra, **Testar** dá a você uma cópia privada. **Propor** põe suas jogadas no tabuleiro, e, se alguém as escolher, os passos contam como seus.
    - Você pode desfazer sua última jogada e voltar de uma posição perdida. Desfazer outras jogadas, reiniciar, pedir dica, pular e encerrar uma caçada dependem do voto de quem jogou nos últimos cinco minutos.
    - Os passos que ficam no caminho da vitória dão pontos: veja `/leaderboard`.
    - Moderadores não precisam de votação e podem usar `/board bar:@alguém`.
    - Admins: `/setup show`, `/setup off`, e `/setup server` para o idioma, a exibição padrão e onde se pode começar partidas. Se eu for removido, as configurações, os pontos e os pacotes do servidor são excluídos após 30 dias.
help-levels =
    ## /levels
    Uma fase é um arquivo de texto. `W` é parede, `$` e `&` são os pontos de partida, e a última linha diz que a porta 1 pede uma chave e nenhum botão:
    ```
    WWWWWWW
    W$ K  1
    W&    W
    WWWWWWW
    1 1 0
    ```
    - `/levels new` abre um formulário, onde o ponto também é chão. **Testar** abre seu rascunho para jogar, e **Postar** o publica como desafio. `/levels remix` parte de uma fase que você venceu.
    - `/levels check file:mine.screen` mostra uma prévia, os erros e se dá para vencer.
    - `/levels add file:mine.screen pack:ours` a guarda neste servidor, para `/puzzle pack:ours`.
    - `/levels list` e `/levels remove pack:ours level:mine` cuidam dos pacotes. Adicionar e remover exigem Gerenciar servidor.
help-privacy =
    ## Seus dados
    O Warren guarda seu ID do Discord, seu nome na sua última jogada, o ID do servidor, suas jogadas e os resultados delas, suas preferências, seus rascunhos e desafios e os arquivos que você envia. Ele não lê nenhuma mensagem, a não ser que você peça para resolver uma. Só depois de uma falha ele procura a própria postagem entre as mensagens recentes, e não guarda nenhuma. Os mapas somem após 30 dias; as partidas ficam até você usar `/forget`. As partidas jogadas em um servidor podem ser revistas lá. Nada é compartilhado nem vendido. Se barrarem você dos jogos coletivos de um servidor, isso fica guardado como um código, sem o seu ID, e continua após `/forget`. O mesmo vale para os limites de tentativas, convites e desafios.
help-puzzle-rules =
    ## Como jogar
    Faça **$** (o coelho) e **&** (a toupeira) saírem por uma porta. Vocês dividem três vidas.
    - As **setas** andam até haver algo a decidir; em **Mais**, elas podem dar um passo só. **Ir até** leva a um objeto. **Digitar** aceita jogadas como `r12 d3 drop l4 w`. **Esperar** deixa um pavio queimar ou um fantasma andar. Sem nada a fazer, use **Passar** uma vez: sua dupla fica com a vez até você jogar.
    - `0`-`9` **Portas** aceitam chaves `K` de qualquer um dos dois e pedem certo número de botões ligados. Um botão (`-` desligado, `+` ligado) inverte sempre que alguém pisa nele.
    - `*` **Caixas** encostadas viram um bloco só. Uma pessoa só dá conta de uma caixa. Se forem duas, esbarre nelas para fazer força, e sua dupla empurra no mesmo sentido, nas caixas ou nas suas costas.
    - `@` **Bombas** acendem com **Soltar** e explodem após o seu quinto passo. Quebram paredes a 1 casa e, a até 3, destroem objetos e custam uma vida.
    - `#` **Molas** contra a parede lançam você para trás. Uma mola isolada é um trampolim: lança para a frente, com a força do seu embalo. Voos cruzam vãos `~` e saltam paredes finas; se sua dupla estiver no caminho, ela segue o voo.
    - `!` Uma **tocha** levada ao escuro ilumina tudo.
    - `?` **Charadas** somem com a resposta certa. Errar custa uma vida, assim como tocar em um fantasma `G`.
    - **Desfazer** anula um toque, mas nunca devolve uma vida.

## A dungeon's options, which are named as they are typed

dungeon-side-range = { $option } deve ser de 1 a { $most }, não { $value }.
dungeon-too-small = Uma masmorra precisa de pelo menos { $least } locais, com 1 a { $most } linhas e colunas; { $rows }x{ $columns } tem { $count }.
dungeon-interconnectivity-range = { $borders ->
    [wrapping] interconnectivity deve ser de 0 a { $most } em uma masmorra { $rows }x{ $columns } com wrapping, não { $value }.
   *[closed] interconnectivity deve ser de 0 a { $most } em uma masmorra { $rows }x{ $columns }, não { $value }.
}
dungeon-treasure-range = treasure deve ser de 0 a 100 por cento, não { $value }.
dungeon-monsters-range = monsters deve ser de 0 a { $most } neste tamanho, não { $value }.
dungeon-no-layout = Não achei masmorra com início e saída a { $distance } movimentos de distância. { $cause ->
    [both] Tente baixar interconnectivity, tirar wrapping ou aumentar rows ou columns.
    [interconnectivity] Tente baixar interconnectivity ou aumentar rows ou columns.
    [wrapping] Tente tirar wrapping ou aumentar rows ou columns.
   *[neither] Tente aumentar rows ou columns.
}

## A dungeon read from a file

dungeon-setup-field = Erro na configuração da masmorra: { $field }: { $problem }.
dungeon-setup-ragged = Erro na configuração da masmorra: as linhas têm tamanhos diferentes.
dungeon-setup-outside = Erro na configuração da masmorra: ela cita um local fora da masmorra.
dungeon-setup-unreachable = Erro na configuração da masmorra: há locais aonde não dá para chegar.
dungeon-setup-monster = Erro na configuração da masmorra: há um monstro fora de uma caverna adequada.

## Directions and things

compass = { $direction ->
    [north] norte
    [south] sul
    [west] oeste
   *[east] leste
}
dungeon-diamonds = { $count ->
    [0] { $count } diamantes
    [one] { $count } diamante
   *[other] { $count } diamantes
}
dungeon-rubies = { $count ->
    [0] { $count } rubis
    [one] { $count } rubi
   *[other] { $count } rubis
}
dungeon-sapphires = { $count ->
    [0] { $count } safiras
    [one] { $count } safira
   *[other] { $count } safiras
}

## Refused moves in a dungeon

dungeon-unknown-move = Essa jogada não existe na masmorra.
dungeon-no-exit = Não há passagem ao { $direction }.
dungeon-shot-range = Uma flecha voa de 1 a { $most } cavernas.
dungeon-no-arrows = Você está sem flechas. Há mais pelas cavernas e túneis.

## How things stand in a dungeon

dungeon-exits = Passagens: { $exits }
dungeon-smell-faint = 👃 Cheiro fraco: monstro a 2 movimentos.
dungeon-smell-strong = ⚠️ **Cheiro forte!** Um monstro a 1 movimento, ou vários a até 2.
dungeon-score = Pontos: { $score } ({ $gems })
dungeon-quiver = { $count ->
    [0] { $count } flechas
    [one] { $count } flecha
   *[other] { $count } flechas
}
dungeon-your-route = Sua rota: { $count ->
    [0] { $count } movimentos
    [one] { $count } movimento
   *[other] { $count } movimentos
}
dungeon-shortest-route = Menor rota: { $count }

## What happened in a dungeon

dungeon-found-gems = ✨ Você achou { $gems }.
dungeon-found-arrows = ✨ Você achou { $count ->
    [one] { $count } flecha
   *[other] { $count } flechas
}.
dungeon-found-both = ✨ Você achou { $gems }, além de { $count ->
    [one] { $count } flecha
   *[other] { $count } flechas
}.
dungeon-missed = 🏹 Sua flecha, mirada { $distance ->
    [one] { $distance } caverna
   *[other] { $distance } cavernas
} ao { $direction }, não acerta nada.
dungeon-wounded = 🩸 Um uivo, { $distance ->
    [one] { $distance } caverna
   *[other] { $distance } cavernas
} ao { $direction }! Mais um acerto e ele morre.
dungeon-slain = 💀 Você matou o monstro, { $distance ->
    [one] { $distance } caverna
   *[other] { $distance } cavernas
} ao { $direction }.
dungeon-way-out = 🌤️ Há luz do dia atrás dele: é a saída. Entrar ali encerra a partida.
dungeon-escaped = 💨 O monstro ferido dá o bote e erra.
dungeon-eaten = ☠️ **Um monstro devora você.** Com cheiro forte, atire antes de andar.
dungeon-toured = 🏁 **Todos os locais foram visitados.**
dungeon-walked = 🏁 **O percurso termina na saída.**
dungeon-won = 🏆 **Você chegou à saída. Vitória!**
dungeon-gave-up = 🏳️ **Você desistiu.**

## A dungeon's map

map-in-part = (Só parte do mapa)
dungeon-legend = { $glyph } { $meaning ->
    [you] você
    [start] início
    [end] saída
    [monster] monstro
    [wounded] ferido
    [slain] morto
    [treasure] gemas deixadas
    [cave] caverna
    [tunnel] túnel
    [strong] cheiro forte
    [faint] cheiro fraco
    [lettered] destino
    [unexplored] inexplorado
    [wrapping] cruza a borda
    [yours] sua rota
    [shortest] menor rota
    [both] as duas rotas
   *[fog] névoa
}

## The alt text of a dungeon's picture

dungeon-alt-size = Uma masmorra de { $rows } por { $columns }, com { $explored ->
    [one] { $explored } local explorado
   *[other] { $explored } locais explorados
}.
dungeon-alt-you = { $ground ->
    [tunnel] Você está em um túnel, na linha { $row }, coluna { $column }.
   *[cave] Você está em uma caverna, na linha { $row }, coluna { $column }.
}
dungeon-alt-exit = { $meaning ->
    [start] A passagem ao { $direction } leva ao início.
    [end] A passagem ao { $direction } leva à saída.
    [wounded] A passagem ao { $direction } leva a um monstro ferido.
    [slain] A passagem ao { $direction } leva a um monstro morto.
    [cave] A passagem ao { $direction } leva a uma caverna que você já viu.
    [tunnel] A passagem ao { $direction } leva a um túnel que você já viu.
   *[unexplored] A passagem ao { $direction } está inexplorada.
}
dungeon-alt-smell = { $smell ->
    [faint] Há um cheiro fraco.
    [strong] Há um cheiro forte.
   *[none] Não há cheiro.
}
dungeon-alt-start = O início fica na linha { $row }, coluna { $column }.
dungeon-alt-end = A saída fica na linha { $row }, coluna { $column }.
dungeon-alt-route = O mapa aparece inteiro, com a rota em traço contínuo.
dungeon-alt-routes = O mapa aparece inteiro, com sua rota em traço contínuo e a menor em pontilhado.

## The hunt. $cave is a letter, and $caves a list of letters.

hunt = caçada
command-hunt = Cace monstros por dedução: cinco andares, dois corações, nada de chute
option-hunt-clues = Caçada: split dá metade das pistas a cada um de dois lados, e é preciso conversar
hunt-heading = **Caçada** · andar { $floor } de { $floors }
hunt-split = pistas divididas
hunt-split-heading = **Caçada dividida** · andar { $floor } de { $floors }
hunt-listed = andar { $floor } de { $floors }
hunt-advice = Um número conta os monstros nos 8 lugares ao redor. Atire na letra onde com certeza há um; entre onde com certeza não há.
hunt-advice-split = Se travar, conte suas pistas a { $seat }.
hunt-advice-ogre = Um ogro vale 2 em cada número.
hunt-advice-bat = Um morcego vale 0. Ouvem-se asas nas cavernas com passagem para a dele.
hunt-advice-wrapping = Aqui as passagens cruzam as bordas; os números, não.
hunt-choose = **Desça** com uma nova ferramenta, ou **guarde** as gemas e encerre. Quem morre as perde.
hunt-rules = Regras
hunt-shoot-menu = 🏹 Atirar em uma ou mais cavernas…
hunt-enter-menu = 👣 Entrar em uma ou mais cavernas…
hunt-shoot = Atirar em { $cave }
hunt-enter = Entrar em { $cave }
hunt-go-deeper = ⬇️ Descer com…
hunt-went-deeper = Descer: { $tool }
hunt-bank = Guardar { $gems } e encerrar
hunt-went-home = Guardar as gemas
hunt-tool = { $tool ->
    [chalk] Giz
    [longbow] Arco longo
    [plumb] Prumo
   *[sack] Mochila
}
hunt-tool-about = { $tool ->
    [chalk] Linha sim, linha não, o total aparece à direita.
    [longbow] Atire através da rocha, em qualquer caverna que um número veja.
    [plumb] Coluna sim, coluna não, o total aparece embaixo.
   *[sack] Não ajuda nas pistas, mas os tesouros valem o dobro.
}
hunt-tool-taken = { $sign } { $about }
hunt-left = Falta caçar: { $monsters }
hunt-wumpus-count = { $count } wumpus
hunt-ogre-count = { $count ->
    [0] { $count } ogros
    [one] { $count } ogro
   *[other] { $count } ogros
}
hunt-bat-count = { $count ->
    [0] { $count } morcegos
    [one] { $count } morcego
   *[other] { $count } morcegos
}
hunt-floors = { $count ->
    [0] { $count } andares
    [one] { $count } andar
   *[other] { $count } andares
}
hunt-hoard = Tesouro em { $cave }: 💎 { $gems }, cai a cada jogada
hunt-entered = { $count ->
    [1] 👣 { $caves } está vazia.
   *[other] 👣 { $caves } estão vazias.
}
hunt-missed = 💔 **{ $cave } estava vazia.** Buscar a flecha custa um coração.
hunt-slain = 💀 { $monster ->
    [ogre] Você mata o ogro em { $cave }.
    [bat] Você mata o morcego em { $cave }.
   *[wumpus] Você mata o wumpus em { $cave }.
}
hunt-slain-several = 💀 Você mata os monstros em { $caves }.
hunt-bitten = 💔 { $monster ->
    [ogre] **Havia um ogro em { $cave }.**
    [bat] **Havia um morcego em { $cave }.**
   *[wumpus] **Havia um wumpus em { $cave }.**
} A luta custa um coração.
hunt-hoard-found = ✨ O tesouro! 💎 +{ $gems }
hunt-cleared = 🎉 **Andar { $floor } limpo.**
hunt-banked = 🏆 **Você volta para casa com 💎 { $gems }.**
hunt-died = ☠️ **Era seu último coração**, e suas gemas se foram.
hunt-floor-is-cleared = Este andar está limpo. Desça ou guarde suas gemas.
hunt-floor-not-cleared = Ainda há monstros neste andar.
hunt-out-of-reach = Essa caverna já foi explorada ou está fora de alcance.
hunt-not-played = Não joguei { $caves }.
hunt-open-already = Pulei o que já estava aberto: { $caves }.
hunt-unknown-move = Essa jogada não existe na caçada.
hunt-setup-misplaced = Erro na configuração da caçada: um andar precisa de um monstro, e o início, o tesouro e os monstros devem ficar em cavernas.
hunt-setup-misdealt = Erro na configuração da caçada: "moon" precisa de uma lista de cavernas por andar.
hunt-setup-too-large = Erro na configuração da caçada: um andar pode começar com no máximo { $most } cavernas inexploradas.

## Reasoning in a hunt. $clue and $other are each a hunt-clue.

hunt-clue = { $kind ->
    [row] o **{ $count }** da linha de { $caves }
    [column] o **{ $count }** da coluna de { $caves }
    [bats] o som de asas que vem de { $caves }
    [silence] nenhum som de asas de { $caves }
   *[number] o **{ $count }** que vê { $caves }
}
hunt-own-silence = sem morcego em { $caves }
hunt-own-flutter = asas em { $caves }
hunt-own-number = **{ $count }** em { $caves }
hunt-own-none = Você não tem nenhuma pista agora.
hunt-many-clues = { $count } das pistas
hunt-clue-left = os monstros que restavam
hunt-proof-all = O número de monstros que restam é igual ao de cavernas.
hunt-proof-zero = Um **0** vê { $caves }, então nada ali conta.
hunt-proof-silent = Não há morcego em { $caves }: há uma caverna ligada sem som de asas.
hunt-proof-no-ogre = Não resta nenhum ogro.
hunt-proof-bat = Um dos sons de asas só pode vir pela passagem de { $caves }, então há um morcego ali.
hunt-proof-single = { $kind ->
    [row] Na linha de total **{ $total }**, só conta o que houver em { $caves }.
    [column] Na coluna de total **{ $total }**, só conta o que houver em { $caves }.
   *[number] Ao redor de um **{ $total }**, só conta o que houver em { $caves }.
} { $count ->
    [1] Então há um monstro ali.
   *[other] É preciso um monstro em cada para dar { $total }.
}
hunt-proof-monster = Compare { $other } com { $clue }. O primeiro permite no máximo { $amount } em { $shared }. É pouco para o segundo, a menos que haja um monstro em { $cave }.
hunt-proof-empty = Compare { $other } com { $clue }. O primeiro exige { $amount } em { $shared }, o que esgota o segundo. Então { $cave } está vazia.
hunt-no-proof = Nenhum par de pistas prova nada aqui.
hunt-hint-compare = Conte esta pista a { $seat }: { $clue }. Compare com as pistas de { $seat } sobre essas cavernas.
hunt-hint-both = Compare as pistas de 🌞 com as de 🌙 onde elas veem as mesmas cavernas.
hunt-hint-theirs = As pistas de { $seat } bastam para provar uma jogada.
hunt-foretold = 🔎 As pistas avisaram.
hunt-only-fit-empty = As pistas só batem se { $cave } estiver vazia: { $clues }.
hunt-only-fit-monster = As pistas só batem com um monstro em { $cave }: { $clues }.
hunt-foretold-late = 🔎 As pistas só avisavam depois de abertas as cavernas anteriores dessa escolha.
hunt-was-a-guess = 🔎 Mesmo juntas, as pistas ainda não diziam o que havia em { $cave }.
hunt-sure-move = Uma jogada segura era **{ $move }**.

## A hunt's map. The legend has lines of 28 characters.

hunt-legend = { $glyph } { $meaning ->
    [number] monstros perto
    [bats] asas
    [near] ao alcance
    [far] fora de alcance
    [hoard] tesouro
    [wumpus] wumpus
    [ogre] ogro
    [bat] morcego
    [done] limpa
    [wrapping] cruza a borda
    [tally] total
    [sun] pista do sol
    [moon] pista da lua
    [shot] só com arco
    [slain] abatido
   *[tunnel] túnel
}
hunt-alt-size = Um andar de { $rows } por { $columns }. Cavernas inexploradas: { $count }.
hunt-alt-left = Monstros restantes: { $monsters }.
hunt-alt-numbers = Cada número, com as cavernas que ele vê: { $clues }.
hunt-alt-bats = Há um morcego em uma destas: { $clues }.
hunt-alt-hidden = { $seat } tem os números que veem: { $clues }.
hunt-alt-silent = Nenhum som de asas vem de { $caves }.
hunt-alt-monsters = Havia monstros em { $caves }.

## The puzzle: words used in several places. $who and $partner are a player's glyph, $ or &.

puzzle-offset = { $cells } { $direction ->
    [cima] acima
    [baixo] abaixo
   *[other] à { $direction }
}
puzzle-missing-keys = mais { $count ->
    [one] { $count } chave
   *[other] { $count } chaves
}
puzzle-missing-switches = mais { $count ->
    [one] { $count } botão ligado
   *[other] { $count } botões ligados
}
puzzle-character = { $seat ->
    [0] coelho
   *[1] toupeira
}

## Why a step is refused

puzzle-not-a-move = "{ $move }" não é uma jogada do puzzle.
puzzle-undo-earlier-level = Desfazer não volta a uma fase anterior.
puzzle-level-over = A fase já terminou.
puzzle-no-riddle = Não há charada aberta. Ande até um ? para receber uma.
puzzle-partners-riddle = Quem responde a esta charada é sua dupla.
puzzle-out = Você já saiu. Espere sua dupla ou use Reentrar.
puzzle-wall = Há uma parede no caminho.
puzzle-gap = Há um vão no caminho. Só dá para cruzar voando.
puzzle-partner-in-way = Sua dupla está no caminho.
puzzle-dark-in-way = Algo no escuro bloqueia o caminho.
puzzle-leaning-alone = Você já está fazendo força. Sua dupla precisa empurrar no mesmo sentido.
puzzle-leaning-in-vain = Você já está fazendo força. É peso demais até para dois.
puzzle-crate-stuck = Não há chão livre para a caixa avançar.
puzzle-door-locked = A porta { $door } pede { $missing }.
puzzle-already-inside = Você já está dentro.
puzzle-partner-at-door = Sua dupla está no lugar por onde você saiu.
puzzle-crate-at-door = Há uma caixa no lugar por onde você saiu.
puzzle-nothing-to-drop = Você não tem nada para soltar.
puzzle-no-room-to-drop = Só dá para soltar coisas em chão livre. Dê um passo antes.

## Why a run of moves stops short

puzzle-stop-life = Uma vida foi perdida.
puzzle-stop-riddle = Há uma charada a responder.
puzzle-stop-heavy = É peso demais para empurrar.
puzzle-stop-out = Você saiu.
puzzle-stop-locked = A porta continua trancada.
puzzle-peril-blast = A explosão pegaria { $who }.
puzzle-peril-ghost = { $who } tocaria em um fantasma.
puzzle-peril-ghost-cornered = Um fantasma só teria como ir para cima de um de vocês.
puzzle-peril-ghost-close = Há um fantasma por perto.

## The Go to menu

goto-key = Chave
goto-bomb = Bomba
goto-torch = Tocha
goto-switch-off = Botão (desligado)
goto-switch-on = Botão (ligado)
goto-riddle = Charada
goto-behind-partner = Atrás de { $partner }
goto-beside-partner = Ao lado de { $partner }
goto-open-door = Porta { $door } (aberta)
goto-locked-door = Porta { $door } (pede { $missing })
goto-crates = { $count ->
    [1] Caixa, empurrar pra { $direction }
   *[other] { $count } caixas, empurrar pra { $direction }
}
goto-spring = Mola de força { $power }, lança pra { $direction }
goto-springboard = Trampolim, embalo pra { $direction }, força { $power }
goto-arrived = { $label }: fazer agora
goto-past-partner = { $label }: { $partner } está no caminho
goto-no-way = Não há caminho livre até lá agora. Escolha de novo.
goto-partner-first = Sua dupla precisa sair da frente antes.
goto-interrupted = Algo aconteceu no caminho.
goto-blast-ahead = O caminho entra em uma área de explosão.

## Typed moves and move lists. The spellings of the moves are the same in every language.

typed-example = Digite jogadas como "r3 d2 w l": u, d, l ou r com um número, e w para esperar. Também valem cima, baixo, esquerda, direita e esperar.
typed-empty = Não há jogadas aí. { typed-example }
typed-too-many = São mais de { $limit } passos. Envie em partes.
typed-count-alone = O número { $count } está sem jogada. { typed-example }
typed-count-too-low = O número { $count } é baixo demais. { typed-example }
typed-not-a-move = "{ $word }" não é uma jogada. { typed-example }
typed-no-player = a linha não diz quem joga. Comece-a com "$:" ou "&:".
typed-move-refused = A jogada { $number } ({ $who } { $move }) foi recusada: { $reason }

## What a step caused. Each is a whole sentence, which puzzle-event ends.

puzzle-event = { $points ->
    [0] { $event }.
   *[other] { $event } (+{ $points }).
}
puzzle-event-pickup = { $thing ->
    [bomb] { $who } pega uma bomba
    [torch] { $who } pega uma tocha
   *[key] { $who } pega uma chave
}
puzzle-event-drop = { $thing ->
    [bomb] { $who } acende uma bomba
    [torch] { $who } solta uma tocha
   *[key] { $who } solta uma chave
}
puzzle-event-switch-on = { $who } liga um botão
puzzle-event-switch-off = { $who } desliga um botão
puzzle-event-switch-unseen = Algo faz clique sob { $who }
puzzle-event-lean = { $crates ->
    [2] { $who } faz força em { $crates } caixas, peso demais para um
   *[other] { $who } faz força em { $crates } caixas, peso demais para dois
}
puzzle-event-lean-unseen = { $who } faz força em algo no escuro
puzzle-event-push = { $crates ->
    [1] { $who } empurra uma caixa pra { $direction }
   *[other] { $who } empurra { $crates } caixas pra { $direction }
}
puzzle-event-push-unseen = { $who } empurra algo pra { $direction }
puzzle-event-joint-push = Juntos, vocês empurram { $crates } caixas pra { $direction }
puzzle-event-joint-push-unseen = Juntos, vocês empurram algo pra { $direction }
puzzle-event-flight = { $launch ->
    [springboard] { $who } decola pra { $direction } com força { $power }
    [hit] { $who } leva um tranco e voa pra { $direction } com força { $power }
   *[spring] { $who } quica pra { $direction } com força { $power }
}
puzzle-event-flight-unseen = { $launch ->
    [springboard] { $who } decola pra { $direction }
    [hit] { $who } leva um tranco e voa pra { $direction }
   *[spring] { $who } quica pra { $direction }
}
puzzle-event-vault = { $who } salta a parede
puzzle-event-vault-unseen = { $who } pousa no escuro
puzzle-event-payment = { $who } põe { $keys ->
    [one] { $keys } chave
   *[other] { $keys } chaves
} na porta { $door }
puzzle-event-part-payment = { $who } põe { $keys ->
    [one] { $keys } chave
   *[other] { $keys } chaves
} na porta { $door }, que pede { $missing }
puzzle-event-payment-unseen = { $who } põe { $keys ->
    [one] { $keys } chave
   *[other] { $keys } chaves
} em uma fechadura no escuro
puzzle-event-door = { $who } sai pela porta { $door }
puzzle-event-door-unseen = { $who } sai no escuro
puzzle-event-enter = { $who } entra de novo
puzzle-event-question = { $who } recebe uma charada
puzzle-event-right-answer = { $who } acerta a resposta
puzzle-event-wrong-answer = { $who } erra a resposta
puzzle-event-blast = A bomba explode
puzzle-event-life-lost = { $cause ->
    [blast] A explosão pega { $who }, que volta ao início: uma vida a menos
    [ghost] { $who } toca em um fantasma e volta ao início: uma vida a menos
   *[riddle] Isso custa uma vida
}
puzzle-event-level = Fase { $level } concluída em { $steps }
puzzle-event-restart = { $who } reinicia a fase
puzzle-event-give-up = { $who } desiste
puzzle-event-undo = Desfeito
puzzle-event-won = Os dois saíram: vitória
puzzle-event-game-over = As vidas acabaram

## Above and below the map

puzzle-level-finished = ✅ **{ $title }**: vitória em { $steps } (+{ $points }).
puzzle-won = 🏆 **Vitória!**
puzzle-riddle = ❓ **Charada para { $who }:** { $question }
puzzle-riddle-stake = Errar custa uma vida.
puzzle-score = Pontos: { $score }
puzzle-player = { $who } { $facts }
puzzle-player-out = saiu
puzzle-player-leans = faz força pra { $direction }
puzzle-player-holds = tem { $things }
puzzle-held-keys = { $count ->
    [one] { $count } chave
   *[other] { $count } chaves
}
puzzle-held-item = { $item ->
    [torch] uma tocha
   *[bomb] uma bomba
}
puzzle-fuses = 💣 **Pavio:** { $fuses }
puzzle-fuse = mais { $count ->
    [one] { $count } passo
   *[other] { $count } passos
} de { $who }
puzzle-fuse-list = { $earlier }; { $next }

## The map as text, in lines of 28 characters

puzzle-legend = { $glyph } { $thing ->
    [key] chave
    [switch-off] botão
    [switch-on] botão ligado
    [crate] caixa
    [bomb] bomba
    [blast] explosão
    [torch] tocha
    [riddle] charada
    [spring] mola
    [gap] vão
    [ghost] fantasma
    [dark] escuro
   *[wall] parede
}
puzzle-legend-open-door = Porta { $door }: aberta
puzzle-legend-locked-door = Porta { $door } pede +{ $missing }
puzzle-legend-switches = { $count ->
    [one] { $count } botão
   *[other] { $count } botões
}
puzzle-out-of-view = { $who }: { $where }

## The alt text of a puzzle's picture. $where is a place such as "3 right, 2 up", or puzzle-alt-here.

puzzle-alt-size = Uma fase de { $columns } colunas e { $rows } linhas.
puzzle-alt-character = { $who } ({ $name }) está na coluna { $column }, linha { $row }. As posições contam a partir daí.
puzzle-alt-partner = { $who } ({ $name }): { $where }.
puzzle-alt-out = { $who } ({ $name }) saiu.
puzzle-alt-here = aqui
puzzle-alt-bomb = Bomba acesa, pavio { $fuse }: { $where }.
puzzle-alt-open-door = Porta { $door }, aberta: { $where }.
puzzle-alt-locked-door = Porta { $door }, que pede { $missing }: { $where }.
puzzle-alt-thing = { $thing ->
    [ghost] Fantasma
    [switch-off] Botão desligado
    [switch-on] Botão ligado
    [crate] Caixa
    [bomb] Bomba
    [torch] Tocha
    [riddle] Charada
    [spring] Mola
   *[key] Chave
}: { $where }.
puzzle-alt-more = Mais longe, há mais { $count ->
    [one] { $count } coisa
   *[other] { $count } coisas
}.
puzzle-alt-dark = Parte da fase está no escuro.

## Hints

hint-lost = Esta posição está perdida.
hint-no-way = Não encontro como vencer a partir daqui.
hint-costly = A única vitória que encontro daqui custa uma vida.
hint-hopeless = Esta posição está perdida, e não encontro jeito nenhum de vencer a fase.
hint-cannot-tell = Não descobri o que fazer daqui. Tente outra coisa, ou Desfazer, e peça de novo.
hint-restart = Reinicie a fase.
hint-undo = { $count ->
    [1] Use Desfazer uma vez para voltar a uma posição em que dá para vencer sem risco.
   *[other] Use Desfazer { $count } vezes para voltar a uma posição em que dá para vencer sem risco.
}
hint-costs-life = Vai custar uma vida.
hint-mind-ghosts = Se um fantasma parar você no meio, peça de novo.

## How to carry out the instruction before it. Go to is the name of a menu, and $moves is to be typed as it is.

hint-go-to = O menu Ir até leva você lá.
hint-type = Jogadas a digitar para { $who }: `{ $moves }`.

## A hint's instruction to one player. $where is a place such as "3 right, 2 up", or hint-here.

hint-here = onde você está
hint-feel = { $who }: vá tateando no escuro, um passo por dica.
hint-light = { $who }: leve a tocha para o escuro.
hint-wait = { $who }: espere um passo.
hint-wait-for-ghost = { $who }: toque em Esperar, para um fantasma se afastar.
hint-dodge = { $who }: afaste-se do fantasma.
hint-enter = { $who }: use Reentrar.
hint-answer = { $who }: a resposta é { $letter }.
hint-walk-away = { $who }: afaste-se desta charada.
hint-go = { $aim ->
    [make-way] { $who }: vá até esta casa ({ $where }), para abrir caminho para { $partner }.
    [line-up] { $who }: vá até esta casa ({ $where }), para voar assim que { $partner } estiver a postos.
    [catch] { $who }: vá até esta casa ({ $where }), para { $partner } poder voar contra você.
    [take-cover] { $who }: vá até esta casa ({ $where }) e espere a bomba explodir.
   *[step] { $who }: vá até esta casa ({ $where }).
}
hint-sit-out = { $who }: fique onde está e espere a bomba explodir.
hint-spring = { $who }: ande contra a mola ({ $where }), para voar pra { $direction }.
hint-springboard = { $who }: vá pra { $direction } até pisar no trampolim ({ $where }), com embalo de { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passos
} em linha reta.
hint-pickup = { $thing ->
    [bomb] { $who }: pegue a bomba ({ $where }).
    [torch] { $who }: pegue a tocha ({ $where }).
   *[key] { $who }: pegue a chave ({ $where }).
}
hint-pickup-here = { $thing ->
    [bomb] { $who }: saia de cima da bomba e volte, para pegá-la.
    [torch] { $who }: saia de cima da tocha e volte, para pegá-la.
   *[key] { $who }: saia de cima da chave e volte, para pegá-la.
}
hint-drop = { $thing ->
    [bomb] { $who }: solte a bomba no chão ({ $where }).
    [torch] { $who }: solte a tocha no chão ({ $where }).
   *[key] { $who }: solte a chave no chão ({ $where }).
}
hint-switch = { $turn ->
    [off] { $who }: pise no botão ({ $where }) para desligá-lo.
   *[on] { $who }: pise no botão ({ $where }) para ligá-lo.
}
hint-switch-here = { $turn ->
    [off] { $who }: saia de cima do botão e volte, para desligá-lo.
   *[on] { $who }: saia de cima do botão e volte, para ligá-lo.
}
hint-riddle = { $who }: responda à charada ({ $where }).
hint-pay = { $keys ->
    [1] { $who }: ponha sua chave na porta { $door } ({ $where }).
   *[other] { $who }: ponha { $keys } chaves na porta { $door } ({ $where }).
}
hint-door = { $who }: saia pela porta { $door } ({ $where }).
hint-way = { $cells ->
    [one] { $cells } casa
   *[other] { $cells } casas
} pra { $direction }
hint-side = { $direction ->
    [up] por baixo
    [down] por cima
    [left] pela direita
   *[right] pela esquerda
}
hint-lean = { $who }: faça força nas caixas ({ $where }) { $side }.
hint-lean-and-push = { $helper ->
    [behind] { $who }: faça força nas caixas ({ $where }) { $side } e deixe { $partner }, atrás de você, empurrá-las { $way }.
   *[beside] { $who }: faça força nas caixas ({ $where }) { $side } e deixe { $partner }, ao seu lado, empurrá-las { $way }.
}
hint-push = { $who }: empurre a caixa ({ $where }) { $way }.
hint-push-on-back = { $who }: empurre as costas de { $partner } ({ $where }), para mover as caixas { $way }.
hint-push-together = { $who }: empurre as caixas ({ $where }) { $way }, junto com { $partner }.

## Faults in a file of a level or of riddles

puzzle-file-too-long = { $file ->
    [riddles] O arquivo de charadas tem { $length } caracteres, e o limite é { $limit }. Encurte-o.
   *[level] A fase tem { $length } caracteres, e o limite é { $limit }. Encurte-a.
}
puzzle-file-not-text = { $file ->
    [riddles] O arquivo de charadas não é texto simples. Salve-o como texto UTF-8.
   *[level] A fase não é texto simples. Salve-a como texto UTF-8.
}
puzzle-fault-at = Linha { $line }, coluna { $column }: { $fault }

## Faults in a level. Each follows puzzle-fault-at.

level-no-map = não há mapa. Desenhe um com W nas paredes, $ e & nos pontos de partida e um dígito como porta.
level-no-door = o mapa que começa aqui não tem porta. Adicione um dígito como saída.
level-no-start = o mapa que começa aqui não tem { $glyph }. Adicione um onde esse jogador começa.
level-not-a-glyph = { $character } não é um símbolo de mapa. Use um espaço, um dígito ou um destes: { $glyphs }, ou comece um comentário com #.
level-row-too-long = a linha é longa demais. Encurte-a para { $limit } colunas.
level-row-after-map = esta linha de mapa vem depois do fim do mapa. Um mapa tem no máximo { $limit } linhas, sem comentário, régua ou linha de porta entre elas.
level-second-glyph = este é um segundo { $glyph }. Deixe só um.
level-start-in-bar = { $glyph } está nas três linhas sólidas da barra de status. Mova-o, ou mova o L.
level-too-many-ghosts = há fantasmas demais. Deixe no máximo { $limit }.
level-one-dark-corner = este canto do escuro não tem oposto. Adicione um segundo D (parede) ou d (chão).
level-third-dark-corner = este é um terceiro canto do escuro. Deixe dois opostos.
level-not-a-door-line = "{ $text }" não é uma linha de porta. Escreva três números inteiros (porta, chaves, botões), como "1 2 0", ou comece um comentário com #.
level-door-twice = a porta { $door } aparece duas vezes. Deixe só uma linha para ela.
level-door-too-high = o número de uma porta é alto demais. Use de 0 a { $limit }.
level-lock-too-high = uma fechadura pede demais. Use de 0 a { $limit }.
level-caption-too-long = { $caption ->
    [tip] a dica tem { $length } caracteres. Encurte-a para { $limit }.
   *[title] o título tem { $length } caracteres. Encurte-o para { $limit }.
}

## Faults in riddles. Each follows puzzle-fault-at.

riddles-shape = Uma charada tem seis linhas: a pergunta, quatro opções e a letra certa.
riddles-empty = o arquivo de charadas está vazio. { riddles-shape }
riddles-too-many = há charadas demais. Deixe no máximo { $limit }.
riddles-cut-short = a charada que começa aqui só tem { $count } das suas linhas. { riddles-shape }
riddles-no-letter = a charada da linha { $line } precisa de A, B, C ou D aqui, não "{ $text }". { riddles-shape }
riddles-too-long = { $part ->
    [option] a opção tem { $length } caracteres. Encurte-a para { $limit }.
   *[question] a pergunta tem { $length } caracteres. Encurte-a para { $limit }.
}

## Faults in the setup of a game

puzzle-level-count = Uma partida precisa de 1 a { $limit } fases, e esta tem { $count }.
level-bad-name = O nome de uma fase deve ser uma linha de 1 a { $limit } caracteres. Renomeie-a.
level-lacks-riddles = A fase { $name } tem um ?, mas não há charadas. Adicione um arquivo de charadas.
level-faulty = Fase { $name }: { $fault }
puzzle-setup-faulty = Erro na configuração do puzzle, em { $path }: { $fault }.
puzzle-setup-faulty-at-top = Erro na raiz da configuração do puzzle: { $fault }.
puzzle-setup-not-one-line = deve ter uma linha só

## Checking a level

level-warning = Aviso: { $fault }
level-door-unused = A porta { $door } está listada, mas não aparece no mapa.
level-few-keys = A porta { $door } pede { $needed ->
    [one] { $needed } chave
   *[other] { $needed } chaves
}, mas o mapa tem { $found }.
level-few-switches = A porta { $door } pede { $needed ->
    [one] { $needed } botão
   *[other] { $needed } botões
}, mas o mapa tem { $found }.
level-door-line-joined = A última linha, { $typed }, é lida como três portas. Uma linha de porta tem espaços: { $meant }.
level-walls-of-springs = # é mola, e há mais molas que paredes. Parede é W.
level-row-uneven = A linha { $row } do mapa mede { $length }, mas provavelmente deveria medir { $usual }.
level-key-unused = Há uma chave, mas nenhuma porta pede chave. Com uma linha como "1 1 0" abaixo do mapa, a porta 1 pede uma.
level-caption-mistyped = "{ $text }" é só um comentário. Para aparecer, precisa começar com "# Title:", "# Tip:" ou "# Hint:".
level-row-is-comment = isto parece uma linha do mapa, mas { $character } não é um símbolo de mapa, então seria um comentário. Corrija e desenhe paredes com W: # é mola.
level-no-torch = Há uma área escura, mas nenhuma tocha.
level-solved = Veredito: resolvida em { $steps } ({ $proof }).
level-solved-by-luck = Com outras sementes, os fantasmas podem andar de outro jeito.
level-unknown = Veredito: incerto. O solucionador não achou uma vitória nem uma prova de que ela não existe.
level-impossible = Veredito: impossível. { $reason }
level-par-proven = mínimo possível
level-par-unproven = talvez dê para melhorar
level-keys-out-of-reach = A porta { $door } pede { $needed ->
    [one] { $needed } chave
   *[other] { $needed } chaves
}, e dá para pegar { $most }.
level-switches-out-of-reach = A porta { $door } pede { $needed ->
    [one] { $needed } botão ligado
   *[other] { $needed } botões ligados
}, e dá para ligar { $most }.
level-door-out-of-reach = { $who } não alcança nenhuma porta que possa ser aberta.
level-all-tried = Todas as posições que os jogadores alcançam foram testadas, e nenhuma é vitória.

## Endless levels. The English is written into the level's text, so changing it changes what a seed gives.

level-endless-title = { $place ->
    [cellar] Adega
    [pantry] Despensa
    [storeroom] Almoxarifado
    [ferry] Balsa
    [relay] Entreposto
    [alley] Beco
    [quarry] Pedreira
    [mine] Mina
    [magazine] Paiol
    [ramparts] Muralha
    [courtyard] Pátio
    [battlements] Baluarte
    [crypt] Cripta
    [grotto] Gruta
    [undercroft] Porão
    [granary] Celeiro
    [wharf] Cais
    [depot] Depósito
    [workshop] Oficina
    [mill] Moinho
    [clockworks] Relojoaria
    [ravine] Ravina
    [gorge] Desfiladeiro
   *[moat] Fosso
} { $mood ->
    [crooked] do Zigue-Zague
    [sunken] das Profundezas
    [quiet] do Silêncio
    [mossy] do Musgo
    [forgotten] do Esquecimento
    [narrow] do Aperto
    [draughty] dos Ventos
    [old] de Outrora
    [restless] do Desassossego
    [hollow] do Vazio
    [tangled] da Confusão
   *[stubborn] da Teimosia
}
level-endless-tip = { $mechanic ->
    [fuse] O pavio dura cinco passos seus, e um voo inteiro conta como um só.
    [hit] Voe contra sua dupla, e ela segue o voo no seu lugar.
    [bomb] A explosão quebra as paredes vizinhas e tudo o que estiver solto a até três casas.
    [vault] Um voo salta uma parede mais fina que sua força, mas só para pousar em chão livre.
    [torch] A tocha ilumina o escuro para os dois, enquanto quem a leva estiver lá dentro.
    [lean] Para mover duas caixas, um faz força e o outro empurra no mesmo sentido.
    [spring] A mola só funciona com uma parede ou caixa atrás.
    [springboard] Quanto maior o embalo em linha reta até o trampolim, mais longe ele lança você.
   *[crate] A caixa só avança sobre chão livre, e ninguém pode puxá-la de volta.
}

## Faulty maps

map-fault = { $kind }: { $problem }
map-fault-at-line = { $kind } na linha { $line }: { $problem }
map-fault-at-column = { $kind } na linha { $line }, coluna { $column }: { $problem }
map-too-large = O arquivo passa do limite de 20 MiB. Use um mapa menor.
file-not-unicode = A linha { $line } tem uma letra que não foi salva em UTF-8, como acontece com "ANSI" ou Windows-1252. Salve o arquivo em UTF-8.
file-is-sokoban = Isto é uma fase de Sokoban, que o Warren não joga. Um labirinto tem um início e uma chegada, e uma fase de puzzle é um arquivo .screen.
map-too-many-cells = { $rows } x { $columns } x { $levels } passa do limite de 20 milhões de células. Use um mapa menor.
map-binary = Este arquivo é binário: não é texto nem imagem. Salve o labirinto como texto simples (UTF-8) ou PNG.
map-rich-text = Este é um arquivo de texto formatado (RTF). Salve o labirinto como texto simples.
map-empty = O arquivo está vazio. Escreva um cabeçalho, como 5 4 1, e depois as linhas.
map-header-missing = Falta o cabeçalho.
map-header-invalid = "{ $text }" não é um cabeçalho válido.
map-header-advice = Comece o arquivo com três inteiros positivos: linhas, colunas e níveis, como 5 4 1.
map-header-fits = As linhas combinariam com o cabeçalho { $header }.
map-rows-missing = O cabeçalho { $header } pede { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
}, mas o arquivo acaba depois de { $found }. Adicione linhas ou corrija o cabeçalho.
map-row-short = Esta linha tem { $count ->
    [0] { $count } células
    [one] { $count } célula
   *[other] { $count } células
}, mas o cabeçalho diz { $columns }. Complete a linha ou corrija o cabeçalho.
map-not-a-cell = { $character } não é uma célula.
map-use-cells = Use . (livre), @ (parede), W (início), $ (chegada) ou | (passarela).
map-use-dot = Isso marca a rota em um mapa resolvido: troque por um ponto.
map-use-three-dots = Um celular ou editor de texto juntou três pontos nisso: digite-os de novo.
map-use-two-hyphens = Um celular ou editor de texto juntou dois hifens nisso: digite-os de novo.
map-use-utf-8 = Isso está no lugar de um caractere que não foi salvo em UTF-8. Salve o arquivo em UTF-8.
map-remove-character = Remova-o.
map-not-found = Não achei nenhum labirinto. Desenhe um com linhas de caracteres, como #S..E#, ou com traços, ou anexe uma imagem.
map-floors = Parece um labirinto de vários andares. O Warren só os resolve com um cabeçalho de linhas, colunas e níveis, e | como escada. Se for um andar só, apague as linhas que o dividem.
map-own-rules = Nenhuma rota comum liga o início à chegada, mas dá para alcançar { $symbol }. Pode ser um portal ou algo assim, cujas regras o Warren não conhece.
map-wall-list-faulty = Esta é uma lista cell,E,W,N,S, mas ela não traz cada célula de um retângulo uma única vez.
map-masks-faulty = Parecem máscaras de paredes em hexadecimal, mas células vizinhas discordam sobre as paredes entre elas.
map-wall-unused = O labirinto não tem "{ $text }" para servir de parede. Ele é desenhado com { $symbols }.
map-grid-row-uneven = A linha { $row } tem { $count ->
    [one] { $count } célula
   *[other] { $count } células
}, mas outras têm { $columns }. Deixe as linhas do mesmo tamanho.
map-not-a-coordinate = "{ $text }" não é uma coordenada. Escreva CARACTERE LINHA COLUNA NÍVEL, como @ 2 0 0.
map-coordinate-outside = { $field ->
    [row] A linha { $value } fica fora do mapa.
    [column] A coluna { $value } fica fora do mapa.
   *[level] O nível { $value } fica fora do mapa.
} Use de 0 a { $last } ou corrija o cabeçalho.
map-moving-ai-header = Um mapa Moving AI começa com quatro linhas: type octile, height N, width N e map.
map-moving-ai-rows-missing = A altura (height) é { $rows }, mas o arquivo acaba depois de { $count ->
    [0] { $count } linhas
    [one] { $count } linha
   *[other] { $count } linhas
}. Adicione linhas ou corrija-a.
map-moving-ai-row-short = Esta linha tem { $count ->
    [0] { $count } células
    [one] { $count } célula
   *[other] { $count } células
}, mas a largura (width) é { $columns }. Complete a linha.
map-moving-ai-no-ends = Um mapa Moving AI não traz início nem chegada. Informe as opções start e goal como linha,coluna.
map-end-unreadable = { $end ->
    [start] O início "{ $text }" não é uma célula.
   *[goal] A chegada "{ $text }" não é uma célula.
} Escreva linha,coluna, contando do 0, como 3,12.
map-end-outside = { $end ->
    [start] O início "{ $text }" fica fora do mapa.
   *[goal] A chegada "{ $text }" fica fora do mapa.
} As linhas vão de 0 a { $lastRow }, e as colunas até { $lastColumn }.
map-end-in-wall = { $end ->
    [start] O início "{ $text }" é uma parede.
   *[goal] A chegada "{ $text }" é uma parede.
} Escolha uma célula livre, como linha,coluna.
map-end-swapped = { $problem } { $swapped } serviria: aqui a linha vem primeiro, enquanto os arquivos .scen do Moving AI começam pela coluna.
map-goal-is-start = A chegada "{ $text }" é o próprio início. Escolha outra célula.
map-start-is-goal = O início "{ $text }" é a própria chegada. Escolha outra célula.

## How a maze was read, and the questions when that is not clear

read-walls = { $count ->
    [0] sem paredes
    [one] { $walls } é parede
   *[other] { $walls } são parede
}
read-lines = traços são paredes
read-wall-list = desenhado a partir da lista de paredes
read-stand-in = { $typed } como { $meant }
read-space = um espaço
read-ends = início: { $start }, chegada: { $goal }
read-mark-at = { $symbol } em { $place }
read-centre = centro
read-gap = abertura { $side ->
    [top] de cima
    [bottom] de baixo
    [left] da esquerda
   *[right] da direita
}
read-ignored = ignorando { $texts }
read-all = com todos os caracteres
read-block = Bloco de código { $block }
read-outside-blocks = O texto fora dos blocos de código
read-rows = { $rows ->
    [unwrapped] várias linhas
   *[typed] uma linha
}
read-cells = { $cells ->
    [characters] cada espaço é uma célula
   *[spaced] espaços separam as células
}
read-line-range = linhas { $first } a { $last }
read-indent = { $count ->
    [0] primeira linha como está
   *[other] primeira linha recuada em { $count }
}
read-empty-lines = { $lines ->
    [floor] linhas vazias são corredores
   *[skip] sem as linhas vazias
}
read-outline = { $outline ->
    [inner] sem os rótulos
    [margins] com os espaços em volta
    [shaped] dentro da parede externa
   *[plain] o retângulo inteiro
}
read-steps = { $count ->
    [one] { $count } passo
   *[other] { $count } passos
}
read-no-route = sem rota
read-tone = { $wall ->
    [dark] escuro
   *[light] claro
} é parede
read-coloured-mark = marca { $colour ->
    [red] vermelha
    [orange] laranja
    [yellow] amarela
    [green] verde
    [cyan] ciano
    [blue] azul
    [purple] roxa
   *[pink] rosa
}
read-faint = { $faint ->
    [wall] traços fracos são paredes
   *[floor] traços fracos não são paredes
}
read-symbol = letra ou símbolo
read-corner = canto { $corner ->
    [top-left] superior esquerdo
    [top-right] superior direito
    [bottom-left] inferior esquerdo
   *[bottom-right] inferior direito
}
read-chosen-place = lugar escolhido
ask-wall = O que é parede? A rota depende disso.
ask-reading = Dá para ler isto de mais de um jeito, e a rota depende disso. Qual é o certo?
ask-which-maze = Pode haver mais de um labirinto aqui. Qual deles você quer?
ask-ends = Onde este labirinto começa e termina?
ask-picture-end = { $end ->
    [start] Onde este labirinto começa?
   *[goal] E onde ele termina?
}
ask-picture-square = { $end ->
    [start] Em qual quadrado ele começa?
   *[goal] Em qual quadrado ele termina?
}
ask-picture-closer = Este é o quadrado { $square }, ampliado.
ask-faint = Os traços fracos são paredes? A rota depende disso.
ask-preview = Cada opção, numerada, com sua rota, se houver
ask-uneven = As células deste desenho são irregulares, então não dá para contar os passos de uma a outra. Contar caracteres?

## Mazes in pictures

picture-other-kind = Esta imagem está no formato { $kind }. Salve-a como { $kinds }.
picture-damaged = A imagem está corrompida ou incompleta. Salve-a de novo.
picture-too-large = A imagem tem { $width } x { $height } pixels, e o limite é de { $millions ->
    [one] { $millions } milhão
   *[other] { $millions } milhões
}. Diminua-a.
picture-too-long = A imagem tem { $width } x { $height } pixels, e o limite por lado é { $most }. Recorte só o labirinto.
picture-too-much-memory = Abrir esta imagem de { $width } x { $height } pixels exige cerca de { $megabytes } MB, mais memória do que posso usar. Diminua a imagem, ou salve como JPEG não progressivo.
picture-too-fine-for-memory = Ler esta imagem de { $width } x { $height } pixels com detalhe suficiente exige mais memória do que posso usar agora. Recorte o labirinto ou diminua a imagem.
picture-no-maze = Não achei labirinto na imagem. Recorte-a em volta dele, com toda a parede externa à vista. Se for mesmo um labirinto, use /solve com start:? para apontar as pontas.
picture-wall-unknown = Em uma imagem, wall é dark (escuro) ou light (claro), não "{ $text }".
picture-candidates = A imagem, com os possíveis inícios e chegadas numerados
picture-elsewhere = Em outro lugar
picture-other-ends = Escolher outras pontas
picture-squares = A imagem, sob uma grade de quadrados com letras
picture-square-unknown = "{ $text }" não é um quadrado com algum corredor do labirinto. Escolha outro.
picture-end-off-floor = { $end ->
    [start] O início
   *[goal] A chegada
} fica em uma parede ou fora do labirinto, pela minha leitura da imagem. Escolha um ponto em um corredor, como linha,coluna em pixels.
picture-solved = **Resolvido** ({ $ends })
picture-route = { $count ->
    [0] { $count } pixels
    [one] { $count } pixel
   *[other] { $count } pixels
}
picture-with-route = A imagem, com uma rota de { $count ->
    [0] { $count } pixels
    [one] { $count } pixel
   *[other] { $count } pixels
} desenhada

## What a map's reader left out

map-ignored-past-column = Linha { $line }: ignorei um { $glyph } depois da coluna { $columns }.
map-ignored-columns = Linha { $line }: ignorei as células depois da coluna { $columns }.
map-ignored-after-rows = Linha { $line }: ignorei um { $glyph } depois da última linha da grade.
map-ignored-rows = Linha { $line }: ignorei { $count ->
    [one] { $count } linha
   *[other] { $count } linhas
} de grade além do que o cabeçalho indica.

## Mazes without a route

solve-no-start = Não há início: adicione um { $glyph }.
solve-no-goal = Não há chegada: adicione um { $glyph }.
solve-goal-behind = A chegada fica em um nível anterior ao do início, e as passarelas são de mão única.
solve-goal-walled-in = A chegada está cercada de paredes: nenhum caminho livre a liga ao início.
solve-no-walkway = A chegada fica no nível { $goalLevel }, e não dá para alcançar nenhuma passarela no nível { $level }.
solve-walkway-into-wall = A passarela na linha { $row }, coluna { $column } do nível { $level } dá em uma parede no nível seguinte.
solve-reachable-key = Em azul, o que dá para alcançar.
solve-reachable-picture = O mapa, com tudo o que se alcança a partir do início em azul

## Routes

solve-route = **{ $count ->
    [0] { $count } passos
    [one] { $count } passo
   *[other] { $count } passos
}** com a busca { $algorithm }
solve-crosses-to-start = A rota pega uma passarela até o W do nível seguinte. `walkway:same` mantém a linha e a coluna.
solve-walks-over = A rota passa por { $symbols }, que tratei como chão comum.
solve-route-picture = O mapa, com uma rota de { $count ->
    [0] { $count } passos
    [one] { $count } passo
   *[other] { $count } passos
} em vermelho
solve-route-too-large = O texto completo é grande demais para enviar aqui, mesmo com gzip. Execute `{ $command }`.

## The comparison's table, whose columns hold 5, 8 and 5 characters

solve-table-steps = rota
solve-table-explored = explorou
solve-table-milliseconds = ms
solve-table-none = sem
solve-comparison-picture = O que cada algoritmo explorou, em azul, e sua rota, em vermelho

## The replay of a search

solve-frame-searching = A busca { $algorithm } explorou { $explored } das células.
solve-frame-closed = A busca { $algorithm } explorou { $explored } das células e não achou rota.
solve-frame-found = A busca { $algorithm } explorou { $explored } das células e achou uma rota de { $count ->
    [0] { $count } passos
    [one] { $count } passo
   *[other] { $count } passos
}.

## The database

allowance-used = Suas partidas já ocupam os { $most } MiB que cada pessoa pode guardar, então isto não foi salvo. `/games largest:True` mostra quais excluir.
allowance-of-server-used = As partidas deste servidor já ocupam os { $most } MiB que cada servidor pode guardar, então isto não foi salvo. Os membros podem excluir as suas com `/games largest:True`. Você ainda pode jogar em uma DM comigo.
database-locked = O banco de dados está bloqueado por outro programa. Tente de novo daqui a pouco.
database-disk-full = O disco do banco de dados está cheio. Quem opera o bot precisa liberar espaço.
database-damaged = O banco de dados está corrompido ou não é um banco de dados. Restaure um backup.
database-unwritable = Não dá para gravar no banco de dados. Quem opera o bot precisa conferir o caminho, as permissões e o disco.
database-unreachable = Não consigo acessar o banco de dados. Tente de novo daqui a pouco.
database-busy = O banco de dados está sobrecarregado. Tente de novo daqui a pouco.
database-login-refused = O servidor do banco de dados recusa o bot. Quem opera o bot precisa conferir o usuário, a senha, o nome do banco e sslmode.
database-outcome-unknown = Não sei se isto foi salvo. Pode tocar de novo: uma jogada nunca conta duas vezes.
database-unchanged = Nada foi alterado, e nada se perdeu.

## Files to and from Discord

download-gone = O Discord não fornece mais esse arquivo (status { $status }). Anexe-o de novo.
download-failed = Não deu para baixar o arquivo do Discord a tempo. Anexe-o de novo.
upload-film-too-large = Nem dois quadros desta partida cabem no limite de envio daqui.

## Reading a .steps file

steps-file-empty = O arquivo está vazio. Exporte uma partida com /replay export:True.
steps-file-binary = Este arquivo é binário, não um .steps. Salve-o como texto simples (UTF-8).
steps-file-real-time = Esta é a gravação de um jogo em tempo real. Não dá para reproduzi-la com regras de turnos.
steps-file-foreign = Este não é um arquivo .steps do Warren: começa com "{ $found }", não com "{ $expected }".
steps-file-newer = O arquivo é de um Warren mais novo. O formato dele é a versão { $version }, e este lê até a { $known }. Atualize o Warren.
steps-file-cut-off = O arquivo está cortado: falta a última linha, o checksum. Exporte-o de novo.
steps-file-too-many-lines = O arquivo tem mais de { $most } linhas, o que nenhuma partida exportada tem. Exporte-o de novo.
steps-file-too-long = O arquivo tem { $count } passos, mais que o limite de { $most }.
steps-file-damaged = O arquivo foi editado ou corrompido na linha { $line }: { $problem }. Exporte-o de novo.
steps-file-expected-line = eu esperava { $form }
steps-file-expected-step = eu esperava o passo { $number } de { $count }
steps-file-expected-number = eu esperava o passo { $number }
steps-file-expected-result = eu esperava o resultado após o passo { $number }
steps-file-expected-checksum = eu esperava o checksum
steps-file-past-checksum = nada pode vir depois do checksum
steps-file-invalid-json = o JSON que termina aqui não é válido
steps-file-long-field = { $field ->
    [title] o título tem mais de { $most } caracteres
   *[seed] a semente tem mais de { $most } caracteres
}
steps-file-half-character = { $field ->
    [title] o título contém um caractere pela metade
   *[seed] a semente contém um caractere pela metade
}

## Checking a .steps file against the rules

steps-file-checks-out = O arquivo confere: { $count ->
    [0] { $count } passos
    [one] { $count } passo
   *[other] { $count } passos
}; { $result }.
steps-file-unknown-seat = O replay começa a divergir no passo { $number }: não existe a vaga "{ $seat }".
steps-file-unplayable = O replay começa a divergir no passo { $number }: não dá para jogá-lo. { $reason }
steps-file-step-differs = O replay começa a divergir no passo { $number } ({ $seat } { $move }): { $unchanged ->
    [file] o arquivo não espera mudança, mas as regras dão "{ $actual }".
    [rules] o arquivo espera "{ $expected }", mas pelas regras nada muda.
   *[neither] o arquivo espera "{ $expected }", mas as regras dão "{ $actual }".
}
steps-file-result-differs = O replay só diverge no fim, após o passo { $number }: o arquivo espera "{ $expected }", mas as regras dão "{ $actual }".
steps-file-edited = O arquivo foi editado depois de exportado.
steps-file-wrong-checksum = O arquivo foi editado depois de exportado: o checksum não bate. Exporte-o de novo.

## What stored games hold in English: the packs' names, and the campaign's titles, tips and hints. Each is shown in
## translation wherever a game holds exactly these words, so the English must be that of the level's file.

stock-campaign = campanha
stock-depths = profundezas
stock-endless-easy = infinito fácil
stock-endless-medium = infinito médio
stock-endless-hard = infinito difícil
stock-01-title = A Saída
stock-01-tip = Um dígito é uma porta: faça $ e & saírem por ela, com as setas ou o menu Ir até.
stock-02-title = Rachando a Conta
stock-02-tip = Ande contra a porta para pagar com suas chaves; tanto faz quem paga.
stock-03-title = Tá Ligado?
stock-03-tip = O botão inverte sempre que você pisa nele, e a porta conta os que estão ligados.
stock-03-hint = Para deixar um botão ligado ao passar, saia de cima e pise nele de novo.
stock-04-title = Serviço de Quarto
stock-04-tip = Ande contra uma caixa para empurrá-la, se houver chão livre atrás dela.
stock-04-hint = Uma caixa que não se mexe pode ceder pelo lado da sua dupla.
stock-05-title = Força Aí!
stock-05-tip = Para mover duas caixas, um faz força nelas e o outro empurra, ao lado ou atrás dele.
stock-06-title = Sai de Perto
stock-06-tip = Soltar acende a bomba: em 5 passos, quebra paredes vizinhas e atinge chaves e vocês a até 3 casas.
stock-06-hint = Resgate a chave antes de a bomba explodir.
stock-07-title = Segurando Vela
stock-07-tip = A tocha ilumina todo o escuro, mas só enquanto quem a leva está lá dentro.
stock-07-hint = Quem está com a tocha espera no escuro até o outro passar.
stock-08-title = Ajuda dos Amigos
stock-08-tip = Ande contra um ? e responda à charada para ele virar chão.
stock-08-hint = Pode haver uma charada bem onde a caixa da sua dupla precisa ir.
stock-09-title = Aríete
stock-09-tip = Entre pela ponta da mola e voe de volta: cada espiral dá força para empurrar uma caixa.
stock-10-title = Cuidado com o Vão
stock-10-tip = Um # isolado é trampolim: 2 passos de embalo em linha reta lançam você a 8 casas; 3 passos, a 27.
stock-11-title = Pulando o Muro
stock-11-tip = O voo salta paredes mais finas que sua força (espirais ou embalo), se pousar em chão livre.
stock-11-hint = Uma chave no local do pouso impede o salto, então tire-a dali para sua dupla.
stock-12-title = Sinuca
stock-12-tip = Voe contra sua dupla: ela segue o voo, e você pousa no último chão que cruzou.
stock-12-hint = Quem fica sem saída pode atravessar com um tranco do outro.
stock-13-title = Fecha a Porteira
stock-13-tip = Fantasmas andam após cada passo, só em chão livre, e o toque deles custa uma vida.
stock-13-hint = Prenda um fantasma com a caixa e salte na hora certa para passar pelo outro.
stock-14-title = Entrega Especial
stock-14-tip = Soltar deixa uma chave no chão, e um voo recolhe tudo o que há no caminho.
stock-14-hint = Deixe uma chave onde sua dupla vai voar e saia da frente.
stock-15-title = Costas Quentes
stock-15-tip = A mola é só chão até ter uma parede ou caixa atrás.
stock-15-hint = Uma mesma caixa precisa apoiar as duas molas, uma depois da outra.
stock-16-title = Uma Cajadada Só
stock-16-tip = Você pode levar uma tocha ou uma bomba, mas não as duas.
stock-16-hint = Cada um pega uma. Olhe bem antes de acender a bomba: ela tem dois serviços a fazer.
stock-17-title = Ronda Noturna
stock-17-tip = Quem já saiu pode reentrar, com tudo o que carrega.
stock-17-hint = Traga a luz primeiro. Pegue a chave por último, e não com um fantasma ao lado dela.
stock-18-title = Ponte Aérea
stock-18-tip = O pavio só queima com os passos de quem o acendeu.
stock-18-hint = Acenda a bomba e fique onde um tranco da sua dupla possa levar você para longe dela.
stock-19-title = Dia de Mudança
stock-19-tip = Caixas que se encostam grudam para sempre, e três são peso demais para empurrar.
stock-20-title = Engarrafamento
stock-20-hint = Duas destas caixas precisam se juntar antes de poderem sair do caminho.
stock-21-title = Fliperama
stock-21-hint = A mola só lança você por cima da parede se você entrar nela pela direita, e o caminho até lá fica atrás das caixas.
stock-22-title = O Fundo da Toca
stock-22-hint = Só um de vocês deve ir à outra margem, e a luz precisa chegar perto, mas não demais.
stock-23-title = Sob medida
stock-23-hint = A caixa da porta precisa de uma alça: leve outra até ela.
stock-24-title = Fila indiana
stock-24-hint = Empurre uma caixa primeiro para o lado errado, para os dois ficarem atrás dela.
stock-25-title = Trem de carga
stock-25-hint = Engate as duas caixas de baixo e deixe um só voo levá-las para além da porta.
stock-26-title = Pouso suave
stock-26-hint = Fique no caminho da caixa, para o voo da sua dupla não empurrá-la demais.
stock-27-title = Bala de canhão
stock-27-hint = Primeiro mande sua dupla para o outro lado. Depois junte só uma caixa à da porta.
stock-28-title = Para-choque
stock-28-hint = Sua dupla, encostada na parede, faz seu voo parar na ilha.
stock-29-title = Ocupado
stock-29-hint = Fique onde pousar, para sua dupla não conseguir saltar a parede atrás de você.
stock-30-title = Segura aí
stock-30-tip = A mola em que sua dupla está parada é só chão.
stock-30-hint = Um segura a mola enquanto o outro volta do botão.
stock-31-title = Acostamento
stock-31-hint = A caixa atrás da mola tem que sair, e depois voltar.
stock-32-title = Salto curto
stock-32-hint = Ponha uma caixa atrás da mola. Só um de vocês deve passar a parede.
stock-33-title = Feito em casa
stock-33-hint = Quem passar primeiro pode montar uma mola e mandar o outro até onde dá para pegar embalo.
stock-34-title = A mola comprida
stock-34-tip = A mola em que sua dupla está parada é só chão.
stock-34-hint = Ponha a caixa na outra ponta da mola e volte enquanto sua dupla pisa nela.
stock-35-title = Pavio curto
stock-35-tip = A mola em que sua dupla está parada é só chão.
stock-35-hint = A explosão leva a caixa atrás da mola, então use a mola enquanto o pavio queima.
stock-36-title = Uma forcinha
stock-36-hint = Dois voos deixam o botão desligado. Quem foi primeiro pode voltar e passar por ele de novo com um tranco.
stock-37-title = Três em linha
stock-37-hint = Espere no nicho enquanto sua dupla empurra a caixa na sua direção. Depois empurre de volta.
stock-38-title = Queimar as pontes
stock-38-hint = Primeiro mande sua dupla para um lugar seguro. Depois desgaste a parede com a bomba e fuja pela mola.
stock-39-title = Uma mão lava a outra
stock-39-hint = Quem liga os botões precisa de um tranco para pegar embalo, e então pode mandar o outro para a saída.
stock-40-title = Peso morto
stock-40-hint = Deixe a saída fácil para depois. Vocês dois precisam ir à direita para tirar uma caixa do caminho.

## The riddles of data/riddles.txt, likewise. The options keep their order, and the same one must be the only right one.

riddle-01 = { $part ->
   *[question] O que tem um monte de furos e mesmo assim segura água?
    [a] O escorredor
    [b] A peneira
    [c] A rede
    [d] A esponja
}
riddle-02 = { $part ->
   *[question] A metade do meu número é um terço de 12. Qual é o meu número?
    [a] 6
    [b] 4
    [c] 8
    [d] 24
}
riddle-03 = { $part ->
   *[question] Quantas arestas tem um cubo?
    [a] 16
    [b] 12
    [c] 8
    [d] 6
}
riddle-04 = { $part ->
   *[question] Dois pais e dois filhos pescam um peixe cada. No mínimo, quantos peixes são?
    [a] 4
    [b] 3
    [c] 2
    [d] 6
}
riddle-05 = { $part ->
   *[question] O que sobe todo ano e nunca desce?
    [a] A maré
    [b] A pipa
    [c] A sua idade
    [d] A temperatura
}
riddle-06 = { $part ->
   *[question] O que tem cinco dedos, mas não tem vida?
    [a] A luva
    [b] O rastelo
    [c] A meia
    [d] O cachecol
}
riddle-07 = { $part ->
   *[question] Você toma um comprimido agora e outro a cada meia hora. Em quantos minutos toma o terceiro?
    [a] 30
    [b] 90
    [c] 120
    [d] 60
}
riddle-08 = { $part ->
   *[question] Quantos meses do ano têm pelo menos 28 dias?
    [a] 6
    [b] 11
    [c] 1
    [d] 12
}
riddle-09 = { $part ->
   *[question] Se me dão madeira, eu vivo; se me dão água, eu morro. O que sou?
    [a] O fogo
    [b] O musgo
    [c] O moinho
    [d] O castor
}
riddle-10 = { $part ->
   *[question] O que tem mais massa: um quilo de ferro ou um quilo de penas?
    [a] O ferro
    [b] As penas
    [c] Dá no mesmo
    [d] Não dá para saber
}
riddle-11 = { $part ->
   *[question] Um caracol sobe 3 m de dia e escorrega 2 m à noite. Em que dia chega ao topo de um muro de 5 m?
    [a] No 5º dia
    [b] No 2º dia
    [c] No 4º dia
    [d] No 3º dia
}
riddle-12 = { $part ->
   *[question] O que você joga fora para usar e recolhe quando termina?
    [a] A escada
    [b] A âncora
    [c] O remo
    [d] O leme
}
riddle-13 = { $part ->
   *[question] O que viaja o mundo inteiro sem sair do seu canto?
    [a] A mala
    [b] O selo
    [c] A âncora
    [d] A bússola
}
riddle-14 = { $part ->
   *[question] O que vem depois: 1, 1, 2, 3, 5, 8?
    [a] 12
    [b] 11
    [c] 13
    [d] 16
}
riddle-15 = { $part ->
   *[question] O que é que nasce grande e vai encolhendo até morrer?
    [a] A vela
    [b] O carvalho
    [c] A estalagmite
    [d] A girafa
}
riddle-16 = { $part ->
   *[question] O que você quebra só de dizer o nome?
    [a] O silêncio
    [b] O pão
    [c] O vidro
    [d] A escuridão
}
riddle-17 = { $part ->
   *[question] Anteontem foi segunda-feira. Que dia será amanhã?
    [a] Sexta
    [b] Quinta
    [c] Quarta
    [d] Terça
}
riddle-18 = { $part ->
   *[question] O que tem dentes, mas nunca come?
    [a] O tubarão
    [b] A cabra
    [c] O pente
    [d] A colher
}
riddle-19 = { $part ->
   *[question] Quem é a única irmã do único irmão da sua mãe?
    [a] Sua mãe
    [b] Sua prima
    [c] Sua avó
    [d] Sua tia
}
riddle-20 = { $part ->
   *[question] Uma caneta e a tampa custam 110 moedas. A caneta custa 100 a mais que a tampa. Quanto custa a tampa?
    [a] 10
    [b] 15
    [c] 1
    [d] 5
}
riddle-21 = { $part ->
   *[question] O que está sempre a caminho, mas nunca chega?
    [a] O inverno
    [b] A meia-noite
    [c] O ontem
    [d] O amanhã
}
riddle-22 = { $part ->
   *[question] Um fazendeiro tem 17 ovelhas, e todas fogem, menos 9. Quantas ficam?
    [a] 8
    [b] 0
    [c] 17
    [d] 9
}
riddle-23 = { $part ->
   *[question] Numa gaveta escura há meias azuis e vermelhas. Quantas você precisa tirar para garantir um par igual?
    [a] 5
    [b] 4
    [c] 3
    [d] 2
}
riddle-24 = { $part ->
   *[question] O que enche uma sala sem ocupar espaço?
    [a] A areia
    [b] A água
    [c] A mobília
    [d] A luz
}
riddle-25 = { $part ->
   *[question] O que responde a você com as suas palavras, mas não tem corpo?
    [a] O papagaio
    [b] O eco
    [c] A sombra
    [d] O sino
}
riddle-26 = { $part ->
   *[question] O que é uma caixinha sem tampa nem dobradiça, com ouro escondido dentro?
    [a] O ovo
    [b] O baú
    [c] A bolsa
    [d] O cofre
}
riddle-27 = { $part ->
   *[question] O que mostra o seu rosto, mas com a esquerda e a direita trocadas?
    [a] A foto
    [b] O retrato
    [c] O espelho
    [d] A máscara
}
riddle-28 = { $part ->
   *[question] O que atravessa o pano sem parar, puxando um rabo comprido?
    [a] A traça
    [b] O ferro de passar
    [c] A agulha
    [d] O botão
}
riddle-29 = { $part ->
   *[question] O que nasce da água e morre quando volta para ela?
    [a] O peixe
    [b] A pérola
    [c] O sapo
    [d] O gelo
}
riddle-30 = { $part ->
   *[question] O que se veste no verão e passa o inverno todo sem roupa?
    [a] O urso
    [b] O carvalho
    [c] A raposa
    [d] O pinheiro
}
riddle-31 = { $part ->
   *[question] A mãe de Mia tem cinco filhas. Quatro são Pa, Pe, Pi e Po. Como se chama a quinta?
    [a] Pam
    [b] Pu
    [c] Py
    [d] Mia
}
riddle-32 = { $part ->
   *[question] Um tijolo pesa 1 quilo mais meio tijolo. Quantos quilos ele pesa?
    [a] 2
    [b] 1
    [c] 3
    [d] 4
}
riddle-33 = { $part ->
   *[question] Se 3 toupeiras cavam 3 buracos em 3 horas, em quantas horas 6 toupeiras cavam 6 buracos?
    [a] 1
    [b] 6
    [c] 12
    [d] 3
}
riddle-34 = { $part ->
   *[question] O que conta uma história inteira sem fazer nenhum som?
    [a] O rádio
    [b] O papagaio
    [c] O livro
    [d] O cantor
}
riddle-35 = { $part ->
   *[question] O que você precisa virar de ponta-cabeça para ver o tempo passar?
    [a] A ampulheta
    [b] O relógio de sol
    [c] O calendário
    [d] O sino
}
riddle-36 = { $part ->
   *[question] O que veste muitas capas e faz chorar quem as tira?
    [a] O repolho
    [b] A cebola
    [c] A cenoura
    [d] A noz
}
riddle-37 = { $part ->
   *[question] Quanto mais você dá, mais longe vai e mais deixa para trás. O que são?
    [a] Passos
    [b] Cochilos
    [c] Moedas
    [d] Maçãs
}
riddle-38 = { $part ->
   *[question] O que verga árvores e empurra navios, mas ninguém vê?
    [a] A chuva
    [b] O vento
    [c] A neve
    [d] A neblina
}
riddle-39 = { $part ->
   *[question] Quantos cortes, um de cada vez, dividem uma tora em 5 pedaços?
    [a] 5
    [b] 6
    [c] 4
    [d] 3
}
riddle-40 = { $part ->
   *[question] Numa corrida, você ultrapassa quem está em segundo. Em que lugar você fica?
    [a] Primeiro
    [b] Quarto
    [c] Terceiro
    [d] Segundo
}
riddle-41 = { $part ->
   *[question] O que corre para o mar dia e noite e continua no mesmo lugar?
    [a] A gaivota
    [b] O rio
    [c] A nuvem
    [d] A tartaruga
}
riddle-42 = { $part ->
   *[question] O que sobe quando a chuva desce?
    [a] A calha
    [b] O chapéu de palha
    [c] A sombrinha
    [d] O capacho
}
riddle-43 = { $part ->
   *[question] Um ovo cozinha em 4 minutos. Quantos minutos levam três ovos na mesma panela?
    [a] 12
    [b] 8
    [c] 4
    [d] 7
}
riddle-44 = { $part ->
   *[question] Bia tem 6 anos, e Max tem a metade. Quantos anos Max terá quando Bia tiver 20?
    [a] 10
    [b] 14
    [c] 23
    [d] 17
}
riddle-45 = { $part ->
   *[question] O que tem 64 casas, duas rainhas e nunca tem paz?
    [a] O tabuleiro de xadrez
    [b] A colmeia
    [c] O calendário
    [d] O castelo
}
riddle-46 = { $part ->
   *[question] O que dá a volta no pasto inteiro sem se mexer?
    [a] A cerca
    [b] O cavalo
    [c] O cão pastor
    [d] O trator
}
riddle-47 = { $part ->
   *[question] O que é que, quanto mais se tira, maior fica?
    [a] O bolo
    [b] A carteira
    [c] O buraco
    [d] O palheiro
}
riddle-48 = { $part ->
   *[question] O que tem cidades sem casas e mares sem água?
    [a] A floresta
    [b] O mapa
    [c] O espelho
    [d] O deserto
}
riddle-49 = { $part ->
   *[question] O que tem sete cores e aparece quando o sol encontra a chuva?
    [a] O pavão
    [b] A poça
    [c] O arco-íris
    [d] O cometa
}
riddle-50 = { $part ->
   *[question] Há dez velas acesas. Você apaga três, e as outras queimam até o fim. Quantas sobram?
    [a] 7
    [b] 10
    [c] 0
    [d] 3
}
riddle-51 = { $part ->
   *[question] O que segue você no sol e abandona você no escuro?
    [a] Sua pulsação
    [b] Sua sombra
    [c] Seu nome
    [d] Sua respiração
}
riddle-52 = { $part ->
   *[question] O que vem depois: 1, 4, 9, 16, 25?
    [a] 36
    [b] 30
    [c] 34
    [d] 49
}
riddle-53 = { $part ->
   *[question] O que tem 21 pintas em seis faces?
    [a] O dominó
    [b] O dado
    [c] A joaninha
    [d] A onça
}
riddle-54 = { $part ->
   *[question] Um relógio dá 3 badaladas em 2 segundos. Em quantos segundos dá 6?
    [a] 4
    [b] 6
    [c] 3
    [d] 5
}
riddle-55 = { $part ->
   *[question] O que é que, quanto mais seca, mais se molha?
    [a] A vela
    [b] A toalha
    [c] O deserto
    [d] O vento
}
riddle-56 = { $part ->
   *[question] O que faz sua casa com fios e depois come as visitas?
    [a] A aranha
    [b] A andorinha
    [c] O castor
    [d] O bicho-da-seda
}
riddle-57 = { $part ->
   *[question] O musgo dobra de área todo dia e cobre uma pedra no dia 20. Em que dia cobria a metade?
    [a] Dia 10
    [b] Dia 19
    [c] Dia 5
    [d] Dia 15
}
riddle-58 = { $part ->
   *[question] Ana é mais alta que Bia. Cris é mais baixa que Bia. Duda é mais alta que Ana. Quem é a mais baixa?
    [a] Duda
    [b] Bia
    [c] Cris
    [d] Ana
}
riddle-59 = { $part ->
   *[question] Você olha para o norte, vira à direita, dá meia-volta e vira à esquerda. Para onde olha agora?
    [a] Sul
    [b] Norte
    [c] Leste
    [d] Oeste
}
riddle-60 = { $part ->
   *[question] Quatro irmãs têm, cada uma, exatamente um irmão. Quantas crianças são ao todo?
    [a] 6
    [b] 4
    [c] 8
    [d] 5
}
riddle-61 = { $part ->
   *[question] O que vem depois: 2, 3, 5, 7, 11?
    [a] 12
    [b] 13
    [c] 14
    [d] 15
}
riddle-62 = { $part ->
   *[question] O que pertence a você, mas os outros falam mais do que você?
    [a] Seu nome
    [b] Sua senha
    [c] Sua idade
    [d] Sua altura
}
riddle-63 = { $part ->
   *[question] Quatro amigos se cumprimentam, cada um apertando a mão dos outros uma vez. Quantos apertos são?
    [a] 6
    [b] 8
    [c] 16
    [d] 12
}
riddle-64 = { $part ->
   *[question] O que leva a casa nas costas e deixa um rastro prateado?
    [a] A lesma
    [b] O jabuti
    [c] O caracol
    [d] O caranguejo
}
