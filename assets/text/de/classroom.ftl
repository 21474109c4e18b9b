class-projector = Beamer
class-set-task = Auftrag…
class-stars = Fortschritte
class-task = Auftrag des Clubs
class-task-open = Auftrag öffnen
class-task-newer = Der Auftrag des Clubs braucht eine neuere Version von Hex.
class-no-task = Kein Auftrag
class-solved = { $count } gelöst
class-challenges = Aufgaben
class-practice = Weitere Übungen
class-keep = Fortschritte der Mitglieder im Club speichern
class-keep-detail = Jedes Mitglied wird zuerst gefragt. Es kann dann an jedem Gerät weitermachen, und du siehst hier seine Sterne.
class-keep-off-question = Gespeicherte Fortschritte aller Mitglieder löschen?
class-keep-off-detail = Jedem bleibt nur, was auf seinem eigenen Gerät ist.
class-overview = Überblick
class-sheet-previous = Vorige Spalten
class-sheet-next = Nächste Spalten
class-task-column = Auftrag: { $title }
class-total = Alle Sterne
class-cell =
    { $stars ->
        [one] { $title }: { $stars } Stern
       *[other] { $title }: { $stars } Sterne
    }
class-nobody = Noch niemand ist beigetreten.
class-not-kept = Hat noch nicht zugestimmt
keep-offer = Dieser Club kann deinen Fortschritt speichern, damit du an jedem Tablet weitermachen kannst.
keep-menu-start = Fortschritt speichern…
keep-menu-stop = Nicht mehr speichern…
keep-question = Deinen Fortschritt im Club speichern?
keep-detail = Die Clubleitung sieht deine Sterne und wie viele Rätsel des Auftrags du gelöst hast. Der Server des Clubs speichert deine Ergebnisse, Wertungen und Rätsel. Die Clubleitung kann sie auch auf ein neues Gerät holen. Im Menü des Clubs kannst du das jederzeit beenden, dann werden sie dort gelöscht.
keep-here =
    { $stars ->
        [one] Auf diesem Gerät hat „{ $profile }“ { $stars } Stern.
       *[other] Auf diesem Gerät hat „{ $profile }“ { $stars } Sterne.
    }
keep-yes = Speichern
keep-yes-mine = Das bin ich: speichern
keep-yes-fresh = Das ist jemand anderes: neu beginnen
keep-no = Nicht jetzt
keep-stop-question = Deinen Fortschritt nicht mehr speichern?
keep-stop-detail = Der Club löscht seine Kopie, und die Clubleitung sieht deine Sterne nicht mehr. Was auf diesem Gerät ist, bleibt.
keep-stop-yes = Beenden und löschen
keep-welcome-back = Willkommen zurück
keep-other-here = Der Club hat deinen Fortschritt. Der auf diesem Gerät gehört vielleicht jemand anderem und bleibt deshalb getrennt.
keep-go-on-as = Als { $name } weitermachen
keep-merge = Der hier ist auch meiner…
keep-merge-question = Beide zusammenführen?
keep-merge-detail = Das kommt zu deinem Fortschritt im Club hinzu und lässt sich nicht wieder trennen.
keep-merge-yes = Zusammenführen
keep-fault = Fortschritt wird nicht gespeichert
keep-too-large = Dein Fortschritt ist zu groß für einen Club. Er bleibt auf diesem Gerät, und eine Sicherung bringt ihn auf ein anderes.
keep-newer = Die Kopie des Clubs stammt aus einer neueren Version von Hex. Aktualisiere das Spiel, um damit weiterzumachen.
keep-damaged = Die Kopie des Clubs ist beschädigt. Um sie zu ersetzen, beende das Speichern im Menü des Clubs und beginne es neu.
projector-join = Scannen, oder diese Adresse öffnen, Clubs wählen und den Code eingeben
projector-closed = Die Tür ist zu
projector-present = Anwesend: { $count }
projector-entered = Im Turnier: { $count }
projector-show-code = Code zeigen
projector-round = Runde { $round } von { $rounds }
projector-next-round = Weiter in { $seconds } s
projector-waiting = Warten auf Spieler
projector-finished = Endstand
projector-bye = { $name } setzt aus
projector-forfeit = Kampflos gewonnen
projector-void = Kein Ergebnis
projector-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
projector-board =
    { $stones ->
        [one] Brett mit { $stones } Stein
       *[other] Brett mit { $stones } Steinen
    }
