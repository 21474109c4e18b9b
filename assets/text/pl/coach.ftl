coach-kicker = TRENER
coach-proof = TRENER · DOWÓD
coach-opinion = TRENER · OPINIA
coach-at-rest = Brak pomysłu? Naciśnij „Wskazówka”.
coach-for-one = Trener pomaga tylko jednej osobie: { $name }.
coach-watching = Wybierz, co pokazać na planszy.
button-lesson = Lekcja: { $title }
coach-slip =
    { $grade ->
        [inaccuracy] { $name } to niedokładność
        [mistake] { $name } to błąd
       *[blunder] { $name } to gruby błąd
    }
coach-attacked =
    { $kind ->
        [bridge] Atak na twój most
        [template] Atak na twój szablon
        [link] Atak na twoje ogniwo
       *[plain] Grozi ci odcięcie
    }
coach-attack =
    { $kind ->
        [bridge] { $other } zajęły { $stone }, w moście od { $from } do { $to }: odpowiedz na { $answer }, a utrzymasz połączenie.
       *[plain] { $other } zajęły { $stone }, na drodze od { $from } do { $to }: odpowiedz na { $answer }, a utrzymasz połączenie.
    }
coach-threat = { $other } grożą wygraną
coach-threat-detail =
    { $count ->
        [1] Każdy ruch poza obrysowanym polem przegrywa.
       *[other] Każdy ruch poza { $count } obrysowanymi polami przegrywa.
    }
coach-danger = { $other } się przedzierają
coach-danger-detail = Obrys pokazuje najwęższe miejsce drogi, którą idą { $other }. Zagraj właśnie tam.
coach-decided = { $color } mają połączenie
coach-decided-detail = Łańcuch nie jest gotowy, ale { $color } mają odpowiedź na każdy ruch na polach z kropkami.
coach-decided-yours =
    { $count ->
        [one] Jeden kamień kończy łańcuch: pole z kropką.
        [few] Łańcuch kończą jeszcze { $count } kamienie: pola z kropkami. Jeśli { $other } zajmą jedno, jest inna droga.
       *[other] Łańcuch kończy jeszcze { $count } kamieni: pola z kropkami. Jeśli { $other } zajmą jedno, jest inna droga.
    }

guide-goal = Grasz jako { $color }
guide-goal-detail = Połącz swoje dwa brzegi, { $edges }, jednym nieprzerwanym łańcuchem. Pierwszy kamień postaw blisko środka.
guide-bridge = Rób długie kroki
guide-bridge-detail = Zagraj tak, by nowy kamień miał z poprzednim dwa wspólne wolne pola. To most: jeśli { $other } zajmą jedno z nich, ty zajmiesz drugie.
guide-block = Uważaj na przeciwnika
guide-block-detail = { $other } łączą dwa pozostałe brzegi. Uda się to tylko jednej stronie, więc twój łańcuch jest też najlepszym blokiem.
guide-finish = Zmierzaj do obu brzegów
guide-finish-detail = Dotrzyj do obu brzegów, potem wypełnij mosty. „Wskazówka” i „Cofnij” są zawsze pod ręką.
guide-answer = Najpierw odpowiedz na obrysowanym polu.
guide-last-stone = Jeszcze jeden kamień
guide-last-stone-detail = Zagraj w obrysie, a łańcuch będzie gotowy.
guide-stop = { $other } są o kamień od celu
guide-stop-detail = Najpierw zajmij obrysowane pole.

overlay-links = Mosty
overlay-links-key = Kropki: pola, które zabezpieczają most lub szablon brzegowy.
overlay-routes = Trasy
overlay-routes-key = Linie: najkrótsze trasy. Brakujące kamienie: { $black } { $one }, { $white } { $two }.
overlay-must-play = Przymus
overlay-must-play-key = Obrys: każdy ruch poza nim przegrywa.
overlay-must-play-none = Przymus: nie widać żadnej groźby.
overlay-must-play-late = Przymus: żaden ruch nie odpiera wszystkich gróźb.
overlay-thinnest = Najsłabsze ogniwo
overlay-thinnest-key = Kółka: tu blok szkodzi najbardziej. { $black }: { $one }; { $white }: { $two }.
overlay-dead = Martwe pola
overlay-dead-key = Krzyżyki: pola bezużyteczne dla obu stron.
overlay-none = brak
overlay-empty = { $name }: brak na planszy.

