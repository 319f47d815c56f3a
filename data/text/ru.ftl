### Model-made translation. docs/languages.md tells how to correct it.

## This language

language-name = Русский
typed-words = { $move ->
    [up] вверх, наверх, верх
    [down] вниз, низ
    [left] влево, налево, лево
    [right] вправо, направо, право
    [wait] ждать, жди, подождать, подожди
    [drop] бросить, брось, положить, положи
   *[then] потом, затем, и
}
choice = { $value ->
    [chase] погоня
    [walk] прогулка
    [play] играть
    [shortest] кратчайший путь
    [tour] полный обход
    [dungeon] подземелье
    [puzzle] головоломка
    [hunt] охота
    [picture] графика
    [text] текст
    [buttons] кнопки
    [easy] легко
    [medium] средне
    [hard] сложно
    [alternate] по очереди
    [free] без очереди
    [channel] весь канал
    [optimal] оптимальный
    [queue] очередь
    [stack] стек
    [astar] A*
    [compare] сравнить
    [map] карта
    [coordinate] координаты
    [auto] авто
    [same] та же клетка
    [daily] игра дня
    [yesterday] вчера
    [week] неделя
    [month] месяц
    [streaks] серии
    [campaign] кампания
    [levels] уровни
    [solve] лабиринты
    [rules] правила
    [replay] повтор
    [challenge] турнир
    [channels] каналы
    [privacy] твои данные
    [shared] общие улики
    [split] раздельные улики
    [commands] команды
   *[overview] обзор
}

## Words that every game uses

direction = { $direction ->
    [up] вверх
    [down] вниз
    [left] влево
   *[right] вправо
}
steps = { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}
game-ended = Эта игра окончена.
unknown-seat = В этой игре нет такого места.
no-undo = В этой игре ходы не отменяются.
nothing-to-undo = Отменять нечего.
step-unplayable = Шаг { $number } ({ $move }) невозможен: { $reason }

## Files

file-too-large = Файл больше лимита в { $limit }. Проверь, тот ли это файл.
mebibytes = { $count } МиБ
kibibytes = { $count } КиБ
character-space = Пробел

## Answering

unknown-control = Такой кнопки я не знаю. Вызови новое поле через /resume или загляни в /help.
busy = Я сейчас занят. Попробуй через несколько секунд.
busy-with-yours = Я ещё занят твоими прошлыми запросами. Попробуй, когда закончу.
busy-with-presses = Я ещё занят твоими прошлыми нажатиями. Подожди и попробуй снова.
work-used = { $whose ->
    [user] Твой лимит
   *[guild] Лимит этого сервера
} на тяжёлые задачи (советы, анимации, большие лабиринты) исчерпан. Попробуй снова { $when }.
took-too-much-memory = На это нужно больше памяти, чем мне дано. Попробуй что-нибудь поменьше.
took-too-long = Вышло слишком долго, и я остановился. Попробуй позже или возьми что-нибудь поменьше.
restarting = Я перезапускаюсь. Твои игры в сохранности: попробуй чуть позже.
went-wrong = У меня что-то сломалось. Все показанные ходы целы: попробуй снова или введи /resume.
number-too-low = { $name } должен быть не меньше { $least }, а не { $value }.
number-too-high = { $name } должен быть не больше { $most }, а не { $value }.
thread-archived = Эта ветка в архиве. Игра цела: введи /resume в открытом канале.
permission-lacking = Здесь мне не хватает на это прав. Игра цела: обратись к админу или введи /resume в другом месте.
form-too-late = Форма не успела открыться. Попробуй ещё раз.
menu-nothing = Ничего
heading = ## { $title }

## Stored games

game-id = Игра { $id }
step-number = Шаг { $step }
origin = { $origin ->
    [branch] ответвление
    [import] импорт
    [daily] игра дня
    [challenge] турнир
    [channel] канал
   *[practice] тренировка
}
seed = Сид: { $seed }
score = счёт { $score }
unknown-game = Игры с таким ID я здесь не знаю. Выбери из списка или загляни в /games.
game-no-longer-stored = Эта игра больше не хранится. Твои игры — в /games, а как начать новую — в /help.
game-contended = Слишком много нажатий сразу, и твоё не засчиталось. Попробуй ещё раз.
game-deserted = В этой игре никого не осталось, и она закрыта.
rules-too-new = Эта игра идёт по правилам «{ $kind }» версии { $version } из более нового выпуска. Чтобы открыть её, обнови Warren.
closed-until = Чтобы не было спойлеров, это откроется { $when }, когда закончится игра дня или турнир.
closed-until-ended = Это откроется, когда игру закончат или сдадут: иначе будет видно то, чего игроки ещё не видели.

## Starting a game

option-seed = Любой текст: один и тот же сид даёт одну и ту же игру
option-view = Как впредь показывать тебе поле (по умолчанию графика)
option-partner = Кто играет с тобой
option-turns = По очереди (по умолчанию), без очереди или всем каналом
partner-in-channel-game = С turns:channel играть может любой. Убери partner.
partner-in-dm = Эти ЛС больше никто не видит, и напарник не сможет играть. Начни игру на сервере или в группе либо играй здесь соло.
hand-seen-already = Кто видел улики одной стороны, не может перейти на другую.
hands-need-two = Для раздельных улик нужны двое. Начни игру на сервере или в группе, с кем-то ещё.
channel-game-in-dm = Эти ЛС больше никто не видит, так что с turns:channel чередоваться не с кем. Убери этот параметр и играй здесь соло.
continue-at = Продолжить с уровня { $level }
campaign-all-won = Все уровни пройдены. В /profile видно, какие звёзды остались.
bot-as-partner = Бот не может занять место. Выбери человека или играй соло.
transcript-too-large = Протокол слишком велик для загрузки сюда. `warren { $command }` выведет его с теми же параметрами.
play-again = Сыграть ещё
try-again = Ещё попытка
rematch-under-way = ↪️ Следующая игра уже идёт: { $id }.
rematch-is-public = Эта игра была личной. Игру, начатую этими кнопками, увидят все.
rematch-show = Показать её
no-seat = У тебя нет места в этой игре. Начни свою: /{ $command }.
start-my-own = Начать свою

## The controls of every board

more = Ещё
list-shortened = … и ещё { $count }
left-out = (Эта часть слишком длинная и не показана.)
cancel = Отмена
refresh = Обновить
bring-down = В конец чата
board-is-below = Твоё поле теперь ниже.
my-clues = Мои улики
undo = Назад
hint = Совет
swap = Смена
pass = Пас
hand-back = Отдать
go-back = Откат
replay = Повтор
type-moves = Ввод ходов
view-as = { $view ->
    [picture] Графика
    [buttons] Кнопки
   *[text] Текст
}
restart = Уровень заново
restart-yes = Да, заново
skip = { $what ->
    [run] Пропустить заход
   *[level] Пропустить уровень
}
skip-question = { $what ->
    [run] Пропустить этот заход? Очков за него никто не получит.
   *[level] Пропустить уровень? Очков за него никто не получит.
}
skip-yes = Да, пропустить
give-up = Сдаться
give-up-question = { $seats ->
    [1] Сдаться? Игра закончится.
   *[other] Сдаться? Игра закончится для всех.
}
give-up-yes = Да, сдаюсь
do-it-anyway = Всё равно пойти
question-not-yours = Это вопрос другому игроку.
hint-question = Нужен совет? Тогда попытка не пойдёт в зачёт.
hint-yes = Да, нужен совет
hint-given = 💡 { $hint }
hint-for-partner = 💡 { $user }, тебе совет: { $hint }
hint-swap-first = Это другой персонаж: сначала нажми **Смена**.
hint-hand-over-first = Сначала передай ход: нажми **{ $button }**.
hint-get-turn-first = Сейчас не твой ход: напарник может передать его кнопкой **{ $button }**.
position-lost = 🪦 **Отсюда уровень не пройти.** **Откат** отменит ровно сколько нужно.
not-lost = Не доказано, что позиция проиграна. «Назад» отменяет одно нажатие.
last-move-alone = { $user }: { $moves }
last-move = { $user } за { $seat }: { $moves }
move-word = { $word ->
    [wait] ждёт
    [drop] бросает
    [enter] возвращается
    [undo] назад
    [restart] заново
    [give] сдаётся
    [answer] отвечает
   *[unknown] { $move }
}
move-repeated = { $move }×{ $times }
hint-of-live-level = Этот уровень сейчас в игре дня или в турнире, и до их конца советов к нему не будет.
seed-unranks = Со своим сидом игра идёт вне зачёта.
hint-unranks = С советом это прохождение уровня идёт вне зачёта.
outdated = 🔄 То поле уже устарело, и последнее нажатие пропущено.
double-tap = Два нажатия на одном поле считаются за одно.
typed-kept = Твой ввод: { $text } · Он остался в форме «Ввод ходов».

## Seats and turns

join = Вступить
play-solo = Играть соло
party-open = Отряд
party-begin = { $count ->
    [1] Играть соло
    [2] Играть вдвоём
    [3] Играть втроём
   *[other] Играть отрядом из { $count }
}
waiting-for-party = **Вступить** в отряд может любой. Когда все соберутся, нажми синюю кнопку.
decline = Отклонить приглашение
leave = Выйти из игры
nudge = Поторопить напарника
cover = Играть за напарника
hand-a-seat = Передать место
invite-a-partner = Пригласить напарника
turns-change = { $turns ->
    [free] Ходить без очереди, когда угодно
   *[alternate] Ходить по очереди
}
seat-free = { $name } (свободно)
seat-taken = { $name } { $user }
seat-invited = { $name } { $user } (ждём ответа)
seat-covered = { $name } { $user } (не здесь: играют другие)
waiting-for-players = Ждём, пока кто-нибудь нажмёт **Вступить**. Или можно **Играть соло** за всех.
waiting-for-pair = Ждём второго игрока. Каждый видит лишь половину улик: придётся общаться.
invitation-open = Тебя пригласили? Сделай ход или откажись в меню «Ещё».
turn-of =
    ▶️ Ход: { $seat }
    -# Затем { $next }
turn-kept =
    ▶️ Ход: { $seat }
    -# Пока не отдаст ход или { $resting } не сделает свой
turn-alone = ▶️ Ход: { $seat }
joined = 👋 { $user } теперь играет за { $seat }.
left = 👋 { $user } выходит из игры.
declined = 👋 { $user } отказывается.
your-turn = ⏰ { $user }, твой ход: { $link }
turn-free = ▶️ Без очереди: { $seats }
turn-solo = ▶️ Твой персонаж: { $name }
turn-anyone = ▶️ Ходит любой.
turn-teams = ▶️ Две команды, у каждой половина улик: { $teams }
turn-anyones = ▶️ Ходит любой. Персонаж: { $name }
turn-covering = ▶️ Ходит { $name }. Один из вас играет за всех, пока остальные не вернутся.
seats-not-filled = Игра ждёт участников. Вступи или начни без них.
seats-all-taken = Все места заняты. Начни свою игру: /{ $command }.
already-seated = У тебя уже есть место. Подожди остальных или начни без них.
they-are-seated = У этого игрока уже есть место. Выбери другого.
not-your-turn = Сейчас ход другого игрока ({ $seat }). В меню «Ещё» можно отключить очередь, а после двух минут простоя — поторопить напарника или сыграть за него.
your-own-turn = Сейчас твой ход.
not-their-turn = Этого игрока никто не ждёт.
you-moved-last = Последний ход был твоим. Дай сыграть другим или подожди { $seconds } с.
nobody-is-out = Снаружи никого нет.
only-own-comeback = Вернуться может только тот, кто снаружи.
no-partner = В этой игре у тебя нет напарника.
not-alone = Теперь у тебя есть напарник. Выйди из игры или продолжайте вместе.
not-idle-yet = Напарник бездействует меньше двух минут. Попробуй через { $seconds } с.
only-invited-declines = Отказаться может только приглашённый игрок.
only-player = Кроме тебя, игроков нет. Игра дождётся твоего /resume, а можно и сдаться.
swap-not-yours = Теперь каждый играет своим персонажем.
no-turn-to-pass = Сейчас все ходят без очереди, передавать нечего.
nobody-else-can-move = Сейчас больше никто из персонажей ходить не может.
already-nudged = Напоминание уже отправлено. В меню «Ещё» можно и сыграть за напарника.
nudged = 👋 { $user }, напарник ждёт тебя в игре { $id }.
invite-question = С кем сыграешь?
hand-question = **Кто займёт место?** Место напарника можно отдать, если он бездействует.
give-seat-to = Кому отдать { $seat }…
seat-offered = { $user }, тебе предлагают сыграть за { $seat } в игре { $id }. Сделай ход на её поле или открой её через /resume.
move-to-thread = Перенести в ветку
thread-name = Warren, { $game }: { $title }
thread-not-allowed = Здесь не создать ветку: нам с тобой нужно право «Создавать публичные ветки». Игра продолжается тут.
thread-gone = Ветки этого сообщения больше нет. Игра продолжается тут.
goes-on-in-thread = 🧵 Игра продолжается в { $thread }.

## When Discord gets in the way

unconfirmed = Discord не подтвердил моё последнее сообщение, а дважды я не отправляю. Если его нет, повтори запрос; `/resume` покажет игру как она есть.
blocked-by-automod = Автомод сервера заблокировал моё сообщение — возможно, из-за имени, сида или названия. Сделанные ходы сохранены: `/resume` в ЛС со мной покажет игру. Какое правило сработало, видно модераторам.
pick-person-again = Чтобы выбрать того же человека, нажми «Отмена» и открой это меню заново.
channel-blocked-by-automod = ⚠️ Я больше не пишу туда: Автомод сервера заблокировал поле. Модератор может посмотреть, какое правило сработало; затем /board в том канале повторит попытку.
made-private = ⚠️ Это видишь только ты: сервер скрывает ответы твоих личных приложений. Другие не видят поле и не получили упоминания. Чтобы играть вместе, введи `/resume game:{ $id }` в групповом чате или на сервере, куда добавлен Warren.
thread-way-back = Ветка в архиве? Напиши в неё или введи `/resume game:{ $id }` где угодно.
thread-way-back-standing = Ветка в архиве? Напиши в неё и введи `/board`.

## Invitations

invitation-refusable = Запретить приглашения: `/profile`.
invitation-refused = { $who } не принимает приглашений, поэтому я ничего не отправил. Этот игрок может позвать тебя или нажать «Вступить» в игре, которую ты начнёшь без напарника.
invitation-limit = { $limit ->
    [pair] { $who } пока не отвечает на твои прошлые приглашения, поэтому новое не отправлено.
    [guest] { $who }: у этого игрока слишком много приглашений без ответа, поэтому новое не отправлено.
   *[sender] Слишком много твоих приглашений осталось без ответа, поэтому новое не отправлено.
} Пригласить можно будет { $when }. А пока этот игрок может позвать тебя или нажать «Вступить» в игре, которую ты начнёшь без напарника.
invitations-stop = Запретить приглашения
invitations-start = Разрешить приглашения
invitations-stopped = Теперь тебя нельзя пригласить, а открытые приглашения отклонены. Включить снова можно в /profile.

## Games that a whole channel plays

