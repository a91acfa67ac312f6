pgn-at-line = ligne { $line } : { $error }
pgn-empty = il ne contient aucune partie
pgn-no-such-game = il n'y a pas de partie { $wanted } : il n'en contient que { $found }

pgn-in-game = partie { $game }, { $error }
pgn-move = coup { $mv } : { $reason }
pgn-pass-in-check = Un joueur en échec ne peut pas passer son tour.
pgn-mixed-letters = Ce n'est pas un coup. Les initiales des pièces doivent être partout celles d'une même langue, par exemple R, D, T, F et C en français.
pgn-not-a-move = Ce n'est pas un coup. Au milieu des coups, le texte se met entre {"{"}accolades{"}"}.
pgn-promotion-needed = En quelle pièce le pion est-il promu ? Ajoute =Q, =R, =B ou =N.
pgn-game-over = La partie est finie : { $result } par { $ending }.
pgn-languages = initiales des pièces : elles donnent une partie en { $one } et une autre en { $other }. Écris-les en anglais : K, Q, R, B et N, avec les colonnes en minuscules.
pgn-unreadable-tag = { $text } : un en-tête s'écrit [Nom "valeur"], avec ses deux guillemets et ses deux crochets.
pgn-bracketed = { $text } : ce n'est ni un en-tête, [Nom "valeur"], ni un commentaire, {"{"}texte{"}"}.
pgn-nothing-to-close = { $text } : rien n'a été ouvert que ce signe puisse fermer.
pgn-unclosed-comment = commentaire : l'accolade {"{"} de cette ligne n'est jamais fermée.
pgn-runaway-comment = commentaire : l'accolade {"{"} de cette ligne n'est pas fermée avant la {"{"} suivante. Les commentaires ne s'emboîtent pas : la première {"}"} les termine.
pgn-unclosed-variation = variante : la parenthèse ( de cette ligne n'est jamais fermée.
pgn-moves-after-result = après le résultat : d'autres coups le suivent.
pgn-fen = en-tête FEN : { $error }.
pgn-variant = en-tête Variant : { $text } n'est pas pris en charge ; seuls Standard, Chess960 et King-capture le sont.
pgn-tag-value = en-tête { $name } : « { $value } » ne convient pas à cette partie.
pgn-too-large = taille : une partie peut occuper { $mebibytes } Mio, et celle-ci, ou un commentaire qui n'y est pas fermé, en occupe plus.
pgn-too-deep = variante : elles peuvent s'emboîter sur { $depth } niveaux, et celle-ci va plus loin.

pgn-prose = Du texte qui n'appartient à aucune partie a été ignoré.
pgn-encoding = Ce texte n'est pas en Unicode. Il est lu en { $name } ; --encoding permet de choisir un autre codage.
pgn-marker = Le repère { $text } a été ignoré.
pgn-damaged-tag = L'en-tête { $written } est abîmé. Il est lu comme [{ $name } "{ $value }"].
pgn-tag-name = L'en-tête { $written } est lu comme { $name }, car la norme n'admet dans un nom que des lettres, des chiffres et _.
pgn-repeated-tag = L'en-tête { $name } figure deux fois. C'est le second qui compte.
pgn-joined-tag = L'en-tête { $name } figure deux fois. Ses valeurs sont réunies.
pgn-late-tag = L'en-tête { $text } se trouve au milieu des coups. Ils sont lus comme une seule partie.
pgn-letters = Les initiales des pièces sont lues en { $language }.
pgn-numbered-from-zero = Les coups sont numérotés à partir de 0. Ils sont comptés à partir de { $counted }.
pgn-numbering = Le coup numéroté { $written } est le coup { $counted } de la partie. Y a-t-il un coup oublié ou répété ?
pgn-semicolon = Un point-virgule ouvre un commentaire : les coups qui le suivent sur cette ligne n'ont donc pas été joués.
pgn-percent = Une ligne qui commence par le signe « % » est ignorée : ses coups n'ont donc pas été joués.
pgn-stray-closer = Un signe { $text } qui ne ferme rien a été ignoré.
pgn-pass = Dans la ligne principale, un joueur passe son tour : { $mv }. C'est conservé, bien que les règles l'interdisent.
pgn-loose-move = { $written } n'est pas la notation habituelle. Le coup est lu comme { $mv }.
pgn-short-move = { $written } ne dit pas quelle pièce joue. Seul { $mv } convient.
pgn-untrue-mark = { $written }, au coup { $number }, indique { $claim ->
   *[capture] une prise
    [check] un échec
    [mate] un mat
    [en-passant] une prise en passant
  }, mais il n'y en a pas.
pgn-unknown-symbols = Les symboles inconnus dans { $text } ont été ignorés.
pgn-lone-n = Le N isolé est lu comme le signe d'une nouveauté, et non comme un cavalier.
pgn-unread-variation = Une variante ne peut plus être jouée à partir de { $written }, au coup { $number } des { $side ->
   *[white] Blancs
    [black] Noirs
  }. Ce passage est gardé tel quel.
pgn-aside = Le texte entre parenthèses ne remplace aucun coup. Il est gardé comme commentaire.
pgn-joined-result = Le résultat est collé au dernier coup. Ils sont lus séparément.
pgn-early-result = Un résultat précède le premier coup. Les coups qui le suivent sont lus comme la même partie.
pgn-double-forfeit = Le résultat 0-0 signifie que les deux joueurs ont perdu. Il est lu comme *.
pgn-results = Les résultats donnés pour cette partie diffèrent. Celui qui est retenu est { $result }.

pgn-check-working = Vérification
pgn-check-note = { $file }:{ $line }: remarque : { $note }
pgn-check-count = { $games ->
    [one] { $games } partie vérifiée
   *[other] { $games } parties vérifiées
  }, { $faulty ->
    [0] aucune erreur.
   *[other] dont { $faulty } avec une erreur.
  }
pgn-check-unread = { $files ->
    [one] { $count } { $files } fichier n'a pas pu être vérifié.
   *[other] { $count } { $files } fichiers n'ont pas pu être vérifiés.
  }
