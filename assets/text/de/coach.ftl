coach-kicker = COACH
coach-proof = COACH · BEWIESEN
coach-opinion = COACH · MEINUNG
coach-at-rest = Drücke auf „Tipp“ für eine Idee.
coach-for-one =
    { $who ->
        [you] Der Coach spricht nur mit dir.
       *[other] Der Coach spricht nur mit { $name }.
    }
coach-watching = Wähle, was das Brett zeigen soll.
button-lesson = Lektion: { $title }
coach-slip =
    { $grade ->
        [inaccuracy] { $name } ist ungenau
        [mistake] { $name } ist ein Fehler
       *[blunder] { $name } ist ein Patzer
    }
coach-attacked =
    { $kind ->
        [bridge] Deine Brücke ist bedroht
        [template] Deine Schablone ist bedroht
        [link] Dein Bindeglied ist bedroht
       *[plain] Du wirst abgeschnitten
    }
coach-attack =
    { $kind ->
        [bridge] { $other } hat { $stone } besetzt, in der Brücke zwischen { $from } und { $to }: Antworte auf { $answer }, dann hält sie.
       *[plain] { $other } hat { $stone } besetzt, zwischen { $from } und { $to }: Antworte auf { $answer }, dann hält die Verbindung.
    }
coach-threat = { $other } droht zu gewinnen
coach-threat-detail =
    { $count ->
        [1] Jeder Zug außerhalb des umrandeten Felds verliert.
       *[other] Jeder Zug außerhalb der { $count } umrandeten Felder verliert.
    }
coach-danger = { $other } bricht durch
coach-danger-detail = Umrandet ist die engste Stelle auf dem Weg von { $other }. Setze dort hinein.
coach-decided = { $color } ist verbunden
coach-decided-detail = Die Kette ist noch nicht fertig, aber { $color } hat auf jeden Zug in den gepunkteten Feldern eine Antwort.
coach-decided-yours =
    { $count ->
        [one] Ein Stein schließt die Kette: das gepunktete Feld.
       *[other] { $count } Steine schließen die Kette: die gepunkteten Felder. Nimmt { $other } eines, bleibt ein anderer Weg.
    }

guide-goal = Du bist { $color }
guide-goal-detail = Verbinde deine beiden Ränder, { $edges }, mit einer lückenlosen Kette. Setze den ersten Stein nahe der Mitte.
guide-bridge = Mach große Schritte
guide-bridge-detail = Wähle ein Feld, das zwei freie Nachbarn mit deinem Stein teilt. Das ist eine Brücke: Nimmt { $other } den einen, nimmst du den anderen.
guide-block = Achte auf den Gegner
guide-block-detail = { $other } will die anderen beiden Ränder verbinden. Nur einer schafft es, also blockt deine eigene Kette am besten.
guide-finish = Auf zu beiden Rändern
guide-finish-detail = Erreiche beide Ränder und fülle dann deine Brücken. Tipps und Zurücknehmen gibt es jederzeit.
guide-answer = Antworte zuerst im umrandeten Feld.
guide-last-stone = Noch ein Stein
guide-last-stone-detail = Setze in die Umrandung, dann ist deine Kette fertig.
guide-stop = { $other } fehlt nur ein Stein
guide-stop-detail = Besetze zuerst das umrandete Feld.

overlay-links = Brücken
overlay-links-key = Punkte: Felder, die eine Brücke oder Randschablone sichern.
overlay-routes = Routen
overlay-routes-key = Linien: kürzeste Routen. Fehlende Steine: { $black } { $one }, { $white } { $two }.
overlay-must-play = Pflichtzone
overlay-must-play-key = Umrandung: Jeder Zug außerhalb verliert.
overlay-must-play-none = Pflichtzone: keine Drohung in Sicht.
overlay-must-play-late = Pflichtzone: Kein Zug stoppt alle Drohungen.
overlay-thinnest = Schwächstes Glied
overlay-thinnest-key = Ringe: wo ein Block am meisten schadet. { $black }: { $one }; { $white }: { $two }.
overlay-dead = Tote Felder
overlay-dead-key = Kreuze: Felder, die keiner Seite nützen.
overlay-none = keines
overlay-empty = { $name }: nichts auf dem Brett.