you-are-barred = Модератор отстранил тебя от общих игр этого сервера. Свои игры начинать можно.
vote-needs-a-move = Это решают голосованием те, кто ходил в последние пять минут. Сначала сделай ход.
voted-already = Твой голос учтён. Нужны ещё голоса.
vote-for = { $motion ->
    [undo] Назад
    [restart] Заново
    [hint] Совет
    [skip-level] Пропуск
    [skip-run] Пропуск
    [end] Закончить
   *[give-up] Сдаться
}
other-undo-is-open = Уже идёт голосование за отмену нескольких ходов. Поддержи его кнопкой 🗳️ или дождись конца.
fatal-move-not-played = Этот ход стоил бы последней жизни, поэтому он не сделан. В компании он считается голосом за то, чтобы начать заново.
vote-open = 🗳️ { $motion ->
    [undo] Отменить ход игрока { $who } и все следующие
    [restart] Начать заново
    [hint] Попросить совет
    [skip-level] Пропустить уровень
    [skip-run] Пропустить этот заход
    [end] Закончить игру и забрать добычу
   *[give-up] Сдаться
}? Голосов: { $votes } из { $needed }. Конец { $when }.
vote-over = Это голосование окончено.
presses-undone = ↩️ Отменено ходов: { $count }
next-level-coming = Следующее поле уже в пути.
channel-goes-on = Что дальше — будет написано ниже.
new-level-for = { $role } { $what ->
    [run] Новый заход!
   *[level] Новый уровень!
}
board-coming = Поле будет внизу канала.
board-moved = Игра продолжается тут: { $link }. Здесь ход не сделан.
channel-is-off = Игра в этом канале выключена. Админ может возобновить её через /setup channel.
channel-paused = ⚠️ { $reason ->
    [permissions] Я больше не пишу туда: не хватает прав. Введи там /setup channel, чтобы узнать каких.
    [locked] Я больше не пишу туда: ветка заблокирована. Разблокируй её и введи там /board.
    [deleted] Канал удалён. /setup channel в другом канале продолжит его игру с теми же очками.
    [removed] Я больше не пишу туда: меня удалили с сервера.
    [off] Он выключен.
   *[refused] Я больше не пишу туда: Discord отклонил поле. /board в том канале повторит попытку.
}
card-steps = Победа за { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
card-against-par = Победа за { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}; норма — { $par }.
card-earner = { $user } +{ $points }
card-pickers = Планы выбирали: { $who }
card-skipped = ⏭️ { $what ->
    [run] Заход пропущен. Кто решил: { $who }.
   *[level] Уровень пропущен. Кто решил: { $who }.
}
card-ended = Закончено. Кто решил: { $who }.
card-lost = Проигрыш. Последний ход: { $who }.
card-animation = Анимация победного прохождения
games-not-here = На этом сервере играют только в { $channels }. Начни игру там или в ЛС со мной.

## /board

command-board = Перенести поле этого канала вниз
option-board-bar = Модераторам: отстранить участника от общих игр сервера
option-board-unbar = Модераторам: снова допустить участника
not-a-game-channel = Это не игровой канал. Админ может сделать его игровым через /setup channel, а твою собственную игру вернёт /resume.
game-channels-need-server = Игровые каналы бывают только на серверах, где я состою. Твою собственную игру вернёт /resume.
game-channels-are = Общая игра сервера идёт в { $channels }.
bars-need-server = Отстранять можно только на сервере, куда я добавлен.
bars-need-moderator = Отстранять и допускать могут только те, кто вправе управлять сообщениями или сервером.
barred = { $user } больше не может играть в игровых каналах, турнирах и играх с turns:channel на этом сервере и пропадает из его рейтингов.
unbarred = { $user } снова может играть.
was-not-barred = { $user } и так может играть.

## /setup

command-setup = Настроить карточку дня, игровые каналы и параметры сервера
command-setup-channel = Сделать этот канал игровым или изменить его настройки
command-setup-daily = Каждый день публиковать здесь карточку игр дня и задать часовой пояс сервера
option-setup-daily-channel = Где публиковать (по умолчанию здесь)
option-setup-daily-zone = Например, Europe/Berlin. У сервера будут свои игры дня, со сменой в его полночь
option-setup-daily-hour = В котором часу публиковать: от 0 до 23 (по умолчанию { $usual })
option-setup-daily-role = Какую роль упоминать; @everyone — никакую
option-setup-daily-champion = Роль, которая переходит к победителям недели; @everyone — без роли
option-setup-daily-off = Больше не публиковать. Часовой пояс останется
zone-unknown = Я не знаю часового пояса «{ $typed }». Попробуй крупный город рядом, по-английски, или сдвиг вроде UTC+3.
setup-daily = Карточка дня: в { $channel } в { $hour }:00, следующая { $when }
setup-daily-now = уже в пути
setup-daily-off = Карточка дня: нет. Включить её можно через /setup daily.
setup-days-shared = Игры дня меняются в полночь по UTC.
setup-days-own = У сервера свои игры дня, они меняются в полночь по времени { $zone }.
setup-zone-pending = Это начнёт действовать, когда закончатся сегодняшние игры: { $when }.
setup-champion = Победители недели получают { $role }.
champion-obstacle = { $reason ->
    [deleted] Эта роль удалена. Выбери другую через /setup daily.
    [managed] Эта роль принадлежит приложению или Discord, выдать её нельзя.
    [above] Эта роль не ниже моей. Подними мою выше (Настройки сервера → Роли).
   *[refused] Discord не дал передать эту роль. Я пробую снова каждый час.
}
champion-needs-permission = Чтобы выдавать роль чемпиона, мне нужно право «Управлять ролями». Дай его моей роли (Настройки сервера → Роли) или по этой ссылке: { $link }
champion-not-yours = Выбрать эту роль может лишь тот, кто вправе выдать её сам: нужны право «Управлять ролями» и роль выше неё.
champion-unchanged = Ничего не изменено.
command-setup-show = Показать настройки сервера и неполадки
command-setup-off = Остановить игровой канал. Игра и очки сохранятся
command-setup-server = Задать язык, обычный вид поля и каналы, где можно начинать игры
option-setup-game = Во что играет канал (по умолчанию головоломка)
game-has-no-packs = В игре «{ $game }» нет наборов. Убери pack или добавь game:puzzle.
game-lacks-option = Здесь была бы игра «{ $game }». У неё нет параметра { $option }; выбери другую в game.
option-setup-pack = По умолчанию кампания, затем глубины. После любого набора идут бесконечные уровни
option-setup-cooldown = Секунд между ходами одного игрока, от 0 до { $most } (по умолчанию { $usual })
option-setup-level = Перейти к этому уровню, считая с первого в наборе
option-setup-pace = Уровней в день или 0 без лимита (в новом канале { $usual })
option-setup-role = Какую роль звать на новый уровень, не чаще раза в день; @everyone — никакую
option-setup-off-channel = По умолчанию этот
option-setup-view = Для игровых каналов и тех, кто не выбрал свой
option-setup-language = Для общих полей и карточек дня (по умолчанию язык сервера в Discord)
option-setup-allow = Добавить канал, где можно начинать игры; в остальных будет нельзя
option-setup-disallow = Убрать канал из этого списка
option-setup-everywhere = Снова разрешить начинать игры во всех каналах
setup-needs-server = /setup работает только на сервере.
setup-needs-manager = Для /setup нужно право «Управлять сервером».
not-a-member = Здесь установлены только мои команды, и сам я писать не могу. Добавь меня на сервер по ссылке { $link } и попробуй снова.
permission = { $permission ->
    [ViewChannel] **Просмотр канала**
    [Connect] **Подключаться**
    [SendMessages] **Отправлять сообщения**
    [SendMessagesInThreads] **Отправлять сообщения в ветках**
    [AttachFiles] **Прикреплять файлы**
   *[ReadMessageHistory] **Читать историю сообщений**
}
permissions-lacking = В том канале мне не хватает { $count ->
    [1] права { $names }. Админ может выдать его
   *[other] прав { $names }. Админ может выдать их
} боту Warren: Настроить канал → Права доступа. Ничего не изменено.
role-not-pingable = Я не могу упоминать { $role }. Разреши всем упоминать эту роль (Настройки сервера → Роли) или выбери другую. Ничего не изменено.
channels-too-many = Лимит игровых каналов на сервере — { $most }. Сначала останови один через /setup off.
channel-opened = Теперь это игровой канал. Поле уже в пути.
channel-moved-here = Игра и очки удалённого игрового канала перешли сюда.
channel-advice = /board перенесёт поле вниз. Изменить настройки — снова /setup channel, остановить — /setup off.
channel-turned-off = Игра в { $channel } остановлена. /setup channel в том канале возобновит её.
channel-pack = набор { $pack }
channel-cooldown = пауза { $seconds } с
channel-role = упоминает { $role }
channel-pace = { $count ->
    [0] без дневного лимита
   *[other] { $what ->
        [run] заходов в день: { $count }
       *[level] уровней в день: { $count }
    }
}
channel-record = рекорд: { $score }
channel-way-back = `/board` вернёт поле вниз
channel-resting = { $what ->
    [run] 🌙 Сегодня заходов больше не будет. Следующий — { $when }.
   *[level] 🌙 Сегодня уровней больше не будет. Следующий — { $when }.
}
try-it = Проба
propose = В план
trial-heading = 🧪 Твоя копия
trial-about = Здесь ничего не засчитывается. **В план** выносит твои ходы на поле канала.
trial-restart = Новая копия
trial-left-behind = Игра канала ушла дальше, и эти ходы предложить нельзя. **Новая копия** начнёт с нынешней позиции.
trial-outdated = Твоя копия уже изменилась, поэтому это нажатие пропущено.
trial-not-offered = Игру канала сейчас нельзя скопировать. Её поле: { $link }.
trial-too-long = Так выйдет больше { $most } шагов. Предложи то, что есть, или отмени часть.
plans-and-more = Выбрать план · Ещё
plan-pick = Сыграть план: { $user }
plan-wins = 🏁 победа
plan-loses-lives = { $count ->
    [one] отнимет { $count } жизнь
    [few] отнимет { $count } жизни
   *[many] отнимет { $count } жизней
}
plan-dead-end = ведёт в тупик
plan-is-caught = тебя поймают
plan-leaves-gems = не все самоцветы
plan-is-fatal = Эти ходы отнимут последнюю жизнь, поэтому их нельзя предложить.
plan-is-there = Эти ходы уже на поле, автор плана: { $user }.
plans-full = На поле уже три плана. Выбери один из них или предложи свой снова { $when }: тогда он сможет заменить самый старый.
plan-proposed = ✅ План предложен в { $channel }. Он будет сыгран, когда кто-нибудь выберет его там в меню.
plan-gone = Этого плана на поле уже нет. Ничего не сыграно.
plan-is-own = За последние пять минут здесь ходили или предлагали планы и другие, поэтому твой план должен выбрать кто-то ещё.
last-plan = План: { $user }, выбор: { $picker }
channel-place = { $what ->
    [run] заход { $level }
   *[level] уровень { $level }
}
game-channels-too-many = Лимит каналов в этом списке — { $most }. Если нужно больше, укажи everywhere:True.
game-channels-none-left = Так в списке не останется каналов. Добавь канал через allow или укажи everywhere:True.
game-channel-not-listed = Канала { $channel } нет в списке. Если там есть его категория, убери её и разреши остальные каналы по одному.
setup-heading = ## Этот сервер
setup-form-pace = Уровней или заходов в день
setup-form-game = Игра
setup-form-zone-help = Крупный город или страна, по-английски. Пусто — останется { $zone }.
setup-form-zone = Часовой пояс
setup-form-hour = Во сколько
setup-form-stay = Там же, где сейчас
setup-form-here = В этом канале
setup-form-channel = Где
setup-channel-title = Одна игра на весь канал
setup-daily-title = Публиковать игры дня
setup-language-automatic = Язык сервера в Discord
setup-language-menu = Язык общих полей…
setup-stop-channel = Остановить игру
setup-stop-daily = Убрать карточку
setup-channel-button = Игра здесь…
setup-daily-button = Карточка дня…
setup-tip = ⚙️ Админам: `/setup show` добавит карточку дня или игровой канал.
setup-language = Язык общих полей: { $language }
setup-view = Обычный вид: { $view }
setup-games-in = Игры можно начинать в { $channels }.
setup-games-everywhere = Игры можно начинать во всех каналах.
setup-bars = Отстранено участников: { $count }
setup-channels = Игровых каналов: { $count } из { $most }

## /dungeon

dungeon = подземелье
command-dungeon = Перехитри монстров, которые быстрее тебя, и выберись с самоцветами
option-dungeon-difficulty = Сложность погони (по умолчанию легко)
option-dungeon-rows = Рядов: от 4 до 8 в погоне, от 1 до 100 в прогулке
option-dungeon-columns = Столбцов: от 4 до 8 в погоне, от 1 до 100 в прогулке
option-dungeon-wrapping = Разрешить проходы через край карты
option-dungeon-interconnectivity = Лишние проходы, из которых получаются петли
option-dungeon-treasure = Для прогулки: процент пещер с самоцветами (по умолчанию 25)
option-dungeon-monsters = Сколько монстров; 0 — мирная прогулка
option-dungeon-mode = Погоня (по умолчанию), прогулка (играть или смотреть) или охота
dungeon-heading = **Подземелье** { $title }
dungeon-wrapping = без краёв
dungeon-advice = Найди выход (его стережёт монстр) и собери самоцветы. Нажми букву, чтобы дойти до неё. При сильном запахе 🏹 стреляет вперёд: два попадания убивают.
dungeon-advice-peaceful = Найди выход. Самоцветы дают очки: алмаз 3, рубин 2, сапфир 1.
dungeon-try-hunt = На охоту
dungeon-hunt-drops = Охота сама выбирает этажи, поэтому я не учёл { $options }.
dungeon-go-to = Идти к новому проходу…
dungeon-go-far = { $place } · { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}
dungeon-go-risky = { $arrows ->
    [0] Там может быть монстр. Ты остановишься перед входом.
   *[other] Там может быть монстр. Ты выстрелишь, прежде чем войти.
}
dungeon-go-stopped = ✋ Ты стоишь у красной стрелки: там может быть монстр, а стрелять нечем.
dungeon-go-out = Выход
dungeon-go-wounded = Раненый
dungeon-go-nearest = Идти к ближайшему новому проходу
dungeon-go-nearest-risky = Идти к ближайшему проходу, где может быть монстр
dungeon-grid-legend = 🐰 ты · 🟨 пещера · 🟫 туннель · ❔ неизвестно · 🧱 скала. Зелёная стрелка — новый путь, за красной может быть монстр.
dungeon-cornered = 🧭 **Ни стрел, ни безопасных проходов.** Остаётся рискнуть (дальше могут лежать стрелы) или сдаться. Раненый монстр промахивается в половине случаев.
dungeon-monsters-fewer = Пещер хватило не всем монстрам, их будет { $count }.
dungeon-monsters-dropped = Я хожу без монстров, поэтому этот параметр не учёл.
dungeon-looped = ↩️ Этот туннель — петля: ты снова на том же месте.
dungeon-try-this = Пройти это подземелье
dungeon-shoot = Стрелять ({ $arrows ->
    [one] { $arrows } стрела
    [few] { $arrows } стрелы
   *[many] { $arrows } стрел
})
dungeon-shoot-at = Стрелять на { $direction }, { $caves ->
    [one] { $caves } пещера
    [few] { $caves } пещеры
   *[many] { $caves } пещер
}

## The chase

chase-aim = Дойди до ворот. Самоцветы — по желанию, но норма учитывает все.
chase-lesson = 💡 Краб быстрее тебя, но никогда не обходит стену. Замани его за стену и доберись до зелёных ворот. Самоцвет — это бонус.
chase-habit = { $what ->
    [crab] Краб: 2 шага к тебе, сначала вбок
    [spider] Паук: 2 шага к тебе, сначала по вертикали
   *[snail] Улитка: 1 шаг к тебе, сначала вбок
}
chase-wraps = Через проёмы ты попадаешь на другой край, а монстры — нет.
chase-stuck = стоит
chase-caught = { $what ->
    [crab] 💥 **Тебя поймал краб.**
    [spider] 💥 **Тебя поймал паук.**
   *[snail] 💥 **Тебя поймала улитка.**
}
chase-after-caught = Отмени ход или начни заново. И то и другое — ещё один шаг.
chase-won = 🏆 **Ты на свободе!** { $steps }. { $grade ->
    [perfect] Все самоцветы и точно в норму: идеально!
    [good] Все самоцветы у тебя.
   *[finished] Собраны не все самоцветы.
}
chase-restart = Заново
chase-restart-question = Вернуться к началу? Шаги всё равно считаются.
chase-next = Дальше: { $difficulty }
chase-another = Другое
chase-retry = Снова
chase-typing-help = u, d, l, r или «вверх», «влево»… с числом; w — ждать. Лимит шагов: { $most }.
chase-typed-refused = Ничего не сыграно из-за шага { $number } в твоей строке. { $reason }
chase-typed-cut = Не сделано ходов: { $count }.
chase-wall = На пути стена.
chase-still-caught = Тебя поймали. Сначала отмени ход или начни заново.
chase-gives-walk = Это прогулка: в погоне не бывает { $options }.
chase-walk-drops = Сложность есть только у погони, поэтому я её не учёл.
chase-none-found = С такими параметрами и сидом я не нашёл погони. Измени что-нибудь или укажи `mode:play`.
chase-setup-shared = В описании подземелья ошибка: два объекта начинают в одной клетке.
chase-goal = { $what ->
    [gem] Следующая цель — самоцвет на { $place }.
   *[exit] Следующая цель — ворота на { $place }.
}
chase-hint-direct = { $goal } Крюк делать не нужно.
chase-hint-detour = { $goal } Лучший путь туда не прямой: в нём есть ожидание или крюк.
chase-hint-trap = { $goal } Сначала замани { $monster } на { $place }, к стене { $wall }.
chase-lured = { $what ->
    [crab] краба
    [spider] паука
   *[snail] улитку
}
chase-wall-side = { $side ->
    [up] сверху
    [down] снизу
    [left] слева
   *[right] справа
}
chase-hint-again = Спроси ещё раз, чтобы узнать ход.
chase-hint-move = Нажми { $move }
chase-hint-lost = Отсюда не выбраться.
chase-hint-gem-lost = Отсюда можно выйти, но не со всеми самоцветами.
chase-hint-undo = Чтобы выйти со всеми самоцветами, нажми «Назад» ×{ $count }.
chase-hint-restart = Чтобы выйти со всеми самоцветами, начни заново.
chase-hint-else = Если продолжишь:
best-line = Решение
chase-line-played = 🟠 **Как сыграно**, { $steps }: { $signs }
chase-line-best = 🔵 **Лучший путь**, { $steps }: { $signs }
chase-line-equal = Сыгранный путь такой же короткий.
chase-line-legend = • — ожидание. Отменённые шаги не показаны.
chase-thing = { $what ->
    [you] ты
    [crab] краб
    [spider] паук
    [snail] улитка
    [gem] самоцветы
   *[exit] ворота
}
chase-alt = Подземелье от A1 (слева вверху) до { $last }: { $things }. Стены: { $walls }.
chase-alt-wraps = Проходы через край: { $passages }.

## /puzzle

puzzle = головоломка
command-puzzle = Начать приключение на двоих — с другом или соло
option-puzzle-pack = campaign (по умолчанию), depths, endless или набор этого сервера
option-puzzle-level = С какого уровня начать
option-puzzle-file = Твой уровень в файле .screen
option-puzzle-riddles = Твой файл с загадками
option-puzzle-difficulty = Сложность бесконечного уровня (по умолчанию средняя)
pack-or-file = Укажи либо file, либо pack и difficulty, но не всё сразу.
pack-has-no-difficulty = difficulty работает только с pack:endless.
endless-has-no-levels = У бесконечных уровней нет номеров. Убери level.
pack-unknown = Набора «{ $name }» здесь нет. Выбери из этих: { $known }.
pack-has-no-such-level = В наборе «{ $pack }» level должен быть от 1 до { $last }, а не { $level }.
puzzle-listed = { $pack }, уровень { $level }
puzzle-listed-campaign = уровень { $level }, { $title }
puzzle-level-of = Уровень { $level }/{ $total }
puzzle-difficulty = { $difficulty ->
    [easy] легко
    [hard] сложно
   *[medium] средне
}
puzzle-steps-here = { $steps } на этом уровне
puzzle-par = Норма { $steps } ({ $proof })
puzzle-par-to-beat = Норма { $steps }
puzzle-par-short = норма { $steps }
puzzle-on-par = { $par }: точь-в-точь.
puzzle-over-par = { $par }: у тебя на { $steps } больше.
puzzle-under-par = { $par }: у тебя на { $steps } меньше 🌟
puzzle-tip = 💡 { $tip }
puzzle-lost = **Игра окончена**
puzzle-whole-run = Итого { $levels ->
    [one] { $levels } уровень
    [few] { $levels } уровня
   *[many] { $levels } уровней
} за { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
puzzle-for-more = Хочешь ещё? Попробуй `/puzzle pack:endless` или `/daily kind:puzzle`.
puzzle-next-pack = Уровни посложнее ждут в `/puzzle pack:depths`.
puzzle-next-level = Следующий уровень
puzzle-wait = Ждать
puzzle-drop = Бросить
puzzle-walk-away = Отойти
puzzle-step-back-in = Вернуться
puzzle-single-steps = Стрелки: по одному шагу
puzzle-strides = Стрелки: перебежками
puzzle-how-to-play = Как играть
puzzle-whole-map = Вся карта текстом
puzzle-whole-map-now = Вся карта, как она выглядит сейчас.
puzzle-go-to = Идти к… ({ $seat })
puzzle-go-nowhere = Идти к… ({ $seat }) Пока некуда
puzzle-destination = { $where } ({ $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
})
puzzle-others-destination = Это для другого персонажа. Ты ходишь за { $who }.
puzzle-fatal = ⚠️ **{ $who }, этот шаг отнимет жизнь.** { $reason }
puzzle-stopped = ✋ Стоп! { $reason }
puzzle-in-place = **{ $who }** на месте. Дальше: { $arrow }
puzzle-bump = 🚧 **{ $who }:** { $reason }
puzzle-restart-question = Начать уровень заново? Потерянные жизни не вернутся.
puzzle-typing-title = Введи свои ходы
puzzle-typing-label = Ходы
puzzle-typing-help = u, d, l, r или «вверх», «влево»… с числом; w — ждать; drop — бросить. Лимит шагов: { $most }.

## /daily

command-daily = Сыграть в игру дня, одну на всех
option-daily-kind = В какую (по умолчанию { $kind })
daily-heading = **Игра дня Warren: { $game }**, { $date }
daily-outcome = { $status ->
    [won] 🏆 Победа
    [lost] ☠️ Поражение
   *[given-up] 🏳️ Игра сдана
}
daily-with-hints = с советами
daily-streak = 🔥 Серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}
grade = { $grade ->
    [perfect] 🌟 Идеально
    [good] ✨ Хорошо
    [finished] ✅ Пройдено
   *[failed] 💀 Без победы
}
points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
}
streak-saved-days = 🛟 { $count ->
    [one] { $count } запасной день
    [few] { $count } запасных дня
   *[many] { $count } запасных дней
}
streak-was-saved = Запас сохранил твою серию, несмотря на пропуск.
streak-earned-saved-day = Семь дней игры принесли тебе запасной день. Он сохранит серию при пропуске.
daily-next = Следующая игра дня — { $when }.
daily-share = Поделиться
daily-practise = Тренировка
daily-is-over = Тот день прошёл. В /daily уже новая игра.
daily-unfinished = ⏳ Вчерашняя игра ({ $game }) не закончена. Её ещё можно доиграть в зачёт: срок истекает { $when }.
daily-finish = Доиграть вчерашнюю
daily-play = Играть: { $game }
daily-ends = Конец дня { $when }
daily-was-late = ⌛ Игра закончена больше чем через час после конца её дня, поэтому не идёт в зачёт и не продлевает серию.
daily-share-to-rank = Результат пока не зачтён ни на одном сервере. Открой `/daily` на сервере и поделись им там. У сервера со своим часовым поясом игры дня другие.
daily-shared-already = Этот результат уже опубликован.

