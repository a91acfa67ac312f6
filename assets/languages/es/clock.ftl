clock-seconds = { $seconds ->
    [one] 1 segundo
   *[other] { $seconds } segundos
  }
clock-minutes = { $minutes ->
    [one] 1 minuto
   *[other] { $minutes } minutos
  }
clock-minutes-and-seconds = { clock-minutes } y { clock-seconds }
clock-for-moves = { $moves ->
    [one] { $time } para 1 jugada
   *[other] { $time } para { $moves } jugadas
  }

clock-left = Las { CASE($side, "bare") } tienen { $time }.
clock-left-increment = Las { CASE($side, "bare") } tienen { $time }, más { $bonus } por jugada.
clock-left-delay = Las { CASE($side, "bare") } tienen { $time }, con una demora de { $bonus }.
clock-left-only-delay = Las { CASE($side, "bare") } tienen { $time } para esta jugada, y lo que sobre no se acumula.
clock-next-stage = Tras esas jugadas, cada jugador recibe { $time } más.
clock-low = Las { CASE($side, "bare") } van justas de tiempo: solo tienen { $time }.
clock-none = Esta partida se juega sin reloj.
clock-paused = Los relojes están en pausa. Escribe continuar para ponerlos en marcha.
clock-slash = La barra / da { $white } a las blancas y { $black } a las negras.
clock-stages = Para 40 jugadas en 90 minutos y luego 30 más, usa una coma: 40/90+30,30+30
