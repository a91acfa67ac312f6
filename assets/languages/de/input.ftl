input-plain-yes = Es hat sich nichts geändert. Wenn du ja meinst, tippe ja.
input-plain-yes-draw = Es hat sich nichts geändert. Für das Remis tippe annehmen. Zum Weiterspielen zieh einfach.
input-repeated-task = Das ist die Aufgabe. Welcher Zug löst sie? Tippe eine Figur und ihr Feld, oder tipp.

input-untrue-mark = { $mark ->
   *[capture] { $typed } ist als Schlagzug geschrieben, schlägt aber nichts.
    [check] { $typed } ist als Schach geschrieben, gibt aber keines.
    [checkmate] { $typed } ist als Matt geschrieben, ist aber keines.
  }
