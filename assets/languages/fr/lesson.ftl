## Le pion

lesson-pawn = Le pion

lesson-pawn-1 = Tu as les Blancs. Le pion avance tout droit, d'une case à la fois. Chaque pièce a un nom, et ton pion s'appelle PE.
lesson-pawn-1-task = Tape PE E3 pour l'amener sur la case E3.
lesson-pawn-1-e3 = Bravo !
lesson-pawn-1-e4 = Cela fait deux cases. Une seule pour l'instant : tape PE E3.
lesson-pawn-1-kd7-task = Maintenant, avance ton pion d'une case.
lesson-pawn-1-e4-again = Bien. Le pion avance toujours, il ne recule jamais.

lesson-pawn-2 = Voici le début d'une partie. À son tout premier coup, un pion peut avancer de deux cases.
lesson-pawn-2-task = Avance PD, le pion devant ta dame, de deux cases.
lesson-pawn-2-d4 = Oui ! Désormais, ce pion n'avancera plus que d'une case à la fois.
lesson-pawn-2-d3 = Cela ne fait qu'une case. Tape PD D4 pour en faire deux.

lesson-pawn-3 = Le pion ne peut pas prendre la pièce qui est juste devant lui. Il prend en biais, une case en avant, à gauche ou à droite.
lesson-pawn-3-task = Prends le cavalier en D5.
lesson-pawn-3-exd5 = Tu l'as pris ! Ton pion est à la place du cavalier.

lesson-pawn-4 = Tu as trois pions, mais un seul peut prendre quelque chose. Souviens-toi : le pion prend en biais.
lesson-pawn-4-task = Trouve ce pion et prends une pièce noire.
lesson-pawn-4-fxg5 = Ton petit pion a pris une grosse tour !
lesson-pawn-4-f5 = C'est le bon pion, mais il n'a rien pris. Regarde en biais.

## La tour

lesson-rook = La tour

lesson-rook-1 = La tour glisse en ligne droite, aussi loin qu'elle veut : en haut, en bas, à gauche ou à droite. Ta tour s'appelle RA.
lesson-rook-1-task = Tape RA A8 pour la faire glisser tout en haut.
lesson-rook-1-ra8 = Tout ce chemin en un seul coup !
lesson-rook-1-kg5-task = Maintenant, fais glisser ta tour sur le côté, jusqu'en D8.
lesson-rook-1-rd8 = Bien. C'est ainsi que la tour se déplace.

lesson-rook-2 = La tour prend une pièce en glissant jusque sur sa case.
lesson-rook-2-task = Prends le cavalier noir avec ta tour.
lesson-rook-2-rxg4 = Attrapé ! Le cavalier quitte l'échiquier.

lesson-rook-3 = La tour ne saute par-dessus rien, pas même ton propre pion.
lesson-rook-3-task = Prends la seule pièce noire que ta tour peut atteindre.
lesson-rook-3-rxa4 = C'est ça. Il n'y avait rien entre ta tour et le cavalier.

lesson-rook-4 = Ta tour a faim.
lesson-rook-4-task = Prends les trois pions noirs, un à chaque coup.
lesson-rook-4-rxa5 = Et d'un !
lesson-rook-4-kh7-task = Prends le pion suivant.
lesson-rook-4-rxe5 = Et de deux !
lesson-rook-4-kg6-task = Prends le dernier pion.
lesson-rook-4-rxe3 = Et de trois ! En haut, sur le côté, puis en bas.

## Le fou

lesson-bishop = Le fou

lesson-bishop-1 = Le fou glisse en biais, aussi loin qu'il veut. Une ligne en biais s'appelle une diagonale. Ton fou s'appelle BC.
lesson-bishop-1-task = Tape BC G5.
lesson-bishop-1-bg5 = Bien !
lesson-bishop-1-kf7-task = Maintenant, fais glisser ton fou sur l'autre diagonale, jusqu'en D8.
lesson-bishop-1-bd8 = Tu as vu ? Ton fou est resté tout le temps sur les cases foncées.

lesson-bishop-2 = Le fou peut prendre une pièce de très loin, si rien ne lui barre la route.
lesson-bishop-2-task = Prends la tour noire avec ton fou.
lesson-bishop-2-bxb7 = À travers tout l'échiquier !

lesson-bishop-3 = Tu as deux fous. L'un reste toujours sur les cases claires, l'autre sur les cases foncées. Un seul peut atteindre B5.
lesson-bishop-3-task = Amène ce fou en B5.
lesson-bishop-3-bb5 = Oui. B5 est une case claire : il fallait ton fou de cases claires.

