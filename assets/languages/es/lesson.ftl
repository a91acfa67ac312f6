### Los textos de las lecciones. Las posiciones están en el archivo inglés.

## El peón

lesson-pawn = El peón

lesson-pawn-1 = Juegas con las blancas. El peón avanza de frente, de casilla en casilla. Cada pieza tiene un nombre, y tu peón es PE.
lesson-pawn-1-task = Escribe PE E3 para llevarlo a la casilla E3.
lesson-pawn-1-e3 = ¡Muy bien!
lesson-pawn-1-e4 = Eso son dos casillas. Por ahora avanza solo una: escribe PE E3.
lesson-pawn-1-kd7-task = Ahora avanza tu peón una casilla más.
lesson-pawn-1-e4-again = Bien. Los peones solo van hacia delante, nunca hacia atrás.

lesson-pawn-2 = Así empieza una partida. La primera vez que se mueve, un peón puede avanzar dos casillas.
lesson-pawn-2-task = Avanza dos casillas PD, el peón que está delante de tu dama.
lesson-pawn-2-d4 = ¡Eso es! Desde ahora, ese peón irá de casilla en casilla.
lesson-pawn-2-d3 = Eso es solo una casilla. Escribe PD D4 para avanzar dos.

lesson-pawn-3 = El peón no puede capturar la pieza que tiene justo delante. Captura un paso adelante en diagonal, a la izquierda o a la derecha.
lesson-pawn-3-task = Captura el caballo en D5.
lesson-pawn-3-exd5 = ¡Lo capturaste! Tu peón queda donde estaba el caballo.

lesson-pawn-4 = Tienes tres peones, pero solo uno puede capturar algo. Recuerda que los peones capturan en diagonal.
lesson-pawn-4-task = Busca ese peón y captura una pieza negra.
lesson-pawn-4-fxg5 = ¡Tu pequeño peón capturó toda una torre!
lesson-pawn-4-f5 = Ese es el peón, pero no capturó nada. Mira en diagonal.

## La torre

lesson-rook = La torre

lesson-rook-1 = La torre va en línea recta: arriba, abajo, a la izquierda o a la derecha, tan lejos como quiera. Tu torre se llama RA.
lesson-rook-1-task = Escribe RA A8 para llevarla hasta arriba.
lesson-rook-1-ra8 = ¡Todo el camino en una sola jugada!
lesson-rook-1-kg5-task = Ahora mueve tu torre de lado hasta D8.
lesson-rook-1-rd8 = Bien. Así se mueve la torre.

lesson-rook-2 = Para capturar una pieza, la torre llega hasta su casilla.
lesson-rook-2-task = Captura el caballo negro con tu torre.
lesson-rook-2-rxg4 = ¡Ya es tuyo! El caballo sale del tablero.

lesson-rook-3 = La torre no puede saltar por encima de nada, ni siquiera de tu propio peón.
lesson-rook-3-task = Captura la única pieza negra que tu torre puede alcanzar.
lesson-rook-3-rxa4 = Eso es. No había nada entre tu torre y el caballo.

lesson-rook-4 = Tu torre tiene hambre.
lesson-rook-4-task = Captura los tres peones negros, uno en cada jugada.
lesson-rook-4-rxa5 = ¡Uno!
lesson-rook-4-kh7-task = Captura el siguiente peón.
lesson-rook-4-rxe5 = ¡Dos!
lesson-rook-4-kg6-task = Captura el último peón.
lesson-rook-4-rxe3 = ¡Tres! Arriba, de lado y abajo.

## El alfil

lesson-bishop = El alfil

lesson-bishop-1 = El alfil va por líneas inclinadas, tan lejos como quiera. Esas líneas se llaman diagonales. Tu alfil es BC.
lesson-bishop-1-task = Escribe BC G5.
lesson-bishop-1-bg5 = ¡Bien!
lesson-bishop-1-kf7-task = Ahora lleva tu alfil por la otra diagonal hasta D8.
lesson-bishop-1-bd8 = ¿Te fijaste? Tu alfil fue todo el rato por casillas oscuras.

lesson-bishop-2 = El alfil puede capturar una pieza desde lejos, si no hay nada en medio.
lesson-bishop-2-task = Captura la torre negra con tu alfil.
lesson-bishop-2-bxb7 = ¡De un lado a otro del tablero!

