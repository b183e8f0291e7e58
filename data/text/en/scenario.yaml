ball:
  in-hand: "{ball} is in hand"
  finished: "{ball} has finished"
  lawn: "{ball} lies at ({x:.3f}, {y:.3f}), due {next}"
  oil: "{ball} is in oil at ({x:.3f}, {y:.3f}), due {next}"
  mouse: "{ball} is a mouse at ({x:.3f}, {y:.3f}), due {next}"
  dead: "{line}, and is dead"
action:
  strike: "{ball}, {call}: {angle:g}° at {speed:.2f} m/s, enough for {distance:.2f} m"
  free: "{ball}, {call}: a free croquet stroke, {angle:g}° at {speed:.2f} m/s"
  foot: "{ball}, {call}: from under the foot, {angle:g}° at {speed:.2f} m/s"
  pass: "{ball} passes"
  touch: "{ball} is touched with the mallet"
  concede: "{ball} concedes"
call: calling “{items}”
after_the_game: A stroke after the game
refused: "Refused. {why}"
mismatch: MISMATCH
expected: expected
actual: actual
passed: "OK: {n} {n:stroke|strokes} as expected"
failed: "FAILED: {n} {n:stroke|strokes} not as expected"
summary: "{n} {n:file|files}: {passed} passed, {failed} failed, {bad} could not be read"