lesson-bishop-4 = C'est l'heure du zigzag.
lesson-bishop-4-task = Prends les trois pions noirs avec ton fou, un à chaque coup.
lesson-bishop-4-bxg5 = Et d'un !
lesson-bishop-4-kh7-task = Prends le pion suivant.
lesson-bishop-4-bxe7 = Et de deux !
lesson-bishop-4-kg6-task = Prends le dernier pion.
lesson-bishop-4-bxb4 = Et de trois ! Le fou peut aussi reculer.

## La dame

lesson-queen = La dame

lesson-queen-1 = La dame est ta pièce la plus forte. Elle glisse tout droit comme la tour, ou en biais comme le fou. Elle s'appelle Q.
lesson-queen-1-task = Tape Q D5.
lesson-queen-1-qd5 = C'était tout droit, comme la tour.
lesson-queen-1-kb6-task = Maintenant, fais glisser ta dame en biais, jusqu'en G8.
lesson-queen-1-qg8 = Et là, c'était comme le fou.

lesson-queen-2 = Suis des yeux chaque ligne qui part de ta dame : tout droit et en biais.
lesson-queen-2-task = Prends la seule pièce noire qu'elle peut atteindre.
lesson-queen-2-qxg7 = Oui ! Le cavalier était plus près, mais sur aucune de ses lignes.

lesson-queen-3-task = Prends les trois pions noirs avec ta dame, un à chaque coup.
lesson-queen-3-qxh5 = Et d'un !
lesson-queen-3-kb7-task = Prends le pion suivant.
lesson-queen-3-qxc5 = Et de deux !
lesson-queen-3-kb8-task = Prends le dernier pion.
lesson-queen-3-qxa3 = Et de trois ! Aucune autre pièce ne voyage aussi vite.

## Le roi

lesson-king = Le roi

lesson-king-1 = Le roi est la pièce que tu dois protéger. Il ne fait qu'un pas, dans n'importe quelle direction. Son nom est un grand K.
lesson-king-1-task = Tape K E2.
lesson-king-1-ke2 = Un pas.
lesson-king-1-ke7-task = Maintenant, déplace ton roi en biais, en D3.
lesson-king-1-kd3 = Bien. Il est lent, mais il va dans tous les sens.

lesson-king-2 = Le roi ne doit jamais aller là où il pourrait être pris. Regarde où peuvent glisser les deux tours noires.
lesson-king-2-task = Mets ton roi sur la seule case sûre.
lesson-king-2-kf1 = À l'abri ! Aucune des deux tours n'attaque F1.

lesson-king-3 = Le roi peut prendre une pièce à côté de lui, mais seulement si aucune autre pièce ne la protège.
lesson-king-3-task = Prends la pièce qui n'est pas protégée.
lesson-king-3-kxf4 = C'est ça. Le pion protégeait le cavalier, mais rien ne protégeait le fou.

## Le cavalier

lesson-knight = Le cavalier

lesson-knight-1 = Le cavalier ressemble à un cheval. Il saute en L : deux cases tout droit, puis une sur le côté. Son nom commence par un petit k.
lesson-knight-1-task = Tape kG F3.
lesson-knight-1-nf3 = Deux cases vers le haut, et une à gauche.
lesson-knight-1-ke7-task = Maintenant, fais sauter ton cavalier en D4.
lesson-knight-1-nd4 = Deux cases à gauche, et une vers le haut. Le L se tourne dans tous les sens.

lesson-knight-2 = Seul le cavalier peut sauter par-dessus les autres pièces.
lesson-knight-2-task = Fais sauter ton cavalier kB, qui est en B1, par-dessus tes pions.
lesson-knight-2-nc3 = Hop ! Les pions n'ont pas eu à bouger.
lesson-knight-2-nf3 = Joli saut, mais c'est kG. Essaie ton autre cavalier, kB.
lesson-knight-2-nh3 = Ce cavalier-là, c'est kG. Essaie ton autre cavalier, kB.

lesson-knight-3 = Le cavalier ne prend que la pièce sur laquelle il atterrit, pas celles qu'il survole.
lesson-knight-3-task = Prends une pièce noire avec ton cavalier.
lesson-knight-3-nxc6 = Oui ! Les pions étaient trop près, mais la tour était juste au bout d'un L.

