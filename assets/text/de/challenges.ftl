### The rivals’ homes on the journey’s map, and their challenges. Each challenge has a name, and a .line from its rival.

place-1 = Garten der Schnecke
place-2 = Wiese des Hasen
place-3 = Strand der Schildkröte
place-4 = Obstgarten des Igels
place-5 = Fluss des Bibers
place-6 = Heide des Dachses
place-7 = Wald des Fuchses
place-8 = Felsen des Raben
place-9 = Forst der Eule
place-10 = Stock der Bienenkönigin

challenges-kicker = Aufgabe
challenges-spot =
    { $stars ->
        [0] Aufgabe: { $title }
        [one] Aufgabe: { $title }, ein Stern
       *[other] Aufgabe: { $title }, { $stars } Sterne
    }
challenges-head-start =
    { $stones ->
        [one] { $rival } hat { $stones } Stein Vorsprung. Du beginnst, und es gibt einen Weg zum Sieg.
       *[other] { $rival } hat { $stones } Steine Vorsprung. Du beginnst, und es gibt einen Weg zum Sieg.
    }
challenges-walls = Niemand kann ein zugemauertes Feld nutzen. Finde einen Weg herum und verbinde deine Ränder.
challenges-within =
    { $moves ->
        [one] Verbinde deine Ränder in { $moves } Zug, gegen die zäheste Verteidigung.
       *[other] Verbinde deine Ränder in { $moves } Zügen, gegen die zäheste Verteidigung.
    }
challenges-walls-list = Mauern: { $cells }
challenges-wall = Mauer
challenges-refused = { $cell } ist zugemauert.
challenges-moves-left =
    { $moves ->
        [one] Noch ein Zug
       *[other] Noch { $moves } Züge
    }
challenges-won = Aufgabe gelöst
challenges-cut-off = Du bist abgeschnitten
challenges-cut-off-detail = Zwischen deinen Rändern ist kein Weg mehr. Vom Anfang aus gibt es einen.
challenges-out-of-moves = Die Züge reichen nicht mehr
challenges-out-of-moves-detail = Du brauchst mehr Steine, als du Züge hast. Es geht schneller.
challenges-next = Nächste Aufgabe
challenges-hint-working = Suche den Weg …
challenges-hint-lost = Von hier aus bist du aufzuhalten. Nimm einen Zug zurück oder beginne von vorn.
challenges-hint-unknown = In der Zeit fand sich kein sicherer Weg.

challenge-1-head-start = Frühaufsteher
    .line = Ich bin gestern Abend los, damit du nicht warten musst.
challenge-1-walls = Vorsicht, Blumentöpfe
    .line = Bitte nicht drauftreten. Da wohnen meine Cousinen.
challenge-1-within = Vor dem Regen
    .line = Zwei Züge? So lange brauche ich schon zum Umdrehen.
challenge-2-head-start = Fehlstart
    .line = Hat jemand „los“ gesagt? Ich hab „los“ gehört!
challenge-2-walls = Maulwurfshügel
    .line = Der Maulwurf war fleißig. Ich stolpere auch drüber!
challenge-2-within = Dreisprung
    .line = Drei Hüpfer und keiner mehr. Bereit? Bereit?
challenge-3-head-start = Die alte Fabel
    .line = Du hast geschlafen, da bin ich weitergegangen. Das hat schon mal geklappt.
challenge-3-walls = Felsen bei Ebbe
    .line = Um die gehe ich seit neunzig Jahren herum.
challenge-3-within = Vor der Flut
    .line = Noch drei Wellen, dann ist der Strand weg. Da würde selbst ich eilen.
challenge-4-head-start = Eingerollt
    .line = Ich war zuerst da, und ich rolle mich nicht aus.
challenge-4-walls = Die Lücke in der Hecke
    .line = Es gibt eine Lücke. Rate mal, wer darin sitzen wird.
challenge-4-within = Vier Äpfel
    .line = Wenn der vierte Apfel fällt, schließe ich den Garten.
challenge-5-head-start = Ein halber Damm
    .line = Ich habe die Pause durchgearbeitet. Nur die letzten Stämme fehlen.
challenge-5-walls = Zwei Schleusen
    .line = Meine beste Mauer. Sie hat nur zwei kleine Lecks.
challenge-5-within = Das Wasser steigt
    .line = Vier Züge, dann öffne ich das Wehr.
challenge-6-head-start = Eingegraben
    .line = Drei Ausgänge sind gegraben. Ich muss sie nur verbinden.
challenge-6-walls = Harter Fels
    .line = Da grabe selbst ich nicht durch. Ich habe es versucht.
challenge-6-within = Ein Kerzenstummel
    .line = Die Kerze reicht für vier Züge. Der gerade Gang ist nicht der schnelle.
challenge-7-head-start = Als du wegsahst
    .line = Diese Steine? Die lagen schon da, als ich kam.
challenge-7-walls = Das Dickicht
    .line = So viele kleine Pfade. Nimm doch den hübschen.
challenge-7-within = Fünf vor zwölf
    .line = Fünf Züge sind reichlich. Würde ich dich anlügen?
challenge-8-head-start = Ein böses Omen
    .line = Ich habe jedes Ende gesehen. In sehr wenigen gewinnst du.
challenge-8-walls = Der Steinkreis
    .line = Viele gehen in den Kreis. Weniger kommen heraus.
challenge-8-within = Fünf Glockenschläge
    .line = Die Glocke schlägt fünfmal. Ich zähle mit.
challenge-9-head-start = Die Nachtschicht
    .line = Ich war die ganze Nacht wach. Wo ist der Angelpunkt des Bretts?
challenge-9-walls = Um den alten Baum
    .line = Man riet dir, die Mitte zu nehmen. Und wenn es keine gibt?
challenge-9-within = Die Prüfung
    .line = Gewinnen ist hier leicht. Die Frage ist, wie in fünf Zügen.
challenge-10-head-start = Der Schwarm
    .line = Meine Arbeiterinnen sind vorausgeflogen. Eine Königin kommt nie zuerst.
challenge-10-walls = Mit Wachs versiegelt
    .line = In diesen Zellen ist mein Honig. Du darfst den Rest haben.
challenge-10-within = Sechs Seiten, sechs Züge
    .line = Ein Zug für jede Seite einer Zelle. Verschwende keinen.
