
lesson-edges = Deine beiden Ränder
lesson-edges-1 = Du gewinnst, wenn du die beiden Ränder von { $you }, { $your_way }, mit einer lückenlosen Kette verbindest. Ein Stein fehlt dir noch: Setze ihn.
    .done = Gewonnen! { $them } wollte die anderen beiden Ränder verbinden, { $their_way }.
    .miss = Die Kette hat noch eine Lücke. Folge ihr von einem Rand in { $you } aus und sieh, wo sie endet.
lesson-edges-2 = Ein Eckfeld liegt an zwei Rändern und dient deshalb beiden Spielern. Vollende deine Kette.
    .done = Die Ecke berührt deinen Rand und auch den von { $them }. Wer sie nimmt, kann sie nutzen.
    .miss = Suche die Ecke am Ende deiner Kette.
lesson-edges-3 = Nun eine ganze Partie auf einem winzigen Brett. Ihr setzt abwechselnd, und Steine werden nie bewegt. Die Mitte ist der beste Anfang.
    .done = Du hast deine erste Partie Hex gewonnen.
    .miss = Das mittlere Feld hat zwei Wege zu jedem deiner Ränder.

lesson-neighbours = Sechs Nachbarn
lesson-neighbours-1 = Zwei Steine sind verbunden, wenn ihre Felder eine Seite teilen. Setze einen Stein auf jedes Feld, das c3 berührt.
    .done = Jedes Feld abseits des Rands hat sechs Nachbarn. Verbundene Steine verschmelzen zu einer Form.
    .miss = Nur ein Feld, das eine Seite mit c3 teilt, berührt es.
    .try-1 = Dieses Feld liegt nah bei c3, berührt es aber nicht. Zwei andere Felder liegen dazwischen.
lesson-neighbours-2 = b2 und c3 liegen nah beieinander, berühren sich aber nicht. Zwei Felder liegen dazwischen, und { $them } hat eines davon. Verbinde deine Steine.
    .done = Jetzt sind sie wirklich verbunden. Steine, die sich knapp nicht berühren, sind eine falsche Diagonale: Trau ihr nicht. Das ist ein typischer Fehler.
    .miss = b2 und c3 sind erst verbunden, wenn ein Stein beide berührt.

lesson-no-draw = Geht ein Unentschieden?
lesson-no-draw-1 = Setze Steine für beide Farben und versuche, das Brett so zu füllen, dass keine ihre Ränder verbindet.
    .done = Einer hat verbunden, und so ist es immer. Das ist bewiesen: Ein volles Brett hat genau einen Sieger. Der Satz ist sogar äquivalent zum Fixpunktsatz von Brouwer.
lesson-no-draw-2 = Vielleicht ist auf einem größeren Brett Platz für ein Unentschieden. Lass den Zufall es füllen, so oft du willst.
    .done = Wieder ein Sieger. Alle Wege der einen Farbe versperrt nur eine lückenlose Kette der anderen.

lesson-blocking = Blocken heißt verbinden
lesson-blocking-1 = { $them } fehlt nur noch ein Stein. Vergiss deine eigene Kette und verhindere ihn einfach.
    .done = Du hast nur geblockt und dabei auch deine Steine verbunden. Ohne Unentschieden ist es dasselbe, { $them } aufzuhalten und zu gewinnen.
    .miss = { $them } hat nur noch eine Lücke.
lesson-blocking-2 = Dein Stein in der Ecke nützt wenig, steht dir aber nie im Weg: Ein Stein mehr schadet nie. Passen hilft also nie. Gewinne von hier aus.
    .done = Ein eigener Stein ist schlimmstenfalls harmlos. Darum ist ein Zug immer mindestens so gut wie Passen.
    .miss = Stell dich vor den Stein von { $them }.

