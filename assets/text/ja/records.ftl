cause-little-golem-player = これはLittle Golemのプレイヤーのアドレスで、手順は含まれません。そこで棋譜をダウンロードし、それを開いてください
cause-part-of-board = 盤の一部だけの図です。開けるのは盤全体の図だけです
cause-too-large-for-page = ページに入るのは20,000ノードと、200,000個のマークと矢印までです
caveat-mover = 図に手番が書かれていないため、{ $color }の番として読み込みました。
caveat-result = 記載の結果が手順と合わないため、手順を優先しました。
caveat-misnumbered = 手順の{ $place }手目に{ $written }という番号が付いています。手が抜けているかもしれません。
caveat-passed-over = 「{ $text }」は読み込みませんでしたが、対局の一部かもしれません。
caveat-arrows = 一つの局面に表示する矢印は最初の{ $most }本までです。残りも保存されています。
export-missing-letters = ゲームのフォントにない文字は、画像では「?」になります。SVGならすべて残ります。
import-fault = { $cause }。
import-the-rest = ほかの対局を開く
import-size-automatic = 自動
who-none = どれでもない
naming-menu = 名前を付ける…
naming-title = 名前
naming-game = タイトル
naming-game-field = この棋譜の名前
naming-player-field = { $color }のプレイヤー
naming-save = 保存
library-imported = { $date }に読み込み
library-position =
    { $count ->
        [0] 空の盤
       *[other] 石が{ $count }個の局面
    }
