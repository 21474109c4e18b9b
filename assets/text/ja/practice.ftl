### Hard practice: choosing puzzles, template drills, and placement.

motif-escape = ラダーエスケープ
motif-fork = 二つの狙い
change-none = ±0
puzzle-no-change = 変動なし

puzzles-choose = サイズ・レベル・テーマ別
puzzles-size = 盤のサイズ
puzzles-level = レベル
puzzles-any = 全部
puzzles-any-theme = すべてのテーマ
puzzles-none = そのサイズとレベルのパズルはありません。

drills-title = テンプレート練習
drills-subtitle = 守ってから、破る
drills-tally = { $done }/{ $all }完了
drills-due = 復習{ $due }件
drills-detail = 最も難しい三つの侵入に受けましょう。次に立場を替えて、一マス足りないテンプレートを破ります。
drills-repeat = 間違えたものを復習する
drills-repeat-detail = 1日、3日、7日、21日の間隔で
drills-next = 次のテンプレート
drills-row = { $row }線から

drill-name = テンプレート{ $number }
drill-cells = { $cells }マス
drill-missed = ミスあり
drill-clean = ミスなし
drill-due = 今日復習
drill-back-in = { $days }日後に復習
drill-place-defend = 守る · { $step }/{ $steps }
drill-place-break = 破る · { $step }/{ $steps }
drill-defend = { $other }が{ $cell }に侵入しました。辺につながるまで、すべての手に受けましょう。
drill-break = { $cell }はあなたの石なので、テンプレートは一マス足りません。{ $other }を辺から切り離し、自分の石をつなげましょう。
drill-held = テンプレートを守りきりました。
drill-broken = { $cell }がないと、テンプレートは破れます。

placement-offer = 経験者です
placement-title = レベル判定
placement-task = 勝てる手を見つけましょう。答えは一回だけで、結果に合わせて次の問題が決まります。
placement-pass = わかりません
placement-solution = 正解は{ $cells }です。
placement-ratings = 対局{ $playing } · パズル{ $puzzles }
placement-done = ここからレートが始まり、最初の数局で調整されます。コーチはすべての用語を使います。
