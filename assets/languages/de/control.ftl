control-unreadable =
    „{ $text }“ ist keine Bedenkzeit.
    Beispiele: 10 (je zehn Minuten), 5+3 (drei Sekunden Zuschlag pro Zug),
    25d5 (fünf Sekunden Verzögerung), 10+5/3+2 (erst Weiß, dann Schwarz),
    40/90+30,30+30 (40 Züge in 90 Minuten, dann 30 Minuten dazu).
