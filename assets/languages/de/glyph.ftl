glyph-meaning = { $glyph ->
    [1] ein guter Zug
    [2] ein Fehler
    [3] ein glänzender Zug
    [4] ein Patzer
    [5] ein interessanter Zug
    [6] ein zweifelhafter Zug
    [7] der einzige Zug
    [8] der einzige Zug
    [10] die Stellung ist ausgeglichen
    [11] die Stellung ist ausgeglichen und ruhig
    [12] die Stellung ist ausgeglichen und lebhaft
    [13] die Stellung ist unklar
    [14] Weiß steht etwas besser
    [15] Schwarz steht etwas besser
    [16] Weiß steht besser
    [17] Schwarz steht besser
    [18] Weiß steht auf Gewinn
    [19] Schwarz steht auf Gewinn
    [20] Weiß hat erdrückenden Vorteil
    [21] Schwarz hat erdrückenden Vorteil
    [22] Zugzwang
    [23] Schwarz ist im Zugzwang
    [26] Raumvorteil
    [27] Schwarz hat Raumvorteil
    [32] Entwicklungsvorsprung
    [33] Schwarz hat Entwicklungsvorsprung
    [36] mit Initiative
    [37] Schwarz hat die Initiative
    [40] mit Angriff
    [41] Schwarz hat Angriff
    [44] mit Kompensation für das Material
    [45] Schwarz hat Kompensation für das Material
    [132] mit Gegenspiel
    [133] Schwarz hat Gegenspiel
    [138] Zeitnot
    [139] Schwarz ist in Zeitnot
    [140] mit der Idee
    [141] gerichtet gegen
    [142] besser ist
    [143] schlechter ist
    [145] Anmerkung der Redaktion
   *[146] eine Neuerung
  }
