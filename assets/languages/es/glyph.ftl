glyph-meaning = { $glyph ->
    [1] buena jugada
    [2] error
    [3] jugada brillante
    [4] error grave
    [5] jugada interesante
    [6] jugada dudosa
    [7] jugada única
    [8] jugada única
    [10] posición igualada
    [11] posición igualada y tranquila
    [12] posición igualada y viva
    [13] posición poco clara
    [14] las blancas están algo mejor
    [15] las negras están algo mejor
    [16] las blancas están mejor
    [17] las negras están mejor
    [18] las blancas tienen ventaja decisiva
    [19] las negras tienen ventaja decisiva
    [20] las blancas tienen una ventaja aplastante
    [21] las negras tienen una ventaja aplastante
    [22] zugzwang
    [23] las negras están en zugzwang
    [26] más espacio
    [27] las negras tienen más espacio
    [32] ventaja de desarrollo
    [33] las negras tienen ventaja de desarrollo
    [36] con iniciativa
    [37] las negras tienen la iniciativa
    [40] con ataque
    [41] las negras tienen ataque
    [44] con compensación por el material
    [45] las negras tienen compensación por el material
    [132] con contrajuego
    [133] las negras tienen contrajuego
    [138] apuros de tiempo
    [139] las negras están en apuros de tiempo
    [140] con la idea de
    [141] dirigida contra
    [142] es mejor
    [143] es peor
    [145] nota del editor
   *[146] novedad
  }
