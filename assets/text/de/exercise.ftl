### What any lesson or puzzle may add to its own words, and the key to the marks on its board.

exercise-near-miss = Die Idee stimmt, das Feld aber nicht.
exercise-swapped = Der Tausch hat deine Farbe geändert: Du bist jetzt { $color }, { $edges }.

exercise-key-connection = Markierte Felder: Mit ihnen ist { $color } nicht aufzuhalten.
exercise-key-bridges = Punkte: die zwei Felder jeder Brücke.
exercise-key-routes = Linien: die kürzeste Route jeder Seite.
