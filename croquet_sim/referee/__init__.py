"""The Stolypin Club rules as pure functions. Start at `judge.judge`; § numbers are the rulebook's."""
