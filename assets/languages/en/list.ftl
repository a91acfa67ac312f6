### Answers that list things.

list-lost = { $side } has lost { $pieces }.
list-lost-nothing = { $side } has lost nothing.
list-material-even = Material is even.
list-material-lead = { $points ->
    [one] { $side } is ahead by 1 point.
   *[other] { $side } is ahead by { $points } points.
  }
list-letters = { $language } piece letters: { $letters }.
list-letter = { $letter } { $kind }
