notice-game-kept = 打ちかけの対局は「棋譜」に保存されています。
notice-strict = 真剣勝負では、終局まで助言を受けられません。
notice-no-audio = オーディオ機器が見つからないため、音は出ません。
notice-size-assumed = 手順だけでは盤のサイズがわからないため、{ $size }として読み込みました。
notice-copied = コピーしました。
notice-safari = Safariは、7日間訪れていないサイトの棋譜と記録を削除します。残すには「棋譜」でバックアップを保存し、「共有」から「ホーム画面に追加」か「Dockに追加」を選んで、そちらで復元してください。
notice-saved = { $path }に保存しました。
notice-export-parts = 棋譜は、読み込めるサイズのファイル{ $files }個になります。

error-no-display = ウィンドウを開くディスプレイがありません。DISPLAYとWAYLAND_DISPLAYを確認してください（{ $cause }）
error-open = { $name }を開けませんでした：{ $cause }。
error-read = 設定と棋譜を読み込めませんでした：{ $cause }。
error-save-game = この対局を保存できませんでした：{ $cause }。
error-save-settings = 設定を保存できませんでした：{ $cause }。
error-damaged = { $file }は破損しています。{ $aside }として退避しました。
error-newer = { $file }は新しいバージョンのHexのものです。{ $aside }として退避しました。
error-backup-damaged = バックアップ{ $file }は破損しているため、何も復元しませんでした。
error-backup-newer = バックアップ{ $file }は新しいバージョンのHexのものです。ゲームを更新してから、もう一度復元してください。
error-copied = この対局は別の場所でも変更されたため、ここではコピーとして続けます。
error-address = アドレスの「{ $option }」の値が正しくないため、アドレスのオプションは適用しませんでした。
error-delete = 棋譜を削除できませんでした：{ $cause }。
error-engine = この局面でコンピューターのエラーが続いたため、思考を中止しました。1手戻すか、対局をやり直してください。
error-export = 書き出せませんでした：{ $cause }。
error-import = { $count }局を読み込んだところで、次の棋譜を保存できず中断しました：{ $cause }。
error-library = 棋譜の一覧を表示できませんでした：{ $cause }。
error-unlisted = 棋譜フォルダーのファイル{ $count }個を読み込めませんでした。ファイルはそのまま残しています。
error-language = この言語を取得できませんでした。通信状況を確認して、もう一度選んでください。
error-no-dialog = このシステムにはファイル選択画面がありません。ファイルをウィンドウにドロップするか、中身を貼り付けてください。
error-save-progress = 進み具合を保存できませんでした：{ $cause }。

cause-disk-full = ディスクに空きがありません
cause-read-only = データフォルダーが読み取り専用です
cause-permission = アクセスが拒否されました
cause-not-found = そのファイルやフォルダーはありません
cause-not-a-folder = フォルダーがあるはずの場所にファイルがあります
cause-damaged = データが破損しています
cause-too-long = 本譜が{ $steps }手を超えています
cause-too-large = 上限（棋譜は32 MBまたは100万ノード、バックアップは512 MB）を超えます
cause-browser-full = ブラウザーの保存領域に空きがありません
cause-browser-forbids = ブラウザーがここでの保存を許可していません
cause-browser-failed = ブラウザーの保存領域が応答しませんでした
cause-at = { $line }行目、{ $column }文字目：{ $cause }
cause-empty = 入力が空です
cause-input-too-long = 入力が上限の32 MBを超えています
cause-too-many-nodes = 入力が100万ノードを超えています
cause-too-many-values = 入力の値とマスの数が、1局で300万、または全体で1200万を超えています
cause-cut-short = 棋譜が閉じかっこの前で途切れています
cause-unexpected =
    { $expected ->
        [move] e5のような着手があるはずの場所に、{ $found }があります
        [row] 列ごとにB、W、点のどれかが必要ですが、{ $found }がありました
        [cell] a1からs19までのマスがあるはずの場所に、{ $found }があります
        [color] BかWがあるはずの場所に、{ $found }があります
       *[property] B[e5]のようなプロパティがあるはずの場所に、{ $found }があります
    }
cause-other-game =
    { $game ->
        [Go] これはHexではなく、囲碁{ $code }の棋譜です
        [Othello] これはHexではなく、オセロ{ $code }の棋譜です
        [chess] これはHexではなく、チェス{ $code }の棋譜です
        [Gomoku] これはHexではなく、五目並べ{ $code }の棋譜です
        [backgammon] これはHexではなく、バックギャモン{ $code }の棋譜です
        [TwixT] これはHexではなく、TwixT { $code }の棋譜です
       *[other] これはHexではなく、別のゲーム{ $code }の棋譜です
    }
cause-size = { $text }は盤のサイズではありません。各辺は1から19までです
cause-illegal-move = { $number }手目が反則です：{ $cause }
cause-illegal-setup = ありえない配置です：{ $cause }
cause-little-golem = Little Golemのアドレスには手順が含まれません。littlegolem.net/servlet/sgf/{ $id }/game{ $id }.hsgf をダウンロードして開いてください
cause-playhex = PlayHexのアドレスには手順が含まれません。PlayHexで棋譜をSGFとしてダウンロードし、それを開いてください
cause-other-address = { $host }のこのアドレスには手順が含まれません。そのサイトで手順をコピーするか、SGFで保存してください
cause-not-playhex = このJSONは、PlayHexが書き出す棋譜の形式ではありません：{ $detail }
cause-off-board = { $cell }は{ $size }の盤の外です
cause-occupied = { $cell }にはすでに石があります
cause-no-swap = スワップできるのは、縦横が同じサイズの盤で、初手の直後だけです
cause-no-pass = このルールではパスできません
cause-third-pass = 3回続けてのパスはできません
cause-game-over = 対局は終わっています
cause-setup = この形式では配置した石を表せません。SGFなら表せます
cause-out-of-turn = この形式では、手番どおりでない{ $number }手目を表せません。SGFなら表せます
cause-illegal = { $number }手目が反則です