lesson-middle = Die Ränder können warten
lesson-middle-1 = { $them } ist gleich zum Rand gelaufen. Doch ein Rand hat viele Felder und ist auch später erreichbar. Durch die Mitte müsst ihr beide. Spiele dort.
    .done = Von hier hast du Platz nach allen Seiten und stehst auch noch { $them } im Weg.
    .miss = Das Feld genau in der Mitte ist von allen vier Rändern am weitesten entfernt.
    .try-1 = Knapp daneben. Auf einem so kleinen Brett reicht ein Feld zur Seite, und { $them } schlüpft vorbei. Nimm genau die Mitte.

lesson-bridge = Die Brücke
lesson-bridge-1 = Zwei Steine mit zwei gemeinsamen freien Nachbarfeldern bilden eine Brücke. Nimmt { $them } das eine, nimmst du das andere. Baue eine Brücke von c3 aus.
    .done = Die Punkte sind die beiden Felder der Brücke. Sie ist so gut wie verbunden und reicht doppelt so weit wie ein angrenzender Stein.
    .miss = Suche ein Feld, das zwei Nachbarn mit c3 teilt.
    .try-1 = Das berührt c3: sicher, aber langsam. Geh einen Schritt weiter, zwischen zwei seiner Nachbarn hindurch.
lesson-bridge-2 = Ein Stein hat sechs Brücken, eine zwischen je zwei seiner Nachbarn. Finde alle sechs von c3 aus.
    .done = Zwei davon sind die falschen Diagonalen. Solange beide Felder dazwischen frei sind, sind es Brücken wie die anderen.
    .miss = Eine Brücke endet zwei Schritte entfernt und hat zwei Nachbarfelder mit c3 gemeinsam.

lesson-intrusion = Beantworte den Einbruch
lesson-intrusion-1 = Deine Steine auf c2 und b4 bildeten eine Brücke, und { $them } hat gerade hineingesetzt. Antworte darauf.
    .done = Immer sofort, und auf dem anderen Feld. Einen Einbruch nicht zu beantworten ist ein typischer Fehler.
    .miss = Die Brücke hatte zwei Felder, und eines ist noch frei.
lesson-intrusion-2 = { $them } ist zwischen d2 und c4 eingebrochen. Halte deine Brücke und beantworte jeden weiteren Versuch, bis du gewonnen hast.
    .done = Eine Kette aus Brücken braucht nur Geduld: eine Antwort auf jeden Einbruch.
    .miss = Nimm dort, wo angegriffen wurde, das andere Feld.

lesson-cut = Die vergessene Brücke
lesson-cut-1 = Du hast c3 in die Brücke von b4 nach d3 gesetzt, und { $them } hat die Antwort vergessen. Nutze das aus.
    .done = Beide Felder der Brücke gehören dir: Sie ist endgültig durchtrennt, und deine Kette führt durch die Lücke.
    .miss = Die Brücke hatte zwei Felder. Eines davon hast du schon.

lesson-wide = Nicht kriechen
lesson-wide-1 = Eine geschlossene Kette gewinnt mit jedem Stein eine Reihe, eine Brücke zwei. Nur ein Zug ist hier schnell genug.
    .done = b5 bildet eine Brücke mit c3 und kommt sicher zum Rand. Weit und locker schlägt eng und fest.
    .miss = Spring mit einer Brücke zwischen die Steine von { $them }.
    .try-1 = Das ist Kriechen, ein typischer Fehler: eine Reihe gewonnen, und { $them } stellt sich vor dich.

lesson-second-row = Die Randschablone
lesson-second-row-1 = Ein Stein auf der zweiten Reihe ist schon mit seinem Rand verbunden, wenn beide Felder dorthin frei sind. Baue von c4 eine Brücke auf Reihe 2.
    .done = Ein Stein, zwei Bindeglieder: eine Brücke zurück zu c4 und die zwei Felder zum Rand. So ein sicheres Muster heißt Schablone.
    .miss = Suche die Brücke von c4, die Reihe 1 um zwei Reihen näher kommt.
lesson-second-row-2 = { $them } hat eines der beiden Felder zwischen c2 und dem Rand besetzt. Deine Kette sieht fertig aus. Ist sie es?
    .done = Eine Kette muss den Rand berühren. Einen Zug zu früh aufzuhören ist ein typischer Fehler.
    .miss = c2 hatte zwei Wege zum Rand, und einer ist noch frei.

