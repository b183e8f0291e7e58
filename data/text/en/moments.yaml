staked: "{ball} must start again"
finished: That ball is home
rover: Every hoop is run. Now for the home peg
far_peg: Halfway round, and no opponent dare touch it
roquet: Now take croquet
break: "{n} in a row!"
plays_on: "{n} more {n:stroke|strokes}"
alive: Alive again
was_dead: "{ball} has been dead for three turns"
