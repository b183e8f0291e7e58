# Шар игрока с именем — «красный (Анна)»: склоняется и согласуется цвет, а имя остаётся как есть. Одно имя
# (форма @player) годится только в подлежащие при глаголе настоящего времени, у которого нет рода.
colour: &colours
  red: красный
  red@gen: красного
  red@dat: красному
  red@acc: красного
  red@ins: красным
  black: чёрный
  black@gen: чёрного
  black@dat: чёрному
  black@acc: чёрного
  black@ins: чёрным
  yellow: жёлтый
  yellow@gen: жёлтого
  yellow@dat: жёлтому
  yellow@acc: жёлтого
  yellow@ins: жёлтым
  blue: синий
  blue@gen: синего
  blue@dat: синему
  blue@acc: синего
  blue@ins: синим
  green: зелёный
  green@gen: зелёного
  green@dat: зелёному
  green@acc: зелёного
  green@ins: зелёным
  orange: оранжевый
  orange@gen: оранжевого
  orange@dat: оранжевому
  orange@acc: оранжевого
  orange@ins: оранжевым
  pink: розовый
  pink@gen: розового
  pink@dat: розовому
  pink@acc: розового
  pink@ins: розовым
  white: белый
  white@gen: белого
  white@dat: белому
  white@acc: белого
  white@ins: белым
  striped: шар №{n}
  striped@gen: шара №{n}
  striped@dat: шару №{n}
  striped@ins: шаром №{n}
ball: *colours
named: "{colour} ({name})"
named@gen: "{colour:@gen} ({name})"
named@dat: "{colour:@dat} ({name})"
named@acc: "{colour:@acc} ({name})"
named@ins: "{colour:@ins} ({name})"
named@player: "{name}"
named@colour: "{colour}"
colour_of: "{ball:@colour}"
pair: "{one} и {other}"
pair@gen: "{one:@gen} и {other:@gen}"
reading:
  ours: наше толкование
  open: наше толкование, см. настройку {option}
  agreed: по уговору {option}
  label: «{label}»
  ours_in_part: "наше толкование: {point}"
  point:
    croquet_missing: отказаться от него нельзя
    other_ball: теряется весь ход
    wrong_way: наказание в правилах не названо
    uprooted: для этого нужно больше {uprooting:g} м/с
    foot_slipped: так бывает при скорости больше {slipping:g} м/с
    foot_stroke: это право даёт крокировка чужого разбойника
    killed: убить можно и разбойника, и мёртвого
    out: ход кончается при вылете любого шара
    in_oil: застрять можно и не в очередных воротцах
    extra_strokes: число ударов для этого случая не указано
    self_released: так можно, когда все шары — мыши
point:
  hoop: воротца {n}
  hoop@prep: воротцах {n}
  mousetrap: мышеловка ({n})
  mousetrap@acc: мышеловку ({n})
  mousetrap@prep: мышеловке ({n})
  unnumbered: воротца
  unnumbered@prep: воротцах
  far-peg: чужой колышек
  home-peg: свой колышек
item:
  none: без заказа
  hoop: "{hoop}"
  roquet: крокирую {ball:@acc}
  drive: провожу {ball:@acc}
  stake: закалываю {ball:@acc}
  release: выбиваю {ball:@acc}
  touch: задеваю {ball:@acc}
  chain: "{ball} задевает {other:@acc}"
  oil: "{ball} в масло"

