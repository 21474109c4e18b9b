## Announcing one

tournament-new = 新しい大会…
tournament-form = 大会
tournament-kind = 種類
tournament-preset-lesson = 授業
tournament-preset = 大会
tournament-for-everyone = 在席している人と後から来た人は、主催者を除いて全員参加します。
tournament-by-entry = 参加したいメンバーが自分で申し込みます。
tournament-enters-everyone = 全員を参加させる
tournament-name = 名前（任意）
tournament-format = 方式
tournament-swiss = スイス式
tournament-round-robin = 総当たり
tournament-round-count = 回戦数
tournament-swiss-detail = 成績の近い人どうしが当たります
tournament-round-robin-detail = 全員と1回ずつ対局します。最大{ $most }人です。
tournament-rounds = { $count }回戦
tournament-announce = 告知する
tournament-announced = まもなく大会が始まります。
tournament-start = 1回戦を開始
tournament-change-menu = 条件を変更…
tournament-end-menu = 大会を終了…
tournament-end-question = 大会を今すぐ終了しますか？
tournament-end-detail = 進行中の対局は結果なしになり、ここまでの成績で順位が決まります。
tournament-end-yes = 終了する
tournament-dropped = この大会は中止されました。
tournament-csv = 結果を保存（CSV）
tournament-sgf = 棋譜を保存（SGF）

## Playing in one

tournament-numbered = 第{ $number }回大会
tournament-enter = 参加する
tournament-withdraw = 棄権する
tournament-come-back = 復帰する
tournament-entered = 参加者は{ $count }人です。
tournament-playing = { $round }回戦（全{ $rounds }回戦）：残り{ $count }局。
tournament-break = { $round }回戦の開始まであと{ $time }。
tournament-waiting = 対局が組めるようになりしだい{ $round }回戦が始まります。
tournament-won = 優勝は{ $names }です。
tournament-over = 大会は終了しました。
tournament-your-place = あなたは{ $players }人中{ $place }位です。
tournament-you-are-in = 参加しています。対局が始まるとお知らせします。
tournament-you-withdrew = 棄権しています。
tournament-you-missed = 不在だったため、復帰するまで対局は組まれません。
tournament-your-bye = この回戦はお休みです。
tournament-your-bye-point = この回戦はお休みで、1点もらえます。
tournament-players = 参加者
tournament-standings = 順位表
tournament-games = 対局
tournament-earlier-menu = 過去の大会…
tournament-earlier = 過去の大会

## Standings and rounds

standings-nobody = まだ参加者はいません。
standings-points = 勝点
standings-buchholz = Bh
standings-sonneborn = SB
standings-paused = 不在
standings-withdrawn = 棄権
standings-swiss-ties = 勝ちとお休みは1点です。同点の場合は、ブッフホルツ（Bh：対戦相手の点の合計）、ソンネボルン・ベルガー（SB：勝った相手の点の合計）、直接対決の順で決めます。
standings-round-robin-ties = 勝ちは1点です。同点の場合は、ソンネボルン・ベルガー（SB：勝った相手の点の合計）、直接対決の順で決めます。
round-title = { $round }回戦（全{ $rounds }回戦）
round-previous = 前の回戦
round-next = 次の回戦
round-byes = お休み：{ $names }
round-under-way = 対局中
round-won = { $member }の勝ち
round-forfeit = 不戦
round-void = どちらも0点
round-watch = 対局を見る
round-set-result = 結果を決める
round-set-ends-game = 両者の対局はそこで終了します。
