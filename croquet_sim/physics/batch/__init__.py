"""The numpy integrator: many strokes at once, in passes over whole arrays, with no loop over strokes.

A stroke costs one pass for each impact, and one more:

1. `flights` plans each moving ball's slide and roll, to rest or to the line.
2. `contacts` finds each stroke's first contact, among the posts that `tracks` picks as near its paths.
3. `collisions` moves the stroke on to that time and resolves one impact. With no contact, it is over.

After two impacts in quick succession, `jams` takes a stroke over until it has had none for 0.1 s, or a ball
nears a post, a gate or the line. On a slope a pass is one step of the law (`slope_passes`). Gate crossings
change no motion, so `events` finds them afterwards.

Strokes are played 10,000 at a time, so only the result grows with their number: 16 bytes for each ball and 25
for each event. Like the lawn, it takes a gap of a nanometre for contact. Forty impacts magnify that a
millionfold, so the two engines can differ by millimetres in a touching row.
"""

from croquet_sim.physics.batch.engine import play_in_batch

__all__ = ["play_in_batch"]
