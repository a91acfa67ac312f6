prompt-side = { $side }
prompt-game-over = Fin de partida
prompt-paused = { $side } (en pausa)
prompt-study = Estudio
prompt-variation = Variante
prompt-clocks = [B { $white } | N { $black }]