lesson-knight-4 = Prévois ton chemin. Prends le pion en E4 avec ton cavalier, en deux sauts seulement.
lesson-knight-4-task = Fais le premier saut.
lesson-knight-4-nc3 = Bon plan.
lesson-knight-4-kg7-task = Maintenant, prends le pion.
lesson-knight-4-nxe4 = Deux sauts, et il est à toi !
lesson-knight-4-na3 = Depuis A3, ton cavalier ne peut pas atteindre E4. Saute vers le centre.

## La prise

lesson-capturing = La prise

lesson-capturing-1 = Prendre une pièce, cela s'appelle une prise. Tu vas sur sa case, et elle quitte l'échiquier.
lesson-capturing-1-task = Prends le cavalier noir.
lesson-capturing-1-bxb5 = Tu as maintenant un fou de plus que les Noirs.

lesson-capturing-2 = Avant de prendre, demande-toi : les Noirs peuvent-ils reprendre ? Ta tour peut prendre deux pièces.
lesson-capturing-2-task = Prends celle que tu peux prendre sans danger.
lesson-capturing-2-rxa2 = Un fou gratuit ! Là, rien ne peut prendre ta tour.
lesson-capturing-2-rxd5 = Le cavalier est protégé. Le pion en E6 prendrait ta tour.

lesson-capturing-3 = Le fou noir vient de prendre ton cavalier en C3. Quand tu perds une pièce, cherche comment en reprendre une.
lesson-capturing-3-task = Prends ce fou.
lesson-capturing-3-bxc3 = Un cavalier contre un fou. Cela s'appelle un échange.

## La valeur des pièces

lesson-values = La valeur des pièces

lesson-values-1 = Le pion vaut 1 point. Le cavalier et le fou en valent 3, la tour 5 et la dame 9. Ton cavalier a deux prises possibles.
lesson-values-1-task = Prends ce qui vaut le plus.
lesson-values-1-nxc6 = Oui ! Une tour vaut cinq pions.
lesson-values-1-nxf5 = Un pion ne vaut que 1 point. Tu peux en gagner 5.

lesson-values-2 = Ton pion peut prendre la tour ou la dame.
lesson-values-2-task = Prends celle qui vaut le plus.
lesson-values-2-dxe5 = La dame vaut 9 points, plus que toutes les autres.
lesson-values-2-dxc5 = La tour vaut 5 points, mais la dame en vaut 9.

lesson-values-3 = Ce n'est pas grave de perdre une pièce, si tu en gagnes une plus forte.
lesson-values-3-task = Fais un échange qui te coûte 3 points et t'en rapporte 5.
lesson-values-3-bxd5 = Les Noirs peuvent prendre ton fou, mais tu gagnes quand même 2 points.

## L'échec

lesson-check = L'échec

lesson-check-1 = Quand une pièce attaque un roi, cela s'appelle un échec.
lesson-check-1-task = Fais échec au roi noir avec ta tour.
lesson-check-1-ra8 = Échec ! Les Noirs doivent sauver leur roi tout de suite.

lesson-check-2 = Cette fois, la tour noire fait échec à ton roi. Il y a trois façons de parer un échec. La première, c'est de fuir.
lesson-check-2-task = Mets ton roi sur une case sûre.
lesson-check-2-kf1 = À l'abri. Ton roi a quitté la ligne de la tour.

lesson-check-3 = La deuxième façon de parer un échec, c'est de barrer la route.
lesson-check-3-task = Mets une pièce entre la tour noire et ton roi.
lesson-check-3-be2 = Ton fou sert de bouclier à ton roi.
lesson-check-3-kd1 = Ça, c'est fuir. Cette fois, barre la route avec ton fou.

lesson-check-4 = La troisième façon de parer un échec est souvent la meilleure.
lesson-check-4-task = Prends la pièce qui fait échec.
lesson-check-4-bxe8 = Plus de tour, plus d'échec ! Retiens bien : fuir, barrer la route ou prendre.
lesson-check-4-be2 = Cela barre la route, mais ton fou peut prendre la tour.
lesson-check-4-kd1 = Pas besoin de fuir. Ton fou peut prendre la tour.

## L'échec et mat

lesson-checkmate = L'échec et mat

lesson-checkmate-1 = Le mat est un échec impossible à parer, et il gagne la partie. Ta tour en A7 empêche le roi noir de descendre.
lesson-checkmate-1-task = Fais mat avec ton autre tour.
lesson-checkmate-1-rh8 = Échec et mat ! Le roi ne peut pas fuir, et les Noirs ne peuvent ni barrer la route ni prendre.
lesson-checkmate-1-ra8 = C'est échec, mais le roi descend. Laisse cette tour en A7.