edge-top = górnego brzegu
edge-bottom = dolnego brzegu
edge-left = lewego brzegu
edge-right = prawego brzegu
edge-upper-left = lewego górnego brzegu
edge-upper-right = prawego górnego brzegu
edge-lower-left = lewego dolnego brzegu
edge-lower-right = prawego dolnego brzegu

hint-kicker = WSKAZÓWKA { $step } Z { $steps } · OPINIA
hint-kicker-proof = WSKAZÓWKA { $step } Z { $steps } · PEWNA WYGRANA
hint-kicker-plain = WSKAZÓWKA { $step } Z { $steps }
hint-more = { $idea } Następna wskazówka pokaże obszar.
hint-area = { $idea } Szukaj w zaznaczonym obszarze.
hint-wins = Możesz wygrać od razu.
hint-blocks = { $other } są o jeden kamień od wygranej.
hint-keeps =
    { $kind ->
        [bridge] Ostatni kamień atakuje jeden z twoich mostów.
        [template] Ostatni kamień atakuje jeden z twoich szablonów.
        [link] Ostatni kamień atakuje jedno z twoich ogniw.
       *[plain] Ostatni kamień grozi ci odcięciem.
    }
hint-secures = Jeden ruch połączy twoje brzegi na dobre.
hint-parries = { $other } zaraz się przedrą, a niewiele ruchów może im przeszkodzić.
hint-joins = Jeden kamień może związać dwie części twojego łańcucha.
hint-cuts = Wejdź między kamienie, które postawiły { $other }.
hint-cuts-edge = Wejdź między brzeg a kamienie, które postawiły { $other }.
hint-gains = Znajdź ruch, na którym ty zyskasz, a { $other } stracą.
hint-hinders = Wydłuż najkrótszą drogę, jaką mają { $other }.
hint-advances = Zrób długi, bezpieczny krok w stronę jednego ze swoich brzegów.
hint-prepares = Znajdź ruch, po którym jeszcze jeden kamień rozstrzygnąłby partię.
hint-narrows = Zajmij się luką na odcinku od { $from } do { $to }.
hint-obstructs = { $other } chcą przejść od { $from } do { $to }.
hint-template = Jeden kamień może sięgnąć szablonem do twojego brzegu.
hint-fork =
    { $words ->
        [term] Poszukaj widełek.
       *[plain] Znajdź kamień, który stwarza dwie groźby naraz.
    }
hint-escape =
    { $words ->
        [term] Twoja drabinka potrzebuje ucieczki.
       *[plain] Pościg wzdłuż twojego brzegu udałby się, gdyby czekał na niego kamień.
    }
hint-push =
    { $words ->
        [term] Masz drabinkę z ucieczką.
       *[plain] Pościg wzdłuż twojego brzegu trafiłby na twój kamień.
    }
hint-stops-ladder = { $other } mają drabinkę z ucieczką. Zepsuj ją.
hint-leaves-ladder = Niech { $other } dostaną drabinkę bez ucieczki.
hint-stops-template = { $other } są o jeden kamień od szablonu.
hint-middle = Zacznij tam, gdzie masz miejsce z każdej strony.
hint-balances = Zacznij od ruchu, którego nie żal ci będzie oddać.
hint-opinion = Nic nie nagli, więc jest czas na ruch z dala od walki.
hint-cell = Spójrz na { $cell }.

idea-wins = Ruchem { $cell } { $own } domykają łańcuch.
idea-blocks = { $cell } powstrzymuje { $other } przed natychmiastową wygraną.
idea-keeps =
    { $kind ->
        [bridge] { $cell } utrzymuje most od { $from } do { $to }.
        [template] { $cell } utrzymuje szablon od { $from } do { $to }.
        [link] { $cell } utrzymuje ogniwo od { $from } do { $to }.
       *[plain] { $cell } utrzymuje połączenie od { $from } do { $to }.
    }
idea-secures = Ruchem { $cell } { $own } łączą swoje brzegi tak, że nic ich nie rozdzieli.
idea-parries =
    { $count ->
        [1] { $cell } staje tam, gdzie { $other } miały się przedrzeć: każdy inny ruch przegrywa.
       *[other] { $cell } staje tam, gdzie { $other } miały się przedrzeć: poza { $count } polami wszystko od razu przegrywa.
    }