# These are in the dative, so $from and $to must follow "zwischen", "mit", "von" or "zu".
edge-top = dem oberen Rand
edge-bottom = dem unteren Rand
edge-left = dem linken Rand
edge-right = dem rechten Rand
edge-upper-left = dem Rand oben links
edge-upper-right = dem Rand oben rechts
edge-lower-left = dem Rand unten links
edge-lower-right = dem Rand unten rechts

hint-kicker = TIPP { $step } VON { $steps } · MEINUNG
hint-kicker-proof = TIPP { $step } VON { $steps } · SIEG BEWIESEN
hint-kicker-plain = TIPP { $step } VON { $steps }
hint-more = { $idea } Der nächste Tipp zeigt den Bereich.
hint-area = { $idea } Suche im markierten Bereich.
hint-wins = Du kannst sofort gewinnen.
hint-blocks = { $other } fehlt nur ein Stein zum Sieg.
hint-keeps =
    { $kind ->
        [bridge] Der letzte Stein greift eine deiner Brücken an.
        [template] Der letzte Stein greift eine deiner Schablonen an.
        [link] Der letzte Stein greift eines deiner Bindeglieder an.
       *[plain] Der letzte Stein droht dich abzuschneiden.
    }
hint-secures = Ein Zug verbindet deine Ränder endgültig.
hint-parries = { $other } bricht gleich durch, und nur wenige Züge halten dagegen.
hint-joins = Ein Stein kann zwei deiner Gruppen verbinden.
hint-cuts = Geh zwischen die Steine von { $other }.
hint-cuts-edge = Geh zwischen die Steine von { $other } und ihren Rand.
hint-gains = Finde einen Zug, der dir hilft und { $other } stört.
hint-hinders = Verlängere den kürzesten Weg von { $other }.
hint-advances = Mach einen großen, sicheren Schritt zu einem deiner Ränder.
hint-prepares = Finde einen Stein, nach dem ein weiterer die Partie entscheiden würde.
hint-narrows = Arbeite an der Lücke zwischen { $from } und { $to }.
hint-obstructs = { $other } sucht einen Weg zwischen { $from } und { $to }.
hint-template = Ein Stein kann deinen Rand mit einer Schablone erreichen.
hint-fork =
    { $words ->
        [term] Suche eine Gabel.
       *[plain] Finde einen Stein, der zwei Drohungen zugleich aufstellt.
    }
hint-escape =
    { $words ->
        [term] Deine Leiter braucht einen Fluchtstein.
       *[plain] Eine Jagd an deinem Rand entlang gelänge, wenn dort ein Stein wartete.
    }
hint-push =
    { $words ->
        [term] Du hast eine Leiter mit Fluchtstein.
       *[plain] Eine Jagd an deinem Rand entlang träfe auf einen deiner Steine.
    }
hint-stops-ladder = { $other } hat eine Leiter mit Fluchtstein. Verhindere sie.
hint-leaves-ladder = Lass { $other } eine Leiter ohne Fluchtstein.
hint-stops-template = { $other } fehlt nur ein Stein zu einer Schablone.
hint-middle = Beginne dort, wo du nach allen Seiten Platz hast.
hint-balances = Eröffne mit einem Zug, den du auch hergeben würdest.
hint-opinion = Nichts eilt, du kannst also abseits des Kampfes spielen.
hint-cell = Sieh dir { $cell } an.

idea-wins = { $cell } vollendet die Kette von { $own }.
idea-blocks = { $cell } verhindert, dass { $other } sofort gewinnt.
idea-keeps =
    { $kind ->
        [bridge] { $cell } rettet die Brücke zwischen { $from } und { $to }.
        [template] { $cell } rettet die Schablone zwischen { $from } und { $to }.
        [link] { $cell } rettet das Bindeglied zwischen { $from } und { $to }.
       *[plain] { $cell } hält die Verbindung zwischen { $from } und { $to }.
    }
idea-secures = { $cell } verbindet die Ränder von { $own } so, dass nichts sie mehr trennen kann.
idea-parries =
    { $count ->
        [1] { $cell } steht dort, wo { $other } durchbrechen wollte: Jeder andere Zug verliert.
       *[other] { $cell } steht dort, wo { $other } durchbrechen wollte: Bis auf { $count } Felder verlieren alle sofort.
    }
