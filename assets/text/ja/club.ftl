## Finding and joining a club

home-club = クラブ
clubs-title = クラブ
clubs-subtitle = 相手を見つけて、大会に出よう
clubs-others = ほかのクラブ…
club-offline = 未接続
club-join = クラブに入る
club-join-hint = コードは先生か主催者に聞いてください。
club-code-field = コードまたはリンク
club-server = サーバー
club-server-field = サーバーのアドレス
club-server-needed = クラブはサーバー上にあります。アドレスを入力するか、クラブのリンクを貼り付けてください。
club-join-go = クラブを探す
club-lobby = 公開ロビー
club-lobby-hint = コード不要
club-create = クラブを作る
club-create-hint = クラスやチーム、友だちのために
club-name = クラブの名前
club-create-detail = あなたが主催者になります。対局しなくてもかまいません。クラブは{ $host }に保存されます。
club-create-yes = 作成する
club-join-detail = 名前、レート、対局はメンバーに見えます。退会するまで{ $host }に保存されます。
club-join-yes = 入会する
club-join-refused = 入会できませんでした
club-join-name-taken = あなた自身なら、主催者にパスをもらってください。
club-join-link-dead = このリンクはもう使えません。主催者にパスをもらってください。
club-link-damaged = このクラブのリンクは破損しているか、途中で切れています。
club-connect-detail = このクラブは別のサーバーにあります。あなたのネットワーク上のアドレスと入力した名前が、そのサーバーに伝わります。
club-reaching = クラブは{ $host }にあります。

## A club's page

club-you-are = あなた：{ $member }
club-rating = レート{ $rating }
club-restored = このクラブはバックアップから復元されました。続けるには{ $host }に接続してください。あなたのネットワーク上のアドレスが伝わります。
club-retrying = 再接続しています…
club-enter-code = コードを入力
club-play = 対局する
club-seek = 相手を探す
club-other-terms = 条件を選ぶ…
club-seeking = 相手を探しています…
club-opens-by-itself = ここで待つ必要はありません。対局が始まるとお知らせします。
club-play-rival = 待つ間にライバルと対局
club-your-game = { $opponent }との対局
club-to-game = 対局へ
club-game-ready = { $opponent }との対局が始まりました。
club-games = 観戦できる対局
club-terms-rated = レート戦
club-rated = レート戦
club-rated-detail = このクラブのレートが動きます
club-show-all = すべて表示（{ $total }）
club-show-fewer = 表示を減らす
club-news = { $club }：{ $news }

## A club's game

club-back = クラブに戻る
club-first-move = あと{ $time }以内に初手を打ってください。
club-first-move-other = { $name }の初手の期限まであと{ $time }です。
club-first-move-seat = 初手まで{ $time }

## Challenges

club-challenges = 対局の募集
club-challenge = 対局を申し込む…
club-challenge-title = { $member }に申し込む
club-challenge-anyone = 対局を募集する
club-challenge-anyone-detail = 最初に受けたメンバーと対局します。相手を決めて申し込むには、その名前を押してください。
club-challenge-send = 申し込む
club-challenge-waiting = { $member }に申し込みました
club-challenge-open = 対局を募集中です
club-challenged = { $member }から対局の申し込み
club-accept = 受ける
club-accept-from = { $member }の申し込みを受ける
club-handicap-to = { $member }の置き石
club-handicap-for = { $member }に置き石{ $stones }個
club-handicap-suggested = レートからすると、置き石{ $stones }個で互角になります。
club-handicap-unrated = ハンデ戦ではレートは動きません。

## Members

club-members = メンバー{ $count }人
club-here = 在席{ $number }人
club-former-member = 元メンバー
club-member-playing = 対局中
club-organiser = 主催者
club-organiser-detail = あなたと同じ操作ができます
club-rated-games = レート戦{ $count }局
club-member-name = 名前
club-rename = 名前を変更
club-pass = パスを発行…
club-pass-hint = 新しい端末や初期化した端末に
club-pass-title = { $member }のパス
club-pass-detail = これを読み取るかコードを入力した人が{ $member }になり、前の端末は使えなくなります。1週間以内に1回だけ使えます。
club-pass-used = { $member }のパスはもう必要ありません。
club-remove-menu = クラブから外す…
club-remove-question = { $member }を外しますか？
club-remove-detail = 対局は投了となり、名前、レート、保管中のプロフィールは消去されます。再入会を防ぐにはコードも変更してください。
club-remove-yes = 外す