lesson-bishop-3 = Tienes dos alfiles. Uno va siempre por casillas claras, y el otro por oscuras. Solo uno puede llegar a B5.
lesson-bishop-3-task = Llévalo allí.
lesson-bishop-3-bb5 = Sí. B5 es una casilla clara, así que le toca a tu alfil de casillas claras.

lesson-bishop-4 = Vamos a hacer zigzag.
lesson-bishop-4-task = Captura los tres peones negros con tu alfil, uno en cada jugada.
lesson-bishop-4-bxg5 = ¡Uno!
lesson-bishop-4-kh7-task = Captura el siguiente peón.
lesson-bishop-4-bxe7 = ¡Dos!
lesson-bishop-4-kg6-task = Captura el último peón.
lesson-bishop-4-bxb4 = ¡Tres! El alfil también puede ir hacia atrás.

## La dama

lesson-queen = La dama

lesson-queen-1 = La dama, o reina, es tu pieza más fuerte. Va recta como la torre, o en diagonal como el alfil. Se llama Q.
lesson-queen-1-task = Escribe Q D5.
lesson-queen-1-qd5 = Ha ido recta, como una torre.
lesson-queen-1-kb6-task = Ahora lleva tu dama en diagonal hasta G8.
lesson-queen-1-qg8 = Y ahora, como un alfil.

lesson-queen-2 = Mira todas las líneas que salen de tu dama: las rectas y las diagonales.
lesson-queen-2-task = Captura la única pieza negra que puede alcanzar.
lesson-queen-2-qxg7 = ¡Sí! El caballo estaba más cerca, pero en ninguna de sus líneas.

lesson-queen-3-task = Captura los tres peones negros con tu dama, uno en cada jugada.
lesson-queen-3-qxh5 = ¡Uno!
lesson-queen-3-kb7-task = Captura el siguiente peón.
lesson-queen-3-qxc5 = ¡Dos!
lesson-queen-3-kb8-task = Captura el último peón.
lesson-queen-3-qxa3 = ¡Tres! Ninguna otra pieza es tan veloz.

## El rey

lesson-king = El rey

lesson-king-1 = El rey es la pieza que tienes que cuidar. Da un solo paso, en cualquier dirección. Su nombre es una K mayúscula.
lesson-king-1-task = Escribe K E2.
lesson-king-1-ke2 = Un paso.
lesson-king-1-ke7-task = Ahora mueve tu rey en diagonal a D3.
lesson-king-1-kd3 = Bien. Es lento, pero puede ir hacia cualquier lado.

lesson-king-2 = El rey nunca puede ir adonde lo puedan capturar. Mira adónde llegan las dos torres negras.
lesson-king-2-task = Mueve tu rey a la única casilla segura.
lesson-king-2-kf1 = ¡A salvo! Ninguna de las torres ataca F1.

lesson-king-3 = El rey puede capturar una pieza que tenga al lado, pero solo si ninguna otra la protege.
lesson-king-3-task = Captura la pieza que nadie protege.
lesson-king-3-kxf4 = Eso es. El peón protegía al caballo, pero al alfil no lo protegía nadie.

## El caballo

lesson-knight = El caballo

lesson-knight-1 = El caballo salta en forma de L: dos casillas en línea recta y luego una hacia un lado. Su nombre empieza por una k minúscula.
lesson-knight-1-task = Escribe kG F3.
lesson-knight-1-nf3 = Dos hacia arriba y una a la izquierda.
lesson-knight-1-ke7-task = Ahora salta con tu caballo a D4.
lesson-knight-1-nd4 = Dos a la izquierda y una hacia arriba. La L puede apuntar a cualquier lado.

lesson-knight-2 = Solo el caballo puede saltar por encima de otras piezas.
lesson-knight-2-task = Salta por encima de tus peones con el caballo kB, que está en B1.
lesson-knight-2-nc3 = ¡Hop! Los peones no tuvieron que moverse.
lesson-knight-2-nf3 = Buen salto, pero ese es kG. Prueba con tu otro caballo, kB.
lesson-knight-2-nh3 = Ese caballo es kG. Prueba con el otro, kB.

lesson-knight-3 = El caballo solo captura la pieza sobre la que cae, no las que salta.
lesson-knight-3-task = Captura una pieza negra con tu caballo.
lesson-knight-3-nxc6 = ¡Sí! Los peones estaban demasiado cerca, pero la torre estaba justo a una L.