idea-joins = { $cell } schafft eine Verbindung zwischen { $from } und { $to }.
idea-cuts = { $cell } nimmt { $other } das Feld für die Verbindung zwischen { $from } und { $to }.
idea-gains =
    { $words ->
        [term] { $cell } verlängert die Route von { $other }, und { $own } braucht noch { $needs }.
       *[plain] { $cell } zwingt { $other } zu einem Umweg, und { $own } braucht noch { $needs }.
    }
idea-hinders =
    { $words ->
        [term] { $cell } verlängert die Route von { $other }. Fehlende Steine: { $needs }.
       *[plain] { $cell } zwingt { $other } zu einem Umweg. Fehlende Steine: { $needs }.
    }
idea-advances =
    { $words ->
        [term] { $cell } verkürzt die Route von { $own }. Fehlende Steine: { $needs }.
       *[plain] { $cell } verkürzt den Weg von { $own }. Fehlende Steine: { $needs }.
    }
idea-prepares = { $cell } bereitet { $next } vor, was die Ränder von { $own } endgültig verbinden würde.
idea-reaches =
    { $kind ->
        [bridge] { $cell } bildet eine Brücke mit { $to }.
        [template] { $cell } ist durch eine Schablone mit { $to } verbunden.
        [link] { $cell } ist durch ein Bindeglied mit { $to } verbunden.
       *[plain] Zwischen { $cell } und { $to } gibt es mehr Wege, als { $other } blocken kann.
    }
idea-narrows =
    { $left ->
        [one] { $cell } verkleinert die Lücke zwischen { $from } und { $to } auf ein Feld.
       *[other] { $cell } verkleinert die Lücke zwischen { $from } und { $to } auf { $left } Felder.
    }
idea-obstructs = { $cell } verstellt { $other } den kürzesten Weg zwischen { $from } und { $to }.
idea-intrudes =
    { $kind ->
        [template] { $cell } stört die Schablone zwischen { $from } und { $to } und kappt sie, wenn { $other } nicht sofort antwortet.
       *[plain] { $cell } kappt die Verbindung zwischen { $from } und { $to }, wenn { $other } nicht sofort antwortet.
    }
ladder-row =
    { $row ->
        [2] auf der zweiten Reihe
        [3] auf der dritten Reihe
       *[other] auf der vierten Reihe
    }
idea-template =
    { $words ->
        [term] { $cell } verbindet { $from } durch eine Schablone mit { $to }.
       *[plain] { $cell } verbindet { $from } mit { $to }, auf mehr Wegen, als { $other } blocken kann.
    }
idea-outpost =
    { $words ->
        [term] { $cell } ist durch eine Schablone mit { $to } verbunden, also muss { $from } nur noch { $cell } erreichen.
       *[plain] Zwischen { $cell } und { $to } gibt es mehr Wege, als { $other } blocken kann, also muss { $from } nur noch { $cell } erreichen.
    }
idea-stops-template =
    { $words ->
        [term] { $cell } verhindert die Schablone, die { $from } nach einem weiteren Stein mit { $to } verbunden hätte.
       *[plain] { $cell } verhindert den sicheren Weg, der { $from } nach einem weiteren Stein mit { $to } verbunden hätte.
    }
idea-fork =
    { $words ->
        [term] { $cell } ist eine Gabel: { $one } oder { $two } verbindet { $from } mit { $to }, und { $other } kann nur eines verhindern.
       *[plain] { $cell } droht doppelt: { $one } oder { $two } verbindet { $from } mit { $to }, und { $other } kann nur eines verhindern.
    }
idea-escape =
    { $words ->
        [term] { $cell } ist ein Fluchtstein: Damit verbindet die Leiter { $row } { $from } mit { $to }.
       *[plain] Wartet { $cell } voraus, verbindet eine Jagd { $row } { $from } mit { $to }.
    }
idea-push =
    { $words ->
        [term] { $cell } treibt eine Leiter { $row } voran, die dank des Fluchtsteins { $escape } bis zu { $to } kommt.
       *[plain] { $cell } treibt eine Jagd { $row } voran, die bis zu { $to } kommt, weil { $escape } voraus wartet.
    }
idea-stops-ladder =
    { $words ->
        [term] { $cell } stoppt die Leiter von { $from } { $row }, die { $escape } als Fluchtstein hatte.
       *[plain] { $cell } stoppt die Jagd von { $from } { $row }, die dank { $escape } durchgekommen wäre.
    }