game_over: Партия окончена победой {team:@gen}
not_in_play: "{ball} вне игры и бить не может"
mouse_may_not_play: "{ball} — мышь: он не играет, пока его не выбьет другой шар"
bad_speed: "скорость удара должна быть больше 0 и не больше {top_speed:g} м/с"
bad_angle: "направление удара задаётся числом градусов, не больше миллиона в любую сторону"
bad_roll: "накат бывает только у свободного крокетного удара: от удара с остановкой до полного наката"
bad_place: "место для шара должно быть точкой на площадке"
bad_start: "{ball} ставится на свободное место между колышком и воротцами 1, не ближе {handle:g} м к ним и, по нашему толкованию, не дальше {off_centre:g} м от средней линии"
not_in_hand: "{ball} уже на поле, а ставить можно только шар с руки"
croquet_missing: "{ball} должен сначала сыграть крокетный удар от {other:@gen}"
croquet_not_due: У {ball:@gen} нет права на крокетный удар
bad_croquet_spot: "{ball} ставится вплотную к {other:@dat}, в пределах поля и на свободное место"
no_foot_stroke: Из-под ноги бьёт только разбойник или шар, крокировавший чужого разбойника
held_ball_called: "{ball} остаётся под ногой, поэтому заказ «{item}» невозможен"
call_from_oil: "{ball} в масле, а из масла выходят без заказа"
call_from_mousetrap: "{ball} — мышь, а из мышеловки выходят без заказа"
called_twice: «{item}» в заказе уже есть
oil_not_last: Масло может стоять в заказе только последним
rover_in_oil: "{other} — разбойник, а разбойник в масле не застревает"
not_on_lawn: "{other:@gen} нет на поле, заказать его нельзя"
touch_of_itself: "{other} не может задеть сам себя"
hoop_not_due: "Воротца проходят по порядку: на очереди {hoop}, а не {item}"
no_hoop_left: У {ball:@gen} впереди больше нет воротец
drive_not_partner: Проводить можно только шар партнёра, стоящий на поле
drive_of_mouse: "{other} — мышь: его можно выбить, но не провести"
drive_without_hoop: "{other:@dat} нужен колышек, проводить его некуда"
stake_not_opponent: Заколоть можно только шар противника, стоящий на поле
release_not_mouse: "{other} не мышь, выбивать его неоткуда"
roquet_not_first: Крокировка должна стоять в заказе первой
roquet_with_hoop: Нельзя заказать крокировку и воротца одним ударом
roquet_in_croquet: Крокетным ударом крокировать нельзя
roquet_by_lamb: "{ball} — каракульча и не крокирует, пока не пройдёт мышеловку"
roquet_by_dead: "{ball} — мёртвый и крокировать не может"
roquet_without_hoop: "{ball} может крокировать только сразу после прохода воротец"
roquet_of_nothing: Крокировать можно только другой шар, стоящий на поле
roquet_of_lamb: "{other} — каракульча: его не крокируют, пока он не пройдёт мышеловку"
roquet_of_dead: "{other} — мёртвый, крокировать его нельзя"
roquet_after_far_peg: "{other} ударился о чужой колышек: его не крокируют, пока он не пройдёт следующие воротца"
roquet_of_oil: "{other} в масле, крокировать его нельзя"
roquet_of_mouse: "{other} — мышь, крокировать его нельзя"
roquet_too_near: "{other} ближе длины ручки молотка ({handle:g} м), крокировать его нельзя"
roquet_of_touched: "{ball} задел {other:@acc} после воротец и сейчас крокировать его не может"
roquet_again: "{ball} не может крокировать {other:@acc} два раза подряд"

push: "{ball:@acc} протолкнули, а не ударили: все шары возвращаются, ход окончен"
push_as_we_read: "{ball:@acc} послали в шар, стоявший почти вплотную, а это толчок: все шары возвращаются, ход окончен"
side: "По {ball:@dat} ударили боком молотка: все шары возвращаются, ход окончен"
handle: "По {ball:@dat} ударили ручкой молотка: все шары возвращаются, ход окончен"
other_ball: "Молоток {ball:@gen} задел другой шар: все шары возвращаются, ход окончен"
wrong_way: "{ball} прошёл {hoop:@acc} в обратную сторону: все шары возвращаются, ход окончен"
left_oil_forward: "{ball} вышел из масла вперёд, а не назад: все шары возвращаются, ход окончен"
left_mousetrap_forward: "{ball} вышел из мышеловки вперёд, а не назад: все шары возвращаются, ход окончен"

