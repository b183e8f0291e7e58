title: На настоящей площадке
referee:
  title: Судья
  note: Ведёт вашу партию удар за ударом и решает споры по правилам.
court:
  title: Ваша площадка
  note: Введите размеры своей лужайки и напечатайте план разметки.
  open: Выбрать или изменить
pad:
  title: Перетягивание кальмара
  note: Посчитайте партию, сыгранную настоящими картами.
keep: Вести партию
ask: Спросить судью
new_game: Новая партия
new_question: Новый вопрос
start: Начать
names: Игроки
names_note: Результат запишется тем, у кого есть имя. Щёлкните по шару, чтобы сменить его цвет.
recolour: Сменить цвет
begins: "Начинает {name}"
terms: "{court} · Условия"
replace:
  title: Бросить неоконченную партию?
  text: Судья ведёт только одну партию. Неоконченная будет забыта и в результаты не попадёт.
unreadable: "Не удалось прочитать последнюю партию. {cause}"
no_game: Начатой партии нет.
leave: Выйти. Всё сохранено
save: Сохранить удар как сценарий
correct: Поправить позицию
correct_how: Укажите очередные воротца шара или чей ход. Шар, место которого не указано, нарисован перед своими воротцами.
set_out: Расставить шары
set_out_how: Расставьте шары так, как они стояли до удара. Перетащите их примерно на места и укажите каждому очередные воротца.
done: Готово
tell_the_win: Чтобы закончить партию, расскажите о победном ударе или о сдаче.
forfeit: пропускает ход
so_far: Пока известно
last: "{ball:@colour}: {outcome}"
no_ruling_yet: Скажите, что произошло. Здесь появится решение со ссылками на правила.
recorded: Результат записан, а партия лежит среди прошлых игр.
not_recorded: Партия лежит среди прошлых игр. Результат записывается только игрокам с именем.
hoop: "{hoop}"
named_hoop: "«{name}»"
question:
  first: "Бьёт {ball:@player}"
  out_of_turn: "{ball:@player} бьёт вне очереди"
  over: Партия окончена
  rarer: Что же произошло?
  noticed: Когда это заметили?
  who_concedes: Кто сдаётся?
  which: Что именно?
  other_call: Выберите, и судья объяснит запрет
  distance: Далеко ли стоял {other}?
  croquet: Каким был крокетный удар?
  call: Что было заказано?
  more_called: Было заказано что-то ещё?
  foul: Какое нарушение?
  what_next: Что дальше сделал {ball}?
  anything_more: Это всё?
  at_a_hoop: Что там сделал {ball}?
  which_hoop: Какие воротца?
  where: Где остановился {ball}?
  impossible: Так не бывает
note:
  what_happened: Что сделал шар?
  two_strokes: Осталось два удара. Чем кончился первый?
  croquet: Нужен крокетный удар от {other:@gen}. Что произошло?
  stuck: Шар застрял и должен сначала выйти назад. Что произошло?
  blocked: "В {point:@prep} стоит {other}, свободно не пройти. Что произошло?"
  click_the_spot: Если важно точное место, щёлкните по нему на плане.
answer:
  ran_as_called: Заказал и прошёл {point:@acc}
  ran: Прошёл {point:@acc}
  ran_two: Прошёл {point:@acc} и {then:@acc}
  ran_and_peg: Прошёл {point:@acc} и попал в {then:@acc}
  ran_two_as_called: Заказал и прошёл {point:@acc} и {then:@acc}
  ran_and_peg_as_called: Заказал и прошёл {point:@acc}, попал в {then:@acc}
  peg: Попал в {point:@acc}
  nothing: Просто прокатился
  not_in: Не прошёл первые воротца
  missed: Заказал {point:@acc} и не прошёл
  roqueted: Крокировал {other:@acc}
  released: Выбил {other:@acc} из мышеловки
  missed_roquet: Крокируя {other:@acc}, промахнулся
  stuck: Застрял в {point:@prep}
  out: Вылетел за поле
  foot: Удар из-под ноги по {other:@dat}
  free: Крокетный удар, оба шара сдвинулись
  unmoved: "Ударил, но {other} не сдвинулся"
  got_out: Вышел назад
  still_stuck: Не вышел
  came_forward: Вышел вперёд
  else: Другое…
  step_by_step: Рассказать по порядку
  knocked: Задел {other:@acc} без заказа
  uncalled: Прошёл {point:@acc} без заказа
  foul: Нарушение…
  pass: Пропустил ход
  touch: Молоток лишь коснулся шара
  by: "{other} сыграл вне очереди"
  concession: Сторона сдаётся…
  concedes: "{team:@player}"
  at_once: Сразу
  late: Когда игра уже пошла дальше
  far: На длину ручки молотка или дальше
  near: Ближе длины ручки молотка
  no_call: Заказа не было
  other_call: Заказ, которого здесь нет…
  whole_call: Это весь заказ
  done: Это всё. Пусть судья решит
  as_called: Всё, что было заказано
  actor: А что сделал {other}?
  touched: Задел {other:@acc}
  at_a_hoop: Другие воротца или колышек…
  stopped: Остановился или вылетел…
  hoop_ran: Прошёл воротца…
  hoop_backward: Прошёл воротца назад…
  hoop_stuck: Застрял в воротцах…
  leg: Задел стойку воротец
  side_exit: Вышел из мышеловки боком
  other_diagonal: Мышеловка, по другой диагонали
  on_the_lawn: На открытом поле
  in_place: Там, где стоял {other}
group:
  roqueted: Крокировал шар…
  missed_roquet: Крокируя, промахнулся…
  knocked: Задел шар без заказа…
  by: Кто-то сыграл вне очереди…
  actor: Теперь о другом шаре…
  touched: Задел шар…
  call_hoop: Воротца…
  call_roquet: Крокировка…
  call_drive: Провести шар…
  call_stake: Заколоть шар…
  call_release: Выбить мышь…
  call_touch: Задеть шар…
  call_chain: Один шар заденет другой…
  call_oil: Шар в масло…
fault:
  push: Шар протолкнули
  side: Удар боком молотка
  handle: Удар ручкой
  other-ball: Молоток задел другой шар
  uprooted: Воротца вырваны
  slipped: Шар сорвался из-под ноги
told:
  out_of_turn: "{ball} сыграл вне очереди"
  call: "Заказ: {call}"
