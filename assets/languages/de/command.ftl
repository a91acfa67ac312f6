command-undo = Nimmt Züge zurück. Dabei geht nichts verloren.
command-redo = Spielt zurückgenommene Züge wieder.
command-draw = Verlangt Remis, nimmt ein Angebot an oder macht eines. Es kann auch auf einen Zug folgen: Nf3 remis.
command-yes = Bejaht ein Remisangebot, einen Vorschlag oder eine andere Frage.
command-no = Lehnt ein Remisangebot, einen Vorschlag oder eine andere Frage ab.
command-resign = Gibt die Partie auf.

command-moves = Zeigt, wohin eine Figur, eine Figurenart oder alle ziehen können.
command-where = Findet Figuren: wo kB, Springer, E4, Reihe 1, Linie A oder Diagonale A1 H8.
command-attackers = Sagt, wer ein Feld oder eine Figur angreift und deckt: angreifer E5.
command-turn = Sagt, wer am Zug ist.
command-last = Nennt den letzten Zug noch einmal.
command-history = Zeigt die bisherigen Züge.
command-captured = Zeigt die geschlagenen Figuren und wer vorn liegt.
command-opening = Nennt die Eröffnung.
command-fen = Gibt die Stellung als FEN aus.
command-pgn = Gibt die Partie als PGN aus.

command-visualize = Zeigt das Brett, jetzt oder vor einem früheren Zug: zeigen zug 3.
command-board = Zeigt das Brett. Die Stile sind auto, large, boxed, short, glyphs und words.
command-flip = Dreht das Brett. Mit auto dreht es sich immer zu dem, der am Zug ist.
command-notation = Zeigt Züge mit Namen (Zug 38: RH E8) oder in algebraischer Notation (19... Re8).
command-letters = Liest und zeigt die Notation mit den Figurenbuchstaben einer Sprache: buchstaben de.

command-hint = Schlägt einen guten Zug vor und begründet ihn.
command-why = Erklärt die letzte Antwort oder den letzten Zug. Mit einem Zug sagt es, ob er gut ist: warum e4.
command-eval = Sagt, wer besser steht, und zeigt die beste Zugfolge oder bis zu 5. Beim Nachspielen tut bewertung an das bei jedem Schritt.
command-warn = Hält die Patzer dieses Spielers zurück und sagt, was sie zulassen.
command-threats = Sagt, was der Gegner gerade droht.
command-review = Findet heraus, wo die Partie gewonnen und verloren wurde.

command-learn = Zeigt die Lektionen oder beginnt eine: lernen springer. Mit einer PGN-Datei werden deren Partien zu Übungen.
command-puzzle = Stellt dir fünf Aufgaben deiner Stufe. Andere wählst du mit aufgabe 3, aufgabe gabel oder aufgabe matt, oder aus einer Datei mit Lichess-Aufgaben: aufgabe DATEI 1500 fork.
command-practice = Macht aus den Fehlern der Partie Übungen: Finde einen besseren Zug.
command-skip = Geht zur nächsten Übung.

command-study = Öffnet die Partie zum Ansehen und Probieren. Ein Zug, den du dort tippst, beginnt eine Variante.
command-next = Geht einen Schritt vor, wie die Eingabetaste und der Pfeil nach rechts. In einer Übung überspringt es sie. Zum nächsten Fehler führt nächster Fehler.
command-prev = Geht einen Schritt zurück, wie der Pfeil nach links. Zum vorigen Fehler führt voriger Fehler.
command-goto = Springt hinter den 13. Zug von Weiß (13), hinter den von Schwarz (13...) oder an den Anfang: gehezu anfang. Einzelne Halbzüge zählt gehezu zug N.
command-lines = Zeigt die Fortsetzungen von hier aus.
command-mainline = Kehrt dorthin zurück, wo diese Variante abgezweigt ist.
command-promote = Macht diese Variante zur Hauptvariante.
command-delete = Löscht diese Variante, ab dem Zug, der hierher führte.
command-play = Beendet das Nachspielen und spielt von dieser Stellung aus weiter.
command-done = Beendet das Nachspielen oder eine Übung und kehrt zur Partie zurück.

