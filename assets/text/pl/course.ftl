
lesson-edges = Twoje dwa brzegi
lesson-edges-1 = Grasz jako { $you }. Wygrasz, gdy połączysz swoje dwa brzegi, { $your_way }, nieprzerwanym łańcuchem. Brakuje w nim jednego kamienia: postaw go.
    .done = I wygrana! { $them } próbowały połączyć dwa pozostałe brzegi, { $their_way }.
    .miss = W łańcuchu wciąż jest luka. Prześledź go od brzegu, z którego idą { $you }, i zobacz, gdzie się urywa.
lesson-edges-2 = Pole w rogu leży na dwóch brzegach, więc służy obu stronom. Dokończ swój łańcuch.
    .done = Róg dotyka i twojego brzegu, i tego, do którego dążą { $them }. Kto go zajmie, ten z niego korzysta.
    .miss = Poszukaj rogu na końcu swojego łańcucha.
lesson-edges-3 = Teraz cała partia na maleńkiej planszy. Gra się na przemian, a kamieni nigdy się nie przesuwa. Najlepszy początek to środek.
    .done = To twoja pierwsza wygrana partia w Hex.
    .miss = Ze środkowego pola prowadzą po dwie drogi do każdego z twoich brzegów.

lesson-neighbours = Sześciu sąsiadów
lesson-neighbours-1 = Dwa kamienie są połączone, gdy ich pola mają wspólny bok. Postaw kamień na każdym polu, które styka się z c3.
    .done = Każde pole, które nie leży na brzegu, ma sześciu sąsiadów. Połączone kamienie zlewają się w jeden kształt.
    .miss = Z c3 styka się tylko pole, które ma z nim wspólny bok.
    .try-1 = To pole leży blisko c3, ale się z nim nie styka. Między nimi leżą dwa inne.
lesson-neighbours-2 = b2 i c3 leżą blisko, ale się nie stykają. Między nimi są dwa pola, a { $them } mają już jedno z nich. Połącz swoje kamienie.
    .done = Teraz są naprawdę połączone. Bliskie kamienie, które się nie stykają, to fałszywa przekątna: nie ufaj jej. To typowy błąd.
    .miss = b2 i c3 połączy dopiero kamień, który styka się z oboma.

lesson-no-draw = Poszukaj remisu
lesson-no-draw-1 = Stawiaj kamienie obu kolorów i spróbuj zapełnić planszę tak, by żaden nie połączył swoich brzegów.
    .done = Komuś się udało i zawsze komuś się uda. To twierdzenie: pełna plansza ma dokładnie jednego zwycięzcę. Jest nawet równoważne twierdzeniu Brouwera o punkcie stałym.
lesson-no-draw-2 = Może na większej planszy znajdzie się miejsce na remis? Zapełniaj ją losowo, ile razy chcesz.
    .done = Znów jeden zwycięzca. Wszystkie drogi jednego koloru może przeciąć tylko nieprzerwany łańcuch drugiego.

lesson-blocking = Blokować to łączyć
lesson-blocking-1 = { $them } potrzebują jeszcze jednego kamienia. Zapomnij o swoim łańcuchu i po prostu je zatrzymaj.
    .done = To był tylko blok, a połączył też twoje kamienie. Skoro nie ma remisów, zatrzymać { $them } to to samo, co wygrać.
    .miss = { $them } mają już tylko jedną lukę.
lesson-blocking-2 = Z twojego kamienia w rogu mały pożytek, ale na pewno ci nie zawadzi: dodatkowy kamień nigdy nie szkodzi. Dlatego pas nigdy nie pomaga. Wygraj z tej pozycji.
    .done = Każdy twój kamień jest w najgorszym razie nieszkodliwy. Dlatego ruch jest zawsze co najmniej tak dobry jak pas.
    .miss = Stań przed kamieniem, który postawiły { $them }.

