command-undo = Annule des coups. Rien n'est effacé.
command-redo = Rejoue les coups qui ont été annulés.
command-draw = Réclame la nulle, accepte celle que l'adversaire propose, ou la propose. Avec un coup, sur la même ligne : Nf3 nulle.
command-yes = Accepte la nulle ou une suggestion, ou répond oui à toute autre question.
command-no = Refuse la nulle ou une suggestion, ou répond non à toute autre question.
command-resign = Abandonne la partie.

command-moves = Montre où peut aller une pièce, une sorte de pièce, ou chacune des tiennes.
command-where = Trouve des pièces : où kB, cavaliers, E4, rangée 1, colonne A ou diagonale A1 H8.
command-attackers = Dit qui attaque et qui défend une case ou une pièce : attaquants E5.
command-turn = Dit à qui c'est de jouer.
command-last = Répète le dernier coup.
command-history = Donne la liste des coups joués.
command-captured = Montre les pièces prises, et dit qui mène.
command-opening = Donne le nom de l'ouverture.
command-fen = Écrit la position au format FEN.
command-pgn = Écrit la partie au format PGN.

command-visualize = Dessine l'échiquier, tel qu'il est ou tel qu'il était avant un coup : revoir coup 3.
command-board = Dessine l'échiquier. Les styles sont auto, large (grand), boxed (quadrillé), short (petit), glyphs (figurines) et words (en mots).
command-flip = Retourne l'échiquier. Avec auto, il se tourne vers celui qui doit jouer.
command-notation = Note les coups avec le nom des pièces (names, Coup 38 : RH E8) ou en notation algébrique (san, 19... Re8).
command-letters = Lit et écrit la notation algébrique avec les initiales d'une autre langue. Pour R, D, T, F et C : lettres fr.

command-hint = Propose un bon coup, et dit pourquoi.
command-why = Explique la dernière réponse ou le dernier coup. Suivi d'un coup, dit s'il est bon : pourquoi Nf3.
command-eval = Dit qui est mieux, et donne la meilleure suite, ou jusqu'à 5 suites. Pendant l'étude, évaluer marche le fait à chaque coup.
command-warn = Retient les gaffes de ce joueur, et dit ce qu'elles permettent : avertir blancs, avertir les deux, avertir arrêt.
command-threats = Dit ce que l'adversaire menace de gagner.
command-review = Cherche où la partie s'est gagnée et perdue.

command-learn = Donne la liste des leçons, ou en commence une : apprendre cavalier. Avec un fichier PGN, fait de ses parties des exercices.
command-puzzle = Pose cinq problèmes à ton niveau. Pour en choisir d'autres : problème 3, problème fourchette ou problème mat. Pour les tirer d'un fichier de Lichess : problème FICHIER 1500 fourchette.
command-practice = Fait des erreurs de la partie des exercices : à toi de trouver mieux.
command-skip = Passe à l'exercice suivant.

command-study = Ouvre la partie pour la revoir et faire des essais. Un coup que tu y tapes commence une variante.
command-next = Avance d'un coup. Pendant l'étude, Entrée et la flèche droite font de même. Dans un exercice, passe au suivant. Tape erreur suivante pour aller à la prochaine erreur.
command-prev = Recule d'un coup. Pendant l'étude, la flèche gauche fait de même. Tape erreur précédente pour revenir à l'erreur d'avant.
command-goto = Va dans la ligne principale après le 13e coup des Blancs, après celui des Noirs, ou juste avant le coup N : aller au coup N. Tu peux aussi taper aller au début ou aller à la fin.
command-lines = Montre les suites qui partent d'ici.
command-mainline = Revient là où cette variante a quitté la ligne principale.
command-promote = Fait de cette variante la ligne principale : adopter variante.
command-delete = Supprime cette variante, à partir du coup qui a mené ici : supprimer variante.
command-play = Quitte l'étude, et reprend la partie à cette position : rejouer ici.
command-done = Quitte l'étude ou un exercice, et revient à la partie telle qu'elle était.

command-comment = Ajoute un commentaire au coup qui a mené ici.
command-mark = Annote le coup qui a mené ici avec !, ?, !!, ??, !? ou ?!, ou sa position avec +-, =, etc.
command-uncomment = Efface les commentaires et l'annotation du coup qui a mené ici.
command-replace = Met COUP à la place du coup qui a mené ici, et garde les coups suivants tant qu'ils restent permis.
command-tag = Remplit un en-tête de la partie, ou le supprime : info Event Soirée du club, info Date 2026-03-09.
command-tags = Montre les en-têtes de la partie.
command-result = Inscrit le résultat d'une partie recopiée d'une feuille.

command-new = Commence une nouvelle partie avec les mêmes options.
command-setup = Commence une partie à partir d'un FEN ou d'une liste de pièces : installer blancs Kg1 Qd1 a2 noirs Kg8 f7. Pour choisir aussi qui commence, tape plutôt modifier.
command-edit = Ouvre la position pour la modifier : blancs Kg1 Qd1, noirs f7, enlever e4, vider, début, aux noirs de jouer, sans roque, annuler. Ensuite, tape fini pour la jouer, ou renoncer pour revenir à la partie.
command-save = Enregistre la partie en PGN. Ne remplace qu'un fichier écrit par cette partie.
command-save-force = Enregistre la partie à la place de n'importe quel fichier, sauf s'il contient plusieurs parties.
command-append = Ajoute la partie à la fin d'un fichier PGN, nouveau ou non.
command-load = Ouvre un fichier PGN, ou sa partie N. Avec N seul, il s'agit du dernier fichier ouvert ou affiché.
command-load-force = Ouvre une partie qui contient une erreur, aussi loin que possible.
command-games = Donne la liste des parties enregistrées automatiquement, ou de celles d'un fichier.
command-find = Cherche les parties dont les en-têtes contiennent ces mots, dans le dernier fichier ouvert ou affiché.
command-more = Montre la page suivante d'une liste de parties.
command-explore = Dit ce qui a été joué dans cette position, dans un fichier ou dans tes parties enregistrées.
command-resume = Reprend la dernière partie en cours, ou la partie enregistrée N.

command-name = Donne un nom à un joueur : nom blancs Léa.
command-rematch = Commence la partie suivante du match, en échangeant les couleurs.
command-score = Donne le match partie par partie, et le bilan des joueurs nommés dans toutes les parties enregistrées.
command-odds = Retire des pièces avant le premier coup : handicap noirs Q RA, handicap blancs dame.
command-export = Écrit le match dans un seul fichier PGN. Ne remplace qu'un fichier écrit par cette commande.
command-export-force = Écrit le match à la place d'un fichier, sauf si c'est un recueil d'autres parties.

command-clock = Montre la pendule, ou la règle avant le premier coup : 10, 5+3, 25d5, 10/5, 40/90+30,30+30, arrêt. Pour la corriger : pendule ajouter blancs 2, pendule régler noirs 4:30.
command-pause = Arrête la pendule.
command-continue = Relance la pendule, ou redemande son coup à l'ordinateur.

command-help = Explique une commande, une pièce ou une règle.
command-quit = Quitte le programme. Cela ne compte jamais comme un abandon.
command-set = Montre les réglages, ou en change un : réglages thème bleu. Dans un terminal, ton choix est retenu.
command-screen = Donne toute la fenêtre à la partie, pour jouer à la souris ou au clavier. Tape écran arrêt pour revenir.
command-computer = Fait jouer l'ordinateur, change sa couleur ou son niveau, ou le renvoie : ordinateur noirs 1, ordinateur arrêt.