command-comment = Kommentiert den Zug, der hierher führte.
command-mark = Bewertet den Zug, der hierher führte, mit !, ?, !!, ??, !? oder ?!, oder die Stellung mit +-, = und so weiter.
command-uncomment = Entfernt Kommentare und Zeichen des Zuges, der hierher führte.
command-replace = Ersetzt den Zug, der hierher führte, durch ZUG. Spätere Züge bleiben, soweit sie erlaubt sind.
command-tag = Setzt oder entfernt eine Angabe zur Partie: angabe Event Vereinsabend, angabe Date 2026-03-09.
command-tags = Zeigt die Angaben zur Partie.
command-result = Trägt ein, wie eine Partie vom Formular ausging.

command-new = Beginnt eine neue Partie mit denselben Einstellungen.
command-setup = Beginnt eine Partie aus einer FEN oder einer Figurenliste: stellung White: Kg1, Qd1, a2; Black: Kg8, f7; Black to move.
command-edit = Lässt dich die Stellung umbauen: weiß König g1 Dame d1, schwarz f7, entfernen e4, leeren, anfang, schwarz am Zug, keine Rochade, zurück. Mit fertig spielst du von dort aus, mit abbrechen kehrst du zur Partie zurück.
command-save = Speichert die Partie als PGN. Ersetzt wird nur eine Datei, die von dieser Partie stammt.
command-save-force = Speichert die Partie über jede Datei, die nicht mehrere Partien enthält.
command-append = Hängt die Partie an eine PGN-Datei an. Fehlt die Datei, wird sie angelegt.
command-load = Öffnet eine PGN-Datei oder ihre Partie N. N allein gilt für die zuletzt geöffnete oder gezeigte Datei.
command-load-force = Öffnet eine fehlerhafte Partie bis zum Fehler.
command-games = Zeigt die automatisch gespeicherten Partien oder die einer Datei.
command-find = Zeigt die Partien der letzten Datei, in deren Angaben diese Wörter stehen.
command-more = Zeigt die nächste Seite einer Partienliste.
command-explore = Sagt, was in dieser Stellung gespielt wurde, in einer Datei oder in deinen gespeicherten Partien.
command-resume = Setzt die letzte offene Partie fort, oder die gespeicherte Partie N.

command-name = Gibt einem Spieler einen Namen.
command-rematch = Beginnt die nächste Partie des Wettkampfs, mit vertauschten Farben.
command-score = Zeigt den Wettkampf Partie für Partie, und die Bilanz benannter Spieler in allen gespeicherten Partien.
command-odds = Nimmt vor dem ersten Zug Figuren als Vorgabe vom Brett: vorgabe schwarz Q RA, vorgabe weiß Dame.
command-export = Schreibt den Wettkampf in eine PGN-Datei. Ersetzt wird nur eine selbst geschriebene Datei.
command-export-force = Schreibt den Wettkampf über eine Datei, wenn sie keine Sammlung anderer Partien ist.

command-clock = Zeigt die Uhren oder stellt sie vor dem ersten Zug: 10, 5+3, 25d5, 10/5, 40/90+30,30+30, aus. Zum Korrigieren: uhr plus weiß 2, uhr stellen schwarz 4:30.
command-pause = Hält die Uhren an.
command-continue = Startet die Uhren wieder, oder fragt den Computer noch einmal nach seinem Zug.

command-help = Erklärt einen Befehl, eine Figur oder eine Regel.
command-quit = Beendet das Programm. Die Partie gibst du damit nicht auf.
command-set = Zeigt die Einstellungen oder ändert eine: farbe blau. Im Terminal bleibt die Wahl gespeichert.
command-screen = Gibt dem Spiel das ganze Fenster. Dann ziehst du mit der Maus oder tippst.
command-computer = Holt den Computer als Gegner dazu, ändert seine Seite oder Stufe, oder schickt ihn weg: computer schwarz 1.
