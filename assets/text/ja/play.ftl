title = Hex

separator-facts = { " · " }
separator-sentences = { "" }
separator-list = { "、" }

board-size = { $width } × { $height }

home-tagline = 2つの辺をつなごう。必ずどちらかがつながる。
home-computer = コンピューターと対局
home-new-game = 新規対局…
home-continue = 続きから · { $number }手目
home-continue-against = 続きから · { $name }戦 { $number }手目
home-continue-match = 続きから · マッチ { $one }–{ $two }
home-against = 相手：{ $name }
home-last-game = 前回の対局を見る
home-puzzles-detail = レート{ $rating }
home-guided = はじめての方は指導対局へ
home-skip = 指導対局をスキップ
home-clock = { $minutes }+{ $increment }
home-handicap = 置き石{ $stones }個
home-computer-opens = コンピューターが先手
home-other-opens = { $name }が先手
home-lot-opens = 先手はランダム

terms-you-open = あなたが先手
terms-computer-opens = コンピューターが先手
terms-opens = { $player }が先手
terms-lot-opens = 先手はランダム
terms-no-clock = 時間無制限
terms-helped = { $player }に助言あり

color-blue = 青
color-vermilion = 朱
color-red = 赤
color-black = 黒
color-white = 白

direction-vertical = 上と下
direction-horizontal = 左と右
direction-falling = 左上と右下
direction-rising = 右上と左下

name-you = あなた
name-player = プレイヤー{ $number }
name-level = レベル{ $level }

move-swap = スワップ
move-pass = パス
move-resign = 投了

rules-classic = クラシック
rules-arena = アリーナ
rules-no-swap = スワップなし
rules-custom = カスタム

seat-your-move = あなたの番
seat-thinking = 考え中
seat-waiting = 待機中
seat-winner = 勝者
seat-status = { $state } · { $edges }
seat-score = { $one } – { $two }
match-score = { $left } { $one } – { $two } { $right }
seat-wins = { $count }勝
seat-best-of = { $games }番勝負
seat-paused = 一時停止中

prompt-goal-you = あなたは{ $color }です。{ $edges }をつなぎましょう。
prompt-goal = { $color }は{ $edges }をつなぎます。
prompt-turn = { $name }の番
prompt-typed = { $text }   ·   Enterで着手、Escで消去
prompt-swap-sides = { $cell }の石ごと{ $color }を引き継ぐか、自分の石を打ってください。
prompt-swap-pieces = この石を対称の{ $cell }に移して{ $color }の石にするか、自分の石を打ってください。
prompt-swap-in-place = この石をその場で{ $color }の石にするか、自分の石を打ってください。
prompt-swapped-you =
    { $who ->
        [you] スワップしました。あなたは{ $color }になり、{ $edges }をつなぎます。
       *[other] { $name }がスワップしました。あなたは{ $color }になり、{ $edges }をつなぎます。
    }
prompt-swapped-other = { $name }がスワップしました。{ $other }は{ $color }になり、{ $edges }をつなぎます。
prompt-swapped-pieces =
    { $who ->
        [you] スワップして、初手の石を{ $cell }に移しました。
       *[other] { $name }がスワップして、初手の石を{ $cell }に移しました。
    }
prompt-passed =
    { $who ->
        [you] パスしました。
       *[other] { $name }がパスしました。
    }
prompt-hint-wanted = 良い手を探しています…
prompt-looking = 第{ $number }局を表示しています。
prompt-paused = 対局は一時停止中です。
prompt-practice = ここからは練習です。結果は変わりません。

refused-not-a-cell = 「{ $text }」というマスはありません。e5のように、英字と数字を入力してください。
refused-off-board = この盤に{ $cell }はありません。
refused-swap = 今はスワップできません。
refused-pass = このルールではパスできません。
refused-third-pass = 双方がパスしたので、今回は石を打ってください。

result-kicker = 結果
result-kicker-first = { $rival }に初勝利
result-kicker-training = 練習 · 成績対象外
result-kicker-practice = 練習 · 成績対象外
result-won = { $name }の勝ち
result-won-match = { $name }が{ $one }–{ $two }でマッチに勝利
result-connected = { $color }が{ $edges }をつなぎました。
result-resigned = { $name }が投了しました。
result-forfeited = { $name }が棄権しました。
result-time = { $name }の時間が切れました。
result-recorded = 勝ち方は棋譜に記録されていません。

tally-moves =
    { $count ->
       *[other] 手数
    }
tally-wins =
    { $count ->
       *[other] 勝利数
    }
tally-run = 連勝
tally-rating = レート { $change }
tally-chain =
    { $count ->
       *[other] チェーンの石数
    }

moves-training = 練習
moves-strict = 真剣勝負
moves-none = マスをクリックするか、座標を入力してEnterを押してください。
moves-earlier = 第{ $number }局 · { $name }の勝ち

access-board = 盤
access-entry = e5のように着手を入力
access-cell = { $cell }、{ $stone }
access-empty = 空き

say-began = { $size }の盤で対局開始です。{ $seats }
say-seat = { $name }：{ $color }、{ $edges }。
say-played = { $color }が{ $cell }に打ちました。
say-swapped = スワップしました。石は{ $cell }にあります。{ $seats }
say-passed = { $color }がパスしました。
say-taken = { $cell }にはすでに石があります。
say-refused = 今は{ $cell }に打てません。
say-back = 手を戻しました。{ $color }の番です。
say-time = { $color }の残り時間がわずかです。
say-headed = { $headline }。{ $detail }