lesson-history = Hein und Nash
lesson-history-1 = Piet Hein, bekannt für seine Superellipse und seine Kurzgedichte, die Gruks, stellte das Spiel 1942 als Polygon in der dänischen Zeitung Politiken vor. Eröffne auf der kurzen Diagonale von d1 bis a4 und gewinne.
    .done = John Nash fand das Spiel 1948 in Princeton neu. Studenten nannten es Nash oder John (Slang für Klo), nach den Badfliesen, auf denen sie spielten. Parker Brothers verkaufte es 1952 als Hex.
    .miss = Auf diesem Brett gewinnt nur die kurze Diagonale. Halte dir dann zu jedem Rand zwei Wege offen.
lesson-history-2 = Nash bewies: Wer beginnt, kann immer gewinnen. Hätte der Zweite einen Gewinnplan, könnte der Erste irgendwo setzen und den Plan stehlen, denn ein Stein mehr schadet nie. Der Beweis nennt keinen Zug. Finde einen.
    .done = Die Züge musstest du selbst finden. Für Bretter üblicher Größe kennt niemand einen Gewinnplan.
    .miss = Versuch es im Zentrum.

lesson-ziggurat = Die Zikkurat
lesson-ziggurat-1 = Ein Stein auf der dritten Reihe ist mit dem Rand verbunden, wenn diese acht Felder frei sind: die Zikkurat. { $them } hat den Rest und blockt den nahen Weg. Nimm den fernen.
    .done = Von b3 hattest du zwei getrennte Wege zur zweiten Reihe: b2 gleich daneben und d2 über eine Brücke. Ein Stein kann nicht beide sperren.
    .miss = Baue von b3 eine Brücke auf die zweite Reihe.
lesson-ziggurat-2 = Diesmal blockt { $them } den fernen Weg. Verbinde.
    .done = Der nahe Weg war noch heil. Was auch in eine Zikkurat gesetzt wird, einer ihrer beiden Wege bleibt.
    .miss = Geh dort auf die zweite Reihe, wo beide Felder zum Rand frei sind.
lesson-ziggurat-3 = Und nun versucht es { $them } am Rand selbst.
    .done = Merk dir die Form: vier Felder, drei und zwei. Du wirst sie in jeder Partie sehen.
    .miss = Ein Weg zur zweiten Reihe hat noch beide Felder zum Rand.

lesson-fourth-row = Von der vierten Reihe
lesson-fourth-row-1 = Mit 19 freien Feldern ist sogar ein Stein auf der vierten Reihe sicher. { $them } blockt einen Weg. Geh dort auf die dritte Reihe, wo eine ganze Zikkurat passt.
    .done = Große Schablonen bestehen aus kleineren: Du bist in eine Zikkurat gegangen und dann auf die zweite Reihe.
    .miss = Eine Zikkurat braucht vier Felder am Rand und drei daneben, ohne den Stein von { $them }.
lesson-fourth-row-2 = Dieselbe Schablone, angegriffen in der Mitte des Rands. Verbinde.
    .done = Auf einem Brett von 7 × 7 reicht sie von der mittleren Reihe bis zum Rand.
    .miss = Drohe zweimal, links und rechts am Stein von { $them } vorbei.

lesson-ahead = Erst zählen, dann flicken
lesson-ahead-1 = Zähle, wie viele Steine jeder Seite fehlen: Du brauchst 3, und zwei davon liegen in sicheren Bindegliedern. Wenn du vorn liegst, flicke dein schwächstes Glied.
    .done = Eine Kette ist so stark wie ihr schwächstes Glied. Brücke und Schablone konnten warten, die einzelne Lücke nicht.
    .miss = Finde die Stelle, an der nur ein Feld infrage kommt.
    .try-1 = Dieses Bindeglied hatte zwei Felder und war schon sicher. Inzwischen nimmt { $them } das Feld ohne Ersatz.