lesson-middle = Brzegi poczekają
lesson-middle-1 = { $them } pobiegły prosto do brzegu. Ale brzeg ma wiele pól i można do niego dotrzeć później. Za to przez środek muszą przejść obie strony. Zagraj tam.
    .done = Stąd masz miejsce z każdej strony, a do tego blokujesz { $them }.
    .miss = Pole w samym środku leży najdalej od wszystkich czterech brzegów.
    .try-1 = Blisko. Ale na tak małej planszy wystarczy jedno pole w bok, a { $them } się prześlizgną. Zajmij sam środek.

lesson-bridge = Most
lesson-bridge-1 = Dwa kamienie, które mają dwa wspólne wolne pola, tworzą most. Jeśli { $them } zajmą jedno z tych pól, ty zajmiesz drugie. Zbuduj most od c3.
    .done = Kropki to dwa pola mostu. To praktycznie połączenie, a sięga dwa razy dalej niż kamień postawiony tuż obok.
    .miss = Poszukaj pola, które ma z c3 dwóch wspólnych sąsiadów.
    .try-1 = To pole styka się z c3: bezpiecznie, ale powoli. Pójdź o krok dalej, między dwóch sąsiadów c3.
lesson-bridge-2 = Kamień ma sześć mostów, po jednym między każdą parą swoich sąsiadów. Znajdź wszystkie sześć od c3.
    .done = Dwa z nich to fałszywe przekątne. Dopóki oba pola pośrodku są wolne, to takie same mosty jak pozostałe.
    .miss = Most kończy się dwa kroki dalej i ma z c3 dwa wspólne pola.

lesson-intrusion = Odpowiedz na wtargnięcie
lesson-intrusion-1 = Twoje kamienie na c2 i b4 łączył most, a { $them } właśnie w niego zagrały. Odpowiedz.
    .done = Zawsze od razu i zawsze na drugim polu. Zostawić wtargnięcie bez odpowiedzi to typowy błąd.
    .miss = Most miał dwa pola. Jedno zostało.
lesson-intrusion-2 = { $them } wtargnęły między d2 i c4. Utrzymaj most, a potem odpowiadaj na każdą kolejną próbę, aż wygrasz.
    .done = Łańcuch z mostów wymaga tylko cierpliwości: na każde wtargnięcie jedna odpowiedź.
    .miss = Tam, gdzie padł atak, zajmij drugie pole.

lesson-cut = Przetnij zapomniany most
lesson-cut-1 = Twój kamień na c3 wszedł w most od b4 do d3, a { $them } zapomniały odpowiedzieć. Wykorzystaj to.
    .done = Masz oba pola mostu, więc jest przecięty na dobre, a twój łańcuch przechodzi przez wyrwę.
    .miss = Most miał dwa pola. Jedno z nich już masz.

lesson-wide = Nie pełzaj
lesson-wide-1 = Zwarty łańcuch zyskuje z każdym kamieniem jeden rząd, a most dwa. Tylko jeden ruch jest tu dość szybki.
    .done = b5 ma most do c3 i pewne dojście do brzegu. Lepiej szeroko i z odstępami niż wąsko i na styk.
    .miss = Skocz mostem między kamienie, które postawiły { $them }.
    .try-1 = To pełzanie, typowy błąd: zyskujesz jeden rząd, a { $them } zachodzą ci drogę.

lesson-second-row = Szablon brzegowy
lesson-second-row-1 = Kamień w drugim rzędzie jest już połączony ze swoim brzegiem, jeśli oba pola od strony brzegu są wolne. Zbuduj od c4 most, który kończy się w rzędzie 2.
    .done = Jeden kamień, dwa ogniwa: most do c4 i dwa pola do brzegu. Taki pewny układ nazywa się szablonem.
    .miss = Poszukaj mostu od c4, który zyskuje dwa rzędy w stronę rzędu 1.
lesson-second-row-2 = { $them } zajęły jedno z dwóch pól między c2 a brzegiem. Twój łańcuch wygląda na gotowy. Czy na pewno?
    .done = Łańcuch musi dotykać brzegu. Zatrzymać się o ruch za wcześnie to typowy błąd.
    .miss = Z c2 były dwie drogi do brzegu. Jedna została.

