### What the terminal says between answers.

cli-how-to-leave = Type quit or press Ctrl-D to leave.
# Before a progress bar.
cli-working = Working (Ctrl-C stops)