lesson-behind = Wenn du zurückliegst
lesson-behind-1 = Die Linien zeigen die kürzesten Routen. Du brauchst 4 Steine, { $them } nur 3: Ein Wettrennen verlierst du. Geh in die engste Stelle der Route von { $them }.
    .done = Der Weg von { $them } ist jetzt viel länger, und dein Stein liegt auch auf deiner eigenen Route.
    .miss = Stell dich den beiden Steinen direkt in den Weg.
lesson-behind-2 = Beide brauchen 3. Die besten Züge tun zwei Dinge zugleich. Finde das Feld, das deine Kette verlängert und die von { $them } durchtrennt.
    .done = c3 bringt dich eine Reihe weiter und trennt b3 von d2. Hast du die Wahl, nimm den Zug, der beides tut.
    .miss = Wo kreuzen sich die beiden Routen?

lesson-centre = Zuerst das Zentrum
lesson-centre-1 = Ein Stein im Zentrum ist allem nah und hat Platz nach allen Seiten. Wenn nichts dagegen spricht, eröffnet man dort. Nimm eines der vier mittleren Felder.
    .done = Jedes der vier gewinnt auf diesem Brett, und die meisten Felder an deinen eigenen Rändern verlieren.
    .miss = Nimm ein Feld, das möglichst weit von allen Rändern entfernt ist.
lesson-centre-2 = Du hast das Zentrum. Arbeite dich nun mit Brücken und Schablonen zu deinen beiden Rändern vor und gewinne.
    .done = Erst das Zentrum, dann die Ränder: Das ist der Plan der meisten Partien.
    .miss = { $them } blockt eine Seite. Kümmere dich zuerst um sie.

lesson-distance = Blocke mit Abstand
lesson-distance-1 = { $them } strebt von c3 zum fernen Rand. Ein Stein direkt an der Spitze wird einfach umgangen. Blocke mit mehr Abstand.
    .done = e2 wartet dort, wo { $them } ankommen muss, und droht selbst etwas. Blocke, wo der Gegner schwach ist, nicht, wo er stark ist.
    .miss = Schau zwei Schritte vor c3.
    .try-1 = Das berührt c3, und { $them } geht einfach daran vorbei.

lesson-initiative = Nicht nur blocken
lesson-initiative-1 = Es ist verlockend, auf jeden Stein gleich daneben zu antworten. Doch wer nur hinterherläuft, bleibt einen Zug zurück. Schau zuerst auf deine eigenen Steine.
    .done = Brücken und eine Schablone verbinden nun deine Ränder, der letzte Stein von { $them } brauchte also keine Antwort. Nur zu blocken ist ein typischer Fehler.
    .miss = Deine beiden Steine bilden schon eine Brücke. Was ist von dort der größte sichere Schritt?
    .try-1 = Das läuft nur hinterher, und { $them } bleibt vorn.

lesson-swap = Der Tausch
lesson-swap-1 = Wer beginnt, gewinnt. Darum darf der Zweite tauschen: den ersten Stein samt Farbe und Rändern übernehmen, statt zu antworten. { $them } hat im Zentrum eröffnet. Drücke „Tauschen“ oder setze einen Stein.
    .done = Übernimm einen Zug, den du selbst gern gespielt hättest. Wer eröffnet, muss fair teilen wie beim Kuchen: Der andere wählt. Viele spätere Spiele haben die Regel übernommen.
    .miss = Ein Stein im Zentrum gewinnt auf diesem Brett. Hol ihn dir.
lesson-swap-2 = Diesmal hat { $them } in einer spitzen Ecke eröffnet. Tauschen oder setzen?
    .done = Lass ihn liegen: Dieser Stein verliert, wie die meisten Züge in Ecken und am Rand.
    .miss = Diese Ecke verliert auf diesem Brett. Überlass sie { $them }.
lesson-swap-3 = Und in einer stumpfen Ecke?
    .done = Achte auf die beiden stumpfen Ecken: Sie sind stark. Eröffne also ohne Tausch im Zentrum, mit Tausch nahe am Rand. Je größer das Brett, desto mehr hängt sein Gleichgewicht am Tausch.
    .miss = Sie sieht aus wie jede Ecke, liegt aber auf der kurzen Diagonale und gewinnt.