## An attempt at a daily or a challenge

attempt-ranked = { $place ->
    [here] В зачёте на этом сервере
    [elsewhere] В зачёте на сервере, где игра была начата
    [nowhere] Пойдёт в зачёт на первом сервере с этой игрой дня, где ты сыграешь или поделишься ею
   *[challenge] Твоя единственная зачётная попытка
}
attempt-grace = День прошёл, но успеть в зачёт ещё можно: срок выйдет { $when }
attempt-too-late = Время вышло, игра уже вне зачёта.
attempt-practice = Вне зачёта: игра тебе уже знакома или её время вышло.
attempt-practice-pair = Вне зачёта: кто-то из вас уже видел эту игру.
attempt-hinted = Вне зачёта из-за совета.
attempt-barred = Не показывается в рейтингах, пока не снято отстранение.
attempt-unranked = Эта игра вне зачёта.
attempt-was-practice = Это была тренировка: в зачёт идёт только первая попытка в незнакомой игре.
attempt-was-given-up = Сданная игра не даёт места в рейтинге.
finish-yours-first = Это спойлер к игре дня или турниру, которые ещё идут. Сначала закончи свою попытку или дождись их конца.

## The daily's card

daily-card-heading = ## ☀️ Игры дня: { $date }
daily-card-ends = В каждой одна зачётная попытка. Конец дня { $when }. Кнопки всегда открывают текущий день.
daily-card-yesterday = **Вчерашние победители**
daily-card-difficulty = Сложность { $dots } { $difficulty } из { $most }
daily-card-last-week = Пьедестал прошлой недели
daily-card-played = Кто играл вчера
daily-card-grade = { $grade }:
daily-card-more-equals = Это место делят и другие: смотри /leaderboard.
daily-card-menu = Игры предыдущего дня…
daily-card-play-past = Играть вне зачёта: { $game }
daily-card-watch-past = Смотреть лучшую игру: { $game }
daily-card-winner = 🏆 { $game }: { $who } · { $result }
daily-card-run = 🔥 Сервер играет { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
} подряд.
daily-card-no-run = Закончи любую, чтобы начать серию сервера.
daily-card-paused = ⚠️ { $reason ->
    [deleted] Тот канал удалён. Выбери другой через /setup daily.
    [permissions] Для последней карточки мне не хватило прав. /setup daily скажет каких и опубликует её.
   *[refused] Discord отклонил последнюю карточку. /setup daily повторит попытку.
}

## /challenge

command-challenge = Устроить турнир: одна игра для всех и живая таблица результатов
option-challenge-kind = Новая игра, которую не видел никто, даже ты
option-challenge-game = Или одна из твоих законченных игр
option-challenge-hours = Часов до объявления победителя: от 1 до { $most } (по умолчанию { $usual }, неделя)
option-challenge-close = Закрыть досрочно: свой или, если ты модератор, любой здесь
challenge-kind-or-game = Укажи либо kind для новой игры, либо одну из своих законченных игр. Например, `/challenge kind:hunt`.
challenge-in-dm = Эти ЛС больше никто не видит. Устрой турнир на сервере или в группе.
challenge-not-yours = Сделать игру турниром могут только её участники. `/challenge kind:` создаст новую.
challenge-not-of-this = В эту игру играли не здешние игроки, так что турнира из неё не выйдет.
challenge-posted-already = По этой игре турнир уже объявлен.
challenge-made-private = ⚠️ Эту карточку видишь только ты: сервер скрывает ответы твоих личных приложений.
challenge-gone = Этот турнир больше не хранится.
challenges-of-host = У тебя уже { $most ->
    [one] { $most } открытый турнир
    [few] { $most } открытых турнира
   *[many] { $most } открытых турниров
}, больше нельзя. Дождись конца одного из них или используй `/challenge close:`.
challenges-of-server = На сервере уже { $most ->
    [one] { $most } открытый турнир
    [few] { $most } открытых турнира
   *[many] { $most } открытых турниров
}, больше нельзя. Дождись конца одного из них.
challenge-offer = Турнир
challenge-heading = ## 🏁 Турнир: { $game } { $title }
challenge-host = Организатор: { $who }
challenge-author = Автор уровня: { $who }
challenge-ends = Закончится { $when }
challenge-ended = Закончился { $when }
challenge-about = Игра одна для всех, поле у каждого своё. У тебя одна зачётная попытка.
challenge-winner = 🏆 **Побеждает** { $who } · { $result }
challenge-winners = 🏆 **Побеждают** { $who } · { $result }
challenge-no-winner = Турнир окончен, победителя нет.
challenge-was-late = ⌛ Игра закончена после срока и не идёт в зачёт.
challenge-play = Играть
challenge-standings = Таблица
challenge-keep = В набор
challenge-close = Закрыть
challenge-close-question = Закрыть турнир ({ $game } { $title }) сейчас? Таблица станет окончательной, а начатые попытки не пойдут в зачёт.
challenge-close-yes = Закрыть сейчас
challenge-close-not-yours = Закрыть турнир может только тот, кто его объявил, или модератор его сервера.
challenge-over-already = Этот турнир уже закончился.
challenge-closed = Турнир закрыт.
challenge-pair = Играть в паре с…
challenge-invitation = { $user }, { $who } зовёт тебя пройти этот турнир вместе. Это будет твоя единственная зачётная попытка.
challenge-not-invited = Это приглашение не для тебя. На карточке есть кнопка «Играть».
challenge-begun-already = Твоя попытка в этом турнире уже начата. «Играть» покажет твоё поле.
challenge-seat-gone = Игра пошла без тебя. На карточке есть кнопка «Играть».
challenge-you-have-seen = Эта игра тебе уже знакома, поэтому вступить в зачётную попытку нельзя. Кнопка «Играть» на карточке даст сыграть вне зачёта.
challenge-they-have-seen = Напарнику эта игра уже знакома, поэтому она пойдёт вне зачёта, а твоя попытка сгорит. Сначала сыграй свою.

## /leaderboard

command-leaderboard = Посмотреть рейтинги сервера
option-leaderboard-board = Какой рейтинг (по умолчанию — этого игрового канала или сегодняшних игр дня)
option-leaderboard-level = Уровень кампании
ranking-needs-server = Рейтинги есть только у серверов. Введи /leaderboard на сервере.
ranking-no-such-level = level должен быть от 1 до { $last }, а не { $level }.
option-leaderboard-own = Один из уровней этого сервера
ranking-no-own-level = На сервере нет такого уровня. /levels list покажет, какие есть.
ranking-yesterdays = Игры дня: вчера
ranking-month = Этот месяц
ranking-campaign = Уровни кампании
ranking-own-levels = Уровни сервера
ranking-another-level = Другой уровень…
ranking-since = С { $date }
ranking-week-of = Неделя с { $date }
ranking-month-of = Месяц { $date }
ranking-grades-about = Каждая зачётная игра дня даёт 1, 2 или 3 очка: пройдено, хорошо или идеально.
ranking-best-days = В зачёт идут лучшие дни, не больше { $days }.
ranking-page = Страница { $page } из { $pages }
ranking-earlier = Раньше
ranking-later = Позже
ranking-wins = { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[many] { $wins } побед
}
ranking-todays = Игры дня: сегодня
ranking-dailies-of = Игры дня: { $date }
ranking-daily = Игра дня: { $game }
ranking-channel = Этот игровой канал
ranking-week = Эта неделя
ranking-all-time = За всё время
ranking-points-about = Очко за каждый шаг, вошедший в победное прохождение. Неделя начинается в понедельник по UTC.
ranking-points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
} за { $wins ->
    [one] { $wins } уровень
    [few] { $wins } уровня
   *[many] { $wins } уровней
}
ranking-streaks = Серии
ranking-days-in-a-row = Дней подряд
ranking-level = Уровень { $level }: { $title }
ranking-pairs = Пары
ranking-solo = Соло
ranking-place = №{ $place }
ranking-entry = { $place } { $who }: { $result }
ranking-someone = кто-то
ranking-won = победа, счёт { $score }, { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}
ranking-not-won = без победы, счёт { $score }, { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}
ranking-failed = без победы
ranking-own-place = Место { $place } из { $count }
ranking-placed = { $where ->
    [open] { $place } (пока).
    [elsewhere] { $place } на сервере, где игра была начата.
    [level] { $place } на этом сервере, по твоей лучшей попытке на том уровне.
   *[final] { $place }.
}
ranking-days = 🔥 { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}
ranking-empty = Результатов нет.
ranking-replay = { $title } №{ $place }
ranking-watch = Смотреть повтор…
ranking-another = Другой рейтинг…

## /games and /resume

command-games = Показать список твоих игр
option-games-unfinished = Только те, что можно продолжить
games-show-unfinished = Незаконченные
games-show-all = Показать все
games-heading-unfinished = ## Твои незаконченные игры
list-with = с тобой { $company }
list-by = в игре: { $company }
list-many = другие ({ $count })
list-seed = сид { $seed }
option-games-largest = Те, что занимают больше всего места, чтобы удалить лишние
largest-heading =
    ## Твои самые большие игры
    Занято { $used } из { $most }.
largest-delete = Удалить…
largest-delete-all = Удалить их все…
largest-question = { $count ->
    [1] **Удалить эту игру?** Её повтор и результаты тоже пропадут
    [one] **Удалить { $count } игру?** Их повторы и результаты тоже пропадут
    [few] **Удалить { $count } игры?** Их повторы и результаты тоже пропадут
   *[many] **Удалить { $count } игр?** Их повторы и результаты тоже пропадут
}, и вернуть их будет нельзя. Общая игра останется у напарника.
largest-yes = Да, удалить
largest-deleted = { $count ->
    [0] Это уже удалено.
    [one] Удалена { $count } игра.
    [few] Удалены { $count } игры.
   *[many] Удалено { $count } игр.
}
games-none = У тебя пока нет игр. Как начать, подскажет /help.
games-heading = ## Твои игры
games-page = { $total ->
    [one] { $total } игра
    [few] { $total } игры
   *[many] { $total } игр
}, страница { $page } из { $pages }
games-resume = Продолжить…
games-replay = Повтор…
games-newer = Новее
games-older = Старше
list-playing = идёт, { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}
list-ended = { $status ->
    [won] победа
    [lost] поражение
   *[given-up] игра сдана
}, счёт { $score }
list-walked = прошёл Warren
list-route = маршрут в { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}
list-no-route = маршрута нет
command-resume = Снова показать поле одной из твоих игр
option-resume-game = Какая игра (по умолчанию последняя незаконченная)
resume-none = У тебя нет незаконченных игр. Как начать новую, подскажет /help.
resume-no-board = У этой игры нет поля. Посмотри её через /replay.

## /replay

command-replay = Посмотреть, экспортировать или проверить сохранённую игру
option-replay-game = Какая игра (по умолчанию твоя последняя)
option-replay-step = На каком шаге открыть
option-replay-file = Файл .steps для проверки и просмотра
option-replay-export = Получить игру файлом .steps
replay-none = У тебя пока нет игр. Сначала сыграй или выбери игру этого сервера.
replay-file-alone = Вместе с файлом параметры game и export не указывают.
replay-no-such-step = В этой игре шаг должен быть от 0 до { $last }, а не { $typed }.
replay-solve-has-no-steps = У решённого лабиринта нет шагов, чтобы их экспортировать или продолжить. Маршрут даст /solve.
replay-heading = **Повтор**: { $game } { $title }
replay-length = всего { $last }
replay-start = ▶️ Начало.
replay-step = ▶️ { $who }: { $move }
replay-step-as = ▶️ { $who } за **{ $seat }**: { $move }
replay-someone = Кто-то
replay-previous-event = Пред. событие
replay-next-event = След. событие
replay-jump = К шагу
replay-jump-title = Перейти к шагу
replay-jump-label = Шаг
replay-jump-help = От 0 до { $last }
replay-animate = Анимация
replay-branch = Играть отсюда
replay-export = Экспорт
branch-after-end = На этом шаге игра уже окончена. Вернись хотя бы на шаг и играй оттуда.
animation-progress = 🎬 Делаю анимацию… { $bar } { $percent }%
animation-heading = 🎬 **{ $game }** { $title }
animation-described = Анимация от начала до конца: { $game }
animation-failed = 🎬 Не удалось сделать анимацию.
exported = Игра { $id } в виде файла, без имён. `/replay file:` или `warren replay` покажет её где угодно.
export-too-long = Игра слишком длинная: в файл помещается только { $most ->
    [one] { $most } шаг
    [few] { $most } шага
   *[many] { $most } шагов
}.
export-too-large = Файл вышел бы больше здешнего лимита загрузки.
import-too-long = Игра слишком длинная, чтобы хранить и смотреть её здесь. Её покажет `warren replay FILE`.

## /solve

solve = лабиринт
command-solve = Найти маршрут через лабиринт из текстового файла или с картинки
option-solve-map = Лабиринт: текстовый файл или картинка
option-solve-algorithm = Как искать (по умолчанию optimal)
option-solve-input = Формат файла, если он распознан неверно
option-solve-output = Маршрут на карте (по умолчанию) или в координатах
option-solve-time = Показать, сколько длился поиск
option-solve-walkway = Куда ведёт |: к W следующего уровня, если она есть (auto), или в ту же клетку
option-solve-cell = ряд,столбец (с 0) или символ, которым отмечена клетка
option-solve-wall = Символы стен, если они распознаны неверно; для картинки — dark или light
solve-as = Решить как { $header }
solve-mended = Решить, считая { $changes }
solve-read-as = прочитано как { $header }
solve-pasted = сообщение
solve-message-text = Текст сообщения
solve-choice = { $number }. { $label }
solve-squares = Квадраты { $first }–{ $last }
solve-or-options = Или задай это параметрами `wall`, `start` и `goal` команды `/solve`.
solve-no-longer-stored = Эта карта больше не хранится. Прикрепи её к /solve ещё раз.
solve-nothing-in-message = В этом сообщении нет лабиринта: ни файла, ни картинки, ни рядов вроде #S..E#.

## /levels

command-levels = Создавать и проверять уровни головоломки, вести наборы сервера
command-levels-new = Набрать свой уровень в форме
command-levels-drafts = Вернуться к своему черновику уровня
command-levels-remix = Сделать свой уровень на основе пройденного
option-levels-remix = Выбери из списка
remix = Ремикс
remix-not-won = Ремикс можно сделать только из пройденного уровня. Выбери из списка.
draft-form-title = Твой уровень
draft-form-label = W стена, . пол, $ и & игроки, 1 дверь
draft-form-help = K ключ, - рычаг, * ящик, @ бомба, # пружина, ~ яма, ? загадка. «1 1 0»: двери 1 — 1 ключ, 0 рычагов
draft-edit = Правка
draft-test = Тест
draft-share = В чат
draft-delete = Удалить
draft-kept = Черновик сохранён. Открыть его снова: `/levels drafts`.
draft-share-question = Поделиться как есть?
draft-delete-question = Удалить этот черновик? Вернуть его будет нельзя.
draft-deleted = Удалено. Вот что там было:
draft-gone = Этот черновик больше не хранится. Начать новый: `/levels new`.
draft-untitled = Без названия
draft-impossible = Этот уровень непроходим, поэтому поделиться им нельзя. Сначала исправь его.
draft-not-won = Решатель не нашёл прохождения. Нажми **Тест**, пройди уровень, а потом делись.
drafts-none = У тебя нет черновиков. Начать: `/levels new`.
drafts-listed = Твои черновики: { $count } из { $most }
drafts-open = Открыть черновик…
drafts-too-many = У тебя уже { $most ->
    [one] { $most } черновик
    [few] { $most } черновика
   *[many] { $most } черновиков
}, больше нельзя. Удали один через `/levels drafts`.
levels-added-already = Этот уровень уже есть в наборе «{ $pack }» под названием «{ $name }».
command-levels-check = Посмотреть уровень и узнать, можно ли его пройти
command-levels-add = Добавить уровень в набор сервера под именем его файла
command-levels-list = Показать наборы этого сервера
command-levels-remove = Убрать уровень с сервера. Сохранённые игры останутся целы
option-levels-file = Файл .screen
option-levels-to-pack = Новый или существующий набор (по умолчанию { $pack })
option-levels-its-pack = Его набор
option-levels-its-name = Его название
levels-checked = **{ $title }**, { $width }×{ $height }
levels-preview = Вид уровня с подсвеченной темнотой
levels-added = Уровень «{ $name }» добавлен в набор «{ $pack }». Сыграть: /puzzle pack:{ $pack }
levels-not-added = Уровень не добавлен.
levels-removed = Уровень «{ $name }» убран из набора «{ $pack }». Игры на нём можно по-прежнему продолжать и пересматривать.
levels-no-such = Уровня «{ $name }» в наборе «{ $pack }» нет. Загляни в /levels list.
packs-need-server = Наборы есть только у серверов. Здесь можно играть через /puzzle file.
packs-need-manager = Чтобы менять наборы, нужно право «Управлять сервером».
packs-none = На сервере пока нет уровней. Добавь первый через /levels add.
packs-quotas = Сервер может хранить { $packs ->
    [one] { $packs } набор
    [few] { $packs } набора
   *[many] { $packs } наборов
}, в каждом — до { $levelsInPack ->
    [one] { $levelsInPack } уровня
    [few] { $levelsInPack } уровней
   *[many] { $levelsInPack } уровней
}.
packs-too-many = Лимит наборов на сервере — { $most }. Добавь уровень в один из них или очисти какой-нибудь.
packs-counted = { $levels ->
    [one] { $levels } уровень
    [few] { $levels } уровня
   *[many] { $levels } уровней
} в { $packs ->
    [one] { $packs } наборе
    [few] { $packs } наборах
   *[many] { $packs } наборах
}.
pack-listed = { $pack } ({ $count ->
    [one] { $count } уровень
    [few] { $count } уровня
   *[many] { $count } уровней
}): { $names }
pack-name-faulty = Название набора — от 1 до 32 букв, цифр, пробелов или дефисов. Выбери другое.
pack-built-in = «{ $pack }» — встроенный набор. Выбери другое название.
pack-has-level = В наборе «{ $pack }» уже есть уровень «{ $name }». Переименуй файл или сначала убери тот уровень.
pack-full = Лимит уровней в наборе — { $most }. Возьми другой набор.