lesson-knight-4 = Haz un plan. Captura el peón de E4 con tu caballo en solo dos saltos.
lesson-knight-4-task = Da el primer salto.
lesson-knight-4-nc3 = Buen plan.
lesson-knight-4-kg7-task = Ahora captura el peón.
lesson-knight-4-nxe4 = ¡Dos saltos, y ya es tuyo!
lesson-knight-4-na3 = Desde A3 tu caballo no llega a E4. Salta hacia el centro.

## La captura

lesson-capturing = La captura

lesson-capturing-1 = Capturar una pieza también se dice comerla. Tú ocupas su casilla, y ella sale del tablero.
lesson-capturing-1-task = Captura el caballo negro.
lesson-capturing-1-bxb5 = Ahora tienes un alfil más que las negras.

lesson-capturing-2 = Antes de capturar, pregúntate: ¿me pueden capturar a mí después? Tu torre puede capturar dos piezas.
lesson-capturing-2-task = Elige la que puedes capturar sin peligro.
lesson-capturing-2-rxa2 = ¡Un alfil gratis! Ahí nadie puede capturar tu torre.
lesson-capturing-2-rxd5 = El caballo está protegido. El peón de E6 capturaría tu torre.

lesson-capturing-3 = El alfil negro acaba de capturar tu caballo en C3. Cuando pierdas una pieza, busca cómo llevarte otra.
lesson-capturing-3-task = Captura ese alfil.
lesson-capturing-3-bxc3 = Un caballo por un alfil. Eso se llama cambio.

## El valor de las piezas

lesson-values = El valor de las piezas

lesson-values-1 = El peón vale 1 punto. El caballo y el alfil valen 3; la torre, 5, y la dama, 9. Tu caballo puede capturar dos piezas.
lesson-values-1-task = Captura la que vale más.
lesson-values-1-nxc6 = ¡Sí! Una torre vale cinco peones.
lesson-values-1-nxf5 = Un peón es solo 1 punto. Puedes ganar 5.

lesson-values-2 = Tu peón puede capturar la torre o la dama.
lesson-values-2-task = Captura la que vale más.
lesson-values-2-dxe5 = La dama vale 9, más que ninguna.
lesson-values-2-dxc5 = La torre vale 5, pero la dama vale 9.

lesson-values-3 = Está bien perder una pieza si a cambio ganas otra que vale más.
lesson-values-3-task = Haz un cambio en el que des 3 puntos y ganes 5.
lesson-values-3-bxd5 = Las negras pueden capturar tu alfil, pero aun así ganas 2 puntos.

## El jaque

lesson-check = El jaque

lesson-check-1 = Cuando una pieza ataca al rey, se dice que le da jaque.
lesson-check-1-task = Da jaque al rey negro con tu torre.
lesson-check-1-ra8 = ¡Jaque! Las negras tienen que salvar a su rey enseguida.

lesson-check-2 = Ahora la torre negra da jaque a tu rey. Hay tres formas de salir de un jaque. La primera es huir.
lesson-check-2-task = Mueve tu rey a una casilla segura.
lesson-check-2-kf1 = A salvo. Tu rey ha salido de la línea de la torre.

lesson-check-3 = La segunda forma de salir de un jaque es taparlo.
lesson-check-3-task = Pon una pieza entre la torre negra y tu rey.
lesson-check-3-be2 = Tu alfil le sirve de escudo a tu rey.
lesson-check-3-kd1 = Eso es huir. Esta vez, tapa el jaque con tu alfil.

lesson-check-4 = La tercera forma de salir de un jaque suele ser la mejor.
lesson-check-4-task = Captura la pieza que da jaque.
lesson-check-4-bxe8 = ¡Sin torre no hay jaque! Recuerda: huir, tapar o capturar.
lesson-check-4-be2 = Así lo tapas, pero tu alfil puede capturar la torre.
lesson-check-4-kd1 = No hace falta huir. Tu alfil puede capturar la torre.

## El jaque mate

lesson-checkmate = El jaque mate

lesson-checkmate-1 = El jaque mate es un jaque sin salida, y gana la partida. Tu torre de A7 no deja bajar al rey negro.
lesson-checkmate-1-task = Da jaque mate con tu otra torre.
lesson-checkmate-1-rh8 = ¡Jaque mate! El rey no puede huir, y las negras no pueden tapar ni capturar.
lesson-checkmate-1-ra8 = Es jaque, pero el rey baja. Deja esa torre en A7.

