notice-at-line = Ligne { $line } : { $note }
notice-more-notes = { $notes ->
    [one] Lance hotseat check sur le fichier pour lire { $notes } autre remarque.
   *[other] Lance hotseat check sur le fichier pour lire { $notes } autres remarques.
  }
notice-no-result = Aucun résultat ne termine les coups : le fichier est peut-être incomplet.
notice-cut-at-fault = La partie s'arrête sur une erreur. { $error }
notice-damaged = Une partie abîmée a été laissée de côté. { $error }

notice-unfinished = Tape reprendre pour continuer la partie { $white } - { $black } (coup { $turn }).
notice-open-elsewhere = Cette partie est ouverte dans un autre hotseat : tes coups vont donc dans une copie.
notice-autosave-failed =
    L'enregistrement automatique a échoué. { $error }
    Tu peux continuer à jouer, et garder la partie en tapant enregistrer FICHIER.
notice-autosave-recovered = L'enregistrement automatique fonctionne de nouveau.
notice-autosave-moved = Le fichier de cette partie a disparu ou a été modifié : elle est maintenant enregistrée sous le numéro { $number }.

notice-how-to-quit = Tape quitter pour sortir.
notice-studying = Étude : tape suivant ou précédent, essaie des coups, puis tape fini.
notice-studying-keys = Étude : avance avec les flèches, essaie des coups, puis tape fini.
notice-result-dropped = Le résultat { $result } était celui de l'ancienne ligne. Celle-ci n'en a pas encore.

notice-small-b = Un b minuscule désigne le pion de la colonne b. Veux-tu dire { $mv } ?
notice-incomplete = La seule prise qui convient est { $mv }.
notice-other-letters = En { $language }, c'est un coup de { $kind }. Pour utiliser ces initiales, tape lettres { $code }.
notice-sheet-stopped = Le coup { $typed } n'a pas été joué.
notice-sheet-stopped-early = Le coup { $typed } n'a pas été joué, ni le reste de la ligne.
notice-misnumbered = Le coup numéroté { $written } est le coup { $actual } de la partie. Y a-t-il un coup oublié ou répété ?