## /profile

command-profile = Посмотреть свои звёзды, серии и рекорды
profile-heading = ## Твой профиль
profile-longest = рекорд { $days }
profile-no-streak = 🔥 Серии пока нет: победи в /daily, чтобы начать её.
profile-best-score = **{ $what }**: побед { $wins } · лучший счёт { $score }
profile-perfects = **{ $what }**: побед { $wins } · идеальных { $perfects }
profile-fewest-steps = **{ $what }**: побед { $wins } · минимум шагов { $steps }
profile-campaign = **Кампания**: звёзд { $stars } из { $most }
profile-pack = Набор **{ $pack }**: звёзд { $stars } из { $most }
profile-level = { $stars } { $level }. { $title } · { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}
stars-explained = По звезде за победу на уровне, за победу без советов и за выполненную норму.
stars-earned = { $stars } { $lacking ->
    [par] Уложись в норму ради третьей звезды.
    [hints] Пройди без советов ради третьей звезды.
    [both] Ещё по звезде — за норму и за победу без советов.
   *[none] Все звёзды!
}
pings-stop = Не напоминать о ходе
pings-start = Напоминать о ходе
pings-stopped = Больше не буду напоминать о твоём ходе. Включить снова можно в /profile.

## /forget

command-forget = Удалить всё, что Warren хранит о тебе
forget-question =
    {"**"}Удалить твои данные?** Вернуть их будет нельзя.
    - Твои игры, карты, черновики и настройки будут удалены. Твои турниры останутся, но без твоего имени.
    - В общих играх твоё место станет анонимным, а игра останется у напарника.
    - Ты исчезнешь из всех рейтингов, а серия прервётся.
    - Начатые игры дня и турниры не станут снова зачётными, а отстранение от общих игр сервера сохранится.
forget-yes = Да, удалить мои данные
forget-not-yours = Это вопрос не тебе. Чтобы удалить свои данные, введи /forget.
forget-after-backup = Сейчас создаётся резервная копия. Последние следы исчезнут из базы, когда она будет готова.
forget-cancelled = Ничего не удалено.
forget-done = Готово: { $deleted ->
    [one] удалена { $deleted } игра
    [few] удалены { $deleted } игры
   *[many] удалено { $deleted } игр
}, а в { $anonymised ->
    [one] { $anonymised } общей игре
    [few] { $anonymised } общих играх
   *[many] { $anonymised } общих играх
} ты теперь аноним. Уже отправленные сообщения останутся в Discord.

## /help

command-help = Начать игру или узнать, как устроен Warren
option-help-topic = Что объяснить
help-more = Подробнее…
game-button = { $kind ->
    [dungeon] Подземелье
    [puzzle] Головоломка
    [hunt] Охота
   *[other] { $game }
}
help-set-up = Настроить сервер
help-last-game = Последняя игра
help-dailies-page = ☀️ **Игры дня** здесь у всех одинаковые. Твоё поле видно только тебе, и в счёт идёт первая попытка.
help-dailies = Игры дня
help-policy = Политика конфиденциальности: { $link }
help-front =
    ## Warren
    Игры прямо в чате. Они хранятся бессрочно, так что прервись, когда захочешь.
    - `/dungeon`: перехитри монстров, которые за тобой гонятся.
    - `/puzzle`: выведи кролика и крота, с другом или соло.
    - `/hunt`: вычисли монстров без угадывания.
help-dungeon-summary = - `/dungeon` — перехитри монстров, которые за тобой гонятся.
help-hunt-summary = - `/hunt` — логическая игра на десять минут, соло или отрядом до шести человек.
help-puzzle-summary = - `/puzzle` — приключение на двоих, с другом или соло.
help-commands =
    - `/daily` — игра дня, одна на всех. `/leaderboard` — рейтинг сервера.
    - `/challenge` — турнир: одна игра для всех и живая таблица результатов.
    - `/solve` ищет маршрут через лабиринт в тексте или на картинке.
    - `/resume` возвращает твою последнюю незаконченную игру, а `/games` даёт список всех игр. Игры хранятся бессрочно.
    - `/replay` показывает игру по шагам или анимацией.
    - `/profile` — твои звёзды, серии и рекорды.
    - `/setup channel` запускает в канале общую игру, а `/board` переносит её поле вниз.
    - `/setup daily` каждый день публикует игры дня.
    - `/levels new` создаёт твой собственный уровень.
    - `/forget` удаляет твои данные.
help-solve =
    ## /solve
    Прикрепи лабиринт и получи маршрут: `/solve map:maze.txt`. Подойдёт картинка, фото, рисунок линиями или любая сетка из символов, например:
    ```
    #####
    #S#E#
    #...#
    #####
    ```
    В ответе я скажу, как его прочитал, а если что-то неясно — спрошу. Параметры `wall`, `start` и `goal` важнее моих догадок.
    - `/solve map:maze.txt algorithm:compare` показывает, что исследует каждый поиск.
    - `/solve map:maze.txt output:coordinate time:True` перечисляет шаги и засекает время поиска.
    - `/solve map:Berlin.map start:5,5 goal:1018,1018` читает карту Moving AI.
    - Если карта уже в чате: открой меню сообщения, затем «Приложения» и **Solve this map**.
help-dungeon =
    ## /dungeon
    Доберись до зелёных ворот. Ты делаешь шаг или ждёшь, а потом каждый монстр идёт к тебе.
    - 🦀 Краб делает два шага. Каждый — влево или вправо, если так ближе и нет стены, иначе вверх или вниз. Если нельзя ни так, ни так, он стоит.
    - 🕷️ Паук ходит так же, но сначала пробует вверх или вниз. 🐌 Улитка ходит как краб, но на один шаг.
    - Монстры не обходят стены и не пересекают край. Заманивай их за стены. В одной клетке их может быть несколько.
    - Самоцветы — по желанию, и вынести можно все. Норма — наименьшее число шагов для этого. Каждый ход считается шагом, и отмена тоже.
    - Совет сначала даёт идею, а если спросить ещё раз — ход.
    - В `/dungeon difficulty:hard` монстров больше.
    - `/dungeon mode:play` — прогулка по неизведанным пещерам: см. `/help topic:walk`.
help-walk =
    ## `/dungeon mode:play`
    Выживи, найди выход и собери самоцветы: алмаз даёт 3 очка, рубин — 2, сапфир — 1.
    - Кнопка-стрелка ведёт по туннелю до следующей пещеры, но останавливает там, где пахнет опасностью. Кнопка с буквой ведёт к неизведанному проходу, отмеченному этой буквой.
    - **Слабый** запах — один монстр в 2 ходах от тебя. **Сильный** — монстр в 1 ходе или несколько в пределах 2 ходов.
    - Невредимый монстр тебя съест, раненый — в половине случаев. Лучше сначала **Стрелять**: два попадания убивают. Стрела летит вдоль туннелей, пещеры пересекает только по прямой и поражает лишь на выбранном расстоянии.
    - `/dungeon rows:12 columns:12 wrapping:True` — побольше и с проходами через край карты.
    - `/dungeon monsters:0 seed:picnic` — мирное и одинаковое у всех, кто это введёт.
    - `/dungeon mode:hunt` — охота, логическая игра в тех же пещерах.
    - С `/dungeon mode:tour` и `mode:shortest` я пройду его за тебя и приложу протокол.
help-hunt =
    ## /hunt
    Очисти пять этажей от монстров. Гадать не придётся.
    - Пещеры с буквами не исследованы. **Число — это сколько живых монстров в восьми клетках вокруг**, включая диагонали, есть туда проход или нет. Убьёшь монстра — число уменьшится.
    - **Стреляй** туда, где точно монстр, и **входи** туда, где точно пусто. В обоих случаях откроется число. Можно выбрать несколько: они сыграются по порядку, до первой ошибки. Заведомо безопасное открывается само. До тусклой или строчной буквы не достать, пока туда не откроется проход.
    - Ошибка стоит одного из двух сердец: тебя укусят или придётся идти за стрелой, ведь их по одной на монстра.
    - Тупик? Сравни два числа с общими пещерами. Если одна единица видит A и B, а другая — A, B и C, то в C пусто. **Совет** найдёт следующий шаг.
    - **Огр** считается за 2. **Нетопырь** — за 0, но его шорох слышен в каждой пещере, связанной с его пещерой проходом.
    - За каждого убитого стрелой — самоцвет. **Клад** тает с каждым выстрелом и входом, и на нём может сидеть монстр.
    - После этажа забери самоцветы или спускайся глубже с инструментом. Погибнешь — самоцветы пропадут.
    - **Отряд** на первом поле — игра по очереди, до шести человек. `/hunt clues:split` — для двоих, которым придётся общаться. Рейтинг `/daily kind:hunt` считает этажи, затем сердца, затем самоцветы. В сетке итогов по ряду на этаж: очищен, без урона, клад.
help-split =
    ## /hunt clues:split
    Очистите вместе три этажа. 🌞 и 🌙 видят по половине улик, и ни одной половины не хватит.
    - **Мои улики** открывает твоё личное поле. Ходи с него. Оно показывает чужие ходы четверть часа после твоего последнего нажатия; потом жми **Обновить**.
    - Число — это сколько живых монстров в восьми клетках вокруг. Огр считается за 2. Нетопырь — за 0, но его шорох слышен в каждой пещере, связанной с его пещерой проходом.
    - **Стреляй** туда, где точно монстр, и **входи** туда, где точно пусто. Два сердца у вас общие, ошибка стоит одного.
    - В пещере с солнцем или луной — улика другой стороны. Нет верного хода — назови свою улику покороче: «моя единица видит A и B». Если их единица видит A, B и C, то в C пусто.
    - Безопасные пещеры вокруг нуля открываются сами. Попадания и клад дают самоцветы. После этажа заберите их или спускайтесь с инструментом; погибнете — они пропадут.
    - **Совет** даёт ход, который доказывают твои улики, или говорит, чьи улики сравнить.
help-puzzle =
    ## /puzzle
    - `/puzzle partner:@friend` начинает кампанию. Добавь `level:5`, чтобы перескочить вперёд.
    - С `/puzzle turns:free` вы оба ходите когда угодно. С `turns:channel` по очереди ходят все в канале.
    - `/puzzle pack:depths` — 18 уровней посложнее, после кампании.
    - `/puzzle pack:endless difficulty:hard` создаёт новый, заведомо проходимый уровень.
    - `/puzzle file:mine.screen riddles:mine.txt` запускает твой собственный.
    - `/help topic:rules` расскажет про двери, ящики, бомбы и пружины.
help-replay =
    ## /replay
    - `/replay` показывает твою последнюю игру. `/replay game:<id> step:40` открывает любую игру — твою или этого сервера.
    - **Анимация** делает ролик всей игры, а **Играть отсюда** начинает твоё ответвление.
    - `/replay export:True` выдаёт файл `.steps`. `/replay file:game.steps` проверяет такой файл и показывает его.
    Пока игра не окончена, в повторе видно только то, что видели игроки. Экспорт и **Играть отсюда** открываются, когда закончена и она, и её день или турнир.
help-daily =
    ## /daily и /leaderboard
    - `/daily` — подземелье дня; ещё есть `kind:hunt` и `kind:puzzle`. Они меняются в полночь по UTC или по времени сервера.
    - Первая попытка идёт в зачёт на первом сервере, где ты сыграешь или поделишься ею, если там та же игра дня. Побеждай каждый день хотя бы в одной, чтобы не прервать серию. Игру, начатую до полуночи, можно закончить в течение часа после неё.
    - Игра дня даёт 1, 2 или 3 очка (пройдено, хорошо, идеально), а неделю решают пять лучших дней. Подземелье: хорошо — все самоцветы, идеально — все и в норму. Охота: хорошо — три этажа с вынесенной добычей, идеально — все пять без урона. Головоломка: хорошо — не больше полутора норм, идеально — в норму.
    - Семь дней, продливших серию, дают запасной день: он сохранит её при пропуске. Копится не больше двух.
    - `/leaderboard` показывает рейтинг за сегодня; в меню есть вчера, неделя, месяц, серии и уровни.
    - Админам: `/setup daily` каждый день публикует карточку, а с `zone:` задаёт серверу его собственную полночь.
    Ответвления, импорт, свои сиды, игры с советами и сданные игры не идут в зачёт. Отменённые шаги всё равно считаются.
help-challenge =
    ## /challenge
    Турнир — это карточка с кнопкой «Играть». Каждый получает одну и ту же игру на личном поле и одну зачётную попытку.
    - `/challenge kind:hunt hours:24` создаёт новую игру, в которой можешь участвовать и ты. Когда выйдет срок, я объявлю победителя.
    - **Турнир** под твоей законченной игрой предлагает всем именно её. Кто её уже видел, играет вне зачёта.
    - Головоломку можно проходить вдвоём. Поле у каждого своё; **Обновить** покажет ходы напарника.
    - Чужие повторы откроются, когда ты закончишь.
help-channels =
    ## Игровые каналы
    Админ один раз вводит `/setup channel`, и в канале один за другим идут уровни или заходы на охоту.
    - Ходить может любой, но пока играют другие, со вторым ходом подряд придётся подождать. `/board` переносит поле вниз.
    - В головоломке и подземелье **Проба** даёт личную копию. **В план** выносит твои ходы на поле, и если их кто-то выберет, шаги засчитаются тебе.
    - Можно отменить свой последний ход и откатиться из проигранной позиции. Другие отмены, перезапуск, совет, пропуск и завершение охоты решают голосованием те, кто ходил в последние пять минут.
    - Шаги, вошедшие в победное прохождение, приносят очки: смотри `/leaderboard`.
    - Модераторам голосование не нужно, и им доступна команда `/board bar:@someone`.
    - Админам: `/setup show`, `/setup off`, а для языка, обычного вида поля и каналов, где можно начинать игры, — `/setup server`. Если меня удалить, настройки, очки и наборы сервера сотрутся через 30 дней.
help-levels =
    ## /levels
    Уровень — это текстовый файл. `W` — стена, `$` и `&` — старты, а последняя строка говорит, что двери 1 нужен один ключ и не нужны рычаги:
    ```
    WWWWWWW
    W$ K  1
    W&    W
    WWWWWWW
    1 1 0
    ```
    - `/levels new` открывает форму, где точка — тоже пол. **Тест** запускает черновик, а **В чат** публикует его как турнир. `/levels remix` берёт за основу пройденный тобой уровень.
    - `/levels check file:mine.screen` показывает уровень, его ошибки и можно ли его пройти.
    - `/levels add file:mine.screen pack:ours` сохраняет его на сервере для `/puzzle pack:ours`.
    - `/levels list` и `/levels remove pack:ours level:mine` помогают вести наборы. Чтобы добавлять и убирать, нужно право «Управлять сервером».
help-privacy =
    ## Твои данные
    Warren хранит твой ID в Discord, твоё имя на момент последнего хода, ID сервера, твои ходы с их результатами, настройки, черновики, турниры и файлы, которые ты ему даёшь. Он не читает сообщений, пока ты не попросишь решить лабиринт в одном из них. Только после сбоя он ищет среди недавних сообщений своё, и ничего не сохраняет. Карты удаляются через 30 дней; игры хранятся, пока ты не введёшь `/forget`. Игры, сыгранные на сервере, можно пересматривать на нём. Ничего не передаётся и не продаётся. Отстранение от общих игр сервера хранится в виде кода без твоего ID и остаётся после `/forget`. То же касается лимитов на попытки, приглашения и турниры.
help-puzzle-rules =
    ## Как играть
    Выведи за дверь обоих: **$** (кролика) и **&** (крота). У вас три жизни на двоих.
    - **Стрелки** ведут, пока не появится выбор; одиночные шаги — в меню **Ещё**. **Идти к…** ведёт к объекту. **Ввод ходов** принимает ходы вроде `r12 d3 drop l4 w`. **Ждать** даёт фитилю гореть, а призраку двигаться. Нечего делать — нажми **Пас**: ход будет у напарника, пока ты не сделаешь шаг.
    - `0`-`9` **Двери** берут ключи `K` у любого из вас и требуют включить нужное число рычагов. Рычаг (`-` выкл., `+` вкл.) переключается, когда на него наступают.
    - `*` **Ящики**, стоящие вплотную, — одно целое. Один ящик можно толкать в одиночку. Если их два, упрись в них, а напарник пусть толкает туда же — ящики или тебя в спину.
    - `@` **Бомбу** зажигает кнопка **Бросить**, взрыв — после твоего пятого шага. Он ломает стены в радиусе 1, а в радиусе 3 уничтожает вещи и отнимает жизнь.
    - `#` **Пружина** у стены отбрасывает назад. Одиночная — трамплин: бросает вперёд с силой разбега. В полёте ты минуешь ямы `~` и тонкие стены, а напарник на пути полетит дальше вместо тебя.
    - `!` **Факел**, внесённый в темноту, освещает её всю.
    - `?` **Загадка** исчезает после верного ответа. Неверный стоит жизни, как и касание призрака `G`.
    - **Назад** отменяет нажатие, но жизнь не возвращает.

## A dungeon's options, which are named as they are typed

dungeon-side-range = { $option } должен быть от 1 до { $most }, а не { $value }.
dungeon-too-small = Клеток в подземелье должно быть не меньше { $least }, а рядов и столбцов — от 1 до { $most }; в { $rows }x{ $columns } клеток { $count }.
dungeon-interconnectivity-range = { $borders ->
    [wrapping] Для подземелья { $rows }x{ $columns } с wrapping параметр interconnectivity должен быть от 0 до { $most }, а не { $value }.
   *[closed] Для подземелья { $rows }x{ $columns } параметр interconnectivity должен быть от 0 до { $most }, а не { $value }.
}
dungeon-treasure-range = treasure должен быть от 0 до 100 процентов, а не { $value }.
dungeon-monsters-range = При таком размере monsters должен быть от 0 до { $most }, а не { $value }.
dungeon-no-layout = Не нашлось подземелья, где от старта до выхода { $distance ->
    [one] { $distance } ход
    [few] { $distance } хода
   *[many] { $distance } ходов
}. { $cause ->
    [both] Уменьши interconnectivity, отключи wrapping или увеличь rows или columns.
    [interconnectivity] Уменьши interconnectivity или увеличь rows или columns.
    [wrapping] Отключи wrapping или увеличь rows или columns.
   *[neither] Увеличь rows или columns.
}