lesson-checkmate-2 = Le roi ne peut pas prendre une pièce protégée. Ta dame et ton fou visent tous les deux le pion en F7.
lesson-checkmate-2-task = Fais mat.
lesson-checkmate-2-qxf7 = Échec et mat ! Ton fou protège ta dame, et le roi ne peut donc pas la prendre.
lesson-checkmate-2-bxf7 = C'est échec, mais le roi peut s'écarter. Essaie avec ta dame.

lesson-checkmate-3 = Le roi noir est enfermé par ses propres pièces.
lesson-checkmate-3-task = Fais mat avec ton cavalier.
lesson-checkmate-3-nf7 = Échec et mat ! Rien ne barre la route à un cavalier.
lesson-checkmate-3-ng6 = C'est échec, mais le pion en H7 prend ton cavalier.

lesson-checkmate-4 = Cette fois, tu as les Noirs. Les Blancs ont avancé deux pions et ouvert un chemin vers leur roi.
lesson-checkmate-4-task = Fais mat avec ta dame.
lesson-checkmate-4-qh4 = Échec et mat en deux coups, le plus rapide de tous !

## Le pat

lesson-stalemate = Le pat

lesson-stalemate-1 = Quand un joueur n'est pas en échec mais n'a plus aucun coup, c'est le pat. La partie est nulle : personne ne gagne.
lesson-stalemate-1-task = Vois par toi-même : mets ta dame en G6.
lesson-stalemate-1-qg6 = Pat. Le roi n'est pas en échec, mais toutes les cases autour de lui sont attaquées.

lesson-stalemate-2 = Quand tu es en train de gagner, attention au pat ! Pour faire mat, il faut un échec.
lesson-stalemate-2-task = Fais mat avec ta dame.
lesson-stalemate-2-qc8 = Échec, et aucune issue. Tu as gagné !
lesson-stalemate-2-qc7 = Pat ! Les Noirs n'ont aucun coup, mais ne sont pas en échec.

lesson-stalemate-3 = Quand tu es en train de perdre, le pat peut te sauver.
lesson-stalemate-3-task = Sans ta tour, tu n'aurais plus aucun coup : alors donne-la ! Fais un échec qui oblige le roi noir à la prendre.
lesson-stalemate-3-rg8 = Le roi doit prendre ta tour. Ensuite, tu n'as plus aucun coup, et la partie est nulle !

## Le roque

lesson-castling = Le roque

lesson-castling-1 = Le roque déplace deux pièces à la fois. Ton roi fait deux pas vers une tour, et la tour saute par-dessus lui. Aucun des deux ne doit avoir déjà bougé.
lesson-castling-1-task = Tape petit roque.
lesson-castling-1-oo = Ton roi est à l'abri derrière ses pions, et ta tour est prête à jouer.

lesson-castling-2 = Tu peux aussi roquer avec la tour la plus éloignée. Là encore, ton roi ne fait que deux pas.
lesson-castling-2-task = Tape grand roque.
lesson-castling-2-ooo = Ton roi est en C1, et ta tour a sauté en D1.

lesson-castling-3 = Les cases entre ton roi et ta tour doivent être vides. Ton fou en F1 gêne le passage.
lesson-castling-3-task = Mets ton fou en D3.
lesson-castling-3-bd3 = La voie est libre.
lesson-castling-3-be7-task = Maintenant, roque.
lesson-castling-3-oo = Bravo. Essaie de roquer tôt dans chaque partie.

lesson-castling-4 = Ton roi ne peut pas roquer s'il est en échec, s'il traverse une case attaquée ou s'il y arrive. Regarde ce que vise le fou noir.
lesson-castling-4-task = Roque du côté permis.
lesson-castling-4-ooo = C'est ça. Le fou attaque F1 : ton roi ne pouvait donc pas faire le petit roque.

## La promotion

lesson-promotion = La promotion

lesson-promotion-1 = Un pion qui atteint la dernière rangée devient une dame, une tour, un fou ou un cavalier. Cela s'appelle la promotion.
lesson-promotion-1-task = Tape PA A8 dame.
lesson-promotion-1-a8q = Une nouvelle dame ! Tu y as droit même si ta première dame est encore là.
lesson-promotion-1-a8r = C'est permis, mais la dame est plus forte. Tape PA A8 dame.

lesson-promotion-2 = Le cavalier bloque ton pion. Mais un pion peut aussi atteindre la dernière rangée en prenant.
lesson-promotion-2-task = Fais une nouvelle dame.
lesson-promotion-2-cxd8q = Tu as gagné une tour et fait une dame, en un seul coup !