lesson-checkmate-2 = El rey no puede capturar una pieza protegida. Tu dama y tu alfil apuntan al peón de F7.
lesson-checkmate-2-task = Da jaque mate.
lesson-checkmate-2-qxf7 = ¡Jaque mate! Tu alfil protege a tu dama, así que el rey no puede capturarla.
lesson-checkmate-2-bxf7 = Es jaque, pero el rey puede apartarse. Prueba con tu dama.

lesson-checkmate-3 = El rey negro está encerrado por sus propias piezas.
lesson-checkmate-3-task = Da jaque mate con tu caballo.
lesson-checkmate-3-nf7 = ¡Jaque mate! El jaque de un caballo no se puede tapar.
lesson-checkmate-3-ng6 = Es jaque, pero el peón de H7 captura tu caballo.

lesson-checkmate-4 = Esta vez juegas con las negras. Las blancas han movido dos peones y han abierto un camino hasta su rey.
lesson-checkmate-4-task = Da jaque mate con tu dama.
lesson-checkmate-4-qh4 = ¡Jaque mate en dos jugadas, el más rápido que existe!

## El ahogado

lesson-stalemate = El ahogado

lesson-stalemate-1 = Si un jugador no está en jaque pero no tiene ninguna jugada, su rey está ahogado. Son tablas, es decir, un empate.
lesson-stalemate-1-task = Compruébalo: mueve tu dama a G6.
lesson-stalemate-1-qg6 = Ahogado. El rey no está en jaque, pero todas las casillas que lo rodean están atacadas.

lesson-stalemate-2 = Cuando vayas ganando, ¡cuidado con el ahogado! Sin jaque no hay jaque mate.
lesson-stalemate-2-task = Da jaque mate con tu dama.
lesson-stalemate-2-qc8 = Jaque, y sin salida. ¡Has ganado!
lesson-stalemate-2-qc7 = ¡Ahogado! Las negras no pueden mover, pero no están en jaque.

lesson-stalemate-3 = Cuando vas perdiendo, el ahogado puede salvarte.
lesson-stalemate-3-task = Sin tu torre no tendrías jugadas, así que ¡regálala! Da un jaque que obligue al rey negro a capturarla.
lesson-stalemate-3-rg8 = El rey tiene que capturar tu torre. Entonces te quedas sin jugadas, ¡y son tablas!

## El enroque

lesson-castling = El enroque

lesson-castling-1 = El enroque mueve dos piezas a la vez. Tu rey da dos pasos hacia una torre, y ella salta por encima. Ninguno puede haberse movido antes.
lesson-castling-1-task = Escribe enroque corto.
lesson-castling-1-oo = Tu rey está a salvo detrás de sus peones, y tu torre, lista para jugar.

lesson-castling-2 = También puedes enrocar con la torre más lejana. Tu rey sigue dando solo dos pasos.
lesson-castling-2-task = Escribe enroque largo.
lesson-castling-2-ooo = Tu rey está en C1, y tu torre ha saltado a D1.

lesson-castling-3 = Las casillas entre tu rey y tu torre tienen que estar vacías. Tu alfil de F1 estorba.
lesson-castling-3-task = Llévalo a D3.
lesson-castling-3-bd3 = El camino está libre.
lesson-castling-3-be7-task = Ahora enroca.
lesson-castling-3-oo = Muy bien. Intenta enrocar pronto en todas tus partidas.

lesson-castling-4 = No puedes enrocar si estás en jaque, si quedas en jaque o si cruzas una casilla atacada. Mira adónde apunta el alfil negro.
lesson-castling-4-task = Enroca por el lado permitido.
lesson-castling-4-ooo = Eso es. El alfil ataca F1, así que tu rey no podía ir por el lado corto.

## La coronación

lesson-promotion = La coronación

lesson-promotion-1 = El peón que llega a la última fila se convierte en dama, torre, alfil o caballo. Eso se llama coronar.
lesson-promotion-1-task = Escribe PA A8 dama.
lesson-promotion-1-a8q = ¡Una dama nueva! Puedes pedirla aunque todavía tengas la primera.
lesson-promotion-1-a8r = Se puede, pero la dama es más fuerte. Escribe PA A8 dama.

lesson-promotion-2 = El caballo le cierra el paso a tu peón. Pero un peón también puede llegar a la última fila capturando.
lesson-promotion-2-task = Corona una dama.
lesson-promotion-2-cxd8q = ¡Ganaste una torre y coronaste una dama en una sola jugada!