lesson-history = Hein i Nash
lesson-history-1 = Piet Hein, znany z superelipsy i krótkich wierszy zwanych grukami, opublikował tę grę jako Polygon w duńskim dzienniku „Politiken” w 1942 roku. Zacznij na krótkiej przekątnej, od d1 do a4, i wygraj.
    .done = John Nash odkrył grę na nowo w Princeton w 1948 roku. Studenci nazywali ją Nash albo John (potocznie: toaleta), bo grali na łazienkowych kafelkach. Firma Parker Brothers wydała ją jako Hex w 1952 roku.
    .miss = Na tej planszy wygrywa tylko krótka przekątna. Potem zachowuj po dwie drogi do każdego brzegu.
lesson-history-2 = Nash udowodnił, że pierwszy gracz zawsze może wygrać. Gdyby drugi miał zwycięski plan, pierwszy mógłby zagrać gdziekolwiek, a potem ten plan ukraść, bo dodatkowy kamień nigdy nie szkodzi. Dowód nie wskazuje żadnego ruchu. Znajdź go.
    .done = Ruchy trzeba było znaleźć samodzielnie. Na planszach zwykłej wielkości nikt nie zna zwycięskiego planu.
    .miss = Spróbuj w centrum.

lesson-ziggurat = Zigurat
lesson-ziggurat-1 = Kamień w trzecim rzędzie jest połączony z brzegiem, jeśli te osiem pól jest wolnych: to zigurat. { $them } mają całą resztę i zablokowały bliższą drogę. Obejdź je dalszą.
    .done = Z b3 były dwie osobne drogi do drugiego rzędu: b2 tuż obok i d2 mostem. Jeden kamień nie zamknie obu.
    .miss = Zbuduj od b3 most, który kończy się w drugim rzędzie.
lesson-ziggurat-2 = Tym razem { $them } zablokowały dalszą drogę. Połącz się.
    .done = Bliższa droga była nietknięta. Po każdym ataku na zigurat zostaje jedna z jego dwóch dróg.
    .miss = Przejdź do drugiego rzędu tam, gdzie oba pola od strony brzegu są wolne.
lesson-ziggurat-3 = A teraz { $them } próbują na samym brzegu.
    .done = Zapamiętaj ten kształt: cztery pola, trzy i dwa. Zobaczysz go w każdej partii.
    .miss = Jedna z dróg do drugiego rzędu wciąż ma oba pola do brzegu.

lesson-fourth-row = Z czwartego rzędu
lesson-fourth-row-1 = Przy 19 wolnych polach bezpieczny jest nawet kamień w czwartym rzędzie. { $them } zablokowały jedną z dróg naprzód. Przejdź do trzeciego rzędu tam, gdzie mieści się cały zigurat.
    .done = Duże szablony składają się z mniejszych: najpierw krok do ziguratu, potem do drugiego rzędu.
    .miss = Zigurat wymaga czterech pól na brzegu i trzech obok nich. Musi omijać kamień, który postawiły { $them }.
lesson-fourth-row-2 = Ten sam szablon, zaatakowany pośrodku brzegu. Połącz się.
    .done = Na planszy 7 × 7 ten szablon sięga od środkowego rzędu do brzegu.
    .miss = Stwórz dwie groźby, po jednej z każdej strony kamienia, który postawiły { $them }.

lesson-ahead = Policz, potem łataj
lesson-ahead-1 = Policz, ilu kamieni brakuje każdej ze stron: tobie 3, z czego dwóch w ogniwach nie do przecięcia. Gdy prowadzisz, wzmacniaj najsłabsze ogniwo.
    .done = Łańcuch jest tak mocny jak jego najsłabsze ogniwo. Most i szablon mogły poczekać, pojedyncza luka – nie.
    .miss = Znajdź miejsce, w którym pomoże tylko jedno pole.
    .try-1 = To ogniwo miało dwa pola i było już bezpieczne. Tymczasem { $them } zajmują to, które nie ma zapasu.