lesson-promotion-3 = La dame n'est pas toujours le meilleur choix.
lesson-promotion-3-task = Transforme ton pion en une pièce qui attaque à la fois le roi noir et la dame noire.
lesson-promotion-3-e8n = Un cavalier, avec échec !
lesson-promotion-3-e8q = Ce n'est pas échec, et la dame noire ferait mat en C1. Essaie une autre pièce.
lesson-promotion-3-kf7-task = Maintenant, prends la dame.
lesson-promotion-3-nxc7 = Seul un cavalier pouvait faire cela.

## La prise en passant

lesson-en-passant = La prise en passant

lesson-en-passant-1 = Les pions ont une façon de prendre bien à eux. Elle s'appelle la prise en passant.
lesson-en-passant-1-task = Pour la voir, avance d'abord ton pion en E5.
lesson-en-passant-1-d5 = Le pion noir a avancé de deux cases, pour échapper au tien.
lesson-en-passant-1-d5-task = Prends-le comme s'il n'avait avancé que d'une case : tape PE D6.
lesson-en-passant-1-exd6 = Voilà la prise en passant ! Ton pion est en D6, et le pion en D5 a disparu.

lesson-en-passant-2 = La prise en passant n'est permise qu'au coup qui suit. Le pion en D5 est là depuis un moment, mais le pion en B5 arrive tout juste de B7.
lesson-en-passant-2-task = Prends en passant.
lesson-en-passant-2-cxb6 = Oui. Un coup plus tard, il aurait été trop tard.

lesson-en-passant-3 = Cette fois, tu as les Noirs, et ton pion avance vers la rangée 1. Les Blancs viennent de pousser un pion de G2 en G4.
lesson-en-passant-3-task = Prends ce pion en passant.
lesson-en-passant-3-fxg3 = C'est ça. Ton pion arrive sur la case que le pion blanc a sautée.

## Bien commencer

lesson-opening = Bien commencer

lesson-opening-1 = Les quatre cases du centre sont D4, E4, D5 et E5. C'est près d'elles que les pièces sont les plus fortes.
lesson-opening-1-task = Commence la partie en plaçant un pion sur une case du centre.
lesson-opening-1-e4 = Bien. Cela ouvre aussi la route à ta dame et à un fou.
lesson-opening-1-e3 = Presque. Avance de deux cases, en plein centre.

lesson-opening-2 = Ensuite, sors tes cavaliers. Leur place est près du centre, pas au bord.
lesson-opening-2-task = Fais sauter un cavalier là où il vise deux des quatre cases du centre.
lesson-opening-2-nf3 = Bien. Ton cavalier vise D4 et attaque le pion en E5.
lesson-opening-2-nc3 = Bien. Ton cavalier vise D5 et protège ton pion en E4.
lesson-opening-2-nh3 = Au bord, un cavalier ne peut pas faire grand-chose. Saute vers le centre.
lesson-opening-2-ne2 = Là, il ne vise que D4, et il gêne ton fou. Saute plus loin.

lesson-opening-3 = Sors aussi tes fous. Le pion en F7 est faible, car seul le roi noir le protège.
lesson-opening-3-task = Place un fou pour qu'il vise F7.
lesson-opening-3-bc4 = Une belle case pour ton fou.
lesson-opening-3-bc5-task = Maintenant, mets ton roi à l'abri : roque.
lesson-opening-3-oo = Un pion au centre, les pièces sorties, le roi à l'abri. Voilà un bon début !

lesson-opening-4 = Ne sors pas ta dame trop tôt, sinon elle se fera pourchasser. C'est justement l'erreur que les Noirs ont faite.
lesson-opening-4-task = Sors un cavalier pour qu'il attaque leur dame.
lesson-opening-4-nc3 = Ton cavalier est sorti, et les Noirs doivent perdre un coup à rejouer leur dame.

## Les pièces en prise

lesson-hanging-piece = Les pièces en prise

lesson-hanging-piece-1 = Une pièce attaquée que rien ne protège est en prise. Tu peux la prendre sans rien perdre.
lesson-hanging-piece-1-task = Trouve la pièce noire en prise, et prends-la.
lesson-hanging-piece-1-qxh5 = Un fou gratuit ! Avant chaque coup, cherche les pièces en prise.

lesson-hanging-piece-2 = Ta dame peut prendre deux pièces, mais une seule est sans protection.
lesson-hanging-piece-2-task = Prends celle-là.
lesson-hanging-piece-2-qxg4 = Oui. Rien ne protégeait le fou.
lesson-hanging-piece-2-qxd5 = Le pion en C6 protège le cavalier. Tu perdrais ta dame.