idea-joins = { $cell } tworzy połączenie od { $from } do { $to }.
idea-cuts = { $cell } zajmuje pole, przez które { $other } przeszłyby od { $from } do { $to }.
idea-gains =
    { $words ->
        [term] { $cell } zmusza { $other } do obrania dłuższej trasy, a { $own } potrzebują jeszcze { $needs } { $needs ->
            [one] kamienia
           *[other] kamieni
        }.
       *[plain] { $cell } zmusza { $other } do nadłożenia drogi, a { $own } potrzebują jeszcze { $needs } { $needs ->
            [one] kamienia
           *[other] kamieni
        }.
    }
idea-hinders =
    { $words ->
        [term] { $cell } zmusza { $other } do obrania dłuższej trasy: brakuje im { $needs } { $needs ->
            [one] kamienia
           *[other] kamieni
        }.
       *[plain] { $cell } zmusza { $other } do nadłożenia drogi: brakuje im { $needs } { $needs ->
            [one] kamienia
           *[other] kamieni
        }.
    }
idea-advances =
    { $words ->
        [term] { $cell } skraca trasę, którą idą { $own }: brakuje im { $needs } { $needs ->
            [one] kamienia
           *[other] kamieni
        }.
       *[plain] { $cell } skraca drogę, którą idą { $own }: brakuje im { $needs } { $needs ->
            [one] kamienia
           *[other] kamieni
        }.
    }
idea-prepares = { $cell } przygotowuje ruch { $next }, którym { $own } połączyłyby swoje brzegi na dobre.
idea-reaches =
    { $kind ->
        [bridge] { $cell } tworzy most do { $to }.
        [template] { $cell } sięga szablonem do { $to }.
        [link] { $cell } tworzy ogniwo sięgające do { $to }.
       *[plain] { $cell } ma więcej dróg do { $to }, niż { $other } zdołają zablokować.
    }
idea-narrows =
    { $left ->
        [one] { $cell } zmniejsza lukę na odcinku od { $from } do { $to }: zostaje jedno pole.
        [few] { $cell } zmniejsza lukę na odcinku od { $from } do { $to }: zostają { $left } pola.
       *[other] { $cell } zmniejsza lukę na odcinku od { $from } do { $to }: zostaje { $left } pól.
    }
idea-obstructs = { $cell } staje na najkrótszej drodze, jaką { $other } mają od { $from } do { $to }.
idea-intrudes =
    { $kind ->
        [template] { $cell } wchodzi w szablon od { $from } do { $to } i przetnie go, jeśli { $other } od razu nie odpowiedzą.
       *[plain] { $cell } przetnie drogę od { $from } do { $to }, jeśli { $other } od razu nie odpowiedzą.
    }
ladder-row =
    { $row ->
        [2] w drugim rzędzie
        [3] w trzecim rzędzie
       *[other] w czwartym rzędzie
    }
idea-template =
    { $words ->
        [term] { $cell } tworzy szablonem połączenie od { $from } do { $to }.
       *[plain] { $cell } daje więcej dróg od { $from } do { $to }, niż { $other } zdołają zablokować.
    }
idea-outpost =
    { $words ->
        [term] { $cell } sięga szablonem do { $to }, więc { $from } musi już tylko dojść do { $cell }.
       *[plain] { $cell } ma więcej dróg do { $to }, niż { $other } zdołają zablokować, więc { $from } musi już tylko dojść do { $cell }.
    }
idea-stops-template =
    { $words ->
        [term] { $cell } psuje szablon, który po jeszcze jednym kamieniu prowadziłby od { $from } do { $to }.
       *[plain] { $cell } psuje pewne przejście, które po jeszcze jednym kamieniu prowadziłoby od { $from } do { $to }.
    }
idea-fork =
    { $words ->
        [term] { $cell } to widełki: { $one } albo { $two } da połączenie od { $from } do { $to }, a { $other } odeprą tylko jedną groźbę.
       *[plain] { $cell } stwarza dwie groźby: { $one } albo { $two } da połączenie od { $from } do { $to }, a { $other } odeprą tylko jedną.
    }
idea-escape =
    { $words ->
        [term] { $cell } to ucieczka z drabinki: dzięki niej drabinka od { $from } { $row } dociera do { $to }.
       *[plain] Gdy z przodu czeka { $cell }, pościg od { $from } { $row } dociera do { $to }.
    }
idea-push =
    { $words ->
        [term] { $cell } pcha drabinkę { $row }, która dociera do { $to }, bo ma ucieczkę na { $escape }.
       *[plain] { $cell } prowadzi pościg { $row }, który dociera do { $to }, bo z przodu czeka { $escape }.
    }
