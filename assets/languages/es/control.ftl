control-unreadable =
    «{ $text }» no es un ritmo de juego.
    Ejemplos: 10 (diez minutos cada uno), 5+3 (tres segundos más por jugada),
    25d5 (cinco segundos de demora), 10+5/3+2 (primero blancas, luego negras),
    40/90+30,30+30 (40 jugadas en 90 minutos, y luego 30 minutos más).
