problem-invalid = Je n'ai pas compris !
problem-wish = Rien n'a encore changé.
problem-unknown-word =
    { problem-invalid }
    Le mot « { $word } » est inconnu ici.
problem-unknown-name =
    { $word } n'est pas le nom d'une pièce.
    Tape coups pour voir tes pièces et leurs coups.
problem-pgn-tag =
    { problem-invalid }
    C'est un en-tête PGN. Pour ouvrir un fichier PGN, tape charger FICHIER ou lance hotseat FICHIER.
problem-colour-codes =
    { problem-invalid }
    Cette ligne contient des codes de couleur de terminal. Enregistre le script en texte brut.
problem-unknown-place =
    { problem-invalid }
    Nomme une pièce ou un endroit : kB, cavaliers, E4, rangée 1, colonne A, diagonale A1 H8.
problem-unknown-topic = Il n'y a pas d'aide là-dessus. Tape aide pour voir les commandes et les sujets.
problem-unknown-letters =
    Il n'y a pas d'initiales de pièces pour { $code }. Tape un de ces codes, comme dans lettres fr :
    { $codes }.
problem-unknown-mark =
    Les annotations sont ! (bon), ? (mauvais), !! (brillant), ?? (gaffe),
    !? (intéressant) et ?! (douteux), comme dans annoter !?
    Pour la position, ce sont +-, +/-, +=, =, =+, -/+, -+ et ~ (pas clair).
problem-too-long = Cette ligne dépasse la limite de { $kibibytes } Kio.

problem-usage = À taper ainsi : { $usage }
problem-type-help = Tape aide pour voir les commandes.
problem-type-moves = Tape coups pour voir tes coups, ou aide pour voir les commandes.

problem-no-question = Aucune question n'attend de réponse.
problem-nothing-to-undo = Il n'y a rien à annuler.
problem-nothing-to-redo = Il n'y a rien à refaire.
problem-no-such-turn = Ce coup n'existe pas. La partie va du coup { $first } au coup { $last }.
problem-no-moves = Aucun coup n'a encore été joué dans cette partie.
problem-no-such-move = Ce coup n'existe pas. Pour le premier, tape aller { $first } et pour le dernier, aller { $last }
problem-end-of-line = C'est la fin de la ligne. Pour revenir, tape précédent ou aller au début.
problem-start-of-game = C'est le début de la partie. Tape suivant pour avancer.
problem-no-move-yet = Aucun coup n'a encore mené ici.
problem-same-move = C'est le coup qui a été joué.
problem-main-line = Tu es dans la ligne principale, et cela ne marche que dans une variante.
problem-variation = Tu es dans une variante, et seul un coup de la ligne principale peut être remplacé.
problem-replacement =
    Ce coup ne peut pas remplacer le dernier.
    { $refusal }
problem-replacement-promotion = En quelle pièce le pion est-il promu ? Ajoute =Q, =R, =B ou =N.

problem-studying = Cela ne marche que dans la partie elle-même. Tape d'abord fini pour y revenir.
problem-not-studying = Cela ne marche que pendant l'étude d'une partie. Tape d'abord étudier.
problem-exercising = Cela ne marche que dans la partie elle-même. Tape d'abord fini pour quitter l'exercice.
problem-not-exercising = Il n'y a pas d'exercice à passer. Tape apprendre pour voir les leçons.

problem-no-clock = Cette partie se joue sans pendule. Pour en mettre une, tape pendule 5+3 avant le premier coup.
problem-clock-too-late = La pendule ne se règle qu'avant le premier coup. Tape nouvelle pour une nouvelle partie.
problem-bad-correction =
    Pour corriger la pendule, il faut un camp, et un temps supérieur à zéro.
    Exemples : pendule ajouter blancs 2 (minutes), pendule ajouter noirs 0:30, pendule régler noirs 4:30.
problem-odds-too-late = Un handicap ne se donne qu'avant le premier coup. Tape nouvelle pour une nouvelle partie.
problem-position = Impossible d'installer cette position : { $error }.

problem-tag-name =
    « { $name } » ne peut pas être un nom d'en-tête : il faut un seul mot, fait de lettres et de chiffres.
    Exemple : info Event Soirée du club
problem-tag-result = L'en-tête Result est rempli d'après la partie. Pour inscrire un résultat, tape résultat 1-0.
problem-tag-owned = L'en-tête { $name } est rempli d'après la partie.
problem-tag-absent = Il n'y a pas d'en-tête { $name } à supprimer. Tape infos pour en voir la liste.

problem-no-more-games = Aucune liste de parties n'a de suite. Pour en voir une, tape parties ou parties FICHIER.
problem-exists =
    Le fichier { $path } existe déjà.
    Choisis un autre nom, ou tape { $command } { $path } pour le remplacer.
problem-faulty =
    { $error }
    Pour ouvrir la partie aussi loin que possible, tape récupérer { $typed }
problem-nothing-to-resume = Il n'y a pas de partie en cours à reprendre.

problem-computer-offers = L'ordinateur ne propose jamais la nulle. Tape nulle pour la lui proposer.
problem-computer-failed =
    { $error }
    Tape toi-même le coup de l'ordinateur, ou continuer pour le lui redemander.
