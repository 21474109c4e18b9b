journey-title = Hexの旅
journey-tool = 旅
journey-stars = 星 { $earned }/{ $all }
journey-kicker = 第{ $number }章 · { $chapter }
journey-kicker-next = 次へ · { $place }
journey-onward = 旅を続ける
journey-play = 挑戦
journey-again = 再挑戦

chapter-1 = はじめの一手
chapter-2 = ブリッジ
chapter-3 = 大またで進む
chapter-4 = テンプレート
chapter-5 = 手数を数える
chapter-6 = 主導権
chapter-7 = ラダー
chapter-8 = 終盤
chapter-9 = 大きなテンプレート
chapter-10 = ラダーの技
chapter-11 = 隅と初手
chapter-12 = 頂上

stop-puzzles = パズル：{ $theme }
stop-game = { $size }で{ $rival }に勝つ
stop-name =
    { $stars ->
        [0] { $number }. { $title }
       *[other] { $number }. { $title }、星{ $stars }つ
    }
stop-steps = 課題が{ $steps }つのレッスンです。
stop-three-puzzles = 学んだことを試すパズル3問です。

star-finish = クリア
star-win = 勝利
star-no-hint = ヒントなし
star-no-help = ヒント・コーチなし
star-no-miss = ミスなし
star-no-take-back = 待ったなし
star-question = 助言を使うと星が1つ減ります
star-detail = この対局の3つの星のうち1つは、ヒント・コーチ・検討・レビューなしで勝つともらえます。
star-help-once = 助言を使う
star-help-always = 使う（今後は確認しない）
star-keep = 星を残す
stars-earned = 星{ $stars }つ

change-up = +{ $points }
change-down = −{ $points }

progress-title = あなたの記録
progress-rating-kicker = 対局レート
progress-rating-none = 成績に入る対局でライバルと勝負がつくと、レートが動き始めます。
progress-rating-detail = { $games }局の成績から算出しています。{ $rival }がちょうどよい相手です。
progress-play = { $rival }と対局
progress-puzzles-detail = レート{ $rating } · { $solved }問正解

profiles-title = この端末のプレイヤー
profiles-name = 名前
profiles-add = プレイヤーを追加
profiles-as = { $name }でプレイ中
profiles-remove = { $name }を削除
profiles-remove-question = { $name }を削除しますか？
profiles-remove-detail = レート、星、連続記録は完全に削除されます。棋譜は残ります。
profiles-remove-yes = 削除
profiles-note = 旅、レート、パズル、成績はプレイヤーごとです。棋譜の一覧と設定は共通です。
