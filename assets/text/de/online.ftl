name-friend = Dein Freund
online-invite = Freund einladen
online-create = Einladung erstellen
online-by-server = Du bekommst einen Link zum Verschicken. Wer ihn zuerst öffnet, spielt über { $host } gegen dich, live oder über Tage.
online-by-links = Ihr schickt euch nach jedem Zug einen Link. Das geht ohne Server, ohne Konto und ohne Uhr.
online-prefer-links = Per Link spielen
online-prefer-links-detail = Ohne Server
options-server = Server für Partien mit Freunden
options-server-field = Adresse
options-server-bad = Das ist keine Adresse. Beispiele: hex.example.org oder 192.168.1.20:8080.

share-invitation = Schick diesen Link oder lass ihn deinen Freund scannen. Wer später kommt, schaut zu.
share-letter = Schick diesen Link deinem Freund. Er antwortet mit einem eigenen.
share-letter-pasted = Schick diesen Text deinem Freund. Er fügt ihn in Hex ein und antwortet genauso.
share-watch = Zuschauer einladen
share-watch-detail = Wer diesen Link hat, kann zusehen, aber nicht ziehen.
share-seat = Platz übertragen
share-seat-detail = Öffne den Link auf deinem anderen Gerät. Er gilt nur einmal, und wer ihn öffnet, spielt an deiner Stelle. Behalte ihn also für dich.
share-seat-links = Öffne den Link auf deinem anderen Gerät und spiele dort weiter. Wer ihn öffnet, kann an deiner Stelle spielen.
share-loopback = Diese Adresse funktioniert nur auf diesem Computer. Für Freunde anderswo nutze die Netzwerkadresse des Servers.
share-copy = Link kopieren
share-sheet = Teilen…
share-copied = Link kopiert. Füge ihn in eine Nachricht an deinen Freund ein.

reaching-title = Verbinden…
reaching-detail = Die Partie läuft auf { $host }.
reaching-lost = { $host } antwortet nicht. Neuer Versuch…
reaching-barred = Partie lässt sich nicht öffnen
connect-question = Mit { $host } verbinden?
connect-detail = Diese Partie liegt auf einem anderen Server. Er sieht deine Netzwerkadresse und den Namen, den du angibst.
connect-yes = Verbinden
connect-restored = Die Sicherung enthält Partien auf diesem Server, den dieses Gerät noch nicht kennt. Er sieht deine Netzwerkadresse.
connect-later = Jetzt nicht
join-title = Einladung zu einer Partie
join-title-by = { $friend } lädt dich zu einer Partie ein
join-play = Spielen
join-watch = Nur zusehen
replace-question = Der Link setzt deine Partie nicht fort
replace-detail = Er ändert einen früheren Zug oder zieht für dich. Das ist nur in Ordnung, wenn du auf einem anderen Gerät gespielt hast.
replace-yes = Mit dem Link weiter
replace-no = Partie behalten
online-link-damaged = Dieser Link ist beschädigt oder unvollständig. Bitte deinen Freund, ihn noch einmal ganz zu schicken.
online-link-newer = Dieser Link stammt aus einer neueren Version von Hex. Aktualisiere das Spiel und öffne ihn erneut.
online-link-own = Das ist dein eigener Link. Er ist für deinen Freund.
online-link-old = Dieser Link enthält nichts Neues.
online-seat-taken = Jemand hat den Platz vor dir besetzt, also schaust du zu.
online-seat-moved = Dein Platz in einer Partie wurde auf ein anderes Gerät übertragen.
online-seat-link-used = Dieser Link hat seinen Platz schon übertragen. Erstelle einen neuen auf dem Gerät, das den Platz hat.