lesson-ladder = Leitern
lesson-ladder-1 = { $them } ist einen Schritt vom Rand entfernt und droht mit jedem Stein aufs Neue. So eine Jagd heißt Leiter. Blocke jede Drohung, bis zum Ende des Bretts.
    .done = Eine Leiter, auf die nichts wartet, scheitert. Und aus deinen Blocksteinen wurde deine Kette.
    .miss = Nimm das Randfeld, das der letzte Stein bedroht.

lesson-escape = Der Fluchtstein
lesson-escape-1 = Jetzt gehört die Leiter dir, und auf f4 wartet ein Stein auf ihrem Weg. Schiebe sie die Reihe entlang, bis du ihn erreichst.
    .done = f4 war ein Fluchtstein. Schau voraus, bevor eine Leiter beginnt: Auf wessen Stein läuft sie zu?
    .miss = Bleib auf Reihe 4 und bedrohe mit jedem Zug den Rand.

lesson-fork = Gabeln
lesson-fork-1 = Diese Leiter hat keinen Fluchtstein, Schieben scheitert also. Finde einen Stein, der ein Fluchtstein wäre und zugleich eine andere Verbindung droht.
    .done = Eine Gabel: f4 droht über e4 und über f3 zu verbinden, und { $them } kann nur eines verhindern. Zwei Drohungen mit einem Stein entscheiden die meisten Partien.
    .miss = Die Mauer von { $them } hat eine Lücke, also einen zweiten Weg. Setze einen Stein, der beide nutzt.
    .try-1 = { $them } blockt, und die Leiter läuft ins Leere.
lesson-fork-2 = Deine beiden Steine liegen weit auseinander, jeder an seinem Rand. Ein Stein kann zu beiden hin doppelt drohen.
    .done = Zwei Wege nach c1 und zwei nach a5. Jede Brücke ist eine kleine Doppeldrohung.
    .miss = Suche ein Feld, das von beiden eine Brücke entfernt ist.

lesson-dead = Tote Felder
lesson-dead-1 = Manche Felder können keiner Seite nützen, egal was noch geschieht. Finde das tote Feld.
    .done = Alles, was d4 berührt, ist auch so verbunden, für beide Farben. Verschwende nie einen Zug an so ein Feld.
    .miss = Die meisten Felder könnten noch Teil einer Kette werden. Suche eines, das eingemauert ist.

lesson-endgame = Das Endspiel
lesson-endgame-1 = Verfolge im Endspiel jeden Weg, auf dem { $them } gewinnen könnte. Ein Zug, der auch nur einen offen lässt, verliert. Finde das Feld, das allen gemeinsam ist.
    .done = Das ist die Pflichtzone, hier ein einziges Feld. Der Coach kann sie in jeder Partie einzeichnen.
    .miss = Welches Feld braucht sowohl deine Kette als auch die von { $them }?
lesson-endgame-2 = Finde das eine Feld, das beide Seiten brauchen, und gewinne dann die Partie.
    .done = Wenn sich das Brett füllt, rate nicht mehr, sondern verfolge die Wege. Die meisten Endspiele lassen sich bis zum letzten Stein berechnen.
    .miss = Sieh, wohin die lange Kette von { $them } strebt.

lesson-third-row = Am Randstein vorbei
lesson-third-row-1 = Hier passt keine Zikkurat: { $them } hat d1. Doch mit einem freien Feld auf jeder Seite hat c3 in beide Richtungen eine Brücke zur zweiten Reihe. Eine ist geblockt. Verbinde.
    .done = Diese Schablone ist am Rand fünf Felder breit und braucht das mittlere nicht.
    .miss = Nimm die Brücke auf der Seite, die noch heil ist.
lesson-third-row-2 = Dieselbe Schablone, auf der anderen Seite geblockt.
    .done = Ein Stein am Rand direkt vor deinem hält nichts auf.
    .miss = Weiche dem letzten Stein von { $them } aus.

