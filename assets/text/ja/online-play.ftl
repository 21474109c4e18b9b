## Clocks

clock-yours = あなたの残り時間：{ $time }
clock-theirs = { $player }の残り時間：{ $time }
clock-at-least = { $time }以上
clock-unknown = 不明
clock-face-days = { $d }日{ $h }時間
clock-face-whole-days = { $d }日
clock-face-hours = { $h }時間{ $min }分
clock-face-minutes = { $min }分

new-clock-detail = 分単位でも、日単位でも
new-pace = ペース
new-pace-live = 分単位
new-pace-days = 持ち日数
new-days-per-move = 1手ごと（日）
new-days-per-move-detail = 余った時間は持ち越しません
new-days = 持ち時間（日）

## While the server does not answer

unsent-move = 未送信：{ $name }
unsent-win = 勝ちの手が未送信：{ $name }
unsent-resignation = 投了が未送信
unsent-cancel = 中止が未送信
unsent-seat = 未送信
unsent-no-answer = サーバーの応答を待っています…
unsent-clock-runs = サーバーが止まっていなければ、あなたの時計は進んでいます。
unsent-clock-unknown = 残り時間は不明です。あなたの時計が進んでいるかもしれません。
access-waiting = あなたの手（未確定）

## A premove

premove-set = 予約：{ $cell }。{ $name }が打つと、すぐに打たれます。
premove-cancel = 予約を取り消す

## Trying lines, and conditional moves

trial-title = 手順を試す
trial-tool = 試す
trial-subtitle = 自分だけに表示 · エンジンなし
trial-clear = 最初から
trial-your-turn = 両方の手を試せます。最初の手を打つと決めるまで、何も送られません。
trial-by-links = 両方の手を試せます。どの手も送られません。
trial-play = { $name }を打つ
trial-moved-on = 対局が進み、あなたの番になりました。
lines-title = 条件つきの手
lines-tool = 保存：{ $number }
lines-begin = { $name }の手と、あなたの応手を試しましょう。手順を保存すると、サーバーが代わりに打ちます。
lines-answer = 次は、あなたの応手です。
lines-lost = この手順では負けになります。
lines-ready = 続けるか、この手順を保存します。{ $name }がこのとおりに打てば、サーバーがあなたの応手を打ちます。
lines-save = 手順を保存
lines-saved = この手順は保存されています。続きを足すか、戻って別の手順を試せます。
lines-unsent = 変更はまだサーバーに届いていません。つながりしだい送ります。
lines-replaced = 応手の違う手順と置き換えました。
lines-too-many = これ以上は保存できません。先に1つ消してください。
lines-none = 保存した手順はありません。相手に見えることはありません。
lines-remove = { $line }を消す
lines-count = 条件つきの手順が{ $count }個あります。
online-others-wait = ほかに{ $count }局があなたを待っています。

## Cancelling, and leaving

cancel-menu = 対局を中止…
cancel-question = この対局を中止しますか？
cancel-alone = 勝敗なしで終わり、記録にも残りません。自分の2手目までは、ひとりで決められます。
cancel-by-consent = 相手が同意すれば、勝敗なしで終わり、記録にも残りません。
cancel-yes = 中止する
cancel-ask = 中止を申し込む
cancel-asked = 対局の中止を申し込みました。
cancel-asks = { $name }が、勝敗なしでの中止を求めています。
cancel-denied = { $name }は、対局を続けたいそうです。
cancel-done = 対局は中止されました
cancel-done-detail = 勝敗はなく、記録にも残りません。
cancel-again = やり直す
forget-advice = 投了しないと、相手は待ち続けることになります。
forget-resign = 投了して消す
forget-silently = 投了せずに消す
forget-withdraw = 招待を取り消して消す

## Games by links

online-overtaken = この対局は、別のタブかウィンドウで先に進んでいました。盤には、そちらで打たれた手を表示しています。
online-both-resigned = 2人とも投了しました。早い手数での投了が、同じ手数なら手番の人の投了が有効です。

## The first screen

summary-left = 残り{ $time }
summary-waiting = 未送信 · { $name }
summary-resigning = 投了が未送信 · { $name }
summary-cancel = { $name }が中止を希望
summary-cancelled = 中止 · { $name }
summary-cut = 未接続
