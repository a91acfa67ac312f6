engine-unlisted-option = Die Engine kennt keine Option { $name }.
engine-misspelt-option = Die Engine kennt keine Option { $name }. Am ähnlichsten ist { $nearest }.
engine-no-score = Die Engine liefert keine Bewertungen und kann darum Züge und Stellungen nicht beurteilen.

engine-not-started = Die Engine { $command } ließ sich nicht starten: { $cause }.
engine-silent = Die Engine { $command } hat auf { $asked } nicht rechtzeitig geantwortet. Ist sie nur langsam, gib --engine-wait SEKUNDEN an.
engine-exited = Die Engine { $command } hat sich beendet.
engine-no-move = Die Engine { $command } hat keinen Zug geliefert.
engine-illegal-move = Die Engine { $command } hat den unerlaubten Zug { $answer } geliefert.
engine-no-chess960 = Die Engine { $command } kann kein Chess960: Ihr fehlt die Option UCI_Chess960. Der eingebaute Trainer kann es.

engine-king-capture = Beim Königschlagen kann der Trainer nicht helfen.
engine-nothing-to-review = Es gibt noch keine Züge zu analysieren.
engine-nothing-to-explain = Es gibt noch keinen Zug zu erklären.
engine-no-legal-move = In dieser Stellung gibt es keinen erlaubten Zug.
engine-stopped = Abgebrochen.
