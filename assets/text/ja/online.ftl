name-friend = 友だち
online-invite = 友だちを招待
online-create = 招待を作成
online-by-server = 送るためのリンクを作ります。最初に開いた人と、{ $host }を通じて対局します。リアルタイムでも、何日かけても打てます。
online-by-links = 1手ごとにリンクを送り合います。サーバーもアカウントも不要で、時間制限はありません。
online-prefer-links = リンクで対局
online-prefer-links-detail = サーバーを使いません
options-server = 友だちとの対局用サーバー
options-server-field = アドレス
options-server-bad = アドレスが正しくありません。hex.example.orgや192.168.1.20:8080のように入力してください。

share-invitation = このリンクを送るか、友だちに読み取ってもらってください。あとから来た人は観戦になります。
share-letter = このリンクを友だちに送ってください。友だちからもリンクで返事が届きます。
share-letter-pasted = このテキストを友だちに送ってください。友だちはHexに貼り付けて、同じ方法で返事をします。
share-watch = 観戦してもらう
share-watch-detail = このリンクがあれば誰でも観戦できます。石は打てません。
share-seat = 席を移す
share-seat-detail = 別の端末で開いてください。使えるのは1回だけです。開いた人があなたの代わりに打てるので、人には教えないでください。
share-seat-links = 別の端末で開いて、続きを打ってください。開いた人は誰でも、あなたの代わりに打てます。
share-loopback = このアドレスは、このコンピューターでしか使えません。離れた友だちと打つには、ネットワーク上のアドレスでサーバーに接続してください。
share-copy = リンクをコピー
share-sheet = 共有…
share-copied = リンクをコピーしました。友だちへのメッセージに貼り付けてください。

reaching-title = 接続中…
reaching-detail = この対局は{ $host }にあります。
reaching-lost = { $host }が応答しません。再接続中…
reaching-barred = この対局は開けません
connect-question = { $host }に接続しますか？
connect-detail = この対局は別のサーバーにあります。あなたのネットワーク上のアドレスと入力した名前が、そのサーバーに伝わります。
connect-yes = 接続
connect-restored = バックアップに、この端末では初めてのサーバーの対局があります。あなたのネットワーク上のアドレスが、そのサーバーに伝わります。
connect-later = あとで
join-title = 対局に招待されています
join-title-by = { $friend }から対局の招待です
join-play = 対局する
join-watch = 観戦だけ
replace-question = このリンクは今の対局の続きではありません
replace-detail = 前の手が変わっているか、あなたの手が打たれています。別の端末で自分が打った場合以外は、起こらないはずです。
replace-yes = リンクから続ける
replace-no = 今の対局を残す
online-link-damaged = このリンクは破損しているか、途中で切れています。友だちに全体を送り直してもらってください。
online-link-newer = このリンクは新しいバージョンのHexのものです。ゲームを更新してから、もう一度開いてください。
online-link-own = これはあなた自身のリンクです。友だちに送ってください。
online-link-old = このリンクに新しい内容はありません。
online-seat-taken = ほかの人が先に席に着いたため、観戦になります。
online-seat-moved = 対局の席が別の端末に移りました。
online-seat-link-used = このリンクの席はすでに移っています。席のある端末で、新しいリンクを作ってください。

online-send = 手を送る
online-send-again = 再送する
online-unsent = 送ると、友だちにも見えるようになります。
online-sent = { $name }からリンクで返事が届きます。開くか、ここに貼り付けてください。
online-first-move = 初手を打つと、送るリンクができます。
online-inviting = 友だちが招待を開くのを待っています。
online-show-invitation = 招待を表示
online-free-seat = もう1つの席はまだ空いています。
online-take-seat = 席に着く
online-watching = 観戦中です。
online-watchers = { $count }人が観戦中
online-joined = { $name }が参加しました。
online-lost = 接続が切れました。再接続中…
online-lost-orders = 接続が切れました。つながりしだい、あなたの手を送ります。
online-restored = バックアップから復元した対局です。続けるには{ $host }に接続してください。
online-not-played = あなたの手は反映されませんでした。{ $cause }
online-take-back = 待った
online-take-back-asked = 待ったを申し込みました。
online-take-back-question = { $name }が待ったを求めています。
online-take-back-denied = { $name }は、このまま続けたいそうです。
online-allow = 認める
online-decline = 断る
online-again-asked = 申込中…
online-again-waiting = { $name }の返事を待っています。
online-again-question = { $name }が再戦を希望しています。
online-say = ひとこと
online-says = { $name }「{ $words }」
online-link = リンク
online-away = 離席中
online-here = 在席
online-invited = 招待中
online-to-move = 手番
online-move-seat = 別の端末に移す…
online-withdraw = 招待を取り消す
online-forget = この対局を消す…
forget-question = この対局を消しますか？
forget-detail = 席も失われ、続きは打てなくなります。終わった対局は「棋譜」に残ります。
forget-yes = 消す

greeting-title = ひとこと送る
greeting-hello = こんにちは！
greeting-good-luck = お願いします！
greeting-nice-move = いい手ですね！
greeting-back-soon = すぐ戻ります
greeting-good-game = いい対局でした！
greeting-thanks = ありがとう！

online-cause-gone = サーバーにその対局はありません。誰も受けなかった招待は期限切れになります。
online-cause-version = ゲームとサーバーのバージョンが違います。古いほうを更新してください。
online-cause-stale = 対局が先に進んでいました。
online-cause-over = 対局は終わっていました。
online-cause-games = 今日はこれ以上、このネットワークから新しい対局を作れません。
online-cause-busy = サーバーが混み合っています。再試行中…
online-cause-disk = サーバーは現在、何も保存できません。その間、時計は止まります。
online-cause-no-space = サーバーに空きがないため、新しく作成できません。進行中の対局は続けられます。
online-cause-damaged = サーバー上のこの対局のデータが壊れています。管理者がバックアップを持っているかもしれません。
online-cause-other = サーバーからの応答：{ $cause }。

title-awaited =
    { $count ->
        [1] あなたの番 · Hex
       *[other] { $count }局であなたの番 · Hex
    }
summary-your-move = あなたの番 · { $name }
summary-their-move = { $name }の番
summary-unsent = 手が未送信 · { $name }
summary-take-back = { $name }が待ったを希望
summary-again = { $name }が再戦を希望
summary-ended = 終局 · { $name }
summary-invited = 招待の返事待ち
summary-gone = この対局は期限切れです
summary-restored = 復元済み · 未接続
summary-move = { $number }手目
summary-by-links = リンク対局
summary-list = 友だちとの対局
summary-count = 友だちとの対局：{ $count }局
summary-count-awaited =
    { $count ->
        [0] あなた待ちの対局なし
       *[other] { $count }局があなた待ち
    }
