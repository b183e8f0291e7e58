title: On a real lawn
referee:
  title: The referee
  note: Keeps your game stroke by stroke, and settles disputes by the rules.
court:
  title: Your court
  note: Enter the lawn that you have, and print a plan for setting it out.
  open: Choose or edit
pad:
  title: Squid Tug-of-War
  note: Count a game that you have played with the box.