lesson-hanging-piece-3 = Tes pièces aussi peuvent être en prise ! La tour noire attaque ton cavalier, et rien ne le protège.
lesson-hanging-piece-3-task = Protège ton cavalier avec un pion.
lesson-hanging-piece-3-f3 = Maintenant, si la tour prend ton cavalier, ton pion prend la tour.
lesson-hanging-piece-3-f4 = Trop loin. Un pion protège les cases qui sont un pas devant lui, en biais.

## La fourchette

lesson-fork = La fourchette

lesson-fork-1 = Une fourchette, c'est une pièce qui en attaque deux à la fois. Les Noirs ne peuvent en sauver qu'une.
lesson-fork-1-task = Fais sauter ton cavalier pour qu'il attaque le roi et la tour.
lesson-fork-1-ne7 = Fourchette ! Les Noirs doivent sauver leur roi.
lesson-fork-1-nf6 = C'est échec, mais cela n'attaque pas la tour.
lesson-fork-1-nb6 = Cela n'attaque que la tour. Attaque aussi le roi.
lesson-fork-1-kf8-task = Maintenant, prends la tour.
lesson-fork-1-nxc8 = Ta fourchette a gagné une tour.

lesson-fork-2 = Même un pion peut faire une fourchette.
lesson-fork-2-task = Avance un pion pour qu'il attaque à la fois la tour et le cavalier.
lesson-fork-2-d5 = Fourchette ! Les Noirs ne peuvent pas sauver les deux.
lesson-fork-2-rc3 = La tour s'est enfuie.
lesson-fork-2-rc3-task = Prends le cavalier.
lesson-fork-2-dxe6 = Un pion a gagné un cavalier.

lesson-fork-3 = La dame est très forte en fourchettes, car elle regarde de tous les côtés.
lesson-fork-3-task = Fais un échec qui attaque aussi la tour en A8, depuis une case où ta dame ne risque rien.
lesson-fork-3-qd5 = Une fourchette, sur deux diagonales !
lesson-fork-3-qd8 = Là, la tour prendrait ta dame.
lesson-fork-3-qb3 = C'est échec, mais cela n'attaque pas la tour.
lesson-fork-3-kh7-task = Maintenant, prends la tour.
lesson-fork-3-qxa8 = Ta fourchette a gagné une tour.

## Le clouage

lesson-pin = Le clouage

lesson-pin-1 = Une pièce est clouée quand elle ne peut pas s'écarter, parce que son roi est derrière elle. La dame et le roi noirs sont sur la même ligne.
lesson-pin-1-task = Cloue la dame avec ta tour.
lesson-pin-1-re1 = Clouée ! La dame ne peut pas quitter cette ligne.
lesson-pin-1-qxe1 = Elle a pris ta tour, mais ton fou protège cette case.
lesson-pin-1-qxe1-task = Prends la dame.
lesson-pin-1-bxe1 = Tu as donné 5 points, et tu en as gagné 9.

lesson-pin-2 = Le fou cloue sur une diagonale.
lesson-pin-2-task = Cloue la dame noire devant son roi avec ton fou.
lesson-pin-2-bb5 = Clouée ! Et ton pion protège ton fou.
lesson-pin-2-qxb5-task = Maintenant, prends la dame.
lesson-pin-2-axb5 = Tu as gagné une dame contre un fou.

lesson-pin-3 = Ta tour cloue le cavalier noir : il ne peut pas s'enfuir. Ne le prends pas encore, car un pion le protège.
lesson-pin-3-task = Attaque-le une deuxième fois, avec un pion.
lesson-pin-3-f4 = Le cavalier est attaqué, et il ne peut pas bouger.
lesson-pin-3-rxe5 = Le pion prendrait ta tour. Tu donnerais 5 points contre 3 seulement.
lesson-pin-3-kd7 = Le roi s'est écarté.
lesson-pin-3-kd7-task = Vite, prends le cavalier avec ton pion !
lesson-pin-3-fxe5 = Ton clouage a gagné un cavalier.
lesson-pin-3-rxe5-again = Le pion en D6 prendrait ta tour. Sers-toi de ton pion.

## L'enfilade

lesson-skewer = L'enfilade

lesson-skewer-1 = Dans une enfilade, tu attaques une grosse pièce. Quand elle s'écarte, tu prends celle qui est derrière.
lesson-skewer-1-task = Fais échec avec ta tour, de façon que la dame soit derrière le roi.
lesson-skewer-1-re1 = Enfilade ! Le roi doit s'écarter.
lesson-skewer-1-kd6-task = Maintenant, prends la dame.
lesson-skewer-1-rxe8 = Ton enfilade a gagné une dame.

