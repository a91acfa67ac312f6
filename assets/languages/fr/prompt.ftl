prompt-side = { CASE($side, "bare") }
prompt-game-over = Partie finie
prompt-paused = { CASE($side, "bare") } (pause)
prompt-study = Étude
prompt-variation = Variante
prompt-clocks = [B { $white } | N { $black }]