## A dungeon read from a file

dungeon-setup-field = Ошибка в описании подземелья: { $field }: { $problem }.
dungeon-setup-ragged = Ошибка в описании подземелья: ряды разной длины.
dungeon-setup-outside = Ошибка в описании подземелья: указана клетка за его пределами.
dungeon-setup-unreachable = Ошибка в описании подземелья: не до всех клеток можно дойти.
dungeon-setup-monster = Ошибка в описании подземелья: монстр стоит вне подходящей пещеры.

## Directions and things

compass = { $direction ->
    [north] север
    [south] юг
    [west] запад
   *[east] восток
}
dungeon-diamonds = { $count ->
    [one] { $count } алмаз
    [few] { $count } алмаза
   *[many] { $count } алмазов
}
dungeon-rubies = { $count ->
    [one] { $count } рубин
    [few] { $count } рубина
   *[many] { $count } рубинов
}
dungeon-sapphires = { $count ->
    [one] { $count } сапфир
    [few] { $count } сапфира
   *[many] { $count } сапфиров
}

## Refused moves in a dungeon

dungeon-unknown-move = В подземелье такого хода нет.
dungeon-no-exit = Прохода на { $direction } нет.
dungeon-shot-range = Дальность стрелы — от 1 до { $most ->
    [one] { $most } пещеры
    [few] { $most } пещер
   *[many] { $most } пещер
}.
dungeon-no-arrows = У тебя нет стрел. Поищи их в пещерах и туннелях.

## How things stand in a dungeon