lesson-promotion-3 = La dama no siempre es la mejor elección.
lesson-promotion-3-task = Convierte tu peón en una pieza que ataque a la vez al rey negro y a la dama negra.
lesson-promotion-3-e8n = ¡Un caballo, y con jaque!
lesson-promotion-3-e8q = Eso no es jaque, y la dama negra te daría mate en C1. Prueba con otra pieza.
lesson-promotion-3-kf7-task = Ahora captura la dama.
lesson-promotion-3-nxc7 = Eso solo podía hacerlo un caballo.

## La captura al paso

lesson-en-passant = La captura al paso

lesson-en-passant-1 = Los peones tienen una forma especial de capturar. Se llama captura al paso.
lesson-en-passant-1-task = Para verla, primero mueve tu peón a E5.
lesson-en-passant-1-d5 = El peón negro avanzó dos casillas para esquivar al tuyo.
lesson-en-passant-1-d5-task = Captúralo como si hubiera avanzado solo una: escribe PE D6.
lesson-en-passant-1-exd6 = ¡Esa es la captura al paso! Tu peón está en D6, y el de D5 ha desaparecido.

lesson-en-passant-2 = La captura al paso solo vale en la jugada siguiente. El peón de D5 lleva ahí un rato, pero el de B5 acaba de llegar desde B7.
lesson-en-passant-2-task = Captura al paso.
lesson-en-passant-2-cxb6 = Sí. Si hubieras esperado una jugada, habrías perdido la ocasión.

lesson-en-passant-3 = Esta vez juegas con las negras, y tu peón avanza hacia la fila 1. Las blancas acaban de mover un peón de G2 a G4.
lesson-en-passant-3-task = Captúralo al paso.
lesson-en-passant-3-fxg3 = Eso es. Tu peón queda en la casilla que el peón blanco se saltó.

## Cómo empezar una partida

lesson-opening = Cómo empezar una partida

lesson-opening-1 = Las cuatro casillas del centro son D4, E4, D5 y E5. Cerca de ellas, las piezas son más fuertes.
lesson-opening-1-task = Para empezar, pon un peón en el centro.
lesson-opening-1-e4 = Bien. Así también les abres camino a tu dama y a un alfil.
lesson-opening-1-e3 = Casi. Avanza dos casillas, hasta el mismo centro.

lesson-opening-2 = Después, saca los caballos. Su sitio está cerca del centro, no en el borde.
lesson-opening-2-task = Lleva un caballo adonde apunte a dos de las cuatro casillas del centro.
lesson-opening-2-nf3 = Bien. Tu caballo apunta a D4 y ataca al peón de E5.
lesson-opening-2-nc3 = Bien. Tu caballo apunta a D5 y protege a tu peón de E4.
lesson-opening-2-nh3 = En el borde, un caballo puede hacer muy poco. Salta hacia el centro.
lesson-opening-2-ne2 = Ahí solo apunta a D4, y le cierra el paso a tu alfil. Salta más arriba.

lesson-opening-3 = Saca también los alfiles. El peón de F7 es débil, porque solo lo protege el rey negro.
lesson-opening-3-task = Mueve un alfil para que apunte a F7.
lesson-opening-3-bc4 = Una casilla estupenda para tu alfil.
lesson-opening-3-bc5-task = Ahora pon a salvo a tu rey: enroca.
lesson-opening-3-oo = Peón en el centro, piezas fuera y rey a salvo. ¡Así se empieza!

lesson-opening-4 = No saques la dama demasiado pronto, o la perseguirán por todo el tablero. Las negras acaban de hacerlo.
lesson-opening-4-task = Saca un caballo para que ataque a la dama.
lesson-opening-4-nc3 = Tu caballo ya está fuera, y las negras tienen que gastar otra jugada en su dama.

## Piezas colgadas

lesson-hanging-piece = Piezas colgadas

lesson-hanging-piece-1 = Una pieza atacada que nadie protege está colgada. Puedes capturarla gratis.
lesson-hanging-piece-1-task = Busca la pieza negra colgada y captúrala.
lesson-hanging-piece-1-qxh5 = ¡Un alfil gratis! Antes de cada jugada, mira si hay piezas colgadas.

lesson-hanging-piece-2 = Tu dama puede capturar dos piezas, pero solo una está colgada.
lesson-hanging-piece-2-task = Captura la pieza colgada.
lesson-hanging-piece-2-qxg4 = Sí. Nadie protegía al alfil.
lesson-hanging-piece-2-qxd5 = El peón de C6 protege al caballo. Perderías tu dama.

