archive-cannot-read = { $path } lässt sich nicht lesen: { $cause }.
archive-cannot-open = { $path } lässt sich nicht öffnen: { $why }.
archive-not-readable = { $path } lässt sich nicht lesen: Das ist keine Datei.
archive-fault = { $path }:{ $line }: { $fault }
archive-cut-short = { $path } ist unvollständig: Nach den Zügen fehlt das Ergebnis.

archive-cannot-write = { $path } lässt sich nicht schreiben: { $cause }.
archive-missing-folder = { $path } lässt sich nicht schreiben: Den Ordner gibt es nicht.
archive-not-a-file = { $path } lässt sich nicht schreiben: Das ist ein Ordner oder ein Gerät, keine Datei.
archive-read-only = { $path } lässt sich nicht schreiben: Die Datei ist schreibgeschützt.
archive-link-loop = { $path } lässt sich nicht schreiben: Die Verknüpfungen führen im Kreis.
archive-too-large = Die Partie lässt sich nicht schreiben: Sie ist größer als die { $mebibytes } MiB, die sich wieder lesen lassen.

archive-exists = { $path } gibt es schon.
archive-several-games = { $path } enthält mehrere Partien und wird nie ersetzt. Wähle einen anderen Namen.
archive-autosaved = { $path } wurde automatisch gespeichert und wird nie ersetzt. Wähle einen anderen Namen.
archive-own-output = Nach { $path } geht die Ausgabe dieses Programms, darum wird die Datei nie ersetzt.

archive-no-home = Es gibt keinen Ordner für gespeicherte Partien, weil der Benutzerordner unbekannt ist.
archive-nothing-to-resume = Es gibt keine offene Partie zum Fortsetzen.
archive-no-such-game = Es gibt keine gespeicherte Partie { $number }.
