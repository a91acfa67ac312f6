control-unreadable =
    « { $text } » n'est pas une cadence.
    Exemples : 10 (dix minutes chacun), 5+3 (trois secondes de plus par coup),
    25d5 (un délai de cinq secondes), 10+5/3+2 (les Blancs, puis les Noirs),
    40/90+30,30+30 (40 coups en 90 minutes, puis 30 minutes de plus).