lesson-hanging-piece-3 = ¡Tus piezas también pueden quedar colgadas! La torre negra ataca a tu caballo, y nadie lo protege.
lesson-hanging-piece-3-task = Protege tu caballo con un peón.
lesson-hanging-piece-3-f3 = Ahora, si la torre captura tu caballo, tu peón captura la torre.
lesson-hanging-piece-3-f4 = Demasiado lejos. El peón protege las casillas que tiene un paso adelante, en diagonal.

## La horquilla

lesson-fork = La horquilla

lesson-fork-1 = En una horquilla, una pieza ataca a dos a la vez. Las negras solo pueden salvar una.
lesson-fork-1-task = Mueve tu caballo para que ataque al rey y a la torre.
lesson-fork-1-ne7 = ¡Horquilla! Las negras tienen que salvar al rey.
lesson-fork-1-nf6 = Es jaque, pero no ataca a la torre.
lesson-fork-1-nb6 = Así solo atacas a la torre. Ataca también al rey.
lesson-fork-1-kf8-task = Ahora captura la torre.
lesson-fork-1-nxc8 = Con tu horquilla has ganado una torre.

lesson-fork-2 = Hasta un peón puede hacer una horquilla.
lesson-fork-2-task = Mueve un peón para que ataque a la vez a la torre y al caballo.
lesson-fork-2-d5 = ¡Horquilla! Las negras no pueden salvar las dos piezas.
lesson-fork-2-rc3 = La torre ha huido.
lesson-fork-2-rc3-task = Captura el caballo.
lesson-fork-2-dxe6 = Un peón ha ganado un caballo.

lesson-fork-3 = La dama es muy buena haciendo horquillas, porque mira en muchas direcciones.
lesson-fork-3-task = Da un jaque que ataque también a la torre de A8, desde una casilla segura.
lesson-fork-3-qd5 = ¡Una horquilla por dos diagonales!
lesson-fork-3-qd8 = Ahí la torre capturaría tu dama.
lesson-fork-3-qb3 = Es jaque, pero no ataca a la torre.
lesson-fork-3-kh7-task = Ahora captura la torre.
lesson-fork-3-qxa8 = Con tu horquilla has ganado una torre.

## La clavada

lesson-pin = La clavada

lesson-pin-1 = Una pieza está clavada cuando no puede apartarse, porque tiene detrás a su rey. La dama y el rey negros están en la misma línea.
lesson-pin-1-task = Clava la dama con tu torre.
lesson-pin-1-re1 = ¡Clavada! La dama no puede salir de esa línea.
lesson-pin-1-qxe1 = Ha capturado tu torre, pero tu alfil protege esa casilla.
lesson-pin-1-qxe1-task = Captura la dama.
lesson-pin-1-bxe1 = Diste 5 puntos y ganaste 9.

lesson-pin-2 = El alfil clava por una diagonal. Mira dónde están la dama y el rey negros.
lesson-pin-2-task = Clava la dama negra con tu alfil.
lesson-pin-2-bb5 = ¡Clavada! Y tu peón protege a tu alfil.
lesson-pin-2-qxb5-task = Ahora captura la dama.
lesson-pin-2-axb5 = Has ganado una dama a cambio de un alfil.

lesson-pin-3 = Tu torre clava al caballo negro, así que no puede huir. No lo captures todavía, porque lo protege un peón.
lesson-pin-3-task = Atácalo otra vez, con un peón.
lesson-pin-3-f4 = El caballo está atacado y no puede moverse.
lesson-pin-3-rxe5 = El peón capturaría tu torre. Darías 5 puntos por solo 3.
lesson-pin-3-kd7 = El rey se ha apartado.
lesson-pin-3-kd7-task = ¡Rápido, captura el caballo con tu peón!
lesson-pin-3-fxe5 = Con tu clavada has ganado un caballo.
lesson-pin-3-rxe5-again = El peón de D6 capturaría tu torre. Usa tu peón.

## La enfilada

lesson-skewer = La enfilada

lesson-skewer-1 = En una enfilada atacas a una pieza importante. Cuando se aparta, capturas la que tenía detrás.
lesson-skewer-1-task = Da jaque con tu torre, de modo que la dama quede detrás del rey.
lesson-skewer-1-re1 = ¡Enfilada! El rey tiene que apartarse.
lesson-skewer-1-kd6-task = Ahora captura la dama.
lesson-skewer-1-rxe8 = Con tu enfilada has ganado una dama.