lesson-fourth-pair = Ein Paar auf der vierten Reihe
lesson-fourth-pair-1 = Ein Stein auf der vierten Reihe braucht 19 Felder. Zwei nebeneinander brauchen nur diese 12. Verbinde.
    .done = Jeder Stein des Paars hat seine eigene Brücke zur zweiten Reihe.
    .miss = Einer der beiden kann noch auf die zweite Reihe springen.
lesson-fourth-pair-2 = Jetzt steht { $them } direkt vor dem Paar.
    .done = Auf jeder Seite führte ein Weg vorbei, und du brauchtest nur einen.
    .miss = Geh auf der Seite vorbei, auf der der Rand breit ist.

lesson-fourth-wide = Breite Schablone, vierte Reihe
lesson-fourth-wide-1 = Ein Stein auf der vierten Reihe mit einem freien Feld auf jeder Seite hat eine eigene Schablone, am Rand acht Felder breit. Verbinde.
    .done = Die beiden Schablonen für einen Stein decken die meisten offenen Ränder ab. Prüfe, ob die ganze Form frei ist, bevor du einer traust.
    .miss = Geh dort auf die dritte Reihe, wo eine ganze Zikkurat passt.

lesson-high-ladder = Leitern, eine Reihe höher
lesson-high-ladder-1 = Ein Fluchtstein muss nicht in der Reihe der Leiter liegen. g3 hängt über eine Zikkurat am Rand. Schiebe darauf zu und spring ihm rechtzeitig entgegen.
    .done = Ein Stein mit Schablone zum Rand ist Fluchtstein für jede Leiter, die diese Schablone nicht stört.
    .miss = Jeder Schritt muss den Rand bedrohen.
lesson-high-ladder-2 = Diese Leiter läuft auf der dritten Reihe: Jeder Zug droht, auf die zweite hinabzusteigen. g4 wartet auf sie.
    .done = Ein Stein auf der zweiten Reihe mit Platz darüber ist auch Fluchtstein für Leitern auf der dritten.
    .miss = Bleib auf Reihe 3, neben dem letzten Stein von { $them }.
lesson-high-ladder-3 = Jetzt ist { $them } auf der dritten Reihe, ohne Fluchtstein voraus. Halte die Leiter dort, bis zum Ende des Bretts.
    .done = Je höher du eine Leiter hältst, desto weniger Steine taugen als Fluchtstein.
    .miss = Stell dich zwischen den letzten Stein und den Rand von { $them }.

lesson-break = Der Absprung
lesson-break-1 = Diese Leiter hat keinen Fluchtstein, also schaffe einen. Spring ihr voraus, auf ein Feld, das auch die Lücke in der Mauer von { $them } bedroht.
    .done = Das nennt man den Absprung. Er ist eine Gabel: { $them } kann die Leiter oder den Aufstieg stoppen, aber nicht beides.
    .miss = Bleib auf der Reihe der Leiter und lass hinter dir ein, zwei Felder frei.
lesson-break-2 = Die Lücke liegt weiter weg. Schiebe zuerst und spring ab, wenn der Aufstieg in Reichweite ist.
    .done = Schieben kostet nichts, solange jeder Stein droht. Die Kunst ist, auf dem richtigen Feld aufzuhören.
    .miss = Beginne mit der Drohung, den Rand zu erreichen.

lesson-bottleneck = Der Flaschenhals
lesson-bottleneck-1 = { $them } zwängt sich zwischen deine Steine. Ein Block direkt davor wird umgangen. Blocke am Rand, eine Brücke entfernt: Dann bleibt nur eine Leiter. Halte sie.
    .done = Das ist ein Flaschenhals: ein enger Durchlass und an seinem Ende eine Leiter.
    .miss = Finde das Randfeld, das zwei Nachbarn mit c5 teilt.
lesson-bottleneck-2 = Jetzt steckst du im Flaschenhals. Die Leiter kann in beide Richtungen laufen, und du hast die Wahl.
    .done = Bevor du in einen Flaschenhals gehst oder einen baust, suche auf beiden Seiten nach einem Fluchtstein.
    .miss = Auf einer Seite wartet ein Stein von dir.

