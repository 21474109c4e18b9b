### The rivals’ homes on the journey’s map, and their challenges. Each challenge has a name, and a .line from its rival.

place-1 = Ogród Ślimaka
place-2 = Łąka Królika
place-3 = Plaża Żółwia
place-4 = Sad Jeża
place-5 = Rzeka Bobra
place-6 = Wrzosowisko Borsuka
place-7 = Las Lisa
place-8 = Skały Kruka
place-9 = Bór Sowy
place-10 = Ul Królowej Roju

challenges-kicker = Wyzwanie
challenges-spot =
    { $stars ->
        [0] Wyzwanie: { $title }
        [one] Wyzwanie: { $title }, jedna gwiazdka
       *[other] Wyzwanie: { $title }, { $stars } gwiazdki
    }
challenges-head-start =
    { $stones ->
        [one] { $rival } ma na starcie { $stones } kamień przewagi. Ty zaczynasz i da się wygrać.
        [few] { $rival } ma na starcie { $stones } kamienie przewagi. Ty zaczynasz i da się wygrać.
       *[other] { $rival } ma na starcie { $stones } kamieni przewagi. Ty zaczynasz i da się wygrać.
    }
challenges-walls = Nikt nie może użyć zamurowanego pola. Znajdź objazd i połącz swoje brzegi.
challenges-within =
    { $moves ->
        [one] Połącz swoje brzegi w { $moves } ruchu, mimo najtwardszej obrony.
       *[other] Połącz swoje brzegi w { $moves } ruchach, mimo najtwardszej obrony.
    }
challenges-walls-list = Mury: { $cells }
challenges-wall = mur
challenges-refused = Pole { $cell } jest zamurowane.
challenges-moves-left =
    { $moves ->
        [one] Został jeden ruch
        [few] Zostały { $moves } ruchy
       *[other] Zostało { $moves } ruchów
    }
challenges-won = Wyzwanie zaliczone
challenges-cut-off = Droga odcięta
challenges-cut-off-detail = Między twoimi brzegami nie ma już drogi. Na początku jest.
challenges-out-of-moves = Zabraknie ruchów
challenges-out-of-moves-detail = Potrzebujesz więcej kamieni, niż masz ruchów. Jest szybsza droga.
challenges-next = Kolejne wyzwanie
challenges-hint-working = Szukam drogi…
challenges-hint-lost = Stąd da się cię zatrzymać. Cofnij ruch albo zacznij od początku.
challenges-hint-unknown = Nie udało się na czas znaleźć pewnej drogi.

challenge-1-head-start = Ranny ptaszek
    .line = Wyruszyłem wczoraj wieczorem, żeby nie kazać ci czekać.
challenge-1-walls = Uwaga na doniczki
    .line = Proszę po nich nie deptać. Mieszkają tam moi kuzyni.
challenge-1-within = Przed deszczem
    .line = Dwa ruchy? Ja dłużej się odwracam.
challenge-2-head-start = Falstart
    .line = Ktoś powiedział „start”? Słyszałem „start”!
challenge-2-walls = Kretowiska
    .line = Kret się napracował. Ja też się o nie potykam!
challenge-2-within = Trójskok
    .line = Trzy skoki i ani jednego więcej. Już? Już?
challenge-3-head-start = Stara bajka
    .line = Twoja drzemka, mój marsz. Raz już się udało.
challenge-3-walls = Skały przy odpływie
    .line = Obchodzę je od dziewięćdziesięciu lat.
challenge-3-within = Przed przypływem
    .line = Jeszcze trzy fale i po plaży. Nawet ja bym się spieszył.
challenge-4-head-start = Zwinięty w kłębek
    .line = Byłem tu pierwszy i nie zamierzam się rozwijać.
challenge-4-walls = Dziura w żywopłocie
    .line = Jest jedna dziura. Zgadnij, kto w niej usiądzie.
challenge-4-within = Cztery jabłka
    .line = Gdy spadnie czwarte jabłko, zamykam sad.
challenge-5-head-start = Pół tamy
    .line = Pracowałem bez obiadu. Brakuje tylko ostatnich bali.
challenge-5-walls = Dwie śluzy
    .line = Mój najlepszy mur. Ma tylko dwa małe przecieki.
challenge-5-within = Woda przybiera
    .line = Cztery ruchy, a potem otwieram śluzę.
challenge-6-head-start = Okopany
    .line = Trzy wejścia już wykopane. Wystarczy je połączyć.
challenge-6-walls = Lita skała
    .line = Nawet ja się przez to nie przekopię. Próbowałem.
challenge-6-within = Ogarek
    .line = Świeca starczy na cztery ruchy. Prosty tunel nie jest najszybszy.
challenge-7-head-start = Za twoimi plecami
    .line = Te kamienie? Już tu leżały, kiedy przyszedłem.
challenge-7-walls = Gęstwina
    .line = Tyle ścieżek. Wybierz tę najładniejszą.
challenge-7-within = Za pięć dwunasta
    .line = Pięć ruchów to mnóstwo. Czy ja bym cię okłamał?
challenge-8-head-start = Zły omen
    .line = Widziałem każde zakończenie. Wygrywasz w niewielu.
challenge-8-walls = Kamienny krąg
    .line = Wielu wchodzi do kręgu. Niewielu wychodzi.
challenge-8-within = Pięć uderzeń dzwonu
    .line = Dzwon uderzy pięć razy. Będę liczył.
challenge-9-head-start = Nocna zmiana
    .line = Czuwałam całą noc. Gdzie leży punkt równowagi planszy?
challenge-9-walls = Wokół starego drzewa
    .line = Uczono cię zajmować środek. A gdy go nie ma?
challenge-9-within = Egzamin
    .line = Wygrać tu łatwo. Pytanie, jak w pięciu ruchach.
challenge-10-head-start = Rój
    .line = Robotnice poleciały przodem. Królowa nigdy nie przybywa pierwsza.
challenge-10-walls = Zalane woskiem
    .line = W tych komórkach jest mój miód. Reszta dla ciebie.
challenge-10-within = Sześć boków, sześć ruchów
    .line = Jeden ruch na każdy bok komórki. Żadnego nie zmarnuj.
