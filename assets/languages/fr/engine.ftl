engine-unlisted-option = Le moteur n'a pas d'option { $name }.
engine-misspelt-option = Le moteur n'a pas d'option { $name }. La plus proche est { $nearest }.
engine-no-score = Le moteur ne donne pas d'évaluation : il ne peut juger ni les coups ni les positions.

engine-not-started = Impossible de lancer le moteur { $command } : { $cause }.
engine-silent = Le moteur { $command } n'a pas répondu à temps à { $asked }. S'il est seulement lent, ajoute --engine-wait SECONDES.
engine-exited = Le moteur { $command } s'est arrêté.
engine-no-move = Le moteur { $command } n'a donné aucun coup.
engine-illegal-move = Le moteur { $command } a donné un coup interdit : { $answer }.
engine-no-chess960 = Le moteur { $command } ne sait pas jouer aux échecs 960 : il n'a pas l'option UCI_Chess960. L'entraîneur intégré, lui, sait y jouer.

engine-king-capture = L'entraîneur ne peut pas aider quand on joue à prendre le roi.
engine-nothing-to-review = Il n'y a aucun coup à analyser.
engine-nothing-to-explain = Il n'y a aucun coup à expliquer.
engine-no-legal-move = Aucun coup n'est permis dans cette position.
engine-stopped = Calcul arrêté.
