problem-invalid = Das verstehe ich nicht!
problem-wish = Noch hat sich nichts geändert.
problem-unknown-word =
    { problem-invalid }
    Das Wort „{ $word }“ kenne ich hier nicht.
problem-unknown-name =
    Keine Figur heißt { $word }.
    Tippe züge, um deine Figuren und ihre Züge zu sehen.
problem-pgn-tag =
    { problem-invalid }
    Das ist eine PGN-Kopfzeile. Eine PGN-Datei öffnest du mit laden DATEI oder hotseat DATEI.
problem-colour-codes =
    { problem-invalid }
    Die Zeile enthält Farbcodes eines Terminals. Speichere das Skript als reinen Text.
problem-unknown-place =
    { problem-invalid }
    Nenne eine Figur oder einen Ort: kB, Springer, E4, Reihe 1, Linie A, Diagonale A1 H8.
problem-unknown-topic = Dazu gibt es keine Hilfe. Tippe hilfe für die Befehle und Themen.
problem-unknown-letters =
    Für { $code } gibt es keine Figurenbuchstaben. Wähle eine dieser Sprachen, etwa mit buchstaben de:
    { $codes }.
problem-unknown-mark =
    Die Zeichen sind ! (gut), ? (schlecht), !! (glänzend), ?? (Patzer),
    !? (interessant) und ?! (zweifelhaft), zum Beispiel zeichen !?
    Für die Stellung gibt es +-, +/-, +=, =, =+, -/+, -+ und ~ (unklar).
problem-too-long = Die Zeile ist länger als die erlaubten { $kibibytes } KiB.

problem-usage = So geht es: { $usage }
problem-type-help = Tippe hilfe für die Befehle.
problem-type-moves = Tippe züge für deine Züge oder hilfe für die Befehle.

problem-no-question = Es ist keine Frage offen.
problem-nothing-to-undo = Es gibt nichts zurückzunehmen.
problem-nothing-to-redo = Es gibt nichts zu wiederholen.
problem-no-such-turn = Diesen Zug gibt es nicht. Die Partie hat die Züge { $first } bis { $last }.
problem-no-moves = In dieser Partie wurde noch nicht gezogen.
problem-no-such-move = Diesen Zug gibt es nicht. Die Partie reicht von gehezu { $first } bis gehezu { $last }
problem-end-of-line = Hier endet die Zugfolge. Mit vorher oder gehezu anfang geht es zurück.
problem-start-of-game = Das ist der Anfang der Partie. Mit weiter geht es vorwärts.
problem-no-move-yet = Hierher hat noch kein Zug geführt.
problem-same-move = Genau dieser Zug wurde gespielt.
problem-main-line = Das geht nur in einer Variante, und dies ist die Hauptvariante.
problem-variation = Das ist eine Nebenvariante. Ersetzen kannst du nur Züge der Partie.
problem-replacement =
    Dieser Zug kann den letzten nicht ersetzen.
    { $refusal }
problem-replacement-promotion = In welche Figur soll sich der Bauer verwandeln? Hänge =Q, =R, =B oder =N an.

problem-studying = Das geht nur in der Partie selbst. Kehre mit fertig dorthin zurück.
problem-not-studying = Das geht nur beim Nachspielen. Tippe dafür nachspielen.
problem-exercising = Das geht nur in der Partie selbst. Verlasse die Übung erst mit fertig.
problem-not-exercising = Es läuft keine Übung. Tippe lernen für die Lektionen.

problem-no-clock = Diese Partie läuft ohne Uhr. Vor dem ersten Zug stellt uhr 5+3 eine.
problem-clock-too-late = Die Uhr lässt sich nur vor dem ersten Zug stellen. Tippe neu für eine neue Partie.
problem-bad-correction =
    Zum Korrigieren brauchst du eine Seite und eine Zeit über null.
    Beispiele: uhr plus weiß 2 (Minuten), uhr plus schwarz 0:30, uhr stellen schwarz 4:30.
problem-odds-too-late = Eine Vorgabe geht nur vor dem ersten Zug. Tippe neu für eine neue Partie.
problem-position = Diese Stellung lässt sich nicht aufbauen: { $error }.

problem-tag-name =
    „{ $name }“ taugt nicht als Name einer Angabe: Er ist ein Wort aus Buchstaben und Ziffern.
    Beispiel: angabe Event Vereinsabend
problem-tag-result = Die Angabe Result ergibt sich aus der Partie. Ein Ergebnis trägst du mit ergebnis 1-0 ein.
problem-tag-owned = Die Angabe { $name } ergibt sich aus der Partie.
problem-tag-absent = Es gibt keine Angabe { $name }. Tippe angaben für die Liste.

problem-no-more-games = Es gibt keine Liste mit weiteren Partien. Tippe partien oder partien DATEI.
problem-exists =
    { $path } gibt es schon.
    Wähle einen anderen Namen, oder ersetze die Datei mit { $command } { $path }
problem-faulty =
    { $error }
    Bis zum Fehler öffnest du die Partie mit load! { $typed }
problem-nothing-to-resume = Es gibt keine offene Partie zum Fortsetzen.

problem-computer-offers = Der Computer bietet nichts an. Mit remis bietest du es ihm an.
problem-computer-failed =
    { $error }
    Tippe den Zug des Computers selbst, oder frag ihn mit weiterspielen noch einmal.
