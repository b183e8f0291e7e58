unnamed: Player
title: Who is playing?
about: Stars, medals, lessons and puzzles are each player's own.
your_name: Your name
add: New player
rename: Rename
name_yourself: Type your name
delete: Delete
delete_title: Delete this player?
delete_text: "The stars, medals, lessons and puzzles of {name} will be lost. Their games stay in the record."
no_name: A player needs a name.
name_taken: "There is already a player called {name}."
too_many: "There is room for {n} players."
