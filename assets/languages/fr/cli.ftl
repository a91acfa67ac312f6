cli-how-to-leave = Pour sortir, tape quitter ou appuie sur Ctrl-D.
cli-working = Calcul (Ctrl-C arrête)
