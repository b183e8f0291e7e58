ball:
  in-hand: "{ball} вне поля"
  finished: "{ball} окончил партию"
  lawn: "{ball} стоит в ({x:.3f}; {y:.3f}), на очереди {next}"
  oil: "{ball} в масле в ({x:.3f}; {y:.3f}), на очереди {next}"
  mouse: "{ball} в мышеловке в ({x:.3f}; {y:.3f}), на очереди {next}"
  dead: "{line}; он мёртвый"
action:
  strike: "{ball}, {call}: {angle:g}°, {speed:.2f} м/с, хватит на {distance:.2f} м"
  free: "{ball}, {call}: свободный удар, {angle:g}°, {speed:.2f} м/с"
  foot: "{ball}, {call}: удар из-под ноги, {angle:g}°, {speed:.2f} м/с"
  pass: "{ball} пропускает ход"
  touch: "{ball:@gen} касаются молотком"
  concede: "{ball} сдаётся"
call: заказ «{items}»
after_the_game: Удар после конца партии
refused: "Отказ. {why}"
mismatch: РАСХОЖДЕНИЕ
expected: ожидалось
actual: вышло
passed: "ВЕРНО: {n} {n:удар|удара|ударов}, всё как ожидалось"
failed: "ОШИБКА: {n} {n:удар|удара|ударов} с другим исходом"
summary: "{n} {n:файл|файла|файлов}: верно {passed}, с расхождениями {failed}, не прочитано {bad}"
