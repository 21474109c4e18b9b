today-subtitle = Trzy małe cele i dwa zadania
today-goals = Każdy cel to jedna gwiazdka
today-goals-met = { $met } z 3 celów
today-all-met = Na dziś wszystko gotowe
today-streak-none = Dowolny cel zaczyna serię
today-streak-note = Wystarczy jeden cel dziennie, a dzień przerwy nie szkodzi.
today-puzzles = Zadania dnia
today-easy = Łatwe
today-hard = Trudne
today-unsolved = Jeszcze nierozwiązane
today-solved-at-once = Rozwiązane od razu
today-solved-late = Rozwiązane po błędzie
today-next-hard = Teraz trudne
today-share = Udostępnij
today-copied = Wynik skopiowano. Nie zdradza żadnego ruchu.
today-more-puzzles = Więcej zadań
today-news-goals = Dzisiejsze cele: { $met } z 3.
today-news-earned = Masz coś nowego. { $material }.

goal-finish-game = Dokończ partię
goal-beat = Pokonaj rywala: { $rival }
goal-beat-unaided = Trzy gwiazdki, rywal: { $rival }
goal-easy-puzzle = Rozwiąż łatwe zadanie
goal-hard-puzzle = Rozwiąż trudne zadanie
goal-journey = Zrób krok na wyprawie
goal-solve =
    { $count ->
        [one] Rozwiąż { $count } zadanie
        [few] Rozwiąż { $count } zadania
       *[other] Rozwiąż { $count } zadań
    }
goal-solve-unaided =
    { $count ->
        [one] Rozwiąż od razu { $count } zadanie
        [few] Rozwiąż od razu { $count } zadania
       *[other] Rozwiąż od razu { $count } zadań
    }
goal-score = Zdobądź { $count } pkt na czas
goal-steps = { $done } z { $all }
goal-met = Gotowe · { $detail }

collection-title = Plansze i kamienie
collection-more = Więcej plansz i kamieni
collection-stones = Kamienie
collection-stars = Twoje gwiazdki: { $stars }
collection-to-go =
    { $stars ->
        [one] jeszcze jedna gwiazdka
        [few] jeszcze { $stars } gwiazdki
       *[other] jeszcze { $stars } gwiazdek
    }
collection-needs = Wymagane gwiazdki: { $stars }
collection-trying =
    { $stars ->
        [one] To tylko podgląd: do „{ $name }” brakuje jednej gwiazdki.
       *[other] To tylko podgląd: do „{ $name }” brakuje { $stars } gwiazdek.
    }
collection-note = Gwiazdki są za wyprawę, wygrane i cele.
collection-complete = Masz już wszystkie

style-bamboo = Bambus
style-marble = Marmur
style-sand = Ogród z piasku
style-walnut = Orzech
style-night = Nocne niebo
style-plain = Gładkie
style-glass = Szkło
style-pebble = Otoczaki
style-turned = Toczone drewno
style-metal = Metal
style-gem = Klejnoty