lesson-skewer-2 = El rey y la torre de las negras están en la misma diagonal.
lesson-skewer-2-task = Hazles una enfilada con tu alfil.
lesson-skewer-2-bb3 = Jaque, y con la torre justo detrás.
lesson-skewer-2-be4 = Esa no es la diagonal, y el rey capturaría tu alfil.
lesson-skewer-2-kd4-task = Ahora captura la torre.
lesson-skewer-2-bxg8 = Con tu enfilada has ganado una torre.

lesson-skewer-3 = La enfilada también funciona de lado.
lesson-skewer-3-task = Encuentra el jaque que gana la torre negra.
lesson-skewer-3-rh8 = El rey tiene que dejar la fila de arriba.
lesson-skewer-3-rd1 = Es jaque, pero en esa línea no hay nada detrás del rey.
lesson-skewer-3-kd7-task = Ahora captura la torre.
lesson-skewer-3-rxa8 = Con tu enfilada has ganado una torre.

## El ataque descubierto

lesson-discovered-attack = El ataque descubierto

lesson-discovered-attack-1 = Tu torre se esconde detrás de tu caballo. Cuando el caballo se mueve, la torre da jaque. Eso es un ataque descubierto.
lesson-discovered-attack-1-task = Mueve tu caballo para que ataque a la dama.
lesson-discovered-attack-1-nc5 = ¡Dos ataques a la vez! Las negras tienen que ocuparse del jaque.
lesson-discovered-attack-1-kd8-task = Ahora captura la dama.
lesson-discovered-attack-1-nxa6 = Tu torre dio el jaque, y tu caballo ganó la dama.

lesson-discovered-attack-2 = Entre tu torre y la dama negra solo está tu alfil.
lesson-discovered-attack-2-task = Apártalo dando jaque, para que las negras no tengan tiempo de salvarla.
lesson-discovered-attack-2-bxh7 = ¡Jaque! Y ahora tu torre ataca a la dama.
lesson-discovered-attack-2-kxh7-task = Ahora captura la dama.
lesson-discovered-attack-2-rxd5 = Diste un alfil y ganaste una dama.

lesson-discovered-attack-3 = Hasta un peón puede descubrir un ataque.
lesson-discovered-attack-3-task = Encuentra la jugada que deja a tu alfil dar jaque y además ataca a la torre.
lesson-discovered-attack-3-d5 = Tu alfil da jaque, y tu peón ataca a la torre.
lesson-discovered-attack-3-kg8-task = Ahora captura la torre.
lesson-discovered-attack-3-dxe6 = Con un pasito has ganado una torre.

## Piezas atrapadas

lesson-trapped-piece = Piezas atrapadas

lesson-trapped-piece-1 = Una pieza sin casillas seguras adonde ir está atrapada. Atácala y será tuya. El caballo negro se ha quedado en el borde.
lesson-trapped-piece-1-task = Atácalo con un peón.
lesson-trapped-piece-1-g4 = El caballo no tiene ninguna casilla segura.
lesson-trapped-piece-1-nf4 = Intenta huir.
lesson-trapped-piece-1-nf4-task = ¡Captúralo!
lesson-trapped-piece-1-exf4 = Por eso a los caballos no les gusta el borde.

lesson-trapped-piece-2 = Los propios peones negros no dejan retroceder al alfil.
lesson-trapped-piece-2-task = Atrápalo: atácalo con un peón.
lesson-trapped-piece-2-c5 = Al alfil no le queda ninguna casilla segura.
lesson-trapped-piece-2-bxc5-task = Se ha llevado un peón, pero ahora puedes capturarlo.
lesson-trapped-piece-2-bxc5 = Has ganado un alfil a cambio de un peón.

## El mate del pasillo

lesson-back-rank-mate = El mate del pasillo

lesson-back-rank-mate-1 = La fila donde empieza un rey es su primera fila. El rey negro no puede salir de ella: sus propios peones la convierten en un pasillo.
lesson-back-rank-mate-1-task = Da jaque mate con tu torre.
lesson-back-rank-mate-1-rd8 = ¡Jaque mate! Lo encierran sus propios peones.

