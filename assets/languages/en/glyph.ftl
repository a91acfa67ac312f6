### What the symbols of annotated games mean, by their numbers in PGN.

# The standard gives 22, 26, 32, 36, 40, 44, 132 and 138 to White, but Lichess and printed books use
# them for either side, so they name none.
glyph-meaning = { $glyph ->
    [1] a good move
    [2] a mistake
    [3] a brilliant move
    [4] a blunder
    [5] an interesting move
    [6] a dubious move
    [7] the only move
    [8] the only move
    [10] the position is equal
    [11] the position is equal and quiet
    [12] the position is equal and lively
    [13] the position is unclear
    [14] White is slightly better
    [15] Black is slightly better
    [16] White is better
    [17] Black is better
    [18] White is winning
    [19] Black is winning
    [20] White has a crushing advantage
    [21] Black has a crushing advantage
    [22] zugzwang
    [23] Black is in zugzwang
    [26] more space
    [27] Black has more space
    [32] a lead in development
    [33] Black is ahead in development
    [36] with the initiative
    [37] Black has the initiative
    [40] with an attack
    [41] Black has the attack
    [44] with compensation for the material
    [45] Black has compensation for the material
    [132] with counterplay
    [133] Black has counterplay
    [138] time trouble
    [139] Black is short of time
    [140] with the idea
    [141] aimed against
    [142] better is
    [143] worse is
    [145] the editor's remark
   *[146] a new move
  }
