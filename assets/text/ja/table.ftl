meeting-kicker = 新しいライバル
mood-rest = { $name }は盤を見ています。
mood-thinks = { $name }は考えています。
mood-pleased = { $name }はうれしそうです。
mood-worried = { $name }は不安そうです。
mood-wins = { $name }は大喜びです。
mood-loses = { $name }はしょんぼりしています。

button-finish = 仕上げる
prompt-connected = つながりました。残るすき間はどれも2マスです。片方を取られたら、もう片方に打ちましょう。
prompt-finishing = 最後の石が並んでいきます。

prompt-swap-rule = 後手は、応じる代わりに最初の石を引き継げます。これで出だしが公平になります。
button-take-swap-back = 取り消す

button-the-lesson = レッスン
takeaway-kicker = 今回の学び
takeaway-looking = 学べることを探しています…
takeaway-mistake = { $number }手目、{ $cell }。{ $reason }
takeaway-missed-win = { $cell }ならすぐに勝ちでした。打つ前に、あと1つでつながらないか確かめましょう。
takeaway-chased = 直前の石のすぐ隣で{ $count }回止めて、回り込まれました。もっと離れて止めましょう。
takeaway-bridge = { $one }と{ $two }を両方取られ、石が切られました。片方を取られたら、もう片方に打ちましょう。
takeaway-rim = 最初の石が端の{ $cell }でした。中央に近い石のほうが、ずっと遠くまで届きます。
takeaway-crawled = { $count }手続けて自分の石の隣に打ちました。大またで進めば2倍の速さです。
takeaway-outpaced = 相手が先に渡りました。お互いに必要な石を数えて、いちばん弱い所を補いましょう。
takeaway-unfinished = 対局はまだ終わっていませんでした。不利でも、狙いのある一手で逆転できます。
