course-guided = 指導対局
course-terms = 用語

lesson-place = レッスン{ $number } · ステップ { $step }/{ $steps }

puzzles-title = パズル
puzzles-subtitle = 全問、正解を証明済み
puzzles-next = 次のパズル
puzzles-rating-detail = これまでに{ $solved }問正解。実力に合った問題が選ばれ、間違えた問題はまた出題されます。
puzzles-daily = 今日のパズル
puzzles-streak = { $days }日連続
puzzles-longest-streak = 最長{ $days }日
puzzles-own = 自分の対局から
puzzles-own-none = 自分の対局をレビューすると、ミスと証明された手がここでパズルになります。
puzzles-tally = { $solved }/{ $all }問正解

puzzle-title = パズル
puzzle-own = あなたの対局から
puzzle-place = パズル { $step }/{ $steps }
puzzle-stake = パズルレート{ $rating } · 正解で{ $gain }、不正解で{ $loss }
puzzle-change = パズルレート{ $rating }（{ $change }）
puzzle-unrated = パズルレート{ $rating } · 変動は初挑戦のみ
puzzle-hint-price = { $points }点消費

run-title = タイムアタック
run-offer = 3分間、ライフ3つ
run-best = 最高{ $score }問
run-lives = 残りライフ{ $lives }
run-state = { $time } · { $solved }問正解
run-out-of-time = 時間切れ
run-out-of-lives = チャレンジ終了
run-score = { $solved }問正解
run-record = 自己ベストです。
run-to-beat = 自己ベストは{ $score }問です。

motif-intrusion = 侵入に受ける
motif-connection = つなぎきる
motif-defence = 狙いを防ぐ
motif-link = 2つの集団をつなぐ
motif-cut = 切って抜ける
motif-quiet = 静かな一手
motif-finish = 最後の1手
motif-template = 辺に届かせる
motif-ladder = ラダー

retry-subtitle = 実戦：{ $number }. { $name }

break-subtitle = 対局はそのまま残ります

task-kicker = あなたは{ $color } · { $edges }
task-puzzle = 勝てる手を見つけましょう。
task-puzzle-one = 勝てるただ1つの手を見つけましょう。
task-retry = { $name }より良い手を見つけましょう。
task-win = 最善の守りを相手に、勝ちきりましょう。
task-resist = { $other }の勝ちは証明済みです。好きなところに打って、どう受けられるか見てみましょう。
task-resisted = どの手にも受けがありました。
task-solved = お見事
task-solved-helped = ヒントつきで正解
task-solved-late = その手です
task-failed = この手ではありません
task-failed-proven = { $name }は負けです
task-wins = 勝ちが証明されています。
task-loses = { $other }が{ $reply }で勝つと証明されています。
task-loses-anyhow = これで{ $other }の必勝です（証明済み）。
task-estimate = エンジンによると、この手のあとの勝率は{ $chance }です。