lesson-skewer-2 = Le roi noir et sa tour sont sur la même diagonale.
lesson-skewer-2-task = Fais une enfilade avec ton fou.
lesson-skewer-2-bb3 = Échec, avec la tour juste derrière.
lesson-skewer-2-be4 = Ce n'est pas la bonne diagonale, et le roi prendrait ton fou.
lesson-skewer-2-kd4-task = Maintenant, prends la tour.
lesson-skewer-2-bxg8 = Ton enfilade a gagné une tour.

lesson-skewer-3 = L'enfilade marche aussi sur une rangée.
lesson-skewer-3-task = Trouve l'échec qui gagne la tour noire.
lesson-skewer-3-rh8 = Le roi doit quitter la rangée du haut.
lesson-skewer-3-rd1 = C'est échec, mais il n'y a rien derrière le roi sur cette ligne.
lesson-skewer-3-kd7-task = Maintenant, prends la tour.
lesson-skewer-3-rxa8 = Ton enfilade a gagné une tour.

## L'attaque à la découverte

lesson-discovered-attack = L'attaque à la découverte

lesson-discovered-attack-1 = Ta tour se cache derrière ton cavalier. Quand le cavalier s'en va, la tour fait échec. C'est une attaque à la découverte.
lesson-discovered-attack-1-task = Déplace ton cavalier pour qu'il attaque la dame.
lesson-discovered-attack-1-nc5 = Deux attaques à la fois ! Les Noirs doivent parer l'échec.
lesson-discovered-attack-1-kd8-task = Maintenant, prends la dame.
lesson-discovered-attack-1-nxa6 = Ta tour a fait échec, et ton cavalier a gagné la dame.

lesson-discovered-attack-2 = Entre ta tour et la dame noire, il n'y a que ton fou.
lesson-discovered-attack-2-task = Déplace ton fou en faisant échec : les Noirs n'auront pas le temps de sauver leur dame.
lesson-discovered-attack-2-bxh7 = Échec ! Et maintenant, ta tour attaque la dame.
lesson-discovered-attack-2-kxh7-task = Maintenant, prends la dame.
lesson-discovered-attack-2-rxd5 = Tu as donné un fou et gagné une dame.

lesson-discovered-attack-3 = Même un pion peut découvrir une attaque.
lesson-discovered-attack-3-task = Trouve le coup qui laisse ton fou faire échec, et qui attaque aussi la tour.
lesson-discovered-attack-3-d5 = Ton fou fait échec, et ton pion attaque la tour.
lesson-discovered-attack-3-kg8-task = Maintenant, prends la tour.
lesson-discovered-attack-3-dxe6 = Un tout petit pas a gagné une tour.

## Les pièces piégées

lesson-trapped-piece = Les pièces piégées

lesson-trapped-piece-1 = Une pièce qui n'a aucune case sûre où aller est piégée. Attaque-la, et elle est à toi. Le cavalier noir est coincé au bord.
lesson-trapped-piece-1-task = Attaque le cavalier avec un pion.
lesson-trapped-piece-1-g4 = Le cavalier n'a aucune case sûre.
lesson-trapped-piece-1-nf4 = Il essaie de fuir.
lesson-trapped-piece-1-nf4-task = Prends le cavalier !
lesson-trapped-piece-1-exf4 = Voilà pourquoi les cavaliers n'aiment pas le bord.

lesson-trapped-piece-2 = Les pions noirs empêchent leur propre fou de reculer.
lesson-trapped-piece-2-task = Piège ce fou : attaque-le avec un pion.
lesson-trapped-piece-2-c5 = Le fou n'a plus aucune case sûre.
lesson-trapped-piece-2-bxc5-task = Il a pris un pion, mais maintenant tu peux le prendre.
lesson-trapped-piece-2-bxc5 = Tu as gagné un fou contre un pion.

## Le mat du couloir

lesson-back-rank-mate = Le mat du couloir

lesson-back-rank-mate-1 = Le roi noir est sur sa rangée de départ comme dans un couloir. Il ne peut pas en sortir, car ses propres pions lui barrent la route.
lesson-back-rank-mate-1-task = Fais mat avec ta tour.
lesson-back-rank-mate-1-rd8 = Échec et mat ! Ses propres pions l'ont enfermé.

