cli-how-to-leave = Para irte, escribe salir o pulsa Ctrl-D.
cli-working = Calculando (Ctrl-C detiene)
