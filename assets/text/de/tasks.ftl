task-link-menu = Link und QR-Code…
task-link-detail = Wer den Code scannt oder den Link öffnet, beginnt genau hier.
task-link-pasted = Wer diesen Text in Hex einfügt, beginnt genau hier. Mit einem Server in den Optionen öffnet er sich auch im Browser.
task-link-unknown = In dieser Version von Hex gibt es nichts namens „{ $id }“. Der Link ist vielleicht unvollständig oder stammt aus einer neueren Version.
task-sizes = Größe { $range }
task-levels = Stufe { $range }