idea-leaves-ladder =
    { $words ->
        [term] { $cell } blockt zwischen { $from } und { $to }, und die folgende Leiter { $row } hat keinen Fluchtstein.
       *[plain] { $cell } blockt zwischen { $from } und { $to }, und die folgende Jagd { $row } kommt nicht durch.
    }
idea-middle = { $cell } liegt in der Mitte: Platz nach allen Seiten, und kein Rand ist weit.
idea-swaps = Der erste Zug ist stark, und ein Tausch übernimmt ihn.
idea-balances = { $cell } ist etwa ausgeglichen, der Tausch ist also keine Gefahr.
idea-opinion = { $cell } bewirkt vorerst nichts: Diesen Stein kann { $own } später nutzen.

mistake-intrusion = Ein unbeantworteter Einbruch.
mistake-diagonal = Eine falsche Diagonale.
mistake-crawling = Das ist Kriechen.

reason-intrusion =
    { $kind ->
        [bridge] { $other } hat { $stone } in die Brücke zwischen { $from } und { $to } gesetzt. Darauf musste sofort { $answer } folgen.
        [template] { $other } hat { $stone } in die Schablone zwischen { $from } und { $to } gesetzt. Darauf musste sofort { $answer } folgen.
       *[plain] { $other } hat { $stone } gespielt, zwischen { $from } und { $to }. { $answer } hätte die Verbindung gehalten.
    }
reason-short = Ein Zug fehlt bis zum Rand: { $own } brauchte noch { $needed }.
reason-diagonal = { $one } und { $two } wirken verbunden, berühren sich aber nicht, und { $other } steht dazwischen.
reason-blocking = Nur geblockt: { $one }, { $two } und { $three } laufen bloß hinterher, und { $other } bleibt vorn.
reason-crawling =
    { $words ->
        [term] { $cell } kriecht von { $from } aus weiter, wo eine Brücke doppelt so weit käme.
       *[plain] { $cell } geht von { $from } aus nur einen Schritt weiter, und das ist zu langsam.
    }
reason-edge = { $cell } eilt zum Rand, der warten kann, und lässt die Mitte offen.
reason-ladder =
    { $words ->
        [term] { $cell } folgt von { $from } aus weiter der Leiter, dabei war es Zeit, sie zu verlassen.
       *[plain] { $cell } läuft von { $from } aus nur neben { $other } her, dabei war es Zeit, sich zu lösen.
    }
reason-failing-ladder =
    { $words ->
        [term] { $cell } treibt { $row } eine Leiter ohne Fluchtstein voran, die nie bis zu { $to } kommt.
       *[plain] { $cell } treibt { $row } eine Jagd voran, auf die kein Stein wartet und die nie bis zu { $to } kommt.
    }
reason-blocked-ladder =
    { $words ->
        [term] { $cell } treibt { $row } eine Leiter ohne Fluchtstein voran, die an { $stone } scheitert.
       *[plain] { $cell } treibt { $row } eine Jagd voran, die an { $stone } scheitert.
    }
reason-dead =
    { $words ->
        [term] { $cell } ist ein totes Feld: Ein Stein dort nützt keiner Seite.
       *[plain] { $cell } ist eingeschlossen: Ein Stein dort nützt keiner Seite.
    }
reason-must-play =
    { $words ->
        [term] { $cell } liegt außerhalb der Pflichtzone, also kann { $other } die Verbindung erzwingen.
       *[plain] { $cell } steht nicht im Weg, also kann { $other } die Verbindung erzwingen.
    }
reason-missed = Es gab einen besseren Zug: { $idea }
reason-missed-swap = Ein starker erster Zug blieb stehen, den ein Tausch übernommen hätte.
reason-allowed = { $other } hat eine starke Antwort: { $idea }
reason-refuted = { $other } hat eine Antwort, die nachweislich gewinnt: { $idea }
reason-too-strong = Der Zug ist so stark, dass der Gegner gern tauscht.
reason-too-weak = Der Zug ist so schwach, dass der Gegner ihn gern stehen lässt.
reason-needless-swap = Der erste Zug war schwach und die Übernahme nicht wert.
reason-unexplained = { $better } war besser. Spiele beide Varianten durch und vergleiche sie.
reason-opinion = { $cell } hilft { $other }. Spiele die Antwort durch, dann siehst du, wie.
