standing: {in-hand: на руках, oil: в масле, mouse: мышь, dead: мёртвый, rover: разбойник, finished: закончил}
level: {easy: новичок, casual: дачник, keen: любитель, club: клубный, veteran: ветеран, expert: эксперт, master: мастер, random: наугад, own: свой бот}
bot_name: "{ball} ({level})"
to_play: бьёт
next: "{point}"
game_of: Партия {n} из {of}
log: Протокол судьи
called: "Заказ {ball:@gen}: «{call}»."
stroke_number: Удар {n}
handle_test: Проба ручкой
handle_touches: ручка задевает шар
handle_clear: шар свободен
millimetres: "{n:g} мм"
moved: {put_back: на место, moved_aside: отодвинут, out: внесён в поле}
headline:
  finished: Закончил
  uprooted: Воротца вырваны
  push: Толчок
  side: Удар боком
  handle: Удар ручкой
  other_ball: Задет другой шар
  wrong_way: Обратный ход
  left_oil_forward: Выход вперёд
  left_mousetrap_forward: Выход вперёд
  killed: Покойник
  staked: Заколот
  foot_slipped: Сорвался
  in_oil: В масле
  mouse: Мышь
  out: За чертой
  opening_failed: Снова на руках
  call_unmet: Заказ не выполнен
  call_out_of_order: Заказ не выполнен
  call_spoilt: Заказ не выполнен
  rover: Разбойник
  far_peg: Чужой колышек
  roquet: Крокировка
  driven: Проведён
  mouse_freed_through: Освобождён
  mouse_freed: Освобождён
  hoop_uncalled: "{hoop} без заказа"
  hoop_called: "{hoop}"
  hoop_run: "{hoop}"
  out_of_oil: Вышел из масла
  self_released: Вышел из мышеловки
you: Вы
view:
  usual: Вернуть обычный вид · V или Z
  along: Смотреть вдоль удара · V
  plan: План, вид сверху · Z
  again: Вернуть камеру на место
state:
  oil: "застрял в воротцах: в масле"
  mouse: "застрял в мышеловке: мышь"
  dead: "колышек взят, трогать нельзя: «мёртвый»"
  rover: "все воротца пройдены: разбойник"