online-send = Zug senden
online-send-again = Erneut senden
online-unsent = Dein Freund sieht den Zug, sobald du ihn sendest.
online-sent = { $name } antwortet mit einem Link. Öffne ihn oder füge ihn hier ein.
online-first-move = Mach deinen ersten Zug. Dann bekommst du den Link zum Senden.
online-inviting = Dein Freund muss die Einladung noch öffnen.
online-show-invitation = Einladung zeigen
online-free-seat = Der zweite Platz ist noch frei.
online-take-seat = Platz nehmen
online-watching = Du schaust zu.
online-watchers = { $count } Zuschauer
online-joined = { $name } ist dabei.
online-lost = Verbindung unterbrochen. Neuer Versuch…
online-lost-orders = Verbindung unterbrochen. Dein Zug wird gesendet, sobald sie wieder steht.
online-restored = Diese Partie stammt aus einer Sicherung. Verbinde dich mit { $host }, um weiterzuspielen.
online-not-played = Dein Zug wurde nicht gespielt. { $cause }
online-take-back = Rücknahme
online-take-back-asked = Du hast gebeten, deinen Zug zurückzunehmen.
online-take-back-question = { $name } möchte einen Zug zurücknehmen.
online-take-back-denied = { $name } möchte den Zug lieber stehen lassen.
online-allow = Erlauben
online-decline = Ablehnen
online-again-asked = Gefragt…
online-again-waiting = { $name } muss noch zustimmen.
online-again-question = { $name } möchte noch mal spielen.
online-say = Gruß
online-says = { $name }: „{ $words }“
online-link = Link
online-away = Offline
online-here = Online
online-invited = Eingeladen
online-to-move = Am Zug
online-move-seat = Auf anderes Gerät wechseln…
online-withdraw = Einladung zurückziehen
online-forget = Partie entfernen…
forget-question = Partie entfernen?
forget-detail = Dein Platz geht damit verloren, du kannst also nicht weiterspielen. Beendete Partien bleiben in deiner Sammlung.
forget-yes = Entfernen

greeting-title = Sag etwas
greeting-hello = Hallo!
greeting-good-luck = Viel Glück!
greeting-nice-move = Schöner Zug!
greeting-back-soon = Bis gleich
greeting-good-game = Gute Partie!
greeting-thanks = Danke!

online-cause-gone = Der Server kennt diese Partie nicht. Eine Einladung, die niemand annimmt, verfällt.
online-cause-version = Spiel und Server haben verschiedene Versionen. Aktualisiere die ältere.
online-cause-stale = Die Partie war schon weiter.
online-cause-over = Die Partie war schon zu Ende.
online-cause-games = Der Server nimmt heute keine neuen Partien mehr aus deinem Netzwerk an.
online-cause-busy = Der Server ist ausgelastet. Neuer Versuch…
online-cause-disk = Der Server kann gerade nichts speichern. Seine Uhren stehen so lange still.
online-cause-no-space = Der Server hat keinen Platz mehr für Neues. Laufende Partien gehen weiter.
online-cause-damaged = Diese Partie ist auf dem Server beschädigt. Wer ihn betreibt, hat vielleicht eine Sicherung.
online-cause-other = Der Server meldet: { $cause }.

title-awaited =
    { $count ->
        [one] Dein Zug · Hex
       *[other] Dein Zug in { $count } Partien · Hex
    }
summary-your-move = Dein Zug · { $name }
summary-their-move = { $name } ist am Zug
summary-unsent = Zug senden · { $name }
summary-take-back = { $name } bittet um Rücknahme
summary-again = { $name } möchte noch mal spielen
summary-ended = Beendet · { $name }
summary-invited = Deine Einladung ist offen
summary-gone = Diese Partie ist verfallen
summary-restored = Aus Sicherung · nicht verbunden
summary-move = Zug { $number }
summary-by-links = per Link
summary-list = Partien mit Freunden
summary-count =
    { $count ->
        [one] { $count } Partie mit Freunden
       *[other] { $count } Partien mit Freunden
    }
summary-count-awaited =
    { $count ->
        [0] Keine wartet auf dich
        [one] Eine wartet auf dich
       *[other] { $count } warten auf dich
    }
