meeting-kicker = EIN NEUER RIVALE
mood-rest = { $name } betrachtet das Brett.
mood-thinks = { $name } denkt nach.
mood-pleased = { $name } wirkt zufrieden.
mood-worried = { $name } wirkt besorgt.
mood-wins = { $name } jubelt.
mood-loses = { $name } ist geknickt.

button-finish = Vollenden
prompt-connected = Du bist verbunden. Es bleiben nur Lücken mit je zwei Feldern: Wird eines besetzt, nimm das andere.
prompt-finishing = Die letzten Steine fallen.

prompt-swap-rule = Wer als Zweiter zieht, darf den ersten Stein übernehmen, statt zu antworten. So bleibt der Anfang fair.
button-take-swap-back = Zurücknehmen

button-the-lesson = Lektion
takeaway-kicker = EINE SACHE ZUM LERNEN
takeaway-looking = Ich suche eine Sache zum Lernen …
takeaway-mistake = Zug { $number }, { $cell }. { $reason }
takeaway-missed-win = { $cell } hätte sofort gewonnen. Prüfe vor jedem Zug, ob ein Stein deine Ränder verbindet.
takeaway-chased = Du hast { $count }-mal direkt am letzten Stein geblockt und wurdest umgangen. Blocke weiter vorn.
takeaway-bridge = Du hast { $one } und { $two } verloren, das trennte deine Steine. Wird eines davon besetzt, nimm das andere.
takeaway-rim = Du hast am Rand begonnen, auf { $cell }. Ein Stein nahe der Mitte reicht viel weiter.
takeaway-crawled =
    { $count ->
        [one] Ein Stein berührte deine eigenen. Lange Schritte sind doppelt so schnell.
       *[other] { $count } Steine in Folge berührten deine eigenen. Lange Schritte sind doppelt so schnell.
    }
takeaway-outpaced = Die Gegenseite war zuerst drüben. Zähle, wie viele Steine jede Seite braucht, und stärke deine schwächste Stelle.
takeaway-unfinished = Die Partie war noch nicht zu Ende. Auch im Rückstand kann eine Drohung sie wenden.
