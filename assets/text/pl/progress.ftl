journey-title = Wyprawa
journey-tool = Wyprawa
journey-stars = { $earned } z { $all } gwiazdek
journey-kicker = ROZDZIAŁ { $number } · { $chapter }
journey-kicker-next = DALEJ · { $place }
journey-onward = Kontynuuj wyprawę
journey-play = Graj
journey-again = Zagraj znów

chapter-1 = Pierwsze kamienie
chapter-2 = Mosty
chapter-3 = Długie kroki
chapter-4 = Szablony
chapter-5 = Liczenie
chapter-6 = Inicjatywa
chapter-7 = Drabinki
chapter-8 = Końcówka
chapter-9 = Większe szablony
chapter-10 = Sztuka drabinek
chapter-11 = Rogi i otwarcia
chapter-12 = Szczyt

stop-puzzles = Zadania: { $theme }
stop-game = Do pokonania: { $rival }, { $size }
stop-name =
    { $stars ->
        [0] { $number }. { $title }
        [one] { $number }. { $title }, jedna gwiazdka
        [few] { $number }. { $title }, { $stars } gwiazdki
       *[other] { $number }. { $title }, { $stars } gwiazdek
    }
stop-steps =
    { $steps ->
        [one] Lekcja z jednym ćwiczeniem.
       *[other] Lekcja z { $steps } ćwiczeniami.
    }
stop-three-puzzles = Trzy zadania z tego, co już umiesz.

star-finish = ukończ
star-win = wygraj
star-no-hint = bez wskazówek
star-no-help = bez wskazówek i trenera
star-no-miss = bez błędu
star-no-take-back = bez cofania
star-question = Pomoc kosztuje gwiazdkę
star-detail = Jedna z trzech gwiazdek tej partii jest za wygraną bez wskazówek, trenera, analizy i przeglądu.
star-help-once = Użyj pomocy
star-help-always = Użyj i nie pytaj więcej
star-keep = Zachowaj gwiazdkę
stars-earned =
    { $stars ->
        [one] JEDNA GWIAZDKA
        [few] { $stars } GWIAZDKI
       *[other] { $stars } GWIAZDEK
    }

change-up = +{ $points }
change-down = −{ $points }

progress-title = Twoje postępy
progress-rating-kicker = RANKING W GRZE
progress-rating-none = Wygraj lub przegraj partię rankingową z rywalem, a twój ranking zacznie się zmieniać.
progress-rating-detail =
    { $games ->
        [one] Po jednej partii rankingowej. { $rival } to przeciwnik w sam raz dla ciebie.
       *[other] Po { $games } partiach rankingowych. { $rival } to przeciwnik w sam raz dla ciebie.
    }
progress-play = Graj: { $rival }
progress-puzzles-detail = Ranking { $rating } · rozwiązane: { $solved }

profiles-title = Gracze na tym urządzeniu
profiles-name = Imię
profiles-add = Dodaj gracza
profiles-as = Grasz jako { $name }
profiles-remove = Usuń profil { $name }
profiles-remove-question = Usunąć profil { $name }?
profiles-remove-detail = Rankingi, gwiazdki i seria tej osoby znikną na zawsze. Jej partie zostaną w bibliotece.
profiles-remove-yes = Usuń
profiles-note = Każdy ma własną wyprawę, rankingi, zadania i wyniki. Biblioteka i ustawienia są wspólne.
