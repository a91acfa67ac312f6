cli-how-to-leave = Tippe beenden oder drücke Strg-D, um aufzuhören.
cli-working = Einen Moment (Strg-C bricht ab)