lesson-behind = Gdy zostajesz w tyle
lesson-behind-1 = Linie pokazują najkrótsze trasy. Ty potrzebujesz 4 kamieni, a { $them } 3, więc wyścig przegrasz. Wejdź w najwęższe miejsce ich trasy.
    .done = { $them } mają teraz dużo dłuższą drogę, a twój kamień leży też na twojej trasie.
    .miss = Stań dokładnie na drodze tych dwóch kamieni.
lesson-behind-2 = Każdej ze stron brakuje 3 kamieni. Najlepsze ruchy robią dwie rzeczy naraz. Znajdź pole, które wydłuża twój łańcuch, a zarazem rozcina { $them }.
    .done = c3 przybliża cię o rząd i oddziela b3 od d2. Gdy masz wybór, graj ruch, który robi jedno i drugie.
    .miss = Gdzie krzyżują się obie trasy?

lesson-centre = Najpierw centrum
lesson-centre-1 = Kamień w centrum ma wszędzie blisko i miejsce z każdej strony. Jeśli nic nie stoi na przeszkodzie, tam właśnie zaczynaj. Zajmij jedno z czterech środkowych pól.
    .done = Na tej planszy każde z tych czterech pól wygrywa, a większość pól na twoich brzegach przegrywa.
    .miss = Zajmij pole jak najdalsze od wszystkich brzegów.
lesson-centre-2 = Masz centrum. Teraz idź mostami i szablonami ku obu swoim brzegom i wygraj.
    .done = Najpierw centrum, potem brzegi: to plan większości partii.
    .miss = { $them } blokują jedną stronę. Zajmij się nią najpierw.

lesson-distance = Blokuj z dystansu
lesson-distance-1 = { $them } zmierzają z c3 do dalszego brzegu. Kamień postawiony tuż przed nimi po prostu obejdą. Zablokuj z większej odległości.
    .done = e2 czeka tam, dokąd { $them } muszą dotrzeć, i stwarza własne groźby. Blokuj tam, gdzie przeciwnik jest słaby, a nie tam, gdzie jest mocny.
    .miss = Spójrz dwa kroki przed c3.
    .try-1 = Ten kamień styka się z c3 i { $them } go obchodzą.

lesson-initiative = Nie tylko blokuj
lesson-initiative-1 = Kusi, by na każdy kamień odpowiadać tuż obok niego. Ale kto tylko goni, zostaje o ruch z tyłu. Spójrz najpierw na własne kamienie.
    .done = Mosty i szablon łączą teraz twoje brzegi, więc ostatni kamień, który postawiły { $them }, nie wymagał odpowiedzi. Samo blokowanie to typowy błąd.
    .miss = Twoje dwa kamienie łączy już most. Jaki jest najdłuższy bezpieczny krok od nich?
    .try-1 = Tak tylko gonisz { $them }, a one zachowują prowadzenie.

lesson-swap = Zamiana
lesson-swap-1 = Kto zaczyna, ten wygrywa, więc drugi gracz ma prawo do zamiany: może przejąć pierwszy kamień wraz z jego kolorem i brzegami, zamiast na niego odpowiadać. { $them } zaczęły w centrum. Naciśnij „Zamień” albo postaw kamień.
    .done = Przejmuj ruch, który aż chce się zagrać. Kto zaczyna, jest jak ten, kto kroi ciasto: musi podzielić po równo. Tę zasadę zapożyczyło wiele późniejszych gier.
    .miss = Na tej planszy kamień w centrum wygrywa. Przejmij go.
lesson-swap-2 = Tym razem { $them } zaczęły w ostrym rogu. Zamieniasz czy stawiasz kamień?
    .done = Zostaw go: ten kamień przegrywa, jak większość ruchów w rogach i na brzegach.
    .miss = Na tej planszy ten róg przegrywa. Niech { $them } go sobie zatrzymają.
lesson-swap-3 = A w rogu rozwartym?
    .done = Pamiętaj o dwóch rozwartych rogach: są mocne. Bez zamiany zaczynaj więc w centrum, a z zamianą blisko brzegu. Im większa plansza, tym bardziej równowaga zależy od zamiany.
    .miss = Wygląda jak każdy róg, ale leży na krótkiej przekątnej i wygrywa.

