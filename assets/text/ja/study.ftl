study-mode = モード
study-first = 最初の手
study-back = 前の手
study-forward = 次の手
study-last = 最後の手
study-first-word = 最初
study-back-word = 前へ
study-forward-word = 次へ
study-last-word = 最後
study-mistake-word = ミス

notice-review-tap = スワイプで手順をたどれます。手を試すには「検討」を開いてください。

review-title = レビュー
review-subtitle = { $one } 対 { $two } · { $moves }手で{ $winner }の勝ち
review-unfinished = { $one } 対 { $two } · 打ちかけ
review-kicker = レビュー
review-working = レビュー中…
review-working-detail = グラフは終局のほうから埋まっていきます。
review-step = 手順をたどるか、グラフをクリックすると、1手ごとの評価を見られます。
review-proven = 証明済み
review-estimate = 推定
review-unsure = 形勢不明
review-turning-point = 勝負の分かれ目 · { $basis }
review-plain = { $number }. { $name }
review-best = { $number }. { $name }は最善手
review-fine = { $number }. { $name }は問題なし
review-marked =
    { $grade ->
        [inaccuracy] { $number }. { $name }は疑問手
        [mistake] { $number }. { $name }は悪手
       *[blunder] { $number }. { $name }は大悪手
    }
review-better = 改善手：{ $line }
review-line = エンジンの読み筋：{ $line }
review-clock = { $player } { $time }
review-choice = エンジンの選んだ手は{ $name }でした。
review-handicap = この手は取り決めたハンデの一部なので、評価しません。
review-missed-again = 両者が同じチャンスを見逃し続けています。{ $number }手目で一度だけ数えます。
review-missed-together = { $first }手目から{ $last }手目まで、両者がこのチャンスを見逃し続けました。
review-outdated = このレビューは、以前の弱いエンジンによるものです。
review-accuracy = 精度
review-inaccuracies = 疑問手
review-mistakes = 悪手
review-blunders = 大悪手

graph-heading = 勝率 · { $name }
graph-key = 濃色：証明済み
graph-key-unsure = 灰色：不明
graph-name = 勝率のグラフ

chance-percent = { $number }%
chance-win = 勝ち
chance-loss = 負け

standing-won = ここからは、どう守られても{ $color }の勝ちです。
standing-lost-by-here = { $color }は、遅くともここで負けになっていました。敗着はもっと前かもしれません。
standing-unsure = エンジンにもまだ優劣がわからないため、ここではどの手もミスとはしません。
standing-estimate = エンジンによると、{ $color }の勝率は{ $chance }です。

cost-proven = { $own }の必勝が必敗に変わりました。どちらも証明済みです。
cost-from-proven = { $own }の勝ちが証明されていましたが、今のエンジンの評価は{ $after }です。
cost-to-proven = { $own }の勝率は約{ $before }でしたが、遅くともここで負けになっていました。
cost-estimate = エンジンの推定では、{ $own }の勝率は{ $before }から{ $after }に下がりました。

analysis-title = 検討
analysis-to-move = { $color }の番
analysis-line = { $chance }   { $moves }
analysis-follow = 候補{ $rank }の手順を並べる
analysis-first-sight = 第一感
analysis-first-sight-key = 数字は、読みを入れる前のネットワークが100回中何回そこに打つかです。
analysis-openings-solved = この盤は解明済みで、スワップなしなら初手ごとに勝ち負けが決まっています。勝ちの初手はスワップしましょう。
analysis-visits = 探索{ $visits }回
analysis-visits-thousands = 探索{ $thousands }k回
analysis-tree = 変化のツリー
analysis-openings = スワップすべき初手
analysis-openings-key = 数字は、スワップなしの場合の先手の勝率です。明るいマスはスワップし、初手は50に近いマスに打ちましょう。

explorer-heading = 保存した棋譜から
explorer-none = 保存した棋譜に、この局面はありません。
explorer-key = その手を打った側の勝率です。
explorer-won = 勝率{ $share }
explorer-engine = エンジン { $chance }
explorer-more = 最新の{ $count }局です。

play-on-title = ここから対局

solve-kicker = ソルバー
solve-wins-with = { $cell }で{ $color }の勝ち
solve-wins = どう打っても{ $color }の勝ち
solve-progress = 証明を探しています。現在{ $positions }局面。
solve-unknown = 不明
solve-unknown-detail = { $positions }局面を調べたところで時間切れになりました。
solve-no-swap = ソルバーはスワップを考慮しません。

tool-group = ツール
tool-play = 着手
tool-stone = { $color }を配置
tool-ask = 質問
tool-marks = 記号
tool-triangle = 三角
tool-square = 四角
tool-circle = 丸
tool-cross = バツ
tool-letter = 文字
tool-arrow = 矢印
tool-arrow-detail = 始点、終点の順にクリックします。同じ操作をもう一度すると消えます。
tool-comment = この手へのコメント
