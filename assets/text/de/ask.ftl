ask-kicker = DAS BRETT FRAGEN
ask-choose = Wähle eine Gruppe
ask-choose-detail = Der Löser sagt, ob sie verbunden ist.
ask-where = Wohin soll { $cell }?
ask-where-detail = Wähle einen Rand oder eine andere Gruppe von { $color }.
ask-to = Mit { $to }
ask-question = { $from } mit { $to }
ask-working = Beweis wird gesucht…
ask-connected = Verbunden
ask-connected-detail =
    { $cells ->
        [one] Auch wenn { $color } beginnt. Nötig ist das markierte Feld.
       *[other] Auch wenn { $color } beginnt. Nötig sind die { $cells } markierten Felder.
    }
ask-joined-detail = Die Steine verbinden beide schon.
ask-first = Verbunden, wenn am Zug
ask-makes = { $color } verbindet mit { $cell }.
ask-cuts = { $color } trennt mit { $cell }.
ask-cut = Getrennt
ask-cut-detail = Auch wenn { $color } beginnt.
ask-unknown = Nicht bekannt
ask-unknown-detail = Die Zeit reichte nicht für den ganzen Beweis.
ask-end = Frage beenden
ask-beyond-links = Auch eine Gruppe ohne gezeichnete Verbindung kann verbunden sein. In der Analyse klärt das „Fragen“.

trial-make = Verbinde selbst
trial-break = Trenne selbst
trial-fresh = Spiele { $color }; der Löser antwortet. Die Partie bleibt, wie sie ist.
trial-reply = { $color } antwortete { $cell }.
trial-no-reply = { $color } hat keine Antwort.
trial-holds = Die Verbindung hält
trial-broken = Die Verbindung reißt
trial-go-on = Spiele es zu Ende.
trial-undo = Nimm zurück und versuche ein anderes Feld.
trial-walled-off = Zwischen beiden bleibt kein Weg.
trial-again = Von vorn
trial-end = Versuch beenden

ladder-play = Leiter ausspielen
ladder-kicker = Leiter von { $color } ab { $cell }
ladder-escapes = Die Leiter kommt durch
ladder-escapes-detail = Sie läuft bis { $last }. Dann verbindet der Fluchtstein { $stone } sie mit { $to }.
ladder-fails = Die Leiter scheitert
ladder-blocked-detail = Sie endet auf { $last }, wo { $stone } sie aufhält.
ladder-side-detail = Sie endet auf { $last }, und kein Stein hilft ihr.
ladder-hide = Leiter ausblenden
ladder-next = Nächste Leiter
ladder-keep = Diese Züge spielen
