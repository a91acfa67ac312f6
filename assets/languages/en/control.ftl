### Time controls.

control-unreadable =
    "{ $text }" is not a time control.
    Examples: 10 (ten minutes each), 5+3 (three seconds added per move),
    25d5 (a five-second delay), 10+5/3+2 (White's time, then Black's),
    40/90+30,30+30 (40 moves in 90 minutes, then 30 minutes more).