lesson-ladder = Drabinki
lesson-ladder-1 = { $them } są o krok od brzegu i każdym kamieniem będą grozić dojściem do niego. Taki pościg to drabinka. Blokuj każdą groźbę i wytrzymaj do końca planszy.
    .done = Drabinka, przed którą nic nie ma, zawodzi, a z kamieni, które ją trzymały, powstał twój łańcuch.
    .miss = Zajmij to pole na brzegu, któremu zagraża ostatni kamień.

lesson-escape = Ucieczka z drabinki
lesson-escape-1 = Teraz drabinka jest twoja, a na jej drodze czeka kamień na f4. Pchaj ją wzdłuż rzędu, aż do niego dotrzesz.
    .done = Kamień na f4 był ucieczką z drabinki. Zanim drabinka ruszy, sprawdź, na czyj kamień trafi.
    .miss = Zostań w rzędzie 4 i każdym ruchem groź dojściem do brzegu.

lesson-fork = Widełki
lesson-fork-1 = Z tej drabinki nie ma ucieczki, więc pchanie nic nie da. Postaw kamień, który będzie ucieczką, a zarazem zagrozi połączeniem inną drogą.
    .done = Widełki: f4 grozi połączeniem przez e4 i przez f3, a { $them } mogą zamknąć tylko jedną z tych dróg. Dwie groźby jednym kamieniem – tak wygrywa się większość partii.
    .miss = { $them } mają w murze lukę, a to drugie przejście. Postaw kamień, który wykorzysta oba.
    .try-1 = { $them } blokują, a drabinka biegnie donikąd.
lesson-fork-2 = Twoje dwa kamienie są daleko od siebie, każdy na swoim brzegu. Jeden kamień może stworzyć podwójną groźbę w stronę każdego z nich.
    .done = Dwie drogi do c1 i dwie do a5. Każdy most to mała podwójna groźba.
    .miss = Poszukaj pola, z którego jest most do obu.

lesson-dead = Martwe pola
lesson-dead-1 = Niektóre pola nie pomogą żadnej ze stron, cokolwiek się później wydarzy. Znajdź martwe pole.
    .done = Wszystko, z czym styka się d4, łączy się i bez niego, w obu kolorach. Nigdy nie trać ruchu na takie pole.
    .miss = Większość pól może jeszcze wejść w skład łańcucha. Poszukaj takiego, które jest obmurowane.

lesson-endgame = Końcówka
lesson-endgame-1 = W końcówce prześledź każdą drogę, którą { $them } mogą wygrać. Ruch, który pominie choć jedną, przegrywa. Znajdź pole wspólne dla nich wszystkich.
    .done = To strefa przymusu, tutaj złożona z jednego pola. Trener może ją pokazać w każdej partii.
    .miss = Którego pola potrzebujesz do łańcucha i ty, i { $them }?
lesson-endgame-2 = Znajdź jedyne pole, którego potrzebują obie strony, a potem dokończ partię.
    .done = Gdy plansza się zapełnia, przestań zgadywać i prześledź drogi. Większość końcówek da się policzyć do ostatniego kamienia.
    .miss = Zobacz, dokąd { $them } prowadzą swój długi łańcuch.

lesson-third-row = Obejdź kamień na brzegu
lesson-third-row-1 = Zigurat się tu nie mieści: { $them } mają d1. Ale c3 ma po wolnym polu z każdej strony, a więc i most do drugiego rzędu w obu kierunkach. Jeden jest zablokowany. Połącz się.
    .done = Ten szablon ma na brzegu pięć pól szerokości i nie potrzebuje środkowego.
    .miss = Zbuduj most po tej stronie, która jest nietknięta.
lesson-third-row-2 = Ten sam szablon, zablokowany z drugiej strony.
    .done = Kamień na brzegu dokładnie na wprost twojego niczego nie zatrzyma.
    .miss = Odsuń się od ostatniego kamienia, który postawiły { $them }.

