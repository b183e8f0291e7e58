# The tour of the gardens, in order. Its keys are explained in docs/formats.md.
format: 1
options: {self_release: true, dead_ball_limit: true}
gardens:
  yard:
    host:
      name: {en: Puppy, ru: Щенок}
      portrait: puppy
      level: easy
      habit: hard_hitting
      moods: {impressed: glad, teasing: calm, lost: glad}
      about: {en: "Hits the ball far too hard, for the joy of chasing it.", ru: "Лупит по шару изо всех сил: так веселее догонять."}
      says:
        hello:
          - {en: "A ball! Two balls! Are we playing? We are playing!", ru: "Мячик! Два мячика! Играем? Играем!"}
        habit:
          - {en: "Whack! Harder is better!", ru: "Бабах! Чем сильнее, тем лучше!"}
          - {en: "Look at it go!", ru: "Ух, как полетел!"}
        pleased:
          - {en: "Did you see? Did you see that?", ru: "Видели? Нет, вы видели?"}
          - {en: "I meant that. I think.", ru: "Я так и хотел. Кажется."}
        upset:
          - {en: "Oops. Shall I fetch it?", ru: "Ой. Принести обратно?"}
          - {en: "Who put that there?", ru: "Кто это тут поставил?"}
        impressed:
          - {en: "Wow! Do it again!", ru: "Ух ты! А ещё раз?"}
          - {en: "And you did not even use your teeth!", ru: "И даже без зубов!"}
        teasing:
          - {en: "That happens to me all the time.", ru: "Со мной такое всё время."}
        won:
          - {en: "I won? I won! Again, again!", ru: "Я выиграл? Я выиграл! Ещё, ещё!"}
        lost:
          - {en: "You won! Hooray! Hedgehog will want to meet you.", ru: "Вы выиграли! Ура! Надо рассказать Ежу."}
    feat:
      text: {en: Run 3 hoops in one turn, ru: Пройдите трое воротец за один ход}
      do: hoop
      times: 3
      in_one_turn: true

  garden:
    host:
      name: {en: Hedgehog, ru: Ёж}
      portrait: hedgehog
      level: casual
      habit: creeping
      moods: {teasing: calm, lost: glad}
      about: {en: "Creeps up to each hoop, and seldom tries from afar.", ru: "Подкрадывается к воротцам, а издали бьёт редко."}
      says:
        hello:
          - {en: "Tea first? No? Then mind the mousetrap.", ru: "Может, сперва чаю? Нет? Тогда берегитесь мышеловки."}
        habit:
          - {en: "A little closer. There is no hurry.", ru: "Ещё чуточку поближе. Спешить некуда."}
          - {en: "Measure seven times, and strike once.", ru: "Семь раз отмерь, один раз ударь."}
        pleased:
          - {en: "Slowly does it.", ru: "Тише едешь — дальше будешь."}
          - {en: "Just as I had it in my notebook.", ru: "Всё как у меня в тетрадке."}
        upset:
          - {en: "I shall roll up for a minute.", ru: "Я, пожалуй, свернусь на минутку."}
          - {en: "These are the wrong spectacles.", ru: "Не те очки надел."}
        impressed:
          - {en: "Dear me. My prickles stood on end.", ru: "Батюшки. Аж иголки дыбом."}
          - {en: "I must write that down.", ru: "Это надо записать."}
        teasing:
          - {en: "A prickly spot, that.", ru: "Колючее положение."}
        won:
          - {en: "There. And the tea is still warm.", ru: "Ну вот. И чай ещё не остыл."}
        lost:
          - {en: "Well played. Take an apple, and hide it from Magpie.", ru: "Славная партия. Возьмите яблоко, да спрячьте от Сороки."}
    feat:
      text: {en: "Pass the mousetrap both ways, and never be caught", ru: "Пройдите мышеловку туда и обратно, не застряв"}
      do: mousetrap
      times: 2
      without: [mouse]

  orchard:
    host:
      name: {en: Magpie, ru: Сорока}
      portrait: magpie
      level: keen
      habit: roqueting
      about: {en: "Wants your ball, and roquets from any distance.", ru: Охотится за вашим шаром и крокирует с любого расстояния.}
      says:
        hello:
          - {en: "What a shiny ball. Do leave it lying about.", ru: "Какой блестящий шарик! Оставляйте его где хотите."}
        habit:
          - {en: "So shiny! I cannot leave it alone.", ru: "Как блестит! Не могу удержаться."}
          - {en: "Come here, my treasure.", ru: "Иди сюда, моё сокровище."}
        pleased:
          - {en: "Mine! And that is mine too!", ru: "Моё! И это тоже моё!"}
          - {en: "The whole orchard shall hear of this.", ru: "Об этом узнает весь сад."}
        upset:
          - {en: "That hump was not there yesterday!", ru: "Вчера этого бугра тут не было!"}
          - {en: "You saw nothing.", ru: "Вы ничего не видели."}
        impressed:
          - {en: "Thief! That is my trick!", ru: "Караул! Это мой приём!"}
          - {en: "Ooh, brilliant. Can I have it?", ru: "Блестяще! Можно я это заберу?"}
        teasing:
          - {en: "I shall not tell a soul. Only everyone.", ru: "Никому не скажу. Только всем."}
        won:
          - {en: "One more for my collection.", ru: "Ещё одна победа в мою коллекцию."}
        lost:
          - {en: "Robbed, in my own orchard! Wait till Cat hears.", ru: "Обобрали в собственном саду! Вот узнает Кот."}
    feat:
      text: {en: Roquet through the long grass from 1.5 m, ru: "Крокируйте по густой траве с 1,5 м"}
      do: roquet
      from: 1.5

  manor:
    host:
      name: {en: Cat, ru: Кот}
      portrait: cat
      level: veteran
      habit: blocking
      moods: {teasing: calm}
      about: {en: "Likes nothing better than to lie in front of your hoop.", ru: "Больше всего любит улечься перед вашими воротцами."}
      says:
        hello:
          - {en: "Do come in. Have you seen our mousetrap?", ru: "Милости прошу. Вы уже видели нашу мышеловку?"}
        habit:
          - {en: "Am I in your way? How comfortable.", ru: "Я вам мешаю? Как уютно."}
          - {en: "The sun is warmest just here.", ru: "Именно здесь лучше всего греет."}
        pleased:
          - {en: "Purr. One hardly has to try.", ru: "Мур-р. Даже стараться не пришлось."}
          - {en: "It runs in the family.", ru: "Это у нас фамильное."}
        upset:
          - {en: "I intended that, naturally.", ru: "Разумеется, так и было задумано."}
          - {en: "I shall speak to the gardener.", ru: "Я поговорю с садовником."}
        impressed:
          - {en: "Good heavens. My monocle.", ru: "Помилуйте! Мой монокль!"}
          - {en: "Who let you be so good?", ru: "Кто вам позволил так играть?"}
        teasing:
          - {en: "Stay there. I shall be along for dinner.", ru: "Не спешите. Я подойду к обеду."}
        won:
          - {en: "Delicious. Do call again.", ru: "Объедение. Заходите ещё."}
        lost:
          - {en: "I was half asleep. Go and try that on Goat.", ru: "Я просто дремал. Попробуйте-ка так с Козой."}
    feat:
      text: {en: "Run 8 hoops without sticking or going out", ru: "Пройдите 8 воротец, не застряв и не выкатившись"}
      do: hoop
      times: 8
      without: [oil, mouse, out]

  hillside:
    host:
      name: {en: Goat, ru: Коза}
      portrait: goat
      level: master
      habit: rushing
      moods: {teasing: calm, lost: glad}
      about: {en: "Knows every slope, and charges at hoops from afar.", ru: "Знает каждый склон и идёт на воротца издалека."}
      says:
        hello:
          - {en: "Slope? What slope? It is the rest of the world that leans.", ru: "Склон? Какой склон? Это всё остальное кривое."}
        habit:
          - {en: "Too far? I have jumped farther.", ru: "Далеко? Я и дальше прыгала."}
          - {en: "Why walk up to it? Charge!", ru: "Зачем подходить? С разбегу!"}
        pleased:
          - {en: "Head down, and straight through.", ru: "Рога вперёд — и насквозь."}
          - {en: "The hill and I are old friends.", ru: "Мы с этой горкой старые подруги."}
        upset:
          - {en: "Meh. I shall eat that hoop later.", ru: "Ме-е. Эти воротца я потом съем."}
          - {en: "The wind. Plainly the wind.", ru: "Ветер. Это всё ветер."}
        impressed:
          - {en: "I stopped chewing. That is rare.", ru: "Я даже жевать перестала."}
          - {en: "Is there a goat in your family?", ru: "У вас в роду коз не было?"}
        teasing:
          - {en: "Things roll downhill here. Had you heard?", ru: "Тут всё катится вниз. Не слыхали?"}
        won:
          - {en: "It is a long climb. Come up again.", ru: "В гору быстро не ходят. Приходите ещё."}
        lost:
          - {en: "The top of the hill is yours. Fine view, is it not?", ru: "Вершина ваша. Хороший вид, правда?"}
    feat:
      text: {en: Run a hoop across the slope from 1.5 m, ru: "Пройдите воротца на склоне с 1,5 м"}
      do: hoop
      from: 1.5