## The organiser

club-code-kicker = クラブのコード
club-closed-kicker = 入会受付を停止中
club-invite = 招待する…
club-invite-title = クラブに入ろう
club-invite-detail = これを読み取るか、{ $address } を開いて「クラブ」でコードを入力してください。
club-door = 入会を受け付ける
club-door-open = コードがあれば誰でも入れます
club-door-closed = 新しく入ることはできません
club-new-code-menu = コードを変更…
club-new-code-question = コードを変更しますか？
club-new-code-detail = 前のコード、リンク、QRコードは使えなくなります。メンバーはそのままです。
club-new-code-yes = 変更する
club-settings-menu = クラブの設定…
club-settings = クラブの設定
club-quick-terms = 「相手を探す」の対局条件
club-save = 保存
club-delete-menu = クラブを削除…
club-delete-question = { $club }を削除しますか？
club-delete-detail = メンバー、レート、対局、大会、保管中のプロフィールは、全員分がサーバーから完全に消去されます。
club-delete-yes = 削除する

## Another device, and leaving

club-private-menu = 別の端末でも使う…
club-private-title = あなた専用のリンク
club-private-detail = 別の端末で開いてください。持っている人はこのクラブであなたになれるので、人には渡さないでください。
club-leave-menu = 退会する…
club-leave-question = { $club }を退会しますか？
club-leave-detail = クラブでの対局は投了となり、名前、レート、保管中のプロフィールは消去されます。この端末のデータは残ります。
club-leave-yes = 退会して消去
club-left = { $club }のメンバーではなくなりました。
club-forget = このクラブを消す…
club-forget-question = { $club }をこの端末から消しますか？
club-forget-detail = この端末から消え、クラブには通知されません。同じメンバーとして戻るには、専用のリンクかパスが必要です。
club-forget-yes = 消す
club-profile-removal = この人のクラブもこの端末から消えます。

## What can go wrong

error-save-clubs = クラブを保存できませんでした：{ $cause }。
club-not-connected = クラブに接続していないため、実行されませんでした。
club-unanswered = クラブの応答の前に接続が切れました。実行されたか確認してください。
club-cause-no-club = このクラブはもうありません。削除されたか、長い間だれも訪れなかったためです。
club-cause-not-a-code = コードは英数字8文字で、0、1、I、L、Oは使われません。
club-cause-wrong-code = このコードのクラブはありません。1文字ずつ確かめるか、新しいコードをもらってください。
club-cause-guesses = このネットワークから間違ったコードが続きました。1分待ってからやり直してください。
club-cause-no-lobby = このサーバーに公開ロビーはありません。
club-cause-name-needed = 名前を入力してください。
club-cause-name-taken = この名前はクラブですでに使われています。
club-cause-door = このクラブは今、入会を受け付けていません。主催者に頼んでください。
club-cause-full = これ以上は入れません。上限は{ $most }人です。
club-cause-clubs = 今日はこれ以上、このネットワークからクラブを作れません。
club-cause-joins = 今日はこれ以上、このネットワークから入会できません。
club-cause-games = 今日はこれ以上、このクラブで対局を始められません。
club-cause-not-a-member = この端末はもうクラブに入っていません。退会したか、外されたか、別の端末でパスが使われました。
club-cause-not-an-organiser = 主催者だけができる操作です。
club-cause-last-organiser = クラブには主催者が必要です。先に別の主催者を決めるか、クラブを削除してください。
club-cause-lobby = サーバーの公開ロビーは、コードの変更も削除もできません。
club-cause-gone = もう間に合いません。
club-cause-busy = どちらかが対局中か、対局の数が多すぎます。
club-cause-too-few = 大会には在席している参加者が2人以上必要です。
club-cause-profile = プロフィールが別の端末で変更されました。
club-cause-screens = このクラブの盤を表示している画面が多すぎます。上限は{ $most }台です。
