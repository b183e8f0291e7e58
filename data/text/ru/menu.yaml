title: Кр*кет
play: Играть в крокет
new_game: Новая игра
play_again: Сыграть ещё
cards_for: "Карты, {n} {n:игрок|игрока|игроков}"
not_recalled: "Не удалось прочитать условия прошлой игры. {cause}"
deck_not_recalled: "Прошлая колода не читается, поэтому выбрана встроенная. {cause}"
match_stands: "счёт в матче {red} : {black}"
strokes_played: "{n:сыгран|сыграно|сыграно} {n} {n:удар|удара|ударов}"
friend: Игра по сети
practice: Тренировка
cards: Перетягивание кальмара
settings: Настройки
rules: Правила
quit: Выход
learn: Школа крокета
past_games: Прошлые партии
first_lessons: Три коротких урока
start_tour: Начать турне
continue_tour: Продолжить турне
tour_finished: Все звёзды турне ваши
with_a_friend: Игра с другом по сети
record: Ваша статистика
rating: "Рейтинг {n}"
wins: "Побед: {n} из {of}"
puzzle: Задача дня
puzzle_solved: Задача дня решена
start: Начать
singles: Один на один
doubles: Пара на пару
kind: {easy: Новичок, casual: Дачник, keen: Любитель, club: Клубный, veteran: Ветеран, expert: Эксперт, master: Мастер}
who: {human: Игрок здесь, bot: Бот, remote: Друг по сети}
join: Войти в игру друга
own_court: Своя площадка
rated_court: На рейтинг играют на стандартной площадке
terms: Условия
terms_title: Условия матча
usual_terms: Всё как обычно
more_terms: "и ещё {n}"
option_off: "{option}: нет"
hand: {beginner: Нетвёрдая, casual: Неуверенная, club: Обычная, veteran: Уверенная, expert: Твёрдая, none: Идеальная}
hand_of: "{name}: рука"
has_hand: "{name}: {hand} рука"
hand_note: Нетвёрдая рука ошибается примерно на 3°, обычная — на 1,5°, твёрдая — на 0,75°. Для форы дайте сильному игроку руку похуже.
guide: {all: Путь и шансы, contact: До касания, short: Короткая, none: Нет}
one_game: Одна партия
three_games: До двух побед
toss: Жребий
west_end: Слева
east_end: Справа
first_stroke: Первый удар
toss_won: "Жребий в пользу {team:@gen}"
toss_choose: Выигравший жребий берёт первый удар или выбирает сторону (§6). Кто выбрал сторону, бьёт вторым.
toss_bot: Выигравший жребий может взять первый удар или выбрать сторону (§6). Компьютер берёт первый удар.
lawn:
  rough: Медленный газон ({n:g})
  garden: Садовый газон ({n:g})
  club: Клубный газон ({n:g})
  fast: Быстрый газон ({n:g})
option:
  calls: Заказы
  calls_note: Удар объявляют заранее; новый удар — только за заказанное (§9)
  strict_calls: Строгие заказы
  strict_calls_note: Невыполненный заказ всегда заканчивает ход (§9)
  self_release: Мышь выходит сама
  self_release_note: Шар может сам выбраться из мышеловки; один на один (§22)
  mallet_faults: Нарушения молотком
  mallet_faults_note: Толчок или касание другого шара заканчивают ход (§11, §14)
  uncalled_staking: Заколка без заказа
  uncalled_staking_note: Шар противника, посланный в его колышек, заколот и без заказа (§26)
  dead_kills_partner: Мёртвый убивает партнёра
  dead_kills_partner_note: Покойником становится и свой шар; только в парной игре (§27)
  croquet_may_miss: Крокетный удар без сдвига
  croquet_may_miss_note: Второй удар остаётся, даже если крокированный шар не сдвинулся (§25)
  hoop_after_roquet: Воротца после крокировки
  hoop_after_roquet_note: Воротца, пройденные после крокировки, засчитаны, но удара не дают (§25)
  dead_ball_limit: Мёртвый не дольше трёх ходов
  dead_ball_limit_note: Через три хода шар оживает и не может сидеть в засаде вечно (§27)
house_rules: Местные правила
house_rules_agreed: "Местные правила: {n}"
house_rules_note: Здесь правила оставляют выбор. Включите то, как играют у вас.
house_rules_brief: Если у вас правила понимают иначе
ball_title: Выбор шара
striped: Полосатый комплект
striped_note: У всех некрашеные шары, с полосками от одной до четырёх (§2)
system_language: Как в системе
for_new_matches: предлагается для новых матчей
times: "{n:g}×"
setting:
  best_of: Матч
  first: Первый удар
  red_home: "{red} начинает"
  lawn: Скорость газона
  guide: Подсказка прицела
  hand: Рука
  bot_pace: Темп компьютера
  language: Язык
  animation_speed: Скорость анимации
  volume: Удары и сигналы
  full_screen: Полный экран
  full_screen_note: F11 или Alt+Enter переключает его в любом месте
  strike_on_release: Удар при отпускании
  strike_on_release_note: Удар наносится, как только отпущена кнопка
  follow_stroke: Следить за ударом
  follow_stroke_note: Камера едет за шарами
  garden_volume: Ветер и птицы
  still_camera: Неподвижная камера
  still_camera_note: Видно всё поле, и вид меняете только вы
  details_open: Всегда показывать подробности
  details_open_note: Сила, шансы, лупа и протокол стоят рядом с полем