uprooted: "Воротца вырваны: все шары возвращаются, {ball} переигрывает удар"
hoop_called: "{ball} прошёл {hoop:@acc} по заказу"
hoop_called_in_failed_call: "{ball} прошёл {hoop:@acc}, проход засчитан"
hoop_run: "{ball} прошёл {hoop:@acc}"
hoop_uncalled: "{ball} прошёл {hoop:@acc} без заказа: проход засчитан, но удар дают только за заказанный"
hoop_after_roquet: "{ball} после крокировки прошёл {hoop:@acc}, проход засчитан"
hoop_knocked: "{ball} от удара другого шара прошёл {hoop:@acc}, проход засчитан"
hoop_undue: "{ball} прошёл {hoop:@acc} не по порядку, это не засчитывается"
wrong_diagonal: "{ball} прошёл мышеловку не по той диагонали, это не засчитывается"
far_peg: "{ball} ударился о чужой колышек: до следующих воротец он мёртвый"
driven: "{other} провёл {ball:@acc} через {hoop:@acc}"
mouse_freed: "{ball} выбит из мышеловки"
mouse_freed_through: "{ball} выбит из мышеловки, и она ему засчитана"
call_unmet: Заказ {ball:@gen} «{item}» не выполнен
call_out_of_order: "Заказ {ball:@gen} не выполнен: всё случилось, но в другом порядке"
call_spoilt: "Заказ {ball:@gen} не выполнен: сначала задет незаказанный {other}"
roquet: "{ball} крокировал {other:@acc}"
roquet_missed: "{ball} не попал в {other:@acc}: крокировки нет"
roquet_indirect: "{ball} встретил воротца или колышек раньше {other:@gen}: крокируют только прямым ударом"
roquet_forbidden: "{ball} сыграл запрещённую крокировку, и она считается невыполненным заказом"
roquet_spoilt: "{ball} задел {other:@acc}, а заказан был другой шар: крокировки нет"
no_croquet: Крокетный удар от {other:@gen} невозможен, {ball} играет с места
chained: "{ball} по заказу задел {other:@acc}, поэтому их не возвращают на место"
chained_in_failed_call: "{ball} задел {other:@acc}; это было в заказе, поэтому их не возвращают на место"
free_stroke: "{ball} сыграл свободный удар, и {other} сдвинулся"
free_stroke_unmoved: "{ball} сыграл свободный удар, а {other} не сдвинулся"
free_stroke_unmoved_as_we_read: "{ball} сыграл свободный удар, но {other} не сдвинулся: второй удар потерян"
free_stroke_of_rover: "{ball} сыграл свободный удар, на этом ход разбойника окончен"
foot_stroke: "{ball} отправил {other:@acc} ударом из-под ноги"
foot_slipped: "{ball} выскочил из-под ноги: шары остаются там, где встали, но ход окончен"
killed: "Мёртвый {other} касанием убил {ball:@acc}: покойник снят с поля и начинает заново"
staked: "{ball} заколот о свой колышек раньше времени и начинает заново"
staked_by_itself: "{ball} закололся раньше времени и начинает заново"
staked_by_another: "{ball} заколот {other:@ins} и начинает заново"
finished: "{ball} попал в свой колышек и окончил партию"
finished_by_itself: "{ball} закололся и окончил партию"
finished_by_another: "{ball} заколот {other:@ins}, а раз он разбойник, то окончил партию"
opening_failed: "{ball} не прошёл воротца 1 и снят с поля до своего хода"
put_back: "{ball} был сбит и возвращается на место"
put_back_as_we_read: "{ball} попал в свой колышек, но заколка не была заказана: он возвращается на место"
moved_aside: "{ball} встал туда, куда возвращается {other}, и отодвинут"
out: "{ball} вылетел за поле и ставится у черты: ход окончен"
in_oil: "{ball} застрял в масле в {hoop:@prep}: следующий ход уйдёт на то, чтобы выйти назад"
in_oil_with_croquet: "{ball} остановился в масле в {hoop:@prep}"
mouse: "{ball} застрял в мышеловке: теперь он мышь"
out_of_oil: "{ball} вышел из масла, на это уходит весь ход"
self_released: "{ball} вышел из мышеловки, на это уходит весь ход"
passed: "{ball} отказался от хода"
touched: "{ball:@gen} коснулись молотком, это считается ударом"
out_of_turn: "{ball} сыграл вне очереди: все шары возвращаются"
out_of_turn_late: "{ball} сыграл вне очереди, и это заметили поздно: удар судят как обычно, но новых он не даёт, а следующий ход потерян"
won: Победа {team:@gen}
conceded: "Партия сдана: победа {other_team:@gen}"

nothing: "{ball} ничего не прошёл"
hoop_while_lifted: "{ball} после крокировки прошёл {hoop:@acc}, это не засчитывается"
partner_spared: "{ball} столкнулся с мёртвым {other:@ins}, но партнёру это не опасно"
side_exit: "{ball} вышел из мышеловки вбок, это не считается проходом"
rover: "{ball} прошёл все воротца и стал разбойником"
dead_too_long: "{ball} пробыл мёртвым три хода и оживает там, где стоит"
alive: "{ball} больше не мёртвый"
mouse_skipped: "{ball} сидит в мышеловке и пропускает ход"
forfeit_skipped: "{ball:@player} пропускает ход за игру вне очереди"
croquet_due: "Теперь {ball:@player} играет крокетный удар от {other:@gen}"
extra_strokes: "{ball:@player} получает ещё {n:один удар|два удара|два удара}"
extra_strokes_with_croquet: "Это {n:единственный заработанный удар|первый из двух заработанных ударов|первый из двух заработанных ударов}"
strokes_left: У {ball:@gen} {n:остался один удар|осталось два удара|осталось два удара}
next_turn: Ходит {ball:@player}