lesson-fourth-pair = Para w czwartym rzędzie
lesson-fourth-pair-1 = Jeden kamień w czwartym rzędzie potrzebuje 19 pól. Dwóm obok siebie wystarczy tych 12. Połącz się.
    .done = Każdy kamień z pary ma własny most do drugiego rzędu.
    .miss = Z jednego kamienia pary wciąż można skoczyć do drugiego rzędu.
lesson-fourth-pair-2 = Teraz { $them } stoją tuż przed parą.
    .done = Przejście było z obu stron, a wystarczyło jedno.
    .miss = Przejdź po tej stronie, gdzie brzeg jest szeroki.

lesson-fourth-wide = Szeroki szablon czwartego rzędu
lesson-fourth-wide-1 = Kamień w czwartym rzędzie z wolnym polem po każdej stronie ma własny szablon, szeroki na brzegu na osiem pól. Połącz się.
    .done = Te dwa szablony jednego kamienia wystarczają na większość otwartych brzegów. Zanim któremuś zaufasz, sprawdź, czy cały jego kształt jest wolny.
    .miss = Przejdź do trzeciego rzędu tam, gdzie mieści się cały zigurat.

lesson-high-ladder = Drabinki o rząd wyżej
lesson-high-ladder-1 = Ucieczka nie musi leżeć w rzędzie drabinki. Kamień na g3 łączy się z brzegiem ziguratem. Pchaj w jego stronę i w porę skocz mu na spotkanie.
    .done = Kamień z szablonem do brzegu daje ucieczkę z drabinki, która tego szablonu nie psuje.
    .miss = Każde pchnięcie musi grozić dojściem do brzegu.
lesson-high-ladder-2 = Ta drabinka biegnie trzecim rzędem: każde pchnięcie grozi zejściem do drugiego. Czeka na nią g4.
    .done = Kamień w drugim rzędzie, który ma nad sobą miejsce, daje ucieczkę także z drabinek w trzecim.
    .miss = Zostań w rzędzie 3, obok ostatniego kamienia, który postawiły { $them }.
lesson-high-ladder-3 = Teraz { $them } są w trzecim rzędzie i nie mają przed sobą ucieczki. Utrzymaj tam drabinkę do końca planszy.
    .done = Im wyżej trzymasz drabinkę, tym mniej kamieni może dać z niej ucieczkę.
    .miss = Stań między ostatnim kamieniem a brzegiem, do którego dążą { $them }.

lesson-break = Odskok
lesson-break-1 = Z tej drabinki nie ma ucieczki, więc ją stwórz. { $them } mają lukę w murze: wyskocz przed drabinkę, na pole, które grozi też przejściem przez tę lukę.
    .done = Taki skok nazywa się odskokiem. To widełki: { $them } mogą zatrzymać drabinkę albo wspinaczkę, ale nie obie naraz.
    .miss = Zostań w rzędzie drabinki i zostaw za sobą jedno lub dwa wolne pola.
lesson-break-2 = Luka jest dalej. Najpierw pchaj, a odskocz, gdy wspinaczka będzie w zasięgu.
    .done = Pchanie nic nie kosztuje, dopóki każdy kamień jest groźbą. Sztuka w tym, by zatrzymać się na właściwym polu.
    .miss = Zacznij od groźby dojścia do brzegu.

lesson-bottleneck = Wąskie gardło
lesson-bottleneck-1 = { $them } przeciskają się między twoimi kamieniami. Blok na styk obejdą. Zablokuj na brzegu, w odległości mostu: zostanie im tylko drabinka. Potem ją utrzymaj.
    .done = To wąskie gardło: jedno ciasne przejście, a na jego końcu drabinka.
    .miss = Znajdź na brzegu pole, które ma z c5 dwóch wspólnych sąsiadów.
lesson-bottleneck-2 = Teraz to ty jesteś w wąskim gardle. Drabinka może pójść w obie strony, a wybór należy do ciebie.
    .done = Zanim wejdziesz w wąskie gardło lub je zbudujesz, poszukaj ucieczki po obu stronach.
    .miss = Po jednej stronie czeka twój kamień.

