### What stands before the > of the prompt. Keep these short.

prompt-side = { $side }
prompt-game-over = Game over
prompt-paused = { $side } (paused)
prompt-study = Study
prompt-variation = Variation
prompt-clocks = [W { $white } | B { $black }]