idea-stops-ladder =
    { $words ->
        [term] { $cell } zatrzymuje drabinkę od { $from } { $row }, która miała ucieczkę na { $escape }.
       *[plain] { $cell } zatrzymuje pościg od { $from } { $row }, który udałby się dzięki { $escape }.
    }
idea-leaves-ladder =
    { $words ->
        [term] { $cell } blokuje drogę od { $from } do { $to }, a powstała drabinka { $row } nie ma ucieczki.
       *[plain] { $cell } blokuje drogę od { $from } do { $to }, a dalszy pościg { $row } się nie udaje.
    }
idea-middle = { $cell } leży pośrodku: ma miejsce z każdej strony i niedaleko do każdego brzegu.
idea-swaps = Pierwszy ruch jest mocny, a zamiana pozwala go przejąć.
idea-balances = { $cell } daje mniej więcej równe szanse, więc zamiana nie jest groźna.
idea-opinion = { $cell } nic nie daje od razu: { $own } skorzystają z tego kamienia później.

mistake-intrusion = Wtargnięcie bez odpowiedzi.
mistake-diagonal = Fałszywa przekątna.
mistake-crawling = To pełzanie.

reason-intrusion =
    { $kind ->
        [bridge] { $other } zagrały { $stone } w moście od { $from } do { $to }. Trzeba było od razu odpowiedzieć na { $answer }.
        [template] { $other } zagrały { $stone } w szablonie od { $from } do { $to }. Trzeba było od razu odpowiedzieć na { $answer }.
       *[plain] { $other } zagrały { $stone }, na drodze od { $from } do { $to }. Ruch { $answer } utrzymałby połączenie.
    }
reason-short = O ruch za mało, by dojść do brzegu: { $own } potrzebowały jeszcze { $needed }.
reason-diagonal = { $one } i { $two } wyglądają na połączone, ale się nie stykają, a między nimi stoją { $other }.
reason-blocking = Samo blokowanie: { $one }, { $two } i { $three } tylko gonią { $other }, które zachowują prowadzenie.
reason-crawling =
    { $words ->
        [term] { $cell } to tylko kroczek od { $from }, a most sięga dwa razy dalej.
       *[plain] { $cell } to tylko jeden krok od { $from }, a to za wolno.
    }
reason-edge = { $cell } spieszy do brzegu, który może poczekać, i zostawia wolny środek.
reason-ladder =
    { $words ->
        [term] { $cell } ciągnie drabinkę dalej od { $from }, a pora była ją porzucić.
       *[plain] { $cell } tylko goni { $other } dalej od { $from }, a pora była się oderwać.
    }
reason-failing-ladder =
    { $words ->
        [term] { $cell } pcha { $row } drabinkę bez ucieczki, która nie dotrze do { $to }.
       *[plain] { $cell } prowadzi { $row } pościg, na który nie czeka żaden kamień i który nie dotrze do { $to }.
    }
reason-blocked-ladder =
    { $words ->
        [term] { $cell } pcha { $row } drabinkę bez ucieczki, która wpada na { $stone }.
       *[plain] { $cell } prowadzi { $row } pościg, który wpada na { $stone }.
    }
reason-dead =
    { $words ->
        [term] { $cell } to martwe pole: kamień na nim nie pomaga żadnej ze stron.
       *[plain] Pole { $cell } jest obudowane: kamień na nim nie pomaga żadnej ze stron.
    }
reason-must-play =
    { $words ->
        [term] { $cell } leży poza strefą przymusu, więc { $other } mogą wywalczyć przejście.
       *[plain] { $cell } nie zagradza drogi, więc { $other } mogą wywalczyć przejście.
    }
reason-missed = Był lepszy ruch: { $idea }
reason-missed-swap = Mocny pierwszy ruch został u przeciwnika, a zamiana pozwalała go przejąć.
reason-allowed = { $other } mają mocną odpowiedź: { $idea }
reason-refuted = { $other } mają odpowiedź, która na pewno wygrywa: { $idea }
reason-too-strong = Ten ruch jest tak mocny, że przeciwnik chętnie skorzysta z zamiany.
reason-too-weak = Ten ruch jest tak słaby, że przeciwnik chętnie go zostawi.
reason-needless-swap = Pierwszy ruch był słaby i nie warto było go przejmować.
reason-unexplained = Lepiej było zagrać { $better }. Rozegraj oba warianty i zobacz, czym się różnią.
reason-opinion = Na ruchu { $cell } zyskują { $other }. Rozegraj odpowiedź i zobacz dlaczego.
