verified: "{file}: всё сходится, заново {n:сыгран|сыграно|сыграно} {n} {n:удар|удара|ударов}"
failed: "{file}: РАСХОЖДЕНИЕ в ударе {n}: {what}"
stored: "в записи: {ruling}"
replayed: "заново:   {ruling}"
exported: Удар {n} записан в {file}
differs:
  ruling: решение судьи не совпадает с записанным
  rules: указаны другие параграфы
  state: очередь или продвижение шара не совпадает с записью
  stop: "{ball} останавливается в {mm:.1f} мм от записанного места"
  spot: "{ball} остаётся в {mm:.1f} мм от записанного места"
  path: "{ball} идёт другим путём"
  events: касания и проходы не совпадают с записанными
  swing: удар не складывается из прицела, силы и ошибки руки

work: {opening: Запись открывается, verifying: Проверка, drawing: Рисуем удар}
failure: {opening: Этот файл не открыть, drawing: Картинка не сохранена}
no_strokes: В файле {file} нет ударов.

attempt:
  strike: "{ball} бьёт"
  free: "{ball} играет крокетный удар"
  foot: "{ball} бьёт из-под ноги"
  called: "{played}, заказ: «{call}»."
  uncalled: "{played} без заказа."
outcome:
  nothing: Без продвижения
  refused: Удар не разрешён
  passed: Пропуск хода
  touched: Касание
  conceded: Партия сдана
  out_of_turn: Вне очереди
  out_of_turn_late: Вне очереди
  free_stroke: Крокетный удар
  free_stroke_unmoved: Крокетный удар
  free_stroke_of_rover: Крокетный удар
  foot_stroke: Из-под ноги
  hoop_knocked: Прошёл от чужого удара
pair: "{one} и {other}"
against: "{red} — {black}"
result: {unfinished: Не окончена, won: "Победа: {side}"}
months: января февраля марта апреля мая июня июля августа сентября октября ноября декабря
date: "{day} {month} {year}, {time}"

stroke_of: Удар {n} из {of}
stroke_tip: "Удар {n}: {outcome}"
clock: "{t:.2f} с"
speed: "{n:g}×"
transport:
  previous: Предыдущий удар · стрелка влево
  next: Следующий удар · стрелка вправо
  pause: Пауза
  resume: Пуск
  again: Этот удар ещё раз
event:
  ball: "{t:.2f} с: {ball} задевает {other}"
  leg: "{t:.2f} с: {ball} задевает стойку воротец"
  peg: "{t:.2f} с: {ball} задевает колышек"
  cross: "{t:.2f} с: {ball} проходит между стойками воротец"
  out: "{t:.2f} с: {ball} уходит за черту"
action:
  trails: Следы шаров
  follow: Камера следит
  save_shot: Как запись
  save_scenario: Как сценарий
  gif: Как GIF
  png: Как PNG
  play_on: Играть с этого места
  practice: Отработать
  save: Сохранить…
tip:
  practice: Открыть этот удар в тренировке, с тем же прицелом
  clock: Время от удара молотком. Клавиши «<» и «>» сдвигают его на шаг, стрелки вверх и вниз меняют скорость.
  save_shot: Сохранить этот удар отдельной записью
  save_scenario: Сохранить позицию, удар и решение в файл для тренировки и команды referee
  gif: Анимация этого удара
  png: Картинка с путями шаров
play_on:
  text: С этой позиции начнётся новая игра. Запись, которую вы смотрите, не изменится.
  before: До удара
  after: После удара
shot_title: "{outcome}: удар {n}, {source}"
picture_name: "{sides}, удар {n}, {outcome}"
saved:
  shot: {title: Удар сохранён, text: "Он появился в разделе «Прошлые партии». Чтобы поделиться им, отправьте этот файл:"}
  picture: {title: Картинка сохранена, text: "Она лежит здесь:"}
  scenario:
    title: Сценарий сохранён
    text: "Откройте его в тренировке или передайте команде «croquet-sim referee»:"
  scenario_differs:
    title: Сценарий сохранён
    text: "Сыгранный заново, этот удар кончается не так, как в записи. В сценарий внесён новый исход:"

list:
  title: Прошлые партии
  section: {all: Все, games: Крокет, cards: Карты, shots: Удары, examples: Примеры}
  kind: {cards: Окончена, shots: Сохранённый удар, examples: Пример}
  hint: Каждая партия сохраняется здесь сама. Чтобы посмотреть чужую, перетащите её файл в это окно.
  empty:
    all: Пока ничего не сохранено.
    games: Партий пока нет. Каждая сохраняется с первого удара.
    shots: Ударов пока нет. В любой записи нажмите «Сохранить…».
    examples: В этой установке нет примеров.
    cards: Карточных партий пока нет.
  strokes: "{n} {n:удар|удара|ударов}"
  damaged: Файл повреждён
  newer: Из более новой версии
  watch: Смотреть
  continue: Продолжить
  rename: Переименовать
  delete: Удалить
  new_name: Название записи
  delete_title: Удалить запись?
  delete_text: Запись «{name}» нельзя будет вернуть.
  unchanged: Ничего не изменилось
  in_use: Эта партия сейчас идёт в другом окне.
  review: Разбор
example:
  break: Через мышеловку за один ход
  rover: Разбойник за работой
  oil: Дело в миллиметрах
told: Этот удар записан по рассказу.
page: {story: Разбор, stroke: Запись, figures: Числа}
saving: Сохранить этот удар
score:
  won: "Победа {first} : {second}"
  lost: "Поражение {first} : {second}"
  winner: "{side}: победа {first} : {second}"
  unfinished: "Не окончена, {first} : {second}"
