glyph-meaning = { $glyph ->
    [1] un bon coup
    [2] une erreur
    [3] un coup brillant
    [4] une gaffe
    [5] un coup intéressant
    [6] un coup douteux
    [7] le seul coup
    [8] le seul coup
    [10] la position est égale
    [11] la position est égale et calme
    [12] la position est égale et animée
    [13] la position n'est pas claire
    [14] les Blancs sont un peu mieux
    [15] les Noirs sont un peu mieux
    [16] les Blancs sont mieux
    [17] les Noirs sont mieux
    [18] les Blancs sont gagnants
    [19] les Noirs sont gagnants
    [20] les Blancs ont un avantage écrasant
    [21] les Noirs ont un avantage écrasant
    [22] zugzwang
    [23] les Noirs sont en zugzwang
    [26] avantage d'espace
    [27] les Noirs ont plus d'espace
    [32] avance de développement
    [33] les Noirs ont une avance de développement
    [36] avec l'initiative
    [37] les Noirs ont l'initiative
    [40] avec attaque
    [41] les Noirs ont l'attaque
    [44] avec des compensations pour le matériel
    [45] les Noirs ont des compensations pour le matériel
    [132] avec du contre-jeu
    [133] les Noirs ont du contre-jeu
    [138] manque de temps
    [139] les Noirs manquent de temps
    [140] avec l'idée
    [141] dirigé contre
    [142] meilleur est
    [143] moins bon est
    [145] note de la rédaction
   *[146] une nouveauté
  }