lesson-back-rank-mate-2 = Una torre negra vigila el pasillo, pero tú tienes dos torres, una detrás de otra. Da jaque mate en dos jugadas.
lesson-back-rank-mate-2-task = Empieza con un jaque.
lesson-back-rank-mate-2-rd8 = Las negras tienen que capturar esa torre.
lesson-back-rank-mate-2-rxd8-task = Ahora da jaque mate.
lesson-back-rank-mate-2-rxd8 = ¡Jaque mate! Dos torres pueden más que una.

lesson-back-rank-mate-3 = ¡Vigila también tu primera fila! Las negras quieren dar jaque mate con la torre en D1.
lesson-back-rank-mate-3-task = Ábrele una puerta a tu rey: mueve uno de tus peones.
lesson-back-rank-mate-3-h3 = Bien. Ahora tu rey puede salir del pasillo.

## El mate con la dama

lesson-queen-mate = El mate con la dama

lesson-queen-mate-1 = Para dar mate con la dama, primero empuja al rey hasta el borde. No le des jaque: enciérralo en una caja.
lesson-queen-mate-1-task = Pon tu dama a un salto de caballo del rey negro.
lesson-queen-mate-1-qd5 = Bien. Copia cada paso que dé, y la caja se hará más pequeña. Detente cuando llegue al borde.

lesson-queen-mate-2 = Tu dama no puede dar mate sola, así que tu rey se ha acercado a ayudar. El rey negro está en el borde.
lesson-queen-mate-2-task = Da jaque mate.
lesson-queen-mate-2-qe7 = ¡Jaque mate! Tu rey protege a tu dama.
lesson-queen-mate-2-qg8 = ¡Jaque mate! Tu rey no lo deja bajar.

lesson-queen-mate-3 = El rey negro está encerrado. Si tu dama se acerca más, puede quedar ahogado.
lesson-queen-mate-3-task = Da jaque mate en dos jugadas: primero acerca tu rey.
lesson-queen-mate-3-kg6 = Tu rey está listo para ayudar.
lesson-queen-mate-3-kg8-task = Ahora da jaque mate.
lesson-queen-mate-3-qg7 = ¡Jaque mate! El rey y la dama lo lograron juntos.
lesson-queen-mate-3-qf7 = ¡Ahogado! Déjale siempre una jugada al rey negro.
lesson-queen-mate-3-ke6 = Tu rey sigue demasiado lejos. Camina hacia la esquina.

lesson-queen-mate-4 = Ahora hazlo todo tú. Haz la caja más pequeña, acerca tu rey y ten cuidado con el ahogado.
lesson-queen-mate-4-task = Da jaque mate al rey negro.

## El mate con la torre

lesson-rook-mate = El mate con la torre

lesson-rook-mate-1 = La torre levanta una barrera que el rey no puede cruzar.
lesson-rook-mate-1-task = Mueve tu torre para que el rey negro no pueda salir de la fila de arriba.
lesson-rook-mate-1-ra7 = Ya está encerrado. Después, tu rey se acerca a ayudar.
lesson-rook-mate-1-ra8 = Ese jaque lo echa de la fila de arriba. Pon la barrera justo debajo de él.
lesson-rook-mate-1-ra6 = Todavía puede bajar a la fila 7. Pon la barrera una fila más arriba.

lesson-rook-mate-2 = Los dos reyes están frente a frente, así que el tuyo no deja bajar al rey negro.
lesson-rook-mate-2-task = Da jaque mate con tu torre.
lesson-rook-mate-2-ra8 = ¡Jaque mate! Espera a que los reyes estén frente a frente, y entonces da jaque.

lesson-rook-mate-3 = Da jaque mate en dos jugadas.
lesson-rook-mate-3-task = Primero mueve tu rey, para que el rey negro tenga que ponerse frente a él.
lesson-rook-mate-3-kg6 = Las negras solo tienen una jugada.
lesson-rook-mate-3-kh7 = Los reyes están frente a frente.
lesson-rook-mate-3-kh7-task = Da jaque mate.
lesson-rook-mate-3-rh1 = ¡Jaque mate! Los lados del tablero también son bordes.
lesson-rook-mate-3-ra8 = Demasiado pronto: el rey se escapa por H7. Mueve primero tu rey.
lesson-rook-mate-3-ra8-again = ¡Jaque mate! Ya sabes ganar con una sola torre.

lesson-rook-mate-4 = Ahora hazlo todo tú. Ponle la barrera, acerca tu rey y hazlo retroceder fila a fila. Cuida tu torre.
lesson-rook-mate-4-task = Da jaque mate al rey negro.
