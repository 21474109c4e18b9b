task-link-menu = Link i kod QR…
task-link-detail = Kto zeskanuje kod lub otworzy link, zacznie właśnie tutaj.
task-link-pasted = Kto wklei ten tekst w grze Hex, zacznie właśnie tutaj. Gdy w opcjach jest serwer, otworzy się też w przeglądarce.
task-link-unknown = W tej wersji gry Hex nie ma niczego o nazwie „{ $id }”. Link może być urwany albo pochodzić z nowszej wersji.
task-sizes = Rozmiar { $range }
task-levels = Poziom { $range }
