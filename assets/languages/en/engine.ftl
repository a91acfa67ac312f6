### Trouble with a UCI engine.

engine-unlisted-option = The engine lists no option { $name }.
engine-misspelt-option = The engine lists no option { $name }. The nearest is { $nearest }.