lesson-back-rank-mate-2 = Une tour noire garde le couloir, mais tu as deux tours, l'une derrière l'autre. Fais mat en deux coups.
lesson-back-rank-mate-2-task = Commence par un échec.
lesson-back-rank-mate-2-rd8 = Les Noirs sont obligés de prendre cette tour.
lesson-back-rank-mate-2-rxd8-task = Maintenant, fais mat.
lesson-back-rank-mate-2-rxd8 = Échec et mat ! Deux tours valent mieux qu'une.

lesson-back-rank-mate-3 = Surveille aussi ton propre couloir ! Les Noirs veulent faire mat en jouant leur tour en D1.
lesson-back-rank-mate-3-task = Ouvre une porte à ton roi : avance un de tes pions.
lesson-back-rank-mate-3-h3 = Bien. Maintenant, ton roi peut sortir du couloir.

## Le mat avec la dame

lesson-queen-mate = Le mat avec la dame

lesson-queen-mate-1 = Pour mater avec la dame, repousse d'abord le roi vers le bord. Ne fais pas échec : enferme-le dans une boîte.
lesson-queen-mate-1-task = Place ta dame à un saut de cavalier du roi noir.
lesson-queen-mate-1-qd5 = Bien. Imite chacun de ses pas, et la boîte rétrécit. Arrête-toi quand il est au bord.

lesson-queen-mate-2 = Ta dame ne peut pas mater toute seule, alors ton roi est venu l'aider. Le roi noir est au bord.
lesson-queen-mate-2-task = Fais mat.
lesson-queen-mate-2-qe7 = Échec et mat ! Ton roi protège ta dame.
lesson-queen-mate-2-qg8 = Échec et mat ! Ton roi l'empêche de descendre.

lesson-queen-mate-3 = Le roi noir est enfermé. Si ta dame s'approche encore, tu risques le pat.
lesson-queen-mate-3-task = Fais mat en deux coups : rapproche d'abord ton roi.
lesson-queen-mate-3-kg6 = Ton roi est prêt à aider.
lesson-queen-mate-3-kg8-task = Maintenant, fais mat.
lesson-queen-mate-3-qg7 = Échec et mat ! Le roi et la dame ont réussi ensemble.
lesson-queen-mate-3-qf7 = Pat ! Laisse toujours un coup au roi noir.
lesson-queen-mate-3-ke6 = Ton roi est encore trop loin. Marche vers le coin.

lesson-queen-mate-4 = À toi de tout faire, maintenant. Rétrécis la boîte, amène ton roi, et attention au pat.
lesson-queen-mate-4-task = Mate le roi noir.

## Le mat avec la tour

lesson-rook-mate = Le mat avec la tour

lesson-rook-mate-1 = La tour dresse une barrière que le roi ne peut pas franchir.
lesson-rook-mate-1-task = Place ta tour pour que le roi noir ne puisse plus quitter la rangée du haut.
lesson-rook-mate-1-ra7 = Le voilà enfermé. Ensuite, ton roi vient aider.
lesson-rook-mate-1-ra8 = Cet échec le chasse de la rangée du haut. Dresse la barrière juste en dessous de lui.
lesson-rook-mate-1-ra6 = Il peut encore descendre sur la rangée 7. Dresse la barrière une rangée plus haut.

lesson-rook-mate-2 = Les deux rois sont face à face : ton roi empêche donc le roi noir de descendre.
lesson-rook-mate-2-task = Fais mat avec ta tour.
lesson-rook-mate-2-ra8 = Échec et mat ! Attends que les rois soient face à face, puis fais échec.

lesson-rook-mate-3 = Fais mat en deux coups.
lesson-rook-mate-3-task = Joue d'abord ton roi, pour obliger le roi noir à venir en face de lui.
lesson-rook-mate-3-kg6 = Les Noirs n'ont qu'un seul coup.
lesson-rook-mate-3-kh7 = Les rois sont face à face.
lesson-rook-mate-3-kh7-task = Fais mat.
lesson-rook-mate-3-rh1 = Échec et mat ! Le côté de l'échiquier est un bord, lui aussi.
lesson-rook-mate-3-ra8 = Trop tôt : le roi s'échappe en H7. Joue d'abord ton roi.
lesson-rook-mate-3-ra8-again = Échec et mat ! Tu sais maintenant gagner avec une seule tour.

lesson-rook-mate-4 = À toi de tout faire, maintenant. Dresse la barrière, amène ton roi, et repousse l'autre rangée par rangée. Garde ta tour à l'abri.
lesson-rook-mate-4-task = Mate le roi noir.
