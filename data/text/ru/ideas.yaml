times:
  tenths_0: реже раза из двадцати
  tenths_1: раз из десяти
  tenths_2: два раза из десяти
  tenths_3: три раза из десяти
  tenths_4: четыре раза из десяти
  tenths_5: через раз
  tenths_6: шесть раз из десяти
  tenths_7: семь раз из десяти
  tenths_8: восемь раз из десяти
  tenths_9: девять раз из десяти
  tenths_10: почти всегда
attack:
  roquet: "{ball} крокирует {target:@acc}"
  restart: "{ball} отправляет {target:@acc} на старт"
  hoop_first: "{ball} проходит воротца и крокирует {target:@acc}"
label:
  hits: "{ball} попадает отсюда {times}"
  runs: "{ball} проходит отсюда {times}"
forgot-the-call:
  title: без заказа
  text: Шар проходит {point:@acc} без заказа. С заказом проход дал бы ещё удар.
misread-the-slope:
  title: не учтён уклон
  text: На ровной площадке такой удар удаётся {level}. Здесь уклон уводит шар, и он удаётся {own}.
rolled-off-the-slope:
  title: не учтён уклон
  text: На ровной площадке после такого удара взять {point:@acc} удаётся {level}. Здесь уклон уводит шар, и удаётся это {own}.
foul:
  title: нарушение
  text: Такой удар кончается нарушением {own}.
own-goal:
  title: обратно на старт
  text: Такой удар отправляет свой же шар на старт {own}.
into-the-mousetrap:
  title: в мышеловку
  text: При таком ударе шар застревает в мышеловке {own}, а при лучшем — {better}.
into-oil:
  title: в масло
  text: При таком ударе шар застревает в воротцах {own}, а при лучшем — {better}.
left-in-reach:
  title: под ударом
  text: После этого удара {attack} {chance}. После лучшего — {better}.
off-line:
  title: верный замысел, неточный прицел
  text: С таким прицелом удар удаётся {own}, а мог бы — {better}.
too-risky:
  title: лишний риск
  text: Удар удаётся {own} и даёт шансы {hit:.0%}, а промах оставляет {miss:.0%}. Более надёжный удар даёт {safe:.0%}.
missed-win:
  title: упущена победа
  text: Лучший удар выигрывает партию {better}, а этот — {own}.
missed-restart:
  title: соперник уцелел
  text: Лучший удар отправляет соперника на старт {better}, а этот — {own}.
missed-release:
  title: партнёр не выручен
  text: Лучший удар выбивает партнёра из мышеловки {better}, а этот — {own}.
missed-roquet:
  title: упущена крокировка
  text: Лучший удар даёт крокировку {better}, а этот — {own}.
missed-double:
  title: можно было взять два очка
  text: Лучший удар берёт сразу два очка {better}, а этот — {own}.
missed-point:
  title: упущено очко
  text: Лучший удар берёт {point:@acc} {better}, а этот — {own}.
missed-drive:
  title: партнёр не проведён
  text: Лучший удар проводит партнёра через воротца {better}, а этот — {own}.
no-roquet-set-up:
  title: не подготовлена крокировка
  text: После лучшего удара {attack} {chance}. После этого — {own}.
hampered-mallet:
  title: молотку тесно
  text: Шар встаёт так, что другой шар мешает молотку, и взять {point:@acc} удаётся {own}. После лучшего удара — {better}.
wrong-side:
  title: не с той стороны воротец
  text: Шар встаёт с обратной стороны, и пройти {point:@acc} удаётся {own}. После лучшего удара — {better}.
out-of-position:
  title: неудобная позиция
  text: С того места, где встаёт шар, взять {point:@acc} удаётся {own}. После лучшего удара — {better}.
hoop-left-open:
  title: можно было загородить
  text: После этого удара {ball} берёт {point:@acc} {own}. Лучший удар загораживает путь, и выходит {better}.
out-of-turn:
  title: вне очереди
  text: "Удар сделан вне очереди: играть должен был {ball}."
unplayed:
  title: пропущен удар
  text: Пропущен удар, который стоило сыграть.
worth-the-risk:
  title: оправданный риск
  text: "Удар удаётся лишь {own}, но рискнуть стоило: успех даёт шансы {hit:.0%}, промах — {miss:.0%}, а лучший из других ударов — {safe:.0%}."
set-up-roquet:
  title: подготовлена крокировка
  text: Шар проходит воротца и встаёт так, что {attack} {chance}.
blocked-hoop:
  title: путь загорожен
  text: "Шар встал на пути: {ball} брал бы {point:@acc} {was}, а теперь берёт {now}."
read-the-slope:
  title: уклон учтён
  text: Удар учитывает уклон и удаётся {own}. На ровной площадке с тем же прицелом он удавался бы {level}.
won:
  title: победный удар
  text: Этот удар выиграл партию. Такой удаётся {own}.
sent-back:
  title: соперник отправлен на старт
  text: Соперник отправлен на старт. Такой удар удаётся {own}.
freed-partner:
  title: партнёр выручен
  text: Партнёр выбит из мышеловки. Такой удар удаётся {own}.
roquet:
  title: крокировка
  text: Крокировка состоялась. Такой удар удаётся {own}.
double:
  title: два очка разом
  text: Взяты сразу два очка. Такой удар удаётся {own}.
point:
  title: взято очко
  text: Шар берёт {point:@acc}. Такой удар удаётся {own}.
drove-partner:
  title: партнёр проведён
  text: Партнёр проведён через воротца. Такой удар удаётся {own}.
took-position:
  title: хорошая позиция
  text: С того места, где встал шар, взять {point:@acc} удаётся {chance}.
best-stroke:
  title: лучший удар
better-stroke:
  title: был удар получше
unlucky:
  title: не повезло
mishit:
  title: удар сорвался
lucky:
  title: повезло
turning-point:
  title: перелом
gave-a-point:
  title: соперник оставлен на позиции
  text: После этого удара {ball} берёт {point:@acc} {own}. Лучший удар уводит его, и выходит {better}.
partner-not-helped:
  title: партнёру не помогли
  text: После лучшего удара {ball} берёт {point:@acc} {better}. После этого — {own}.
ends-the-turn:
  title: ход отдан
  text: Этот удар сохраняет ход {own}, а лучший — {better}.
