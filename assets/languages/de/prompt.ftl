prompt-side = { $side }
prompt-game-over = Partie beendet
prompt-paused = { $side } (Pause)
prompt-study = Nachspielen
prompt-variation = Variante
prompt-clocks = [W { $white } | S { $black }]