lesson-parallel = Parallele Leitern
lesson-parallel-1 = Du hast eine Leiter auf der zweiten Reihe und eine darüber auf der vierten. h4 liegt vor der unteren. Wähle, welche du schiebst.
    .done = Bei parallelen Leitern wählst du die Reihe. Ein Fluchtstein für eine der beiden genügt.
    .miss = Schiebe die Leiter, die auf deinen Stein zuläuft.
lesson-parallel-2 = Wieder parallele Leitern, und gar kein Fluchtstein. Doch bei so viel Platz dient ein Stein zwischen den zwei Reihen beiden.
    .done = Man nennt ihn Toms Zug. Welche Leiter { $them } auch blockt, die andere schließt an diesen Stein an, und er erreicht den Rand.
    .miss = Suche auf der dritten Reihe, ein Stück vor beiden Leitern.
    .try-1 = Schieben wird einfach geblockt und verbraucht den Platz, der dir dann fehlt.

lesson-blunt-corner = Die stumpfe Ecke
lesson-blunt-corner-1 = Das Feld neben einer stumpfen Ecke, auf der kurzen Diagonale, liegt für beide auf der zweiten Reihe. Wer es hat, hängt am Rand und steht dem anderen im Weg. { $them } steuert auf eines zu.
    .done = Ein Stein, zwei Aufgaben. Darum beginnen so viele Partien nahe den stumpfen Ecken.
    .miss = Folge der kurzen Diagonale zu der Ecke, die { $them } braucht.
lesson-blunt-corner-2 = Hier ist selbst dieses Feld zu langsam. Halte { $them } direkt vom Rand aus von der anderen stumpfen Ecke fern und nutze die Leiter, die folgt.
    .done = Mit einem Block in der Ecke begann deine eigene Leiter, und d4 stand bereit, ihr zu helfen.
    .miss = Setze auf den Rand von { $them }, eine Brücke vom letzten Stein entfernt.

lesson-sharp-corner = Die spitze Ecke
lesson-sharp-corner-1 = Ein Stein tief in einer spitzen Ecke bewirkt wenig. Der starke Punkt liegt weiter draußen: drei Reihen von deinem Rand, zwei vom Rand von { $them }. Nimm den, auf den es ankommt.
    .done = Eine Zikkurat bindet b3 an deinen Rand, und { $them } muss außen herum.
    .miss = Bei einer der beiden spitzen Ecken liegt noch kein Stein von dir.
lesson-sharp-corner-2 = Derselbe Punkt, in der anderen spitzen Ecke.
    .done = Nimm so einen Punkt früh, dann ist er da, wenn eine Leiter kommt.
    .miss = Zähle drei Reihen von deinem Rand und zwei vom Rand von { $them }.

lesson-opening = Eine faire Eröffnung
lesson-opening-1 = Mit Tausch eröffnet man am besten dort, wo Gewinn- und Verlustfelder aneinandergrenzen. { $them } hat am eigenen Rand eröffnet, neben der stumpfen Ecke. Tauschen oder setzen?
    .done = Nur ein Feld neben der starken Ecke, und schon verliert er. Ein Stein am eigenen Rand blockt nichts.
    .miss = Frag dich, woran dich dieser Stein hindern würde.
lesson-opening-2 = Dieser Stein liegt an deinem Rand, nicht an dem von { $them }. Tauschen oder setzen?
    .done = Am gegnerischen Rand steht ein Stein im Weg und kann Fluchtstein für eine Leiter sein. Auf diesem Brett gewinnt er.
    .miss = Dieser Stein verengt deinen eigenen Weg zum Rand.
lesson-opening-3 = Und ein Feld näher an der spitzen Ecke?
    .done = Die Grenze verläuft zwischen a2 und a3. Auch auf größeren Brettern liegen die fairen Eröffnungen an ihr, und das Analysebrett zeigt sie als Karte. Jetzt weißt du, was Vereinsspieler wissen.
    .miss = So nah an einer spitzen Ecke steht ein Stein kaum im Weg.
