meeting-kicker = NOWY RYWAL
mood-rest = { $name } patrzy na planszę.
mood-thinks = { $name } myśli.
mood-pleased = { $name } ma zadowoloną minę.
mood-worried = { $name } ma zmartwioną minę.
mood-wins = { $name } świętuje.
mood-loses = { $name } spuszcza głowę.

button-finish = Dokończ
prompt-connected = Masz połączenie. Zostały tylko luki po dwa pola: gdy rywal zajmie jedno, zajmij drugie.
prompt-finishing = Spadają ostatnie kamienie.

prompt-swap-rule = Drugi gracz może przejąć pierwszy kamień, zamiast na niego odpowiadać. Dzięki temu początek jest uczciwy.
button-take-swap-back = Cofnij to

button-the-lesson = Lekcja
takeaway-kicker = JEDNA RZECZ DO NAUKI
takeaway-looking = Szukam jednej rzeczy do nauki…
takeaway-mistake = Ruch { $number }, { $cell }. { $reason }
takeaway-missed-win = Pole { $cell } wygrywało od razu. Przed każdym ruchem sprawdź, czy jeden kamień łączy twoje brzegi.
takeaway-chased = Bloki tuż przy ostatnim kamieniu ({ $count } z rzędu) dało się obejść. Blokuj z większej odległości.
takeaway-bridge = Utrata pól { $one } i { $two } rozdzieliła twoje kamienie. Gdy rywal zajmie jedno z nich, zajmij drugie.
takeaway-rim = Pierwszy kamień stanął na brzegu, na { $cell }. Kamień blisko środka sięga dużo dalej.
takeaway-crawled = Kolejne kamienie ({ $count } z rzędu) stykały się z twoimi. Długie kroki są dwa razy szybsze.
takeaway-outpaced = Rywal przeszedł pierwszy. Licz, ilu kamieni potrzebuje każda strona, i wzmacniaj najsłabsze miejsce.
takeaway-unfinished = Partia jeszcze się nie skończyła. Nawet gdy przegrywasz, groźba może ją odwrócić.