lesson-parallel = Równoległe drabinki
lesson-parallel-1 = Masz drabinkę w drugim rzędzie, a nad nią drugą, w czwartym. h4 leży na drodze niższej. Wybierz, którą pchać.
    .done = Przy równoległych drabinkach to ty wybierasz rząd. Wystarczy kamień, który daje ucieczkę z jednej z nich.
    .miss = Pchaj tę drabinkę, która trafi na twój kamień.
lesson-parallel-2 = Znów równoległe drabinki, a ucieczki żadnej. Jest jednak tyle miejsca, że jeden kamień między ich rzędami posłuży obu.
    .done = Gracze nazywają to ruchem Toma. Którąkolwiek drabinkę { $them } zablokują, druga połączy się z tym kamieniem, a on dojdzie do brzegu.
    .miss = Szukaj w trzecim rzędzie, nieco przed obiema drabinkami.
    .try-1 = Pchnięcie zostaje po prostu zablokowane i zabiera potrzebne ci miejsce.

lesson-blunt-corner = Róg rozwarty
lesson-blunt-corner-1 = Pole obok rozwartego rogu, na krótkiej przekątnej, leży w drugim rzędzie dla obu stron. Kto je ma, łączy się z brzegiem i zagradza drogę przeciwnikowi. { $them } zmierzają ku takiemu polu.
    .done = Jeden kamień, dwa zadania. Dlatego tak wiele partii zaczyna się w pobliżu rozwartych rogów.
    .miss = Idź krótką przekątną w stronę rogu, którego potrzebują { $them }.
lesson-blunt-corner-2 = Tu nawet ruch na to pole jest za wolny. Odetnij { $them } od drugiego rozwartego rogu, grając na samym brzegu, i wykorzystaj drabinkę, która z tego wyniknie.
    .done = Blok w rogu rozpoczął twoją własną drabinkę, a d4 czekało, by jej pomóc.
    .miss = Zagraj na brzegu, do którego dążą { $them }, w odległości mostu od ostatniego kamienia.

lesson-sharp-corner = Róg ostry
lesson-sharp-corner-1 = Kamień głęboko w ostrym rogu niewiele daje. Mocny punkt leży dalej: w trzecim rzędzie od twojego brzegu i w drugim od tego, do którego dążą { $them }. Zajmij ten punkt, który się liczy.
    .done = Zigurat łączy b3 z twoim brzegiem, a { $them } muszą go obejść.
    .miss = Przy jednym z dwóch ostrych rogów nie masz żadnego kamienia.
lesson-sharp-corner-2 = Ten sam punkt w drugim ostrym rogu.
    .done = Zajmij taki punkt wcześnie, a kamień będzie na miejscu, gdy nadejdzie drabinka.
    .miss = Odlicz trzy rzędy od swojego brzegu i dwa od tego, do którego dążą { $them }.

lesson-opening = Równe otwarcie
lesson-opening-1 = W grze z zamianą dobrze jest zaczynać na granicy pól wygrywających i przegrywających. { $them } zaczęły na własnym brzegu, obok rozwartego rogu. Zamieniasz czy stawiasz kamień?
    .done = Tylko o pole od mocnego rogu, a już przegrywa. Kamień na własnym brzegu niczego nie blokuje.
    .miss = Zastanów się, w czym ten kamień miałby ci przeszkodzić.
lesson-opening-2 = Tym razem { $them } zagrały nie na swoim brzegu, lecz na twoim. Zamieniasz czy stawiasz kamień?
    .done = Na brzegu przeciwnika kamień zagradza drogę i może dać ucieczkę z drabinki. Na tej planszy wygrywa.
    .miss = Ten kamień zwęża twoją drogę do brzegu.
lesson-opening-3 = A o jedno pole bliżej ostrego rogu?
    .done = Granica biegnie między a2 i a3. Także na większych planszach równe otwarcia leżą wzdłuż niej, a ich mapę znajdziesz na planszy analizy. Wiesz już to, co wiedzą gracze klubowi.
    .miss = Tak blisko ostrego rogu kamień prawie nie przeszkadza.