dungeon-exits = Пути: { $exits }
dungeon-smell-faint = 👃 Слабый запах: до монстра 2 хода.
dungeon-smell-strong = ⚠️ **Сильный запах!** До монстра 1 ход, или их несколько в пределах 2 ходов.
dungeon-score = Счёт { $score } ({ $gems })
dungeon-quiver = { $count ->
    [one] { $count } стрела
    [few] { $count } стрелы
   *[many] { $count } стрел
}
dungeon-your-route = Твой путь: { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
dungeon-shortest-route = Кратчайший: { $count }

## What happened in a dungeon

dungeon-found-gems = ✨ Находка: { $gems }.
dungeon-found-arrows = ✨ Находка: { $count ->
    [one] { $count } стрела
    [few] { $count } стрелы
   *[many] { $count } стрел
}.
dungeon-found-both = ✨ Находка: { $gems }, а ещё { $count ->
    [one] { $count } стрела
    [few] { $count } стрелы
   *[many] { $count } стрел
}.
dungeon-missed = 🏹 Мимо: в { $distance ->
    [one] { $distance } пещере
    [few] { $distance } пещерах
   *[many] { $distance } пещерах
} отсюда на { $direction } стрела никого не задела.
dungeon-wounded = 🩸 Вой в { $distance ->
    [one] { $distance } пещере
    [few] { $distance } пещерах
   *[many] { $distance } пещерах
} отсюда на { $direction }! Ещё попадание — и монстру конец.
dungeon-slain = 💀 Монстр в { $distance ->
    [one] { $distance } пещере
    [few] { $distance } пещерах
   *[many] { $distance } пещерах
} отсюда на { $direction } убит.
dungeon-way-out = 🌤️ За ним виден дневной свет: это выход. Войдёшь — игра закончится.
dungeon-escaped = 💨 Раненый монстр бросается на тебя и промахивается.
dungeon-eaten = ☠️ **Тебя съел монстр.** При сильном запахе сначала стреляй, потом иди.
dungeon-toured = 🏁 **Все клетки пройдены.**
dungeon-walked = 🏁 **Прогулка закончилась у выхода.**
dungeon-won = 🏆 **Вот и выход. Победа!**
dungeon-gave-up = 🏳️ **Ты сдаёшься.**

## A dungeon's map

map-in-part = (Только часть карты)
dungeon-legend = { $glyph } { $meaning ->
    [you] ты
    [start] старт
    [end] выход
    [monster] монстр
    [wounded] ранен
    [slain] убит
    [treasure] упущенные самоцветы
    [cave] пещера
    [tunnel] туннель
    [strong] сильный запах
    [faint] слабый запах
    [lettered] куда идти
    [unexplored] неизвестно
    [wrapping] через край
    [yours] твой путь
    [shortest] кратчайший
    [both] оба пути
   *[fog] туман
}

## The alt text of a dungeon's picture

dungeon-alt-size = Подземелье { $rows } на { $columns }, исследовано клеток: { $explored }.
dungeon-alt-you = { $ground ->
    [tunnel] Ты в туннеле: ряд { $row }, столбец { $column }.
   *[cave] Ты в пещере: ряд { $row }, столбец { $column }.
}
dungeon-alt-exit = { $meaning ->
    [start] Проход на { $direction } ведёт к старту.
    [end] Проход на { $direction } ведёт к выходу.
    [wounded] Проход на { $direction } ведёт к раненому монстру.
    [slain] Проход на { $direction } ведёт к убитому монстру.
    [cave] Проход на { $direction } ведёт в знакомую пещеру.
    [tunnel] Проход на { $direction } ведёт в знакомый туннель.
   *[unexplored] Проход на { $direction } не исследован.
}
dungeon-alt-smell = { $smell ->
    [faint] Есть слабый запах.
    [strong] Есть сильный запах.
   *[none] Запаха нет.
}
dungeon-alt-start = Старт: ряд { $row }, столбец { $column }.
dungeon-alt-end = Выход: ряд { $row }, столбец { $column }.
dungeon-alt-route = Показана вся карта, путь отмечен линией.
dungeon-alt-routes = Показана вся карта: твой путь отмечен линией, кратчайший — точками.

## The hunt. $cave is a letter, and $caves a list of letters.

hunt = охота
command-hunt = Вычисли монстров: пять этажей, два сердца и никаких догадок
option-hunt-clues = Охота: split делит улики между двумя сторонами, и им придётся общаться
hunt-heading = **Охота** · этаж { $floor } из { $floors }
hunt-split = раздельные улики
hunt-split-heading = **Охота вдвоём** · этаж { $floor } из { $floors }
hunt-listed = этаж { $floor } из { $floors }
hunt-advice = Число — сколько монстров в 8 клетках вокруг. Стреляй в букву, где точно монстр; входи туда, где точно пусто.
hunt-advice-split = Нет хода? Назови { $seat } свои улики.
hunt-advice-ogre = Огр в любом числе считается за 2.
hunt-advice-bat = Нетопырь считается за 0. Его шорох слышен в соседних пещерах, куда есть проход.
hunt-advice-wrapping = Проходы здесь идут через край, а числа — нет.
hunt-choose = Иди **глубже** с новым инструментом или **забери** самоцветы и закончи. Погибнешь — они пропадут.
hunt-rules = Правила
hunt-shoot-menu = 🏹 Стрелять (можно несколько)…
hunt-enter-menu = 👣 Войти (можно несколько)…
hunt-shoot = Выстрел в { $cave }
hunt-enter = Войти в { $cave }
hunt-go-deeper = ⬇️ Глубже, с инструментом…
hunt-went-deeper = Глубже: { $tool }
hunt-bank = Забрать { $gems } и уйти
hunt-went-home = Забрать самоцветы
hunt-tool = { $tool ->
    [chalk] Мел
    [longbow] Длинный лук
    [plumb] Отвес
   *[sack] Большой мешок
}
hunt-tool-about = { $tool ->
    [chalk] Справа от каждого второго ряда видна его сумма.
    [longbow] Стреляй сквозь скалу в любую пещеру, которую видит число.
    [plumb] Под каждым вторым столбцом видна его сумма.
   *[sack] С уликами не поможет, зато клады вдвое ценнее.
}
hunt-tool-taken = { $sign } { $about }
hunt-left = Осталось: { $monsters }
hunt-wumpus-count = { $count ->
    [one] { $count } вампус
    [few] { $count } вампуса
   *[many] { $count } вампусов
}
hunt-ogre-count = { $count ->
    [one] { $count } огр
    [few] { $count } огра
   *[many] { $count } огров
}
hunt-bat-count = { $count ->
    [one] { $count } нетопырь
    [few] { $count } нетопыря
   *[many] { $count } нетопырей
}
hunt-floors = { $count ->
    [one] { $count } этаж
    [few] { $count } этажа
   *[many] { $count } этажей
}
hunt-hoard = Клад в { $cave }: 💎 { $gems }, тает с каждым ходом
hunt-entered = { $count ->
    [1] 👣 В пещере { $caves } пусто.
   *[other] 👣 В пещерах { $caves } пусто.
}
hunt-missed = 💔 **В { $cave } было пусто.** Поход за стрелой стоит сердца.
hunt-slain = 💀 { $monster ->
    [ogre] Огр в { $cave } убит.
    [bat] Нетопырь в { $cave } убит.
   *[wumpus] Вампус в { $cave } убит.
}
hunt-slain-several = 💀 Монстры в { $caves } убиты.
hunt-bitten = 💔 { $monster ->
    [ogre] **В { $cave } был огр.**
    [bat] **В { $cave } был нетопырь.**
   *[wumpus] **В { $cave } был вампус.**
} Схватка стоит сердца.
hunt-hoard-found = ✨ Клад! 💎 +{ $gems }
hunt-cleared = 🎉 **Этаж { $floor } очищен.**
hunt-banked = 🏆 **Ты возвращаешься домой с 💎 { $gems }.**
hunt-died = ☠️ **Это было последнее сердце**, и самоцветы пропали.
hunt-floor-is-cleared = Этаж очищен. Иди глубже или забери самоцветы.
hunt-floor-not-cleared = На этаже ещё есть монстры.
hunt-out-of-reach = Эта пещера уже исследована, или до неё не достать.
hunt-not-played = Не сыграно: { $caves }.
hunt-open-already = Уже открыто и пропущено: { $caves }.
hunt-unknown-move = В охоте такого хода нет.
hunt-setup-misplaced = Ошибка в описании охоты: на этаже нужен монстр, а старт, клад и монстры должны быть в пещерах.
hunt-setup-misdealt = Ошибка в описании охоты: в «moon» нужен список пещер для каждого этажа.
hunt-setup-too-large = Ошибка в описании охоты: неисследованных пещер в начале этажа может быть не больше { $most }.

## Reasoning in a hunt. $clue and $other are each a hunt-clue.

hunt-clue = { $kind ->
    [row] число **{ $count }** у ряда (видит { $caves })
    [column] число **{ $count }** у столбца (видит { $caves })
    [bats] шорох со стороны { $caves }
    [silence] тишина со стороны { $caves }
   *[number] число **{ $count }** (видит { $caves })
}
hunt-own-silence = нет нетопыря в { $caves }
hunt-own-flutter = шорох из { $caves }
hunt-own-number = **{ $count }** в { $caves }
hunt-own-none = Сейчас у тебя нет улик.
hunt-many-clues = улики (их { $count })
hunt-clue-left = оставшиеся монстры
hunt-proof-all = Монстров осталось столько же, сколько пещер.
hunt-proof-zero = Число **0** видит { $caves }, значит, там считать некого.
hunt-proof-silent = В { $caves } нетопыря нет: в пещере за проходом не слышно шороха.
hunt-proof-no-ogre = Огров не осталось.
hunt-proof-bat = Один из шорохов может идти только по проходу из { $caves }, значит, там нетопырь.
hunt-proof-single = { $kind ->
    [row] В ряду с суммой **{ $total }** под подозрением только { $caves }.
    [column] В столбце с суммой **{ $total }** под подозрением только { $caves }.
   *[number] Вокруг одного из чисел **{ $total }** под подозрением только { $caves }.
} { $count ->
    [1] Значит, там монстр.
   *[other] Чтобы вышло { $total }, монстр должен быть в каждой из этих пещер.
}
hunt-proof-monster = Сравни { $other } и { $clue }. По первому на { $shared } приходится не больше { $amount }. Второму этого мало, значит, в { $cave } монстр.
hunt-proof-empty = Сравни { $other } и { $clue }. По первому на { $shared } приходится не меньше { $amount }, и второму этого уже хватает. Значит, в { $cave } пусто.
hunt-no-proof = Здесь никакие две улики ничего не доказывают.
hunt-hint-compare = Назови { $seat } эту улику: { $clue }. Сравните её с уликами { $seat } об этих пещерах.
hunt-hint-both = Сравните улики 🌞 и 🌙 там, где они видят одни и те же пещеры.
hunt-hint-theirs = Улик { $seat } хватает для верного хода.
hunt-foretold = 🔎 Улики об этом предупреждали.
hunt-only-fit-empty = Всё это сходится, только если в { $cave } пусто: { $clues }.
hunt-only-fit-monster = Всё это сходится, только если в { $cave } монстр: { $clues }.
hunt-foretold-late = 🔎 Улики указали на это, лишь когда открылись предыдущие из выбранных пещер.
hunt-was-a-guess = 🔎 Даже по всем уликам не было ясно, что там, в { $cave }.
hunt-sure-move = Верный ход: **{ $move }**.

## A hunt's map. The legend has lines of 28 characters.

hunt-legend = { $glyph } { $meaning ->
    [number] монстры рядом
    [bats] шорох
    [near] доступно
    [far] далеко
    [hoard] клад
    [wumpus] вампус
    [ogre] огр
    [bat] нетопырь
    [done] чисто
    [wrapping] через край
    [tally] сумма
    [sun] улика солнца
    [moon] улика луны
    [shot] только луком
    [slain] убит
   *[tunnel] туннель
}
hunt-alt-size = Этаж { $rows } на { $columns }. Неисследованных пещер: { $count }.
hunt-alt-left = Осталось монстров: { $monsters }.
hunt-alt-numbers = Числа и пещеры, которые они видят: { $clues }.
hunt-alt-bats = Нетопырь в одной из пещер: { $clues }.
hunt-alt-hidden = У { $seat } числа, которые видят: { $clues }.
hunt-alt-silent = Нет шороха из { $caves }.
hunt-alt-monsters = Монстры были в { $caves }.

## The puzzle: words used in several places. $who and $partner are a player's glyph, $ or &.

puzzle-offset = { $cells } { $direction }
puzzle-missing-keys = ещё { $count ->
    [one] { $count } ключ
    [few] { $count } ключа
   *[many] { $count } ключей
}
puzzle-missing-switches = ещё { $count ->
    [one] { $count } включённый рычаг
    [few] { $count } включённых рычага
   *[many] { $count } включённых рычагов
}
puzzle-character = { $seat ->
    [0] кролик
   *[1] крот
}

## Why a step is refused

puzzle-not-a-move = В головоломке нет хода «{ $move }».
puzzle-undo-earlier-level = «Назад» не возвращает на прошлый уровень.
puzzle-level-over = Уровень пройден.
puzzle-no-riddle = Открытой загадки нет. Шагни на ?, чтобы получить её.
puzzle-partners-riddle = На эту загадку отвечает напарник.
puzzle-out = Ты снаружи. Подожди напарника или вернись.
puzzle-wall = На пути стена.
puzzle-gap = На пути яма. Её можно только перелететь.
puzzle-partner-in-way = На пути напарник.
puzzle-dark-in-way = Что-то в темноте не даёт пройти.
puzzle-leaning-alone = Ты уже упираешься. Напарник должен толкать туда же.
puzzle-leaning-in-vain = Ты уже упираешься. Это не сдвинуть даже вдвоём.
puzzle-crate-stuck = За ящиком нет свободного пола.
puzzle-door-locked = Дверь { $door } требует { $missing }.
puzzle-already-inside = Ты уже внутри.
puzzle-partner-at-door = На месте твоего выхода стоит напарник.
puzzle-crate-at-door = На месте твоего выхода стоит ящик.
puzzle-nothing-to-drop = Тебе нечего бросить.
puzzle-no-room-to-drop = Бросать можно только на свободный пол. Сначала сделай шаг.

## Why a run of moves stops short

puzzle-stop-life = Потеряна жизнь.
puzzle-stop-riddle = Загадка ждёт ответа.
puzzle-stop-heavy = Слишком тяжело, не сдвинуть.
puzzle-stop-out = Ты снаружи.
puzzle-stop-locked = Дверь ещё заперта.
puzzle-peril-blast = { $who } попадёт под взрыв.
puzzle-peril-ghost = { $who } коснётся призрака.
puzzle-peril-ghost-cornered = Призраку будет некуда идти, кроме как на одного из вас.
puzzle-peril-ghost-close = Рядом призрак.

## The Go to menu

goto-key = Ключ
goto-bomb = Бомба
goto-torch = Факел
goto-switch-off = Рычаг (выкл.)
goto-switch-on = Рычаг (вкл.)
goto-riddle = Загадка
goto-behind-partner = За спиной у { $partner }
goto-beside-partner = Рядом с { $partner }
goto-open-door = Дверь { $door } (открыта)
goto-locked-door = Дверь { $door } (требует { $missing })
goto-crates = { $count ->
    [1] Ящик, толкать { $direction }
    [one] { $count } ящик, толкать { $direction }
    [few] { $count } ящика, толкать { $direction }
   *[many] { $count } ящиков, толкать { $direction }
}
goto-spring = Пружина силой { $power }, бросает { $direction }
goto-springboard = Трамплин, разбег { $direction }, сила { $power }
goto-arrived = { $label }: действуй!
goto-past-partner = { $label }: мешает { $partner }
goto-no-way = Сейчас туда не пройти. Выбери заново.
goto-partner-first = Сначала напарник должен отойти.
goto-interrupted = По пути что-то случилось.
goto-blast-ahead = Путь ведёт в зону взрыва.

## Typed moves and move lists. The spellings of the moves are the same in every language.

typed-example = Вводи ходы так: «r3 d2 w l». u, d, l или r с числом — шаги, w — ждать. Можно и по-русски: «вправо 3, вниз 2».
typed-empty = Здесь нет ходов. { typed-example }
typed-too-many = Лимит шагов — { $limit }, а здесь больше. Отправь по частям.
typed-count-alone = Для числа { $count } не указан ход. { typed-example }
typed-count-too-low = Число { $count } слишком мало. { typed-example }
typed-not-a-move = «{ $word }» — не ход. { typed-example }
typed-no-player = в строке не указан игрок. Начни её с «$:» или «&:».
typed-move-refused = Ход { $number } ({ $who } { $move }) отклонён: { $reason }

## What a step caused. Each is a whole sentence, which puzzle-event ends.

puzzle-event = { $points ->
    [0] { $event }.
   *[other] { $event } (+{ $points }).
}
puzzle-event-pickup = { $thing ->
    [bomb] { $who } берёт бомбу
    [torch] { $who } берёт факел
   *[key] { $who } берёт ключ
}
puzzle-event-drop = { $thing ->
    [bomb] { $who } зажигает бомбу
    [torch] { $who } бросает факел
   *[key] { $who } бросает ключ
}
puzzle-event-switch-on = { $who } включает рычаг
puzzle-event-switch-off = { $who } выключает рычаг
puzzle-event-switch-unseen = Под ногами у { $who } что-то щёлкает
puzzle-event-lean = { $crates ->
    [2] { $who } упирается в { $crates } ящика: одному не сдвинуть
    [one] { $who } упирается в { $crates } ящик: не сдвинуть и вдвоём
    [few] { $who } упирается в { $crates } ящика: не сдвинуть и вдвоём
   *[many] { $who } упирается в { $crates } ящиков: не сдвинуть и вдвоём
}
puzzle-event-lean-unseen = { $who } упирается во что-то в темноте
puzzle-event-push = { $crates ->
    [1] { $who } толкает ящик { $direction }
    [one] { $who } толкает { $crates } ящик { $direction }
    [few] { $who } толкает { $crates } ящика { $direction }
   *[many] { $who } толкает { $crates } ящиков { $direction }
}
puzzle-event-push-unseen = { $who } толкает что-то { $direction }
puzzle-event-joint-push = Вы вместе толкаете { $crates ->
    [one] { $crates } ящик
    [few] { $crates } ящика
   *[many] { $crates } ящиков
} { $direction }
puzzle-event-joint-push-unseen = Вы вместе толкаете что-то { $direction }
puzzle-event-flight = { $launch ->
    [springboard] { $who } летит с трамплина { $direction } с силой { $power }
    [hit] { $who } от удара летит { $direction } с силой { $power }
   *[spring] { $who } летит с пружины { $direction } с силой { $power }
}
puzzle-event-flight-unseen = { $launch ->
    [springboard] { $who } летит с трамплина { $direction }
    [hit] { $who } от удара летит { $direction }
   *[spring] { $who } летит с пружины { $direction }
}
puzzle-event-vault = { $who } перелетает стену
puzzle-event-vault-unseen = { $who } приземляется в темноте
puzzle-event-payment = { $who } вставляет { $keys ->
    [one] { $keys } ключ
    [few] { $keys } ключа
   *[many] { $keys } ключей
} в дверь { $door }
puzzle-event-part-payment = { $who } вставляет { $keys ->
    [one] { $keys } ключ
    [few] { $keys } ключа
   *[many] { $keys } ключей
} в дверь { $door }, но она требует { $missing }
puzzle-event-payment-unseen = { $who } вставляет { $keys ->
    [one] { $keys } ключ
    [few] { $keys } ключа
   *[many] { $keys } ключей
} в замок в темноте
puzzle-event-door = { $who } выходит в дверь { $door }
puzzle-event-door-unseen = { $who } выходит в дверь в темноте
puzzle-event-enter = { $who } возвращается
puzzle-event-question = { $who } получает загадку
puzzle-event-right-answer = { $who } отвечает верно
puzzle-event-wrong-answer = { $who } отвечает неверно
puzzle-event-blast = Бомба взрывается
puzzle-event-life-lost = { $cause ->
    [blast] { $who } попадает под взрыв и возвращается на старт: минус жизнь
    [ghost] { $who } касается призрака и возвращается на старт: минус жизнь
   *[riddle] Минус жизнь
}
puzzle-event-level = Уровень { $level } пройден за { $steps }
puzzle-event-restart = { $who } начинает уровень заново
puzzle-event-give-up = { $who } сдаётся
puzzle-event-undo = Отменено
puzzle-event-won = Вы оба снаружи: победа
puzzle-event-game-over = Жизней не осталось

## Above and below the map

puzzle-level-finished = ✅ **{ $title }**: победа за { $steps } (+{ $points }).
puzzle-won = 🏆 **Победа!**
puzzle-riddle = ❓ **Загадка для { $who }:** { $question }
puzzle-riddle-stake = Неверный ответ стоит жизни.
puzzle-score = Счёт { $score }
puzzle-player = { $who } { $facts }
puzzle-player-out = снаружи
puzzle-player-leans = давит { $direction }
puzzle-player-holds = несёт { $things }
puzzle-held-keys = { $count ->
    [one] { $count } ключ
    [few] { $count } ключа
   *[many] { $count } ключей
}
puzzle-held-item = { $item ->
    [torch] факел
   *[bomb] бомбу
}
puzzle-fuses = 💣 **Фитиль:** { $fuses }
puzzle-fuse = ещё { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
} у { $who }
puzzle-fuse-list = { $earlier }; { $next }

## The map as text, in lines of 28 characters

puzzle-legend = { $glyph } { $thing ->
    [key] ключ
    [switch-off] рычаг
    [switch-on] рычаг вкл.
    [crate] ящик
    [bomb] бомба
    [blast] взрыв
    [torch] факел
    [riddle] загадка
    [spring] пружина
    [gap] яма
    [ghost] призрак
    [dark] темнота
   *[wall] стена
}
puzzle-legend-open-door = Дверь { $door }: открыта
puzzle-legend-locked-door = Дверь { $door }: ещё { $missing }
puzzle-legend-switches = { $count ->
    [one] { $count } рычаг
    [few] { $count } рычага
   *[many] { $count } рычагов
}
puzzle-out-of-view = { $who }: { $where }

## The alt text of a puzzle's picture. $where is a place such as "3 right, 2 up", or puzzle-alt-here.

puzzle-alt-size = Уровень: { $columns ->
    [one] { $columns } столбец
    [few] { $columns } столбца
   *[many] { $columns } столбцов
} и { $rows ->
    [one] { $rows } ряд
    [few] { $rows } ряда
   *[many] { $rows } рядов
}.
puzzle-alt-character = { $who }, { $name }: столбец { $column }, ряд { $row }. Всё остальное отсчитывается отсюда.
puzzle-alt-partner = { $who }, { $name }: { $where }.
puzzle-alt-out = { $who }, { $name }: снаружи.
puzzle-alt-here = здесь
puzzle-alt-bomb = Горящая бомба, фитиль { $fuse }: { $where }.
puzzle-alt-open-door = Дверь { $door }, открыта: { $where }.
puzzle-alt-locked-door = Дверь { $door }, требует { $missing }: { $where }.
puzzle-alt-thing = { $thing ->
    [ghost] Призрак
    [switch-off] Рычаг, выключен
    [switch-on] Рычаг, включён
    [crate] Ящик
    [bomb] Бомба
    [torch] Факел
    [riddle] Загадка
    [spring] Пружина
   *[key] Ключ
}: { $where }.
puzzle-alt-more = Дальше есть ещё { $count ->
    [one] { $count } объект
    [few] { $count } объекта
   *[many] { $count } объектов
}.
puzzle-alt-dark = Часть уровня в темноте.

## Hints

hint-lost = Эта позиция проиграна.
hint-no-way = Я не вижу, как отсюда победить.
hint-costly = Единственная победа, которую я отсюда вижу, стоит жизни.
hint-hopeless = Эта позиция проиграна, и я вообще не вижу, как пройти уровень.
hint-cannot-tell = Я не понял, что делать дальше. Попробуй что-нибудь другое или нажми «Назад» и спроси снова.
hint-restart = Начни уровень заново.
hint-undo = Нажми «Назад» { $count ->
    [one] { $count } раз
    [few] { $count } раза
   *[many] { $count } раз
}, чтобы вернуться туда, откуда можно победить без потерь.
hint-costs-life = Это будет стоить жизни.
hint-mind-ghosts = Если помешает призрак, спроси снова.

## How to carry out the instruction before it. Go to is the name of a menu, and $moves is to be typed as it is.

hint-go-to = Туда приведёт меню «Идти к…».
hint-type = Введи ходы за { $who }: `{ $moves }`.

## A hint's instruction to one player. $where is a place such as "3 right, 2 up", or hint-here.

hint-here = где ты стоишь
hint-feel = { $who }: иди в темноте на ощупь, по шагу на каждый совет.
hint-light = { $who }: отнеси факел в темноту.
hint-wait = { $who }: подожди один шаг.
hint-wait-for-ghost = { $who }: нажми «Ждать», чтобы призрак отошёл.
hint-dodge = { $who }: отойди от призрака.
hint-enter = { $who }: вернись внутрь.
hint-answer = { $who }: ответ — { $letter }.
hint-walk-away = { $who }: отойди от этой загадки.
hint-go = { $aim ->
    [make-way] { $who }: встань на клетку ({ $where }), чтобы пропустить { $partner }.
    [line-up] { $who }: встань на клетку ({ $where }) и готовься лететь, когда { $partner } будет на месте.
    [catch] { $who }: встань на клетку ({ $where }), и пусть { $partner } в тебя влетит.
    [take-cover] { $who }: встань на клетку ({ $where }) и дождись взрыва.
   *[step] { $who }: встань на клетку ({ $where }).
}
hint-sit-out = { $who }: стой на месте и дождись взрыва.
hint-spring = { $who }: шагни на пружину ({ $where }), она бросит тебя { $direction }.
hint-springboard = { $who }: беги { $direction } на трамплин ({ $where }) с прямого разбега в { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}.
hint-pickup = { $thing ->
    [bomb] { $who }: возьми бомбу ({ $where }).
    [torch] { $who }: возьми факел ({ $where }).
   *[key] { $who }: возьми ключ ({ $where }).
}
hint-pickup-here = { $thing ->
    [bomb] { $who }: сойди с бомбы и наступи снова, чтобы взять её.
    [torch] { $who }: сойди с факела и наступи снова, чтобы взять его.
   *[key] { $who }: сойди с ключа и наступи снова, чтобы взять его.
}
hint-drop = { $thing ->
    [bomb] { $who }: брось бомбу на пол ({ $where }).
    [torch] { $who }: брось факел на пол ({ $where }).
   *[key] { $who }: брось ключ на пол ({ $where }).
}
hint-switch = { $turn ->
    [off] { $who }: наступи на рычаг ({ $where }), чтобы выключить его.
   *[on] { $who }: наступи на рычаг ({ $where }), чтобы включить его.
}
hint-switch-here = { $turn ->
    [off] { $who }: сойди с рычага и наступи снова, чтобы выключить его.
   *[on] { $who }: сойди с рычага и наступи снова, чтобы включить его.
}
hint-riddle = { $who }: отгадай загадку ({ $where }).
hint-pay = { $keys ->
    [1] { $who }: вставь свой ключ в дверь { $door } ({ $where }).
    [one] { $who }: вставь { $keys } ключ в дверь { $door } ({ $where }).
    [few] { $who }: вставь { $keys } ключа в дверь { $door } ({ $where }).
   *[many] { $who }: вставь { $keys } ключей в дверь { $door } ({ $where }).
}
hint-door = { $who }: выйди в дверь { $door } ({ $where }).
hint-way = на { $cells ->
    [one] { $cells } клетку
    [few] { $cells } клетки
   *[many] { $cells } клеток
} { $direction }
hint-side = { $direction ->
    [up] снизу
    [down] сверху
    [left] справа
   *[right] слева
}
hint-lean = { $who }: подойди { $side } к ящикам ({ $where }) и упрись в них.
hint-lean-and-push = { $helper ->
    [behind] { $who }: подойди { $side } к ящикам ({ $where }) и упрись, а { $partner } пусть толкает их { $way }, стоя у тебя за спиной.
   *[beside] { $who }: подойди { $side } к ящикам ({ $where }) и упрись, а { $partner } пусть толкает их { $way }, стоя рядом с тобой.
}
hint-push = { $who }: толкни ящик ({ $where }) { $way }.
hint-push-on-back = { $who }: толкай { $partner } ({ $where }) в спину, чтобы сдвинуть ящики { $way }.
hint-push-together = { $who }: толкай ящики ({ $where }) { $way } вместе с { $partner }.

## Faults in a file of a level or of riddles

puzzle-file-too-long = { $file ->
    [riddles] В файле загадок
   *[level] В уровне
} { $length ->
    [one] { $length } символ
    [few] { $length } символа
   *[many] { $length } символов
}, а лимит — { $limit }. Сократи его.
puzzle-file-not-text = { $file ->
    [riddles] Файл загадок — не простой текст. Сохрани его как текст в UTF-8.
   *[level] Уровень — не простой текст. Сохрани его как текст в UTF-8.
}
puzzle-fault-at = Строка { $line }, столбец { $column }: { $fault }

## Faults in a level. Each follows puzzle-fault-at.

level-no-map = нет карты. Нарисуй её: W — стены, $ и & — старты, цифра — дверь.
level-no-door = на карте, которая начинается здесь, нет двери. Добавь цифру — это будет выход.
level-no-start = на карте, которая начинается здесь, нет { $glyph }. Поставь этот знак там, где игрок начинает.
level-not-a-glyph = { $character } — не знак карты. Поставь пробел, цифру или один из знаков { $glyphs } либо начни комментарий с #.
level-row-too-long = ряд слишком длинный. Сократи его до { $limit ->
    [one] { $limit } столбца
    [few] { $limit } столбцов
   *[many] { $limit } столбцов
}.
level-row-after-map = этот ряд стоит после конца карты. В карте не больше { $limit ->
    [one] { $limit } ряда
    [few] { $limit } рядов
   *[many] { $limit } рядов
}, и между ними не должно быть комментариев, линеек и строк дверей.
level-second-glyph = это уже второй знак { $glyph }. Оставь один.
level-start-in-bar = { $glyph } стоит в трёх сплошных рядах панели состояния. Передвинь этот знак или L.
level-too-many-ghosts = слишком много призраков. Оставь не больше { $limit }.
level-one-dark-corner = у этого угла темноты нет противоположного. Добавь вторую D (стена) или d (пол).
level-third-dark-corner = это третий угол темноты. Оставь два противоположных.
level-not-a-door-line = «{ $text }» — не строка двери. Напиши три целых числа (дверь, ключи, рычаги), например «1 2 0», или начни комментарий с #.
level-door-twice = дверь { $door } описана дважды. Оставь для неё одну строку.
level-door-too-high = номер двери слишком велик. Нужен от 0 до { $limit }.
level-lock-too-high = замок требует слишком много. Нужно от 0 до { $limit }.
level-caption-too-long = { $caption ->
    [tip] в пояснении
   *[title] в названии
} { $length ->
    [one] { $length } символ
    [few] { $length } символа
   *[many] { $length } символов
}. Сократи до { $limit }.

## Faults in riddles. Each follows puzzle-fault-at.

riddles-shape = Загадка — это шесть строк: вопрос, четыре варианта и буква верного.
riddles-empty = файл загадок пуст. { riddles-shape }
riddles-too-many = слишком много загадок. Оставь не больше { $limit }.
riddles-cut-short = в загадке, которая начинается здесь, всего { $count ->
    [one] { $count } строка
    [few] { $count } строки
   *[many] { $count } строк
}. { riddles-shape }
riddles-no-letter = загадке со строки { $line } здесь нужна латинская A, B, C или D, а не «{ $text }». { riddles-shape }
riddles-too-long = { $part ->
    [option] в варианте
   *[question] в вопросе
} { $length ->
    [one] { $length } символ
    [few] { $length } символа
   *[many] { $length } символов
}. Сократи до { $limit }.

## Faults in the setup of a game

puzzle-level-count = Уровней в игре должно быть от 1 до { $limit }, а здесь { $count }.
level-bad-name = Название уровня — одна строка длиной от 1 до { $limit ->
    [one] { $limit } символа
    [few] { $limit } символов
   *[many] { $limit } символов
}. Переименуй его.
level-lacks-riddles = На уровне { $name } есть ?, а загадок нет. Добавь файл загадок.
level-faulty = Уровень { $name }: { $fault }
puzzle-setup-faulty = Ошибка в описании головоломки, в { $path }: { $fault }.
puzzle-setup-faulty-at-top = Ошибка в корне описания головоломки: { $fault }.
puzzle-setup-not-one-line = нужна одна строка

## Checking a level

level-warning = Внимание: { $fault }
level-door-unused = Дверь { $door } описана, но на карте её нет.
level-few-keys = Дверь { $door } требует { $needed ->
    [one] { $needed } ключ
    [few] { $needed } ключа
   *[many] { $needed } ключей
}, а на карте их { $found }.
level-few-switches = Дверь { $door } требует { $needed ->
    [one] { $needed } рычаг
    [few] { $needed } рычага
   *[many] { $needed } рычагов
}, а на карте их { $found }.
level-door-line-joined = Последний ряд, { $typed }, читается как три двери. В строке двери нужны пробелы: { $meant }.
level-walls-of-springs = # — это пружина, и их здесь больше, чем стен. Стена — это W.
level-row-uneven = Длина ряда { $row } на карте — { $length }, а должна быть, видимо, { $usual }.
level-key-unused = Ключ есть, но ни одной двери он не нужен. Строка вроде «1 1 0» под картой запрёт дверь 1 на один ключ.
level-caption-mistyped = «{ $text }» — просто комментарий. Чтобы его показали, начни с «# Title:», «# Tip:» или «# Hint:».
level-row-is-comment = похоже на ряд карты, но { $character } — не знак карты, и строка стала бы комментарием. Исправь это и рисуй стены через W: # — это пружина.
level-no-torch = Есть тёмная область, но нет факела.
level-solved = Вердикт: решается за { $steps } ({ $proof }).
level-solved-by-luck = С другими сидами призраки могут ходить иначе.
level-unknown = Вердикт: неизвестно. Решатель не нашёл ни прохождения, ни доказательства, что его нет.
level-impossible = Вердикт: пройти нельзя. { $reason }
level-par-proven = короче нельзя
level-par-unproven = возможно, есть короче
level-keys-out-of-reach = Дверь { $door } требует { $needed ->
    [one] { $needed } ключ
    [few] { $needed } ключа
   *[many] { $needed } ключей
}, а добыть можно { $most }.
level-switches-out-of-reach = Дверь { $door } требует включить { $needed ->
    [one] { $needed } рычаг
    [few] { $needed } рычага
   *[many] { $needed } рычагов
}, а включить можно { $most }.
level-door-out-of-reach = { $who } не может дойти до двери, которую можно открыть.
level-all-tried = Проверены все достижимые позиции, и победной среди них нет.

## Endless levels. The English is written into the level's text, so changing it changes what a seed gives.

level-endless-title = { $place ->
    [cellar] Погреб
    [pantry] Чулан
    [storeroom] Кладовая
    [ferry] Переправа
    [relay] Застава
    [alley] Переулок
    [quarry] Каменоломня
    [mine] Шахта
    [magazine] Арсенал
    [ramparts] Бастион
    [courtyard] Двор
    [battlements] Крепость
    [crypt] Склеп
    [grotto] Грот
    [undercroft] Подвал
    [granary] Амбар
    [wharf] Причал
    [depot] Склад
    [workshop] Мастерская
    [mill] Мельница
    [clockworks] Башня
    [ravine] Овраг
    [gorge] Ущелье
   *[moat] Ров
} { $mood ->
    [crooked] кривых теней
    [sunken] тёмных вод
    [quiet] тишины
    [mossy] седого мха
    [forgotten] забвения
    [narrow] узких троп
    [draughty] сквозняков
    [old] былых времён
    [restless] тревог
    [hollow] пустоты
    [tangled] запутанных следов
   *[stubborn] упрямцев
}
level-endless-tip = { $mechanic ->
    [fuse] Фитиль горит пять твоих шагов, а целый полёт — всего один шаг.
    [hit] Влети в напарника, и он полетит дальше вместо тебя.
    [bomb] Взрыв ломает стены рядом и всё незакреплённое в радиусе трёх клеток.
    [vault] Стену можно перелететь, если её толщина меньше силы полёта, а за ней пустой пол.
    [torch] Факел освещает темноту для обоих, пока тот, кто его несёт, стоит в ней.
    [lean] Два ящика двигают вдвоём: один упирается, другой толкает туда же.
    [spring] Пружина работает, только если за ней стена или ящик.
    [springboard] Чем длиннее прямой разбег, тем дальше бросает трамплин.
   *[crate] Ящик сдвигается только на свободный пол, и назад его не вытянуть.
}

## Faulty maps

map-fault = { $kind }: { $problem }
map-fault-at-line = { $kind }, строка { $line }: { $problem }
map-fault-at-column = { $kind }, строка { $line }, столбец { $column }: { $problem }
map-too-large = Файл больше лимита в 20 МиБ. Возьми карту поменьше.
file-not-unicode = В строке { $line } есть буква не в UTF-8: так бывает с «ANSI», Windows-1251 или Windows-1252. Сохрани файл в UTF-8.
file-is-sokoban = Это уровень Sokoban, а в него Warren не играет. У лабиринта один старт и одна цель, а уровень головоломки — это файл .screen.
map-too-many-cells = { $rows } x { $columns } x { $levels } — больше лимита в 20 миллионов клеток. Возьми карту поменьше.
map-binary = Это двоичный файл, не текст и не картинка. Сохрани лабиринт как простой текст (UTF-8) или PNG.
map-rich-text = Это файл с форматированием (RTF). Сохрани лабиринт как обычный текст.
map-empty = Файл пуст. Напиши заголовок, например 5 4 1, а затем ряды.
map-header-missing = Нет заголовка.
map-header-invalid = «{ $text }» — неверный заголовок.
map-header-advice = Начни файл с трёх целых положительных чисел (ряды, столбцы, уровни), например 5 4 1.
map-header-fits = К этим рядам подошёл бы заголовок { $header }.
map-rows-missing = Заголовок { $header } требует { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
   *[many] { $count } рядов
}, а в файле их { $found }. Добавь ряды или исправь заголовок.
map-row-short = В этом ряду { $count ->
    [one] { $count } клетка
    [few] { $count } клетки
   *[many] { $count } клеток
}, а по заголовку — { $columns }. Дополни ряд или исправь заголовок.
map-not-a-cell = { $character } — не клетка.
map-use-cells = Используй . (пусто), @ (стена), W (старт), $ (цель) или | (переход).
map-use-dot = Так отмечают маршрут на решённой карте: замени этот знак точкой.
map-use-three-dots = Телефон или текстовый редактор сделал этот знак из трёх точек: набери их заново.
map-use-two-hyphens = Телефон или текстовый редактор сделал этот знак из двух дефисов: набери их заново.
map-use-utf-8 = Он стоит на месте символа, сохранённого не в UTF-8. Сохрани файл в UTF-8.
map-remove-character = Удали этот знак.
map-not-found = Лабиринт не найден. Нарисуй его рядами символов вроде #S..E# или линиями либо прикрепи картинку.
map-floors = Похоже на лабиринт из нескольких этажей. Такие Warren решает только с заголовком из рядов, столбцов и уровней и с | вместо лестниц. Если этаж один, убери строки между его рядами.
map-own-rules = Обычного пути от старта до цели нет, но можно дойти до { $symbol }. Возможно, это портал или что-то подобное, а таких правил Warren не знает.
map-wall-list-faulty = Это список cell,E,W,N,S, но не каждая клетка прямоугольника указана в нём ровно один раз.
map-masks-faulty = Похоже на шестнадцатеричные маски стен, но соседние клетки противоречат друг другу в том, есть ли между ними стена.
map-wall-unused = В лабиринте нет «{ $text }», чтобы считать это стеной. Он нарисован знаками { $symbols }.
map-grid-row-uneven = В ряду { $row } — { $count ->
    [one] { $count } клетка
    [few] { $count } клетки
   *[many] { $count } клеток
}, а в других — { $columns }. Сделай ряды одной длины.
map-not-a-coordinate = «{ $text }» — не координата. Пиши СИМВОЛ РЯД СТОЛБЕЦ УРОВЕНЬ, например @ 2 0 0.
map-coordinate-outside = { $field ->
    [row] Ряд { $value } — за пределами карты.
    [column] Столбец { $value } — за пределами карты.
   *[level] Уровень { $value } — за пределами карты.
} Укажи от 0 до { $last } или исправь заголовок.
map-moving-ai-header = Карта Moving AI начинается с четырёх строк: type octile, height N, width N и map.
map-moving-ai-rows-missing = Высота — { $rows }, а в файле всего { $count ->
    [one] { $count } ряд
    [few] { $count } ряда
   *[many] { $count } рядов
}. Добавь ряды или исправь её.
map-moving-ai-row-short = В этом ряду { $count ->
    [one] { $count } клетка
    [few] { $count } клетки
   *[many] { $count } клеток
}, а ширина — { $columns }. Дополни ряд.
map-moving-ai-no-ends = У карты Moving AI нет своих старта и цели. Задай параметры start и goal в виде ряд,столбец.
map-end-unreadable = { $end ->
    [start] Старт «{ $text }» — не клетка.
   *[goal] Цель «{ $text }» — не клетка.
} Пиши ряд,столбец, считая с 0, например 3,12.
map-end-outside = { $end ->
    [start] Старт «{ $text }» — за пределами карты.
   *[goal] Цель «{ $text }» — за пределами карты.
} Ряды идут от 0 до { $lastRow }, столбцы — до { $lastColumn }.
map-end-in-wall = { $end ->
    [start] Старт «{ $text }» — это стена.
   *[goal] Цель «{ $text }» — это стена.
} Укажи свободную клетку в виде ряд,столбец.
map-end-swapped = { $problem } Подошло бы { $swapped }: здесь первым идёт ряд, а в файлах .scen от Moving AI — столбец.
map-goal-is-start = Цель «{ $text }» совпадает со стартом. Выбери другую клетку.
map-start-is-goal = Старт «{ $text }» совпадает с целью. Выбери другую клетку.

## How a maze was read, and the questions when that is not clear

read-walls = { $count ->
    [0] стен нет
    [1] { $walls } — стена
   *[other] { $walls } — стены
}
read-lines = линии — стены
read-wall-list = нарисовано по списку стен
read-stand-in = { $typed } за { $meant }
read-space = пробел
read-ends = старт: { $start }, цель: { $goal }
read-mark-at = { $symbol } ({ $place })
read-centre = центр
read-gap = проём { $side ->
    [top] сверху
    [bottom] снизу
    [left] слева
   *[right] справа
}
read-ignored = без учёта { $texts }
read-all = со всеми знаками
read-block = Блок кода { $block }
read-outside-blocks = Текст вне блоков кода
read-rows = { $rows ->
    [unwrapped] несколько рядов
   *[typed] один ряд
}
read-cells = { $cells ->
    [characters] каждый пробел — клетка
   *[spaced] пробелы разделяют клетки
}
read-line-range = строки { $first }–{ $last }
read-indent = { $count ->
    [0] первый ряд как есть
   *[other] первый ряд сдвинут на { $count }
}
read-empty-lines = { $lines ->
    [floor] пустые строки — коридоры
   *[skip] без пустых строк
}
read-outline = { $outline ->
    [inner] без подписей
    [margins] с пробелами по краям
    [shaped] внутри внешней стены
   *[plain] весь прямоугольник
}
read-steps = { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}
read-no-route = пути нет
read-tone = { $wall ->
    [dark] тёмное
   *[light] светлое
} — стены
read-coloured-mark = { $colour ->
    [red] красная
    [orange] оранжевая
    [yellow] жёлтая
    [green] зелёная
    [cyan] голубая
    [blue] синяя
    [purple] фиолетовая
   *[pink] розовая
} метка
read-faint = { $faint ->
    [wall] бледные линии — стены
   *[floor] бледные линии — не стены
}
read-symbol = буква или знак
read-corner = { $corner ->
    [top-left] верхний левый
    [top-right] верхний правый
    [bottom-left] нижний левый
   *[bottom-right] нижний правый
} угол
read-chosen-place = выбранное место
ask-wall = Что здесь стена? От этого зависит маршрут.
ask-reading = Это можно прочитать по-разному, и от этого зависит маршрут. Как правильно?
ask-which-maze = Похоже, здесь не один лабиринт. Какой решать?
ask-ends = Где у этого лабиринта старт и цель?
ask-picture-end = { $end ->
    [start] Где у этого лабиринта старт?
   *[goal] А где цель?
}
ask-picture-square = { $end ->
    [start] В каком квадрате старт?
   *[goal] В каком квадрате цель?
}
ask-picture-closer = Это квадрат { $square } крупным планом.
ask-faint = Бледные линии — это стены? От этого зависит маршрут.
ask-preview = Все варианты под номерами, с маршрутом, если он есть
ask-uneven = Клетки на этом рисунке разного размера, и ходы по клеткам не сосчитать. Считать по символам?

## Mazes in pictures

picture-other-kind = Это изображение в формате { $kind }. Сохрани его как { $kinds }.
picture-damaged = Картинка повреждена или сохранена не целиком. Сохрани её заново.
picture-too-large = Размер картинки в пикселях — { $width } x { $height }, а лимит — { $millions } млн. Уменьши её.
picture-too-long = Размер картинки { $width } x { $height }, а предел для стороны — { $most }. Обрежь её по лабиринту.
picture-too-much-memory = Чтобы открыть картинку { $width } x { $height }, нужно около { $megabytes } МБ, а столько памяти мне не выделено. Уменьши её или сохрани как обычный, не прогрессивный JPEG.
picture-too-fine-for-memory = Чтобы разобрать картинку { $width } x { $height } достаточно подробно, нужно больше памяти, чем мне сейчас доступно. Обрежь её по лабиринту или уменьши.
picture-no-maze = На картинке не найден лабиринт. Обрежь её по лабиринту так, чтобы была видна вся внешняя стена. Если это всё же лабиринт, добавь к /solve start:? и укажи старт и цель.
picture-wall-unknown = Для картинки wall — это dark или light, а не «{ $text }».
picture-candidates = Картинка, где пронумерованы возможные старты и цели
picture-elsewhere = В другом месте
picture-other-ends = Другие старт и цель
picture-squares = Картинка под сеткой квадратов с буквами
picture-square-unknown = «{ $text }» — не квадрат, в котором есть коридор лабиринта. Выбери другой.
picture-end-off-floor = { $end ->
    [start] Старт
   *[goal] Цель
} — на стене или вне лабиринта, насколько я могу судить по картинке. Укажи точку в коридоре в виде ряд,столбец в пикселях.
picture-solved = **Решено** ({ $ends })
picture-route = { $count ->
    [one] { $count } пиксель
    [few] { $count } пикселя
   *[many] { $count } пикселей
}
picture-with-route = Картинка с маршрутом длиной { $count ->
    [one] { $count } пиксель
    [few] { $count } пикселя
   *[many] { $count } пикселей
}

## What a map's reader left out

map-ignored-past-column = Строка { $line }: знак { $glyph } после столбца { $columns } пропущен.
map-ignored-columns = Строка { $line }: клетки после столбца { $columns } пропущены.
map-ignored-after-rows = Строка { $line }: знак { $glyph } после последнего ряда пропущен.
map-ignored-rows = Строка { $line }: рядов на { $count } больше, чем в заголовке; лишнее пропущено.

## Mazes without a route

solve-no-start = Нет старта: добавь { $glyph }.
solve-no-goal = Нет цели: добавь { $glyph }.
solve-goal-behind = Цель на более раннем уровне, чем старт, а переходы ведут только вперёд.
solve-goal-walled-in = Цель замурована: от старта к ней нет пути.
solve-no-walkway = Цель на уровне { $goalLevel }, а на уровне { $level } не добраться ни до одного перехода.
solve-walkway-into-wall = Переход на уровне { $level } (ряд { $row }, столбец { $column }) ведёт в стену следующего уровня.
solve-reachable-key = Синим отмечено, куда можно дойти.
solve-reachable-picture = Карта, где синим отмечено всё, куда можно дойти от старта

## Routes

solve-route = **{ $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}**, алгоритм { $algorithm }
solve-crosses-to-start = Маршрут идёт через переход к W следующего уровня. С `walkway:same` ряд и столбец сохраняются.
solve-walks-over = Маршрут идёт через { $symbols }: это принято за обычный пол.
solve-route-picture = Карта, где красным отмечен маршрут в { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}
solve-route-too-large = Полный текст слишком велик для загрузки сюда, даже в gzip. Запусти `{ $command }`.

## The comparison's table, whose columns hold 5, 8 and 5 characters

solve-table-steps = шаги
solve-table-explored = изучено
solve-table-milliseconds = мс
solve-table-none = нет
solve-comparison-picture = Синим — что изучил каждый алгоритм, красным — его маршрут

## The replay of a search

solve-frame-searching = Поиск { $algorithm } изучил { $explored ->
    [one] { $explored } клетку
    [few] { $explored } клетки
   *[many] { $explored } клеток
}.
solve-frame-closed = Поиск { $algorithm } изучил { $explored ->
    [one] { $explored } клетку
    [few] { $explored } клетки
   *[many] { $explored } клеток
} и не нашёл маршрута.
solve-frame-found = Поиск { $algorithm } изучил { $explored ->
    [one] { $explored } клетку
    [few] { $explored } клетки
   *[many] { $explored } клеток
} и нашёл маршрут в { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}.

## The database

allowance-used = Твои игры заняли все { $most } МиБ, отведённые одному человеку, поэтому это не сохранено. `/games largest:True` покажет, что удалить.
allowance-of-server-used = Игры сервера заняли все { $most } МиБ, отведённые одному серверу, поэтому это не сохранено. Участники могут удалить свои через `/games largest:True`. В ЛС со мной играть по-прежнему можно.
database-locked = База данных заблокирована другой программой. Попробуй чуть позже.
database-disk-full = Диск с базой данных заполнен. Владельцу бота нужно освободить место.
database-damaged = База данных повреждена, или это не база данных. Нужно восстановить резервную копию.
database-unwritable = Не удаётся записать в базу данных. Владельцу бота нужно проверить путь, права и диск.
database-unreachable = База данных недоступна. Попробуй чуть позже.
database-busy = База данных перегружена. Попробуй чуть позже.
database-login-refused = Сервер базы данных не пускает бота. Владельцу бота нужно проверить пользователя, пароль, имя базы и sslmode.
database-outcome-unknown = Не знаю, сохранилось ли это. Можно смело нажать ещё раз: ход дважды не засчитывается.
database-unchanged = Ничего не изменилось и не потерялось.

## Files to and from Discord

download-gone = Discord больше не отдаёт этот файл (статус { $status }). Прикрепи его снова.
download-failed = Не удалось вовремя скачать файл из Discord. Прикрепи его снова.
upload-film-too-large = Даже два кадра этой игры больше здешнего лимита загрузки.

## Reading a .steps file

steps-file-empty = Файл пуст. Экспортируй игру через /replay export:True.
steps-file-binary = Это двоичный файл, а не .steps. Сохрани его как простой текст (UTF-8).
steps-file-real-time = Это запись игры в реальном времени. По пошаговым правилам её не воспроизвести.
steps-file-foreign = Это не файл .steps от Warren: он начинается с «{ $found }», а не с «{ $expected }».
steps-file-newer = Файл из более нового выпуска Warren. Версия его формата — { $version }, а этот выпуск читает до { $known }. Обнови Warren.
steps-file-cut-off = Файл обрезан: нет последней строки с контрольной суммой. Экспортируй его заново.
steps-file-too-many-lines = Строк в файле больше { $most }, а у экспортированных игр так не бывает. Экспортируй его заново.
steps-file-too-long = В файле { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}, а лимит — { $most }.
steps-file-damaged = Файл изменён или повреждён в строке { $line }: { $problem }. Экспортируй его заново.
steps-file-expected-line = ожидалось { $form }
steps-file-expected-step = ожидался шаг { $number } из { $count }
steps-file-expected-number = ожидался шаг { $number }
steps-file-expected-result = после шага { $number } ожидался результат
steps-file-expected-checksum = ожидалась контрольная сумма
steps-file-past-checksum = после контрольной суммы ничего быть не должно
steps-file-invalid-json = JSON, который здесь заканчивается, некорректен
steps-file-long-field = { $field ->
    [title] название
   *[seed] сид
} длиннее { $most ->
    [one] { $most } символа
    [few] { $most } символов
   *[many] { $most } символов
}
steps-file-half-character = { $field ->
    [title] в названии есть половина символа
   *[seed] в сиде есть половина символа
}

## Checking a .steps file against the rules

steps-file-checks-out = Файл в порядке: { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}; { $result }.
steps-file-unknown-seat = Первое расхождение — на шаге { $number }: места «{ $seat }» нет.
steps-file-unplayable = Первое расхождение — на шаге { $number }: он невозможен. { $reason }
steps-file-step-differs = Первое расхождение — на шаге { $number } ({ $seat } { $move }): { $unchanged ->
    [file] по файлу ничего не меняется, а по правилам выходит «{ $actual }».
    [rules] в файле «{ $expected }», а по правилам ничего не меняется.
   *[neither] в файле «{ $expected }», а по правилам выходит «{ $actual }».
}
steps-file-result-differs = Первое расхождение — в конце, после шага { $number }: в файле «{ $expected }», а по правилам выходит «{ $actual }».
steps-file-edited = Файл изменён после экспорта.
steps-file-wrong-checksum = Файл изменён после экспорта: контрольная сумма не сходится. Экспортируй его заново.

## What stored games hold in English: the packs' names, and the campaign's titles, tips and hints. Each is shown in
## translation wherever a game holds exactly these words, so the English must be that of the level's file.

stock-campaign = кампания
stock-depths = глубины
stock-endless-easy = бесконечная (лёгкая)
stock-endless-medium = бесконечная (средняя)
stock-endless-hard = бесконечная (сложная)
stock-01-title = На выход!
stock-01-tip = Цифра — это дверь: выведи через неё и $, и & стрелками или с помощью «Идти к…».
stock-02-title = В складчину
stock-02-tip = Шагни в дверь, чтобы отдать ей ключи; ей всё равно, кто платит.
stock-03-title = Да будет свет
stock-03-tip = Рычаг переключается всякий раз, как на него наступишь, а дверь считает включённые.
stock-03-hint = Чтобы рычаг за тобой остался включён, сойди с него и наступи снова.
stock-04-title = Доставка в номер
stock-04-tip = Шагни на ящик, чтобы толкнуть его, если за ним свободный пол.
stock-04-hint = Ящик, который не сдвинуть, может поддаться со стороны напарника.
stock-05-title = Раз-два, взяли!
stock-05-tip = Два ящика двигают вдвоём: один упирается, другой толкает рядом или сзади.
stock-06-title = Поберегись!
stock-06-tip = «Бросить» зажигает бомбу: через 5 шагов она снесёт стены рядом, а в радиусе 3 заденет ключи и вас.
stock-06-hint = Спаси ключ, пока бомба не взорвалась.
stock-07-title = Факелоносец
stock-07-tip = Факел освещает всю темноту, но только пока тот, кто его несёт, стоит в ней.
stock-07-hint = Тот, у кого факел, ждёт в темноте, пока другой не пройдёт.
stock-08-title = Звонок другу
stock-08-tip = Шагни на ? и отгадай загадку, чтобы она стала полом.
stock-08-hint = Загадка может стоять как раз там, куда напарнику нужно толкнуть ящик.
stock-09-title = Таран
stock-09-tip = Шагни в торец пружины: она отбросит тебя, и ты сдвинешь столько ящиков, сколько у неё витков.
stock-10-title = Край платформы
stock-10-tip = Одиночный # — трамплин: прямой разбег в 2 шага бросает на 8 клеток, в 3 шага — на 27.
stock-11-title = Через стену
stock-11-tip = Стену можно перелететь, если её толщина меньше числа витков или шагов разбега, а за ней пустой пол.
stock-11-hint = Ключ на месте приземления мешает перелёту, так что убери его для напарника.
stock-12-title = Бильярд
stock-12-tip = Влети в напарника: он полетит дальше, а ты приземлишься на последней клетке пола по пути.
stock-12-hint = Застрявшего игрока другой может ударом перебросить на ту сторону.
stock-13-title = Закрой калитку
stock-13-tip = Призраки ходят после каждого шага, только по свободному полу, а их касание стоит жизни.
stock-13-hint = Запри одного призрака ящиком и выбери момент, чтобы пролететь мимо другого.
stock-14-title = Вам посылка
stock-14-tip = «Бросить» кладёт ключ на пол, а в полёте подбираешь всё, что лежит на пути.
stock-14-hint = Оставь ключ там, где пролетит напарник, и отойди.
stock-15-title = Точка опоры
stock-15-tip = Пружина — просто пол, пока за ней нет стены или ящика.
stock-15-hint = Один ящик должен подпереть обе пружины, одну за другой.
stock-16-title = Одним махом
stock-16-tip = Нести можно факел или бомбу, но не то и другое сразу.
stock-16-hint = Возьмите по одному предмету и осмотритесь, прежде чем зажечь бомбу: у неё две задачи.
stock-17-title = Ночной дозор
stock-17-tip = Вышедший игрок может вернуться со всем, что несёт.
stock-17-hint = Сначала принеси свет. Ключ бери последним и только когда рядом с ним нет призрака.
stock-18-title = Воздушный мост
stock-18-tip = Фитиль горит только на шагах того, кто его зажёг.
stock-18-hint = Зажги бомбу и встань там, откуда напарник сможет выбить тебя из зоны взрыва.
stock-19-title = Переезд
stock-19-tip = Соприкоснувшиеся ящики сцепляются навсегда, а три уже не сдвинуть.
stock-20-title = Затор
stock-20-hint = Два из этих ящиков нужно сцепить, иначе их не убрать с дороги.
stock-21-title = Пинбол
stock-21-hint = Пружина перебросит через стену, только если зайти на неё справа, а путь туда — за ящиками.
stock-22-title = Глубокая нора
stock-22-hint = На том берегу нужен только один из вас, а свет должен быть близко, но не слишком.
stock-23-title = По мерке
stock-23-hint = Ящику у двери нужна ручка: подгони к нему второй.
stock-24-title = Гуськом
stock-24-hint = Сначала толкни ящик не в ту сторону, чтобы вы оба смогли зайти за него.
stock-25-title = Товарный поезд
stock-25-hint = Сцепи два нижних ящика и одним полётом протолкни их мимо двери.
stock-26-title = Мягкая посадка
stock-26-hint = Встань на пути ящика, чтобы полёт напарника не задвинул его слишком далеко.
stock-27-title = Пушечное ядро
stock-27-hint = Сначала выбей напарника на ту сторону. Потом приставь к ящику у двери только один ящик.
stock-28-title = Буфер
stock-28-hint = Напарник у самой стены остановит твой полёт на острове.
stock-29-title = Занято
stock-29-hint = Останься там, где приземлишься, чтобы напарник не смог перелететь стену следом.
stock-30-title = Придержи
stock-30-tip = Пружина, на которой стоит напарник, — просто пол.
stock-30-hint = Один придерживает пружину, пока другой возвращается от рычага.
stock-31-title = Обочина
stock-31-hint = Ящик за пружиной нужно убрать, а потом вернуть.
stock-32-title = Недолёт
stock-32-hint = Подопри пружину ящиком. Перелететь стену должен только один из вас.
stock-33-title = Самоделка
stock-33-hint = Кто переберётся первым, соберёт пружину и выбьет другого к месту для разбега.
stock-34-title = Длинная пружина
stock-34-tip = Пружина, на которой стоит напарник, — просто пол.
stock-34-hint = Поставь ящик у дальнего конца пружины и вернись, пока на ней стоит напарник.
stock-35-title = Короткий фитиль
stock-35-tip = Пружина, на которой стоит напарник, — просто пол.
stock-35-hint = Взрыв уничтожит ящик за пружиной, так что воспользуйся ею, пока горит фитиль.
stock-36-title = Подсади
stock-36-hint = После двух полётов рычаг выключен. Кто летел первым, может вернуться, и его выбьют через рычаг ещё раз.
stock-37-title = Три в ряд
stock-37-hint = Подожди в нише, пока напарник толкает ящик в твою сторону. Потом толкай его обратно.
stock-38-title = Сжигая мосты
stock-38-hint = Сначала выбей напарника в безопасное место. Потом истончи стену бомбой и уходи по пружине.
stock-39-title = Услуга за услугу
stock-39-hint = Того, кто включает рычаги, нужно выбить к месту разбега, а он потом выбьет другого к выходу.
stock-40-title = Мёртвый груз
stock-40-hint = Лёгкий выход оставь на потом. Справа нужны вы оба, чтобы убрать ящик с дороги.

## The riddles of data/riddles.txt, likewise. The options keep their order, and the same one must be the only right one.

riddle-01 = { $part ->
   *[question] Дырка на дырке, а воду держит. Что это?
    [a] Дуршлаг
    [b] Решето
    [c] Сеть
    [d] Губка
}
riddle-02 = { $part ->
   *[question] Половина моего числа — это треть от 12. Какое у меня число?
    [a] 6
    [b] 4
    [c] 8
    [d] 24
}
riddle-03 = { $part ->
   *[question] Сколько рёбер у куба?
    [a] 16
    [b] 12
    [c] 8
    [d] 6
}
riddle-04 = { $part ->
   *[question] Два отца и два сына поймали по одной рыбе. Какой улов самый маленький из возможных?
    [a] 4
    [b] 3
    [c] 2
    [d] 6
}
riddle-05 = { $part ->
   *[question] Что с каждым годом растёт и никогда не убывает?
    [a] Прилив
    [b] Луна
    [c] Твой возраст
    [d] Температура
}
riddle-06 = { $part ->
   *[question] Пять пальцев, а ни костей, ни ногтей. Что это?
    [a] Перчатка
    [b] Грабли
    [c] Носок
    [d] Шарф
}
riddle-07 = { $part ->
   *[question] Ты пьёшь таблетку сейчас, а потом по одной каждые полчаса. Через сколько минут выпьешь третью?
    [a] 30
    [b] 90
    [c] 120
    [d] 60
}
riddle-08 = { $part ->
   *[question] В скольких месяцах года есть хотя бы 28 дней?
    [a] 6
    [b] 11
    [c] 1
    [d] 12
}
riddle-09 = { $part ->
   *[question] Накорми меня дровами — живу, напои водой — умру. Кто я?
    [a] Огонь
    [b] Мох
    [c] Мельница
    [d] Бобр
}
riddle-10 = { $part ->
   *[question] У чего масса больше: у килограмма железа или у килограмма перьев?
    [a] У железа
    [b] У перьев
    [c] Масса одинакова
    [d] Узнать нельзя
}
riddle-11 = { $part ->
   *[question] Улитка за день поднимается на 3 м, а за ночь сползает на 2 м. В какой день она одолеет стену в 5 м?
    [a] В 5-й
    [b] Во 2-й
    [c] В 4-й
    [d] В 3-й
}
riddle-12 = { $part ->
   *[question] Что бросают, чтобы пустить в дело, и поднимают, когда дело сделано?
    [a] Лестницу
    [b] Якорь
    [c] Весло
    [d] Руль
}
riddle-13 = { $part ->
   *[question] Что путешествует по свету, оставаясь в одном углу?
    [a] Чемодан
    [b] Марка
    [c] Якорь
    [d] Компас
}
riddle-14 = { $part ->
   *[question] Что дальше: 1, 1, 2, 3, 5, 8?
    [a] 12
    [b] 11
    [c] 13
    [d] 16
}
riddle-15 = { $part ->
   *[question] Чем старше, тем ниже ростом. Что это?
    [a] Свеча
    [b] Дуб
    [c] Сталагмит
    [d] Жираф
}
riddle-16 = { $part ->
   *[question] Что исчезает, стоит только назвать это вслух?
    [a] Тишина
    [b] Хлеб
    [c] Стекло
    [d] Темнота
}
riddle-17 = { $part ->
   *[question] Позавчера был понедельник. Какой день будет завтра?
    [a] Пятница
    [b] Четверг
    [c] Среда
    [d] Вторник
}
riddle-18 = { $part ->
   *[question] Зубов много, а ничего не ест. Что это?
    [a] Акула
    [b] Коза
    [c] Расчёска
    [d] Ложка
}
riddle-19 = { $part ->
   *[question] Кем тебе приходится единственная сестра единственного брата твоей мамы?
    [a] Мамой
    [b] Кузиной
    [c] Бабушкой
    [d] Тётей
}
riddle-20 = { $part ->
   *[question] Ручка с колпачком стоит 110 монет. Ручка на 100 монет дороже колпачка. Сколько стоит колпачок?
    [a] 10
    [b] 15
    [c] 1
    [d] 5
}
riddle-21 = { $part ->
   *[question] Что всегда впереди, но никогда не наступает?
    [a] Зима
    [b] Полночь
    [c] Вчера
    [d] Завтра
}
riddle-22 = { $part ->
   *[question] У фермера 17 овец, и все, кроме 9, убежали. Сколько осталось?
    [a] 8
    [b] 0
    [c] 17
    [d] 9
}
riddle-23 = { $part ->
   *[question] В тёмном ящике красные и синие носки. Сколько нужно вынуть, чтобы точно была пара одного цвета?
    [a] 5
    [b] 4
    [c] 3
    [d] 2
}
riddle-24 = { $part ->
   *[question] Что заполняет комнату, не занимая места?
    [a] Песок
    [b] Вода
    [c] Мебель
    [d] Свет
}
riddle-25 = { $part ->
   *[question] Тела нет, а отвечает твоими же словами. Что это?
    [a] Попугай
    [b] Эхо
    [c] Тень
    [d] Колокол
}
riddle-26 = { $part ->
   *[question] Ларчик без крышки и петель, а внутри золото. Что это?
    [a] Яйцо
    [b] Сундук
    [c] Кошелёк
    [d] Сейф
}
riddle-27 = { $part ->
   *[question] Что показывает твоё лицо, но путает лево и право?
    [a] Фото
    [b] Портрет
    [c] Зеркало
    [d] Маска
}
riddle-28 = { $part ->
   *[question] Сквозь ткань ныряет раз за разом и длинный хвост за собой тянет. Что это?
    [a] Моль
    [b] Утюг
    [c] Иголка
    [d] Пуговица
}
riddle-29 = { $part ->
   *[question] Из воды родится, а в воду вернётся — погибнет. Что это?
    [a] Рыба
    [b] Жемчуг
    [c] Лягушка
    [d] Лёд
}
riddle-30 = { $part ->
   *[question] Летом одевается, а всю зиму стоит нагишом. Что это?
    [a] Медведь
    [b] Дуб
    [c] Лиса
    [d] Ель
}
riddle-31 = { $part ->
   *[question] В семье пятеро детей. Сестёр Миры зовут Па, Пе, Пи и По. Как зовут пятого ребёнка?
    [a] Пам
    [b] Пу
    [c] Пы
    [d] Мира
}
riddle-32 = { $part ->
   *[question] Кирпич весит килограмм и ещё полкирпича. Сколько килограммов он весит?
    [a] 2
    [b] 1
    [c] 3
    [d] 4
}
riddle-33 = { $part ->
   *[question] 3 крота роют 3 норы за 3 часа. За сколько часов 6 кротов выроют 6 нор?
    [a] 1
    [b] 6
    [c] 12
    [d] 3
}
riddle-34 = { $part ->
   *[question] Без единого звука целую историю расскажет. Что это?
    [a] Радио
    [b] Попугай
    [c] Книга
    [d] Певец
}
riddle-35 = { $part ->
   *[question] Что ставят вверх дном, чтобы отмерить несколько минут?
    [a] Песочные часы
    [b] Солнечные часы
    [c] Календарь
    [d] Колокол
}
riddle-36 = { $part ->
   *[question] Сто одёжек, а кто их снимает, тот слёзы проливает. Что это?
    [a] Капуста
    [b] Лук
    [c] Морковь
    [d] Орех
}
riddle-37 = { $part ->
   *[question] Чем больше их делаешь, тем больше их остаётся позади. Что это?
    [a] Шаги
    [b] Сны
    [c] Монеты
    [d] Яблоки
}
riddle-38 = { $part ->
   *[question] Деревья гнёт, корабли гонит, а на глаза не попадается. Что это?
    [a] Дождь
    [b] Ветер
    [c] Снег
    [d] Туман
}
riddle-39 = { $part ->
   *[question] Сколько распилов, по одному за раз, нужно, чтобы разделить бревно на 5 частей?
    [a] 5
    [b] 6
    [c] 4
    [d] 3
}
riddle-40 = { $part ->
   *[question] Ты обгоняешь того, кто бежит вторым. На каком ты теперь месте?
    [a] На первом
    [b] На четвёртом
    [c] На третьем
    [d] На втором
}
riddle-41 = { $part ->
   *[question] День и ночь к морю бежит, а всё на том же месте. Что это?
    [a] Чайка
    [b] Река
    [c] Облако
    [d] Черепаха
}
riddle-42 = { $part ->
   *[question] Что взмывает над головой, когда с неба льёт?
    [a] Водосток
    [b] Панама
    [c] Зонт
    [d] Коврик
}
riddle-43 = { $part ->
   *[question] Одно яйцо варится 4 минуты. Сколько минут варятся три яйца в одной кастрюле?
    [a] 12
    [b] 8
    [c] 4
    [d] 7
}
riddle-44 = { $part ->
   *[question] Иде 6 лет, а Макс вдвое младше. Сколько будет Максу, когда Иде исполнится 20?
    [a] 10
    [b] 14
    [c] 23
    [d] 17
}
riddle-45 = { $part ->
   *[question] Где 64 клетки, две королевы и никогда нет мира?
    [a] На шахматной доске
    [b] В улье
    [c] В календаре
    [d] В замке
}
riddle-46 = { $part ->
   *[question] Вокруг всего поля идёт, а с места не двигается. Что это?
    [a] Забор
    [b] Лошадь
    [c] Овчарка
    [d] Трактор
}
riddle-47 = { $part ->
   *[question] Что тем больше, чем больше оттуда берёшь?
    [a] Пирог
    [b] Кошелёк
    [c] Яма
    [d] Стог
}
riddle-48 = { $part ->
   *[question] Где есть города без домов и моря без воды?
    [a] В лесу
    [b] На карте
    [c] В зеркале
    [d] В пустыне
}
riddle-49 = { $part ->
   *[question] Семь цветов, а появляется, когда солнце встречает дождь. Что это?
    [a] Павлин
    [b] Лужа
    [c] Радуга
    [d] Комета
}
riddle-50 = { $part ->
   *[question] Горят десять свечей. Три ты задуваешь, остальные сгорают. Сколько свечей осталось?
    [a] 7
    [b] 10
    [c] 0
    [d] 3
}
riddle-51 = { $part ->
   *[question] Что ходит за тобой на солнце и бросает тебя в темноте?
    [a] Твой пульс
    [b] Твоя тень
    [c] Твоё имя
    [d] Твоё дыхание
}
riddle-52 = { $part ->
   *[question] Что дальше: 1, 4, 9, 16, 25?
    [a] 36
    [b] 30
    [c] 34
    [d] 49
}
riddle-53 = { $part ->
   *[question] Шесть лиц, а на них 21 глаз. Что это?
    [a] Домино
    [b] Игральный кубик
    [c] Божья коровка
    [d] Леопард
}
riddle-54 = { $part ->
   *[question] Часы бьют 3 раза за 2 секунды. За сколько секунд они пробьют 6 раз?
    [a] 4
    [b] 6
    [c] 3
    [d] 5
}
riddle-55 = { $part ->
   *[question] Что тем больше мокнет, чем больше сушит?
    [a] Свеча
    [b] Полотенце
    [c] Пустыня
    [d] Ветер
}
riddle-56 = { $part ->
   *[question] Кто строит дом из нитей, а потом съедает гостей?
    [a] Паук
    [b] Ласточка
    [c] Бобр
    [d] Шелкопряд
}
riddle-57 = { $part ->
   *[question] Мха каждый день вдвое больше, и на 20-й день он покрыл весь камень. Когда была покрыта половина?
    [a] На 10-й день
    [b] На 19-й день
    [c] На 5-й день
    [d] На 15-й день
}
riddle-58 = { $part ->
   *[question] Аня выше Бори. Саша ниже Бори. Дина выше Ани. Кто ниже всех?
    [a] Дина
    [b] Боря
    [c] Саша
    [d] Аня
}
riddle-59 = { $part ->
   *[question] Ты смотришь на север, поворачиваешься направо, кругом, затем налево. Куда ты смотришь?
    [a] На юг
    [b] На север
    [c] На восток
    [d] На запад
}
riddle-60 = { $part ->
   *[question] У каждой из четырёх сестёр ровно один брат. Сколько всего детей?
    [a] 6
    [b] 4
    [c] 8
    [d] 5
}
riddle-61 = { $part ->
   *[question] Что дальше: 2, 3, 5, 7, 11?
    [a] 12
    [b] 13
    [c] 14
    [d] 15
}
riddle-62 = { $part ->
   *[question] Что принадлежит тебе, хотя другие произносят это чаще тебя?
    [a] Имя
    [b] Пароль
    [c] Возраст
    [d] Рост
}
riddle-63 = { $part ->
   *[question] Четверо друзей пожали друг другу руки, каждый каждому по разу. Сколько вышло рукопожатий?
    [a] 6
    [b] 8
    [c] 16
    [d] 12
}
riddle-64 = { $part ->
   *[question] Кто носит дом на спине и оставляет серебристый след?
    [a] Слизень
    [b] Черепаха
    [c] Улитка
    [d] Краб
}
