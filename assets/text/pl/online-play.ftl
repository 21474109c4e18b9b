## Clocks

clock-yours = Twój zegar: { $time }
clock-theirs = Zegar gracza { $player }: { $time }
clock-at-least = co najmniej { $time }
clock-unknown = nieznany
clock-face-days = { $d }d { $h }h
clock-face-whole-days = { $d }d
clock-face-hours = { $h }h { $min }m
clock-face-minutes = { $min } min

new-clock-detail = W minutach lub w dniach
new-pace = Tempo
new-pace-live = Minuty
new-pace-days = Dni łącznie
new-days-per-move = Dni na ruch
new-days-per-move-detail = Czas się nie kumuluje
new-days = Dni na osobę

## While the server does not answer

unsent-move = Nie wysłano: { $name }
unsent-win = Nie wysłano wygranej: { $name }
unsent-resignation = Nie wysłano poddania
unsent-cancel = Nie wysłano anulowania
unsent-seat = Nie wysłano
unsent-no-answer = Czekamy na serwer…
unsent-clock-runs = Twój zegar chodzi, chyba że serwer nie działa.
unsent-clock-unknown = Stan zegarów jest nieznany, a twój może chodzić.
access-waiting = twój ruch, jeszcze niewykonany

## A premove

premove-set = Ruch z wyprzedzeniem: { $cell }. Zostanie wykonany, gdy tylko { $name } zagra.
premove-cancel = Wycofaj ruch

## Trying lines, and conditional moves

trial-title = Próbuj wariantów
trial-tool = Próbuj
trial-subtitle = Tylko ty to widzisz · Bez silnika
trial-clear = Od nowa
trial-your-turn = Próbuj ruchów za obie strony. Nic nie zostanie wysłane, dopóki nie zagrasz pierwszego.
trial-by-links = Próbuj ruchów za obie strony. Żaden nie zostanie wysłany.
trial-play = Zagraj { $name }
trial-moved-on = Partia potoczyła się dalej i teraz twój ruch.
lines-title = Ruchy warunkowe
lines-tool = Zapisane: { $number }
lines-begin = Zagraj ruch, który może wykonać { $name }, i swoją odpowiedź. Gdy zapiszesz wariant, serwer odpowie za ciebie.
lines-answer = Teraz twoja odpowiedź.
lines-lost = Ten wariant przegrywa partię.
lines-ready = Graj dalej lub zapisz ten wariant. Jeśli { $name } nim pójdzie, serwer zagra twoje odpowiedzi.
lines-save = Zapisz
lines-saved = Ten wariant jest zapisany. Przedłuż go albo cofnij się i spróbuj innego.
lines-unsent = Serwer nie ma jeszcze twoich zmian. Zostaną wysłane, gdy wróci połączenie.
lines-replaced = To zastępuje wariant z inną odpowiedzią.
lines-too-many = Więcej wariantów się nie zmieści. Najpierw usuń jeden.
lines-none = Brak zapisanych. Przeciwnik nigdy ich nie widzi.
lines-remove = Usuń { $line }
lines-count =
    { $count ->
        [one] Masz jeden wariant warunkowy.
        [few] Masz { $count } warianty warunkowe.
       *[other] Masz { $count } wariantów warunkowych.
    }
online-others-wait =
    { $count ->
        [one] Czeka na ciebie inna partia.
        [few] Czekają na ciebie { $count } inne partie.
       *[other] Czeka na ciebie { $count } innych partii.
    }

## Cancelling, and leaving

cancel-menu = Anuluj partię…
cancel-question = Anulować tę partię?
cancel-alone = Zakończy się bez zwycięzcy i nie będzie się liczyć. Przed swoim drugim ruchem decydujesz o tym samodzielnie.
cancel-by-consent = Jeśli przeciwnik się zgodzi, zakończy się bez zwycięzcy i nie będzie się liczyć.
cancel-yes = Anuluj partię
cancel-ask = Zaproponuj anulowanie
cancel-asked = Wysłano propozycję anulowania partii.
cancel-asks = { $name } proponuje anulowanie partii, bez zwycięzcy.
cancel-denied = { $name } woli grać dalej.
cancel-done = Partia anulowana
cancel-done-detail = Nie ma zwycięzcy i się nie liczy.
cancel-again = Od nowa
forget-advice = Jeśli się nie poddasz, przeciwnik będzie czekał na próżno.
forget-resign = Poddaj się i zapomnij
forget-silently = Zapomnij bez poddania
forget-withdraw = Wycofaj i zapomnij

## Games by links

online-overtaken = Ta partia potoczyła się już dalej w innej karcie lub oknie. Plansza pokazuje teraz to, co tam zagrano.
online-both-resigned = Obie strony się poddały. Liczy się wcześniejsze poddanie, a przy tym samym ruchu poddanie strony na ruchu.

## The first screen

summary-left = zostało { $time }
summary-waiting = Nie wysłano · { $name }
summary-resigning = Nie wysłano poddania · { $name }
summary-cancel = { $name } chce anulować
summary-cancelled = Anulowana · { $name }
summary-cut = brak połączenia
